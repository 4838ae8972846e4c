#include "core/execute/confirmation.h"

namespace mainstay {
namespace {

QString wordsFor(const Step& step, std::optional<bool> state) {
    const QString pattern = !state    ? Tr::tr("%1 does not say when it has taken note of this change to %2.")
                            : !*state ? Tr::tr("%1 has not confirmed the change to %2 yet.")
                            : step.awaits->paused ? Tr::tr("%1 has confirmed that %2 is paused.")
                                                  : Tr::tr("%1 has confirmed that %2 is no longer paused.");
    return say(pattern, oneLine(qs(step.awaits->byWhom)), step.ref.label());
}

bool isConfirmed(Cluster& cluster, const Step& step, std::optional<Clock::time_point> deadline, const Stop& stop) {
    for (Milliseconds pause{50};; pause = std::min(2 * pause, Milliseconds(1000))) {
        const JsonPtr object = cluster.get(step.ref, stop).value_or(nullptr);
        if (object && passing(step.awaits->whilePaused, *object).has_value() == step.awaits->paused)
            return true;
        if (!deadline || Clock::now() > *deadline || !sleepFor(pause, stop))
            return false;
    }
}

} // namespace

void readConfirmations(Cluster& cluster, const std::vector<Step>& steps, std::optional<Clock::time_point> deadline,
                       Outcome& outcome, const Stop& stop) {
    for (const Step& step : steps) {
        const auto state = step.awaits->whilePaused.empty()
                               ? std::nullopt
                               : std::optional(isConfirmed(cluster, step, deadline, stop));
        outcome.confirmations.push_back({step.ref, state, wordsFor(step, state)});
        if (deadline && state == false)
            outcome.error = {ErrorKind::Server,
                             Tr::tr("It is written, but the operator has not confirmed it. Is it running?")};
    }
}

} // namespace mainstay
