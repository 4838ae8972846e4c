#include "core/client/http.h"

#include "core/client/transfer.h"

#include <atomic>
#include <map>

namespace mainstay {

class HttpClient::Loop {
public:
    Loop() : thread_([this] { run(); }) {}
    ~Loop() {
        close();
        curl_multi_cleanup(multi_);
    }
    Q_DISABLE_COPY_MOVE(Loop)

    void post(std::function<void()> task) {
        std::unique_lock lock(mutex_);
        if (finished_) {
            lock.unlock();
            task();
            return;
        }
        posted_.push_back(std::move(task));
        curl_multi_wakeup(multi_);
    }

    void close() {
        post([this] { closing = true; });
        if (thread_.joinable())
            thread_.join();
    }

    void begin(HttpRequest request, const Stop& stop, Sink sink, Done done) {
        if (closing || stop.stop_requested()) {
            done(cancelled());
            return;
        }
        const Id id = ++lastId_;
        Running& running = running_[id];
        running.transfer = std::make_unique<Transfer>(std::move(request), std::move(sink), lastHeard);
        running.done = std::move(done);
        running.onStop.emplace(stop, [this, id] { post([this, id] { end(id, cancelled()); }); });
        ids_[running.transfer->handle()] = id;
        curl_multi_add_handle(multi_, running.transfer->handle());
        nextDeadline_ = std::min(nextDeadline_, running.transfer->deadline());
    }

    void schedule(Milliseconds delay, const Stop& stop, std::function<void()> task) {
        if (closing) {
            task();
            return;
        }
        const TimerKey key{Clock::now() + delay, ++lastId_};
        Timer& timer = timers_[key];
        timer.task = std::move(task);
        timer.onStop.emplace(stop, [this, key] { post([this, key] { fire(key); }); });
    }

    void dropConnections() {
        while (!running_.empty()) {
            const auto& [id, running] = *running_.begin();
            end(id, closing
                        ? cancelled()
                        : running.transfer->unreachable(Tr::tr("The connection was dropped."), kConnectionLost));
        }
        // Only a new multi handle forgets the connections that the old one keeps for reuse.
        const std::scoped_lock lock(mutex_);
        curl_multi_cleanup(std::exchange(multi_, newMulti()));
    }

    std::atomic<bool> closing = false;
    Clock::time_point lastHeard = Clock::now();

private:
    using Id = std::uint64_t;
    using OnStop = std::optional<std::stop_callback<std::function<void()>>>;
    using TimerKey = std::pair<Clock::time_point, Id>;
    struct Running {
        std::unique_ptr<Transfer> transfer;
        Done done;
        OnStop onStop;
    };
    struct Timer {
        std::function<void()> task;
        OnStop onStop;
    };

    static CURLM* newMulti() {
        static const CURLcode kInitialized = curl_global_init(CURL_GLOBAL_DEFAULT);
        std::ignore = kInitialized;
        CURLM* multi = curl_multi_init();
        // The server's own limit counts where it is lower; libcurl then opens another connection.
        curl_multi_setopt(multi, CURLMOPT_MAX_CONCURRENT_STREAMS, 250L);
        return multi;
    }

    void end(Id id, Result<HttpResponse> result) {
        auto node = running_.extract(id);
        if (!node)
            return;
        CURL* handle = node.mapped().transfer->handle();
        curl_multi_remove_handle(multi_, handle);
        ids_.erase(handle);
        surviving([&] { node.mapped().done(std::move(result)); });
    }

    void fire(const TimerKey& key) {
        if (auto node = timers_.extract(key))
            surviving(node.mapped().task);
    }

    void runPosted() {
        for (;;) {
            std::vector<std::function<void()>> tasks;
            {
                const std::scoped_lock lock(mutex_);
                if (posted_.empty())
                    return;
                tasks.swap(posted_);
            }
            for (const auto& task : tasks)
                surviving(task);
        }
    }

    void collectFinished() {
        int queued = 0;
        while (const CURLMsg* message = curl_multi_info_read(multi_, &queued)) {
            const Id id = ids_.at(message->easy_handle);
            end(id, running_.at(id).transfer->finish(message->data.result));
        }
    }

    void endSilentTransfers() {
        if (Clock::now() < nextDeadline_)
            return;
        nextDeadline_ = Clock::time_point::max();
        std::optional<Clock::time_point> unansweredSince;
        for (auto next = running_.begin(); next != running_.end();) {
            const auto& [id, running] = *next++;
            const Transfer& transfer = *running.transfer;
            if (transfer.deadline() > Clock::now()) {
                nextDeadline_ = std::min(nextDeadline_, transfer.deadline());
                continue;
            }
            if (!transfer.hasHeaders() && transfer.request().proofOfLife)
                unansweredSince = Clock::now() - *transfer.request().proofOfLife;
            end(id, transfer.unreachable(Tr::tr("The server stopped answering."),
                                         transfer.hasHeaders() ? kWentQuiet : ""));
        }
        // While anything still arrives, a write in flight is left to finish.
        const bool writing = std::ranges::any_of(
            running_, [](const auto& entry) { return entry.second.transfer->request().method != "GET"; });
        if (unansweredSince && !(writing && lastHeard > *unansweredSince))
            dropConnections();
    }

