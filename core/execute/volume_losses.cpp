#include "core/execute/volume_losses.h"

#include "core/document/object.h"
#include "core/execute/volumes.h"

namespace mainstay {
namespace {

class VolumeAssessment {
public:
    VolumeAssessment(Cluster& cluster, const std::vector<Step*>& effects, const Stop& stop)
        : cluster_(cluster), effects_(effects), stop_(stop) {
        for (const Step* step : effects) {
            if (step->removes())
                removed_.insert(step->ref.key());
            else if (isVolume(*step->ref.kind) && !step->links)
                written_[step->ref.key()] = step->after;
        }
    }

    Result<> run() {
        std::vector<Step*> claims;
        std::vector<ObjectRef> volumes;
        for (Step* step : effects_) {
            if (isVolume(*step->ref.kind) && !step->links)
                TRY(assessVolume(*step));
            if (const auto volume = step->removes() ? volumeOf(*step->ref.kind, *step->before()) : std::nullopt) {
                claims.push_back(step);
                volumes.push_back(*volume);
            }
        }
        const auto found = cluster_.getEach(volumes, stop_);
        for (std::size_t index = 0; index < claims.size(); ++index) {
            if (!isDenied(found[index]))
                TRY(about(volumes[index].label(), found[index]));
            assessClaim(*claims[index], volumes[index], found[index]);
            if (claims[index]->writes())
                TRY(noteUsers(*claims[index]));
        }
        return {};
    }

private:
    void assessClaim(Step& step, const ObjectRef& ref, const Result<JsonPtr>& volume) {
        const Json& claim = *step.before();
        const QString label = step.ref.label();
        if (!step.cause.empty() && isEphemeral(claim)) {
            step.lose(Code::StaysDeleted,
                      say(Tr::tr("%1 is an ephemeral volume, and its data goes with its Pod."), label));
            return;
        }
        if (!volume || (!*volume && textAt(claim, {"status", "phase"}) == "Bound")) {
            step.lose(Code::VolumeData,
                      say(Tr::tr("The data of %1 may be deleted for good, since its %2 cannot be read."), label,
                          ref.label()));
            return;
        }
        // The volume's own step may be written first, or be refused.
        for (const JsonPtr& form : {*volume, written_[ref.key()]}) {
            if (form && isReservedFor(*form, claim) && reclaimPolicyOf(*form) != "Retain") {
                step.lose(Code::VolumeData,
                          say(Tr::tr("The data of %1 is deleted for good: its %2 has the policy %3."), label,
                              ref.label(), reclaimPolicyOf(*form)),
                          Remedy::RetainVolume);
                return;
            }
        }
    }

    static void erase(Step& step, const Json& volume, Remedy remedy) {
        step.lose(Code::VolumeData,
                  say(Tr::tr("The data of %1 is deleted for good: it has the policy %2."), step.ref.label(),
                      reclaimPolicyOf(volume)),
                  remedy);
    }

    static void hang(Step& step, const ObjectRef& user) {
        step.lose(
            Code::StaysTerminating,
            say(Tr::tr("%1 stays terminating while %2 uses it. A deletion cannot be called off, so undo has to "
                       "wait until it is gone."),
                step.ref.label(), user.label()));
    }

    Result<> assessVolume(Step& step) {
        if (!step.removes())
            return assessWrite(step);
        const Json& volume = *step.before();
        if (step.by != kVolumeController && reclaimPolicyOf(volume) != "Retain")
            erase(step, volume, Remedy::RetainVolume);
        const auto claim = boundClaimOf(*step.ref.kind, volume);
        if (step.writes() && claim && textAt(volume, {"status", "phase"}) == "Bound" &&
            !removed_.contains(claim->first.key()))
            hang(step, claim->first);
        return {};
    }

    /// A volume is reclaimed as soon as the claim that it names by uid is gone.
    Result<> assessWrite(Step& step) {
        const auto claim = boundClaimOf(*step.ref.kind, *step.after);
        if (!claim || reclaimPolicyOf(*step.after) == "Retain")
            return {};
        const auto old = step.before() ? boundClaimOf(*step.ref.kind, *step.before()) : std::nullopt;
        if (old && old->second == claim->second && reclaimPolicyOf(*step.before()) != "Retain")
            return {};
        const auto read = cluster_.get(claim->first, stop_);
        const JsonPtr live = isDenied(read) ? nullptr : TRY(about(claim->first.label(), read));
        if (!live || uidOf(*live) != claim->second || isDeleting(*live))
            erase(step, *step.after, Remedy::None);
        return {};
    }

    Result<> noteUsers(Step& claim) {
        const auto [users, isNew] = users_.try_emplace(claim.ref.ns);
        const auto pods = isNew ? cluster_.list({.kind = assumedKind("v1", "Pod", true),
                                                 .ns = claim.ref.ns,
                                                 .detail = Detail::Whole,
                                                 .freshness = Freshness::Cached},
                                                stop_)
                                : MetadataList();
        for (const MetadataPtr& pod : isDenied(pods) ? MetadataList() : TRY(pods)) {
            if (removed_.contains(pod->key()) || pod->deleted != 0 ||
                textAt(*pod->object, {"spec", "nodeName"}).empty())
                continue;
            for (const Json& volume : listAt(*pod->object, {"spec", "volumes"}))
                users->second.try_emplace(textAt(volume, {"persistentVolumeClaim", "claimName"}), pod->ref());
        }
        if (const auto user = users->second.find(claim.ref.name);
            user != users->second.end() && claim.ref.kind->group.empty())
            hang(claim, user->second);
        return {};
    }

    Cluster& cluster_;
    const std::vector<Step*>& effects_;
    const Stop& stop_;
    std::set<ObjectKey> removed_;
    std::map<ObjectKey, JsonPtr> written_;
    /// By namespace and claim, a Pod that stays.
    std::map<std::string, std::map<std::string, ObjectRef>> users_;
};

} // namespace

Result<> assessVolumes(Cluster& cluster, const std::vector<Step*>& effects, const Stop& stop) {
    return VolumeAssessment(cluster, effects, stop).run();
}

} // namespace mainstay
