#pragma once

#include "core/document/field_test.h"
#include "core/document/pattern.h"

#include <map>
#include <yaml-cpp/yaml.h>

namespace mainstay {

/// A mistake in a rule file. It ends the reading of that file, from any depth.
struct RuleError : std::runtime_error {
    RuleError(int atLine, const QString& message) : runtime_error(message.toStdString()), line(atLine) {}
    int line;
};

/// One value of a rule file, which knows its line. Whatever is not as asked for throws a RuleError.
class RuleNode {
public:
    using Reader = std::function<void(const RuleNode&)>;

    explicit RuleNode(const YAML::Node& node, std::string key = {}, int line = 1);

    [[noreturn]] void reject(const QString& problem) const;
    [[nodiscard]] bool isMap() const { return node_.IsMap(); }
    [[nodiscard]] bool isNull() const { return node_.IsNull(); }
    [[nodiscard]] const std::string& key() const { return key_; }

    /// Hands each entry to the reader of its key. The `required` ones must be there.
    void readMap(const std::map<std::string, Reader>& readers, const Strings& required = {}) const;
    [[nodiscard]] std::vector<RuleNode> entries() const;
    /// Anything but a list is its own only item.
    [[nodiscard]] std::vector<RuleNode> items() const;

    [[nodiscard]] std::string text() const;
    [[nodiscard]] Strings texts() const;
    [[nodiscard]] bool flag() const;
    /// Unquoted, it may be a number or a flag.
    [[nodiscard]] Json scalar() const;
    [[nodiscard]] std::size_t choice(const Strings& choices) const;
    [[nodiscard]] FieldPath path() const;
    [[nodiscard]] FieldPaths paths() const;
    [[nodiscard]] KindPattern kind() const;
    [[nodiscard]] KindPatterns kinds() const;
    [[nodiscard]] FieldTests tests() const;

    template <typename T>
    [[nodiscard]] T checked(Result<T> result) const {
        if (!result)
            reject(result.error().message);
        return std::move(*result);
    }

private:
    void readTest(FieldTest& test) const;

    YAML::Node node_;
    std::string key_;
    int line_;
};

} // namespace mainstay
