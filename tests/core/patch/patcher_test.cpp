#include "core/patch/json_patch.h"
#include "core/patch/patcher.h"
#include "core/patch/strategic.h"
#include "tests/support/test_cluster.h"

namespace mainstay::test {

class PatcherTest : public QObject {
    Q_OBJECT

    static Json pod(const std::string& spec, const std::string& metadata = {}) {
        return yaml("{apiVersion: v1, kind: Pod, metadata: {name: a, " + metadata + "}, spec: {" + spec + "}}");
    }
    static Json patched(const Json& object, const std::string& patch) {
        return must(applyStrategicPatch(object, yaml(patch), Schema::builtinFor(object)));
    }
    static QString file(const Json& value) { return scratchFile("value.json", toJsonText(value)); }

private slots:
    void passesThePublicJsonPatchSuite() {
        SKIP_WITHOUT_SHARED();
        int ran = 0;
        for (const char* name : {"json-patch/tests.json", "json-patch/spec_tests.json"}) {
            for (const Json& each : Json::parse(contentOf(sharedPath(name)))) {
                if (flagAt(each, {"disabled"}) || !each.contains("patch"))
                    continue;
                const auto result = applyJsonPatch(each["doc"], each["patch"]);
                QVERIFY2(result.has_value() != each.contains("error"), toJsonText(each).c_str());
                if (each.contains("expected"))
                    COMPARE_JSON(*result, each["expected"]);
                ++ran;
            }
        }
        QVERIFY(ran > 100);
    }

    void jsonAndMergePatchesReachTheirTarget() {
        for (std::size_t seed = 0; seed < 2000; ++seed) {
            Dice dice(seed);
            const Json from{{"k", dice.value(3)}};
            const Json to{{"k", dice.value(3)}};
            COMPARE_JSON(must(applyJsonPatch(from, createJsonPatch(from, to))), to);
            COMPARE_JSON(applyMergePatch(from, createMergePatch(from, to)), to);
        }
        QVERIFY(!applyJsonPatch(yaml("a: 1"), yaml("[{op: test, path: /a, value: 2}]")));
        QVERIFY(!applyJsonPatch(yaml("a: [1]"), yaml("[{op: add, path: /a/2, value: 2}]")));
    }

    void appliesEveryStrategicDirective() {
        const Json start = pod("containers: [{name: a, image: x}, {name: b, image: x}], nodeSelector: {k: v}, "
                               "volumes: [{name: v, emptyDir: {}}]",
                               "finalizers: [f, g]");
        for (const auto& [patch, path, expected] : std::vector<std::array<std::string, 3>>{
                 {"spec: {containers: [{name: b, image: z}]}", "spec.containers",
                  "[{name: a, image: x}, {name: b, image: z}]"},
                 {"spec: {containers: [{name: a, $patch: delete}]}", "spec.containers", "[{name: b, image: x}]"},
                 {"spec: {containers: [{name: c}, {$patch: replace}]}", "spec.containers", "[{name: c}]"},
                 {"spec: {containers: [{name: c}]}", "spec.containers[0].name", "c"},
                 {"spec: {$setElementOrder/containers: [{name: b}, {name: a}]}", "spec.containers[0].name", "b"},
                 {"spec: {nodeSelector: {$patch: replace, j: w}}", "spec.nodeSelector", "{j: w}"},
                 {"spec: {nodeSelector: {$patch: delete}}", "spec.nodeSelector", "{}"},
                 {"spec: {nodeSelector: {k: null, j: w}}", "spec.nodeSelector", "{j: w}"},
                 {"spec: {volumes: [{name: v, $retainKeys: [name, secret], secret: {secretName: s}}]}",
                  "spec.volumes", "[{name: v, secret: {secretName: s}}]"},
                 {"metadata: {$deleteFromPrimitiveList/finalizers: [f]}", "metadata.finalizers", "[g]"},
                 {"metadata: {finalizers: [g, h]}", "metadata.finalizers", "[f, g, h]"}})
            COMPARE_JSON(field(patched(start, patch), path), yaml(expected));
        for (const char* bad : {"spec: {containers: [{image: z}]}", "spec: {$patch: other}",
                                "spec: {volumes: [{name: v, $retainKeys: [name], secret: {}}]}"})
            QVERIFY2(!applyStrategicPatch(start, yaml(bad), Schema::builtinFor(start)), bad);
    }

    void threeWayKeepsWhatOthersAdded() {
        const Json original = pod("nodeSelector: {old: a}");
        const Json current = pod("nodeSelector: {old: a, theirs: b}");
        const Json desired = pod("nodeSelector: {new: c}");
        for (const PatchType type : {PatchType::Strategic, PatchType::Merge, PatchType::JsonPatch}) {
            const Patcher patcher(type);
            const Patching three = must(patcher.threeWay(original, current, desired));
            QCOMPARE(three.patches.at(0).type, type);
            COMPARE_JSON(must(Patcher::applyLocally(current, three.patches.at(0), Schema::builtinFor(current))),
                         pod("nodeSelector: {theirs: b, new: c}"));
            COMPARE_JSON(*must(patcher.twoWay(current, desired)).result, desired);
        }
    }

    void honoursItsDefaultTypeAndIgnoredFields() {
        Patcher patcher;
        QCOMPARE(patcher.defaultType(), PatchType::Auto);
        patcher.setDefaultType(PatchType::Merge);
        const Json current = pod("hostname: a, subdomain: a");
        const Json desired = pod("hostname: b, subdomain: b");
        const Patching some = must(patcher.twoWay(current, desired, {.ignore = {{"spec", "hostname"}}}));
        COMPARE_JSON(*some.patches.at(0).body, yaml("spec: {subdomain: b}"));
        QCOMPARE(must(patcher.twoWay(current, desired, {PatchType::JsonPatch})).patches.at(0).type,
                 PatchType::JsonPatch);
        QVERIFY(must(patcher.twoWay(current, current)).patches.empty());
    }

    void picksATypeThatCanExpressRepeatedKeys() {
        const Json twice = pod("containers: [{name: a, env: [{name: A, value: '1'}, {name: A, value: '1'}]}]");
        const Json once = pod("containers: [{name: a, env: [{name: A, value: '1'}]}]");
        VERIFY_HAS(failureOf(Patcher(PatchType::Strategic).threeWay(twice, twice, once)), "env");
        const Patching chosen = must(Patcher().threeWay(twice, twice, once));
        COMPARE_JSON(must(Patcher::applyLocally(twice, chosen.patches.at(0), Schema::builtinFor(twice))), once);
    }

    void worksOfflineOnTheCommandLine() {
        const Json current = pod("containers: [{name: a, image: x}, {name: b, image: x}]");
        const Json desired = pod("containers: [{name: b, image: z}]");
        for (const char* type : {"strategic", "merge", "json"}) {
            const Json patch =
                cli(say("patch create --type %1 --current %2 --desired %3", type, file(current), file(desired)))
                    .exits(0)
                    .json();
            COMPARE_JSON(cli(say("patch apply --type %1 --current %2 --patch %3", type, file(current), file(patch)))
                             .exits(0)
                             .json(),
                         desired);
        }
        VERIFY_HAS(cli(say("patch apply --type json --current %1 --patch /nowhere", file(current))).exits(2).err,
                   "/nowhere");
    }
};

MAINSTAY_SUITE(PatcherTest)

} // namespace mainstay::test

#include "patcher_test.moc"
