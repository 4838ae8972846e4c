#pragma once

#include "core/client/connection.h"
#include "core/client/watch_stream.h"

namespace mainstay {

/// Lists a collection, page by page, as protobuf where the server has it. `done` runs on the connection's thread.
/// With `notOlderThan`, the server may answer from its cache once that has caught up with that version.
void startList(Connection& connection, const Query& query, const std::string& notOlderThan, const Stop& stop,
               std::function<void(Result<Page>)> done);

struct WatchCallbacks {
    std::function<void()> onOpen;
    WatchStream::OnEvent onEvent;
    /// No error if the server ended the watch in the usual way.
    std::function<void(Result<>)> onEnd;
};

void startWatch(Connection& connection, const Query& query, const std::string& resourceVersion, const Stop& stop,
                const WatchCallbacks& callbacks);

} // namespace mainstay
