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

} // namespace

bool dropsClaims(const Step& step) {
    if (!step.writes() || !step.before() || !step.after || step.metadataOnly ||
        !step.ref.kind->is("apps", "StatefulSet") ||
        textAt(*step.after, {"spec", "persistentVolumeClaimRetentionPolicy", "whenScaled"}) != "Delete")
        return false;
    const Ordinals before(*step.before());
    const Ordinals after(*step.after);
    return before.first < before.end && !(after.hold(before.first) && after.hold(before.end - 1));
}

bool dropsClaim(const Step& step, std::string_view claimName) {
    return dropsClaims(step) && std::ranges::any_of(claimTemplatesOf(*step.after), [&](const std::string& name) {
               const std::string prefix = name + "-" + step.ref.name + "-";
               const auto ordinal =
                   claimName.starts_with(prefix) ? parseInteger(claimName.substr(prefix.size())) : std::nullopt;
               return ordinal && Ordinals(*step.before()).hold(*ordinal) && !Ordinals(*step.after).hold(*ordinal);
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
