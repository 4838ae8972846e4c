#include "core/base/files.h"
#include "core/document/object.h"
#include "core/tools/istio/labels.h"
#include "tests/support/scenes.h"
#include "tests/support/test_cluster.h"

#include <QDir>

namespace mainstay::test {

class HandoverTest : public QObject {
    Q_OBJECT

    static Json uidsOf(TestCluster& cluster, const MetadataList& objects) {
        Json uids;
        for (const MetadataPtr& each : objects)
            uids[each->kind->name + "/" + each->name] = uidOf(cluster.get(each->kind->name + "/" + each->name));
        return uids;
    }

    static void makeInstall(const std::string& operatorMetadata, const std::string& members) {
        server().enter();
        server().defineKind("IstioOperator", true, "install.istio.io");
        server().apply("apiVersion: install.istio.io/v1alpha1\nkind: IstioOperator\nmetadata: {name: mesh, " +
                       operatorMetadata + "}\nspec: {}");
        for (Json& object : objectsIn(members)) {
            istio::stamp(object, istio::owner(server().ns, "mesh", ""), "1.23.6", nullptr);
            server().applyObject(object, istio::kManager);
        }
    }

private slots:
    void realHelmTakesOverTheRecordedInstall() {
        SKIP_WITHOUT_SHARED();
        TestCluster cluster;
        cluster.install("istioctl-1.30");
        const MetadataList members = cluster.owner("istiooperator/mesh").members;
        const Json uids = uidsOf(cluster, members);
        for (const auto& [chart, release] :
             {std::pair{"base", "istio-base"}, {"istiod", "istiod"}, {"gateway", "istio-ingressgateway"}}) {
            const QString manifest = sharedPath(say("istio/helm-1.30/%1.yaml", chart));
            const QString handover =
                say("handover istiooperator/mesh --yes -o json --release %1 -f %2", release, manifest);
            if (qs(chart) == "gateway") {
                const std::string blockers = toJsonText(cluster.cli(handover).exits(2).json()["blockers"]);
                VERIFY_HAS(blockers, "targetPort from 8080 to 80");
                VERIFY_HAS(blockers, "serviceAccountName");
            }
            QCOMPARE(objectsTo("delete", cluster.cli(handover + " --force").exits(0).json()), Strings());
            cluster.helm(say("install %1 %2", release, chartOf(contentOf(manifest)))).exits(0);
            QCOMPARE(changesOf(cluster.cli(say("diff -o json helm/%1", release)).exits(0).json()), Strings());
        }
        COMPARE_JSON(uidsOf(cluster, members), uids);
    }

    void theForecastIsWhatHelmDoes_data() {
        QTest::addColumn<QString>("option");
        QTest::newRow("on the server") << " --server-side=true";
        QTest::newRow("on the client") << " --server-side=false";
    }

    void theForecastIsWhatHelmDoes() {
        QFETCH(QString, option);
        makeInstall("finalizers: [istio-finalizer.install.istio.io]",
                    configMap("istio", "mesh: \"accessLogFile: /dev/stdout\\nkept: 1\\n\", dropped: x") +
                        configMap("second"));
        server().patch("cm/istio", "data: {edited: byHand, extra: stays}");
        const std::string chart = configMap("istio", "mesh: \"kept: 1\\n\", edited: chart");
        const QString handover = "handover istiooperator/mesh --yes -o json" + option + " --release ";
        VERIFY_HAS(toJsonText(server().cli(handover + "one -f -", chart).exits(2).json()["blockers"]),
                   "accessLogFile");
        const Json plan = server().cli(handover + "one --force -f -", chart).exits(0).json();
        VERIFY_HAS(toJsonText(plan["warnings"]), "/second");
        QCOMPARE(annotationOf(server().get("istiooperator/mesh"), istio::kPause), "true");
        QCOMPARE(labelOf(server().get("cm/istio"), istio::kOwnerName), "");

        Json expected = comparable(server().get("cm/istio"));
        for (const Json& change : field(plan, "forecast[0].changes")) {
            const FieldPath path = must(FieldPath::parse(textAt(change, {"path"})));
            if (flagAt(change, {"written"}))
                change["desired"].is_null() ? path.erase(expected) : path.set(expected, change["desired"]);
        }
        server().helm("install one " + chartOf(chart) + option).exits(0);
        COMPARE_JSON(comparable(server().get("cm/istio")), expected);

        QCOMPARE(objectsTo("delete", server().cli(handover + "two -f -", configMap("second")).exits(0).json()),
                 Strings{"IstioOperator/mesh"});
        eventually([] { return server().get("istiooperator/mesh").is_null(); });
        server().cli("undo --yes").exits(0);
        QCOMPARE(labelOf(server().get("cm/second"), istio::kOwnerName), "mesh");
        QVERIFY(!server().get("istiooperator/mesh").is_null());
    }

