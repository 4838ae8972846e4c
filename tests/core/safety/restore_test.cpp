#include "core/document/object.h"
#include "tests/support/test_cluster.h"

namespace mainstay::test {

/// An undo finishes the job, or names what it could not.
class RestoreTest : public QObject {
    Q_OBJECT

    static std::string service(const std::string& name, int nodePort, const std::string& ns = server().ns) {
        return say("---\n{apiVersion: v1, kind: Service, metadata: {name: %1, namespace: %2}, "
                   "spec: {type: NodePort, ports: [{port: 80, nodePort: %3}]}}\n",
                   name, ns, nodePort)
            .toStdString();
    }
    static std::string manyMaps(const std::string& value) {
        std::string text;
        for (int index = 0; index < 30; ++index)
            text += configMap("c" + std::to_string(index), "a: " + value);
        return text;
    }
    /// Each ConfigMap's data, and who holds it.
    static Json maps() {
        Json scene;
        const Json list = server().kubectl("get cm -o json --show-managed-fields").json();
        for (const Json& each : list["items"]) {
            for (const Json& entry :
                 nameOf(each).starts_with('c') ? listAt(each, {"metadata", "managedFields"}) : Json::array_t())
                scene[nameOf(each)][textAt(entry, {"manager"})] = {each["data"], entry["fieldsV1"]};
        }
        return scene;
    }
    static void deleteNamespace() {
        planned("delete ns/" + qs(server().ns));
        server().awaitGone("ns/" + server().ns);
    }
    static void awaitBinding(const std::string& claim, const std::string& volume, const Here& here = Here()) {
        eventually([&] { return field(server().get("pvc/" + claim), "status.phase") == "Bound"; }, here);
        if (field(server().get("pv/" + volume), "spec.claimRef.uid") != uidOf(server().get("pvc/" + claim)))
            abortTest(qs(claim + " is bound to another volume."), here);
    }

    std::optional<FreshUser> user_;

private slots:
    void init() {
        user_.emplace();
        server().enter();
    }

    void aClaimGetsItsRetainedVolumeBack() {
        server().bindClaim("data", "Retain");
        server().apply(
            "{apiVersion: v1, kind: PersistentVolume, metadata: {name: decoy}, spec: {capacity: {storage: 1Gi}, "
            "accessModes: [ReadWriteOnce], csi: {driver: disks.test.example, volumeHandle: decoy}}}");
        const auto removeDecoy = qScopeGuard([] { server().remove("pv/decoy"); });
        QCOMPARE(planned("delete pvc/data")["findings"], Json::array());
        server().awaitGone("pvc/data");
        QCOMPARE(planned("undo")["findings"], Json::array());
        awaitBinding("data", server().ns + "-data");
    }

    void itSaysWhereTheDataIsGone() {
        server().bindClaim("data", "Delete");
        planned("delete pvc/data --force");
        VERIFY_HAS(toJsonText(field(planned("undo"), "results[0].notTakenBack")),
                   "the data on its volume does not");
        QVERIFY(!server().get("pvc/data").is_null());
    }

    void itGoesOnPastWhatIsRefused() {
        server().apply(service("web", 30123) + deployment("web"));
        deleteNamespace();
        server().apply(service("squatter", 30123, "default"));
        const Run first = server().cli("undo --yes").exits(2);
        VERIFY_HAS(first.err, "Not taken back:\n  Service " + server().ns + "/web");
        QVERIFY(!server().get("deploy/web").is_null() && server().get("svc/web").is_null());
        server().kubectl("delete svc/squatter -n default").exits(0);
        QCOMPARE(objectsTo("create", planned("undo")), Strings{"Service/web"});
        QCOMPARE(field(server().get("svc/web"), "spec.ports[0].nodePort"), Json(30123));
    }

