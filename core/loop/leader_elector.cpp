#include "core/loop/leader_elector.h"

#include <QDateTime>
#include <QSysInfo>

namespace mainstay {
namespace {

std::string microTime() {
    return QDateTime::currentDateTimeUtc().toString("yyyy-MM-ddTHH:mm:ss.zzz000Z").toStdString();
}

} // namespace

std::string LeaderElector::newIdentity() {
    return (qEnvironmentVariable("USER", "mainstay") + '@' + QSysInfo::machineHostName()).toStdString() + "-" +
           randomHex(3);
}

Result<> LeaderElector::write(const JsonPtr& current, Json spec, const Stop& stop) {
    Json lease = current ? *current
                         : Json{{"apiVersion", lease_.kind->apiVersion()},
                                {"kind", lease_.kind->name},
                                {"metadata", {{"name", lease_.name}}}};
    lease["spec"] = std::move(spec);
    const std::string path = TRY(current ? objectPath(lease_) : collectionPath(*lease_.kind, lease_.ns));
    const Json stored =
        TRY(cluster_.call({.method = current ? "PUT" : "POST", .path = path, .body = toJsonText(lease)}, stop));
    const std::scoped_lock lock(mutex_);
    observed_ = at(stored, {"spec"});
    observedAt_ = now_();
    return {};
}

Result<> LeaderElector::tick(const Stop& stop) {
    const auto started = now_();
    const UnixTime startedOnWallClock = now();
    const JsonPtr current = TRY(cluster_.get(lease_, stop));
    Json spec = current ? at(*current, {"spec"}) : Json::object();
    const std::string holder = textAt(spec, {"holderIdentity"});
    {
        const std::scoped_lock lock(mutex_);
        if (std::exchange(observed_, spec) != spec)
            observedAt_ = now_();
        if (holder != identity_) {
            renewedAt_.reset();
            if (!holder.empty() &&
                now_() < observedAt_ + std::chrono::seconds(integerAt(spec, {"leaseDurationSeconds"})))
                return {};
        }
    }
    if (holder != identity_) {
        ensure(spec, {"leaseTransitions"}) = integerAt(spec, {"leaseTransitions"}, -1) + 1;
        spec["acquireTime"] = microTime();
    }
    spec.update({{"holderIdentity", identity_},
                 {"leaseDurationSeconds", kLeaseDuration.count()},
                 {"renewTime", microTime()}});
    const auto written = write(current, std::move(spec), stop);
    // Another candidate was quicker.
    if (failedWith(written, ErrorKind::Conflict))
        return {};
    TRY(written);
    const std::scoped_lock lock(mutex_);
    renewedAt_ = started;
    renewedOnWallClock_ = startedOnWallClock;
    return {};
}

Result<> LeaderElector::release(const Stop& stop) {
    {
        const std::scoped_lock lock(mutex_);
        if (!std::exchange(renewedAt_, std::nullopt))
            return {};
    }
    const JsonPtr current = TRY(cluster_.get(lease_, stop));
    if (!current || textAt(*current, {"spec", "holderIdentity"}) != identity_)
        return {};
    Json spec = at(*current, {"spec"});
    spec.update({{"holderIdentity", ""}, {"leaseDurationSeconds", 1}});
    return write(current, std::move(spec), stop);
}

bool LeaderElector::isLeader() const {
    const std::scoped_lock lock(mutex_);
    return renewedAt_ && now_() < *renewedAt_ + kRenewDeadline &&
           now() <= renewedOnWallClock_ + kRenewDeadline.count();
}

std::string LeaderElector::holder() const {
    const std::scoped_lock lock(mutex_);
    return textAt(observed_, {"holderIdentity"});
}

} // namespace mainstay