    /// Returns when the next one is due.
    Clock::time_point nudgeStalledTransfers() {
        std::optional<HttpRequest> nudge;
        auto next = Clock::time_point::max();
        for (const auto& [id, running] : running_) {
            if (running.transfer->nudgeDue() <= Clock::now())
                nudge = running.transfer->nudge();
            next = std::min(next, running.transfer->nudgeDue());
        }
        if (nudge)
            begin(std::move(*nudge), {}, {}, [](const auto&) {});
        return next;
    }

    void wait(Clock::time_point until) {
        until = std::min({until, nextDeadline_, timers_.empty() ? until : timers_.begin()->first.first});
        // libcurl 7.88 can leave HTTP/2 data unread in its own buffer, where no poll sees it. So after any activity
        // it is asked again, at growing intervals, until it has long been quiet.
        constexpr std::chrono::seconds kQuiet{2};
        if (const auto sinceActive = Clock::now() - lastActive_; sinceActive < kQuiet && !running_.empty())
            until = std::min(until, Clock::now() + 3 * sinceActive + Milliseconds(2));
        const auto left =
            std::chrono::ceil<Milliseconds>(std::min<Clock::duration>(until - Clock::now(), std::chrono::hours(1)));
        {
            // A wake-up may have gone to a multi handle that has since been replaced.
            const std::scoped_lock lock(mutex_);
            if (!posted_.empty())
                return;
        }
        int ready = 0;
        curl_multi_poll(multi_, nullptr, 0, static_cast<int>(std::max<Milliseconds::rep>(left.count(), 0)), &ready);
        lastActive_ = ready > 0 ? Clock::now() : std::max(lastActive_, lastHeard);
    }

    void run() {
        for (runPosted(); !closing; runPosted()) {
            while (!timers_.empty() && timers_.begin()->first.first <= Clock::now())
                fire(timers_.begin()->first);
            int active = 0;
            curl_multi_perform(multi_, &active);
            collectFinished();
            endSilentTransfers();
            wait(nudgeStalledTransfers());
        }
        dropConnections();
        while (!timers_.empty())
            fire(timers_.begin()->first);
        for (bool idle = false; !idle;) {
            runPosted();
            const std::scoped_lock lock(mutex_);
            idle = finished_ = posted_.empty();
        }
    }

    std::mutex mutex_;
    std::vector<std::function<void()>> posted_;
    bool finished_ = false;
    CURLM* multi_ = newMulti();
    Id lastId_ = 0;
    std::map<Id, Running> running_;
    std::map<CURL*, Id> ids_;
    std::map<TimerKey, Timer> timers_;
    Clock::time_point nextDeadline_ = Clock::time_point::max();
    Clock::time_point lastActive_;
    std::thread thread_;
};

HttpClient::HttpClient() : loop_(std::make_unique<Loop>()) {}

HttpClient::~HttpClient() {
    close();
}

void HttpClient::start(HttpRequest request, const Stop& stop, Sink sink, Done done) {
    // A line break in a token or a user name would start a header of its own.
    if (std::ranges::any_of(request.headers,
                            [](const auto& header) { return header.find_first_of("\r\n") != std::string::npos; })) {
        post([done] { done(invalid(Tr::tr("A token or user name holds a line break, so it cannot be sent."))); });
        return;
    }
    loop_->post(
        [this, request = std::move(request), stop, sink = std::move(sink), done = std::move(done)]() mutable {
            loop_->begin(std::move(request), stop, std::move(sink), std::move(done));
        });
}

Result<HttpResponse> HttpClient::fetch(HttpRequest request, const Stop& stop) {
    Gather<Result<HttpResponse>> answer(1);
    start(std::move(request), stop, {}, answer.slot(0));
    return std::move(answer.wait().front());
}

void HttpClient::after(Milliseconds delay, const Stop& stop, std::function<void()> task) {
    if (delay.count() == 0)
        loop_->post(std::move(task));
    else
        loop_->post([this, delay, stop, task = std::move(task)] { loop_->schedule(delay, stop, task); });
}

void HttpClient::close() {
    loop_->close();
}

bool HttpClient::isClosing() const {
    return loop_->closing;
}

void HttpClient::dropConnections() {
    loop_->dropConnections();
}

Clock::time_point HttpClient::lastHeard() const {
    return loop_->lastHeard;
}

} // namespace mainstay
