#include "core/watch/multi_cluster_lister.h"

namespace mainstay {

void MultiClusterLister::add(const std::string& cluster, SubscriptionPtr subscription) {
    const std::scoped_lock lock(mutex_);
    for (const auto& [name, indexer] : indexers_)
        subscription->store().addIndex(name, indexer);
    subscriptions_[cluster] = std::move(subscription);
}

void MultiClusterLister::remove(const std::string& cluster) {
    // Ending a subscription waits for its handler, which may be reading this lister.
    std::unique_lock lock(mutex_);
    const auto removed = subscriptions_.extract(cluster);
    lock.unlock();
}

void MultiClusterLister::addIndex(const std::string& name, const Store::Indexer& indexer) {
    const std::scoped_lock lock(mutex_);
    indexers_[name] = indexer;
    for (const auto& [cluster, subscription] : subscriptions_)
        subscription->store().addIndex(name, indexer);
}

MetadataPtr MultiClusterLister::get(const std::string& cluster, std::string_view ns, std::string_view name) const {
    const std::scoped_lock lock(mutex_);
    const auto found = subscriptions_.find(cluster);
    return found == subscriptions_.end() ? nullptr : found->second->get(ns, name);
}

std::vector<MultiClusterLister::Item>
MultiClusterLister::collect(const std::function<MetadataList(const Subscription&)>& read) const {
    const std::scoped_lock lock(mutex_);
    std::vector<Item> items;
    for (const auto& [cluster, subscription] : subscriptions_) {
        for (MetadataPtr& object : read(*subscription))
            items.push_back({cluster, std::move(object)});
    }
    return items;
}

std::vector<MultiClusterLister::Item> MultiClusterLister::list(const Selector& selector) const {
    return collect([&](const Subscription& each) { return each.list(selector); });
}

std::vector<MultiClusterLister::Item> MultiClusterLister::byIndex(const std::string& name,
                                                                  const std::string& value) const {
    return collect([&](const Subscription& each) {
        MetadataList objects = each.store().byIndex(name, value);
        std::erase_if(objects, [&](const MetadataPtr& object) { return !each.get(object->ns, object->name); });
        return objects;
    });
}

} // namespace mainstay
