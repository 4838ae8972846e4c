#pragma once

#include "core/document/schema.h"

namespace mainstay {

/// Writes for an owner that applies, where an apply would make the owner's what another has added to an atomic
/// value.
constexpr std::string_view kCarryingManager = "mainstay-carry";

/// What Go leaves out as empty.
bool isZero(const Json& value);

/// Is `whole` the same as `part` but for more fields, and more items anywhere in its lists? A command or its
/// arguments must be the same.
bool onlyAdds(const Json& whole, const Json& part, const Schema& schema);

/// The items of a list that stand for none of `part`. onlyAdds() must hold.
Json::array_t addedItems(const Json& whole, const Json& part, const Schema& schema);

/// Does an addition here widen what someone may do, or change what runs? Then it is drift, whoever made it.
bool isGuardedPlace(const Json& object, const FieldPath& path);

} // namespace mainstay
