#pragma once

#include "tests/support/fixtures.h"

namespace mainstay::bench {

using namespace test;

struct Cost {
    double seconds = 0;
    double megabytes = 0;
};

double secondsSince(Clock::time_point start);
double timed(const std::function<void()>& work);
/// `share` 0.5 is the median, and 1 the largest.
double quantile(std::vector<double> values, double share = 0.5);

/// Runs a program with its output discarded, and takes its wall time and peak resident memory.
Cost costOf(const QString& program, const QString& arguments, int expectedStatus = 0);
/// The median of each figure.
Cost medianOf(int runs, const std::function<Cost()>& once);

/// A line of /proc/PID/status, such as VmHWM or VmRSS.
double megabytesOf(qint64 process, const QString& figure = "VmHWM");
double cpuSecondsOf(qint64 process);

/// The real window in a process of its own, timed from its launch by the milestones that it logs.
class TimedWindow {
public:
    explicit TimedWindow(const QString& arguments, const QString& program = builtProgram("mainstay"));
    /// Seconds from the launch until it has logged this, that many times.
    double until(const QString& milestone, int times = 1);
    [[nodiscard]] qint64 id() const { return running_.process.processId(); }
    const QString& output() { return running_.output(); }

private:
    ScopedVariable logging_;
    Clock::time_point launched_ = Clock::now();
    Background running_;
};

struct Target {
    static Target atLeast(double limit) { return {limit, true}; }
    static Target atMost(double limit) { return {limit, false}; }
    double limit = 0;
    bool isFloor = false;
};

/// Prints one line: what was measured, a figure with its unit, and whether that meets the target.
void report(const QString& work, double figure, const QString& unit, std::optional<Target> target = {},
            const QString& detail = {});
QString describe(const Cost& cost);
/// How many times faster we are than a peer.
void reportLead(const QString& work, const Cost& ours, const Cost& peer, double atLeast);

} // namespace mainstay::bench
