#include "core/tools/istio/components.h"

namespace mainstay {
namespace {

FieldPath gatewayPath(std::string_view list, const std::string& name) {
    FieldPath path{"spec", "components", list};
    path.push({.type = Segment::Type::Item, .keys = {{"name", name}}});
    return path;
}

} // namespace

std::vector<IstioComponent> istioComponents(const Json& istioOperator) {
    const auto& profile = textAt(istioOperator, {"spec", "profile"});
    std::vector<IstioComponent> components{
        {"pilot", {"spec", "components", "pilot"}, "Pilot", !isOneOf(profile, {"empty", "remote", "external"})},
        {"cni",
         {"spec", "components", "cni"},
         "Cni",
         profile.ends_with("ambient") || profile.starts_with("openshift")},
        {"ztunnel", {"spec", "components", "ztunnel"}, "Ztunnel", profile.ends_with("ambient")}};
    const auto addGateways = [&](const char* list, const char* label, const std::string& usual, bool usualIsOn) {
        Strings names{usual};
        for (const Json& gateway : listAt(istioOperator, {"spec", "components", list}))
            addOnce(names, textAt(gateway, {"name"}));
        for (const auto& name : names)
            components.push_back({name, gatewayPath(list, name), label, name != usual || usualIsOn});
    };
    addGateways("ingressGateways", "IngressGateways", "istio-ingressgateway",
                isOneOf(profile, {"", "default", "demo", "preview", "openshift"}));
    addGateways("egressGateways", "EgressGateways", "istio-egressgateway", profile == "demo");
    for (IstioComponent& component : components) {
        if (const Json* enabled = member(component.path.find(istioOperator), "enabled");
            enabled && enabled->is_boolean())
            component.enabled = enabled->get<bool>();
    }
    return components;
}

Result<IstioComponent> findIstioComponent(const Json& istioOperator, const std::string& name) {
    Strings names;
    for (IstioComponent& component : istioComponents(istioOperator)) {
        if (component.name == name || (component.name == "pilot" && isOneOf(lowerCase(name), {"pilot", "istiod"})))
            return std::move(component);
        names.push_back(component.name);
    }
    return withRemedy(Remedy::NameComponent,
                      invalid(Tr::tr("This IstioOperator has the components %1."), join(names, ", ")));
}

void editIstioComponent(Json& istioOperator, const IstioComponent& component,
                        const std::function<void(Json&)>& edit) {
    const Json* existing = component.path.find(std::as_const(istioOperator));
    // A new entry in the list of gateways must say whether it is on.
    const Json start = existing                ? *existing
                       : component.isGateway() ? Json{{"name", component.name}, {"enabled", component.enabled}}
                                               : Json::object();
    Json edited = start;
    edit(edited);
    if (edited == start)
        return;
    if (component.isGateway() && !component.path.parent().find(std::as_const(istioOperator))) {
        for (const IstioComponent& other : istioComponents(istioOperator)) {
            if (other.label == component.label && other.enabled)
                other.path.set(istioOperator, {{"name", other.name}, {"enabled", true}});
        }
    }
    component.path.set(istioOperator, std::move(edited));
}

} // namespace mainstay
