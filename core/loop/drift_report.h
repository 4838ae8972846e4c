#pragma once

#include "core/ownership/graph.h"
#include "core/plan/plan.h"

namespace mainstay {

/// From least to most worth attention, so that the larger one rolls up.
enum class Drift : std::uint8_t {
    Unchecked,
    Clean,
    PartlyChecked,
    Stale,
    Extra,
    Edited,
    NotApplied,
    Drifted,
    Missing
};
QString driftLabel(Drift drift);
/// The name used in JSON, such as "drifted"; empty for unchecked.
std::string_view driftName(Drift drift);

/// What a Plan says about drift, in a form small enough to keep.
struct DriftReport {
    std::map<NodeId, Drift> objects;
    Drift overall = Drift::Unchecked;
    int driftedFields = 0;
    int extraFields = 0;
    int ignoredFields = 0;
    int missingObjects = 0;
    int staleObjects = 0;
    std::vector<LackingMember> lacking{};

    static DriftReport of(const Plan& plan, const Owner& owner);
    /// "2 fields to change, 1 missing object"
    [[nodiscard]] QString summary() const;
    /// "It differs from its source: 2 fields to change."
    [[nodiscard]] QString sentence() const;
    bool operator==(const DriftReport&) const = default;
};

} // namespace mainstay
