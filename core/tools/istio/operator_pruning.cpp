#include "core/tools/istio/operator_pruning.h"

#include "core/client/json_list.h"
#include "core/document/object.h"
#include "core/ownership/find_owner.h"
#include "core/plan/steps.h"
#include "core/sources/desired_state.h"
#include "core/tools/istio/labels.h"

namespace mainstay {
namespace {

struct Waking {
    Strings causes;
    /// The IstioOperator as the Plan leaves it, if that writes it.
    MetadataPtr anchor;
    bool deletesAnchor = false;
};

std::map<Owner, Waking> wakingsBy(const Plan& plan) {
    std::map<Owner, Waking> wakings;
    for (const Step* step : plan.effects()) {
        const std::string cause = step->writes() ? step->id() : step->cause;
        if (istio::isIstioOperator(*step->ref.kind) && !step->links) {
            Waking& waking = wakings[istio::ownerDescribedBy(step->after ? *step->after : *step->before())];
            waking.deletesAnchor = !step->after;
            waking.anchor = step->after ? slimmed(step->ref.kind, *step->after, Detail::Whole) : nullptr;
            if (step->after && (!step->before() || at(*step->before(), {"spec"}) != at(*step->after, {"spec"}) ||
                                istio::isPaused(metadataOf(step->ref.kind, *step->before()))))
                addOnce(waking.causes, cause);
        } else if (const auto install = step->removes()
                                            ? istio::claimOn(metadataOf(step->ref.kind, *step->before()))
                                            : std::nullopt) {
            addOnce(wakings[*install].causes, cause);
        }
    }
    return wakings;
}

/// No chart of Istio's has a claim or a Secret.
bool looksUnlisted(const Metadata& member, const Json& object) {
    const Claims label = Claims(object).below({"metadata", "labels", istio::kOwnerName}, Schema());
    return member.labels.get(istio::kNotPruned) == "true" ||
           isOneOf(member.kind->name, {"PersistentVolumeClaim", "Secret"}) ||
           (!label.all().empty() &&
            !label.latest([](const FieldManager& each) { return each.name() == istio::kManager; }));
}

Result<> foresee(Cluster& cluster, const FoundOwner& install, const Strings& causes, Plan& plan, const Stop& stop) {
    const DesiredState state = TRY(loadDesiredState(cluster, &install, {}, stop, ProgramChoice::Matching));
    std::set<std::pair<std::string, std::string>> rendered;
    for (const Manifest& manifest : state.desired.value_or(Manifests()).items)
        rendered.emplace(textAt(manifest.object, {"kind"}), nameOf(manifest.object));
    const std::string version = istio::versionOf(install);
    const auto mayGo = [&](const Metadata& member) {
        return istio::prunes(member, version) && !rendered.contains({member.kind->name, member.name});
    };
    std::set<ObjectKey> planned;
    for (Step& step : plan.steps) {
        if (step.action == Verb::Delete || (step.writes() && step.isMetadataOnly()))
            planned.insert(step.ref.key());
        if (step.action != Verb::Create)
            continue;
        if (const Metadata made = metadataOf(step.ref.kind, *step.after);
            contains(labelClaims(made), install.owner) && mayGo(made) &&
            (state.desired || looksUnlisted(made, *step.after)))
            step.findings.push_back(
                {Code::MayBeReverted,
                 say(Tr::tr("Istio's operator deletes %1 at its next run, since its manifest lacks it."),
                     step.ref.label()),
                 step.ref});
    }
    std::vector<ObjectRef> refs;
    for (const MetadataPtr& member : install.members) {
        if (mayGo(*member) && !planned.contains(member->key()))
            refs.push_back(member->ref());
    }
    auto lives = cluster.getEach(refs, stop);
    for (std::size_t index = 0; index < refs.size(); ++index) {
        const JsonPtr live = TRY(about(refs[index].label(), std::move(lives[index])));
        if (!live || (!state.desired && !looksUnlisted(metadataOf(refs[index].kind, *live), *live)))
            continue;
        std::erase_if(plan.steps,
                      [&](const Step& each) { return each.isStale() && each.ref.key() == refs[index].key(); });
        Step& step = plan.steps.emplace_back(deleteStep(refs[index], live));
        step.by = istio::kManager;
        step.cause = causes.front();
        step.otherCauses = causes;
        step.notes << Tr::tr("The operator prunes it at its next run, which this may set off.");
    }
    return {};
}

} // namespace

Result<> foreseePruning(Cluster& cluster, Plan& plan, const Stop& stop) {
    for (const auto& [owner, waking] : wakingsBy(plan)) {
        if (waking.causes.empty() || waking.deletesAnchor)
            continue;
        FoundOwner install = TRY(findOwner(cluster, owner, stop));
        if (waking.anchor)
            install.anchor = waking.anchor;
        if (const Metadata* anchor = install.anchor.get();
            anchor && istio::hasOperator(*anchor) && !istio::isPaused(*anchor) && anchor->deleted == 0)
            TRY(foresee(cluster, install, waking.causes, plan, stop));
    }
    return {};
}

} // namespace mainstay
