#include "core/actions/autoscalers.h"

#include "core/document/object.h"
#include "core/document/operator_rules.h"

namespace mainstay {

namespace {

/// KEDA's may leave the kind out.
bool scales(const Json& autoscaler, const Json& target, const ObjectRef& workload) {
    const std::string& kind = textAt(target, {"kind"});
    return (kind.empty() ? "Deployment" : kind) == workload.kind->name &&
           textAt(target, {"name"}) == workload.name && namespaceOf(autoscaler) == workload.ns;
}

/// Those that rule files describe come first, since they run the plain ones.
Result<MetadataList> autoscalersIn(Cluster& cluster, const std::string& ns, const Stop& stop) {
    std::vector<Query> queries;
    for (const KindPtr& kind : TRY(cluster.catalog(Freshness::Cached, stop))->watchable()) {
        if (rulesOf(*kind).scales)
            queries.insert(isCustomKind(*kind) ? queries.begin() : queries.end(),
                           {.kind = kind, .ns = ns, .detail = Detail::Whole});
    }
    MetadataList all;
    for (std::size_t index = 0; const Result<MetadataList>& list : cluster.listEach(queries, stop)) {
        if (const bool isCustom = isCustomKind(*queries[index++].kind); !isCustom || !isDenied(list))
            all.append_range(TRY(list));
    }
    return all;
}

} // namespace

void Autoscalers::expect(const Json& manifest) {
    if (at(manifest, {"spec", "scaleTargetRef"}).is_object())
        expected_.push_back(manifest);
}

std::optional<std::string> Autoscalers::of(const ObjectRef& workload) {
    for (const Json& autoscaler : expected_) {
        if (scales(autoscaler, at(autoscaler, {"spec", "scaleTargetRef"}), workload))
            return textAt(autoscaler, {"kind"}) + " " + nameOf(autoscaler);
    }
    const MetadataPtr found = find(workload);
    return found ? std::optional(found->kind->name + " " + found->name) : std::nullopt;
}

MetadataPtr Autoscalers::find(const ObjectRef& workload) {
    const std::scoped_lock lock(mutex_);
    if (!byNamespace_.contains(workload.ns))
        byNamespace_[workload.ns] = autoscalersIn(cluster_, workload.ns, stop_);
    for (const MetadataPtr& autoscaler : byNamespace_.at(workload.ns).value_or(MetadataList())) {
        const Json* target = rulesOf(*autoscaler->kind).scales->find(*autoscaler->object);
        if (target && scales(*autoscaler->object, *target, workload))
            return autoscaler;
    }
    return nullptr;
}

Result<> Autoscalers::reportGaps(Plan& plan) const {
    for (const auto& [ns, autoscalers] : byNamespace_) {
        if (isDenied(autoscalers))
            plan.add(
                Code::Unread,
                say(Tr::tr(
                        "The autoscalers in %1 cannot be read, so replicas that one controls may show as drift."),
                    ns));
        else
            TRY(about("HorizontalPodAutoscaler", autoscalers));
    }
    return {};
}

} // namespace mainstay
