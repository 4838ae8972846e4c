#include "core/ownership/controllers.h"

#include "core/document/object.h"
#include "core/document/operator_rules.h"

#include <set>

namespace mainstay {
namespace {

bool isWorkload(const Node& node) {
    return node.isPresent() && node.object->kind->group == "apps" &&
           isOneOf(node.object->kind->name, {"Deployment", "StatefulSet", "DaemonSet"});
}

std::vector<NodeIndex> workloadsNamed(const Graph& graph, const std::vector<NodeIndex>& workloads,
                                      const Strings& names) {
    std::vector<NodeIndex> found;
    for (const std::string& name : names) {
        for (const NodeIndex index : workloads) {
            const Metadata& object = *graph[index].object;
            if (matchesPattern(name, object.name) ||
                matchesPattern(name, object.labels.get("app.kubernetes.io/name")))
                addOnce(found, index);
        }
    }
    return found;
}

std::string versionIn(const Json& workload, const OperatorRules* rules) {
    if (const Json* given = rules && rules->versionField ? rules->versionField->find(workload) : nullptr)
        return scalarText(*given);
    for (const Json& container : listAt(workload, {"spec", "template", "spec", "containers"})) {
        const std::string_view image = split(split(textAt(container, {"image"}), '@').front(), '/').back();
        if (const auto parts = split(image, ':'); parts.size() == 2 && parts.front() != "kube-rbac-proxy")
            return std::string(parts.back());
    }
    return labelOf(workload, "app.kubernetes.io/version");
}

/// Who may write the status of which groups' kinds, by RBAC.
class StatusWriters {
public:
    StatusWriters(Cluster& cluster, const Graph& graph, const Stop& stop)
        : cluster_(cluster), graph_(graph), stop_(stop) {}

    Result<> read() {
        std::map<std::pair<std::string, std::string>, JsonPtr> roles;
        for (const MetadataPtr& role : TRY(wholes({"ClusterRole", "Role"})))
            roles[{role->ns, role->name}] = role->object;
        for (const MetadataPtr& binding : TRY(wholes({"ClusterRoleBinding", "RoleBinding"}))) {
            const Json& named = at(*binding->object, {"roleRef"});
            const auto role =
                roles.find({textAt(named, {"kind"}) == "Role" ? binding->ns : "", textAt(named, {"name"})});
            // The roles for people gather every operator's kinds.
            if (role == roles.end() || role->second->contains("aggregationRule"))
                continue;
            for (const Json& subject : listAt(*binding->object, {"subjects"})) {
                const std::string& ns = textAt(subject, {"namespace"});
                if (textAt(subject, {"kind"}) == "ServiceAccount")
                    grant(*role->second, {ns.empty() ? binding->ns : ns, textAt(subject, {"name"})});
            }
        }
        return {};
    }

    /// The workloads of the accounts that may write the most of it.
    Result<std::vector<NodeIndex>> of(const Operator& wanted, const std::vector<NodeIndex>& workloads) {
        std::map<Account, std::size_t> counts;
        std::size_t most = 0;
        for (const Operator::Objects& each : wanted.kinds) {
            for (const auto& [account, resources] : byGroup_[each.kind->group]) {
                if (resources.contains("*") || resources.contains("*/status") ||
                    resources.contains(each.kind->resource + "/status"))
                    most = std::max(most, ++counts[account]);
            }
        }
        std::erase_if(counts, [most](const auto& each) { return each.second < most; });
        std::vector<NodeIndex> candidates;
        std::vector<ObjectRef> refs;
        for (const NodeIndex index : workloads) {
            const Metadata& object = *graph_[index].object;
            if (std::ranges::any_of(counts, [&](const auto& each) { return each.first.first == object.ns; })) {
                candidates.push_back(index);
                refs.push_back(object.ref());
            }
        }
        std::vector<NodeIndex> found;
        for (std::size_t index = 0; const Result<JsonPtr>& workload : cluster_.getEach(refs, stop_)) {
            const JsonPtr object = isDenied(workload) ? nullptr : TRY(workload);
            const std::string account =
                object ? textAt(*object, {"spec", "template", "spec", "serviceAccountName"}) : "";
            if (object && counts.contains({refs[index].ns, account.empty() ? "default" : account}))
                found.push_back(candidates[index]);
            ++index;
        }
        return found;
    }

private:
    /// A namespace and a name.
    using Account = std::pair<std::string, std::string>;

