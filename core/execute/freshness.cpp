#include "core/execute/freshness.h"

#include "core/document/metadata.h"
#include "core/document/object.h"
#include "core/patch/field_ledger.h"
#include "core/plan/steps.h"

namespace mainstay {
namespace {

bool bearsOnOwnership(const FieldPath& path) {
    const auto& segments = path.segments();
    return segments[0].text == "metadata" &&
           (segments.size() < 3 || segments[1].text != "annotations" || isKeptAnnotation(segments[2].text));
}

bool isSentBy(const Step& step, const FieldPath& path) {
    const auto overlaps = [&](const Change& change) { return change.chosen && change.path.overlaps(path); };
    const auto carries = [&](const Patch& patch) {
        return patch.type == PatchType::Apply && path.find(*patch.body);
    };
    return std::ranges::any_of(step.changes(), overlaps) || std::ranges::any_of(step.patches, carries);
}

} // namespace

std::optional<QString> howItMoved(const Step& step, const JsonPtr& read, const JsonPtr& fresh) {
    if (!read || !fresh)
        return read == fresh ? std::nullopt
                             : std::optional(fresh ? Tr::tr("it has been created") : Tr::tr("it has been deleted"));
    if (uidOf(*read) != uidOf(*fresh))
        return Tr::tr("it has been deleted and created anew");
    if (isDeleting(*fresh) && !isDeleting(*read))
        return Tr::tr("it is being deleted");
    if (versionOf(*read) == versionOf(*fresh) || (step.isFollowUp() && step.deletes()))
        return std::nullopt;

    const Schema& schema = step.comparison.sides.schema;
    const Claims claims(*fresh);
    for (const Change& change :
         differences(read, step.isMetadataOnly() ? withoutSecretValues(fresh) : fresh, schema)) {
        const auto manager = claims.below(change.path, schema).latest();
        const bool byControlPlane = manager && (manager->writesStatus() || manager->isControlPlane());
        // A claim that has been bound since has data to lose.
        const bool isBinding = step.deletes() && change.path.toString() == "spec.volumeName";
        const bool isRead =
            bearsOnOwnership(change.path) || isBinding || (!step.isMetadataOnly() && !byControlPlane);
        if (isRead || isSentBy(step, change.path))
            return manager ? say(Tr::tr("%1 has changed %2"), manager->name(), change.path.toString())
                           : say(Tr::tr("%1 has changed"), change.path.toString());
    }
    if (std::ranges::any_of(step.patches, isManagedFieldsPatch) &&
        !FieldLedger(*read).holdsSameAs(FieldLedger(*fresh)))
        return Tr::tr("its field managers have changed");
    return std::nullopt;
}

Failure movedError(const ObjectRef& ref, const QString& how) {
    return fail(ErrorKind::Conflict, Tr::tr("%1 has moved since the review: %2. Review it again."), ref.label(),
                how);
}

} // namespace mainstay
