#include "ui/lists/polled_page.h"

namespace mainstay::ui {

PolledPage::PolledPage(QWidget* parent) : QStackedWidget(parent) {
    addWidget(placeholder_);
    rest_.setSingleShot(true);
    rest_.setInterval(std::chrono::seconds(1));
    connect(&rest_, &QTimer::timeout, this, &PolledPage::readIfStale);
}

void PolledPage::setFrame(const FramePtr& frame) {
    const FramePtr previous = std::exchange(frame_, frame);
    if (!frame || !previous || previous->view != frame->view) {
        job_.cancel();
        rest_.stop();
        stamp_.reset();
    }
    if (frame && (!previous || !previous->view.hasSameScope(frame->view))) {
        placeholder_->set(Tr::tr("Reading the cluster…"), {}, true);
        setCurrentWidget(placeholder_);
    }
    readIfStale();
}

void PolledPage::readIfStale() {
    if (!frame_ || job_.isRunning() || rest_.isActive())
        return;
    if (const std::size_t stamp = stampOf(*frame_); std::exchange(stamp_, stamp) != stamp)
        read(frame_);
}

void PolledPage::finishReading(const QString& title, const QString& detail) {
    placeholder_->set(title, detail);
    setCurrentIndex(title.isEmpty() ? 1 : 0);
    rest_.start();
}

} // namespace mainstay::ui
