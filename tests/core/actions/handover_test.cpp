#include "core/base/files.h"
#include "core/document/object.h"
#include "core/ownership/istio_way.h"
#include "tests/support/test_cluster.h"

#include <QDir>

namespace mainstay::test {

class HandoverTest : public QObject {
    Q_OBJECT

    /// A chart that prints this manifest, whatever braces it holds.
    static QString chartOf(const std::string& manifest) {
        QString folder =
            QFileInfo(scratchFile("Chart.yaml", "apiVersion: v2\nname: wrapped\nversion: 1.0.0\n")).path();
        QDir(folder).mkdir("templates");
        must(writeFile(folder + "/manifest.txt", manifest));
        must(writeFile(folder + "/templates/all.yaml", "{{ .Files.Get \"manifest.txt\" }}\n"));
        return folder;
    }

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

    void theForecastIsWhatHelmDoes() {
        makeInstall("finalizers: [istio-finalizer.install.istio.io]",
                    configMap("istio", "mesh: \"accessLogFile: /dev/stdout\\nkept: 1\\n\", dropped: x") +
                        configMap("second"));
        server().patch("cm/istio", "data: {edited: byHand, extra: stays}");
        const std::string chart = configMap("istio", "mesh: \"kept: 1\\n\", edited: chart");
        const QString handover = "handover istiooperator/mesh --yes -o json --release ";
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
        server().helm("install one " + chartOf(chart)).exits(0);
        COMPARE_JSON(comparable(server().get("cm/istio")), expected);

        QCOMPARE(objectsTo("delete", server().cli(handover + "two -f -", configMap("second")).exits(0).json()),
                 Strings{"IstioOperator/mesh"});
        eventually([] { return server().get("istiooperator/mesh").is_null(); });
        server().cli("undo --yes").exits(0);
        QCOMPARE(labelOf(server().get("cm/second"), istio::kOwnerName), "mesh");
        QVERIFY(!server().get("istiooperator/mesh").is_null());
    }

    void aReleaseIsHeldToItsStoredManifest() {
        server().enter();
        server().helm("install shop " + chartOf(deployment("web"))).exits(0);
        server().kubectl("set image deploy/web app=other").exits(0);
        QCOMPARE(changesOf(server().cli("reconcile helm/shop --yes -o json").exits(0).json()),
                 Strings{"Deployment/web spec.template.spec.containers[name=app].image drift"});
        server().helm("upgrade shop " + chartOf(deployment("web", "image: app:2"))).exits(0);
        server().cli("diff helm/shop").exits(0);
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
