#include "tests/bench/stopwatch_application.h"

#include <QThread>

namespace mainstay::bench {
namespace {

double threadMilliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

} // namespace

bool StopwatchApplication::notify(QObject* receiver, QEvent* event) {
    if (QThread::currentThread() != thread())
        return QApplication::notify(receiver, event);
    const double start = depth_++ == 0 ? threadMilliseconds() : 0;
    const bool handled = QApplication::notify(receiver, event);
    // The many events that do nothing would otherwise flatter the percentile.
    if (const double spent = --depth_ == 0 ? threadMilliseconds() - start : 0; spent > 0.05)
        milliseconds_.push_back(spent);
    return handled;
}

void StopwatchApplication::reportWork(const QString& name, const std::function<void()>& use) {
    std::vector<double>& events = static_cast<StopwatchApplication*>(instance())->milliseconds_;
    events.clear();
    use();
    report(name + ": GUI work, 99th percentile", quantile(events, 0.99), "ms", Target::atMost(16),
           say("of %1 events", events.size()));
    report(name + ": GUI work, longest", quantile(events, 1), "ms", Target::atMost(100));
}

} // namespace mainstay::bench
