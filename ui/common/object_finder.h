#pragma once

#include "ui/common/job.h"
#include "ui/common/selection.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace mainstay::ui {

/// A search box over a list of matches, driven from the keyboard. It finds objects in the open contexts, off the
/// GUI thread, below any entries that its user supplies.
class ObjectFinder : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString text;
        QString note;
        QIcon icon{};
        /// One of the two is set.
        std::optional<NodeKey> node{};
        std::function<void()> action{};
    };
    using Supplier = std::function<std::vector<Entry>(const QString& typed)>;

    /// An empty `context` searches all. With `listsOwners`, the owners show before anything is typed.
    ObjectFinder(FramePtr frame, std::string context, bool listsOwners, Supplier supplier, const QString& prompt);

    [[nodiscard]] const Entry* current() const;

signals:
    void activated();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void append(std::vector<Entry> entries);

    FramePtr frame_;
    std::string context_;
    bool listsOwners_;
    Supplier supplier_;
    QLineEdit* input_;
    QTreeWidget* list_;
    QLabel* nothing_ = hintLabel(Tr::tr("Nothing matches"));
    std::vector<Entry> entries_;
    /// Return was pressed before the matches had arrived.
    bool activatesFirst_ = false;
    Job job_;
};

} // namespace mainstay::ui
