#include "app/cli/invocation.h"

#include "app/common/keychain.h"
#include "core/document/operator_rules.h"
#include "core/watch/snapshot.h"

namespace mainstay::cli {

Invocation::Invocation(Arguments arguments, Stop interrupted)
    : args(std::move(arguments)), stop(std::move(interrupted)), journal(openUserJournal()) {}

Result<std::vector<std::pair<std::string, Result<ClusterPtr>>>> Invocation::openEach() const {
    if (!ruleReader_.joinable())
        ruleReader_ = std::jthread([] {
            for (const QString& problem : ruleBook().problems)
                inform(problem, Style::Warning);
        });
    std::vector<std::pair<std::string, Result<ClusterPtr>>> opened;
    if (!args.values.list("context").empty() || args.values.list("snapshot").empty()) {
        const Kubeconfig kubeconfig = TRY(Kubeconfig::load(qs(args.values.text("kubeconfig"))));
        Strings names;
        for (const auto& name : args.values.list("context").empty() ? Strings{""} : args.values.list("context"))
            addOnce(names, name);
        for (const auto& name : names) {
            const ContextConfig config = TRY(kubeconfig.context(name));
            ConnectOptions options{TRY(settings.context(config.name)), {hasTerminal(), relay}};
            if (!args.values.text("namespace").empty())
                addOnce(options.settings.namespaces, args.values.text("namespace"));
            opened.emplace_back(config.name, ApiCluster::open(config, options));
        }
    }
    // Two files of one name are told apart by their whole paths.
    for (const auto& path : args.values.list("snapshot"))
        opened.emplace_back(
            path, TRY(Snapshot::open(qs(path), stop, args.values.list("snapshot").size() > 1 ? path : "")));
    return opened;
}

Result<std::vector<ClusterPtr>> Invocation::openAll() const {
    std::vector<ClusterPtr> clusters;
    for (const auto& [name, cluster] : TRY(openEach()))
        clusters.push_back(TRY(cluster));
    return clusters;
}

std::unique_ptr<Executor> Invocation::executorFor(const ClusterPtr& cluster) const {
    return std::make_unique<Executor>(cluster, journal, settings,
                                      args.values.has("read-only") ? ReadOnly::Yes : ReadOnly::No);
}

Request Invocation::request() const {
    Request request{.values = args.values, .settings = settings, .journal = journal};
    for (const auto& text : args.values.list(args.values.has("OWNER") ? "OWNER" : "OBJECT")) {
        request.subjects.push_back({text, args.values.text("namespace"), args.values.text("revision")});
    }
    return request;
}

Result<> Invocation::requireOutput(const Strings& others) const {
    if (isOneOf(args.output(), {"", "text", "json"}) || contains(others, args.output()))
        return {};
    Strings formats{"json"};
    formats.append_range(others);
    return invalid(Tr::tr("%1 cannot print \"%2\". Use -o with one of: %3"), args.command->name, args.output(),
                   join(formats, ", "));
}

Result<Consent> Invocation::consent() const {
    Consent given = args.values.has("force") ? Consent::toAll() : Consent();
    for (const auto& name : args.values.list("allow"))
        given.codes.insert(TRY(codeNamed(trimmed(name))));
    return given;
}

void Invocation::reportTraffic(const std::vector<ClusterPtr>& clusters) const {
    for (const ClusterPtr& cluster : clusters) {
        if (args.values.has("verbose") && cluster->api()) {
            const Traffic traffic = cluster->api()->connection().traffic();
            inform(say(Tr::tr("%1: %2 requests, %3 bytes"), cluster->name(), traffic.requests, traffic.bytes));
        }
    }
}

} // namespace mainstay::cli
