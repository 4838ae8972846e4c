#pragma once

#include "core/loop/drift_report.h"
#include "core/ownership/operators.h"

namespace mainstay {

/// An install, a release, an application, or an operator's object that holds something.
struct OwnerSummary {
    NodeIndex node = 0;
    Owner owner;
    /// As a person gave it.
    std::string name;
    std::string version;
};

std::vector<OwnerSummary> summarizeOwners(const Graph& graph, const std::vector<Operator>& operators);

/// The owners of several contexts, side by side.
struct Fleet {
    struct Cell {
        NodeId node = 0;
        std::string version;
        std::string revision;
        Health::State health = Health::State::None;
        Drift drift = Drift::Unchecked;
        /// Its version is not the one that most contexts have.
        bool isOdd = false;
    };

    struct Row {
        KindPtr kind;
        std::string ns;
        std::string name;
        /// Set only where some context has the owner in several revisions.
        std::string revision;
        /// By context.
        std::vector<std::optional<Cell>> cells;
    };

    struct Part {
        const Graph* graph = nullptr;
        std::span<const OwnerSummary> owners;
        std::map<Owner, Drift> drift{};
    };

    Strings contexts;
    /// Those with trouble or with several versions first.
    std::vector<Row> rows;

    static Fleet of(const std::vector<Part>& parts);
};

} // namespace mainstay
