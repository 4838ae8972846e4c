#pragma once

#include "ui/common/icons.h"
#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace mainstay::ui {

/// Qt guesses whether a string is HTML, and anything from a cluster may look like it. These never let it guess.
QLabel* plainLabel(const QString& text = {}, const char* name = "");
QString tooltipText(const QString& text);
QString htmlText(const QString& text);
void showError(QWidget* parent, const QString& title, const QString& message);

/// Says so in the window's status bar.
void announceSaved(QWidget* widget, const QString& path);
/// Runs `discard` at once if nothing was edited, and else once the user has agreed.
void askBeforeDiscarding(QWidget* editor, bool edited, const std::function<void()>& discard);

QLabel* headingLabel(const QString& text = {}, double scale = 1.25);
QLabel* hintLabel(const QString& text = {});
/// Gives a widget the name that tests find it by, and the one that a screen reader says.
template <typename Widget>
Widget* named(Widget* widget, const char* objectName, const QString& accessibleName) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}
QPushButton* button(const QString& text, const char* name, QObject* context, const std::function<void()>& onClick);
/// Makes it the one button of its view that has the accent colour.
QPushButton* primary(QPushButton* button);
QTreeWidget* flatList(const char* name, const QString& accessibleName, const QStringList& columns);
QTreeWidgetItem* listRow(const QStringList& texts);
void setRowTexts(QTreeWidgetItem& row, const QStringList& texts);

/// A null widget stands for stretch.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);
QVBoxLayout* flushColumn(QWidget* parent);
/// A size in lines of text, so that it follows the font.
int ems(double count);

/// Opens a file dialog that does not block. A `suggestedName` makes it one for saving.
void choosePath(QWidget* parent, QFileDialog::FileMode mode, const QString& suggestedName,
                const std::function<void(const QString&)>& onChosen);
/// A line edit with buttons that pick a file, and a folder too if `folders` is set.
QWidget* pathPicker(QLineEdit* edit, bool folders);

/// A tinted strip with a glyph and a message.
class Notice : public QWidget {
public:
    explicit Notice(QWidget* parent = nullptr);

    /// An empty text hides it.
    void show(Tone tone, const QString& text, const QString& detail = {});
    void addButton(QPushButton* added);
    [[nodiscard]] QString text() const { return label_->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Neutral;
    QLabel* label_;
    QLabel* detail_;
};

/// What a view shows in place of its content: empty, loading or failed.
class Placeholder : public QWidget {
public:
    explicit Placeholder(QWidget* parent = nullptr);

    void set(const QString& title, const QString& detail = {}, bool busy = false);
    void setAction(const QString& text, std::function<void()> action);

private:
    QLabel* title_;
    QLabel* detail_;
    QWidget* progress_;
    QPushButton* button_;
    std::function<void()> action_;
};

/// A small dialog of labelled fields. It deletes itself when closed.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const char* name, const QString& title, const QString& explanation,
               const QString& acceptText);

    template <typename Widget>
    Widget* add(const QString& label, Widget* widget, const char* name) {
        form_->addRow(label, label.isEmpty() ? named(widget, name, widget->property("text").toString())
                                             : named(widget, name, QString(label).remove('&')));
        return widget;
    }
    QLineEdit* addPath(const QString& label, const char* name, bool folders);
    /// One faint line about the row above.
    void addHint(const QString& text);
    /// Opens it. An error that `submit` returns is shown, and the dialog stays.
    void run(std::function<Result<>()> submit);
    void accept() override;

private:
    QFormLayout* form_;
    Notice* problem_;
    QDialogButtonBox* buttons_;
    std::function<Result<>()> submit_;
};

} // namespace mainstay::ui
