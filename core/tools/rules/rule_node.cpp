#include "core/tools/rules/rule_node.h"

#include <QRegularExpression>
#include <set>

namespace mainstay {

RuleNode::RuleNode(const YAML::Node& node, std::string key, int line)
    : node_(node), key_(std::move(key)), line_(node.IsScalar() ? node.Mark().line + 1 : line) {}

void RuleNode::reject(const QString& problem) const {
    throw RuleError(line_, key_.empty() ? problem : oneLine(qs(key_)) + ": " + problem);
}

std::vector<RuleNode> RuleNode::entries() const {
    if (!isMap())
        reject(Tr::tr("A map is expected here."));
    std::vector<RuleNode> found;
    std::set<std::string> keys;
    for (const auto& entry : node_) {
        const RuleNode key(entry.first, key_, line_);
        found.emplace_back(entry.second, key.text(), key.line_);
        if (!keys.insert(key.text()).second)
            found.back().reject(Tr::tr("This key is given twice."));
    }
    return found;
}

void RuleNode::readMap(const std::map<std::string, Reader>& readers, const Strings& required) const {
    const std::vector<RuleNode> given = entries();
    for (const RuleNode& entry : given) {
        if (const auto reader = readers.find(entry.key_); reader != readers.end()) {
            reader->second(entry);
            continue;
        }
        Strings known;
        std::ranges::transform(readers, std::back_inserter(known), [](const auto& each) { return each.first; });
        entry.reject(say(Tr::tr("There is no such key. These are known here: %1."), join(known, ", ")));
    }
    for (const std::string& key : required) {
        if (std::ranges::find(given, key, &RuleNode::key_) == given.end())
            reject(say(Tr::tr("The key %1 is missing."), key));
    }
}

std::vector<RuleNode> RuleNode::items() const {
    // Aliases let a short file stand for a huge one.
    constexpr std::size_t kMostItems = 100;
    if (!node_.IsSequence())
        return {*this};
    if (node_.size() > kMostItems)
        reject(say(Tr::tr("A list may have at most %1 items."), kMostItems));
    std::vector<RuleNode> found;
    for (const YAML::Node& item : node_)
        found.emplace_back(item, key_, item.IsNull() ? line_ : item.Mark().line + 1);
    return found;
}

std::string RuleNode::text() const {
    if (!node_.IsScalar())
        reject(Tr::tr("A single value is expected here. One that starts with a brace needs quotes."));
    return node_.Scalar();
}

Strings RuleNode::texts() const {
    Strings found;
    std::ranges::transform(items(), std::back_inserter(found), &RuleNode::text);
    return found;
}

std::size_t RuleNode::choice(const Strings& choices) const {
    const auto found = std::ranges::find(choices, text());
    if (found == choices.end())
        reject(say(Tr::tr("It must be one of: %1."), join(choices, ", ")));
    return static_cast<std::size_t>(found - choices.begin());
}

bool RuleNode::flag() const {
    return choice({"true", "false"}) == 0;
}

Json RuleNode::scalar() const {
    std::string value = text();
    if (node_.Tag() != "?")
        return value;
    const auto number = parseInteger(value);
    return number ? Json(*number) : isOneOf(value, {"true", "false"}) ? Json(value == "true") : Json(value);
}

FieldPath RuleNode::path() const {
    return checked(FieldPath::parse(text()));
}

FieldPaths RuleNode::paths() const {
    FieldPaths found;
    std::ranges::transform(items(), std::back_inserter(found), &RuleNode::path);
    return found;
}

KindPattern RuleNode::kind() const {
    static const QRegularExpression kKind(R"(\A[A-Za-z*][A-Za-z0-9*-]*(\.[a-z0-9*.-]*)?\z)");
    if (!kKind.match(qs(text())).hasMatch())
        reject(Tr::tr("A kind is expected here, such as Deployment or Deployment.apps."));
    return KindPattern::parse(text());
}

KindPatterns RuleNode::kinds() const {
    KindPatterns found;
    std::ranges::transform(items(), std::back_inserter(found), &RuleNode::kind);
    return found;
}

void RuleNode::readTest(FieldTest& test) const {
    const auto bound = [&](FieldTest::Type type) {
        return [&test, type](const RuleNode& node) {
            test.type = type;
            bool isNumber = false;
            test.bound = qs(node.text()).toDouble(&isNumber);
            if (!isNumber)
                test.bound = node.path();
        };
    };
    const auto negate = [&](const RuleNode& node) {
        if (std::exchange(test.negated, true))
            node.reject(Tr::tr("It cannot stand in itself."));
        node.readTest(test);
    };
    if (isNull())
        test.type = FieldTest::Type::Absent;
    else if (!isMap())
        test.patterns = texts();
    else if (node_.size() != 1)
        reject(Tr::tr("A test has one of not, below and above."));
    else
        readMap(
            {{"not", negate}, {"below", bound(FieldTest::Type::Below)}, {"above", bound(FieldTest::Type::Above)}});
}

FieldTests RuleNode::tests() const {
    FieldTests found;
    for (const RuleNode& entry : entries())
        entry.readTest(found.emplace_back(FieldTest{entry.checked(FieldPath::parse(entry.key_))}));
    if (found.empty())
        reject(Tr::tr("It needs at least one test."));
    return found;
}

} // namespace mainstay
