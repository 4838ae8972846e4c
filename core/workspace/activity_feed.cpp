#include "core/workspace/activity_feed.h"

#include "core/document/health.h"
#include "core/ownership/way.h"

namespace mainstay {
namespace {

void describeUpdate(const Metadata& old, const Metadata& object, ActivityItem& item) {
    constexpr qsizetype kShownValue = 60;
    QStringList parts;
    if (old.deleted == 0 && object.deleted != 0)
        parts << Tr::tr("Deletion began");
    if (object.object) {
        const Schema schema = Schema::builtinFor(*object.object);
        const Claims claims(*object.object);
        item.manager = lastWriter(*object.object);
        for (const Change& change : differences(old.object, object.object, schema)) {
            const auto shown = [](const JsonPtr& value) {
                return value ? oneLine(qs(scalarText(*value)), kShownValue) : Tr::tr("(absent)");
            };
            parts << say("%1: %2 → %3", change.path.toString(), shown(change.live), shown(change.desired));
            if (const auto manager = change.desired ? claims.below(change.path, schema).latest() : std::nullopt)
                item.manager = manager->name();
        }
    }
    // managedFields do not tell who has deleted it.
    if (old.deleted == 0 && object.deleted != 0)
        item.manager.clear();
    if (parts.isEmpty() && old.health != object.health)
        parts << (healthLabel(object.health.state) + ' ' + qs(object.health.detail)).trimmed();
    item.what = parts.isEmpty() ? (object.object ? Tr::tr("Status changed") : Tr::tr("Changed"))
                                : oneLine(parts.join("; "), 1000);
}

} // namespace

ActivityFeed::ActivityFeed(WatchHub& hub, const Graph& graph, NodeIndex top,
                           std::function<void(ActivityItem)> onItem)
    : owner_(graph[top].asOwner()), onItem_(std::move(onItem)) {
    constexpr std::size_t kMostWatches = 100;
    std::map<std::pair<std::string, std::string>, Query> queries;
    for (const NodeIndex index : graph.subtree(top)) {
        const Metadata& object = *graph[index].object;
        if (!graph[index].isPresent())
            continue;
        uids_.insert(object.uid);
        std::vector<KindPtr> kinds{object.kind};
        if (object.kind->group == "apps")
            kinds.insert(kinds.end(), {graph.inventory().catalog->find("apps", "ReplicaSet"),
                                       graph.inventory().catalog->find("", "Pod")});
        for (const KindPtr& kind : kinds) {
            // Cluster-scoped kinds such as CRDs are large, and mostly someone else's.
            const Selector labels =
                object.ns.empty() && index != top ? wayOf(owner_.via).memberSelector(owner_) : Selector();
            if (kind && queries.size() < kMostWatches)
                queries.try_emplace(
                    {kind->qualifiedResource(), object.ns},
                    Query{kind, object.ns, labels, "", kind->isSecret() ? Detail::Metadata : Detail::Whole});
        }
    }
    for (const auto& [scope, query] : queries) {
        if (auto subscription = hub.subscribe(query, {std::bind_front(&ActivityFeed::note, this)}))
            subscriptions_.push_back(std::move(*subscription));
    }
}

Result<> ActivityFeed::note(const Event& event) {
    const Metadata& object = *event.object;
    const bool isOurs =
        uids_.contains(object.uid) || contains(labelClaims(object), owner_) ||
        std::ranges::any_of(object.owners, [this](const OwnerReference& each) { return uids_.contains(each.uid); });
    if (!isOurs)
        return {};
    const bool isNew = uids_.insert(object.uid).second;
    ActivityItem item{now(), object.ref(), Tr::tr("Deleted")};
    if (event.type == Event::Type::Delete) {
        uids_.erase(object.uid);
    } else if (event.old) {
        describeUpdate(*event.old, object, item);
    } else if (!isNew) {
        // The first list repeats what the graph already showed.
        return {};
    } else {
        item.what = Tr::tr("Created");
        item.manager = object.object ? lastWriter(*object.object) : "";
    }
    onItem_(std::move(item));
    return {};
}

} // namespace mainstay
