#pragma once

#include "core/workspace/details.h"

#include <QLineEdit>
#include <QTableView>

namespace mainstay::ui {

/// Rows of equal height and no grid: it lays out only what shows, however long the text.
class LineTable : public QTableView {
public:
    explicit LineTable(QWidget* parent = nullptr);

protected:
    /// Copies the selected rows of the current column.
    void keyPressEvent(QKeyEvent* event) override;
};

/// Read-only YAML, with each field's manager in the margin where the lines name one.
class CodeView : public LineTable {
public:
    explicit CodeView(QWidget* parent = nullptr);

    /// Keeps the scroll position, so that a live object can be read while it changes.
    void setLines(YamlLines lines);
    [[nodiscard]] QString text() const;
    /// A field that searches it: each match is marked, and Return goes to the next.
    QLineEdit* createFindField();

private:
    void find(const QString& wanted, int from);

    class Model;
    Model* model_;
};

} // namespace mainstay::ui
