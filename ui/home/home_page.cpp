#include "ui/home/home_page.h"

namespace mainstay::ui {

HomePage::HomePage(QWidget* parent)
    : QWidget(parent), compare_(button(Tr::tr("Compare"), "compareCells", this, [this] { compare(); })),
      rollOut_(button(Tr::tr("Roll Out…"), "rollOutCell", this,
                      [this] { emit commandRequested(grid_->selectedNodes().at(0), "rollOut"); })) {
    setObjectName("home");
    setFocusProxy(concerns);
    calm_->setObjectName("calm");
    count_->setWordWrap(false);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint_->setWordWrap(false);
    QHBoxLayout* top = rowOf({headingLabel(Tr::tr("Needs attention")), count_, nullptr});
    QHBoxLayout* middle = rowOf({headingLabel(Tr::tr("Owners by context")), hint_, compare_, rollOut_});
    middle->setStretch(1, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(ems(1), ems(0.75), ems(1), ems(0.5));
    column->setSpacing(ems(0.5));
    column->addLayout(top);
    flushColumn(upper_)->addWidget(calm_);
    upper_->layout()->addWidget(concerns);
    column->addWidget(upper_);
    column->addSpacing(ems(0.5));
    column->addLayout(middle);
    column->addWidget(grid_, 1);
    flushColumn(grid_->viewport())->addWidget(noOwners_);
    noOwners_->set(Tr::tr("No owners yet"),
                   Tr::tr("Installs, releases, applications and what operators run will show here."));

    connect(concerns, &ConcernList::rowsChanged, this, &HomePage::showConcerns);
    connect(concerns, &ConcernList::nodeRequested, this, &HomePage::nodeRequested);
    connect(concerns, &ConcernList::commandRequested, this, &HomePage::commandRequested);
    connect(concerns->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        isInGrid_ = false;
        emit nodesSelected();
    });
    connect(
        grid_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
        [this] {
            isInGrid_ = true;
            showCells();
            emit nodesSelected();
        },
        Qt::QueuedConnection);
    connect(grid_, &QTableView::activated, this, [this] {
        const auto nodes = grid_->selectedNodes();
        if (nodes.size() == 1)
            emit nodeRequested(nodes.front());
        else if (nodes.size() == 2)
            compare();
    });
}

void HomePage::setFrame(const FramePtr& frame) {
    frame_ = frame;
    concerns->setFrame(frame);
    if (!frame)
        return;
    grid_->setFrame(frame);
    noOwners_->setVisible(frame->fleet.rows.empty() && !frame->fleet.contexts.empty());
    showCells();
}

std::vector<NodeKey> HomePage::selectedNodes() const {
    if (isInGrid_)
        return {std::from_range, grid_->selectedNodes() | std::views::take(1)};
    const auto current = concerns->currentNode();
    return current ? std::vector{*current} : std::vector<NodeKey>();
}

void HomePage::resizeEvent(QResizeEvent* /*event*/) {
    showConcerns();
}

void HomePage::showConcerns() {
    if (!frame_)
        return;
    const int count = concerns->model()->rowCount();
    const auto isUnread = [](const ContextInfo& each) {
        return each.session && !each.state.healthLoaded &&
               each.state.status.state != ContextStatus::State::Snapshot;
    };
    const auto isPartial = [](const ContextInfo& each) {
        return each.graph() && !each.graph()->inventory().gaps.empty();
    };
    const bool hasUnchecked =
        count == 0 &&
        std::ranges::any_of(frame_->fleet.rows | std::views::transform(&Fleet::Row::cells) | std::views::join,
                            [](const auto& cell) { return cell && cell->drift == Drift::Unchecked; });
    const bool isLoading = !frame_->ready || std::ranges::any_of(frame_->contexts, isUnread);
    count_->setText(count == 0 ? QString() : QLocale().toString(count));
    calm_->show(isLoading ? Tone::Busy : Tone::Good,
                count > 0   ? QString()
                : isLoading ? Tr::tr("Reading the cluster…")
                : std::ranges::any_of(frame_->contexts, isPartial)
                    ? Tr::tr("Nothing is wrong in what could be read.")
                    : Tr::tr("Nothing is wrong in the open contexts."),
                hasUnchecked ? Tr::tr("Select a cell whose drift is not checked to check it.") : QString());
    const bool takesFocus = count > 0 && concerns->isHidden() && (hasFocus() || (grid_->hasFocus() && !isInGrid_));
    setFocusProxy(count > 0 ? static_cast<QWidget*>(concerns) : grid_);
    concerns->setVisible(count > 0);
    if (takesFocus)
        concerns->setFocus();
    // A cell must not move away from under the pointer.
    if (!grid_->underMouse())
        upper_->setFixedHeight(std::clamp(count, 1, std::max(2, height() / 2 / ConcernList::rowHeight())) *
                                   ConcernList::rowHeight() +
                               2 * concerns->frameWidth());
}

void HomePage::showCells() {
    const std::size_t count = grid_->selectedNodes().size();
    const bool hasSeveral = frame_ && frame_->fleet.contexts.size() > 1;
    compare_->setVisible(hasSeveral);
    rollOut_->setVisible(hasSeveral);
    compare_->setEnabled(count == 1 || count == 2);
    rollOut_->setEnabled(count > 0);
    hint_->setText(hasSeveral ? Tr::tr("Select two cells of a row to compare them.") : QString());
}

void HomePage::compare() {
    const auto nodes = grid_->selectedNodes();
    if (nodes.size() == 1)
        emit commandRequested(nodes.front(), "compare");
    else if (nodes.size() == 2)
        emit comparisonRequested(nodes.front(), nodes.back());
}

} // namespace mainstay::ui
