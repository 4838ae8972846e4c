#pragma once

#include "core/base/result.h"

#include <chrono>
#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>
#include <thread>

namespace mainstay {

using Milliseconds = std::chrono::milliseconds;
using Clock = std::chrono::steady_clock;

/// How many requests one job keeps in flight.
constexpr std::size_t kOverlap = 16;

/// Calls `work(0)` to `work(count - 1)` on up to `workers` threads, this one included.
void forEachInParallel(std::size_t count, std::size_t workers, const std::function<void(std::size_t)>& work);

/// As forEachInParallel(), but starts nothing new after a failure, and returns the lowest-numbered one.
Result<> tryEachInParallel(std::size_t count, std::size_t workers,
                           const std::function<Result<>(std::size_t)>& work);

/// Runs a job at the top of a thread that must go on. An exception goes to `onError`, or else into the log.
void surviving(const std::function<void()>& job, const std::function<void(const Error&)>& onError = {});

/// Returns false if it was stopped before the time was up.
bool sleepFor(Milliseconds duration, const Stop& stop);

/// Collects the results of several callbacks, for a thread that waits for them all.
template <typename T>
class Gather {
public:
    explicit Gather(std::size_t count) : promises_(count) {
        for (auto& promise : promises_)
            futures_.push_back(promise.get_future());
    }

    /// Take each once. If one is dropped without a call, wait() throws rather than waits for ever.
    [[nodiscard]] std::function<void(T)> slot(std::size_t index) {
        return [promise = std::make_shared<std::promise<T>>(std::move(promises_[index]))](T value) {
            promise->set_value(std::move(value));
        };
    }

    std::vector<T> wait() {
        std::vector<T> results;
        results.reserve(futures_.size());
        for (auto& future : futures_)
            results.push_back(future.get());
        return results;
    }

private:
    std::vector<std::promise<T>> promises_;
    std::vector<std::future<T>> futures_;
};

/// Runs a job on its own thread whenever it is poked. Pokes that arrive meanwhile collapse into one more run.
class Refresher {
public:
    /// After each run it rests for `pause` or as long as the run took, so that churn cannot keep a core busy.
    Refresher(Milliseconds pause, std::function<void(const Stop&)> job,
              std::function<void(const Error&)> onError = {});

    void poke();
    void stop();

private:
    void run(const Stop& stop);

    Milliseconds pause_;
    std::function<void(const Stop&)> job_;
    std::function<void(const Error&)> onError_;
    std::mutex mutex_;
    std::condition_variable_any poked_;
    bool pending_ = false;
    std::jthread thread_;
};

} // namespace mainstay
