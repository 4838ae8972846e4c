#include "ui/details/overview.h"

#include "core/document/health.h"
#include "core/execute/lease.h"
#include "core/ownership/istio_way.h"
#include "ui/common/widgets.h"

#include "core/ownership/hold.h"
#include <QDateTime>
#include <QLocale>

namespace mainstay::ui {
namespace {

QString escaped(std::string_view text) {
    return htmlText(oneLine(qs(text), 400));
}

QString toned(Tone tone, const QString& html) {
    return say(R"(<span style="color:%1; font-weight:600">%2</span>)", inkOf(tone).name(), html);
}

QString faint(const QString& html) {
    return say(R"(<span style="color:%1">%2</span>)", inkOf(Tone::Neutral).name(), html);
}

QString link(const QString& target, const QString& html) {
    return say(R"(<a href="%1" style="color:%2; text-decoration:none">%3</a>)", target, inkOf(Tone::Busy).name(),
               html);
}

class OverviewWriter {
public:
    OverviewWriter(const Selection& selection, const OverviewExtras& extras)
        : selection_(selection), extras_(extras), graph_(selection.graph()), node_(selection.node()),
          object_(*node_.object) {}

    QString write() {
        addState();
        addOwnership();
        if (node_.owner && node_.owner->via == Via::Istio)
            addInstall();
        if (node_.isPresent())
            addMetadata();
        return R"(<table cellspacing="0" cellpadding="2" width="100%">)" + html_ + "</table>";
    }

private:
    void section(const QString& title) {
        html_ += say(R"(<tr><td colspan="2" style="padding-top:%1px; font-weight:600">%2</td></tr>)",
                     html_.isEmpty() ? 0 : ems(0.8), title);
    }
    void row(const QString& label, const QString& html) {
        if (!html.isEmpty())
            html_ += say(
                R"(<tr><td style="padding-right:%1px; white-space:nowrap">%2</td><td width="100%">%3</td></tr>)",
                ems(0.6), faint(label), html);
    }
    void line(const QString& html) { html_ += "<tr><td colspan=\"2\">" + html + "</td></tr>"; }

    static QString healthHtml(Health::State state, const std::string& detail = {}) {
        return state == Health::State::None
                   ? QString()
                   : toned(toneOf(state), healthLabel(state)) + (detail.empty() ? "" : " " + escaped(detail));
    }

    void addState() {
        section(Tr::tr("State"));
        if (node_.presence == Node::Presence::Missing)
            line(toned(Tone::Warning, Tr::tr("This owner does not exist, although objects name it.")));
        else if (node_.presence == Node::Presence::Unread)
            line(Tr::tr("This owner could not be read, so whether it exists is unknown."));
        row(Tr::tr("Health"), healthHtml(node_.rolledUp, object_.health.detail));
        if (object_.deleted != 0)
            row(Tr::tr("Terminating"),
                toned(Tone::Warning, say(Tr::tr("for %1"), formatAge(now() - object_.deleted))));
        if (const auto hold = Hold::on(object_))
            row(Tr::tr("Hold"),
                toned(Tone::Warning, htmlText(hold->describe())) + " · " + link("command:hold", Tr::tr("Lift…")));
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

    void addDrift(const KeeperStatus& keeper) {
        const QString review = " · " + link("command:review", Tr::tr("Review…"));
        if (&node_ != &selection_.manager()) {
            if (const auto own = keeper.drift.objects.find(node_.id); own != keeper.drift.objects.end())
                row(Tr::tr("Drift"), toned(toneOf(own->second), driftLabel(own->second)) + review);
            return;
        }
        if (keeper.drift.overall != Drift::Unchecked)
            row(Tr::tr("Drift"), toned(toneOf(keeper.drift.overall), htmlText(keeper.drift.summary())) + review);
        row(Tr::tr("Desired state"),
            (keeper.origin.isEmpty() ? Tr::tr("None") : htmlText(oneLine(keeper.origin.section('/', -1)))) + " · " +
                link("command:source", Tr::tr("Choose…")));
        const bool repairs = keeper.mode == KeepOptions::Mode::Repair;
        row(Tr::tr("On drift"), repairs
                                    ? Tr::tr("Repair") + " · " + link("command:keep", Tr::tr("Stop"))
                                    : Tr::tr("Notify") + " · " + link("command:keep", Tr::tr("Keep reconciled…")));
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
            owners << link("node:" + qs(owner.id), escaped(owner.object->kind->name + " " + owner.object->name)) +
                          missing + "<br>" + faint(viaLabel(edge.via));
        }
        row(Tr::tr("Owned by"), owners.isEmpty() ? Tr::tr("Nobody") : owners.join("<br>"));
        std::map<std::string_view, int> counts;
        for (const Edge& child : node_.children)
            ++counts[graph_[child.node].object->kind->name];
        QStringList owned;
        for (const auto& [kind, count] : counts)
            owned << qs(count) + "&nbsp;" + escaped(kind);
        row(Tr::tr("Owns"), owned.join(", "));
    }

