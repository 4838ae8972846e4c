#pragma once

#include "core/workspace/frame.h"
#include "ui/common/selection.h"
#include "ui/common/theme.h"

#include <QTreeWidget>

namespace mainstay::ui {

/// The contexts, each with its colour, state and owners, and the lists of objects that may need a look.
/// A context's check box opens and closes it.
class Sidebar : public QTreeWidget {
    Q_OBJECT

public:
    explicit Sidebar(QWidget* parent = nullptr);

    void setFrame(const FramePtr& shown);
    [[nodiscard]] std::optional<NodeKey> ownerAt(const QPoint& position) const;

signals:
    /// Only the scope of the view is set.
    void scopeChosen(const mainstay::View& scope);
    void openRequested(const std::string& context, bool open);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Entry {
        View scope;
        int depth = 0;
        QString text{};
        QString note{};
        QString tooltip{};
        std::optional<Tone> tone{};
        /// For a context.
        QColor colour{};
        bool isOpen = false;
        /// For an owner.
        KindPtr kind{};
        /// For a page.
        std::string_view icon{};
        /// For a context: it has owners, which are listed only while it is expanded.
        bool hasOwners = false;

        bool operator==(const Entry&) const = default;
    };

    [[nodiscard]] std::vector<Entry> entriesOf(const Frame& frame) const;
    static Entry contextEntry(const Frame& frame, const ContextInfo& context);
    [[nodiscard]] bool listsOwnersOf(const Frame& frame, const std::string& context) const;
    static Entry ownerEntry(const Frame& frame, const ContextInfo& context, const Node& node);
    static void addOperator(std::vector<Entry>& entries, const Frame& frame, const ContextInfo& context,
                            const Operator& each);
    void rebuild(const std::vector<Entry>& entries);
    static void fill(QTreeWidgetItem& item, const Entry& entry);
    [[nodiscard]] const Entry* entryOf(const QTreeWidgetItem* item) const;

    FramePtr frame_;
    std::vector<Entry> entries_;
    std::vector<QTreeWidgetItem*> items_;
    /// By context and operator, those that the user has opened or closed.
    std::map<std::pair<std::string, std::string>, bool> expanded_;
    bool updating_ = false;
};

} // namespace mainstay::ui
