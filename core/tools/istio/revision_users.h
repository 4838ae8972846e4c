#pragma once

#include "core/ownership/graph.h"

namespace mainstay {

/// What relies on a part of Istio.
struct RevisionUsers {
    Strings tags{};
    Strings namespaces{};
    MetadataList pods{};

    [[nodiscard]] bool any() const { return !tags.empty() || !namespaces.empty() || !pods.empty(); }
    [[nodiscard]] QString describe() const;
};

/// The objects that say who uses which revision.
struct Mesh {
    enum class Part { ControlPlane, WithUsers };

    MetadataList objects;
    /// Some could not be read.
    bool incomplete = false;

    /// Reads afresh, as a Plan must.
    static Result<Mesh> read(Cluster& cluster, Part part, const Stop& stop);
    static Mesh in(const Graph& graph);

    /// `going` are the uids of what is deleted along with the revision, and so is no user of it.
    [[nodiscard]] RevisionUsers usersOfRevision(const std::string& revision,
                                                const std::set<std::string>& going = {}) const;
    [[nodiscard]] RevisionUsers usersOfTag(std::string_view tag) const;
    [[nodiscard]] RevisionUsers usersOfAmbient() const;
};

} // namespace mainstay
