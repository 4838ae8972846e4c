#pragma once

#include "core/document/field_path.h"

#include <set>

namespace mainstay {

/// An object's managedFields in a form that can be edited: which fields each manager holds.
/// It leaves out the entries that write status, which change all the time and are never ours to edit.
class FieldLedger {
public:
    explicit FieldLedger(const Json& object);

    /// Makes `manager`'s apply the only holder of `path` and all below it.
    void giveToApplier(const FieldPath& path, const std::string& manager);
    /// Nobody holds `path` or anything below it any more.
    void forget(const FieldPath& path) { take(path); }
    /// Moves all that `from` holds to `to`.
    void rename(const std::string& from, const std::string& to, bool toApplies);
    /// Makes `path` and all below it held as they are in `other`.
    void copyFrom(const FieldLedger& other, const FieldPath& path);
    /// The same for `path` itself, and nothing below it.
    void copyHoldersOf(const FieldLedger& other, const FieldPath& path);
    /// Takes back what changed hands between `before` and `after`, except at the `kept` places.
    void revert(const FieldLedger& before, const FieldLedger& after, const FieldPaths& kept);

    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool holdsSameAs(const FieldLedger& other) const;

private:
    using Field = Strings;
    struct Holder {
        std::string manager;
        std::string operation;
        std::string subresource{};
        /// Empty for an apply, which is one holder whatever its version.
        std::string version{};
        auto operator<=>(const Holder&) const = default;
    };
    struct Holdings {
        std::string apiVersion;
        std::string time;
        std::set<Field> fields{};
    };

    std::set<Field> take(const FieldPath& path);
    Holdings& holdingsOf(const std::string& manager, bool applies);
    [[nodiscard]] bool holds(const Holder& holder, const Field& field) const;

    std::string apiVersion_;
    std::map<Holder, Holdings> holders_;
};

} // namespace mainstay
