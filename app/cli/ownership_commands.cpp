#include "app/cli/commands.h"
#include "app/cli/plan_flow.h"
#include "core/actions/handover.h"
#include "core/actions/holds.h"
#include "core/actions/ownership_change.h"
#include "core/actions/pause.h"
#include "core/actions/removal.h"
#include "core/desired/source_files.h"

namespace mainstay::cli {
namespace {

Result<std::vector<ObjectRef>> namedObjects(const Invocation& invocation, Cluster& cluster) {
    std::vector<ObjectRef> refs;
    for (const auto& text : invocation.args.objects)
        refs.push_back(TRY(resolveObject(cluster, invocation.naming(text), invocation.stop)));
    return refs;
}

Naming ownerNaming(const Arguments& args) {
    return {args.owner, args.ownerNamespace.empty() ? args.ns : args.ownerNamespace, args.revision};
}

/// Nothing if the subject is a plain object, whose members need not be looked for.
Result<std::optional<FoundOwner>> installOrRelease(const Invocation& invocation, Cluster& cluster) {
    const Naming naming = invocation.naming(invocation.args.subject);
    const std::string type = TRY(splitNaming(naming)).first;
    if (type != "helm" && !namesIstioOperator(type))
        return std::nullopt;
    FoundOwner owner = TRY(findOwner(cluster, naming, invocation.stop));
    TRY(requireOwner(cluster, owner, invocation.stop));
    return owner;
}

} // namespace

Result<int> runAdopt(Invocation& invocation) {
    return planAndWrite(invocation, [&](Cluster& cluster) -> Result<Plan> {
        const auto objects = TRY(namedObjects(invocation, cluster));
        return planAdopt(cluster, objects, TRY(findOwner(cluster, ownerNaming(invocation.args), invocation.stop)),
                         invocation.stop);
    });
}

Result<int> runRelease(Invocation& invocation) {
    return planAndWrite(invocation, [&](Cluster& cluster) -> Result<Plan> {
        const auto objects = TRY(namedObjects(invocation, cluster));
        const OwnerChoice choice =
            invocation.args.owner.empty()
                ? nullptr
                : TRY(chooseOwnerNamed(cluster, ownerNaming(invocation.args), invocation.stop));
        return planRelease(cluster, objects, choice, invocation.stop);
    });
}

Result<int> runClaim(Invocation& invocation) {
    ClaimRequest request{.kinds = invocation.args.kinds};
    if (invocation.args.selector)
        request.selector = TRY(Selector::parse(*invocation.args.selector));
    return planAndWrite(invocation, [&](Cluster& cluster) -> Result<Plan> {
        return planClaim(cluster,
                         TRY(findOwner(cluster, invocation.naming(invocation.args.subject), invocation.stop)),
                         request, invocation.stop);
    });
}

Result<int> runDelete(Invocation& invocation) {
    const Arguments& args = invocation.args;
    const Cascade cascade = args.cascade == "orphan"       ? Cascade::Orphan
                            : args.cascade == "foreground" ? Cascade::Foreground
                                                           : Cascade::Background;
    return planAndWrite(invocation, [&](Cluster& cluster) -> Result<Plan> {
        const auto owner = TRY(installOrRelease(invocation, cluster));
        if (owner && args.finalizer.empty())
            return planDeleteOwner(cluster, *owner, cascade, invocation.stop);
        const ObjectRef ref = owner && owner->anchor
                                  ? owner->anchor->ref()
                                  : TRY(resolveObject(cluster, invocation.naming(args.subject), invocation.stop));
        return args.finalizer.empty() ? planDelete(cluster, ref, cascade, invocation.stop)
                                      : planRemoveFinalizer(cluster, ref, args.finalizer, invocation.stop);
    });
}

Result<int> runHandover(Invocation& invocation) {
    const Arguments& args = invocation.args;
    HandoverRequest request{args.release, {}, args.releaseNamespace, args.retire};
    for (const auto& path : args.files)
        request.chart.append(TRY(readManifestsOrKustomization(qs(path), invocation.stop)));
    return planAndWrite(invocation, [&](Cluster& cluster) -> Result<Plan> {
        return planHandover(cluster, TRY(findOwner(cluster, invocation.naming(args.subject), invocation.stop)),
                            request, invocation.stop);
    });
}

Result<int> runHold(Invocation& invocation) {
    const Arguments& args = invocation.args;
    const UnixTime until = args.holdMinutes == 0 ? 0 : now() + UnixTime{60} * args.holdMinutes;
    return planAndWrite(invocation, [&](Cluster& cluster) -> Result<Plan> {
        const auto owner = TRY(installOrRelease(invocation, cluster));
        const auto objects =
            owner ? holdersFor(*owner)
                  : std::vector{TRY(resolveObject(cluster, invocation.naming(args.subject), invocation.stop))};
        return planHold(cluster, objects, args.lift ? std::nullopt : std::optional(Hold{args.reason, until}),
                        invocation.stop);
    });
}

Result<int> runPause(Invocation& invocation) {
    const Pause pause = invocation.args.command == "pause" ? Pause::Pause : Pause::Resume;
    return planAndWrite(invocation, [&](Cluster& cluster) -> Result<Plan> {
        return planPause(cluster,
                         TRY(findOwner(cluster, invocation.naming(invocation.args.subject), invocation.stop)),
                         pause, invocation.stop);
    });
}

} // namespace mainstay::cli
