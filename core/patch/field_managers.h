#pragma once

#include "core/document/schema.h"

#include <unordered_map>

namespace mainstay {

/// One entry of an object's managedFields, read in place.
class FieldManager {
public:
    explicit FieldManager(const Json& entry) : entry_(&entry) {}

    [[nodiscard]] const std::string& name() const { return textAt(*entry_, {"manager"}); }
    [[nodiscard]] const std::string& subresource() const { return textAt(*entry_, {"subresource"}); }
    [[nodiscard]] const std::string& time() const { return textAt(*entry_, {"time"}); }
    [[nodiscard]] const Json& fields() const { return at(*entry_, {"fieldsV1"}); }
    [[nodiscard]] bool applies() const { return textAt(*entry_, {"operation"}) == "Apply"; }
    [[nodiscard]] bool writesStatus() const { return subresource() == "status"; }
    /// A part of Kubernetes itself, as opposed to a person or a tool.
    [[nodiscard]] bool isControlPlane() const;

private:
    const Json* entry_;
};

/// The managers that hold something at or below one place in an object.
class Claims {
public:
    struct Claim {
        FieldManager manager;
        const Json* fields;
    };
    using Filter = std::function<bool(const FieldManager&)>;

    Claims() = default;
    /// At the root. The object must outlive the result.
    explicit Claims(const Json& object);

    /// Whoever holds an atomic map holds all that is in it.
    [[nodiscard]] Claims below(const Segment& segment, bool insideAtomic = false) const;
    [[nodiscard]] Claims below(const FieldPath& path, Schema schema) const;

    [[nodiscard]] const std::vector<Claim>& all() const { return claims_; }
    /// The most recent of the managers that `filter` accepts.
    [[nodiscard]] std::optional<FieldManager> latest(const Filter& filter = {}) const;

    /// The part of `value` that the accepted managers hold, with the keys that its list items need.
    [[nodiscard]] std::optional<Json> project(const Json& value, const Schema& schema, const Filter& filter) const;

private:
    std::vector<Claim> claims_;
};

/// How managedFields names a segment, such as `f:image` or `k:{"name":"app"}`.
std::string fieldSetKey(const Segment& segment);

/// Who set each value of an object, by the value's address.
std::unordered_map<const Json*, std::string> managersByValue(const Json& object, const Schema& schema);

/// Whoever last wrote the object, its status included.
std::string lastWriter(const Json& object);

} // namespace mainstay
