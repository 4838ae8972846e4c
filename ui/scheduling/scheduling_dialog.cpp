#include "ui/scheduling/scheduling_dialog.h"

#include "core/tasks/edit_actions.h"
#include "ui/review/review_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QScreen>
#include <QSplitter>
#include <QToolButton>

namespace mainstay::ui {
namespace {

QStringList cellsOf(const Toleration& toleration) {
    return {qs(toleration.key), qs(toleration.op), qs(toleration.value), qs(toleration.effect),
            toleration.seconds ? qs(*toleration.seconds) : ""};
}

QStringList keysOrValues(const std::map<QString, std::set<QString>>& known, const std::optional<QString>& key) {
    QStringList offers;
    for (const auto& [name, values] : known) {
        if (!key)
            offers << name;
        else if (name == *key)
            offers = QStringList(values.begin(), values.end());
    }
    return offers;
}

} // namespace

/// One step of undo. A run of typing in one field is one step.
class SchedulingDialog::Edit : public QUndoCommand {
public:
    Edit(SchedulingDialog& dialog, Tables after, const void* field)
        : dialog_(dialog), before_(dialog.tables_), after_(std::move(after)), field_(field) {}

    void undo() override { dialog_.showTables(before_); }
    void redo() override { dialog_.showTables(after_); }
    [[nodiscard]] int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = *static_cast<const Edit*>(other);
        if (!field_ || next.field_ != field_)
            return false;
        after_ = next.after_;
        return true;
    }

private:
    SchedulingDialog& dialog_;
    Tables before_;
    Tables after_;
    const void* field_;
};

SchedulingDialog::Tables SchedulingDialog::Tables::of(const Scheduling& scheduling) {
    Tables tables;
    for (const auto& [key, value] : scheduling.nodeSelector)
        tables.selector << QStringList{qs(key), qs(value)};
    for (const Toleration& toleration : scheduling.tolerations)
        tables.tolerations << cellsOf(toleration);
    return tables;
}

Result<std::shared_ptr<const SchedulingDialog::Loaded>> SchedulingDialog::Loaded::read(Cluster& cluster,
                                                                                       const ObjectRef& ref,
                                                                                       const std::string& component,
                                                                                       const Stop& stop) {
    const SpecEditor* editor = specEditorFor(*ref.kind);
    Loaded loaded{TRY(readSchedulingSubject(
        cluster, ref, editor && component.empty() ? editor->components(Json()).front() : component, stop))};
    for (const NodeInfo& node : loaded.subject.nodes) {
        for (const auto& [key, value] : node.labels.pairs())
            loaded.labels[qs(key)].insert(qs(value));
        for (const Taint& taint : node.taints)
            loaded.taints[qs(taint.key)].insert(qs(taint.value));
    }
    if (const auto& installer = loaded.subject.installer;
        installer && wayOf(installer->via).installer()->specEditor()) {
        if (const MetadataPtr anchor = TRY(findOwner(cluster, *installer, stop)).anchor)
            loaded.spec = anchor->ref();
    }
    return std::make_shared<const Loaded>(std::move(loaded));
}

SchedulingDialog::SchedulingDialog(ReviewRequest::Target target, const ObjectRef& ref, QWidget* parent)
    : QDialog(parent), target_(std::move(target)) {
    setObjectName("scheduling");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Scheduling"));
    resize(QSize(ems(74), ems(38)).boundedTo(screen()->availableSize() * 0.95));
    named(component_, "component", Tr::tr("Component"))->hide();
    connect(component_, &QComboBox::textActivated, this, [this](const QString& name) {
        component_->setCurrentText(qs(loaded_->subject.component));
        if (name != component_->currentText())
            askBeforeDiscarding(this, !undo_->isClean(),
                                [this, name] { load(loaded_->subject.ref, name.toStdString()); });
    });
    editOwner_ = button({}, "editOwner", this, [this] {
        load(*loaded_->spec, specEditorFor(*loaded_->spec->kind)->componentOf(*loaded_->subject.object),
             undo_->isClean() ? std::nullopt : std::optional(tables_));
    });
    owned_->addButton(editOwner_);
    owned_->addButton(button(Tr::tr("Copy the Snippet"), "copySnippet", this, [this] {
        QApplication::clipboard()->setText(qs(valuesSnippet(loaded_->subject, validated().first)));
    }));
    pages_->addWidget(placeholder_);
    pages_->addWidget(createEditor());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    review_ = button(Tr::tr("&Review…"), "reviewEdit", this, [this] { review(); });
    buttons->addButton(review_, QDialogButtonBox::ActionRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &SchedulingDialog::reject);
    QHBoxLayout* footer = rowOf({nullptr, buttons});
    for (const bool undoes : {false, true}) {
        QAction* action = undoes ? undo_->createUndoAction(this) : undo_->createRedoAction(this);
        action->setShortcuts(undoes ? QKeySequence::Undo : QKeySequence::Redo);
        addAction(action);
        auto* tool = named(new QToolButton, undoes ? "undo" : "redo", action->text());
        tool->setDefaultAction(action);
        footer->insertWidget(0, tool);
    }
    auto* column = new QVBoxLayout(this);
    column->addLayout(rowOf({title_, component_, nullptr}));
    column->addWidget(owned_);
    column->addWidget(pages_, 1);
    column->addLayout(footer);
    load(ref, "");
}

