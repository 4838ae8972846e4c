#pragma once

#include "ui/common/theme.h"

#include <QPlainTextEdit>

namespace mainstay::ui {

/// Text with YAML's colours, line numbers, and an indent that carries on.
class YamlEditor : public QPlainTextEdit {
public:
    explicit YamlEditor(QWidget* parent = nullptr);

    /// Counted from 1; 0 marks none.
    void markLine(int line, Tone tone);
    void goToLine(int line);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitMargin();
    void paintMargin();

    QWidget* margin_ = new QWidget(this);
    int marked_ = 0;
    Tone tone_ = Tone::Bad;
};

} // namespace mainstay::ui
