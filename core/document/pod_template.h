#pragma once

#include "core/document/field_path.h"

namespace mainstay {

/// Where an object keeps its Pod template, whatever its kind; nothing if it has none.
std::optional<FieldPath> podTemplatePath(const Json& object);

} // namespace mainstay