QWidget* SchedulingDialog::createEditor() {
    selector_ = new FieldTable("selector", Tr::tr("Node selector"), {Tr::tr("Label"), Tr::tr("Value")}, false,
                               [this](int column, const QStringList& row) {
                                   return keysOrValues(loaded_->labels,
                                                       column == 0 ? std::nullopt : std::optional(row.value(0)));
                               });
    tolerations_ =
        new FieldTable("tolerations", Tr::tr("Tolerations"),
                       {Tr::tr("Key"), Tr::tr("Operator"), Tr::tr("Value"), Tr::tr("Effect"), Tr::tr("Seconds")},
                       true, [this](int column, const QStringList& row) {
                           return QList<QStringList>{keysOrValues(loaded_->taints, std::nullopt),
                                                     {"Equal", "Exists"},
                                                     keysOrValues(loaded_->taints, row.value(0)),
                                                     {"NoSchedule", "PreferNoSchedule", "NoExecute"}}
                               .value(column);
                       });
    auto* left = new QWidget;
    flushColumn(left)->setSpacing(ems(0.8));
    for (FieldTable* table : {selector_, tolerations_}) {
        connect(table, &FieldTable::edited, this, &SchedulingDialog::noteEdit);
        left->layout()->addWidget(table);
    }
    QPushButton* tolerate =
        button(Tr::tr("&Tolerate This Taint"), "tolerate", this, [this] { tolerateCurrentNode(); });
    QAction* fromMenu = nodes_->addAction(tolerate->text(), tolerate, &QPushButton::click);
    QLabel* reasons = hintLabel();
    connect(nodes_, &NodeTable::currentNodeChanged, this, [=, this] {
        reasons->setText(nodes_->currentReasons());
        reasons->setVisible(!reasons->text().isEmpty());
        tolerate->setEnabled(!nodes_->untoleratedTaints().empty());
        fromMenu->setEnabled(tolerate->isEnabled());
    });
    verdict_->setObjectName("fitVerdict");
    auto* right = new QWidget;
    QVBoxLayout* column = flushColumn(right);
    column->setSpacing(ems(0.3));
    column->addLayout(rowOf({headingLabel(Tr::tr("Nodes"), 1.05), nullptr, tolerate}));
    column->addWidget(nodes_, 1);
    column->addWidget(reasons);
    column->addWidget(verdict_);
    column->addWidget(hintLabel(whatIsNotJudged()));
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(ems(0.8));
    splitter->addWidget(left);
    splitter->addWidget(right);
    splitter->setSizes({ems(31), ems(42)});
    return splitter;
}

void SchedulingDialog::load(const ObjectRef& ref, const std::string& component, std::optional<Tables> carried) {
    title_->setText(say(Tr::tr("Scheduling of %1"), ref.label()));
    placeholder_->set(Tr::tr("Reading the nodes…"), {}, true);
    pages_->setCurrentIndex(0);
    owned_->hide();
    review_->setEnabled(false);
    judging_.cancel();
    loading_.start(
        [session = target_.session, ref, component](const Stop& stop) {
            return Loaded::read(session->executor()->cluster(), ref, component, stop);
        },
        [this, carried = std::move(carried)](const Result<std::shared_ptr<const Loaded>>& loaded) {
            if (!loaded) {
                placeholder_->set(Tr::tr("Scheduling cannot be edited here"), loaded.error().message);
                return;
            }
            nodes_->setFits((*loaded)->subject, {});
            loaded_ = *loaded;
            showSubject(carried);
        });
}

