#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <mutex>

namespace mainstay {

/// Takes tasks from any thread, and runs them on the one that made it, unless it is destroyed first. Unlike a
/// queued call, it hands them over under a lock that ThreadSanitizer can see.
class Inbox : public QObject {
public:
    using QObject::QObject;

    void post(std::function<void()> task);

protected:
    void customEvent(QEvent* event) override;

private:
    std::mutex mutex_;
    std::deque<std::function<void()>> tasks_;
};

} // namespace mainstay
