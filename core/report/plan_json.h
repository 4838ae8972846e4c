#pragma once

#include "core/execute/executor.h"

#include <span>

namespace mainstay {

/// The Plans of one or more contexts as the command line's JSON, with Secrets masked.
Json plansToJson(std::span<const Plan> plans, const Advisor& advisor);
Json outcomeToJson(const std::string& context, const Outcome& outcome);
Json entryToJson(const JournalEntry& entry);

/// A patch's body, with a Secret's values masked.
JsonPtr maskedBody(const Patch& patch, const SecretMask& mask);

} // namespace mainstay
