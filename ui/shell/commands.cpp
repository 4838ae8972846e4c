#include "ui/shell/commands.h"

#include "ui/common/widgets.h"

namespace mainstay::ui {

void Commands::add(QMenu* menu, const std::vector<Command>& commands) {
    if (!menu->isEmpty())
        menu->addSeparator();
    menu->setToolTipsVisible(true);
    for (const Command& command : commands) {
        auto* action = new QAction(command.text, window_);
        action->setObjectName(command.id);
        action->setShortcut(command.keys);
        QObject::connect(action, &QAction::triggered, window_, command.run);
        menu->addAction(action);
        commands_.emplace_back(command, action);
    }
}

void Commands::refresh() {
    for (const auto& [command, action] : commands_) {
        const QString obstacle = command.obstacle ? command.obstacle() : QString();
        action->setEnabled(obstacle.isEmpty());
        action->setText(obstacle.isEmpty() && command.currentText ? command.currentText() : command.text);
        if (action->statusTip() != obstacle) {
            action->setStatusTip(obstacle);
            action->setToolTip(tooltipText(obstacle));
        }
    }
}

void Commands::run(const QString& id) const {
    QAction* found = action(id);
    if (found->isEnabled())
        found->trigger();
    else
        showError(window_, found->iconText(), found->statusTip());
}

QAction* Commands::action(const QString& id) const {
    return std::ranges::find(commands_, id, [](const auto& entry) { return QString(entry.first.id); })->second;
}

QList<QAction*> Commands::all() const {
    QList<QAction*> actions;
    for (const auto& [command, action] : commands_)
        actions << action;
    return actions;
}

} // namespace mainstay::ui
