#pragma once

#include "core/document/json.h"

namespace mainstay {

/// A resource quantity by its value, so that 1000m equals 1, and 2048Mi equals 2Gi.
class Quantity {
public:
    static std::optional<Quantity> parse(std::string_view text);
    static std::optional<Quantity> fromJson(const Json& value);

    /// Rounded up to a thousandth, as the server stores a container's resources.
    [[nodiscard]] Quantity inMillis() const;

    bool operator==(const Quantity&) const = default;

private:
    /// The value in billionths, as decimal digits with no leading zero. It can exceed 64 bits.
    std::string nanos_;
    bool negative_ = false;
};

} // namespace mainstay
