#include "core/diagnose/references.h"

#include "core/document/object.h"
#include "core/document/operator_rules.h"
#include "core/document/pod_template.h"

namespace mainstay {
namespace {

/// A place in a Pod's spec that holds a map which names an object.
struct PodMention {
    const char* holder;
    const char* nameField;
    const char* kind;
    const char* how;
};

constexpr auto kPodMentions = std::to_array<PodMention>({
    {"volumes[*].configMap", "name", "ConfigMap", "volume"},
    {"volumes[*].secret", "secretName", "Secret", "volume"},
    {"volumes[*].persistentVolumeClaim", "claimName", "PersistentVolumeClaim", "volume"},
    {"volumes[*].projected.sources[*].configMap", "name", "ConfigMap", "volume"},
    {"volumes[*].projected.sources[*].secret", "name", "Secret", "volume"},
    {"volumes[*].csi.nodePublishSecretRef", "name", "Secret", "volume"},
    {"containers[*].env[*].valueFrom.configMapKeyRef", "name", "ConfigMap", "env"},
    {"containers[*].env[*].valueFrom.secretKeyRef", "name", "Secret", "env"},
    {"containers[*].envFrom[*].configMapRef", "name", "ConfigMap", "env"},
    {"containers[*].envFrom[*].secretRef", "name", "Secret", "env"},
    {"initContainers[*].env[*].valueFrom.configMapKeyRef", "name", "ConfigMap", "env"},
    {"initContainers[*].env[*].valueFrom.secretKeyRef", "name", "Secret", "env"},
    {"initContainers[*].envFrom[*].configMapRef", "name", "ConfigMap", "env"},
    {"initContainers[*].envFrom[*].secretRef", "name", "Secret", "env"},
    {"imagePullSecrets[*]", "name", "Secret", "pull-secret"},
});

constexpr auto kPodMakers = std::to_array<std::pair<const char*, const char*>>({{"", "Pod"},
                                                                                {"apps", "Deployment"},
                                                                                {"apps", "StatefulSet"},
                                                                                {"apps", "DaemonSet"},
                                                                                {"batch", "Job"},
                                                                                {"batch", "CronJob"}});

class ReferenceReader {
public:
    ReferenceReader(const Evidence& evidence, const Json& object) : evidence_(evidence), object_(object) {}

    void readPodSpec(const FieldPath& place) {
        static const FieldPaths kHolders = [] {
            FieldPaths paths;
            for (const PodMention& mention : kPodMentions)
                paths.push_back(FieldPath::parse(mention.holder).value());
            return paths;
        }();
        const Json* spec = place.find(object_);
        if (!spec)
            return;
        for (const auto& [mention, holder] : std::views::zip(kPodMentions, kHolders)) {
            for (const FieldValue& each : valuesAt(holder, *spec)) {
                Reference reference{refTo("", mention.kind, textAt(*each.value, {mention.nameField})), mention.how,
                                    place / holder};
                reference.optional = flagAt(*each.value, {"optional"}) || reference.how == "pull-secret";
                for (const Json& item : listAt(*each.value, {"items"}))
                    reference.keys.push_back(textAt(item, {"key"}));
                if (each.value->contains("key"))
                    reference.keys.push_back(textAt(*each.value, {"key"}));
                add(std::move(reference));
            }
        }
        const auto addField = [&](const char* field, const char* group, const char* kind, const char* how) {
            add({refTo(group, kind, textAt(*spec, {field})), how, place / FieldPath{field}});
        };
        addField("serviceAccountName", "", "ServiceAccount", "service-account");
        addField("nodeName", "", "Node", "node");
    }

    void read(const Usage& usage) {
        for (const FieldValue& each : valuesAt(usage.path, object_)) {
            Reference reference{.how = usage.how, .path = usage.path};
            if (usage.form == Usage::Form::Reference)
                reference.target = referred(usage, *each.value);
            else if (usage.form == Usage::Form::Host)
                reference.target = serviceAt(textAt(*each.value, {}));
            else
                reference.target =
                    refTo(usage.kinds.front().group, usage.kinds.front().name, textAt(*each.value, {}));
            // To a budget an empty selector means every Pod, and to a Service none. A Service never stores one.
            if (auto selector = usage.form == Usage::Form::Selector ? Selector::fromJson(*each.value) : cancelled())
                reference.selector = std::move(*selector);
            if (reference.target.kind && admits(usage.kinds, *reference.target.kind))
                add(std::move(reference));
        }
    }

