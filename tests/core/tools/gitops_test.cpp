#include "tests/support/scenes.h"

namespace mainstay::test {

/// What Argo CD and Flux delete with their objects.
class GitOpsTest : public QObject {
    Q_OBJECT

    static Json deletionOfApplication(const std::string& server, const std::vector<Json>& members) {
        return plannedOn(dumpOf({objectsIn(fixture("gitops/application.yaml", {{"SERVER", server}})), members}),
                         "delete application/shop -n argocd");
    }

private slots:
    void anApplicationTakesAllThatItHasSynced() {
        const Json plan = deletionOfApplication("https://kubernetes.default.svc",
                                                objectsIn(fixture("gitops/application-members.yaml")));
        QCOMPARE(sorted(objectsTo("delete", plan)),
                 (Strings{"Application/shop", "ConfigMap/custom-key", "ConfigMap/labelled"}));
        QCOMPARE(codesOf(plan), Strings());
    }

    void whatItTakesInAnotherClusterIsListedAndBlocks() {
        const Json plan = deletionOfApplication("https://edge.example",
                                                objectsIn(configMap("custom-key", "", "namespace: shop")));
        QCOMPARE(objectsTo("delete", plan), Strings{"Application/shop"});
        QCOMPARE(plan["forecast"].size(), 3U);
        QCOMPARE(codesOf(plan), Strings{"unlisted-deletions"});
        VERIFY_HAS(toJsonText(plan["blockers"]), "edge.example");
    }

    void fluxTakesOnlyWhatItHasApplied_data() {
        QTest::addColumn<QString>("object");
        QTest::addColumn<Strings>("deleted");
        QTest::newRow("its inventory") << "kustomization/shop"
                                       << Strings{"ClusterRole/shop:reader", "ConfigMap/listed",
                                                  "Kustomization/shop"};
        QTest::newRow("its release") << "helmrelease/db" << Strings{"ConfigMap/templated", "HelmRelease/db"};
    }

    void fluxTakesOnlyWhatItHasApplied() {
        QFETCH(QString, object);
        QFETCH(Strings, deleted);
        QCOMPARE(sorted(objectsTo("delete", plannedOn(dumpOf({objectsIn(fixture("gitops/flux.yaml"))}),
                                                      "delete -n flux " + object))),
                 deleted);
    }
};

MAINSTAY_SUITE(GitOpsTest)

} // namespace mainstay::test

#include "gitops_test.moc"
