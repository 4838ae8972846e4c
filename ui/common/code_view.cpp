#include "ui/common/code_view.h"

#include "ui/common/code_paint.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace mainstay::ui {
namespace {

enum CodeColumn { kMarginColumn, kTextColumn, kCodeColumns };

class CodeDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (index.column() == kMarginColumn) {
            QStyledItemDelegate::paint(painter, option, index);
            return;
        }
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, washOf(Tone::Busy, 0.2));
        painter->setFont(option.font);
        const QString text = index.data().toString();
        CodeStyle style{.markColour = washOf(Tone::Warning, 0.4)};
        for (qsizetype at = 0; !wanted.isEmpty() && (at = text.indexOf(wanted, at, Qt::CaseInsensitive)) >= 0;
             at += wanted.size())
            style.marks.push_back({at, wanted.size()});
        paintYamlLine(*painter, option.rect.adjusted(ems(0.4), 0, 0, 0), text, style);
    }

    QString wanted;
};

} // namespace

class CodeView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setLines(YamlLines fresh) {
        beginResetModel();
        lines = std::move(fresh);
        endResetModel();
    }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(lines.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : kCodeColumns;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const YamlLine& line = lines.at(static_cast<std::size_t>(index.row()));
        if (index.column() == kTextColumn)
            return role == Qt::DisplayRole ? displayLine(line.text)
                   : role == Qt::EditRole  ? qs(line.text)
                                           : QVariant();
        switch (role) {
        case Qt::DisplayRole: return oneLine(qs(line.manager));
        case Qt::ToolTipRole: return tooltipText(qs(line.manager));
        case Qt::FontRole: return QApplication::font();
        case Qt::BackgroundRole: return QApplication::palette().alternateBase();
        case Qt::ForegroundRole:
            return inkOf(line.manager.starts_with("kubectl-") || line.manager == kOwnManager ? Tone::Warning
                                                                                             : Tone::Neutral);
        default: return {};
        }
    }

    YamlLines lines;
};

LineTable::LineTable(QWidget* parent) : QTableView(parent) {
    setFont(codeFont());
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(std::max(fontMetrics().height(), ems(1)) + 3);
}

void LineTable::keyPressEvent(QKeyEvent* event) {
    if (!event->matches(QKeySequence::Copy)) {
        QTableView::keyPressEvent(event);
        return;
    }
    QModelIndexList rows = selectionModel()->selectedRows(std::max(1, currentIndex().column()));
    std::sort(rows.begin(), rows.end());
    QStringList lines;
    for (const QModelIndex& row : rows)
        lines << row.data(Qt::EditRole).toString();
    QApplication::clipboard()->setText(lines.join('\n'));
}

CodeView::CodeView(QWidget* parent) : LineTable(parent), model_(new Model(this)) {
    setModel(model_);
    setItemDelegate(new CodeDelegate(this));
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    setAutoScroll(false);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        const int across = horizontalScrollBar()->value();
        scrollTo(current);
        horizontalScrollBar()->setValue(across);
    });
}

void CodeView::setLines(YamlLines lines) {
    std::size_t widest = 0;
    bool hasManagers = false;
    for (const YamlLine& line : lines) {
        widest = std::max(widest, std::min(line.text.size(), kLongestLine));
        hasManagers = hasManagers || !line.manager.empty();
    }
    const int position = verticalScrollBar()->value();
    model_->setLines(std::move(lines));
    setColumnHidden(kMarginColumn, !hasManagers);
    setColumnWidth(kMarginColumn, ems(6.5));
    horizontalHeader()->setStretchLastSection(false);
    setColumnWidth(kTextColumn, fontMetrics().horizontalAdvance('0') * static_cast<int>(widest + 2));
    horizontalHeader()->setStretchLastSection(true);
    updateGeometries();
    verticalScrollBar()->setValue(position);
}

QString CodeView::text() const {
    QString all;
    for (const YamlLine& line : model_->lines)
        all += qs(line.text) + '\n';
    return all;
}

QLineEdit* CodeView::createFindField() {
    auto* field = named(new QLineEdit, "yamlFind", Tr::tr("Find"));
    field->setPlaceholderText(Tr::tr("Find"));
    field->setClearButtonEnabled(true);
    field->addAction(lineIcon("find"), QLineEdit::LeadingPosition);
    connect(field, &QLineEdit::textChanged, this,
            [this](const QString& text) { find(text, std::max(0, currentIndex().row())); });
    connect(field, &QLineEdit::returnPressed, this,
            [this, field] { find(field->text(), currentIndex().row() + 1); });
    return field;
}

void CodeView::find(const QString& wanted, int from) {
    static_cast<CodeDelegate*>(itemDelegate())->wanted = wanted;
    viewport()->update();
    const int count = wanted.isEmpty() ? 0 : model_->rowCount({});
    for (int step = 0; step < count; ++step) {
        const QModelIndex line = model_->index((from + step) % count, kTextColumn);
        if (const qsizetype at = line.data().toString().indexOf(wanted, 0, Qt::CaseInsensitive); at >= 0) {
            setCurrentIndex(line);
            const int end = columnWidth(kMarginColumn) +
                            fontMetrics().horizontalAdvance('0') * static_cast<int>(at + wanted.size() + 4);
            horizontalScrollBar()->setValue(end - viewport()->width());
            return;
        }
    }
}

} // namespace mainstay::ui
