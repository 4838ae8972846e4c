#pragma once

#include "core/base/remedy.h"
#include "core/base/tr.h"

#include <expected>
#include <stop_token>
#include <type_traits>

namespace mainstay {

enum class ErrorKind {
    Invalid, ///< Bad input from the user or a file.
    Refused, ///< One of Mainstay's own guards said no.
    Io,      ///< A local file or program failed.
    Cancelled,
    Unreachable, ///< No usable answer from the server.
    SignIn,      ///< 401, or no credential could be had.
    Forbidden,   ///< 403
    NotFound,    ///< 404
    Unsupported, ///< 405, 406, 415
    Conflict,    ///< 409, or an object that moved since it was read
    Gone,        ///< 410
    Rejected,    ///< 400, 413, 422
    Throttled,   ///< 429
    Server,      ///< 5xx, or an answer that cannot be decoded
};

struct Error {
    ErrorKind kind = ErrorKind::Invalid;
    QString message;
    /// The Status reason, such as "AlreadyExists". Empty unless the API server itself answered.
    std::string reason{};
    Remedy remedy = Remedy::None;
};

template <typename T = void>
using Result = std::expected<T, Error>;
using Failure = std::unexpected<Error>;
using Stop = std::stop_token;

template <typename... Values>
Failure fail(ErrorKind kind, const QString& pattern, const Values&... values) {
    return Failure(Error{kind, say(pattern, values...)});
}

template <typename... Values>
Failure invalid(const QString& pattern, const Values&... values) {
    return fail(ErrorKind::Invalid, pattern, values...);
}

template <typename... Values>
Failure refused(const QString& pattern, const Values&... values) {
    return fail(ErrorKind::Refused, pattern, values...);
}

inline Failure withRemedy(Remedy remedy, Failure failure) {
    failure.error().remedy = remedy;
    return failure;
}

inline Failure cancelled() {
    return fail(ErrorKind::Cancelled, Tr::tr("Cancelled."));
}

/// Puts the file or object that an error is about in front of its message.
template <typename T>
Result<T> about(const QString& subject, Result<T> result) {
    if (!result)
        result.error().message = subject + ": " + result.error().message;
    return result;
}

template <typename T>
bool failedWith(const Result<T>& result, ErrorKind kind) {
    return !result && result.error().kind == kind;
}

/// The account or the context's scope rules it out, so that asking again would not help.
inline bool isDenial(const Error& error) {
    return error.kind == ErrorKind::Forbidden || error.kind == ErrorKind::Refused;
}

template <typename T>
bool isDenied(const Result<T>& result) {
    return !result && isDenial(result.error());
}

/// Runs a job at the top of a thread, where an exception must become an error rather than end the program.
template <typename Job>
auto catching(const Job& job) -> decltype(job()) {
    try {
        return job();
    } catch (const std::bad_alloc&) {
        return fail(ErrorKind::Io, Tr::tr("Out of memory."));
    } catch (const std::exception& error) {
        return fail(ErrorKind::Invalid, Tr::tr("Internal error: %1"), error.what());
    }
}

template <typename T>
T takeValue([[maybe_unused]] Result<T>& result) {
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace mainstay

/// Yields a Result's value, or returns its error from the enclosing function.
#define TRY(...)                                                                                                   \
    __extension__({                                                                                                \
        auto tried = (__VA_ARGS__);                                                                                \
        if (!tried)                                                                                                \
            return ::mainstay::Failure(std::move(tried.error()));                                                  \
        ::mainstay::takeValue(tried);                                                                              \
    })
