#pragma once

#include "core/patch/defaults.h"

namespace mainstay {

/// Does this value say the same as leaving its field out? Defaults, nulls and most empty values do.
bool isImplied(const Json& value, const FieldSite& site);

/// Do two values mean the same to the server? `field` is the name that they stand under.
bool equivalent(const Json& a, const Json& b, const Schema& schema, std::string_view field = {});

/// Does the order of this list's items change what the cluster does?
bool orderMatters(const Json::array_t& items, const Schema& schema, std::string_view field);

} // namespace mainstay
