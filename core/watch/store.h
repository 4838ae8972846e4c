#pragma once

#include "core/document/selector.h"
#include "core/watch/event.h"

#include <mutex>
#include <set>
#include <unordered_map>

namespace mainstay {

/// The current objects of one watch. Any thread may read it.
class Store {
public:
    /// The values under which an index files an object.
    using Indexer = std::function<Strings(const Metadata&)>;

    [[nodiscard]] MetadataPtr get(std::string_view ns, std::string_view name) const;
    /// Sorted by namespace and name. An empty `ns` means all.
    [[nodiscard]] MetadataList list(std::string_view ns = {}, const Selector& selector = {}) const;

    void addIndex(const std::string& name, Indexer indexer);
    [[nodiscard]] MetadataList byIndex(const std::string& name, const std::string& value) const;

    /// Each returns what it changed. An object that came back under a new uid is a deletion and a creation.
    std::vector<Event> put(const MetadataPtr& object);
    std::vector<Event> remove(const MetadataPtr& object);
    /// Swaps in a whole list at once, so that readers never see half of one.
    std::vector<Event> replace(const MetadataList& objects);

private:
    using Key = std::pair<std::string_view, std::string_view>;
    using Objects = std::map<Key, MetadataPtr>;
    struct Index {
        Indexer indexer;
        std::unordered_map<std::string, std::set<MetadataPtr>> filed{};

        void add(const MetadataPtr& object);
        void remove(const MetadataPtr& object);
    };

    void record(const MetadataPtr& old, const MetadataPtr& object, std::vector<Event>& events);

    mutable std::mutex mutex_;
    /// A key points into the object beside it.
    Objects objects_;
    std::map<std::string, Index> indexes_;
};

} // namespace mainstay
