#include "ui/shell/help_dialogs.h"

#include "ui/common/widgets.h"

#include <QFile>
#include <QHeaderView>
#include <QListWidget>
#include <QMessageBox>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>

namespace mainstay::ui {
namespace {

QDialog* helpDialog(QWidget* window, const char* name, const QString& title, QSize size) {
    auto* dialog = named(new QDialog(window), name, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(size.boundedTo(window->size()));
    return dialog;
}

QString manualPage(const QString& file) {
    static const QRegularExpression kPicture(R"(!\[[^\]]*\]\([^)]*\))");
    QFile page(":/manual/" + file);
    return page.open(QFile::ReadOnly) ? QString::fromUtf8(page.readAll()).remove(kPicture) : QString();
}

void scrollToHeading(QTextBrowser& text, const QString& fragment) {
    for (QTextBlock block = text.document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && block.text().toLower().replace(' ', '-') == fragment) {
            text.moveCursor(QTextCursor::End);
            text.setTextCursor(QTextCursor(block));
            return;
        }
    }
}

} // namespace

void showManual(QWidget* window) {
    QDialog* dialog = helpDialog(window, "manualDialog", Tr::tr("Manual"), {ems(68), ems(44)});
    auto* pages = named(new QListWidget, "manualPages", Tr::tr("Manual"));
    auto* text = named(new QTextBrowser, "manualText", Tr::tr("Manual"));
    pages->setFixedWidth(ems(14));
    pages->setSpacing(2);
    text->setOpenLinks(false);
    text->document()->setDocumentMargin(ems(1));
    QStringList files = QDir(":/manual").entryList();
    files.move(files.indexOf("guide.md"), 0);
    for (const QString& file : files)
        pages->addItem(manualPage(file).section('\n', 0, 0).mid(2).remove('`'));
    QObject::connect(pages, &QListWidget::currentRowChanged, text,
                     [=](int row) { text->setMarkdown(manualPage(files.value(row))); });
    QObject::connect(text, &QTextBrowser::anchorClicked, pages, [=](const QUrl& url) {
        if (files.contains(url.path()))
            pages->setCurrentRow(static_cast<int>(files.indexOf(url.path())));
        scrollToHeading(*text, url.fragment());
    });
    pages->setCurrentRow(0);
    dialog->setLayout(rowOf({pages, text}));
    dialog->show();
}

void showShortcuts(QWidget* window, const Commands& commands) {
    QDialog* dialog = helpDialog(window, "shortcutsDialog", Tr::tr("Keyboard shortcuts"), {ems(32), ems(40)});
    QTreeWidget* list = flatList("shortcutList", dialog->windowTitle(), {Tr::tr("Action"), Tr::tr("Keys")});
    for (const QAction* action : commands.all())
        list->addTopLevelItem(listRow({action->iconText(), action->shortcut().toString(QKeySequence::NativeText)}));
    list->addTopLevelItem(listRow({Tr::tr("In a review: next and previous change"), "N, P"}));
    list->addTopLevelItem(listRow(
        {Tr::tr("In a review: apply"), QKeySequence(Qt::ALT | Qt::Key_A).toString(QKeySequence::NativeText)}));
    list->resizeColumnToContents(0);
    dialog->setLayout(rowOf({list}));
    dialog->show();
}

void showAbout(QWidget* window) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Mainstay"), "Mainstay " MAINSTAY_VERSION,
                                QMessageBox::Close, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(window->windowIcon().pixmap(ems(4)));
    box->setInformativeText(
        Tr::tr("Who owns what in a Kubernetes cluster, what will change, and how to take it back.") + "\n\n" +
        say(Tr::tr("Under the Apache License 2.0. Built with Qt %1."), qVersion()));
    box->open();
}

} // namespace mainstay::ui
