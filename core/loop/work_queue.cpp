#include "core/loop/work_queue.h"

namespace mainstay {

void WorkQueue::enqueue(const WorkKey& key) {
    if (dirty_.insert(key).second && !working_.contains(key))
        ready_.push_back(key);
    ++changes_;
    changed_.notify_all();
}

void WorkQueue::add(const WorkKey& key) {
    const std::scoped_lock lock(mutex_);
    enqueue(key);
}

void WorkQueue::addAfter(const WorkKey& key, Milliseconds delay) {
    const std::scoped_lock lock(mutex_);
    const auto time = now_() + delay;
    const auto entry = due_.try_emplace(key, time).first;
    byDue_.erase({entry->second, key});
    entry->second = std::min(entry->second, time);
    byDue_.emplace(entry->second, key);
    ++changes_;
    changed_.notify_all();
}

Milliseconds WorkQueue::addRateLimited(const WorkKey& key) {
    constexpr Milliseconds kFirstDelay{5};
    constexpr Milliseconds kLongestDelay = std::chrono::seconds(1000);
    constexpr std::chrono::duration<double> kPerToken = Milliseconds(100);
    std::unique_lock lock(mutex_);
    const Milliseconds own = std::min(kLongestDelay, kFirstDelay * (1 << std::min(failures_[key]++, 20)));
    const auto time = now_();
    tokens_ = std::min(kBurst, tokens_ + (time - std::exchange(refilled_, time)) / kPerToken) - 1;
    const Milliseconds delay = std::max(own, std::chrono::round<Milliseconds>(-tokens_ * kPerToken));
    lock.unlock();
    addAfter(key, delay);
    return delay;
}

void WorkQueue::forget(const WorkKey& key) {
    const std::scoped_lock lock(mutex_);
    failures_.erase(key);
}

std::optional<WorkKey> WorkQueue::takeReady() {
    while (!byDue_.empty() && byDue_.begin()->first <= now_()) {
        const WorkKey key = byDue_.extract(byDue_.begin()).value().second;
        due_.erase(key);
        enqueue(key);
    }
    if (ready_.empty())
        return std::nullopt;
    WorkKey key = std::move(ready_.front());
    ready_.pop_front();
    dirty_.erase(key);
    working_.insert(key);
    return key;
}

std::optional<WorkKey> WorkQueue::tryTake() {
    const std::scoped_lock lock(mutex_);
    return takeReady();
}

std::optional<WorkKey> WorkQueue::take(const Stop& stop) {
    std::unique_lock lock(mutex_);
    while (!stop.stop_requested()) {
        if (auto key = takeReady())
            return key;
        const Clock::duration wait = byDue_.empty() ? std::chrono::hours(1) : byDue_.begin()->first - now_();
        changed_.wait_for(lock, stop, wait, [this, seen = changes_] { return changes_ != seen; });
    }
    return std::nullopt;
}

void WorkQueue::done(const WorkKey& key) {
    const std::scoped_lock lock(mutex_);
    working_.erase(key);
    if (dirty_.erase(key) > 0)
        enqueue(key);
}

} // namespace mainstay
