#include "core/client/list_request.h"

#include "core/base/limits.h"
#include "core/client/json_list.h"
#include "core/client/protobuf.h"
#include "core/client/status.h"

#include <QRandomGenerator>

namespace mainstay {
namespace {

constexpr std::string_view kPlainJson = "application/json";

std::string acceptFor(const Query& query, bool isWatch) {
    if (query.detail == Detail::Metadata) {
        const std::string form =
            std::string(";as=PartialObjectMetadata") + (isWatch ? "" : "List") + ";g=meta.k8s.io;v=v1,";
        return std::string(kProtobuf).append(form).append(kPlainJson).append(form).append(kPlainJson);
    }
    if (query.detail == Detail::Taints || (query.detail == Detail::Health && hasProtobufHealth(*query.kind)))
        return std::string(kProtobuf).append(",").append(kPlainJson);
    return std::string(kPlainJson);
}

Result<std::string> pathFor(const Query& query, Parameters parameters) {
    parameters.emplace_back("labelSelector", query.labels.toString());
    parameters.emplace_back("fieldSelector", query.fields);
    return withParameters(TRY(collectionPath(*query.kind, query.ns)), parameters);
}

class PagedList : public std::enable_shared_from_this<PagedList> {
public:
    PagedList(Connection& connection, Query query, std::string notOlderThan, Stop stop,
              std::function<void(Result<Page>)> done)
        : connection_(connection), query_(std::move(query)), notOlderThan_(std::move(notOlderThan)),
          stop_(std::move(stop)), done_(std::move(done)), accept_(acceptFor(query_, false)) {}

    void requestPage() {
        Parameters parameters{{"continue", all_.continueToken}};
        if (paged_)
            parameters.emplace_back("limit", query_.detail == Detail::Metadata ? "5000" : "1000");
        if (all_.continueToken.empty() && !notOlderThan_.empty())
            parameters.insert(parameters.end(),
                              {{"resourceVersion", notOlderThan_}, {"resourceVersionMatch", "NotOlderThan"}});
        else if (all_.continueToken.empty() && query_.freshness == Freshness::Cached)
            parameters.emplace_back("resourceVersion", "0");
        auto path = pathFor(query_, std::move(parameters));
        if (!path) {
            done_(Failure(path.error()));
            return;
        }
        protobuf_.emplace(query_.kind, query_.detail);
        json_.clear();
        connection_.start({.path = *path, .accept = accept_}, stop_,
                          std::bind_front(&PagedList::receive, shared_from_this()),
                          std::bind_front(&PagedList::finishPage, shared_from_this()));
    }

private:
    Result<> receive(const HttpResponse& response, std::string_view bytes) {
        received_ += bytes.size();
        if (response.contentType.starts_with(kProtobuf))
            return received_ > 8 * limits::kResponseBytes ? answerTooLarge(8 * limits::kResponseBytes)
                                                          : protobuf_->feed(bytes);
        if (json_.size() + bytes.size() > limits::kResponseBytes)
            return answerTooLarge(limits::kResponseBytes);
        json_ += bytes;
        return {};
    }

    /// Changes what it can to get past an error. Returns false if there is nothing left to try.
    bool recover(const Error& error) {
        if (error.kind == ErrorKind::Unsupported && accept_ != kPlainJson) {
            accept_ = kPlainJson;
            return true;
        }
        if (error.kind == ErrorKind::Gone && !all_.continueToken.empty()) {
            all_ = {};
            return std::exchange(paged_, false);
        }
        return error.reason == kConnectionLost && received_ > 0 && !std::exchange(resumed_, true);
    }

    void finishPage(const Result<HttpResponse>& response) {
        auto page = response.and_then([this](const HttpResponse& answer) {
            return answer.contentType.starts_with(kProtobuf)
                       ? protobuf_->finish()
                       : decodeJsonList(std::move(json_), query_.kind, query_.detail);
        });
        if (page && !page->continueToken.empty() && page->continueToken == all_.continueToken)
            page = undecodable();
        if (!page) {
            if (recover(page.error()))
                requestPage();
            else
                done_(std::move(page));
            return;
        }
        all_.items.append_range(std::views::as_rvalue(page->items));
        all_.resourceVersion = page->resourceVersion;
        all_.continueToken = page->continueToken;
        if (all_.continueToken.empty())
            done_(std::move(all_));
        else
            requestPage();
    }

    Connection& connection_;
    Query query_;
    std::string notOlderThan_;
    Stop stop_;
    std::function<void(Result<Page>)> done_;
    std::string accept_;
    bool paged_ = true;
    bool resumed_ = false;
    std::size_t received_ = 0;
    std::optional<ProtobufListDecoder> protobuf_;
    std::string json_;
    Page all_;
};

void openWatch(Connection& connection, const ApiRequest& request, const Query& query, const Stop& stop,
               const WatchCallbacks& callbacks) {
    const auto stream = std::make_shared<WatchStream>(query.kind, query.detail, callbacks.onEvent);
    const auto receive = [stream, onOpen = callbacks.onOpen](const HttpResponse& response, std::string_view bytes) {
        if (bytes.empty())
            onOpen();
        return stream->feed(bytes, response.contentType.starts_with(kProtobuf));
    };
    connection.start(request, stop, receive, [=, &connection](const Result<HttpResponse>& response) {
        if (failedWith(response, ErrorKind::Unsupported) && request.accept != kPlainJson)
            openWatch(connection, {.path = request.path, .isWatch = true}, query, stop, callbacks);
        else
            callbacks.onEnd(response ? Result<>() : Failure(response.error()));
    });
}

} // namespace

void startList(Connection& connection, const Query& query, const std::string& notOlderThan, const Stop& stop,
               std::function<void(Result<Page>)> done) {
    const auto list = std::make_shared<PagedList>(connection, query, notOlderThan, stop, std::move(done));
    connection.http().post([list] { list->requestPage(); });
}

void startWatch(Connection& connection, const Query& query, const std::string& resourceVersion, const Stop& stop,
                const WatchCallbacks& callbacks) {
    const auto path =
        pathFor(query, {{"watch", "true"},
                        {"resourceVersion", resourceVersion},
                        {"allowWatchBookmarks", "true"},
                        {"timeoutSeconds", std::to_string(QRandomGenerator::global()->bounded(300, 600))}});
    if (path)
        openWatch(connection, {.path = *path, .accept = acceptFor(query, true), .isWatch = true}, query, stop,
                  callbacks);
    else
        callbacks.onEnd(Failure(path.error()));
}

} // namespace mainstay
