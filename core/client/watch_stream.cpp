#include "core/client/watch_stream.h"

#include "core/base/limits.h"
#include "core/client/json_list.h"
#include "core/client/protobuf.h"
#include "core/client/status.h"

#include <QtEndian>

namespace mainstay {

Result<> WatchStream::feed(std::string_view bytes, bool protobuf) {
    constexpr std::size_t kLengthBytes = sizeof(quint32);
    std::size_t searched = pending_.size();
    pending_ += bytes;
    std::string_view rest = pending_;
    while (!rest.empty() && (!protobuf || rest.size() >= kLengthBytes)) {
        const std::size_t size = protobuf ? kLengthBytes + qFromBigEndian<quint32>(rest.data())
                                          : std::min(rest.find('\n', std::exchange(searched, 0)), rest.size()) + 1;
        if (size > limits::kFrameBytes)
            return objectTooLarge();
        if (size > rest.size())
            break;
        const std::string_view frame = rest.substr(0, size);
        rest.remove_prefix(size);
        if (protobuf)
            onEvent_(TRY(decodeProtobufEvent(frame.substr(kLengthBytes), kind_, detail_)));
        else if (!trimmed(frame).empty())
            onEvent_(TRY(decodeJsonEvent(frame, kind_, detail_)));
    }
    pending_.erase(0, pending_.size() - rest.size());
    return {};
}

} // namespace mainstay
