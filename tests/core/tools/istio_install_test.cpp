#include "core/base/files.h"
#include "core/tools/istio/labels.h"
#include "tests/support/scenes.h"

namespace mainstay::test {

/// Which install a source is for, and what a reconcile writes for it.
class IstioInstallTest : public QObject {
    Q_OBJECT

    static QString sourceOf(const Install& install, const std::string& tag = {}) {
        return say(" istiooperator/%1 --revision %2 -f %3", install.name, install.revision,
                   scratchFile("rendered.yaml", install.rendered(tag)));
    }
    static Json diff(const QString& arguments, int status, const Here& here = Here()) {
        return server().cli("diff -o json " + arguments).exits(status, here).json();
    }
    static Install here(const std::string& version) { return {.ns = server().ns, .version = version}; }

private slots:
    void init() { server().enter(); }

    void anUntouchedInstallIsCleanWhateverItsIstioctlCallsIt_data() {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("label");
        QTest::addColumn<QString>("revision");
        QTest::addColumn<QString>("metadata");
        QTest::addColumn<bool>("isSaved");
        QTest::newRow("1.18") << "1.18.7"
                              << "mesh"
                              << "default"
                              << "name: mesh" << false;
        QTest::newRow("1.19 saves a copy") << "1.19.10"
                                           << "installed-state-mesh"
                                           << "default"
                                           << "name: mesh" << true;
        QTest::newRow("1.23") << "1.23.6"
                              << "installed-state-mesh"
                              << "default"
                              << "name: mesh" << false;
        QTest::newRow("1.23 with a revision") << "1.23.6"
                                              << "installed-state-mesh-canary"
                                              << "canary"
                                              << "name: mesh" << false;
        QTest::newRow("1.23 without a name") << "1.23.6"
                                             << "installed-state"
                                             << "default"
                                             << "" << false;
        QTest::newRow("1.24 with another namespace") << "1.24.3"
                                                     << "mesh"
                                                     << "default"
                                                     << "name: mesh, namespace: ops" << false;
        QTest::newRow("a vendor's version") << "1.30.3-asm.1"
                                            << "mesh"
                                            << "default"
                                            << "name: mesh" << false;
    }

    void anUntouchedInstallIsCleanWhateverItsIstioctlCallsIt() {
        QFETCH(QString, version);
        QFETCH(QString, label);
        QFETCH(QString, revision);
        QFETCH(QString, metadata);
        QFETCH(bool, isSaved);
        const Install install{
            .name = label.toStdString(), .revision = revision.toStdString(), .version = version.toStdString()};
        const QString dump =
            dumpOf({install.members(), isSaved ? objectsIn(install.istioOperator()) : std::vector<Json>()});
        const QString input =
            say("{apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, metadata: {%1}, spec: {%2}}",
                metadata, revision == "default" ? "" : "revision: " + revision);
        const QString rendered = scratchFile("rendered.yaml", install.rendered());
        const Json plan =
            cli(say("diff -o json -f %1 --istioctl %2", scratchFile("input.yaml", input.toStdString()),
                    standInIstioctl(version, rendered)) +
                dump)
                .exits(0)
                .json();
        QCOMPARE(codesOf(plan), Strings());
        cli(say("diff istiooperator/%1 -f %2", metadata.isEmpty() ? label : "mesh", rendered) + dump).exits(0);
    }

    void twoRevisionsAreBothClean_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("version");
        QTest::newRow("one name") << "mesh"
                                  << "1.23.6";
        QTest::newRow("two names") << "canary"
                                   << "1.23.6";
        QTest::newRow("a newer canary") << "canary"
                                        << "1.24.3";
    }

