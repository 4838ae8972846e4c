#pragma once

#include "core/client/inventory.h"
#include "core/ownership/owner.h"
#include "core/ownership/way.h"

#include <unordered_map>

namespace mainstay {

/// Identifies a node from one graph of a cluster to the next.
using NodeId = std::uint64_t;

NodeId nodeIdOf(const Metadata& object);

struct Mark;
struct MarkedOwner;

struct Edge {
    NodeIndex node = 0;
    Via via = Via::None;
};

struct Node {
    enum class Presence : std::uint8_t {
        Present,
        /// An owner that needs no object, such as a Helm release or a recent Istio install.
        Virtual,
        /// An owner that is named, but does not exist.
        Missing,
        /// An owner that is named, but whose kind or namespace was not read.
        Unread,
        /// A member that its owner's desired state has, and the cluster lacks.
        Lacking,
    };

    /// For a node that is not present, only the kind, namespace and name mean anything.
    MetadataPtr object;
    NodeId id = 0;
    Presence presence = Presence::Present;
    /// Set where it owns by labels or annotations.
    std::shared_ptr<const Owner> owner{};
    /// The first is where it belongs in a tree.
    std::vector<Edge> owners{};
    /// By component, kind, namespace and name.
    std::vector<Edge> children{};
    bool inCycle = false;
    /// The worst of it and all below it.
    Health::State rolledUp = Health::State::None;

    [[nodiscard]] bool isPresent() const { return presence == Presence::Present; }
    /// Its own health, or "deleting" with the finalizers that hold it.
    [[nodiscard]] Health health() const;
    /// As an owner: by its labels if it has such members, else by reference.
    [[nodiscard]] Owner asOwner() const { return owner ? *owner : Owner::byReference(object->ref()); }
};

struct LackingMember {
    Owner owner;
    MetadataPtr object;

    bool operator==(const LackingMember& other) const {
        return owner == other.owner && object->key() == other.object->key();
    }
};

/// Who owns what in one cluster, at one moment.
class Graph {
public:
    Graph(std::string context, Inventory inventory, const std::vector<LackingMember>& lacking = {});

    [[nodiscard]] const std::string& context() const { return context_; }
    [[nodiscard]] const Inventory& inventory() const { return inventory_; }
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    [[nodiscard]] const Node& operator[](NodeIndex index) const { return nodes_[index]; }
    /// Those without an owner, and one of each cycle. Owners by labels come first.
    [[nodiscard]] const std::vector<NodeIndex>& roots() const { return roots_; }

    [[nodiscard]] std::optional<NodeIndex> find(NodeId id) const;
    [[nodiscard]] std::optional<NodeIndex> find(const Owner& owner) const;
    [[nodiscard]] std::optional<NodeIndex> find(const ObjectKey& key) const;
    /// The node and all that it owns, directly or not, each once.
    [[nodiscard]] std::vector<NodeIndex> subtree(NodeIndex top) const;
    /// The nearest of the node and its owners that owns by labels, if any does.
    [[nodiscard]] std::optional<NodeIndex> managingOwner(NodeIndex start) const;

private:
    struct MarkIndex;

    NodeIndex addAbsent(const Owner& named, std::string uid, NodeId id, Node::Presence presence);
    [[nodiscard]] Node::Presence absence(const Owner& named) const;
    void findAnchors();
    void linkReferences(NodeIndex child);
    void linkEndpoints();
    // graph_marks.cpp
    void linkMarks(NodeIndex present);
    void linkListed(const Mark& mark, const std::vector<NodeIndex>& loose);
    std::optional<NodeIndex> markedOwner(const Mark& mark, MarkedOwner named, MarkIndex& index);
    // graph.cpp
    void addLacking(const std::vector<LackingMember>& lacking);
    void completeHealth();
    void linkClaims(NodeIndex child);
    void linkRecords();
    NodeIndex nodeOf(const Owner& owner);
    void link(NodeIndex child, NodeIndex owner, Via via, bool primary);
    void findRoots();
    void sortEdges();
    void rollUp();

    std::string context_;
    Inventory inventory_;
    std::vector<Node> nodes_;
    std::vector<NodeIndex> roots_;
    std::unordered_map<NodeId, NodeIndex> byId_;
    std::map<Owner, NodeIndex> byOwner_;
    /// The ways of which some owner is here as an object.
    std::set<Via> embodiedWays_;
    std::vector<std::pair<Owner, NodeIndex>> records_;
};
using GraphPtr = std::shared_ptr<const Graph>;

/// Does a child's health count for its parent? A healthy controller has got over its evicted Pods, and a schedule
/// is as well as its last run.
std::function<bool(const Node& child)> countsFor(const Node& parent, const std::vector<Node>& nodes);
/// The part of its owner that a member belongs to, such as "Pilot"; empty if there is none.
std::string_view componentOf(const Node& member, Via via);

/// The value that most of a node's children have, or else its own; empty if none has the label.
std::string_view commonestLabel(const Graph& graph, NodeIndex owner, std::string_view key);
/// Has a person changed what an operator has made for one of its objects?
bool isHandEdited(const Graph& graph, const Node& node);

/// The kinds among these nodes whose health says something: workloads, and custom kinds.
std::vector<KindPtr> kindsWithHealth(const Graph& graph, const std::vector<NodeIndex>& nodes);

} // namespace mainstay
