#include "core/client/inventory.h"
#include "core/document/object.h"
#include "tests/support/test_cluster.h"

namespace mainstay::test {
namespace {

/// One seed's two namespaces, and a person who does random things there, never lifting a blocker.
class World {
public:
    explicit World(std::size_t seed) : dice_(seed), hasKey_(seed % 2 == 0), story_(say("seed %1", seed)) {
        server().enter();
        side_ = server().ns;
        server().apply(configMap("far") + deployment("far") + (dice_.oneIn(2) ? secretOf("far", "k: v") : ""));
        server().bindClaim("far", policy());
        server().enter();
        for (const char* claim : {"data-store-0", "data-store-1"})
            server().reserveVolume(claim, policy());
        server().apply("{apiVersion: test.example/v1, kind: Database, metadata: {name: db}, spec: {size: 1}}");
        const std::string owned = server().controlledBy("database/db");
        server().apply(configMap("db-config", "a: b", owned) + secretOf("db-auth", "password: p", owned),
                       "db-operator");
        server().bindClaim("db-data", policy(), owned);
        server()
            .kubectl("apply -f -",
                     configMap("a", "k: v", owned) + secretOf("s", "k: v, other: w", owned) + store(2, "1Gi"))
            .exits(0);
        server().apply(configMap("b") + deployment("web"));
        server().patch("cm/b", "data: {byHand: x}");
        server().bindClaim("loose", policy());
        settle();
    }

    void play(int moves) {
        const Json start = scene();
        for (int move = 0; move < moves; ++move)
            perform(nextCommand());
        for (int left = 2 * moves + 2; perform("undo"); --left) {
            if (left == 0)
                fail("Undo does not come to an end.");
        }
        if (const std::string wrong = describeDifference(scene(), start); !wrong.empty())
            fail(qs(wrong));
        server().kubectl(say("delete ns %1 %2 --wait=false", side_, server().ns)).exits(0);
    }

    static inline std::map<QString, int> tally;

private:
    std::string policy() { return dice_.oneIn(4) ? "Delete" : "Retain"; }
    static std::string store(std::size_t replicas, const std::string& size) {
        return statefulSet("store",
                           "replicas: " + std::to_string(replicas) +
                               ", persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: Delete}",
                           size);
    }
    [[noreturn]] void fail(const QString& why) const { abortTest(story_ + '\n' + why); }

    QString nextCommand() {
        const auto any = [this] {
            return qs(dice_.word({"cm/a", "cm/b", "cm/db-config", "secret/s", "secret/db-auth", "pvc/loose",
                                  "pvc/db-data", "deploy/web", "database/db"}));
        };
        const auto from = [](const std::string& manifests) {
            return " -f " + scratchFile("source.yaml", manifests);
        };
        const std::string value = "v" + std::to_string(dice_.below(3));
        switch (dice_.below(12)) {
        case 0: return "reconcile --remove-extra" + from(configMap(dice_.word({"a", "b", "new"}), value + ": x"));
        case 1:
            return "reconcile" +
                   from(secretOf(dice_.word({"s", "new"}), dice_.word({"k: v, other: w", "k: " + value, ""}),
                                 "labels: {l: " + value + "}"));
        case 2: {
            std::string members = configMap("member", "k: " + value);
            for (const std::string& each :
                 {configMap("a"), secretOf("s", "k: v"), claimOf("extra", "", "storageClassName: none"),
                  deployment("worker", "image: " + value)})
                members += dice_.oneIn(2) ? each : "";
            return "reconcile database/db --prune" + from(members);
        }
        case 3: {
            const std::size_t replicas = 1 + dice_.below(2);
            return "reconcile --replace" + from(store(replicas, dice_.word({"1Gi", "2Gi"})));
        }
        case 4:
            return "reconcile --replace" + from(qs(deployment("web", "image: " + value))
                                                    .replace("app: web", qs("app: " + value))
                                                    .toStdString());
        case 5:
        case 6: {
            const QString object =
                dice_.oneIn(4) ? any() : qs(dice_.word({"cm/b", "pvc/loose", "deploy/web", "database/db"}));
            return say("adopt %1 --owner %2", object, any());
        }
        case 7: return "release " + any();
        case 8:
        case 9: {
            const QString object = dice_.oneIn(4) ? "sts/store" : any();
            return say("delete %1 --cascade %2", object, dice_.word({"background", "foreground", "orphan"}));
        }
        case 10: return dice_.oneIn(2) ? "delete ns/" + qs(side_) : "delete database/db";
        default: return "undo";
        }
    }

