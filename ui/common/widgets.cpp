#include "ui/common/widgets.h"

#include "ui/common/window_style.h"

#include <QApplication>
#include <QHeaderView>
#include <QMessageBox>
#include <QPainter>
#include <QProgressBar>
#include <QStatusTipEvent>

namespace mainstay::ui {

QLabel* plainLabel(const QString& text, const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setText(printable(text));
    return label;
}

QString htmlText(const QString& text) {
    return printable(text).toHtmlEscaped().replace('\n', "<br>");
}

QString tooltipText(const QString& text) {
    constexpr qsizetype kLongest = 2000;
    return text.isEmpty() ? text : "<qt>" + htmlText(text.left(kLongest)) + "</qt>";
}

void showError(QWidget* parent, const QString& title, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, {}, QMessageBox::Close, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(printable(message));
    box->open();
}

void announceSaved(QWidget* widget, const QString& path) {
    QStatusTipEvent tip(oneLine(say(Tr::tr("Saved %1."), path), 300));
    QApplication::sendEvent(widget, &tip);
}

void askBeforeDiscarding(QWidget* editor, bool edited, const std::function<void()>& discard) {
    if (!edited) {
        discard();
        return;
    }
    auto* question = new QMessageBox(QMessageBox::Question, editor->windowTitle(), Tr::tr("Discard your edit?"),
                                     QMessageBox::Discard | QMessageBox::Cancel, editor);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(question->button(QMessageBox::Discard), &QPushButton::clicked, editor, discard);
    question->open();
}

QLabel* headingLabel(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QLabel* hintLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setWordWrap(true);
    return label;
}

QPushButton* button(const QString& text, const char* name, QObject* context, const std::function<void()>& onClick) {
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, context, onClick);
    return made;
}

QPushButton* primary(QPushButton* button) {
    button->setProperty(WindowStyle::kPrimary, true);
    return button;
}

QTreeWidget* flatList(const char* name, const QString& accessibleName, const QStringList& columns) {
    auto* list = named(new QTreeWidget, name, accessibleName);
    list->setHeaderLabels(columns);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAlternatingRowColors(true);
    return list;
}

QTreeWidgetItem* listRow(const QStringList& texts) {
    auto* item = new QTreeWidgetItem;
    setRowTexts(*item, texts);
    return item;
}

void setRowTexts(QTreeWidgetItem& row, const QStringList& texts) {
    for (int column = 0; column < texts.size(); ++column) {
        row.setText(column, oneLine(texts[column], 1000));
        row.setToolTip(column, tooltipText(texts[column]));
    }
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch(1);
    }
    return row;
}

QVBoxLayout* flushColumn(QWidget* parent) {
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

int ems(double count) {
    return qRound(count * QFontMetricsF(QApplication::font()).height());
}

void choosePath(QWidget* parent, QFileDialog::FileMode mode, const QString& suggestedName,
                const std::function<void(const QString&)>& onChosen) {
    auto* dialog = new QFileDialog(parent->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    if (!suggestedName.isEmpty()) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->selectFile(suggestedName);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen);
    dialog->open();
}

QWidget* pathPicker(QLineEdit* edit, bool folders) {
    auto* picker = new QWidget;
    const auto choose = [edit](QFileDialog::FileMode mode) {
        choosePath(edit, mode, {}, [edit](const QString& path) { edit->setText(path); });
    };
    QHBoxLayout* row = rowOf({edit, button(Tr::tr("File…"), "", edit, [=] { choose(QFileDialog::ExistingFile); })});
    if (folders)
        row->addWidget(button(Tr::tr("Folder…"), "", edit, [=] { choose(QFileDialog::Directory); }));
    row->setContentsMargins({});
    picker->setLayout(row);
    picker->setFocusProxy(edit);
    return picker;
}

Notice::Notice(QWidget* parent) : QWidget(parent), label_(plainLabel()), detail_(hintLabel()) {
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    for (QLabel* label : {label_, detail_}) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        label->setMinimumWidth(ems(6));
        words->addWidget(label);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(ems(2), ems(0.35), ems(0.5), ems(0.35));
    row->addLayout(words, 1);
    row->setSpacing(ems(0.4));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Notice::show(Tone tone, const QString& text, const QString& detail) {
    constexpr qsizetype kLongest = 1500;
    if (std::exchange(tone_, tone) != tone)
        update();
    label_->setText(printable(text.left(kLongest)).trimmed());
    detail_->setText(printable(detail.left(kLongest)));
    detail_->setVisible(!detail.isEmpty());
    setAccessibleName(label_->text());
    setVisible(!text.isEmpty());
}

void Notice::addButton(QPushButton* added) {
    layout()->addWidget(added);
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), washOf(tone_));
    paintGlyph(painter, QRectF(ems(0.5), (height() - ems(1)) / 2.0, ems(1), ems(1)), tone_);
}

