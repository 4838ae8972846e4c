#pragma once

#include "core/client/query.h"

namespace mainstay {

/// Cuts a watch's bytes into events, in protobuf or JSON.
class WatchStream {
public:
    using OnEvent = std::function<void(const WatchEvent&)>;

    WatchStream(KindPtr kind, Detail detail, OnEvent onEvent)
        : kind_(std::move(kind)), detail_(detail), onEvent_(std::move(onEvent)) {}

    /// Fails on an ERROR event, after delivering the events before it.
    Result<> feed(std::string_view bytes, bool protobuf);

private:
    KindPtr kind_;
    Detail detail_;
    OnEvent onEvent_;
    std::string pending_;
};

} // namespace mainstay
