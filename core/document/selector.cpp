#include "core/document/selector.h"

namespace mainstay {
namespace {

using Operator = Requirement::Operator;

Result<Requirement> validated(Requirement requirement) {
    if (const auto problem = labelKeyProblem(requirement.key))
        return invalid(*problem);
    const bool numeric = requirement.op == Operator::GreaterThan || requirement.op == Operator::LessThan;
    if (numeric && (requirement.values.size() != 1 || !parseInteger(requirement.values.front())))
        return invalid(Tr::tr("%1 must be compared with one whole number."), requirement.key);
    const bool takesValues = requirement.op != Operator::Exists && requirement.op != Operator::DoesNotExist;
    if (takesValues == requirement.values.empty())
        return invalid(Tr::tr("For %1, In and NotIn need values, and Exists and DoesNotExist take none."),
                       requirement.key);
    for (const auto& value : requirement.values) {
        if (const auto problem = labelValueProblem(value); problem && !numeric)
            return invalid(*problem);
    }
    return requirement;
}

class SelectorParser {
public:
    explicit SelectorParser(std::string_view text) : rest_(trimmed(text)) {}

    Result<Selector> parse() {
        std::vector<Requirement> requirements;
        if (rest_.empty())
            return Selector();
        do {
            requirements.push_back(TRY(requirement().and_then(validated)));
        } while (accept(","));
        if (!rest_.empty())
            return unexpectedText();
        return Selector(std::move(requirements));
    }

private:
    [[nodiscard]] Failure unexpectedText() const {
        return rest_.empty() ? invalid(Tr::tr("The selector ends too soon."))
                             : invalid(Tr::tr("The selector cannot be read from \"%1\" on."), rest_);
    }

    bool accept(std::string_view token) {
        if (!rest_.starts_with(token))
            return false;
        rest_ = trimmed(rest_.substr(token.size()));
        return true;
    }

    std::string word() {
        std::string text(rest_.substr(0, rest_.find_first_of("=!(),<> \t\r\n")));
        accept(text);
        return text;
    }

    Result<Requirement> requirement() {
        if (accept("!"))
            return Requirement{word(), Operator::DoesNotExist};
        const std::string key = word();
        if (key.empty())
            return unexpectedText();
        if (rest_.empty() || rest_.starts_with(','))
            return Requirement{key, Operator::Exists};
        for (const auto& [token, op] : {std::pair{"==", Operator::In},
                                        {"=", Operator::In},
                                        {"!=", Operator::NotIn},
                                        {">", Operator::GreaterThan},
                                        {"<", Operator::LessThan}}) {
            if (accept(token))
                return Requirement{key, op, {word()}};
        }
        const bool negated = accept("notin");
        if ((!negated && !accept("in")) || !accept("("))
            return unexpectedText();
        Strings values;
        do {
            values.push_back(word());
        } while (accept(","));
        if (!accept(")"))
            return unexpectedText();
        return Requirement{key, negated ? Operator::NotIn : Operator::In, values};
    }

    std::string_view rest_;
};

} // namespace

Result<Requirement> Requirement::fromJson(const Json& expression) {
    static const std::map<std::string, Operator> kOperators{
        {"In", Operator::In},          {"NotIn", Operator::NotIn},
        {"Exists", Operator::Exists},  {"DoesNotExist", Operator::DoesNotExist},
        {"Gt", Operator::GreaterThan}, {"Lt", Operator::LessThan}};
    const auto& name = textAt(expression, {"operator"});
    if (!kOperators.contains(name))
        return invalid(Tr::tr("\"%1\" is not a selector operator."), name);
    return validated({textAt(expression, {"key"}), kOperators.at(name), stringsAt(expression, {"values"})});
}

bool Requirement::matches(const Labels& labels) const {
    const auto value = labels.find(key);
    switch (op) {
    case Operator::In: return value && contains(values, *value);
    case Operator::NotIn: return !value || !contains(values, *value);
    case Operator::Exists: return value.has_value();
    case Operator::DoesNotExist: return !value;
    case Operator::GreaterThan:
    case Operator::LessThan: break;
    }
    const auto number = parseInteger(value.value_or(""));
    const auto bound = parseInteger(values.at(0));
    return number && (op == Operator::GreaterThan ? number > bound : number < bound);
}

std::string Requirement::toString() const {
    switch (op) {
    case Operator::In: return values.size() == 1 ? key + "=" + values[0] : key + " in (" + join(values, ",") + ")";
    case Operator::NotIn:
        return values.size() == 1 ? key + "!=" + values[0] : key + " notin (" + join(values, ",") + ")";
    case Operator::Exists: return key;
    case Operator::DoesNotExist: return "!" + key;
    case Operator::GreaterThan: return key + ">" + values.at(0);
    case Operator::LessThan: break;
    }
    return key + "<" + values.at(0);
}

Result<Selector> Selector::parse(std::string_view text) {
    return SelectorParser(text).parse();
}

Result<Selector> Selector::fromJson(const Json& selector) {
    // A null selector selects nothing, which the string form cannot say.
    if (!selector.is_object())
        return invalid(Tr::tr("There is no selector."));
    const bool structured = selector.contains("matchLabels") || selector.contains("matchExpressions");
    std::vector<Requirement> requirements;
    for (const auto& [key, value] : structured ? mapAt(selector, {"matchLabels"}) : mapAt(selector, {}))
        requirements.push_back(TRY(validated({key, Operator::In, {scalarText(value)}})));
    for (const Json& expression : listAt(selector, {"matchExpressions"}))
        requirements.push_back(TRY(Requirement::fromJson(expression)));
    return Selector(std::move(requirements));
}

Selector Selector::equal(std::string_view key, std::string_view value) {
    return Selector({{std::string(key), Operator::In, {std::string(value)}}});
}

bool Selector::matches(const Labels& labels) const {
    return std::ranges::all_of(requirements_, [&](const Requirement& each) { return each.matches(labels); });
}

std::string Selector::toString() const {
    Strings parts;
    for (const auto& requirement : requirements_)
        parts.push_back(requirement.toString());
    return join(parts, ",");
}

} // namespace mainstay
