#pragma once

#include "core/base/limits.h"
#include "core/base/text.h"

#include <functional>
#include <memory>

namespace mainstay {

struct LogSource {
    std::string ns;
    std::string pod;
    std::string container;
};

/// What a program has printed. It is untrusted, and is never stored.
struct LogLine {
    /// Nanoseconds since the Unix epoch.
    std::int64_t time = 0;
    std::shared_ptr<const LogSource> source;
    std::string text;

    /// As it counts against a buffer's limit.
    [[nodiscard]] std::size_t bytes() const { return sizeof(LogLine) + text.size(); }
    /// Without colour codes, and with any other control character made visible.
    [[nodiscard]] QString shown() const;
    /// RFC 3339, to the nanosecond.
    [[nodiscard]] std::string timestamp() const;
    /// "14:03:07.512", in local time.
    [[nodiscard]] QString clockTime() const;
};

using LogLines = std::vector<LogLine>;

/// Cuts one container's log, as the kubelet sends it with timestamps, into lines.
class LogSplitter {
public:
    explicit LogSplitter(std::shared_ptr<const LogSource> source) : source_(std::move(source)) {}

    void feed(std::string_view bytes, LogLines& lines);
    /// The answer is whole, so its last line is too.
    void finish(LogLines& lines);
    /// Starts on a new answer, which may repeat what has come before. Returns the second to ask from; 0 for none.
    UnixTime resume();

private:
    void take(std::string_view line, LogLines& lines);
    std::optional<std::int64_t> timeOf(std::string_view stamp);

    std::shared_ptr<const LogSource> source_;
    std::string partial_;
    std::int64_t last_ = 0;
    /// How many lines have had that time, and how many of those are yet to be repeated.
    std::size_t atLast_ = 0;
    std::size_t repeats_ = 0;
    bool isCatchingUp_ = false;
    std::string knownSecond_;
    UnixTime knownTime_ = 0;
};

/// Does a line name an object: its name and its namespace, each as a word of its own?
bool mentionsObject(std::string_view line, std::string_view ns, std::string_view name);

} // namespace mainstay
