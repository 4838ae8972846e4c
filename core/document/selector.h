#pragma once

#include "core/document/labels.h"

namespace mainstay {

struct Requirement {
    enum class Operator { In, NotIn, Exists, DoesNotExist, GreaterThan, LessThan };

    std::string key;
    Operator op = Operator::Exists;
    Strings values{};

    /// Reads an item of matchExpressions.
    static Result<Requirement> fromJson(const Json& expression);

    [[nodiscard]] bool matches(const Labels& labels) const;
    [[nodiscard]] std::string toString() const;

    bool operator==(const Requirement&) const = default;
};

/// A label selector. With no requirements it selects everything.
class Selector {
public:
    Selector() = default;
    explicit Selector(std::vector<Requirement> requirements) : requirements_(std::move(requirements)) {}

    static Result<Selector> parse(std::string_view text);
    /// Reads a LabelSelector, or the plain map that Services use.
    static Result<Selector> fromJson(const Json& selector);
    static Selector equal(std::string_view key, std::string_view value);

    [[nodiscard]] bool matches(const Labels& labels) const;
    [[nodiscard]] bool selectsEverything() const { return requirements_.empty(); }
    [[nodiscard]] std::string toString() const;

    bool operator==(const Selector&) const = default;

private:
    std::vector<Requirement> requirements_;
};

} // namespace mainstay
