#pragma once

#include <cstdint>

namespace mainstay {

/// What a person can do about an error or a finding. Each front end words it, with its own options or controls.
enum class Remedy : std::uint8_t {
    None,
    KeepLiveValue,
    KeepOrReplace,
    ChooseSource,
    ChooseIstioctl,
    AllowVersion,
    NameOwner,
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
};

} // namespace mainstay
