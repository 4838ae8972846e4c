#pragma once

#include "ui/common/selection.h"
#include "ui/common/widgets.h"
#include "ui/review/context_badge.h"

namespace mainstay::ui {

/// Which owner is in view and where, its state in a sentence, and its main action. It hides without an owner.
class OwnerHeader : public QWidget {
    Q_OBJECT

public:
    explicit OwnerHeader(QWidget* parent = nullptr);

    void setSubject(const Selection& subject);

    /// For the menu of all other actions.
    QPushButton* const more = new QPushButton;

signals:
    void commandRequested(const mainstay::ui::NodeKey& key, const QString& id);
    void scopeChosen(const mainstay::View& scope);

private:
    NodeKey key_;
    QString command_;
    QLabel* icon_ = new QLabel;
    QLabel* name_ = headingLabel();
    QLabel* kind_ = hintLabel();
    ContextBadge* badge_ = new ContextBadge;
    QLabel* state_ = plainLabel({}, "ownerState");
    QPushButton* action_;
};

/// Null where its drift is not being checked.
const KeeperStatus* keeperOf(const Selection& owner);

} // namespace mainstay::ui
