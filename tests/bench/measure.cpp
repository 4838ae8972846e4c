#include "tests/bench/measure.h"

#include <unistd.h>

#include <iostream>

namespace mainstay::bench {

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

double timed(const std::function<void()>& work) {
    const auto start = Clock::now();
    work();
    return secondsSince(start);
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(
        std::min(values.size() - 1, static_cast<std::size_t>(share * static_cast<double>(values.size()))));
}

Cost costOf(const QString& program, const QString& arguments, int expectedStatus) {
    // A child of this large process would start out with its peak memory, so GNU time stands between the two.
    const QString figures = scratchPath("figures");
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    const double seconds = timed([&] {
        process.start("time",
                      QStringList{"-q", "-f", "%M", "-o", figures, program} + QProcess::splitCommand(arguments));
        process.waitForFinished(-1);
    });
    if (process.error() != QProcess::UnknownError || process.exitCode() != expectedStatus)
        abortTest(say("%1 %2 exited %3: %4", program, arguments, process.exitCode(),
                      process.readAllStandardError().toStdString()));
    return {seconds, qs(contentOf(figures)).toDouble() / 1024};
}

Cost medianOf(int runs, const std::function<Cost()>& once) {
    std::vector<double> seconds;
    std::vector<double> megabytes;
    for (int count = 0; count < runs; ++count) {
        const Cost cost = once();
        seconds.push_back(cost.seconds);
        megabytes.push_back(cost.megabytes);
    }
    return {quantile(seconds), quantile(megabytes)};
}

double megabytesOf(qint64 process, const QString& figure) {
    return qs(contentOf(say("/proc/%1/status", process))).section(figure + ':', 1).section("kB", 0, 0).toDouble() /
           1024;
}

double cpuSecondsOf(qint64 process) {
    const QStringList fields = qs(contentOf(say("/proc/%1/stat", process))).section(") ", -1).split(' ');
    return (fields.at(11).toDouble() + fields.at(12).toDouble()) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

TimedWindow::TimedWindow(const QString& arguments, const QString& program)
    : logging_("QT_LOGGING_RULES", "mainstay.*.info=true"), running_(program, "--tree " + arguments) {}

double TimedWindow::until(const QString& milestone, int times) {
    while (running_.output().count(milestone) < times) {
        if (!running_.process.waitForReadyRead(120000))
            abortTest(say("The window did not log \"%1\":\n%2", milestone, running_.output().right(2000)));
    }
    return secondsSince(launched_);
}

void report(const QString& work, double figure, const QString& unit, std::optional<Target> target,
            const QString& detail) {
    QString verdict;
    if (target) {
        const bool met = target->isFloor ? figure >= target->limit : figure <= target->limit;
        verdict = QString("%1 %2 %3").arg(met ? "ok  " : "MISS", target->isFloor ? ">=" : "<=").arg(target->limit);
    }
    std::cout << QString("%1 %2 %3 %4 %5")
                     .arg(work, -58)
                     .arg(figure, 8, 'f', figure < 100 ? 2 : 0)
                     .arg(unit, -3)
                     .arg(verdict, -12)
                     .arg(detail)
                     .toStdString()
              << '\n'
              << std::flush;
}

QString describe(const Cost& cost) {
    return QString("%1 s, %2 MB").arg(cost.seconds, 0, 'f', 3).arg(cost.megabytes, 0, 'f', 0);
}

void reportLead(const QString& work, const Cost& ours, const Cost& peer, double atLeast) {
    report(work, peer.seconds / ours.seconds, "x", Target::atLeast(atLeast),
           describe(ours) + " against " + describe(peer));
}

} // namespace mainstay::bench
