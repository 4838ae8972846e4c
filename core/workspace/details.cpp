#include "core/workspace/details.h"

#include "core/client/access.h"
#include "core/document/object.h"
#include "core/document/yaml_writer.h"
#include "core/execute/lease.h"
#include "core/plan/steps.h"
#include "core/report/line_diff.h"

namespace mainstay {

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

Result<Details> readDetails(Cluster& cluster, const ObjectRef& ref, SecretValues values, const Stop& stop) {
    ApiCluster* api = cluster.api();
    const auto refusal = [&](const char* verb) {
        return std::async(std::launch::async, [&, verb] {
            const auto allowed = api ? checkAccess(*api, verb, ref, stop) : Result<>();
            return allowed ? QString() : allowed.error().message;
        });
    };
    auto patching = refusal("patch");
    auto deleting = refusal("delete");
    const bool leavesValues = ref.kind->isSecret() && values == SecretValues::Leave;
    JsonPtr object = TRY(leavesValues && api ? api->getMetadata(ref, stop) : cluster.get(ref, stop));
    if (!object)
        return fail(ErrorKind::NotFound, Tr::tr("%1 was not found in %2."), ref.label(), cluster.name());
    if (leavesValues)
        object = masked(share({{"apiVersion", "v1"}, {"kind", "Secret"}, {"metadata", at(*object, {"metadata"})}}));
    return Details{
        object,
        annotatedYaml(object, cluster.schema(*ref.kind, stop).value_or(Schema::builtinFor(*object)), !leavesValues),
        patching.get(), deleting.get(), hasLapsedFinalizer(cluster, ref.kind, *object, stop)};
}

} // namespace mainstay
