#pragma once

#include "ui/activity/history_page.h"
#include "ui/common/widgets.h"
#include "ui/diagnose/cause_banner.h"
#include "ui/diagnose/events_view.h"
#include "ui/diagnose/log_view.h"
#include "ui/graph/graph_view.h"
#include "ui/home/home_page.h"
#include "ui/lists/operators_page.h"
#include "ui/lists/table_page.h"
#include "ui/owner/owner_header.h"
#include "ui/owner/source_tabs.h"
#include "ui/tree/ownership_tree.h"

#include <QComboBox>
#include <QStackedWidget>
#include <QTabBar>

namespace mainstay::ui {

/// The middle of the window: the search box, what is wrong with the contexts and the owner in view, and the tabs.
class Browser : public QWidget {
    Q_OBJECT

public:
    enum Tab { kTree, kGraph, kChanges, kEvents, kLogs, kSource };

    explicit Browser(std::shared_ptr<Journal> journal, QWidget* parent = nullptr);

    void setFrame(const FramePtr& frame);
    /// Shows a view's search and namespace without announcing them.
    void showFilters(const View& view);
    /// What the Events and the logs are of.
    void setSelection(const Selection& selection);
    void showTab(Tab tab);
    [[nodiscard]] bool showsGraph() const { return tabs_->currentIndex() == kGraph; }

    /// Is there anything for the details to tell?
    [[nodiscard]] bool wantsDetails() const;
    /// Whatever the window's commands are about.
    [[nodiscard]] std::vector<NodeKey> selectedNodes() const;
    void focusPage() { pages_->currentWidget()->setFocus(); }

    HomePage* const home = new HomePage;
    HistoryPage* const history;
    OwnerHeader* const header = new OwnerHeader;
    CauseBanner* const cause = new CauseBanner;
    OwnershipTree* const tree = new OwnershipTree;
    GraphView* const graph = new GraphView;
    QLineEdit* const search = new QLineEdit;
    QComboBox* const namespaces = new QComboBox;

signals:
    void filtersChanged();
    void tabChanged();
    void openRequested(const std::string& context);
    void scopeChosen(const mainstay::View& scope);
    void commandRequested(const mainstay::ui::NodeKey& key, const QString& id);
    void tableMenuRequested(const QPoint& globalPosition);

private:
    void showTrouble();
    void showOwner();
    [[nodiscard]] bool showsSource() const;
    QWidget* tabPage();
    /// Null unless the view is one of the lists, and has something to read from.
    PolledPage* listPage();
    /// Returns false if there are rows to show instead.
    bool showPlaceholder();
    void retry();

    FramePtr frame_;
    Selection selection_;
    QTabBar* tabs_ = new QTabBar;
    Strings listedNamespaces_;
    Notice* trouble_ = new Notice;
    QPushButton* retry_;
    Notice* searchProblem_ = new Notice;
    Placeholder* placeholder_ = new Placeholder;
    /// Each is made when it is first needed.
    OperatorsPage* operators_ = nullptr;
    TablePage* table_ = nullptr;
    EventsView* events_ = nullptr;
    LogView* logs_ = nullptr;
    SourceTabs* source_ = nullptr;
    QStackedWidget* pages_ = new QStackedWidget;
};

} // namespace mainstay::ui
