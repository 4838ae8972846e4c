#include "core/tools/istio/istio_way.h"

#include "core/actions/installer.h"
#include "core/ownership/find_owner.h"
#include "core/ownership/graph.h"
#include "core/tools/istio/find_install.h"
#include "core/tools/istio/istio_installer.h"
#include "core/tools/istio/istioctl.h"
#include "core/tools/istio/istioctl_source.h"
#include "core/tools/istio/labels.h"
#include "core/tools/istio/operator_pruning.h"
#include "core/tools/istio/removal_guards.h"
#include "core/tools/istio/revision_users.h"
#include "core/tools/istio/uninstall.h"

namespace mainstay {
namespace {

/// On these, istio.io/rev decides which istiod serves the object.
bool revisionHasEffect(const Json& object) {
    const std::string group = keyOf(object).group;
    return group.ends_with("istio.io") ||
           isOneOf(group, {"admissionregistration.k8s.io", "gateway.networking.k8s.io"});
}

class IstioWay : public Way {
public:
    [[nodiscard]] std::string_view name() const override { return "istio"; }
    [[nodiscard]] QString label() const override { return Tr::tr("Istio labels"); }

    [[nodiscard]] std::optional<Owner> claimOn(const Metadata& object) const override {
        return istio::claimOn(object);
    }

    [[nodiscard]] std::vector<Owner> embodiedBy(const Metadata& object) const override {
        if (!istio::isIstioOperator(*object.kind) || !object.object)
            return {};
        const Owner described = istio::ownerDescribedBy(*object.object);
        return {described, istio::owner(object.ns, object.name, described.revision)};
    }

    [[nodiscard]] Selector memberSelector(const Owner& owner) const override {
        if (contains(istio::labelNames(owner), istio::kUnnamed))
            return Selector::equal(istio::kManaged, "Reconcile");
        // Any name will do, since istioctl's versions write it differently.
        const std::string key(istio::kOwnerName);
        return Selector({{key}, {key, Requirement::Operator::NotIn, {std::string(istio::kUnnamed)}}});
    }

    [[nodiscard]] std::string_view componentOf(const Metadata& member) const override {
        return member.labels.get(istio::kComponent);
    }

    [[nodiscard]] std::optional<QString> describeUsers(const Graph& graph, const Owner& owner) const override {
        const Mesh mesh = Mesh::in(graph);
        const RevisionUsers users = mesh.usersOfRevision(owner.revision);
        return (users.any() ? users.describe() : Tr::tr("Nothing")) +
               (mesh.incomplete ? " " + Tr::tr("(not all could be read)") : "");
    }

    [[nodiscard]] bool isAlwaysChecked() const override { return true; }

    [[nodiscard]] std::string_view spelling() const override { return "istiooperator/NAME"; }
    [[nodiscard]] bool isNamedBy(std::string_view type) const override {
        return isOneOf(type.substr(0, type.find('.')), {"istiooperator", "istiooperators", "iop", "io"}) &&
               (!type.contains('.') || type.ends_with(".install.istio.io"));
    }
    [[nodiscard]] Result<FoundOwner> find(Cluster& cluster, const std::string& name, const Naming& naming,
                                          const Stop& stop) const override {
        return findInstall(cluster, name, naming, stop);
    }
    [[nodiscard]] std::string givenName(const Owner& owner) const override {
        return istio::givenName(owner.name, owner.revision);
    }
    [[nodiscard]] std::string versionOf(const Graph& graph, NodeIndex owner) const override {
        return istio::versionOf(ownerIn(graph, graph[owner].asOwner()));
    }
    [[nodiscard]] Result<std::vector<Owner>> listOwners(Cluster& cluster, const Stop& stop) const override {
        return listInstalls(cluster, stop);
    }

    [[nodiscard]] const Renderer* renderer() const override { return &istioctlSource(); }
    [[nodiscard]] const Installer* installer() const override { return &istioInstaller(); }

