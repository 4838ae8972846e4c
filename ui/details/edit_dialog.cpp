#include "ui/details/edit_dialog.h"

#include "core/actions/edit.h"
#include "core/client/api_cluster.h"
#include "core/tasks/edit_actions.h"
#include "ui/review/review_dialog.h"

#include <QRegularExpression>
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
    named(text_, "editorText", "YAML");
    followTyping();
    named(tabs_, "editorTabs", Tr::tr("Ways of editing"))->setTabBarAutoHide(true);
    tabs_->addTab(text_, "YAML");
    if (form_)
        addForm();
    tabs_->setCurrentWidget(start == Start::Components ? static_cast<QWidget*>(form_) : text_);
    tabs_->setEnabled(false);
    connect(tabs_, &QTabWidget::currentChanged, this, &EditDialog::showForm);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    review_ = primary(button(Tr::tr("&Review…"), "reviewEdit", this, [this] { review(); }));
    review_->setEnabled(false);
    buttons->addButton(review_, QDialogButtonBox::ActionRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &EditDialog::reject);
    QLineEdit* find = createFindField();

    for (QWidget* each : std::initializer_list<QWidget*>{help_, find}) {
        each->setParent(this);
        each->setVisible(start == Start::Yaml);
        connect(tabs_, &QTabWidget::currentChanged, this,
                [=, this] { each->setVisible(tabs_->currentWidget() == text_); });
    }
    auto* column = new QVBoxLayout(this);
    auto* badge = new ContextBadge;
    badge->setContext(qs(target_.session->name()), target_.colour);
    column->addLayout(rowOf({badge, headingLabel(windowTitle()), nullptr}));
    column->addWidget(tabs_, 1);
    column->addWidget(help_);
    column->addWidget(problem_);
    column->addWidget(notice_);
    column->addLayout(rowOf({find, nullptr, buttons}));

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

void EditDialog::followTyping() {
    problem_->setObjectName("editorProblem");
    help_->setObjectName("fieldHelp");
    help_->setAlignment(Qt::AlignTop);
    help_->setFixedHeight(ems(3));
    checkSoon_.setSingleShot(true);
    connect(&checkSoon_, &QTimer::timeout, this, &EditDialog::checkText);
    connect(text_, &QPlainTextEdit::textChanged, this, [this] { checkSoon_.start(Milliseconds(400)); });
    connect(text_, &QPlainTextEdit::cursorPositionChanged, this, &EditDialog::showHelp);
    readingSchema_.start(
        [session = target_.session, kind = ref_.kind](const Stop& stop) {
            Cluster& cluster = session->executor()->cluster();
            return cluster.api() ? cluster.api()->documentedSchema(*kind, stop) : cluster.schema(*kind, stop);
        },
        [this](const Result<Schema>& schema) {
            schema_ = schema.value_or(Schema());
            checkSoon_.start(0);
        });
}

void EditDialog::checkText() {
    using Checked = std::pair<Result<Json>, std::vector<LineField>>;
    if (!opened_)
        return;
    checking_.start(
        [opened = opened_, text = typedText(), schema = schema_](const Stop&) -> Result<Checked> {
            return Checked(parseEdit(opened, text), fieldsByLine(text, schema));
        },
        [this](Result<Checked> checked) {
            fields_ = checked ? std::move(checked->second) : std::vector<LineField>();
            showHelp();
            if (!checked || !checked->first) {
                showProblem(checked ? checked->first.error() : checked.error());
                return;
            }
            const auto faulty = std::ranges::find_if(
                fields_, [](const LineField& each) { return each.isUnknown || each.isMistyped; });
            const int line = faulty == fields_.end() ? 0 : static_cast<int>(faulty - fields_.begin()) + 1;
            text_->markLine(line, Tone::Warning);
            problem_->show(Tone::Warning,
                           line == 0 ? QString()
                           : faulty->isUnknown
                               ? say(Tr::tr("Line %1: The server knows no field %2 here."), line, faulty->name)
                               : say(Tr::tr("Line %1: %2 must be of the type %3."), line, faulty->name,
                                     faulty->schema.typeLabel()));
        });
}

int EditDialog::showProblem(const Error& error) {
    static const QRegularExpression kPlace(R"(^YAML:(\d+): )");
    const auto place = kPlace.match(error.message);
    const int line = place.captured(1).toInt();
    text_->markLine(line, Tone::Bad);
    problem_->show(Tone::Bad, line == 0 ? error.message
                                        : say(Tr::tr("Line %1: %2"), line, error.message.mid(place.capturedEnd())));
    return line;
}

void EditDialog::showHelp() {
    const auto line = static_cast<std::size_t>(text_->textCursor().blockNumber());
    const LineField field = line < fields_.size() ? fields_[line] : LineField();
    const QString description = qs(field.schema.description()).simplified();
    const QString type = field.schema.typeLabel().empty() ? "" : " (" + qs(field.schema.typeLabel()) + ')';
    help_->setText(field.name.empty() ? QString() : oneLine(qs(field.name) + type + "  " + description, 400));
    help_->setToolTip(tooltipText(description));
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
            if (!edited) {
                if (const int line = showProblem(edited.error()))
                    text_->goToLine(line);
                return;
            }
            reviewEdit(*this,
                       {{target_}, editPlanner(ref_, opened_, *edited), {.settings = target_.session->settings()}});
        });
}

void EditDialog::reject() {
    askBeforeDiscarding(this, text_->document()->isModified(), [this] { QDialog::reject(); });
}

} // namespace mainstay::ui
