#include "core/client/protobuf.h"

#include "core/base/limits.h"
#include "core/client/status.h"
#include "core/document/health.h"

#include <protozero/pbf_reader.hpp>

namespace mainstay {
namespace {

constexpr std::string_view kMagic{"k8s\0", 4};

// A field is known by its number and its wire type together, so that a wrong type is skipped, never misread.
constexpr std::uint32_t bytesField(std::uint32_t number) {
    return protozero::tag_and_type(number, protozero::pbf_wire_type::length_delimited);
}
constexpr std::uint32_t numberField(std::uint32_t number) {
    return protozero::tag_and_type(number, protozero::pbf_wire_type::varint);
}

std::string_view takeBytes(protozero::pbf_reader& reader) {
    const auto view = reader.get_view();
    return {view.data(), view.size()};
}

protozero::pbf_reader readerOf(std::string_view bytes) {
    return {bytes.data(), bytes.size()};
}

std::string_view bytesIn(std::string_view message, std::uint32_t number) {
    auto reader = readerOf(message);
    return reader.next(number, protozero::pbf_wire_type::length_delimited) ? takeBytes(reader) : std::string_view();
}

std::int64_t numberIn(std::string_view message, std::uint32_t number) {
    auto reader = readerOf(message);
    return reader.next(number, protozero::pbf_wire_type::varint) ? reader.get_int64() : 0;
}

Labels::Pair decodePair(std::string_view entry) {
    return {bytesIn(entry, 1), bytesIn(entry, 2)};
}

OwnerReference decodeOwner(std::string_view bytes) {
    return {std::string(bytesIn(bytes, 5)), std::string(bytesIn(bytes, 1)), std::string(bytesIn(bytes, 3)),
            std::string(bytesIn(bytes, 4)), numberIn(bytes, 6) != 0};
}

void tallyWriter(std::string_view entry, WriterTally& writers) {
    writers.add(bytesIn(entry, 1), bytesIn(entry, 8), bytesIn(entry, 7).size());
}

void decodeObjectMeta(std::string_view bytes, Metadata& metadata) {
    thread_local std::vector<Labels::Pair> labels;
    thread_local std::vector<Labels::Pair> annotations;
    labels.clear();
    annotations.clear();
    WriterTally writers;
    for (auto reader = readerOf(bytes); reader.next();) {
        switch (reader.tag_and_type()) {
        case bytesField(1): metadata.name = takeBytes(reader); break;
        case bytesField(3): metadata.ns = takeBytes(reader); break;
        case bytesField(5): metadata.uid = takeBytes(reader); break;
        case bytesField(6): metadata.resourceVersion = takeBytes(reader); break;
        case numberField(7): metadata.generation = reader.get_int64(); break;
        case bytesField(8): metadata.created = numberIn(takeBytes(reader), 1); break;
        case bytesField(9): metadata.deleted = numberIn(takeBytes(reader), 1); break;
        case bytesField(11): labels.push_back(decodePair(takeBytes(reader))); break;
        case bytesField(12): annotations.push_back(decodePair(takeBytes(reader))); break;
        case bytesField(13): metadata.owners.push_back(decodeOwner(takeBytes(reader))); break;
        case bytesField(14): metadata.finalizers.emplace_back(takeBytes(reader)); break;
        case bytesField(17): tallyWriter(takeBytes(reader), writers); break;
        default: reader.skip();
        }
    }
    metadata.handEdited = writers.isHandEdited();
    metadata.labels = Labels(labels);
    metadata.setAnnotations(annotations);
}

/// A field to carry over from protobuf to JSON.
struct Projected {
    enum class Type { Text, Number, Flag, Message, Messages };

