#include "core/report/plan_export.h"

#include "core/document/object.h"
#include "core/document/yaml_writer.h"
#include "core/ownership/istio_way.h"
#include "core/report/plan_json.h"
#include "core/report/plan_report.h"

// In a function that returns a std::string, lupdate finds Tr only by its full name.
namespace mainstay {
namespace {

std::string commentLine(const QString& text) {
    return "# " + oneLine(text, 1000).toStdString() + "\n";
}

std::string kubectlFor(const std::string& context, const ObjectRef& ref) {
    return "kubectl " + shellQuoted("--context=" + context) + (ref.ns.empty() ? "" : " -n " + shellQuoted(ref.ns));
}

std::string kubectlName(const ObjectRef& ref) {
    const Kind& kind = *ref.kind;
    const std::string qualifier = kind.group.empty() ? "" : "." + kind.version + "." + kind.group;
    return shellQuoted(kind.resource + qualifier + "/" + ref.name);
}

std::string kubectlCommands(const std::string& context, const Step& step) {
    const SecretMask mask = step.mask();
    const std::string kubectl = kubectlFor(context, step.ref);
    const std::string name = kubectlName(step.ref);
    const std::string removal =
        kubectl + " delete " + name + " --cascade=" + lowerCase(cascadeName(step.cascade)) + "\n";
    std::string script = step.action == Action::Replace ? removal : "";
    for (const Patch& patch : step.patches) {
        // As one quoted line of JSON, no value can end the text early, as it could a here-document.
        const std::string body = shellQuoted(printable(qs(toJsonText(*maskedBody(patch, mask)))).toStdString());
        const bool isWhole = patch.type == PatchType::Apply || patch.type == PatchType::Create;
        script.append("printf '%s' ").append(body).append(" | ").append(kubectl);
        if (isWhole)
            script.append(patch.type == PatchType::Apply ? " apply --server-side --force-conflicts " : " create ");
        else
            script.append(" patch ").append(name).append(" --type=").append(patchTypeName(patch.type)).append(" ");
        script.append(shellQuoted("--field-manager=" + patch.manager))
            .append(isWhole ? " -f -\n" : " --patch-file=/dev/stdin\n");
    }
    script += step.action == Action::Delete ? removal : "";
    if (step.links)
        return commentLine(
            step.ref.label() + ": " +
            ::mainstay::Tr::tr("Its owner reference is left out, since the owner's new uid is not known yet."));
    if (!mask.isActive() || step.metadataOnly)
        return commentLine(step.ref.label()) + script;
    return commentLine(step.ref.label() + ": " +
                       ::mainstay::Tr::tr("Its values are masked, so this cannot be run as it stands.")) +
           "# " + qs(trimmed(script)).replace('\n', "\n# ").toStdString() + "\n";
}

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

/// What the review said, which whoever runs the export may not have seen.
std::string preamble(const Plan& plan, ExportFormat format, const Advisor& advisor) {
    std::string text = commentLine(say(::mainstay::Tr::tr("%1 in %2"), plan.title, plan.context));
    const Findings findings = plan.allFindings();
    for (const Finding& finding : findings)
        text += commentLine(describeFinding(finding, advisor));
    if (format != ExportFormat::Kubectl)
        return text;
    const QString stop = ::mainstay::Tr::tr("This Plan is blocked. Read the blockers at the top of this script.");
    return text +
           (std::ranges::none_of(findings, &Finding::blocks)
                ? ""
                : "echo " + shellQuoted(stop.toStdString()) + " >&2; exit 1\n") +
           "set -e\n";
}

/// The hand edits, so that the installer makes them itself from now on. If the user has declined to revert some,
/// only those that stay.
std::string istioOverlay(const Plan& plan) {
    Json components = Json::object();
    const bool anyDeclined = std::ranges::any_of(plan.steps, [](const Step& each) {
        return std::ranges::any_of(each.changes(), [&](const Change& change) {
            return change.isDeviation() && (!change.chosen || !each.selected);
        });
    });
    for (const Step& step : plan.steps) {
        const std::string component = step.before() ? labelOf(*step.before(), istio::kComponent) : "";
        Json patches = Json::array();
        for (const Change& change : step.changes()) {
            const bool isHandEdit =
                change.type != ChangeClass::Update && change.type != ChangeClass::Controlled && !change.isOrder;
            if (!isHandEdit || component.empty() || (anyDeclined && change.chosen && step.selected))
                continue;
            Json& patch = patches.emplace_back(Json{{"path", overlayPath(change.path)}});
            if (change.live)
                patch["value"] = *step.mask().valueAt(change.path, change.live);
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

} // namespace

std::string patchesAsYaml(const Step& step) {
    const SecretMask mask = step.mask();
    std::string text;
    for (const Patch& patch : step.patches) {
        text.append("---\n").append(
            commentLine(step.ref.label() + ": " +
                        say(::mainstay::Tr::tr("%1 as %2"), patchTypeName(patch.type), patch.manager)));
        text += toYaml(*maskedBody(patch, mask));
    }
    if (step.action == Action::Delete || step.action == Action::Replace)
        text.insert(step.action == Action::Delete ? text.size() : 0,
                    commentLine(step.ref.label() + ": DELETE, propagationPolicy " + qs(cascadeName(step.cascade))));
    return text;
}

std::string kubectlGetCommand(const std::string& context, const ObjectRef& ref) {
    return kubectlFor(context, ref) + " get " + kubectlName(ref) + " -o yaml";
}

std::string exportPlan(const Plan& plan, ExportFormat format, const Advisor& advisor) {
    if (format == ExportFormat::Overlay)
        return istioOverlay(plan);
    if (format == ExportFormat::Markdown || format == ExportFormat::Html) {
        Plan chosen = plan;
        std::erase_if(chosen.steps, [](const Step& step) { return !step.selected; });
        const StyledText report = reportPlans({&chosen, 1}, advisor);
        return format == ExportFormat::Html ? report.toHtml() : report.toMarkdown();
    }
    std::vector<const Step*> steps;
    for (const Step& step : plan.steps) {
        if (step.writes())
            steps.push_back(&step);
    }
    std::ranges::stable_sort(steps, {},
                             [](const Step* step) { return std::pair(step->phase, step->isFollowUp()); });
    std::string text = preamble(plan, format, advisor);
    for (const Step* step : steps)
        text += format == ExportFormat::Kubectl ? kubectlCommands(plan.context, *step) : patchesAsYaml(*step);
    return text;
}

} // namespace mainstay
