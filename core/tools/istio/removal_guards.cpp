#include "core/tools/istio/removal_guards.h"

#include "core/tools/istio/labels.h"
#include "core/tools/istio/revision_users.h"

namespace mainstay {
namespace {

/// What ambient mode needs one of; empty for anything else.
std::string_view ambientRoleOf(const Metadata& object) {
    if (istio::isIstiod(object.ref()))
        return "istiod";
    for (const std::string_view name : {"ztunnel", "istio-cni-node"}) {
        if (object.kind->is("apps", "DaemonSet") && object.name.starts_with(name))
            return name;
    }
    return {};
}

/// What a Plan deletes of Istio.
struct Going {
    std::set<std::string> uids;
    std::set<std::string> revisions;
    std::set<std::string_view> ambientRoles;
    /// By step.
    std::vector<std::pair<Step*, Metadata>> tags;
    std::vector<std::pair<Step*, Metadata>> base;
    std::vector<Step*> loadBalancers;

    explicit Going(Plan& plan) {
        for (Step& step : plan.steps) {
            if (step.action != Verb::Delete)
                continue;
            const Metadata object = metadataOf(step.ref.kind, *step.before());
            uids.insert(object.uid);
            ambientRoles.insert(ambientRoleOf(object));
            if (istio::isIstiod(step.ref) || step.ref.name.starts_with(istio::kInjector))
                revisions.emplace(object.labels.get(istio::kRevision));
            if (istio::isTagWebhook(object) && step.ref.kind->name == "MutatingWebhookConfiguration")
                tags.emplace_back(&step, object);
            if (!istio::claimOn(object))
                continue;
            if (istio::isBase(object))
                base.emplace_back(&step, object);
            if (step.ref.kind->is("", "Service") &&
                !listAt(*step.before(), {"status", "loadBalancer", "ingress"}).empty())
                loadBalancers.push_back(&step);
        }
        revisions.erase("");
        ambientRoles.erase("");
    }
};

/// The default revision's own injector serves the same namespaces as the default tag.
Result<bool> hasActiveInjector(Cluster& cluster, const KindPtr& kind, const Going& going, const Stop& stop) {
    const auto read = cluster.get({kind, "", std::string(istio::kInjector)}, stop);
    const JsonPtr injector = isDenied(read) ? nullptr : TRY(read);
    return injector && !going.uids.contains(uidOf(*injector)) && !listAt(*injector, {"webhooks"}).empty() &&
           !istio::isDeactivated(*injector);
}

void guardBase(const Going& going, const Mesh& mesh, Plan& plan) {
    QStringList needed;
    std::set<QString> needers;
    for (const MetadataPtr& istiod : mesh.objects) {
        if (!istio::isIstiod(istiod->ref()) || going.uids.contains(istiod->uid))
            continue;
        for (const auto& [step, object] : going.base) {
            if (istio::claimOn(object) == istio::claimOn(*istiod))
                continue;
            addOnce(needed, step->ref.label());
            needers.insert(istiod->ref().label());
        }
    }
    if (!needed.isEmpty())
        plan.add(Code::NeededByOthers,
                 say(Tr::tr("All revisions share these, and %1 still needs them: %2"),
                     QStringList(needers.begin(), needers.end()).join(", "), firstFew(needed, 4).join(", ")));
}

void guardAmbient(const Going& going, const Mesh& mesh, Plan& plan) {
    auto ending = going.ambientRoles;
    for (const MetadataPtr& object : mesh.objects) {
        if (!going.uids.contains(object->uid))
            ending.erase(ambientRoleOf(*object));
    }
    if (const RevisionUsers users = mesh.usersOfAmbient(); !ending.empty() && users.any())
        plan.add(Code::RevisionInUse, say(Tr::tr("This deletes the only %1, and ambient mode is still used by %2."),
                                          join({ending.begin(), ending.end()}, ", "), users.describe()));
}

} // namespace

Result<> guardIstioRemovals(Cluster& cluster, Plan& plan, const Stop& stop) {
    const Going going(plan);
    if (going.revisions.empty() && going.ambientRoles.empty() && going.tags.empty() && going.base.empty())
        return {};
    const Mesh mesh = TRY(Mesh::read(cluster, Mesh::Part::WithUsers, stop));
    for (const auto& revision : going.revisions) {
        if (const RevisionUsers users = mesh.usersOfRevision(revision, going.uids); users.any())
            plan.add(Code::RevisionInUse,
                     say(Tr::tr("The Istio revision %1 is still used by %2."), revision, users.describe()));
        else if (mesh.incomplete)
            plan.add(Code::RevisionInUse,
                     say(Tr::tr("Whether the Istio revision %1 is still in use cannot be read."), revision));
    }
    for (const auto& [step, webhook] : going.tags) {
        const auto tag = webhook.labels.get(istio::kTag);
        if (going.revisions.contains(std::string(webhook.labels.get(istio::kRevision))) ||
            (tag == "default" && TRY(hasActiveInjector(cluster, step->ref.kind, going, stop))))
            continue;
        if (const RevisionUsers users = mesh.usersOfTag(tag); users.any())
            step->findings.push_back({Code::RevisionInUse,
                                      say(Tr::tr("The Istio tag %1 is still used by %2."), tag, users.describe()),
                                      step->ref});
        else if (mesh.incomplete)
            step->findings.push_back({Code::RevisionInUse,
                                      say(Tr::tr("Whether the Istio tag %1 is still in use cannot be read."), tag),
                                      step->ref});
    }
    guardAmbient(going, mesh, plan);
    guardBase(going, mesh, plan);
    for (Step* step : going.revisions.empty() || plan.takesBack ? std::vector<Step*>() : going.loadBalancers)
        step->findings.push_back(
            {Code::LoadBalancer,
             say(Tr::tr("%1 gives up its load balancer, and all traffic that comes in through it stops."),
                 step->ref.label()),
             step->ref});
    return {};
}

} // namespace mainstay
