#include "core/patch/comparison.h"

#include "core/document/object.h"
#include "core/patch/additions.h"
#include "core/patch/equivalence.h"
#include "core/patch/field_filter.h"
#include "core/patch/list_order.h"
#include "core/patch/text_keys.h"

#include <set>

namespace mainstay {
namespace {

/// One place in the three objects.
struct Place {
    const Json* original = nullptr;
    const Json* live = nullptr;
    const Json* desired = nullptr;
    Schema schema;
    Claims claims;
    /// The map or list that holds it.
    const Place* parent = nullptr;
    std::size_t atomicDepth = 0;
    /// It is one of several alternatives, and the choice among them changes.
    bool displaced = false;
    /// In the desired state as it was written, nulls and all.
    const Json* written = nullptr;
};

bool same(const Json* a, const Json* b) {
    return a && b ? *a == *b : a == b;
}

class Comparer {
public:
    Comparer(const Sides& sides, const CompareOptions& options)
        : options_(options), result_{sides, options.management}, editing_(options.intent == Intent::Edit) {
        options_.only = spelledOut(options.only, sides);
        options_.ignore = spelledOut(options.ignore, sides);
    }

    Comparison run() {
        const Sides& sides = result_.sides;
        walkMap({.original = sides.original.get(),
                 .live = sides.live.get(),
                 .desired = sides.desired.get(),
                 .schema = sides.schema,
                 .claims = Claims(*sides.live),
                 .written = options_.withNulls.get()});
        return std::move(result_);
    }

private:
    [[nodiscard]] bool isSkipped(std::string_view name) const {
        const auto& above = path_.segments();
        if (above.empty())
            return isOneOf(name, {"apiVersion", "kind", "status"});
        if (above[0].text != "metadata")
            return false;
        return above.size() == 1 ? isServerMetadata(name) || isOneOf(name, {"name", "namespace", "generateName"})
                                 : name == kLastApplied && !editing_;
    }

    [[nodiscard]] std::optional<FieldManager> owner(const Place& place) const {
        return place.claims.latest([this](const auto& each) { return options_.management.speaksFor(each); });
    }
    [[nodiscard]] std::optional<FieldManager> outsider(const Place& place) const {
        return place.claims.latest(
            [this](const auto& each) { return !options_.management.speaksFor(each) && !each.writesStatus(); });
    }
    [[nodiscard]] bool ownerApplied(const Place& place) const {
        return place.claims.latest([this](const auto& each) { return options_.management.isAppliedBy(each); })
            .has_value();
    }

    /// Was a program other than the owner the last to write here? What it has added is kept.
    [[nodiscard]] bool isAnothersDomain(const Place& place) const {
        const auto other = outsider(place);
        return !editing_ && other && !isPersonsTool(*other) && !isGuardedPlace(*result_.sides.live, path_);
    }

    /// Would leaving the place out of this side say the same?
    [[nodiscard]] bool implied(const Place& place, const Json* Place::* side) const {
        if (!(place.*side))
            return true;
        return path_.last().type == Segment::Type::Field &&
               isImplied(*(place.*side), {*(place.parent->*side), place.parent->schema, path_.last().text});
    }

    [[nodiscard]] bool agree(const Place& place, const Json* Place::* a, const Json* Place::* b) const {
        return (place.*a && place.*b && equivalent(*(place.*a), *(place.*b), place.schema, path_.last().text)) ||
               (implied(place, a) && implied(place, b));
    }

    /// Where one side lacks a map, is it still compared entry by entry? Else others' entries would go with it.
    [[nodiscard]] bool isTransparent(const Place& place) const {
        if (path_.last().type != Segment::Type::Field || place.displaced)
            return false;
        if (path_.size() == 1 || place.schema.isOpenMap())
            return true;
        if (place.schema.isBuiltin())
            return isOneOf(place.schema.typeName(),
                           {"ObjectMeta", "ResourceRequirements", "SecurityContext", "PodSecurityContext"});
        return place.live && outsider(place) && (place.original || owner(place));
    }

