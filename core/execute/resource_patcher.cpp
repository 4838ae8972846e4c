#include "core/execute/resource_patcher.h"

#include "core/document/object.h"
#include "core/execute/freshness.h"
#include "core/ownership/owner.h"
#include "core/patch/field_ledger.h"
#include "core/patch/json_patch.h"
#include "core/plan/steps.h"

namespace mainstay {
namespace {

std::string contentTypeOf(PatchType type) {
    switch (type) {
    case PatchType::Strategic: return "application/strategic-merge-patch+json";
    case PatchType::Merge: return "application/merge-patch+json";
    case PatchType::JsonPatch: return "application/json-patch+json";
    case PatchType::Apply: return "application/apply-patch+yaml";
    default: return "application/json";
    }
}

Json guardedBody(const ObjectRef& ref, const Patch& patch, const Json* current) {
    Json body = *patch.body;
    if (!current) {
        // An apply would merge into an object that someone has just created. No stored object has this version.
        // A new namespace's default account is made at once, though, and is there to be merged into.
        if (patch.type == PatchType::Apply && !isDefaultAccount(ref))
            ensure(body, {"metadata", "resourceVersion"}) = "1";
        return body;
    }
    if (isManagedFieldsPatch(patch)) {
        Json& entries = body[0]["value"];
        for (const Json& entry : listAt(*current, {"metadata", "managedFields"})) {
            if (FieldManager(entry).writesStatus())
                (entries.back().empty() ? entries.back() : entries.emplace_back()) = entry;
        }
    }
    for (const std::string field : {"uid", "resourceVersion"}) {
        const Json& value = at(*current, {"metadata", field});
        if (patch.type == PatchType::JsonPatch)
            body.push_back({{"op", "replace"}, {"path", "/metadata/" + field}, {"value", value}});
        else
            ensure(body, {"metadata", field}) = value;
    }
    return body;
}

/// The requests of one step, real or dry.
class StepWriter {
public:
    StepWriter(ApiCluster& cluster, const Step& step, bool dry, Stop stop)
        : cluster_(cluster), step_(step), dry_(dry), stop_(std::move(stop)),
          applied_{true, step.before(), step.before()} {}

    Result<ResourcePatcher::Applied> run() {
        TRY(cluster_.requireInScope(*step_.ref.kind));
        if (step_.action == Verb::Replace)
            TRY(replace());
        else
            TRY(sendPatches());
        // Removing the last finalizer of a terminating object is its deletion.
        if (step_.action == Verb::Delete && isDeleting(*step_.before()))
            applied_.stored = nullptr;
        else if (step_.action == Verb::Delete && applied_.stored)
            TRY(guarded([this] { return sendDelete(); }));
        return std::move(applied_);
    }

private:
    Result<JsonPtr> send(ApiRequest request) {
        const HttpResponse response = TRY(cluster_.connection().send(std::move(request), stop_));
        applied_.warnings += response.warnings;
        const JsonPtr answer = share(TRY(parseJson(response.body)));
        return step_.isMetadataOnly() ? withoutSecretValues(answer) : answer;
    }

    Result<JsonPtr> sendPatch(const ObjectRef& ref, const Patch& patch) {
        const bool creates = patch.type == PatchType::Create;
        const std::string path = TRY(creates ? collectionPath(*ref.kind, ref.ns) : objectPath(ref));
        return send(
            {.method = creates ? "POST" : "PATCH",
             .path = withParameters(path, {{"fieldManager", patch.manager},
                                           {"fieldValidation", "Strict"},
                                           // Approving a listed change is the request to take that field over.
                                           {"force", patch.type == PatchType::Apply ? "true" : ""},
                                           {"dryRun", dry_ ? "All" : ""}}),
             .body = toJsonText(guardedBody(ref, patch, applied_.stored.get())),
             .contentType = contentTypeOf(patch.type)});
    }

    Result<JsonPtr> sendDelete() {
        const Json& current = *applied_.stored;
        // A DELETE with a body ignores the options in its query.
        Json options{{"propagationPolicy", cascadeName(step_.cascade)},
                     {"preconditions", {{"uid", uidOf(current)}, {"resourceVersion", versionOf(current)}}}};
        if (dry_)
            options["dryRun"] = Json::array({"All"});
        const std::string path = TRY(objectPath(step_.ref));
        TRY(send({.method = "DELETE", .path = path, .body = toJsonText(options)}));
        return nullptr;
    }

    enum class Guard : bool { Unmoved, SameObject };

