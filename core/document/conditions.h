#pragma once

#include "core/document/metadata.h"

namespace mainstay {

/// Null if the object's status has none of this type.
const Json* conditionOf(const Json& object, std::string_view type);
bool conditionIs(const Json& object, std::string_view type, std::string_view status);
/// The condition must be there.
std::string reasonOf(const Json& object, std::string_view type);
/// A health with that condition's reason and message.
Health explainedBy(Health::State state, const Json& object, std::string_view type);

} // namespace mainstay
