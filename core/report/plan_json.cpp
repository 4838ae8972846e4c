#include "core/report/plan_json.h"

#include "core/patch/text_keys.h"

namespace mainstay {
namespace {

Json textOrNull(std::string_view text) {
    return text.empty() ? Json() : Json(text);
}

Json textList(const QStringList& texts) {
    Json list = Json::array();
    for (const QString& text : texts)
        list.push_back(text.toStdString());
    return list;
}

Json identify(const std::string& context, const ObjectRef& ref) {
    return {{"context", context},
            {"apiVersion", ref.kind->apiVersion()},
            {"kind", ref.kind->name},
            {"namespace", ref.ns},
            {"name", ref.name}};
}

Json findingToJson(const std::string& context, const Finding& finding, const Advisor& advisor) {
    return {{"context", context},
            {"code", codeName(finding.code)},
            {"severity", severityName(severityOf(finding.code))},
            {"allowable", isAllowable(finding.code)},
            {"object", finding.object ? identify(context, *finding.object) : Json()},
            {"text", finding.text.toStdString()},
            {"remedy", textOrNull(advisor ? advisor(finding).toStdString() : "")}};
}

Json changeToJson(const Change& change, const SecretMask& mask) {
    const auto shown = [&](const JsonPtr& value) { return value ? *mask.valueAt(change.path, value) : Json(); };
    Json json{{"path", change.path.toString()},
              {"class", className(change.type)},
              {"original", shown(change.original)},
              {"live", shown(change.live)},
              {"desired", shown(change.desired)},
              {"manager", textOrNull(change.manager)},
              {"time", change.time == 0 ? Json() : Json(formatTime(change.time))},
              {"written", change.chosen}};
    if (!change.controller.empty())
        json["controller"] = change.controller;
    if (change.lasts)
        json["lasts"] = lastingName(*change.lasts);
    if (change.immutable)
        json["immutable"] = true;
    if (change.isOrder)
        json["order"] = true;
    for (const Change& key : change.keys.empty() ? Changes() : shownChanges({change}))
        json["keys"].push_back(changeToJson(key, mask));
    return json;
}

Json stepToJson(const std::string& context, const Step& step) {
    const SecretMask mask = step.mask();
    Json json = identify(context, step.ref);
    json.update({{"action", verbName(step.action)}, {"patches", Json::array()}, {"changes", Json::array()}});
    for (const Patch& patch : step.patches)
        json["patches"].push_back(
            {{"type", patchTypeName(patch.type)}, {"body", *maskedBody(patch, mask)}, {"manager", patch.manager}});
    for (const Change& change : step.changes())
        json["changes"].push_back(changeToJson(change, mask));
    if (const int ignored = step.ignoredCount())
        json["ignored"] = ignored;
    if (step.isStale())
        json["stale"] = true;
    if (!step.origin.isEmpty())
        json["source"] = step.origin.toStdString();
    if (!step.by.empty())
        json["by"] = step.by;
    if (!step.notes.isEmpty())
        json["notes"] = textList(step.notes);
    if (step.happens())
        json["reversible"] = step.losses.empty();
    if (step.writes())
        json["dryRun"] = verdictName(step.verdict.state);
    if (!step.verdict.message.isEmpty())
        json["dryRunMessage"] = step.verdict.message.toStdString();
    return json;
}

} // namespace

JsonPtr maskedBody(const Patch& patch, const SecretMask& mask) {
    return patch.type == PatchType::JsonPatch ? mask.jsonPatch(patch.body) : mask.object(patch.body);
}

Json plansToJson(std::span<const Plan> plans, const Advisor& advisor) {
    Json json{{"objects", Json::array()},
              {"findings", Json::array()},
              {"warnings", Json::array()},
              {"blockers", Json::array()}};
    for (const Plan& plan : plans) {
        const std::string prefix = plans.size() > 1 ? plan.context + ": " : "";
        for (const Step& step : plan.steps)
            json["objects"].push_back(stepToJson(plan.context, step));
        for (const Step& step : plan.forecast)
            json["forecast"].push_back(stepToJson(plan.context, step));
        for (const Finding& finding : plan.allFindings()) {
            json["findings"].push_back(findingToJson(plan.context, finding, advisor));
            json[finding.blocks() ? "blockers" : "warnings"].push_back(prefix +
                                                                       withAdvice(finding, advisor).toStdString());
        }
        if (plan.partlyChecked)
            json["partlyChecked"] = true;
    }
    return json;
}

Json outcomeToJson(const std::string& context, const Outcome& outcome) {
    Json json{{"context", context},
              {"id", outcome.entry == 0 ? Json() : Json(outcome.entry)},
              {"error", outcome.error ? Json(outcome.error->message.toStdString()) : Json()},
              {"writes", Json::array()},
              {"irreversible", textList(textsOf(outcome.losses))},
              {"notTakenBack", textList(textsOf(outcome.missed))}};
    for (const Outcome::Confirmed& each : outcome.confirmations)
        json["confirmations"].emplace_back(identify(context, each.ref))["confirmed"] =
            each.state ? Json(*each.state) : Json();
    for (const Outcome::Write& write : outcome.writes)
        json["writes"]
            .emplace_back(identify(context, write.ref))
            .update({{"action", verbName(write.action)}, {"state", stepStateName(write.state)}});
    return json;
}

Json entryToJson(const JournalEntry& entry) {
    const auto idOrNull = [](EntryId id) { return id == 0 ? Json() : Json(id); };
    return {{"id", entry.id},
            {"time", formatTime(entry.time)},
            {"context", entry.context},
            {"server", entry.server},
            {"user", entry.user},
            {"title", entry.title.toStdString()},
            {"outcome", outcomeName(entry.outcome)},
            {"error", textOrNull(entry.error.toStdString())},
            {"writes", entry.writes},
            {"undoes", idOrNull(entry.undoes)},
            {"undoneBy", idOrNull(entry.undoneBy)},
            {"finishedBy", idOrNull(entry.finishedBy)}};
}

} // namespace mainstay
