#include "tests/ui/sample_desk.h"

#include "core/sandbox/sample.h"
#include "tests/support/relay.h"

namespace mainstay::test {

SampleCluster::SampleCluster(const std::string& context)
    : TestCluster({.context = context}),
      pods_(must(PodSimulator::start(plane().cluster(), {"demo-mesh", "demo-shop", "demo-monitoring"}))) {
    ns = "demo-mesh";
    must(installSample(api(), manifest, {}));
    cli("reconcile istiooperator/demo --remember --remove-extra --yes -f " + manifest).exits(0);
    // The autoscaler would otherwise do this at some moment in the next 15 seconds.
    scale("deploy/istiod-stable", 2);
}

QString SampleCluster::manifestFor(const std::string& version) const {
    return scratchFile("mesh.yaml", qs(contentOf(manifest)).replace("1.23.6", qs(version)).toStdString());
}

Json SampleCluster::istiodImage() {
    return field(get("deploy/istiod-stable"), "spec.template.spec.containers[0].image");
}

std::unique_ptr<Desk> deskAtHome(const std::vector<TestCluster*>& clusters) {
    std::vector<ContextConfig> configs;
    Strings names;
    for (const TestCluster* cluster : clusters)
        names.push_back(configs.emplace_back(cluster->api().config()).name);
    auto desk = std::make_unique<Desk>(scratchFile("config", kubeconfigOf(configs)), ui::MainWindow::Start{names});
    eventually([&] {
        return std::ranges::count(desk->window.frame()->contexts, ContextStatus::State::Live,
                                  [](const ContextInfo& each) { return each.state.status.state; }) ==
               std::ssize(names);
    });
    desk->window.resize(1280, 720);
    return desk;
}

std::unique_ptr<Desk> deskAtTheMesh(const std::vector<TestCluster*>& clusters) {
    auto desk = deskAtHome(clusters);
    desk->clickRow("sidebar", " demo");
    eventually([&] { return desk->window.frame()->view.owner.has_value(); });
    return desk;
}

} // namespace mainstay::test
