#include "core/diagnose/diagnosis.h"

#include "core/client/json_list.h"
#include "core/diagnose/culprits.h"
#include "core/document/conditions.h"
#include "core/document/health.h"
#include "core/document/pod_template.h"
#include "core/document/schema.h"
#include "core/ownership/reference_way.h"

namespace mainstay {
namespace {

using State = Health::State;

bool isUnwell(State state) {
    return state > State::Healthy;
}

bool isWebhookConfiguration(const Kind& kind) {
    return kind.group == "admissionregistration.k8s.io" && kind.name.ends_with("WebhookConfiguration");
}

bool makesPods(const Kind& kind) {
    return kind.is("batch", "Job") || kind.is("", "ReplicationController") ||
           (kind.group == "apps" && isOneOf(kind.name, {"ReplicaSet", "StatefulSet", "DaemonSet"}));
}

class Diagnostician {
public:
    Diagnostician(Evidence& evidence, const Graph& graph, NodeIndex top)
        : inquiry_(evidence, graph), graph_(graph), top_(top) {}

    Causes run() {
        gatherMembers();
        gatherPods();
        fetchAhead();
        for (const auto& [look, pods] : pods_)
            examineAlike(pods);
        for (const NodeIndex index : members_)
            examine(index);
        examineOwnersAbove();
        for (Found& each : found_)
            trace(each);
        return ranked();
    }

private:
    struct Found {
        Cause cause;
        /// Set if its fields are those of a Pod: the Pod, or whatever makes it.
        std::optional<NodeIndex> witness{};
    };

    /// Of Pods that look alike, this many are read.
    static constexpr std::size_t kSample = 64;

    void gatherMembers() {
        std::vector<NodeIndex> pending{top_};
        const Metadata& top = *graph_[top_].object;
        // A Namespace waits for all that is in it, and a Service is as well as its Pods.
        const JsonPtr service = top.kind->is("", "Service") ? inquiry_.evidence.get(top.ref()) : nullptr;
        const auto selector = service ? Selector::fromJson(at(*service, {"spec", "selector"})) : cancelled();
        for (NodeIndex index = 0;
             (selector || (top.kind->isNamespace() && top.deleted != 0)) && index < graph_.nodes().size();
             ++index) {
            const Metadata& other = *graph_[index].object;
            if (selector ? other.kind->is("", "Pod") && other.ns == top.ns && !other.health.ended &&
                               selector->matches(other.labels)
                         : other.ns == top.name && other.deleted != 0)
                pending.push_back(index);
        }
        while (!pending.empty()) {
            const NodeIndex index = pending.back();
            pending.pop_back();
            if (!members_.insert(index).second || graph_[index].children.empty())
                continue;
            const auto counts = countsFor(graph_[index], graph_.nodes());
            for (const Edge& child : graph_[index].children) {
                if (counts(graph_[child.node]))
                    pending.push_back(child.node);
            }
        }
    }

    void gatherPods() {
        for (const NodeIndex index : members_) {
            const Node& node = graph_[index];
            const Metadata& pod = *node.object;
            // Where only metadata was read, as of a Service's Pods, any of them may be unwell.
            const bool isSuspect = isUnwell(pod.health.state) || pod.health.state == State::None ||
                                   (pod.deleted != 0 && pod.deleted < now());
            if (node.isPresent() && pod.kind->is("", "Pod") && isSuspect)
                pods_[join({pod.controller() ? pod.controller()->uid : pod.uid, pod.health.detail,
                            std::string(pod.labels.get("controller-revision-hash"))},
                           " ")]
                    .push_back(index);
        }
    }

    void fetchAhead() {
        std::vector<ObjectRef> refs;
        for (const auto& [look, pods] : pods_) {
            for (const NodeIndex index : pods | std::views::take(kSample))
                refs.push_back(graph_[index].object->ref());
        }
        for (const NodeIndex index : members_) {
            const Metadata& object = *graph_[index].object;
            if (graph_[index].isPresent() && !object.kind->is("", "Pod") &&
                (isUnwell(graph_[index].rolledUp) || object.kind->is("", "Service") ||
                 isWebhookConfiguration(*object.kind)))
                refs.push_back(object.ref());
        }
        inquiry_.evidence.fetch(refs);
    }

    /// Returns the place of the cause that it has been merged into.
    std::size_t add(Cause cause, std::optional<NodeIndex> witness = {}) {
        const auto [known, isNew] =
            places_.try_emplace({cause.reason, cause.object.key(), cause.topic}, found_.size());
        if (isNew) {
            found_.push_back({std::move(cause), witness});
            return known->second;
        }
        Found& same = found_[known->second];
        same.cause.pods.append_range(cause.pods);
        same.cause.since = std::min(same.cause.since, cause.since);
        same.cause.born = std::min(same.cause.born, cause.born);
        // The newest Pod is of the newest template.
        if (witness && same.witness && graph_[*witness].object->created > graph_[*same.witness].object->created)
            same.witness = witness;
        return known->second;
    }

