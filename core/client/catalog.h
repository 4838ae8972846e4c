#pragma once

#include "core/document/kind.h"

namespace mainstay {

/// Something that could not be read. What is in it is unknown, not absent.
struct Gap {
    /// "secrets", "deployments.apps", or a group version whose discovery failed.
    std::string resource;
    Error error;
    /// It was read, but only in these namespaces.
    Strings readIn{};

    [[nodiscard]] QString reason() const;
};

/// The kinds that a cluster serves.
class Catalog {
public:
    /// `kinds` stand in order of priority: core first, and each group's preferred version first.
    explicit Catalog(std::vector<KindPtr> kinds, std::vector<Gap> gaps = {});

    /// In the given version if that is served, else in the preferred one. Null if there is no such kind.
    [[nodiscard]] KindPtr find(std::string_view group, std::string_view kind, std::string_view version = {}) const;
    [[nodiscard]] KindPtr findFor(std::string_view apiVersion, std::string_view kind) const;
    /// As find(), with an error that says whether the kind is absent or unknown.
    [[nodiscard]] Result<KindPtr> require(std::string_view apiVersion, std::string_view kind) const;
    /// A type as kubectl spells it: "deploy", "Deployment", "deployments.apps", "deployments.v1.apps".
    [[nodiscard]] Result<KindPtr> resolve(std::string_view text) const;

    /// One version of each kind that can be listed and watched, but Events.
    [[nodiscard]] std::vector<KindPtr> watchable() const;
    [[nodiscard]] const std::vector<Gap>& gaps() const { return gaps_; }
    /// Did discovery fail for some version of this group?
    [[nodiscard]] const Gap* gapIn(std::string_view group) const;

private:
    std::vector<KindPtr> kinds_;
    std::multimap<std::string_view, KindPtr> byName_;
    std::vector<Gap> gaps_;
};
using CatalogPtr = std::shared_ptr<const Catalog>;

} // namespace mainstay