    /// Repeats a request whose guard failed, as long as nothing that matters has moved.
    Result<> guarded(const std::function<Result<JsonPtr>()>& request, Guard guard = Guard::Unmoved) {
        constexpr int kMostAttempts = 12;
        for (int attempt = 1;; ++attempt) {
            auto answer = request();
            if (answer) {
                applied_.stored = std::move(*answer);
                wrote_ = !dry_;
                return {};
            }
            if (!failedWith(answer, ErrorKind::Conflict) && !failedWith(answer, ErrorKind::NotFound) &&
                !failedWith(answer, ErrorKind::Rejected))
                return Failure(answer.error());
            JsonPtr fresh = TRY(cluster_.get(step_.ref, stop_));
            // A controller may finish first what the step set out to do.
            if (step_.action == Verb::Delete &&
                (!fresh ||
                 (step_.isFollowUp() && (isDeleting(*fresh) || uidOf(*fresh) != uidOf(*step_.before()))))) {
                applied_.stored = nullptr;
                return {};
            }
            const bool mayMove = guard == Guard::SameObject && fresh && uidOf(*fresh) == uidOf(*applied_.stored);
            if (const auto how = mayMove ? std::nullopt : howItMoved(step_, applied_.stored, fresh))
                return movedError(step_.ref, *how);
            if (!fresh || versionOf(*fresh) == versionOf(*applied_.stored) || attempt == kMostAttempts)
                return Failure(answer.error());
            applied_.stored = step_.isMetadataOnly() ? withoutSecretValues(fresh) : fresh;
            if (!wrote_)
                applied_.before = applied_.stored;
        }
    }

    /// A dry run leaves nothing behind for a second request to build on, so one request must stand for them all.
    [[nodiscard]] std::vector<Patch> patchesToSend() const {
        std::vector<Patch> patches = step_.patches;
        if (!dry_ || patches.size() < 2)
            return patches;
        if (isManagedFieldsPatch(patches.front()))
            return {{PatchType::JsonPatch, share(createJsonPatch(*step_.before(), *step_.after)),
                     patches.back().manager}};
        patches.resize(1);
        return patches;
    }

    /// The write before may have woken a controller, which keeps whatever it has taken since.
    Result<> sendManagers(const Patch& patch) {
        const FieldLedger written(*applied_.stored);
        const auto send = [&] {
            FieldLedger ledger(Json{{"metadata", {{"managedFields", at(patch.body->front(), {"value"})}}}});
            ledger.revert(FieldLedger(*applied_.stored), written, {});
            return sendPatch(step_.ref, managedFieldsPatch(ledger.toJson()));
        };
        return guarded(send, Guard::SameObject);
    }

    Result<> sendPatches() {
        for (const Patch& patch : patchesToSend())
            TRY(wrote_ && isManagedFieldsPatch(patch) ? sendManagers(patch)
                                                      : guarded([&] { return sendPatch(step_.ref, patch); }));
        if (dry_ && step_.action == Verb::Delete)
            applied_.stored = applied_.before;
        return {};
    }

    Result<> validateUnderAnotherName() {
        constexpr std::size_t kKeptLength = 40;
        ObjectRef other = step_.ref;
        other.name = other.name.substr(0, kKeptLength) + "x" + randomHex(4);
        Patch patch = step_.patches.front();
        Json body = *patch.body;
        body["metadata"]["name"] = other.name;
        // The old object still holds these.
        if (other.kind->is("", "Service")) {
            for (const char* field : {"spec.ports[*].nodePort", "spec.healthCheckNodePort"})
                FieldPath::parse(field)->graft(body, Json());
        }
        patch.body = share(std::move(body));
        TRY(sendPatch(other, patch));
        applied_.stored = step_.after;
        return {};
    }

    Result<> replace() {
        TRY(guarded([this] { return sendDelete(); }));
        if (dry_)
            return validateUnderAnotherName();
        const auto deadline = Clock::now() + std::chrono::minutes(2);
        for (;;) {
            const JsonPtr old = TRY(cluster_.getMetadata(step_.ref, stop_));
            if (!old || uidOf(*old) != uidOf(*applied_.before)) {
                auto created = sendPatches();
                return applied_.stored
                           ? created
                           : about(Tr::tr("It has been deleted, but not created again"), std::move(created));
            }
            if (Clock::now() > deadline)
                return fail(ErrorKind::Server,
                            Tr::tr("The old object is still terminating, so the new one was not created."));
            sleepFor(Milliseconds(100), stop_);
        }
    }

    ApiCluster& cluster_;
    const Step& step_;
    bool dry_;
    Stop stop_;
    bool wrote_ = false;
    ResourcePatcher::Applied applied_;
};

Result<ResourcePatcher::Applied> withoutSecrets(const Step& step, Result<ResourcePatcher::Applied> result) {
    if (!step.ref.kind->isSecret())
        return result;
    // A step that holds no values must still hide an object that the server quotes back.
    const SecretMask mask = step.mask();
    if (!result) {
        result.error().message = mask.text(result.error().message);
        return result;
    }
    for (QString& warning : result->warnings)
        warning = mask.text(warning);
    return result;
}

} // namespace

Result<ResourcePatcher::Applied> ResourcePatcher::apply(const Step& step, const BeforeWrite& beforeWrite) const {
    if (!step.writes())
        return Applied{false, step.before(), step.before()};
    TRY(beforeWrite());
    return withoutSecrets(step, StepWriter(cluster_, step, false, {}).run());
}

Result<ResourcePatcher::Applied> ResourcePatcher::dryRun(const Step& step, const Stop& stop) const {
    return withoutSecrets(step, StepWriter(cluster_, step, true, stop).run());
}

} // namespace mainstay
