#include "ui/actions/ownership_actions.h"

#include "core/actions/holds.h"
#include "core/actions/ownership_change.h"
#include "core/actions/pause.h"
#include "core/actions/removal.h"
#include "core/actions/undo.h"
#include "core/ownership/helm_way.h"
#include "core/ownership/istio_way.h"
#include "ui/common/object_finder.h"

#include "core/actions/finish.h"
#include <QRadioButton>
#include <QSpinBox>

namespace mainstay::ui {
namespace {

QString subjectOf(const Selection& selection) {
    return selection.nodes.size() == 1 ? selection.node().object->ref().label()
                                       : Tr::tr("%n object(s)", nullptr, static_cast<int>(selection.nodes.size()));
}

void reviewEntry(const ActionHost& host, const JournalEntry& entry,
                 Result<Plan> (*planner)(Cluster&, Journal&, EntryId, const Stop&)) {
    const ContextInfo* context = host.selection.frame->context(entry.context);
    if (!context || !context->session) {
        showError(host.window, say(Tr::tr("Journal entry %1"), entry.id),
                  say(Tr::tr("Open the context %1 first."), entry.context));
        return;
    }
    host.review(
        {{ReviewRequest::Target::of(*context)},
         [=, journal = host.journal, id = entry.id](Cluster& cluster, const ReconcileOptions&, const Stop& stop) {
             return planner(cluster, *journal, id, stop);
         }});
}

} // namespace

void adoptSelection(const ActionHost& host) {
    const Selection& selection = host.selection;
    auto* dialog =
        new FormDialog(host.window, "adopt", say(Tr::tr("Adopt %1"), subjectOf(selection)),
                       Tr::tr("Choose an Istio install, a Helm release, or any object. For a release that is not "
                              "installed yet, type helm/NAME."),
                       Tr::tr("Review"));
    const auto typedOwner = std::make_shared<Owner>();
    const auto offerRelease = [typedOwner, ns = selection.node().object->ns](const QString& typed) {
        *typedOwner = helm::owner(ns.empty() ? "default" : ns, typed.mid(5).toStdString());
        return typed.startsWith("helm/") && typed.size() > 5
                   ? std::vector<ObjectFinder::Entry>{{typedOwner->label(), {}}}
                   : std::vector<ObjectFinder::Entry>();
    };
    auto* finder = dialog->add(Tr::tr("&Owner:"),
                               new ObjectFinder(selection.frame, selection.context->name, true, offerRelease,
                                                Tr::tr("Search for the owner")),
                               "ownerFinder");
    QObject::connect(finder, &ObjectFinder::activated, dialog, &FormDialog::accept);
    finder->setFocus();
    dialog->run([=]() -> Result<> {
        const ObjectFinder::Entry* chosen = finder->current();
        if (!chosen)
            return invalid(Tr::tr("Choose an owner."));
        const Graph& graph = host.selection.graph();
        const Owner owner = chosen->node ? graph[*graph.find(chosen->node->id)].asOwner() : *typedOwner;
        host.review(
            [owner, objects = host.selection.objects()](Cluster& cluster, const Stop& stop) -> Result<Plan> {
                return planAdopt(cluster, objects, TRY(findOwner(cluster, owner, stop)), stop);
            });
        return {};
    });
}

void releaseSelection(const ActionHost& host) {
    const auto release = [host](const OwnerChoice& choice) {
        host.review([choice, objects = host.selection.objects()](Cluster& cluster, const Stop& stop) {
            return planRelease(cluster, objects, choice, stop);
        });
    };
    std::vector<Owner> owners;
    bool ambiguous = false;
    for (const NodeIndex index : host.selection.nodes) {
        const auto own = ownersOf(*host.selection.graph()[index].object);
        ambiguous = ambiguous || own.size() > 1;
        for (const Owner& owner : own)
            addOnce(owners, owner);
    }
    if (!ambiguous) {
        release({});
        return;
    }
    auto* dialog = new FormDialog(host.window, "release", say(Tr::tr("Release %1"), subjectOf(host.selection)), {},
                                  Tr::tr("Review"));
    auto* choice = dialog->add(Tr::tr("&From:"), new QComboBox, "releaseFrom");
    for (const Owner& owner : owners)
        choice->addItem(owner.label() + " (" + viaLabel(owner.via) + ")");
    dialog->run([=]() -> Result<> {
        release([chosen = owners.at(static_cast<std::size_t>(choice->currentIndex()))](const Owner& each) {
            return each == chosen;
        });
        return {};
    });
}

void claimForSelection(const ActionHost& host) {
    const Owner owner = host.selection.node().asOwner();
    auto* dialog =
        new FormDialog(host.window, "claim", say(Tr::tr("Claim for %1"), owner.label()),
                       Tr::tr("Adopt matching orphans, and release what no longer matches"), Tr::tr("Review"));
    auto* selector = dialog->add(Tr::tr("&Selector:"), new QLineEdit, "claimSelector");
    selector->setPlaceholderText(Tr::tr("By default the owner's own"));
    auto* kinds = dialog->add(Tr::tr("&Kinds:"), new QLineEdit, "claimKinds");
    kinds->setPlaceholderText(Tr::tr("By default ConfigMaps, Secrets, Services and seven more"));
    dialog->run([=]() -> Result<> {
        ClaimRequest request{.kinds = splitList(kinds->text().toStdString())};
        if (!selector->text().trimmed().isEmpty())
            request.selector = TRY(Selector::parse(selector->text().toStdString()));
        host.review([owner, request](Cluster& cluster, const Stop& stop) -> Result<Plan> {
            return planClaim(cluster, TRY(findOwner(cluster, owner, stop)), request, stop);
        });
        return {};
    });
}

void deleteSelection(const ActionHost& host) {
    const Node& node = host.selection.node();
    auto* dialog = new FormDialog(
        host.window, "delete", say(Tr::tr("Delete %1"), node.asOwner().label()),
        Tr::tr("The review lists all that will go with it, and all that will stay. Nothing is deleted yet."),
        Tr::tr("Review"));
    auto* background =
        dialog->add("", new QRadioButton(Tr::tr("Delete it first, then what it owns (&background)")), "background");
    auto* foreground =
        dialog->add("", new QRadioButton(Tr::tr("Delete what it owns first, then it (&foreground)")), "foreground");
    dialog->add("", new QRadioButton(Tr::tr("Delete only it, and keep what it owns (&orphan)")), "orphan");
    background->setChecked(true);
    dialog->run([=, owner = node.asOwner(), object = node.isPresent() ? node.object : nullptr]() -> Result<> {
        const Cascade cascade = background->isChecked()   ? Cascade::Background
                                : foreground->isChecked() ? Cascade::Foreground
                                                          : Cascade::Orphan;
        host.review([=](Cluster& cluster, const Stop& stop) -> Result<Plan> {
            return object ? planDelete(cluster, object->ref(), cascade, stop)
                          : planDeleteOwner(cluster, TRY(findOwner(cluster, owner, stop)), cascade, stop);
        });
        return {};
    });
}

void removeFinalizerFromSelection(const ActionHost& host, const std::string& finalizer) {
    const MetadataPtr object = host.selection.node().object;
    const auto remove = [=](const std::string& name) {
        host.review([=](Cluster& cluster, const Stop& stop) {
            return planRemoveFinalizer(cluster, object->ref(), name, stop);
        });
    };
    if (!finalizer.empty()) {
        remove(finalizer);
        return;
    }
    auto* dialog =
        new FormDialog(host.window, "finalizer", say(Tr::tr("Remove a finalizer from %1"), object->ref().label()),
                       {}, Tr::tr("Review"));
    auto* choice = dialog->add(Tr::tr("&Finalizer:"), new QComboBox, "finalizerChoice");
    for (const auto& name : object->finalizers)
        choice->addItem(oneLine(qs(name)));
    dialog->run([=]() -> Result<> {
        remove(object->finalizers.at(static_cast<std::size_t>(choice->currentIndex())));
        return {};
    });
}

void toggleHold(const ActionHost& host) {
    const Selection& selection = host.selection;
    const Node& node = selection.node();
    const std::vector<ObjectRef> objects =
        node.isPresent() ? selection.objects() : holdersFor(ownerIn(selection.graph(), node.asOwner()));
    const auto set = [=](const std::optional<Hold>& hold) {
        host.review([=](Cluster& cluster, const Stop& stop) { return planHold(cluster, objects, hold, stop); });
    };
    if (isHeld(selection)) {
        set(std::nullopt);
        return;
    }
    auto* dialog = new FormDialog(host.window, "hold", say(Tr::tr("Hold %1"), subjectOf(selection)),
                                  Tr::tr("Keep every reconcile away from an object or an owner"), Tr::tr("Review"));
    auto* reason = dialog->add(Tr::tr("&Reason:"), new QLineEdit, "holdReason");
    auto* hours = dialog->add(Tr::tr("&Hours:"), new QSpinBox, "holdHours");
    hours->setRange(0, 24 * 365);
    hours->setSpecialValueText(Tr::tr("Until it is lifted"));
    dialog->run([=]() -> Result<> {
        if (reason->text().trimmed().isEmpty())
            return invalid(Tr::tr("A hold needs a reason."));
        set(Hold{reason->text().trimmed().toStdString(),
                 hours->value() == 0 ? 0 : now() + UnixTime{3600} * hours->value()});
        return {};
    });
}

bool isHeld(const Selection& selection) {
    const Node& node = selection.node();
    return (node.isPresent() ? Hold::on(*node.object) : holdOn(ownerIn(selection.graph(), node.asOwner())))
        .has_value();
}

void togglePause(const ActionHost& host) {
    const Node& install = host.selection.manager();
    host.review([owner = install.asOwner(),
                 paused = istio::isPaused(*install.object)](Cluster& cluster, const Stop& stop) -> Result<Plan> {
        return planPause(cluster, TRY(findOwner(cluster, owner, stop)), paused ? Pause::Resume : Pause::Pause,
                         stop);
    });
}

void undoEntry(const ActionHost& host, const JournalEntry* entry) {
    if (entry)
        reviewEntry(host, *entry, planUndo);
    else
        host.review([journal = host.journal](Cluster& cluster, const Stop& stop) {
            return planUndo(cluster, *journal, 0, stop);
        });
}

void finishEntry(const ActionHost& host, const JournalEntry& entry) {
    reviewEntry(host, entry, planFinish);
}

} // namespace mainstay::ui
