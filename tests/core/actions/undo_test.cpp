#include "core/actions/reconcile.h"
#include "core/actions/undo.h"
#include "core/document/object.h"
#include "tests/support/relay.h"

#include <csignal>

namespace mainstay::test {

class UndoTest : public QObject {
    Q_OBJECT

    /// The namespace's objects and who manages their fields, with owners' names in place of their uids.
    static Json scene() {
        Json objects = Json::object();
        std::map<QString, QString> names;
        for (const char* type : {"cm/a", "deploy/a"}) {
            for (const MetadataPtr& each : must(server().api().list(
                     {.kind = server().ref(type).kind, .ns = server().ns, .detail = Detail::Whole}, {}))) {
                if (each->name == "kube-root-ca.crt")
                    continue;
                names[qs(each->uid)] = qs("uid-of-" + each->name);
                Json& object = objects[each->name] = comparable(*each->object);
                for (const Json& entry : listAt(*each->object, {"metadata", "managedFields"})) {
                    if (entry["manager"] != "kube-controller-manager")
                        object["managers"][textAt(entry, {"manager"})] = entry["fieldsV1"];
                }
            }
        }
        QString text = qs(toJsonText(objects));
        for (const auto& [uid, name] : names)
            text.replace(uid, name);
        return Json::parse(text.toStdString());
    }

    static Json latestEntry() { return field(cli("history -o json").exits(0).json(), "entries[0]"); }

    /// Runs a command, and waits for what it says that the collector will do.
    static bool wrote(const QString& command, const std::string& input = {}) {
        const Run ran = server().cli(command + " --yes -o json", input);
        const Json plan = parseJson(ran.out).value_or(Json());
        for (const Json& step : listAt(plan, {"objects"})) {
            if (ran.status != 0 || (!step.contains("by") && step["action"] != "delete") ||
                !isOneOf(textAt(step, {"kind"}), {"ConfigMap", "Deployment"}))
                continue;
            eventually([&] {
                const Json object = server().get(textAt(step, {"kind"}) + "/" + textAt(step, {"name"}));
                return step["action"] == "delete" ? object.is_null()
                                                  : field(object, textAt(step["changes"][0], {"path"})).is_null();
            });
        }
        return plan.contains("results");
    }

    static bool randomPlan(Dice& dice) {
        const auto any = [&] { return qs(dice.word({"cm/a", "cm/b", "cm/c", "cm/d", "deploy/web"})); };
        const std::string value = std::to_string(dice.below(3));
        const QString first = any();
        const QString second = any();
        switch (dice.below(7)) {
        case 0:
            return wrote("reconcile --remove-extra -f -",
                         configMap(dice.word({"a", "b", "d"}), "k" + value + ": v" + value));
        case 1:
            return wrote("reconcile -f -",
                         deployment("web", "image: app:" + value + ", env: [{name: E" + value + ", value: x}]"));
        case 2:
        case 3: return wrote(say("adopt %1 --owner %2 --force", first, second));
        case 4: return wrote("release " + first);
        case 5:
            return wrote(say("delete %1 --cascade %2", first, dice.word({"background", "foreground", "orphan"})));
        default: return wrote("hold --reason test " + first);
        }
    }

    static std::string manyObjects(const std::string& value, int count) {
        std::string text;
        for (int index = 0; index < count; ++index)
            text += configMap("c" + std::to_string(index), "a: " + value);
        return text + deployment("web", "image: " + value);
    }

private slots:
    void init() { server().enter(); }

