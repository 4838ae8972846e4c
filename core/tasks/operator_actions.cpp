#include "core/tasks/operator_actions.h"

#include "core/actions/operate.h"
#include "core/actions/pause.h"
#include "core/document/pause_note.h"

namespace mainstay {
namespace {

using enum Parameter::Type;

Result<Naming> onlySubject(const Request& request) {
    if (request.subjects.size() != 1)
        return invalid(Tr::tr("Select only one object."));
    return request.subjects.front();
}

Reach reachOf(const Request& request) {
    return request.values.has("alone") ? Reach::Alone : Reach::WholeChain;
}

/// Is it paused, or else the nearest custom object above it?
bool isUnderPause(const Selected& selected) {
    const Node* node = selected.node;
    while (!isPaused(*node->object) && !isCustomKind(*node->object->kind) && !node->inCycle &&
           !node->owners.empty())
        node = &(*selected.graph)[node->owners.front().node];
    return isPaused(*node->object);
}

Parameter aloneOption() {
    return {"--alone", Flag, "", Tr::tr("Only the nearest owner, and not the tools above it")};
}

Action pauseAction() {
    const QString help = Tr::tr("Have an object's operator, and each tool above that, leave it alone");
    return {.id = "pause",
            .help = help,
            .parameters = {subjectOperand("OBJECT"),
                           {"--reason", Text, "TEXT", Tr::tr("Why it is paused")},
                           aloneOption()},
            .plan = [](Cluster& cluster, const Request& request, const Stop& stop) -> Result<Proposal> {
                return proposing(planPause(cluster, TRY(onlySubject(request)), request.values.text("reason"),
                                           reachOf(request), stop));
            },
            .waitsFor = Action::Wait::Confirmation,
            .entries = {{.id = "pause",
                         .menu = MenuEntry::Menu::Owner,
                         .rank = 20,
                         .text = Tr::tr("&Pause Operator…"),
                         .keys = "Ctrl+Shift+P",
                         .needs = kNode | kSingle | kWritable,
                         .applies = std::not_fn(isUnderPause),
                         .title = Tr::tr("Pause %1"),
                         .explanation = help,
                         .fields = {{"reason", Tr::tr("&Reason:")}}}}};
}

Action resumeAction() {
    return {.id = "resume",
            .help = Tr::tr("End a pause, first showing the hand edits that may be reverted"),
            .parameters = {subjectOperand("OBJECT"),
                           {"--reason", Text, "TEXT", Tr::tr("Why, for the journal")},
                           aloneOption()},
            .plan = [](Cluster& cluster, const Request& request, const Stop& stop) -> Result<Proposal> {
                Plan plan = TRY(planResume(cluster, TRY(onlySubject(request)), reachOf(request), stop));
                if (const std::string reason = request.values.text("reason"); !reason.empty())
                    plan.title += " (" + oneLine(qs(reason)) + ')';
                return Proposal{std::move(plan)};
            },
            .waitsFor = Action::Wait::Confirmation,
            .entries = {{.id = "pause", .text = Tr::tr("Resume O&perator…")}}};
}

Planner plannerOf(Result<Plan> (*plan)(Cluster&, const Naming&, const Stop&)) {
    return [plan](Cluster& cluster, const Request& request, const Stop& stop) -> Result<Proposal> {
        return proposing(plan(cluster, TRY(onlySubject(request)), stop));
    };
}

MenuEntry entryOf(const char* id, int rank, const QString& text, const char* keys) {
    return {.id = id,
            .menu = MenuEntry::Menu::Owner,
            .rank = rank,
            .text = text,
            .keys = keys,
            .needs = kNode | kSingle | kWritable};
}

Action scaleAction() {
    constexpr int kMostReplicas = 100000;
    MenuEntry entry = entryOf("scale", 23, Tr::tr("Sca&le…"), "Ctrl+Alt+S");
    entry.title = Tr::tr("Scale %1");
    entry.fields = {{"replicas", Tr::tr("&Replicas:"), "–", Tr::tr("Give the number of replicas.")}};
    return {.id = "scale",
            .help = Tr::tr("Set a workload's replicas, through its operator"),
            .parameters = {subjectOperand("OBJECT"),
                           {"--replicas", Number, "N", Tr::tr("How many"), true, {}, 0, kMostReplicas}},
            .plan = [](Cluster& cluster, const Request& request, const Stop& stop) -> Result<Proposal> {
                return proposing(
                    planScale(cluster, TRY(onlySubject(request)), request.values.number("replicas"), stop));
            },
            .waitsFor = Action::Wait::Rollout,
            .entries = {entry}};
}

} // namespace

std::vector<Action> operatorActions() {
    return {pauseAction(),
            resumeAction(),
            {.id = "refresh",
             .help = Tr::tr("Ask an object's operator to reconcile it now"),
             .parameters = {subjectOperand("OBJECT")},
             .plan = plannerOf(planRefresh),
             .entries = {entryOf("refresh", 21, Tr::tr("Re&fresh…"), "Ctrl+Alt+F")}},
            {.id = "restart",
             .help = Tr::tr("Restart a workload's Pods, through its operator"),
             .parameters = {subjectOperand("OBJECT")},
             .plan = plannerOf(planRestart),
             .waitsFor = Action::Wait::Rollout,
             .entries = {entryOf("restart", 22, Tr::tr("Res&tart…"), "Ctrl+Alt+R")}},
            scaleAction()};
}

} // namespace mainstay
