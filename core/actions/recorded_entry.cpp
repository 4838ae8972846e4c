#include "core/actions/recorded_entry.h"

#include "core/client/access.h"
#include "core/document/object.h"
#include "core/ownership/deletion.h"
#include "core/ownership/owner.h"
#include "core/ownership/reference_way.h"
#include "core/patch/comparison.h"
#include "core/plan/steps.h"

namespace mainstay {

namespace {

/// Where only one side could read the uid, or an old entry has no id, the address is all there is to go by.
bool isSameCluster(const JournalEntry& entry, Cluster& cluster, const std::string& id) {
    return entry.clusterId.empty() || isStandInId(entry.clusterId) != isStandInId(id)
               ? entry.server == cluster.identity().address
               : entry.clusterId == id;
}

JsonPtr grafted(const JsonPtr& target, const JsonPtr& source, const FieldPaths& paths) {
    if (!target || !source || paths.empty())
        return target;
    Json whole = *target;
    for (const FieldPath& path : paths)
        path.graft(whole, *source);
    return share(std::move(whole));
}

/// Two writes of one object, as one.
void absorb(RecordedStep& first, RecordedStep later) {
    Step& step = first.step;
    const bool followsCreation = step.action != Verb::Update && later.step.action == Verb::Update;
    if (followsCreation) {
        // It only gave the new object its owners or managers.
        const FieldPaths parts{{"metadata", "ownerReferences"}, {"metadata", "managedFields"}, {"metadata", "uid"}};
        if (later.state == StepState::Written)
            step.after = grafted(step.after, later.step.after, parts);
        return;
    }
    if (step.action == Verb::Replace && later.step.action == Verb::Create)
        later.step.action = Verb::Replace;
    if (first.state != StepState::Written && later.step.action == Verb::Update &&
        later.step.isMetadataOnly() == step.isMetadataOnly()) {
        // What the first was to write is in the later one's before, if it was written.
        step.after = grafted(step.after, later.step.after, {{"metadata", "managedFields"}});
        return;
    }
    later.step.comparison.sides.live = grafted(step.before(), later.step.before(), first.elided);
    later.step.after = grafted(later.step.after, step.after, later.elided);
    later.elided.append_range(first.elided);
    first = std::move(later);
}

/// A dependent whose owner was replaced, and that was never handed to the new one.
RecordedStep asOrphaned(const Step& link) {
    Step step = metadataStep(link.ref, link.before(), [&](Json& target) {
        eraseReferences(target, [&](const Json& each) { return textAt(each, {"uid"}) == link.cause; });
    });
    step.by = kGarbageCollector;
    step.cause = link.cause;
    return {std::move(step)};
}

} // namespace

Result<std::optional<JournalEntry>> latestEntry(Cluster& cluster, Journal& journal,
                                                const std::function<bool(const JournalEntry&)>& test,
                                                const Stop& stop) {
    const std::string uid = TRY(clusterId(cluster, stop));
    for (JournalEntry& entry : TRY(journal.history())) {
        if (test(entry) && isSameCluster(entry, cluster, uid))
            return std::move(entry);
    }
    return std::nullopt;
}

Result<std::vector<JournalEntry>> openEntries(Cluster& cluster, Journal& journal, EntryId id, const Stop& stop) {
    const JournalEntry named = TRY(journal.entry(id));
    TRY(cluster.catalog(Freshness::Current, stop));
    if (!cluster.api() || !isSameCluster(named, cluster, TRY(clusterId(cluster, stop))))
        return refused(Tr::tr("Entry %1 was written to another cluster (%2, at %3), not to %4."), id, named.context,
                       named.server, cluster.name());
    std::vector<JournalEntry> entries = TRY(journal.history());
    std::erase_if(entries, [&](const JournalEntry& entry) { return entry.begunIn != named.begunIn; });
    std::ranges::reverse(entries);
    for (const JournalEntry& entry : entries) {
        if (entry.outcome == JournalEntry::Outcome::Running)
            return refused(Tr::tr("Entry %1 is still being written."), entry.id);
    }
    return entries;
}

Result<std::vector<RecordedStep>> netSteps(Journal& journal, const std::vector<JournalEntry>& entries) {
    std::vector<RecordedStep> net;
    std::map<ObjectKey, std::size_t> positions;
    std::map<ObjectKey, Step> orphans;
    for (const JournalEntry& entry : entries) {
        std::set<std::string> begun;
        for (RecordedStep& each : TRY(journal.steps(entry.id))) {
            const Step& step = each.step;
            if (step.isFollowUp() && step.links && each.state == StepState::Written)
                orphans.erase(step.ref.key());
            else if (step.isFollowUp() && step.links && begun.contains(step.cause))
                orphans.try_emplace(step.ref.key(), step);
            // Undoing a replacement is one itself, and has follow-ups of its own.
            if ((step.isFollowUp() && step.links) ||
                (step.by.empty() ? each.state == StepState::NotWritten : !begun.contains(step.cause)))
                continue;
            if (step.by.empty())
                begun.insert(step.id());
            const auto [position, isFirst] = positions.try_emplace(step.ref.key(), net.size());
            if (isFirst)
                net.push_back(std::move(each));
            else if (step.by.empty())
                absorb(net[position->second], std::move(each));
        }
    }
    for (const auto& [key, link] : orphans) {
        if (!positions.contains(key))
            net.push_back(asOrphaned(link));
    }
    return net;
}

Result<std::vector<JsonPtr>> readRecorded(Cluster& cluster, const std::vector<RecordedStep>& steps,
                                          const Stop& stop) {
    const CatalogPtr catalog = TRY(cluster.catalog(Freshness::Cached, stop));
    std::vector<ObjectRef> refs;
    std::vector<std::size_t> positions;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index].step;
        const auto kind = catalog->require(step.ref.kind->apiVersion(), step.ref.kind->name);
        const bool remade = !step.by.empty() && step.action == Verb::Delete && !isDefaultAccount(step.ref) &&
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
        lives[positions[each]] = steps[positions[each]].step.isMetadataOnly() ? withoutSecretValues(live) : live;
    }
    return lives;
}

Result<Plan> recordedPlan(Journal& journal, EntryId id) {
    const JournalEntry entry = TRY(journal.entry(id));
    Plan plan{.context = entry.context,
              .title = say(Tr::tr("Entry %1, by %2 in %3: %4"), id, entry.user, entry.context, entry.title),
              .comparedSides = std::pair(Tr::tr("Before"), Tr::tr("After")),
              .isRecord = true};
    for (const RecordedStep& recorded : TRY(journal.steps(id))) {
        Step& step = plan.steps.emplace_back(recorded.step);
        // Flags stand for the values of a Secret that could not be sealed.
        const auto shown = [&](const JsonPtr& side) {
            return recorded.values == RecordedStep::Values::Present ? side : withoutSecretValues(side);
        };
        const JsonPtr before = shown(step.before());
        step.after = shown(step.after);
        const Sides sides{before, before, step.after,
                          Schema::builtin(step.ref.kind->apiVersion(), step.ref.kind->name)};
        step.comparison = before && step.after ? compare(sides, {.intent = Intent::Edit}) : Comparison{sides};
        step.grain = Grain::Whole;
        if (step.by.empty() && recorded.state != StepState::Written)
            step.notes << say(Tr::tr("Its write: %1."), stepStateLabel(recorded.state));
        if (recorded.values != RecordedStep::Values::Present && !recorded.step.isMetadataOnly())
            step.notes << Tr::tr("The Secret's values are not on record.");
    }
    return plan;
}

} // namespace mainstay
