#include "core/actions/recorded_entry.h"

#include "core/client/access.h"
#include "core/ownership/owner.h"
#include "core/plan/steps.h"

namespace mainstay {

bool isSameCluster(const JournalEntry& entry, Cluster& cluster, const std::string& uid) {
    return entry.clusterUid.empty() || uid.empty() ? entry.server == cluster.identity().address
                                                   : entry.clusterUid == uid;
}

Result<std::pair<JournalEntry, std::vector<RecordedStep>>> openEntry(Cluster& cluster, Journal& journal, EntryId id,
                                                                     const Stop& stop) {
    JournalEntry entry = TRY(journal.entry(id));
    TRY(cluster.catalog(Freshness::Current, stop));
    if (!cluster.api() || !isSameCluster(entry, cluster, TRY(clusterUid(*cluster.api(), stop))))
        return refused(Tr::tr("Entry %1 was written to another cluster (%2, at %3), not to %4."), id, entry.context,
                       entry.server, cluster.name());
    if (entry.outcome == JournalEntry::Outcome::Running)
        return refused(Tr::tr("Entry %1 is still being written."), id);
    auto steps = TRY(journal.steps(id));
    return std::pair(std::move(entry), std::move(steps));
}

Result<std::vector<JsonPtr>> readRecorded(Cluster& cluster, const std::vector<RecordedStep>& steps,
                                          const Stop& stop) {
    const CatalogPtr catalog = TRY(cluster.catalog(Freshness::Cached, stop));
    std::vector<ObjectRef> refs;
    std::vector<std::size_t> positions;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index].step;
        const auto kind = catalog->require(step.ref.kind->apiVersion(), step.ref.kind->name);
        const bool remade = !step.by.empty() && step.action == Action::Delete &&
                            isRemadeByController(metadataOf(step.ref.kind, *step.before()));
        if (failedWith(kind, ErrorKind::NotFound) || remade)
            continue;
        if (TRY(kind)->version != step.ref.kind->version)
            return refused(Tr::tr("%1 was recorded in %2, which the server no longer serves."), step.ref.label(),
                           step.ref.kind->apiVersion());
        refs.push_back(step.ref);
        positions.push_back(index);
    }
    std::vector<JsonPtr> lives(steps.size());
    auto read = cluster.getEach(refs, stop);
    for (std::size_t each = 0; each < refs.size(); ++each) {
        const JsonPtr live = TRY(about(refs[each].label(), std::move(read[each])));
        lives[positions[each]] = steps[positions[each]].step.metadataOnly ? withoutSecretValues(live) : live;
    }
    return lives;
}

} // namespace mainstay
