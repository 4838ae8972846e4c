#include "ui/tools/istio/install_overview.h"

#include "core/tools/istio/labels.h"
#include "ui/common/widgets.h"

namespace mainstay::ui {
namespace {

void addComponents(OverviewTable& table, const Selection& selection, const Json& istioOperator) {
    const Node& node = selection.node();
    const KeeperStatus* keeper = selection.frame->keeper(selection.graph().context(), *node.owner);
    std::map<std::string_view, std::pair<Health::State, Drift>> observed;
    for (const Edge& child : node.children) {
        const Node& member = selection.graph()[child.node];
        auto& [health, drift] = observed[componentOf(member, child.via)];
        health = std::max(health, member.rolledUp);
        if (keeper && keeper->drift.objects.contains(member.id))
            drift = std::max(drift, keeper->drift.objects.at(member.id));
    }
    table.section(Tr::tr("Components"));
    QString rows =
        say("<tr><td></td><td>%1</td><td>%2</td></tr>", faint(Tr::tr("Reported")), faint(Tr::tr("Observed")));
    for (const auto& [name, seen] : observed) {
        QStringList states{healthHtml(seen.first), seen.second == Drift::Unchecked
                                                       ? QString()
                                                       : toned(toneOf(seen.second), driftLabel(seen.second))};
        states.removeAll("");
        rows +=
            say("<tr><td>%1</td><td>%2</td><td>%3</td></tr>", escaped(name),
                escaped(textAt(istioOperator, {"status", "componentStatus", name, "status"})), states.join(", "));
    }
    table.line(R"(<table width="100%" cellspacing="0" cellpadding="1">)" + rows + "</table>");
    if (node.isPresent())
        table.line(linked("command:editSpec", Tr::tr("Edit components…")) + " &nbsp; " +
                   linked("command:schedule", Tr::tr("Edit scheduling…")));
}

} // namespace

void addIstioOverview(OverviewTable& table, const Selection& selection, const OverviewExtras& extras) {
    const Node& node = selection.node();
    const Metadata& object = *node.object;
    const FoundOwner install = ownerIn(selection.graph(), *node.owner);
    const Json none;
    const Json& spec = object.object ? *object.object : none;
    table.section(Tr::tr("Istio install"));
    table.row(Tr::tr("Profile"), escaped(textAt(spec, {"spec", "profile"})));
    table.row(Tr::tr("Version"), escaped(istio::versionOf(install)));
    table.row(Tr::tr("Revision"), escaped(node.owner->revision));
    if (node.isPresent()) {
        table.row(Tr::tr("Operator"), istio::hasOperator(object) ? Tr::tr("An operator in the cluster manages it")
                                                                 : Tr::tr("No operator in the cluster manages it"));
        if (!istio::isPaused(object))
            table.row(Tr::tr("Paused"), Tr::tr("No") + " · " + linked("command:pause", Tr::tr("Pause…")));
        table.row(Tr::tr("Reported status"), escaped(textAt(spec, {"status", "status"})));
    } else {
        table.line(
            faint(Tr::tr("The cluster holds no IstioOperator. This install is known by its members' labels.")));
    }
    table.row(Tr::tr("Used by"), extras.users.isEmpty() ? QString() : htmlText(extras.users));
    addComponents(table, selection, spec);
}

} // namespace mainstay::ui
