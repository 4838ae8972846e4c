#pragma once

#include "core/plan/plan.h"

namespace mainstay {

enum class StepState {
    /// Journalled, but its turn never came.
    NotWritten,
    /// Its write began, and its end is not on record.
    Unknown,
    Written,
    /// The server refused a request. Of a step with several, the earlier ones may stand.
    Failed,
};
std::string_view stepStateName(StepState state);
QString stepStateLabel(StepState state);

/// A step as the journal gives it back.
struct RecordedStep {
    enum class Values {
        Present,
        /// It is a Secret, and booleans stand for its values.
        Withheld,
        /// It is a Secret, and only its metadata is on record.
        Absent,
    };

    /// Its before, after and patches, but no comparison. Once written, before and after are what the server held.
    Step step;
    StepState state = StepState::NotWritten;
    Values values = Values::Present;
    /// Set if the values are sealed, and cannot be opened now: why.
    QString sealProblem{};
    /// The large parts that an update left alone, and that before and after therefore lack.
    FieldPaths elided{};
};

/// The stored form of a step. docs/formats.md describes it; a change needs a new journal version.
Json stepToRecord(const Step& step);
RecordedStep stepFromRecord(const Json& record);
/// Takes what is large and the same out of an update's before and after.
void elideUnchanged(Json& record);

/// The value that was stored under this name, or else the first.
template <typename Enum>
Enum enumNamed(const std::string& name, std::string_view (*nameOf)(Enum), std::initializer_list<Enum> values) {
    const auto* found = std::ranges::find(values, name, nameOf);
    return found == values.end() ? *values.begin() : *found;
}

/// Old uids, and the new ones of the objects that were brought back in their place.
class UidMap {
public:
    void add(const std::string& old, const std::string& fresh) { successors_[old] = fresh; }
    [[nodiscard]] std::string latest(std::string uid) const;
    /// Replaces each old uid in an object's own uid, references and managedFields, or anywhere in a list of them.
    [[nodiscard]] JsonPtr applyTo(const JsonPtr& value) const;
    [[nodiscard]] Step applyTo(Step step) const;

private:
    std::map<std::string, std::string, std::less<>> successors_;
};

} // namespace mainstay
