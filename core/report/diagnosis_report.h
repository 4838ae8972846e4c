#pragma once

#include "core/diagnose/cause.h"
#include "core/diagnose/relations.h"
#include "core/report/styled_text.h"

namespace mainstay {

Json causeToJson(const std::string& context, const Cause& cause);
StyledText reportCauses(const Causes& causes);
/// "40 Pods", or the one by name; empty if the cause is not that of Pods, or is about the Pod itself.
QString describePods(const Cause& cause);

Json relationToJson(const std::string& context, const Relation& relation);
/// "missing", "could not be read"; empty for one that is there.
QString remarkOn(const Relation& relation);

} // namespace mainstay
