#include "core/actions/reconcile.h"
#include "core/document/object.h"
#include "core/patch/equivalence.h"
#include "core/patch/patcher.h"
#include "core/plan/steps.h"
#include "tests/support/test_cluster.h"

namespace mainstay::test {

/// Seeded original, live and desired states, checked against the real server and the real kubectl.
class TriplesTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t kBatch = 150;

    /// Draws a manifest. Two draws from one seed differ only where `changes` says so.
    class Draw {
    public:
        Draw(std::size_t seed, std::size_t variant)
            : base_(seed), changes_(seed * 7 + variant), varies_(variant != 0) {}

        Json manifest(const std::string& name) {
            const std::string kind =
                base_.word({"Deployment", "Deployment", "Service", "ConfigMap", "Widget", "Role"});
            Json object{{"apiVersion", kind == "Deployment" ? "apps/v1"
                                       : kind == "Widget"   ? "test.example/v1"
                                       : kind == "Role"     ? "rbac.authorization.k8s.io/v1"
                                                            : "v1"},
                        {"kind", kind},
                        {"metadata", {{"name", name}, {"labels", map()}}}};
            object["metadata"]["labels"]["drawn"] = "yes";
            if (kind == "Deployment")
                object["spec"] = deploymentSpec();
            else if (kind == "Service")
                object["spec"] = {{"selector", map()},
                                  {"ports", keyed(
                                                {"80", "443", "15021"},
                                                [&](const std::string& port) {
                                                    return Json{{"name", "p" + port},
                                                                {"port", *parseInteger(port)},
                                                                {"targetPort", 8000 + choose(3)}};
                                                },
                                                true)}};
            else if (kind == "ConfigMap")
                object["data"] = map();
            else if (kind == "Widget")
                object["spec"] = {{"nested", {{"map", map()}, {"size", choose(3)}}},
                                  {"list", keyed({"a", "b"}, [&](const std::string& key) {
                                       return Json{{"name", key}, {"v", choose(2)}};
                                   })}};
            else
                object["rules"] = keyed(
                    {"pods", "services"},
                    [&](const std::string& resource) {
                        return Json{
                            {"apiGroups", {""}}, {"resources", {resource}}, {"verbs", {one({"get", "list"})}}};
                    },
                    true);
            return object;
        }

    private:
        std::size_t choose(std::size_t count) {
            const std::size_t usual = base_.below(count);
            return varies_ && changes_.oneIn(6) ? changes_.below(count) : usual;
        }
        std::string one(const Strings& choices) { return choices[choose(choices.size())]; }
        void maybe(Json& holder, const char* key, Json value) {
            if (choose(3) != 0)
                holder[key] = std::move(value);
        }
        Json map() {
            Json entries{{"always", "there"}};
            for (const char* key : {"a", "b", "c.d"})
                maybe(entries, key, one({"1", "yes", "two"}));
            return entries;
        }
        Json keyed(const Strings& keys, const std::function<Json(const std::string&)>& item,
                   bool keepsFirst = false) {
            Json::array_t items;
            for (const auto& key : keys) {
                Json drawn = item(key);
                if (choose(4) != 0 || (keepsFirst && items.empty()))
                    items.push_back(std::move(drawn));
            }
            if (choose(5) == 0)
                std::ranges::reverse(items);
            return items;
        }
        Json container(const std::string& name) {
            Json drawn{{"name", name}, {"image", one({"app:1", "app:2"})}};
            drawn["env"] = keyed(
                {"A", "B", "C", "D"},
                [&](const std::string& key) { return Json{{"name", key}, {"value", one({"1", "2"})}}; }, true);
            maybe(drawn, "args", {"run", one({"-a", "-b"})});
            maybe(drawn, "imagePullPolicy", one({"Always", "IfNotPresent"}));
            maybe(drawn, "resources",
                  {{"requests", {{"cpu", one({"1000m", "1", "0.5"})}, {"memory", one({"1024Mi", "2Gi"})}}}});
            maybe(drawn, "readinessProbe", {{"httpGet", {{"path", one({"/a", "/b"})}, {"port", 80}}}});
            return drawn;
        }
        Json deploymentSpec() {
            Json pod{{"containers",
                      keyed({"app", "proxy"}, [&](const std::string& name) { return container(name); }, true)}};
            maybe(pod, "nodeSelector", map());
            maybe(pod, "tolerations",
                  keyed(
                      {"s", "t"}, [](const std::string& key) { return Json{{"key", key}, {"operator", "Exists"}}; },
                      true));
            maybe(pod, "volumes",
                  keyed(
                      {"v", "w"},
                      [&](const std::string& name) {
                          return choose(2) == 0 ? Json{{"name", name}, {"emptyDir", Json::object()}}
                                                : Json{{"name", name}, {"configMap", {{"name", "c"}}}};
                      },
                      true));
            Json spec{{"selector", {{"matchLabels", {{"app", "a"}}}}},
                      {"template", {{"metadata", {{"labels", {{"app", "a"}}}}}, {"spec", pod}}}};
            maybe(spec, "replicas", choose(4));
            return spec;
        }

