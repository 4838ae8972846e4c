#pragma once

#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <memory>

namespace mainstay {

using Json = nlohmann::json;
/// A value that never changes once shared. Null stands for "absent", which JSON's own null does not.
using JsonPtr = std::shared_ptr<const Json>;
using Keys = std::initializer_list<std::string_view>;

/// 1.0 is the integer 1, as it is once kubectl has read it.
Json numberFrom(double value);

JsonPtr share(Json value);
/// Points into `whole` and keeps it alive, without a copy.
JsonPtr partOf(const JsonPtr& whole, const Json* part);

/// Lenient reading: whatever is missing or of another type reads as null, empty or the fallback.
const Json* member(const Json* object, std::string_view key);
const Json& at(const Json& value, Keys keys);
const std::string& textAt(const Json& value, Keys keys);
std::int64_t integerAt(const Json& value, Keys keys, std::int64_t fallback = 0);
bool flagAt(const Json& value, Keys keys);
const Json::array_t& listAt(const Json& value, Keys keys);
const Json::object_t& mapAt(const Json& value, Keys keys);
Strings stringsAt(const Json& value, Keys keys);

/// The value at `keys`, creating the objects on the way.
Json& ensure(Json& value, Keys keys);
/// Removes the value at `keys`, and its parent too if that leaves it empty.
void eraseAt(Json& value, Keys keys);

bool isEmptyContainer(const Json& value);
/// A string as it is, anything else as JSON.
std::string scalarText(const Json& value);
std::string toJsonText(const Json& value, int indent = -1);

/// Errors never quote the input, which may hold a secret.
Result<Json> parseJson(std::string_view text);
/// One or more values in a row.
Result<std::vector<Json>> parseJsonStream(std::string_view text);

} // namespace mainstay
