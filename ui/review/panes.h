#pragma once

#include "core/report/alignment.h"
#include "ui/common/code_view.h"

#include <set>

namespace mainstay::ui {

/// Original, live and desired in aligned columns, behind a gutter with each change's check box, class and manager.
class Panes : public LineTable {
    Q_OBJECT

public:
    explicit Panes(QWidget* parent = nullptr);

    /// `step` must stay until it is replaced here. An empty title hides its pane.
    void setStep(const Step* step, std::shared_ptr<const Alignment> alignment, const QStringList& titles);
    /// The same step and rows, after its choices have changed.
    void updateStep(const Step* step, bool editable);
    void setShownClasses(const std::set<ChangeClass>& classes);
    void setFolding(bool folds);
    /// One pane, with each live line above its desired one.
    void setUnified(bool isUnified);
    void hideChoices();
    void jumpTo(const FieldPath& path);
    void setScrolled(int characters);

    /// Moves to the next change, or with -1 to the one before. Returns false if there is none.
    bool jump(int direction);
    /// Null where the current line is in none.
    [[nodiscard]] const Change* currentChange() const;

signals:
    void changeToggled(std::size_t change, bool chosen);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refold();
    /// Makes each changed line as high as its wrapped text needs.
    void fitRows();

    class Model;
    class Delegate;

    Model* model_;
};

} // namespace mainstay::ui
