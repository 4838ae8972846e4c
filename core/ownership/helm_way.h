#pragma once

#include "core/ownership/way.h"

namespace mainstay {
namespace helm {

constexpr std::string_view kManagedBy = "app.kubernetes.io/managed-by";
constexpr std::string_view kReleaseName = "meta.helm.sh/release-name";
constexpr std::string_view kReleaseNamespace = "meta.helm.sh/release-namespace";
constexpr std::string_view kResourcePolicy = "helm.sh/resource-policy";
constexpr std::string_view kManager = "helm";

Owner owner(std::string_view ns, std::string_view name);
/// Helm runs a hook and lets go of it; it is no part of the release.
bool isHook(const Json& manifest);
bool isKept(std::string_view resourcePolicy);
/// One of the Secrets in which Helm keeps a release's history.
bool isReleaseRecord(const Metadata& object);
/// Adds what Helm adds as it applies, and demands of an object before it adopts it.
void stamp(Json& object, const Owner& release);

} // namespace helm

class HelmWay : public Way {
public:
    [[nodiscard]] Via via() const override { return Via::Helm; }
    [[nodiscard]] std::optional<Owner> claimOn(const Metadata& object) const override;
    [[nodiscard]] Selector memberSelector(const Owner& owner) const override;
    [[nodiscard]] std::string_view componentOf(const Metadata& member) const override;
    [[nodiscard]] bool isWritable() const override { return true; }
    void adopt(Json& object, const FoundOwner& owner) const override { helm::stamp(object, owner.owner); }
    void release(Json& object, const FoundOwner& owner) const override;
    void vetAdoption(const Metadata& object, const FoundOwner& owner, Plan& plan) const override;
    void vetRelease(const Metadata& object, const FoundOwner& owner, Plan& plan) const override;
    [[nodiscard]] bool goesWithOwner(const Metadata& member) const override;
};

} // namespace mainstay
