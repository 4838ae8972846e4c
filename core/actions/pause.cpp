#include "core/actions/pause.h"

#include "core/actions/autoscalers.h"
#include "core/actions/complete_plan.h"
#include "core/actions/hand_edits.h"
#include "core/actions/installer.h"
#include "core/actions/switch_step.h"
#include "core/client/access.h"
#include "core/client/api_cluster.h"
#include "core/document/object.h"
#include "core/document/pause_note.h"
#include "core/document/tool_facts.h"
#include "core/ownership/holders.h"
#include "core/plan/steps.h"

namespace mainstay {
namespace {

bool canPause(const Holder& link) {
    return link.object && !rulesOf(*link.object->kind).pause.empty();
}

QString lacksPause(const Holder& link) {
    if (link.isUnread)
        return say(Tr::tr("%1 could not be read, and so is not paused."), link.owner.label());
    if (!link.object)
        return say(Tr::tr("%1 has no object in this cluster, and so cannot be paused."), link.owner.label());
    return say(operatorOf(*link.kind()) ? Tr::tr("%1 has no pause for %2.")
                                        : Tr::tr("No rule file gives %1 a pause for %2."),
               oneLine(qs(operatorTitle(*link.kind()))), link.owner.label());
}

/// The custom object that runs what the chain starts with, or without one its outermost workload. A pause of any of
/// its parts is a pause of that.
const Holder& subjectOf(const std::vector<Holder>& chain) {
    const auto isRunner = [&](const Holder& link) { return link.via < Via::FirstTool || &link == chain.data(); };
    const auto custom = std::ranges::find_if(
        chain, [&](const Holder& link) { return isRunner(link) && isCustomKind(*link.kind()); });
    if (custom == chain.end())
        return *std::ranges::find_last_if(chain, isRunner).begin();
    const auto pausable = std::ranges::find_if(
        custom, chain.end(), [&](const Holder& link) { return isRunner(link) && canPause(link); });
    return pausable == chain.end() ? *custom : *pausable;
}

std::string sakeOf(const std::vector<Holder>& chain) {
    const Holder& subject = subjectOf(chain);
    const Owner named = subject.object ? Owner::byReference(subject.object->ref()) : subject.owner;
    return join({std::string(groupOf(named.apiVersion)), named.kind, named.ns, named.name}, "/");
}

/// With the operator that scales its subject, if one does, before the tools that deploy.
std::vector<Holder> withAutoscaler(Cluster& cluster, std::vector<Holder> chain, const Stop& stop) {
    const MetadataPtr subject = subjectOf(chain).object;
    const MetadataPtr autoscaler = subject ? Autoscalers(cluster, stop).find(subject->ref()) : nullptr;
    if (autoscaler && isCustomKind(*autoscaler->kind))
        chain.insert(std::ranges::find_if(chain.begin() + 1, chain.end(), &Holder::deploys),
                     Holder::of(autoscaler, Via::Marks));
    return chain;
}

/// Those of a chain that have a pause, the nearest first, and the operators among it that have none.
struct Links {
    std::vector<Holder> pausable{};
    std::vector<Holder> unpausable{};
    /// It is the nearest that has none, so that pausing the others does not do what was asked.
    bool missesNearest = false;

