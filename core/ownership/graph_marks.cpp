// The edges that operators declare otherwise than by owner references.
#include "core/document/operator_rules.h"
#include "core/ownership/graph.h"

namespace mainstay {

/// Filled as it is needed.
struct Graph::MarkIndex {
    std::map<std::pair<std::string, std::string>, std::map<std::pair<std::string, std::string>, NodeIndex>> byKind;
    std::map<const Mark*, std::map<std::string, NodeIndex>> byId;
};

void Graph::linkMarks(NodeIndex present) {
    std::vector<NodeIndex> loose;
    for (NodeIndex index = 0; index < present; ++index) {
        if (nodes_[index].object->owners.empty() && nodes_[index].owners.empty())
            loose.push_back(index);
    }
    MarkIndex known;
    for (const Mark* mark : operatorMarks()) {
        if (mark->listedIn) {
            linkListed(*mark, loose);
            continue;
        }
        // Without its kind the operator is not installed, and its marks are leftovers or another's.
        if (!mark->kind.empty() && !inventory_.catalog->find(mark->group, mark->kind))
            continue;
        for (const NodeIndex child : loose) {
            auto named = nodes_[child].owners.empty() ? mark->readFrom(*nodes_[child].object) : std::nullopt;
            if (const auto owner = named ? markedOwner(*mark, std::move(*named), known) : std::nullopt;
                owner && owner != child)
                link(child, *owner, Via::Marks, true);
        }
    }
}

std::optional<NodeIndex> Graph::markedOwner(const Mark& mark, MarkedOwner named, MarkIndex& index) {
    ObjectKey& key = named.key;
    const KindPtr kind = inventory_.catalog->find(key.group, key.kind);
    if (!kind)
        return std::nullopt;
    const auto [objects, isNew] = index.byKind.try_emplace({key.group, key.kind});
    for (NodeIndex each = 0; isNew && each < nodes_.size(); ++each) {
        if (const Metadata& object = *nodes_[each].object;
            nodes_[each].isPresent() && object.kind->is(key.group, key.kind))
            objects->second[{object.ns, object.name}] = each;
    }
    if (!named.id.empty()) {
        const auto [ids, isFirst] = index.byId.try_emplace(&mark);
        for (auto each = objects->second.begin(); isFirst && each != objects->second.end(); ++each)
            ids->second[mark.idOf(*nodes_[each->second].object)] = each->second;
        const auto found = ids->second.find(named.id);
        return found == ids->second.end() ? std::nullopt : std::optional(found->second);
    }
    if (!kind->namespaced)
        key.ns.clear();
    if (const auto found = objects->second.find({key.ns, key.name}); found != objects->second.end())
        return found->second;
    if (kind->namespaced && key.ns.empty())
        return std::nullopt;
    const Owner owner{Via::OwnerReference, kind->apiVersion(), key.kind, key.ns, key.name};
    return addAbsent(owner, "", std::hash<std::string>()(owner.id()), absence(owner));
}

void Graph::linkListed(const Mark& mark, const std::vector<NodeIndex>& loose) {
    std::map<ObjectKey, NodeIndex> listers;
    for (NodeIndex index = 0; index < nodes_.size(); ++index) {
        const Metadata& owner = *nodes_[index].object;
        for (ObjectKey& key :
             owner.object&& mark.isOwnedBy(*owner.kind) ? mark.listedBy(owner) : std::vector<ObjectKey>()) {
            if (const KindPtr kind = inventory_.catalog->find(key.group, key.kind); kind && !kind->namespaced)
                key.ns.clear();
            listers.emplace(std::move(key), index);
        }
    }
    for (auto child = loose.begin(); !listers.empty() && child != loose.end(); ++child) {
        const Metadata& member = *nodes_[*child].object;
        if (const auto owner = listers.find(member.key());
            owner != listers.end() && owner->second != *child && mark.isFor(*member.kind))
            link(*child, owner->second, Via::Marks, true);
    }
}

} // namespace mainstay
