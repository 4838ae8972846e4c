#include "core/report/tree_report.h"

#include "core/document/health.h"
#include "core/document/pause_note.h"
#include "core/ownership/hold.h"

namespace mainstay {
namespace {

bool isPlainAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return c >= ' ' && c < 0x7F && c != '"' && c != '\\'; });
}

void appendJsonString(std::string& out, std::string_view text) {
    if (isPlainAscii(text))
        out.append(1, '"').append(text).append(1, '"');
    else
        out += printable(qs(toJsonText(text))).toStdString();
}

void appendJsonField(std::string& out, std::string_view name, std::string_view value, bool nullIfEmpty = false) {
    out.append(1, '"').append(name).append("\":");
    if (value.empty() && nullIfEmpty)
        out += "null";
    else
        appendJsonString(out, value);
    out += ',';
}

void appendNode(std::string& out, const Row& row) {
    const Node& node = *row.node;
    const Metadata& object = *node.object;
    appendJsonField(out, "context", row.graph->context());
    appendJsonField(out, "apiVersion", object.kind->apiVersion());
    appendJsonField(out, "kind", object.kind->name);
    appendJsonField(out, "namespace", object.ns);
    appendJsonField(out, "name", object.name);
    appendJsonField(out, "uid", object.uid, true);
    appendJsonField(out, "via", viaName(row.via), true);
    appendJsonField(out, "component", componentOf(node, row.via), true);
    appendJsonField(out, "health", healthName(row.health), true);
    if (const Health own = node.health(); !own.detail.empty())
        appendJsonField(out, "healthDetail", own.detail);
    if (!object.health.message.empty())
        appendJsonField(out, "healthMessage", object.health.message);
    if (object.health.outOfSync || isHandEdited(*row.graph, node))
        appendJsonField(out, "drift", object.health.outOfSync ? "drifted" : "hand-edited");
    out.append(isPaused(object) ? R"("paused":true,)" : "");
    if (node.owner && !node.owner->revision.empty()) {
        appendJsonField(out, "owner", node.owner->name);
        appendJsonField(out, "revision", node.owner->revision);
    }
    constexpr std::array kPresence{"", R"("virtual":true,)", R"("missing":true,)", R"("unread":true,)",
                                   R"("missing":true,)"};
    out.append(kPresence.at(std::to_underlying(node.presence)));
    out.append(node.inCycle ? R"("cycle":true,)" : "")
        .append(node.owners.size() > 1 ? R"("severalOwners":true,)" : "");
    out.append(row.repeated ? R"("repeated":true,)" : "").append(R"("children":[)");
}

Style styleOf(Health::State state) {
    return state == Health::State::Degraded  ? Style::Danger
           : state == Health::State::Healthy ? Style::Added
                                             : Style::Warning;
}

QString ownDriftLabel(const Row& row) {
    if (row.node && row.node->object->health.outOfSync)
        return Tr::tr("Drifted");
    return row.node && isHandEdited(*row.graph, *row.node) ? Tr::tr("Hand-edited") : QString();
}

std::string dotQuoted(const QString& text) {
    return '"' +
           printable(text)
               .replace('\\', "\\\\")
               .replace('"', "\\\"")
               .replace('&', "&amp;")
               .replace('\n', "\\n")
               .toStdString() +
           '"';
}

} // namespace

QString nameOf(const Row& row) {
    switch (row.heading) {
    case Row::Heading::Definitions: return Tr::tr("Definitions");
    case Row::Heading::Revisions: return Tr::tr("Earlier revisions");
    case Row::Heading::Endpoints: return Tr::tr("Endpoints");
    default: break;
    }
    return !row.node && row.title.empty() ? Tr::tr("Cluster-scoped")
                                          : oneLine(qs(row.node ? row.node->object->name : row.title), 300);
}

QString remarkOn(const Row& row) {
    if (!row.node)
        return {};
    const Node& node = *row.node;
    QStringList remarks;
    if (node.owner && !isOneOf(node.owner->revision, {"", "default"}))
        remarks << say(Tr::tr("revision %1"), oneLine(qs(node.owner->revision)));
    if (node.presence == Node::Presence::Missing)
        remarks << Tr::tr("missing owner");
    else if (node.presence == Node::Presence::Unread)
        remarks << Tr::tr("owner not read");
    else if (node.presence == Node::Presence::Virtual &&
             wayOf(node.owner->via).embodiment() != Way::Embodiment::Never)
        remarks << Tr::tr("has no object of its own");
    if (node.inCycle)
        remarks << Tr::tr("in a cycle");
    if (node.owners.size() > 1)
        remarks << Tr::tr("%n owner(s)", nullptr, static_cast<int>(node.owners.size()));
    if (row.repeated && !node.children.empty())
        remarks << Tr::tr("shown in full elsewhere");
    if (row.via == Via::Service)
        remarks << Tr::tr("matched by name");
    if (Hold::on(*node.object))
        remarks << Tr::tr("on hold");
    if (isPaused(*node.object))
        remarks << Tr::tr("paused");
    return remarks.join(", ");
}

QString healthText(const Row& row) {
    const Health own = row.node ? row.node->health() : Health();
    // A state that has rolled up from below is not explained by the row's own detail.
    if (own.detail.empty() || (own.state != row.health && own.state != Health::State::Deleting))
        return healthLabel(row.health);
    const QString detail = oneLine(qs(own.detail));
    return own.state == Health::State::Deleting ? say(Tr::tr("Deleting (held by %1)"), detail)
                                                : healthLabel(row.health) + " (" + detail + ")";
}

