#include "ui/details/overview.h"

#include "core/document/health.h"
#include "core/document/operator_rules.h"
#include "core/document/pause_note.h"
#include "core/execute/lease.h"
#include "core/ownership/hold.h"
#include "ui/common/widgets.h"
#include "ui/details/overview_facts.h"
#include "ui/details/overview_table.h"
#include "ui/details/tool_pages.h"
#include <QDateTime>
#include <QLocale>

namespace mainstay::ui {
namespace {

class OverviewWriter : OverviewTable {
public:
    OverviewWriter(const Selection& selection, const OverviewExtras& extras)
        : selection_(selection), extras_(extras), graph_(selection.graph()), node_(selection.node()),
          object_(*node_.object) {}

    QString write() {
        if (extras_.diagnosis)
            addCauses(*this, *extras_.diagnosis);
        addState();
        if (extras_.details)
            addStatus(*this, *extras_.details);
        addOwnership();
        if (extras_.relations)
            addRelations(*this, graph_, *extras_.relations);
        if (const ToolPages* pages = node_.owner ? toolPagesOf(node_.owner->via) : nullptr)
            pages->addOverview(*this, selection_, extras_);
        if (node_.isPresent())
            addMetadata();
        if (extras_.details)
            addAnnotations(*this, *extras_.details->object);
        return toHtml();
    }

private:
    void addState() {
        section(Tr::tr("State"));
        if (node_.presence == Node::Presence::Missing)
            line(toned(Tone::Warning, Tr::tr("This owner does not exist, although objects name it.")));
        else if (node_.presence == Node::Presence::Unread)
            line(Tr::tr("This owner could not be read, so whether it exists is unknown."));
        else if (node_.presence == Node::Presence::Lacking)
            line(toned(Tone::Warning, Tr::tr("The desired state has it, but the cluster does not.")));
        row(Tr::tr("Health"), healthHtml(node_.rolledUp, object_.health.detail));
        row(Tr::tr("Message"),
            object_.health.message.empty() ? QString() : htmlText(printable(qs(object_.health.message))));
        if (isPaused(object_))
            addPause();
        if (object_.health.outOfSync || isHandEdited(graph_, node_))
            row(Tr::tr("Edits"),
                toned(Tone::Warning, object_.health.outOfSync ? Tr::tr("Out of sync with its source")
                                                              : Tr::tr("Changed by hand")) +
                    " · " + linked("command:review", Tr::tr("Review…")));
        if (object_.deleted != 0)
            row(Tr::tr("Terminating"),
                toned(Tone::Warning, say(Tr::tr("for %1"), formatAge(now() - object_.deleted))));
        if (const auto hold = Hold::on(object_))
            row(Tr::tr("Hold"),
                toned(Tone::Warning, htmlText(hold->describe())) + " · " + linked("command:hold", Tr::tr("Lift…")));
        if (object_.created != 0)
            row(Tr::tr("Created"),
                QLocale().toString(QDateTime::fromSecsSinceEpoch(object_.created), QLocale::ShortFormat));
        if (const KeeperStatus* keeper = selection_.frame->keeper(graph_.context(), selection_.manager().asOwner()))
            addDrift(*keeper);
        if (extras_.details)
            row(Tr::tr("Your rights"),
                htmlText(
                    QStringList{extras_.details->cannotPatch, extras_.details->cannotDelete}.join('\n').trimmed()));
    }

    void addPause() {
        const Switch* which = rulesOf(*object_.kind).pause.empty() ? nullptr : rulesOf(*object_.kind).pause.data();
        const QString confirmation =
            object_.health.pause == Health::Pause::Confirmed ? Tr::tr("Its operator has confirmed it.")
            : which && !which->confirmed.empty()             ? Tr::tr("Its operator has not confirmed it yet.")
                                                             : QString();
        row(Tr::tr("Pause"), toned(Tone::Warning, htmlText(describePause(object_))) + " · " +
                                 linked("command:pause", Tr::tr("Resume…")) +
                                 (confirmation.isEmpty() ? "" : "<br>" + faint(confirmation)));
    }

