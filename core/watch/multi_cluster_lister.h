#pragma once

#include "core/watch/watch_hub.h"

namespace mainstay {

/// Reads the subscriptions of several clusters as one.
class MultiClusterLister {
public:
    struct Item {
        std::string cluster;
        MetadataPtr object;
    };

    void add(const std::string& cluster, SubscriptionPtr subscription);
    void remove(const std::string& cluster);
    void addIndex(const std::string& name, const Store::Indexer& indexer);

    [[nodiscard]] MetadataPtr get(const std::string& cluster, std::string_view ns, std::string_view name) const;
    [[nodiscard]] std::vector<Item> list(const Selector& selector = {}) const;
    [[nodiscard]] std::vector<Item> byIndex(const std::string& name, const std::string& value) const;

private:
    [[nodiscard]] std::vector<Item> collect(const std::function<MetadataList(const Subscription&)>& read) const;

    mutable std::mutex mutex_;
    std::map<std::string, SubscriptionPtr> subscriptions_;
    std::map<std::string, Store::Indexer> indexers_;
};

} // namespace mainstay
