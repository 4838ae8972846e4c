#include "core/actions/reconcile.h"
#include "core/base/files.h"
#include "core/document/object.h"
#include "core/plan/steps.h"
#include "tests/support/relay.h"

namespace mainstay::test {

class ExecutorTest : public QObject {
    Q_OBJECT

    static Plan reviewed(const std::string& desired) {
        Plan plan = must(planReconcile(server().api(), nullptr, {must(parseManifests(desired, "test"))},
                                       {.ns = server().ns}, {}));
        must(server().executor().check(plan, {}));
        return plan;
    }
    static Outcome apply(Plan plan, const ApplyOptions& options, const Stop& stop = {}) {
        return server().executor().apply(must(ApprovedPlan::approve(std::move(plan))), options, stop);
    }
    static QString freshHome(const char* file) {
        return QFileInfo(scratchPath(say("mainstay/%1", file))).absoluteFilePath().section("/mainstay/", 0, -2);
    }

private slots:
    void init() { server().enter(); }

    void theCallbackRunsOnlyBeforeARealWrite() {
        server().apply(configMap("same") + configMap("other"));
        Strings seen;
        const ApplyOptions options{.beforeWrite = [&](const Step& step) -> Result<> {
            seen.push_back(step.ref.name + "=" + textAt(*TRY(server().api().require(step.ref, {})), {"data", "a"}));
            return seen.size() == 1 ? refused("not now") : Result<>();
        }};
        const std::string desired = configMap("same") + configMap("other", "a: '2'");
        QCOMPARE(apply(reviewed(desired), options).count(StepState::Written), 0U);
        QCOMPARE(apply(reviewed(desired), options).count(StepState::Written), 1U);
        QCOMPARE(apply(reviewed(desired), options).entry, 0);
        QCOMPARE(seen, (Strings{"other=1", "other=1"}));
    }

    void stopsIfAnythingButStatusMovedSinceTheReview() {
        server().apply(deployment("web") + configMap("first"));
        const std::string desired = configMap("first", "a: '2'") + deployment("web", "image: app:2");
        const Plan stale = reviewed(desired);
        server().patch("deploy/web", "spec: {minReadySeconds: 5}");
        VERIFY_HAS(failureOf(server().write(stale)), "hand has changed spec.minReadySeconds");
        QCOMPARE(field(server().get("cm/first"), "data.a"), Json("1"));
        const Plan current = reviewed(desired);
        server().patch("deploy/web", "status: {collisionCount: 3}");
        QCOMPARE(must(server().write(current)).count(StepState::Written), 2U);
    }

    void theLastMomentIsGuardedToo() {
        server().apply(configMap("edited"));
        for (const char* name : {"edited", "created"}) {
            const ObjectRef ref = server().ref(std::string("cm/") + name);
            const Outcome outcome = apply(reviewed(configMap(name, "a: ours")), {.beforeWrite = [&](const Step&) {
                                              server().apply(configMap(name, "a: theirs"), "rival");
                                              return Result<>();
                                          }});
            QVERIFY(outcome.error && outcome.error->kind == ErrorKind::Conflict);
            QCOMPARE(field(*must(server().api().require(ref, {})), "data.a"), Json("theirs"));
        }
    }

    void cancellingStopsBetweenWrites() {
        const std::stop_source cancel;
        const Outcome outcome =
            apply(reviewed(configMap("first") + deployment("second")),
                  {.onProgress = [&](const Progress&) { cancel.request_stop(); }}, cancel.get_token());
        QVERIFY(outcome.writes.at(0).state == StepState::Written &&
                outcome.writes.at(1).state == StepState::NotWritten);
        QVERIFY(server().get("deploy/second").is_null());
        QCOMPARE(must(server().executor().journal().entry(outcome.entry)).outcome,
                 JournalEntry::Outcome::Cancelled);
    }

    void showsTheServersWarnings() {
        VERIFY_HAS(
            textsOf(reviewed("{apiVersion: v1, kind: Endpoints, metadata: {name: old}}").allFindings()).join('\n'),
            "deprecated");
    }

    void aRefusedEventDoesNotFailTheWrite() {
        const Relay relay(server(), [](ReceivedRequest& request) {
            return Relay::Fault{request.target.contains("/events") ? 500 : 0};
        });
        cli(say("reconcile --yes -f - -n %1 --kubeconfig %2", server().ns, relay.kubeconfig()), configMap("c"))
            .exits(0);
        VERIFY_HAS(relay.requests().back().target, "/events");
    }

