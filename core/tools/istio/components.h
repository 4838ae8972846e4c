#pragma once

#include "core/document/field_path.h"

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

} // namespace mainstay
