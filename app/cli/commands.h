#pragma once

#include "app/cli/invocation.h"

namespace mainstay::cli {

std::vector<Parameter> globalParameters();
/// Those that read or work offline, and one for each action.
const std::vector<Command>& allCommands();

Result<int> runContexts(Invocation& invocation);
Result<int> runTree(Invocation& invocation);
Result<int> runFleet(Invocation& invocation);
Result<int> runWhy(Invocation& invocation);
Result<int> runRelated(Invocation& invocation);
Result<int> runLogs(Invocation& invocation);
Result<int> runOperators(Invocation& invocation);
Result<int> runList(Invocation& invocation);
Result<int> runSnapshot(Invocation& invocation);
Result<int> runCompare(Invocation& invocation);
Result<int> runHistory(Invocation& invocation);
Result<int> runPatchCreate(Invocation& invocation);
Result<int> runPatchApply(Invocation& invocation);
Result<int> runSandbox(Invocation& invocation);
Result<int> runCompletion(Invocation& invocation);

} // namespace mainstay::cli