    void addAny(std::optional<Cause> cause, std::optional<NodeIndex> witness = {}) {
        if (cause)
            add(std::move(*cause), witness);
    }

    void addAll(const Causes& causes) {
        for (const Cause& cause : causes)
            add(cause);
    }

    std::optional<std::size_t> examinePod(NodeIndex index) {
        const Metadata& metadata = *graph_[index].object;
        const JsonPtr pod = inquiry_.evidence.get(metadata.ref());
        if (!pod || (metadata.deleted == 0 && assessHealth(*metadata.kind, 0, *pod).state <= State::Healthy))
            return std::nullopt;
        const ObjectRef workload = graph_[inquiry_.workloadOf(index)].object->ref();
        auto cause = podCause(inquiry_, *pod, oneLine(qs(workload.name)));
        if (!cause)
            return std::nullopt;
        cause->object = workload;
        cause->pods = {metadata.ref()};
        cause->born = metadata.created;
        const Json* ready = conditionOf(*pod, "Ready");
        cause->since = std::max(metadata.created, ready ? parseTime(textAt(*ready, {"lastTransitionTime"})) : 0);
        return add(std::move(*cause), index);
    }

    void examineAlike(const std::vector<NodeIndex>& pods) {
        std::set<std::optional<std::size_t>> verdicts;
        for (const NodeIndex index : pods | std::views::take(kSample))
            verdicts.insert(examinePod(index));
        if (verdicts.size() != 1 || !*verdicts.begin())
            return;
        for (const NodeIndex index : pods | std::views::drop(kSample))
            found_[**verdicts.begin()].cause.pods.push_back(graph_[index].object->ref());
    }

    void examine(NodeIndex index) {
        const Node& node = graph_[index];
        const Metadata& object = *node.object;
        const Kind& kind = *object.kind;
        const State state = object.health.state;
        const bool isCustom = node.isPresent() && isCustomKind(kind);
        if (isCustom && (index == top_ || !node.children.empty() || isUnwell(node.rolledUp)))
            addAll(operatorCauses(inquiry_, node, members_));
        if (object.deleted != 0)
            addAny(finalizerCause(inquiry_, node));
        else if (!node.isPresent() || isCustom)
            addAll(state == State::Degraded || state == State::Progressing ? conditionCauses(inquiry_, node)
                                                                           : Causes());
        else if (kind.is("", "Service"))
            addAny(serviceCause(inquiry_, object.ref(), index == top_));
        else if (isWebhookConfiguration(kind))
            addAll(webhookCauses(inquiry_, object.ref()));
        else if (isUnwell(state) && !kind.is("", "Pod"))
            examineUnwell(index);
    }

    void examineUnwell(NodeIndex index) {
        const Node& node = graph_[index];
        const Kind& kind = *node.object->kind;
        if (makesPods(kind))
            addAny(refusalCause(inquiry_, index), index);
        if (kind.is("apps", "Deployment"))
            addAny(rolloutCause(inquiry_, node), index);
        else if (kind.is("", "PersistentVolumeClaim"))
            addAny(claimCause(inquiry_, node.object->ref()));
        // A Deployment repeats what its ReplicaSet says, and so speaks only where that cannot be read.
        if (node.object->health.state == State::Degraded && !kind.is("apps", "ReplicaSet") &&
            !kind.is("", "PersistentVolumeClaim"))
            addAll(conditionCauses(inquiry_, node));
    }

    /// An operator that does not act is why a member stays as it is.
    void examineOwnersAbove() {
        std::set<NodeIndex> seen{top_};
        for (NodeIndex index = top_; isUnwell(graph_[top_].rolledUp) && !graph_[index].owners.empty();) {
            index = graph_[index].owners.front().node;
            if (!seen.insert(index).second)
                return;
            if (graph_[index].isPresent() && isCustomKind(*graph_[index].object->kind))
                addAll(operatorCauses(inquiry_, graph_[index], members_));
        }
    }

