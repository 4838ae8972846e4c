#pragma once

#include "app/cli/invocation.h"

// Each returns the program's exit status.
namespace mainstay::cli {

Result<int> runContexts(Invocation& invocation);
Result<int> runTree(Invocation& invocation);
Result<int> runSnapshot(Invocation& invocation);

Result<int> runDiff(Invocation& invocation);
Result<int> runReconcile(Invocation& invocation);
Result<int> runCompare(Invocation& invocation);

Result<int> runAdopt(Invocation& invocation);
Result<int> runRelease(Invocation& invocation);
Result<int> runClaim(Invocation& invocation);
Result<int> runDelete(Invocation& invocation);
Result<int> runHandover(Invocation& invocation);
Result<int> runHold(Invocation& invocation);
Result<int> runPause(Invocation& invocation);

Result<int> runSchedule(Invocation& invocation);

Result<int> runHistory(Invocation& invocation);
Result<int> runUndo(Invocation& invocation);

Result<int> runPatchCreate(Invocation& invocation);
Result<int> runPatchApply(Invocation& invocation);

Result<int> runSandbox(Invocation& invocation);
Result<int> runCompletion(Invocation& invocation);

} // namespace mainstay::cli
