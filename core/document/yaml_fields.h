#pragma once

#include "core/document/schema.h"

namespace mainstay {

/// The field that a line of YAML is in.
struct LineField {
    std::string name{};
    Schema schema{};
    /// The line names a field that the schema lacks.
    bool isUnknown = false;
    /// Its value is not the number or the boolean that the schema asks for.
    bool isMistyped = false;
};

/// One for each line. It goes by indentation alone, so that it works on text that is being typed.
std::vector<LineField> fieldsByLine(std::string_view yaml, const Schema& schema);

} // namespace mainstay
