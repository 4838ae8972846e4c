#include "core/workspace/workspace.h"

#include "core/document/operator_rules.h"
#include "core/sandbox/sandbox.h"
#include "core/watch/snapshot.h"

namespace mainstay {
namespace {

/// Tokens that we wrote back ourselves are no reason to reconnect.
bool connectsAlike(ContextConfig a, ContextConfig b) {
    for (ContextConfig* config : {&a, &b}) {
        if (textAt(config->user.fields, {"auth-provider", "name"}) == "oidc") {
            eraseAt(config->user.fields, {"auth-provider", "config", "id-token"});
            eraseAt(config->user.fields, {"auth-provider", "config", "refresh-token"});
        }
    }
    return a == b;
}

Result<Session::Opened> startSandbox(const std::string& name, const Settings& settings,
                                     const std::function<void(const QString&)>& progress, const Stop& stop) {
    auto sandbox = TRY(Sandbox::start({.tools = {.onProgress = progress}, .context = name}, stop));
    ClusterPtr cluster = TRY(ApiCluster::open(sandbox->plane().cluster()->config()));
    TRY(sandbox->rememberSource(settings));
    return Session::Opened{std::move(cluster), std::shared_ptr(std::move(sandbox))};
}

} // namespace

Workspace::Workspace(Options options, Listener listener)
    : options_(std::move(options)), listener_(std::move(listener)),
      framing_(Milliseconds(10), [this](const Stop&) { publish(); }),
      steward_([this] { framing_.poke(); }, listener_.onLoopEvent),
      commanding_({}, [this](const Stop&) { runCommands(); }) {
    setAddedKubeconfigs(options_.addedKubeconfigs);
}

Workspace::~Workspace() {
    commanding_.stop();
    framing_.stop();
    forEachInParallel(entries_.size(), kOverlap, [this](std::size_t index) {
        if (entries_[index].info.session)
            entries_[index].info.session->close();
    });
}

void Workspace::command(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    commands_.push_back(std::move(task));
    commanding_.poke();
}

void Workspace::runCommands() {
    std::unique_lock lock(mutex_);
    const auto commands = std::exchange(commands_, {});
    lock.unlock();
    for (const auto& task : commands)
        surviving(task, [this](const Error& error) { problem_ = error.message; });
    std::vector<ContextInfo> contexts;
    std::ranges::transform(entries_, std::back_inserter(contexts), &Entry::info);
    lock.lock();
    base_.contexts.swap(contexts);
    base_.problem = problem_;
    base_.currentContext = current_;
    base_.ready = true;
    lock.unlock();
    framing_.poke();
    // The first call reads the files, while the contexts connect.
    const QStringList& problems = ruleBook().problems;
    lock.lock();
    if (std::exchange(base_.ruleProblems, problems) != problems)
        framing_.poke();
}

Workspace::Entry* Workspace::find(const std::string& name) {
    const auto found = std::ranges::find_if(entries_, [&](const Entry& each) { return each.info.name == name; });
    return found == entries_.end() ? nullptr : &*found;
}

Session::Opener Workspace::openerFor(const Entry& entry) const {
    return [info = ContextInfo{entry.info.name, entry.info.address, entry.info.origin}, config = entry.config,
            options = options_](const LoginHooks& login, const std::function<void(const QString&)>& progress,
                                const Stop& stop) -> Result<Session::Opened> {
        if (info.origin == ContextInfo::Origin::Sandbox)
            return startSandbox(info.name, options.settings, progress, stop);
        if (info.origin == ContextInfo::Origin::Snapshot)
            return Session::Opened{TRY(Snapshot::open(qs(info.address), stop, info.name))};
        const ContextSettings settings = TRY(options.settings.context(info.name));
        return Session::Opened{TRY(ApiCluster::open(*config, {settings, login, options.timing}))};
    };
}

void Workspace::connect(Entry& entry) {
    const SessionPtr old = entry.info.session;
    if (old)
        old->close();
    entry.info.session =
        std::make_shared<Session>(entry.info.name, openerFor(entry),
                                  Session::Services{options_.settings, options_.journal, options_.readOnly,
                                                    steward_, [this] { framing_.poke(); }});
    // The session checks that they still lead to the cluster that they were approved for.
    for (auto& [owner, repair] : old ? old->repairs() : std::map<Owner, KeepOptions>()) {
        if (!repair.approvedFor.empty())
            entry.info.session->keep(owner, std::move(repair));
    }
}

Result<std::vector<ContextConfig>> Workspace::readContexts() {
    const Kubeconfig kubeconfig = TRY(Kubeconfig::load(options_.kubeconfig));
    current_ = kubeconfig.currentContext();
    std::vector<ContextConfig> contexts = kubeconfig.contexts();
    for (const QString& file : added_) {
        const auto more = Kubeconfig::load(file);
        if (!more)
            problem_ = more.error().message;
        for (const ContextConfig& config : more ? more->contexts() : std::span<const ContextConfig>()) {
            // Settings, read-only among them, go by a context's name.
            if (const auto known = std::ranges::find(contexts, config.name, &ContextConfig::name);
                known == contexts.end())
                contexts.push_back(config);
            else if (known->server() != config.server())
                problem_ = say(Tr::tr("The context %1 of %2 is left out, since another has that name."),
                               config.name, file);
        }
    }
    return contexts;
}

void Workspace::readConfiguration() {
    problem_.clear();
    // A file that is being rewritten must not close what is open.
    const auto contexts = readContexts();
    const auto configOf = [&](const std::string& name) -> std::optional<ContextConfig> {
        if (!contexts || !contains(*contexts, name, &ContextConfig::name))
            return std::nullopt;
        return *std::ranges::find(*contexts, name, &ContextConfig::name);
    };
    if (contexts) {
        std::erase_if(entries_, [&](const Entry& each) {
            return each.config && !each.info.session && !configOf(each.info.name);
        });
        for (const ContextConfig& config : *contexts) {
            if (!find(config.name))
                entries_.push_back({{config.name}, config});
        }
    } else {
        problem_ = contexts.error().message;
    }
    for (Entry& entry : entries_) {
        const auto settings = options_.settings.context(entry.info.name);
        if (!settings)
            problem_ = settings.error().message;
        const ContextSettings before = std::exchange(entry.info.settings, settings.value_or(entry.info.settings));
        if (!entry.config)
            continue;
        const ContextConfig config = configOf(entry.info.name).value_or(*entry.config);
        const bool signedOut =
            entry.info.session && entry.info.session->state().status.state == ContextStatus::State::SignInNeeded;
        const bool changed = !connectsAlike(config, *entry.config) || (signedOut && config != *entry.config) ||
                             before.namespaces != entry.info.settings.namespaces ||
                             before.excludedKinds != entry.info.settings.excludedKinds;
        entry.config = config;
        entry.info.address = config.server();
        if (changed && entry.info.session)
            connect(entry);
    }
    std::ranges::stable_sort(entries_, {},
                             [](const Entry& each) { return std::tie(each.info.origin, each.info.name); });
}

void Workspace::reload() {
    command([this] { readConfiguration(); });
}

void Workspace::setAddedKubeconfigs(const QStringList& files) {
    command([this, files] {
        added_ = files;
        readConfiguration();
    });
}

void Workspace::open(const std::string& context) {
    command([this, context] {
        Entry* entry = find(context.empty() ? current_ : context);
        if (entry && !entry->info.session)
            connect(*entry);
        else if (!entry && !context.empty() && problem_.isEmpty())
            problem_ = say(Tr::tr("There is no context \"%1\"."), context);
    });
}

void Workspace::close(const std::string& context) {
    {
        const std::scoped_lock lock(mutex_);
        localAddresses_.erase(context);
    }
    command([this, context] {
        if (Entry* entry = find(context); entry && entry->info.session)
            std::exchange(entry->info.session, nullptr)->close();
        std::erase_if(entries_, [](const Entry& each) { return !each.config && !each.info.session; });
    });
}

std::string Workspace::addLocal(std::string name, ContextInfo::Origin origin, const std::string& address) {
    {
        const std::scoped_lock lock(mutex_);
        const auto isTaken = [&] {
            const auto local = localAddresses_.find(name);
            return local != localAddresses_.end() ? local->second != address : base_.context(name) != nullptr;
        };
        while (isTaken())
            name += "+";
        localAddresses_[name] = address;
    }
    command([=, this] {
        if (!find(name))
            connect(entries_.emplace_back(
                Entry{{name, address, origin, options_.settings.context(name).value_or(ContextSettings())}}));
    });
    return name;
}

std::string Workspace::openSnapshot(const QString& path) {
    return addLocal(Snapshot::nameFor(path), ContextInfo::Origin::Snapshot, path.toStdString());
}

std::string Workspace::openSandbox() {
    return addLocal("sandbox", ContextInfo::Origin::Sandbox, "");
}

void Workspace::setContextSettings(const std::string& context, const ContextSettings& settings) {
    command([=, this] {
        const auto saved = options_.settings.setContext(context, settings);
        readConfiguration();
        if (!saved)
            problem_ = saved.error().message;
    });
}

void Workspace::setView(View view) {
    const std::scoped_lock lock(mutex_);
    base_.view = std::move(view);
    framing_.poke();
}

void Workspace::publish() {
    std::unique_lock lock(mutex_);
    const auto frame = std::make_shared<Frame>(base_);
    lock.unlock();
    frame->keepers = steward_.statuses();
    for (ContextInfo& context : frame->contexts) {
        if (context.session)
            context.state = context.session->state();
        frame->keepers.append_range(context.state.checkedOnce);
    }
    for (const ContextInfo& context : frame->contexts) {
        std::vector<LackingMember> lacking;
        for (const KeeperStatus& keeper : frame->keepers) {
            if (keeper.context == context.name)
                lacking.append_range(keeper.drift.lacking);
        }
        if (context.session)
            context.session->setLacking(std::move(lacking));
    }
    frame->compose();
    listener_.onFrame(frame);
    std::erase_if(retired_, [](const FramePtr& old) { return old.use_count() == 1; });
    retired_.push_back(frame);
}

} // namespace mainstay
