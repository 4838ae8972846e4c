#include "core/document/mark.h"

#include "core/document/field_test.h"

namespace mainstay {
namespace {

struct Placeholder {
    const char* name;
    const char* pattern;
};
constexpr std::array<Placeholder, 5> kPlaceholders{{{"name", ".+"},
                                                    {"namespace", "[a-z0-9-]*"},
                                                    {"kind", "[A-Za-z0-9]+"},
                                                    {"group", "[a-z0-9.-]*"},
                                                    {"id", ".+"}}};

/// In the order of kPlaceholders.
std::array<std::string*, 5> partsOf(MarkedOwner& owner) {
    return {&owner.key.name, &owner.key.ns, &owner.key.kind, &owner.key.group, &owner.id};
}

bool readEntries(const Mark::Entries& entries, const Labels& labels, MarkedOwner& owner) {
    return std::ranges::all_of(entries, [&](const auto& entry) {
        if (entry.first.prefix().size() == entry.first.text().size()) {
            const auto value = labels.find(entry.first.text());
            return value && entry.second.read(*value, owner);
        }
        return std::ranges::any_of(labels.pairs(), [&](const Labels::Pair& pair) {
            return entry.first.read(pair.first, owner) && entry.second.read(pair.second, owner);
        });
    });
}

} // namespace

Result<MarkText> MarkText::parse(std::string text) {
    QString pattern = QRegularExpression::escape(qs(text)).replace("\\*", ".*");
    for (const Placeholder& each : kPlaceholders)
        pattern.replace(say("\\{%1\\}", each.name), say("(?<%1>%2)", each.name, each.pattern));
    const auto isRepeated = [&](const Placeholder& each) { return qs(text).count(say("{%1}", each.name)) > 1; };
    if (pattern.contains('{') || pattern.contains('}') || std::ranges::any_of(kPlaceholders, isRepeated))
        return invalid(
            Tr::tr("Only {name}, {namespace}, {kind}, {group} and {id} can stand in braces, each once."));
    MarkText parsed;
    parsed.text_ = std::move(text);
    parsed.pattern_.setPattern(QRegularExpression::anchoredPattern(pattern));
    return parsed;
}

bool MarkText::read(std::string_view text, MarkedOwner& owner) const {
    if (!text.starts_with(prefix()))
        return false;
    const QRegularExpressionMatch match = pattern_.match(qs(text));
    for (std::size_t index = 0; index < kPlaceholders.size(); ++index) {
        if (const QString name = kPlaceholders.at(index).name; match.hasCaptured(name))
            *partsOf(owner).at(index) = match.captured(name).toStdString();
    }
    return match.hasMatch();
}

std::string MarkText::writtenFor(const Metadata& owner) const {
    MarkedOwner named{owner.key()};
    QString text = qs(text_);
    for (std::size_t index = 0; index < kPlaceholders.size(); ++index)
        text.replace(say("{%1}", kPlaceholders.at(index).name), qs(*partsOf(named).at(index)));
    return text.toStdString();
}

bool Mark::has(std::string_view placeholder) const {
    const auto hasIt = [&](const auto& entry) {
        return entry.first.has(placeholder) || entry.second.has(placeholder);
    };
    return std::ranges::any_of(labels, hasIt) || std::ranges::any_of(annotations, hasIt);
}

bool Mark::isFor(const Kind& member) const {
    return admits(on, member) && (notOn.empty() || !admits(notOn, member));
}

bool Mark::isOwnedBy(const Kind& owner) const {
    return category.empty() ? owner.is(group, kind) : contains(owner.categories, category);
}

std::optional<MarkedOwner> Mark::readFrom(const Metadata& member) const {
    // This runs for every object and mark, and nearly all fail at their first key.
    const Entries& first = labels.empty() ? annotations : labels;
    if (first.empty() ||
        !(labels.empty() ? member.annotations : member.labels).mentions(first.front().first.prefix()))
        return std::nullopt;
    MarkedOwner owner{{group, kind, member.ns}};
    if (!isFor(*member.kind) || !readEntries(labels, member.labels, owner) ||
        !readEntries(annotations, member.annotations, owner))
        return std::nullopt;
    return owner;
}

std::string Mark::idOf(const Metadata& owner) const {
    if (!idHash)
        return std::string(idLabel.empty() ? "" : owner.labels.get(idLabel));
    return QCryptographicHash::hash(idHash->text.writtenFor(owner), idHash->algorithm).toHex().toStdString();
}

std::vector<ObjectKey> Mark::listedBy(const Metadata& owner) const {
    std::vector<ObjectKey> keys;
    for (const FieldValue& each :
         listedIn&& owner.object ? valuesAt(*listedIn, *owner.object) : std::vector<FieldValue>()) {
        const Json& entry = *each.value;
        const std::string& ns = textAt(entry, {"namespace"});
        keys.push_back({entry.contains("group") ? textAt(entry, {"group"})
                                                : std::string(groupOf(textAt(entry, {"apiVersion"}))),
                        textAt(entry, {"kind"}), ns.empty() ? owner.ns : ns, textAt(entry, {"name"})});
    }
    return keys;
}

bool Mark::lists(const Metadata& owner, const Metadata& member) const {
    return std::ranges::any_of(listedBy(owner), [&](const ObjectKey& key) {
        return member.kind->is(key.group, key.kind) && key.name == member.name &&
               (key.ns == member.ns || !member.kind->namespaced);
    });
}

} // namespace mainstay
