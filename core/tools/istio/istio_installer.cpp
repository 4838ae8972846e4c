#include "core/tools/istio/istio_installer.h"

#include "core/actions/owner_guards.h"
#include "core/tools/istio/components.h"
#include "core/tools/istio/istioctl.h"
#include "core/tools/istio/labels.h"
#include "core/tools/istio/spec_editor.h"
#include "core/tools/istio/uninstall.h"

#include <QVersionNumber>

namespace mainstay {
namespace {

void guardOperator(Plan& plan, const Metadata& istioOperator, const DesiredState& state) {
    if (!istio::hasOperator(istioOperator) || istio::isPaused(istioOperator) || plan.writeCount() == 0)
        return;
    if (!state.renderedBy.empty() && state.original) {
        const auto isRendered = [&](const Manifest& each) {
            return each.provenance == Provenance::Beside ||
                   std::ranges::find(state.original->items, each.object, &Manifest::object) !=
                       state.original->items.end();
        };
        if (!std::ranges::all_of(state.desired->items, isRendered) ||
            state.desired->items.size() < state.original->items.size())
            plan.add(
                Code::OperatorReverts,
                say(Tr::tr(
                        "Istio's operator follows %1, which differs from this source, and will take the difference back. Change that object, or pause it."),
                    istioOperator.ref().label()),
                istioOperator.ref());
    } else if (std::ranges::any_of(plan.steps, [](const Step& step) {
                   return step.takes(ChangeClass::Update) || step.deletes();
               })) {
        plan.add(Code::MayBeReverted,
                 say(Tr::tr("Istio's operator follows %1, which stays as it is, and may revert this."),
                     istioOperator.ref().label()),
                 istioOperator.ref());
    }
}

void addFsGroupSwitch(Json& istiod, const FoundOwner& install) {
    const Json& saved = at(*install.anchor->object, {"spec", "values", "pilot", "env", istio::kFsGroupSwitch});
    const FieldPath place = FieldPath::parse(join({"spec.template.spec.containers[name=discovery].env[name=",
                                                   std::string(istio::kFsGroupSwitch), "]"},
                                                  ""))
                                .value();
    if (scalarText(saved) == "false" && istio::isSavedCopy(install.anchor->name) &&
        isIstioBefore(istio::versionOf(install), istio::kFirstMinorWithoutFsGroupSwitch) &&
        !place.find(std::as_const(istiod)))
        place.set(istiod, {{"name", istio::kFsGroupSwitch}, {"value", "false"}});
}

/// Under one version label, spec.tag can still move istiod to another version.
void guardImage(Plan& plan) {
    static const FieldPath kImage = FieldPath::parse("spec.template.spec.containers[name=discovery].image").value();
    for (const Step& step : plan.steps) {
        for (const Change& change : step.changes()) {
            if (!istio::isIstiod(step.ref) || !kImage.covers(change.path) || change.manager != istio::kManager ||
                !change.live || !change.desired)
                continue;
            const std::string from = imageVersionOf({{"image", *change.live}});
            const std::string to = imageVersionOf({{"image", *change.desired}});
            if (!to.empty() && !isOneOf(from, {"", to}))
                noteVersionChange(plan, from, to);
        }
    }
}

/// Without a render of the IstioOperator, its scheduling is the part that can still be held against the workloads.
void noteUnapplied(Plan& plan, const Metadata& istioOperator) {
    for (const IstioComponent& component : istioComponents(*istioOperator.object)) {
        const Json* settings = (component.path / FieldPath{"k8s"}).find(*istioOperator.object);
        const Scheduling asked = settings && component.enabled ? Scheduling::read(*settings) : Scheduling();
        for (const Step& step : plan.steps) {
            if (!step.before() || !step.after || step.ref.kind->group != "apps" ||
                labelOf(*step.before(), istio::kComponent) != component.label ||
                (component.isGateway() && step.ref.name != component.name))
                continue;
            const Scheduling had = Scheduling::read(at(*step.after, {"spec", "template", "spec"}));
            if (!std::ranges::includes(had.nodeSelector, asked.nodeSelector) ||
                !std::ranges::all_of(asked.tolerations, [&](const Toleration& each) { return had.has(each); }))
                plan.add(Code::NotApplied,
                         say(Tr::tr("Not yet applied: %1 lacks the scheduling that %2 asks for."), step.ref.label(),
                             istioOperator.ref().label()),
                         step.ref, Remedy::ChooseProgram);
        }
    }
}

class IstioInstaller : public Installer {
public:
    [[nodiscard]] Management managementOf(const Json* /*member*/, const DesiredState& /*state*/) const override {
        return {std::string(istio::kManager), true};
    }
    void stamp(Json& manifest, const Owner& owner, const std::string& version, const Json* live) const override {
        istio::stamp(manifest, owner, version, live);
    }
    Result<> completeMissing(Cluster& cluster, const FoundOwner& owner, Json& manifest,
                             const Stop& stop) const override {
        const auto& kind = textAt(manifest, {"kind"});
        if (kind == "Deployment" && nameOf(manifest).starts_with("istiod") && owner.anchor)
            addFsGroupSwitch(manifest, owner);
        if (kind != "MutatingWebhookConfiguration" || nameOf(manifest) != istio::kInjector)
            return {};
        // Beside the default tag's, an injector that is on would inject twice.
        const Query tags{.kind = assumedKind("admissionregistration.k8s.io/v1", kind, false),
                         .labels = Selector::equal(istio::kTag, "default")};
        if (!TRY(cluster.list(tags, stop)).empty())
            istio::deactivate(manifest);
        return {};
    }

