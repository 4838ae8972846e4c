#include "core/loop/keeper_status.h"

namespace mainstay {

QString keeperStateLabel(KeeperStatus::State state) {
    switch (state) {
    case KeeperStatus::State::Watching: return Tr::tr("Watching");
    case KeeperStatus::State::Converged: return Tr::tr("Converged");
    case KeeperStatus::State::Standby: return Tr::tr("Standing by");
    case KeeperStatus::State::Suspended: return Tr::tr("Suspended");
    case KeeperStatus::State::AwaitingReview: return Tr::tr("Waiting for review");
    case KeeperStatus::State::Failing: return Tr::tr("Failing");
    case KeeperStatus::State::OwnerGone: return Tr::tr("Owner deleted");
    case KeeperStatus::State::Starting: break;
    }
    return Tr::tr("Starting");
}

} // namespace mainstay