    void walk(const Place& place) {
        if (editing_ && same(place.original, place.desired))
            return;
        if (same(place.live, place.desired)) {
            noteRepeatedKeys(place.live, place.schema);
            return;
        }
        const auto all = [&](Json::value_t type) {
            return std::ranges::all_of(std::array{place.live, place.desired},
                                       [type](const Json* side) { return !side || side->type() == type; });
        };
        const Json* only = place.live && place.desired ? nullptr : place.live ? place.live : place.desired;
        const bool worthEntering = !only || !only->empty();
        if (worthEntering && all(Json::value_t::object) && (!only || isTransparent(place)))
            walkMap(place);
        else if (!worthEntering || !all(Json::value_t::array) || !walkList(place))
            compareValue(place);
    }

    void noteRepeatedKeys(const Json* value, const Schema& schema) {
        if (!value || !schema.isKnown() || !options_.management.serverSide)
            return;
        for (const auto& [name, child] : mapAt(*value, {})) {
            if (child.is_structured())
                noteRepeatedKeys(&child, schema.field(name));
        }
        const auto segments = schema.identify(listAt(*value, {}));
        for (std::size_t index = 0; segments && index < segments->size(); ++index) {
            result_.repeatsKeys = result_.repeatsKeys || (*segments)[index].position > 0;
            noteRepeatedKeys(&(*value)[index], schema.item());
        }
    }

    /// A volume's source or a Deployment's strategy: once the choice changes, what belonged to the old one must go.
    [[nodiscard]] bool changesAlternative(const Place& place) const {
        const bool isItem = path_.size() > 0 && path_.last().type == Segment::Type::Item;
        const bool isUnion = (isItem ? place.parent->schema : place.schema).hasStrategy("retainKeys") ||
                             isOneOf(place.schema.typeName(), {"EnvVar", "EnvVarSource", "Probe",
                                                               "LifecycleHandler", "StatefulSetUpdateStrategy"});
        if (!isUnion || !place.live || !place.desired)
            return false;
        const bool isProbe = place.schema.typeName() == "Probe";
        return std::ranges::any_of(mapAt(*place.desired, {}), [&](const auto& entry) {
            const Json* live = member(place.live, entry.first);
            if (live)
                return entry.first == "type" && *live != entry.second;
            return (!isProbe || entry.second.is_object()) &&
                   !isImplied(entry.second, {*place.desired, place.schema, entry.first});
        });
    }

    /// Was it last written for the owner by a patch, in order to keep another's addition?
    [[nodiscard]] bool wasCarried(const Place& place) const {
        return !outsider(place) &&
               place.claims.latest([](const auto& each) { return each.name() == kCarryingManager; });
    }

    static bool isExcludedField(const Place& place, std::string_view name) {
        return place.schema.typeName() == "PodDisruptionBudgetSpec" &&
               isOneOf(name, {"minAvailable", "maxUnavailable"}) &&
               member(place.desired, name == "minAvailable" ? "maxUnavailable" : "minAvailable");
    }

    /// Ports are keyed by their number, but no two may share a name, and a Service's only one may lack it.
    static bool isExcludedItem(const Place& list, const Json& item) {
        const auto type = list.schema.item().typeName();
        const std::string& name = textAt(item, {"name"});
        return list.desired && (type == "ServicePort" || (type == "ContainerPort" && !name.empty())) &&
               std::ranges::any_of(*list.desired, [&](const Json& each) {
                   return name.empty() ||
                          isOneOf(textAt(each, {"name"}), {name, type == "ServicePort" ? "" : name});
               });
    }

