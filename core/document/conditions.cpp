#include "core/document/conditions.h"

namespace mainstay {

const Json* conditionOf(const Json& object, std::string_view type) {
    for (const Json& condition : listAt(object, {"status", "conditions"})) {
        if (textAt(condition, {"type"}) == type)
            return &condition;
    }
    return nullptr;
}

bool conditionIs(const Json& object, std::string_view type, std::string_view status) {
    const Json* condition = conditionOf(object, type);
    return condition && textAt(*condition, {"status"}) == status;
}

std::string reasonOf(const Json& object, std::string_view type) {
    return textAt(*conditionOf(object, type), {"reason"});
}

Health explainedBy(Health::State state, const Json& object, std::string_view type) {
    return {.state = state,
            .detail = reasonOf(object, type),
            .message = textAt(*conditionOf(object, type), {"message"})};
}

} // namespace mainstay
