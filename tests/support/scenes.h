#pragma once

#include "tests/support/test_cluster.h"

namespace mainstay::test {

/// One small Istio install, from tests/fixtures/istio.
struct Install {
    std::string ns = "istio-system";
    /// As its labels give it.
    std::string name = "mesh";
    std::string revision = "default";
    std::string version = "1.23.6";

    /// `tag` is that of its image, by default its version.
    [[nodiscard]] std::string rendered(const std::string& tag = {}) const;
    /// With the installer's marks on all but what a controller owns.
    [[nodiscard]] std::vector<Json> marked(const std::string& manifests) const;
    [[nodiscard]] std::vector<Json> members() const { return marked(rendered()); }
    void applyTo(TestCluster& cluster, const std::string& tag = {}) const;
    /// A stand-in of its version that renders it.
    [[nodiscard]] QString istioctl() const;
    [[nodiscard]] std::string istioOperator(const std::string& spec = {}, const std::string& finalizer = {}) const;
};

/// Saves these groups of objects as one cluster's dump, and returns the option that reads it.
QString dumpOf(std::initializer_list<std::vector<Json>> groups);
/// The Plan that a command prints for a dump, to which it cannot write.
Json plannedOn(const QString& dump, const QString& command, const Here& here = Here());
/// A chart that prints this manifest, whatever braces it holds.
QString chartOf(const std::string& manifest);
Strings sorted(Strings texts);

} // namespace mainstay::test
