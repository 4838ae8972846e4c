#pragma once

#include "core/document/metadata.h"

namespace mainstay {

constexpr std::string_view kHoldAnnotation = "mainstay.internal/hold";

/// A request to keep every reconcile away from an object or an owner.
struct Hold {
    std::string reason;
    /// 0 for no end.
    UnixTime until = 0;

    /// The annotation reads `REASON` or `REASON; until=2027-01-31T12:00:00Z`. A time that cannot be read never
    /// ends.
    static Hold parse(std::string_view annotation);
    /// Nothing if there is no hold, or it has expired.
    static std::optional<Hold> on(const Metadata& object);

    [[nodiscard]] std::string toAnnotation() const;
    [[nodiscard]] QString describe() const;
};

} // namespace mainstay
