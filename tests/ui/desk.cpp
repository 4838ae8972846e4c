#include "tests/ui/desk.h"

#include "core/base/files.h"
#include "ui/review/review_dialog.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QTextEdit>
#include <QToolBar>

namespace mainstay::test {

Desk::Desk(const QString& kubeconfig, const ui::MainWindow::Start& start, Timing timing)
    : window(
          {.kubeconfig = kubeconfig, .journal = std::make_shared<Journal>(dataFolder(), nullptr), .timing = timing},
          {.notifies = false}, start) {
    window.resize(1400, 820);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        abortTest("The window did not appear.");
}

void Desk::click(const QString& name, const Here& here) {
    QWidget* widget = find(name, here);
    eventually([&] { return widget->isEnabled(); }, here);
    QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
}

void Desk::type(const QString& name, const QString& text, const Here& here) {
    auto* edit = find<QLineEdit>(name, here);
    edit->clear();
    QTest::keyClicks(edit, text);
}

void Desk::command(const QString& id, const Here& here) {
    auto* action = window.findChild<QAction*>(id);
    eventually([&] { return action->isEnabled(); }, here);
    if (QWidget* button = window.findChild<QToolBar*>()->widgetForAction(action)) {
        QTest::mouseClick(button, Qt::LeftButton);
        return;
    }
    QApplication::setActiveWindow(&window);
    QTest::keySequence(&window, action->shortcut());
}

QString Desk::textOf(const QString& name, const Here& here) {
    QWidget* widget = find(name, here);
    QString text = widget->property("text").toString() + widget->property("plainText").toString();
    for (const QLabel* label : widget->findChildren<QLabel*>())
        text += label->isVisible() ? label->text() + '\n' : QString();
    for (const QTextEdit* edit : widget->findChildren<QTextEdit*>())
        text += edit->isVisible() ? edit->toPlainText() + '\n' : QString();
    return text;
}

QModelIndex Desk::rowWith(const QAbstractItemView* view, const QString& text, const QModelIndex& parent) {
    const QAbstractItemModel& model = *view->model();
    for (int row = 0; row < model.rowCount(parent); ++row) {
        QString cells = " ";
        for (int column = 0; column < model.columnCount(parent); ++column)
            cells += model.index(row, column, parent).data().toString() + ' ';
        const QModelIndex index = model.index(row, 0, parent);
        if (cells.contains(text))
            return index;
        if (const QModelIndex below = rowWith(view, text, index); below.isValid())
            return below;
    }
    return {};
}

QModelIndex Desk::clickRow(const QString& view, const QString& text, const Here& here) {
    QModelIndex index;
    eventually([&] { return (index = rowWith(find<QAbstractItemView>(view, here), text)).isValid(); }, here);
    auto* list = window.findChildren<QAbstractItemView*>(view).last();
    list->scrollTo(index);
    const QRect cell = list->visualRect(index);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {cell.right() - 4, cell.center().y()});
    return index;
}

void Desk::select(const QString& kind, const QString& name, const Here& here) {
    const QString search = say("kind:%1 %2", kind, name);
    type("search", search, here);
    eventually([&] { return qs(window.frame()->view.search) == search; }, here);
    clickRow("tree", say(" %1 %2 ", name, kind), here);
}

QString Desk::placeOf(const QString& kind, const QString& name) {
    QStringList names;
    const QModelIndex found = rowWith(find<QAbstractItemView>("tree"), say(" %1 %2 ", name, kind));
    for (QModelIndex above = found.parent(); above.isValid(); above = above.parent())
        names.prepend(above.data().toString());
    return names.join('/');
}

void Desk::chooseSource(const QString& path) {
    command("source");
    type("sourcePath", path);
    click("accept");
    eventually([&] {
        return std::ranges::any_of(window.frame()->keepers, [&](const auto& each) { return each.origin == path; });
    });
}

void Desk::awaitVerdict(const Here& here) {
    const auto* review = find<ui::ReviewDialog>("review", here);
    eventually([&] { return !review->isBusy(); }, here);
}

void Desk::apply(const Here& here) {
    awaitVerdict(here);
    const QPointer review = find<ui::ReviewDialog>("review", here);
    if (auto* wait = review->findChild<QCheckBox*>("wait"); wait->isVisible() && wait->isChecked())
        click("wait", here);
    if (!review->findChild<QWidget*>("apply")->isEnabled())
        abortTest("Apply is disabled: " + textOf("review"), here);
    click("apply", here);
    awaitVerdict(here);
    if (review->findChild<QWidget*>("reviewAgain")->isVisible())
        abortTest("It failed: " + textOf("outcome"), here);
    click("close", here);
    eventually([&] { return review.isNull(); }, here);
}

} // namespace mainstay::test
