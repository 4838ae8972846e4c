#include "core/plan/workloads.h"

#include "core/document/object.h"
#include "core/document/selector.h"

namespace mainstay {
namespace {

struct Ordinals {
    std::int64_t first;
    std::int64_t end;

    explicit Ordinals(const Json& set)
        : first(integerAt(set, {"spec", "ordinals", "start"})),
          end(first + integerAt(set, {"spec", "replicas"}, 1)) {}
    [[nodiscard]] bool hold(std::int64_t ordinal) const { return ordinal >= first && ordinal < end; }
};

Strings claimTemplatesOf(const Json& set) {
    Strings names;
    std::ranges::transform(listAt(set, {"spec", "volumeClaimTemplates"}), std::back_inserter(names), nameOf);
    return names;
}

bool deletesWhenScaled(const JsonPtr& set) {
    return set && textAt(*set, {"spec", "persistentVolumeClaimRetentionPolicy", "whenScaled"}) == "Delete";
}

} // namespace

bool mayDropClaims(const Step& step) {
    if (!step.writes() || !step.after || step.isMetadataOnly())
        return false;
    if (step.ref.kind->is("autoscaling", "HorizontalPodAutoscaler"))
        return textAt(*step.after, {"spec", "scaleTargetRef", "kind"}) == "StatefulSet" &&
               (!step.before() || at(*step.before(), {"spec"}) != at(*step.after, {"spec"}));
    if (!step.ref.kind->is("apps", "StatefulSet") || !deletesWhenScaled(step.after))
        return false;
    if (!deletesWhenScaled(step.before()))
        return true;
    const Ordinals before(*step.before());
    const Ordinals after(*step.after);
    return before.first < before.end && !(after.hold(before.first) && after.hold(before.end - 1));
}

std::optional<Rescaling> Rescaling::by(const Step& step) {
    if (!step.ref.kind->is("apps", "StatefulSet") || !mayDropClaims(step))
        return std::nullopt;
    return Rescaling{step.before(), step.after};
}

std::optional<Rescaling> Rescaling::by(const Json& autoscaler, const JsonPtr& set) {
    const std::int64_t most = integerAt(autoscaler, {"spec", "maxReplicas"});
    if (!deletesWhenScaled(set) || integerAt(*set, {"spec", "replicas"}, 1) <= most)
        return std::nullopt;
    Json after = *set;
    after["spec"]["replicas"] = most;
    return Rescaling{set, share(std::move(after))};
}

bool Rescaling::drops(std::string_view claim, const std::set<std::string_view>& pods) const {
    return std::ranges::any_of(claimTemplatesOf(*after), [&](const std::string& name) {
        const std::string prefix = name + "-" + nameOf(*after) + "-";
        const auto ordinal = claim.starts_with(prefix) ? parseInteger(claim.substr(prefix.size())) : std::nullopt;
        return ordinal && !Ordinals(*after).hold(*ordinal) &&
               ((before && Ordinals(*before).hold(*ordinal)) || pods.contains(claim.substr(name.size() + 1)));
    });
}

bool takesOn(const Step& replacement, const Metadata& orphan) {
    const Json& old = *replacement.before();
    const Json& fresh = *replacement.after;
    const auto selector = Selector::fromJson(at(fresh, {"spec", "selector"}));
    // A Pod's subdomain and volumes cannot be changed, and its StatefulSet would keep trying.
    const bool stillFits = !orphan.kind->is("", "Pod") ||
                           (textAt(old, {"spec", "serviceName"}) == textAt(fresh, {"spec", "serviceName"}) &&
                            claimTemplatesOf(old) == claimTemplatesOf(fresh));
    return replacement.ref.kind->group == "apps" && selector && selector->matches(orphan.labels) && stillFits;
}

bool hasRunToItsEnd(const Kind& kind, const Json& object) {
    if (kind.is("", "Pod"))
        return isOneOf(textAt(object, {"status", "phase"}), {"Succeeded", "Failed"});
    return kind.is("batch", "Job") &&
           std::ranges::any_of(listAt(object, {"status", "conditions"}), [](const Json& condition) {
               return isOneOf(textAt(condition, {"type"}), {"Complete", "Failed"}) &&
                      textAt(condition, {"status"}) == "True";
           });
}

bool runsOnce(const Json& manifest) {
    const ObjectKey key = keyOf(manifest);
    return (key.group == "batch" && key.kind == "Job") ||
           (key.group.empty() && key.kind == "Pod" &&
            isOneOf(textAt(manifest, {"spec", "restartPolicy"}), {"Never", "OnFailure"}));
}

} // namespace mainstay
