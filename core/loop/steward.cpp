#include "core/loop/steward.h"

namespace mainstay {

Steward::Steward(std::function<void()> onStatus, std::function<void(const LoopEvent&)> onEvent)
    : onStatus_(std::move(onStatus)), onEvent_(std::move(onEvent)),
      loop_(reconcilerFrom(
                [this](const ReconcileRequest& request, const MetadataPtr& anchor) {
                    const auto keeper = find(request.cluster, request.key);
                    return keeper ? keeper->reconcile(request, anchor) : Next::done();
                },
                [this](const ReconcileRequest& request) {
                    const auto keeper = find(request.cluster, request.key);
                    return keeper ? keeper->noteOwnerGone() : Next::done();
                }),
            {.onFailure = [this](const ReconcileRequest& request, const Error& error, Milliseconds retryIn) {
                if (const auto keeper = find(request.cluster, request.key))
                    keeper->noteFailure(error, retryIn);
            }}) {}

Steward::~Steward() {
    for (const auto& context : std::set(contexts_))
        dropCluster(context);
}

std::shared_ptr<Keeper> Steward::find(const std::string& context, const WorkKey& key) const {
    const std::scoped_lock lock(mutex_);
    const auto found = keepers_.find({context, key.name});
    return found == keepers_.end() ? nullptr : found->second;
}

void Steward::keep(WatchHub& hub, Executor& executor, const FoundOwner& owner, KeepOptions options) {
    const std::string context = hub.cluster()->name();
    const WorkKey key{"", owner.owner.id()};
    drop(context, owner.owner);
    const auto wake = [this, context, key] { loop_.enqueue(context, key); };
    auto keeper = std::make_shared<Keeper>(hub, executor, owner, std::move(options),
                                           Keeper::Hooks{wake, onStatus_, onEvent_});
    std::unique_lock lock(mutex_);
    keepers_[{context, key.name}].swap(keeper);
    if (contexts_.insert(context).second)
        loop_.addCluster(context, [this, context](const WorkKey& each) {
            const auto found = find(context, each);
            return found ? found->anchor() : nullptr;
        });
    lock.unlock();
    wake();
    onStatus_();
}

void Steward::drop(const std::string& context, const Owner& owner) {
    std::unique_lock lock(mutex_);
    const auto dropped = keepers_.extract({context, owner.id()});
    lock.unlock();
    if (!dropped)
        return;
    dropped.mapped()->retire();
    onStatus_();
}

void Steward::dropCluster(const std::string& context) {
    loop_.removeCluster(context);
    std::vector<std::shared_ptr<Keeper>> dropped;
    const std::scoped_lock lock(mutex_);
    contexts_.erase(context);
    for (auto entry = keepers_.lower_bound({context, ""}); entry != keepers_.end() && entry->first.first == context;
         entry = keepers_.erase(entry))
        dropped.push_back(std::move(entry->second));
}

std::vector<KeeperStatus> Steward::statuses() const {
    const std::scoped_lock lock(mutex_);
    std::vector<KeeperStatus> all;
    for (const auto& [key, keeper] : keepers_)
        all.push_back(keeper->status());
    return all;
}

} // namespace mainstay
