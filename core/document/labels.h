#pragma once

#include "core/document/json.h"

#include <span>

namespace mainstay {

/// A small map of strings in one allocation. A large cluster holds hundreds of thousands of them.
class Labels {
public:
    using Pair = std::pair<std::string_view, std::string_view>;

    Labels() = default;
    explicit Labels(std::span<Pair> pairs);
    static Labels fromJson(const Json& map);

    [[nodiscard]] std::optional<std::string_view> find(std::string_view key) const;
    /// Empty where the key is missing.
    [[nodiscard]] std::string_view get(std::string_view key) const { return find(key).value_or(""); }
    /// Does this text stand in any key or value? It is far quicker than find().
    [[nodiscard]] bool mentions(std::string_view text) const { return packed_.contains(text); }
    [[nodiscard]] std::vector<Pair> pairs() const;
    [[nodiscard]] bool empty() const { return packed_.empty(); }

    bool operator==(const Labels&) const = default;

private:
    std::string packed_;
};

/// Why the API server would refuse this as a label's key or value; nothing if it would not.
std::optional<QString> labelKeyProblem(std::string_view key);
std::optional<QString> labelValueProblem(std::string_view value);
bool isDnsSubdomain(std::string_view name);

} // namespace mainstay
