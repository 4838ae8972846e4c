#include "core/actions/schedule.h"
#include "core/document/object.h"
#include "core/scheduling/placement.h"
#include "core/tools/istio/labels.h"
#include "tests/support/test_cluster.h"

namespace mainstay::test {

class ScheduleTest : public QObject {
    Q_OBJECT

    static void addNode(const std::string& name, const Json& labels, const Json& spec) {
        must(server().create({{"apiVersion", "v1"},
                              {"kind", "Node"},
                              {"metadata", {{"name", name}, {"labels", labels}}},
                              {"spec", spec},
                              {"status", yaml("allocatable: {cpu: '64', memory: 64Gi, pods: '1000'}")}}));
    }

    static Json drawToleration(Dice& dice, bool valid) {
        Json toleration{
            {"key", dice.word({"a", "b", "a", valid ? "node.kubernetes.io/unschedulable" : "not a key", ""})},
            {"operator", dice.word({"Exists", "Equal", valid ? "" : "exists", ""})},
            {"value", dice.word({"x", "y", valid ? "" : "not a value", ""})},
            {"effect", dice.word({"", "NoSchedule", "NoExecute", valid ? "PreferNoSchedule" : "Never"})}};
        if (!valid && dice.oneIn(4))
            toleration["tolerationSeconds"] = 30;
        return !valid || !Toleration::fromJson(toleration).problem() ? toleration : drawToleration(dice, true);
    }

    static Json drawPodSpec(Dice& dice) {
        Json spec = yaml("containers: [{name: a, image: a}]");
        if (dice.oneIn(3))
            spec["nodeSelector"][dice.word({"pool", "zone"})] = dice.word({"x", "y"});
        for (std::size_t left = dice.below(4); left > 0; --left)
            spec["tolerations"].push_back(drawToleration(dice, true));
        for (std::size_t left = dice.below(3); left > 0; --left)
            ensure(spec, {"affinity", "nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution",
                          "nodeSelectorTerms"})
                .push_back(yaml(dice.word(
                    {"matchExpressions: [{key: pool, operator: In, values: [x]}, {key: zone, operator: Exists}]",
                     "matchExpressions: [{key: zone, operator: NotIn, values: [x]}]",
                     "matchExpressions: [{key: pool, operator: DoesNotExist}]",
                     "matchExpressions: [{key: size, operator: Gt, values: ['3']}]", "{}",
                     "matchExpressions: [{key: size, operator: Lt, values: ['3']}]",
                     "matchFields: [{key: metadata.name, operator: In, values: [n1]}]"})));
        if (dice.oneIn(5) && !spec.contains("nodeSelector"))
            spec["runtimeClassName"] = "special";
        return spec;
    }

    static Json pod(const std::string& name, const Json& spec) {
        return {{"apiVersion", "v1"}, {"kind", "Pod"}, {"metadata", {{"name", name}}}, {"spec", spec}};
    }

private slots:
    void init() {
        server().enter();
        must(server().api().call({.method = "DELETE", .path = "/api/v1/nodes"}, {}));
    }

    void validationAgreesWithTheServer() {
        int refused = 0;
        for (std::size_t seed = 0; seed < 400; ++seed) {
            Dice dice(seed);
            Json spec = yaml("containers: [{name: a, image: a}]");
            spec["tolerations"].push_back(drawToleration(dice, seed % 4 == 0));
            const std::string key = dice.word({"a", "x.example/a", "a", "a", "/a", "X.example/a", "a/b/c", "a-",
                                               std::string(63, 'k'), std::string(64, 'k')});
            spec["nodeSelector"][key] =
                dice.word({"", "v", "v", "v_.-1", "-v", "v/w", std::string(63, 'v'), std::string(64, 'v')});
            const bool accepted = server().create(pod("p", spec), "&dryRun=All").has_value();
            QVERIFY2(Scheduling::read(spec).problems().isEmpty() == accepted, toJsonText(spec).c_str());
            refused += accepted ? 0 : 1;
        }
        QVERIFY(refused > 100 && refused < 380);
    }

