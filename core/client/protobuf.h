#pragma once

#include "core/client/query.h"

namespace mainstay {

constexpr std::string_view kProtobuf = "application/vnd.kubernetes.protobuf";

/// Can this kind's health be read from its protobuf form? For the most numerous kinds it can.
bool hasProtobufHealth(const Kind& kind);

/// Decodes a list as it arrives, so that only one item's bytes are ever held.
class ProtobufListDecoder {
public:
    ProtobufListDecoder(KindPtr kind, Detail detail) : kind_(std::move(kind)), detail_(detail) {}

    Result<> feed(std::string_view bytes);
    Result<Page> finish();

private:
    /// Returns how many bytes it used.
    Result<std::size_t> decodeAvailable(std::string_view bytes);

    KindPtr kind_;
    Detail detail_;
    std::string pending_;
    bool sawMagic_ = false;
    /// How much of the list inside the envelope is still to come; not set until it starts.
    std::optional<std::uint64_t> listLeft_;
    Page page_;
};

/// Decodes one frame of a watch, without its length.
Result<WatchEvent> decodeProtobufEvent(std::string_view frame, const KindPtr& kind, Detail detail);

/// A Status in protobuf, as JSON; null if the bytes are not one.
Json decodeProtobufStatus(std::string_view bytes);

} // namespace mainstay
