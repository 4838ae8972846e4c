#pragma once

#include <cstdint>

namespace mainstay {

/// What a person can do about an error or a finding. Each front end words it, with its own options or controls.
enum class Remedy : std::uint8_t {
    None,
    KeepLiveValue,
    KeepOrReplace,
    ChooseSource,
    /// Choose the program that renders the source.
    ChooseProgram,
    AllowVersion,
    NameOwner,
    /// Install the source as a revision of its own.
    NewRevision,
    /// Give one source for every context.
    OneSource,
    /// Reconcile through the owner whose fields these are, or leave them alone.
    SpeakForOwner,
    NameComponent,
    GiveSelector,
    RemoveFinalizer,
    ClearOwnFinalizer,
    Retire,
    RetainVolume,
    UnlockKeychain,
    UndoAgain,
    /// Make the edit where the same value stands in the owner.
    EditOwner,
    PauseOperator,
};

} // namespace mainstay
