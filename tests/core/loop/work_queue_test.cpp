#include "core/execute/event_recorder.h"
#include "core/loop/work_queue.h"
#include "tests/support/fixtures.h"

namespace mainstay::test {

using namespace std::chrono_literals;

class WorkQueueTest : public QObject {
    Q_OBJECT

    Clock::time_point time_;
    const Now clock_ = [this] { return time_; };
    const WorkKey key_{"ns", "a"};

private slots:
    void aKeyWaitsOnceAndHasOneWorker() {
        WorkQueue queue(clock_);
        for (int count = 0; count < 1000; ++count)
            queue.add(key_);
        QVERIFY(queue.tryTake() == key_);
        queue.add(key_);
        queue.add({"ns", "b"});
        QCOMPARE(queue.tryTake()->name, "b");
        QVERIFY(!queue.tryTake());
        queue.done(key_);
        QVERIFY(queue.tryTake() == key_);
        queue.done(key_);
        QVERIFY(!queue.tryTake());
    }

    void theEarlierDelayWins() {
        WorkQueue queue(clock_);
        for (const auto delay : {10s, 2s, 5s})
            queue.addAfter(key_, delay);
        time_ += 1999ms;
        QVERIFY(!queue.tryTake());
        time_ += 1ms;
        QVERIFY(queue.tryTake() == key_);
        queue.done(key_);
        time_ += 1h;
        QVERIFY(!queue.tryTake());
    }

    void retriesDoubleUntilForgotten() {
        WorkQueue queue(clock_);
        for (const Milliseconds expected : {5ms, 10ms, 20ms, 40ms})
            QCOMPARE(queue.addRateLimited(key_).count(), expected.count());
        for (int count = 0; count < 80; ++count)
            queue.addRateLimited(key_);
        QCOMPARE(queue.addRateLimited(key_).count(), Milliseconds(1000s).count());
        queue.forget(key_);
        QCOMPARE(queue.addRateLimited(key_).count(), 5);
    }

    void manyFailingKeysShareOneBucket() {
        WorkQueue queue(clock_);
        for (int index = 0; index < 100; ++index)
            QCOMPARE(queue.addRateLimited({"", std::to_string(index)}).count(), 5);
        QCOMPARE(queue.addRateLimited({"", "x"}).count(), 100);
        QCOMPARE(queue.addRateLimited({"", "y"}).count(), 200);
        time_ += 1s;
        QCOMPARE(queue.addRateLimited({"", "z"}).count(), 5);
    }

    void eventsAreCountedFoldedAndLimited() {
        EventCorrelator events;
        auto time = std::chrono::system_clock::time_point(1000h);
        const auto record = [&](const std::string& message) {
            return events.correlate({{assumedKind("v1", "ConfigMap", true), "ns", "a"}, "uid", "Updated", message},
                                    time += 1ms);
        };
        const auto first = record("same");
        const auto second = record("same");
        QCOMPARE(second->name, first->name);
        QCOMPARE(second->count, 2);
        for (int index = 2; index < 10; ++index)
            QCOMPARE(record(std::to_string(index))->message, std::to_string(index));
        QCOMPARE(record("tenth")->message, "(combined from similar events): tenth");
        for (int index = 11; index < 25; ++index)
            QVERIFY(record("more"));
        QVERIFY(!record("more"));
        time += 5min;
        QVERIFY(record("more") && !record("more"));
    }
};

MAINSTAY_SUITE(WorkQueueTest)

} // namespace mainstay::test

#include "work_queue_test.moc"
