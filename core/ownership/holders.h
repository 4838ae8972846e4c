#pragma once

#include "core/ownership/way.h"

namespace mainstay {

/// Someone who holds an object, or the object at the foot of a chain.
struct Holder {
    Owner owner;
    Via via = Via::None;
    /// Read whole. Null for an owner that is no object here, or that could not be read.
    MetadataPtr object{};
    bool isUnread = false;

    static Holder of(const MetadataPtr& whole, Via via) { return {Owner::byReference(whole->ref()), via, whole}; }
    [[nodiscard]] KindPtr kind() const;
    /// A tool that applies other people's manifests.
    [[nodiscard]] bool deploys() const { return via >= Via::FirstTool && !isInstaller(via); }
};

/// The live object that a reference on `child` leads to, as the collector would look it up. Null if it finds none.
Result<MetadataPtr> followReference(Cluster& cluster, const Metadata& child, const OwnerReference& reference,
                                    const Stop& stop);

/// Those who hold it directly, by references, labels or marks. One that is known to be gone is left out.
Result<std::vector<Holder>> holdersOf(Cluster& cluster, const Metadata& object, const Stop& stop);

/// What is named, and all who hold it, directly or not, the nearest first.
Result<std::vector<Holder>> chainOf(Cluster& cluster, const Naming& naming, const Stop& stop);

} // namespace mainstay
