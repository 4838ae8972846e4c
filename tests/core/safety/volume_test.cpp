#include "core/base/files.h"
#include "core/document/object.h"
#include "core/document/yaml_writer.h"
#include "tests/support/test_cluster.h"

namespace mainstay::test {

/// Every way to a volume's data is a blocker.
class VolumeTest : public QObject {
    Q_OBJECT

    static constexpr const char* kDeletesClaims =
        "persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: Delete}";

    static void startStore(const std::string& policy) {
        for (const char* claim : {"data-store-0", "data-store-1"})
            server().reserveVolume(claim, policy);
        server()
            .kubectl("apply -f -", statefulSet("store", std::string("replicas: 2, ") + kDeletesClaims))
            .exits(0);
        for (const std::string claim : {"pvc/data-store-0", "pvc/data-store-1"})
            eventually([&] {
                return ownerUid(claim) == uidOf(server().get("sts/store")) &&
                       field(server().get(claim), "status.phase") == "Bound";
            });
    }

    static std::string volume(const std::string& policy) {
        Json object = withoutServerFields(server().get("pv/" + server().ns + "-data"));
        object["spec"]["persistentVolumeReclaimPolicy"] = policy;
        return "---\n" + toYaml(object);
    }
    static Json phase() { return field(server().get("pv/" + server().ns + "-data"), "status.phase"); }
    static std::string pod(const std::string& volume) {
        return "---\n{apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {nodeName: node, containers: [{name: a, image: a}], "
               "volumes: [{name: data, " +
               volume + "}]}}\n";
    }

    std::optional<FreshUser> user_;

private slots:
    void init() {
        user_.emplace();
        server().enter();
    }

    void aVolumesDataIsNotLost_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("its claim") << "delete pvc/data-store-1";
        QTest::newRow("itself") << "delete pv/NS-data-store-1";
        QTest::newRow("its namespace") << "delete ns/NS";
        QTest::newRow("its StatefulSet") << "delete sts/store";
        QTest::newRow("scaled down") << "reconcile -f " +
                                            scratchFile("s.yaml",
                                                        statefulSet("store",
                                                                    std::string("replicas: 1, ") + kDeletesClaims));
    }
    void aVolumesDataIsNotLost() {
        QFETCH(QString, command);
        startStore("Delete");
        const Json blocked = planned(command.replace("NS", qs(server().ns)), 2);
        QCOMPARE(codesOf(blocked), Strings{"volume-data"});
        VERIFY_HAS(toJsonText(blocked["blockers"]), "data-store-1");
        QVERIFY(contains(objectsTo("delete", blocked), "PersistentVolume/" + server().ns + "-data-store-1"));
        QVERIFY(stands("pvc/data-store-1") && field(server().get("sts/store"), "spec.replicas") == 2);
        planned(command + " --allow volume-data --dry-run", 0);
    }

    void aVolumeThatCannotBeReadMayHoldData() {
        server().bindClaim("data", "Retain");
        const QString config =
            server().restrictedKubeconfig("[{apiGroups: ['*'], resources: ['*'], verbs: ['*']}]");
        QCOMPARE(codesOf(cli("delete pvc/data --yes -o json --kubeconfig " + config).exits(2).json()),
                 Strings{"volume-data"});
        QVERIFY(stands("pvc/data"));
    }

    void claimsOutliveAReplacedStatefulSet() {
        startStore("Delete");
        const Strings kept{uidOf(server().get("pvc/data-store-0")), uidOf(server().get("pod/store-0"))};
        const Json replaced =
            reconcile(statefulSet("store", std::string("replicas: 2, ") + kDeletesClaims, "2Gi"), "--replace")
                .exits(0)
                .json();
        QCOMPARE(objectsTo("delete", replaced), Strings());
        for (const char* size : {"2Gi", "1Gi"}) {
            const Json set = server().get("sts/store");
            QCOMPARE(field(set, "spec.volumeClaimTemplates[0].spec.resources.requests.storage"), Json(size));
            eventually([&] { return ownerUid("pod/store-0") == uidOf(set); });
            QCOMPARE(ownerUid("pvc/data-store-0"), uidOf(set));
            QCOMPARE((Strings{uidOf(server().get("pvc/data-store-0")), uidOf(server().get("pod/store-0"))}), kept);
            server().cli("undo --yes").exits(size[0] == '2' ? 0 : 2);
        }
    }

