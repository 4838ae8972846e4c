#include "core/actions/hand_edits.h"

#include "core/actions/applied_manifest.h"
#include "core/actions/autoscalers.h"
#include "core/ownership/graph.h"
#include "core/plan/steps.h"

namespace mainstay {
namespace {

Changes handEditsIn(const ObjectRef& ref, const JsonPtr& live, const Owner& owner, const Schema& schema,
                    Autoscalers& autoscalers) {
    CompareOptions options{.management = Management::of(*live), .autoscaler = [&] { return autoscalers.of(ref); }};
    const JsonPtr manifest = ownManifestOf(*live, owner);
    Changes edits = manifest ? compare({manifest, live, manifest, schema}, options).changes
                             : findHandEdits(live, schema, options);
    std::erase_if(edits, [](const Change& each) { return each.type == ChangeClass::Controlled; });
    for (Change& edit : edits)
        edit.chosen = false;
    return edits;
}

} // namespace

Result<> addHandEditsBelow(Cluster& cluster, const MetadataList& owners, Plan& plan, const Stop& stop) {
    if (owners.empty())
        return {};
    const Graph graph(cluster.name(), TRY(takeInventory(cluster, {}, stop)));
    std::set<ObjectKey> seen;
    for (const Step& step : plan.steps)
        seen.insert(step.ref.key());
    std::vector<ObjectRef> refs;
    std::vector<Owner> holders;
    for (const MetadataPtr& owner : owners) {
        const auto top = graph.find(nodeIdOf(*owner));
        for (const NodeIndex index : top ? graph.subtree(*top) : std::vector<NodeIndex>()) {
            const Metadata& member = *graph[index].object;
            if (graph[index].isPresent() && !isRemadeByController(member) && !isToolsRecord(member) &&
                seen.insert(member.key()).second) {
                refs.push_back(member.ref());
                holders.push_back(graph[graph[index].owners.front().node].asOwner());
            }
        }
    }
    Autoscalers autoscalers(cluster, stop);
    QStringList edited;
    std::vector<Gap> gaps = graph.inventory().gaps;
    const auto lives = cluster.getEach(refs, stop);
    for (std::size_t index = 0; index < refs.size(); ++index) {
        const ObjectRef& ref = refs[index];
        if (isDenied(lives[index]))
            gaps.push_back({ref.kind->qualifiedResource(), lives[index].error()});
        const JsonPtr live = isDenied(lives[index]) ? nullptr : TRY(about(ref.label(), lives[index]));
        if (!live)
            continue;
        Step step = idleStep(ref, live, Tr::tr("Mainstay leaves these edits, but the operator may revert them."));
        step.comparison.sides.schema = TRY(cluster.schema(*ref.kind, stop));
        step.comparison.changes = handEditsIn(ref, live, holders[index], step.comparison.sides.schema, autoscalers);
        if (!step.changes().empty()) {
            edited << ref.label();
            plan.steps.push_back(std::move(step));
        }
    }
    if (!edited.isEmpty())
        plan.add(Code::RevertsHandEdits,
                 say(Tr::tr("Once resumed, the operator may revert what was changed by hand in %1."),
                     firstFew(edited, 8).join(", ")));
    if (!gaps.empty())
        plan.add(Code::Unread, say(Tr::tr("There may be more hand edits. Not fully readable: %1"),
                                   Inventory{.gaps = gaps}.gapNames()));
    return {};
}

} // namespace mainstay