    [[nodiscard]] std::string versionOf(const FoundOwner& owner) const override { return istio::versionOf(owner); }

    [[nodiscard]] Sharing sharing(const Owner& owner, const std::string& version, const Owner& other,
                                  const Metadata& object) const override {
        if (!istio::isBase(object))
            return other.ns == owner.ns && istio::givenName(other.name, other.revision) ==
                                               istio::givenName(owner.name, owner.revision)
                       ? Sharing::Take
                       : Sharing::None;
        // Istio's CRDs stay compatible with older versions, so the newest install's hold for all.
        const auto theirs = QVersionNumber::fromString(qs(object.labels.get(istio::kVersion)));
        const auto ours = QVersionNumber::fromString(qs(version));
        if (ours.isNull() || theirs == ours)
            return Sharing::Joint;
        return theirs > ours ? Sharing::Yield : Sharing::Take;
    }

    /// Where that cannot be read, it may.
    [[nodiscard]] Result<bool> isRunning(Cluster& cluster, const Owner& owner, const Stop& stop) const override {
        const auto workloads = cluster.list({.kind = assumedKind("apps/v1", "Deployment", true),
                                             .labels = Selector::equal(istio::kRevision, owner.revision)},
                                            stop);
        return isDenied(workloads) || std::ranges::any_of(TRY(workloads), [&](const MetadataPtr& each) {
                   return istio::claimOn(*each) == owner;
               });
    }

    void guard(Plan& plan, const FoundOwner& owner, const DesiredState& state) const override {
        if (owner.anchor && state.renderedBy.empty())
            noteUnapplied(plan, *owner.anchor);
        if (!state.desired)
            return;
        if (isOneOf(state.version, {"", istio::versionOf(owner)}))
            guardImage(plan);
        if (const std::string tag = istioVersionOf(*state.desired); !tag.empty())
            plan.version = tag;
        if (owner.anchor)
            guardOperator(plan, *owner.anchor, state);
        for (const Manifest& manifest : state.desired->items) {
            const auto& revision =
                textAt(manifest.object, {"spec", "template", "metadata", "labels", istio::kRevision});
            if (!nameOf(manifest.object).starts_with("istiod") || isOneOf(revision, {"", owner.owner.revision}))
                continue;
            plan.otherRevision = revision;
            plan.add(
                Code::OtherRevision,
                say(Tr::tr("The desired state is for the revision %1, not %2."), revision, owner.owner.revision),
                {}, Remedy::NewRevision);
        }
    }

    [[nodiscard]] std::optional<QString> whyPaused(const Metadata& anchor) const override {
        // istioctl marks the copy that it saves, so that no operator takes it up. That is no wish to pause.
        return istio::isPaused(anchor) && !istio::isSavedCopy(anchor.name)
                   ? std::optional(Tr::tr("The IstioOperator is paused."))
                   : std::nullopt;
    }

    [[nodiscard]] QString whatResumingDoes() const override {
        return Tr::tr(
            "A running operator will apply its manifest again, and prune what carries its labels but is not in it.");
    }

    [[nodiscard]] Lasting fateOf(const Change& /*edit*/, const Management& /*management*/,
                                 const Metadata* anchor) const override {
        return anchor && istio::hasOperator(*anchor) && !istio::isPaused(*anchor) ? Lasting::Reverted
                                                                                  : Lasting::UntilNextChange;
    }

    [[nodiscard]] bool isOperated(const Metadata& anchor) const override { return istio::hasOperator(anchor); }

    bool addDeletion(Plan& plan, const ObjectRef& anchor, const JsonPtr& live, Cascade cascade) const override {
        return addOperatedDeletion(plan, anchor, live, cascade);
    }

    Result<bool> addUninstall(Cluster& cluster, Plan& plan, const FoundOwner& owner, Cascade cascade,
                              const Stop& stop) const override {
        TRY(addIstioUninstall(cluster, plan, owner, cascade, stop));
        return true;
    }

    [[nodiscard]] Json inputFor(const Json& workload, const Json& scheduling) const override {
        const std::string component = specEditor()->componentOf(workload);
        const auto& label = labelOf(workload, istio::kComponent);
        Json input;
        if (label.ends_with("Gateways"))
            ensure(input, {"spec", "components", lowerCase(label.substr(0, 1)) + label.substr(1)})
                .push_back({{"name", component}, {"enabled", true}, {"k8s", scheduling}});
        else
            ensure(input, {"spec", "components", component, "k8s"}) = scheduling;
        return input;
    }

    [[nodiscard]] QString adviceToLast(const QString& input) const override {
        return say(Tr::tr("It belongs in the IstioOperator, like this:\n%1"), input);
    }
    [[nodiscard]] const SpecEditor* specEditor() const override { return &istioOperatorEditor(); }
};

} // namespace

const Installer& istioInstaller() {
    static const IstioInstaller kInstaller;
    return kInstaller;
}

} // namespace mainstay
