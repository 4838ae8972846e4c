#include "app/cli/invocation.h"

#include "app/common/keychain.h"
#include "core/watch/snapshot.h"

namespace mainstay::cli {

Invocation::Invocation(Arguments arguments, Stop interrupted)
    : args(std::move(arguments)), stop(std::move(interrupted)), journal(openUserJournal()) {}

Result<std::vector<std::pair<std::string, Result<ClusterPtr>>>> Invocation::openEach() const {
    std::vector<std::pair<std::string, Result<ClusterPtr>>> opened;
    if (!args.contexts.empty() || args.snapshots.empty()) {
        const Kubeconfig kubeconfig = TRY(Kubeconfig::load(qs(args.kubeconfig)));
        Strings names;
        for (const auto& name : args.contexts.empty() ? Strings{""} : args.contexts)
            addOnce(names, name);
        for (const auto& name : names) {
            const ContextConfig config = TRY(kubeconfig.context(name));
            ConnectOptions options{TRY(settings.context(config.name)), {hasTerminal(), relay}};
            if (!args.ns.empty())
                addOnce(options.settings.namespaces, args.ns);
            opened.emplace_back(config.name, ApiCluster::open(config, options));
        }
    }
    // Two files of one name are told apart by their whole paths.
    for (const auto& path : args.snapshots)
        opened.emplace_back(path, TRY(Snapshot::open(qs(path), stop, args.snapshots.size() > 1 ? path : "")));
    return opened;
}

Result<std::vector<ClusterPtr>> Invocation::openAll() const {
    std::vector<ClusterPtr> clusters;
    for (const auto& [name, cluster] : TRY(openEach()))
        clusters.push_back(TRY(cluster));
    return clusters;
}

std::unique_ptr<Executor> Invocation::executorFor(const ClusterPtr& cluster) const {
    return std::make_unique<Executor>(cluster, journal, settings, args.readOnly ? ReadOnly::Yes : ReadOnly::No);
}

std::optional<Naming> Invocation::subject() const {
    return args.subject.empty() ? std::nullopt : std::optional(naming(args.subject));
}

Result<> Invocation::requireOutput(Keys others) const {
    if (isOneOf(args.output, {"", "text", "json"}) || isOneOf(args.output, others))
        return {};
    Strings formats{"json"};
    formats.insert(formats.end(), others.begin(), others.end());
    return invalid(Tr::tr("%1 cannot print \"%2\". Use -o with one of: %3"), args.command, args.output,
                   join(formats, ", "));
}

Result<Consent> Invocation::consent() const {
    Consent given = args.force ? Consent::toAll() : Consent();
    for (const auto& name : args.allow)
        given.codes.insert(TRY(codeNamed(trimmed(name))));
    return given;
}

void Invocation::reportTraffic(const std::vector<ClusterPtr>& clusters) const {
    for (const ClusterPtr& cluster : clusters) {
        if (args.verbose && cluster->api()) {
            const Traffic traffic = cluster->api()->connection().traffic();
            inform(say(Tr::tr("%1: %2 requests, %3 bytes"), cluster->name(), traffic.requests, traffic.bytes));
        }
    }
}

} // namespace mainstay::cli
