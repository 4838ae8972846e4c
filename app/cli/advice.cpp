#include "app/cli/advice.h"

#include "core/execute/lease.h"

namespace mainstay::cli {
namespace {

std::string commandToClear(const ObjectRef& ref) {
    return "kubectl mainstay delete " + shellQuoted(ref.kind->qualifiedResource() + "/" + ref.name) +
           (ref.ns.empty() ? "" : " -n " + shellQuoted(ref.ns)) + " --remove-finalizer " +
           std::string(kOwnFinalizer);
}

QString wordsFor(Remedy remedy, const std::optional<ObjectRef>& object) {
    switch (remedy) {
    case Remedy::KeepLiveValue: return Tr::tr("Keep the live value with --ignore.");
    case Remedy::KeepOrReplace:
        return Tr::tr("Keep the live value with --ignore, or replace the object with --replace.");
    case Remedy::ChooseSource: return Tr::tr("Give a source with -f or --istioctl.");
    case Remedy::ChooseProgram: return Tr::tr("Put istioctl on PATH, or give its path with --istioctl.");
    case Remedy::AllowVersion:
        return Tr::tr("Use the install's istioctl, or allow another version with --upgrade.");
    case Remedy::NameOwner: return Tr::tr("Name one with --owner.");
    case Remedy::NewRevision: return Tr::tr("To install it beside this one, name that revision with --revision.");
    case Remedy::OneSource: return Tr::tr("Give one source for all with -f.");
    case Remedy::SpeakForOwner:
        return Tr::tr("Name the OWNER if this is its whole desired state, or keep the fields with --ignore.");
    case Remedy::NameComponent: return Tr::tr("Name one with --component.");
    case Remedy::GiveSelector: return Tr::tr("Give a selector with -l.");
    case Remedy::RemoveFinalizer:
        return Tr::tr("If their controllers are gone, take one off with --remove-finalizer.");
    case Remedy::ClearOwnFinalizer: return say(Tr::tr("Clear it with: %1"), commandToClear(object.value()));
    case Remedy::Retire: return Tr::tr("Retire it now with --retire.");
    case Remedy::RetainVolume: return Tr::tr("To keep the data, set that policy to Retain first.");
    case Remedy::UnlockKeychain: return Tr::tr("Run this where a keychain is unlocked.");
    case Remedy::UndoAgain: return Tr::tr("Remove the cause, and run undo again.");
    case Remedy::EditOwner: return Tr::tr("To make the edit there, pass --on-owner.");
    case Remedy::PauseOperator: return Tr::tr("To stop that too, run pause on it.");
    case Remedy::None: break;
    }
    return {};
}

} // namespace

QString adviceOn(const Finding& finding) {
    QStringList parts{wordsFor(finding.remedy, finding.object)};
    if (isAllowable(finding.code))
        parts << say(Tr::tr("To go ahead anyway, pass --allow %1."), codeName(finding.code));
    return parts.join(' ').trimmed();
}

QString explain(const Error& error) {
    return (error.message.trimmed() + ' ' + wordsFor(error.remedy, {})).trimmed();
}

} // namespace mainstay::cli