    std::vector<Reference> found;

private:
    void add(Reference reference) {
        if (reference.selector || !reference.target.name.empty())
            found.push_back(std::move(reference));
    }

    [[nodiscard]] ObjectRef refTo(const std::optional<std::string>& group, const std::string& kindName,
                                  const std::string& name, const std::string& ns = {}) const {
        const KindPtr named = group ? nullptr : evidence_.catalog()->resolve(kindName).value_or(nullptr);
        const KindPtr kind = named ? named : evidence_.kind(group.value_or(""), kindName);
        const std::string& scope = ns.empty() ? namespaceOf(object_) : ns;
        // An object of the whole cluster that names no namespace may mean any.
        return kind->namespaced && scope.empty() ? ObjectRef()
                                                 : ObjectRef{kind, kind->namespaced ? scope : "", name};
    }

    [[nodiscard]] ObjectRef referred(const Usage& usage, const Json& holder) const {
        std::string kind = textAt(holder, {"kind"});
        if (kind.empty() && usage.kinds.empty())
            return {};
        if (kind.empty())
            kind = usage.kinds.front().name;
        const auto listed = std::ranges::find(usage.kinds, kind, &KindPattern::name);
        std::optional<std::string> group = listed == usage.kinds.end() ? std::nullopt : listed->group;
        for (const char* field : {"group", "apiGroup", "apiVersion"}) {
            if (const std::string& given = textAt(holder, {field}); !given.empty())
                group = field == std::string_view("apiVersion") ? std::string(groupOf(given)) : given;
        }
        return refTo(group, kind, textAt(holder, {"name"}),
                     usage.anyNamespace ? textAt(holder, {"namespace"}) : "");
    }

    /// Any other form of name may well lie outside the cluster.
    [[nodiscard]] ObjectRef serviceAt(const std::string& host) const {
        const auto parts = split(host, '.');
        if (host.contains('*') || (parts.size() != 1 && (parts.size() < 3 || parts[2] != "svc")))
            return {};
        return refTo("", "Service", std::string(parts[0]), parts.size() == 1 ? "" : std::string(parts[1]));
    }

    const Evidence& evidence_;
    const Json& object_;
};

} // namespace

bool Reference::leadsTo(const Metadata& object) const {
    return object.kind->is(target.kind->group, target.kind->name) && object.ns == target.ns &&
           (selector ? selector->matches(object.labels) : object.name == target.name);
}

std::vector<Reference> referencesOf(const Evidence& evidence, const Kind& kind, const Json& object) {
    ReferenceReader reader(evidence, object);
    if (kind.is("", "Pod"))
        reader.readPodSpec({"spec"});
    else if (const auto place = podTemplatePath(object))
        reader.readPodSpec(*place / FieldPath{"spec"});
    for (const Usage& usage : rulesOf(kind).uses)
        reader.read(usage);
    return std::move(reader.found);
}

std::vector<Query> possibleUsers(const Evidence& evidence, const ObjectRef& used, bool bySelector) {
    const Kind& kind = *used.kind;
    std::vector<Query> queries;
    if (kind.is("", "Node"))
        queries.push_back(
            {.kind = evidence.kind("", "Pod"), .fields = "spec.nodeName=" + used.name, .detail = Detail::Whole});
    if (kind.group.empty() &&
        isOneOf(kind.name, {"ConfigMap", "Secret", "PersistentVolumeClaim", "ServiceAccount"})) {
        for (const auto& [group, name] : kPodMakers)
            queries.push_back({.kind = evidence.kind(group, name), .ns = used.ns, .detail = Detail::Whole});
    }
    for (const KindPtr& user : evidence.catalog()->watchable()) {
        std::optional<bool> anywhere;
        for (const Usage& usage : user->isSecret() ? std::span<const Usage>() : rulesOf(*user).uses) {
            if (admits(usage.kinds, kind) && (bySelector || usage.form != Usage::Form::Selector))
                anywhere = anywhere.value_or(false) || usage.anyNamespace;
        }
        if (anywhere)
            queries.push_back(
                {.kind = user, .ns = *anywhere || !user->namespaced ? "" : used.ns, .detail = Detail::Whole});
    }
    return queries;
}

} // namespace mainstay