void SchedulingDialog::showSubject(const std::optional<Tables>& carried) {
    const SchedulingSubject& subject = loaded_->subject;
    component_->clear();
    if (const SpecEditor* editor = specEditorFor(*subject.ref.kind)) {
        Strings names = editor->components(*subject.object);
        addOnce(names, subject.component);
        for (const auto& name : names)
            component_->addItem(qs(name));
    }
    component_->setCurrentText(qs(subject.component));
    component_->setVisible(component_->count() > 0);
    editOwner_->setVisible(loaded_->spec.has_value());
    editOwner_->setText(loaded_->spec ? say(Tr::tr("Edit the %1 Instead"), loaded_->spec->kind->name) : QString());
    owned_->show(Tone::Warning, subject.installer
                                    ? say(Tr::tr("%1 belongs to %2, which will revert a direct edit."),
                                          subject.ref.label(), subject.installer->label())
                                    : "");
    undo_->clear();
    showTables(Tables::of(subject.current));
    if (carried)
        undo_->push(new Edit(*this, *carried, nullptr));
    pages_->setCurrentIndex(1);
}

void SchedulingDialog::noteEdit(const void* field) {
    if (Tables typed{selector_->rows(), tolerations_->rows()}; typed != tables_)
        undo_->push(new Edit(*this, std::move(typed), field));
}

void SchedulingDialog::showTables(const Tables& tables) {
    tables_ = tables;
    selector_->setRows(tables.selector);
    tolerations_->setRows(tables.tolerations);
    judge();
}

std::pair<Scheduling, bool> SchedulingDialog::validated() const {
    SchedulingBuilder builder;
    QStringList selectorProblems;
    for (const QStringList& row : tables_.selector) {
        const std::string key = row[0].toStdString();
        const std::string value = row[1].toStdString();
        const bool isBlank = key.empty() && value.empty();
        const auto problem = builder.current().selects(key)
                                 ? Tr::tr("This label is listed twice.")
                                 : labelKeyProblem(key).value_or(labelValueProblem(value).value_or(""));
        selectorProblems << (isBlank ? "" : problem);
        if (!isBlank)
            builder.select(key, value);
    }
    QStringList tolerationProblems;
    for (const QStringList& row : tables_.tolerations) {
        const Toleration toleration{row[0].toStdString(), row[1].toStdString(), row[2].toStdString(),
                                    row[3].toStdString(), parseInteger(row[4].toStdString())};
        const bool isBlank = row.join("").isEmpty();
        const auto problem = !row[4].isEmpty() && !toleration.seconds ? Tr::tr("Seconds must be a whole number.")
                                                                      : toleration.problem().value_or("");
        tolerationProblems << (isBlank ? "" : problem);
        if (!isBlank)
            builder.append(toleration);
    }
    selector_->setProblems(selectorProblems);
    tolerations_->setProblems(tolerationProblems);
    return {builder.current(), (selectorProblems + tolerationProblems).join("").isEmpty()};
}

void SchedulingDialog::judge() {
    const auto [wanted, isValid] = validated();
    review_->setEnabled(isValid && wanted != loaded_->subject.current);
    judging_.start(
        [loaded = loaded_, wanted = wanted](const Stop&) -> Result<std::vector<NodeFit>> {
            return loaded->subject.fits(wanted);
        },
        [this](Result<std::vector<NodeFit>> judged) {
            const SchedulingSubject& subject = loaded_->subject;
            std::vector<NodeFit> fits = std::move(judged).value_or(std::vector<NodeFit>());
            const auto fitting = std::ranges::count_if(fits, &NodeFit::fits);
            const Strings moving = subject.podsThatMove(fits);
            QString text = say(Tr::tr("Nodes that fit: %1 of %2."), fitting, fits.size());
            if (!moving.empty())
                text += ' ' + say(Tr::tr("These running Pods would have to move: %1"),
                                  oneLine(qs(join(moving, ", ")), 300));
            if (subject.nodesUnknown.isEmpty())
                verdict_->show(fitting == 0 && !fits.empty() ? Tone::Bad
                               : moving.empty()              ? Tone::Good
                                                             : Tone::Warning,
                               text);
            else
                verdict_->show(Tone::Warning,
                               say(Tr::tr("Where it fits is unknown, because the nodes cannot be read: %1"),
                                   subject.nodesUnknown));
            nodes_->setFits(subject, std::move(fits));
        });
}

void SchedulingDialog::tolerateCurrentNode() {
    Tables tables = tables_;
    for (const Taint& taint : nodes_->untoleratedTaints())
        tables.tolerations << cellsOf(Toleration::of(taint));
    undo_->push(new Edit(*this, tables, nullptr));
}

void SchedulingDialog::reject() {
    askBeforeDiscarding(this, !undo_->isClean(), [this] { QDialog::reject(); });
}

void SchedulingDialog::review() {
    reviewEdit(*this, {{target_},
                       schedulePlanner({loaded_, &loaded_->subject}, validated().first),
                       {.settings = target_.session->settings()}});
}

} // namespace mainstay::ui
