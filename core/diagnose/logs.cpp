#include "core/diagnose/logs.h"

#include "core/diagnose/log_streams.h"
#include "core/diagnose/pod_set.h"
#include "core/document/operator_rules.h"
#include "core/document/schema.h"
#include "core/ownership/controllers.h"

namespace mainstay {
namespace {

/// One container that has a log to ask for.
struct LoggedRun {
    std::string container;
    std::string id;
    bool isRunning = false;
};

class LogReader {
public:
    LogReader(WatchHub& hub, PodSet& pods, LogStreams::Filter filter, const LogOptions& options,
              const LogListener& listener, const Stop& stop)
        : hub_(hub), pods_(pods), options_(options), listener_(listener), stop_(stop),
          streams_(hub.cluster()->connection(), options, std::move(filter)) {}

    Result<> run(const QString& subject) {
        // A kubelet that hangs must not keep the others' lines from one who follows.
        constexpr std::chrono::seconds kLongestWait{3};
        constexpr Milliseconds kTick{100};
        const bool follows = options_.follows && !options_.previous;
        refreshPods();
        if (!options_.container.empty() && !containers_.empty() && !contains(containers_, options_.container))
            return invalid(Tr::tr("No Pod of %1 has a container %2. There are: %3"), subject, options_.container,
                           join(containers_, ", "));
        tend(false);
        streams_.awaitIdle(Clock::now() + (follows ? kLongestWait : std::chrono::days(1)), stop_);
        if (stop_.stop_requested())
            return follows ? Result<>() : cancelled();
        errors_.append_range(streams_.takeErrors());
        if (!streams_.hasReadAny() && !errors_.empty() && (!follows || isDenial(errors_.front())))
            return Failure(errors_.front());
        if (streams_.isEmpty())
            tell(known_.empty()      ? Tr::tr("%1 has no Pods.")
                 : options_.previous ? Tr::tr("No container of %1 has been restarted.")
                                     : Tr::tr("No container of %1 has started yet."),
                 subject);
        LogLines past = streams_.take(false);
        if (options_.ofOperator && options_.tail && std::ssize(past) > *options_.tail)
            past.erase(past.begin(), past.end() - *options_.tail);
        report();
        listener_.onLines(std::move(past));
        if (follows)
            pods_.follow(hub_);
        while (follows && sleepFor(kTick, stop_)) {
            refreshPods();
            tend(true);
            report();
            if (LogLines lines = streams_.take(true); !lines.empty())
                listener_.onLines(std::move(lines));
        }
        return {};
    }

private:
    struct KnownPod {
        MetadataPtr metadata;
        std::vector<LoggedRun> runs{};
    };

    template <typename... Values>
    void tell(const QString& pattern, const Values&... values) {
        constexpr std::size_t kMostNotices = 100;
        if (const QString text = say(pattern, values...); said_.size() < kMostNotices && said_.insert(text).second)
            listener_.onNotice(text);
    }

    void report() {
        errors_.append_range(streams_.takeErrors());
        for (const Error& error : std::exchange(errors_, {})) {
            // The same right is lacking for every other Pod.
            if (error.kind != ErrorKind::Cancelled && (!isDenial(error) || !std::exchange(hasBeenDenied_, true)))
                tell(Tr::tr("Not readable: %1"), oneLine(error.message, 400));
        }
        if (const auto trouble = pods_.trouble())
            tell(Tr::tr("New Pods may go unnoticed: %1"), trouble->message);
        if (streams_.hasDropped())
            tell(Tr::tr("The oldest lines are left out, since there are more than %1 MiB."),
                 options_.mostBytes / limits::kMiB);
    }

    std::vector<LoggedRun> runsOf(const Json& pod) {
        std::vector<LoggedRun> runs;
        for (const auto& [specs, statuses] : {std::pair{"initContainers", "initContainerStatuses"},
                                              {"containers", "containerStatuses"},
                                              {"ephemeralContainers", "ephemeralContainerStatuses"}}) {
            for (const Json& container : listAt(pod, {"spec", specs})) {
                const std::string& name = textAt(container, {"name"});
                addOnce(containers_, name);
                const auto& all = listAt(pod, {"status", statuses});
                const auto found =
                    std::ranges::find(all, name, [](const Json& each) { return textAt(each, {"name"}); });
                const Json status = found == all.end() ? Json() : *found;
                const bool hasRun = at(status, {"lastState"}).contains("terminated");
                const bool waits =
                    at(status, {"state"}).contains("waiting") || textAt(pod, {"spec", "nodeName"}).empty();
                const bool isRunning = at(status, {"state"}).contains("running");
                if (isOneOf(options_.container, {"", name}) && (hasRun || (!waits && !options_.previous)))
                    runs.push_back({name,
                                    std::to_string(integerAt(status, {"restartCount"})) + (isRunning ? "+"
                                                                                           : waits   ? "-"
                                                                                                     : ""),
                                    isRunning});
            }
        }
        return runs;
    }