    static Result<Links> of(const std::vector<Holder>& chain, Reach reach, bool resumes) {
        Links links;
        for (const Holder& link : chain) {
            const KindPtr kind = link.kind();
            const auto isKin = [&](const Holder& other) {
                return canPause(other) && operatorTitle(*other.kind()) == operatorTitle(*kind);
            };
            // Helm and istioctl do nothing until they are run.
            const bool acts = isCustomKind(*kind) &&
                              (link.object || link.isUnread || (link.deploys() && !rulesOf(*kind).pause.empty()));
            if (canPause(link) && (acts || link.via == Via::None)) {
                links.pausable.push_back(link);
            } else if (acts && (link.isUnread || std::ranges::none_of(chain, isKin) || !links.pausable.empty())) {
                links.missesNearest = links.missesNearest || links.pausable.empty();
                links.unpausable.push_back(link);
            }
        }
        // Whoever pauses an operator's Deployment means the operator, and not the rollout.
        if (const Holder& first = chain.front();
            canPause(first) && !isCustomKind(*first.kind()) &&
            rulesOf(*first.kind()).pause.front().stops == Switch::Stops::Rollout &&
            links.pausable.size() + links.unpausable.size() > 1 &&
            !(resumes && rulesOf(*first.kind()).pauseOn(*first.object->object))) {
            links.pausable.erase(links.pausable.begin());
            links.missesNearest = links.pausable.empty() ||
                                  (!links.unpausable.empty() && chain[1].owner == links.unpausable.front().owner);
        }
        if (links.pausable.empty())
            return refused(links.unpausable.empty()
                               ? say(Tr::tr("%1 has no pause, and nothing that has one holds it."),
                                     chain.front().owner.label())
                               : lacksPause(links.unpausable.front()));
        if (reach == Reach::Alone)
            links.pausable.resize(1);
        return links;
    }
};

QString whatItStops(Switch::Stops stops) {
    switch (stops) {
    case Switch::Stops::Scaling: return Tr::tr("This stops only its scaling.");
    case Switch::Stops::Rollout: return Tr::tr("This halts only its rollout.");
    case Switch::Stops::Sync: return Tr::tr("This stops only its automatic sync.");
    case Switch::Stops::Everything: break;
    }
    return Tr::tr("Its operator will leave it alone.");
}

/// Null for one that deploys, and does so only when asked.
Result<const Switch*> switchFor(Cluster& cluster, const Holder& link, const Stop& stop) {
    const Switch* last = nullptr;
    for (const Switch& each : rulesOf(*link.kind()).pause) {
        if (!TRY(isKnownToServer(cluster, *link.object, each, stop)))
            continue;
        if (passing(each.when, *link.object->object))
            return &each;
        last = &each;
    }
    if (!last)
        return refused(Tr::tr("The installed %1 is too old to pause %2."), operatorTitle(*link.kind()),
                       link.owner.label());
    if (rulesOf(*link.kind()).pause.front().stops == Switch::Stops::Sync)
        return nullptr;
    // A loop of Mainstay's heeds the switch of an install, whether or not an operator does.
    return describesAnInstall(*link.kind()) ? Result<const Switch*>(last) : refused(lacksPause(link));
}

/// The outermost field that setting it would make or change.
FieldPath outermostOf(const Switch& which, const Json& object) {
    FieldPath path = which.path;
    while (!which.isInMetadata() && path.size() > 2 && !path.parent().find(object))
        path.pop();
    return path;
}

Result<Step> pauseStep(Cluster& cluster, const Holder& link, PauseNote note, const Stop& stop) {
    const Metadata& object = *link.object;
    if (rulesOf(*object.kind).pauseOn(*object.object)) {
        auto earlier = PauseNote::on(object);
        if (!earlier || contains(earlier->sakes, note.sakes.front()))
            return idleStep(
                object.ref(), object.object,
                say(Tr::tr("It is paused already. %1"), earlier ? describePause(object) : "").trimmed());
        earlier->sakes.push_back(note.sakes.front());
        Step step = metadataStep(object.ref(), object.object, [&](Json& target) {
            setAnnotation(target, kPauseAnnotation, earlier->toAnnotation());
        });
        step.notes << Tr::tr("It is paused already, and will stay so for this too.");
        return step;
    }
    const Switch* which = TRY(switchFor(cluster, link, stop));
    if (!which)
        return idleStep(object.ref(), object.object,
                        Tr::tr("It changes nothing by itself, and so needs no pause."));
    const FieldPath field = outermostOf(*which, *object.object);
    note.field = field.toString();
    note.before = field.find(*object.object) ? *field.find(*object.object) : Json();
    Step step = TRY(switchStep(
        cluster, object,
        [&](Json& target) {
            flip(target, *which, which->value);
            setAnnotation(target, kPauseAnnotation, note.toAnnotation());
        },
        stop));
    step.notes << whatItStops(which->stops);
    step.awaits = {which->confirmed, true, isCustomKind(*object.kind) ? operatorTitle(*object.kind) : "Kubernetes"};
    addSideEffect(step, *which);
    return step;
}

void switchOff(Json& target, const Switch& which, const std::optional<PauseNote>& note) {
    which.path.erase(target);
    // The note is the cluster's word, so it is followed only as far as the switch's own path.
    for (FieldPath path = which.path; note && path.size() > 1; path.pop()) {
        if (path.toString() != note->field)
            continue;
        if (path.size() == which.path.size() && !note->before.is_null() && !note->before.is_structured())
            path.set(target, note->before);
        for (FieldPath made = which.path.parent();
             made.size() >= path.size() && made.find(target) && made.find(target)->empty(); made.pop())
            made.erase(target);
    }
}

Result<Step> resumeStep(Cluster& cluster, const Holder& link, const std::string& sake, bool isMeant,
                        const Stop& stop) {
    const Metadata& object = *link.object;
    const KindRules& rules = rulesOf(*object.kind);
    const Switch* on = rules.pauseOn(*object.object);
    auto note = PauseNote::on(object);
    if (!on && !note)
        return idleStep(object.ref(), object.object, Tr::tr("It is not paused."));
    const bool isForThis = note && std::erase(note->sakes, sake) > 0;
    if (!isMeant && !isForThis)
        return idleStep(object.ref(), object.object, Tr::tr("It was paused for another reason, and stays so."));
    if (!isMeant && on && !note->sakes.empty()) {
        Step step = metadataStep(object.ref(), object.object, [&](Json& target) {
            setAnnotation(target, kPauseAnnotation, note->toAnnotation());
        });
        step.notes << Tr::tr("It was paused for another reason, and stays so.");
        return step;
    }
    Step step = TRY(switchStep(
        cluster, object,
        [&](Json& target) {
            for (const Switch& each : rules.pause) {
                if (each.isOn(target))
                    switchOff(target, each, note);
            }
            removeAnnotation(target, kPauseAnnotation);
        },
        stop));
    if (!on)
        return step;
    step.notes << describePause(object);
    if (note && !note->sakes.empty())
        step.findings.push_back({Code::Paused,
                                 say(Tr::tr("%1 was also paused for the sake of %2."), link.owner.label(),
                                     oneLine(qs(join(note->sakes, ", ")))),
                                 object.ref()});
    step.awaits = {on->confirmed, false, isCustomKind(*object.kind) ? operatorTitle(*object.kind) : "Kubernetes"};
    const Installer* installer = wayOf(ownerEmbodiedBy(object).via).installer();
    if (object.deleted != 0)
        step.findings.push_back(
            {Code::ResumeDeletes,
             say(Tr::tr("%1 is being deleted. Resumed, its operator deletes all that it has installed."),
                 link.owner.label()),
             object.ref()});
    else if (installer && !installer->whatResumingDoes().isEmpty())
        step.findings.push_back({Code::Paused, installer->whatResumingDoes(), object.ref()});
    return step;
}

/// The steps run in their order. That a tool above may revert them is said of just those that do not stop.
Result<Plan> completeInOrder(Cluster& cluster, Plan plan, Reach reach, const Stop& stop) {
    for (Phase next = phase::kPrepare; Step& step : plan.steps)
        step.phase = next++;
    const auto own = static_cast<std::ptrdiff_t>(plan.findings.size());
    plan = TRY(completePlan(cluster, std::move(plan), stop));
    if (reach == Reach::WholeChain)
        plan.findings.erase(std::remove_if(plan.findings.begin() + own, plan.findings.end(),
                                           [](const Finding& each) { return each.code == Code::MayBeReverted; }),
                            plan.findings.end());
    return plan;
}

} // namespace

PauseNote noteFor(Cluster& cluster, const std::vector<Holder>& chain, const std::string& reason, const Stop& stop) {
    return {cluster.api() ? authenticatedUser(*cluster.api(), stop) : "", reason, now(), {sakeOf(chain)}};
}

Result<Plan> planPause(Cluster& cluster, const Naming& naming, const std::string& reason, Reach reach,
                       const Stop& stop) {
    const auto chain = TRY(chainOf(cluster, naming, stop));
    const Links links = TRY(Links::of(withAutoscaler(cluster, chain, stop), reach, false));
    const PauseNote note = noteFor(cluster, chain, reason, stop);
    Plan plan{.context = cluster.name(),
              .title = say(Tr::tr("Pause %1"), subjectOf(chain).owner.label()),
              .reason = "Paused"};
    for (auto link = links.pausable.rbegin(); link != links.pausable.rend(); ++link)
        plan.steps.push_back(TRY(pauseStep(cluster, *link, note, stop)));
    for (const Holder& link : links.unpausable) {
        const bool blocks = links.missesNearest && &link == links.unpausable.data();
        plan.add(blocks ? Code::NoPause : Code::MayBeReverted,
                 lacksPause(link) + ' ' +
                     (blocks ? Tr::tr("It will go on working.") : Tr::tr("It may take the pause back.")));
    }
    return completeInOrder(cluster, std::move(plan), reach, stop);
}

Result<Plan> planResume(Cluster& cluster, const Naming& naming, Reach reach, const Stop& stop) {
    const auto chain = TRY(chainOf(cluster, naming, stop));
    const std::string sake = sakeOf(chain);
    const Holder& subject = subjectOf(chain);
    const Links links = TRY(Links::of(withAutoscaler(cluster, chain, stop), reach, true));
    Plan plan{
        .context = cluster.name(), .title = say(Tr::tr("Resume %1"), subject.owner.label()), .reason = "Resumed"};
    MetadataList resumed;
    for (const Holder& link : links.pausable) {
        // Any other is resumed only if it was paused for this one's sake.
        const bool isMeant = link.owner == subject.owner || link.owner == chain.front().owner;
        if (plan.steps.emplace_back(TRY(resumeStep(cluster, link, sake, isMeant, stop))).awaits)
            resumed.push_back(link.object);
    }
    TRY(addHandEditsBelow(cluster, resumed, plan, stop));
    return completeInOrder(cluster, std::move(plan), reach, stop);
}

} // namespace mainstay
