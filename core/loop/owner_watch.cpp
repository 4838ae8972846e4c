#include "core/loop/owner_watch.h"

#include "core/client/json_list.h"
#include "core/document/object.h"

namespace mainstay {
namespace {

/// Where a kind has a generation, a change of status alone moves nothing else in the metadata.
Predicate beyondStatus() {
    return predicate::anyOf({predicate::generationChanged(), predicate::labelsChanged(),
                             predicate::annotationsChanged(), [](const Event& event) {
                                 return event.object->generation == 0 ||
                                        event.old->finalizers != event.object->finalizers ||
                                        event.old->owners.size() != event.object->owners.size();
                             }});
}

} // namespace

OwnerWatch::OwnerWatch(WatchHub& hub, FoundOwner owner, std::function<void()> onChange)
    : Cluster(hub.cluster()->identity()), hub_(hub), first_(std::move(owner)), onChange_(std::move(onChange)) {
    std::vector<ObjectRef> known;
    for (const MetadataPtr& member : first_.members) {
        if (!isRemadeByController(*member) && !isToolsRecord(*member))
            known.push_back(member->ref());
    }
    if (first_.anchor)
        known.push_back(first_.anchor->ref());
    follow(known);
}

OwnerWatch::~OwnerWatch() {
    watches_.clear();
    records_.clear();
}

bool OwnerWatch::isMember(const Metadata& object) const {
    if (first_.owner.via != Via::OwnerReference)
        return contains(labelClaims(object), first_.owner);
    return std::ranges::find(object.owners, first_.anchor->uid, &OwnerReference::uid) != object.owners.end();
}

bool OwnerWatch::concerns(const Metadata& object) const {
    const std::scoped_lock lock(keysMutex_);
    return followed_.contains(object.key()) || isMember(object);
}

void OwnerWatch::watch(const Query& query, const Scope& scope) {
    const std::scoped_lock lock(mutex_);
    if (watches_.contains(scope))
        return;
    const auto onEvent = [this](const Event&) -> Result<> {
        onChange_();
        return {};
    };
    const Predicate relevant =
        predicate::allOf({beyondStatus(), predicate::object(std::bind_front(&OwnerWatch::concerns, this))});
    if (auto subscription = hub_.subscribe(query, {onEvent, relevant, onChange_}))
        watches_[scope] = std::move(*subscription);
}

void OwnerWatch::follow(const std::vector<ObjectRef>& objects) {
    const auto catalog = real().catalog(Freshness::Cached, {});
    for (const ObjectRef& ref : objects) {
        {
            const std::scoped_lock lock(keysMutex_);
            followed_.insert(ref.key());
        }
        if (const KindPtr preferred = catalog ? (*catalog)->find(ref.kind->group, ref.kind->name) : nullptr)
            watch({.kind = preferred, .ns = ref.ns, .detail = leastDetail(*preferred)},
                  {preferred->qualifiedResource(), ref.ns});
    }
}

const Subscription* OwnerWatch::listed(const Scope& scope) const {
    const auto found = watches_.find(scope);
    return found != watches_.end() && found->second->state().listed ? found->second.get() : nullptr;
}

MetadataPtr OwnerWatch::anchor() const {
    const Owner& owner = first_.owner;
    if (!first_.anchor)
        return std::make_shared<const Metadata>(
            Metadata{assumedKind(owner.apiVersion, owner.kind, true), owner.ns, owner.name});
    const std::scoped_lock lock(mutex_);
    const Subscription* watched = listed({first_.anchor->kind->qualifiedResource(), first_.anchor->ns});
    const MetadataPtr now = watched ? watched->get(first_.anchor->ns, first_.anchor->name) : first_.anchor;
    // One that was deleted and made anew is not the owner that was reviewed.
    return now && now->uid == first_.anchor->uid ? now : nullptr;
}

Result<FoundOwner> OwnerWatch::current(const Stop& stop) {
    FoundOwner found{.owner = first_.owner, .gaps = first_.gaps};
    if (first_.anchor)
        found.anchor = slimmed(first_.anchor->kind, *TRY(require(first_.anchor->ref(), stop)), Detail::Whole);
    const std::scoped_lock lock(mutex_);
    for (const auto& [scope, subscription] : watches_) {
        if (listed(scope))
            std::ranges::copy_if(subscription->list(), std::back_inserter(found.members),
                                 [this](const MetadataPtr& each) { return isMember(*each); });
    }
    std::ranges::copy_if(first_.members, std::back_inserter(found.members), [this](const MetadataPtr& each) {
        return !listed({each->kind->qualifiedResource(), each->ns});
    });
    return found;
}

void OwnerWatch::followRecords(const std::vector<Query>& queries) {
    const auto onEvent = [this](const Event&) -> Result<> {
        onChange_();
        return {};
    };
    std::map<Scope, SubscriptionPtr> followed;
    const std::scoped_lock lock(mutex_);
    for (const Query& query : queries) {
        const Scope scope{query.kind->qualifiedResource(), query.ns};
        if (auto known = records_.extract(scope))
            followed.insert(std::move(known));
        else if (auto subscription = hub_.subscribe(query, {onEvent}))
            followed[scope] = std::move(*subscription);
    }
    records_.swap(followed);
}

std::string OwnerWatch::recordsStamp() const {
    const std::scoped_lock lock(mutex_);
    std::set<std::string> stamps;
    for (const auto& [scope, subscription] : records_) {
        for (const MetadataPtr& record : subscription->list())
            stamps.insert(record->uid + ":" + record->resourceVersion);
    }
    return join({stamps.begin(), stamps.end()}, " ");
}

std::optional<Error> OwnerWatch::trouble() const {
    const std::scoped_lock lock(mutex_);
    for (const auto& [scope, subscription] : watches_) {
        const WatchState state = subscription->state();
        if (!state.isSettled())
            return Error{ErrorKind::Cancelled, Tr::tr("Still loading.")};
        if (state.trouble && !state.isDenied() && state.trouble->kind != ErrorKind::NotFound)
            return state.trouble;
    }
    return std::nullopt;
}

std::vector<Result<JsonPtr>> OwnerWatch::getEach(const std::vector<ObjectRef>& refs, const Stop& stop) {
    std::vector<Result<JsonPtr>> found(refs.size());
    std::vector<ObjectRef> unknown;
    std::unique_lock lock(mutex_);
    for (std::size_t index = 0; index < refs.size(); ++index) {
        const ObjectRef& ref = refs[index];
        const Subscription* watched = listed({ref.kind->qualifiedResource(), ref.ns});
        const MetadataPtr latest = watched ? watched->get(ref.ns, ref.name) : nullptr;
        const auto held = objects_.find(ref.key());
        if (latest && held != objects_.end() && versionOf(*held->second) == latest->resourceVersion &&
            textAt(*held->second, {"apiVersion"}) == ref.kind->apiVersion())
            found[index] = held->second;
        else
            unknown.push_back(ref);
    }
    lock.unlock();
    auto read = real().getEach(unknown, stop);
    lock.lock();
    for (std::size_t index = 0, next = 0; index < refs.size(); ++index) {
        if (*found[index])
            continue;
        found[index] = std::move(read[next++]);
        if (found[index] && *found[index])
            objects_[refs[index].key()] = *found[index];
        else
            objects_.erase(refs[index].key());
    }
    return found;
}

} // namespace mainstay
