#pragma once

#include "core/base/result.h"
#include "core/base/text.h"

#include <map>

namespace mainstay {

/// One option or operand of a command.
struct Parameter {
    enum class Type {
        Flag,
        Text,
        Number,
        /// Seconds, which may be typed as 90s, 5m or 1h.
        Duration,
        /// It may be given again and again.
        Repeated,
        /// As Repeated, or with commas between the values.
        List,
    };

    /// "-f,--filename", or in capitals for an operand.
    std::string names;
    Type type = Type::Flag;
    std::string valueName{};
    QString help{};
    bool required = false;
    Strings choices{};
    /// For a number.
    int least = 0;
    int most = 0;

    /// What its values are filed under: "filename", or the operand's name.
    [[nodiscard]] std::string id() const;
    [[nodiscard]] bool isOperand() const { return !names.starts_with('-'); }
    [[nodiscard]] bool takesSeveral() const { return type == Type::Repeated || type == Type::List; }
};

/// What was given for a command's parameters, on the command line or in a form.
class Values {
public:
    Values() = default;
    Values(std::initializer_list<std::pair<const std::string, Strings>> values) : values_(values) {}

    void set(const std::string& id, Strings values) { values_[id] = std::move(values); }
    void setFlag(const std::string& id, bool on);
    /// Those of `other` take precedence.
    void update(const Values& other);

    [[nodiscard]] bool has(const std::string& id) const { return values_.contains(id); }
    [[nodiscard]] const Strings& list(const std::string& id) const;
    [[nodiscard]] std::string text(const std::string& id, const std::string& fallback = {}) const {
        return list(id).empty() ? fallback : list(id).back();
    }
    [[nodiscard]] std::int64_t number(const std::string& id, std::int64_t fallback = 0) const {
        return parseInteger(text(id)).value_or(fallback);
    }

private:
    std::map<std::string, Strings> values_;
};

} // namespace mainstay