    Result<MetadataList> wholes(const Strings& kinds) {
        MetadataList all;
        for (const std::string& name : kinds) {
            const KindPtr kind = graph_.inventory().catalog->find("rbac.authorization.k8s.io", name);
            const auto listed =
                kind ? cluster_.list({.kind = kind, .detail = Detail::Whole, .freshness = Freshness::Cached}, stop_)
                     : MetadataList();
            all.append_range(isDenied(listed) ? MetadataList() : TRY(listed));
        }
        return all;
    }

    void grant(const Json& role, const Account& account) {
        for (const Json& rule : listAt(role, {"rules"})) {
            const bool writes = std::ranges::any_of(stringsAt(rule, {"verbs"}), [](const std::string& verb) {
                return isOneOf(verb, {"*", "update", "patch"});
            });
            for (const std::string& group : writes ? stringsAt(rule, {"apiGroups"}) : Strings()) {
                for (const std::string& resource : stringsAt(rule, {"resources"}))
                    byGroup_[group][account].insert(resource);
            }
        }
    }

    Cluster& cluster_;
    const Graph& graph_;
    const Stop& stop_;
    std::map<std::string, std::map<Account, std::set<std::string>>> byGroup_;
};

class ControllerSearch {
public:
    ControllerSearch(Cluster& cluster, const Graph& graph, const Stop& stop)
        : graph_(graph), writers_(cluster, graph, stop) {
        for (NodeIndex index = 0; index < graph.nodes().size(); ++index) {
            if (isWorkload(graph[index]))
                workloads_.push_back(index);
        }
    }

    Result<std::vector<NodeIndex>> of(const Operator& wanted) {
        const OperatorRules* rules = operatorOf(*wanted.kinds.front().kind);
        if (auto named = workloadsNamed(graph_, workloads_, rules ? rules->controllerNames : Strings());
            !named.empty())
            return named;
        if (!std::exchange(hasReadRights_, true))
            TRY(writers_.read());
        return writers_.of(wanted, workloads_);
    }

private:
    const Graph& graph_;
    std::vector<NodeIndex> workloads_;
    StatusWriters writers_;
    bool hasReadRights_ = false;
};

} // namespace

Result<std::vector<NodeIndex>> controllersOf(Cluster& cluster, const Graph& graph, const Kind& kind,
                                             const Stop& stop) {
    for (const Operator& each : operatorsIn(graph)) {
        if (std::ranges::any_of(each.kinds,
                                [&](const Operator::Objects& own) { return own.kind->is(kind.group, kind.name); }))
            return ControllerSearch(cluster, graph, stop).of(each);
    }
    return {};
}

Result<std::vector<Operator>> findControllers(Cluster& cluster, const Graph& graph, const Stop& stop) {
    ControllerSearch search(cluster, graph, stop);
    std::vector<Operator> all;
    for (Operator& each : operatorsIn(graph)) {
        const OperatorRules* rules = operatorOf(*each.kinds.front().kind);
        each.controllers = TRY(search.of(each));
        if (each.controllers.empty()) {
            all.push_back(std::move(each));
            continue;
        }
        const Metadata& controller = *graph[each.controllers.front()].object;
        const auto workload = cluster.get(controller.ref(), stop);
        if (const JsonPtr object = isDenied(workload) ? nullptr : TRY(workload))
            each.version = versionIn(*object, rules);
        if (!rules)
            each.name = each.title = controller.name;
        const auto same = std::ranges::find_if(all, [&](const Operator& known) {
            return known.name == each.name && known.controllers == each.controllers;
        });
        if (same == all.end())
            all.push_back(std::move(each));
        else
            same->kinds.append_range(std::views::as_rvalue(each.kinds));
    }
    std::ranges::stable_sort(all, {}, [](const Operator& each) { return lowerCase(each.title); });
    return all;
}

} // namespace mainstay
