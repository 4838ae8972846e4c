#pragma once

#include <QCoreApplication>
#include <QString>

#include <concepts>
#include <string>
#include <string_view>

namespace mainstay {

/// The one translation context. Words for people are QString; data from a cluster is std::string.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Mainstay)
};

inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
inline QString qs(const char* text) {
    return QString::fromUtf8(text);
}
inline QString qs(const QString& text) {
    return text;
}
QString qs(std::integral auto number) {
    return QString::number(number);
}

/// Fills %1, %2... in one pass, so that a "%2" inside a value stays text.
template <typename... Values>
QString say(const QString& pattern, const Values&... values) {
    if constexpr (sizeof...(values) == 0)
        return pattern;
    else
        return pattern.arg(qs(values)...);
}

} // namespace mainstay