    void walkMap(const Place& place) {
        const std::size_t atomicDepth =
            place.atomicDepth == 0 && place.schema.isAtomicMap() ? path_.size() : place.atomicDepth;
        const bool displacing = changesAlternative(place);
        std::set<std::string_view> names;
        for (const Json* side : {place.live, place.desired}) {
            if (!side)
                continue;
            for (const auto& entry : mapAt(*side, {}))
                names.insert(entry.first);
        }
        for (const auto name : names) {
            if (isSkipped(name))
                continue;
            const Json* live = member(place.live, name);
            const Json* desired = member(place.desired, name);
            if (!editing_ && same(live, desired) && !live->is_structured())
                continue;
            path_.push(Segment::field(name));
            const bool isAlternative = live && (live->is_object() || place.schema.typeName() != "Probe");
            // An apply replaces an atomic map whole, so what a person has put in it cannot stay.
            const bool overwritten = atomicDepth > 0 && options_.management.serverSide && place.desired &&
                                     !isAnothersDomain(place) && !wasCarried(place);
            walk({member(place.original, name), live, desired, place.schema.field(name),
                  place.claims.below(path_.last(), atomicDepth > 0), &place, atomicDepth,
                  !desired && ((displacing && isAlternative) || overwritten || isExcludedField(place, name)),
                  member(place.written, name)});
            path_.pop();
        }
        if (place.schema.typeName() == "PodSpec")
            removeAccountAlias(place);
    }

    struct KeyedList {
        Strings order;
        std::map<std::string, std::pair<Segment, const Json*>> items;

        [[nodiscard]] const Json* find(const std::string& id) const {
            const auto found = items.find(id);
            return found == items.end() ? nullptr : found->second.second;
        }
    };

    static std::optional<KeyedList> keyed(const Json* list, const Schema& schema) {
        auto segments = list ? schema.identify(listAt(*list, {})) : schema.identify({});
        if (!segments)
            return std::nullopt;
        KeyedList result;
        for (Segment& segment : *segments) {
            const Json* item = &(*list)[result.order.size()];
            result.order.push_back(segment.toString());
            result.items.try_emplace(result.order.back(), std::move(segment), item);
        }
        return result;
    }

    /// Returns false for a list that can only be compared whole.
    bool walkList(const Place& place) {
        const auto live = keyed(place.live, place.schema);
        const auto desired = keyed(place.desired, place.schema);
        if (!live || !desired || place.atomicDepth > 0)
            return false;
        const KeyedList original = keyed(place.original, place.schema).value_or(KeyedList());
        const KeyedList written = keyed(place.written, place.schema).value_or(KeyedList());
        for (const KeyedList* side : {&*desired, &*live}) {
            for (const auto& id : side->order) {
                if (side == &*live && desired->find(id))
                    continue;
                path_.push(side->items.at(id).first);
                const bool repeated = path_.last().position > 0;
                result_.repeatsKeys = result_.repeatsKeys || repeated;
                walk({original.find(id), live->find(id), desired->find(id), place.schema.item(),
                      place.claims.below(path_.last()), &place, 0,
                      repeated || (!editing_ && side == &*live && isExcludedItem(place, *live->find(id))),
                      written.find(id)});
                path_.pop();
            }
        }
        compareOrder(place, original.order, live->order, desired->order);
        return true;
    }

    void compareOrder(const Place& place, const Strings& original, const Strings& live, const Strings& desired) {
        const bool askedFor = place.original && inLiveOrder(desired, original) == desired;
        if (inLiveOrder(desired, live) == desired || (editing_ && askedFor))
            return;
        Change change{.path = path_,
                      .type = askedFor ? ChangeClass::Drift : ChangeClass::Update,
                      .original = place.original ? share(original) : nullptr,
                      .live = share(live),
                      .desired = share(desired),
                      .isOrder = true};
        if (editing_ || orderMatters(listAt(*place.desired, {}), place.schema, path_.last().text))
            record(std::move(change));
        else
            result_.cosmetic.push_back(std::move(change));
    }

