#include "core/settings/settings.h"
#include "tests/support/test_cluster.h"

namespace mainstay::test {

/// Several clusters, and several objects, at once.
class FleetTest : public QObject {
    Q_OBJECT

private slots:
    void theOddVersionIsMarked() {
        QString snapshots;
        for (const auto& [name, version] : {std::pair{"a", "1.0"}, {"b", "2.0"}, {"c", "1.0"}})
            snapshots +=
                " --snapshot " +
                scratchFile(
                    qs(name) + ".yaml",
                    configMap(
                        "web", "a: b",
                        say("namespace: shop, labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/version: '9', helm.sh/chart: my-2-web-%1.0}, annotations: {meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: shop}",
                            version)
                            .toStdString()));
        const QString shown = qs(cli("fleet" + snapshots).out);
        VERIFY_HAS(shown, "2.0.0*");
        QCOMPARE(shown.count(" 1.0.0"), 2);
        VERIFY_LACKS(shown, "1.0.0*");
    }

    void aCanaryDoesNotHideAnOddVersion() {
        const auto install = [](const std::string& minor) {
            return configMap(
                "istio-" + minor, "a: b",
                say("namespace: mesh, labels: {install.operator.istio.io/owning-resource: mesh, install.operator.istio.io/owning-resource-namespace: mesh, operator.istio.io/component: Pilot, istio.io/rev: r%1, operator.istio.io/version: 1.%1.0}",
                    minor)
                    .toStdString());
        };
        QString snapshots;
        for (const auto& [name, dump] :
             {std::pair{"a", install("29")}, {"b", install("30")}, {"c", install("29") + install("31")}})
            snapshots += " --snapshot " + scratchFile(qs(name) + ".yaml", dump);
        const std::string shown = cli("fleet" + snapshots).out;
        VERIFY_HAS(shown, "1.30.0*");
        VERIFY_LACKS(shown, "1.29.0*");
    }

    void severalObjectsGoInOnePlanAndComeBackInOneUndo() {
        server().enter();
        server().apply(configMap("a") + configMap("b") + configMap("c"));
        server().cli("delete cm/a cm/nope --yes").exits(2);
        QVERIFY(stands("cm/a"));
        QCOMPARE(objectsTo("delete", planned("delete cm/a cm/b")), (Strings{"ConfigMap/a", "ConfigMap/b"}));
        QVERIFY(!stands("cm/a") && !stands("cm/b") && stands("cm/c"));
        server().cli("undo --yes").exits(0);
        QVERIFY(stands("cm/a") && stands("cm/b"));
    }

    void productionIsToldByItsName() {
        for (const char* name : {"prod", "eu-production", "gke_shop_prod-1"})
            QVERIFY2(suggestsProduction(name), name);
        for (const char* name : {"staging", "non-prod", "preprod", "products"})
            QVERIFY2(!suggestsProduction(name), name);
    }
};

MAINSTAY_SUITE(FleetTest)

} // namespace mainstay::test

#include "fleet_test.moc"
