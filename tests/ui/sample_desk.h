#pragma once

#include "core/sandbox/pod_simulator.h"
#include "tests/ui/desk.h"

namespace mainstay::test {

/// A cluster with the sandbox's sample in it, whose manifest is remembered as the mesh's source.
class SampleCluster : public TestCluster {
public:
    explicit SampleCluster(const std::string& context = "sandbox");

    /// The sample's manifest with other images, in a file.
    [[nodiscard]] QString manifestFor(const std::string& version) const;
    [[nodiscard]] Json istiodImage();

    const QString manifest = scratchPath("mesh.yaml");

private:
    std::unique_ptr<PodSimulator> pods_;
};

/// The window at Home, at 1280 by 720, once all of these are live.
std::unique_ptr<Desk> deskAtHome(const std::vector<TestCluster*>& clusters);
/// The window on the first of these clusters, at the sample mesh.
std::unique_ptr<Desk> deskAtTheMesh(const std::vector<TestCluster*>& clusters);

} // namespace mainstay::test
