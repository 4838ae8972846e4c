#pragma once

#include "core/patch/field_managers.h"
#include "core/patch/patch.h"

namespace mainstay {

constexpr std::string_view kClientSideManager = "kubectl-client-side-apply";

/// How an object's owner writes it. Mainstay writes the same way, so that the owner's next run finds no conflict
/// and leaves no field behind.
struct Management {
    std::string manager{kOwnManager};
    bool serverSide = false;
    bool keepsLastApplied = false;

    /// Judges by the object's annotations and managedFields, and by who holds what `desired` asks for.
    static Management of(const Json& live, const Json& desired = {});

    /// Is this entry the owner's, as opposed to a hand edit's or a controller's?
    [[nodiscard]] bool speaksFor(const FieldManager& entry) const;
    /// Is this the entry that the owner's next apply replaces?
    [[nodiscard]] bool isAppliedBy(const FieldManager& entry) const;
};

bool isPersonsTool(const FieldManager& entry);
/// A tool of its own that uses server-side apply.
bool isForeignApplier(const FieldManager& entry);
/// Does this entry hold any field that the manifest names?
bool holdsAnyOf(const FieldManager& entry, const Json& manifest);

/// The manifest that kubectl last applied, if the object holds one.
JsonPtr lastApplied(const Json& live);

/// Records `manifest` on `object` as kubectl does. Returns false, changing nothing, if annotations cannot hold it.
bool setLastApplied(Json& object, Json manifest);

} // namespace mainstay
