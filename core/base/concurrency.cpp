#include "core/base/concurrency.h"

#include "core/base/text.h"

#include <atomic>
#include <future>
#include <map>
#include <vector>

namespace mainstay {

void forEachInParallel(std::size_t count, std::size_t workers, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t started = 1; started < std::min(count, workers); ++started)
        helpers.push_back(std::async(std::launch::async, drain));
    drain();
    for (auto& helper : helpers)
        helper.get();
}

Result<> tryEachInParallel(std::size_t count, std::size_t workers,
                           const std::function<Result<>(std::size_t)>& work) {
    std::mutex mutex;
    std::map<std::size_t, Error> errors;
    std::atomic<bool> failed = false;
    forEachInParallel(count, workers, [&](std::size_t index) {
        if (failed)
            return;
        if (auto result = work(index); !result) {
            const std::scoped_lock lock(mutex);
            errors.emplace(index, std::move(result.error()));
            failed = true;
        }
    });
    return errors.empty() ? Result<>() : Failure(errors.begin()->second);
}

void surviving(const std::function<void()>& job, const std::function<void(const Error&)>& onError) {
    const auto run = [](const auto& task) {
        return catching([&] {
            task();
            return Result<>();
        });
    };
    auto outcome = run(job);
    if (!outcome && onError)
        outcome = run([&, error = outcome.error()] { onError(error); });
    if (!outcome)
        qWarning("%s", qUtf8Printable(oneLine(outcome.error().message)));
}

bool sleepFor(Milliseconds duration, const Stop& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
    return !stop.stop_requested();
}

Refresher::Refresher(Milliseconds pause, std::function<void(const Stop&)> job,
                     std::function<void(const Error&)> onError)
    : pause_(pause), job_(std::move(job)), onError_(std::move(onError)),
      thread_([this](const Stop& stop) { run(stop); }) {}

void Refresher::poke() {
    const std::scoped_lock lock(mutex_);
    if (!std::exchange(pending_, true))
        poked_.notify_one();
}

void Refresher::stop() {
    thread_.request_stop();
    if (thread_.joinable())
        thread_.join();
}

void Refresher::run(const Stop& stop) {
    while (!stop.stop_requested()) {
        {
            std::unique_lock lock(mutex_);
            if (!poked_.wait(lock, stop, [this] { return pending_; }))
                return;
            pending_ = false;
        }
        const auto start = Clock::now();
        surviving([&] { job_(stop); }, onError_);
        const auto took = std::chrono::duration_cast<Milliseconds>(Clock::now() - start);
        if (pause_.count() > 0)
            sleepFor(std::clamp(took, pause_, 20 * pause_), stop);
    }
}

} // namespace mainstay