    [[nodiscard]] ChangeClass classifyByOriginal(const Place& place) const {
        if (agree(place, &Place::original, &Place::live))
            return ChangeClass::Update;
        if (agree(place, &Place::original, &Place::desired))
            return ChangeClass::Drift;
        // A value that nobody set is the server's, and no second edit.
        const bool serverFilled = !place.original && tracksManagers() && !outsider(place) && !editing_;
        return serverFilled ? ChangeClass::Update : ChangeClass::Conflict;
    }

    [[nodiscard]] bool tracksManagers() const {
        return !listAt(*result_.sides.live, {"metadata", "managedFields"}).empty();
    }

    static bool isNulled(const Place& place) { return place.written && place.written->is_null(); }

    /// Where a patch removes a key that is null, an apply stores it, and a built-in kind as its zero.
    [[nodiscard]] bool isStoredNull(const Place& place) const {
        return isNulled(place) && options_.management.serverSide && place.live && isZero(*place.live) &&
               !outsider(place);
    }

    /// The owner holds them itself once a patch has carried them along. What a Pod has more is admission's.
    [[nodiscard]] bool mayHoldAdditions(const Place& place) const {
        if (editing_ || outsider(place) || isGuardedPlace(*result_.sides.live, path_))
            return isAnothersDomain(place);
        const Json* asked = place.original ? place.original : wasCarried(place) ? place.desired : nullptr;
        return asked && place.live->size() > asked->size() && owner(place) && !ownerApplied(place) &&
               result_.sides.schema.typeName() != "Pod";
    }

    /// Takes another program's additions to an atomic list out of a change, or makes it an extra if they are all.
    void spareAdditions(const Place& place, Change& change) const {
        if (!place.live || !place.desired || !place.live->is_array() || !place.desired->is_array() ||
            !mayHoldAdditions(place))
            return;
        const bool isUpdated = place.original && !agree(place, &Place::original, &Place::desired);
        const Json& asked = isUpdated ? *place.original : *place.desired;
        if ((isUpdated && options_.removeExtra) || !asked.is_array() || !onlyAdds(*place.live, asked, place.schema))
            return;
        if (!isUpdated) {
            change.type = ChangeClass::Extra;
            return;
        }
        Json::array_t merged = listAt(*place.desired, {});
        for (const Json& item : addedItems(*place.live, asked, place.schema))
            addOnce(merged, item);
        change.type = ChangeClass::Update;
        change.desired = share(std::move(merged));
    }

    /// Could it be the server or its admission that has made the difference? A dry run settles it.
    [[nodiscard]] bool isDoubtful(const Place& place, const Change& change) const {
        if (!place.desired || !place.live)
            return place.desired && isZero(*place.desired) && place.parent->schema.isBuiltin();
        return !outsider(place) &&
               (change.type == ChangeClass::Drift || onlyAdds(*place.live, *place.desired, place.schema));
    }

    /// For a field that the desired state does not ask for. Nothing if it is the server's own doing.
    [[nodiscard]] std::optional<ChangeClass> classifyLiveOnly(const Place& place) const {
        const bool hasOriginal = result_.sides.original != nullptr;
        const auto other = outsider(place);
        if (place.original)
            return classifyByOriginal(place);
        if (place.displaced)
            return other ? ChangeClass::Drift : ChangeClass::Update;
        // The owner's next apply deletes what it alone set and no longer asks for.
        if ((ownerApplied(place) && (!other || place.live->is_structured())) ||
            (wasCarried(place) && place.atomicDepth == 0))
            return hasOriginal ? ChangeClass::Drift : ChangeClass::Update;
        if (other && (isNulled(place) || (!editing_ && isGuardedPlace(*result_.sides.live, path_))))
            return ChangeClass::Drift;
        if (other || wasCarried(place) || (owner(place) && !hasOriginal))
            return isNulled(place) ? ChangeClass::Update : ChangeClass::Extra;
        const bool isControllersNote = path_.last().text.starts_with("deployment.kubernetes.io/") ||
                                       path_.last().text.starts_with("deprecated.daemonset.");
        return tracksManagers() || isControllersNote ? std::nullopt : std::optional(ChangeClass::Extra);
    }

