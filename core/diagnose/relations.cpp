#include "core/diagnose/relations.h"

#include "core/base/concurrency.h"
#include "core/document/object.h"
#include "core/document/pod_template.h"

namespace mainstay {
namespace {

/// One for each object and way, by kind and name.
void tidy(std::vector<Relation>& relations) {
    const auto key = [](const Relation& each) {
        return std::tie(each.ref.kind->name, each.ref.ns, each.ref.name, each.how);
    };
    std::ranges::sort(relations, {}, [&](const Relation& each) { return std::pair(key(each), each.optional); });
    const auto repeated = std::ranges::unique(relations, {}, key);
    relations.erase(repeated.begin(), repeated.end());
}

std::vector<Relation> resolved(Evidence& evidence, const Reference& reference) {
    const ObjectRef& target = reference.target;
    if (!reference.selector) {
        const JsonPtr object = evidence.get(target);
        return {{target, reference.how, evidence.isMissing(target), reference.optional,
                 object ? std::make_shared<const Metadata>(metadataOf(target.kind, *object)) : nullptr}};
    }
    const auto selected = evidence.list({target.kind, target.ns, *reference.selector});
    if (!selected || selected->empty())
        return {{{target.kind, target.ns, reference.selector->toString()},
                 reference.how,
                 selected ? std::optional(true) : std::nullopt}};
    std::vector<Relation> relations;
    for (const MetadataPtr& each : *selected)
        relations.push_back({each->ref(), reference.how, false, false, each});
    return relations;
}

/// A Pod itself, or one as the object's template would make it.
MetadataPtr podOf(const Evidence& evidence, const ObjectRef& ref, const Json& object) {
    const auto place = podTemplatePath(object);
    if (!place && !ref.kind->is("", "Pod"))
        return nullptr;
    const Json& labels = at(place ? *place->find(object) : object, {"metadata", "labels"});
    return std::make_shared<const Metadata>(
        Metadata{.kind = evidence.kind("", "Pod"), .ns = ref.ns, .labels = Labels::fromJson(labels)});
}

} // namespace

void UserIndex::add(const MetadataList& users) {
    for (const MetadataPtr& user : users) {
        if (!indexed_.insert(user->key()).second)
            continue;
        for (Reference& reference : referencesOf(evidence_, *user->kind, *user->object)) {
            const Relation relation{user->ref(), reference.how, false, reference.optional, user};
            if (reference.selector)
                bySelector_.emplace_back(std::move(reference), relation);
            else
                byName_.emplace(reference.target.key(), relation);
        }
    }
}

std::vector<Relation> UserIndex::usersOf(const ObjectRef& used, const MetadataPtr& pod) {
    std::vector<Query> queries = possibleUsers(evidence_, used, pod != nullptr);
    if (pod)
        queries.append_range(possibleUsers(evidence_, pod->ref(), true));
    std::erase_if(queries, [this](const Query& each) {
        return !listed_.insert(join({each.kind->qualifiedResource(), each.ns, each.fields}, " ")).second;
    });
    std::vector<MetadataList> lists(queries.size());
    forEachInParallel(queries.size(), kOverlap, [&](std::size_t index) {
        Query query = queries[index];
        auto list = evidence_.list(query);
        // One who may not look everywhere may still look beside the object.
        if (!list && query.kind->namespaced && std::exchange(query.ns, used.ns) != used.ns)
            list = evidence_.list(query);
        lists[index] = std::move(list).value_or(MetadataList());
    });
    std::ranges::for_each(lists, std::bind_front(&UserIndex::add, this));

    std::vector<Relation> users;
    for (auto [each, end] = byName_.equal_range(used.key()); each != end; ++each)
        users.push_back(each->second);
    for (const auto& [reference, user] : bySelector_) {
        if (pod && reference.leadsTo(*pod))
            users.push_back(user);
    }
    tidy(users);
    return users;
}

Result<Relations> readRelations(Cluster& cluster, const ObjectRef& ref, const Stop& stop) {
    Evidence evidence(cluster, TRY(cluster.catalog(Freshness::Cached, stop)), stop);
    const JsonPtr object = evidence.get(ref);
    Relations relations;
    auto users = std::async(std::launch::async, [&] {
        return UserIndex(evidence).usersOf(ref, object ? podOf(evidence, ref, *object) : nullptr);
    });
    const auto references = object ? referencesOf(evidence, *ref.kind, *object) : std::vector<Reference>();
    std::vector<std::vector<Relation>> uses(references.size());
    forEachInParallel(references.size(), kOverlap,
                      [&](std::size_t index) { uses[index] = resolved(evidence, references[index]); });
    relations.uses.append_range(std::views::join(uses));
    tidy(relations.uses);
    relations.usedBy = users.get();
    relations.gaps = evidence.gaps();
    if (stop.stop_requested())
        return cancelled();
    // Who still needs an object that is gone is worth knowing.
    if (!object && relations.usedBy.empty())
        TRY(cluster.require(ref, stop));
    return relations;
}

ObjectKey makerOf(const Metadata& object) {
    const OwnerReference* controller = object.kind->is("", "Pod") ? object.controller() : nullptr;
    if (!controller)
        return object.key();
    const std::string suffix = "-" + std::string(object.labels.get("pod-template-hash"));
    if (controller->kind == "ReplicaSet" && controller->name.ends_with(suffix))
        return {"apps", "Deployment", object.ns,
                controller->name.substr(0, controller->name.size() - suffix.size())};
    return {std::string(groupOf(controller->apiVersion)), controller->kind, object.ns, controller->name};
}

} // namespace mainstay
