#include "ui/review/advice.h"

namespace mainstay::ui {
namespace {

QString wordsFor(Remedy remedy) {
    switch (remedy) {
    case Remedy::KeepLiveValue:
    case Remedy::SpeakForOwner: return Tr::tr("Clear the field's box to keep the live value.");
    case Remedy::KeepOrReplace:
        return Tr::tr("Clear the field's box to keep the live value, or tick “Replace where immutable”.");
    case Remedy::ChooseSource: return Tr::tr("Choose a source under Desired State.");
    case Remedy::ChooseProgram: return Tr::tr("Choose an istioctl in the preferences.");
    case Remedy::AllowVersion: return Tr::tr("Choose the install's istioctl, or tick “Allow another version”.");
    case Remedy::NewRevision: return Tr::tr("To install it beside this one, choose “Review as New Revision”.");
    case Remedy::OneSource: return Tr::tr("Start the rollout again, and choose the manifests for all contexts.");
    case Remedy::NameOwner:
    case Remedy::NameComponent: return Tr::tr("Choose one.");
    case Remedy::GiveSelector: return Tr::tr("Type a selector.");
    case Remedy::RemoveFinalizer:
        return Tr::tr("If their controllers are gone, take one off in the object's details.");
    case Remedy::ClearOwnFinalizer: return Tr::tr("Take it off in the object's details.");
    case Remedy::Retire: return Tr::tr("To retire it now, tick that box in the handover's form.");
    case Remedy::RetainVolume: return Tr::tr("To keep the data, set that policy to Retain first.");
    case Remedy::UnlockKeychain: return Tr::tr("Unlock the keychain, and review this again.");
    case Remedy::UndoAgain: return Tr::tr("Remove the cause, and undo the entry again.");
    case Remedy::PauseOperator: return Tr::tr("To stop that too, choose Pause Operator.");
    case Remedy::EditOwner: return Tr::tr("To make the edit there, tick “Edit the owner instead”.");
    case Remedy::None: break;
    }
    return {};
}

} // namespace

QString adviceOn(const Finding& finding) {
    return wordsFor(finding.remedy);
}

QString explain(const Error& error) {
    return (error.message.trimmed() + ' ' + wordsFor(error.remedy)).trimmed();
}

QString consentLabel(Code code) {
    switch (code) {
    case Code::VolumeData: return Tr::tr("Lose the data on these volumes");
    case Code::SecretValues: return Tr::tr("Lose these Secrets' values");
    case Code::ForeignFields: return Tr::tr("Remove another tool's fields");
    case Code::UnlistedDeletions: return Tr::tr("Delete what could not be listed");
    case Code::OtherOwner: return Tr::tr("Take objects from their owner");
    case Code::ReleaseUnsettled: return Tr::tr("Write although the release is unsettled");
    case Code::Downgrade: return Tr::tr("Go back to the older version");
    case Code::MixedVersions: return Tr::tr("Roll out different versions");
    case Code::NeededByOthers: return Tr::tr("Delete what another install needs");
    case Code::LoadBalancer: return Tr::tr("Give up the load balancers");
    case Code::OperatorReverts: return Tr::tr("Write what the operator will take back");
    case Code::RevisionInUse: return Tr::tr("Remove a revision that is in use");
    case Code::HandoverRisk: return Tr::tr("Accept what Helm will change");
    case Code::NoNodeFits: return Tr::tr("Leave new Pods Pending");
    case Code::UnreadObject: return Tr::tr("Leave out what cannot be read");
    case Code::UnreadOwner: return Tr::tr("Write below an owner that may be held");
    case Code::ResumeDeletes: return Tr::tr("Let the operator delete what it has installed");
    case Code::LeaseHeld: return Tr::tr("Take the finalizer from a running loop");
    case Code::ChangedSince: return Tr::tr("Overwrite later changes");
    case Code::AlreadyUndone: return Tr::tr("Undo it once more");
    case Code::NoPause: return Tr::tr("Pause only the tools above");
    case Code::Incomplete: return Tr::tr("Give up the rest of this entry");
    default: return qs(codeName(code));
    }
}

} // namespace mainstay::ui
