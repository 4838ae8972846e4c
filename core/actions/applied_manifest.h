#pragma once

#include "core/ownership/owner.h"

namespace mainstay {

/// The copy of its manifest that kubectl, or this owner's tool, has left on an object. Null if there is none.
JsonPtr ownManifestOf(const Json& live, const Owner& owner);

} // namespace mainstay
