#include "app/cli/commands.h"
#include "core/sandbox/sandbox.h"

namespace mainstay::cli {

Result<int> runSandbox(Invocation& invocation) {
    TRY(invocation.requireOutput());
    const Arguments& args = invocation.args;
    const ControlPlane::Options options{
        {.kubernetes = args.values.text("kubernetes"), .onProgress = [](const QString& line) { inform(line); }}};
    const auto sample = args.values.has("empty") ? nullptr : TRY(Sandbox::start(options, invocation.stop));
    const auto bare = args.values.has("empty") ? TRY(ControlPlane::start(options, invocation.stop)) : nullptr;
    if (sample)
        TRY(sample->rememberSource(invocation.settings));
    const std::string kubeconfig = (sample ? sample->plane() : *bare).kubeconfig().toStdString();
    const Json paths{{"kubeconfig", kubeconfig},
                     {"manifest", sample ? Json(sample->manifestPath().toStdString()) : Json()}};
    print((args.wantsJson() ? toJsonText(paths) : kubeconfig) + "\n");

    inform(say(Tr::tr("The sandbox runs until you interrupt it. In another terminal:\n  export KUBECONFIG=%1"),
               shellQuoted(kubeconfig)));
    if (sample)
        inform("  kubectl-mainstay tree istiooperator/demo\n  kubectl-mainstay diff istiooperator/demo");
    while (sleepFor(std::chrono::hours(1), invocation.stop)) {
    }
    return kDone;
}

} // namespace mainstay::cli
