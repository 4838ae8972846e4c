#include "core/execute/lease.h"

#include "core/client/json_list.h"
#include "core/ownership/way.h"

namespace mainstay {

ObjectRef leaseOf(const Owner& owner) {
    constexpr std::size_t kHashLength = 16;
    return {assumedKind("coordination.k8s.io/v1", "Lease", true), owner.ns.empty() ? "default" : owner.ns,
            "mainstay-" + sha256Hex(owner.id()).substr(0, kHashLength)};
}

bool hasLapsedFinalizer(Cluster& cluster, const KindPtr& kind, const Json& object, const Stop& stop) {
    if (!contains(stringsAt(object, {"metadata", "finalizers"}), kOwnFinalizer))
        return false;
    const auto lease = cluster.get(leaseOf(ownerEmbodiedBy(*slimmed(kind, object, Detail::Whole))), stop);
    if (!lease || !*lease)
        return lease.has_value();
    const Json& spec = at(**lease, {"spec"});
    return textAt(spec, {"holderIdentity"}).empty() ||
           parseTime(textAt(spec, {"renewTime"})) + integerAt(spec, {"leaseDurationSeconds"}) < now();
}

Finding lapsedFinalizer(const ObjectRef& ref) {
    return {
        Code::Finalizer,
        say(Tr::tr(
                "%1 carries the finalizer of a Mainstay loop whose Lease has lapsed. It would block a deletion."),
            ref.label()),
        ref, Remedy::ClearOwnFinalizer};
}

} // namespace mainstay
