#pragma once

#include "core/base/result.h"

#include <QObject>

#include <functional>
#include <memory>

namespace mainstay::ui {

/// One slot for background work. Starting anew, or destroying the Job, stops the work before it and drops its
/// result, so a callback may safely use the object that owns the Job.
class Job {
public:
    Job() = default;
    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// Runs a function on the GUI thread, unless the work has been replaced by then.
    using Post = std::function<void(std::function<void()>)>;

    /// `work(stop)` or `work(stop, post)` returns a Result, which `done` gets on the GUI thread.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        const auto run = begin();
        launch([run, work = std::move(work), done = std::move(done)]() mutable {
            const Post post = std::bind_front(&Job::post, run);
            auto result = catching([&] {
                if constexpr (std::is_invocable_v<Work&, const Stop&>)
                    return work(run->stop.get_token());
                else
                    return work(run->stop.get_token(), post);
            });
            post([run, done = std::move(done), result = std::move(result)]() mutable {
                run->running = false;
                if (run->holder)
                    run->holder->deleteLater();
                done(std::move(result));
            });
        });
    }

    /// A Job for one piece of work, which lasts until that is done or `owner` is destroyed.
    static Job& under(QObject* owner);
    static void cancelAllUnder(QObject* owner);

    void cancel();
    /// Asks the work to stop, but still delivers what it returns.
    void interrupt();
    [[nodiscard]] bool isRunning() const { return run_ && run_->running; }

    /// For the end of the program: waits for work that has been cancelled to return.
    static void waitForAll();

private:
    struct Run {
        std::stop_source stop;
        /// For the GUI thread only.
        bool wanted = true;
        bool running = true;
        QObject* holder = nullptr;
    };

    std::shared_ptr<Run> begin();
    static void post(const std::shared_ptr<Run>& run, std::function<void()> task);
    /// Each on a thread of its own: jobs mostly wait on a network, and one dead cluster must not use up a pool.
    static void launch(std::function<void()> work);

    std::shared_ptr<Run> run_;
    QObject* holder_ = nullptr;
};

} // namespace mainstay::ui
