#include "core/client/cluster.h"

#include "core/base/concurrency.h"

namespace mainstay {

Result<> Cluster::requireInScope(const Kind& kind) const {
    for (const auto& excluded : identity_.settings.excludedKinds) {
        if (kind.isSpelled(excluded, false) || kind.isSpelled(excluded, true))
            return refused(Tr::tr("The scope of this context leaves out %1."), kind.qualifiedResource());
    }
    return {};
}

std::vector<Result<JsonPtr>> Cluster::getEach(const std::vector<ObjectRef>& refs, const Stop& stop) {
    std::vector<Result<JsonPtr>> objects(refs.size());
    forEachInParallel(refs.size(), kOverlap, [&](std::size_t index) { objects[index] = get(refs[index], stop); });
    return objects;
}

Strings Cluster::namespacesToTry(const Kind& /*kind*/, const Stop& /*stop*/) {
    Strings namespaces = identity_.settings.namespaces;
    addOnce(namespaces, identity_.defaultNamespace);
    return namespaces;
}

Result<MetadataList> Cluster::list(const Query& query, const Stop& stop) {
    return std::move(listEach({query}, stop).front());
}

Result<JsonPtr> Cluster::require(const ObjectRef& ref, const Stop& stop) {
    JsonPtr object = TRY(get(ref, stop));
    if (!object)
        return fail(ErrorKind::NotFound, Tr::tr("%1 was not found in %2."), ref.label(), name());
    return object;
}

} // namespace mainstay
