#include "core/document/labels.h"

#include <cstring>

namespace mainstay {
namespace {

using PackedLength = std::uint32_t;

void pack(std::string& packed, std::string_view text) {
    const auto length = static_cast<PackedLength>(text.size());
    packed.append(reinterpret_cast<const char*>(&length), sizeof length).append(text);
}

std::string_view unpack(std::string_view& rest) {
    PackedLength length = 0;
    std::memcpy(&length, rest.data(), sizeof length);
    const std::string_view text(rest.data() + sizeof length, length);
    rest.remove_prefix(sizeof length + length);
    return text;
}

bool isAlphanumeric(char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool isToken(std::string_view text, std::string_view inner) {
    return !text.empty() && isAlphanumeric(text.front()) && isAlphanumeric(text.back()) &&
           std::ranges::all_of(text, [inner](char c) { return isAlphanumeric(c) || contains(inner, c); });
}

bool isLabelName(std::string_view text) {
    constexpr std::size_t kLongest = 63;
    return text.size() <= kLongest && isToken(text, "-_.");
}

} // namespace

Labels::Labels(std::span<Pair> pairs) {
    std::ranges::sort(pairs);
    std::size_t size = 0;
    for (const auto& [key, value] : pairs)
        size += 2 * sizeof(PackedLength) + key.size() + value.size();
    packed_.reserve(size);
    for (const auto& [key, value] : pairs) {
        pack(packed_, key);
        pack(packed_, value);
    }
}

Labels Labels::fromJson(const Json& map) {
    std::vector<Pair> pairs;
    for (const auto& [key, value] : mapAt(map, {}))
        pairs.emplace_back(key, textAt(value, {}));
    return Labels(pairs);
}

std::optional<std::string_view> Labels::find(std::string_view key) const {
    for (std::string_view rest = packed_; !rest.empty();) {
        const auto name = unpack(rest);
        const auto value = unpack(rest);
        if (name == key)
            return value;
    }
    return std::nullopt;
}

std::vector<Labels::Pair> Labels::pairs() const {
    std::vector<Pair> all;
    for (std::string_view rest = packed_; !rest.empty();) {
        const auto name = unpack(rest);
        all.emplace_back(name, unpack(rest));
    }
    return all;
}

bool isDnsSubdomain(std::string_view name) {
    constexpr std::size_t kLongest = 253;
    return name.size() <= kLongest && lowerCase(name) == name &&
           std::ranges::all_of(split(name, '.'), [](std::string_view part) { return isToken(part, "-"); });
}

std::optional<QString> labelKeyProblem(std::string_view key) {
    const auto parts = split(key, '/');
    if (parts.size() <= 2 && isLabelName(parts.back()) && (parts.size() == 1 || isDnsSubdomain(parts.front())))
        return std::nullopt;
    return say(Tr::tr("\"%1\" is not a valid key: use an optional DNS name and /, then up to 63 letters, digits, "
                      "-, _ or ., with a letter or digit at each end."),
               key);
}

std::optional<QString> labelValueProblem(std::string_view value) {
    if (value.empty() || isLabelName(value))
        return std::nullopt;
    return say(Tr::tr("\"%1\" is not a valid value: use up to 63 letters, digits, -, _ or ., with a letter or "
                      "digit at each end."),
               value);
}

} // namespace mainstay