    void whatItRemovesMakesRoomForWhatItBringsBack() {
        reconcile(configMap("c") + service("old", 30124), "istiooperator/mesh").exits(0);
        reconcile(configMap("c") + service("new", 30125), "istiooperator/mesh --prune").exits(0);
        server().patch("svc/new", "spec: {ports: [{port: 80, nodePort: 30124}]}");
        planned("undo --allow changed-since");
        QVERIFY(!server().get("svc/old").is_null() && server().get("svc/new").is_null());
    }

    void aReplacementThatFailedHalfWayGetsItsChildrenBack() {
        server().kubectl("apply -f -", service("web", 30126) + service("other", 30127)).exits(0);
        server().apply(configMap("child", "", server().controlledBy("svc/web")));
        const std::string moved =
            qs(service("web", 30127)).replace("type:", "clusterIP: 10.96.0.211, type:").toStdString();
        VERIFY_HAS(reconcile(moved, "--replace").exits(2).all(), "deleted, but not created again");
        planned("undo");
        QCOMPARE(ownerUid("cm/child"), uidOf(server().get("svc/web")));
    }

    void whatRestrictsOthersComesBackLast() {
        server().apply(
            configMap("c") + deployment("web") +
            "---\n{apiVersion: v1, kind: Pod, metadata: {name: bare}, spec: {containers: [{name: a, image: a}]}}");
        server().apply(
            "{apiVersion: v1, kind: ResourceQuota, metadata: {name: none}, spec: {hard: {pods: 0, configmaps: 0, count/deployments.apps: 0}}}\n"
            "---\n{apiVersion: v1, kind: LimitRange, metadata: {name: limits}, spec: {limits: [{type: Pod, min: {cpu: 1}}]}}");
        deleteNamespace();
        const Json writes = field(planned("undo"), "results[0].writes");
        for (const Json& last : {writes.back(), writes[writes.size() - 2]})
            QVERIFY(isOneOf(textAt(last, {"kind"}), {"ResourceQuota", "LimitRange"}));
        for (const char* name : {"cm/c", "deploy/web", "pod/bare", "quota/none"})
            QVERIFY2(!server().get(name).is_null(), name);
    }

    void anEntryAndWhatFinishedItAreOne_data() {
        QTest::addColumn<QString>("id");
        QTest::newRow("the first") << "1";
        QTest::newRow("the second") << "2";
        QTest::newRow("the latest") << "";
    }
    void anEntryAndWhatFinishedItAreOne() {
        QFETCH(QString, id);
        server().apply(manyMaps("old"));
        const Json start = maps();
        QVERIFY(server().killAfter(12, true, "reconcile -f " + scratchFile("new.yaml", manyMaps("new"))));
        planned("finish");
        QCOMPARE(objectsTo("update", planned("undo " + id)).size(), 30U);
        COMPARE_JSON(maps(), start);
        VERIFY_HAS(server().cli("undo --yes").exits(2).err, "nothing to undo");
    }

    void aKilledUndoGivesTheFieldsBack_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("sequel");
        for (const char* sequel : {"finish", "undo"}) {
            QTest::addRow("changed, %s", sequel)
                << "reconcile -f " + scratchFile("new.yaml", configMap("c", "a: new")) << sequel;
            QTest::addRow("emptied, %s", sequel)
                << "reconcile -f " + scratchFile("new.yaml", configMap("c", "")) << sequel;
            QTest::addRow("deleted, %s", sequel) << "delete cm/c" << sequel;
        }
    }
    void aKilledUndoGivesTheFieldsBack() {
        QFETCH(QString, change);
        QFETCH(QString, sequel);
        server().apply(configMap("c", "a: old"), "kubectl");
        const Json start = maps();
        planned(change);
        QVERIFY(server().killAfter(2, false, "undo"));
        planned(sequel);
        COMPARE_JSON(maps(), start);
    }