        Dice base_;
        Dice changes_;
        bool varies_;
    };

    std::unique_ptr<TestCluster> cluster_;

    static std::string nameFor(std::size_t seed) { return "t" + std::to_string(seed); }
    static std::vector<Json> drawn(std::size_t first, std::size_t variant) {
        std::vector<Json> objects;
        for (std::size_t seed = first; seed < first + kBatch; ++seed)
            objects.push_back(Draw(seed, variant).manifest(nameFor(seed)));
        return objects;
    }
    void kubectlApply(const std::vector<Json>& objects, const QString& options = {}) {
        cluster_
            ->kubectl("apply --validate=false -f - " + options,
                      toJsonText({{"apiVersion", "v1"}, {"kind", "List"}, {"items", objects}}))
            .exits(0);
    }
    Json stored(const Json& manifest) { return cluster_->get(textAt(manifest, {"kind"}) + "/" + nameOf(manifest)); }

    /// Installs the originals, and edits them by hand.
    void setScene(std::size_t first, bool serverSide, const std::string& editor = "a-program") {
        cluster_->enter();
        const std::vector<Json> originals = drawn(first, 0);
        if (!serverSide)
            kubectlApply(originals);
        const std::vector<Json> edited = drawn(first, 1);
        for (std::size_t index = 0; index < kBatch; ++index) {
            if (serverSide)
                cluster_->applyObject(originals[index]);
            const Patching edit = must(Patcher().twoWay(originals[index], edited[index]));
            if (!edit.patches.empty())
                cluster_->patch(textAt(edited[index], {"kind"}) + "/" + nameOf(edited[index]),
                                toJsonText(*edit.patches.front().body), editor);
        }
    }

    Plan plan(const std::vector<Json>& desired, const ReconcileOptions& options) {
        DesiredState state{Manifests()};
        for (const Json& each : desired)
            state.desired->items.push_back({each});
        ReconcileOptions placed = options;
        placed.ns = cluster_->ns;
        return must(planReconcile(cluster_->api(), nullptr, state, placed, {}));
    }

    static Json essence(Json object) {
        object = comparable(std::move(object));
        removeAnnotation(object, kLastApplied);
        object["metadata"].erase("namespace");
        return object;
    }

    /// Reconciles, and checks each preview against what the server then holds.
    void reconcileAndVerify(const std::vector<Json>& desired, const ReconcileOptions& options, Dice* declines) {
        Plan planned = plan(desired, options);
        for (Step& step : planned.steps) {
            for (Change& change : step.comparison.changes)
                change.chosen = change.chosen && (!declines || change.isOrder || !declines->oneIn(4));
            rebuild(step);
        }
        const Plan local = planned;
        must(cluster_->executor().check(planned, {}));
        for (Step& step : planned.steps)
            step.selected = !declines || (step.verdict.state != Verdict::State::Failed && !step.obstacle);
        must(cluster_->write(planned, {{Code::ForeignFields}}));
        for (std::size_t index = 0; index < kBatch; ++index) {
            const Step& step = planned.steps[index];
            const JsonPtr now = share(stored(desired[index]));
            std::string wrong =
                describeDifference(comparable(*now), comparable(step.writes() ? *step.after : *step.before()));
            // What was shown before the dry run may lack the server's defaults, and nothing else.
            for (const Change& change :
                 step.writes() ? differences(local.steps[index].after, now, step.comparison.sides.schema)
                               : Changes())
                wrong += !change.live && change.path.last().text == "emptyDir"
                             ? ""
                             : "\n  not foreseen: " + change.path.toString();
            if (!wrong.empty())
                QTest::qFail((step.ref.name + wrong + "\n  sent: " + toJsonText(*step.patches.back().body)).c_str(),
                             __FILE__, __LINE__);
        }
        for (const Step& step : declines ? std::vector<Step>() : plan(desired, options).steps)
            if (step.writes())
                QFAIL((step.ref.name + " is written again: " + toJsonText(*step.patches.back().body) +
                       toJsonText(*step.before()))
                          .c_str());
    }

