#pragma once

#include "core/workspace/frame.h"
#include "ui/common/job.h"
#include "ui/common/widgets.h"

#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QTimer>

namespace mainstay::ui {

/// Rows as high as the tree's, and some air between the columns.
class RoomyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width() + ems(1.5), ems(1.45)};
    }
};

/// A page that asks the server for what a frame does not hold, and again when the frame shows that this has
/// changed.
class PolledPage : public QStackedWidget {
public:
    explicit PolledPage(QWidget* parent = nullptr);

    void setFrame(const FramePtr& frame);

protected:
    /// Changes whenever the page must be read again.
    [[nodiscard]] virtual std::size_t stampOf(const Frame& frame) const = 0;
    /// Starts `job_`, and calls finishReading() when that is done.
    virtual void read(const FramePtr& frame) = 0;
    /// With an empty title, the content shows.
    void finishReading(const QString& title, const QString& detail = {});

    FramePtr frame_;
    Job job_;

private:
    void readIfStale();

    Placeholder* placeholder_ = new Placeholder;
    QTimer rest_;
    std::optional<std::size_t> stamp_;
};

} // namespace mainstay::ui
