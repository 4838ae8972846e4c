#include "core/document/object.h"
#include "core/loop/leader_elector.h"
#include "core/loop/reconcile_loop.h"
#include "tests/support/test_cluster.h"

namespace mainstay::test {

class ReconcileLoopTest : public QObject {
    Q_OBJECT

    static Query marked() { return {server().ref("cm/a").kind, server().ns, Selector::equal("test", "yes")}; }
    static std::string markedMap(const std::string& value = "1") {
        return configMap("a", "a: '" + value + "'", "labels: {test: 'yes'}");
    }

private slots:
    void init() { server().enter(); }

    void retriesRequeuesAndReportsDeletionInEachCluster() {
        std::mutex mutex;
        std::map<std::string, Strings> calls;
        const auto note = [&](const std::string& cluster, const std::string& what) {
            const std::scoped_lock lock(mutex);
            if (!what.empty())
                calls[cluster].push_back(what);
            return calls[cluster].size();
        };
        ContextConfig second = server().api().config();
        second.name = "second";
        WatchHub one(server().plane().cluster());
        WatchHub two(must(ApiCluster::open(second)));
        ReconcileLoop loop(reconcilerFrom(
                               [&](const ReconcileRequest& request, const MetadataPtr& object) -> Result<Next> {
                                   const std::size_t count = note(request.cluster, object->name);
                                   return count == 1   ? Result<Next>(invalid("not yet"))
                                          : count == 2 ? Next::requeue()
                                          : count == 3 ? Next::after(Milliseconds(20))
                                                       : Next::done();
                               },
                               [&](const ReconcileRequest& request) {
                                   note(request.cluster, "gone " + request.key.name);
                                   return Next::done();
                               }),
                           {});
        must(loop.addCluster(one, marked(), predicate::labelsChanged()));
        must(loop.addCluster(two, marked(), predicate::labelsChanged()));
        server().apply(markedMap());
        eventually([&] { return note("sandbox", "") == 4 && note("second", "") == 4; });
        loop.removeCluster("second");
        server().apply(markedMap("2"));
        server().remove("cm/a");
        eventually([&] { return note("sandbox", "") == 5; });
        loop.removeCluster("sandbox");
        QCOMPARE(calls["sandbox"], (Strings{"a", "a", "a", "a", "gone a"}));
        QCOMPARE(calls["second"].size(), 4U);
    }

    void theFinalizerComesFirstAndGoesLast() {
        std::atomic<int> guarded = 0;
        std::atomic<int> unguarded = 0;
        std::atomic<int> attempts = 0;
        std::atomic<bool> mayFinish = false;
        ApiCluster& api = server().api();
        const auto inner =
            reconcilerFrom([&](const ReconcileRequest& request, const MetadataPtr& object) -> Result<Next> {
                ++(stringsAt(*TRY(api.require(object->ref(), request.stop)), {"metadata", "finalizers"}).empty()
                       ? unguarded
                       : guarded);
                return Next::done();
            });
        WatchHub hub(server().plane().cluster());
        ReconcileLoop loop(std::make_shared<FinalizingReconciler>(
                               "test.example/cleanup", [&](const std::string&) -> ApiCluster& { return api; },
                               inner,
                               [&](const ReconcileRequest&, const MetadataPtr&) {
                                   return ++attempts > 0 && mayFinish ? Result<>() : invalid("not yet");
                               }),
                           {});
        must(loop.addCluster(hub, marked()));
        server().apply(markedMap());
        eventually([&] { return guarded > 0; });
        server().remove("cm/a");
        eventually([&] { return attempts >= 3; });
        QVERIFY(isDeleting(server().get("cm/a")));
        mayFinish = true;
        eventually([] { return server().get("cm/a").is_null(); });
        QCOMPARE(unguarded.load(), 0);
    }

    void aLeasePassesOnlyAfterItsDurationOnTheTakersClock() {
        using std::chrono::seconds;
        Clock::time_point time;
        const ObjectRef lease = server().ref("lease/test");
        LeaderElector a(server().api(), lease, "a", [&] { return time; });
        LeaderElector b(server().api(), lease, "b", [&] { return time; });
        for (int round = 0; round < 3; ++round) {
            QTest::qWait(2);
            must(a.tick({}));
            must(b.tick({}));
            QVERIFY(a.isLeader() && !b.isLeader());
            time += seconds(9);
        }
        QCOMPARE(b.holder(), "a");
        time += seconds(1);
        QVERIFY(!a.isLeader());
        time += seconds(4);
        must(b.tick({}));
        QVERIFY(!b.isLeader());
        time += seconds(1);
        must(b.tick({}));
        must(a.tick({}));
        QVERIFY(b.isLeader() && !a.isLeader());
        QCOMPARE(field(server().get("lease/test"), "spec.leaseTransitions"), Json(1));
        must(b.release({}));
        must(a.tick({}));
        QVERIFY(a.isLeader());
    }
};

MAINSTAY_SUITE(ReconcileLoopTest)

} // namespace mainstay::test

#include "reconcile_loop_test.moc"
