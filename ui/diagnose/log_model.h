#pragma once

#include "core/diagnose/log_lines.h"
#include "ui/common/job.h"

#include <QAbstractTableModel>
#include <deque>

namespace mainstay::ui {

/// The newest lines of some logs, up to a fixed number and size, and of those the ones that a search finds.
class LogModel : public QAbstractTableModel {
public:
    enum Column { kTime, kSource, kText, kColumns };
    /// It never changes, so that a search can read it on another thread.
    using Batch = std::shared_ptr<const LogLines>;

    static constexpr std::size_t kMostLines = 50'000;
    static constexpr std::size_t kMostBytes = 32 * limits::kMiB;

    using QAbstractTableModel::QAbstractTableModel;

    void clear();
    void append(const Batch& batch);
    /// Ignoring case, in a line's text, Pod and container.
    void setSearch(const std::string& text);

    [[nodiscard]] std::size_t lineCount() const { return lines_; }
    [[nodiscard]] bool hasDropped() const { return firstBatch_ > 0; }
    /// In characters.
    [[nodiscard]] std::size_t widestLine() const { return widest_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : kColumns;
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        /// Batches are numbered as they come.
        std::size_t batch = 0;
        const LogLine* line = nullptr;
    };

    static void addMatches(std::deque<Row>& rows, std::size_t number, const LogLines& batch,
                           const std::string& search);
    void dropOldest();

    std::deque<Batch> batches_;
    std::size_t firstBatch_ = 0;
    std::size_t lines_ = 0;
    std::size_t bytes_ = 0;
    std::size_t widest_ = 0;
    /// The search that the rows are for, and the latest that was asked for.
    std::string search_;
    std::string wanted_;
    std::deque<Row> rows_;
    Job searching_;
};

} // namespace mainstay::ui
