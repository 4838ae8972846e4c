#pragma once

#include "core/report/line_diff.h"
#include "ui/common/selection.h"
#include "ui/lists/polled_page.h"

namespace mainstay::ui {

/// The operators of the contexts in view, each with its controllers and kinds.
class OperatorsPage : public PolledPage {
    Q_OBJECT

public:
    explicit OperatorsPage(QWidget* parent = nullptr);

signals:
    void scopeChosen(const mainstay::View& scope);

private:
    struct Line {
        QStringList cells;
        Health::State health = Health::State::None;
        /// Where it leads.
        View scope{};
        KindPtr kind{};
        std::vector<Line> children{};

        bool operator==(const Line&) const = default;
    };

    [[nodiscard]] std::size_t stampOf(const Frame& frame) const override;
    void read(const FramePtr& frame) override;
    static Result<std::vector<Line>> linesOf(const Frame& frame, const Stop& stop);
    static Line lineOf(const Graph& graph, const Operator& each);
    void fill(std::vector<Line> lines);

    QTreeWidget* list_;
    std::vector<Line> lines_;
};

} // namespace mainstay::ui
