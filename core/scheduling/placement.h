#pragma once

#include "core/document/field_path.h"
#include "core/scheduling/scheduling.h"

namespace mainstay {

/// One component or gateway in an IstioOperator's spec.
struct IstioComponent {
    /// "pilot", "cni", "ztunnel", or a gateway's name.
    std::string name;
    /// The map that holds its `enabled` and `k8s`. It may not exist yet.
    FieldPath path;
    /// The value of operator.istio.io/component on its objects.
    std::string label;
    bool enabled = false;

    [[nodiscard]] bool isGateway() const { return label.ends_with("Gateways"); }
};

/// Those that the spec names, and those that its profile turns on.
std::vector<IstioComponent> istioComponents(const Json& istioOperator);
Result<IstioComponent> findIstioComponent(const Json& istioOperator, const std::string& name);
/// Changes a component's map, first adding it to the spec if only the profile knows of it.
void editIstioComponent(Json& istioOperator, const IstioComponent& component,
                        const std::function<void(Json&)>& edit);

/// `component` is for an IstioOperator; any other object must have a Pod template, or be a Pod or a RuntimeClass.
Result<Scheduling> readScheduling(const Json& object, const std::string& component = {});
/// Leaves all else in the object untouched.
Result<> writeScheduling(Json& object, const Scheduling& scheduling, const std::string& component = {});

/// The Pod spec in a Pod or in an object's template; null if there is none.
const Json* podSpecOf(const Json& object);

} // namespace mainstay
