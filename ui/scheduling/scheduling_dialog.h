#pragma once

#include "ui/common/job.h"
#include "ui/review/review_request.h"
#include "ui/scheduling/field_table.h"
#include "ui/scheduling/node_table.h"

#include <QComboBox>
#include <QStackedWidget>
#include <QUndoStack>

namespace mainstay::ui {

/// Edits a node selector and tolerations, showing where they fit as they are typed. It deletes itself when closed.
class SchedulingDialog : public QDialog {
    Q_OBJECT

public:
    /// Of an object that describes an install, it starts with the main component.
    SchedulingDialog(ReviewRequest::Target target, const ObjectRef& ref, QWidget* parent);

    /// Asks first if that would discard an edit.
    void reject() override;

private:
    struct Tables {
        FieldTable::Rows selector;
        FieldTable::Rows tolerations;

        static Tables of(const Scheduling& scheduling);
        bool operator==(const Tables&) const = default;
    };
    /// The subject, and what its nodes offer for completion.
    struct Loaded {
        SchedulingSubject subject;
        std::map<QString, std::set<QString>> labels{};
        std::map<QString, std::set<QString>> taints{};
        /// The object that describes the subject's install.
        std::optional<ObjectRef> spec{};

        static Result<std::shared_ptr<const Loaded>> read(Cluster& cluster, const ObjectRef& ref,
                                                          const std::string& component, const Stop& stop);
    };
    class Edit;

    QWidget* createEditor();
    void load(const ObjectRef& ref, const std::string& component, std::optional<Tables> carried = {});
    void showSubject(const std::optional<Tables>& carried);
    void noteEdit(const void* field);
    void showTables(const Tables& tables);
    /// The tables as a value, with what is wrong in them shown beside each row.
    [[nodiscard]] std::pair<Scheduling, bool> validated() const;
    void judge();
    void tolerateCurrentNode();
    void review();

    ReviewRequest::Target target_;
    std::shared_ptr<const Loaded> loaded_;
    Tables tables_;
    QUndoStack* undo_ = new QUndoStack(this);
    QLabel* title_ = headingLabel();
    QComboBox* component_ = new QComboBox;
    QStackedWidget* pages_ = new QStackedWidget;
    Placeholder* placeholder_ = new Placeholder;
    Notice* owned_ = new Notice;
    QPushButton* editOwner_ = nullptr;
    FieldTable* selector_ = nullptr;
    FieldTable* tolerations_ = nullptr;
    NodeTable* nodes_ = new NodeTable;
    Notice* verdict_ = new Notice;
    QPushButton* review_ = nullptr;
    Job loading_;
    Job judging_;
};

} // namespace mainstay::ui
