#include "core/workspace/details.h"

#include "core/client/access.h"
#include "core/client/table.h"
#include "core/document/object.h"
#include "core/document/yaml_writer.h"
#include "core/execute/lease.h"
#include "core/plan/steps.h"
#include "core/report/line_diff.h"
#include "core/scheduling/placement.h"

namespace mainstay {

namespace {

void addContainers(Cluster& cluster, const Graph& graph, NodeIndex node, Details& details, const Stop& stop) {
    constexpr std::size_t kMostPods = 16;
    MetadataList held;
    for (const NodeIndex index : graph.subtree(node)) {
        if (index != node && graph[index].isPresent() && graph[index].object->kind->is("", "Pod"))
            held.push_back(graph[index].object);
    }
    std::ranges::stable_sort(held, std::greater(), [](const MetadataPtr& pod) { return pod->health.state; });
    details.sampledFrom = held.size() > kMostPods ? held.size() : 0;
    std::vector<JsonPtr> pods(graph[node].object->kind->is("", "Pod") ? 1 : 0, details.object);
    for (const auto& pod : cluster.getEach(
             {std::from_range, held | std::views::take(kMostPods) | std::views::transform(&Metadata::ref)}, stop)) {
        if (!pod && !contains(details.gaps, "pods", &Gap::resource))
            details.gaps.push_back({"pods", pod.error()});
        else if (pod && *pod)
            pods.push_back(*pod);
    }
    std::ranges::copy_if(graph.inventory().gaps, std::back_inserter(details.gaps), [&](const Gap& gap) {
        return gap.resource == "pods" && !contains(gap.readIn, graph[node].object->ns);
    });
    details.containers = containersOf(*details.object, pods);
}

} // namespace

YamlLines plainLines(std::string_view text) {
    YamlLines lines;
    for (const auto line : linesOf(text))
        lines.push_back({std::string(line)});
    return lines;
}

YamlLines annotatedYaml(const JsonPtr& object, const Schema& schema, bool revealSecret) {
    Json shown = *masked(object);
    for (const auto& [key, value] :
         revealSecret&& isSecret(*object) ? mapAt(*object, {"data"}) : Json::object_t()) {
        const auto plain = fromBase64(textAt(value, {}));
        shown["data"][key] = plain && qs(*plain).toStdString() == *plain ? *plain : "base64: " + textAt(value, {});
    }
    const auto managers = managersByValue(shown, schema);
    eraseAt(shown, {"metadata", "managedFields"});
    std::map<std::size_t, const std::string*> byLine;
    YamlLines lines = plainLines(toYaml(shown, [&](const Json& value, std::size_t line) {
        if (const auto found = managers.find(&value); found != managers.end())
            byLine[line] = &found->second;
    }));
    for (const auto& [line, manager] : byLine)
        lines.at(line).manager = *manager;
    return lines;
}

Result<Details> readDetails(Cluster& cluster, const Graph& graph, NodeIndex node, SecretValues values,
                            const Stop& stop) {
    const ObjectRef ref = graph[node].object->ref();
    ApiCluster* api = cluster.api();
    const auto refusal = [&](const char* verb) {
        return std::async(std::launch::async, [&, verb] {
            const auto allowed = api ? checkAccess(*api, verb, ref, stop) : Result<>();
            return allowed ? QString() : allowed.error().message;
        });
    };
    auto patching = refusal("patch");
    auto deleting = refusal("delete");
    auto columns = std::async(std::launch::async, [&] { return readColumns(cluster, ref, stop); });
    const bool leavesValues = ref.kind->isSecret() && values == SecretValues::Leave;
    JsonPtr object = TRY(leavesValues && api ? api->getMetadata(ref, stop) : cluster.get(ref, stop));
    if (!object)
        return fail(ErrorKind::NotFound, Tr::tr("%1 was not found in %2."), ref.label(), cluster.name());
    if (leavesValues)
        object = masked(share({{"apiVersion", "v1"}, {"kind", "Secret"}, {"metadata", at(*object, {"metadata"})}}));
    Details details{
        object,
        annotatedYaml(object, cluster.schema(*ref.kind, stop).value_or(Schema::builtinFor(*object)), !leavesValues),
        patching.get(), deleting.get(), hasLapsedFinalizer(cluster, ref.kind, *object, stop)};
    // A server that cannot print a kind has no columns for it.
    details.columns = columns.get().value_or(details.columns);
    details.certificates = certificatesIn(*object);
    if (podSpecOf(*object))
        addContainers(cluster, graph, node, details, stop);
    return details;
}

} // namespace mainstay
