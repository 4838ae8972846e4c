#pragma once

#include "core/document/json.h"

namespace mainstay {

struct Taint {
    std::string key;
    std::string value;
    std::string effect;

    /// "key=value:NoSchedule"
    [[nodiscard]] std::string toString() const;
    auto operator<=>(const Taint&) const = default;
};

struct Toleration {
    std::string key{};
    /// "Exists" or "Equal"; empty means "Equal".
    std::string op{};
    std::string value{};
    /// Empty for every effect.
    std::string effect{};
    std::optional<std::int64_t> seconds{};

    /// `key[=value][:effect]`. Without a value, any value is tolerated.
    static Toleration parse(std::string_view text);
    static Toleration of(const Taint& taint);
    static Toleration fromJson(const Json& json);

    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool tolerates(const Taint& taint) const;
    /// The same key, operator, value and effect, for however long.
    [[nodiscard]] bool matches(const Toleration& other) const;
    /// Why the API server would refuse it; nothing if it would not.
    [[nodiscard]] std::optional<QString> problem() const;

    bool operator==(const Toleration&) const = default;
};

} // namespace mainstay