    void theHelmOnPathDecidesTheForecast() {
        makeInstall("", configMap("istio", "kept: x, dropped: x"));
        const ScopedVariable path("PATH", QFileInfo(scratchScript("helm", "echo v3.19.0+g3d8990f")).path());
        const Json plan = server()
                              .cli("handover istiooperator/mesh --dry-run -o json --release one -f -",
                                   configMap("istio", "kept: x"))
                              .exits(0)
                              .json();
        VERIFY_LACKS(toJsonText(field(plan, "forecast[0].changes")), "dropped");
    }

    void helmTakesTheSelectorsThatIstioctlSwitchedOff() {
        const auto injector = [](const std::string& selector) {
            return fixture("istio/injector.yaml", {{"NS", server().ns}, {"SELECTOR", selector}});
        };
        makeInstall("", configMap("istio"));
        const std::string chart = injector("{matchExpressions: [{key: istio-injection, operator: Exists}]}");
        server().applyObject(Install{server().ns}.marked(chart).front(), istio::kManager);
        server().apply(injector("{matchLabels: {istio.io/deactivated: never-match}}"), "istioctl");
        const Json onClient =
            server()
                .cli("handover istiooperator/mesh --dry-run -o json --server-side=false --release istiod -f -",
                     chart)
                .exits(0)
                .json();
        VERIFY_HAS(toJsonText(onClient["warnings"]), "Keep the default tag");
        QCOMPARE(
            server()
                .cli("handover istiooperator/mesh --yes -o json --server-side=true --release istiod -f -", chart)
                .exits(2)
                .json()["blockers"]
                .size(),
            1U);
        server()
            .cli("handover istiooperator/mesh --yes --allow handover-risk --server-side=true --release istiod -f -",
                 chart)
            .exits(0);
        server().helm("install istiod " + chartOf(chart)).exits(0);
    }

    void anOperatorThatArgoCdTracksByLabelIsNotRetired() {
        makeInstall("labels: {app.kubernetes.io/instance: infra}", configMap("istio"));
        const QString handover = "handover istiooperator/mesh --release istiod --dry-run -o json -f -";
        QCOMPARE(objectsTo("delete", server().cli(handover, configMap("istio")).json()),
                 Strings{"IstioOperator/mesh"});
        server().defineKind("Application", true, "argoproj.io");
        server().apply("{apiVersion: argoproj.io/v1, kind: Application, metadata: {name: infra}}");
        QCOMPARE(objectsTo("delete", server().cli(handover, configMap("istio")).json()), Strings());
    }

    void anOperatorThatFluxWouldRecreateIsNotRetired() {
        const std::string tracked =
            "labels: {kustomize.toolkit.fluxcd.io/name: infra, kustomize.toolkit.fluxcd.io/namespace: flux}";
        makeInstall(tracked, deployment("istiod"));
        const std::string chart = qs(deployment("istiod")).replace("app: istiod", "app: other").toStdString();
        const Json plan =
            server().cli("handover istiooperator/mesh --release istiod --yes -o json -f -", chart).exits(2).json();
        VERIFY_HAS(toJsonText(plan["blockers"]), "spec.selector");
        VERIFY_HAS(toJsonText(plan["warnings"]), "not retired");
        QCOMPARE(objectsTo("delete", plan), Strings());
    }
};

MAINSTAY_SUITE(HandoverTest)

} // namespace mainstay::test

#include "handover_test.moc"
