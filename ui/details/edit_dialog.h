#pragma once

#include "core/scheduling/placement.h"
#include "ui/common/job.h"
#include "ui/common/widgets.h"
#include "ui/review/review_request.h"

#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableWidget>

namespace mainstay::ui {

/// Edits any object as YAML, and an IstioOperator's components in a form too. It deletes itself when closed.
class EditDialog : public QDialog {
    Q_OBJECT

public:
    enum class Start { Yaml, Components };
    EditDialog(ReviewRequest::Target target, ObjectRef ref, Start start, QWidget* parent);

    /// Asks first if that would discard an edit.
    void reject() override;

private:
    [[nodiscard]] std::string typedText() const;
    QLineEdit* createFindField();
    void showForm();
    void addComponentRow(const Json& istioOperator, const IstioComponent& component);
    /// Makes one change from the form in the YAML, which is the one record of the edit.
    void editComponent(const IstioComponent& component, const FieldPath& path, const Json& value);
    void review();

    ReviewRequest::Target target_;
    ObjectRef ref_;
    JsonPtr opened_;
    std::map<const QWidget*, QString> problems_;
    QTabWidget* tabs_ = new QTabWidget;
    QTableWidget* form_ = new QTableWidget;
    QPlainTextEdit* text_ = new QPlainTextEdit;
    Notice* notice_ = new Notice;
    QPushButton* review_ = nullptr;
    Job work_;
};

} // namespace mainstay::ui
