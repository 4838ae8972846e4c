#include "core/base/inbox.h"

#include <QCoreApplication>

namespace mainstay {

void Inbox::post(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Inbox::customEvent(QEvent* /*event*/) {
    std::unique_lock lock(mutex_);
    const auto task = std::move(tasks_.front());
    tasks_.pop_front();
    lock.unlock();
    task();
}

} // namespace mainstay
