#include "ui/actions/reconcile_actions.h"

#include "core/actions/compare_clusters.h"
#include "core/watch/snapshot.h"
#include "ui/actions/source_dialog.h"

#include <QListWidget>

#include <QShortcut>
#include <future>

namespace mainstay::ui {
namespace {

/// What the latest planning used, for a loop to take over. It is written off the GUI thread.
class Reviewed {
public:
    void set(KeepOptions options) {
        const std::scoped_lock lock(mutex_);
        options_ = std::move(options);
    }
    KeepOptions get() {
        const std::scoped_lock lock(mutex_);
        return options_;
    }

private:
    std::mutex mutex_;
    KeepOptions options_;
};

ReviewRequest reconcileRequest(const ActionHost& host, const Source& once,
                               const std::shared_ptr<Reviewed>& kept = nullptr) {
    const Owner owner = host.selection.manager().asOwner();
    const SessionPtr session = host.session();
    const Settings settings = session->settings();
    ReviewRequest request{.targets = {host.target()}, .offersPrune = true};
    request.planner = [=](Cluster& cluster, ReconcileOptions options, const Stop& stop) -> Result<Plan> {
        OwnerSettings remembered = TRY(settings.owner(cluster.identity().address, owner.id()));
        if (once.isSet())
            remembered.source = {once.paths, once.originalPath,
                                 once.istioctl.isEmpty() ? remembered.source.istioctl : once.istioctl};
        options.startsLoop = kept != nullptr;
        options.ignore = TRY(parseIgnoreRules(remembered.ignore));
        auto files = std::async(std::launch::async, [&] { return readSourceFiles(remembered.source, stop); });
        const FoundOwner found = TRY(findOwner(cluster, owner, stop));
        const auto state =
            std::make_shared<const DesiredState>(TRY(loadDesiredState(cluster, &found, TRY(files.get()), stop)));
        Plan plan = TRY(planReconcile(cluster, &found, *state, options, stop));
        if (kept && !state->desired && plan.partlyChecked)
            plan.add(Code::LoopCannotStart, Tr::tr("There is no desired state to keep it at."), {},
                     Remedy::ChooseSource);
        if (kept && !stop.stop_requested())
            kept->set({KeepOptions::Mode::Repair, remembered.source, std::nullopt, state, options});
        return plan;
    };
    if (!once.isSet())
        request.chooseSource = [=](ReviewDialog& review, const SessionPtr& shown) {
            chooseSource(&review, shown, owner, [&review] { review.replan(); });
        };
    request.ignoreField = [=](Session& shown, const IgnoreRule& rule) -> Result<> {
        const std::string& server = shown.executor()->cluster().identity().address;
        OwnerSettings remembered = TRY(settings.owner(server, owner.id()));
        addOnce(remembered.ignore, rule.toString());
        TRY(settings.setOwner(server, owner.id(), remembered));
        auto repairs = shown.repairs();
        if (repairs.contains(owner))
            repairs.at(owner).reconcile.ignore.push_back(rule);
        shown.keep(owner, repairs.contains(owner) ? std::optional(repairs.at(owner)) : std::nullopt);
        return {};
    };
    return request;
}

std::vector<const ContextInfo*> connectedContexts(const Frame& frame) {
    std::vector<const ContextInfo*> connected;
    for (const ContextInfo& context : frame.contexts) {
        if (context.graph())
            connected.push_back(&context);
    }
    return connected;
}

Naming namingOf(const Owner& owner) {
    const std::string group(groupOf(owner.apiVersion));
    const std::string type = owner.via == Via::Helm ? "helm" : owner.kind + (group.empty() ? "" : "." + group);
    return {type + "/" + owner.name, owner.ns, owner.revision};
}

} // namespace

void reviewOwner(const ActionHost& host, const QStringList& dropped) {
    host.review(reconcileRequest(host, {dropped}));
}

void reviewUpgrade(const ActionHost& host) {
    const Owner owner = host.selection.manager().asOwner();
    auto* dialog = new FormDialog(
        host.window, "upgrade", say(Tr::tr("Upgrade %1"), owner.label()),
        Tr::tr("Reviews another desired state, this once. The remembered one stays as it is."), Tr::tr("Review"));
    QLineEdit* path = dialog->addPath(Tr::tr("&Manifests:"), "upgradePath", true);
    path->setPlaceholderText(Tr::tr("A file, a folder or a kustomization"));
    QLineEdit* original = dialog->addPath(Tr::tr("&Original:"), "upgradeOriginal", true);
    original->setPlaceholderText(Tr::tr("Optional: what was last asked for"));
    QLineEdit* istioctl =
        owner.via == Via::Istio ? dialog->addPath("&istioctl:", "upgradeIstioctl", false) : nullptr;
    if (istioctl)
        istioctl->setPlaceholderText(Tr::tr("Optional: the new version's, to render the IstioOperator"));
    dialog->run([=]() -> Result<> {
        Source source{{path->text().trimmed()},
                      original->text().trimmed(),
                      istioctl ? istioctl->text().trimmed() : QString()};
        source.paths.removeAll("");
        if (!source.isSet())
            return invalid(Tr::tr("Choose the new manifests."));
        TRY(requirePaths(source));
        host.review(reconcileRequest(host, source));
        return {};
    });
}

void chooseOwnerSource(const ActionHost& host) {
    chooseSource(host.window, host.session(), host.selection.manager().asOwner(), [] {});
}

void toggleKeeping(const ActionHost& host) {
    const Owner owner = host.selection.manager().asOwner();
    if (host.session()->repairs().contains(owner)) {
        host.session()->keep(owner, std::nullopt);
        return;
    }
    const auto reviewed = std::make_shared<Reviewed>();
    ReviewRequest request = reconcileRequest(host, {}, reviewed);
    request.applyText = Tr::tr("&Apply and Keep Reconciled");
    request.onApplied = [session = host.session(), owner, reviewed](const Plan& plan) {
        KeepOptions options = reviewed->get();
        options.reconcile = withDeclined(std::move(options.reconcile), plan);
        session->keep(owner, std::move(options));
    };
    host.review(std::move(request));
}

void rollOut(const ActionHost& host) {
    const Owner owner = host.selection.manager().asOwner();
    auto* dialog =
        new FormDialog(host.window, "rollout", say(Tr::tr("Roll out %1"), owner.label()),
                       Tr::tr("Each context is reviewed in turn, from the source remembered for it, once the one "
                              "before is healthy. Drag them into order, or move them with Alt+Up and Alt+Down."),
                       Tr::tr("Review"));
    auto* list = dialog->add(Tr::tr("&Contexts:"), new QListWidget, "rolloutContexts");
    list->setDragDropMode(QAbstractItemView::InternalMove);
    for (const auto& [key, step] : {std::pair{Qt::Key_Up, -1}, {Qt::Key_Down, 1}}) {
        new QShortcut(Qt::ALT | key, dialog, [list, step = step] {
            if (const int row = list->currentRow() + step; list->currentItem() && row >= 0 && row < list->count()) {
                list->insertItem(row, list->takeItem(list->currentRow()));
                list->setCurrentRow(row);
            }
        });
    }
    for (const ContextInfo* context : connectedContexts(*host.selection.frame)) {
        if (!context->session->hub())
            continue;
        auto* item = new QListWidgetItem(swatch(contextColour(context->name, context->settings)),
                                         oneLine(qs(context->name)));
        item->setData(Qt::UserRole, qs(context->name));
        item->setCheckState(context->graph()->find(owner) ? Qt::Checked : Qt::Unchecked);
        list->insertItem(context == host.selection.context ? 0 : list->count(), item);
    }
    dialog->run([=]() -> Result<> {
        ReviewRequest request = reconcileRequest(host, {});
        request.targets.clear();
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                request.targets.push_back(ReviewRequest::Target::of(
                    *host.selection.frame->context(list->item(row)->data(Qt::UserRole).toString().toStdString())));
        }
        if (request.targets.empty())
            return invalid(Tr::tr("Choose at least one context."));
        host.review(std::move(request));
        return {};
    });
}