    [[nodiscard]] Run command(const QString& arguments) const {
        return hasKey_ ? server().keyed(arguments + " -o json") : server().cli(arguments + " -o json");
    }

    /// Returns false if there was no Plan to be had.
    bool perform(const QString& arguments) {
        // Timestamps tell which of two objects is older only to the second.
        if (const UnixTime began = now(); arguments.contains("--replace") && server().get("sts/store").is_null())
            eventually([&] { return now() > began; });
        const auto before = uids();
        const Run preview = command(arguments + " --dry-run");
        story_ += say("\n%1 (%2)", arguments, preview.status);
        if (preview.out.empty())
            return false;
        if (preview.status != 0 && arguments == "undo")
            fail(qs(preview.err));
        const bool isKilled = preview.status == 0 && dice_.oneIn(3) && kill(arguments);
        if (!isKilled)
            write(arguments, preview.status);
        ++tally[isKilled ? "killed" : preview.status == 0 ? "written" : "blocked"];
        settle();

        Strings listed = objectsTo("delete", preview.json());
        listed.append_range(objectsTo("replace", preview.json()));
        const auto after = uids();
        for (const auto& [uid, name] : before) {
            if (!after.contains(uid) && (preview.status != 0 || !contains(listed, name)))
                fail(qs(name + " was deleted, which the Plan did not list."));
        }
        return true;
    }

    bool kill(const QString& arguments) {
        const std::size_t writes = 1 + dice_.below(4);
        const bool lands = dice_.oneIn(2);
        if (!server().killAfter(writes, lands, arguments, hasKey_ ? "keyed-mainstay" : "kubectl-mainstay"))
            return true;
        story_ += say(", killed at %1, lands %2", writes, lands);
        // An undo that is left half done is no state to build on.
        if (const bool isUndo = arguments == "undo"; dice_.oneIn(2)) {
            settle(false);
            const Run finished = command("finish --yes");
            story_ += say(", finished (%1)", finished.status);
            if (finished.status != 0 && (hasKey_ || !finished.err.contains("Secret")))
                fail(qs(finished.err));
            if (finished.status == 0 || !isUndo)
                return true;
        }
        if (arguments == "undo" && isOpen()) {
            settle(false);
            write("undo", 0);
        }
        return true;
    }

    [[nodiscard]] bool isOpen() const {
        const Json latest = field(command("history").json(), "entries[0]");
        return latest["outcome"] == "interrupted";
    }

    void write(const QString& arguments, int expected) const {
        const Run ran = command(arguments + " --yes");
        const bool lacksValues = !hasKey_ && ran.err.contains("no keychain to store it under") &&
                                 field(command("history").json(), "entries[0].outcome") == "done";
        if (ran.status != expected && !lacksValues)
            fail(qs(ran.err));
    }

    [[nodiscard]] MetadataList read(const Strings& resources) const {
        const CatalogPtr catalog = must(server().api().catalog(Freshness::Cached, {}));
        std::vector<Query> queries;
        for (const auto& resource : resources) {
            const KindPtr kind = must(catalog->resolve(resource));
            for (const std::string& ns : kind->namespaced ? Strings{side_, server().ns} : Strings{""})
                queries.push_back({.kind = kind, .ns = ns, .detail = Detail::Whole});
        }
        MetadataList objects;
        for (auto& list : server().api().listEach(queries, {})) {
            std::ranges::copy_if(must(std::move(list)), std::back_inserter(objects),
                                 [this](const MetadataPtr& each) {
                                     return each->kind->namespaced ? each->name != "kube-root-ca.crt"
                                                                   : each->name.starts_with(side_) ||
                                                                         each->name.starts_with(server().ns);
                                 });
        }
        return objects;
    }
    [[nodiscard]] MetadataList lasting() const {
        return read({"ns", "pv", "pvc", "cm", "secrets", "deploy", "sts", "databases"});
    }

    [[nodiscard]] std::map<std::string, std::string> uids() const {
        std::map<std::string, std::string> names;
        for (const MetadataPtr& each : lasting())
            names[each->uid] = each->kind->name + "/" + each->name;
        return names;
    }

