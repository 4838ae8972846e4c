#pragma once

#include "core/document/yaml_fields.h"
#include "ui/common/job.h"
#include "ui/common/widgets.h"
#include "ui/details/tool_pages.h"
#include "ui/details/yaml_editor.h"
#include "ui/review/review_request.h"

#include <QTabWidget>
#include <QTimer>

namespace mainstay::ui {

/// Edits any object as YAML, and an install's components in a form too. It deletes itself when closed.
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
    void followTyping();
    void checkText();
    /// Returns the line that it names, or 0.
    int showProblem(const Error& error);
    void showHelp();
    void showForm();
    void addForm();
    void review();

    ReviewRequest::Target target_;
    ObjectRef ref_;
    JsonPtr opened_;
    /// Null for most kinds.
    SpecForm* form_;
    QTabWidget* tabs_ = new QTabWidget;

    YamlEditor* text_ = new YamlEditor;
    /// With the server's descriptions, once those have been read.
    Schema schema_;
    std::vector<LineField> fields_;
    QLabel* help_ = hintLabel();
    Notice* problem_ = new Notice;
    QTimer checkSoon_;
    Job checking_;
    Job readingSchema_;
    Notice* notice_ = new Notice;
    QPushButton* review_ = nullptr;
    Job work_;
};

} // namespace mainstay::ui
