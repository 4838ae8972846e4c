#pragma once

#include "ui/common/code_view.h"
#include "ui/common/job.h"
#include "ui/common/selection.h"
#include "ui/review/plan_digest.h"
#include "ui/review/plan_view.h"

#include <QStackedWidget>

namespace mainstay::ui {

/// An owner held against its source, to be read: what differs, and what the source is and says.
class SourceTabs : public QStackedWidget {
    Q_OBJECT

public:
    enum class Tab { Changes, Source };

    explicit SourceTabs(QWidget* parent = nullptr);

    /// An empty one puts it to rest.
    void setSubject(const Selection& subject, Tab tab);

signals:
    void commandRequested(const mainstay::ui::NodeKey& key, const QString& id);

private:
    struct Reading {
        std::shared_ptr<const Plan> plan{};
        PlanDigest digest{};
        YamlLines manifests{};
    };

    QWidget* createSourcePage();
    void read();
    void adopt(Result<Reading> reading);
    void showPage();

    Selection subject_;
    Tab tab_ = Tab::Changes;
    /// What the loop had found when the Plan was asked for.
    std::optional<std::tuple<DriftReport, QString>> readAt_;
    std::shared_ptr<const Plan> plan_;
    bool hasChanges_ = false;
    Placeholder* placeholder_ = new Placeholder;
    PlanView* changes_ = new PlanView;
    QLabel* origin_ = plainLabel({}, "sourceOrigin");
    CodeView* manifests_ = new CodeView;
    QWidget* source_;
    Job job_;
};

} // namespace mainstay::ui
