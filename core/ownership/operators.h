#pragma once

#include "core/ownership/graph.h"

namespace mainstay {

/// An operator as one cluster has it.
struct Operator {
    struct Objects {
        KindPtr kind;
        std::vector<NodeIndex> nodes{};
        std::size_t unwell = 0;
    };

    /// That of its rule file. Without one, its API group, or once that is found its controller's.
    std::string name;
    std::string title;
    std::vector<Objects> kinds{};
    /// Those of its objects that own something, and that no other custom object owns.
    std::vector<NodeIndex> owners{};

    // findControllers() fills these in.
    std::vector<NodeIndex> controllers{};
    std::string version{};

    /// The worst of its controllers'. None if none was found.
    [[nodiscard]] Health::State health(const Graph& graph) const;
    /// Whoever holds its controller, if anyone does.
    [[nodiscard]] std::optional<Owner> installer(const Graph& graph) const;
    [[nodiscard]] std::size_t objectCount() const;
    [[nodiscard]] std::size_t unwellCount() const;
};

/// One for each rule file or other API group of which the cluster has a custom kind, by title.
std::vector<Operator> operatorsIn(const Graph& graph);

/// Is it a custom object that no other owns by a reference or by marks?
bool isTopCustomObject(const Graph& graph, const Node& node);

} // namespace mainstay
