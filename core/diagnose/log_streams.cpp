#include "core/diagnose/log_streams.h"

namespace mainstay {

struct LogStreams::Stream {
    LogSource source;
    LogSplitter splitter;
    bool isOpen = false;
    /// The run that the last request was for, if that succeeded.
    std::optional<std::string> readRun{};
    Clock::time_point notBefore{};
    Milliseconds pause{};
    /// Its past has been asked for, as far as that was wanted.
    bool isTailed = false;
};

/// What the connection's thread shares. The mutex guards each Stream too.
struct LogStreams::Pool {
    void add(LogLines fresh) {
        for (LogLine& line : fresh) {
            if (filter && !filter(line.text))
                continue;
            bytes += line.bytes();
            lines.push_back(std::move(line));
        }
        if (bytes <= mostBytes)
            return;
        std::ranges::stable_sort(lines, {}, &LogLine::time);
        auto kept = lines.begin();
        for (; bytes > mostBytes / 4 * 3; ++kept)
            bytes -= kept->bytes();
        lines.erase(lines.begin(), kept);
        held = 0;
        hasDropped = true;
    }

    std::size_t mostBytes = 0;
    Filter filter;
    std::mutex mutex;
    std::condition_variable_any ended;
    std::size_t open = 0;
    LogLines lines;
    std::size_t bytes = 0;
    /// How many of the lines were there at the last take.
    std::size_t held = 0;
    std::vector<Error> errors;
    bool hasReadAny = false;
    bool hasDropped = false;
};

LogStreams::LogStreams(Connection& connection, LogOptions options, Filter filter)
    : connection_(connection), options_(std::move(options)),
      pool_(std::make_shared<Pool>(options_.mostBytes, std::move(filter))) {}

void LogStreams::tend(const std::string& podUid, const LogSource& source, const std::string& run, bool isRunning,
                      bool follows) {
    std::shared_ptr<Stream>& stream = streams_[{podUid, source.container}];
    if (!stream)
        stream = std::make_shared<Stream>(source, LogSplitter(std::make_shared<const LogSource>(source)));
    std::unique_lock lock(pool_->mutex);
    const bool isNewRun = stream->readRun && stream->readRun != run;
    if (stream->isOpen || (stream->readRun == run && !isRunning) || (!isNewRun && Clock::now() < stream->notBefore))
        return;
    stream->isOpen = true;
    stream->readRun = run;
    ++pool_->open;
    const UnixTime resumesAt = stream->splitter.resume();
    lock.unlock();
    open(stream, resumesAt, follows);
}

void LogStreams::open(const std::shared_ptr<Stream>& stream, UnixTime resumesAt, bool follows) {
    // Once it follows, every line is new, and none may be left out.
    const UnixTime since = std::max(resumesAt == 0 && stream->isTailed ? start_ : resumesAt, options_.since);
    // The kubelet would count the lines before they are filtered.
    const bool tails = options_.tail && !follows && (!pool_->filter || options_.tail == 0);
    stream->isTailed = stream->isTailed || tails;
    const std::string pod =
        "/api/v1/namespaces/" + percentEncoded(stream->source.ns) + "/pods/" + percentEncoded(stream->source.pod);
    const std::string path =
        withParameters(pod + "/log", {{"container", stream->source.container},
                                      {"timestamps", "true"},
                                      {"follow", follows ? "true" : ""},
                                      {"previous", options_.previous ? "true" : ""},
                                      {"sinceTime", since == 0 ? "" : formatTime(since)},
                                      {"tailLines", tails ? std::to_string(*options_.tail) : ""}});

    const auto receive = [stream, pool = pool_](const HttpResponse&, std::string_view bytes) -> Result<> {
        LogLines lines;
        const std::scoped_lock lock(pool->mutex);
        stream->splitter.feed(bytes, lines);
        pool->hasReadAny = true;
        stream->pause = lines.empty() ? stream->pause : Milliseconds();
        pool->add(std::move(lines));
        return {};
    };
    const auto end = [stream, pool = pool_, follows](const Result<HttpResponse>& response) {
        constexpr Milliseconds kShortest{500};
        constexpr Milliseconds kLongest{30'000};
        const std::scoped_lock lock(pool->mutex);
        const bool wentQuiet = follows && !response && response.error().reason == kWentQuiet;
        stream->pause = wentQuiet || (response && !follows) ? Milliseconds()
                                                            : std::clamp(2 * stream->pause, kShortest, kLongest);
        stream->notBefore = isDenied(response) ? Clock::time_point::max() : Clock::now() + stream->pause;
        stream->isOpen = false;
        if (response) {
            LogLines lines;
            stream->splitter.finish(lines);
            pool->add(std::move(lines));
        } else {
            stream->readRun.reset();
        }
        // A Pod that has gone since is no loss to one who follows.
        if (!response && !wentQuiet && !(follows && failedWith(response, ErrorKind::NotFound)))
            pool->errors.push_back(
                about(qs(stream->source.pod + "/" + stream->source.container), response).error());
        --pool->open;
        pool->ended.notify_all();
    };
    connection_.start({.path = path, .accept = "application/json, */*", .isWatch = follows, .viaKubelet = true},
                      stop_.get_token(), receive, end);
}

void LogStreams::keepOnly(const std::set<std::string>& podUids) {
    const std::scoped_lock lock(pool_->mutex);
    std::erase_if(streams_,
                  [&](const auto& each) { return !each.second->isOpen && !podUids.contains(each.first.first); });
}

bool LogStreams::awaitIdle(Clock::time_point deadline, const Stop& stop) {
    std::unique_lock lock(pool_->mutex);
    return pool_->ended.wait_until(lock, stop, deadline, [this] { return pool_->open == 0; });
}

LogLines LogStreams::take(bool holdsBack) {
    const std::scoped_lock lock(pool_->mutex);
    LogLines& lines = pool_->lines;
    std::int64_t due = holdsBack ? -1 : std::numeric_limits<std::int64_t>::max();
    for (const LogLine& line : std::span(lines).first(pool_->held))
        due = std::max(due, line.time);
    std::ranges::stable_sort(lines, {}, &LogLine::time);
    const auto later = std::ranges::upper_bound(lines, due, {}, &LogLine::time);
    LogLines rest(std::make_move_iterator(later), std::make_move_iterator(lines.end()));
    lines.erase(later, lines.end());
    pool_->held = rest.size();
    pool_->bytes =
        std::ranges::fold_left(rest | std::views::transform(&LogLine::bytes), std::size_t(), std::plus());
    return std::exchange(lines, std::move(rest));
}

std::vector<Error> LogStreams::takeErrors() {
    const std::scoped_lock lock(pool_->mutex);
    return std::exchange(pool_->errors, {});
}

bool LogStreams::hasReadAny() const {
    const std::scoped_lock lock(pool_->mutex);
    return pool_->hasReadAny;
}

bool LogStreams::hasDropped() const {
    const std::scoped_lock lock(pool_->mutex);
    return pool_->hasDropped;
}

} // namespace mainstay
