#pragma once

#include "core/base/inbox.h"
#include "core/workspace/workspace.h"
#include "ui/actions/action_host.h"
#include "ui/activity/activity_panel.h"
#include "ui/details/details_pane.h"
#include "ui/shell/browser.h"
#include "ui/shell/commands.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/welcome_page.h"
#include "ui/shell/window_state.h"
#include "ui/tools/registry.h"

#include <QFileSystemWatcher>
#include <QMainWindow>
#include <QSplitter>

namespace mainstay::ui {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// What to open. With nothing named, the contexts of last time are.
    struct Start {
        Strings contexts{};
        QStringList snapshots{};
        bool sandbox = false;
        std::string ns{};
        /// In place of Home.
        bool showsTree = false;
    };

    MainWindow(Workspace::Options options, WindowState state, const Start& start);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] const FramePtr& frame() const { return frame_; }
    /// Goes to an object, wherever it is.
    void reveal(const NodeKey& key);

protected:
    void paintEvent(QPaintEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Place {
        View view;
        std::optional<NodeKey> node;
    };

    // main_window_commands.cpp

    void addFileCommands();
    void addViewCommands();

    void addHelpCommands();
    void setAddedKubeconfigs(const QStringList& files);
    void createToolBar();
    void showContextMenu(const QPoint& globalPosition, bool forContext);

    // main_window_actions.cpp
    /// By menu and rank.
    using RankedCommands = std::multimap<std::pair<MenuEntry::Menu, int>, Commands::Command>;
    [[nodiscard]] std::function<QString()> needing(unsigned needs, std::function<QString()> also = {}) const;
    [[nodiscard]] Commands::Command commandFor(const std::vector<CustomForm>& variants);
    [[nodiscard]] RankedCommands registeredCommands();
    [[nodiscard]] RankedCommands windowOnlyCommands();
    void addActionCommands();

    void createViews();
    void connectPages();
    void watchConfiguration();
    void open(const Start& start);
    void receive(FramePtr frame);
    void showFrame();
    void logMilestones(const Frame& previous);
    void showSelection();
    /// Runs a command as if that node were selected.
    void runOn(const NodeKey& key, const QString& id);
    void showRelations();
    void reviewRevert(const std::string& context, const Culprit& change);
    void showLoopEvent(const LoopEvent& event);
    void goTo(const Place& place);
    void travel(std::vector<Place>& from, std::vector<Place>& to);
    void arriveAt(const Place& place);
    void openContext(const std::string& name);
    void showOpened(const std::string& name);
    [[nodiscard]] Place here() const;
    [[nodiscard]] ActionHost host();

    WindowState state_;

    bool painted_ = false;
    bool wasIdle_ = false;
    View view_;
    std::vector<Place> back_;
    std::vector<Place> forward_;
    FramePtr frame_ = std::make_shared<const Frame>();
    Selection selection_;
    /// Only the newest frame is ever shown, however many arrive while the GUI thread is busy.
    Inbox inbox_;
    std::mutex arrivalMutex_;
    FramePtr arrived_;

    Commands commands_{this};
    QMenu* ownerMenu_ = nullptr;
    QMenu* objectMenu_ = nullptr;
    QStackedWidget* pages_ = new QStackedWidget;
    WelcomePage* welcome_ = nullptr;
    QSplitter* rows_ = new QSplitter(Qt::Vertical);
    QSplitter* columns_ = new QSplitter;
    Sidebar* sidebar_ = new Sidebar;
    Browser* browser_;
    DetailsPane* details_ = new DetailsPane;
    ActivityPanel* activity_ = new ActivityPanel;
    QToolBar* toolBar_ = nullptr;
    QLabel* counts_ = plainLabel({}, "counts");
    QFileSystemWatcher configuration_;
    QTimer reloadSoon_;
    std::unique_ptr<Workspace> workspace_;
};

} // namespace mainstay::ui
