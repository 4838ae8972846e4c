#include "core/tools/istio/labels.h"

#include "core/tools/istio/istioctl.h"

namespace mainstay {
namespace {

constexpr std::string_view kSaved = "installed-state";

std::string orElse(std::string_view text, std::string_view fallback) {
    return std::string(text.empty() ? fallback : text);
}

/// For the objects that `istioctl manifest generate` prints without one.
std::string guessComponent(const Json& manifest, const std::string& ns) {
    const auto& name = nameOf(manifest);
    const auto& kind = textAt(manifest, {"kind"});
    const auto mentions = [&](std::string_view word) { return name.contains(word); };
    if (kind == "CustomResourceDefinition" ||
        isOneOf(name, {"istio-reader-service-account", "istiod-service-account", "istiod-default-validator"}) ||
        (kind.contains("Role") && isOneOf(name, {"istiod-" + ns, "istio-reader-" + ns})))
        return "Base";
    if (mentions("egressgateway"))
        return "EgressGateways";
    if (mentions("ingressgateway"))
        return "IngressGateways";
    return mentions("istio-cni") ? "Cni" : mentions("ztunnel") ? "Ztunnel" : "Pilot";
}

} // namespace

Via istio::via() {
    static const Via kVia = viaNamed("istio");
    return kVia;
}

Owner istio::owner(std::string_view ns, std::string_view name, std::string_view revision) {
    return {via(),
            "install.istio.io/v1alpha1",
            "IstioOperator",
            orElse(ns, "istio-system"),
            orElse(name, kUnnamed),
            orElse(revision, "default")};
}

Owner istio::ownerDescribedBy(const Json& istioOperator) {
    const std::string revision =
        orElse(textAt(istioOperator, {"spec", "revision"}), textAt(istioOperator, {"spec", "values", "revision"}));
    return owner(namespaceOf(istioOperator), givenName(nameOf(istioOperator), revision), revision);
}

bool istio::isSavedCopy(std::string_view name) {
    return name == kSaved || name.starts_with(std::string(kSaved) + "-");
}

std::string istio::givenName(std::string_view name, std::string_view revision) {
    if (isSavedCopy(name)) {
        name.remove_prefix(kSaved.size());
        if (!revision.empty() && name.ends_with("-" + std::string(revision)))
            name.remove_suffix(revision.size() + 1);
        name.remove_prefix(name.empty() ? 0 : 1);
    }
    return orElse(name, kUnnamed);
}

Strings istio::labelNames(const Owner& install) {
    // From 1.19 to 1.23, istioctl labels with the name of its copy: installed-state[-NAME][-REVISION].
    const std::string given = givenName(install.name, install.revision);
    const std::string saved = std::string(kSaved) + (given == kUnnamed ? "" : "-" + given);
    Strings names{install.name};
    for (const std::string& name :
         {given, saved + "-" + install.revision, install.revision == "default" ? saved : given}) {
        if (!labelValueProblem(name))
            addOnce(names, name);
    }
    return names;
}

bool istio::isIstioOperator(const Kind& kind) {
    return kind.is("install.istio.io", "IstioOperator");
}

bool istio::isIstiod(const ObjectRef& ref) {
    return ref.kind->is("apps", "Deployment") && ref.name.starts_with("istiod");
}

bool istio::isTagWebhook(const Metadata& object) {
    return object.kind->group == "admissionregistration.k8s.io" && object.labels.find(kTag);
}

bool istio::isBase(const Metadata& object) {
    return object.kind->isCrd() ||
           (object.labels.get(kComponent) == "Base" && !object.labels.find(kNotPruned) && !isTagWebhook(object));
}

bool istio::neverMatches(const Json& selector) {
    return textAt(selector, {"matchLabels", "istio.io/deactivated"}) == "never-match";
}

bool istio::isDeactivated(const Json& injector) {
    return std::ranges::any_of(listAt(injector, {"webhooks"}),
                               [](const Json& each) { return neverMatches(at(each, {"namespaceSelector"})); });
}

void istio::deactivate(Json& injector) {
    for (Json& webhook : injector["webhooks"])
        webhook["namespaceSelector"] =
            webhook["objectSelector"] = {{"matchLabels", {{"istio.io/deactivated", "never-match"}}}};
}

std::string istio::versionOf(const FoundOwner& install) {
    std::map<std::string_view, std::size_t> counts;
    for (const MetadataPtr& member : install.members) {
        // CRDs are shared with other revisions, and istiod is what runs.
        if (const auto version = member->labels.get(kVersion); !version.empty() && !member->kind->isCrd())
            counts[version] += isIstiod(member->ref()) ? install.members.size() : 1;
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
    return deletesKind(*member.kind, version) && isOneOf(version, {"", member.labels.get(kVersion)}) &&
           (member.labels.get(kNotPruned) != "true" || isIstioBefore(version, kFirstMinorWithNotPruned));
}

void istio::stamp(Json& manifest, const Owner& install, const std::string& version, const Json* live) {
    // No installer renders one, and there istio.io/rev turns injection on.
    if (textAt(manifest, {"kind"}) == "Namespace")
        return;
    const std::string component = orElse(live ? labelOf(*live, kComponent) : "", labelOf(manifest, kComponent));
    setLabel(manifest, kComponent, component.empty() ? guessComponent(manifest, install.ns) : component);
    if (install.name != kUnnamed)
        setLabel(manifest, kOwnerName, install.name);
    if (install.name != kUnnamed || !live || !labelOf(*live, kOwnerNamespace).empty())
        setLabel(manifest, kOwnerNamespace, install.ns);
    setLabel(manifest, kManaged, "Reconcile");
    setLabel(manifest, kRevision, install.revision);
    if (const std::string known = orElse(version, live ? labelOf(*live, kVersion) : ""); !known.empty())
        setLabel(manifest, kVersion, known);
}

std::optional<Owner> istio::claimOn(const Metadata& object) {
    // Endpoints copy their Service's labels. Pods and Helm's installs carry a name, but neither of these two.
    const auto ns = object.labels.get(kOwnerNamespace);
    const bool managed = object.labels.get(kManaged) == "Reconcile";
    if ((!managed && ns.empty()) || object.kind->is("", "Endpoints") ||
        object.kind->is("discovery.k8s.io", "EndpointSlice"))
        return std::nullopt;
    const auto name = object.labels.get(kOwnerName);
    if (!managed && isOneOf(name, {"", kUnnamed}))
        return std::nullopt;
    return owner(ns, name, object.labels.get(kRevision));
}

} // namespace mainstay
