#include "core/report/plan_outline.h"

#include "core/patch/text_keys.h"
#include "core/report/plan_report.h"

namespace mainstay {
namespace {

/// What is written to one object alone, or could be missed in a crowd, is not folded into one.
bool mayShare(const Step& step) {
    return step.action != Verb::Create && !step.removes() && step.by.empty() && !step.ref.kind->isSecret() &&
           step.before();
}

void findShared(const Plan& plan, PlanOutline& outline) {
    constexpr std::size_t kFewest = 3;
    constexpr std::size_t kLongestValue = 300;
    std::map<std::string, PlanOutline::Shared> alike;
    for (std::size_t step = 0; step < plan.steps.size(); ++step) {
        const Changes changes = mayShare(plan.steps[step]) ? shownChanges(plan.steps[step].changes()) : Changes();
        for (std::size_t index = 0; index < changes.size(); ++index) {
            const Change& change = changes[index];
            const std::string values = (change.live ? toJsonText(*change.live) : "") + '\n' +
                                       (change.desired ? toJsonText(*change.desired) : "");
            if (values.size() > kLongestValue || change.immutable || change.type == ChangeClass::Conflict ||
                change.lasts)
                continue;
            const std::string key = join({change.path.toString(), std::string(className(change.type)), values,
                                          change.type == ChangeClass::Update ? "" : change.manager},
                                         "\n");
            alike.try_emplace(key, change).first->second.places.push_back({step, index});
        }
    }
    for (auto& [key, each] : alike) {
        if (each.places.size() < kFewest)
            continue;
        for (const auto& [step, change] : each.places)
            outline.sharedIn[step].insert(change);
        outline.shared.push_back(std::move(each));
    }
    std::ranges::stable_sort(outline.shared, {}, [](const PlanOutline::Shared& each) {
        return std::pair(each.change.type != ChangeClass::Drift, -std::ssize(each.places));
    });
}

} // namespace

const Step& stepAt(const Plan& plan, std::size_t index) {
    return index < plan.steps.size() ? plan.steps[index] : plan.forecast.at(index - plan.steps.size());
}

Risk riskOf(const Step& step) {
    if (step.removes())
        return Risk::Loss;
    if (step.action == Verb::None)
        return Risk::NoWrite;
    if (step.restartsPods())
        return Risk::Restart;
    return step.takes(ChangeClass::Drift) || step.takes(ChangeClass::Conflict) ? Risk::HandEdit : Risk::Other;
}

PlanOutline PlanOutline::of(const Plan& plan) {
    PlanOutline outline;
    findShared(plan, outline);
    std::vector<std::tuple<bool, Risk, bool, Phase, std::size_t>> ranked;
    for (std::size_t index = 0; index < plan.steps.size() + plan.forecast.size(); ++index) {
        const Step& step = stepAt(plan, index);
        const auto shared = outline.sharedIn.find(index);
        const bool isAllShared = shared != outline.sharedIn.end() &&
                                 shared->second.size() == shownChanges(step.changes()).size() &&
                                 step.notes.isEmpty() && std::ranges::none_of(step.changes(), changesLayout) &&
                                 !step.isStale() && !step.restartsPods();
        if (isWorthShowing(step) && !isAllShared)
            ranked.emplace_back(index >= plan.steps.size(),
                                plan.comparedSides && !plan.isRecord ? Risk::Other : riskOf(step), !step.by.empty(),
                                step.restartsPods() ? step.phase : 0, index);
    }
    std::ranges::sort(ranked);
    outline.steps = {std::from_range, std::views::elements<4>(ranked)};
    return outline;
}

QString describeDeed(const Plan& plan) {
    std::set<Verb> verbs;
    std::set<ObjectKey> written;
    std::set<ObjectKey> deleted;
    for (const Step* step : plan.effects()) {
        if (step->writes()) {
            verbs.insert(step->action);
            written.insert(step->ref.key());
        }
        if (step->action == Verb::Delete)
            deleted.insert(step->ref.key());
    }
    const auto count = static_cast<int>(written.size());
    const auto gone = static_cast<int>(deleted.size());
    const QString place = oneLine(qs(plan.context), 30);
    if (plan.undoes != 0)
        return say(Tr::tr("Undo in %1"), place);
    if (verbs == std::set{Verb::Delete})
        return say(Tr::tr("Delete %n object(s) in %1", nullptr, gone), place);
    if (gone > 0)
        return say(Tr::tr("Change %1 and delete %n object(s) in %2", nullptr, gone),
                   std::ranges::count_if(written, [&](const ObjectKey& each) { return !deleted.contains(each); }),
                   place);
    if (!plan.formerVersion.empty() && count > 0)
        return say(hasCode(plan.findings, Code::Downgrade) ? Tr::tr("Downgrade to %1 in %2")
                                                           : Tr::tr("Upgrade to %1 in %2"),
                   oneLine(qs(plan.version), 30), place);
    if (count == 0)
        return say(Tr::tr("Apply in %1"), place);
    return say(plan.reason == "Adopted"                      ? Tr::tr("Adopt %n object(s) in %1", nullptr, count)
               : plan.reason == "Released"                   ? Tr::tr("Release %n object(s) in %1", nullptr, count)
               : verbs == std::set{Verb::Create}             ? Tr::tr("Create %n object(s) in %1", nullptr, count)
               : verbs.contains(Verb::Replace) && count == 1 ? Tr::tr("Replace %n object(s) in %1", nullptr, count)
                                                             : Tr::tr("Change %n object(s) in %1", nullptr, count),
               place);
}

} // namespace mainstay
