#include "tests/support/test_cluster.h"

#include "core/base/files.h"
#include "core/document/object.h"
#include "core/document/yaml_writer.h"
#include "core/sandbox/sandbox.h"
#include "tests/support/relay.h"

#include <csignal>

namespace mainstay::test {
namespace {

class MemoryKeys : public KeyStore {
public:
    Result<std::optional<std::string>> readKey() override { return key_; }
    Result<> writeKey(const std::string& key) override {
        key_ = key;
        return {};
    }

private:
    std::optional<std::string> key_;
};

std::unique_ptr<TestCluster>& sharedServer() {
    static std::unique_ptr<TestCluster> shared;
    return shared;
}

std::string kindAndNameOf(const Json& step) {
    return textAt(step, {"kind"}) + "/" + textAt(step, {"name"});
}

} // namespace

TestCluster::TestCluster(ControlPlane::Options options) {
    options.tools.kubernetes = qEnvironmentVariable("MAINSTAY_TEST_KUBERNETES").toStdString();
    plane_ = must(ControlPlane::start(options));
    executor_ = std::make_unique<Executor>(
        plane_->cluster(), std::make_shared<Journal>(dataFolder(), std::make_shared<MemoryKeys>()), Settings());
}

void TestCluster::enter(const std::string& name) {
    ns = name.empty() ? "test-" + randomHex(4) : name;
    applyObject({{"apiVersion", "v1"}, {"kind", "Namespace"}, {"metadata", {{"name", ns}}}});
    // Pods are refused until the account that they run as exists.
    std::ignore = create(yaml("{apiVersion: v1, kind: ServiceAccount, metadata: {name: default}}"));
}

Json TestCluster::placed(Json object) {
    const auto kindIn = [&](Freshness freshness) {
        return must(api().catalog(freshness, {}))
            ->findFor(textAt(object, {"apiVersion"}), textAt(object, {"kind"}));
    };
    KindPtr kind = kindIn(Freshness::Cached);
    if (!kind)
        eventually([&] { return (kind = kindIn(Freshness::Current)) != nullptr; });
    if (!kind->namespaced)
        object["metadata"].erase("namespace");
    else if (namespaceOf(object).empty())
        object["metadata"]["namespace"] = ns;
    return object;
}

Json TestCluster::apply(std::string_view text, std::string_view manager, const Here& here) {
    Json stored;
    for (Json& object : objectsIn(text, here))
        stored = applyObject(std::move(object), manager, here);
    return stored;
}

Json TestCluster::applyObject(Json object, std::string_view manager, const Here& here) {
    return must(applyToSandbox(api(), placed(std::move(object)), manager), here);
}

Result<Json> TestCluster::create(Json object, const std::string& query) {
    object = placed(std::move(object));
    const KindPtr kind = TRY(api().catalog(Freshness::Cached, {}))
                             ->findFor(textAt(object, {"apiVersion"}), textAt(object, {"kind"}));
    const std::string path = TRY(collectionPath(*kind, namespaceOf(object)));
    return api().call(
        {.method = "POST", .path = path + "?fieldManager=creator" + query, .body = toJsonText(object)}, {});
}

Json TestCluster::patch(const std::string& name, std::string_view body, const std::string& manager,
                        const Here& here) {
    const ObjectRef target = ref(name);
    const bool isBuiltin = Schema::builtin(target.kind->apiVersion(), target.kind->name).isBuiltin();
    const Json changes = yaml(body, here);
    const std::string part = changes.contains("status") && target.kind->hasStatus ? "/status" : "";
    return must(api().call({.method = "PATCH",
                            .path = must(objectPath(target)) + part + "?fieldManager=" + manager,
                            .body = toJsonText(changes),
                            .contentType = isBuiltin ? "application/strategic-merge-patch+json"
                                                     : "application/merge-patch+json"},
                           {}),
                here);
}

void TestCluster::remove(const std::string& name, const Here& here) {
    must(api().call({.method = "DELETE", .path = must(objectPath(ref(name)))}, {}), here);
}

Json TestCluster::get(const std::string& name) {
    const JsonPtr object = must(api().get(ref(name), {}));
    return object ? *object : Json();
}

ObjectRef TestCluster::ref(const std::string& name) {
    return must(resolveObject(api(), {name, ns}, {}));
}

FoundOwner TestCluster::owner(const std::string& name) {
    return must(findOwner(api(), must(findOwner(api(), Naming{name, ns}, {})).owner, {}, Freshness::Current));
}

void TestCluster::defineKind(const std::string& kind, bool namespaced, const std::string& group) {
    const std::string plural = lowerCase(kind) + "s";
    apply(say(R"({apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %1.%2},
              spec: {group: %2, scope: %3, names: {kind: %4, plural: %1, shortNames: [%5]},
                     versions: [{name: %6, served: true, storage: true, subresources: {status: {}},
                         schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}})",
              plural, group, namespaced ? "Namespaced" : "Cluster", kind, plural.substr(0, 3) + "x",
              kind == "IstioOperator" ? "v1alpha1" : "v1")
              .toStdString());
    eventually([&] {
        const KindPtr served = must(api().catalog(Freshness::Current, {}))->find(group, kind);
        return served && api().list({served}, {});
    });
}

void TestCluster::install(const QString& recording) {
    enter("istio-system");
    std::vector<Json> objects = objectsIn(contentOf(sharedPath("istio/" + recording + "/applied.json")));
    std::stable_partition(objects.begin(), objects.end(),
                          [](const Json& each) { return textAt(each, {"kind"}) == "CustomResourceDefinition"; });
    for (const Json& object : objects)
        applyObject(object, "istio-operator");
    // The autoscaler would otherwise do this at some moment in the next 15 seconds.
    for (const Json& object : objects) {
        if (const auto least = integerAt(object, {"spec", "minReplicas"}); least > 1)
            scale("deploy/" + textAt(object, {"spec", "scaleTargetRef", "name"}), least);
    }
}

void TestCluster::scale(const std::string& name, std::int64_t replicas) {
    must(api().call({.method = "PATCH",
                     .path = must(objectPath(ref(name))) + "/scale?fieldManager=kube-controller-manager",
                     .body = toJsonText({{"spec", {{"replicas", replicas}}}}),
                     .contentType = "application/merge-patch+json"},
                    {}));
}

QString TestCluster::restrictedKubeconfig(std::string_view rules) {
    const std::string user = "user-" + randomHex(3);
    apply(say(R"({apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: %1}, rules: %2})"
              "\n---\n"
              R"({apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: %1},
                  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: %1},
                  subjects: [{kind: User, name: %1}]})",
              user, rules)
              .toStdString());
    const ClientCertificate identity = must(plane_->authority().issue(user, "people"));
    Json config = yaml(contentOf(kubeconfig()));
    config["contexts"][0]["context"]["namespace"] = ns;
    config["users"][0]["user"] = {{"client-certificate-data", toBase64(identity.certificate)},
                                  {"client-key-data", toBase64(identity.key)}};
    return scratchFile("kubeconfig", toYaml(config));
}

