#include "core/scheduling/placement.h"

#include "core/document/object.h"
#include "core/document/pod_template.h"

namespace mainstay {
namespace {

std::optional<FieldPath> podSpecPath(const Json& object) {
    if (const auto path = podTemplatePath(object))
        return *path / FieldPath{"spec"};
    return textAt(object, {"kind"}) == "Pod" ? std::optional(FieldPath{"spec"}) : std::nullopt;
}

Result<FieldPath> holderPath(const Json& object) {
    if (textAt(object, {"kind"}) == "RuntimeClass")
        return FieldPath{"scheduling"};
    if (auto path = podSpecPath(object))
        return *path;
    return invalid(Tr::tr("%1 %2 has no Pod template, and so no scheduling."), textAt(object, {"kind"}),
                   nameOf(object));
}

} // namespace

Result<Scheduling> readScheduling(const Json& object) {
    const Json* holder = TRY(holderPath(object)).find(object);
    return holder ? Scheduling::read(*holder) : Scheduling();
}

void writeSchedulingAt(Json& object, const FieldPath& path, const Scheduling& scheduling) {
    Json holder = path.find(object) ? *path.find(object) : Json::object();
    if (Scheduling::read(holder) == scheduling)
        return;
    scheduling.write(holder);
    if (holder.empty())
        path.erase(object);
    else
        path.set(object, std::move(holder));
}

Result<> writeScheduling(Json& object, const Scheduling& scheduling) {
    writeSchedulingAt(object, TRY(holderPath(object)), scheduling);
    return {};
}

const Json* podSpecOf(const Json& object) {
    const auto path = podSpecPath(object);
    return path ? path->find(object) : nullptr;
}

} // namespace mainstay
