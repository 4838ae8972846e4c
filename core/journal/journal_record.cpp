#include "core/journal/journal_record.h"

#include "core/plan/steps.h"

namespace mainstay {
namespace {

JsonPtr optionalPart(const Json& record, std::string_view field) {
    return at(record, {field}).is_null() ? nullptr : share(at(record, {field}));
}

void elide(Json& before, Json& after, FieldPath& path, Json& elided) {
    constexpr std::size_t kWorthEliding = 1024;
    const bool isMetadata = path.size() == 1 && path.last().text == "metadata";
    for (auto entry = before.begin(); entry != before.end();) {
        const std::string key = entry.key();
        const auto other = after.find(key);
        if (other == after.end() || (isMetadata && key != "annotations")) {
            ++entry;
            continue;
        }
        path.push(Segment::field(key));
        const bool same = *entry == *other && key != "metadata";
        if (same && toJsonText(*entry).size() > kWorthEliding) {
            elided.push_back(path.toString());
            after.erase(other);
            entry = before.erase(entry);
        } else {
            if (!same && entry->is_object() && other->is_object())
                elide(*entry, *other, path, elided);
            ++entry;
        }
        path.pop();
    }
}

} // namespace

std::string_view stepStateName(StepState state) {
    constexpr std::array kNames{"not written", "unknown", "written", "failed"};
    return kNames.at(std::to_underlying(state));
}

QString stepStateLabel(StepState state) {
    switch (state) {
    case StepState::Unknown: return Tr::tr("may have been written");
    case StepState::Written: return Tr::tr("written");
    case StepState::Failed: return Tr::tr("failed");
    case StepState::NotWritten: break;
    }
    return Tr::tr("not written");
}

Json stepToRecord(const Step& step) {
    const Kind& kind = *step.ref.kind;
    Json record{{"apiVersion", kind.apiVersion()},
                {"kind", kind.name},
                {"resource", kind.resource},
                {"namespace", step.ref.ns},
                {"name", step.ref.name},
                {"action", verbName(step.action)},
                {"by", step.by},
                {"cause", step.cause},
                {"phase", step.phase},
                {"cascade", cascadeName(step.cascade)},
                {"metadataOnly", step.isMetadataOnly()},
                {"restoresUid", step.restoresUid},
                {"replacesUid", step.replacesUid},
                {"removesOwnValues", step.removesOwnValues},
                {"patches", Json::array()}};
    if (step.links)
        record["links"] = *step.links;
    if (step.before())
        record["before"] = *step.before();
    if (step.after)
        record["after"] = *step.after;
    for (const Patch& patch : step.patches)
        record["patches"].push_back(
            {{"type", patchTypeName(patch.type)}, {"manager", patch.manager}, {"body", *patch.body}});
    return record;
}

RecordedStep stepFromRecord(const Json& record) {
    const auto& ns = textAt(record, {"namespace"});
    Kind kind = *assumedKind(textAt(record, {"apiVersion"}), textAt(record, {"kind"}), !ns.empty());
    kind.resource = textAt(record, {"resource"});
    Step step = idleStep({std::make_shared<const Kind>(kind), ns, textAt(record, {"name"})},
                         optionalPart(record, "before"));
    step.action = enumNamed(textAt(record, {"action"}), verbName,
                            {Verb::None, Verb::Create, Verb::Update, Verb::Replace, Verb::Delete});
    step.cascade = enumNamed(textAt(record, {"cascade"}), cascadeName,
                             {Cascade::Background, Cascade::Foreground, Cascade::Orphan});
    step.after = optionalPart(record, "after");
    step.by = textAt(record, {"by"});
    step.cause = textAt(record, {"cause"});
    step.phase = static_cast<Phase>(integerAt(record, {"phase"}));
    step.grain = flagAt(record, {"metadataOnly"}) ? Grain::Metadata : Grain::Whole;
    step.restoresUid = textAt(record, {"restoresUid"});
    step.replacesUid = textAt(record, {"replacesUid"});
    step.removesOwnValues = flagAt(record, {"removesOwnValues"});
    step.links = optionalPart(record, "links");
    for (const Json& patch : listAt(record, {"patches"}))
        step.patches.push_back({patchTypeNamed(textAt(patch, {"type"})).value_or(PatchType::Merge),
                                share(at(patch, {"body"})), textAt(patch, {"manager"})});
    return {.step = std::move(step),
            .elided = parseFieldPaths(stringsAt(record, {"elided"})).value_or(FieldPaths())};
}

void elideUnchanged(Json& record) {
    if (textAt(record, {"action"}) != verbName(Verb::Update) || !record.contains("before") ||
        !record.contains("after"))
        return;
    FieldPath path;
    elide(record["before"], record["after"], path, record["elided"] = Json::array());
}

std::string UidMap::latest(std::string uid) const {
    for (std::size_t hops = 0; hops < successors_.size() && successors_.contains(uid); ++hops)
        uid = successors_.at(uid);
    return uid;
}

JsonPtr UidMap::applyTo(const JsonPtr& value) const {
    if (!value || successors_.empty())
        return value;
    // Elsewhere, as in last-applied, a uid is text that stays as it was.
    if (member(value.get(), "metadata")) {
        Json object = *value;
        for (const char* field : {"uid", "ownerReferences", "managedFields"}) {
            if (const Json* part = member(member(value.get(), "metadata"), field))
                object["metadata"][field] = *applyTo(partOf(value, part));
        }
        return share(std::move(object));
    }
    // A uid is a UUID, whose first dash stands at a fixed place.
    constexpr std::size_t kFirstDash = 8;
    constexpr std::size_t kLength = 36;
    std::string text = toJsonText(*value);
    bool changed = false;
    for (auto dash = text.find('-', kFirstDash); dash != std::string::npos; dash = text.find('-', dash + 1)) {
        const auto old = successors_.find(std::string_view(text).substr(dash - kFirstDash, kLength));
        if (old == successors_.end())
            continue;
        text.replace(dash - kFirstDash, kLength, latest(old->first));
        changed = true;
    }
    return changed ? share(parseJson(text).value_or(*value)) : value;
}

Step UidMap::applyTo(Step step) const {
    step.comparison.sides.live = applyTo(step.before());
    step.after = applyTo(step.after);
    step.links = applyTo(step.links);
    for (Patch& patch : step.patches)
        patch.body = applyTo(patch.body);
    return step;
}

} // namespace mainstay