    [[nodiscard]] bool isWritable() const override { return true; }

    void adopt(Json& object, const FoundOwner& owner) const override {
        if (labelOf(object, istio::kComponent).empty())
            setLabel(object, istio::kComponent, "Base");
        setLabel(object, istio::kOwnerName, owner.owner.name);
        istio::stamp(object, owner.owner, istio::versionOf(owner), nullptr);
        // Without this, the next reconcile would delete it for not being in the manifest.
        setLabel(object, istio::kNotPruned, "true");
    }

    void release(Json& object, const FoundOwner& /*owner*/) const override {
        const auto revisionSetBy =
            Claims(object).below({"metadata", "labels", istio::kRevision}, Schema()).latest();
        if (!revisionHasEffect(object) || (revisionSetBy && revisionSetBy->name() == kOwnManager))
            removeLabel(object, istio::kRevision);
        for (const auto key : {istio::kOwnerName, istio::kOwnerNamespace, istio::kNotPruned, istio::kComponent,
                               istio::kManaged, istio::kVersion})
            removeLabel(object, key);
    }

    void vetAdoption(const Metadata& object, const FoundOwner& owner, Plan& plan) const override {
        const QString subject = object.ref().label();
        const std::string version = istio::versionOf(owner);
        if (object.kind->isNamespace())
            plan.add(Code::CannotBeMember,
                     say(Tr::tr("%1: the label istio.io/rev would turn on sidecar injection there."), subject),
                     object.ref());
        else if (istio::isIstioOperator(*object.kind) || isRemadeByController(object))
            plan.add(Code::CannotBeMember, say(Tr::tr("%1 cannot be a member of an Istio install."), subject),
                     object.ref());
        else if (istio::deletesKind(*object.kind, version) &&
                 isIstioBefore(version, istio::kFirstMinorWithNotPruned))
            plan.add(Code::InstallerWouldPrune,
                     say(Tr::tr("%1: Istio %2 deletes whatever carries its labels and is not in its manifest, and "
                                "nothing can prevent that before 1.19. Add the object to the install instead."),
                         subject, version),
                     object.ref());
        else if (istio::deletesKind(*object.kind, version))
            plan.add(
                Code::GoesWithOwner,
                say(Tr::tr("%1 is marked not-pruned, so Istio's installer keeps it. It is still deleted if the "
                           "install is removed."),
                    subject),
                object.ref());
        if (revisionHasEffect(objectFrom(object)) && object.labels.get(istio::kRevision) != owner.owner.revision)
            plan.add(
                Code::ServedByRevision,
                say(Tr::tr("%1 will be served only by the istiod of revision %2."), subject, owner.owner.revision),
                object.ref());
    }

    void vetRelease(const Metadata& object, const FoundOwner& /*owner*/, Plan& plan) const override {
        if (object.labels.get(istio::kNotPruned) != "true")
            plan.add(
                Code::MayBeReverted,
                say(Tr::tr(
                        "If %1 is still in the install's manifest, the installer labels it again at its next run."),
                    object.ref().label()),
                object.ref());
    }

    [[nodiscard]] std::optional<QString> whyKept(const Metadata& object) const override {
        return object.labels.get(istio::kNotPruned) == "true" ? std::optional(Tr::tr("It is marked not-pruned."))
                                                              : std::nullopt;
    }

    [[nodiscard]] std::optional<Removal> removalOf(const Graph& graph, NodeIndex owner,
                                                   Cascade cascade) const override {
        return removalByOperator(graph, owner, cascade);
    }

    [[nodiscard]] Result<> foresee(Cluster& cluster, Plan& plan, const Stop& stop) const override {
        TRY(foreseePruning(cluster, plan, stop));
        return guardIstioRemovals(cluster, plan, stop);
    }
};

} // namespace

std::shared_ptr<const Way> istioWay() {
    return std::make_shared<IstioWay>();
}

} // namespace mainstay
