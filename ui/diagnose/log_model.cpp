#include "ui/diagnose/log_model.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace mainstay::ui {
namespace {

constexpr qsizetype kLongestShown = 2000;

std::size_t bytesOf(const LogLines& lines) {
    return std::ranges::fold_left(lines | std::views::transform(&LogLine::bytes), std::size_t(), std::plus());
}

} // namespace

void LogModel::clear() {
    searching_.cancel();
    beginResetModel();
    rows_.clear();
    batches_.clear();
    firstBatch_ = lines_ = bytes_ = widest_ = 0;
    search_ = wanted_;
    endResetModel();
}

void LogModel::addMatches(std::deque<Row>& rows, std::size_t number, const LogLines& batch,
                          const std::string& search) {
    for (const LogLine& line : batch) {
        if (search.empty() || containsIgnoringCase(line.text, search) || line.source->pod.contains(search) ||
            line.source->container == search)
            rows.push_back({number, &line});
    }
}

void LogModel::append(const Batch& batch) {
    std::deque<Row> added;
    addMatches(added, firstBatch_ + batches_.size(), *batch, search_);
    batches_.push_back(batch);
    lines_ += batch->size();
    bytes_ += bytesOf(*batch);
    for (const LogLine& line : *batch)
        widest_ = std::max(widest_, std::min<std::size_t>(line.text.size(), kLongestShown));
    if (!added.empty()) {
        beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(added.size()) - 1);
        rows_.append_range(added);
        endInsertRows();
    }
    while (batches_.size() > 1 && (lines_ > kMostLines || bytes_ > kMostBytes))
        dropOldest();
}

void LogModel::dropOldest() {
    if (const auto kept = std::ranges::upper_bound(rows_, firstBatch_, {}, &Row::batch); kept != rows_.begin()) {
        beginRemoveRows({}, 0, static_cast<int>(kept - rows_.begin()) - 1);
        rows_.erase(rows_.begin(), kept);
        endRemoveRows();
    }
    lines_ -= batches_.front()->size();
    bytes_ -= bytesOf(*batches_.front());
    batches_.pop_front();
    ++firstBatch_;
}

void LogModel::setSearch(const std::string& text) {
    wanted_ = lowerCase(text);
    searching_.start(
        [batches = batches_, first = firstBatch_, search = wanted_](const Stop&) -> Result<std::deque<Row>> {
            std::deque<Row> rows;
            for (std::size_t number = first; const Batch& batch : batches)
                addMatches(rows, number++, *batch, search);
            return rows;
        },
        [this, searched = firstBatch_ + batches_.size()](Result<std::deque<Row>> found) {
            beginResetModel();
            search_ = wanted_;
            rows_ = std::move(found).value_or(std::deque<Row>());
            // Batches have gone and come meanwhile.
            rows_.erase(rows_.begin(), std::ranges::lower_bound(rows_, firstBatch_, {}, &Row::batch));
            for (std::size_t number = std::max(searched, firstBatch_); number < firstBatch_ + batches_.size();
                 ++number)
                addMatches(rows_, number, *batches_[number - firstBatch_], search_);
            endResetModel();
        });
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    const LogLine& line = *rows_.at(static_cast<std::size_t>(index.row())).line;
    const auto source = [&] { return oneLine(qs(line.source->pod + " " + line.source->container), 400); };
    switch (role) {
    case Qt::DisplayRole:
        return index.column() == kTime     ? line.clockTime()
               : index.column() == kSource ? source()
                                           : line.shown().left(kLongestShown).replace('\t', "  ");
    case Qt::EditRole: return QString(qs(line.timestamp()) + ' ' + source() + ' ' + line.shown());
    case Qt::ToolTipRole:
        return tooltipText(index.column() == kTime     ? qs(line.timestamp())
                           : index.column() == kSource ? source()
                                                       : line.shown());
    case Qt::ForegroundRole: return index.column() == kText ? QVariant() : inkOf(Tone::Neutral);
    default: return {};
    }
}

} // namespace mainstay::ui
