#pragma once

#include "tests/bench/measure.h"

#include <QApplication>

namespace mainstay::bench {

/// Takes the processor time that the GUI thread spends on each event, including all that the event brings about.
class StopwatchApplication : public QApplication {
public:
    using QApplication::QApplication;
    bool notify(QObject* receiver, QEvent* event) override;

    /// Reports the 99th percentile and the longest of the events that `use` causes.
    static void reportWork(const QString& name, const std::function<void()>& use);

private:
    std::vector<double> milliseconds_;
    int depth_ = 0;
};

} // namespace mainstay::bench
