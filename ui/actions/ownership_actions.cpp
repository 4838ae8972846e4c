#include "ui/actions/ownership_actions.h"

#include "core/actions/ownership_change.h"
#include "ui/common/object_finder.h"

#include <QComboBox>

namespace mainstay::ui {
namespace {

void releaseFrom(const ActionHost& host, std::optional<Owner> owner) {
    Request request = host.request(MenuEntry::Subject::Selection);
    request.pickedOwner = std::move(owner);
    host.review(actionNamed("release").plan, std::move(request));
}

} // namespace

void adoptSelection(const ActionHost& host) {
    const Selection& selection = host.selection;
    auto* dialog =
        new FormDialog(host.window, "adopt", say(Tr::tr("Adopt %1"), describeSelection(selection)),
                       Tr::tr("Choose an Istio install, a Helm release, or any object. For a release that is not "
                              "installed yet, type helm/NAME."),
                       Tr::tr("Review"));
    const auto offerRelease = [](const QString& typed) {
        const Naming naming{typed.toStdString()};
        const Way* way = splitNaming(naming) ? wayNamedBy(naming) : nullptr;
        std::vector<ObjectFinder::Entry> offers;
        if (way && way->installer() && way->installer()->adoptsAhead())
            offers.push_back({typed, way->label()});
        return offers;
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
        const std::string& ns = host.selection.node().object->ns;
        Request request = host.request(MenuEntry::Subject::Selection,
                                       {{"owner", {chosen->text.toStdString()}}, {"namespace", {ns}}});
        if (chosen->node)
            request.pickedOwner = graph[*graph.find(chosen->node->id)].asOwner();
        host.review(actionNamed("adopt").plan, std::move(request));
        return {};
    });
}

void releaseSelection(const ActionHost& host) {

    std::vector<Owner> owners;
    bool ambiguous = false;
    for (const NodeIndex index : host.selection.nodes) {
        const auto own = ownersOf(*host.selection.graph()[index].object);
        ambiguous = ambiguous || own.size() > 1;
        for (const Owner& owner : own)
            addOnce(owners, owner);
    }
    if (!ambiguous) {
        releaseFrom(host, std::nullopt);
        return;
    }
    auto* dialog = new FormDialog(
        host.window, "release", say(Tr::tr("Release %1"), describeSelection(host.selection)), {}, Tr::tr("Review"));
    auto* choice = dialog->add(Tr::tr("&From:"), new QComboBox, "releaseFrom");
    for (const Owner& owner : owners)
        choice->addItem(owner.label() + " (" + viaLabel(owner.via) + ")");
    dialog->run([=]() -> Result<> {
        releaseFrom(host, owners.at(static_cast<std::size_t>(choice->currentIndex())));
        return {};
    });
}

void removeFinalizerFromSelection(const ActionHost& host, const std::string& finalizer) {
    host.review(actionNamed("delete").plan,
                host.request(MenuEntry::Subject::Selection, {{"remove-finalizer", {finalizer}}}));
}

void reviewEntry(const ActionHost& host, std::string_view action, const JournalEntry& entry) {
    const ContextInfo* context = host.selection.frame->context(entry.context);
    if (!context || !context->session) {
        showError(host.window, say(Tr::tr("Journal entry %1"), entry.id),
                  say(Tr::tr("Open the context %1 first."), entry.context));
        return;
    }
    host.review({{ReviewRequest::Target::of(*context)},
                 actionNamed(action).plan,
                 host.request(MenuEntry::Subject::None, {{"ID", {std::to_string(entry.id)}}})});
}

} // namespace mainstay::ui
