#pragma once

#include "core/patch/comparison.h"

namespace mainstay {

// A change to YAML or JSON inside a string, key by key.

/// Fills in the change's keys, if its values can be told apart by them.
void splitByKey(Change& change);
/// Hides the keys that the options leave out. Returns false if none is left.
bool narrowKeys(Change& change, const Sides& sides, const CompareOptions& options);
/// Takes or declines all that lies at or below `path`, which is the change's own or runs on into its text.
void chooseWithin(Change& change, const Sides& sides, const FieldPath& path, bool chosen);

/// The changes as a person sees and chooses them: each key of a text in place of that text.
Changes shownChanges(const Changes& changes);
/// Does taking the whole text change more than its keys, such as a comment?
bool changesLayout(const Change& change);
bool isTakenInPart(const Change& change);
/// For a text that is taken in part, what to record as applied.
std::optional<std::string> originalWithChosenKeys(const Change& change, const Sides& sides);
/// An object with the text at each change that has keys replaced by what it says.
void unfoldTexts(Json& object, const Changes& changes);

} // namespace mainstay
