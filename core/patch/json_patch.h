#pragma once

#include "core/document/json.h"

namespace mainstay {

/// RFC 6902.
Json createJsonPatch(const Json& from, const Json& to);
Result<Json> applyJsonPatch(Json document, const Json& operations);

/// RFC 7386. It cannot set a null, since null means "remove".
Json createMergePatch(const Json& from, const Json& to);
Json applyMergePatch(Json document, const Json& patch);

} // namespace mainstay