    void twoRevisionsAreBothClean() {
        QFETCH(QString, name);
        QFETCH(QString, version);
        const Install old = here("1.23.6");
        const Install canary{server().ns, name.toStdString(), "canary", version.toStdString()};
        old.applyTo(server());
        server().cli("reconcile --yes" + sourceOf(canary)).exits(0);
        for (const Install& each : {old, canary})
            QCOMPARE(changesOf(diff(sourceOf(each), 0)), Strings());
        QCOMPARE(labelOf(server().get("sa/istiod-service-account"), istio::kVersion), canary.version);
        server().patch("role/istiod-" + server().ns, "rules: []");
        server().cli("reconcile --yes" + sourceOf(canary)).exits(0);
        QCOMPARE(server().get("role/istiod-" + server().ns)["rules"].size(), 1U);
    }

    void whatANewerRevisionHoldsIsStillLookedAt() {
        const Install old = here("1.23.6");
        const std::string role = "role/istiod-" + server().ns;
        old.applyTo(server());
        planned("reconcile" + sourceOf({server().ns, "mesh", "canary", "1.24.3"}));
        server().patch(role, "rules: [{apiGroups: [''], resources: [secrets], verbs: ['*']}]");
        QCOMPARE(changesOf(diff(sourceOf(old), 1)).size(), 1U);

        planned("delete istiooperator/mesh --revision canary");
        const QString back = "reconcile istiooperator/mesh -f " + scratchFile("old.yaml", old.rendered());
        QCOMPARE(codesOf(planned(back, 2)), Strings{"downgrade"});
        planned(back + " --allow downgrade");
        QCOMPARE(field(server().get(role), "rules[0].verbs[0]"), Json("get"));
        QCOMPARE(labelOf(server().get(role), istio::kRevision), "default");
    }

    void anImagesTagIsNotTheInstallersVersion() {
        const Install install = here("1.14.6");
        install.applyTo(server(), "1.14.3");
        QCOMPARE(changesOf(diff(sourceOf(install, "1.14.3"), 0)), Strings());
        const Json later = diff(sourceOf(install, "1.14.5"), 1);
        QCOMPARE(changesOf(later).size(), 1U);
        VERIFY_HAS(toJsonText(later["warnings"]), "from 1.14.3 to 1.14.5");
        QCOMPARE(codesOf(diff(sourceOf(install, "1.14.1"), 1)), Strings{"downgrade"});
        // Nor does a hand edit make an upgrade any less of one.
        server().kubectl("set image deploy/istiod discovery=registry.example/pilot:1.15.7").exits(0);
        server().cli("reconcile --yes" + sourceOf(install, "1.15.7")).exits(0);
        QCOMPARE(labelOf(server().get("cm/istio"), istio::kVersion), "1.15.7");
    }

    void whatOnlyIstioctlInstallAddsStays() {
        const Install install = here("1.14.6");
        for (Json& object : install.members()) {
            if (nameOf(object) == "istiod")
                object["spec"]["template"]["spec"]["containers"][0]["env"].push_back(
                    {{"name", "ENABLE_LEGACY_FSGROUP_INJECTION"}, {"value", "false"}});
            server().applyObject(object, istio::kManager);
        }
        QCOMPARE(stepOf(diff(sourceOf(install), 0), "Deployment/istiod")["action"], Json("none"));

        server().defineKind("IstioOperator", true, "install.istio.io");
        server().apply(Install{server().ns, "installed-state-mesh"}.istioOperator(
            "values: {pilot: {env: {ENABLE_LEGACY_FSGROUP_INJECTION: false}}}"));
        server().remove("deploy/istiod");
        planned("reconcile" + sourceOf(install));
        VERIFY_HAS(toJsonText(server().get("deploy/istiod")["spec"]), "FSGROUP");
        VERIFY_HAS(toJsonText(planned("delete istiooperator/mesh")["warnings"]), "keeps running");
        QVERIFY(stands("deploy/istiod"));
    }

