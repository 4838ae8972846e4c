#pragma once

#include "core/base/result.h"

#include <QAction>
#include <QMenu>

#include <functional>

namespace mainstay::ui {

/// Every command, once. The menus, the toolbar, the context menu and the palette are all fed from here.
class Commands {
public:
    struct Command {
        /// Stable; it is also the action's object name.
        const char* id;
        QString text;
        QKeySequence keys;
        std::function<void()> run;
        /// Why it cannot run now; empty if it can.
        std::function<QString()> obstacle{};
        /// For a command whose name depends on the selection.
        std::function<QString()> currentText{};
    };

    explicit Commands(QWidget* window) : window_(window) {}

    /// Adds them to a menu, after a separator if it has entries already.
    void add(QMenu* menu, const std::vector<Command>& commands);
    /// Call it when the selection or anything else that commands depend on has changed.
    void refresh();
    /// Runs a command, or shows why it cannot run.
    void run(const QString& id) const;

    [[nodiscard]] QAction* action(const QString& id) const;
    [[nodiscard]] QList<QAction*> all() const;

private:
    QWidget* window_;
    std::vector<std::pair<Command, QAction*>> commands_;
};

} // namespace mainstay::ui