    /// Is the live value one that the server picked, and that stays whatever a manifest leaves out?
    [[nodiscard]] bool isAssigned(const Place& place) const {
        return !editing_ && place.live && !place.displaced && implied(place, &Place::desired) && !outsider(place) &&
               isServerAssigned({*place.parent->live, place.parent->schema, path_.last().text});
    }

    /// Was it the deprecated serviceAccount that was set, so that serviceAccountName is the server's copy?
    [[nodiscard]] bool namesTheAccountAlone(const Place& place) const {
        const Place& pod = *place.parent;
        if (path_.last().text != "serviceAccount" || place.desired || pod.schema.typeName() != "PodSpec" ||
            member(pod.desired, "serviceAccountName"))
            return false;
        return place.original
                   ? !member(pod.original, "serviceAccountName")
                   : place.claims.latest() && !pod.claims.below(Segment::field("serviceAccountName")).latest();
    }

    /// The server fills each of the two fields in from the other, so they can only go together.
    void removeAccountAlias(const Place& pod) {
        for (const auto& [name, alias] :
             {std::pair{"serviceAccountName", "serviceAccount"}, {"serviceAccount", "serviceAccountName"}}) {
            const auto removes = [path = path_ / FieldPath{name}](const Change& each) {
                return each.chosen && !each.desired && path.covers(each.path);
            };
            if (member(pod.live, alias) && !member(pod.desired, alias) &&
                std::ranges::any_of(result_.changes, removes))
                result_.cosmetic.push_back(
                    {.path = path_ / FieldPath{alias}, .live = share(at(*pod.live, {alias}))});
        }
    }

    static bool isReordered(const Place& place) {
        const auto alike = [&](const Json& a, const Json& b) { return equivalent(a, b, place.schema.item()); };
        return !std::ranges::equal(listAt(*place.live, {}), listAt(*place.desired, {}), alike);
    }

    void compareValue(const Place& place) {
        noteRepeatedKeys(place.live, place.schema);
        noteRepeatedKeys(place.desired, place.schema);
        const Sides& sides = result_.sides;
        Change change{.path = path_,
                      .original = partOf(sides.original, place.original),
                      .live = partOf(sides.live, place.live),
                      .desired = partOf(sides.desired, place.desired),
                      .displaced = place.displaced && place.atomicDepth == 0,
                      .atomicDepth = place.atomicDepth};
        if (isAssigned(place))
            return;
        if (isStoredNull(place)) {
            change.type = ChangeClass::Extra;
            change.chosen = false;
            result_.unseen.push_back(std::move(change));
            return;
        }
        const bool mustGo = change.displaced || namesTheAccountAlone(place);
        if (!mustGo && agree(place, &Place::live, &Place::desired)) {
            // A default that the manifest spells out, or that the server spells differently, is left as it is.
            if (!place.live     ? !place.desired->is_null()
                : place.desired ? isReordered(place)
                                : place.original || ownerApplied(place))
                result_.cosmetic.push_back(std::move(change));
            return;
        }
        if (!place.desired) {
            const auto type = classifyLiveOnly(place);
            if (!type)
                return;
            change.type = *type;
        } else if (sides.original) {
            change.type = classifyByOriginal(place);
        } else {
            change.type = outsider(place) && !owner(place) ? ChangeClass::Drift : ChangeClass::Update;
        }
        spareAdditions(place, change);
        change.doubtful = isDoubtful(place, change);
        auto manager = change.type == ChangeClass::Update ? owner(place) : outsider(place);
        if (!manager)
            manager = place.claims.latest();
        if (manager && place.live) {
            change.manager = manager->name();
            change.time = parseTime(manager->time());
        }
        if (auto controller =
                editing_ ? std::nullopt
                         : rightfulController(*sides.live, change, result_.changes, manager, options_.autoscaler)) {
            change.type = ChangeClass::Controlled;
            change.controller = std::move(*controller);
        }
        record(std::move(change));
    }

