#pragma once

#include "core/client/cluster.h"
#include "core/diagnose/certificates.h"
#include "core/diagnose/containers.h"
#include "core/ownership/graph.h"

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
    /// What `kubectl get -o wide` shows of it.
    std::vector<std::pair<QString, QString>> columns{};
    std::vector<CertificateInfo> certificates{};
    std::vector<ContainerInfo> containers{};
    /// Set if those count only some of a workload's Pods: of how many.
    std::size_t sampledFrom = 0;
    /// What of all this could not be read.
    std::vector<Gap> gaps{};
};

enum class SecretValues : bool { Leave, Reveal };
Result<Details> readDetails(Cluster& cluster, const Graph& graph, NodeIndex node, SecretValues values,
                            const Stop& stop);

} // namespace mainstay
