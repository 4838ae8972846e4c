#include "core/diagnose/evidence.h"

#include "core/client/api_cluster.h"
#include "core/document/manifest.h"

namespace mainstay {

KindPtr Evidence::kind(std::string_view group, std::string_view name) const {
    const KindPtr served = catalog_->find(group, name);
    return served ? served : assumedKind(group.empty() ? "v1" : std::string(group) + "/v1", name, true);
}

Result<JsonPtr> Evidence::read(const ObjectRef& ref) {
    std::unique_lock lock(mutex_);
    if (const auto known = objects_.find(ref.key()); known != objects_.end())
        return known->second;
    lock.unlock();

    Result<JsonPtr> object = nullptr;
    if (const Gap* gap = catalog_->gapIn(ref.kind->group); gap && !catalog_->find(ref.kind->group, ref.kind->name))
        object = Failure(gap->error);
    else if (catalog_->find(ref.kind->group, ref.kind->name) && !pathNameProblem(ref.name))
        object = ref.kind->isSecret() && cluster_.api() ? cluster_.api()->getMetadata(ref, stop_)
                                                        : cluster_.get(ref, stop_);
    if (!object)
        noteGap({ref.kind->qualifiedResource(), object.error()});
    lock.lock();
    return objects_[ref.key()] = object;
}

JsonPtr Evidence::get(const ObjectRef& ref) {
    return read(ref).value_or(nullptr);
}

std::optional<bool> Evidence::isMissing(const ObjectRef& ref) {
    const auto object = read(ref);
    return object ? std::optional(*object == nullptr) : std::nullopt;
}

void Evidence::fetch(const std::vector<ObjectRef>& refs) {
    forEachInParallel(refs.size(), kOverlap, [&](std::size_t index) { get(refs[index]); });
}

std::optional<MetadataList> Evidence::list(Query query) {
    query.freshness = Freshness::Cached;
    const std::string key = join({query.kind->qualifiedResource(), query.ns, query.labels.toString(), query.fields,
                                  std::to_string(std::to_underlying(query.detail))},
                                 " ");
    std::unique_lock lock(mutex_);
    if (const auto known = lists_.find(key); known != lists_.end())
        return known->second;
    lock.unlock();

    auto objects =
        catalog_->find(query.kind->group, query.kind->name) ? cluster_.list(query, stop_) : MetadataList();
    if (!objects)
        noteGap({query.kind->qualifiedResource(), objects.error()});
    // A snapshot lists what it has, and says beforehand what it lacks.
    for (const Gap& gap : catalog_->gaps()) {
        if (gap.resource == query.kind->qualifiedResource() && !contains(gap.readIn, query.ns)) {
            noteGap(gap);
            objects = Failure(gap.error);
        }
    }
    lock.lock();
    return lists_[key] = objects ? std::optional(std::move(*objects)) : std::nullopt;
}

void Evidence::noteGap(const Gap& gap) {
    const std::scoped_lock lock(mutex_);
    if (!contains(gaps_, gap.resource, &Gap::resource))
        gaps_.push_back(gap);
}

std::vector<Gap> Evidence::gaps() const {
    const std::scoped_lock lock(mutex_);
    return gaps_;
}

} // namespace mainstay
