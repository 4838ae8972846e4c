#include "ui/common/job.h"

namespace mainstay::ui {

QThreadPool& Job::pool() {
    // Jobs mostly wait on a network, and one dead cluster must not use up the threads.
    constexpr int kMostThreads = 64;
    static QThreadPool threads;
    if (threads.maxThreadCount() != kMostThreads)
        threads.setMaxThreadCount(kMostThreads);
    return threads;
}

std::shared_ptr<Job::Run> Job::begin() {
    cancel();
    run_ = std::make_shared<Run>();
    run_->holder = holder_;
    return run_;
}

Job& Job::under(QObject* owner) {
    struct Holder : QObject {
        using QObject::QObject;
        Job job;
    };
    auto* holder = new Holder(owner);
    holder->setObjectName("job");
    holder->job.holder_ = holder;
    return holder->job;
}

void Job::cancelAllUnder(QObject* owner) {
    qDeleteAll(owner->findChildren<QObject*>("job"));
}

void Job::post(const std::shared_ptr<Run>& run, std::function<void()> task) {
    QMetaObject::invokeMethod(
        qApp,
        [run, task = std::move(task)] {
            if (run->wanted)
                task();
        },
        Qt::QueuedConnection);
}

void Job::cancel() {
    interrupt();
    if (run_)
        std::exchange(run_, nullptr)->wanted = false;
}

void Job::interrupt() {
    if (run_)
        run_->stop.request_stop();
}

} // namespace mainstay::ui
