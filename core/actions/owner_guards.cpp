#include "core/actions/owner_guards.h"

#include "core/actions/installer.h"
#include "core/document/tool_facts.h"
#include "core/execute/lease.h"

#include <QVersionNumber>

namespace mainstay {
namespace {

void guardVersion(Plan& plan, const std::string& installed, const DesiredState& state, bool allowsUpgrade) {
    plan.version = state.version.empty() ? installed : state.version;
    if (isOneOf(installed, {"", plan.version}))
        return;
    if (!state.renderedBy.empty() && !allowsUpgrade)
        plan.add(Code::OtherVersion,
                 say(Tr::tr("This %1 is %2, but the install is %3."), state.renderedBy.begin()->first,
                     state.version, installed),
                 {}, Remedy::AllowVersion);
    else
        noteVersionChange(plan, installed, state.version);
}

} // namespace

void guardOwner(Cluster& cluster, Plan& plan, const FoundOwner& found, const DesiredState& state,
                const ReconcileOptions& options, const Stop& stop) {
    const Owner& owner = found.owner;
    if (const auto writable = requireWritable(owner); !writable)
        plan.add(Code::ReadOnlyOwner, writable.error().message);
    if (const Metadata* anchor = found.anchor.get()) {
        plan.preconditions.push_back({anchor->ref(), anchor->object, describesAnInstall(*anchor->kind)});
        if (options.checksLease && hasLapsedFinalizer(cluster, anchor->kind, *anchor->object, stop))
            plan.findings.push_back(lapsedFinalizer(anchor->ref()));
        if (anchor->health.outOfSync)
            plan.add(Code::NotApplied,
                     say(Tr::tr("%1 reports that it is out of sync with its source."), owner.label()),
                     anchor->ref());
        if (anchor->deleted != 0)
            plan.add(Code::BeingDeleted, say(Tr::tr("%1 is being deleted."), owner.label()), anchor->ref());
    }
    plan.preconditions.append_range(state.preconditions);
    if (!state.unsettled.isEmpty())
        plan.add(plan.writeCount() > 0 ? Code::ReleaseUnsettled : Code::Source, state.unsettled);
    guardVersion(plan, installedVersion(found), state, options.upgrade);
    if (const Installer* installer = wayOf(owner.via).installer())
        installer->guard(plan, found, state);
    if (!plan.formerVersion.empty())
        plan.title =
            say(contains(plan.findings, Code::Downgrade, &Finding::code) ? Tr::tr("Downgrade %1 from %2 to %3")
                                                                         : Tr::tr("Upgrade %1 from %2 to %3"),
                owner.label(), plan.formerVersion, plan.version);
}

void noteVersionChange(Plan& plan, const std::string& from, const std::string& to) {
    plan.formerVersion = from;
    plan.version = to;
    if (QVersionNumber::fromString(qs(to)) < QVersionNumber::fromString(qs(from)))
        plan.add(Code::Downgrade, say(Tr::tr("This takes the install back from %1 to %2."), from, to), {},
                 Remedy::ChooseSource);
    else
        plan.add(Code::VersionChange, say(Tr::tr("This takes the install from %1 to %2."), from, to));
}

} // namespace mainstay
