// libFuzzer's entry point for each parser of our own. MAINSTAY_PARSER says which; tests/fuzz/run sets it.
#include "core/client/json_list.h"
#include "core/client/protobuf.h"
#include "core/client/watch_stream.h"
#include "core/document/quantity.h"
#include "core/document/yaml_reader.h"
#include "core/document/yaml_writer.h"
#include "core/patch/field_ledger.h"
#include "core/patch/field_managers.h"
#include "core/patch/patcher.h"

using namespace mainstay;

namespace {

void require(bool holds) {
    if (!holds)
        std::abort();
}

const Json& samplePod() {
    static const Json kPod = parseJson(R"({"apiVersion": "v1", "kind": "Pod",
        "metadata": {"name": "a", "labels": {"a": "b"}, "finalizers": ["f", "g"]},
        "spec": {"volumes": [{"name": "v", "emptyDir": {}}], "containers": [
            {"name": "a", "image": "a", "args": ["x"], "ports": [{"containerPort": 80, "protocol": "TCP"}],
             "env": [{"name": "A", "value": "1"}, {"name": "A", "value": "2"}]}, {"name": "b"}]}})")
                                 .value();
    return kPod;
}

void selectors(std::string_view text) {
    if (const auto selector = Selector::parse(text)) {
        std::ignore = selector->matches(Labels::fromJson({{"a", "1"}}));
        require(Selector::parse(selector->toString()) == selector.value());
    }
}

void quantities(std::string_view text) {
    if (const auto quantity = Quantity::parse(text))
        require(Quantity::fromJson(text) == quantity);
}

void fieldPaths(std::string_view text) {
    const auto path = FieldPath::parse(text);
    if (!path)
        return;
    require(FieldPath::parse(path->toString()).has_value());
    Json object = samplePod();
    path->graft(object, Json());
    path->graft(object, samplePod());
    path->erase(object);
}

void frames(std::string_view bytes) {
    for (const auto& [apiVersion, name] : {std::pair{"v1", "Pod"}, {"apps/v1", "ReplicaSet"}}) {
        const KindPtr kind = assumedKind(apiVersion, name, true);
        for (const Detail detail : {Detail::Metadata, Detail::Health}) {
            ProtobufListDecoder list(kind, detail);
            if (list.feed(bytes.substr(0, bytes.size() / 2)) && list.feed(bytes.substr(bytes.size() / 2)))
                std::ignore = list.finish();
            for (const bool protobuf : {true, false})
                std::ignore = WatchStream(kind, detail, [](const WatchEvent&) {}).feed(bytes, protobuf);
            std::ignore = decodeProtobufEvent(bytes, kind, detail);
            std::ignore = decodeJsonList(std::string(bytes), kind, detail);
        }
    }
    decodeProtobufStatus(bytes);
}

void managedFields(std::string_view text) {
    auto entries = parseJson(text);
    if (!entries)
        return;
    Json live = samplePod();
    live["metadata"]["managedFields"] = std::move(*entries);
    const Schema schema = Schema::builtinFor(live);
    managersByValue(live, schema);
    findHandEdits(share(live), schema, {.management = Management::of(live)});
    FieldLedger ledger(live);
    ledger.giveToApplier({"spec", "containers"}, "m");
    ledger.rename("m", "n", true);
    ledger.revert(FieldLedger(live), FieldLedger(samplePod()), {});
    std::ignore = ledger.toJson();
    Json desired = samplePod();
    desired["spec"]["containers"].erase(0);
    std::ignore = Patcher().threeWay(samplePod(), live, desired, {PatchType::Apply});
}

void patches(std::string_view text) {
    const auto body = parseJson(text);
    if (!body)
        return;
    for (const PatchType type : {PatchType::Strategic, PatchType::Merge, PatchType::JsonPatch, PatchType::Apply}) {
        if (const auto result =
                Patcher::applyLocally(samplePod(), {type, share(*body)}, Schema::builtinFor(samplePod())))
            std::ignore = Patcher().twoWay(samplePod(), *result, {type});
    }
}

void documents(std::string_view text) {
    for (const Document& document : parseDocuments(text, "in").value_or(ParsedDocuments()).documents)
        require(parseDocuments(toYaml(document.value), "out").has_value());
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto kParser = std::map<QString, void (*)(std::string_view)>{
        {"selectors", selectors}, {"quantities", quantities},        {"field-paths", fieldPaths},
        {"frames", frames},       {"managed-fields", managedFields}, {"patches", patches},
        {"documents", documents}}.at(qEnvironmentVariable("MAINSTAY_PARSER"));
    kParser({reinterpret_cast<const char*>(data), size});
    return 0;
}
