#pragma once

#include "core/plan/finding.h"

#include <QCheckBox>

namespace mainstay::ui {

/// One box for each kind of blocker that can be lifted.
class ConsentBoxes : public QWidget {
    Q_OBJECT

public:
    explicit ConsentBoxes(QWidget* parent = nullptr);

    /// Consent is for the blockers that were in sight when it was given, so a new one clears its box.
    void setBlockers(const Findings& blockers);
    [[nodiscard]] Consent consent() const;
    [[nodiscard]] bool liftsAll() const;

signals:
    void changed();

private:
    Findings blockers_;
    std::map<Code, QCheckBox*> boxes_;
};

} // namespace mainstay::ui
