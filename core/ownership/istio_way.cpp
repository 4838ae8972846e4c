#include "core/ownership/istio_way.h"

#include "core/desired/istioctl.h"

namespace mainstay {
namespace {

/// The first operator that honours the not-pruned label.
constexpr int kFirstMinorWithNotPruned = 19;

std::string orElse(std::string_view text, std::string_view fallback) {
    return std::string(text.empty() ? fallback : text);
}

/// For the objects that `istioctl manifest generate` prints without one.
std::string guessComponent(const Json& manifest) {
    const auto& name = nameOf(manifest);
    const auto& kind = textAt(manifest, {"kind"});
    const auto mentions = [&](std::string_view word) { return name.find(word) != std::string::npos; };
    if (kind == "CustomResourceDefinition" || name == "istio-reader-service-account" ||
        name == "istiod-default-validator")
        return "Base";
    if (mentions("egressgateway"))
        return "EgressGateways";
    if (mentions("ingressgateway"))
        return "IngressGateways";
    return mentions("istio-cni") ? "Cni" : mentions("ztunnel") ? "Ztunnel" : "Pilot";
}

/// On these, istio.io/rev decides which istiod serves the object.
bool revisionHasEffect(const Json& object) {
    const std::string group = keyOf(object).group;
    return group.ends_with("istio.io") ||
           isOneOf(group, {"admissionregistration.k8s.io", "gateway.networking.k8s.io"});
}

} // namespace

Owner istio::owner(std::string_view ns, std::string_view name, std::string_view revision) {
    return {Via::Istio,
            "install.istio.io/v1alpha1",
            "IstioOperator",
            orElse(ns, "istio-system"),
            orElse(name, kUnnamed),
            orElse(revision, "default")};
}

Owner istio::ownerDescribedBy(const Json& istioOperator) {
    const std::string revision =
        orElse(textAt(istioOperator, {"spec", "revision"}), textAt(istioOperator, {"spec", "values", "revision"}));
    // Up to 1.20, istioctl saves a copy as installed-state[-NAME][-REVISION], while the labels say NAME.
    constexpr std::string_view kSaved = "installed-state";
    std::string_view name = nameOf(istioOperator);
    if (name == kSaved || name.starts_with(std::string(kSaved) + "-")) {
        name.remove_prefix(kSaved.size());
        if (!revision.empty() && name.ends_with("-" + revision))
            name.remove_suffix(revision.size() + 1);
        name.remove_prefix(name.empty() ? 0 : 1);
    }
    return owner(namespaceOf(istioOperator), name, revision);
}

std::string istio::versionOf(const FoundOwner& install) {
    std::map<std::string_view, std::size_t> counts;
    for (const MetadataPtr& member : install.members) {
        // CRDs are shared with other revisions, and istiod is what runs.
        if (const auto version = member->labels.get(kVersion); !version.empty() && !member->kind->isCrd())
            counts[version] += member->kind->is("apps", "Deployment") && member->name.starts_with("istiod")
                                   ? install.members.size()
                                   : 1;
    }
    if (counts.empty())
        return install.anchor ? findIstioVersion(textAt(*install.anchor->object, {"spec", "tag"})) : "";
    return std::string(std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first);
}

bool istio::isPaused(const Metadata& istioOperator) {
    return istioOperator.annotations.get(kPause) == "true";
}

bool istio::hasOperator(const Metadata& istioOperator) {
    return contains(istioOperator.finalizers, kFinalizer);
}

bool istio::deletesKind(const Kind& kind, std::string_view version) {
    constexpr int kFirstMinorToSpareConfiguration = 20;
    if (kind.is("", "PersistentVolumeClaim") ||
        (kind.group.ends_with(".istio.io") &&
         isOneOf(kind.name, {"Gateway", "VirtualService", "DestinationRule", "PeerAuthentication"})))
        return version.empty() || isIstioBefore(version, kFirstMinorToSpareConfiguration);
    // Never CRDs, short of a purge.
    return (Schema::builtin(kind.apiVersion(), kind.name).isBuiltin() || kind.group.ends_with("istio.io") ||
            kind.group == "k8s.cni.cncf.io") &&
           isOneOf(kind.name, {"Deployment", "DaemonSet", "Service", "ConfigMap", "Pod", "Secret", "ServiceAccount",
                               "Role", "RoleBinding", "PodDisruptionBudget", "HorizontalPodAutoscaler",
                               "EnvoyFilter", "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration",
                               "ClusterRole", "ClusterRoleBinding", "NetworkAttachmentDefinition"});
}

bool istio::prunes(const Metadata& member, std::string_view version) {
    return deletesKind(*member.kind, version) &&
           (member.labels.get(kNotPruned) != "true" || isIstioBefore(version, kFirstMinorWithNotPruned));
}

void istio::stamp(Json& manifest, const Owner& install, const std::string& version, const Json* live) {
    // No installer renders one, and there istio.io/rev turns injection on.
    if (textAt(manifest, {"kind"}) == "Namespace")
        return;
    const std::string component = orElse(live ? labelOf(*live, kComponent) : "", labelOf(manifest, kComponent));
    setLabel(manifest, kComponent, component.empty() ? guessComponent(manifest) : component);
    if (install.name != kUnnamed)
        setLabel(manifest, kOwnerName, install.name);
    if (install.name != kUnnamed || !live || !labelOf(*live, kOwnerNamespace).empty())
        setLabel(manifest, kOwnerNamespace, install.ns);
    setLabel(manifest, kManaged, "Reconcile");
    setLabel(manifest, kRevision, install.revision);
    if (const std::string known = orElse(version, live ? labelOf(*live, kVersion) : ""); !known.empty())
        setLabel(manifest, kVersion, known);
}

std::optional<Owner> IstioWay::claimOn(const Metadata& object) const {
    // Endpoints copy their Service's labels. Pods and Helm's installs carry a name, but neither of these two.
    const auto ns = object.labels.get(istio::kOwnerNamespace);
    const bool managed = object.labels.get(istio::kManaged) == "Reconcile";
    if ((!managed && ns.empty()) || object.kind->is("", "Endpoints") ||
        object.kind->is("discovery.k8s.io", "EndpointSlice"))
        return std::nullopt;
    const auto name = object.labels.get(istio::kOwnerName);
    if (!managed && isOneOf(name, {"", istio::kUnnamed}))
        return std::nullopt;
    return istio::owner(ns, name, object.labels.get(istio::kRevision));
}

std::vector<Owner> IstioWay::embodiedBy(const Metadata& object) const {
    if (!object.kind->isIstioOperator() || !object.object)
        return {};
    const Owner described = istio::ownerDescribedBy(*object.object);
    return {described, istio::owner(object.ns, object.name, described.revision)};
}

Selector IstioWay::memberSelector(const Owner& owner) const {
    return owner.name == istio::kUnnamed ? Selector::equal(istio::kManaged, "Reconcile")
                                         : Selector::equal(istio::kOwnerName, owner.name);
}

std::string_view IstioWay::componentOf(const Metadata& member) const {
    return member.labels.get(istio::kComponent);
}

void IstioWay::adopt(Json& object, const FoundOwner& owner) const {
    setLabel(object, istio::kComponent, orElse(labelOf(object, istio::kComponent), "Base"));
    setLabel(object, istio::kOwnerName, owner.owner.name);
    istio::stamp(object, owner.owner, istio::versionOf(owner), nullptr);
    // Without this, the next reconcile would delete it for not being in the manifest.
    setLabel(object, istio::kNotPruned, "true");
}

void IstioWay::release(Json& object, const FoundOwner& /*owner*/) const {
    const auto revisionSetBy = Claims(object).below({"metadata", "labels", istio::kRevision}, Schema()).latest();
    if (!revisionHasEffect(object) || (revisionSetBy && revisionSetBy->name() == kOwnManager))
        removeLabel(object, istio::kRevision);
    for (const auto key : {istio::kOwnerName, istio::kOwnerNamespace, istio::kNotPruned, istio::kComponent,
                           istio::kManaged, istio::kVersion})
        removeLabel(object, key);
}

void IstioWay::vetAdoption(const Metadata& object, const FoundOwner& owner, Plan& plan) const {
    const QString subject = object.ref().label();
    const std::string version = istio::versionOf(owner);
    if (object.kind->isNamespace())
        plan.add(Code::CannotBeMember,
                 say(Tr::tr("%1: the label istio.io/rev would turn on sidecar injection there."), subject),
                 object.ref());
    else if (object.kind->isIstioOperator() || isRemadeByController(object))
        plan.add(Code::CannotBeMember, say(Tr::tr("%1 cannot be a member of an Istio install."), subject),
                 object.ref());
    else if (istio::deletesKind(*object.kind, version) && isIstioBefore(version, kFirstMinorWithNotPruned))
        plan.add(Code::InstallerWouldPrune,
                 say(Tr::tr("%1: Istio %2 deletes whatever carries its labels and is not in its manifest, and "
                            "nothing can prevent that before 1.19. Add the object to the install instead."),
                     subject, version),
                 object.ref());
    else if (istio::deletesKind(*object.kind, version))
        plan.add(Code::GoesWithOwner,
                 say(Tr::tr("%1 is marked not-pruned, so Istio's installer keeps it. It is still deleted if the "
                            "install is removed."),
                     subject),
                 object.ref());
    if (revisionHasEffect(objectFrom(object)) && object.labels.get(istio::kRevision) != owner.owner.revision)
        plan.add(Code::ServedByRevision,
                 say(Tr::tr("%1 will be served only by the istiod of revision %2."), subject, owner.owner.revision),
                 object.ref());
}

void IstioWay::vetRelease(const Metadata& object, const FoundOwner& /*owner*/, Plan& plan) const {
    if (object.labels.get(istio::kNotPruned) != "true")
        plan.add(
            Code::MayBeReverted,
            say(Tr::tr("If %1 is still in the install's manifest, the installer labels it again at its next run."),
                object.ref().label()),
            object.ref());
}

bool IstioWay::goesWithOwner(const Metadata& member) const {
    return istio::deletesKind(*member.kind, member.labels.get(istio::kVersion));
}

} // namespace mainstay