    std::uint32_t number = 0;
    const char* name = "";
    Type type = Type::Text;
    std::vector<Projected> fields{};
};
using Projection = std::vector<Projected>;

/// The numbers are those of k8s.io/api's generated.proto, which never change.
const Projection* healthProjection(const Kind& kind) {
    using enum Projected::Type;
    static const Projection kContainer{
        {2, "state", Message, {{1, "waiting", Message, {{1, "reason"}, {2, "message"}}}}}};
    static const Projection kCondition{{1, "type"}, {2, "status"}, {4, "reason"}, {5, "message"}};
    static const Projection kPod{
        {3,
         "status",
         Message,
         {{1, "phase"},
          {2, "conditions", Messages, {{1, "type"}, {2, "status"}, {5, "reason"}, {6, "message"}}},
          {3, "message"},
          {4, "reason"},
          {8, "containerStatuses", Messages, kContainer},
          {10, "initContainerStatuses", Messages, kContainer}}}};
    static const Projection kReplicaSet{{2, "spec", Message, {{1, "replicas", Number}}},
                                        {3,
                                         "status",
                                         Message,
                                         {{3, "observedGeneration", Number},
                                          {4, "readyReplicas", Number},
                                          {6, "conditions", Messages, kCondition}}}};
    static const Projection kDeployment{{2, "spec", Message, {{1, "replicas", Number}, {7, "paused", Flag}}},
                                        {3,
                                         "status",
                                         Message,
                                         {{1, "observedGeneration", Number},
                                          {2, "replicas", Number},
                                          {3, "updatedReplicas", Number},
                                          {4, "availableReplicas", Number},
                                          {6, "conditions", Messages, kCondition}}}};
    return kind.is("", "Pod")              ? &kPod
           : kind.is("apps", "ReplicaSet") ? &kReplicaSet
           : kind.is("apps", "Deployment") ? &kDeployment
                                           : nullptr;
}

const Projection& taintsProjection() {
    using enum Projected::Type;
    static const Projection kTaint{{1, "key"}, {2, "value"}, {3, "effect"}};
    static const Projection kNode{
        {2, "spec", Message, {{4, "unschedulable", Flag}, {5, "taints", Messages, kTaint}}}};
    return kNode;
}

Json projectMessage(std::string_view bytes, const Projection& projection) {
    using enum Projected::Type;
    Json object = Json::object();
    for (auto reader = readerOf(bytes); reader.next();) {
        const auto field = std::ranges::find_if(projection, [&](const Projected& each) {
            return reader.tag_and_type() ==
                   (each.type == Number || each.type == Flag ? numberField : bytesField)(each.number);
        });
        if (field == projection.end()) {
            reader.skip();
            continue;
        }
        Json& value = object[field->name];
        switch (field->type) {
        case Text: value = takeBytes(reader); break;
        case Number: value = reader.get_int64(); break;
        case Flag: value = reader.get_int64() != 0; break;
        case Message: value = projectMessage(takeBytes(reader), field->fields); break;
        case Messages: value.push_back(projectMessage(takeBytes(reader), field->fields)); break;
        }
    }
    return object;
}

MetadataPtr decodeObject(std::string_view bytes, const KindPtr& kind, Detail detail) {
    auto metadata = std::make_shared<Metadata>();
    metadata->kind = kind;
    decodeObjectMeta(bytesIn(bytes, 1), *metadata);
    if (const Projection* projection = detail == Detail::Health ? healthProjection(*kind) : nullptr)
        metadata->health = assessHealth(*kind, metadata->generation, projectMessage(bytes, *projection));
    if (detail == Detail::Taints)
        metadata->object = share(projectMessage(bytes, taintsProjection()));
    return metadata;
}

/// Nothing if more bytes are needed.
std::optional<std::uint64_t> takeVarint(std::string_view& bytes) {
    const char* position = bytes.data();
    try {
        const std::uint64_t value = protozero::decode_varint(&position, bytes.data() + bytes.size());
        bytes.remove_prefix(static_cast<std::size_t>(position - bytes.data()));
        return value;
    } catch (const protozero::end_of_buffer_exception&) {
        return std::nullopt;
    }
}

} // namespace

bool hasProtobufHealth(const Kind& kind) {
    return healthProjection(kind) != nullptr;
}

Result<> ProtobufListDecoder::feed(std::string_view bytes) {
    try {
        pending_ += bytes;
        pending_.erase(0, TRY(decodeAvailable(pending_)));
        return {};
    } catch (const protozero::exception&) {
        return undecodable();
    }
}

Result<std::size_t> ProtobufListDecoder::decodeAvailable(std::string_view bytes) {
    std::string_view rest = bytes;
    if (!sawMagic_) {
        if (rest.size() < kMagic.size())
            return 0;
        if (!rest.starts_with(kMagic))
            return undecodable();
        rest.remove_prefix(kMagic.size());
        sawMagic_ = true;
    }
    // Both the envelope and the list hold only fields with a length.
    while (!rest.empty()) {
        std::string_view field = rest;
        const auto tag = takeVarint(field);
        const auto length = tag ? takeVarint(field) : std::nullopt;
        if (!length)
            break;
        const bool inList = listLeft_.value_or(0) > 0;
        if (!listLeft_ && tag == bytesField(2)) {
            listLeft_ = length;
            rest = field;
            continue;
        }
        if (*length > limits::kFrameBytes)
            return objectTooLarge();
        if (field.size() < *length)
            break;
        const std::size_t used = rest.size() - field.size() + *length;
        field = field.substr(0, *length);
        if (inList && used > *listLeft_)
            return undecodable();
        if (inList && tag == bytesField(2)) {
            page_.items.push_back(decodeObject(field, kind_, detail_));
        } else if (inList && tag == bytesField(1)) {
            page_.resourceVersion = bytesIn(field, 2);
            page_.continueToken = bytesIn(field, 3);
        }
        if (inList)
            *listLeft_ -= used;
        rest.remove_prefix(used);
    }
    return bytes.size() - rest.size();
}

Result<Page> ProtobufListDecoder::finish() {
    if (listLeft_ != 0U || !pending_.empty())
        return undecodable();
    return std::move(page_);
}

Result<WatchEvent> decodeProtobufEvent(std::string_view frame, const KindPtr& kind, Detail detail) {
    try {
        const auto type = bytesIn(frame, 1);
        const auto envelope = bytesIn(bytesIn(frame, 2), 1);
        if (!envelope.starts_with(kMagic))
            return undecodable();
        if (type == "ERROR")
            return Failure(errorFromStatus(decodeProtobufStatus(envelope)));
        const auto known = TRY(watchEventType(type));
        return WatchEvent{known, decodeObject(bytesIn(envelope.substr(kMagic.size()), 2), kind, detail)};
    } catch (const protozero::exception&) {
        return undecodable();
    }
}

Json decodeProtobufStatus(std::string_view bytes) {
    try {
        if (!bytes.starts_with(kMagic))
            return nullptr;
        const auto status = bytesIn(bytes.substr(kMagic.size()), 2);
        return {{"kind", "Status"},
                {"message", bytesIn(status, 3)},
                {"reason", bytesIn(status, 4)},
                {"code", numberIn(status, 6)}};
    } catch (const protozero::exception&) {
        return nullptr;
    }
}

} // namespace mainstay
