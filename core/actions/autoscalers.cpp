#include "core/actions/autoscalers.h"

namespace mainstay {

std::optional<std::string> Autoscalers::of(const ObjectRef& workload) {
    const std::scoped_lock lock(mutex_);
    if (!byNamespace_.contains(workload.ns)) {
        const auto catalog = cluster_.catalog(Freshness::Cached, stop_);
        const KindPtr kind = catalog ? (*catalog)->find("autoscaling", "HorizontalPodAutoscaler") : nullptr;
        byNamespace_[workload.ns] =
            kind ? cluster_.list({.kind = kind, .ns = workload.ns, .detail = Detail::Whole}, stop_)

                 : MetadataList();
    }
    for (const MetadataPtr& autoscaler : byNamespace_.at(workload.ns).value_or(MetadataList())) {
        const Json& target = at(*autoscaler->object, {"spec", "scaleTargetRef"});
        if (textAt(target, {"kind"}) == workload.kind->name && textAt(target, {"name"}) == workload.name)
            return "HorizontalPodAutoscaler " + autoscaler->name;
    }
    return std::nullopt;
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
