#pragma once

#include "core/document/metadata.h"

namespace mainstay {

/// "TokenNotFound" and "token-not-found" both give token, not and found.
Strings wordsOf(std::string_view text);

/// What a phase or a reason sounds like. None if it has no word that is known.
Health::State soundOf(std::string_view text);

/// What it means when a condition of some type is True.
enum class Polarity : std::uint8_t {
    Unknown,
    /// All is well: Ready, Available.
    Main,
    /// Well in a way that no object can do without: Synced, Accepted.
    Essential,
    /// Well in some part: DatabaseReady.
    Good,
    Bad,
    Busy,
    Paused,
};
Polarity polarityOf(std::string_view conditionType);

} // namespace mainstay
