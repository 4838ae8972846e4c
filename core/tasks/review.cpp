#include "core/tasks/review.h"

#include "core/patch/text_keys.h"
#include "core/plan/steps.h"

namespace mainstay {

Result<Proposal> Review::propose(const std::vector<Cluster*>& contexts, const Stop& stop) const {
    Request request = request_;
    request.files = std::make_shared<SourceCache>();
    Proposal proposal = TRY(planner_(*contexts.at(turn_), request, stop));
    choices_.applyTo(proposal.plan);
    if (contexts.size() > 1)
        addItinerary(proposal.plan, contexts, request, stop);
    return proposal;
}

void Review::addItinerary(Plan& plan, const std::vector<Cluster*>& contexts, const Request& request,
                          const Stop& stop) const {
    const std::scoped_lock lock(itinerary_->mutex);
    std::vector<Destination>& all = itinerary_->destinations;
    all.resize(contexts.size());
    all[turn_] = Destination::of(plan);
    // The later contexts are planned ahead only until they are known to agree.
    forEachInParallel(contexts.size(), kOverlap, [&](std::size_t index) {
        if (index <= turn_ || (!all[index].context.empty() && all[index].version == plan.version))
            return;
        const auto ahead = planner_(*contexts[index], request, stop);
        all[index] =
            ahead ? Destination::of(ahead->plan) : Destination{contexts[index]->name(), ahead.error().message};
    });
    QStringList lines;
    std::ranges::transform(all, std::back_inserter(lines), &Destination::describe);
    plan.add(Code::Source, say(Tr::tr("The sources of this rollout:\n%1"), lines.join('\n')));
    guardRollout(plan, all);
}

void Review::moveOn() {
    ++turn_;
    choices_.keepOnlyDeclined();
}

void Review::select(Plan& plan, std::size_t step, bool selected) {
    choices_.select(plan.steps.at(step).ref.key(), selected);
    plan.select(step, selected);
}

void Review::choose(Plan& plan, std::size_t step, std::size_t change, bool chosen) {
    Comparison& comparison = plan.steps.at(step).comparison;
    std::size_t first = 0;
    for (Change& each : comparison.changes) {
        const std::size_t count = std::max<std::size_t>(1, each.keys.size());
        if (change >= first && change < first + count) {
            const FieldPath path = each.keys.empty() ? each.path : each.keys[change - first].path;
            choices_.choose(plan.steps[step].ref.key(), path, chosen);
            chooseWithin(each, comparison.sides, path, chosen);
        }
        first += count;
    }
    edited_.insert(step);
}

void Review::setPatchType(Plan& plan, std::size_t step, PatchType type) {
    choices_.setPatchType(plan.steps.at(step).ref.key(), type);
    plan.steps[step].patchType = type;
    edited_.insert(step);
}

void Review::rebuild(Plan& plan) const {
    for (const std::size_t step : edited_)
        mainstay::rebuild(plan.steps.at(step));
    plan.followCauses();
}

} // namespace mainstay
