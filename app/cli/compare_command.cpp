#include "app/cli/commands.h"
#include "app/cli/plan_flow.h"
#include "core/actions/compare_clusters.h"

namespace mainstay::cli {

Result<int> runCompare(Invocation& invocation) {
    Values& values = invocation.args.values;
    // They are opened in this order, whatever the order in which they were typed.
    const std::string openedFirst = values.has("context")    ? "context"
                                    : values.has("snapshot") ? "snapshot"
                                                             : "filename";
    Strings files = values.list("snapshot");
    files.append_range(values.list("filename"));
    values.set("snapshot", files);
    auto clusters = TRY(invocation.openAll());
    if (clusters.size() != 2)
        return invalid(Tr::tr("Name two things to compare, with --context, --snapshot or -f."));
    if (invocation.args.firstSide != openedFirst)
        std::swap(clusters[0], clusters[1]);
    return showComparison(invocation, {clusters[0]}, [&](Cluster& left, const Request& request, const Stop& stop) {
        return proposing(compareClusters(left, *clusters[1], request.subject(), stop));
    });
}

} // namespace mainstay::cli
