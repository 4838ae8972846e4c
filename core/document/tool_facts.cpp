#include "core/document/tool_facts.h"

namespace mainstay {

bool describesAnInstall(const Kind& kind) {
    return std::ranges::any_of(toolFacts().installKinds, [&](const KindName& each) { return each.names(kind); });
}

} // namespace mainstay