    void refreshPods() {
        std::optional<MetadataList> pods = pods_.poll();
        if (!pods)
            return;
        if (pods->size() > limits::kLogPods) {
            tell(Tr::tr("Only %1 Pods are read: those that are unwell, and the newest."), limits::kLogPods);
            std::ranges::sort(*pods, std::greater(), [this](const MetadataPtr& pod) {
                return std::tuple(known_.contains(pod->uid), pod->health.state, pod->created);
            });
            pods->resize(limits::kLogPods);
        }
        std::map<std::string, KnownPod> current;
        MetadataList changed;
        for (const MetadataPtr& pod : *pods) {
            const auto known = known_.find(pod->uid);
            if (known == known_.end() || known->second.metadata->resourceVersion != pod->resourceVersion)
                changed.push_back(pod);
            current[pod->uid] = {pod, known == known_.end() ? std::vector<LoggedRun>() : known->second.runs};
        }
        const std::size_t containersBefore = containers_.size();
        const auto wholes =
            hub_.cluster()->getEach({std::from_range, changed | std::views::transform(&Metadata::ref)}, stop_);
        for (const auto& [pod, whole] : std::views::zip(changed, wholes)) {
            if (!whole)
                errors_.push_back(whole.error());
            else
                current[pod->uid].runs = *whole ? runsOf(**whole) : std::vector<LoggedRun>();
        }
        known_ = std::move(current);
        streams_.keepOnly({std::from_range, std::views::keys(known_)});
        if (containers_.size() != containersBefore)
            listener_.onContainers(containers_);
    }

    void tend(bool follows) {
        for (const auto& [uid, pod] : known_) {
            for (const LoggedRun& each : pod.runs)
                streams_.tend(uid, {pod.metadata->ns, pod.metadata->name, each.container}, each.id, each.isRunning,
                              follows);
        }
    }

    WatchHub& hub_;
    PodSet& pods_;
    const LogOptions& options_;
    const LogListener& listener_;
    const Stop& stop_;
    LogStreams streams_;
    /// By uid.
    std::map<std::string, KnownPod> known_;
    Strings containers_;
    std::vector<Error> errors_;
    std::set<QString> said_;
    bool hasBeenDenied_ = false;
};

/// The node itself or the nearest above it that an operator runs.
const Node* operatedNode(const Graph& graph, NodeIndex start) {
    const Node* node = &graph[start];
    while (!node->isPresent() || !isCustomKind(*node->object->kind)) {
        if (node->owners.empty() || node->inCycle)
            return nullptr;
        node = &graph[node->owners.front().node];
    }
    return node;
}

Result<> readOperatorLogs(WatchHub& hub, const GraphPtr& graph, NodeIndex top, const LogOptions& options,
                          const LogListener& listener, const Stop& stop) {
    const Node* operated = operatedNode(*graph, top);
    if (!operated)
        return invalid(Tr::tr("No operator's object holds %1."), (*graph)[top].asOwner().label());
    const Kind& kind = *operated->object->kind;
    const auto controllers = TRY(controllersOf(*hub.cluster(), *graph, kind, stop));
    if (controllers.empty()) {
        const QString gaps = graph->inventory().gaps.empty()
                                 ? ""
                                 : ' ' + say(Tr::tr("Not fully readable: %1"), graph->inventory().gapNames());
        return fail(ErrorKind::NotFound,
                    say(Tr::tr("No workload was found that runs %1."), operatorTitle(kind)) + gaps);
    }
    PodSet pods(graph, controllers, std::nullopt);
    const auto isAbout = [objects = std::array{(*graph)[top].object, operated->object}](std::string_view line) {
        return std::ranges::any_of(
            objects, [&](const MetadataPtr& each) { return mentionsObject(line, each->ns, each->name); });
    };
    return LogReader(hub, pods, isAbout, options, listener, stop)
        .run((*graph)[controllers.front()].object->ref().label());
}

} // namespace

Result<> readLogs(WatchHub& hub, const GraphPtr& graph, NodeIndex top, const LogOptions& options,
                  const LogListener& listener, const Stop& stop) {
    if (options.ofOperator)
        return readOperatorLogs(hub, graph, top, options, listener, stop);
    const Node& node = (*graph)[top];
    std::optional<Selector> selector;
    if (node.isPresent() && node.object->kind->is("", "Service")) {
        const JsonPtr service = TRY(hub.cluster()->require(node.object->ref(), stop));
        if (auto own = Selector::fromJson(at(*service, {"spec", "selector"})))
            selector = std::move(*own);
    }
    for (const Gap& gap : graph->inventory().gaps) {
        if (!isOneOf(gap.resource, {"pods", "replicasets.apps", "deployments.apps", "statefulsets.apps",
                                    "daemonsets.apps", "jobs.batch"}) ||
            contains(gap.readIn, node.object->ns) || node.object->kind->is("", "Pod"))
            continue;
        if (gap.resource == "pods" && PodSet(graph, {top}, selector).poll().value().empty())
            return isDenial(gap.error)
                       ? fail(ErrorKind::Forbidden,
                              Tr::tr("Your account may not list Pods, so those of %1 cannot be found."),
                              node.asOwner().label())
                       : Failure(gap.error);
        listener.onNotice(say(Tr::tr("Some Pods may be left out. Not fully readable: %1"), gap.resource));
    }
    PodSet pods(graph, {top}, selector);
    return LogReader(hub, pods, {}, options, listener, stop).run(node.asOwner().label());
}

} // namespace mainstay