    void aReplacementThatAlsoScalesDownListsTheClaimsThatGo() {
        startStore("Retain");
        const Json replaced =
            reconcile(statefulSet("store", std::string("replicas: 1, ") + kDeletesClaims, "2Gi"), "--replace")
                .exits(0)
                .json();
        QCOMPARE(objectsTo("delete", replaced), Strings{"PersistentVolumeClaim/data-store-1"});
        server().awaitGone("pvc/data-store-1");
        QVERIFY(stands("pvc/data-store-0"));
    }

    void aClaimIsJudgedByThePolicyThatThePlanLeaves() {
        server().apply(configMap("owner"));
        server().reserveVolume("data", "Retain");
        reconcile(claimOf("data"), "cm/owner").exits(0);
        eventually([] { return phase() == "Bound"; });
        QCOMPARE(codesOf(reconcile(volume("Delete"), "cm/owner --prune").exits(2).json()), Strings{"volume-data"});
        QVERIFY(stands("pvc/data"));
    }

    void anUndoDoesNotEraseWhatItsEntryRetained() {
        server().reserveVolume("data", "Delete");
        reconcile(volume("Retain") + claimOf("data")).exits(0);
        eventually([] { return phase() == "Bound"; });
        QCOMPARE(codesOf(planned("undo", 2)), Strings{"volume-data"});
        QVERIFY(stands("pvc/data"));
    }

    void theVolumeOfATerminatingClaimKeepsItsPolicy() {
        server().bindClaim("data", "Retain", "finalizers: [test.example/hold]");
        server().kubectl("delete pvc/data --wait=false").exits(0);
        QCOMPARE(codesOf(reconcile(volume("Delete")).exits(2).json()), Strings{"volume-data"});
    }

    void aSavedVolumeDoesNotBringBackItsClaimsOldUid() {
        server().bindClaim("data", "Retain");
        const std::string saved = volume("Delete");
        planned("delete pvc/data");
        server().awaitGone("pvc/data");
        planned("undo");
        eventually([] { return phase() == "Bound"; });
        reconcile(saved).exits(0);
        QCOMPARE(field(server().get("pv/" + server().ns + "-data"), "spec.claimRef.uid"),
                 Json(uidOf(server().get("pvc/data"))));
    }

    void aNewStatefulSetListsTheClaimsOfThePodsThatItEnds() {
        startStore("Delete");
        planned("delete sts/store --cascade orphan");
        server().awaitGone("sts/store");
        const std::string smaller = statefulSet("store", std::string("replicas: 1, ") + kDeletesClaims);
        const Json blocked = reconcile(smaller).exits(2).json();
        QCOMPARE(codesOf(blocked), Strings{"volume-data"});
        QCOMPARE(stepOf(blocked, "PersistentVolumeClaim/data-store-1")["by"], Json("StatefulSet controller"));
        VERIFY_HAS(reconcile(smaller, "--allow volume-data").exits(0).err, "Not all of it can be undone");
        server().awaitGone("pvc/data-store-1");
        QVERIFY(stands("pvc/data-store-0"));
    }

    void anAutoscalerThatAllowsFewerPodsIsAScaleDown() {
        startStore("Delete");
        const auto autoscaler = [](int most) {
            return say("{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: store}, spec: "
                       "{maxReplicas: %1, scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: store}}}",
                       most)
                .toStdString();
        };
        QCOMPARE(codesOf(reconcile(autoscaler(1)).exits(2).json()), Strings{"volume-data"});
        reconcile(autoscaler(2)).exits(0);
        QCOMPARE(codesOf(reconcile(autoscaler(1)).exits(2).json()), Strings{"volume-data"});
    }