Placeholder::Placeholder(QWidget* parent)
    : QWidget(parent), title_(headingLabel()), detail_(hintLabel()),
      button_(button({}, "placeholderAction", this, [this] { action_(); })) {
    auto* progress = named(new QProgressBar, "", Tr::tr("Working"));
    progress->setRange(0, 0);
    progress->setFixedSize(ems(12), ems(0.5));
    progress->setTextVisible(false);
    progress_ = progress;
    title_->setObjectName("placeholderTitle");
    title_->setWordWrap(true);
    detail_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(ems(2), 0, ems(2), 0);
    column->setSpacing(ems(0.7));
    column->addStretch(2);
    for (QLabel* label : {title_, detail_}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addWidget(progress_, 0, Qt::AlignCenter);
    column->addWidget(button_, 0, Qt::AlignCenter);
    column->addStretch(3);
    set({});
    setAction({}, {});
}

void Placeholder::set(const QString& title, const QString& detail, bool busy) {
    title_->setText(printable(title));
    detail_->setText(printable(detail.left(3000)));
    progress_->setVisible(busy);
}

void Placeholder::setAction(const QString& text, std::function<void()> action) {
    action_ = std::move(action);
    button_->setText(text);
    button_->setVisible(!text.isEmpty());
}

FormDialog::FormDialog(QWidget* parent, const char* name, const QString& title, const QString& explanation,
                       const QString& acceptText)
    : QDialog(parent), form_(new QFormLayout), problem_(new Notice),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
    setObjectName(name);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(oneLine(title));
    setMinimumWidth(ems(36));
    primary(buttons_->addButton(acceptText, QDialogButtonBox::AcceptRole))->setObjectName("accept");
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(ems(0.7));
    QLabel* heading = headingLabel(title);
    heading->setWordWrap(true);
    column->addWidget(heading);
    if (!explanation.isEmpty())
        column->addWidget(hintLabel(explanation));
    column->addLayout(form_, 1);
}

QLineEdit* FormDialog::addPath(const QString& label, const char* name, bool folders) {
    auto* edit = named(new QLineEdit, name, QString(label).remove('&'));
    form_->addRow(label, pathPicker(edit, folders));
    return edit;
}

void FormDialog::addHint(const QString& text) {
    QLabel* hint = hintLabel(text);
    // A form keeps room for a second line wherever text may wrap.
    hint->setWordWrap(false);
    form_->addRow("", hint);
}

void FormDialog::run(std::function<Result<>()> submit) {
    // Added after the fields, so that the first of those has the focus and Tab goes from top to bottom.
    layout()->addWidget(problem_);
    layout()->addWidget(buttons_);
    submit_ = std::move(submit);
    open();
}

void FormDialog::accept() {
    if (const auto submitted = submit_())
        QDialog::accept();
    else
        problem_->show(Tone::Bad, submitted.error().message);
}

} // namespace mainstay::ui
