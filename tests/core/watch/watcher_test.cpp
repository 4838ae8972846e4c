#include "core/watch/mirror.h"
#include "core/watch/multi_cluster_lister.h"
#include "tests/support/relay.h"

namespace mainstay::test {

class WatcherTest : public QObject {
    Q_OBJECT

    /// Lines that a watch's thread writes and the test reads.
    class Log {
    public:
        Result<> add(const std::string& line) {
            const std::scoped_lock lock(mutex_);
            lines_.push_back(line);
            return {};
        }
        Strings await(std::size_t count) {
            eventually([&] { return lines().size() >= count; });
            return lines();
        }
        Strings lines() {
            const std::scoped_lock lock(mutex_);
            return lines_;
        }

    private:
        std::mutex mutex_;
        Strings lines_;
    };

    static Query configMaps(Detail detail = Detail::Metadata) {
        return {.kind = server().ref("cm/any").kind,
                .ns = server().ns,
                .labels = must(Selector::parse("test")),
                .detail = detail};
    }
    static std::string labelled(const std::string& name, const std::string& value = "1",
                                const std::string& label = "a") {
        return configMap(name, "a: '" + value + "'", "labels: {test: " + label + "}");
    }
    static Strings versionsOf(const MetadataList& objects) {
        Strings lines;
        for (const MetadataPtr& each : objects)
            lines.push_back(each->name + " " + each->uid + " " + each->resourceVersion);
        std::ranges::sort(lines);
        return lines;
    }

    static Relay::Fault randomFault(Dice& dice, ReceivedRequest& request) {
        const bool isWatch = request.target.contains("watch=");
        if (dice.oneIn(3))
            request.headers = {{"accept", "application/json"}};
        switch (dice.below(8)) {
        case 0: return {dice.pick<int>({410, 429, 500, 503})};
        case 1:
        case 2: return {.after = dice.below(3000) + 1};
        case 3: return {.after = dice.below(3000) + 1, .stalls = isWatch};
        case 4:
            // A version this old gets the server's own 410, inside the stream, once its cache has restarted.
            request.target =
                qs(request.target)
                    .replace(QRegularExpression(isWatch ? "resourceVersion=\\d+" : "^$"), "resourceVersion=1")
                    .toStdString();
            return {};
        default: return {};
        }
    }

private slots:
    void init() { server().enter(); }

    void handlersGetEachEventInOrder() {
        server().apply(labelled("a"));
        Log log;
        WatchHub hub(server().plane().cluster());
        const auto value = [](const MetadataPtr& each) { return textAt(*each->object, {"data", "a"}); };
        const auto watch = must(hub.subscribe(
            configMaps(Detail::Whole),
            {.handler = handlerFrom(
                 {[&](const MetadataPtr& each) { return log.add("create " + value(each)); },
                  [&](const MetadataPtr& old, const MetadataPtr& each) {
                      return log.add("update " + value(old) + value(each));
                  },
                  [&](const MetadataPtr& each) -> Result<> { return invalid("cannot delete " + qs(each->name)); },
                  [&](const MetadataPtr& each) { return log.add("generic " + each->name); }}),
             .onError = [&](const Error& error) { must(log.add(error.message.toStdString())); }}));
        log.await(1);
        watch->raise(watch->get(server().ns, "a"));
        log.await(2);
        server().apply(labelled("a", "2"));
        server().remove("cm/a");
        server().apply(labelled("a", "3"));
        QCOMPARE(log.await(5), (Strings{"create 1", "generic a", "update 12", "cannot delete a", "create 3"}));
    }

    void predicatesComposeAndWatchesAreShared() {
        struct Names : EventHandler {
            Log log;
            Result<> onUpdate(const MetadataPtr& /*old*/, const MetadataPtr& each) override {
                return log.add(each->name + " " + std::string(each->labels.get("test")));
            }
        };
        const auto names = std::make_shared<Names>();
        server().apply(labelled("a") + labelled("skipped"));
        WatchHub hub(server().plane().cluster());
        const auto isSkipped = predicate::object([](const Metadata& each) { return each.name == "skipped"; });
        auto watch = must(hub.subscribe(
            configMaps(),
            {handlerFrom(names),
             predicate::allOf({predicate::anyOf({predicate::labelsChanged(), predicate::generationChanged()}),
                               predicate::negated(isSkipped),
                               predicate::matches(must(Selector::parse("test in (a,c)")))})}));
        auto second = must(hub.subscribe(configMaps()));
        QCOMPARE(hub.watchCount(), 1U);
        eventually([&] { return watch->state().listed; });
        server().apply(labelled("a", "2") + labelled("skipped", "1", "b") + labelled("a", "2", "b") +
                       labelled("a", "2", "d") + labelled("a", "2", "c"));
        QCOMPARE(names->log.await(2), (Strings{"a b", "a c"}));
        watch.reset();
        second.reset();
        QCOMPARE(hub.watchCount(), 0U);
    }

