#include "core/diagnose/inquiry.h"

namespace mainstay {
namespace {

std::optional<Selector> selectorOfService(const Json& service) {
    auto selector = Selector::fromJson(at(service, {"spec", "selector"}));
    return selector && !selector->selectsEverything() && textAt(service, {"spec", "type"}) != "ExternalName"
               ? std::optional(std::move(*selector))
               : std::nullopt;
}

/// Nothing if they could not be read.
std::optional<MetadataList> podsBehind(Inquiry& inquiry, const ObjectRef& service, const Selector& selector) {
    auto pods = inquiry.evidence.list({inquiry.evidence.kind("", "Pod"), service.ns, selector, "", Detail::Health});
    if (pods)
        std::erase_if(*pods, [](const MetadataPtr& pod) { return pod->health.ended; });
    return pods;
}

/// The workload whose Pods it would select, if it had any.
MetadataPtr idleWorkloadOf(Inquiry& inquiry, const ObjectRef& service, const Selector& selector) {
    for (const char* kind : {"Deployment", "StatefulSet", "DaemonSet"}) {
        const Query query{.kind = inquiry.evidence.kind("apps", kind), .ns = service.ns, .detail = Detail::Whole};
        for (const MetadataPtr& each : inquiry.evidence.list(query).value_or(MetadataList())) {
            if (selector.matches(Labels::fromJson(at(*each->object, {"spec", "template", "metadata", "labels"}))))
                return each;
        }
    }
    return nullptr;
}

/// Also true where that is unknown.
bool mayHaveEndpoints(Inquiry& inquiry, const ObjectRef& service) {
    const auto slices =
        inquiry.evidence.list({inquiry.evidence.kind("discovery.k8s.io", "EndpointSlice"), service.ns,
                               Selector::equal("kubernetes.io/service-name", service.name), "", Detail::Whole});
    return !slices || std::ranges::any_of(*slices, [](const MetadataPtr& slice) {
        return std::ranges::any_of(listAt(*slice->object, {"endpoints"}),
                                   [](const Json& each) { return at(each, {"conditions", "ready"}) != false; });
    });
}

/// Why nothing answers at a Service; nothing if something may.
std::optional<QString> whySilent(Inquiry& inquiry, const ObjectRef& service) {
    if (inquiry.evidence.isMissing(service) == true)
        return Tr::tr("That does not exist.");
    const JsonPtr object = inquiry.evidence.get(service);
    if (!object || textAt(*object, {"spec", "type"}) == "ExternalName")
        return std::nullopt;
    const auto selector = selectorOfService(*object);
    const auto pods = selector ? podsBehind(inquiry, service, *selector) : std::nullopt;
    const auto isReady = [](const MetadataPtr& pod) { return pod->health.state == Health::State::Healthy; };
    // Endpoints lag behind the Pods.
    if ((pods && std::ranges::any_of(*pods, isReady)) || mayHaveEndpoints(inquiry, service))
        return std::nullopt;
    QString why = Tr::tr("That has no endpoints.");
    const JsonPtr pod = pods && !pods->empty() ? inquiry.evidence.get(pods->front()->ref()) : nullptr;
    if (const auto cause = pod ? podCause(inquiry, *pod, qs(pods->front()->name)) : std::nullopt)
        why += ' ' + cause->message;
    return why;
}

} // namespace

std::optional<Cause> serviceCause(Inquiry& inquiry, const ObjectRef& service, bool isAskedAbout) {
    const JsonPtr object = inquiry.evidence.get(service);
    const auto selector = object ? selectorOfService(*object) : std::nullopt;
    const auto pods = selector ? podsBehind(inquiry, service, *selector) : std::nullopt;
    if (!pods || !pods->empty())
        return std::nullopt;
    Cause cause{.reason = Reason::SelectsNothing,
                .object = service,
                .message = say(Tr::tr("The Service %1 selects no Pod: none has %2."), service.name,
                               oneLine(qs(selector->toString()))),
                .fields = {{"spec", "selector"}}};
    if (const MetadataPtr idle = idleWorkloadOf(inquiry, service, *selector)) {
        // It is scaled to zero on purpose, or has a cause of its own.
        if (!isAskedAbout)
            return std::nullopt;
        cause.message =
            say(Tr::tr("The Service %1 selects no Pod: %2 has none."), service.name, idle->ref().label());
        cause.fields.clear();
        if (at(*idle->object, {"spec", "replicas"}) == 0)
            cause.clues = {{idle->ref(), {"spec", "replicas"}, true}};
    }
    return cause;
}

Causes webhookCauses(Inquiry& inquiry, const ObjectRef& configuration, const std::string& webhook) {
    const JsonPtr object = inquiry.evidence.get(configuration);
    if (!object)
        return {};
    Causes causes;
    for (const Json& hook : listAt(*object, {"webhooks"})) {
        const Json& named = at(hook, {"clientConfig", "service"});
        const ObjectRef service{inquiry.evidence.kind("", "Service"), textAt(named, {"namespace"}),
                                textAt(named, {"name"})};
        const bool isWanted = named.is_object() && isOneOf(webhook, {"", textAt(hook, {"name"})});
        if (const auto why = isWanted ? whySilent(inquiry, service) : std::nullopt)
            causes.push_back(
                {.reason = Reason::WebhookUnavailable,
                 .object = configuration,
                 .message =
                     say(Tr::tr("The webhook %1 calls %2."), oneLine(qs(textAt(hook, {"name"}))), service.label()) +
                     ' ' + *why,
                 .topic = service.ns + "/" + service.name,
                 .fields = {fieldAt("webhooks[*].clientConfig.service")},
                 .lacking = inquiry.evidence.isMissing(service) == true ? std::optional(service) : std::nullopt});
    }
    return causes;
}

} // namespace mainstay
