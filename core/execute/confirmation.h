#pragma once

#include "core/execute/executor.h"

namespace mainstay {

/// Adds to the outcome whether each operator has confirmed the written ones of these steps. With a deadline it
/// waits, and fails the outcome if one has not by then.
void readConfirmations(Cluster& cluster, const std::vector<Step>& steps, std::optional<Clock::time_point> deadline,
                       Outcome& outcome, const Stop& stop);

} // namespace mainstay
