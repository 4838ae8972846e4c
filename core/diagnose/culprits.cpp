#include "core/diagnose/culprits.h"

#include "core/document/field_test.h"
#include "core/document/object.h"
#include "core/patch/comparison.h"
#include "core/patch/field_managers.h"

namespace mainstay {
namespace {

/// The clocks of the server and the nodes need not agree.
constexpr UnixTime kSkew = 5;

/// A Pod that keeps restarting tells only of its latest failure, and may have failed from the start.
bool mayHaveFailedSince(const Cause& cause, UnixTime change) {
    return contains(std::array{Reason::CrashLoopBackOff, Reason::OOMKilled, Reason::LivenessProbeFailed},
                    cause.reason) &&
           change <= cause.born + kSkew && change >= cause.born - kAftermath;
}

std::optional<Culprit> byHandEdit(Inquiry& inquiry, const Cause& cause) {
    const JsonPtr live =
        cause.fields.empty() && cause.suspects.empty() ? nullptr : inquiry.evidence.get(cause.object);
    if (!live)
        return std::nullopt;
    const JsonPtr manifest = lastApplied(*live);
    const Schema schema = Schema::builtinFor(*live);
    const CompareOptions options{.management = Management::of(*live)};
    auto culprit = culpritAmong(cause, manifest ? compare({manifest, live, manifest, schema}, options).changes
                                                : findHandEdits(live, schema, options));
    if (culprit)
        culprit->knowsBefore = manifest != nullptr;
    return culprit;
}

/// The deepest place that holds all that a manager has below `path`.
FieldPath narrowed(const Json& object, FieldPath path, const std::string& manager) {
    const Claims claims = Claims(object).below(path, Schema());
    for (const Claims::Claim& claim : claims.all()) {
        for (const Json* fields = claim.fields;
             claim.manager.name() == manager && fields->size() == 1 && fields->begin().key().starts_with("f:");
             fields = &fields->front())
            path.push(Segment::field(fields->begin().key().substr(2)));
        if (claim.manager.name() == manager)
            break;
    }
    return path;
}

std::optional<Culprit> byClue(Inquiry& inquiry, const Cause& cause, const Cause::Clue& clue) {
    const JsonPtr object = inquiry.evidence.get(clue.object);
    // A spec that is still as it was created has had no change.
    if (!object || (FieldPath{"spec"}.covers(clue.path) && integerAt(*object, {"metadata", "generation"}) == 1))
        return std::nullopt;
    const bool isSecret = clue.object.kind->isSecret();
    if (const JsonPtr manifest = isSecret || clue.path.find(*object) ? nullptr : lastApplied(*object);
        manifest && clue.path.find(*manifest))
        return Culprit{.object = clue.object,
                       .fields = {{clue.path, partOf(manifest, clue.path.find(*manifest))}},
                       .certain = true,
                       .knowsBefore = true};
    const auto setter = lastSetter(*object, clue.path);
    if (!setter)
        return std::nullopt;
    const auto& [manager, time] = *setter;
    const UnixTime onset = cause.since == 0 ? now() : cause.since;
    const bool isEdit = time > parseTime(textAt(*object, {"metadata", "creationTimestamp"})) ||
                        std::ranges::any_of(Claims(*object).all(), [&](const Claims::Claim& each) {
                            return each.manager.name() != manager && each.manager.subresource().empty() &&
                                   !each.manager.isControlPlane() && isPersonsManager(manager);
                        });
    if (!clue.certain &&
        (!isEdit || time > onset + kSkew || (time < onset - kAftermath && !mayHaveFailedSince(cause, time))))
        return std::nullopt;
    const FieldPath path = narrowed(*object, clue.path, manager);
    Culprit culprit{.object = clue.object,
                    .fields = {{path, nullptr, isSecret ? nullptr : partOf(object, path.find(*object))}},
                    .manager = manager,
                    .time = time,
                    .certain = clue.certain};
    const JsonPtr manifest = isSecret ? nullptr : lastApplied(*object);
    if (const Json* applied = manifest ? path.find(*manifest) : nullptr;
        applied && applied->is_primitive() && path.find(*object) && *applied != *path.find(*object)) {
        culprit.fields.front().before = partOf(manifest, applied);
        culprit.knowsBefore = true;
    }
    return culprit;
}

/// Where one of these lists stands in a path; the path's size if none does.
std::size_t depthOf(const FieldPath& path, std::initializer_list<std::string_view> lists) {
    const auto isList = [&](const Segment& each) { return contains(lists, each.text); };
    return static_cast<std::size_t>(std::ranges::find_if(path.segments(), isList) - path.segments().begin());
}

/// The volumes that a change brings, removes, mounts or unmounts.
Strings volumesIn(const Change& change) {
    const std::size_t below =
        change.path.size() - depthOf(change.path, {"volumes", "volumeMounts", "volumeDevices"});
    Strings names;
    for (const JsonPtr& value : {change.live, change.desired}) {
        if (value && below == 1) {
            for (const Json& item : listAt(*value, {}))
                names.push_back(textAt(item, {"name"}));
        } else if (value && below == 2) {
            names.push_back(textAt(*value, {"name"}));
        } else if (value && below == 3 && change.path.last().text == "name") {
            names.push_back(textAt(*value, {}));
        }
    }
    return names;
}

/// The server fills in either of a Pod's two names for its account from the other.
bool isAliasOf(const Change& alias, const Change& field) {
    return field.path.last().text == "serviceAccountName" && alias.path.last().text == "serviceAccount" &&
           alias.path.parent().covers(field.path);
}

bool belongTogether(const Change& taken, const Change& other) {
    // A variable or a volume has exactly one source.
    const std::size_t item = depthOf(taken.path, {"env", "volumes"}) + 2;
    if (isAliasOf(other, taken) || (item < taken.path.size() && taken.path.first(item).covers(other.path)))
        return true;
    const Strings volumes = volumesIn(other);
    return std::ranges::any_of(volumesIn(taken), [&](const std::string& name) { return contains(volumes, name); });
}

void addCompanions(Culprit& culprit, std::vector<const Change*> taken, const Changes& changes) {
    for (std::size_t next = 0; next < taken.size(); ++next) {
        for (const Change& other : changes) {
            if (other.isOrder || contains(taken, &other) || !belongTogether(*taken[next], other))
                continue;
            taken.push_back(&other);
            culprit.companions.push_back({other.path, other.desired, other.live});
        }
    }
}

} // namespace

std::optional<Culprit> culpritAmong(const Cause& cause, const Changes& changes) {
    const auto isAt = [](const FieldPath& pattern, const Change& change) {
        if (change.path.size() >= pattern.size())
            return pattern.covers(change.path);
        // A whole map or item has come or gone, and counts if the field is in it.
        const FieldPath rest = pattern.after(change.path.size());
        return pattern.first(change.path.size()).covers(change.path) &&
               std::ranges::any_of(std::array{change.live, change.desired},
                                   [&](const JsonPtr& value) { return value && !valuesAt(rest, *value).empty(); });
    };
    const auto isMentioned = [&](const Change& change) {
        return cause.mentions.empty() ||
               (change.live && std::ranges::any_of(cause.mentions, [&](const std::string& name) {
                    return toJsonText(*change.live).contains(toJsonText(name));
                }));
    };
    const auto isAlias = [&](const Change& change) {
        return change.path.last().text == "serviceAccount" &&
               std::ranges::any_of(changes, [&](const Change& other) { return isAliasOf(change, other); });
    };
    for (const bool certain : {true, false}) {
        Culprit culprit{.object = cause.object, .certain = certain, .knowsBefore = true};
        std::set<const Change*> taken;
        for (const FieldPath& pattern : certain ? cause.fields : cause.suspects) {
            for (const Change& change : changes) {
                if (change.isOrder || change.type == ChangeClass::Controlled || !isAt(pattern, change) ||
                    !isMentioned(change) || isAlias(change) || !taken.insert(&change).second)
                    continue;
                if (culprit.fields.empty())
                    std::tie(culprit.manager, culprit.time) = std::tie(change.manager, change.time);
                culprit.fields.push_back({change.path, change.desired, change.live});
            }
        }
        if (!culprit.fields.empty()) {
            addCompanions(culprit, {std::from_range, taken}, changes);
            culprit.dropsVolume = std::ranges::any_of(changes, [](const Change& each) {
                return !each.live && depthOf(each.path, {"volumes"}) + 2 == each.path.size();
            });
            return culprit;
        }
    }
    return std::nullopt;
}

void tieToManagers(Inquiry& inquiry, Cause& cause) {
    const auto offer = [&](std::optional<Culprit> other) {
        const auto weight = [](const Culprit& each) { return std::pair(each.certain, each.time); };
        if (other && (!cause.change || weight(*other) > weight(*cause.change)))
            cause.change = std::move(other);
    };
    if (auto edit = cause.change || cause.outdated ? std::nullopt : byHandEdit(inquiry, cause);
        edit && isTimely(cause, *edit))
        offer(std::move(edit));
    for (const Cause::Clue& clue :
         cause.change&& cause.change->certain ? std::span<const Cause::Clue>() : cause.clues)
        offer(byClue(inquiry, cause, clue));
}

bool isTimely(const Cause& cause, const Culprit& edit) {
    return cause.since == 0 || edit.time == 0
               ? edit.certain
               : edit.time >= cause.since - kAftermath || mayHaveFailedSince(cause, edit.time);
}

std::optional<std::pair<std::string, UnixTime>> lastSetter(const Json& object, const FieldPath& path) {
    const auto writesSpec = [](const FieldManager& each) { return !each.writesStatus(); };
    // Without the kind's schema, it is only below a claim's end that a value is known to be held whole.
    for (const bool insideAtomic : {false, true}) {
        Claims claims(object);
        for (const Segment& segment : path.segments())
            claims = claims.below(segment, insideAtomic);
        if (const auto manager = claims.latest(writesSpec))
            return std::pair(manager->name(), parseTime(manager->time()));
    }
    return std::nullopt;
}

} // namespace mainstay
