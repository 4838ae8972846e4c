#pragma once

#include "core/ownership/graph.h"
#include "core/plan/plan.h"

namespace mainstay {

constexpr std::string_view kGarbageCollector = "garbage collector";
constexpr std::string_view kTokenController = "token controller";
constexpr std::string_view kTokenAccountName = "kubernetes.io/service-account.name";
constexpr std::string_view kTokenAccountUid = "kubernetes.io/service-account.uid";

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

/// Where a preview starts.
struct Deletion {
    NodeIndex node = 0;
    Cascade cascade = Cascade::Background;
    /// The uid of the object whose step this is or follows from.
    std::string cause;
    /// Empty if Mainstay itself deletes it.
    std::string by{};
};

/// Follows the garbage collector, the token controller, Istio's operator, Argo CD and Flux, and the deletion of
/// CRDs and Namespaces.
DeletionPreview previewDeletion(const Graph& graph, const std::vector<Deletion>& deletions);

} // namespace mainstay