    void aClaimIsNotEphemeralForItsNameAlone() {
        server().apply(pod("emptyDir: {}"));
        server().bindClaim("web-data", "Delete");
        planned("adopt pvc/web-data --owner pod/web");
        QCOMPARE(codesOf(planned("delete pod/web", 2)), Strings{"volume-data"});
    }

    void anEphemeralVolumeGoesWithAWarning() {
        server().reserveVolume("web-data", "Delete");
        server().apply(pod(
            "ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}"));
        eventually([] { return field(server().get("pvc/web-data"), "status.phase") == "Bound"; });
        QCOMPARE(codesOf(planned("delete pod/web --dry-run"), "warning"), Strings{"stays-deleted"});
    }

    void aClaimThatWasMadeAnewIsNotTheOldOne() {
        server().bindClaim("data", "Retain");
        planned("delete pvc/data");
        server().awaitGone("pvc/data");
        server().apply(
            say("{apiVersion: v1, kind: PersistentVolume, metadata: {name: %1-empty}, spec: {capacity: {storage: 1Gi}, "
                "accessModes: [ReadWriteOnce], claimRef: {namespace: %1, name: data}, csi: {driver: disks.test.example, volumeHandle: a}}}",
                server().ns)
                .toStdString() +
            "\n" + claimOf("data"));
        eventually([] { return field(server().get("pvc/data"), "status.phase") == "Bound"; });
        VERIFY_HAS(toJsonText(planned("undo", 2)["blockers"]),
                   "its data, which is on PersistentVolume " + server().ns + "-data");
        server().kubectl("delete pvc/data").exits(0);
        planned("undo");
        eventually([] { return phase() == "Bound"; });
    }

    void aDeletionThatWillHangSaysSo() {
        server().bindClaim("data", "Retain");
        server().apply(pod("persistentVolumeClaim: {claimName: data}"));
        for (const QString& object : {qs("pvc/data"), "pv/" + qs(server().ns) + "-data"})
            QCOMPARE(codesOf(planned("delete --dry-run " + object), "warning"),
                     (Strings{"in-use", "stays-terminating"}));
    }

    void whatWasAllowedStaysSoWhileItWaits() {
        const auto source = [](int replicas) {
            return statefulSet("store", "replicas: " + std::to_string(replicas) + ", " + kDeletesClaims);
        };
        startStore("Delete");
        reconcile(source(2) + configMap("old"), "istiooperator/mesh").exits(0);
        Background command(builtProgram("kubectl-mainstay"),
                           server().flags() +
                               "reconcile istiooperator/mesh --yes --prune --wait --allow volume-data -f " +
                               scratchFile("s.yaml", source(1)));
        eventually([] { return field(server().get("sts/store"), "spec.replicas") == 1; });
        server().awaitGone("pvc/data-store-1");
        server().remove("pv/" + server().ns + "-data-store-1");
        server().awaitGone("pv/" + server().ns + "-data-store-1");
        server()
            .kubectl(
                "patch pod/store-0 --subresource status --patch-file " +
                scratchFile("ready.yaml", "status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}"))
            .exits(0);
        command.awaitOutput("Not all of it can be undone");
        QVERIFY2(!stands("cm/old"), qPrintable(command.output()));
    }

    void aLoopScalesDownOnlyOnceItsSourceHasStood() {
        const auto source = [](const std::string& replicas) {
            return configMap("turn", "k: '" + replicas + "'") +
                   statefulSet("store", "replicas: " + replicas + ", " + kDeletesClaims);
        };
        startStore("Retain");
        const QString file = scratchFile("s.yaml", source("2"));
        Background loop(builtProgram("kubectl-mainstay"),
                        server().flags() + "reconcile istiooperator/mesh --watch --yes -f " + file);
        loop.awaitOutput("Converged");
        must(writeFile(file, source("1")));
        loop.awaitOutput("removals wait");
        QCOMPARE(field(server().get("cm/turn"), "data.k"), Json("1"));
        QCOMPARE(field(server().get("sts/store"), "spec.replicas"), Json(2));
    }
};

MAINSTAY_SUITE(VolumeTest)

} // namespace mainstay::test

#include "volume_test.moc"
