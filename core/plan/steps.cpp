#include "core/plan/steps.h"

#include "core/document/metadata.h"
#include "core/document/object.h"
#include "core/document/tool_facts.h"
#include "core/patch/equivalence.h"
#include "core/patch/field_ledger.h"
#include "core/patch/target.h"
#include <QRegularExpression>
#include <set>

namespace mainstay {
namespace {

/// `manifest` is the part of `body` that the owner asks for.
Patch creation(Json body, const Json& manifest, const Management& management) {
    // An object too large for last-applied is applied on the server, which needs no copy.
    if (management.serverSide || (management.keepsLastApplied && !setLastApplied(body, manifest)))
        return {PatchType::Apply, share(std::move(body)),
                management.keepsLastApplied ? "kubectl" : management.manager};
    return {PatchType::Create, share(std::move(body)), management.manager};
}

/// The new form of an object that is replaced: the result, less what belonged to the old one alone.
Json replacement(const Step& step) {
    const Sides& sides = step.comparison.sides;
    const Claims claims(*sides.live);
    const auto isPerson = [](const FieldManager& each) { return !each.writesStatus() && !each.isControlPlane(); };
    Json fresh = normalizedManifest(claims.project(*step.after, sides.schema, isPerson).value_or(*step.after));
    for (const char* field : {"apiVersion", "kind"})
        fresh[field] = at(*sides.live, {field});
    ensure(fresh, {"metadata", "name"}) = step.ref.name;
    if (!step.ref.ns.empty())
        fresh["metadata"]["namespace"] = step.ref.ns;
    for (const Change& change : step.changes()) {
        if (const Json* value = change.chosen ? change.path.find(*step.after) : nullptr)
            change.path.set(fresh, *value);
        else if (change.type == ChangeClass::Controlled && change.live && change.path.toString() == "spec.replicas")
            change.path.set(fresh, *change.live);
    }
    return fresh;
}

void handleImmutable(Step& step) {
    QStringList fields;
    for (const Change& change : step.changes()) {
        if (change.chosen && change.immutable)
            fields << qs(change.path.toString());
    }
    if (fields.isEmpty())
        return;
    if (step.ref.kind->isCrd() || step.ref.kind->is("", "PersistentVolumeClaim") ||
        step.ref.kind->is("", "PersistentVolume")) {
        step.obstacle = {Code::ImmutableField,
                         say(Tr::tr("%1: %2 cannot be changed, and replacing this object would lose its data."),
                             step.ref.label(), fields.join(", ")),
                         step.ref, Remedy::KeepLiveValue};
    } else if (!step.mayReplace) {
        step.obstacle = {Code::ImmutableField,
                         say(Tr::tr("%1: %2 cannot be changed."), step.ref.label(), fields.join(", ")), step.ref,
                         Remedy::KeepOrReplace};
    } else {
        step.action = Verb::Replace;
        const Comparison& comparison = step.comparison;
        const Selection selection(comparison);
        step.after = share(replacement(step));
        std::vector<Patch> patches{
            creation(*step.after, appliedManifest(comparison, selection), comparison.management)};
        // The creation gives every field to the owner, whose next apply would then delete those of others.
        if (!step.patches.empty() && step.patches.back().type == PatchType::Apply && !selection.kept.empty())
            patches.insert(patches.end(),
                           {managedFieldsPatch(FieldLedger(*step.before()).toJson()), step.patches.back()});
        step.patches = std::move(patches);
    }
}

/// A null for a whole map would also erase the entries that a Secret's step does not hold.
void spellOutRemovals(Patch& patch, const Json& before) {
    Json body = *patch.body;
    for (const char* field : {"labels", "annotations"}) {
        const Json* value = member(member(&body, "metadata"), field);
        if (!value || !value->is_null())
            continue;
        for (const auto& [key, old] : mapAt(before, {"metadata", field}))
            ensure(body, {"metadata", field, key}) = nullptr;
    }
    patch.body = share(std::move(body));
}

} // namespace

JsonPtr withoutSecretValues(const JsonPtr& whole) {
    if (!whole || !isSecret(*whole))
        return whole;
    const Json& object = *whole;
    Json slim{{"apiVersion", at(object, {"apiVersion"})},
              {"kind", at(object, {"kind"})},
              {"metadata", at(object, {"metadata"})}};
    for (const auto& [key, value] : mapAt(object, {"metadata", "annotations"})) {
        if (!isKeptAnnotation(key))
            slim["metadata"]["annotations"].erase(key);
    }
    return share(std::move(slim));
}

QString describeObjects(const std::vector<ObjectRef>& objects) {
    return objects.size() == 1 ? objects.front().label()
                               : Tr::tr("%n object(s)", nullptr, static_cast<int>(objects.size()));
}

Phase phaseOf(const ObjectRef& ref) {
    const Kind& kind = *ref.kind;
    if (kind.isNamespace() || kind.isCrd())
        return phase::kDefinitions;
    if (!Schema::builtin(kind.apiVersion(), kind.name).isBuiltin())
        return phase::kCustom;
    if (isOneOf(kind.name, {"ServiceAccount", "Role", "ClusterRole", "PriorityClass", "RuntimeClass"}))
        return phase::kIdentities;
    if (kind.group == "admissionregistration.k8s.io")
        return phase::kWebhooks;
    if (kind.group == "apps" || kind.group == "batch" || kind.is("", "Pod"))
        return std::ranges::any_of(toolFacts().controlPlanes,
                                   [&](const std::string& name) { return ref.name.starts_with(name); })
                   ? phase::kControlPlane
                   : phase::kWorkloads;
    return phase::kConfiguration;
}

Step updateStep(const ObjectRef& ref, Comparison comparison, PatchType type) {
    Step step{.ref = ref,
              .comparison = std::move(comparison),
              .grain = Grain::Fields,
              .patchType = type,
              .phase = phaseOf(ref)};
    rebuild(step);
    return step;
}

Step editStep(const ObjectRef& ref, const Sides& sides) {
    return updateStep(ref, compare(sides, {.intent = Intent::Edit}));
}

Step metadataStep(const ObjectRef& ref, const JsonPtr& live, const std::function<void(Json&)>& edit) {
    const JsonPtr before = withoutSecretValues(live);
    Json target = *before;
    edit(target);
    Step step{.ref = ref,
              .comparison = compare({before, before, share(std::move(target)), Schema::builtinFor(*live)},
                                    {.intent = Intent::Edit}),
              .grain = Grain::Metadata};
    rebuild(step);
    return step;
}

Step createStep(const ObjectRef& ref, const JsonPtr& manifest, const Schema& schema, Management management) {
    Step step{.ref = ref, .action = Verb::Create, .after = manifest, .phase = phaseOf(ref)};
    step.patches = {creation(*manifest, *manifest, management)};
    step.comparison = {{nullptr, nullptr, manifest, schema}, std::move(management)};
    return step;
}

Step deleteStep(const ObjectRef& ref, const JsonPtr& live, Cascade cascade) {
    Step step = idleStep(ref, live);
    step.action = Verb::Delete;
    step.after = nullptr;
    step.cascade = cascade;
    step.phase = phase::kRemoval;
    return step;
}

FieldPath placeOf(const Json& reference) {
    FieldPath path{"metadata", "ownerReferences"};
    path.push({.type = Segment::Type::Item, .keys = {{"uid", at(reference, {"uid"})}}});
    return path;
}

Step linkStep(const ObjectRef& ref, const JsonPtr& object, const Json::array_t& references, const Json& heldAsIn) {
    Step step{.ref = ref,
              .phase = phase::kLinks,
              .links = share({{"ownerReferences", references},
                              {"managedFields", at(heldAsIn, {"metadata", "managedFields"})}})};
    step = linkStep(step, object);
    // The uids are yet to change.
    step.action = Verb::Update;
    step.notes << say(Tr::tr("It is given back to %1 %2."), textAt(references.front(), {"kind"}),
                      textAt(references.front(), {"name"}));
    return step;
}

Step linkStep(const Step& planned, const JsonPtr& live) {
    Json::array_t references = listAt(*live, {"metadata", "ownerReferences"});
    FieldLedger ledger(*live);
    const FieldLedger recorded(Json{{"metadata", *planned.links}});
    const FieldPath list{"metadata", "ownerReferences"};

    for (const Json& wanted : listAt(*planned.links, {"ownerReferences"})) {
        const auto same = std::ranges::find_if(references, [&](const Json& each) {
            return at(each, {"kind"}) == at(wanted, {"kind"}) && at(each, {"name"}) == at(wanted, {"name"});
        });
        if (same != references.end())
            ledger.forget(placeOf(*same));
        (same != references.end() ? *same : references.emplace_back()) = wanted;
    }
    for (const Json& wanted : listAt(*planned.links, {"ownerReferences"}))
        ledger.copyFrom(recorded, placeOf(wanted));
    ledger.copyHoldersOf(recorded, list);
    Step step = metadataStep(planned.ref, live, [&](Json& target) { list.set(target, references); });
    if (!step.patches.empty() || !ledger.holdsSameAs(FieldLedger(*live)))
        step.managersAfter = share(ledger.toJson());
    rebuild(step);
    // Under its holder's name the reference is as it was even if the second request is never sent.
    const Json held{{"metadata", *planned.links}};
    const auto holder =
        Claims(held).below(placeOf(listAt(*planned.links, {"ownerReferences"}).front()), Schema()).latest();
    if (holder && !holder->applies() && step.patches.size() > 1)
        step.patches.front().manager = holder->name();
    step.links = planned.links;
    step.cause = planned.cause;
    step.phase = planned.phase;
    return step;
}

Step idleStep(const ObjectRef& ref, const JsonPtr& live, const QString& note) {
    Step step{.ref = ref, .after = live};
    step.comparison.sides = {nullptr, live, nullptr, Schema::builtin(ref.kind->apiVersion(), ref.kind->name)};
    if (!note.isEmpty())
        step.notes << note;
    return step;
}

void rebuild(Step& step) {
    step.verdict = {};
    step.obstacle.reset();
    Comparison& comparison = step.comparison;
    const Management usual =
        std::exchange(comparison.management, managementFor(comparison.management, step.patchType));
    auto patching = Patcher(step.patchType).fromComparison(comparison);
    comparison.management = usual;
    if (!patching) {
        step.obstacle = {Code::PatchType, step.ref.label() + ": " + patching.error().message, step.ref};
        patching = Patching{Patcher().fromComparison(comparison).value().result};
    }
    step.after = patching->result;
    step.patches = std::move(patching->patches);
    if (step.isMetadataOnly() && !step.patches.empty())
        spellOutRemovals(step.patches.front(), *step.before());
    if (step.managersAfter)
        step.patches.push_back(managedFieldsPatch(*step.managersAfter));
    step.action = step.patches.empty() && !step.obstacle ? Verb::None : Verb::Update;
    handleImmutable(step);
}

bool noteImmutable(Step& step, const Error& refusal) {
    static const QRegularExpression kWording(
        "immutable|(may not|cannot|can not|can't|must not)( be)? (change|modif|updat)|updates to .* are forbidden",
        QRegularExpression::CaseInsensitiveOption);
    if (step.action != Verb::Update || !step.isAdjustable() || refusal.kind != ErrorKind::Rejected ||
        !refusal.message.contains(kWording))
        return false;
    std::vector<Change*> suspects;
    for (Change& change : step.comparison.changes) {
        if (change.chosen && !FieldPath{"metadata"}.covers(change.path))
            suspects.push_back(&change);
    }
    // The server names the field, or only a map that holds it.
    for (std::size_t depth = 3; depth > 0; --depth) {
        const auto isUnnamed = [&](const Change* each) {
            return each->path.size() < depth || !refusal.message.contains(qs(each->path.first(depth).toString()));
        };
        if (!std::ranges::all_of(suspects, isUnnamed)) {
            std::erase_if(suspects, isUnnamed);
            break;
        }
    }
    for (Change* change : suspects)
        change->immutable = true;
    rebuild(step);
    return !suspects.empty();
}

void settle(Step& step, const JsonPtr& stored) {
    if (step.action != Verb::Update || step.isMetadataOnly()) {
        if (step.action == Verb::Create)
            step.after = stored;
        return;
    }
    step.after = stored;
    Comparison& comparison = step.comparison;
    const auto isNoChange = [&](const Change& change) {
        const Json* result = change.path.find(*stored);
        return change.chosen && !change.isOrder &&
               (result && change.live ? *result == *change.live : !result && !change.live);
    };
    std::ranges::copy_if(comparison.changes, std::back_inserter(comparison.cosmetic), isNoChange);
    std::erase_if(comparison.changes, isNoChange);
    if (std::ranges::none_of(comparison.changes, &Change::chosen) && !step.patches.empty() &&
        !isManagedFieldsPatch(step.patches.back())) {
        step.action = Verb::None;
        step.patches.clear();
        step.after = step.before();
    }
}

void markDependences(Plan& plan) {
    std::set<std::string> newNamespaces;
    std::set<std::string> newUids;
    std::map<std::pair<std::string, std::string>, Verb> definedKinds;
    bool createsIdentities = false;
    for (const Step& step : plan.steps) {
        if (!step.writes() || !step.after)
            continue;
        if (step.ref.kind->isCrd())
            definedKinds[{textAt(*step.after, {"spec", "group"}), textAt(*step.after, {"spec", "names", "kind"})}] =
                step.action;
        if (step.action != Verb::Create)
            continue;
        createsIdentities = createsIdentities || step.phase == phase::kIdentities;
        if (step.ref.kind->isNamespace())
            newNamespaces.insert(step.ref.name);
        if (!step.restoresUid.empty())
            newUids.insert(step.restoresUid);
    }
    for (Step& step : plan.steps) {
        if (!step.after)
            continue;
        const auto definition = definedKinds.find({step.ref.kind->group, step.ref.kind->name});
        const bool namesNewUid =
            std::ranges::any_of(listAt(*step.after, {"metadata", "ownerReferences"}),
                                [&](const Json& owner) { return newUids.contains(textAt(owner, {"uid"})); });
        const bool usesIdentity = step.ref.kind->name.ends_with("RoleBinding") || step.ref.kind->is("", "Pod");
        if (step.links || namesNewUid || newNamespaces.contains(step.ref.ns) ||
            (definition != definedKinds.end() && definition->second == Verb::Create))
            step.dependence = Dependence::Certain;
        else if (definition != definedKinds.end() || (createsIdentities && usesIdentity))
            step.dependence = Dependence::Possible;
        else
            step.dependence = Dependence::None;
    }
}

} // namespace mainstay
