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
    /// Its before, after and patches, but no comparison. Once written, before and after are what the server held.
    Step step;
    StepState state = StepState::NotWritten;
    /// Set if it is a Secret whose values are not to be had: why.
    QString valuesMissing{};
};

/// The stored form of a step. docs/formats.md describes it; a change needs a new journal version.
Json stepToRecord(const Step& step);
Step stepFromRecord(const Json& record);

/// The value that was stored under this name, or else the first.
template <typename Enum>
Enum enumNamed(const std::string& name, std::string_view (*nameOf)(Enum), std::initializer_list<Enum> values) {
    const auto* found = std::ranges::find(values, name, nameOf);
    return found == values.end() ? *values.begin() : *found;
}

/// Does the step hold a Secret's values?
bool holdsSecretValues(const Step& step);
Step withoutValues(Step step);

/// Old uids, and the new ones of the objects that were brought back in their place.
class UidMap {
public:
    void add(const std::string& old, const std::string& fresh) { successors_[old] = fresh; }
    [[nodiscard]] std::string latest(std::string uid) const;
    /// Replaces each old uid wherever it stands: in references, managedFields and patches.
    [[nodiscard]] JsonPtr applyTo(const JsonPtr& value) const;
    [[nodiscard]] Step applyTo(Step step) const;

private:
    std::map<std::string, std::string, std::less<>> successors_;
};

} // namespace mainstay
