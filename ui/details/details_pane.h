#pragma once

#include "core/base/inbox.h"
#include "core/workspace/object_events.h"
#include "ui/common/code_view.h"
#include "ui/common/job.h"
#include "ui/common/widgets.h"
#include "ui/details/overview.h"

#include <QStackedWidget>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTimer>

namespace mainstay::ui {

/// The selection's overview, YAML and events, kept current.
class DetailsPane : public QWidget {
    Q_OBJECT

public:
    explicit DetailsPane(QWidget* parent = nullptr);

    void setSelection(const Selection& selection);
    /// Of the selection, once they have been read.
    [[nodiscard]] const Details* details() const { return details_ ? &*details_ : nullptr; }

signals:
    void detailsRead();
    void yamlShown(bool shown);
    void nodeRequested(const mainstay::ui::NodeKey& key);
    void commandRequested(const QString& id);
    void finalizerRemovalRequested(const std::string& finalizer);

protected:
    void changeEvent(QEvent* event) override;

private:
    void startOver();
    void read();
    void readUsers();
    void readEvents();
    void showOverview();
    void followLink(const QUrl& url);

    Selection selection_;
    /// The version that the YAML was last asked for at.
    std::string readVersion_;
    SecretValues secretValues_ = SecretValues::Leave;
    std::optional<Details> details_;
    QString users_;
    QString html_;

    QStackedWidget* pages_ = new QStackedWidget;
    QLabel* icon_ = new QLabel;
    QLabel* name_ = headingLabel();
    QLabel* place_ = hintLabel();
    QTabWidget* tabs_ = new QTabWidget;
    QTextBrowser* overview_ = new QTextBrowser;
    Notice* yamlNotice_ = new Notice;
    QPushButton* reveal_ = nullptr;
    CodeView* yaml_ = new CodeView;
    Notice* eventsNotice_ = new Notice;
    QTreeWidget* events_ = nullptr;
    /// Holding an arrow key, or an object that changes all the time, must not send a request each.
    QTimer readSoon_;
    QTimer eventsSoon_;
    QTimer usersSoon_;
    /// The graph in which the owner's users were last looked for.
    std::weak_ptr<const Graph> usersRead_;
    Job reading_;
    Job readingEvents_;
    Job readingUsers_;
    Inbox inbox_;
    SubscriptionPtr eventWatch_;
};

} // namespace mainstay::ui
