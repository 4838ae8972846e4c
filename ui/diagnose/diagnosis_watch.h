#pragma once

#include "core/diagnose/cause.h"
#include "ui/common/job.h"
#include "ui/common/selection.h"

#include <QTimer>

namespace mainstay::ui {

/// Keeps the diagnosis of one node current, asking the server again only when the graph gives reason to.
class DiagnosisWatch : public QObject {
    Q_OBJECT

public:
    explicit DiagnosisWatch(QObject* parent = nullptr);

    /// An empty one ends the watch.
    void setSubject(const Selection& subject);
    [[nodiscard]] const Selection& subject() const { return subject_; }
    /// Nothing until the first has been made.
    [[nodiscard]] const std::optional<Result<Diagnosis>>& result() const { return result_; }

signals:
    void changed();

private:
    void runIfDue();

    Selection subject_;
    std::optional<Result<Diagnosis>> result_;
    std::weak_ptr<const Graph> examined_;
    std::optional<std::size_t> stamp_;
    QTimer rest_;
    /// Events and ages move on while the graph stands still.
    QTimer expiry_;
    Job job_;
};

/// "Not fully readable: events, secrets"; empty if all could be read.
QString describeGaps(const std::vector<Gap>& gaps);

} // namespace mainstay::ui