    void verdictsAgreeWithTheScheduler() {
        constexpr std::size_t kNodes = 10;
        Dice dice(7);
        for (std::size_t index = 0; index < kNodes; ++index) {
            Json labels{{"id", "n" + std::to_string(index)}, {"size", dice.word({"1", "5", "many"})}};
            Json spec{{"unschedulable", dice.oneIn(6)}};
            for (const auto& [label, taint] : {std::pair{"pool", "a"}, {"zone", "b"}}) {
                if (!dice.oneIn(4))
                    labels[label] = dice.word({"x", "y"});
                if (dice.oneIn(3))
                    spec["taints"].push_back(
                        {{"key", taint},
                         {"value", dice.word({"x", "y", ""})},
                         {"effect", dice.word({"NoSchedule", "NoExecute", "PreferNoSchedule"})}});
            }
            addNode(textAt(labels, {"id"}), labels, spec);
        }
        server().apply(
            "{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: special}, handler: h, scheduling: {nodeSelector: {pool: x}, tolerations: [{key: a, operator: Exists}]}}");

        // The scheduler picks one node, so each Pod is offered once to each node alone.
        std::map<std::string, bool> ours;
        for (std::size_t seed = 0; seed < 60; ++seed) {
            Json spec = drawPodSpec(dice);
            const std::string name = "p" + std::to_string(seed);
            server().applyObject({{"apiVersion", "v1"},
                                  {"kind", "PodTemplate"},
                                  {"metadata", {{"name", name}}},
                                  {"template", {{"spec", spec}}}});
            for (const Json& node :
                 field(server().cli("schedule -o json podtemplate/" + qs(name)).exits(0).json(), "nodes")) {
                spec["nodeSelector"]["id"] = node["name"];
                ours[nameOf(must(server().create(pod(name + "-" + textAt(node, {"name"}), spec))))] =
                    flagAt(node, {"fits"});
            }
        }
        const QString config = scratchFile(
            "scheduler.yaml",
            "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\nleaderElection: {leaderElect: false}\n"
            "clientConnection: {qps: 1000, burst: 1000, kubeconfig: " +
                server().kubeconfig().toStdString() + "}\n");
        const Background scheduler(tool("kube-scheduler"),
                                   "--secure-port=0 --bind-address=127.0.0.1 --config " + config);
        std::map<std::string, bool> theirs;
        eventually([&] {
            for (const MetadataPtr& each : must(server().api().list(
                     {.kind = server().ref("pod/a").kind, .ns = server().ns, .detail = Detail::Whole}, {}))) {
                if (const Json verdict = field(*each->object, "status.conditions[type=PodScheduled].status");
                    !verdict.is_null())
                    theirs.emplace(each->name, verdict == "True");
            }
            return theirs.size() == ours.size() || !sleepFor(Milliseconds(300), {});
        });
        COMPARE_JSON(Json(ours), Json(theirs));
        const auto fitting = std::ranges::count_if(ours, [](const auto& each) { return each.second; });
        QVERIFY(ours.size() == 600 && fitting > 60 && fitting < 540);
    }

    void blocksAChangeThatFitsNowhere() {
        addNode("plain", {{"pool", "plain"}}, Json::object());
        addNode("mesh", {{"pool", "mesh"}}, yaml("taints: [{key: mesh, value: only, effect: NoSchedule}]"));
        server().apply(deployment("web"));
        const Json blocked = server().cli("schedule deploy/web --select pool=mesh --yes -o json").exits(2).json();
        QCOMPARE(blocked["blockers"].size(), 1U);
        VERIFY_HAS(toJsonText(field(blocked, "nodes[name=mesh].reasons")), "mesh=only:NoSchedule");
        const Json moved =
            server()
                .cli("schedule deploy/web --select pool=mesh --tolerate mesh=only:NoSchedule --yes -o json")
                .exits(0)
                .json();
        QVERIFY(field(moved, "nodes[name=mesh].fits") == true && field(moved, "nodes[name=plain].fits") == false);
        server().cli("schedule deploy/web --select pool- --untolerate mesh --yes").exits(0);
        QVERIFY(must(readScheduling(server().get("deploy/web"))) == Scheduling());
    }

    void anIstioOperatorsChildrenFollowThroughIstioctl() {
        server().defineKind("IstioOperator", true, "install.istio.io");
        server().apply(
            "{apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, metadata: {name: mesh}, spec: {profile: minimal}}");
        Json istiod = objectsIn(deployment("istiod")).at(0);
        istio::stamp(istiod, istio::owner(server().ns, "mesh", ""), "1.23.6", nullptr);
        server().applyObject(istiod, istio::kManager);
        VERIFY_HAS(server().cli("schedule deploy/istiod --select pool=mesh --dry-run").exits(0).out,
                   "It belongs in the IstioOperator");

        const QString edit = "schedule istiooperator/mesh --component pilot --select pool=mesh -o json ";
        const Json alone = server().cli(edit + "--dry-run").exits(0).json();
        QCOMPARE(objectsTo("update", alone), Strings{"IstioOperator/mesh"});
        VERIFY_HAS(toJsonText(alone["warnings"]), "downloadIstio");

        const QString before = scratchFile("before.yaml", deployment("istiod"));
        const QString istioctl = scratchScript("istioctl", say(R"sh([ "$1" = version ] && echo 1.23.6 && exit
cat %1; if grep -q pool "$4"; then echo "      nodeSelector: {pool: mesh}"; fi)sh",
                                                               before));
        QCOMPARE(objectsTo("update", server().cli(edit + "--yes --istioctl " + istioctl).exits(0).json()),
                 (Strings{"Deployment/istiod", "IstioOperator/mesh"}));
        QCOMPARE(field(server().get("deploy/istiod"), "spec.template.spec.nodeSelector.pool"), Json("mesh"));
        COMPARE_JSON(server().get("istiooperator/mesh")["spec"],
                     yaml("{profile: minimal, components: {pilot: {k8s: {nodeSelector: {pool: mesh}}}}}"));
    }
};

MAINSTAY_SUITE(ScheduleTest)

} // namespace mainstay::test

#include "schedule_test.moc"
