#pragma once

#include "core/document/field_path.h"
#include "core/document/lasting.h"

namespace mainstay {

enum class ChangeClass {
    Update,     ///< Desired moved, live did not.
    Drift,      ///< Live moved, desired did not.
    Conflict,   ///< Both moved, differently.
    Extra,      ///< Only live has it, and a person or another tool put it there.
    Controlled, ///< Its rightful controller sets it.
};
inline constexpr std::array<ChangeClass, 5> kChangeClasses{
    ChangeClass::Update, ChangeClass::Drift, ChangeClass::Conflict, ChangeClass::Extra, ChangeClass::Controlled};

/// The name used on the command line and in JSON.
std::string_view className(ChangeClass type);
QString classLabel(ChangeClass type);
QString classMeaning(ChangeClass type);

/// One field that differs between live and desired.
struct Change {
    FieldPath path;
    ChangeClass type = ChangeClass::Update;
    JsonPtr original{};
    JsonPtr live{};
    JsonPtr desired{};
    /// Who last set the live value, and when.
    std::string manager{};
    UnixTime time = 0;
    /// For a controlled field, its rightful controller.
    std::string controller{};
    /// Take the desired value; else the live one stays.
    bool chosen = true;
    /// Only the order of a list's items differs. The values are then the items' names.
    bool isOrder = false;
    bool immutable = false;
    /// An ignore rule hides it.
    bool ignored = false;
    /// It goes because an alternative to it comes, as `value` does when `valueFrom` is set.
    bool displaced = false;
    /// It may be only a default or a dropped zero that we do not know of; a dry run settles it.
    bool doubtful = false;
    /// The length of the part of `path` that server-side apply treats as one value; 0 if that is all of it.
    std::size_t atomicDepth = 0;
    /// For an edit.
    std::optional<Lasting> lasts{};
    /// Where both values are YAML or JSON in a string: the keys that differ, with paths that run on into the text.
    /// Unless all are chosen, `desired` is the live text with those that are.
    std::vector<Change> keys{};
    /// How many more keys differ that `only` or `ignore` hides, and how many of those an ignore rule.
    int hiddenKeys = 0;
    int ignoredKeys = 0;

    /// The part of `path` that managedFields can name.
    [[nodiscard]] FieldPath unit() const { return atomicDepth > 0 ? path.first(atomicDepth) : path; }
    /// Does it count as something to change? Extra and controlled fields do not.
    [[nodiscard]] bool isDeviation() const { return type != ChangeClass::Extra && type != ChangeClass::Controlled; }
};

using Changes = std::vector<Change>;

} // namespace mainstay
