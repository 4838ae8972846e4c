#include "core/ownership/revision_users.h"

#include "core/ownership/istio_way.h"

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

std::vector<KindPtr> kindsThatUseRevisions(const Catalog& catalog) {
    std::vector kinds{catalog.find("", "Pod"), catalog.find("", "Namespace"),
                      catalog.find("admissionregistration.k8s.io", "MutatingWebhookConfiguration")};
    std::erase(kinds, nullptr);
    return kinds;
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

Result<RevisionUsers> findRevisionUsers(Cluster& cluster, const std::string& revision, const Stop& stop) {
    auto inventory =
        takeInventory(cluster, {}, stop, kindsThatUseRevisions(*TRY(cluster.catalog(Freshness::Cached, stop))));
    return inventory ? revisionUsersIn(Graph(cluster.name(), std::move(*inventory)), revision)
                     : RevisionUsers{.incomplete = true};
}

RevisionUsers revisionUsersIn(const Graph& graph, const std::string& revision) {
    const auto kinds = kindsThatUseRevisions(*graph.inventory().catalog);
    RevisionUsers users{.incomplete = !std::ranges::all_of(
                            kinds, [&](const KindPtr& kind) { return graph.inventory().wouldHold(*kind, ""); })};
    MetadataList objects;
    std::ranges::transform(graph.nodes(), std::back_inserter(objects), &Node::object);

    std::map<std::string_view, std::string_view> tagged;
    for (const MetadataPtr& object : objects) {
        if (const auto tag = object->labels.get("istio.io/tag");
            !tag.empty() && object->kind->name == "MutatingWebhookConfiguration")
            tagged[tag] = object->labels.get(istio::kRevision);
    }
    for (const auto& [tag, target] : tagged) {
        if (target == revision)
            users.tags.emplace_back(tag);
    }
    const auto leadsHere = [&](std::string_view name) {
        return (tagged.contains(name) ? tagged.at(name) : name) == revision;
    };
    for (const MetadataPtr& object : objects) {
        if (object->kind->isNamespace()) {
            const auto injection = object->labels.get("istio-injection");
            if (injection.empty() ? leadsHere(object->labels.get(istio::kRevision))
                                  : injection == "enabled" && leadsHere("default"))
                users.namespaces.push_back(object->name);
        } else if (object->kind->is("", "Pod") && injectedBy(*object) == revision) {
            users.pods.push_back(object);
        }
    }
    return users;
}

} // namespace mainstay
