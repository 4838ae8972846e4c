#pragma once

#include "ui/common/widgets.h"

#include <QTableWidget>

#include <functional>

namespace mainstay::ui {

/// A small table of text fields that are always open for typing, with completion, reordering and inline errors.
class FieldTable : public QWidget {
    Q_OBJECT

public:
    using Rows = QList<QStringList>;
    /// What to offer in a column, given the rest of its row.
    using Completions = std::function<QStringList(int column, const QStringList& row)>;

    FieldTable(const char* name, const QString& title, const QStringList& columns, bool ordered,
               Completions completions);

    [[nodiscard]] Rows rows() const;
    /// It emits nothing, and leaves the text cursor alone where nothing changes.
    void setRows(const Rows& rows);
    /// One message per row; an empty one for a row that is fine.
    void setProblems(const QStringList& problems);

signals:
    /// `field` tells one run of typing from the next. It is null for any other edit.
    void edited(const void* field);

private:
    void appendRow();
    void moveCurrent(int by);
    [[nodiscard]] QLineEdit* fieldAt(int row, int column) const;

    QTableWidget* table_;
    Notice* problem_;
    Completions completions_;
};

} // namespace mainstay::ui
