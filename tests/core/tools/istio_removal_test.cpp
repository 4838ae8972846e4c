#include "core/tools/istio/labels.h"
#include "tests/support/scenes.h"

namespace mainstay::test {

/// What goes with an install, and who still needs it.
class IstioRemovalTest : public QObject {
    Q_OBJECT

    static std::vector<Json> tag(const std::string& name, const std::string& revision) {
        auto webhooks = objectsIn(fixture("istio/tag.yaml", {{"NAME", name}, {"REVISION", revision}}));
        webhooks.resize(name == "default" ? 2 : 1);
        return webhooks;
    }
    static std::vector<Json> labelled(const std::string& ns, const std::string& label) {
        return objectsIn("{apiVersion: v1, kind: Namespace, metadata: {name: " + ns + ", labels: {" + label +
                         "}}}");
    }
    static std::vector<Json> gatewayOf(const Install& install, const std::string& address) {
        return install.marked(fixture("istio/gateway.yaml",
                                      {{"NS", install.ns}, {"REVISION", install.revision}, {"ADDRESS", address}}));
    }
    static std::vector<Json> operated(const Install& install) {
        return objectsIn(install.istioOperator(install.revision == "default" ? "" : "revision: " + install.revision,
                                               std::string(istio::kFinalizer)));
    }
    static Strings deletedBy(const Json& plan) { return sorted(objectsTo("delete", plan)); }

    const Install mesh_{};
    const Install canary_{.name = "canary", .revision = "canary"};

private slots:
    void theOperatorTakesARevisionsTagsAndSparesBase() {
        const QString dump =
            dumpOf({mesh_.members(), operated(mesh_), canary_.members(), operated(canary_), tag("prod", "canary")});
        const Json plan = plannedOn(dump, "delete istiooperator/canary");
        QCOMPARE(deletedBy(plan),
                 (Strings{"ConfigMap/istio-canary", "Deployment/istiod-canary", "IstioOperator/canary",
                          "MutatingWebhookConfiguration/istio-revision-tag-prod"}));
        QCOMPARE(codesOf(plan), Strings());
    }

    void withoutARevisionItTakesBaseWhichAnotherMayNeed() {
        const Json plan =
            plannedOn(dumpOf({canary_.members(), mesh_.members(), operated(mesh_)}), "delete istiooperator/mesh");
        QVERIFY(contains(deletedBy(plan), "ServiceAccount/istiod-service-account"));
        QCOMPARE(codesOf(plan), Strings{"needed-by-others"});
        QCOMPARE(codesOf(plannedOn(dumpOf({mesh_.members(), operated(mesh_)}), "delete istiooperator/mesh")),
                 Strings());
    }

    void anUninstallLeavesBaseToTheOtherRevision() {
        QCOMPARE(deletedBy(plannedOn(dumpOf({mesh_.members(), canary_.members()}), "delete istiooperator/canary")),
                 (Strings{"ConfigMap/istio-canary", "Deployment/istiod-canary"}));
    }

    void anUninstallTakesItsTagsAndItsOwnAreNoUsers_data() {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("label");
        QTest::addColumn<Strings>("blockers");
        QTest::newRow("unused") << ""
                                << "" << Strings();
        QTest::newRow("a load balancer") << "{ip: 192.0.2.1}"
                                         << "" << Strings{"load-balancer"};
        QTest::newRow("a namespace") << ""
                                     << "istio-injection: enabled" << Strings{"revision-in-use"};
        QTest::newRow("an ambient namespace") << ""
                                              << "istio.io/dataplane-mode: ambient" << Strings{"revision-in-use"};
    }

    void anUninstallTakesItsTagsAndItsOwnAreNoUsers() {
        QFETCH(QString, address);
        QFETCH(QString, label);
        QFETCH(Strings, blockers);
        std::vector<Json> tags = tag("default", "default");
        for (Json& webhook : tags) {
            istio::stamp(webhook, istio::owner(mesh_.ns, mesh_.name, ""), mesh_.version, nullptr);
            setLabel(webhook, istio::kNotPruned, "true");
        }
        const Json plan = plannedOn(dumpOf({mesh_.members(), gatewayOf(mesh_, address.toStdString()), tags,
                                            labelled("shop", label.toStdString())}),
                                    "delete istiooperator/mesh");
        QCOMPARE(codesOf(plan), blockers);
        for (const char* each : {"MutatingWebhookConfiguration/istio-revision-tag-default",
                                 "ValidatingWebhookConfiguration/istiod-default-validator"})
            QVERIFY(contains(deletedBy(plan), each));
    }

    void aGatewayThatStaysIsAUser() {
        QCOMPARE(codesOf(plannedOn(dumpOf({mesh_.members(), gatewayOf(mesh_, "")}),
                                   "delete deploy/istiod -n istio-system")),
                 Strings{"revision-in-use"});
    }

    void ambientNeedsOneOfEachPart() {
        const auto ztunnel = canary_.marked(
            "{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: ztunnel, namespace: istio-system}}");
        const QString dump = dumpOf(
            {mesh_.members(), canary_.members(), ztunnel, labelled("shop", "istio.io/dataplane-mode: ambient")});
        VERIFY_HAS(toJsonText(plannedOn(dump, "delete istiooperator/canary")["blockers"]),
                   "the only ztunnel, and ambient mode is still used by the namespace shop");
        QCOMPARE(codesOf(plannedOn(dump, "delete istiooperator/mesh")), Strings());
    }

    void aTagInUseIsNotDeleted() {
        const QString dump = dumpOf({canary_.members(), tag("prod", "canary"), tag("idle", "canary"),
                                     labelled("shop", "istio.io/rev: prod")});
        const Json plan = plannedOn(dump, "delete mutatingwebhookconfiguration/istio-revision-tag-prod");
        QCOMPARE(codesOf(plan), Strings{"revision-in-use"});
        VERIFY_HAS(toJsonText(plan["blockers"]), "namespace shop");
        QCOMPARE(codesOf(plannedOn(dump, "delete mutatingwebhookconfiguration/istio-revision-tag-idle")),
                 Strings());
    }

    void undoRestoresATagThatTheOperatorTook() {
        server().enter();
        server().defineKind("IstioOperator", true, "install.istio.io");
        const Install canary{server().ns, "canary", "canary"};
        canary.applyTo(server());
        server().applyObject(operated(canary).front());
        server().applyObject(tag("prod", "canary").front());
        planned("delete istiooperator/canary");
        for (const char* each :
             {"mutatingwebhookconfiguration/istio-revision-tag-prod", "deploy/istiod-canary", "cm/istio-canary"})
            server().remove(each);
        server().patch("istiooperator/canary", "metadata: {finalizers: null}");
        planned("undo");
        QVERIFY(stands("mutatingwebhookconfiguration/istio-revision-tag-prod"));
    }
};

MAINSTAY_SUITE(IstioRemovalTest)

} // namespace mainstay::test

#include "istio_removal_test.moc"
