#include "ui/scheduling/field_table.h"

#include <QApplication>
#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStringListModel>

namespace mainstay::ui {
namespace {

/// Offers its completions when it is entered, and leaves undo to the dialog.
class CompletingField : public QLineEdit {
public:
    explicit CompletingField(std::function<QStringList()> offers) : offers_(std::move(offers)) {
        setFrame(false);
        auto* completer = new QCompleter(model_, this);
        completer->setFilterMode(Qt::MatchContains);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        setCompleter(completer);
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::FocusIn)
            model_->setStringList(offers_());
        const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        if (key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
            return false;
        if (event->type() == QEvent::MouseButtonRelease && text().isEmpty())
            completer()->complete();
        return QLineEdit::event(event);
    }

private:
    std::function<QStringList()> offers_;
    QStringListModel* model_ = new QStringListModel(this);
};

} // namespace

FieldTable::FieldTable(const char* name, const QString& title, const QStringList& columns, bool ordered,
                       Completions completions)
    : table_(named(new QTableWidget(0, static_cast<int>(columns.size())), "table", title)), problem_(new Notice),
      completions_(std::move(completions)) {
    setObjectName(name);
    table_->setHorizontalHeaderLabels(columns);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    QHBoxLayout* bar = rowOf({headingLabel(title, 1.05), nullptr});
    if (ordered) {
        bar->addWidget(button(Tr::tr("Up"), "up", this, [this] { moveCurrent(-1); }));
        bar->addWidget(button(Tr::tr("Down"), "down", this, [this] { moveCurrent(1); }));
    }
    bar->addWidget(button(Tr::tr("Add"), "add", this, [this] {
        appendRow();
        table_->setCurrentCell(table_->rowCount() - 1, 0);
        fieldAt(table_->rowCount() - 1, 0)->setFocus();
        emit edited(nullptr);
    }));
    bar->addWidget(button(Tr::tr("Remove"), "remove", this, [this] {
        table_->removeRow(table_->currentRow() < 0 ? table_->rowCount() - 1 : table_->currentRow());
        emit edited(nullptr);
    }));
    QVBoxLayout* column = flushColumn(this);
    column->setSpacing(ems(0.3));
    column->addLayout(bar);
    column->addWidget(table_);
    column->addWidget(problem_);
}

QLineEdit* FieldTable::fieldAt(int row, int column) const {
    return static_cast<QLineEdit*>(table_->cellWidget(row, column));
}

void FieldTable::appendRow() {
    const int row = table_->rowCount();
    table_->insertRow(row);
    for (int column = 0; column < table_->columnCount(); ++column) {
        const QPersistentModelIndex place = table_->model()->index(row, column);
        auto* field = named(
            new CompletingField([this, place] { return completions_(place.column(), rows().value(place.row())); }),
            "field", table_->horizontalHeaderItem(column)->text());
        connect(field, &QLineEdit::textChanged, this, [this, field] { emit edited(field); });
        table_->setCellWidget(row, column, field);
    }
}

FieldTable::Rows FieldTable::rows() const {
    Rows all(table_->rowCount());
    for (int row = 0; row < table_->rowCount(); ++row) {
        for (int column = 0; column < table_->columnCount(); ++column)
            all[row] << fieldAt(row, column)->text().trimmed();
    }
    return all;
}

void FieldTable::setRows(const Rows& rows) {
    const QSignalBlocker quiet(this);
    while (table_->rowCount() < rows.size())
        appendRow();
    table_->setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        for (int column = 0; column < table_->columnCount(); ++column) {
            if (fieldAt(row, column)->text().trimmed() != rows[row].value(column))
                fieldAt(row, column)->setText(rows[row].value(column));
        }
    }
}

void FieldTable::moveCurrent(int by) {
    const int from = table_->currentRow();
    if (from < 0 || from + by < 0 || from + by >= table_->rowCount())
        return;
    Rows all = rows();
    all.swapItemsAt(from, from + by);
    setRows(all);
    table_->setCurrentCell(from + by, table_->currentColumn());
    emit edited(nullptr);
}

void FieldTable::setProblems(const QStringList& problems) {
    QStringList shown;
    for (int row = 0; row < table_->rowCount(); ++row) {
        const QString problem = problems.value(row);
        auto* number = new QTableWidgetItem(problem.isEmpty() ? QIcon() : glyphOf(Tone::Bad), qs(row + 1));
        number->setToolTip(tooltipText(problem));
        table_->setVerticalHeaderItem(row, number);
        if (!problem.isEmpty())
            shown << say(Tr::tr("Row %1: %2"), row + 1, problem);
    }
    problem_->show(Tone::Bad, shown.join('\n'));
}

} // namespace mainstay::ui