    void undoingInReverseRestoresTheStart() {
        int undone = 0;
        for (std::size_t seed = 0; seed < 20; ++seed) {
            server().enter();
            server().apply(configMap("a") + configMap("b") + deployment("web"));
            server().kubectl("apply -f -", configMap("c")).exits(0);
            server().patch("cm/a", "data: {byHand: x}");
            Dice dice(seed);
            std::vector<Json> scenes{scene()};
            while (scenes.size() <= 7) {
                if (randomPlan(dice))
                    scenes.push_back(scene());
            }
            for (scenes.pop_back(); !scenes.empty(); scenes.pop_back(), ++undone) {
                server().cli("undo --yes").exits(0);
                const std::string wrong = describeDifference(scene(), scenes.back());
                QVERIFY2(wrong.empty(),
                         qPrintable(say("seed %1, %2: %3", seed, textAt(latestEntry(), {"title"}), wrong)));
            }
        }
        QCOMPARE(undone, 140);
    }

    void revertsOnlyItsOwnFieldsAndFlagsLaterChanges() {
        server().apply(configMap("c", "a: old, b: old"));
        QVERIFY(wrote("reconcile -f -", configMap("c", "a: ours, b: ours")));
        server().patch("cm/c", "data: {b: later, other: later}");
        QCOMPARE(changesOf(server().cli("undo --yes -o json").exits(2).json()),
                 (Strings{"ConfigMap/c data.a update", "ConfigMap/c data.b conflict"}));
        const Json entry = latestEntry();
        QCOMPARE(entry["user"], Json("sandbox-admin"));
        server().cli("undo --yes --force " + qs(toJsonText(entry["id"]))).exits(0);
        COMPARE_JSON(server().get("cm/c")["data"], yaml("{a: old, b: old, other: later}"));
        VERIFY_HAS(server().cli("undo --yes " + qs(toJsonText(entry["id"]))).exits(2).err, "already");
    }

    void refusesToRemoveANamespaceThatHasBeenFilled() {
        QVERIFY(wrote("reconcile -f -", "{apiVersion: v1, kind: Namespace, metadata: {name: filled}}"));
        server().apply(configMap("theirs", "", "namespace: filled"));
        VERIFY_HAS(server().cli("undo --yes --force").exits(2).out, "filled/theirs");
    }

    void aNamespaceComesBackWithItsAccountsSettingsButRunsNoJobAgain() {
        eventually([] { return !server().get("sa/default").is_null(); });
        server().patch("sa/default", "{imagePullSecrets: [{name: registry}], metadata: {annotations: {role: x}}}");
        // With no completions to reach, the real controller finishes it at once.
        server().apply(
            "{apiVersion: batch/v1, kind: Job, metadata: {name: migrate}, spec: {completions: 0, template: "
            "{spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}");
        eventually([] { return !field(server().get("job/migrate"), "status.completionTime").is_null(); });
        server().cli("delete --yes ns/" + qs(server().ns)).exits(0);
        eventually([] { return server().get("ns/" + server().ns).is_null(); });
        VERIFY_HAS(server().cli("undo --yes").exits(0).out, "would run again");
        QVERIFY(server().get("job/migrate").is_null());
        QCOMPARE(field(server().get("sa/default"), "imagePullSecrets[0].name"), Json("registry"));

        server().cli("delete --yes sa/default").exits(0);
        eventually([] { return !server().get("sa/default").is_null(); });
        server().cli("undo --yes").exits(0);
        QCOMPARE(field(server().get("sa/default"), "metadata.annotations.role"), Json("x"));
    }

    void refusesAnotherClusterUnderTheSameName() {
        QVERIFY(wrote("reconcile -f -", configMap("c")));
        const TestCluster other({.controllers = false});
        VERIFY_HAS(other.cli("undo --yes " + qs(toJsonText(latestEntry()["id"]))).exits(2).err, "another cluster");
    }

