#pragma once

#include "tests/support/test_cluster.h"
#include "ui/shell/main_window.h"

#include <QAbstractItemView>
#include <QApplication>

namespace mainstay::test {

/// The real window, and a person at it. Each call first waits for what it needs to appear.
class Desk {
public:
    Desk(const QString& kubeconfig, const ui::MainWindow::Start& start, Timing timing = {});
    explicit Desk(const TestCluster& cluster)
        : Desk(cluster.kubeconfig(), {.contexts = {cluster.api().name()}, .showsTree = true}) {}

    /// The visible widget of this name that was made last.
    template <typename Widget = QWidget>
    Widget* find(const QString& name, const Here& here = Here()) {
        Widget* found = nullptr;
        eventually(
            [&] {
                for (Widget* each : window.findChildren<Widget*>(name))
                    found = each->isVisible() ? each : found;
                return found != nullptr;
            },
            here);
        return found;
    }

    void click(const QString& name, const Here& here = Here());
    void type(const QString& name, const QString& text, const Here& here = Here());
    /// Clicks a command's button in the toolbar, or else presses its shortcut.
    void command(const QString& id, const Here& here = Here());
    /// All the text in a widget's labels.
    QString textOf(const QString& name, const Here& here = Here());

    /// A row whose cells, joined by spaces, hold `text`; invalid if there is none.
    static QModelIndex rowWith(const QAbstractItemView* view, const QString& text, const QModelIndex& parent = {});
    QModelIndex clickRow(const QString& view, const QString& text, const Here& here = Here());
    /// Searches for an object, and clicks it in the tree.
    void select(const QString& kind, const QString& name, const Here& here = Here());
    /// The names above an object in the tree, from the top down, with slashes between them.
    QString placeOf(const QString& kind, const QString& name);

    /// Gives the selected owner a desired state.
    void chooseSource(const QString& path);
    /// Waits for the open review's dry run.
    void awaitVerdict(const Here& here = Here());
    /// Applies the open review, and closes it.
    void apply(const Here& here = Here());

    ui::MainWindow window;
};

} // namespace mainstay::test
