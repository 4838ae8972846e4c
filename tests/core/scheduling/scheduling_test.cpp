#include "core/actions/installer.h"
#include "core/client/json_list.h"
#include "core/scheduling/node_fit.h"
#include "core/scheduling/placement.h"
#include "tests/support/fixtures.h"

namespace mainstay::test {

class SchedulingTest : public QObject {
    Q_OBJECT

    static Strings keysOf(const Scheduling& scheduling) {
        Strings keys;
        std::ranges::transform(scheduling.tolerations, std::back_inserter(keys), &Toleration::key);
        return keys;
    }
    static TolerationTest keyed(const std::string& key) {
        return [key](const Toleration& each) { return each.key == key; };
    }
    static TolerationEdit renamed(const std::string& key) {
        return [key](Toleration& each) { each.key = key; };
    }

private slots:
    void buildsANodeSelector() {
        const Scheduling built = must(SchedulingBuilder()
                                          .select("a", "1")
                                          .select({{"b", "2"}, {"c", "3"}, {"d", "4"}})
                                          .unselect("b")
                                          .unselectAll({"c", "x"})
                                          .build());
        QVERIFY(built.nodeSelector == (NodeSelector{{"a", "1"}, {"d", "4"}}));
        QVERIFY(built.selects("a") && !built.selects("b"));
        QVERIFY(must(SchedulingBuilder(built).replaceSelector({{"z", ""}}).build()).nodeSelector ==
                (NodeSelector{{"z", ""}}));
        VERIFY_HAS(failureOf(SchedulingBuilder().select("not a key", "1").build()), "not a key");
    }

    void buildsTolerations() {
        const auto any = Toleration::parse;
        SchedulingBuilder builder;
        builder.append(any("b")).insert(0, any("a")).append(any("x")).set(2, any("c=1:NoSchedule"));
        builder.appendLike(*builder.current().last(), renamed("d"));
        QCOMPARE(keysOf(builder.current()), (Strings{"a", "b", "c", "d"}));
        QVERIFY(builder.current().has(any("d=1:NoSchedule")) && !builder.current().has(any("d=2:NoSchedule")));
        QVERIFY(builder.current().hasMatching(keyed("b")) && !builder.current().tolerationAt(4));
        builder.editFirst(renamed("first"))
            .editLast(renamed("last"))
            .editAt(1, renamed("second"))
            .editMatching(keyed("c"), renamed("third"));
        QCOMPARE(keysOf(builder.current()), (Strings{"first", "second", "third", "last"}));
        builder.remove(any("first")).removeMatching(keyed("third"));
        QCOMPARE(keysOf(must(builder.build())), (Strings{"second", "last"}));
        QCOMPARE(keysOf(must(builder.replaceTolerations({any("only")}).build())), Strings{"only"});
        QVERIFY(!SchedulingBuilder().editLast(renamed("a")).build());
        QVERIFY(!SchedulingBuilder().insert(1, any("a")).build());
    }

    void writesEachKindAndNothingElse() {
        const Scheduling wanted =
            must(SchedulingBuilder().select("pool", "mesh").append(Toleration::parse("t")).build());
        const std::string podTemplate = "template: {spec: {containers: [{name: a}]}}";
        for (
            const auto& [text, component, place] : std::vector<std::array<std::string, 3>>{
                {"{apiVersion: apps/v1, kind: Deployment, spec: {" + podTemplate + "}}", "", "spec.template.spec"},
                {"{apiVersion: x.example/v1, kind: Rollout, spec: {" + podTemplate + "}}", "",
                 "spec.template.spec"},
                {"{apiVersion: batch/v1, kind: CronJob, spec: {jobTemplate: {spec: {" + podTemplate + "}}}}", "",
                 "spec.jobTemplate.spec.template.spec"},
                {"{apiVersion: node.k8s.io/v1, kind: RuntimeClass, scheduling: {}}", "", "scheduling"},
                {"{apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, spec: {components: {cni: {k8s: {replicaCount: 2}}}}}",
                 "cni", "spec.components.cni.k8s"},
                {"{apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, spec: {components: {egressGateways: [{name: a}, {name: b, k8s: {env: []}}]}}}",
                 "b", "spec.components.egressGateways[name=b].k8s"}}) {
            Json object = yaml(text);
            Json expected = object;
            must(FieldPath::parse(place))
                .find(expected)
                ->update(yaml("{nodeSelector: {pool: mesh}, tolerations: [{key: t, operator: Exists}]}"));
            const SpecEditor* editor =
                specEditorFor(*assumedKind(textAt(object, {"apiVersion"}), textAt(object, {"kind"}), true));
            must(editor ? editor->writeScheduling(object, component, wanted) : writeScheduling(object, wanted));
            COMPARE_JSON(object, expected);
            QVERIFY(editor || must(readScheduling(object)) == wanted);
        }
        QVERIFY(!readScheduling(yaml("{apiVersion: v1, kind: ConfigMap}")));
    }

    void givesEveryReasonAgainstANode() {
        const std::vector nodes{NodeInfo::of(*slimmed(assumedKind("v1", "Node", false),
                                                      yaml(R"({metadata: {name: a, labels: {pool: other}},
            spec: {unschedulable: true, taints: [{key: t, value: v, effect: NoSchedule}, {key: soft, effect: PreferNoSchedule}]}})"),
                                                      Detail::Taints))};
        const Demands demands{yaml("nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: Exists}]}]")};
        const QString reasons = matchNodes(nodes, {{{"pool", "mesh"}}}, demands).at(0).reasonTexts().join('\n');
        for (const char* part : {"pool=mesh", "other", "t=v:NoSchedule", "cordoned", "affinity"})
            VERIFY_HAS(reasons, part);
        VERIFY_LACKS(reasons, "soft");
    }
};

MAINSTAY_SUITE(SchedulingTest)

} // namespace mainstay::test

#include "scheduling_test.moc"
