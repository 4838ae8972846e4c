#pragma once

#include "core/ownership/way.h"

namespace mainstay {

/// Kubernetes' own way. Its FoundOwner always has an anchor, but for a release from an owner that is gone.
class ReferenceWay : public Way {
public:
    [[nodiscard]] std::string_view name() const override { return "ownerReference"; }
    [[nodiscard]] QString label() const override { return Tr::tr("owner reference"); }
    [[nodiscard]] bool isWritable() const override { return true; }
    void adopt(Json& object, const FoundOwner& owner) const override;
    void release(Json& object, const FoundOwner& owner) const override;
    void vetAdoption(const Metadata& object, const FoundOwner& owner, Plan& plan) const override;
    void vetRelease(const Metadata& object, const FoundOwner& owner, Plan& plan) const override;
};

/// Would the garbage collector find `owner` from a reference on `child`? If not, it takes the owner for gone.
bool canBeOwnedBy(const Kind& childKind, const std::string& childNamespace, const Metadata& owner);
/// Is this reference to exactly this object, as the garbage collector judges?
bool refersTo(const OwnerReference& reference, const Metadata& child, const Metadata& owner);

void eraseReferences(Json& object, const std::function<bool(const Json&)>& test);

/// The selector in a controller's spec.
Result<Selector> selectorOf(const Json& controller);

} // namespace mainstay
