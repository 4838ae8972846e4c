#pragma once

#include "core/document/field_path.h"

#include <variant>

namespace mainstay {

/// A value in an object, and the map or list that holds it. Both are null where it is absent.
struct FieldValue {
    const Json* value = nullptr;
    const Json* holder = nullptr;
};

/// All that a path names. `[*]` takes every item or entry, and `[key=value]` every item that fits.
std::vector<FieldValue> valuesAt(const FieldPath& path, const Json& object);

/// What one field of an object must hold.
struct FieldTest {
    enum class Type : std::uint8_t { OneOf, Absent, Below, Above };

    FieldPath path;
    Type type = Type::OneOf;
    Strings patterns{};
    std::variant<double, FieldPath> bound{};
    bool negated = false;
};
using FieldTests = std::vector<FieldTest>;

/// If all the tests hold, the value that passed the first.
std::optional<FieldValue> passing(const FieldTests& tests, const Json& object);

} // namespace mainstay
