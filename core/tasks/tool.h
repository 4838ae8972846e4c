#pragma once

#include "core/document/tool_facts.h"
#include "core/patch/field_rules.h"
#include "core/tasks/action.h"

namespace mainstay {

/// A form in which a Plan can be kept or passed on.
struct Export {
    /// As -o takes it.
    std::string name;
    QString title;
    std::string fileName;
    std::function<std::string(const Plan&, const Advisor&)> write;
    /// What stands between the exports of two contexts.
    std::string separator{};
};

/// All that Mainstay knows of one tool.
struct Tool {
    ToolFacts facts{};
    std::vector<FieldRule> fieldRules{};
    std::shared_ptr<const Way> way{};
    /// Functions, since their words can be translated only once the program has started.
    std::vector<Action> (*actions)() = nullptr;
    std::vector<Export> (*exports)() = nullptr;
};

/// core/tools/registry.cpp defines it.
const std::vector<Export>& allExports();

} // namespace mainstay
