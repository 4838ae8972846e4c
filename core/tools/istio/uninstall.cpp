#include "core/tools/istio/uninstall.h"

#include "core/actions/removal.h"
#include "core/ownership/find_owner.h"
#include "core/ownership/hold.h"
#include "core/plan/steps.h"
#include "core/tools/istio/labels.h"
#include "core/tools/istio/revision_users.h"

namespace mainstay {

Step retireStep(const ObjectRef& ref, const JsonPtr& istioOperator) {
    Step step = deleteStep(ref, istioOperator, Cascade::Orphan);
    // Paused in the same write, the operator does not put its finalizer back.
    step.patches = metadataStep(ref, istioOperator, [](Json& target) {
                       setAnnotation(target, istio::kPause, "true");
                       removeFinalizer(target, istio::kFinalizer);
                   }).patches;
    step.notes << Tr::tr("It is paused and loses Istio's finalizer first, so that the operator deletes nothing.");
    return step;
}

bool addOperatedDeletion(Plan& plan, const ObjectRef& ref, const JsonPtr& istioOperator, Cascade cascade) {
    const Metadata object = metadataOf(ref.kind, *istioOperator);
    if (!istio::hasOperator(object)) {
        plan.add(
            Code::GoesWithOwner,
            Tr::tr(
                "No operator runs this install, so only the IstioOperator goes, and Istio keeps running. Deleting the install once more then uninstalls it."),
            ref);
        return false;
    }
    plan.steps.push_back(cascade == Cascade::Orphan ? retireStep(ref, istioOperator)
                                                    : deleteStep(ref, istioOperator, cascade));
    if (cascade != Cascade::Orphan && istio::isPaused(object))
        plan.add(Code::Paused,
                 Tr::tr("This IstioOperator is paused, so it will stay terminating until its finalizer is removed. "
                        "Resumed instead, its operator deletes its members."),
                 ref);
    return true;
}

std::optional<Removal> removalByOperator(const Graph& graph, NodeIndex install, Cascade cascade) {
    const Node& node = graph[install];
    const Metadata& anchor = *node.object;
    // To orphan an install, Mainstay pauses its IstioOperator and takes the finalizer off first.
    if (!node.isPresent() || !istio::hasOperator(anchor) || istio::isPaused(anchor) || cascade == Cascade::Orphan)
        return std::nullopt;
    const std::string version = istio::versionOf(ownerIn(graph, *node.owner));
    const auto& revision = textAt(*anchor.object, {"spec", "revision"});
    const auto goes = [&](const Metadata& object) {
        const auto component = object.labels.get(istio::kComponent);
        const auto isOwn = [&] { return istio::claimOn(object) == *node.owner; };
        if (component.empty() || isRemadeByController(object) || !istio::deletesKind(*object.kind, version))
            return false;
        if (revision.empty())
            return isOwn() && isOneOf(version, {"", object.labels.get(istio::kVersion)});
        // With a revision, it goes by that label alone, and spares what all revisions share.
        return object.labels.get(istio::kRevision) == revision && component != "Base" &&
               (!component.ends_with("Gateways") || isOwn());
    };
    Removal removal{std::string(istio::kManager)};
    for (NodeIndex index = 0; index < graph.nodes().size(); ++index) {
        if (graph[index].isPresent() && goes(*graph[index].object))
            removal.nodes.push_back(index);
    }
    return removal;
}

Result<> addIstioUninstall(Cluster& cluster, Plan& plan, const FoundOwner& install, Cascade cascade,
                           const Stop& stop) {
    const Owner& owner = install.owner;
    if (cascade == Cascade::Orphan)
        return invalid(
            Tr::tr(
                "%1 has no object of its own, so orphaning its members would delete nothing. Release them instead."),
            owner.label());
    const Mesh mesh = TRY(Mesh::read(cluster, Mesh::Part::ControlPlane, stop));
    const auto isOthers = [&](const MetadataPtr& each) {
        return istio::isIstiod(each->ref()) && istio::claimOn(*each) != owner;
    };
    const auto servesRevision = [&](const MetadataPtr& each) {
        return isOthers(each) && each->labels.get(istio::kRevision) == owner.revision;
    };
    const bool othersStay = std::ranges::any_of(mesh.objects, isOthers);
    const bool endsRevision = std::ranges::none_of(mesh.objects, servesRevision);
    // Without its istiod, a tag's webhook would refuse all that it is asked about.
    const auto isOrphanedTag = [&](const Metadata& each) {
        return endsRevision && istio::isTagWebhook(each) && each.labels.get(istio::kRevision) == owner.revision;
    };

    std::vector<ObjectRef> refs;
    std::ranges::transform(install.members, std::back_inserter(refs), &Metadata::ref);
    for (const MetadataPtr& each : mesh.objects) {
        if (isOrphanedTag(*each) && istio::claimOn(*each) != owner)
            refs.push_back(each->ref());
    }
    auto lives = cluster.getEach(refs, stop);
    for (std::size_t index = 0; index < refs.size(); ++index) {
        const JsonPtr live = TRY(about(refs[index].label(), std::move(lives[index])));
        const Metadata member = live ? metadataOf(refs[index].kind, *live) : Metadata();
        if (!live || (!contains(labelClaims(member), owner) && !isOrphanedTag(member)))
            continue;
        auto kept = isOrphanedTag(member) && !Hold::on(member) ? std::nullopt : protectionFromPruning(member);
        if (!kept && othersStay && istio::isBase(member))
            kept = Tr::tr("Another install needs it.");
        plan.steps.push_back(kept ? idleStep(refs[index], withoutSecretValues(live), *kept)
                                  : deleteStep(refs[index], live, cascade));
    }
    return {};
}

} // namespace mainstay