    void addInstall() {
        const FoundOwner install = ownerIn(graph_, *node_.owner);
        const Json none;
        const Json& spec = object_.object ? *object_.object : none;
        section(Tr::tr("Istio install"));
        row(Tr::tr("Profile"), escaped(textAt(spec, {"spec", "profile"})));
        row(Tr::tr("Version"), escaped(istio::versionOf(install)));
        row(Tr::tr("Revision"), escaped(node_.owner->revision));
        if (node_.isPresent()) {
            row(Tr::tr("Operator"),
                istio::hasOperator(object_) ? Tr::tr("Has taken it on") : Tr::tr("None has taken it on"));
            row(Tr::tr("Paused"),
                istio::isPaused(object_)
                    ? toned(Tone::Warning, Tr::tr("Yes")) + " · " + link("command:pause", Tr::tr("Resume…"))
                    : Tr::tr("No") + " · " + link("command:pause", Tr::tr("Pause…")));
            row(Tr::tr("Claims to be"), escaped(textAt(spec, {"status", "status"})));
        } else {
            line(
                faint(Tr::tr("The cluster holds no IstioOperator. This install is known by its members' labels.")));
        }
        if (const RevisionUsers* users = extras_.revisionUsers)
            row(Tr::tr("Used by"), (users->any() ? htmlText(users->describe()) : Tr::tr("Nothing")) +
                                       (users->incomplete ? " " + faint(Tr::tr("(not all could be read)")) : ""));
        addComponents(spec);
    }

    void addComponents(const Json& istioOperator) {
        const KeeperStatus* keeper = selection_.frame->keeper(graph_.context(), *node_.owner);
        std::map<std::string_view, std::pair<Health::State, Drift>> observed;
        for (const Edge& child : node_.children) {
            const Node& member = graph_[child.node];
            auto& [health, drift] = observed[componentOf(member, child.via)];
            health = std::max(health, member.rolledUp);
            if (keeper && keeper->drift.objects.contains(member.id))
                drift = std::max(drift, keeper->drift.objects.at(member.id));
        }
        section(Tr::tr("Components"));
        QString table =
            say("<tr><td></td><td>%1</td><td>%2</td></tr>", faint(Tr::tr("Claimed")), faint(Tr::tr("Observed")));
        for (const auto& [name, seen] : observed) {
            QStringList states{healthHtml(seen.first), seen.second == Drift::Unchecked
                                                           ? QString()
                                                           : toned(toneOf(seen.second), driftLabel(seen.second))};
            states.removeAll("");
            table += say("<tr><td>%1</td><td>%2</td><td>%3</td></tr>", escaped(name),
                         escaped(textAt(istioOperator, {"status", "componentStatus", name, "status"})),
                         states.join(", "));
        }
        line(R"(<table width="100%" cellspacing="0" cellpadding="1">)" + table + "</table>");
        if (node_.isPresent())
            line(link("command:editSpec", Tr::tr("Edit components…")) + " &nbsp; " +
                 link("command:schedule", Tr::tr("Edit scheduling…")));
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
                 (lapsed || object_.deleted != 0 ? " · " + link("finalizer:" + qs(index), Tr::tr("Remove…")) : ""));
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
    QString html_;
};

} // namespace

QString overviewHtml(const Selection& selection, const OverviewExtras& extras) {
    return OverviewWriter(selection, extras).write();
}

} // namespace mainstay::ui
