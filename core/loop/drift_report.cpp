#include "core/loop/drift_report.h"

#include "core/ownership/way.h"
#include "core/patch/text_keys.h"

namespace mainstay {

QString driftLabel(Drift drift) {
    switch (drift) {
    case Drift::Clean: return Tr::tr("Clean");
    case Drift::PartlyChecked: return Tr::tr("No source");
    case Drift::Stale: return Tr::tr("Not in source");
    case Drift::Extra: return Tr::tr("Extra fields");
    case Drift::Edited: return Tr::tr("Hand-edited");
    case Drift::NotApplied: return Tr::tr("Not yet applied");
    case Drift::Missing: return Tr::tr("Missing");
    case Drift::Drifted: return Tr::tr("Drifted");
    case Drift::Unchecked: break;
    }
    return {};
}

std::string_view driftName(Drift drift) {
    constexpr std::array kNames{
        "", "clean", "partly-checked", "stale", "extra", "hand-edited", "not-applied", "drifted", "missing"};
    return kNames.at(std::to_underlying(drift));
}

DriftReport DriftReport::of(const Plan& plan, const Owner& owner) {
    DriftReport report{.overall = hasCode(plan.findings, Code::NotApplied) ? Drift::NotApplied
                                  : plan.partlyChecked                     ? Drift::PartlyChecked
                                                                           : Drift::Clean};
    for (const Step& step : plan.steps) {
        const Metadata live = step.before() ? metadataOf(step.ref.kind, *step.before()) : Metadata();
        const auto installers = step.before() && isInstaller(owner.via) ? installersOf(live) : std::vector<Owner>();
        // What has been handed over to another tool is that tool's to judge.
        if (!step.by.empty() ||
            (!installers.empty() && std::ranges::find(installers, owner.via, &Owner::via) == installers.end()))
            continue;
        const auto deviations =
            static_cast<int>(std::ranges::count_if(shownChanges(step.changes()), &Change::isDeviation));
        const auto extras = static_cast<int>(std::ranges::count(step.changes(), ChangeClass::Extra, &Change::type));
        report.driftedFields += deviations;
        report.extraFields += extras;
        report.ignoredFields += step.ignoredCount();
        report.missingObjects += step.action == Verb::Create ? 1 : 0;
        report.staleObjects += step.isStale() ? 1 : 0;
        if (deviations > 0 || step.action == Verb::Create)
            report.overall = Drift::Drifted;
        if (step.action == Verb::Create) {
            const auto member =
                std::make_shared<const Metadata>(metadataOf(step.ref.kind, *step.comparison.sides.desired));
            report.lacking.push_back({owner, member});
            report.objects[nodeIdOf(*member)] = Drift::Missing;
        }
        if (step.before())
            report.objects[nodeIdOf(live)] = deviations > 0                  ? Drift::Drifted
                                             : extras > 0                    ? Drift::Extra
                                             : step.isStale()                ? Drift::Stale
                                             : step.comparison.sides.desired ? Drift::Clean
                                                                             : Drift::PartlyChecked;
    }
    return report;
}

QString DriftReport::summary() const {
    QStringList parts;
    if (driftedFields > 0)
        parts << Tr::tr("%n field(s) to change", nullptr, driftedFields);
    if (missingObjects > 0)
        parts << Tr::tr("%n missing object(s)", nullptr, missingObjects);
    if (parts.isEmpty())
        parts << (overall == Drift::PartlyChecked
                      ? Tr::tr("No hand edits found, but there is no source to compare with")
                      : driftLabel(overall));
    if (extraFields > 0)
        parts << Tr::tr("%n extra field(s)", nullptr, extraFields);
    if (ignoredFields > 0)
        parts << Tr::tr("%n differing field(s) ignored", nullptr, ignoredFields);
    if (staleObjects > 0)
        parts << Tr::tr("%n stale object(s)", nullptr, staleObjects);
    return parts.join(", ");
}

QString DriftReport::sentence() const {
    switch (overall) {
    case Drift::Unchecked: return {};
    case Drift::Clean: return Tr::tr("It matches its source.");
    case Drift::PartlyChecked: return Tr::tr("It has no source to be checked against.");
    case Drift::Edited: return driftLabel(overall) + '.';
    default: return say(Tr::tr("It differs from its source: %1."), summary());
    }
}

} // namespace mainstay
