#pragma once

#include "core/journal/journal.h"

namespace mainstay {

/// The user's journal, with its key in the system keychain.
std::shared_ptr<Journal> openUserJournal();

} // namespace mainstay
