#pragma once

#include "core/client/query.h"
#include "core/ownership/graph.h"

namespace mainstay {

struct ObjectEvent {
    ObjectRef object;
    std::string uid;
    /// Empty if it is about the whole object.
    std::string container;
    UnixTime time = 0;
    bool isWarning = false;
    std::string reason;
    std::string message;
    std::string source;
    std::int64_t count = 1;

    static ObjectEvent of(const Metadata& wholeEvent);
};

/// Picks out the Events of an owner and of all that it holds.
class EventScope {
public:
    EventScope(const Graph& graph, NodeIndex top);

    /// The lists that hold them.
    [[nodiscard]] const std::vector<Query>& queries() const { return queries_; }
    /// Warnings first, and then the newest.
    [[nodiscard]] std::vector<ObjectEvent> select(const MetadataList& wholeEvents) const;

private:
    [[nodiscard]] bool isOfFormerPod(const ObjectRef& object) const;

    std::vector<Query> queries_;
    std::set<std::string> uids_;
    /// The namespaces and names of the members that make Pods.
    std::set<std::pair<std::string, std::string>> makers_;
};

} // namespace mainstay
