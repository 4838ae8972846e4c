#pragma once

#include "core/client/http.h"

#include <curl/curl.h>

namespace mainstay {

/// One request on one libcurl handle.
class Transfer {
public:
    Transfer(HttpRequest request, HttpClient::Sink sink, Clock::time_point& lastHeard);
    ~Transfer();
    Q_DISABLE_COPY_MOVE(Transfer)

    [[nodiscard]] CURL* handle() const { return handle_; }
    [[nodiscard]] const HttpRequest& request() const { return request_; }
    [[nodiscard]] bool hasHeaders() const { return response_.status != 0; }
    /// When it will have been silent for too long.
    [[nodiscard]] Clock::time_point deadline() const;

    /// Before 8.1, libcurl can miss the end of an HTTP/2 answer until more bytes arrive on its connection. This
    /// says
    /// when to ask for some, and the request that does.
    [[nodiscard]] Clock::time_point nudgeDue() const;
    HttpRequest nudge();
    Result<HttpResponse> finish(CURLcode code);
    [[nodiscard]] Failure unreachable(const QString& cause, std::string_view reason) const;

private:
    void configureRoute();
    void readHeader(std::string_view line);
    Result<> readBody(std::string_view piece);

    HttpRequest request_;
    HttpClient::Sink sink_;
    Clock::time_point& clientLastHeard_;
    Clock::time_point lastHeard_ = Clock::now();
    CURL* handle_ = curl_easy_init();
    curl_slist* headers_ = nullptr;
    curl_slist* connectTo_ = nullptr;
    std::array<char, CURL_ERROR_SIZE> curlMessage_{};
    int sends_ = 0;
    bool mayMissItsEnd_ = false;
    Milliseconds silenceBeforeNudge_{20};
    HttpResponse response_;
    std::optional<Error> sinkError_;
};

} // namespace mainstay