    /// kubectl erases a whole map or list that the manifest drops, others' entries included. We keep those.
    static bool keepsWhatKubectlErases(const Json& ours, const Json& theirs, const Json& original,
                                       const Json& desired) {
        return std::ranges::any_of(
            differences(share(ours), share(theirs), Schema::builtinFor(ours)), [&](const Change& change) {
                for (FieldPath above = change.path.parent(); !change.desired && above.size() > 0; above.pop()) {
                    if (above.find(original) && !above.find(desired))
                        return true;
                }
                return false;
            });
    }

    /// kubectl keeps arguments that were added by hand. We take them for drift.
    static Json withoutAddedArguments(Json theirs, const Json& desired) {
        const FieldPath containers{"spec", "template", "spec", "containers"};
        for (const Json& container : listAt(desired, {"spec", "template", "spec", "containers"})) {
            if (!container.contains("args"))
                must(FieldPath::parse(containers.toString() + "[name=" + textAt(container, {"name"}) + "].args"))
                    .erase(theirs);
        }
        return theirs;
    }

private slots:
    void init() {
        if (cluster_)
            return;
        cluster_ = std::make_unique<TestCluster>(ControlPlane::Options{.controllers = false});
        cluster_->defineKind("Widget");
    }

    void theResultIsKubectls() {
        std::size_t excused = 0;
        for (const std::size_t first : {1000, 2000, 3000}) {
            const std::vector<Json> originals = drawn(first, 0);
            const std::vector<Json> desired = drawn(first, 2);
            setScene(first, false, "kubectl-edit");
            kubectlApply(desired);
            std::vector<Json> theirs;
            std::ranges::transform(desired, std::back_inserter(theirs), [&](const Json& each) {
                return withoutAddedArguments(essence(stored(each)), each);
            });
            setScene(first, false, "kubectl-edit");
            const Plan planned = plan(desired, {});
            reconcileAndVerify(desired, {}, nullptr);
            for (std::size_t index = 0; index < kBatch; ++index) {
                const Json ours = essence(stored(desired[index]));
                // kubectl also writes when only an order without meaning differs. We leave such an object alone.
                const bool onlyOrder = !planned.steps[index].writes() && ours != theirs[index] &&
                                       equivalent(ours, theirs[index], Schema::builtinFor(ours));
                if (onlyOrder || keepsWhatKubectlErases(ours, theirs[index], originals[index], desired[index]))
                    ++excused;
                else if (const std::string wrong = describeDifference(ours, theirs[index]); !wrong.empty())
                    QTest::qFail((nameOf(ours) + wrong).c_str(), __FILE__, __LINE__);
            }
        }
        QVERIFY2(excused < 3 * kBatch / 10, qPrintable(qs(excused)));
    }

    void thePreviewIsWhatIsStored() {
        std::size_t first = 4000;
        for (const auto& [serverSide, options] : std::vector<std::pair<bool, ReconcileOptions>>{
                 {true, {}},
                 {true, {.removeExtra = true}},
                 {false, {PatchType::Merge}},
                 {false, {.patchType = PatchType::JsonPatch, .removeExtra = true}}}) {
            setScene(first += 1000, serverSide);
            reconcileAndVerify(drawn(first, 2), options, nullptr);
        }
    }

    void alsoWhenSomeFieldsAreDeclined() {
        Dice declines(1);
        for (const bool serverSide : {true, false}) {
            const std::size_t first = serverSide ? 20000 : 21000;
            setScene(first, serverSide);
            reconcileAndVerify(drawn(first, 2), {.removeExtra = true}, &declines);
        }
    }
};

MAINSTAY_SUITE(TriplesTest)

} // namespace mainstay::test

#include "triples_test.moc"
