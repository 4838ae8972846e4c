#pragma once

#include "core/document/schema.h"

namespace mainstay {

/// A strategic merge patch that turns `from` into `to`. Fails where a changed list repeats a merge key, since the
/// server would then merge into the first of those items and delete all of them.
Result<Json> createStrategicPatch(const Json& from, const Json& to, const Schema& schema);

/// Applies a strategic merge patch as the API server does, with all its directives.
Result<Json> applyStrategicPatch(Json document, const Json& patch, const Schema& schema);

namespace directive {
constexpr std::string_view kPatch = "$patch";
constexpr std::string_view kRetainKeys = "$retainKeys";
constexpr std::string_view kSetElementOrder = "$setElementOrder/";
constexpr std::string_view kDeleteFromPrimitiveList = "$deleteFromPrimitiveList/";
} // namespace directive

/// Names each item by its merge key, or by itself where there is none.
Result<Strings> mergeIds(const Json::array_t& items, const std::string& mergeKey);

} // namespace mainstay
