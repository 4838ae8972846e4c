#pragma once

#include "core/plan/plan.h"

namespace mainstay {

enum class ExportFormat { Patch, Kubectl, Markdown, Html };

/// The selected steps, to be kept or passed on. A Secret's values are always masked.
std::string exportPlan(const Plan& plan, ExportFormat format, const Advisor& advisor = {});

/// Text as one line of comment, in YAML or a shell script.
std::string commentLine(const QString& text);

/// A step's patches as YAML documents, each headed by its type and manager.
std::string patchesAsYaml(const Step& step);

/// `kubectl get` for one object, as a shell command.
std::string kubectlGetCommand(const std::string& context, const ObjectRef& ref);

} // namespace mainstay