    void aKilledPlanCanBeFinishedOrUndone() {
        const QString desired = scratchFile("desired.yaml", manyObjects("new", 24));
        int interrupted = 0;
        for (std::size_t seed = 0; seed < 12; ++seed) {
            server().enter();
            server().apply(manyObjects("old", 16));
            server().patch("cm/c0", "data: {extra: x}");
            const Json start = scene();
            Dice dice(seed);
            std::size_t writesLeft = 1 + dice.below(25);
            std::atomic<pid_t> process = 0;
            {
                // The write that is in flight at the kill reaches the server in some rounds, and not in others.
                const Relay relay(server(), [&](ReceivedRequest& request) {
                    const bool isWrite = request.method == "PATCH" && !request.target.contains("dryRun");
                    if (!isWrite || writesLeft-- != 1)
                        return Relay::Fault();
                    kill(process, SIGKILL);
                    return Relay::Fault{dice.oneIn(2) ? 500 : 0};
                });
                Background writer(builtProgram("kubectl-mainstay"),
                                  say("reconcile --yes --remove-extra -n %1 -f %2 --kubeconfig %3", server().ns,
                                      desired, relay.kubeconfig()));
                process = static_cast<pid_t>(writer.process.processId());
                QVERIFY(writer.process.waitForFinished(120000));
            }
            QTest::qWait(200);
            interrupted += latestEntry()["outcome"] == "interrupted" ? 1 : 0;
            if (seed % 2 == 0) {
                server().cli("finish --yes").exits(0);
                QCOMPARE(changesOf(server().cli("diff -o json -f " + desired).exits(0).json()), Strings());
            }
            server().cli("undo --yes").exits(0);
            eventually([&] { return scene().size() == start.size(); });
            COMPARE_JSON(scene(), start);
        }
        QCOMPARE(interrupted, 12);
    }

    void anUndoOfAnUndoOfAnUndoCounts() {
        QVERIFY(wrote("reconcile -f -", configMap("c")));
        const Json first = latestEntry()["id"];
        for (int round = 0; round < 3; ++round) {
            QVERIFY(wrote("undo " + qs(toJsonText(latestEntry()["id"]))));
            const JournalEntry entry = must(server().executor().journal().entry(first.get<EntryId>()));
            QCOMPARE(entry.undoneBy != 0, server().get("cm/c").is_null());
        }
    }

    void whatAnUndoLeftOutCanStillBeUndone() {
        QVERIFY(wrote("reconcile -f -", configMap("a") + configMap("b")));
        const QString id = qs(toJsonText(latestEntry()["id"]));
        Plan half = must(planUndo(server().api(), server().executor().journal(), 0, {}));
        half.select(0, false);
        must(server().write(half));
        VERIFY_HAS(server().cli("undo --yes " + id).exits(2).out, "already");
        server().cli("undo --yes --force " + id).exits(0);
        QVERIFY(server().get("cm/a").is_null() && server().get("cm/b").is_null());
    }

    void aSecretThatWasChangedIsNotLostToAnUndo() {
        QVERIFY(
            wrote("reconcile -f -", "{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {a: old}}"));
        server().patch("secret/s", "stringData: {a: rotated}");
        VERIFY_HAS(server().cli("undo --yes").exits(2).out, "written to since");
    }

    void finishingDoesNotTakeAnothersObjectForItsOwn() {
        const Plan plan = must(planReconcile(
            server().api(), nullptr, {must(parseManifests(configMap("c"), "test"))}, {.ns = server().ns}, {}));
        const Outcome stopped =
            server().executor().apply(must(ApprovedPlan::approve(plan)),
                                      {.beforeWrite = [](const Step&) -> Result<> { return cancelled(); }}, {});
        server().apply(configMap("c", "a: theirs"));
        VERIFY_HAS(server().cli(say("finish %1 --yes", stopped.entry)).exits(2).err, "has been created");
    }

    void aRestoredDeploymentLeavesItsRevisionToItsController() {
        server().apply(deployment("web"));
        eventually(
            [] { return !annotationOf(server().get("deploy/web"), "deployment.kubernetes.io/revision").empty(); });
        QVERIFY(wrote("delete deploy/web"));
        const Json step = stepOf(server().cli("undo --yes -o json").exits(0).json(), "Deployment/web");
        QCOMPARE(field(step, "patches[0].body.metadata.annotations"), Json());
    }
};

MAINSTAY_SUITE(UndoTest)

} // namespace mainstay::test

#include "undo_test.moc"
