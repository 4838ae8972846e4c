#include "core/client/inventory.h"

namespace mainstay {
namespace {

void appendObjects(Inventory& inventory, MetadataList& objects) {
    inventory.objects.append_range(std::views::as_rvalue(objects));
}

/// Fills in what it can of the gaps whose lists were forbidden. Returns whether anything could be read.
bool readByNamespace(Cluster& cluster, const std::vector<std::pair<Query, std::size_t>>& denied,
                     Inventory& inventory, const Stop& stop) {
    std::vector<Query> queries;
    std::vector<std::size_t> gapOf;
    for (auto [query, gap] : denied) {
        for (const auto& ns : cluster.namespacesToTry(*query.kind, stop)) {
            query.ns = ns;
            queries.push_back(query);
            gapOf.push_back(gap);
        }
    }
    bool readAny = false;
    auto lists = cluster.listEach(queries, stop);
    for (std::size_t index = 0; index < lists.size(); ++index) {
        if (!lists[index])
            continue;
        readAny = true;
        appendObjects(inventory, *lists[index]);
        inventory.gaps[gapOf[index]].readIn.push_back(queries[index].ns);
    }
    return readAny;
}

} // namespace

bool Inventory::wouldHold(const Kind& kind, std::string_view ns) const {
    if (!onlyNamespace.empty() && (!kind.namespaced || ns != onlyNamespace))
        return false;
    const auto gap = std::ranges::find(gaps, kind.qualifiedResource(), &Gap::resource);
    return contains(kind.verbs, "watch") && (gap == gaps.end() || (kind.namespaced && contains(gap->readIn, ns)));
}

QString Inventory::gapNames() const {
    Strings names;
    std::ranges::transform(gaps, std::back_inserter(names), &Gap::resource);
    return oneLine(qs(join(names, ", ")));
}

Result<Inventory> takeInventory(Cluster& cluster, const Query& pattern, const Stop& stop,
                                std::vector<KindPtr> kinds) {
    const CatalogPtr catalog = TRY(cluster.catalog(Freshness::Cached, stop));
    Inventory inventory{.catalog = catalog, .onlyNamespace = pattern.ns};
    if (kinds.empty()) {
        kinds = catalog->watchable();
        inventory.gaps = catalog->gaps();
    }
    // The largest lists start first, so that the small ones fill the time they take.
    std::stable_partition(kinds.begin(), kinds.end(),
                          [](const KindPtr& kind) { return isOneOf(kind->name, {"Pod", "ReplicaSet"}); });
    std::vector<Query> queries;
    for (const KindPtr& kind : kinds) {
        if (!kind->namespaced && !pattern.ns.empty())
            continue;
        Query& query = queries.emplace_back(pattern);
        query.kind = kind;
        query.detail = std::max(pattern.detail, leastDetail(*kind));
    }
    auto lists = cluster.listEach(queries, stop);

    bool readAny = queries.empty();
    std::vector<std::pair<Query, std::size_t>> denied;
    for (std::size_t index = 0; index < lists.size(); ++index) {
        const Query& query = queries[index];
        if (lists[index]) {
            readAny = true;
            appendObjects(inventory, *lists[index]);
            continue;
        }
        if (failedWith(lists[index], ErrorKind::Forbidden) && query.kind->namespaced && query.ns.empty())
            denied.emplace_back(query, inventory.gaps.size());
        inventory.gaps.push_back({query.kind->qualifiedResource(), lists[index].error()});
    }
    readAny = readByNamespace(cluster, denied, inventory, stop) || readAny;
    if (stop.stop_requested())
        return cancelled();
    if (!readAny)
        return Failure(lists.front().error());
    return inventory;
}

} // namespace mainstay
