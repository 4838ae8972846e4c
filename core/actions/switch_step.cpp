#include "core/actions/switch_step.h"

#include "core/document/object.h"
#include "core/plan/steps.h"

namespace mainstay {

Result<Step> switchStep(Cluster& cluster, const Metadata& object, const std::function<void(Json&)>& edit,
                        const Stop& stop) {
    const JsonPtr before = share(withoutServerFields(*object.object));
    Json target = *before;
    edit(target);
    if (at(target, {"spec"}) == at(*before, {"spec"}) && target.size() == before->size())
        return metadataStep(object.ref(), object.object, edit);
    Step step = editStep(
        object.ref(), {before, object.object, share(std::move(target)), TRY(cluster.schema(*object.kind, stop))});
    step.grain = Grain::Whole;
    return step;
}

void flip(Json& object, const Switch& which, const Json& value) {
    const Json* before = which.path.find(std::as_const(object));
    const Json filled = value == "{now}"    ? Json(formatTime(now()))
                        : value == "{next}" ? Json(1 + (before ? parseInteger(scalarText(*before)).value_or(0) : 0))
                                            : value;
    which.path.set(object, which.isInMetadata() ? Json(scalarText(filled)) : filled);
}

Result<bool> isKnownToServer(Cluster& cluster, const Metadata& object, const Switch& which, const Stop& stop) {
    if (which.isInMetadata() || !cluster.api())
        return true;
    Json trial;
    which.path.set(trial, true);
    return TRY(cluster.schema(*object.kind, stop)).dropUnknown(trial, {object.object.get()}).empty();
}

void addSideEffect(Step& step, const Switch& which) {
    if (!which.note.isEmpty())
        step.findings.push_back({Code::SideEffect, step.ref.label() + ": " + which.note, step.ref});
}

} // namespace mainstay
