#include "core/loop/fight_detector.h"

#include "core/plan/steps.h"

namespace mainstay {
namespace {

constexpr std::size_t kAnyValue = 0;

std::size_t signatureOf(const Change& change) {
    return std::hash<std::string>()(change.manager + (change.live ? toJsonText(*change.live) : "")) | 1U;
}

bool writesWhole(const Step& step) {
    return step.writes() && (step.action == Verb::Create || step.action == Verb::Delete);
}

} // namespace

bool FightDetector::isFoughtOver(const Field& field, std::size_t signature) {
    if (const auto found = repairs_.find(field); found != repairs_.end()) {
        const auto& repairs = found->second;
        if (static_cast<std::size_t>(std::ranges::count(repairs, signature, &Repair::signature)) >=
            kSameValueRepairs)
            truces_.try_emplace({field, signature}, now_());
        if (repairs.size() >= kRapidRepairs)
            truces_.try_emplace({field, kAnyValue}, now_());
    }
    return truces_.contains({field, signature}) || truces_.contains({field, kAnyValue});
}

QStringList FightDetector::yield(Plan& plan) {
    std::erase_if(truces_, [this](const auto& entry) { return now_() - entry.second > kTruce; });
    for (auto& [field, repairs] : repairs_)
        std::erase_if(repairs, [this](const Repair& repair) { return now_() - repair.time > kLongWindow; });
    std::erase_if(repairs_, [](const auto& entry) { return entry.second.empty(); });

    QStringList fights;
    for (Step& step : plan.steps) {
        if (writesWhole(step) && isFoughtOver({step.ref.key(), ""}, signatureOf({}))) {
            plan.select(static_cast<std::size_t>(&step - plan.steps.data()), false);
            fights << say(step.action == Verb::Create
                              ? Tr::tr("Something keeps deleting %1, so it is no longer created.")
                              : Tr::tr("Something keeps creating %1, so it is no longer pruned."),
                          step.ref.label());
        }
        bool changed = false;
        for (Change& change : step.comparison.changes) {
            if (!change.chosen || !isFoughtOver({step.ref.key(), change.path.toString()}, signatureOf(change)))
                continue;
            change.chosen = false;
            changed = true;
            fights << say(Tr::tr("%1 keeps changing %2 of %3 back, so that field is no longer repaired."),
                          change.manager.empty() ? Tr::tr("Another manager") : qs(change.manager),
                          change.path.toString(), step.ref.label());
        }
        if (changed)
            rebuild(step);
    }
    return fights;
}

void FightDetector::noteRepaired(const Plan& plan) {
    const auto note = [this](const Step& step, const std::string& path, const Change& change) {
        auto& repairs = repairs_[{step.ref.key(), path}];
        repairs.push_back({now_(), signatureOf(change)});
        if (repairs.size() > kRapidRepairs)
            repairs.pop_front();
    };
    for (const Step& step : plan.steps) {
        if (writesWhole(step))
            note(step, "", {});
        for (const Change& change : step.changes()) {
            if (step.writes() && change.chosen)
                note(step, change.path.toString(), change);
        }
    }
}

} // namespace mainstay
