#include "core/document/pod_template.h"

namespace mainstay {

std::optional<FieldPath> podTemplatePath(const Json& object) {
    static const FieldPaths kPlaces{FieldPath{"spec", "template"},
                                    FieldPath{"spec", "jobTemplate", "spec", "template"}, FieldPath{"template"}};
    for (const FieldPath& place : kPlaces) {
        const Json* found = place.find(object);
        if (found && at(*found, {"spec", "containers"}).is_array())
            return place;
    }
    return std::nullopt;
}

} // namespace mainstay
