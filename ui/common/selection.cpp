#include "ui/common/selection.h"

namespace mainstay::ui {

NodeKey NodeKey::in(const Frame& frame) const {
    const ContextInfo* info = frame.context(context);
    const auto index = info && info->graph() ? info->graph()->find(id) : std::nullopt;
    return index ? NodeKey{context, (*info->graph())[*index].id} : *this;
}

Selection Selection::resolve(const FramePtr& frame, const std::vector<NodeKey>& keys) {
    const View& view = frame->view;
    std::vector<NodeKey> wanted = keys;
    if (keys.empty() && view.owner)
        wanted.push_back({view.context, *view.owner});
    Selection selection{frame, frame->context(wanted.empty() ? view.context : wanted.front().context)};
    if (!selection.context || !selection.context->graph())
        return selection;
    std::set<NodeIndex> seen;
    for (const NodeKey& key : wanted) {
        const auto index = key.context == selection.context->name ? selection.graph().find(key.id) : std::nullopt;
        if (index && seen.insert(*index).second)
            selection.nodes.push_back(*index);
    }
    return selection;
}

NodeIndex Selection::managerIndex() const {
    if (const auto byLabels = graph().managingOwner(nodes.front()))
        return *byLabels;
    NodeIndex top = nodes.front();
    while (!graph()[top].inCycle && !graph()[top].owners.empty() &&
           graph()[graph()[top].owners.front().node].isPresent())
        top = graph()[top].owners.front().node;
    return top;
}

std::vector<ObjectRef> Selection::objects() const {
    std::vector<ObjectRef> refs;
    for (const NodeIndex index : nodes) {
        if (graph()[index].isPresent())
            refs.push_back(graph()[index].object->ref());
    }
    return refs;
}

} // namespace mainstay::ui
