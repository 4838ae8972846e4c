#include "ui/lists/table_page.h"

#include "core/client/table.h"

#include <QHeaderView>

namespace mainstay::ui {

class TablePage::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole ? rowAt(index).cells.value(index.column()) : QVariant();
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        return role == Qt::DisplayRole ? table_.columns.value(section) : QVariant();
    }
    [[nodiscard]] const Table::Row& rowAt(const QModelIndex& index) const {
        return table_.rows.at(static_cast<std::size_t>(index.row()));
    }

    /// Returns whether the columns are new. If they are not, each selected row follows its object.
    bool replace(Table table) {
        if (table.columns != table_.columns) {
            beginResetModel();
            table_ = std::move(table);
            endResetModel();
            return true;
        }
        emit layoutAboutToBeChanged();
        const Table old = std::exchange(table_, std::move(table));
        for (const QModelIndex& before : persistentIndexList()) {
            const NodeId id = nodeIdOf(*old.rows.at(static_cast<std::size_t>(before.row())).object);
            const auto now =
                std::ranges::find(table_.rows, id, [](const Table::Row& each) { return nodeIdOf(*each.object); });
            changePersistentIndex(before, index(static_cast<int>(now - table_.rows.begin()), before.column()));
        }
        emit layoutChanged();
        return false;
    }

private:
    Table table_;
};

TablePage::TablePage(QWidget* parent) : PolledPage(parent), model_(new Model(this)) {
    named(view, "kindTable", Tr::tr("Objects"))->setModel(model_);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setAlternatingRowColors(true);
    view->setFrameShape(QFrame::NoFrame);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    view->header()->setResizeContentsPrecision(100);
    view->setItemDelegate(new RoomyDelegate(view));
    view->setAllColumnsShowFocus(true);
    view->header()->setDefaultSectionSize(ems(3));
    title_->setMargin(ems(0.5));
    auto* content = new QWidget;
    QVBoxLayout* column = flushColumn(content);
    column->addWidget(title_);
    column->addWidget(view, 1);
    addWidget(content);
    setFocusProxy(view);
    connect(view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid() && frame_)
                    emit nodeSelected({frame_->view.context, nodeIdOf(*model_->rowAt(index).object)});
            });
}

std::size_t TablePage::stampOf(const Frame& frame) const {
    std::size_t stamp = 0;
    for (const Forest::Part& part : frame.forest.parts()) {
        for (const NodeIndex root : part.roots)
            stamp = 31 * stamp + std::hash<std::string>()((*part.graph)[root].object->resourceVersion);
    }
    return stamp;
}

void TablePage::read(const FramePtr& frame) {
    job_.start(
        [frame](const Stop& stop) -> Result<Table> {
            const ContextInfo* context = frame->context(frame->view.context);
            Cluster& cluster = context->session->executor()->cluster();
            Table table =
                TRY(readTable(cluster, TRY(context->graph()->inventory().catalog->resolve(frame->view.resource)),
                              frame->view.ns, stop));
            if (frame->view.search.empty())
                return table;
            std::set<NodeId> matches;
            for (const Row& row : frame->forest.rows()) {
                if (row.matches)
                    matches.insert(row.node->id);
            }
            std::erase_if(table.rows,
                          [&](const Table::Row& row) { return !matches.contains(nodeIdOf(*row.object)); });
            return table;
        },
        [this](Result<Table> table) {
            const QString resource = oneLine(qs(frame_->view.resource));
            if (!table || table->rows.empty()) {
                finishReading(table ? Tr::tr("Nothing here") : say(Tr::tr("%1 cannot be listed"), resource),
                              table ? say(Tr::tr("There are no %1 in view."), resource) : table.error().message);
                return;
            }
            title_->setText(say(Tr::tr("%1 in %2"), resource, oneLine(qs(frame_->view.context))));
            const bool isNew = model_->replace(std::move(*table));
            finishReading({});
            for (int column = 0; isNew && column + 1 < view->header()->count(); ++column) {
                view->resizeColumnToContents(column);
                view->setColumnWidth(column, std::min(view->columnWidth(column), ems(24)));
            }
        });
}

} // namespace mainstay::ui
