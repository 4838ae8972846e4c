// Watches the ConfigMaps labelled example=yes in the current context, and reconciles each when it changes.
#include <core/loop/reconcile_loop.h>

#include <iostream>

using namespace mainstay;

Result<> watchForever() {
    const auto cluster = TRY(ApiCluster::open(TRY(TRY(Kubeconfig::load()).context(""))));
    const KindPtr kind = TRY(TRY(cluster->catalog(Freshness::Cached, {}))->resolve("configmaps"));
    const Query query{.kind = kind, .labels = Selector::equal("example", "yes"), .detail = Detail::Whole};
    WatchHub hub(cluster);

    const auto announce = [](const MetadataPtr& object) -> Result<> {
        std::cout << "deleted " + object->name + "\n" << std::flush;
        return {};
    };
    const auto watch = TRY(hub.subscribe(query, {handlerFrom({.onDelete = announce})}));

    const auto reconcile = [](const ReconcileRequest& request, const MetadataPtr& object) -> Result<Next> {
        std::cout << request.cluster + ": " + object->name + " holds " + toJsonText(at(*object->object, {"data"})) +
                         "\n"
                  << std::flush;
        return Next::after(std::chrono::minutes(10));
    };
    ReconcileLoop loop(reconcilerFrom(reconcile), {});
    TRY(loop.addCluster(hub, query));
    for (;;)
        sleepFor(std::chrono::hours(1), {});
}

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::cerr << watchForever().error().message.toStdString() << '\n';
    return 1;
}
