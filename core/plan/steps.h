#pragma once

#include "core/plan/plan.h"

namespace mainstay {

/// The one object by name, or else how many.
QString describeObjects(const std::vector<ObjectRef>& objects);

/// When objects of a kind are best written: what others need comes first.
Phase phaseOf(const ObjectRef& ref);

/// A step that writes the comparison's chosen changes.
Step updateStep(const ObjectRef& ref, Comparison comparison, PatchType type = PatchType::Auto);

/// An edit made in Mainstay: it carries what changed from original to desired over to the live object.
Step editStep(const ObjectRef& ref, const Sides& sides);

/// A Secret's metadata alone, with only the annotations that Mainstay reads: any other may repeat a value.
/// Any other object as it is.
JsonPtr withoutSecretValues(const JsonPtr& whole);

/// An edit of metadata alone. It holds none of a Secret's values.
Step metadataStep(const ObjectRef& ref, const JsonPtr& live, const std::function<void(Json&)>& edit);

Step createStep(const ObjectRef& ref, const JsonPtr& manifest, const Schema& schema, Management management);
Step deleteStep(const ObjectRef& ref, const JsonPtr& live, Cascade cascade = Cascade::Background);
/// Where an owner reference stands in its object.
FieldPath placeOf(const Json& reference);
/// Adds owner references to an object once their owners exist, whatever controllers have done to it by then.
/// `heldAsIn` has the managedFields that say whose they are.
Step linkStep(const ObjectRef& ref, const JsonPtr& object, const Json::array_t& references, const Json& heldAsIn);
/// The same for the links of `planned`, on the object as it stands now.
Step linkStep(const Step& planned, const JsonPtr& live);
/// A step that only lists an object, with the reason why nothing happens to it.
Step idleStep(const ObjectRef& ref, const JsonPtr& live, const QString& note = {});

/// Derives the action, the patches and the result again, after a choice was changed.
void rebuild(Step& step);

/// If the server has refused an update for a field that cannot be changed, marks the changes and rebuilds the step.
bool noteImmutable(Step& step, const Error& refusal);

/// Takes the server's dry-run answer as the preview, and drops the changes that it shows to be none.
void settle(Step& step, const JsonPtr& stored);

/// Marks the steps whose dry run must, or may, wait for earlier ones.
void markDependences(Plan& plan);

} // namespace mainstay
