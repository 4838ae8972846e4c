#include "core/tools/kubernetes/kubernetes.h"

#include "core/tasks/builtin_actions.h"
#include "core/tools/kubernetes/builtin_health.h"

namespace mainstay {

Tool kubernetesTool() {
    return {.facts = {.annotations = {"kubernetes.io/service-account.", "endpoints.kubernetes.io/",
                                      "mainstay.internal/"},
                      .health = builtinHealthRules(),
                      .namelessKinds = {"Kustomization"},
                      .remadeMaps = {"kube-root-ca.crt"}},
            .actions = builtinActions,
            .exports = builtinExports};
}

} // namespace mainstay
