#include "core/document/metadata.h"

#include "core/document/object.h"
#include "core/document/tool_facts.h"

namespace mainstay {

const OwnerReference* Metadata::controller() const {
    const auto found = std::ranges::find(owners, true, &OwnerReference::controller);
    return found == owners.end() ? nullptr : &*found;
}

void Metadata::setAnnotations(std::vector<Labels::Pair>& all) {
    const std::hash<std::string_view> hash;
    annotationsHash = 0;
    for (const auto& [key, value] : all)
        annotationsHash += hash(key) * (hash(value) | 1U);
    std::erase_if(all, [](const Labels::Pair& pair) { return !isKeptAnnotation(pair.first); });
    annotations = Labels(all);
}

bool isPersonsManager(std::string_view manager) {
    return isOneOf(manager, {"kubectl", "mainstay"}) || manager.starts_with("kubectl-");
}

void WriterTally::add(std::string_view manager, std::string_view subresource, std::size_t bytesOfFields) {
    std::size_t& largest = isPersonsManager(manager) ? byPerson_ : byProgram_;
    if (subresource != "status")
        largest = std::max(largest, bytesOfFields);
}

bool isKeptAnnotation(std::string_view key) {
    return std::ranges::any_of(toolFacts().annotations,
                               [key](std::string_view prefix) { return key.starts_with(prefix); });
}

Metadata metadataOf(const KindPtr& kind, const Json& object) {
    const Json& source = at(object, {"metadata"});
    Metadata metadata{.kind = kind,
                      .ns = namespaceOf(object),
                      .name = nameOf(object),
                      .uid = uidOf(object),
                      .resourceVersion = versionOf(object),
                      .generation = integerAt(source, {"generation"}),
                      .created = parseTime(textAt(source, {"creationTimestamp"})),
                      .deleted = parseTime(textAt(source, {"deletionTimestamp"})),
                      .labels = Labels::fromJson(at(source, {"labels"})),
                      .finalizers = stringsAt(source, {"finalizers"})};
    std::vector<Labels::Pair> annotations;
    for (const auto& [key, value] : mapAt(source, {"annotations"}))
        annotations.emplace_back(key, textAt(value, {}));
    metadata.setAnnotations(annotations);
    for (const Json& owner : listAt(source, {"ownerReferences"}))
        metadata.owners.push_back({textAt(owner, {"apiVersion"}), textAt(owner, {"kind"}), textAt(owner, {"name"}),
                                   textAt(owner, {"uid"}), flagAt(owner, {"controller"})});
    return metadata;
}

Json objectFrom(const Metadata& metadata) {
    Json object{{"apiVersion", metadata.kind->apiVersion()}, {"kind", metadata.kind->name}};
    const auto set = [&](std::string_view field, const std::string& value) {
        if (!value.empty())
            ensure(object, {"metadata", field}) = value;
    };
    set("name", metadata.name);
    set("namespace", metadata.ns);
    set("uid", metadata.uid);
    set("resourceVersion", metadata.resourceVersion);
    set("creationTimestamp", metadata.created == 0 ? "" : formatTime(metadata.created));
    set("deletionTimestamp", metadata.deleted == 0 ? "" : formatTime(metadata.deleted));
    for (const auto& [key, value] : metadata.labels.pairs())
        setLabel(object, key, value);
    for (const auto& [key, value] : metadata.annotations.pairs())
        setAnnotation(object, key, value);
    for (const auto& finalizer : metadata.finalizers)
        ensure(object, {"metadata", "finalizers"}).push_back(finalizer);
    for (const auto& owner : metadata.owners)
        ensure(object, {"metadata", "ownerReferences"})
            .push_back({{"apiVersion", owner.apiVersion},
                        {"kind", owner.kind},
                        {"name", owner.name},
                        {"uid", owner.uid},
                        {"controller", owner.controller}});
    return object;
}

} // namespace mainstay
