#include "app/cli/commands.h"
#include "app/cli/plan_flow.h"
#include "core/actions/schedule.h"

namespace mainstay::cli {
namespace {

Result<Scheduling> edited(const Scheduling& current, const Arguments& args) {
    SchedulingBuilder builder(current);
    for (const auto& term : args.select) {
        if (const auto equals = term.find('='); equals != std::string::npos)
            builder.select(term.substr(0, equals), term.substr(equals + 1));
        else if (term.ends_with('-'))
            builder.unselect(term.substr(0, term.size() - 1));
        else
            return invalid(Tr::tr("--select takes KEY=VALUE, or KEY- to remove, not \"%1\"."), term);
    }
    for (const auto& key : args.untolerate)
        builder.removeMatching([&](const Toleration& each) { return each.key == key; });
    for (const auto& term : args.tolerate) {
        if (const Toleration toleration = Toleration::parse(term); !builder.current().has(toleration))
            builder.append(toleration);
    }
    return builder.build();
}

Result<ObjectRef> scheduledObject(const Invocation& invocation, Cluster& cluster) {
    const Naming naming = invocation.naming(invocation.args.subject);
    if (!namesIstioOperator(TRY(splitNaming(naming)).first))
        return resolveObject(cluster, naming, invocation.stop);
    const FoundOwner install = TRY(findOwner(cluster, naming, invocation.stop));
    if (!install.anchor)
        return invalid(Tr::tr("%1 has no IstioOperator in the cluster."), install.owner.label());
    return install.anchor->ref();
}

} // namespace

Result<int> runSchedule(Invocation& invocation) {
    const Arguments& args = invocation.args;
    const bool edits = !args.select.empty() || !args.tolerate.empty() || !args.untolerate.empty();
    if (!edits)
        TRY(invocation.requireOutput());
    const auto clusters = TRY(invocation.openAll());
    std::mutex mutex;
    std::map<std::string, std::vector<std::pair<std::string, QStringList>>> verdicts;
    PlanFlow flow(invocation);
    TRY(flow.plan(clusters, [&](Cluster& cluster) -> Result<Plan> {
        const SchedulingSubject subject = TRY(readSchedulingSubject(
            cluster, TRY(scheduledObject(invocation, cluster)), args.component, invocation.stop));
        const Scheduling wanted = edits ? TRY(edited(subject.current, args)) : subject.current;
        for (const NodeFit& fit : subject.fits(wanted)) {
            const std::scoped_lock lock(mutex);
            verdicts[cluster.name()].emplace_back(fit.node->name, fit.reasonTexts());
        }
        if (edits)
            return planSchedule(cluster, subject, wanted, {.istioctl = qs(args.istioctl)},
                                {.upgrade = args.upgrade}, invocation.stop);
        return subject.nodesUnknown.isEmpty() ? Result<Plan>(Plan{cluster.name()})
                                              : fail(ErrorKind::Forbidden, subject.nodesUnknown);
    }));

    Json& nodes = flow.extraJson["nodes"] = Json::array();
    std::vector<QStringList> rows{{Tr::tr("NODE"), Tr::tr("FITS"), Tr::tr("REASONS")}};
    for (const auto& [context, each] : verdicts) {
        for (const auto& [name, reasons] : each) {
            Json& node = nodes.emplace_back(Json{
                {"context", context}, {"name", name}, {"fits", reasons.isEmpty()}, {"reasons", Json::array()}});
            for (const QString& reason : reasons)
                node["reasons"].push_back(reason.toStdString());
            rows.push_back({qs(clusters.size() > 1 ? context + "/" : "") + qs(name),
                            reasons.isEmpty() ? Tr::tr("yes") : Tr::tr("no"), reasons.join("; ")});
        }
    }
    flow.extraJson["notJudged"] = whatIsNotJudged().toStdString();
    if (isOneOf(args.output, {"", "text"}))
        print(formatTable(rows, colouredOutput()) + whatIsNotJudged().toStdString() + (edits ? "\n\n" : "\n"));
    if (edits)
        return flow.write();
    if (args.wantsJson())
        flow.show();
    return kDone;
}

} // namespace mainstay::cli
