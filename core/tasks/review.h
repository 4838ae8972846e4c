#pragma once

#include "core/plan/choices.h"
#include "core/tasks/request.h"
#include "core/tasks/rollout.h"

namespace mainstay {

/// What a person has asked for and chosen, in one context after another. It outlasts each Plan, and a copy can plan
/// on another thread.
class Review {
public:
    Review(Planner planner, Request request) : planner_(std::move(planner)), request_(std::move(request)) {}

    /// Such as "prune". It counts from the next propose().
    void setOption(const std::string& id, bool on) { request_.values.setFlag(id, on); }

    /// Makes the Plans that follow be for this revision of the owner, which need not exist yet.
    void setRevision(const std::string& revision) { request_.subjects.at(0).owner.value().revision = revision; }
    [[nodiscard]] const Request& request() const { return request_; }

    /// Plans afresh for the context whose turn it is, with all choices so far. Several make a rollout.
    Result<Proposal> propose(const std::vector<Cluster*>& contexts, const Stop& stop) const;
    [[nodiscard]] std::size_t turn() const { return turn_; }
    /// What was declined stays so in the next context.
    void moveOn();

    /// These change the Plan at once, but leave its patches to rebuild().
    void select(Plan& plan, std::size_t step, bool selected);
    /// `change` counts as shownChanges() does.
    void choose(Plan& plan, std::size_t step, std::size_t change, bool chosen);
    void setPatchType(Plan& plan, std::size_t step, PatchType type);

    [[nodiscard]] bool needsRebuild() const { return !edited_.empty(); }
    void rebuild(Plan& plan) const;
    /// Call it on taking a Plan that is new or rebuilt.
    void noteRebuilt() { edited_.clear(); }

private:
    /// Where each context of a rollout is bound, as last seen.
    struct Itinerary {
        std::mutex mutex;
        std::vector<Destination> destinations;
    };

    void addItinerary(Plan& plan, const std::vector<Cluster*>& contexts, const Request& request,
                      const Stop& stop) const;

    Planner planner_;
    Request request_;
    std::size_t turn_ = 0;
    Choices choices_;
    std::set<std::size_t> edited_;
    std::shared_ptr<Itinerary> itinerary_ = std::make_shared<Itinerary>();
};

} // namespace mainstay
