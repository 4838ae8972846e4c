#pragma once

#include "core/patch/field_rules.h"
#include "core/patch/management.h"

namespace mainstay {

struct Sides {
    /// What was last asked for. Without it, managedFields tell which side moved.
    JsonPtr original;
    JsonPtr live;
    JsonPtr desired;
    Schema schema;
};

enum class Intent {
    /// Hold the object to its source.
    Reconcile,
    /// Carry over what changed from original to desired, and nothing else.
    Edit,
};

struct CompareOptions {
    Intent intent = Intent::Reconcile;
    Management management{};
    FieldPaths only{};
    FieldPaths ignore{};
    bool removeExtra = false;
    AutoscalerLookup autoscaler{};
    /// The desired state as it was written, if it has nulls.
    JsonPtr withNulls{};
};

struct Comparison {
    Sides sides;
    Management management;
    Changes changes{};
    /// Differences without meaning, such as absent against empty. They are never a reason to write, but go along
    /// with a write, so that the result is what the owner's own tool would leave.
    Changes cosmetic{};
    /// Hidden by `only` or `ignore`, and so kept as they are.
    Changes filtered{};
    /// No differences at all, though the two sides spell them differently. An apply must not leave them out.
    Changes unseen{};
    /// Some list holds two items with one key, which server-side apply refuses.
    bool repeatsKeys = false;
};

Comparison compare(const Sides& sides, const CompareOptions& options);

/// With no source at all: the fields that someone other than the owner took or added. None can be chosen.
Changes findHandEdits(const JsonPtr& live, const Schema& schema, const CompareOptions& options);

/// Every place where two states of one object differ, leaving out status and the server's metadata.
Changes differences(const JsonPtr& before, const JsonPtr& after, const Schema& schema);

} // namespace mainstay
