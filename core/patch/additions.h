#pragma once

#include "core/document/schema.h"

namespace mainstay {

/// What Go leaves out as empty.
bool isZero(const Json& value);

/// Is `whole` the same as `part` but for more fields, and more items anywhere in its lists?
bool onlyAdds(const Json& whole, const Json& part, const Schema& schema);

/// The items of a list that stand for none of `part`. onlyAdds() must hold.
Json::array_t addedItems(const Json& whole, const Json& part, const Schema& schema);

/// Does an addition here widen what someone may do, or change what runs? Then it is drift, whoever made it.
bool isGuardedPlace(const Json& object, const FieldPath& path);

} // namespace mainstay