    /// Applies `only` and `ignore` to a change whose value they reach into. Returns false if nothing is left of it.
    bool narrow(Change& change) const {
        const auto reachesIn = [&](const FieldPath& filter) {
            return filter.size() > path_.size() && filter.overlaps(path_);
        };
        const bool chosenWhole = options_.only.empty() || anyCovers(options_.only, path_);
        if (anyCovers(options_.ignore, path_) || (!chosenWhole && std::ranges::none_of(options_.only, reachesIn)))
            return false;
        if (chosenWhole && std::ranges::none_of(options_.ignore, reachesIn))
            return true;
        if (!change.keys.empty())
            return narrowKeys(change, result_.sides, options_);
        // A rule for one key must hold even where the text cannot be taken apart.
        if (change.live && textAt(*change.live, {}).contains(':')) {
            change.chosen = false;
            return true;
        }
        if (change.isOrder || (path_.last().type != Segment::Type::Field && !(change.live && change.desired)))
            return chosenWhole;
        const Json live = change.live ? *change.live : Json();
        const Json desired = change.desired ? *change.desired : Json();
        Json narrowed = chosenWhole ? desired : live;
        for (const auto& [filters, source] : {std::pair{&options_.only, &desired}, {&options_.ignore, &live}}) {
            for (const FieldPath& filter : *filters) {
                if (reachesIn(filter))
                    filter.after(path_.size()).graft(narrowed, *source);
            }
        }
        if (equivalent(narrowed, live, result_.sides.schema.below(path_), path_.last().text))
            return false;
        change.desired = narrowed.is_null() ? nullptr : share(std::move(narrowed));
        return true;
    }

    void record(Change change) {
        change.chosen = change.isDeviation() || (change.type == ChangeClass::Extra && options_.removeExtra);
        change.immutable = isImmutableField(*result_.sides.live, result_.sides.schema, path_);
        // A Secret is masked by whole values.
        if (!isSecret(*result_.sides.live) && path_.last().text != kLastApplied)
            splitByKey(change);
        const bool shown = narrow(change);
        change.ignored = !shown && std::ranges::any_of(options_.ignore, [this](const FieldPath& each) {
            return each.overlaps(path_);
        });
        change.chosen = change.chosen && shown;
        (shown ? result_.changes : result_.filtered).push_back(std::move(change));
    }

    CompareOptions options_;
    Comparison result_;
    bool editing_;
    FieldPath path_;
};

} // namespace

Comparison compare(const Sides& sides, const CompareOptions& options) {
    return Comparer(sides, options).run();
}

Changes findHandEdits(const JsonPtr& live, const Schema& schema, const CompareOptions& options) {
    auto ownersPart =
        Claims(*live).project(*live, schema, [&](const auto& each) { return options.management.speaksFor(each); });
    if (!ownersPart)
        return {};
    Changes edits = compare({nullptr, live, share(std::move(*ownersPart)), schema}, options).changes;
    for (Change& edit : edits) {
        // An item or a label may well be an addition. Any other field most likely replaced the owner's value.
        const bool looksAdded =
            edit.path.last().type != Segment::Type::Field ||
            isOneOf(edit.path.parent().size() > 0 ? edit.path.parent().last().text : "", {"labels", "annotations"});
        if (edit.type != ChangeClass::Controlled)
            edit.type = looksAdded ? ChangeClass::Extra : ChangeClass::Drift;
        edit.chosen = false;
    }
    return edits;
}

Changes differences(const JsonPtr& before, const JsonPtr& after, const Schema& schema) {
    return compare({before, before, after, schema}, {.intent = Intent::Edit}).changes;
}

} // namespace mainstay