    void itExpectsTheControllersThatItWakes_data() {
        QTest::addColumn<QString>("cascade");
        for (const char* cascade : {"background", "foreground", "orphan"})
            QTest::newRow(cascade) << cascade;
    }
    void itExpectsTheControllersThatItWakes() {
        QFETCH(QString, cascade);
        const Strings claims{"data-store-0", "data-store-1", "data-store-2"};
        const auto awaitClaims = [&] {
            for (const auto& claim : claims) {
                awaitBinding(claim, server().ns + "-" + claim);
                eventually([&] {
                    return field(server().get("pvc/" + claim), "metadata.ownerReferences[0].uid") ==
                           uidOf(server().get("sts/store"));
                });
            }
        };
        for (const auto& claim : claims)
            server().reserveVolume(claim, "Retain");
        server().apply(
            statefulSet("store", "replicas: 3, persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}"));
        for (int round = 0; round < 2; ++round) {
            awaitClaims();
            planned("delete sts/store --cascade " + cascade);
            QCOMPARE(field(planned("undo"), "results[0].notTakenBack"), Json::array());
        }
        awaitClaims();
    }

    void undoingACreationSparesWhatWasThereBefore() {
        server().bindClaim("data-store-0", "Delete");
        const UnixTime bound = now();
        eventually([&] { return now() > bound; });
        reconcile(statefulSet("store", "replicas: 2, persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}"))
            .exits(0);
        for (const char* claim : {"pvc/data-store-0", "pvc/data-store-1"})
            eventually([&] { return !field(server().get(claim), "metadata.ownerReferences").is_null(); });
        planned("undo");
        for (const char* name : {"sts/store", "pvc/data-store-1", "pod/store-0"})
            server().awaitGone(name);
        QVERIFY(!isDeleting(server().get("pvc/data-store-0")));
        QCOMPARE(field(server().get("pvc/data-store-0"), "metadata.ownerReferences"), Json());
    }

    void childrenComeBackBeforeTheOperatorHearsOfTheirOwner() {
        server().defineKind("Database");
        server().apply("{apiVersion: test.example/v1, kind: Database, metadata: {name: pg}}");
        server().apply(secretOf("auth", "k: v", server().controlledBy("database/pg")), "pg-operator");
        server().keyed("delete database/pg --yes").exits(0);
        server().awaitGone("secret/auth");
        const Json writes = field(server().keyed("undo --yes -o json").exits(0).json(), "results[0].writes");
        QCOMPARE(field(writes, "[0].kind"), Json("Secret"));
        QCOMPARE(field(server().get("secret/auth"), "metadata.ownerReferences[0].uid"),
                 Json(uidOf(server().get("database/pg"))));
    }

    void theReviewSaysThatHistoryAndStatusStayLost() {
        for (const char* image : {"image: a", "image: b", "image: c"}) {
            server().apply(deployment("web", image));
            eventually([] {
                return field(server().get("deploy/web"), "status.observedGeneration") ==
                       field(server().get("deploy/web"), "metadata.generation");
            });
        }
        server().defineKind("Database");
        server().apply("{apiVersion: test.example/v1, kind: Database, metadata: {name: pg}}");
        server().patch("database/pg", "status: {primary: pg-1}");
        for (const auto& [name, code] : {std::pair{"deploy/web", "history-lost"}, {"database/pg", "status-lost"}}) {
            const Json deleted = planned(QString("delete ") + name);
            QCOMPARE(codesOf(deleted, "warning"), Strings{code});
            QCOMPARE(field(deleted, "results[0].irreversible").size(), 1U);
            planned("undo");
            QVERIFY(!server().get(name).is_null());
        }
    }

    void makingAMapImmutableCanBeUndone() {
        server().apply(configMap("c"));
        reconcile(configMap("c") + "immutable: true\n").exits(0);
        planned("undo");
        QCOMPARE(field(server().get("cm/c"), "immutable"), Json());
    }
};

MAINSTAY_SUITE(RestoreTest)

} // namespace mainstay::test

#include "restore_test.moc"