    /// What the controllers still have to do; empty if nothing.
    [[nodiscard]] std::string unsettled(bool bindsClaims) const {
        MetadataList objects = lasting();
        objects.append_range(read({"rs", "pods"}));
        std::map<std::string, MetadataPtr> byUid;
        std::map<std::string, MetadataPtr> byName;
        for (const MetadataPtr& each : objects)
            byUid[each->uid] = byName[each->kind->name + "/" + each->name] = each;
        for (const MetadataPtr& each : objects) {
            const Json& object = *each->object;
            const auto isOrphaned = [&](const OwnerReference& owner) { return !byUid.contains(owner.uid); };
            const auto volume = byName.find("PersistentVolume/" + each->ns + "-" + each->name);
            const bool mayBind =
                bindsClaims && each->kind->name == "PersistentVolumeClaim" && volume != byName.end() &&
                isOneOf(textAt(*volume->second->object, {"spec", "claimRef", "uid"}), {"", each->uid});
            if (each->deleted != 0 || std::ranges::any_of(each->owners, isOrphaned) ||
                (each->kind->group == "apps" &&
                 integerAt(object, {"status", "observedGeneration"}) != each->generation) ||
                (mayBind && field(object, "status.phase") != "Bound"))
                return each->kind->name + "/" + each->name;
        }
        const auto set = byName.find("StatefulSet/store");
        for (int ordinal = 0; set != byName.end() && ordinal < 2; ++ordinal) {
            const auto claim = byName.find("PersistentVolumeClaim/data-store-" + std::to_string(ordinal));
            const bool hasPod = byName.contains("Pod/store-" + std::to_string(ordinal));
            const bool isOwned = claim != byName.end() && claim->second->controller() &&
                                 claim->second->controller()->uid == set->second->uid;
            if (ordinal < integerAt(*set->second->object, {"spec", "replicas"}) ? !hasPod || !isOwned : hasPod)
                return "the StatefulSet";
        }
        return {};
    }

    void settle(bool bindsClaims = true) const {
        std::string busy;
        const auto rests = [&] {
            return (busy = unsettled(bindsClaims)).empty() || !sleepFor(Milliseconds(50), {});
        };
        if (!QTest::qWaitFor(rests, 60000))
            fail(qs("It does not come to rest: " + busy));
    }

    /// Every object with its field managers, and names in place of uids.
    [[nodiscard]] Json scene() const {
        Json objects;
        for (const MetadataPtr& each : lasting()) {
            Json& object = objects[each->kind->name + "/" + each->name] = comparable(*each->object);
            object["phase"] = field(*each->object, "status.phase");
            eraseAt(object, {"spec", "claimRef", "resourceVersion"});
            for (const Json& entry : listAt(*each->object, {"metadata", "managedFields"})) {
                if (entry["manager"] != "kube-controller-manager")
                    object["managers"][textAt(entry, {"manager"}) + " " + textAt(entry, {"operation"})] =
                        entry["fieldsV1"];
            }
            if (each->kind->isSecret() && !hasKey_) {
                object.erase("data");
                removeAnnotation(object, kLastApplied);
            }
            // A claim that comes back names its volume itself.
            removeAnnotation(object, "pv.kubernetes.io/bound-by-controller");
            // The uids in there stay as they were.
            object["applied"] = qs(annotationOf(object, kLastApplied)).remove('-').toStdString();
            removeAnnotation(object, kLastApplied);
        }
        QString text = qs(toJsonText(objects));
        for (const auto& [uid, name] : uids())
            text.replace(qs(uid), qs(name));
        return Json::parse(text.toStdString());
    }

    FreshUser user_;
    Dice dice_;
    bool hasKey_;
    QString story_;
    std::string side_;
};

} // namespace

/// MAINSTAY_MODEL_SEEDS=FIRST-LAST picks the sequences. `packaging/dev model` runs 200.
class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void undoingEverythingRestoresEverything() {
        server().defineKind("Database");
        // The collector takes up a new kind only at its next discovery.
        server().plane().stopControllers();
        must(server().plane().startControllers());
        const QStringList range = qEnvironmentVariable("MAINSTAY_MODEL_SEEDS", "0-3").split('-');
        for (std::size_t seed = range.first().toUInt(); seed <= range.last().toUInt(); ++seed)
            World(seed).play(7);
        qInfo("%d written, %d killed, %d blocked", World::tally["written"], World::tally["killed"],
              World::tally["blocked"]);
        QVERIFY(World::tally["written"] + World::tally["killed"] > 0);
    }
};

MAINSTAY_SUITE(ModelTest)

} // namespace mainstay::test

#include "model_test.moc"
