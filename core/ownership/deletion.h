#pragma once

#include "core/ownership/graph.h"
#include "core/ownership/way.h"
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

    /// What a tool deletes in another cluster.
    struct Abroad {
        Removal removal;
        std::string cause;
    };

    std::vector<Casualty> casualties;
    std::vector<Survivor> survivors;
    std::vector<Abroad> abroad{};
    /// The owners that go, but of which too little was read to tell what their tools then delete.
    std::vector<ObjectRef> skimmedOwners{};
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

/// Follows the garbage collector, the token controller, each tool, and the deletion of CRDs and Namespaces.
DeletionPreview previewDeletion(const Graph& graph, const std::vector<Deletion>& deletions);

} // namespace mainstay
