#include "ui/scheduling/node_table.h"

#include "ui/common/widgets.h"

namespace mainstay::ui {

class NodeTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void replace(std::vector<NodeFit> fresh) {
        beginResetModel();
        fits = std::move(fresh);
        endResetModel();
    }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(fits.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 3; }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        return role == Qt::DisplayRole
                   ? QStringList{Tr::tr("Node"), Tr::tr("Pods"), Tr::tr("Verdict")}.value(section)
                   : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const NodeFit& fit = fits.at(static_cast<std::size_t>(index.row()));
        if (role == Qt::DecorationRole && index.column() == 0)
            return glyphOf(fit.fits() ? Tone::Good : Tone::Bad);
        if (role == Qt::ToolTipRole)
            return tooltipText(fit.reasonTexts().join('\n'));
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == 1)
            return pods.contains(fit.node->name) ? qs(pods.at(fit.node->name)) : QString();
        return oneLine(index.column() == 0 ? qs(fit.node->name)
                       : fit.fits()        ? Tr::tr("fits")
                                           : fit.reasonTexts().join("; "),
                       1000);
    }

    std::vector<NodeFit> fits;
    std::map<std::string, int> pods;
};

NodeTable::NodeTable(QWidget* parent) : QTreeView(parent), model_(new Model(this)) {
    named(this, "nodes", Tr::tr("Nodes"));
    setModel(model_);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setColumnWidth(0, ems(9));
    setColumnWidth(1, ems(3));
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &NodeTable::currentNodeChanged);
}

void NodeTable::setFits(const SchedulingSubject& subject, std::vector<NodeFit> fits) {
    const NodeInfo* current =
        currentIndex().isValid() ? model_->fits.at(static_cast<std::size_t>(currentIndex().row())).node : nullptr;
    model_->pods.clear();
    for (const auto& pod : subject.pods)
        ++model_->pods[pod.node];
    std::stable_partition(fits.begin(), fits.end(), std::mem_fn(&NodeFit::fits));
    model_->replace(std::move(fits));
    if (const auto found = std::ranges::find(model_->fits, current, &NodeFit::node); found != model_->fits.end())
        setCurrentIndex(model_->index(static_cast<int>(found - model_->fits.begin()), 0));
    emit currentNodeChanged();
}

QString NodeTable::currentReasons() const {
    QStringList lines;
    if (currentIndex().isValid()) {
        const NodeFit& fit = model_->fits.at(static_cast<std::size_t>(currentIndex().row()));
        for (const QString& reason : fit.reasonTexts())
            lines << oneLine(qs(fit.node->name) + ' ' + reason, 300);
    }
    return lines.mid(0, 6).join('\n');
}

std::vector<Taint> NodeTable::untoleratedTaints() const {
    std::vector<Taint> taints;
    if (!currentIndex().isValid())
        return taints;
    const NodeFit& fit = model_->fits.at(static_cast<std::size_t>(currentIndex().row()));
    std::ranges::copy_if(fit.node->taints, std::back_inserter(taints), [&](const Taint& taint) {
        return std::ranges::find(fit.reasons, taint.toString(), &NodeFit::Reason::subject) != fit.reasons.end();
    });
    return taints;
}

} // namespace mainstay::ui
