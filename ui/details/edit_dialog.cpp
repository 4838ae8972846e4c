#include "ui/details/edit_dialog.h"

#include "core/actions/edit.h"
#include "core/document/quantity.h"
#include "ui/common/code_paint.h"
#include "ui/review/review_dialog.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QScreen>
#include <QShortcut>

namespace mainstay::ui {
namespace {

struct FormField {
    QString title;
    FieldPath path;
    bool isCount = false;
};

std::vector<FormField> componentFields() {
    return {{Tr::tr("Replicas"), {"k8s", "replicaCount"}, true},
            {Tr::tr("Autoscale from"), {"k8s", "hpaSpec", "minReplicas"}, true},
            {Tr::tr("Autoscale to"), {"k8s", "hpaSpec", "maxReplicas"}, true},
            {Tr::tr("CPU request"), {"k8s", "resources", "requests", "cpu"}},
            {Tr::tr("Memory request"), {"k8s", "resources", "requests", "memory"}},
            {Tr::tr("CPU limit"), {"k8s", "resources", "limits", "cpu"}},
            {Tr::tr("Memory limit"), {"k8s", "resources", "limits", "memory"}}};
}

/// Null for an empty field, which leaves the value to the profile.
Result<Json> typedValue(const FormField& field, const std::string& text) {
    if (text.empty())
        return nullptr;
    if (const auto count = parseInteger(text); field.isCount)
        return count && *count >= 0 ? Result<Json>(*count)
                                    : invalid(Tr::tr("%1 must be a whole number."), field.title);
    return Quantity::parse(text) ? Result<Json>(text)
                                 : invalid(Tr::tr("%1 must be a quantity, such as 500m or 2Gi."), field.title);
}

} // namespace

EditDialog::EditDialog(ReviewRequest::Target target, ObjectRef ref, Start start, QWidget* parent)
    : QDialog(parent), target_(std::move(target)), ref_(std::move(ref)) {
    setObjectName("editor");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(say(Tr::tr("Edit %1"), ref_.label()));
    resize(QSize(ems(62), ems(start == Start::Yaml ? 44 : 26)).boundedTo(screen()->availableSize() * 0.95));
    named(text_, "editorText", "YAML")->setFont(codeFont());
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setTabChangesFocus(true);
    new YamlHighlighter(text_->document());
    named(tabs_, "editorTabs", Tr::tr("Ways of editing"))->setTabBarAutoHide(true);
    tabs_->addTab(text_, "YAML");
    named(form_, "components", Tr::tr("Components"))->setParent(this);
    form_->setTabKeyNavigation(false);
    form_->hide();
    if (ref_.kind->isIstioOperator())
        tabs_->insertTab(0, form_, Tr::tr("Components"));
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
    problems_.clear();
    review_->setEnabled(opened_ != nullptr);
    if (tabs_->currentWidget() != form_ || !opened_)
        return;
    const auto object = parseEdit(opened_, typedText());
    notice_->show(object ? Tone::Neutral : Tone::Bad,
                  object ? Tr::tr("An empty field leaves the value to the profile.") : object.error().message);
    QStringList titles{Tr::tr("Enabled")};
    std::ranges::transform(componentFields(), std::back_inserter(titles), &FormField::title);
    form_->setRowCount(0);
    form_->setColumnCount(static_cast<int>(titles.size()));
    form_->setHorizontalHeaderLabels(titles);
    form_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (const IstioComponent& component : object ? istioComponents(*object) : std::vector<IstioComponent>())
        addComponentRow(*object, component);
}

void EditDialog::addComponentRow(const Json& istioOperator, const IstioComponent& component) {
    const int row = form_->rowCount();
    const QString name = oneLine(qs(component.name));
    form_->insertRow(row);
    form_->setVerticalHeaderItem(row, new QTableWidgetItem(name));
    auto* enabled = named(new QCheckBox, (component.name + "-enabled").c_str(), name + ' ' + Tr::tr("Enabled"));
    enabled->setChecked(component.enabled);
    connect(enabled, &QCheckBox::toggled, this,
            [this, component](bool on) { editComponent(component, {"enabled"}, on); });
    auto* centred = new QWidget;
    flushColumn(centred)->addWidget(enabled, 0, Qt::AlignCenter);
    form_->setCellWidget(row, 0, centred);
    for (int column = 0; const FormField& field : componentFields()) {
        const Json* value = (component.path / field.path).find(istioOperator);
        auto* edit = named(new QLineEdit(value ? qs(scalarText(*value)) : ""),
                           (component.name + "-" + field.path.toString()).c_str(), name + ' ' + field.title);
        edit->setFrame(false);
        connect(edit, &QLineEdit::textEdited, this, [this, edit, component, field](const QString& text) {
            const auto typed = typedValue(field, text.trimmed().toStdString());
            problems_.erase(edit);
            if (!typed)
                problems_[edit] = typed.error().message;
            notice_->show(Tone::Bad, problems_.empty() ? QString() : problems_.begin()->second);
            review_->setEnabled(problems_.empty());
            if (typed)
                editComponent(component, field.path, *typed);
        });
        form_->setCellWidget(row, ++column, edit);
    }
}

void EditDialog::editComponent(const IstioComponent& component, const FieldPath& path, const Json& value) {
    auto object = parseEdit(opened_, typedText());
    if (!object)
        return;
    editIstioComponent(*object, component, [&](Json& entry) {
        if (!value.is_null())
            path.set(entry, value);
        for (FieldPath empty = path; value.is_null() && empty.size() > 0; empty.pop()) {
            if (const Json* found = empty.find(std::as_const(entry));
                found && (empty.size() == path.size() || found->empty()))
                empty.erase(entry);
        }
    });
    text_->setPlainText(qs(editableYaml(share(std::move(*object)))));
    text_->document()->setModified(true);
}

void EditDialog::review() {
    work_.start([opened = opened_, text = typedText()](const Stop&) { return parseEdit(opened, text); },
                [this](const Result<Json>& edited) {
                    notice_->show(Tone::Bad, edited ? QString() : edited.error().message);
                    if (!edited)
                        return;
                    reviewEdit(*this, {{target_},
                                       [ref = ref_, opened = opened_, edited = *edited](
                                           Cluster& cluster, const ReconcileOptions& options, const Stop& stop) {
                                           return planEdit(cluster, ref, opened, edited, {}, options, stop);
                                       }});
                });
}

void EditDialog::reject() {
    askBeforeDiscarding(this, text_->document()->isModified(), [this] { QDialog::reject(); });
}

} // namespace mainstay::ui