    void listsAndIndexesAcrossClusters() {
        server().apply(labelled("a", "1", "x") + labelled("b", "1", "z"));
        WatchHub one(server().plane().cluster());
        WatchHub two(must(ApiCluster::open(server().api().config())));
        MultiClusterLister lister;
        lister.add("one", must(one.subscribe(configMaps())));
        lister.addIndex("test", [](const Metadata& each) { return Strings{std::string(each.labels.get("test"))}; });
        lister.add("two", must(two.subscribe(configMaps())));
        eventually([&] { return lister.list().size() == 4; });
        QCOMPARE(lister.list(must(Selector::parse("test=x"))).size(), 2U);
        server().apply(labelled("a", "1", "z"));
        eventually([&] { return lister.byIndex("test", "z").size() == 4; });
        QVERIFY(lister.byIndex("test", "x").empty());
        lister.remove("one");
        QVERIFY(!lister.get("one", server().ns, "a") && lister.get("two", server().ns, "a"));
    }

    void theStoreEndsEqualToAFreshListWhateverFails() {
        for (std::size_t seed = 1; seed <= 6; ++seed) {
            server().enter();
            Dice faults(seed);
            Dice dice(seed + 100);
            Relay relay(server(), [&](ReceivedRequest& request) { return randomFault(faults, request); });
            WatchHub hub(must(ApiCluster::open(relay.config(), {.timing = quickTiming()})));
            const auto watch = must(hub.subscribe(configMaps(seed % 2 == 0 ? Detail::Whole : Detail::Metadata)));
            for (int turn = 0; turn < 150; ++turn) {
                const std::string name = "c" + std::to_string(dice.below(12));
                if (dice.oneIn(3) && !server().get("cm/" + name).is_null())
                    server().remove("cm/" + name);
                if (!dice.oneIn(4))
                    server().apply(labelled(name, std::to_string(turn)));
                if (dice.oneIn(10))
                    relay.cutAll();
                if (seed % 3 == 1 && turn == 70) {
                    server().plane().stopApiServer();
                    must(server().plane().startApiServer());
                }
                QTest::qWait(5);
            }
            const Strings fresh = versionsOf(must(server().api().list(configMaps(), {})));
            QTRY_COMPARE_WITH_TIMEOUT(versionsOf(watch->list()), fresh, 60000);
            QVERIFY(relay.requests().size() > 5);
        }
    }

    void followsKindsThatComeAndGo() {
        WatchHub hub(server().plane().cluster());
        const Mirror mirror(hub, [] {});
        const auto holdsGadget = [&] {
            return std::ranges::any_of(mirror.view().inventory.objects,
                                       [](const auto& each) { return each->kind->name == "Gadget"; });
        };
        eventually([&] { return mirror.view().status.state == ContextStatus::State::Live; });
        server().defineKind("Gadget");
        server().apply("{apiVersion: test.example/v1, kind: Gadget, metadata: {name: g}}");
        eventually(holdsGadget);
        server().remove("crd/gadgets.test.example");
        eventually([&] {
            return !holdsGadget() && !mirror.view().inventory.catalog->find("test.example", "Gadget") &&
                   mirror.view().status.state == ContextStatus::State::Live;
        });
    }

    void saysSinceWhenAViewIsStale() {
        WatchHub hub(must(ApiCluster::open(server().api().config(), {.timing = quickTiming()})));
        const Mirror mirror(hub, [] {});
        eventually([&] { return mirror.view().status.state == ContextStatus::State::Live; });
        const UnixTime before = now();
        server().plane().stopApiServer();
        eventually([&] { return mirror.view().status.state == ContextStatus::State::Stale; });
        const Mirror::View stale = mirror.view();
        must(server().plane().startApiServer());
        QVERIFY(stale.status.since >= before - 1 && !stale.status.reason.isEmpty() &&
                !stale.inventory.objects.empty());
        eventually([&] { return mirror.view().status.state == ContextStatus::State::Live; });
    }
};

MAINSTAY_SUITE(WatcherTest)

} // namespace mainstay::test

#include "watcher_test.moc"
