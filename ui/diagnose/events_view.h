#pragma once

#include "core/base/inbox.h"
#include "core/workspace/event_feed.h"
#include "ui/common/job.h"
#include "ui/common/selection.h"
#include "ui/common/widgets.h"

#include <QTimer>
#include <QTreeView>

namespace mainstay::ui {

/// The Events of a node and of all that it holds, live, warnings first. It watches only while it is shown.
class EventsView : public QWidget {
    Q_OBJECT

public:
    explicit EventsView(QWidget* parent = nullptr);

    void setSubject(const Selection& subject);

signals:
    void nodeRequested(const mainstay::ui::NodeKey& key);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    class Model;

    void restart();
    void readSoon();
    void read();

    Selection subject_;
    Notice* notice_ = new Notice;
    QTreeView* list_ = new QTreeView;
    Model* model_;
    QTimer readSoon_;
    Job job_;
    Inbox inbox_;
    std::atomic<bool> isPosted_ = false;
    std::optional<EventFeed> feed_;
};

} // namespace mainstay::ui
