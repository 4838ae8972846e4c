#include "core/report/operator_report.h"

#include "core/document/health.h"

namespace mainstay {

Json operatorToJson(const Graph& graph, const Operator& each) {
    const auto orNull = [](std::string_view text) { return text.empty() ? Json() : Json(text); };
    Json json{{"context", graph.context()},
              {"name", each.name},
              {"title", each.title},
              {"version", orNull(each.version)},
              {"health", orNull(healthName(each.health(graph)))},
              {"installedBy", nullptr},
              {"controllers", Json::array()},
              {"kinds", Json::array()},
              {"objects", Json::array()}};
    if (const auto installer = each.installer(graph))
        json["installedBy"] = {{"kind", installer->kind}, {"namespace", installer->ns}, {"name", installer->name}};
    const auto describe = [&](NodeIndex index) {
        const Metadata& object = *graph[index].object;
        return Json{{"apiVersion", object.kind->apiVersion()},
                    {"kind", object.kind->name},
                    {"namespace", object.ns},
                    {"name", object.name},
                    {"health", orNull(healthName(graph[index].rolledUp))}};
    };
    std::ranges::transform(each.controllers, std::back_inserter(json["controllers"]), describe);
    for (const Operator::Objects& objects : each.kinds) {
        json["kinds"].push_back(objects.kind->name);
        std::ranges::transform(objects.nodes, std::back_inserter(json["objects"]), describe);
    }
    return json;
}

QStringList operatorColumns() {
    return {Tr::tr("Name"), Tr::tr("Version"), Tr::tr("Health"), Tr::tr("Objects"), Tr::tr("Installed by")};
}

QStringList operatorCells(const Graph& graph, const Operator& each) {
    const auto installer = each.installer(graph);
    return {oneLine(qs(each.title)), oneLine(qs(each.version)),
            each.controllers.empty() ? Tr::tr("No controller found") : healthLabel(each.health(graph)),
            describeCount(each.objectCount(), each.unwellCount()), installer ? installer->label() : QString()};
}

QString describeCount(std::size_t objects, std::size_t unwell) {
    return unwell == 0 ? qs(objects) : say(Tr::tr("%1 of %2 degraded"), unwell, objects);
}

} // namespace mainstay
