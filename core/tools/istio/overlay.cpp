#include "core/tools/istio/overlay.h"

#include "core/document/object.h"
#include "core/document/yaml_writer.h"
#include "core/patch/text_keys.h"
#include "core/report/plan_export.h"
#include "core/tools/istio/labels.h"

namespace mainstay {
namespace {

/// In istioctl's syntax: `spec.containers.[name:discovery].image`.
std::string overlayPath(const FieldPath& path) {
    Strings parts;
    for (const Segment& segment : path.segments()) {
        const std::string text =
            segment.type == Segment::Type::Item
                ? "[" + segment.keys.front().name + ":" + scalarText(segment.keys.front().value) + "]"
            : segment.type == Segment::Type::Value ? "[" + segment.text + "]"
                                                   : segment.text;
        parts.push_back(qs(text).replace('.', "\\.").toStdString());
    }
    return join(parts, ".");
}

/// A gateway's objects are named after its workload, as NAME-sds and NAME-service-account are.
std::string gatewayOf(const Step& member, const Plan& plan) {
    std::string name =
        member.ref.kind->group == "apps" ? member.ref.name : labelOf(*member.before(), "app.kubernetes.io/name");
    if (!name.empty())
        return name;
    for (const Step& step : plan.steps) {
        if (step.ref.kind->group == "apps" && member.ref.name.starts_with(step.ref.name) &&
            step.ref.name.size() > name.size())
            name = step.ref.name;
    }
    return name.empty() ? member.ref.name : name;
}

} // namespace

std::string istioOverlay(const Plan& plan) {
    Json components = Json::object();
    const bool anyDeclined = std::ranges::any_of(plan.steps, [](const Step& each) {
        return std::ranges::any_of(shownChanges(each.changes()), [&](const Change& change) {
            return change.isDeviation() && (!change.chosen || !each.selected);
        });
    });
    for (const Step& step : plan.steps) {
        const std::string component = step.before() ? labelOf(*step.before(), istio::kComponent) : "";
        Json patches = Json::array();
        for (const Change& change : step.changes()) {
            const bool isHandEdit =
                change.type != ChangeClass::Update && change.type != ChangeClass::Controlled && !change.isOrder;
            const bool keepsKeys = step.selected && isTakenInPart(change);
            if (!isHandEdit || component.empty() || (anyDeclined && change.chosen && step.selected && !keepsKeys))
                continue;
            Json& patch = patches.emplace_back(Json{{"path", overlayPath(change.path)}});
            if (change.live)
                patch["value"] = *step.mask().valueAt(change.path, keepsKeys ? change.desired : change.live);
        }
        if (patches.empty())
            continue;
        Json* holder = &components[lowerCase(component.substr(0, 1)) + component.substr(1)];
        if (component.ends_with("Gateways")) {
            const std::string name = gatewayOf(step, plan);
            const auto known = std::find_if(holder->begin(), holder->end(),
                                            [&](const Json& each) { return textAt(each, {"name"}) == name; });
            holder =
                known != holder->end() ? &*known : &holder->emplace_back(Json{{"name", name}, {"enabled", true}});
        }
        ensure(*holder, {"k8s", "overlays"})
            .push_back({{"apiVersion", step.ref.kind->apiVersion()},
                        {"kind", step.ref.kind->name},
                        {"name", step.ref.name},
                        {"patches", patches}});
    }
    if (components.empty())
        return commentLine(::mainstay::Tr::tr("There is no hand edit to keep."));
    return toYaml({{"apiVersion", "install.istio.io/v1alpha1"},
                   {"kind", "IstioOperator"},
                   {"spec", {{"components", components}}}});
}

} // namespace mainstay
