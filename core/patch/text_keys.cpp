#include "core/patch/text_keys.h"

#include "core/document/embedded_text.h"

namespace mainstay {
namespace {

std::optional<EmbeddedText> textIn(const Json* value) {
    return value ? EmbeddedText::parse(textAt(*value, {})) : std::nullopt;
}

std::optional<std::string> withChosenKeys(const Change& change, const Json* desired) {
    FieldPaths taken;
    for (const Change& key : change.keys) {
        if (key.chosen)
            taken.push_back(key.path.after(change.path.size()));
    }
    return textIn(change.live.get()).value().withKeysOf(textIn(desired).value(), taken);
}

void settleKeys(Change& change, const Sides& sides) {
    change.desired = partOf(sides.desired, change.path.find(*sides.desired));
    change.chosen = std::ranges::any_of(change.keys, &Change::chosen);
    if (!change.chosen || (change.hiddenKeys == 0 && std::ranges::all_of(change.keys, &Change::chosen)))
        return;
    const auto text = withChosenKeys(change, change.desired.get());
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
    return change.chosen && !change.keys.empty() && change.hiddenKeys == 0 &&
           std::ranges::all_of(change.keys, &Change::chosen) &&
           withChosenKeys(change, change.desired.get()) != textAt(*change.desired, {});
}

void unfoldTexts(Json& object, const Changes& changes) {
    for (const Change& change : changes) {
        Json* value = change.keys.empty() ? nullptr : change.path.find(object);
        if (const auto text = textIn(value))
            *value = text->value();
    }
}

} // namespace mainstay
