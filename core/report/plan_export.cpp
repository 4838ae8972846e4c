#include "core/report/plan_export.h"

#include "core/document/object.h"
#include "core/document/yaml_writer.h"
#include "core/report/plan_json.h"
#include "core/report/plan_report.h"

// In a function that returns a std::string, lupdate finds Tr only by its full name.
namespace mainstay {
namespace {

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
    std::string script = step.action == Verb::Replace ? removal : "";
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
    script += step.action == Verb::Delete ? removal : "";
    if (step.links)
        return commentLine(
            step.ref.label() + ": " +
            ::mainstay::Tr::tr("Its owner reference is left out, since the owner's new uid is not known yet."));
    if (!mask.isActive() || step.isMetadataOnly())
        return commentLine(step.ref.label()) + script;
    return commentLine(step.ref.label() + ": " +
                       ::mainstay::Tr::tr("Its values are masked, so this cannot be run as it stands.")) +
           "# " + qs(trimmed(script)).replace('\n', "\n# ").toStdString() + "\n";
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

} // namespace

std::string commentLine(const QString& text) {
    return "# " + oneLine(text, 1000).toStdString() + "\n";
}

std::string patchesAsYaml(const Step& step) {
    const SecretMask mask = step.mask();
    std::string text;
    for (const Patch& patch : step.patches) {
        text.append("---\n").append(
            commentLine(step.ref.label() + ": " +
                        say(::mainstay::Tr::tr("%1 as %2"), patchTypeName(patch.type), patch.manager)));
        text += toYaml(*maskedBody(patch, mask));
    }
    if (step.action == Verb::Delete || step.action == Verb::Replace)
        text.insert(step.action == Verb::Delete ? text.size() : 0,
                    commentLine(step.ref.label() + ": DELETE, propagationPolicy " + qs(cascadeName(step.cascade))));
    return text;
}

std::string kubectlGetCommand(const std::string& context, const ObjectRef& ref) {
    return kubectlFor(context, ref) + " get " + kubectlName(ref) + " -o yaml";
}

std::string exportPlan(const Plan& plan, ExportFormat format, const Advisor& advisor) {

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
