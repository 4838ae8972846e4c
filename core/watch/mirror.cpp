#include "core/watch/mirror.h"

namespace mainstay {
namespace {

bool definesKinds(const Kind& kind) {
    return kind.isCrd() || kind.is("apiregistration.k8s.io", "APIService");
}

ContextStatus statusOfFailure(const Error& error, ContextStatus::State otherwise, UnixTime since) {
    return {error.kind == ErrorKind::SignIn ? ContextStatus::State::SignInNeeded : otherwise, error.message, since};
}

} // namespace

Mirror::Mirror(WatchHub& hub, std::function<void()> onChange)
    : hub_(hub), onChange_(std::move(onChange)), backoff_(hub.cluster()->connection().timing()),
      steering_({}, [this](const Stop& stop) { steer(stop); }, [this](const Error& error) { noteFailure(error); }) {
    doorbell_->mirror = this;
    steering_.poke();
}

Mirror::~Mirror() {
    {
        const std::scoped_lock lock(doorbell_->mutex);
        doorbell_->mirror = nullptr;
    }
    steering_.stop();
    watched_.clear();
}

void Mirror::retry() {
    hub_.retry();
    catalogOutdated_ = true;
    steering_.poke();
}

void Mirror::wantHealth(const std::vector<KindPtr>& kinds) {
    const std::scoped_lock lock(healthMutex_);
    if (!std::exchange(healthWanted_, true))
        steering_.poke();
    for (const KindPtr& kind : kinds) {
        if (healthKinds_.insert(kind->qualifiedResource()).second)
            steering_.poke();
    }
}

void Mirror::rediscoverIn(Milliseconds delay) {
    if (nextDiscovery_ > Clock::now() && nextDiscovery_ <= Clock::now() + delay)
        return;
    nextDiscovery_ = Clock::now() + delay;
    hub_.cluster()->connection().http().after(delay, {}, [doorbell = doorbell_] {
        const std::scoped_lock lock(doorbell->mutex);
        if (doorbell->mirror) {
            doorbell->mirror->catalogOutdated_ = true;
            doorbell->mirror->steering_.poke();
        }
    });
}

bool Mirror::isSettled(const Watched& watched) {
    if (watched.kind->namespaced && !watched.triedNamespaces && watched.current.at("")->state().isDenied())
        return false;
    return std::ranges::all_of(watched.current,
                               [](const auto& entry) { return entry.second->state().isSettled(); });
}

/// Events do not count during the first load, and a CRD may have come since discovery.
bool Mirror::hasMissedADefinition() const {
    const auto crds = watched_.find("customresourcedefinitions.apiextensions.k8s.io");
    return crds != watched_.end() &&
           std::ranges::any_of(crds->second.current.at("")->list(),
                               [this](const MetadataPtr& crd) { return !watched_.contains(crd->name); });
}

void Mirror::steer(const Stop& stop) {
    // Discovery trails a CRD's last change by a moment, so it is asked now and again shortly.
    if (definitionsChanged_.exchange(false)) {
        catalogOutdated_ = true;
        rediscoverIn(std::chrono::seconds(1));
    }
    if (catalogOutdated_.exchange(false))
        rediscover(stop);
    fallBackToNamespaces(stop);
    if (catalog_ && std::ranges::all_of(watched_, [](const auto& entry) { return isSettled(entry.second); }) &&
        !loaded_.exchange(true) && hasMissedADefinition()) {
        definitionsChanged_ = true;
        steering_.poke();
    }
    if (loaded_)
        upgradeToHealth();
    onChange_();
}

void Mirror::noteFailure(const Error& error) {
    {
        const std::scoped_lock lock(mutex_);
        discoveryError_ = error;
    }
    rediscoverIn(backoff_.next());
    onChange_();
}

void Mirror::rediscover(const Stop& stop) {
    const auto catalog = hub_.cluster()->catalog(Freshness::Current, stop);
    {
        const std::scoped_lock lock(mutex_);
        discoveryError_ = catalog ? std::nullopt : std::optional(catalog.error());
    }
    if (catalog)
        followCatalog(*catalog);
    // One who may not watch CRDs has no other way to learn of new kinds.
    const auto crds = watched_.find("customresourcedefinitions.apiextensions.k8s.io");
    if (!catalog)
        rediscoverIn(backoff_.next());
    else if (!catalog_->gaps().empty() || crds == watched_.end() || crds->second.current.at("")->state().isDenied())
        rediscoverIn(10 * hub_.cluster()->connection().timing().longestBackoff);
}

void Mirror::add(Watches& watches, const KindPtr& kind, const std::string& ns, Detail detail) {
    const auto onEvent = [this, defines = definesKinds(*kind)](const Event&) -> Result<> {
        if (!loaded_)
            return {};
        onChange_();
        if (defines) {
            definitionsChanged_ = true;
            steering_.poke();
        }
        return {};
    };
    watches[ns] = hub_.subscribe({.kind = kind, .ns = ns, .detail = detail},
                                 {.handler = onEvent, .onState = [this] { steering_.poke(); }})
                      .value();
}

void Mirror::followCatalog(const CatalogPtr& catalog) {
    const std::scoped_lock lock(mutex_);
    catalog_ = catalog;
    excluded_.clear();
    std::erase_if(watched_, [&](const auto& entry) {
        const Kind& kind = *entry.second.kind;
        const KindPtr served = catalog->find(kind.group, kind.name);
        return served ? *served != kind : !catalog->gapIn(kind.group);
    });
    for (const KindPtr& kind : catalog->watchable()) {
        const std::string resource = kind->qualifiedResource();
        if (const auto allowed = hub_.cluster()->requireInScope(*kind); !allowed) {
            excluded_.push_back({resource, allowed.error()});
            continue;
        }
        Watched& watched = watched_.try_emplace(resource, Watched{kind}).first->second;
        if (watched.current.empty())
            add(watched.current, kind, "", leastDetail(*kind));
        watched.triedNamespaces = false;
    }
}

void Mirror::fallBackToNamespaces(const Stop& stop) {
    for (auto& [resource, watched] : watched_) {
        const Subscription& clusterWide = *watched.current.at("");
        const WatchState state = clusterWide.state();
        if (state.isDenied() && !state.listed && !watched.triedNamespaces) {
            const Strings namespaces =
                watched.kind->namespaced ? hub_.cluster()->namespacesToTry(*watched.kind, stop) : Strings();
            const std::scoped_lock lock(mutex_);
            for (const auto& ns : namespaces) {
                if (!watched.current.contains(ns))
                    add(watched.current, watched.kind, ns, clusterWide.query().detail);
            }
            watched.triedNamespaces = true;
            if (watched.kind->isCrd())
                rediscoverIn(10 * hub_.cluster()->connection().timing().longestBackoff);
        } else if (state.listed && watched.current.size() > 1) {
            const std::scoped_lock lock(mutex_);
            std::erase_if(watched.current, [](const auto& entry) { return !entry.first.empty(); });
            watched.triedNamespaces = false;
        }
    }
}

void Mirror::upgradeToHealth() {
    const std::scoped_lock lock(mutex_, healthMutex_);
    for (auto& [resource, watched] : watched_) {
        if (!healthKinds_.contains(resource) || watched.current.at("")->query().detail != Detail::Metadata)
            continue;
        bool ready = true;
        for (const auto& [ns, subscription] : watched.current) {
            if (!watched.withHealth.contains(ns))
                add(watched.withHealth, watched.kind, ns, Detail::Health);
            const WatchState state = watched.withHealth.at(ns)->state();
            ready = ready && (state.listed || state.isDenied());
        }
        if (ready)
            watched.current = std::exchange(watched.withHealth, {});
    }
}

Mirror::View Mirror::view() const {
    using State = ContextStatus::State;
    const std::scoped_lock lock(mutex_, healthMutex_);
    if (!catalog_)
        return {{}, discoveryError_ ? statusOfFailure(*discoveryError_, State::Failed, 0) : ContextStatus()};
    View view{{catalog_, {}, catalog_->gaps()}, {}, loaded_ && healthWanted_};
    Inventory& inventory = view.inventory;
    inventory.gaps.append_range(excluded_);
    std::optional<WatchState> stalest;
    for (const auto& [resource, watched] : watched_) {
        const WatchState clusterWide = watched.current.at("")->state();
        Gap gap{resource, clusterWide.trouble.value_or(Error{ErrorKind::Unreachable, Tr::tr("Still loading.")})};
        for (const auto& [ns, subscription] : watched.current) {
            const WatchState state = subscription->state();
            if (!state.listed || (clusterWide.listed && !ns.empty()))
                continue;
            inventory.objects.append_range(std::views::as_rvalue(subscription->list()));
            gap.readIn.push_back(ns);
            // A kind whose CRD was just deleted is about to leave the catalog.
            if (state.trouble && state.trouble->kind != ErrorKind::NotFound &&
                (!stalest || state.since < stalest->since))
                stalest = state;
        }
        if (!clusterWide.listed)
            inventory.gaps.push_back(std::move(gap));
        if (healthKinds_.contains(resource) && watched.current.at("")->query().detail == Detail::Metadata)
            view.healthLoaded = false;
    }
    if (stalest)
        view.status = statusOfFailure(*stalest->trouble, State::Stale, stalest->since);
    else if (loaded_ && inventory.gaps.empty())
        view.status = {State::Live};
    else if (loaded_)
        view.status = {State::Limited, say(Tr::tr("Not fully readable: %1"), inventory.gapNames())};
    return view;
}

} // namespace mainstay
