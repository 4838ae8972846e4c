#pragma once

#include "core/document/metadata.h"

namespace mainstay {

constexpr std::string_view kPauseAnnotation = "mainstay.internal/paused";

/// What Mainstay leaves beside a switch that it has set.
struct PauseNote {
    std::string by;
    std::string reason;
    UnixTime time = 0;
    /// The ids of the owners and objects for whose sake it is paused.
    Strings sakes{};
    /// The outermost field that the pause has set, and what stood there before; null if nothing did.
    std::string field{};
    Json before{};

    static std::optional<PauseNote> on(const Json& object);
    static std::optional<PauseNote> on(const Metadata& object);
    [[nodiscard]] std::string toAnnotation() const;
};

/// By its switch if that was read, and else by the note.
bool isPaused(const Metadata& object);
/// "Paused by ann 5m ago: incident 12"
QString describePause(const Metadata& object);

} // namespace mainstay
