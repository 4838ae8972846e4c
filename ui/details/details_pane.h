#pragma once

#include "core/diagnose/relations.h"
#include "ui/common/code_view.h"
#include "ui/common/job.h"
#include "ui/common/widgets.h"
#include "ui/details/overview.h"
#include "ui/diagnose/diagnosis_watch.h"

#include <QStackedWidget>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTimer>

namespace mainstay::ui {

/// The selection's overview and YAML, kept current.
class DetailsPane : public QWidget {
    Q_OBJECT

public:
    explicit DetailsPane(QWidget* parent = nullptr);

    void setSelection(const Selection& selection);
    /// Returns false unless the YAML is what the user is in.
    bool startFinding();
    /// Of the selection, once they have been read.
    [[nodiscard]] const Details* details() const { return details_ ? &*details_ : nullptr; }

    /// Null until they have been read.
    [[nodiscard]] const Relations* relations() const { return relations_ && *relations_ ? &**relations_ : nullptr; }

signals:
    void relationsChanged();
    void revertRequested(const std::string& context, const mainstay::Culprit& change);
    void detailsRead();

    void nodeRequested(const mainstay::ui::NodeKey& key);
    void commandRequested(const QString& id);
    void finalizerRemovalRequested(const std::string& finalizer);

protected:
    void changeEvent(QEvent* event) override;

private:
    void startOver();
    void read();
    void readUsers();
    void readRelations();
    void showOverview();
    void followLink(const QUrl& url);

    Selection selection_;
    /// The version that the YAML was last asked for at.
    std::string readVersion_;
    SecretValues secretValues_ = SecretValues::Leave;
    std::optional<Details> details_;
    std::optional<Result<Relations>> relations_;
    DiagnosisWatch diagnosis_;
    QString users_;
    QString html_;

    QStackedWidget* pages_ = new QStackedWidget;
    QLabel* icon_ = new QLabel;
    QLabel* name_ = headingLabel();
    QLabel* place_ = hintLabel();
    QTabWidget* tabs_ = new QTabWidget;
    QTextBrowser* overview_ = new QTextBrowser;
    Notice* yamlNotice_ = new Notice;
    QPushButton* reveal_ = nullptr;
    CodeView* yaml_ = new CodeView;
    QLineEdit* find_ = yaml_->createFindField();

    /// Holding an arrow key, or an object that changes all the time, must not send a request each.
    QTimer readSoon_;
    QTimer relationsSoon_;
    QTimer usersSoon_;
    /// The graph in which the owner's users were last looked for.
    std::weak_ptr<const Graph> usersRead_;
    Job reading_;
    Job readingRelations_;
    Job readingUsers_;
};

} // namespace mainstay::ui