QString healthMessage(const Row& row) {
    if (!row.node)
        return {};
    const Metadata& object = *row.node->object;
    return isPaused(object) && PauseNote::on(object) ? describePause(object) : qs(object.health.message);
}

Json incompleteToJson(const std::vector<Incomplete>& incomplete) {
    Json gaps = Json::array();
    for (const Incomplete& gap : incomplete)
        gaps.push_back(
            {{"context", gap.context}, {"resource", gap.resource}, {"reason", gap.reason.toStdString()}});
    return gaps;
}

StyledText reportIncomplete(const std::vector<Incomplete>& incomplete) {
    std::map<std::pair<std::string, QString>, Strings> groups;
    for (const Incomplete& gap : incomplete)
        groups[{gap.context,
                gap.reason.contains(" is forbidden: ") ? Tr::tr("Your account may not list them.") : gap.reason}]
            .push_back(gap.resource);
    StyledText text;
    for (const auto& [group, resources] : groups)
        text.add(StyledText::Role::Sentence, Style::Warning,
                 resources == Strings{"*"} ? say(Tr::tr("%1 could not be read: %2"), group.first, group.second)
                                           : say(Tr::tr("The view of %1 is limited for %2. %3"), group.first,
                                                 join(resources, ", "), group.second));
    return text;
}

std::string treeToJson(const Forest& forest, const std::vector<Incomplete>& incomplete) {
    constexpr std::size_t kBytesPerNode = 300;
    std::string out = R"({"roots":[)";
    out.reserve(kBytesPerNode * forest.rows().size());
    forest.walk(
        [&](const Row& row, std::size_t) {
            out += out.back() == '[' ? "\n{" : ",\n{";
            appendNode(out, row);
        },
        [&](const Row&, std::size_t) { out += "]}"; });
    return std::move(out) +
           "],\n\"incomplete\":" + printable(qs(toJsonText(incompleteToJson(incomplete)))).toStdString() + "}\n";
}

std::string treeToText(const Forest& forest, bool coloured) {
    // Past this depth the lines would be mostly margin, and their total length quadratic.
    constexpr std::size_t kDeepestMargin = 40;
    std::string out;
    std::vector<bool> hasMore;
    forest.walk([&](const Row& row, std::size_t depth) {
        const Row& parent = forest[row.parent];
        hasMore.resize(depth + 1);
        hasMore[depth] = forest.indexOf(row) + 1 < parent.firstChild + parent.childCount;
        for (std::size_t level = 1; level < std::min(depth, kDeepestMargin); ++level)
            out += hasMore[level] ? "│  " : "   ";
        out += depth == 0 ? "" : hasMore[depth] ? "├─ " : "└─ ";
        if (row.node) {
            const Metadata& object = *row.node->object;
            const Row& above = parent.node ? parent : forest[parent.parent];
            const bool sameNamespace = object.ns.empty() || (above.node && above.node->object->ns == object.ns);
            out += forTerminal(oneLine(qs(object.kind->name + "/" + object.name), 400),
                               depth == 0 ? Style::Strong : Style::Plain, coloured);
            out += sameNamespace ? "" : forTerminal("  -n " + oneLine(qs(object.ns)), Style::Faint, coloured);
            out += depth == 0 && forest.parts().size() > 1
                       ? forTerminal("  --context " + oneLine(qs(row.graph->context())), Style::Faint, coloured)
                       : "";
        } else {
            out += forTerminal("[" + oneLine(qs(row.title)) + "]", Style::Strong, coloured);
        }
        if (row.health != Health::State::None)
            out += "  " + forTerminal(healthText(row), styleOf(row.health), coloured);
        if (const QString drift = ownDriftLabel(row); !drift.isEmpty())
            out += "  " + forTerminal(drift, Style::Warning, coloured);
        if (const QString remark = remarkOn(row); !remark.isEmpty())
            out += "  " + forTerminal("(" + remark + ")", Style::Faint, coloured);
        if (const QString message = healthMessage(row); !message.isEmpty())
            out += "  " + forTerminal(oneLine(message), Style::Faint, coloured);
        out += '\n';
    });
    return out;
}

std::string treeToDot(const Forest& forest) {
    constexpr std::array kColours{"gray50", "darkgreen", "gray50", "darkorange", "darkorange", "red"};
    std::string out =
        "digraph ownership {\n  rankdir=LR;\n  node [shape=box, style=rounded, fontname=\"sans-serif\"];\n";
    forest.walk([&](const Row& row, std::size_t depth) {
        const std::string id = "n" + std::to_string(row.id);
        if (!row.repeated) {
            const Metadata& object = *row.node->object;
            QStringList lines{qs(object.kind->name),
                              qs(object.ns.empty() ? object.name : object.ns + "/" + object.name), healthText(row),
                              remarkOn(row)};
            lines.removeAll("");
            out.append("  ").append(id).append(" [label=").append(dotQuoted(lines.join('\n'))).append(", color=");
            out.append(kColours.at(std::to_underlying(row.health)))
                .append(row.node->isPresent() ? "];\n" : ", style=\"rounded,dashed\"];\n");
        }
        if (depth > 0)
            out.append("  n" + std::to_string(forest[row.parent].id))
                .append(" -> ")
                .append(id)
                .append(row.via == Via::OwnerReference ? ";\n" : " [style=dashed];\n");
    });
    return out + "}\n";
}

} // namespace mainstay
