#include "ui/details/edit_dialog.h"

#include "core/actions/edit.h"
#include "core/tasks/edit_actions.h"
#include "ui/common/code_paint.h"
#include "ui/review/review_dialog.h"

#include <QScreen>
#include <QShortcut>

namespace mainstay::ui {
namespace {

SpecForm* specFormFor(const Kind& kind) {
    for (const Way* way : labelWays()) {
        const ToolPages* pages = toolPagesOf(viaNamed(way->name()));
        if (pages && way->installer() && specEditorFor(kind) &&
            way->installer()->specEditor() == specEditorFor(kind))
            return pages->makeSpecForm();
    }
    return nullptr;
}

} // namespace

EditDialog::EditDialog(ReviewRequest::Target target, ObjectRef ref, Start start, QWidget* parent)
    : QDialog(parent), target_(std::move(target)), ref_(std::move(ref)), form_(specFormFor(*ref_.kind)) {
    setObjectName("editor");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(say(Tr::tr("Edit %1"), ref_.label()));
    resize(QSize(ems(form_ ? 74 : 62), ems(start == Start::Yaml ? 44 : 26))
               .boundedTo(screen()->availableSize() * 0.95));
    named(text_, "editorText", "YAML")->setFont(codeFont());
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setTabChangesFocus(true);
    new YamlHighlighter(text_->document());
    named(tabs_, "editorTabs", Tr::tr("Ways of editing"))->setTabBarAutoHide(true);
    tabs_->addTab(text_, "YAML");
    if (form_)
        addForm();
    tabs_->setCurrentWidget(start == Start::Components ? static_cast<QWidget*>(form_) : text_);
    tabs_->setEnabled(false);
    connect(tabs_, &QTabWidget::currentChanged, this, &EditDialog::showForm);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    review_ = button(Tr::tr("&Review…"), "reviewEdit", this, [this] { review(); });
    review_->setEnabled(false);
    buttons->addButton(review_, QDialogButtonBox::ActionRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &EditDialog::reject);
    QLineEdit* find = createFindField();
    QLabel* position = hintLabel();
    connect(text_, &QPlainTextEdit::cursorPositionChanged, this,
            [=, this] { position->setText(say(Tr::tr("Line %1"), text_->textCursor().blockNumber() + 1)); });
    for (QWidget* each : std::initializer_list<QWidget*>{position, find}) {
        each->setParent(this);
        each->setVisible(start == Start::Yaml);
        connect(tabs_, &QTabWidget::currentChanged, this,
                [=, this] { each->setVisible(tabs_->currentWidget() == text_); });
    }
    auto* column = new QVBoxLayout(this);
    column->addWidget(headingLabel(windowTitle()));
    column->addWidget(tabs_, 1);
    column->addWidget(notice_);
    column->addLayout(rowOf({find, position, nullptr, buttons}));

    notice_->show(Tone::Busy, Tr::tr("Reading the cluster…"));
    work_.start(
        [session = target_.session, ref = ref_](const Stop& stop) -> Result<std::pair<JsonPtr, QString>> {
            const JsonPtr object = TRY(session->executor()->cluster().require(ref, stop));
            return std::pair(object, qs(editableYaml(object)));
        },
        [this](const Result<std::pair<JsonPtr, QString>>& read) {
            const QString hint =
                ref_.kind->isSecret()
                    ? Tr::tr(
                          "Values are masked. Leave a mask to keep its value, or add a new one under stringData.")
                    : "";
            notice_->show(read ? Tone::Neutral : Tone::Bad, read ? hint : read.error().message);
            if (!read)
                return;
            opened_ = read->first;
            text_->setPlainText(read->second);
            tabs_->setEnabled(true);
            showForm();
            tabs_->currentWidget()->setFocus();
        });
}

QLineEdit* EditDialog::createFindField() {
    auto* field = named(new QLineEdit, "editorFind", Tr::tr("Find"));
    field->setPlaceholderText(Tr::tr("Find"));
    field->setMaximumWidth(ems(14));
    new QShortcut(QKeySequence::Find, this, [field] { field->setFocus(Qt::ShortcutFocusReason); });
    connect(field, &QLineEdit::returnPressed, this, [this, field] {
        QTextCursor found = text_->document()->find(field->text(), text_->textCursor());
        if (found.isNull())
            found = text_->document()->find(field->text());
        if (!found.isNull())
            text_->setTextCursor(found);
    });
    return field;
}

std::string EditDialog::typedText() const {
    // toPlainText() would turn a no-break space in a value into a plain one.
    return text_->document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n')
        .toStdString();
}

void EditDialog::showForm() {
    // The YAML holds each field's last valid value, and the form starts from that.

    review_->setEnabled(opened_ != nullptr);
    if (tabs_->currentWidget() != form_ || !opened_)
        return;
    const auto object = parseEdit(opened_, typedText());
    notice_->show(object ? Tone::Neutral : Tone::Bad,
                  object ? Tr::tr("An empty field leaves the value to the profile.") : object.error().message);
    form_->setObject(object ? &*object : nullptr);
}

void EditDialog::addForm() {
    tabs_->insertTab(0, form_, Tr::tr("Components"));
    form_->onProblem = [this](const QString& problem) {
        notice_->show(Tone::Bad, problem);
        review_->setEnabled(problem.isEmpty());
    };
    form_->edit = [this](const std::function<void(Json&)>& change) {
        auto object = parseEdit(opened_, typedText());
        if (!object)
            return;
        change(*object);
        text_->setPlainText(qs(editableYaml(share(std::move(*object)))));
        text_->document()->setModified(true);
    };
}

void EditDialog::review() {
    work_.start(
        [opened = opened_, text = typedText()](const Stop&) { return parseEdit(opened, text); },
        [this](const Result<Json>& edited) {
            notice_->show(Tone::Bad, edited ? QString() : edited.error().message);
            if (!edited)
                return;
            reviewEdit(*this,
                       {{target_}, editPlanner(ref_, opened_, *edited), {.settings = target_.session->settings()}});
        });
}

void EditDialog::reject() {
    askBeforeDiscarding(this, text_->document()->isModified(), [this] { QDialog::reject(); });
}

} // namespace mainstay::ui
