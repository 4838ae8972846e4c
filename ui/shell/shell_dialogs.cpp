#include "ui/shell/shell_dialogs.h"

#include "core/tasks/context_settings.h"
#include "core/watch/save_snapshot.h"
#include "ui/actions/program_fields.h"
#include "ui/common/object_finder.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QProgressDialog>
#include <QSpinBox>

namespace mainstay::ui {
namespace {

void showPreferencesForm(QWidget* window, const Settings& settings, const Preferences& before, WindowState& state) {
    auto* dialog = new FormDialog(window, "preferences", Tr::tr("Preferences"), {}, Tr::tr("Save"));
    auto* theme = dialog->add(Tr::tr("&Theme:"), new QComboBox, "theme");
    theme->addItems({Tr::tr("As the desktop"), Tr::tr("Light"), Tr::tr("Dark")});
    theme->setCurrentIndex(static_cast<int>(state.theme));
    auto* language = dialog->add(Tr::tr("&Language:"), new QComboBox, "language");
    for (const auto& [name, code] :
         {std::pair{Tr::tr("As the desktop"), ""}, {"English", "en"}, {"Deutsch", "de"}, {"简体中文", "zh_CN"}})
        language->addItem(name, qs(code));
    language->setCurrentIndex(std::max(0, language->findData(state.language)));
    dialog->addHint(Tr::tr("A new language takes effect at the next start."));
    auto* notifies =
        dialog->add("", new QCheckBox(Tr::tr("Show a desktop notification when drift appears")), "notifies");
    notifies->setChecked(state.notifies);
    const ProgramFields programs(*dialog, renderingPrograms(), before.programs);
    auto* days = dialog->add(Tr::tr("&Days to keep the journal:"), new QSpinBox, "journalDays");
    days->setRange(0, 36500);
    days->setSpecialValueText(Tr::tr("For ever"));
    days->setValue(before.journalDays);
    dialog->run([=, &state]() -> Result<> {
        state.theme = static_cast<Theme>(theme->currentIndex());
        state.language = language->currentData().toString();
        state.notifies = notifies->isChecked();
        applyTheme(state.theme);
        Job::under(window).start([settings, chosen = Preferences{days->value(), programs.typed()}](
                                     const Stop&) { return settings.setPreferences(chosen); },
                                 [window](const Result<>& saved) {
                                     if (!saved)
                                         showError(window, Tr::tr("The settings could not be saved"),
                                                   saved.error().message);
                                 });
        return {};
    });
}

} // namespace

void showPalette(QWidget* window, const Commands& commands, const FramePtr& frame,
                 const std::function<void(const NodeKey&)>& reveal) {
    const auto findCommands = [&commands](const QString& typed) {
        std::vector<ObjectFinder::Entry> entries;
        for (QAction* action : commands.all()) {
            const auto hasWord = [action](const QString& word) {
                return action->iconText().contains(word, Qt::CaseInsensitive);
            };
            if (action->isEnabled() && std::ranges::all_of(typed.split(' '), hasWord))
                entries.push_back(
                    {action->iconText(), action->shortcut().toString(QKeySequence::NativeText), {}, {}, [action] {
                         action->trigger();
                     }});
        }
        return entries;
    };
    auto* popup = named(new QFrame(window, Qt::Popup), "palette", Tr::tr("Command palette"));
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    auto* finder =
        new ObjectFinder(frame, "", false, findCommands, Tr::tr("Type a command, or the name of any object"));
    (new QVBoxLayout(popup))->addWidget(finder);
    QObject::connect(finder, &ObjectFinder::activated, popup, [=] {
        const ObjectFinder::Entry chosen = *finder->current();
        popup->close();
        if (chosen.node)
            reveal(*chosen.node);
        else
            chosen.action();
    });
    popup->resize(ems(40), ems(22));
    popup->move(window->mapToGlobal(QPoint((window->width() - popup->width()) / 2, ems(4))));
    popup->show();
    finder->setFocus();
}

void chooseKind(QWidget* window, const Selection& selection, const std::function<void(const View&)>& show) {
    auto* dialog =
        new FormDialog(window, "listKind", Tr::tr("List a kind"),
                       Tr::tr("Its objects show as a table, in the server's own columns."), Tr::tr("List"));
    const CatalogPtr catalog = selection.graph().inventory().catalog;
    QStringList names;
    for (const KindPtr& kind : catalog->watchable())
        names << qs(kind->qualifiedResource());
    names.sort();
    auto* name = dialog->add(Tr::tr("&Kind:"),
                             new QLineEdit(selection.isEmpty() || !selection.node().isPresent()
                                               ? QString()
                                               : qs(selection.node().object->kind->qualifiedResource())),
                             "kind");
    name->setPlaceholderText(Tr::tr("Such as pods or prometheuses"));
    name->setCompleter(new QCompleter(names, name));
    name->completer()->setFilterMode(Qt::MatchContains);
    name->selectAll();
    dialog->run([=, context = selection.context->name]() -> Result<> {
        show({.context = context,
              .resource = TRY(catalog->resolve(name->text().trimmed().toStdString()))->qualifiedResource()});
        return {};
    });
}

void showContextSettings(QWidget* window, Workspace& workspace, const ContextInfo& context) {
    auto* dialog = new FormDialog(window, "contextSettings", say(Tr::tr("Settings of %1"), context.name),
                                  qs(context.address), Tr::tr("Save"));
    auto* colour = dialog->add(Tr::tr("&Colour:"), new QComboBox, "colour");
    colour->addItem(swatch(contextColour(context.name, {})), Tr::tr("Automatic"), QString());
    for (const auto& [name, code] : {std::pair{Tr::tr("Red"), "#d1342b"},
                                     {Tr::tr("Orange"), "#e07b12"},
                                     {Tr::tr("Yellow"), "#e6c229"},
                                     {Tr::tr("Green"), "#2e9147"},
                                     {Tr::tr("Blue"), "#2f7de1"},
                                     {Tr::tr("Purple"), "#8659d8"},
                                     {Tr::tr("Grey"), "#737b87"}})
        colour->addItem(swatch(QColor(code)), name, qs(code));
    colour->setCurrentIndex(std::max(0, colour->findData(qs(context.settings.colour))));
    auto* readOnly = dialog->add("", new QCheckBox(Tr::tr("&Read-only, here and on the command line")), "readOnly");
    readOnly->setChecked(context.settings.readOnly);
    auto* namespaces = dialog->add(Tr::tr("&Namespaces:"),
                                   new QLineEdit(qs(join(context.settings.namespaces, ", "))), "knownNamespaces");
    dialog->addHint(Tr::tr("Namespaces to read where a cluster-wide list is refused"));
    auto* excluded = dialog->add(Tr::tr("&Leave out:"),
                                 new QLineEdit(qs(join(context.settings.excludedKinds, ", "))), "excludedKinds");
    dialog->addHint(Tr::tr("Kinds that are never requested, such as secrets"));
    const CatalogPtr catalog = context.graph() ? context.graph()->inventory().catalog : nullptr;
    dialog->run([=, &workspace, name = context.name, before = context.settings.excludedKinds]() -> Result<> {
        TRY(checkExcludedKinds(before, splitList(excluded->text().toStdString()), [&]() -> Result<CatalogPtr> {
            return catalog ? Result<CatalogPtr>(catalog) : invalid(Tr::tr("%1 is not connected."), name);
        }));
        workspace.setContextSettings(name, {colour->currentData().toString().toStdString(), readOnly->isChecked(),
                                            splitList(namespaces->text().toStdString()),
                                            splitList(excluded->text().toStdString())});
        return {};
    });
}

void showPreferences(QWidget* window, const Settings& settings, WindowState& state) {
    Job::under(window).start([settings](const Stop&) { return settings.preferences(); },
                             [=, &state](const Result<Preferences>& before) {
                                 if (before)
                                     showPreferencesForm(window, settings, *before, state);
                                 else
                                     showError(window, Tr::tr("The settings could not be read"),
                                               before.error().message);
                             });
}

void saveSnapshotOf(QWidget* window, const SessionPtr& session) {
    choosePath(window, QFileDialog::AnyFile, "snapshot.json", [=](const QString& path) {
        auto* progress = new QProgressDialog(Tr::tr("Saving the snapshot…"), Tr::tr("Cancel"), 0, 0, window);
        progress->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(progress, &QProgressDialog::canceled, progress, &QObject::deleteLater);
        progress->open();
        Job::under(progress).start(
            [=](const Stop& stop) { return saveSnapshot(session->executor()->cluster(), path, stop); },
            [=](const Result<std::vector<Gap>>& gaps) {
                progress->close();
                if (!gaps)
                    showError(window, Tr::tr("Export failed"), gaps.error().message);
                else if (!gaps->empty())
                    showError(window, Tr::tr("The snapshot is incomplete"),
                              say(Tr::tr("Not fully readable: %1"), Inventory{.gaps = *gaps}.gapNames()));
                else
                    announceSaved(window, path);
            });
    });
}

} // namespace mainstay::ui