    void severalProgramsShareOnePrivateJournal() {
        const ScopedVariable data("XDG_DATA_HOME", freshHome("journal.sqlite"));
        std::deque<Background> writers;
        for (int index = 0; index < 6; ++index)
            writers.emplace_back(builtProgram("kubectl-mainstay"),
                                 server().flags() + "reconcile --yes -f " +
                                     scratchFile("c.yaml", configMap("c" + std::to_string(index))));
        for (Background& writer : writers)
            QVERIFY2(writer.process.waitForFinished(120000) && writer.process.exitCode() == 0,
                     qPrintable(writer.output()));
        QCOMPARE(cli("history -o json").exits(0).json()["entries"].size(), 6U);
        for (const QString& path : {dataFolder(), dataFolder() + "/journal.sqlite"})
            QVERIFY(!(QFile::permissions(path) & (QFile::ReadGroup | QFile::ReadOther)));
    }

    void oldEntriesExpire() {
        Journal journal(scratchPath("data"), nullptr);
        for (const UnixTime day : {1, 50, 100})
            must(journal.end(must(journal.begin({.time = day * 86400}, {}, 90)), JournalEntry::Outcome::Done, {}));
        QCOMPARE(must(journal.history()).size(), 2U);
    }

    void nothingIsWrittenWithoutAJournalOrSettings() {
        for (const auto& [variable, name, content] :
             {std::array<const char*, 3>{"XDG_DATA_HOME", "journal.sqlite",
                                         "this is no database, whatever its name says"},
              {"XDG_CONFIG_HOME", "settings.json", "{version: 1, contexts: {sandbox: {readO"},
              {"XDG_CONFIG_HOME", "settings.json", R"({"version": 3})"}}) {
            const ScopedVariable home(variable, freshHome(name));
            const QString path = qEnvironmentVariable(variable) + "/mainstay/" + name;
            must(writeFile(path, content));
            VERIFY_HAS(server().cli("reconcile --yes -f -", configMap("c")).exits(2).err, path);
            QCOMPARE(contentOf(path), content);
        }
        QVERIFY(server().get("cm/c").is_null());
    }

    void aFullDiskLosesNothing() {
        const ScopedVariable data("XDG_DATA_HOME", freshHome("journal.sqlite"));
        server().cli("reconcile --yes -f -", configMap("first")).exits(0);
        const QString cramped = scratchScript("cramped", "trap '' XFSZ; ulimit -f 200; exec " +
                                                             builtProgram("kubectl-mainstay") + " \"$@\"");
        const Run full =
            run(cramped, server().flags() + "reconcile --yes -f -", configMap("large", "a: x" + randomHex(250000)));
        VERIFY_HAS(full.exits(2).err, "journal.sqlite");
        QVERIFY(server().get("cm/large").is_null());
        server().cli("undo --yes").exits(0);
        QVERIFY(server().get("cm/first").is_null());
    }

    void gatewaysWaitForAnIstiodThatAnEarlierRunWrote() {
        server().apply(deployment("istiod") + deployment("gateway"));
        const Outcome outcome =
            apply(reviewed(deployment("istiod") + deployment("gateway", "image: new")), {std::chrono::seconds(0)});
        VERIFY_HAS(outcome.error.value_or(Error()).message, "istiod");
        QCOMPARE(outcome.count(StepState::Written), 0U);
    }

    void aDeletionIsLookedAtAgainAfterAWait() {
        const Json stale = server().apply(configMap("stale"));
        Plan plan = reviewed(deployment("web"));
        plan.steps.push_back(deleteStep(server().ref("cm/stale"), share(stale)));
        const auto meanwhile = [&](const Progress& progress) {
            if (!progress.message.startsWith("Waiting"))
                return;
            server().apply(configMap(
                "precious", "",
                "ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: stale, uid: " + uidOf(stale) + "}]"));
            server().patch("deploy/web", "spec: {replicas: 0}");
        };
        const Outcome outcome = apply(std::move(plan), {std::chrono::seconds(60), meanwhile});
        VERIFY_HAS(outcome.error.value_or(Error()).message, "precious would now be deleted too");
        QVERIFY(!server().get("cm/stale").is_null());
    }
};

MAINSTAY_SUITE(ExecutorTest)

} // namespace mainstay::test

#include "executor_test.moc"
