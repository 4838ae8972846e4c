#include "core/actions/restoration.h"

#include "core/actions/removal.h"
#include "core/document/object.h"
#include "core/execute/volumes.h"
#include "core/ownership/deletion.h"
#include "core/plan/steps.h"

namespace mainstay {

namespace {

bool keepsItsData(const JsonPtr& volume) {
    return volume && !isDeleting(*volume) &&
           (reclaimPolicyOf(*volume) == "Retain" || textAt(*volume, {"status", "phase"}) == "Failed");
}

} // namespace

Json restorable(const Json& old) {
    Json object = withoutServerFields(old);
    const auto& kind = textAt(old, {"kind"});
    // Where a custom kind has no status subresource, its status is a field like any other.
    if (old.contains("status") && !Schema::builtinFor(old).isBuiltin() && kind != "CustomResourceDefinition")
        object["status"] = old["status"];
    for (const char* deleting : {"orphan", "foregroundDeletion"}) {
        if (isDeleting(old))
            removeFinalizer(object, deleting);
    }
    // The controller would take this over at once, and so move the managers that are about to be restored.
    if (kind == "Deployment")
        removeAnnotation(object, "deployment.kubernetes.io/revision");
    if (kind == "PersistentVolumeClaim")
        removeAnnotation(object, "pv.kubernetes.io/bind-completed");
    if (kind == "PersistentVolume")
        forgetClaimsUid(object);
    // The server derives these from the uid.
    if (kind == "Job" && !flagAt(old, {"spec", "manualSelector"})) {
        eraseAt(object, {"spec", "selector"});
        for (const char* key : {"controller-uid", "batch.kubernetes.io/controller-uid"}) {
            removeLabel(object, key);
            eraseAt(object, {"spec", "template", "metadata", "labels", key});
        }
    }
    return object;
}

void dropToken(Json& secret) {
    secret.erase("data");
    removeAnnotation(secret, kTokenAccountUid);
}

Json accountSettings(const Json& account) {
    Json settings = Json::object();
    for (const FieldPath& path : {FieldPath{"imagePullSecrets"}, FieldPath{"automountServiceAccountToken"},
                                  FieldPath{"metadata", "labels"}, FieldPath{"metadata", "annotations"}})
        path.graft(settings, account);
    return settings;
}

bool restrictsOthers(const Kind& kind) {
    return kind.is("", "ResourceQuota") || kind.is("", "LimitRange") ||
           kind.group == "admissionregistration.k8s.io";
}

Result<std::optional<ObjectRef>> keptVolumeOf(Cluster& cluster, const ObjectRef& ref, const Json& old,
                                              const Stop& stop) {
    const auto named = volumeOf(*ref.kind, old);
    const auto read = named ? cluster.get(*named, stop) : nullptr;
    const JsonPtr volume = isDenied(read) ? nullptr : TRY(read);
    return keepsItsData(volume) && isReservedFor(*volume, old) ? named : std::nullopt;
}

Result<> reunite(Cluster& cluster, const ObjectRef& ref, const Json& old, Json& claim, bool volumeReturns,
                 Plan& plan, const Stop& stop) {
    const auto volumeRef = volumeOf(*ref.kind, old);
    if (!volumeRef || volumeReturns || !ref.kind->group.empty())
        return {};
    const auto read = cluster.get(*volumeRef, stop);
    if (isDenied(read)) {
        plan.add(Code::UndoLimit,
                 say(Tr::tr("%1 comes back, but its %2 cannot be read, and may have to be freed for it by hand."),
                     ref.label(), volumeRef->label()),
                 ref);
        return {};
    }
    const JsonPtr volume = TRY(about(volumeRef->label(), read));
    const bool isKept = keepsItsData(volume);
    if (isKept && isReservedFor(*volume, old)) {
        Json freed = *volume;
        forgetClaimsUid(freed);
        Step& step = plan.steps.emplace_back(
            editStep(*volumeRef, {volume, volume, share(std::move(freed)), Schema::builtinFor(*volume)}));
        step.phase = phase::kIdentities;
        step.grain = Grain::Whole;
        step.notes << say(Tr::tr("It has kept the data of %1."), ref.label());
    } else if (textAt(old, {"status", "phase"}) == "Bound" &&
               !(isKept && at(*volume, {"spec", "claimRef"}).is_null())) {
        plan.add(Code::UndoLimit, say(Tr::tr("%1 comes back, but the data on its volume does not."), ref.label()),
                 ref);
        // A name that the claim itself asked for stays.
        if (!annotationOf(old, "pv.kubernetes.io/bound-by-controller").empty()) {
            eraseAt(claim, {"spec", "volumeName"});
            removeAnnotation(claim, "pv.kubernetes.io/bound-by-controller");
        }
    }
    return {};
}

void restoreChildrenFirst(Plan& plan) {
    std::map<std::string, Step*> byOldUid;
    std::map<ObjectKey, const Step*> byKey;
    for (Step& step : plan.steps) {
        if (!step.restoresUid.empty())
            byKey[step.ref.key()] = byOldUid[step.restoresUid] = &step;
    }
    // Owners in a cycle would never come to rest.
    constexpr int kDeepest = 16;
    for (int depth = 0; depth < kDeepest; ++depth) {
        for (const Step& link : plan.steps) {
            const auto child = link.links ? byKey.find(link.ref.key()) : byKey.end();
            if (child == byKey.end() || child->second->phase >= phase::kLinks)
                continue;
            for (const Json& reference : listAt(*link.links, {"ownerReferences"})) {
                const auto owner = byOldUid.find(textAt(reference, {"uid"}));
                if (owner != byOldUid.end() && owner->second->phase >= phase::kCustom)
                    owner->second->phase =
                        std::max(owner->second->phase, std::min(child->second->phase + 1, phase::kLinks - 1));
            }
        }
    }
}

} // namespace mainstay
