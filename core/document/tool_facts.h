#pragma once

#include "core/document/metadata.h"

#include <functional>

namespace mainstay {

struct KindName {
    std::string group;
    std::string kind;

    [[nodiscard]] bool names(const Kind& other) const { return other.is(group, kind); }
};

struct HealthRule {
    KindName kind;
    /// The names of the fields that it reads, at any depth. A decoder may skip all others.
    Strings fields;
    std::function<Health(const Json&)> assess;
};

/// What reading and ordering objects must know of a tool.
struct ToolFacts {
    /// The beginnings of the annotations to keep, although a whole cluster is held without most.
    Strings annotations{};
    std::vector<HealthRule> health{};
    /// Their spec describes an install. They are read whole, and their members speak for their health.
    std::vector<KindName> installKinds{};
    /// Kinds that a program takes from a file without a name.
    Strings namelessKinds{};
    /// ConfigMaps that a controller puts into every namespace.
    Strings remadeMaps{};
    /// The beginnings of the names of workloads that must be up before others roll out.
    Strings controlPlanes{};
};

/// Those of all tools together. core/tools/registry.cpp defines it.
const ToolFacts& toolFacts();
bool describesAnInstall(const Kind& kind);

} // namespace mainstay
