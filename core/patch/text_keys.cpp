#include "core/patch/text_keys.h"

#include "core/document/embedded_text.h"

#include <QRegularExpression>

namespace mainstay {
namespace {

std::optional<EmbeddedText> textIn(const Json* value) {
    return value ? EmbeddedText::parse(textAt(*value, {})) : std::nullopt;
}

std::optional<std::string> withChosenKeys(const Change& change, const Json* base, const Json* desired) {
    FieldPaths taken;
    for (const Change& key : change.keys) {
        if (key.chosen)
            taken.push_back(key.path.after(change.path.size()));
    }
    const auto text = textIn(base);
    return text ? text->withKeysOf(textIn(desired).value(), taken) : std::nullopt;
}

bool isTakenWhole(const Change& change) {
    return change.hiddenKeys == 0 && std::ranges::all_of(change.keys, &Change::chosen);
}

/// What a text says without its comments, order and punctuation. Values that are read alike, such as 1.10 and 1.1
/// or two with different tags, still differ in this.
QStringList wordsOf(std::string_view text) {
    static const QRegularExpression kBetween(R"((?:(?:^|\s)#.*|[\s,:{}\[\]"']))",
                                             QRegularExpression::MultilineOption);
    QStringList words = qs(text).split(kBetween, Qt::SkipEmptyParts);
    words.removeIf([](const QString& word) { return word == "-" || word == "---"; });
    words.sort();
    return words;
}

void settleKeys(Change& change, const Sides& sides) {
    change.desired = partOf(sides.desired, change.path.find(*sides.desired));
    change.chosen = std::ranges::any_of(change.keys, &Change::chosen);
    if (!change.chosen || isTakenWhole(change))
        return;
    const auto text = withChosenKeys(change, change.live.get(), change.desired.get());
    // What cannot be written as chosen is not written at all, and shows as declined.
    change.chosen = text.has_value();
    change.desired = text ? share(*text) : change.desired;
    for (Change& key : change.keys)
        key.chosen = key.chosen && change.chosen;
}

} // namespace

void splitByKey(Change& change) {
    // More are a new file rather than an edit, and each costs a pass over the text.
    constexpr std::size_t kMostKeys = 100;
    const auto live = change.desired && change.isDeviation() ? textIn(change.live.get()) : std::nullopt;
    const auto desired = live ? textIn(change.desired.get()) : std::nullopt;
    const auto keys = desired ? live->keysDifferingFrom(*desired) : std::nullopt;
    if (!keys || keys->size() > kMostKeys)
        return;
    // The keys must account for all that a write of the whole text would change.
    if (const auto all = live->withKeysOf(*desired, *keys);
        !all || wordsOf(*all) != wordsOf(textAt(*change.desired, {})))
        return;
    const auto original = change.type == ChangeClass::Conflict ? textIn(change.original.get())
                          : change.type == ChangeClass::Drift  ? desired
                                                               : live;
    for (const FieldPath& key : *keys) {
        const auto valueIn = [&](const std::optional<EmbeddedText>& side) {
            return side && key.find(side->value()) ? share(*key.find(side->value())) : nullptr;
        };
        const auto isSame = [](const JsonPtr& a, const JsonPtr& b) { return a && b ? *a == *b : a == b; };
        Change& part = change.keys.emplace_back(Change{change.path / key, change.type,
                                                       change.original ? valueIn(original) : nullptr, valueIn(live),
                                                       valueIn(desired)});
        if (change.type == ChangeClass::Conflict && original)
            part.type = isSame(part.original, part.live)      ? ChangeClass::Update
                        : isSame(part.original, part.desired) ? ChangeClass::Drift
                                                              : ChangeClass::Conflict;
    }
}

bool narrowKeys(Change& change, const Sides& sides, const CompareOptions& options) {
    const auto hides = [&](const Change& key) {
        const auto reaches = [&](const FieldPath& filter) { return filter.overlaps(key.path); };
        const bool isIgnored = std::ranges::any_of(options.ignore, reaches);
        change.ignoredKeys += isIgnored ? 1 : 0;
        return isIgnored || (!options.only.empty() && std::ranges::none_of(options.only, reaches));
    };
    change.hiddenKeys = static_cast<int>(std::erase_if(change.keys, hides));
    for (Change& key : change.keys) {
        // It may be a list, or a map that comes or goes, of which only a part is asked for.
        key.chosen = options.only.empty() || std::ranges::any_of(options.only, [&](const FieldPath& filter) {
                         return filter.covers(key.path);
                     });
    }
    if (!change.keys.empty())
        settleKeys(change, sides);
    return !change.keys.empty();
}

void chooseWithin(Change& change, const Sides& sides, const FieldPath& path, bool chosen) {
    for (Change& key : change.keys)
        key.chosen = path.overlaps(key.path) ? chosen : key.chosen && change.chosen;
    if (change.keys.empty())
        change.chosen = chosen;
    else
        settleKeys(change, sides);
}

Changes shownChanges(const Changes& changes) {
    Changes shown;
    for (const Change& change : changes) {
        if (change.keys.empty())
            shown.push_back(change);
        for (const Change& key : change.keys) {
            Change& part = shown.emplace_back(key);
            part.chosen = key.chosen && change.chosen;
            part.immutable = change.immutable;
            part.lasts = change.lasts;
            // The last to write a text that both sides have changed did not make the source's changes.
            if (key.type == change.type || key.type != ChangeClass::Update)
                std::tie(part.manager, part.time) = std::tie(change.manager, change.time);
        }
    }
    return shown;
}

bool changesLayout(const Change& change) {
    return change.chosen && !change.keys.empty() && isTakenWhole(change) &&
           withChosenKeys(change, change.live.get(), change.desired.get()) != textAt(*change.desired, {});
}

bool isTakenInPart(const Change& change) {
    return change.chosen && !isTakenWhole(change);
}

std::optional<std::string> originalWithChosenKeys(const Change& change, const Sides& sides) {
    return withChosenKeys(change, (change.original ? change.original : change.live).get(),
                          change.path.find(*sides.desired));
}

void unfoldTexts(Json& object, const Changes& changes) {
    for (const Change& change : changes) {
        Json* value = change.keys.empty() ? nullptr : change.path.find(object);
        if (const auto text = textIn(value))
            *value = text->value();
    }
}

} // namespace mainstay