QString TestCluster::flags() const {
    return say("--kubeconfig %1 -n %2 ", kubeconfig(), ns);
}

Run TestCluster::cli(const QString& arguments, std::string_view input) const {
    return test::cli(flags() + arguments, input);
}

Run TestCluster::keyed(const QString& arguments, std::string_view input) const {
    return run(builtProgram("keyed-mainstay"), flags() + arguments, input);
}

bool TestCluster::killAfter(std::size_t writes, bool lands, const QString& arguments, const QString& program) {
    std::atomic<pid_t> process = 0;
    std::atomic<std::size_t> sent = 0;
    const Relay relay(*this, [&](const ReceivedRequest& request) {
        const bool isDry = (request.target + request.body).contains("dryRun");
        const bool isWrite = request.method == "DELETE" || request.target.contains("fieldManager=");
        if (!isWrite || isDry || ++sent < writes)
            return Relay::Fault();
        if (sent == writes)
            kill(process, SIGKILL);
        return Relay::Fault{sent == writes && lands ? 0 : 500};
    });
    Background writer(builtProgram(program),
                      say("%1 --yes -n %2 --kubeconfig %3", arguments, ns, relay.kubeconfig()));
    process = static_cast<pid_t>(writer.process.processId());
    writer.process.waitForFinished(120000);
    // What was sent may still be on its way into the store.
    QTest::qWait(200);
    return sent >= writes;
}

void TestCluster::reserveVolume(const std::string& claim, const std::string& policy) {
    apply(
        say("{apiVersion: v1, kind: PersistentVolume, metadata: {name: %1-%2}, spec: {capacity: {storage: 2Gi}, "
            "accessModes: [ReadWriteOnce], persistentVolumeReclaimPolicy: %3, claimRef: {namespace: %1, name: %2}, "
            "csi: {driver: disks.test.example, volumeHandle: %1-%2}}}",
            ns, claim, policy)
            .toStdString());
}

void TestCluster::bindClaim(const std::string& name, const std::string& policy, const std::string& more) {
    reserveVolume(name, policy);
    apply(claimOf(name, more, "volumeName: " + ns + "-" + name));
    eventually([&] { return field(get("pvc/" + name), "status.phase") == "Bound"; });
}

void TestCluster::awaitGone(const std::string& name, const Here& here) {
    eventually([&] { return get(name).is_null(); }, here);
}

std::string TestCluster::controlledBy(const std::string& name) {
    const Json owner = get(name);
    return "ownerReferences: [" +
           toJsonText({{"apiVersion", owner["apiVersion"]},
                       {"kind", owner["kind"]},
                       {"name", nameOf(owner)},
                       {"uid", uidOf(owner)},
                       {"controller", true}}) +
           "]";
}

Run TestCluster::kubectl(const QString& arguments, std::string_view input) const {
    return run(tool("kubectl"), flags() + arguments, input);
}

