#include "core/document/yaml_scalar.h"

#include <QRegularExpression>

#include <cmath>

namespace mainstay {
namespace {

std::optional<std::int64_t> yamlInteger(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+'))
        text.remove_prefix(1);
    int base = 10;
    if (text.size() > 1 && text[0] == '0') {
        const std::string prefix = lowerCase(text.substr(1, 1));
        base = prefix == "x" ? 16 : prefix == "b" ? 2 : 8;
        text.remove_prefix(isOneOf(prefix, {"x", "b", "o"}) ? 2 : 1);
    }
    if (text.starts_with('-'))
        return std::nullopt;
    return parseInteger((negative ? "-" : "") + std::string(text), base);
}

std::optional<Json> yamlNumber(std::string_view text) {
    // Most hashes and versions end here: the first letter of a number names its base or its exponent.
    const auto letter = text.find_first_not_of("0123456789+-._eE");
    if (letter != std::string_view::npos && !contains(std::string_view("xXoObB"), text[letter]))
        return std::nullopt;
    std::string digits(text);
    std::erase(digits, '_');
    if (const auto integer = yamlInteger(digits))
        return Json(*integer);

    static const QRegularExpression kFloat(R"(\A[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?\z)");
    bool inRange = false;
    const double value = letter == std::string_view::npos ? qs(digits).toDouble(&inRange) : 0;
    if (!inRange || !kFloat.match(qs(digits)).hasMatch())
        return std::nullopt;
    return numberFrom(value);
}

bool canStayPlain(const std::string& text) {
    const auto isSafe = [](unsigned char c) { return c >= ' ' && c < 0x7F; };
    if (text.empty() || !std::ranges::all_of(text, isSafe) || trimmed(text) != text || text.ends_with(':'))
        return false;
    if (text.contains(": ") || text.contains(" #"))
        return false;
    if (contains(std::string_view("?:,[]{}#&*!|>'\"%@`<="), text[0]) || text == "-" || text.starts_with("- ") ||
        text.starts_with("---") || text.starts_with("..."))
        return false;
    static const QRegularExpression kTimestampOrBase60(
        R"(\A([0-9]{4}-[0-9]{1,2}-[0-9]{1,2}([Tt ].*)?|[-+]?[0-9][0-9_]*(:[0-5]?[0-9])+(\.[0-9_]*)?)\z)");
    if (text[0] <= '9' && text[0] != '/' && kTimestampOrBase60.match(qs(text)).hasMatch())
        return false;
    return typePlainScalar(text).is_string();
}

} // namespace

Json typePlainScalar(std::string_view text) {
    if (text.size() <= 5) {
        if (isOneOf(text, {"", "~", "null", "Null", "NULL"}))
            return nullptr;
        if (isOneOf(text, {"y", "Y", "yes", "Yes", "YES", "on", "On", "ON", "true", "True", "TRUE"}))
            return true;
        if (isOneOf(text, {"n", "N", "no", "No", "NO", "off", "Off", "OFF", "false", "False", "FALSE"}))
            return false;
        if (isOneOf(text, {".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF", "-.inf", "-.Inf", "-.INF", ".nan",
                           ".NaN", ".NAN"}))
            return std::nan("");
    }
    if (contains(std::string_view("+-.0123456789"), text[0])) {
        if (auto number = yamlNumber(text))
            return *number;
    }
    return std::string(text);
}

std::string yamlScalar(const Json& value) {
    if (!value.is_string())
        return toJsonText(value);
    const auto& text = value.get_ref<const std::string&>();
    if (canStayPlain(text))
        return text;
    // JSON leaves some characters raw that a YAML reader refuses or takes for a line break.
    return printable(qs(toJsonText(value)))
        .replace(QChar(0xFFFE), "\\ufffe")
        .replace(QChar(0xFFFF), "\\uffff")
        .toStdString();
}

} // namespace mainstay
