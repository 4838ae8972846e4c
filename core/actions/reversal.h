#pragma once

#include "core/execute/volumes.h"
#include "core/journal/journal.h"
#include "core/ownership/deletion.h"
#include "core/ownership/owner.h"
#include "core/patch/field_ledger.h"

namespace mainstay {

/// One step of the entry, beside its object as it stands now.
struct Past {
    RecordedStep recorded;
    JsonPtr live;
    Schema schema{};
    /// The Secret values that it had before, and that are not to be had.
    Strings lostValues{};
    /// It has been created again as it was, as by an undo that was killed.
    bool isBack = false;

    /// It is a token Secret, and the ServiceAccount that it was issued to is gone.
    bool outlivedAccount = false;
    /// No other ServiceAccount of that name is there or on its way.
    bool lacksAccount = false;

    [[nodiscard]] const Step& step() const { return recorded.step; }
    [[nodiscard]] const ObjectRef& ref() const { return recorded.step.ref; }
    [[nodiscard]] const JsonPtr& before() const { return recorded.step.before(); }
    [[nodiscard]] bool isWritten() const { return recorded.state == StepState::Written; }
    [[nodiscard]] bool isRemade() const {
        return isRemadeByController(metadataOf(ref().kind, *before())) ||
               (!step().cause.empty() && isEphemeral(*before()));
    }
};

/// The entry under which an undo writes, until it has given the fields back.
bool isUndos(const FieldManager& entry);
/// With no value to compare, the managers and their times tell whether a Secret's key is still as it was written.
bool isAsWritten(const Json& written, const Json& live, const std::string& key);
bool hasReference(const JsonPtr& object, const Json& reference);
/// Who held the fields, less the references that `object` lacks.
FieldLedger heldBefore(const Past& past, const JsonPtr& object);
/// Takes the fields that a step has changed back to what they are in `before`, and to those who held them.
Step reversalOf(const Past& past, Json before);

} // namespace mainstay
