#include "ui/common/job.h"

#include "core/base/inbox.h"

#include <future>
#include <list>

namespace mainstay::ui {
namespace {

struct Threads {
    std::list<std::future<void>> running;
    Inbox* inbox = new Inbox(qApp);
};

Threads& threads() {
    static Threads all;
    return all;
}

} // namespace

void Job::launch(std::function<void()> work) {
    auto& running = threads().running;
    running.remove_if([](const auto& each) { return each.wait_for(Milliseconds(0)) == std::future_status::ready; });
    // What the work holds is let go of on its own thread, not whenever its future is.
    running.push_back(
        std::async(std::launch::async, [work = std::move(work)]() mutable { std::exchange(work, {})(); }));
}

void Job::waitForAll() {
    threads().running.clear();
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
    threads().inbox->post([run, task = std::move(task)] {
        if (run->wanted)
            task();
    });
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
