#include "app/cli/commands.h"
#include "core/ownership/read_graph.h"
#include "core/report/tree_report.h"
#include "core/tasks/context_settings.h"
#include "core/watch/save_snapshot.h"

namespace mainstay::cli {
namespace {

Result<> changeContextSettings(const Invocation& invocation, const Kubeconfig& kubeconfig) {
    const Arguments& args = invocation.args;
    const Values& values = args.values;
    if (!values.has("set-mode") && !values.has("set-namespaces") && !values.has("set-excluded-kinds"))
        return {};
    for (const auto& named : args.values.list("context").empty() ? Strings{""} : args.values.list("context")) {
        const ContextConfig config = TRY(kubeconfig.context(named));
        const std::string& name = config.name;
        ContextSettings settings = TRY(invocation.settings.context(name));
        if (values.has("set-mode"))
            settings.readOnly = values.text("set-mode") == "read-only";
        if (values.has("set-namespaces"))
            settings.namespaces = splitList(values.text("set-namespaces"));
        if (values.has("set-excluded-kinds")) {
            const Strings before =
                std::exchange(settings.excludedKinds, splitList(values.text("set-excluded-kinds")));
            TRY(checkExcludedKinds(before, settings.excludedKinds, [&]() -> Result<CatalogPtr> {
                return TRY(ApiCluster::open(config, {.login = {hasTerminal(), relay}}))
                    ->catalog(Freshness::Cached, invocation.stop);
            }));
        }
        TRY(invocation.settings.setContext(name, settings));
    }
    return {};
}

} // namespace

Result<int> runContexts(Invocation& invocation) {
    TRY(invocation.requireOutput());
    const Kubeconfig kubeconfig = TRY(Kubeconfig::load(qs(invocation.args.values.text("kubeconfig"))));
    TRY(changeContextSettings(invocation, kubeconfig));
    Json list = Json::array();
    std::vector<QStringList> rows{
        {Tr::tr("CURRENT"), Tr::tr("NAME"), Tr::tr("SERVER"), Tr::tr("USER"), Tr::tr("NAMESPACE"), Tr::tr("MODE")}};
    for (const ContextConfig& context : kubeconfig.contexts()) {
        const ContextSettings settings = TRY(invocation.settings.context(context.name));
        const bool current = context.name == kubeconfig.currentContext();
        list.push_back({{"name", context.name},
                        {"current", current},
                        {"cluster", context.cluster.name},
                        {"server", context.server()},
                        {"user", context.user.name},
                        {"namespace", context.ns},
                        {"readOnly", settings.readOnly},
                        {"namespaces", settings.namespaces},
                        {"excludedKinds", settings.excludedKinds}});
        rows.push_back({current ? "*" : "", qs(context.name), qs(context.server()), qs(context.user.name),
                        qs(context.ns), settings.readOnly ? "read-only" : "read-write"});
    }
    if (invocation.args.wantsJson())
        printJson({{"contexts", list}});
    else if (list.empty())
        inform(kubeconfig.context("").error().message);
    else
        print(formatTable(rows, colouredOutput()));
    return kDone;
}

Result<int> runTree(Invocation& invocation) {
    TRY(invocation.requireOutput({"dot"}));
    const Arguments& args = invocation.args;
    const auto opened = TRY(invocation.openEach());
    std::vector<Result<Forest::Part>> read(opened.size());
    forEachInParallel(opened.size(), opened.size(), [&](std::size_t index) {
        read[index] = opened[index].second.and_then([&](const ClusterPtr& cluster) {
            // A snapshot has no namespace of its own to start from.
            const std::string ns = args.values.text("namespace").empty() && cluster->api()
                                       ? cluster->identity().defaultNamespace
                                       : args.values.text("namespace");
            auto part = readGraph(*cluster,
                                  {invocation.request().subject(), args.values.has("all-namespaces") ? "" : ns,
                                   args.values.has("health")},
                                  invocation.stop);
            invocation.reportTraffic({cluster});
            return part;
        });
    });

    std::vector<Forest::Part> parts;
    std::vector<Incomplete> incomplete;
    for (std::size_t index = 0; index < read.size(); ++index) {
        if (!read[index]) {
            incomplete.push_back({opened[index].first, "*", read[index].error().message});
            continue;
        }
        for (const Gap& gap : read[index]->graph->inventory().gaps)
            incomplete.push_back({read[index]->graph->context(), gap.resource, gap.reason()});
        parts.push_back(std::move(*read[index]));
    }
    if (parts.empty() && read.size() == 1)
        return Failure(read.front().error());
    const int status = parts.empty() ? kFailed : kDone;
    const Forest forest(std::move(parts), {.components = args.wantsText()});
    print(args.wantsJson()         ? treeToJson(forest, incomplete)
          : args.output() == "dot" ? treeToDot(forest)
                                   : treeToText(forest, colouredOutput()));
    if (forest.rows().size() == 1 && status == kDone && !args.wantsJson())
        inform(Tr::tr("No objects were found. Name a namespace with -n, or all of them with -A."));
    if (!args.wantsJson() || status == kFailed)
        inform(reportIncomplete(incomplete));
    return status;
}

Result<int> runSnapshot(Invocation& invocation) {
    TRY(invocation.requireOutput());
    const auto clusters = TRY(invocation.openAll());
    if (clusters.size() != 1)
        return invalid(Tr::tr("%1 works on one context at a time."), invocation.args.command->name);
    std::vector<Incomplete> incomplete;
    for (const Gap& gap :
         TRY(saveSnapshot(*clusters.front(), qs(invocation.args.values.text("FILE")), invocation.stop)))
        incomplete.push_back({clusters.front()->name(), gap.resource, gap.reason()});
    inform(reportIncomplete(incomplete));
    if (invocation.args.wantsJson() && invocation.args.values.text("FILE") != "-")
        printJson({{"path", invocation.args.values.text("FILE")}, {"incomplete", incompleteToJson(incomplete)}});
    return kDone;
}

} // namespace mainstay::cli
