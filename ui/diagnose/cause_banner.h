#pragma once

#include "ui/common/widgets.h"
#include "ui/diagnose/diagnosis_watch.h"

namespace mainstay::ui {

/// Why an owner is unwell, in a sentence, with the way back. It hides while there is nothing to say.
class CauseBanner : public Notice {
    Q_OBJECT

public:
    explicit CauseBanner(QWidget* parent = nullptr);

    void setSubject(const Selection& subject) { watch_.setSubject(subject); }

signals:
    void revertRequested(const std::string& context, const mainstay::Culprit& change);
    void nodeRequested(const mainstay::ui::NodeKey& key);

private:
    void refresh();
    [[nodiscard]] const Cause* shownCause() const;

    DiagnosisWatch watch_;
    /// Which of the causes is shown.
    std::size_t position_ = 0;
    QPushButton* next_;
    QPushButton* reveal_;
    QPushButton* revert_;
};

} // namespace mainstay::ui
