#include "app/cli/watch_loop.h"

#include "core/loop/steward.h"

namespace mainstay::cli {

Result<int> keepReconciled(const Invocation& invocation, const std::vector<std::unique_ptr<Executor>>& executors,
                           const std::vector<Proposal>& proposals) {
    const auto log = [asJson = invocation.args.wantsJson()](const LoopEvent& event) {
        const Json line{{"time", formatTime(event.time)},
                        {"context", event.context},
                        {"owner", event.owner.label().toStdString()},
                        {"event", event.type},
                        {"message", event.message.toStdString()}};
        const QString text = say("%1 %2 %3: %4: %5", formatTime(event.time), event.context, event.owner.label(),
                                 event.type, event.message);
        print((asJson ? printable(qs(toJsonText(line))) : oneLine(text, 4000)).toStdString() + "\n");
    };
    std::deque<WatchHub> hubs;
    Steward steward([] {}, log);
    for (std::size_t index = 0; index < executors.size(); ++index) {
        Executor& executor = *executors[index];
        const KeptOwner& each = proposals[index].loop.value();
        steward.keep(hubs.emplace_back(std::static_pointer_cast<ApiCluster>(executor.sharedCluster())), executor,
                     each.owner, each.options);
    }
    while (sleepFor(std::chrono::hours(1), invocation.stop)) {
    }
    return kDone;
}

} // namespace mainstay::cli
