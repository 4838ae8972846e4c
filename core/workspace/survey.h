#pragma once

#include "core/ownership/graph.h"
#include "core/ownership/operators.h"
#include "core/tasks/fleet.h"

namespace mainstay {

/// The lists of objects that may need a look.
enum class Shortlist : std::uint8_t { Unowned, MissingOwner, ClaimedTwice, Terminating, Paused };
inline constexpr std::array<Shortlist, 5> kShortlists{Shortlist::Unowned, Shortlist::MissingOwner,
                                                      Shortlist::ClaimedTwice, Shortlist::Terminating,
                                                      Shortlist::Paused};
QString shortlistLabel(Shortlist shortlist);
bool isOnShortlist(Shortlist shortlist, const Graph& graph, const Node& node);

/// A graph, and what is worth knowing of it without walking it again.
struct Survey {
    GraphPtr graph;
    /// The nodes that own by labels or annotations.
    std::vector<NodeIndex> owners{};
    std::vector<Operator> operators{};
    std::vector<OwnerSummary> summaries{};
    /// The roots that are degraded, terminating or on their way.
    std::vector<NodeIndex> unwell{};
    /// Changes whenever the list of operators may: with the custom objects' health, the workloads and RBAC.
    std::size_t operatorsStamp = 0;
    Strings namespaces{};
    std::array<std::size_t, kShortlists.size()> shortlisted{};

    static std::shared_ptr<const Survey> of(const std::string& context, Inventory inventory,
                                            const std::vector<LackingMember>& lacking = {});
};

} // namespace mainstay