    void addDrift(const KeeperStatus& keeper) {
        const QString review = " · " + linked("command:review", Tr::tr("Review…"));
        if (&node_ != &selection_.manager()) {
            if (const auto own = keeper.drift.objects.find(node_.id); own != keeper.drift.objects.end())
                row(Tr::tr("Drift"), toned(toneOf(own->second), driftLabel(own->second)) + review);
            return;
        }
        if (keeper.drift.overall != Drift::Unchecked)
            row(Tr::tr("Drift"), toned(toneOf(keeper.drift.overall), htmlText(keeper.drift.summary())) + review);
        row(Tr::tr("Desired state"),
            (keeper.origin.isEmpty() ? Tr::tr("None") : htmlText(oneLine(keeper.origin.section('/', -1)))) + " · " +
                linked("command:source", Tr::tr("Choose…")));
        const bool repairs = keeper.mode == KeepOptions::Mode::Repair;
        row(Tr::tr("On drift"),
            repairs ? Tr::tr("Repair") + " · " + linked("command:keep", Tr::tr("Stop"))
                    : Tr::tr("Notify") + " · " + linked("command:keep", Tr::tr("Keep reconciled…")));
        if (keeper.state != KeeperStatus::State::Watching)
            row(Tr::tr("Loop"),
                keeperStateLabel(keeper.state) + (keeper.detail.isEmpty() ? "" : ": " + htmlText(keeper.detail)));
    }

    void addOwnership() {
        section(Tr::tr("Ownership"));
        QStringList owners;
        for (const Edge& edge : node_.owners) {
            const Node& owner = graph_[edge.node];
            const QString missing = owner.presence == Node::Presence::Missing
                                        ? " " + toned(Tone::Warning, Tr::tr("missing owner"))
                                        : "";
            owners << linked("node:" + qs(owner.id), escaped(owner.object->kind->name + " " + owner.object->name)) +
                          missing + "<br>" + faint(viaLabel(edge.via));
        }
        row(Tr::tr("Owned by"), owners.isEmpty() && isCustomKind(*object_.kind) ? QString()
                                : owners.isEmpty()                              ? Tr::tr("Nobody")
                                                                                : owners.join("<br>"));
        if (node_.isPresent() && isCustomKind(*object_.kind))
            row(Tr::tr("Run by"), escaped(operatorTitle(*object_.kind)));
        std::map<std::string_view, int> counts;
        for (const Edge& child : node_.children)
            ++counts[graph_[child.node].object->kind->name];
        QStringList owned;
        for (const auto& [kind, count] : counts)
            owned << escaped(kind) + (count > 1 ? "&nbsp;×" + qs(count) : "");
        row(Tr::tr("Owns"), owned.join(", "));
    }

    void addMetadata() {
        constexpr std::size_t kMostLabels = 100;
        if (!object_.finalizers.empty())
            section(object_.deleted != 0 ? Tr::tr("Held by these finalizers") : Tr::tr("Finalizers"));
        for (std::size_t index = 0; index < object_.finalizers.size(); ++index) {
            const bool lapsed = object_.finalizers[index] == kOwnFinalizer && extras_.details &&
                                extras_.details->hasLapsedFinalizer;
            line(escaped(object_.finalizers[index]) +
                 (lapsed ? " " + toned(Tone::Warning, Tr::tr("Its loop's Lease has lapsed.")) : "") +
                 (lapsed || object_.deleted != 0 ? " · " + linked("finalizer:" + qs(index), Tr::tr("Remove…"))
                                                 : ""));
        }
        const auto labels = object_.labels.pairs();
        if (!labels.empty())
            section(Tr::tr("Labels"));
        for (const auto& [key, value] : std::span(labels).first(std::min(labels.size(), kMostLabels)))
            line(faint(escaped(key) + "=") + escaped(value));
    }

    const Selection& selection_;
    const OverviewExtras& extras_;
    const Graph& graph_;
    const Node& node_;
    const Metadata& object_;
};

} // namespace

QString overviewHtml(const Selection& selection, const OverviewExtras& extras) {
    return OverviewWriter(selection, extras).write();
}

} // namespace mainstay::ui
