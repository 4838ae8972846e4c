#include "core/ownership/graph.h"

#include "core/document/health.h"
#include "core/document/operator_rules.h"
#include "core/document/tool_facts.h"
#include "core/ownership/reference_way.h"

#include <set>

namespace mainstay {
namespace {

NodeId hashOf(std::string_view text) {
    return std::hash<std::string_view>()(text);
}

/// What a child's state means for its owner.
Health::State seenFromAbove(Health::State state) {
    if (state == Health::State::Deleting)
        return Health::State::Progressing;
    return state == Health::State::Suspended ? Health::State::None : state;
}

Health::State rolledUpFrom(const Node& node, const std::vector<Node>& nodes) {
    const Health::State own = node.health().state;
    if (own == Health::State::Deleting)
        return own;
    if (node.children.empty())
        return own;
    const auto counts = countsFor(node, nodes);
    Health::State state = own;
    for (const Edge& edge : node.children) {
        if (counts(nodes[edge.node]))
            state = std::max(state, seenFromAbove(nodes[edge.node].rolledUp));
    }
    return state;
}

} // namespace

std::function<bool(const Node&)> countsFor(const Node& parent, const std::vector<Node>& nodes) {
    UnixTime lastRun = 0;
    for (const Edge& child : parent.children) {
        if (const Metadata& object = *nodes[child.node].object; object.health.ended)
            lastRun = std::max(lastRun, object.created);
    }
    return [own = parent.object.get(), lastRun](const Node& child) {
        const Metadata& run = *child.object;
        return !run.health.ended ||
               (own->health.state != Health::State::Healthy &&
                (run.created >= lastRun || !(own->kind->is("batch", "CronJob") || isCustomKind(*run.kind))));
    };
}

NodeId nodeIdOf(const Metadata& object) {
    // Objects from manifests have no uid.
    return object.uid.empty() ? hashOf(Owner::byReference(object.ref()).id()) : hashOf(object.uid);
}

Health Node::health() const {
    return object->deleted == 0 ? object->health : Health{Health::State::Deleting, join(object->finalizers, ", ")};
}

std::string_view commonestLabel(const Graph& graph, NodeIndex owner, std::string_view key) {
    std::map<std::string_view, int> counts;
    for (const Edge& child : graph[owner].children) {
        if (const auto value = graph[child.node].object->labels.find(key))
            ++counts[*value];
    }
    return counts.empty()
               ? graph[owner].object->labels.get(key)
               : std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
}

std::string_view componentOf(const Node& member, Via via) {
    return isInstaller(via) ? wayOf(via).componentOf(*member.object) : "";
}

Graph::Graph(std::string context, Inventory inventory, const std::vector<LackingMember>& lacking)
    : context_(std::move(context)), inventory_(std::move(inventory)) {
    nodes_.reserve(inventory_.objects.size() + inventory_.objects.size() / 8);
    byId_.reserve(inventory_.objects.size());
    for (MetadataPtr& object : std::exchange(inventory_.objects, {})) {
        // One object can be served under two groups.
        const NodeId id = nodeIdOf(*object);
        if (byId_.emplace(id, nodes_.size()).second)
            nodes_.push_back({std::move(object), id});
    }
    const auto present = static_cast<NodeIndex>(nodes_.size());
    findAnchors();
    linkEndpoints();
    linkMarks(present);
    for (NodeIndex index = 0; index < present; ++index) {
        linkReferences(index);
        linkClaims(index);
    }
    linkRecords();
    addLacking(lacking);
    completeHealth();
    findRoots();
    sortEdges();
    rollUp();
}

void Graph::findAnchors() {
    for (NodeIndex index = 0; index < nodes_.size(); ++index) {
        for (const Way* way : labelWays()) {
            for (const Owner& owner : way->embodiedBy(*nodes_[index].object)) {
                // Until its object was read, the owner was shown, and perhaps selected, under this id.
                byId_.emplace(hashOf(owner.id()), index);
                if (byOwner_.emplace(owner, index).second && !nodes_[index].owner)
                    nodes_[index].owner = std::make_shared<const Owner>(owner);
                embodiedWays_.insert(owner.via);
            }
        }
    }
}

void Graph::link(NodeIndex child, NodeIndex owner, Via via, bool primary) {
    auto& owners = nodes_[child].owners;
    if (std::ranges::find(owners, owner, &Edge::node) != owners.end())
        return;
    owners.insert(primary ? owners.begin() : owners.end(), {owner, via});
    nodes_[owner].children.push_back({child, via});
}

Node::Presence Graph::absence(const Owner& named) const {
    const KindPtr kind = inventory_.catalog->findFor(named.apiVersion, named.kind);
    const bool looked =
        kind ? inventory_.wouldHold(*kind, named.ns) : !inventory_.catalog->gapIn(groupOf(named.apiVersion));
    return looked ? Node::Presence::Missing : Node::Presence::Unread;
}

NodeIndex Graph::addAbsent(const Owner& named, std::string uid, NodeId id, Node::Presence presence) {
    const auto [entry, isNew] = byId_.emplace(id, nodes_.size());
    if (isNew) {
        const Metadata stand{assumedKind(named.apiVersion, named.kind, !named.ns.empty()), named.ns, named.name,
                             std::move(uid)};
        nodes_.push_back({std::make_shared<const Metadata>(stand), id, presence});
    }
    return entry->second;
}

void Graph::linkReferences(NodeIndex child) {
    const Metadata& object = *nodes_[child].object;
    for (const OwnerReference& reference : object.owners) {
        auto owner = find(hashOf(reference.uid));
        if (!owner || !refersTo(reference, object, *nodes_[*owner].object)) {
            const KindPtr kind = inventory_.catalog->findFor(reference.apiVersion, reference.kind);
            const Owner named{Via::OwnerReference, reference.apiVersion, reference.kind,
                              kind && !kind->namespaced ? "" : object.ns, reference.name};
            owner = addAbsent(named, reference.uid, hashOf(named.id() + reference.uid), absence(named));
        }
        link(child, *owner, Via::OwnerReference, reference.controller);
    }
}

void Graph::linkEndpoints() {
    std::map<std::pair<std::string_view, std::string_view>, NodeIndex> services;
    for (NodeIndex index = 0; index < nodes_.size(); ++index) {
        if (const Metadata& object = *nodes_[index].object; object.kind->is("", "Service"))
            services[{object.ns, object.name}] = index;
    }
    for (NodeIndex index = 0; index < nodes_.size(); ++index) {
        const Metadata& object = *nodes_[index].object;
        if (object.kind->is("", "Endpoints") && services.contains({object.ns, object.name}))
            link(index, services.at({object.ns, object.name}), Via::Service, true);
    }
}

NodeIndex Graph::nodeOf(const Owner& owner) {
    if (const auto known = find(owner)) {
        // An install goes by the name that its members use.
        if (Node& node = nodes_[*known]; node.children.empty() && isInstaller(owner.via) && *node.owner != owner)
            node.owner = std::make_shared<const Owner>(owner);
        return *known;
    }
    const bool needsObject = wayOf(owner.via).embodiment() == Way::Embodiment::Always;
    const NodeIndex index =
        addAbsent(owner, "", hashOf(owner.id()), needsObject ? absence(owner) : Node::Presence::Virtual);
    nodes_[index].owner = std::make_shared<const Owner>(owner);
    return byOwner_[owner] = index;
}

void Graph::linkClaims(NodeIndex child) {
    const Metadata& object = *nodes_[child].object;
    std::vector<Owner> claims = labelClaims(object);
    for (const Via via : embodiedWays_) {
        if (const auto weak =
                claims.empty() && nodes_[child].owners.empty() ? wayOf(via).weakClaimOn(object) : std::nullopt;
            weak && find(*weak))
            claims.push_back(*weak);
    }
    std::optional<NodeIndex> release;
    for (const Owner& claim : claims) {
        // Controllers copy labels to what they make.
        const bool copied = std::ranges::any_of(nodes_[child].owners, [&](const Edge& parent) {
            return (parent.via == Via::OwnerReference || parent.via == Via::Marks) &&
                   wayOf(claim.via).claimOn(*nodes_[parent.node].object) == claim;
        });
        if (copied)
            continue;
        const Way& way = wayOf(claim.via);
        if (way.isRecord(object)) {
            records_.emplace_back(claim, child);
            continue;
        }
        const NodeIndex owner = nodeOf(claim);
        if (release && way.ownsThroughInstaller(claim))
            link(*release, owner, claim.via, true);
        else if (owner != child)
            link(child, owner, claim.via, !object.controller() && &claim == claims.data());
        if (way.installer())
            release = owner;
    }
}

/// Records with no members in their namespace belong to the one owner of their name that has no records.
void Graph::linkRecords() {
    std::set<Owner> recorded;
    std::ranges::transform(records_, std::inserter(recorded, recorded.end()),
                           [](const auto& each) { return each.first; });
    std::map<std::pair<Via, std::string>, std::vector<NodeIndex>> unrecorded;
    for (const auto& [owner, index] : recorded.empty() ? std::map<Owner, NodeIndex>() : byOwner_) {
        if (!recorded.contains(owner))
            unrecorded[{owner.via, owner.name}].push_back(index);
    }
    std::map<Owner, std::vector<NodeIndex>> homes;
    for (const auto& [owner, record] : records_) {
        if (!byOwner_.contains(owner) && wayOf(owner.via).isCurrent(*nodes_[record].object))
            homes[owner] = unrecorded[{owner.via, owner.name}];
    }
    for (const auto& [claim, record] : std::exchange(records_, {})) {
        std::vector<NodeIndex> candidates = homes[claim];
        const auto isManagedFromThere = [&, &ns = claim.ns](NodeIndex index) {
            return std::ranges::any_of(nodes_[index].owners,
                                       [&](const Edge& above) { return nodes_[above.node].object->ns == ns; });
        };
        // One whose own records could not be read may well have some.
        std::erase_if(candidates, [&, &kind = *nodes_[record].object->kind](NodeIndex index) {
            return !inventory_.wouldHold(kind, nodes_[index].object->ns);
        });
        if (candidates.size() > 1)
            std::erase_if(candidates, std::not_fn(isManagedFromThere));
        link(record, candidates.size() == 1 ? candidates.front() : nodeOf(claim), claim.via, true);
    }
}

void Graph::addLacking(const std::vector<LackingMember>& lacking) {
    std::map<ObjectKey, const LackingMember*> byKey;
    for (const LackingMember& each : lacking)
        byKey.emplace(each.object->key(), &each);
    for (NodeIndex index = 0; !byKey.empty() && index < nodes_.size(); ++index)
        byKey.erase(nodes_[index].object->key());
    for (const auto& [key, member] : byKey) {
        const auto owner = find(member->owner);
        const NodeId id = nodeIdOf(*member->object);
        if (owner && byId_.emplace(id, nodes_.size()).second) {
            nodes_.push_back({member->object, id, Node::Presence::Lacking});
            link(byId_.at(id), *owner, member->owner.via, true);
        }
    }
}

/// Adds what cannot be told from an object alone.
void Graph::completeHealth() {
    const auto set = [](Node& node, Health health) {
        auto object = std::make_shared<Metadata>(*node.object);
        object->health = std::move(health);
        node.object = std::move(object);
    };
    // Some kinds never get a status. Where most objects have one, the others are waiting for theirs.
    std::map<const Kind*, std::ptrdiff_t> reporting;
    std::vector<Node*> silent;
    for (Node& node : nodes_) {
        if (node.object->health.unreported) {
            silent.push_back(&node);
            --reporting[node.object->kind.get()];
        }
        if (node.presence != Node::Presence::Virtual)
            continue;
        const Way& way = wayOf(node.owner->via);
        MetadataList records;
        for (const Edge& child : node.children) {
            if (way.isRecord(*nodes_[child.node].object))
                records.push_back(nodes_[child.node].object);
        }
        set(node, way.healthOf(records));
    }
    for (NodeIndex index = 0; !silent.empty() && index < nodes_.size(); ++index) {
        if (const Metadata& object = *nodes_[index].object; object.health.state != Health::State::None)
            ++reporting[object.kind.get()];
    }
    for (Node* node : silent) {
        if (reporting[node->object->kind.get()] >= 0)
            set(*node,
                {.state = Health::State::Progressing, .detail = "NoStatus", .pause = node->object->health.pause});
    }
}

void Graph::findRoots() {
    // Each walk up the first owners ends at a root, on an earlier walk, or back on itself.
    std::vector<NodeIndex> walkOf(nodes_.size(), 0);
    for (NodeIndex start = 0; start < nodes_.size(); ++start) {
        NodeIndex current = start;
        while (walkOf[current] == 0) {
            walkOf[current] = start + 1;
            if (!nodes_[current].owners.empty())
                current = nodes_[current].owners.front().node;
        }
        if (walkOf[current] == start + 1)
            roots_.push_back(current);
    }
}

void Graph::sortEdges() {
    const auto order = [this](NodeIndex index) {
        const Metadata& object = *nodes_[index].object;
        return std::tie(object.kind->name, object.ns, object.name, nodes_[index].id);
    };
    for (Node& node : nodes_) {
        std::ranges::sort(node.children, [&](const Edge& a, const Edge& b) {
            const auto component = componentOf(nodes_[a.node], a.via) <=> componentOf(nodes_[b.node], b.via);
            return component != 0 ? component < 0 : order(a.node) < order(b.node);
        });
    }
    std::ranges::sort(roots_, [&](NodeIndex a, NodeIndex b) {
        const auto rank = [this](NodeIndex index) {
            const Node& node = nodes_[index];
            return std::tuple<bool, Via, const std::string&>(!node.owner, node.owner ? node.owner->via : Via::None,
                                                             node.object->ns);
        };
        const auto first = rank(a) <=> rank(b);
        return first != 0 ? first < 0 : order(a) < order(b);
    });
}

void Graph::rollUp() {
    enum class Mark : std::uint8_t { New, Open, Done };
    std::vector<Mark> marks(nodes_.size(), Mark::New);
    // An explicit stack, since a chain of owners can be deeper than the call stack.
    std::vector<std::pair<NodeIndex, std::size_t>> stack;
    for (const NodeIndex root : roots_) {
        if (marks[root] == Mark::New)
            stack.emplace_back(root, 0);
        while (!stack.empty()) {
            const auto [index, next] = stack.back();
            Node& node = nodes_[index];
            marks[index] = Mark::Open;
            if (next < node.children.size()) {
                const NodeIndex child = node.children[stack.back().second++].node;
                if (marks[child] == Mark::New)
                    stack.emplace_back(child, 0);
                else if (marks[child] == Mark::Open)
                    node.inCycle = nodes_[child].inCycle = true;
                continue;
            }
            node.rolledUp = rolledUpFrom(node, nodes_);
            marks[index] = Mark::Done;
            stack.pop_back();
        }
    }
}

std::optional<NodeIndex> Graph::find(NodeId id) const {
    const auto found = byId_.find(id);
    return found == byId_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<NodeIndex> Graph::find(const Owner& owner) const {
    if (owner.via == Via::OwnerReference)
        return find(ObjectKey{std::string(groupOf(owner.apiVersion)), owner.kind, owner.ns, owner.name});
    const auto found = byOwner_.find(owner);
    return found == byOwner_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<NodeIndex> Graph::find(const ObjectKey& key) const {
    const auto found = std::ranges::find_if(nodes_, [&](const Node& node) {
        const Metadata& object = *node.object;
        return object.name == key.name && object.ns == key.ns && object.kind->is(key.group, key.kind);
    });
    return found == nodes_.end() ? std::nullopt : std::optional(static_cast<NodeIndex>(found - nodes_.begin()));
}

std::vector<NodeIndex> Graph::subtree(NodeIndex top) const {
    std::vector<NodeIndex> found{top};
    std::vector<bool> seen(nodes_.size());
    seen[top] = true;
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Edge& child : nodes_[found[next]].children) {
            if (!seen[child.node])
                found.push_back(child.node);
            seen[child.node] = true;
        }
    }
    return found;
}

std::optional<NodeIndex> Graph::managingOwner(NodeIndex start) const {
    NodeIndex current = start;
    for (std::size_t steps = 0; steps < nodes_.size() && !nodes_[current].owner; ++steps) {
        const auto& owners = nodes_[current].owners;
        if (owners.empty())
            break;
        const auto byLabels =
            std::ranges::find_if(owners, [this](const Edge& each) { return nodes_[each.node].owner != nullptr; });
        current = (byLabels == owners.end() ? owners.front() : *byLabels).node;
    }
    return nodes_[current].owner ? std::optional(current) : std::nullopt;
}

bool isHandEdited(const Graph& graph, const Node& node) {
    return node.object->handEdited && std::ranges::any_of(node.owners, [&](const Edge& edge) {
               return (edge.via == Via::OwnerReference || edge.via == Via::Marks) &&
                      isCustomKind(*graph[edge.node].object->kind);
           });
}

std::vector<KindPtr> kindsWithHealth(const Graph& graph, const std::vector<NodeIndex>& nodes) {
    // Reports of scanners come by the thousand, are large, and have no status.
    constexpr std::size_t kMostWithoutStatus = 500;
    struct Seen {
        KindPtr kind;
        std::size_t count = 0;
        bool owns = false;
    };
    std::unordered_map<const Kind*, Seen> seen;
    std::set<std::string> served;
    std::ranges::transform(graph.inventory().catalog->watchable(), std::inserter(served, served.end()),
                           &Kind::qualifiedResource);
    bool lacksAKind = false;
    for (const NodeIndex index : nodes) {
        if (const Node& node = graph[index]; node.isPresent()) {
            Seen& each = seen[node.object->kind.get()];
            if (each.count++ == 0)
                each.kind = node.object->kind;
            each.owns = each.owns || !node.children.empty();
            // Definitions are large, so they are read only if one has failed to bring its kind.
            if (node.object->kind->isCrd())
                lacksAKind = lacksAKind || !served.contains(node.object->name);
        }
    }
    std::vector<KindPtr> kinds;
    for (const Seen& each : std::views::values(seen)) {
        const Kind& kind = *each.kind;
        if (isCustomKind(kind) ? leastDetail(kind) < Detail::Health &&
                                     (kind.hasStatus || each.owns || each.count <= kMostWithoutStatus ||
                                      !rulesOf(kind).health.empty())
                               : hasHealthRule(kind) && (!kind.isCrd() || lacksAKind))
            kinds.push_back(each.kind);
    }
    std::ranges::sort(kinds, {}, &Kind::qualifiedResource);
    return kinds;
}

} // namespace mainstay
