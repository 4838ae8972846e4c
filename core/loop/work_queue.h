#pragma once

#include "core/base/concurrency.h"

#include <deque>
#include <map>
#include <set>

namespace mainstay {

/// The time, which tests replace.
using Now = std::function<Clock::time_point()>;

/// Names what is to be reconciled, within one cluster.
struct WorkKey {
    std::string ns;
    std::string name;

    auto operator<=>(const WorkKey&) const = default;
};

/// A key waits at most once, and has at most one worker. Added while it is being worked on, it returns afterwards.
class WorkQueue {
public:
    explicit WorkQueue(Now now = Clock::now) : now_(std::move(now)), refilled_(now_()) {}

    void add(const WorkKey& key);
    /// Of two delays for one key, the earlier wins.
    void addAfter(const WorkKey& key, Milliseconds delay);
    /// Adds it after a delay that doubles with each failure, and that grows when many keys fail. Returns the delay.
    Milliseconds addRateLimited(const WorkKey& key);
    /// Its next failure counts as the first.
    void forget(const WorkKey& key);

    std::optional<WorkKey> tryTake();
    /// Nothing once it is stopped.
    std::optional<WorkKey> take(const Stop& stop);
    void done(const WorkKey& key);

private:
    void enqueue(const WorkKey& key);
    std::optional<WorkKey> takeReady();

    Now now_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::uint64_t changes_ = 0;
    std::deque<WorkKey> ready_;
    std::set<WorkKey> dirty_;
    std::set<WorkKey> working_;
    std::map<WorkKey, Clock::time_point> due_;
    std::set<std::pair<Clock::time_point, WorkKey>> byDue_;
    std::map<WorkKey, int> failures_;
    static constexpr double kBurst = 100;
    double tokens_ = kBurst;
    Clock::time_point refilled_;
};

} // namespace mainstay
