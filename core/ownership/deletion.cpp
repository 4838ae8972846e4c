#include "core/ownership/deletion.h"

#include "core/ownership/holders.h"

namespace mainstay {
namespace {

class DeletionWalk {
public:
    explicit DeletionWalk(const Graph& graph) : graph_(graph), fates_(graph.nodes().size()) {}

    DeletionPreview run(const std::vector<Deletion>& deletions) {
        for (const Deletion& each : deletions)
            doom(each.node, each.cascade, each.by, each.cause);
        // Contents come last, so that a Namespace is blamed only for what nothing else takes along.
        for (std::size_t next = 0, container = 0; container < doomed_.size();
             followContents(doomed_[container++])) {
            while (next < doomed_.size())
                follow(doomed_[next++]);
        }
        for (const auto& [index, survivor] : spared_) {
            if (!fates_[index])
                preview_.survivors.push_back(survivor);
        }
        return std::move(preview_);
    }

private:
    struct Fate {
        Cascade cascade = Cascade::Background;
        std::string cause;
    };

    void doom(NodeIndex index, Cascade cascade, std::string_view by, const std::string& cause) {
        if (fates_[index])
            return;
        fates_[index] = Fate{cascade, cause};
        doomed_.push_back(index);
        if (!by.empty() && graph_[index].isPresent())
            preview_.casualties.push_back({graph_[index].object, std::string(by), cause});
    }

    DeletionPreview::Survivor& spare(NodeIndex index, const QString& why, const std::string& cause) {
        return spared_.try_emplace(index, DeletionPreview::Survivor{graph_[index].object, why, cause})
            .first->second;
    }

    /// Without a word from whoever deletes it, an object's own finalizers decide what happens to its dependents.
    [[nodiscard]] Cascade ownCascade(NodeIndex index) const {
        const Strings& finalizers = graph_[index].object->finalizers;
        return contains(finalizers, "orphan")               ? Cascade::Orphan
               : contains(finalizers, "foregroundDeletion") ? Cascade::Foreground
                                                            : Cascade::Background;
    }

    /// Will this owner still be there, as far as the collector can tell?
    [[nodiscard]] bool keepsAlive(const Edge& owner) const {
        const Node& node = graph_[owner.node];
        if (owner.via != Via::OwnerReference)
            return false;
        if (node.isPresent())
            return !fates_[owner.node];
        return node.presence == Node::Presence::Unread || isUnresolvable(node);
    }

    /// The collector retries such a reference for ever, and touches nothing meanwhile.
    [[nodiscard]] bool isUnresolvable(const Node& absent) const {
        const KindPtr kind =
            graph_.inventory().catalog->findFor(absent.object->kind->apiVersion(), absent.object->kind->name);
        return !kind || (kind->namespaced && absent.object->ns.empty());
    }

    void followReference(NodeIndex owner, NodeIndex child, const Fate& fate) {
        const Node& node = graph_[child];
        const auto keeper =
            std::ranges::find_if(node.owners, [this](const Edge& each) { return keepsAlive(each); });
        if (fate.cascade != Cascade::Orphan && keeper == node.owners.end()) {
            const bool waitedFor =
                fate.cascade == Cascade::Foreground && std::ranges::any_of(node.children, [](const Edge& each) {
                    return each.via == Via::OwnerReference;
                });
            doom(child, waitedFor ? Cascade::Foreground : ownCascade(child), kGarbageCollector, fate.cause);
            return;
        }
        const QString why =
            fate.cascade == Cascade::Orphan
                ? Tr::tr("It stays, and loses its reference to the deleted owner.")
                : say(Tr::tr("It stays, because %1 owns it too."), graph_[keeper->node].object->ref().label());
        spare(child, why, fate.cause).lostOwners.push_back(graph_[owner].object->uid);
    }

    void followTool(NodeIndex index, const Fate& fate) {
        const Node& owner = graph_[index];
        if (owner.isPresent() && !owner.object->object) {
            preview_.skimmedOwners.push_back(owner.object->ref());
            return;
        }
        // Where the deletion has already begun, the controller has had its chance.
        const auto removal = owner.object->deleted != 0
                                 ? std::nullopt
                                 : wayOf(owner.owner->via).removalOf(graph_, index, fate.cascade);
        for (const NodeIndex member : removal ? removal->nodes : std::vector<NodeIndex>())
            doom(member, ownCascade(member), removal->by, fate.cause);
        if (removal && !removal->elsewhere.empty())
            preview_.abroad.push_back({*removal, fate.cause});
        for (const Edge& child : owner.children) {
            if (child.via >= Via::FirstTool && graph_[child.node].isPresent())
                spare(child.node,
                      removal ? say(Tr::tr("It stays, because %1 does not delete it."), removal->by)
                              : Tr::tr("It stays, because no controller deletes this owner's members."),
                      fate.cause);
        }
    }

    void followTokens(const Metadata& account, const Fate& fate) {
        if (!tokens_) {
            tokens_.emplace();
            for (NodeIndex index = 0; index < graph_.nodes().size(); ++index) {
                if (const Metadata& object = *graph_[index].object; object.kind->isSecret())
                    tokens_->emplace(std::pair(object.ns, object.annotations.get(kTokenAccountName)), index);
            }
        }
        for (auto [token, end] = tokens_->equal_range({account.ns, account.name}); token != end; ++token) {
            if (isOneOf(graph_[token->second].object->annotations.get(kTokenAccountUid), {"", account.uid}))
                doom(token->second, ownCascade(token->second), kTokenController, fate.cause);
        }
    }

    void followContents(NodeIndex doomed) {
        const Metadata& container = *graph_[doomed].object;
        if (!container.kind->isNamespace() && !container.kind->isCrd())
            return;
        const Fate fate = *fates_[doomed];
        for (NodeIndex index = 0; index < graph_.nodes().size(); ++index) {
            const Metadata& object = *graph_[index].object;
            if (!graph_[index].isPresent())
                continue;
            if (container.kind->isNamespace() && object.ns == container.name)
                doom(index, Cascade::Background, "namespace controller", fate.cause);
            else if (container.kind->isCrd() && container.name.starts_with(object.kind->resource) &&
                     object.kind->qualifiedResource() == container.name)
                doom(index, ownCascade(index), "API server", fate.cause);
        }
    }

    void follow(NodeIndex index) {
        const Node& node = graph_[index];
        const Fate fate = *fates_[index];
        if (node.object->kind->is("", "ServiceAccount"))
            followTokens(*node.object, fate);
        for (const Edge& child : node.children) {
            if (child.via == Via::OwnerReference)
                followReference(index, child.node, fate);
            else if (child.via == Via::Service)
                doom(child.node, Cascade::Background, "endpoints controller", fate.cause);
            else if (child.via == Via::Marks)
                spare(child.node,
                      Tr::tr("No reference ties it to its owner, so whether it goes is up to the operator."),
                      fate.cause);
        }
        if (node.owner)
            followTool(index, fate);
    }

    const Graph& graph_;
    std::vector<std::optional<Fate>> fates_;
    std::vector<NodeIndex> doomed_;
    std::map<NodeIndex, DeletionPreview::Survivor> spared_;
    /// By namespace and account.
    std::optional<std::multimap<std::pair<std::string, std::string_view>, NodeIndex>> tokens_;
    DeletionPreview preview_;
};

} // namespace

DeletionPreview previewDeletion(const Graph& graph, const std::vector<Deletion>& deletions) {
    return DeletionWalk(graph).run(deletions);
}

} // namespace mainstay
