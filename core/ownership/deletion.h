#pragma once

#include "core/ownership/graph.h"
#include "core/plan/plan.h"

namespace mainstay {

constexpr std::string_view kGarbageCollector = "garbage collector";

/// What others will do once some objects are deleted.
struct DeletionPreview {
    struct Casualty {
        MetadataPtr object;
        /// Who deletes it.
        std::string by;
        /// The uid of the deleted object that it follows from.
        std::string cause;
    };
    struct Survivor {
        MetadataPtr object;
        QString why;
        std::string cause;
        /// The references that the collector will take off it.
        Strings lostOwners{};
    };

    std::vector<Casualty> casualties;
    std::vector<Survivor> survivors;
};

/// Follows the garbage collector, Istio's operator, Argo CD and Flux, and the deletion of CRDs and Namespaces.
DeletionPreview previewDeletion(const Graph& graph, const std::vector<NodeIndex>& deleted, Cascade cascade);

} // namespace mainstay
