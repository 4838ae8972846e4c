#pragma once

#include <QLabel>

namespace mainstay::ui {

/// The context's name on its colour, so that nobody mistakes where a Plan goes.
class ContextBadge : public QLabel {
public:
    explicit ContextBadge(QWidget* parent = nullptr);
    void setContext(const QString& name, const QColor& colour);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor colour_;
};

} // namespace mainstay::ui
