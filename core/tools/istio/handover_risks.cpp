#include "core/tools/istio/handover_risks.h"

#include "core/document/yaml_reader.h"
#include "core/tools/istio/labels.h"

namespace mainstay {
namespace {

const FieldPaths& riskyFields(const Kind& kind) {
    static const FieldPaths kService =
        parseFieldPaths({"spec.ports", "spec.type", "spec.selector", "spec.loadBalancerIP",
                         "spec.loadBalancerClass", "spec.loadBalancerSourceRanges", "spec.externalIPs",
                         "spec.externalTrafficPolicy", "metadata.annotations"})
            .value();
    static const FieldPaths kWorkload =
        parseFieldPaths({"spec.template.spec.serviceAccountName", "spec.template.spec.nodeSelector",
                         "spec.template.spec.tolerations", "spec.template.spec.affinity",
                         "spec.template.spec.topologySpreadConstraints", "spec.template.spec.priorityClassName"})
            .value();
    static const FieldPaths kAutoscaler = parseFieldPaths({"spec.minReplicas", "spec.maxReplicas"}).value();
    static const FieldPaths kNone;
    return kind.is("", "Service")        ? kService
           : kind.group == "apps"        ? kWorkload
           : kind.group == "autoscaling" ? kAutoscaler
                                         : kNone;
}

QString briefly(const JsonPtr& value) {
    return oneLine(qs(scalarText(*value)), 80);
}

/// The settings in the old mesh config that the new one lacks or changes.
Strings lostMeshSettings(const Change& change) {
    const auto parse = [](const JsonPtr& text) {
        return share(text ? parseOneDocument(textAt(*text, {}), "mesh").value_or(Json::object()) : Json::object());
    };
    const JsonPtr before = parse(change.live);
    const JsonPtr after = parse(change.desired);
    Strings lost;
    for (const Change& setting :
         before->is_object() && after->is_object() ? differences(before, after, Schema()) : Changes()) {
        if (setting.live && !isEmptyContainer(*setting.live))
            lost.push_back(setting.path.toString());
    }
    return lost;
}

std::optional<QString> riskOf(const Kind& kind, const Change& change) {
    const std::string path = change.path.toString();
    if (change.immutable)
        return say(Tr::tr("%1 cannot be changed, so helm install will fail. Make the chart's values match it."),
                   path);

    if (kind.is("", "ConfigMap") && isOneOf(path, {"data.mesh", "data.meshNetworks"})) {
        const Strings lost = lostMeshSettings(change);
        return lost.empty() ? std::nullopt
                            : std::optional(say(Tr::tr("helm install drops or changes these mesh settings: %1"),
                                                join(lost, ", ")));
    }
    // One more port takes nothing away, but one more term in a selector may.
    if (!anyCovers(riskyFields(kind), change.path) ||
        (!change.live && !path.starts_with("spec.selector") && !path.starts_with("metadata.")))
        return std::nullopt;
    if (!change.live)
        return say(Tr::tr("helm install adds %1 (%2)."), path, briefly(change.desired));
    if (!change.desired)
        return say(Tr::tr("helm install removes %1 (%2)."), path, briefly(change.live));
    return say(Tr::tr("helm install changes %1 from %2 to %3."), path, briefly(change.live),
               briefly(change.desired));
}

} // namespace

Findings handoverRisks(const Step& forecast) {
    Findings risks;
    const auto add = [&](Code code, const QString& text) {
        risks.push_back({code, forecast.ref.label() + ": " + text, forecast.ref});
    };
    for (const Change& change : forecast.changes()) {
        if (const auto risk = change.chosen ? riskOf(*forecast.ref.kind, change) : std::nullopt)
            add(Code::HandoverRisk, *risk);
    }
    if (istio::isDeactivated(*forecast.before()) && istio::isDeactivated(*forecast.after))
        add(Code::HandoverIncomplete,
            Tr::tr(
                "istioctl has switched this injector off, and this Helm leaves it so. Keep the default tag, or nothing is injected."));
    else if (istio::isDeactivated(*forecast.before()))
        add(Code::HandoverRisk,
            Tr::tr("helm install turns this injector back on, and two will run until the default tag is removed."));
    return risks;
}

} // namespace mainstay