    void trace(Found& found) {
        Cause& cause = found.cause;
        if (found.witness && !cause.object.kind->is("", "Pod")) {
            const JsonPtr workload = inquiry_.evidence.get(cause.object);
            const FieldPath place =
                (workload ? podTemplatePath(*workload) : std::nullopt).value_or(FieldPath{"spec", "template"});
            for (FieldPaths* paths : {&cause.fields, &cause.suspects})
                std::ranges::transform(*paths, paths->begin(), [&](const FieldPath& path) { return place / path; });
            tieToRevision(inquiry_, cause, *found.witness);
        }
        tieToManagers(inquiry_, cause);
        if (cause.outdated && cause.object.kind->is("apps", "StatefulSet"))
            cause.message +=
                ' ' +
                say(Tr::tr("Its template has changed since, but the Pod %1 may have to be deleted to get that."),
                    graph_[*found.witness].object->name);
    }

    /// Is it only the echo of another?
    [[nodiscard]] bool isExplained(const Cause& cause) const {
        const bool repeats = cause.reason == Reason::RolloutStuck ||
                             (cause.reason == Reason::Condition && !isCustomKind(*cause.object.kind));
        if (!repeats && cause.reason != Reason::UnboundClaim)
            return false;
        const auto depth = [](const Cause& each) {
            return each.reason == Reason::RolloutStuck ? Reason::OperatorBehind : each.reason;
        };
        return std::ranges::any_of(found_, [&](const Found& other) {
            const Cause& deeper = other.cause;
            if (&deeper == &cause)
                return false;
            if (cause.reason == Reason::UnboundClaim && cause.pods.empty())
                return deeper.reason == cause.reason && deeper.object.ns == cause.object.ns &&
                       contains(deeper.mentions, cause.object.name);
            return repeats && deeper.object.key() == cause.object.key() && depth(deeper) < depth(cause);
        });
    }

    Causes ranked() {
        Causes causes;
        for (const Found& each : found_) {
            if (!isExplained(each.cause))
                causes.push_back(each.cause);
        }
        std::ranges::stable_sort(causes, {}, [](const Cause& each) {
            const bool waitsForOthers = each.reason == Reason::StuckFinalizer && each.topic == "foregroundDeletion";
            // What stops Pods is all equally deep, and is ranked by how well it is known and how much it stops.
            return std::tuple(std::max(each.reason, Reason::ReadinessProbeFailed), each.outdated, waitsForOthers,
                              !(each.change && each.change->certain), -std::ssize(each.pods), each.reason,
                              each.object.key());
        });
        return causes;
    }

    Inquiry inquiry_;
    const Graph& graph_;
    NodeIndex top_;
    std::set<NodeIndex> members_;
    /// By how they look in the graph.
    std::map<std::string, std::vector<NodeIndex>> pods_;
    std::vector<Found> found_;
    std::map<std::tuple<Reason, ObjectKey, std::string>, std::size_t> places_;
};

} // namespace

Result<Diagnosis> diagnose(Cluster& cluster, const Graph& graph, NodeIndex top, const Stop& stop) {
    Evidence evidence(cluster, graph.inventory().catalog, stop);
    Causes causes = Diagnostician(evidence, graph, top).run();
    if (stop.stop_requested())
        return cancelled();
    for (const Gap& gap : graph.inventory().gaps)
        evidence.noteGap(gap);
    return Diagnosis{std::move(causes), evidence.gaps(), graph[top].rolledUp};
}

Causes diagnoseWorkload(Evidence& evidence, const ObjectRef& workload) {
    const JsonPtr object = evidence.get(workload);
    const auto selector = object ? selectorOf(*object) : cancelled();
    if (!selector)
        return {};
    Inventory inventory{evidence.catalog(), {slimmed(workload.kind, *object, Detail::Health)}};
    const bool keepsSets = workload.kind->name == "Deployment";
    const std::array queries{Query{evidence.kind("", "Pod"), workload.ns, *selector, "", Detail::Health},
                             Query{evidence.kind("apps", keepsSets ? "ReplicaSet" : "ControllerRevision"),
                                   workload.ns, *selector, "", keepsSets ? Detail::Health : Detail::Metadata}};
    for (const Query& query : queries)
        inventory.objects.append_range(evidence.list(query).value_or(MetadataList()));
    const Graph graph(evidence.cluster().name(), std::move(inventory));
    return Diagnostician(evidence, graph, graph.find(workload.key()).value()).run();
}

std::size_t diagnosisStamp(const Graph& graph, NodeIndex top) {
    std::size_t stamp = 0;
    for (const NodeIndex index : graph.subtree(top)) {
        const Node& node = graph[index];
        const Kind& kind = *node.object->kind;
        const bool matters = isUnwell(node.rolledUp) || isOneOf(kind.name, {"Service", "EndpointSlice"}) ||
                             isWebhookConfiguration(kind);
        stamp += qHashMulti(node.id, std::to_underlying(node.rolledUp),
                            matters ? std::hash<std::string>()(node.object->resourceVersion) : 0);
    }
    return stamp;
}

} // namespace mainstay