void compareContexts(const ActionHost& host) {
    const Owner owner = host.selection.manager().asOwner();
    auto* dialog =
        new FormDialog(host.window, "compare", say(Tr::tr("Compare %1"), owner.label()),
                       Tr::tr("Uids, addresses and the like, which differ between any two clusters, are left out."),
                       Tr::tr("Compare"));
    auto* choice = dialog->add(Tr::tr("&With:"), new QComboBox, "otherContext");
    auto others = connectedContexts(*host.selection.frame);
    std::erase(others, host.selection.context);
    for (const ContextInfo* context : others)
        choice->addItem(swatch(contextColour(context->name, context->settings)), oneLine(qs(context->name)));
    dialog->run([=]() -> Result<> {
        if (others.empty())
            return invalid(Tr::tr("Open a second context or a snapshot first."));
        host.review([other = others.at(static_cast<std::size_t>(choice->currentIndex()))->session,
                     owner](Cluster& cluster, const Stop& stop) {
            return compareClusters(cluster, other->executor()->cluster(), namingOf(owner), stop);
        });
        return {};
    });
}

void compareFiles(const ActionHost& host) {
    auto* dialog = new FormDialog(host.window, "compareFiles", Tr::tr("Compare two sets of files"),
                                  Tr::tr("For a pull request, say. No cluster is needed."), Tr::tr("Compare"));
    QLineEdit* before = dialog->addPath(Tr::tr("&Old:"), "oldPath", true);
    QLineEdit* after = dialog->addPath(Tr::tr("&New:"), "newPath", true);
    dialog->run([=]() -> Result<> {
        if (before->text().isEmpty() || after->text().isEmpty())
            return invalid(Tr::tr("Choose both."));
        ReviewRequest request;
        request.comparison = [left = before->text(), right = after->text()](const Stop& stop) -> Result<Plan> {
            const auto old = TRY(Snapshot::open(left, stop, left.toStdString()));
            return compareClusters(*old, *TRY(Snapshot::open(right, stop, right.toStdString())), std::nullopt,
                                   stop);
        };
        host.review(std::move(request));
        return {};
    });
}

} // namespace mainstay::ui
