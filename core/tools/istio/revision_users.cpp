#include "core/tools/istio/revision_users.h"

#include "core/tools/istio/labels.h"

namespace mainstay {
namespace {

/// The revision whose sidecar a Pod got; empty if it got none.
std::string injectedBy(const Metadata& pod) {
    if (const auto status = pod.annotations.find("sidecar.istio.io/status")) {
        const Json parsed = parseJson(*status).value_or(Json());
        if (const auto& revision = textAt(parsed, {"revision"}); !revision.empty())
            return revision;
        return std::string(
            pod.annotations.find(istio::kRevision).value_or(pod.labels.find(istio::kRevision).value_or("default")));
    }
    if (const auto revision = pod.annotations.find(istio::kRevision))
        return std::string(*revision);
    // The control plane's own Pods carry the label too.
    return pod.labels.find(istio::kComponent) || pod.labels.get("sidecar.istio.io/inject") == "false"
               ? ""
               : std::string(pod.labels.get(istio::kRevision));
}

/// The revision or tag that a namespace asks for; empty if none.
std::string_view injectorOf(const Metadata& ns) {
    const auto injection = ns.labels.get("istio-injection");
    if (injection.empty())
        return ns.labels.get(istio::kRevision);
    return injection == "enabled" ? "default" : "";
}

std::vector<KindPtr> kindsIn(const Catalog& catalog, Mesh::Part part) {
    std::vector kinds{catalog.find("admissionregistration.k8s.io", "MutatingWebhookConfiguration"),
                      catalog.find("admissionregistration.k8s.io", "ValidatingWebhookConfiguration"),
                      catalog.find("apps", "Deployment"), catalog.find("apps", "DaemonSet")};
    if (part == Mesh::Part::WithUsers)
        kinds.insert(kinds.end(), {catalog.find("", "Pod"), catalog.find("", "Namespace")});
    std::erase(kinds, nullptr);
    return kinds;
}

bool lacksUsers(const Inventory& inventory) {
    return std::ranges::any_of(kindsIn(*inventory.catalog, Mesh::Part::WithUsers), [&](const KindPtr& kind) {
        return isOneOf(kind->name, {"Pod", "Namespace", "MutatingWebhookConfiguration"}) &&
               !inventory.wouldHold(*kind, "");
    });
}

} // namespace

QString RevisionUsers::describe() const {
    QStringList parts;
    if (!tags.empty())
        parts << say(Tr::tr("the tag(s) %1", nullptr, static_cast<int>(tags.size())),
                     oneLine(qs(join(tags, ", "))));
    if (!namespaces.empty())
        parts << say(Tr::tr("the namespace(s) %1", nullptr, static_cast<int>(namespaces.size())),
                     oneLine(qs(join(namespaces, ", "))));
    if (!pods.empty())
        parts << Tr::tr("%n injected Pod(s)", nullptr, static_cast<int>(pods.size()));
    return parts.join("; ");
}

Result<Mesh> Mesh::read(Cluster& cluster, Part part, const Stop& stop) {
    auto inventory =
        takeInventory(cluster, {}, stop, kindsIn(*TRY(cluster.catalog(Freshness::Cached, stop)), part));
    if (!inventory)
        return Mesh{{}, true};
    const bool incomplete = lacksUsers(*inventory);
    return Mesh{std::move(inventory->objects), incomplete};
}

Mesh Mesh::in(const Graph& graph) {
    Mesh mesh{{}, lacksUsers(graph.inventory())};
    std::ranges::transform(graph.nodes(), std::back_inserter(mesh.objects), &Node::object);
    return mesh;
}

RevisionUsers Mesh::usersOfRevision(const std::string& revision, const std::set<std::string>& going) const {
    RevisionUsers users;
    std::map<std::string_view, std::string_view> tagged;
    for (const MetadataPtr& object : objects) {
        if (!istio::isTagWebhook(*object) || object->kind->name != "MutatingWebhookConfiguration")
            continue;
        const auto tag = object->labels.get(istio::kTag);
        tagged[tag] = object->labels.get(istio::kRevision);
        if (tagged[tag] == revision && !going.contains(object->uid))
            users.tags.emplace_back(tag);
    }
    const auto goes = [&](const Metadata& object) {
        return going.contains(object.uid) || (object.controller() && going.contains(object.controller()->uid));
    };
    for (const MetadataPtr& object : objects) {
        if (object->kind->isNamespace() && !goes(*object)) {
            if (const auto name = injectorOf(*object); (tagged.contains(name) ? tagged.at(name) : name) == revision)
                users.namespaces.push_back(object->name);
        } else if (object->kind->is("", "Pod") && injectedBy(*object) == revision && !goes(*object)) {
            users.pods.push_back(object);
        }
    }
    return users;
}

RevisionUsers Mesh::usersOfTag(std::string_view tag) const {
    RevisionUsers users;
    for (const MetadataPtr& object : objects) {
        if (object->kind->isNamespace() && injectorOf(*object) == tag)
            users.namespaces.push_back(object->name);
        else if (object->kind->is("", "Pod") && tag != "default" && object->labels.get(istio::kRevision) == tag)
            users.pods.push_back(object);
    }
    return users;
}

RevisionUsers Mesh::usersOfAmbient() const {
    RevisionUsers users;
    for (const MetadataPtr& object : objects) {
        if (object->labels.get("istio.io/dataplane-mode") != "ambient")
            continue;
        if (object->kind->isNamespace())
            users.namespaces.push_back(object->name);
        else if (object->kind->is("", "Pod"))
            users.pods.push_back(object);
    }
    return users;
}

} // namespace mainstay
