#include "core/actions/edit_verdicts.h"

#include "core/actions/applied_manifest.h"
#include "core/actions/autoscalers.h"
#include "core/document/operator_rules.h"
#include "core/document/pause_note.h"
#include "core/patch/equivalence.h"

namespace mainstay {
namespace {

struct Fate {
    Lasting lasts = Lasting::Kept;
    QString byWhom{};
};

bool isProgram(const FieldManager& entry) {
    return !isPersonsTool(entry) && !entry.isControlPlane() && !entry.writesStatus();
}

class EditJudge {
public:
    EditJudge(Cluster& cluster, const Step& step, std::vector<Holder> holders, const Stop& stop)
        : ref_(step.ref), live_(*step.before()), schema_(step.comparison.sides.schema),
          object_(metadataOf(ref_.kind, live_)), holders_(std::move(holders)), cluster_(cluster), stop_(stop),
          autoscalers_(cluster, stop) {}

    /// Without it, managedFields tell what the owner sets. So a source that cannot be read is no error.
    void readManifest(const PolicyLookup& policyOf) {
        for (const Holder& holder : holders_) {
            const auto& field = rulesOf(*holder.kind()).desiredField;
            if (!manifest_ &&
                (isInstaller(holder.via) || (holder.object && field && field->find(*holder.object->object))))
                manifest_ = manifestFrom(holder, policyOf).value_or(nullptr);
            // A tool that has turned to applying on the server no longer keeps its copy current.
            if (!manifest_ && holder.deploys() && !Claims(live_).latest(isForeignApplier))
                manifest_ = ownManifestOf(live_, holder.owner);
        }
    }

    Fate of(const Change& edit) {
        Fate worst = ofControllers(edit);
        for (const Holder& holder : holders_) {
            if (const Lasting lasts = under(holder, edit); lasts > worst.lasts)
                worst = {lasts, holder.owner.label()};
        }
        return worst;
    }

private:
    Result<JsonPtr> manifestFrom(const Holder& holder, const PolicyLookup& policyOf) {
        const FoundOwner owner = TRY(findOwner(cluster_, holder.owner, stop_));
        const SourceFiles files = TRY(readSourceFiles(TRY(policyOf(holder.owner)).source, stop_));
        state_ = TRY(loadDesiredState(cluster_, &owner, files, stop_, ProgramChoice::Matching));
        for (const Manifest& each : state_.desired ? state_.desired->items : std::vector<Manifest>()) {
            const ObjectKey key = keyOf(each.object);
            if (key.name == ref_.name && ref_.kind->is(key.group, key.kind) &&
                (!ref_.kind->namespaced || isOneOf(key.ns, {"", ref_.ns})))
                return share(normalizedManifest(each.object));
        }
        return nullptr;
    }

    /// The most that the owner's tool may replace as one. A merge patch does so with any list of a custom kind.
    [[nodiscard]] FieldPath unitOf(const Change& edit) const {
        FieldPath unit = edit.unit();
        for (std::size_t depth = 1; depth < unit.size(); ++depth) {
            const bool isList = unit.segments()[depth].type != Segment::Type::Field;
            const Schema schema = schema_.below(unit.first(depth));
            if ((isList && schema.isCustom()) || schema.hasStrategy("retainKeys"))
                return unit.first(isList && !schema.isCustom() ? depth + 1 : depth);
        }
        return unit;
    }

    /// Does the owner's source set it? Nothing if that cannot be told.
    [[nodiscard]] std::optional<bool> isDeclared(const Change& edit, const Holder& holder) const {
        const FieldPath unit = unitOf(edit);
        const Claims claims = Claims(live_).below(unit, schema_);
        // Tools add marks of their own to what they apply.
        if (manifest_)
            return unit.find(*manifest_) || (FieldPath{"metadata"}.covers(unit) && claims.latest(isProgram));
        if (claims.latest(isProgram))
            return true;
        // An earlier edit may have taken or removed the field, and not have been reverted yet.
        const bool isHeldBack = holder.object && (isPaused(*holder.object) || holder.object->health.outOfSync);
        const bool isTracked = Claims(live_).latest(isProgram).has_value();
        return claims.latest(isPersonsTool) || isHeldBack || !isTracked ? std::nullopt : std::optional(false);
    }

    [[nodiscard]] bool restoresManifest(const Change& edit) const {
        const Json* asked = manifest_ && edit.desired ? edit.path.find(*manifest_) : nullptr;
        return asked && equivalent(*asked, *edit.desired, schema_.below(edit.path), edit.path.last().text);
    }

    [[nodiscard]] Lasting byRules(const Holder& holder, const Change& edit) const {
        for (const EditLine& line : rulesOf(*holder.kind()).edits) {
            const auto touches = [&](const FieldPath& field) {
                return line.lasts == Lasting::Kept ? field.covers(edit.path) : field.overlaps(edit.path);
            };
            if (!admits(line.on, *ref_.kind) || !passing(line.member, live_) ||
                (!line.fields.empty() && std::ranges::none_of(line.fields, touches)))
                continue;
            if (!line.when.empty() && !holder.object)
                return Lasting::Unknown;
            if (holder.object && !passing(line.when, *holder.object->object))
                continue;
            const auto declared = isDeclared(edit, holder);
            if (line.declared && !declared)
                return Lasting::Unknown;
            if (!line.declared || line.declared == declared)
                return line.lasts;
        }
        return Lasting::Unknown;
    }

