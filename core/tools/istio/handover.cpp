#include "core/tools/istio/handover.h"

#include "core/actions/complete_plan.h"
#include "core/actions/place_manifests.h"
#include "core/base/program.h"
#include "core/ownership/reverting_owners.h"
#include "core/patch/field_ledger.h"
#include "core/plan/steps.h"
#include "core/tools/helm/marks.h"
#include "core/tools/istio/handover_risks.h"
#include "core/tools/istio/labels.h"
#include "core/tools/istio/uninstall.h"

#include <QStandardPaths>
#include <set>

namespace mainstay {
namespace {

constexpr std::string_view kHelmInstall = "helm install";

Step asForecast(Step step) {
    if (step.before())
        rebuild(step);
    step.obstacle.reset();
    step.grain = Grain::Whole;
    step.by = kHelmInstall;
    return step;
}

/// What Helm's apply will do to the object once it holds the installer's fields.
Step forecastOf(const ObjectRef& ref, const JsonPtr& handedOver, const JsonPtr& manifest, const Schema& schema) {
    const Management helmApplies{std::string(helm::kManager), true};
    Step step = handedOver
                    ? updateStep(ref, compare({nullptr, handedOver, manifest, schema}, {.management = helmApplies}))
                    : createStep(ref, manifest, schema, helmApplies);
    // Helm knows nothing of rightful controllers: it writes whatever the chart says, and an atomic value whole.
    for (Change& change : step.comparison.changes)
        change.chosen = change.chosen || change.unit().find(*manifest);
    return asForecast(std::move(step));
}

/// On the client, Helm takes the chart for what was there before. So it removes nothing, and leaves a custom kind
/// or a CRD as it is.
Result<Step> clientSideForecastOf(const ObjectRef& ref, const JsonPtr& handedOver, const JsonPtr& manifest,
                                  const Schema& schema) {
    const bool isPatched = schema.isBuiltin() && !ref.kind->isCrd();
    const JsonPtr merged =
        isPatched ? share(normalizedManifest(
                        TRY(Patcher::applyLocally(*handedOver, {PatchType::Strategic, manifest}, schema))))
                  : share(normalizedManifest(*handedOver));
    Step step = updateStep(ref, compare({share(normalizedManifest(*handedOver)), handedOver, merged, schema},
                                        {.management = {std::string(helm::kManager)}}));
    for (Change& change : step.comparison.changes)
        change.chosen = true;
    return asForecast(std::move(step));
}

class Handover {
public:
    Handover(Cluster& cluster, const FoundOwner& install, const Owner& release, bool serverSide, const Stop& stop)
        : plan{.context = cluster.name(),
               .title = say(Tr::tr("Hand %1 over to %2"), install.owner.label(), release.label()),
               .reason = "HandedOver"},
          cluster_(cluster), install_(install), release_(release), serverSide_(serverSide), stop_(stop) {}

    Result<> add(const ObjectRef& ref, Json manifest, const JsonPtr& live, const Schema& schema) {
        helm::stamp(manifest, release_);
        const JsonPtr desired = share(std::move(manifest));
        covered_.insert(ref.key());
        if (!live) {
            plan.forecast.push_back(forecastOf(ref, nullptr, desired, schema));
            return {};
        }
        for (const Owner& claim : installersOf(metadataOf(ref.kind, *live))) {
            if (claim != install_.owner && claim != release_)
                plan.add(Code::OtherOwner, say(Tr::tr("%1 belongs to %2."), ref.label(), claim.label()), ref);
        }
        Step step = metadataStep(ref, live, [&](Json& target) { mark(target, *desired); });
        Json handedOver = *live;
        mark(handedOver, *desired);
        Step forecast = serverSide_ ? passFields(step, std::move(handedOver), desired, schema)
                                    : TRY(clientSideForecastOf(ref, share(std::move(handedOver)), desired, schema));
        plan.steps.push_back(std::move(step));
        plan.findings.append_range(std::views::as_rvalue(handoverRisks(forecast)));
        plan.forecast.push_back(std::move(forecast));
        return {};
    }

    Result<> finish(bool retire) {
        QStringList left;
        for (const MetadataPtr& member : install_.members) {
            if (!covered_.contains(member->key()))
                left << member->ref().label();
        }
        if (!left.isEmpty())
            plan.add(Code::HandoverIncomplete,
                     say(Tr::tr("No chart covers these yet, so they stay as they are: %1"),
                         firstFew(left, 6).join(", ")));
        if (!install_.anchor)
            return {};
        const ObjectRef ref = install_.anchor->ref();
        const JsonPtr live = TRY(cluster_.require(ref, stop_));
        const auto pause = [](Json& target) { setAnnotation(target, istio::kPause, "true"); };
        plan.steps.insert(plan.steps.begin(), metadataStep(ref, live, pause))->phase = phase::kPrepare;
        if (!retire && (!left.isEmpty() || !install_.gaps.empty()))
            plan.add(Code::HandoverIncomplete,
                     Tr::tr("The IstioOperator stays, paused, until charts cover all of its members."), ref,
                     Remedy::Retire);
        else if (const auto gitOps = TRY(RevertingOwners(cluster_, stop_).of(*install_.anchor)))
            plan.add(
                Code::HandoverIncomplete,
                say(Tr::tr("The IstioOperator is not retired, because %1 would create it again. Remove it there."),
                    gitOps->label()),
                ref);
        else
            plan.steps.push_back(retireStep(ref, live));
        return {};
    }

