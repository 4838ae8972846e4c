#pragma once

#include "core/ownership/holders.h"

namespace mainstay {

/// A place in an owner's spec that holds the value which an edit of its member replaces.
struct OwnerGuess {
    MetadataPtr owner;
    FieldPath path;
};

/// Nothing unless one place is likelier than all others.
std::optional<OwnerGuess> guessSourceOf(const Change& edit, const std::vector<Holder>& holders);

} // namespace mainstay
