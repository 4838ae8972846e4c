#pragma once

#include "core/client/connection.h"

#include <QRandomGenerator>

namespace mainstay {

/// Delays that double up to a limit, with jitter, so that clients do not all return to a recovering server at once.
class Backoff {
public:
    explicit Backoff(const Timing& timing) : first_(timing.firstBackoff), longest_(timing.longestBackoff) {}

    Milliseconds next() {
        constexpr std::chrono::minutes kForgiveAfter{2};
        const bool calm = Clock::now() - std::exchange(lastUsed_, Clock::now()) > kForgiveAfter;
        current_ = calm ? first_ : std::clamp(2 * current_, first_, longest_);
        return current_ + Milliseconds(QRandomGenerator::global()->bounded(static_cast<int>(current_.count())));
    }
    void reset() { current_ = {}; }

private:
    Milliseconds first_;
    Milliseconds longest_;
    Milliseconds current_{};
    Clock::time_point lastUsed_ = Clock::now();
};

} // namespace mainstay
