#include "ui/details/yaml_editor.h"

#include "ui/common/code_paint.h"
#include "ui/common/widgets.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>

namespace mainstay::ui {

YamlEditor::YamlEditor(QWidget* parent) : QPlainTextEdit(parent) {
    setFont(codeFont());
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    new YamlHighlighter(document());
    margin_->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &YamlEditor::fitMargin);
    connect(this, &QPlainTextEdit::updateRequest, margin_, qOverload<>(&QWidget::update));
}

void YamlEditor::markLine(int line, Tone tone) {
    marked_ = std::min(line, blockCount());
    tone_ = tone;
    QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(marked_ - 1)), {}};
    mark.format.setBackground(washOf(tone));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections(marked_ > 0 ? QList{mark} : QList<QTextEdit::ExtraSelection>());
    margin_->update();
}

void YamlEditor::goToLine(int line) {
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)));
    moveCursor(QTextCursor::EndOfBlock);
    centerCursor();
    setFocus();
}

void YamlEditor::keyPressEvent(QKeyEvent* event) {
    if (!event->matches(QKeySequence::InsertParagraphSeparator)) {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    static const QRegularExpression kIndent("^ *+(?:(?:- +)++(?=\\S+:( |$)))?");
    static const QRegularExpression kOpening(":( +[|>][-+]?)? *$");
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    insertPlainText('\n' +
                    QString(kIndent.match(before).capturedLength() + (before.contains(kOpening) ? 2 : 0), ' '));
    ensureCursorVisible();
}

void YamlEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitMargin();
}

void YamlEditor::fitMargin() {
    const int width = fontMetrics().horizontalAdvance(qs(std::max(blockCount(), 100))) + ems(1);
    setViewportMargins(width, 0, 0, 0);
    margin_->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

bool YamlEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == margin_ && event->type() == QEvent::Paint)
        paintMargin();
    return QPlainTextEdit::eventFilter(watched, event);
}

void YamlEditor::paintMargin() {
    QPainter painter(margin_);
    painter.fillRect(margin_->rect(), palette().alternateBase());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > margin_->height())
            return;
        painter.setPen(inkOf(block.blockNumber() + 1 == marked_ ? tone_ : Tone::Neutral));
        painter.drawText(QRectF(0, line.top(), margin_->width() - ems(0.5), line.height()), Qt::AlignRight,
                         qs(block.blockNumber() + 1));
    }
}

} // namespace mainstay::ui
