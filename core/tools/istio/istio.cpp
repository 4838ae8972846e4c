#include "core/tools/istio/istio.h"

#include "core/tools/istio/istio_actions.h"
#include "core/tools/istio/istio_way.h"
#include "core/tools/istio/istioctl.h"
#include "core/tools/istio/labels.h"
#include "core/tools/istio/overlay.h"

namespace mainstay {
namespace {

std::optional<std::string> webhookController(const Json& live, const Change& change, const std::string& manager) {
    if (!FieldPath{"webhooks"}.covers(change.path) || change.path.size() < 3)
        return std::nullopt;
    const Json* webhook = change.path.first(2).find(live);
    const std::string& field = change.path.segments()[2].text;
    if (!webhook)
        return std::nullopt;
    // istiod closes its webhook once it is ready to serve it, in the same write that adds the CA bundle.
    const bool patchedByIstiod = manager == "pilot-discovery" ||
                                 (manager.empty() && !textAt(*webhook, {"clientConfig", "caBundle"}).empty() &&
                                  !labelOf(live, "istio.io/rev").empty());
    if (field == "failurePolicy" && textAt(*webhook, {field}) == "Fail" && patchedByIstiod)
        return "istiod";
    // istioctl switches the revision's injector off in favour of the tag's. Restoring it would run two.
    if (isOneOf(field, {"namespaceSelector", "objectSelector"}) && istio::neverMatches(at(*webhook, {field})))
        return "istioctl";
    return std::nullopt;
}

std::optional<std::string> installerController(const Json& live, const Change& change, const std::string& manager) {
    if (change.desired && !scalarText(*change.desired).empty())
        return std::nullopt;
    const Segment& last = change.path.last();
    if (last.text == "caBundle" && manager == "pilot-discovery")
        return "istiod";
    if (last.text == istio::kNotPruned && change.type == ChangeClass::Extra)
        return manager;

    if (change.live && textAt(*change.live, {"name"}) == istio::kFsGroupSwitch &&
        at(*change.live, {"value"}) == "false" && manager == istio::kManager &&
        isIstioBefore(labelOf(live, istio::kVersion), istio::kFirstMinorWithoutFsGroupSwitch))
        return kIstioctl;
    return std::nullopt;
}

std::vector<Export> istioExports() {
    return {{"overlay", Tr::tr("Hand Edits as an IstioOperator Overlay"), "overlay.yaml",
             [](const Plan& plan, const Advisor&) { return istioOverlay(plan); }, "---\n"}};
}

} // namespace

Tool istioTool() {
    // An IstioOperator has no health rule: it claims HEALTHY over hand edits, so its members speak for it.
    return {
        .facts = {.annotations = {"install.istio.io/", std::string(istio::kRevision), "sidecar.istio.io/status"},
                  .installKinds = {{"install.istio.io", "IstioOperator"}},
                  .namelessKinds = {"IstioOperator"},
                  .remadeMaps = {"istio-ca-root-cert"},
                  .controlPlanes = {"istiod"}},
        .fieldRules = {webhookController, installerController},
        .way = istioWay(),
        .actions = istioActions,
        .exports = istioExports};
}

} // namespace mainstay