    [[nodiscard]] Lasting underBuiltIn(const Holder& holder, const Change& edit) const {
        // A mere reference, as adoption leaves it, makes nobody write the object.
        if (!isRemadeByController(object_))
            return holder.kind()->is("apps", "StatefulSet") || isForeign(edit) ? Lasting::Unknown : Lasting::Kept;
        if (ref_.kind->is("apps", "ReplicaSet") && edit.path.toString() == "spec.replicas")
            return Lasting::Reverted;
        return ref_.kind->is("", "Pod") && !FieldPath{"metadata", "labels"}.overlaps(edit.path)
                   ? Lasting::UntilNextChange
                   : Lasting::Unknown;
    }

    [[nodiscard]] Lasting under(const Holder& holder, const Change& edit) const {
        if (holder.isUnread)
            return Lasting::Unknown;
        if (!isCustomKind(*holder.kind()))
            return underBuiltIn(holder, edit);
        if (restoresManifest(edit) && holder.via >= Via::FirstTool)
            return Lasting::Kept;
        if (const Installer* installer = wayOf(holder.via).installer()) {
            const auto declared = isDeclared(edit, holder);
            return !declared ? Lasting::Unknown
                   : *declared
                       ? installer->fateOf(edit, installer->managementOf(&live_, state_), holder.object.get())
                       : Lasting::Kept;
        }
        const Lasting lasts = byRules(holder, edit);
        const Switch* pause = holder.object ? rulesOf(*holder.kind()).pauseOn(*holder.object->object) : nullptr;
        const bool rests =
            (pause && (pause->stops == Switch::Stops::Everything || pause->stops == Switch::Stops::Sync)) ||
            (holder.deploys() && !wayOf(holder.via).reverts(object_));
        return lasts == Lasting::Reverted && rests ? Lasting::UntilNextChange : lasts;
    }

    /// Does a program that is not known as its owner write this field, or most of the object?
    [[nodiscard]] bool isForeign(const Change& edit) const {
        const std::string main = Management::of(live_).manager;
        return Claims(live_).below(edit.unit(), schema_).latest(isProgram) || !isPersonsManager(main);
    }

    Fate ofControllers(const Change& edit) {
        // At zero some autoscalers rest.
        if (const MetadataPtr autoscaler =
                edit.path.toString() == "spec.replicas" ? autoscalers_.find(ref_) : nullptr)
            return {isPaused(*autoscaler)                ? Lasting::UntilNextChange
                    : edit.desired && *edit.desired == 0 ? Lasting::Unknown
                                                         : Lasting::Reverted,
                    autoscaler->ref().label()};
        const auto writer = Claims(live_).below(edit.unit(), schema_).latest([](const FieldManager& each) {
            return !each.writesStatus();
        });
        // As a reconcile would see the field, were the edit its desired state.
        const Change seen{
            .path = edit.path, .type = ChangeClass::Drift, .live = edit.live, .desired = edit.desired};
        if (const auto controller = rightfulController(live_, seen, {}, writer, {}))
            return {Lasting::Unknown, oneLine(qs(*controller))};
        // It runs kubectl, and so looks like a person.
        if (object_.labels.get("addonmanager.kubernetes.io/mode") == "Reconcile")
            return {Lasting::Unknown, "addon-manager"};
        const bool isControlPlanes = (writer && writer->isControlPlane()) || isRemadeByController(object_);
        const bool isStranger =
            holders_.empty() ? isForeign(edit) || isControlPlanes
                             : writer && !isPersonsTool(*writer) && writer->name() != Management::of(live_).manager;
        return isStranger ? Fate{Lasting::Unknown,
                                 oneLine(qs(writer && !isPersonsTool(*writer) ? writer->name()
                                                                              : Management::of(live_).manager))}
                          : Fate();
    }

    const ObjectRef& ref_;
    const Json& live_;
    Schema schema_;
    Metadata object_;
    std::vector<Holder> holders_;
    Cluster& cluster_;
    const Stop& stop_;
    Autoscalers autoscalers_;
    DesiredState state_;
    JsonPtr manifest_;
};

QString sentenceFor(Lasting lasts) {
    switch (lasts) {
    case Lasting::Reverted: return Tr::tr("%1: %2 will revert %3.");
    case Lasting::BlocksUpgrade: return Tr::tr("%1: the next upgrade of %2 will fail on a conflict over %3.");
    case Lasting::UntilNextChange: return Tr::tr("%1: the next change to %2 will revert %3.");
    default: return Tr::tr("%1: it is not known whether %2 will revert %3.");
    }
}

} // namespace

Result<std::vector<Holder>> judgeEdit(Cluster& cluster, Step& step, const PolicyLookup& policyOf,
                                      const Stop& stop) {
    if (step.changes().empty())
        return {};
    auto holders = TRY(holdersOf(cluster, metadataOf(step.ref.kind, *step.before()), stop));
    EditJudge judge(cluster, step, holders, stop);
    judge.readManifest(policyOf);
    std::map<std::pair<Lasting, QString>, QStringList> fields;
    for (Change& edit : step.comparison.changes) {
        const Fate verdict = judge.of(edit);
        edit.lasts = verdict.lasts;
        if (verdict.lasts != Lasting::Kept)
            fields[{verdict.lasts, verdict.byWhom}] << qs(edit.path.toString());
    }
    for (const auto& [verdict, paths] : fields)
        step.findings.push_back({Code::MayBeReverted,
                                 say(sentenceFor(verdict.first), step.ref.label(), verdict.second,
                                     oneLine(firstFew(paths, 8).join(", "), 600)),
                                 step.ref});
    return holders;
}

} // namespace mainstay
