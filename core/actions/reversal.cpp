#include "core/actions/reversal.h"

#include "core/actions/restoration.h"
#include "core/document/object.h"
#include "core/plan/steps.h"

namespace mainstay {
namespace {

const FieldPaths& controllersNotes() {
    static const FieldPaths kNotes{{"metadata", "annotations", "deployment.kubernetes.io/revision"},
                                   {"metadata", "annotations", "deprecated.daemonset.template.generation"},
                                   {"spec", "claimRef", "uid"},
                                   {"spec", "claimRef", "resourceVersion"}};
    return kNotes;
}

/// Where the live object is neither as it was nor as the step would have made it.
FieldPaths othersFields(const Json& before, const JsonPtr& after, const JsonPtr& live, const Schema& schema) {
    FieldPaths paths;
    for (const Change& change : differences(after, live, schema)) {
        const Json* old = change.path.find(before);
        if (old && change.desired ? *old != *change.desired : old != change.desired.get())
            paths.push_back(change.unit());
    }
    return paths;
}

/// The entry's after, with what the journal left out of it filled in from the live object.
Json asWritten(const Past& past, Json& before) {
    Json after = past.step().after ? *past.step().after : *past.live;
    for (const FieldPath& path : past.recorded.elided) {
        if (!path.find(std::as_const(before)) && !path.find(std::as_const(after))) {
            path.graft(before, *past.live);
            path.graft(after, *past.live);
        }
    }
    // A key that the entry added is about to go, which is a conflict if someone has set it since.
    for (const auto& [key, value] :
         past.recorded.values == RecordedStep::Values::Withheld ? mapAt(*past.live, {"data"}) : Json::object_t()) {
        if (member(member(&after, "data"), key) && !member(member(&before, "data"), key) && past.isWritten() &&
            !isAsWritten(after, *past.live, key))
            after["data"][key] = "";
    }
    return after;
}

} // namespace

bool isUndos(const FieldManager& entry) {
    return entry.name() == kOwnManager && !entry.applies();
}

bool isAsWritten(const Json& written, const Json& live, const std::string& key) {
    const Claims then = Claims(written).below({"data", key}, Schema());
    const Claims since = Claims(live).below({"data", key}, Schema());
    return versionOf(written) == versionOf(live) ||
           (!since.all().empty() && std::ranges::all_of(since.all(), [&](const Claims::Claim& claim) {
               return then
                   .latest([&](const FieldManager& each) {
                       return each.name() == claim.manager.name() && each.time() == claim.manager.time();
                   })
                   .has_value();
           }));
}

bool hasReference(const JsonPtr& object, const Json& reference) {
    return object && std::ranges::any_of(listAt(*object, {"metadata", "ownerReferences"}), [&](const Json& each) {
               return at(each, {"uid"}) == at(reference, {"uid"});
           });
}

FieldLedger heldBefore(const Past& past, const JsonPtr& object) {
    FieldLedger ledger(*past.before());
    for (const Json& reference : listAt(*past.before(), {"metadata", "ownerReferences"})) {
        if (!hasReference(object, reference))
            ledger.forget(placeOf(reference));
    }
    return ledger;
}

Step reversalOf(const Past& past, Json before) {
    const Step& old = past.step();
    const JsonPtr& live = past.live;
    const JsonPtr after = share(asWritten(past, before));
    const Sides sides{after, live, share(std::move(before)), past.schema};
    Step step{.ref = old.ref,
              .comparison = compare(sides, {.intent = Intent::Edit, .ignore = controllersNotes()}),
              .grain = old.isMetadataOnly() ? Grain::Metadata : Grain::Whole,
              .mayReplace = isOneOf(old.ref.kind->name, {"ConfigMap", "Secret"}),
              .phase = old.phase == phase::kPrepare     ? phase::kRemoval - 1
                       : restrictsOthers(*old.ref.kind) ? phase::kRestrictions
                                                        : std::min(old.phase, phase::kLinks - 1),

              .removesOwnValues =
                  past.recorded.values == RecordedStep::Values::Withheld && past.lostValues.empty()};
    // Differences without meaning must go back too, or the next undo would find the object changed.
    step.comparison.changes.append_range(std::views::as_rvalue(std::exchange(step.comparison.cosmetic, {})));
    step.comparison.filtered.clear();

    // Where the write's end is not on record, the live object is the only witness of what it did.
    const FieldLedger held = heldBefore(past, sides.desired);
    FieldLedger ledger(*live);
    ledger.revert(held, FieldLedger(past.isWritten() ? *after : *live),
                  past.isWritten() ? FieldPaths() : othersFields(*old.before(), after, live, sides.schema));
    const Claims claims(*live);
    for (const Change& change : differences(after, sides.desired, past.schema)) {
        // An undo that was killed has put the value back, and still holds it.
        const auto holder = claims.below(change.unit(), past.schema).latest();
        const Json* value = change.path.find(*live);
        if (!holder || !isUndos(*holder) || !value || !change.desired || *value != *change.desired)
            continue;
        ledger.copyFrom(held, change.unit());
        for (std::size_t depth = 1; depth < change.unit().size(); ++depth)
            ledger.copyHoldersOf(held, change.path.first(depth));
    }
    for (const Change& change : step.changes()) {
        if (change.type == ChangeClass::Conflict)
            ledger.copyFrom(held, change.unit());
    }
    if (!step.changes().empty() || ledger.toJson() != FieldLedger(*live).toJson())
        step.managersAfter = share(ledger.toJson());
    rebuild(step);
    return step;
}

} // namespace mainstay
