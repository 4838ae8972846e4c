#include "core/workspace/session.h"

#include "core/client/access.h"
#include "core/tasks/reconcile_actions.h"

#include <numeric>

namespace mainstay {
namespace {

/// Changes are gathered for this long, so that churn makes a few graphs a second rather than hundreds.
constexpr Milliseconds kGraphPause{40};
constexpr std::size_t kMostAttended = 10;

bool isCustomOwner(const Graph& graph, const Owner& owner) {
    const auto index = graph.find(owner);
    return index && isCustomKind(*graph[*index].object->kind) && !graph[*index].children.empty();
}

void forget(Session::State& state, const Owner& owner) {
    std::erase_if(state.checkedOnce, [&](const KeeperStatus& each) { return each.owner == owner; });
}

} // namespace

Session::Session(std::string name, Opener opener, Services services)
    : name_(std::move(name)), opener_(std::move(opener)), services_(std::move(services)),
      refresher_(
          kGraphPause, [this](const Stop& stop) { refresh(stop); },
          [this](const Error& error) {
              change([&](State& state) { state.status = {ContextStatus::State::Failed, error.message}; });
          }) {
    refresher_.poke();
}

Session::~Session() {
    close();
}

void Session::close() {
    std::unique_lock lock(mutex_);
    if (std::exchange(closed_, true))
        return;
    lock.unlock();
    refresher_.stop();
    services_.steward.dropCluster(name_);
    cancelLogin();
    lock.lock();
    const auto mirror = std::move(mirror_);
    lock.unlock();
}

Session::State Session::state() const {
    const std::scoped_lock lock(mutex_);
    return state_;
}

Executor* Session::executor() const {
    const std::scoped_lock lock(mutex_);
    return executor_.get();
}

WatchHub* Session::hub() const {
    const std::scoped_lock lock(mutex_);
    return hub_.get();
}

void Session::change(const std::function<void(State&)>& edit) {
    const std::scoped_lock lock(mutex_);
    edit(state_);
    if (!closed_)
        services_.onChange();
}

bool Session::isClosed() const {
    const std::scoped_lock lock(mutex_);
    return closed_;
}

void Session::retry() {
    const std::scoped_lock lock(mutex_);
    mayOpen_ = true;
    if (mirror_)
        mirror_->retry();
    refresher_.poke();
}

void Session::cancelLogin() const {
    if (WatchHub* watches = hub())
        watches->cluster()->connection().cancelLogin();
}

void Session::attend(const Owner& owner) {
    const std::scoped_lock lock(mutex_);
    if (!attended_.empty() && attended_.front() == owner)
        return;
    // Each workload that is clicked is an owner by reference, and must not push the releases out.
    std::erase_if(attended_, [&](const Owner& each) { return each == owner || each.via == Via::OwnerReference; });
    attended_.push_front(owner);
    attended_.resize(std::min(attended_.size(), kMostAttended));
    refresher_.poke();
}

void Session::keep(const Owner& owner, std::optional<KeepOptions> options) {
    const std::scoped_lock lock(mutex_);
    repairs_.erase(owner);
    if (options)
        repairs_.emplace(owner, std::move(*options));
    restarts_.insert(owner);
    refresher_.poke();
}

std::map<Owner, KeepOptions> Session::repairs() const {
    const std::scoped_lock lock(mutex_);
    return repairs_;
}

void Session::setLacking(std::vector<LackingMember> lacking) {
    const std::scoped_lock lock(mutex_);
    if (lacking_ == lacking)
        return;
    lacking_ = std::move(lacking);
    lackingChanged_ = true;
    refresher_.poke();
}

Result<> Session::open(const Stop& stop) {
    const LoginHooks login{
        .onMessage =
            [this](const QString& text) {
                change([&](State& state) { state.loginMessage = (state.loginMessage + text).right(2000); });
            },
        .onLogin =
            [this](bool running) {
                change([&](State& state) {
                    state.loggingIn = running;
                    state.loginMessage.clear();
                });
            }};
    const auto progress = [this](const QString& text) {
        change([&](State& state) { state.status = {ContextStatus::State::Connecting, text}; });
    };
    progress({});
    Opened opened = TRY(catching([&] { return opener_(login, progress, stop); }));
    TRY(services_.settings.hasPolicies());
    if (!opened.cluster->api()) {
        const auto survey = Survey::of(name_, TRY(takeInventory(*opened.cluster, {}, stop)));
        change([&](State& state) { state = {survey, {ContextStatus::State::Snapshot}, true}; });
    }
    const std::scoped_lock lock(mutex_);
    opened_ = std::move(opened);
    executor_ =
        std::make_unique<Executor>(opened_.cluster, services_.journal, services_.settings, services_.readOnly);
    if (opened_.cluster->api()) {
        hub_ = std::make_unique<WatchHub>(std::static_pointer_cast<ApiCluster>(opened_.cluster));
        mirror_ = std::make_unique<Mirror>(*hub_, [this] { refresher_.poke(); });
    }
    return {};
}

void Session::refresh(const Stop& stop) {
    if (!executor_) {
        std::unique_lock lock(mutex_);
        if (!std::exchange(mayOpen_, false))
            return;
        lock.unlock();
        if (const auto opened = open(stop); !opened) {
            change([&](State& state) { state.status = {ContextStatus::State::Failed, opened.error().message}; });
            return;
        }
    }
    std::unique_lock lock(mutex_);
    const auto lacking = lacking_;
    const bool lacksOthers = std::exchange(lackingChanged_, false);
    lock.unlock();
    if (auto inventory = !hub_ && lacksOthers ? takeInventory(*opened_.cluster, {}, stop) : cancelled())
        change(
            [survey = Survey::of(name_, std::move(*inventory), lacking)](State& state) { state.survey = survey; });
    if (mirror_) {
        Mirror::View view = mirror_->view();
        const auto survey =
            view.inventory.catalog ? Survey::of(name_, std::move(view.inventory), lacking) : nullptr;
        std::shared_ptr<const Survey> previous;
        change([&](State& state) {
            previous = std::exchange(state.survey, survey);
            state.status = view.status;
            state.healthLoaded = view.healthLoaded;
        });
        if (!survey || view.status.state == ContextStatus::State::Connecting)
            return;
        std::vector<NodeIndex> all(survey->graph->nodes().size());
        std::iota(all.begin(), all.end(), 0);
        mirror_->wantHealth(kindsWithHealth(*survey->graph, all));
    }
    tendOwners(*state().survey, stop);
}

void Session::tendOwners(const Survey& survey, const Stop& stop) {
    std::unique_lock lock(mutex_);
    const auto restarts = std::exchange(restarts_, {});
    const auto repairs = repairs_;
    const auto attended = attended_;
    lock.unlock();
    if (!restarts.empty() || !remembered_) {
        auto book = openPolicies(stop);
        remembered_ = book ? std::optional(std::move(*book)) : std::nullopt;
    }
    const auto isRemembered = [this](const Owner& owner) {
        return remembered_ && !remembered_->isEmpty() && remembered_->has(owner);
    };

    const Graph& graph = *survey.graph;
    std::set<Owner> wanted;
    for (const NodeIndex index : survey.owners) {
        const Owner& owner = *graph[index].owner;
        if (wayOf(owner.via).isAlwaysChecked() || contains(attended, owner) || isRemembered(owner))
            wanted.insert(owner);
    }
    for (const auto& [owner, options] : repairs)
        wanted.insert(owner);
    if (!attended.empty() && attended.front().via == Via::OwnerReference &&
        (isRemembered(attended.front()) || isCustomOwner(graph, attended.front())))
        wanted.insert(attended.front());
    for (const Owner& owner : std::set(checked_)) {
        if (!wanted.contains(owner) || restarts.contains(owner)) {
            services_.steward.drop(name_, owner);
            checked_.erase(owner);
        }
    }
    for (const Owner& owner : wanted) {
        if (checked_.contains(owner))
            continue;
        const FoundOwner found = ownerIn(graph, owner);
        if (owner.via == Via::OwnerReference && !found.anchor)
            continue;
        const auto started = startChecking(found, stop);
        // What cannot be started for want of an answer is tried again with the next graph.
        if (started || started.error().kind == ErrorKind::Invalid || !hub_)
            checked_.insert(owner);
        if (!started)
            report({.context = name_,
                    .owner = owner,
                    .state = KeeperStatus::State::Failing,
                    .detail = started.error().message});
    }
}

Result<std::optional<KeepOptions>> Session::approvedRepair(const Owner& owner, const Stop& stop) {
    if (!hub_ || !repairs().contains(owner))
        return std::nullopt;
    const std::string cluster = TRY(clusterId(*hub_->cluster(), stop));
    const std::scoped_lock lock(mutex_);
    const auto repair = repairs_.find(owner);
    if (repair == repairs_.end())
        return std::nullopt;
    if (!isOneOf(std::exchange(repair->second.approvedFor, cluster), {"", cluster})) {
        repairs_.erase(repair);
        return std::nullopt;
    }
    return repair->second;
}

Result<PolicyBook> Session::openPolicies(const Stop& stop) const {
    return PolicyBook::open(*opened_.cluster, services_.settings, PolicyBook::Use::Reading, stop);
}

Result<> Session::startChecking(const FoundOwner& found, const Stop& stop) {
    auto options = TRY(approvedRepair(found.owner, stop));
    if (!options)
        options = TRY(checkingOptions(TRY(openPolicies(stop)).of(found.owner)));
    if (!hub_) {
        report(
            TRY(checkOnce(*opened_.cluster, TRY(findOwner(*opened_.cluster, found.owner, stop)), *options, stop)));
        return {};
    }
    change([&](State& state) { forget(state, found.owner); });
    services_.steward.keep(*hub_, *executor_, found, std::move(*options));
    return {};
}

void Session::report(const KeeperStatus& status) {
    change([&](State& state) {
        forget(state, status.owner);
        state.checkedOnce.push_back(status);
    });
}

} // namespace mainstay
