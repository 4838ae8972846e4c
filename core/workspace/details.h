#pragma once

#include "core/client/cluster.h"

namespace mainstay {

struct YamlLine {
    std::string text;
    /// Who set the field that starts on this line.
    std::string manager{};
};
using YamlLines = std::vector<YamlLine>;

/// An object as YAML, without its managedFields but with each field's manager beside it. A Secret is masked.
YamlLines annotatedYaml(const JsonPtr& object, const Schema& schema, bool revealSecret = false);
YamlLines plainLines(std::string_view text);

/// What the details of one object need from the server.
struct Details {
    /// For a Secret its metadata alone, unless its values were asked for.
    JsonPtr object;
    YamlLines yaml{};
    /// Why this user may not change it, or delete it; empty where they may.
    QString cannotPatch{};
    QString cannotDelete{};
    bool hasLapsedFinalizer = false;
};

enum class SecretValues : bool { Leave, Reveal };
Result<Details> readDetails(Cluster& cluster, const ObjectRef& ref, SecretValues values, const Stop& stop);

} // namespace mainstay
