#include "core/diagnose/culprits.h"
#include "core/document/object.h"
#include "core/patch/comparison.h"
#include "core/patch/field_managers.h"

namespace mainstay {
namespace {

/// One template that a workload has had.
struct Revision {
    std::int64_t number = 0;
    std::string uid;
    /// What its Pods bear as their controller-revision-hash.
    Strings hashes;
    /// A Deployment with only that template.
    JsonPtr holder;
    UnixTime created = 0;
    /// The workload has come back to it, so that it was not made by the change.
    bool isReused = false;
    bool hasReadyPods = false;
};

Revision revisionOf(const Metadata& metadata, const Json& object) {
    const bool isSet = metadata.kind->name == "ReplicaSet";
    Json podTemplate = isSet ? at(object, {"spec", "template"}) : at(object, {"data", "spec", "template"});
    eraseAt(podTemplate, {"$patch"});
    for (const auto& [key, value] : Json::object_t(mapAt(podTemplate, {"metadata", "labels"}))) {
        if (key.ends_with("pod-template-hash"))
            removeLabel(podTemplate, key);
    }
    Revision revision{
        .number = integerAt(object, {"revision"}),
        .uid = metadata.uid,
        .hashes = {metadata.name, std::string(metadata.labels.get("controller-revision-hash"))},
        .holder = share(
            {{"apiVersion", "apps/v1"}, {"kind", "Deployment"}, {"spec", {{"template", std::move(podTemplate)}}}}),
        .created = metadata.created};
    // Other controllers of ReplicaSets copy the Deployment's habit under their own domain.
    for (const auto& [key, value] : isSet ? mapAt(object, {"metadata", "annotations"}) : Json::object_t()) {
        if (key == "deployment.kubernetes.io/revision" || (revision.number == 0 && key.ends_with("/revision")))
            revision.number = parseInteger(textAt(value, {})).value_or(0);
        revision.isReused = revision.isReused || key.ends_with("/revision-history");
    }
    return revision;
}

bool isOf(const Revision& revision, const Metadata& witness) {
    const std::string_view hash = witness.labels.get("controller-revision-hash");
    return witness.uid == revision.uid || contains(witness.owners, revision.uid, &OwnerReference::uid) ||
           (!hash.empty() && contains(revision.hashes, hash));
}

/// The oldest first.
std::vector<Revision> historyOf(Inquiry& inquiry, NodeIndex workload) {
    const Graph& graph = inquiry.graph;
    MetadataList kept;
    for (const Edge& child : graph[workload].children) {
        const MetadataPtr& object = graph[child.node].object;
        if (object->kind->group == "apps" && isOneOf(object->kind->name, {"ReplicaSet", "ControllerRevision"}))
            kept.push_back(object);
    }
    inquiry.evidence.fetch({std::from_range, kept | std::views::transform(&Metadata::ref)});
    std::vector<Revision> history;
    for (const MetadataPtr& each : kept) {
        if (const JsonPtr object = inquiry.evidence.get(each->ref()))
            history.push_back(revisionOf(*each, *object));
    }
    std::ranges::sort(history, {}, &Revision::number);
    for (const NodeIndex index : graph.subtree(workload)) {
        const Metadata& member = *graph[index].object;
        const bool isReady = member.kind->is("", "Pod") && member.health.state == Health::State::Healthy;
        for (Revision& revision : history)
            revision.hasReadyPods = revision.hasReadyPods || (isReady && isOf(revision, member));
    }
    UnixTime newest = 0;
    for (Revision& revision : history) {
        revision.isReused = revision.isReused || revision.created < newest;
        newest = std::max(newest, revision.created);
    }
    return history;
}

std::optional<Culprit> between(const Cause& cause, const Revision& good, const Revision& bad) {
    return culpritAmong(cause, differences(bad.holder, good.holder, Schema::builtinFor(*bad.holder)));
}

/// A removed field has no manager. Whoever wrote the workload just then is the one, if there is only one.
std::string writerAt(const Json& workload, UnixTime time) {
    Strings writers;
    const Claims claims(workload);
    for (const Claims::Claim& claim : claims.all()) {
        if (claim.manager.subresource().empty() && std::abs(parseTime(claim.manager.time()) - time) <= 1)
            addOnce(writers, claim.manager.name());
    }
    return writers.size() == 1 ? writers.front() : "";
}

void attribute(Culprit& culprit, const Json& workload, const Revision& first) {
    const Culprit::Field& field = culprit.fields.front();
    const Json* current = field.path.find(workload);
    const auto setter =
        field.after && current && *current == *field.after ? lastSetter(workload, field.path) : std::nullopt;
    // A manager's time is that of its latest write, whichever field that was to.
    culprit.time = !first.isReused ? first.created : setter ? setter->second : 0;
    culprit.manager = setter ? setter->first : "";
    if (!field.after && parseTime(textAt(workload, {"metadata", "creationTimestamp"})) + 1 < culprit.time)
        culprit.manager = writerAt(workload, culprit.time);
}

} // namespace

void tieToRevision(Inquiry& inquiry, Cause& cause, NodeIndex witness) {
    const NodeIndex workload = inquiry.workloadOf(witness);
    const Metadata& shown = *inquiry.graph[witness].object;
    std::vector<Revision> history = historyOf(inquiry, workload);
    while (!history.empty() && witness != workload && !isOf(history.back(), shown)) {
        history.pop_back();
        cause.outdated = true;
    }
    cause.outdated = cause.outdated && !history.empty();
    const JsonPtr object = inquiry.evidence.get(cause.object);
    if (history.size() < 2 || !object)
        return;

    const Revision& bad = history.back();
    const auto earlier = history | std::views::reverse | std::views::drop(1);
    const auto running = std::ranges::find_if(earlier, &Revision::hasReadyPods);
    // With no Pod to vouch for a template, the last one that differs where it matters stands in.
    const auto good = running != earlier.end() ? running : std::ranges::find_if(earlier, [&](const Revision& each) {
        return between(cause, each, bad).has_value();
    });
    auto culprit = good == earlier.end() ? std::nullopt : between(cause, *good, bad);
    if (!culprit)
        return;
    const Culprit::Field& field = culprit->fields.front();
    const auto before = std::ranges::find_if(earlier.begin(), good, [&](const Revision& each) {
        const Json* value = field.path.find(*each.holder);
        return value && field.after ? *value != *field.after : value != field.after.get();
    });
    attribute(*culprit, *object, *std::prev(before));
    // Where some Pods of the same template run well, the template alone is not it.
    const bool isWatershed = good->hasReadyPods && !bad.hasReadyPods;
    if (!isWatershed && !isTimely(cause, *culprit))
        return;
    // These would meet any new Pod, whatever had been changed.
    const bool mayBeTheClusters = contains(
        std::array{Reason::CannotStart, Reason::QuotaExceeded, Reason::Unschedulable, Reason::AdmissionDenied},
        cause.reason);
    culprit->certain = culprit->certain || (isWatershed && culprit->fields.size() == 1 && !mayBeTheClusters);
    cause.change = std::move(culprit);
}

} // namespace mainstay
