#pragma once

#include "core/document/metadata.h"
#include "core/document/selector.h"

namespace mainstay {

/// How much of each object is read and kept.
enum class Detail {
    Metadata,
    Health,
    /// Of a Node: its object holds at least its taints and whether it is cordoned.
    Taints,
    Whole,
};

enum class Freshness {
    /// As of now. Whatever a Plan relies on is read this way.
    Current,
    /// Whatever the server has cached, which is far cheaper and may lag.
    Cached,
};

struct Query {
    KindPtr kind;
    /// Empty for all namespaces.
    std::string ns{};
    Selector labels{};
    /// A field selector, such as "metadata.name=a".
    std::string fields{};
    Detail detail = Detail::Metadata;
    Freshness freshness = Freshness::Current;
};

/// The least detail in which a kind is read when a whole cluster is. An IstioOperator names its revision only in
/// its spec, and there are few of them.
Detail leastDetail(const Kind& kind);

struct Page {
    MetadataList items;
    std::string resourceVersion;
    std::string continueToken;
    /// Only in a saved snapshot: its gaps, as JSON, and the version of its format.
    std::string unread{};
    std::string snapshotVersion{};
};

struct WatchEvent {
    enum class Type { Added, Modified, Deleted, Bookmark };

    Type type = Type::Added;
    MetadataPtr object;
};

Result<WatchEvent::Type> watchEventType(std::string_view name);

/// The path of a kind's collection, or of one object in it. It refuses a name that would address something else.
Result<std::string> collectionPath(const Kind& kind, const std::string& ns);
Result<std::string> objectPath(const ObjectRef& ref);

using Parameters = std::vector<std::pair<std::string_view, std::string>>;
/// Appends the parameters that are not empty, encoded.
std::string withParameters(std::string path, const Parameters& parameters);

} // namespace mainstay
