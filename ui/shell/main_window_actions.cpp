// The Owner and Object menus, from the registry of actions.
#include "core/report/plan_export.h"
#include "ui/actions/action_form.h"
#include "ui/actions/ownership_actions.h"
#include "ui/actions/reconcile_actions.h"
#include "ui/details/edit_dialog.h"
#include "ui/scheduling/scheduling_dialog.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>

namespace mainstay::ui {
namespace {

QString obstacleTo(unsigned needs, const Selection& selection, const Details* details, ReadOnly readOnly) {
    const auto wants = [needs](Need need) { return (needs & need) != 0; };
    if (!selection.context || !selection.context->graph())
        return Tr::tr("Select a connected context first.");
    if ((needs & ~unsigned{kWritable}) != 0 && selection.isEmpty())
        return Tr::tr("Select an object or an owner first.");
    if (wants(kObject) && !selection.node().isPresent())
        return Tr::tr("There is no such object in the cluster.");

    if (wants(kWritable) && selection.context->origin == ContextInfo::Origin::Snapshot)
        return say(Tr::tr("%1 is a snapshot, and so read-only."), selection.context->name);
    if (wants(kWritable) && (readOnly == ReadOnly::Yes || selection.context->settings.readOnly))
        return say(Tr::tr("The context %1 is read-only."), selection.context->name);
    if (wants(kSingle) && selection.nodes.size() > 1)
        return Tr::tr("Select only one object.");
    return !details              ? QString()
           : wants(kPatchRight)  ? details->cannotPatch
           : wants(kDeleteRight) ? details->cannotDelete
                                 : QString();
}

std::vector<CustomForm> customForms() {
    using enum MenuEntry::Menu;
    const auto editYaml = [](const ActionHost& host) {
        host.openEditor(new EditDialog(host.target(), host.selection.node().object->ref(), EditDialog::Start::Yaml,
                                       host.window));
    };
    const auto copy = [](std::string (*line)(const std::string&, const ObjectRef&)) {
        return [line](const ActionHost& host) {
            Strings lines;
            for (const ObjectRef& ref : host.selection.objects())
                lines.push_back(line(host.selection.context->name, ref));
            QApplication::clipboard()->setText(qs(join(lines, "\n")));
        };
    };
    std::vector<CustomForm> forms{
        {{"review"}, [](const ActionHost& host) { reviewOwner(host); }},
        {{"upgrade"}, reviewUpgrade},
        {{"rollOut"}, rollOut},
        {{"adopt"}, adoptSelection},
        {{"release"}, releaseSelection},
        {{"source", Owner, 2, Tr::tr("Desired &State…"), "Ctrl+Shift+R", kNode}, chooseOwnerSource},
        {{"compare", Owner, 5, Tr::tr("&Compare with Context…"), "Ctrl+D", kNode}, compareContexts},
        {{"edit", Object, 0, Tr::tr("&Edit YAML…"), "Ctrl+E", kChange | kSingle}, editYaml},
        {{"copyName", Object, 20, Tr::tr("Copy &Name"), "Ctrl+Shift+N", kObject},
         copy([](const std::string&, const ObjectRef& ref) { return ref.name; })},
        {{"copyKubectl", Object, 21, Tr::tr("&Copy as kubectl Command"), "Ctrl+Shift+C", kObject},
         copy(kubectlGetCommand)}};
    forms.append_range(std::views::as_rvalue(toolForms()));
    return forms;
}

} // namespace

std::function<QString()> MainWindow::needing(unsigned needs, std::function<QString()> also) const {
    return [this, needs, also = std::move(also)] {
        const QString obstacle = obstacleTo(needs, selection_, details_->details(), workspace_->options().readOnly);
        return obstacle.isEmpty() && also ? also() : obstacle;
    };
}

Commands::Command MainWindow::commandFor(const std::vector<CustomForm>& variants) {
    const auto current = [this, variants] {
        return *std::find_if(variants.begin(), variants.end() - 1,
                             [this](const CustomForm& each) { return each.entry.applies(selectedIn(selection_)); });
    };
    const MenuEntry& first = variants.front().entry;
    const auto obstacle = [this, own = first.obstacle] { return own ? own(selectedIn(selection_)) : QString(); };
    return {first.id,
            first.text,
            QKeySequence::fromString(first.keys),
            [this, current] { current().open(host()); },
            needing(first.needs, obstacle),
            variants.size() > 1 ? std::function<QString()>([current] { return current().entry.text; }) : nullptr};
}

MainWindow::RankedCommands MainWindow::registeredCommands() {
    std::map<std::string_view, std::vector<CustomForm>> byId;
    for (const Action& action : allActions()) {
        for (const MenuEntry& entry : action.entries)
            byId[entry.id].push_back({entry, [&](const ActionHost& host) { runEntry(host, action, entry); }});
    }
    for (const CustomForm& form : customForms()) {
        if (form.entry.text.isEmpty())
            byId.at(form.entry.id).front().open = form.open;
        else
            byId[form.entry.id].push_back(form);
    }
    RankedCommands commands;
    for (const auto& [id, variants] : byId)
        commands.emplace(std::pair(variants.front().entry.menu, variants.front().entry.rank), commandFor(variants));
    return commands;
}

/// These two depend on more than the selection.
MainWindow::RankedCommands MainWindow::windowOnlyCommands() {
    const auto isKept = [this] {
        const KeeperStatus* keeper = frame_->keeper(selection_.context->name, selection_.manager().asOwner());
        return keeper && keeper->mode == KeepOptions::Mode::Repair;
    };
    const Commands::Command keep{
        "keep",
        Tr::tr("&Keep Reconciled…"),
        QKeySequence::fromString("Ctrl+Shift+K"),
        [this] { toggleKeeping(host()); },
        [=, this] { return !selection_.isEmpty() && isKept() ? QString() : needing(kNode | kWritable)(); },
        [=] { return isKept() ? Tr::tr("Stop &Keeping Reconciled") : Tr::tr("&Keep Reconciled…"); }};
    const auto schedulable = [this] {
        const Kind& kind = *selection_.node().object->kind;
        const bool has = specEditorFor(kind) || kind.name == "RuntimeClass" ||
                         (details_->details() && podSpecOf(*details_->details()->object));
        return has || kind.group == "apps" ? QString()
                                           : Tr::tr("Select a workload, a RuntimeClass or an IstioOperator first.");
    };
    const Commands::Command schedule{
        "schedule", Tr::tr("&Scheduling…"), QKeySequence::fromString("Ctrl+L"),
        [this] { host().openEditor(new SchedulingDialog(host().target(), selection_.node().object->ref(), this)); },
        needing(kObject | kSingle, schedulable)};
    return {{{MenuEntry::Menu::Owner, 3}, keep}, {{MenuEntry::Menu::Object, 1}, schedule}};
}

void MainWindow::addActionCommands() {
    constexpr int kRanksInAGroup = 10;
    ownerMenu_ = menuBar()->addMenu(Tr::tr("&Owner"));
    objectMenu_ = menuBar()->addMenu(Tr::tr("O&bject"));
    RankedCommands all = registeredCommands();
    all.merge(windowOnlyCommands());
    std::map<std::pair<MenuEntry::Menu, int>, std::vector<Commands::Command>> groups;
    for (const auto& [place, command] : all)
        groups[{place.first, place.second / kRanksInAGroup}].push_back(command);
    for (const auto& [place, commands] : groups)
        commands_.add(place.first == MenuEntry::Menu::Owner ? ownerMenu_ : objectMenu_, commands);
}

} // namespace mainstay::ui
