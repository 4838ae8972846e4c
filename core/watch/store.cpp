#include "core/watch/store.h"

namespace mainstay {

void Store::Index::add(const MetadataPtr& object) {
    for (const auto& value : indexer(*object))
        filed[value].insert(object);
}

void Store::Index::remove(const MetadataPtr& object) {
    for (const auto& value : indexer(*object)) {
        filed[value].erase(object);
        if (filed[value].empty())
            filed.erase(value);
    }
}

MetadataPtr Store::get(std::string_view ns, std::string_view name) const {
    const std::scoped_lock lock(mutex_);
    const auto found = objects_.find({ns, name});
    return found == objects_.end() ? nullptr : found->second;
}

MetadataList Store::list(std::string_view ns, const Selector& selector) const {
    const std::scoped_lock lock(mutex_);
    MetadataList objects;
    for (auto entry = objects_.lower_bound({ns, {}});
         entry != objects_.end() && (ns.empty() || entry->first.first == ns); ++entry) {
        if (selector.matches(entry->second->labels))
            objects.push_back(entry->second);
    }
    return objects;
}

void Store::addIndex(const std::string& name, Indexer indexer) {
    const std::scoped_lock lock(mutex_);
    Index& index = indexes_.insert_or_assign(name, Index{std::move(indexer)}).first->second;
    for (const auto& [key, object] : objects_)
        index.add(object);
}

MetadataList Store::byIndex(const std::string& name, const std::string& value) const {
    const std::scoped_lock lock(mutex_);
    const auto index = indexes_.find(name);
    if (index == indexes_.end() || !index->second.filed.contains(value))
        return {};
    const auto& filed = index->second.filed.at(value);
    return {filed.begin(), filed.end()};
}

void Store::record(const MetadataPtr& old, const MetadataPtr& object, std::vector<Event>& events) {
    for (auto& [name, index] : indexes_) {
        if (old)
            index.remove(old);
        if (object)
            index.add(object);
    }
    if (old && object && old->uid == object->uid) {
        if (old->resourceVersion != object->resourceVersion)
            events.push_back({Event::Type::Update, object, old});
        return;
    }
    if (old)
        events.push_back({Event::Type::Delete, old});
    if (object)
        events.push_back({Event::Type::Create, object});
}

std::vector<Event> Store::put(const MetadataPtr& object) {
    const std::scoped_lock lock(mutex_);
    const Key key{object->ns, object->name};
    const auto old = objects_.extract(key);
    objects_.emplace(key, object);
    std::vector<Event> events;
    record(old ? old.mapped() : nullptr, object, events);
    return events;
}

std::vector<Event> Store::remove(const MetadataPtr& object) {
    const std::scoped_lock lock(mutex_);
    std::vector<Event> events;
    if (const auto old = objects_.extract(Key{object->ns, object->name}))
        record(old.mapped(), nullptr, events);
    return events;
}

std::vector<Event> Store::replace(const MetadataList& objects) {
    Objects fresh;
    for (const MetadataPtr& object : objects)
        fresh.emplace_hint(fresh.end(), Key{object->ns, object->name}, object);
    const std::scoped_lock lock(mutex_);
    std::vector<Event> events;
    for (const auto& [key, object] : fresh) {
        const auto old = objects_.extract(key);
        record(old ? old.mapped() : nullptr, object, events);
    }
    for (const auto& [key, vanished] : objects_)
        record(vanished, nullptr, events);
    objects_.swap(fresh);
    return events;
}

} // namespace mainstay
