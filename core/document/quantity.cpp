#include "core/document/quantity.h"

namespace mainstay {
namespace {

constexpr std::int64_t kLargestExponent = 400;

struct Scale {
    std::int64_t powerOfTen = 0;
    std::size_t powerOf1024 = 0;
};

std::optional<Scale> scaleOf(std::string_view suffix) {
    if (suffix.empty())
        return Scale{};
    if (const auto rank = std::string_view("num kMGTPE").find(suffix[0]);
        suffix.size() == 1 && suffix != " " && rank != std::string_view::npos)
        return Scale{3 * static_cast<std::int64_t>(rank) - 9};
    if (const auto rank = std::string_view("KMGTPE").find(suffix[0]);
        suffix.substr(1) == "i" && rank != std::string_view::npos)
        return Scale{0, rank + 1};
    if (suffix[0] != 'e' && suffix[0] != 'E')
        return std::nullopt;
    const auto exponent = parseInteger(suffix.substr(suffix.substr(1).starts_with('+') ? 2 : 1));
    if (!exponent || *exponent > kLargestExponent || *exponent < -kLargestExponent)
        return std::nullopt;
    return Scale{*exponent};
}

void multiplyAndAdd(std::string& digits, int factor, int carry) {
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
        carry += (*digit - '0') * factor;
        *digit = static_cast<char>('0' + carry % 10);
        carry /= 10;
    }
    if (carry > 0)
        digits.insert(0, std::to_string(carry));
}

} // namespace

std::optional<Quantity> Quantity::parse(std::string_view text) {
    Quantity quantity;
    quantity.negative_ = text.starts_with('-');
    if (quantity.negative_ || text.starts_with('+'))
        text.remove_prefix(1);
    const auto number = text.substr(0, text.find_first_not_of("0123456789."));
    const auto parts = split(number, '.');
    const auto scale = scaleOf(text.substr(number.size()));
    const auto fraction = parts.size() == 2 ? parts[1] : std::string_view();
    std::string& digits = quantity.nanos_;
    digits.append(parts[0]).append(fraction);
    if (!scale || parts.size() > 2 || digits.empty())
        return std::nullopt;

    for (std::size_t power = 0; power < scale->powerOf1024; ++power)
        multiplyAndAdd(digits, 1024, 0);
    const std::int64_t shift = 9 + scale->powerOfTen - static_cast<std::int64_t>(fraction.size());
    if (shift >= 0) {
        digits.append(static_cast<std::size_t>(shift), '0');
    } else {
        const std::size_t kept = digits.size() - std::min(digits.size(), static_cast<std::size_t>(-shift));
        const bool roundUp = digits.find_first_not_of('0', kept) != std::string::npos;
        digits.erase(kept);
        multiplyAndAdd(digits, 1, roundUp ? 1 : 0);
    }
    digits.erase(0, digits.find_first_not_of('0'));
    quantity.negative_ = quantity.negative_ && !digits.empty();
    return quantity;
}

std::optional<Quantity> Quantity::fromJson(const Json& value) {
    return value.is_string() || value.is_number() ? parse(trimmed(scalarText(value))) : std::nullopt;
}

Quantity Quantity::inMillis() const {
    constexpr std::size_t kFinerDigits = 6;
    Quantity rounded = *this;
    const std::size_t kept = nanos_.size() - std::min(nanos_.size(), kFinerDigits);
    if (nanos_.find_first_not_of('0', kept) == std::string::npos)
        return rounded;
    rounded.nanos_.erase(kept);
    multiplyAndAdd(rounded.nanos_, 1, 1);
    rounded.nanos_.append(kFinerDigits, '0');
    return rounded;
}

} // namespace mainstay