    void anInjectorComesBackSwitchedOffBesideTheDefaultTag() {
        const Install install = here("1.23.6");
        const QString injector = qs(fixture("istio/injector.yaml", {{"NS", install.ns}, {"SELECTOR", "{}"}}))
                                     .replace("injector-" + qs(install.ns), qs(istio::kInjector));
        const QString command =
            "reconcile istiooperator/mesh -f " + scratchFile("injector.yaml", injector.toStdString());
        const std::string name = "mutatingwebhookconfiguration/istio-sidecar-injector";
        planned(command);
        QVERIFY(!istio::isDeactivated(server().get(name)));
        server().apply(fixture("istio/tag.yaml", {{"NAME", "default"}, {"REVISION", "default"}}));
        server().patch("ns/" + install.ns, "metadata: {labels: {istio-injection: enabled}}");
        const QString removeTag = "delete mutatingwebhookconfiguration/istio-revision-tag-default --dry-run";
        planned(removeTag);
        server().remove(name);
        planned(command);
        QVERIFY(istio::isDeactivated(server().get(name)));
        QCOMPARE(objectsTo("update", planned(command)), Strings());
        planned(removeTag, 2);
        server().patch("ns/" + install.ns, "metadata: {labels: {istio-injection: null}}");
    }

    void theRevisionThatIsNamedIsTheOneThatAFileIsFor() {
        const Install canary{server().ns, "mesh", "canary"};
        here("1.23.6").applyTo(server());
        planned(say("reconcile --revision canary --prune -f %1 --istioctl %2",
                    scratchFile("input.yaml", canary.istioOperator()), canary.istioctl()));
        QVERIFY(stands("deploy/istiod") && stands("deploy/istiod-canary"));
    }

    void aRepairChangesOnlyWhatWasShown() {
        const Install install = here("1.14.6");
        for (Json& object : install.members()) {
            setAnnotation(object, kLastApplied, toJsonText(object));
            server().applyObject(object, istio::kManager);
        }
        const Json before = comparable(server().get("cm/istio"));
        const std::string applied = annotationOf(server().get("cm/istio"), kLastApplied);
        server().patch("cm/istio", "data: {mesh: edited}");
        server().remove("sa/istiod-service-account");
        server().cli("reconcile --yes" + sourceOf(install)).exits(0);
        COMPARE_JSON(comparable(server().get("cm/istio")), before);
        QCOMPARE(annotationOf(server().get("cm/istio"), kLastApplied), applied);
        QCOMPARE(labelOf(server().get("sa/istiod-service-account"), istio::kComponent), "Base");
    }

    void anotherRevisionsManifestIsOnlyOfferedAsANewOne() {
        here("1.23.6").applyTo(server());
        const QString file =
            scratchFile("canary.yaml", Install{.ns = server().ns, .revision = "canary"}.rendered());
        const Json plan = planned("reconcile istiooperator/mesh --force -f " + file, 2);
        QCOMPARE(codesOf(plan), Strings{"other-revision"});
        VERIFY_HAS(toJsonText(plan["blockers"]), "--revision");
        QVERIFY(!stands("deploy/istiod-canary"));
        planned("reconcile istiooperator/mesh --revision canary -f " + file);
        QCOMPARE(labelOf(server().get("deploy/istiod-canary"), istio::kRevision), "canary");
        QCOMPARE(labelOf(server().get("deploy/istiod"), istio::kRevision), "default");
    }

    void theChartsForEveryNodeTolerateEveryTaint_data() {
        QTest::addColumn<QString>("component");
        QTest::addColumn<bool>("fits");
        QTest::newRow("cni") << "cni" << true;
        QTest::newRow("ztunnel") << "ztunnel" << true;
        QTest::newRow("pilot") << "pilot" << false;
    }

    void theChartsForEveryNodeTolerateEveryTaint() {
        QFETCH(QString, component);
        QFETCH(bool, fits);
        const QString dump = dumpOf(
            {objectsIn(Install().istioOperator("profile: ambient")),
             objectsIn(
                 "{apiVersion: v1, kind: Node, metadata: {name: gpu}, spec: {taints: [{key: gpu, effect: NoSchedule}]}}")});
        QCOMPARE(field(plannedOn(dump, "schedule istiooperator/mesh --component " + component), "nodes[0].fits"),
                 Json(fits));
    }
};

MAINSTAY_SUITE(IstioInstallTest)

} // namespace mainstay::test

#include "istio_install_test.moc"
