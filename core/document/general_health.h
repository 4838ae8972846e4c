#pragma once

#include "core/document/metadata.h"

namespace mainstay {

/// The health of an object of which no rule speaks, from the habits that operators share.
Health generalHealth(const Json& object);

/// Has its operator yet to see its newest spec?
bool isBehind(const Json& object);

} // namespace mainstay
