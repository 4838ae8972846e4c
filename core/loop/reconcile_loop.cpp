#include "core/loop/reconcile_loop.h"

namespace mainstay {

ReconcileLoop::~ReconcileLoop() {
    while (!members_.empty())
        removeCluster(std::string(members_.begin()->first));
}

Result<> ReconcileLoop::addCluster(WatchHub& hub, const Query& query, Predicate predicate) {
    auto member = std::make_unique<Member>();
    const auto onEvent = [&queue = member->queue](const Event& event) -> Result<> {
        queue.add({event.object->ns, event.object->name});
        return {};
    };
    member->subscription = TRY(hub.subscribe(query, {onEvent, std::move(predicate)}));
    member->lookup = [&watched = *member->subscription](const WorkKey& key) {
        return watched.get(key.ns, key.name);
    };
    start(hub.cluster()->name(), std::move(member));
    return {};
}

void ReconcileLoop::addCluster(const std::string& name, Lookup lookup) {
    auto member = std::make_unique<Member>();
    member->lookup = std::move(lookup);
    start(name, std::move(member));
}

void ReconcileLoop::start(const std::string& name, std::unique_ptr<Member> member) {
    removeCluster(name);
    const std::scoped_lock lock(mutex_);
    for (std::size_t count = 0; count < options_.workers; ++count)
        member->workers.emplace_back([this, name, &own = *member](const Stop& stop) { work(name, own, stop); });
    members_[name] = std::move(member);
}

void ReconcileLoop::removeCluster(const std::string& name) {
    std::unique_lock lock(mutex_);
    const auto removed = members_.extract(name);
    lock.unlock();
    for (std::jthread& worker : removed ? std::span(removed.mapped()->workers) : std::span<std::jthread>())
        worker.request_stop();
}

void ReconcileLoop::enqueue(const std::string& cluster, const WorkKey& key, Milliseconds delay) {
    const std::scoped_lock lock(mutex_);
    if (const auto member = members_.find(cluster); member != members_.end())
        member->second->queue.addAfter(key, delay);
}

void ReconcileLoop::work(const std::string& name, Member& member, const Stop& stop) {
    WorkQueue& queue = member.queue;
    while (const auto key = queue.take(stop)) {
        const ReconcileRequest request{name, *key, stop};
        const auto next = catching([&] {
            const MetadataPtr object = member.lookup(*key);
            return object ? reconciler_->reconcile(request, object) : reconciler_->reconcileDeletion(request);
        });
        if (!next || next->type == Next::Type::Requeue) {
            const Milliseconds delay = queue.addRateLimited(*key);
            if (!next && options_.onFailure && !stop.stop_requested())
                surviving([&] { options_.onFailure(request, next.error(), delay); });
        } else {
            queue.forget(*key);
            if (next->type == Next::Type::RequeueAfter)
                queue.addAfter(*key, next->delay);
        }
        queue.done(*key);
    }
}

} // namespace mainstay
