#pragma once

#include "core/ownership/way.h"

namespace mainstay {
namespace istio {

constexpr std::string_view kOwnerName = "install.operator.istio.io/owning-resource";
constexpr std::string_view kOwnerNamespace = "install.operator.istio.io/owning-resource-namespace";
constexpr std::string_view kNotPruned = "install.operator.istio.io/owning-resource-not-pruned";
constexpr std::string_view kComponent = "operator.istio.io/component";
constexpr std::string_view kManaged = "operator.istio.io/managed";
constexpr std::string_view kVersion = "operator.istio.io/version";
constexpr std::string_view kRevision = "istio.io/rev";
constexpr std::string_view kPause = "install.istio.io/ignoreReconcile";
constexpr std::string_view kFinalizer = "istio-finalizer.install.istio.io";
constexpr std::string_view kManager = "istio-operator";
/// What the charts write where there is no name. With `kManaged` beside it, it is an install without a name.
constexpr std::string_view kUnnamed = "unknown";

Owner owner(std::string_view ns, std::string_view name, std::string_view revision);
/// The install that an IstioOperator describes.
Owner ownerDescribedBy(const Json& istioOperator);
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

} // namespace istio

class IstioWay : public Way {
public:
    [[nodiscard]] Via via() const override { return Via::Istio; }
    [[nodiscard]] std::optional<Owner> claimOn(const Metadata& object) const override;
    [[nodiscard]] std::vector<Owner> embodiedBy(const Metadata& object) const override;
    [[nodiscard]] Selector memberSelector(const Owner& owner) const override;
    [[nodiscard]] std::string_view componentOf(const Metadata& member) const override;
    [[nodiscard]] bool isWritable() const override { return true; }
    void adopt(Json& object, const FoundOwner& owner) const override;
    void release(Json& object, const FoundOwner& owner) const override;
    void vetAdoption(const Metadata& object, const FoundOwner& owner, Plan& plan) const override;
    void vetRelease(const Metadata& object, const FoundOwner& owner, Plan& plan) const override;
    [[nodiscard]] bool goesWithOwner(const Metadata& member) const override;
};

} // namespace mainstay