Run TestCluster::helm(const QString& arguments) const {
    return run(tool("helm"), flags() + arguments);
}

Result<Outcome> TestCluster::write(Plan plan, const Consent& consent) const {
    TRY(executor_->check(plan, {}));
    const Outcome outcome = executor_->apply(TRY(ApprovedPlan::approve(std::move(plan), consent)), {}, {});
    return outcome.error ? Result<Outcome>(Failure(*outcome.error)) : outcome;
}

TestCluster& server() {
    if (!sharedServer())
        sharedServer() = std::make_unique<TestCluster>();
    return *sharedServer();
}

void stopServer() {
    sharedServer().reset();
}

QString tool(const std::string& program) {
    return must(Tools({.kubernetes = std::string(kSandboxKubernetes)}).find(program));
}

QString standInIstioctl(const QString& version, const QString& rendered) {
    return scratchScript("istioctl", say(R"sh(
if [ "$1" = version ]; then echo "client version: %1"; exit; fi
echo "$@" >>"$(dirname "$0")/arguments"
while [ $# -gt 0 ]; do [ "$1" = -f ] && cat "$2" >"$(dirname "$0")/input"; shift; done
cat "%2")sh",
                                         version, rendered));
}

Json comparable(Json object) {
    object = withoutServerFields(std::move(object));
    eraseAt(object, {"metadata", "annotations", "deployment.kubernetes.io/revision"});
    if (textAt(object, {"kind"}) == "Service") {
        for (const char* assigned : {"clusterIP", "clusterIPs"})
            object["spec"].erase(assigned);
        for (Json& port : object["spec"]["ports"])
            port.erase("nodePort");
    }
    return object;
}

Json stepOf(const Json& plan, const std::string& kindAndName) {
    const auto& steps = listAt(plan, {"objects"});
    const auto found = std::ranges::find(steps, kindAndName, kindAndNameOf);
    return found == steps.end() ? Json() : *found;
}

Strings changesOf(const Json& plan) {
    Strings lines;
    for (const Json& step : listAt(plan, {"objects"})) {
        for (const Json& change : listAt(step, {"changes"}))
            lines.push_back(kindAndNameOf(step) + " " + textAt(change, {"path"}) + " " + textAt(change, {"class"}));
    }
    std::ranges::sort(lines);
    return lines;
}

Strings objectsTo(const std::string& action, const Json& plan) {
    Strings names;
    for (const Json& step : listAt(plan, {"objects"})) {
        if (textAt(step, {"action"}) == action)
            names.push_back(kindAndNameOf(step));
    }
    std::ranges::sort(names);
    return names;
}

Run reconcile(const std::string& desired, const QString& more) {
    return server().cli("reconcile --yes -o json -f - " + more, desired);
}

Json planned(const QString& command, int status, const Here& here) {
    return server().cli(command + " --yes -o json").exits(status, here).json(here);
}

bool stands(const std::string& name) {
    const Json object = server().get(name);
    return !object.is_null() && !isDeleting(object);
}

std::string ownerUid(const std::string& name) {
    return scalarText(field(server().get(name), "metadata.ownerReferences[0].uid"));
}

Strings codesOf(const Json& plan, std::string_view severity) {
    Strings codes;
    for (const Json& finding : listAt(plan, {"findings"})) {
        if (textAt(finding, {"severity"}) == severity)
            addOnce(codes, textAt(finding, {"code"}));
    }
    std::ranges::sort(codes);
    return codes;
}

std::string statefulSet(const std::string& name, const std::string& spec, const std::string& size) {
    return say("---\n{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: %1}, spec: {podManagementPolicy: Parallel, "
               "selector: {matchLabels: {app: %1}}, template: {metadata: {labels: {app: %1}}, spec: {containers: [{name: app, image: app}]}}, "
               "volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: %2}}}}], %3}}\n",
               name, size, spec)
        .toStdString();
}

std::string secretOf(const std::string& name, const std::string& values, const std::string& metadata) {
    return "---\napiVersion: v1\nkind: Secret\nmetadata: {name: " + name + ", " + metadata + "}\nstringData: {" +
           values + "}\n";
}

std::string claimOf(const std::string& name, const std::string& metadata, const std::string& spec) {
    return "---\napiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: " + name + ", " + metadata +
           "}\nspec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, " + spec + "}\n";
}

std::string deployment(const std::string& name, const std::string& container) {
    return "---\napiVersion: apps/v1\nkind: Deployment\nmetadata: {name: " + name +
           "}\nspec:\n  selector: {matchLabels: {app: " + name +
           "}}\n  template:\n    metadata: {labels: {app: " + name +
           "}}\n    spec:\n      containers:\n      - {name: app, " + container + "}\n";
}

std::string configMap(const std::string& name, const std::string& data, const std::string& metadata) {
    return "---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: " + name + ", " + metadata + "}\ndata: {" +
           data + "}\n";
}

} // namespace mainstay::test
