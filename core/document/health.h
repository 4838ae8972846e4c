#pragma once

#include "core/document/metadata.h"

namespace mainstay {

/// The built-in kinds whose health is worth reading.
bool hasHealthRule(const Kind& kind);

/// Judges an object by its status. One of a custom kind must be whole. Deletion is judged from metadata instead.
Health assessHealth(const Kind& kind, std::int64_t generation, const Json& object);

/// The first count that assessHealth() would read and that is no whole number, as in a dump that was edited.
std::optional<std::string> mistypedCount(const Kind& kind, const Json& object);

/// Could assessHealth() read a field of this name in a built-in kind, at any depth? A decoder may skip all others.
bool isHealthField(std::string_view name);

/// The name used in JSON, such as "healthy".
std::string_view healthName(Health::State state);
QString healthLabel(Health::State state);

} // namespace mainstay
