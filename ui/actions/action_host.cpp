#include "ui/actions/action_host.h"

namespace mainstay::ui {

ReviewDialog* ActionHost::review(ReviewRequest request, Qt::WindowModality modality) const {
    auto* dialog = new ReviewDialog(std::move(request), window);
    QObject::connect(dialog, &QDialog::finished, window, onReviewClosed);
    dialog->setWindowModality(modality);
    dialog->show();
    return dialog;
}

void ActionHost::openEditor(QDialog* editor) const {
    QObject::connect(editor, &QDialog::finished, window, onReviewClosed);
    editor->show();
}

Request ActionHost::request(MenuEntry::Subject subject, const Values& values) const {
    Request asked{.values = values, .isAttended = true, .journal = journal};
    if (selection.context && session())
        asked.settings = session()->settings();
    if (subject == MenuEntry::Subject::Manager)
        asked.subjects.push_back({.owner = selection.manager().asOwner()});
    for (const NodeIndex index :
         subject == MenuEntry::Subject::Selection ? selection.nodes : std::vector<NodeIndex>()) {
        const Node& node = selection.graph()[index];
        asked.subjects.push_back({.owner = node.asOwner(),
                                  .object = node.isPresent() ? std::optional(node.object->ref()) : std::nullopt});
    }
    return asked;
}

void ActionHost::review(const Planner& planner, Request asked) const {
    review({{target()}, planner, std::move(asked)});
}

Selected selectedIn(const Selection& selection) {
    return {&selection.graph(), &selection.node(), &selection.manager()};
}

QString describeSelection(const Selection& selection) {
    return selection.nodes.size() == 1 ? selection.node().asOwner().label()
                                       : Tr::tr("%n object(s)", nullptr, static_cast<int>(selection.nodes.size()));
}

} // namespace mainstay::ui
