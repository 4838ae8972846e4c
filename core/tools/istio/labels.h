#pragma once

#include "core/document/object.h"
#include "core/ownership/way.h"

namespace mainstay::istio {

constexpr std::string_view kOwnerName = "install.operator.istio.io/owning-resource";
constexpr std::string_view kOwnerNamespace = "install.operator.istio.io/owning-resource-namespace";
constexpr std::string_view kNotPruned = "install.operator.istio.io/owning-resource-not-pruned";
constexpr std::string_view kComponent = "operator.istio.io/component";
constexpr std::string_view kManaged = "operator.istio.io/managed";
constexpr std::string_view kVersion = "operator.istio.io/version";
constexpr std::string_view kRevision = "istio.io/rev";
constexpr std::string_view kTag = "istio.io/tag";
constexpr std::string_view kPause = "install.istio.io/ignoreReconcile";
constexpr std::string_view kFinalizer = "istio-finalizer.install.istio.io";
constexpr std::string_view kInjector = "istio-sidecar-injector";
/// Up to 1.15 istioctl install sets it to false for istiod, and istioctl manifest generate does not.
constexpr std::string_view kFsGroupSwitch = "ENABLE_LEGACY_FSGROUP_INJECTION";
constexpr int kFirstMinorWithoutFsGroupSwitch = 16;
constexpr std::string_view kManager = "istio-operator";
/// What the charts write where there is no name. With `kManaged` beside it, it is an install without a name.
constexpr std::string_view kUnnamed = "unknown";

/// The first operator that honours the not-pruned label.
constexpr int kFirstMinorWithNotPruned = 19;

Via via();
Owner owner(std::string_view ns, std::string_view name, std::string_view revision);
/// The install that an IstioOperator describes.
Owner ownerDescribedBy(const Json& istioOperator);
/// The install that an object's labels name.
std::optional<Owner> claimOn(const Metadata& object);
/// The names that an install's members may bear, its own first.
Strings labelNames(const Owner& install);
/// The name that a person gave it.
std::string givenName(std::string_view name, std::string_view revision);

bool isIstioOperator(const Kind& kind);
/// The copy that istioctl saves of its input, up to 1.20.
bool isSavedCopy(std::string_view name);
bool isIstiod(const ObjectRef& ref);
/// A tag's injector, or the validator that comes with the default tag.
bool isTagWebhook(const Metadata& object);
/// One of the objects that every revision renders alike.
bool isBase(const Metadata& object);

/// Is this the selector with which istioctl switches an injector off, in favour of the default tag's?
bool neverMatches(const Json& selector);
bool isDeactivated(const Json& injector);
void deactivate(Json& injector);

/// The version that most members carry; empty if none does.
std::string versionOf(const FoundOwner& install);
bool isPaused(const Metadata& istioOperator);
/// Has an operator in the cluster taken this IstioOperator on?
bool hasOperator(const Metadata& istioOperator);

/// Does the installer of this version delete objects of this kind?
bool deletesKind(const Kind& kind, std::string_view version);
/// Does it delete this member once its manifest lacks it?
bool prunes(const Metadata& member, std::string_view version);
/// Adds the labels that the installer adds as it applies. `live` is the object as it stands, if it does.
void stamp(Json& manifest, const Owner& install, const std::string& version, const Json* live);

} // namespace mainstay::istio
