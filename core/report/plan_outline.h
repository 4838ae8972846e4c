#pragma once

#include "core/plan/plan.h"

namespace mainstay {

/// An index into a Plan's steps, which runs on into its forecast.
const Step& stepAt(const Plan& plan, std::size_t index);

/// From the most to the least worth reading.
enum class Risk : std::uint8_t { Loss, Restart, HandEdit, Other, NoWrite };
Risk riskOf(const Step& step);

/// A Plan in the order in which it is read. No choice of steps or fields changes it.
struct PlanOutline {
    struct Place {
        std::size_t step = 0;
        /// Among the step's shownChanges().
        std::size_t change = 0;
    };

    /// The same change in many objects.
    struct Shared {
        Change change;
        std::vector<Place> places;
    };

    /// Those with more to say than the shared changes, by risk.
    std::vector<std::size_t> steps;
    std::vector<Shared> shared;
    /// By step, which of its changes are among the shared.
    std::map<std::size_t, std::set<std::size_t>> sharedIn;

    static PlanOutline of(const Plan& plan);
    [[nodiscard]] bool isShared(std::size_t step, std::size_t change) const {
        return sharedIn.contains(step) && sharedIn.at(step).contains(change);
    }
};

/// "Delete 3 objects in production"
QString describeDeed(const Plan& plan);

} // namespace mainstay
