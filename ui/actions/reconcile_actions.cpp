#include "ui/actions/reconcile_actions.h"

#include "core/actions/compare_clusters.h"
#include "core/tasks/edit_actions.h"
#include "core/tasks/reconcile_actions.h"
#include "core/watch/snapshot.h"
#include "ui/actions/source_dialog.h"

#include <QListWidget>

#include <QShortcut>

namespace mainstay::ui {
namespace {

Result<> ignoreForGood(Session& session, const Owner& owner, const IgnoreRule& rule, const Stop& stop) {
    const PolicyBook book =
        TRY(PolicyBook::open(session.executor()->cluster(), session.settings(), PolicyBook::Use::Writing, stop));
    Policy policy = book.of(owner);
    addOnce(policy.ignore, rule.toString());
    TRY(book.save(owner, policy));
    auto repairs = session.repairs();
    if (repairs.contains(owner))
        repairs.at(owner).reconcile.ignore.push_back(rule);
    session.keep(owner, repairs.contains(owner) ? std::optional(repairs.at(owner)) : std::nullopt);
    return {};
}

ReviewRequest reconcileRequest(const ActionHost& host, const Values& values = {}) {
    ReviewRequest request{.targets = {host.target()},
                          .planner = actionNamed("reconcile").plan,
                          .request = host.request(MenuEntry::Subject::Manager, values),
                          .offersPrune = true,
                          .ignoreField = ignoreForGood};
    if (!givenPolicy(values, "").source.isSet())
        request.chooseSource = [frame = host.selection.frame](ReviewDialog& review, const SessionPtr& shown,
                                                              const Owner& owner) {
            chooseSource(&review, *frame, shown, owner, [&review] { review.replan(); });
        };
    return request;
}

/// What was typed into fields that are named after options, to become the owner's source.
Result<Values> typedSource(const std::map<std::string, QLineEdit*>& fields) {
    Values values;
    for (const auto& [id, edit] : fields) {
        if (const QString text = edit->text().trimmed(); !text.isEmpty())
            values.set(id, {text.toStdString()});
    }
    const Source source = givenPolicy(values, "").source;
    values.setFlag("remember", source.isSet());
    if (!values.text("filename").contains("{context}"))
        TRY(requirePaths(source));
    return values;
}

std::vector<const ContextInfo*> connectedContexts(const Frame& frame) {
    std::vector<const ContextInfo*> connected;
    for (const ContextInfo& context : frame.contexts) {
        if (context.graph())
            connected.push_back(&context);
    }
    return connected;
}

} // namespace

void reviewOwner(const ActionHost& host, const QStringList& dropped) {
    Strings paths;
    std::ranges::transform(dropped, std::back_inserter(paths), &QString::toStdString);
    host.review(
        reconcileRequest(host, paths.empty() ? Values() : Values{{"filename", paths}, {kRememberUpgrade, {}}}));
}

void reviewUpgrade(const ActionHost& host) {
    const Owner owner = host.selection.manager().asOwner();
    auto* dialog = new FormDialog(host.window, "upgrade", say(Tr::tr("Upgrade %1"), owner.label()),
                                  Tr::tr("Reviews another desired state. Once you apply it, it is the owner's."),
                                  Tr::tr("Review"));
    QLineEdit* path = dialog->addPath(Tr::tr("&Manifests:"), "upgradePath", true);
    path->setPlaceholderText(Tr::tr("A file, a folder or a kustomization"));
    QLineEdit* original = dialog->addPath(Tr::tr("&Original:"), "upgradeOriginal", true);
    original->setPlaceholderText(Tr::tr("Optional: what was last asked for"));
    std::map<std::string, QLineEdit*> fields{{"filename", path}, {"original", original}};
    for (const auto& program : renderingPrograms(owner.via)) {
        fields[program] = dialog->addPath('&' + qs(program) + ':', "upgradeProgram", false);
        fields[program]->setPlaceholderText(Tr::tr("Optional: the new version's"));
    }
    dialog->run([=]() -> Result<> {
        const Values values = TRY(typedSource(fields));
        if (!values.has("remember"))
            return invalid(Tr::tr("Choose the new manifests."));
        host.review(reconcileRequest(host, values));
        return {};
    });
}

void chooseOwnerSource(const ActionHost& host) {
    chooseSource(host.window, *host.selection.frame, host.session(), host.selection.manager().asOwner(), [] {});
}

void toggleKeeping(const ActionHost& host) {
    const Owner owner = host.selection.manager().asOwner();
    if (host.session()->repairs().contains(owner)) {
        host.session()->keep(owner, std::nullopt);
        return;
    }
    ReviewRequest request = reconcileRequest(host, {{"watch", {}}});
    request.applyText = Tr::tr("&Apply and Keep Reconciled");
    request.onApplied = [session = host.session(), owner](const Proposal& applied) {
        KeepOptions options = applied.loop.value().options;
        options.reconcile = withDeclined(std::move(options.reconcile), applied.plan);
        session->keep(owner, std::move(options));
    };
    host.review(std::move(request));
}

void rollOut(const ActionHost& host) {
    const Owner owner = host.selection.manager().asOwner();
    auto* dialog = new FormDialog(host.window, "rollout", say(Tr::tr("Roll out %1"), owner.label()),
                                  Tr::tr("Each context is reviewed in turn, once the one before is healthy. "
                                         "Drag them into order, or move them with Alt+Up and Alt+Down."),
                                  Tr::tr("Review"));
    QLineEdit* path = dialog->addPath(Tr::tr("&Manifests:"), "rolloutPath", true);
    path->setPlaceholderText(Tr::tr("By default each one's own"));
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
        ReviewRequest request = reconcileRequest(host, TRY(typedSource({{"filename", path}})));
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

void compareWith(const ActionHost& host, const Owner& owner, const ContextInfo& other, const Owner& theirs) {
    ReviewRequest request{
        {host.target()},
        [session = other.session, owner, theirs](Cluster& cluster, const Request&, const Stop& stop) {
            return proposing(
                compareClusters(cluster, session->executor()->cluster(), namingOf(owner), stop, namingOf(theirs)));
        }};
    request.takeField = [first = host.target(), second = ReviewRequest::Target::of(other)](
                            ReviewDialog& comparison, const Step& step, const FieldPath& path, bool intoFirst) {
        const ReviewRequest::Target& into = intoFirst ? first : second;
        const QString from = qs((intoFirst ? second : first).session->name());
        auto* review =
            new ReviewDialog({{into},
                              takeFieldPlanner(step.ref, path, intoFirst ? step.after : step.before(), from),
                              {.settings = into.session->settings()}},
                             &comparison);
        QObject::connect(review, &QDialog::finished, &comparison, &ReviewDialog::replan);
        review->open();
    };
    host.review(std::move(request));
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
        compareWith(host, owner, *others.at(static_cast<std::size_t>(choice->currentIndex())), owner);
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