    Plan plan;

private:
    /// Makes the step give Helm all that its apply would otherwise leave behind or stop at, and forecasts that
    /// apply.
    static Step passFields(Step& step, Json handedOver, const JsonPtr& desired, const Schema& schema) {
        const JsonPtr live = share(handedOver);
        FieldLedger ledger(*live);
        ledger.rename(std::string(istio::kManager), std::string(helm::kManager), true);
        for (const Change& change : step.changes()) {
            if (change.desired)
                ledger.giveToApplier(change.path, std::string(helm::kManager));
            else
                ledger.forget(change.path);
        }
        handedOver["metadata"]["managedFields"] = ledger.toJson();
        Step forecast = forecastOf(step.ref, share(std::move(handedOver)), desired, schema);
        // Helm does not force its apply, and would stop at a field that another manager has set otherwise.
        for (const Change& change : forecast.changes()) {
            if (change.chosen && change.unit().find(*live) &&
                Claims(*live).below(change.unit(), schema).latest([](const FieldManager& each) {
                    return !isOneOf(each.name(), {helm::kManager, istio::kManager});
                }))
                ledger.giveToApplier(change.unit(), std::string(helm::kManager));
        }
        if (!ledger.holdsSameAs(FieldLedger(*live)))
            step.managersAfter = share(ledger.toJson());
        rebuild(step);
        return forecast;
    }

    void mark(Json& object, const Json& manifest) const {
        helm::stamp(object, release_);
        for (const auto key : {istio::kOwnerNamespace, istio::kManaged, istio::kVersion, istio::kNotPruned})
            removeLabel(object, key);
        // Istio's charts set this one too, and by itself it makes no member.
        if (labelOf(object, istio::kOwnerName) != labelOf(manifest, istio::kOwnerName))
            removeLabel(object, istio::kOwnerName);
    }

    Cluster& cluster_;
    const FoundOwner& install_;
    const Owner& release_;
    bool serverSide_;
    const Stop& stop_;
    std::set<ObjectKey> covered_;
};

} // namespace

bool helmAppliesOnServer(const Stop& stop) {
    const QString helm = QStandardPaths::findExecutable("helm");
    return helm.isEmpty() ||
           !runProgram({.program = helm, .arguments = {"version", "--short"}, .timeout = std::chrono::seconds(10)},
                       stop)
                .value_or("")
                .starts_with("v3.");
}

Result<Plan> planHandover(Cluster& cluster, const FoundOwner& install, const HandoverRequest& request,
                          const Stop& stop) {
    if (install.owner.via != istio::via())
        return invalid(Tr::tr("Only an Istio install can be handed over."));
    if (!isDnsSubdomain(request.release))
        return invalid(Tr::tr("\"%1\" is not a valid name."), request.release);
    const Owner release = helm::owner(request.ns.empty() ? install.owner.ns : request.ns, request.release);
    Handover handover(cluster, install, release, request.serverSide, stop);
    QStringList warnings = request.chart.warnings;
    std::vector<Wanted> wanted = TRY(placeManifests(cluster, request.chart, release.ns, warnings, stop));
    handover.plan.addEach(Code::Source, warnings);
    std::erase_if(wanted, [](const Wanted& each) { return each.awaitsDefinition || helm::isHook(each.object); });
    std::vector<ObjectRef> refs;
    std::ranges::transform(wanted, std::back_inserter(refs), &Wanted::ref);
    auto lives = cluster.getEach(refs, stop);
    for (std::size_t index = 0; index < refs.size(); ++index)
        TRY(handover.add(refs[index], std::move(wanted[index].object),
                         TRY(about(refs[index].label(), std::move(lives[index]))),
                         TRY(cluster.schema(*refs[index].kind, stop))));
    if (handover.plan.writeCount() > 0 || handover.plan.steps.empty())
        TRY(requireOwner(cluster, install, stop));
    TRY(handover.finish(request.retire));
    handover.plan.add(Code::InstallerOwnership,
                      request.serverSide ? Tr::tr("The forecast is for Helm 4, applying on the server.")
                                         : Tr::tr("The forecast is for Helm 3, or Helm 4 applying on the client."));
    Plan plan = TRY(completePlan(cluster, std::move(handover.plan), stop));
    // The members that a retired IstioOperator leaves behind are the point here, and are named above.
    std::erase_if(plan.steps, [](const Step& step) { return !step.cause.empty() && step.action == Verb::None; });
    return plan;
}

} // namespace mainstay
