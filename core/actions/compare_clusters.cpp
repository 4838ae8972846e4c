#include "core/actions/compare_clusters.h"

#include "core/document/object.h"
#include "core/plan/steps.h"

#include <future>

namespace mainstay {
namespace {

Json withoutClusterNoise(const Json& object) {
    static const FieldPaths kNoise =
        parseFieldPaths({"spec.clusterIPs", "spec.ipFamilies", "spec.healthCheckNodePort", "spec.volumeName",
                         "secrets", "webhooks[*].clientConfig.caBundle",
                         "spec.conversion.webhook.clientConfig.caBundle", "metadata.ownerReferences[*].uid",
                         R"(metadata.annotations["deployment.kubernetes.io/revision"])",
                         R"(metadata.annotations["deprecated.daemonset.template.generation"])",
                         R"(spec.template.metadata.annotations["kubectl.kubernetes.io/restartedAt"])"})
            .value();
    Json clean = normalizedManifest(object);
    // A manifest has no noise: what it says was meant.
    if (uidOf(object).empty())
        return clean;
    for (const FieldPath& path : kNoise)
        path.graft(clean, Json());
    if (textAt(clean, {"spec", "clusterIP"}) != "None")
        eraseAt(clean, {"spec", "clusterIP"});
    const Claims claims(object);
    if (const auto scaler = claims.below({"spec", "replicas"}, Schema()).latest();
        scaler && scaler->isControlPlane())
        eraseAt(clean, {"spec", "replicas"});
    if (textAt(clean, {"kind"}) == "Service" && at(clean, {"spec", "ports"}).is_array()) {
        for (Json& port : clean["spec"]["ports"])
            eraseAt(port, {"nodePort"});
    }
    return clean;
}

struct Holdings {
    std::map<ObjectKey, std::pair<ObjectRef, JsonPtr>> objects;
    std::vector<Gap> gaps;
    std::optional<Error> absent{};

    [[nodiscard]] bool couldNotSee(const Kind& kind) const {
        return std::ranges::find(gaps, kind.qualifiedResource(), &Gap::resource) != gaps.end();
    }
};

Result<Holdings> readHoldings(Cluster& cluster, const std::optional<Naming>& naming, const Stop& stop) {
    Holdings holdings;
    MetadataList members;
    if (naming) {
        FoundOwner owner = TRY(findOwner(cluster, *naming, stop));
        if (const auto present = requireOwner(cluster, owner, stop); !present)
            holdings.absent = present.error();
        members = std::move(owner.members);
        if (owner.anchor)
            members.push_back(owner.anchor);
        holdings.gaps = std::move(owner.gaps);
    } else {
        members = TRY(takeInventory(cluster, {}, stop)).objects;
    }
    std::vector<ObjectRef> refs;
    for (const MetadataPtr& member : members) {
        if (member->uid.empty() || (!isRemadeByController(*member) && !isToolsRecord(*member)))
            refs.push_back(member->ref());
    }
    auto objects = cluster.getEach(refs, stop);
    for (std::size_t index = 0; index < refs.size(); ++index) {
        if (const JsonPtr object = TRY(about(refs[index].label(), std::move(objects[index]))))
            holdings.objects[refs[index].key()] = {refs[index], share(withoutClusterNoise(*object))};
    }
    return holdings;
}

} // namespace

Result<Plan> compareClusters(Cluster& left, Cluster& right, const std::optional<Naming>& owner, const Stop& stop,
                             const std::optional<Naming>& ownerOnTheRight) {
    if (!owner && (left.api() || right.api()))
        return invalid(Tr::tr("Name the owner to compare."));
    auto reading = std::async(std::launch::async, [&] {
        return about(qs(right.name()), readHoldings(right, ownerOnTheRight ? ownerOnTheRight : owner, stop));
    });
    const Holdings first = TRY(about(qs(left.name()), readHoldings(left, owner, stop)));
    const Holdings second = TRY(reading.get());
    if (first.absent && second.absent)
        return Failure(*first.absent);

    Plan plan{.context = left.name(),
              .title = say(Tr::tr("Compare %1 with %2"), left.name(), right.name()),
              .comparedSides = std::pair(qs(left.name()), qs(right.name()))};
    for (const Holdings* side : {&first, &second}) {
        if (!side->gaps.empty())
            plan.add(Code::Unread, say(Tr::tr("Not fully readable: %1"), Inventory{.gaps = side->gaps}.gapNames()));
        plan.partlyChecked = plan.partlyChecked || !side->gaps.empty();
    }
    for (const auto& [key, entry] : first.objects) {
        const auto& [ref, object] = entry;
        if (const auto other = second.objects.find(key); other != second.objects.end()) {
            Step& step = plan.steps.emplace_back(updateStep(
                ref, compare({object, object, other->second.second, TRY(left.schema(*ref.kind, stop))}, {})));
            step.after = other->second.second;
            step.obstacle.reset();
            step.grain = Grain::Whole;
        } else if (!second.couldNotSee(*ref.kind)) {
            plan.steps.emplace_back(deleteStep(ref, object)).notes << say(Tr::tr("Only %1 has it."), left.name());
        }
    }
    for (const auto& [key, entry] : second.objects) {
        const auto& [ref, object] = entry;
        if (!first.objects.contains(key) && !first.couldNotSee(*ref.kind))
            plan.steps.emplace_back(createStep(ref, object, TRY(right.schema(*ref.kind, stop)), {})).notes
                << say(Tr::tr("Only %1 has it."), right.name());
    }
    return plan;
}

} // namespace mainstay
