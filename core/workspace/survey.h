#pragma once

#include "core/ownership/graph.h"

namespace mainstay {

/// The lists of objects that may need a look.
enum class Finding : std::uint8_t { Unowned, MissingOwner, ClaimedTwice, Terminating };
inline constexpr std::array<Finding, 4> kFindings{Finding::Unowned, Finding::MissingOwner, Finding::ClaimedTwice,
                                                  Finding::Terminating};
QString findingLabel(Finding finding);
bool isFinding(Finding finding, const Graph& graph, const Node& node);

/// A graph, and what is worth knowing of it without walking it again.
struct Survey {
    GraphPtr graph;
    /// The nodes that own by labels or annotations.
    std::vector<NodeIndex> owners{};
    Strings namespaces{};
    std::array<std::size_t, kFindings.size()> findings{};

    static std::shared_ptr<const Survey> of(const std::string& context, Inventory inventory);
};

} // namespace mainstay
