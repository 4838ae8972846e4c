#include "core/actions/autoscalers.h"

#include "core/document/object.h"

namespace mainstay {

namespace {

/// KEDA's may leave the kind out.
bool scales(const Json& autoscaler, const ObjectRef& workload) {
    const Json& target = at(autoscaler, {"spec", "scaleTargetRef"});
    const std::string& kind = textAt(target, {"kind"});
    return (kind.empty() ? "Deployment" : kind) == workload.kind->name &&
           textAt(target, {"name"}) == workload.name && namespaceOf(autoscaler) == workload.ns;
}

} // namespace

void Autoscalers::expect(const Json& manifest) {
    if (at(manifest, {"spec", "scaleTargetRef"}).is_object())
        expected_.push_back(manifest);
}

std::optional<std::string> Autoscalers::of(const ObjectRef& workload) {
    for (const Json& autoscaler : expected_) {
        if (scales(autoscaler, workload))
            return textAt(autoscaler, {"kind"}) + " " + nameOf(autoscaler);
    }
    const std::scoped_lock lock(mutex_);
    if (!byNamespace_.contains(workload.ns)) {
        const auto catalog = cluster_.catalog(Freshness::Cached, stop_);
        const KindPtr kind = catalog ? (*catalog)->find("autoscaling", "HorizontalPodAutoscaler") : nullptr;
        byNamespace_[workload.ns] =
            kind ? cluster_.list({.kind = kind, .ns = workload.ns, .detail = Detail::Whole}, stop_)

                 : MetadataList();
    }
    for (const MetadataPtr& autoscaler : byNamespace_.at(workload.ns).value_or(MetadataList())) {
        if (scales(*autoscaler->object, workload))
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
