#include "core/patch/field_ledger.h"

#include "core/patch/field_managers.h"

namespace mainstay {
namespace {

void flatten(const Json& fields, Strings& path, std::set<Strings>& members) {
    if (!path.empty() && (fields.empty() || fields.contains(".")))
        members.insert(path);
    for (const auto& [key, child] : mapAt(fields, {})) {
        if (key == ".")
            continue;
        path.push_back(key);
        flatten(child, path, members);
        path.pop_back();
    }
}

Json nested(const std::set<Strings>& members) {
    Json fields = Json::object();
    // A parent sorts before its children, so a member that is still empty gains its "." on the way through.
    for (const Strings& path : members) {
        Json* node = &fields;
        for (const auto& key : path) {
            if (node != &fields && node->is_object() && node->empty())
                (*node)["."] = Json::object();
            node = &(*node)[key];
        }
        *node = Json::object();
    }
    return fields;
}

Strings fieldSetKeys(const FieldPath& path) {
    Strings keys;
    std::ranges::transform(path.segments(), std::back_inserter(keys), fieldSetKey);
    return keys;
}

bool isAtOrBelow(const Strings& field, const Strings& place) {
    return field.size() >= place.size() && std::equal(place.begin(), place.end(), field.begin());
}

} // namespace

FieldLedger::FieldLedger(const Json& object) : apiVersion_(textAt(object, {"apiVersion"})) {
    for (const Json& entry : listAt(object, {"metadata", "managedFields"})) {
        const FieldManager manager(entry);
        if (manager.writesStatus())
            continue;
        const auto& version = textAt(entry, {"apiVersion"});
        Holdings& holdings = holders_[{manager.name(), textAt(entry, {"operation"}), manager.subresource(),
                                       manager.applies() ? "" : version}];
        holdings = {version, manager.time()};
        Strings path;
        flatten(manager.fields(), path, holdings.fields);
    }
}

FieldLedger::Holdings& FieldLedger::holdingsOf(const std::string& manager, bool applies) {
    const Holder holder{manager, applies ? "Apply" : "Update", "", applies ? "" : apiVersion_};
    return holders_.try_emplace(holder, Holdings{apiVersion_, formatTime(now())}).first->second;
}

bool FieldLedger::holds(const Holder& holder, const Field& field) const {
    const auto found = holders_.find(holder);
    return found != holders_.end() && found->second.fields.contains(field);
}

std::set<FieldLedger::Field> FieldLedger::take(const FieldPath& path) {
    const Field place = fieldSetKeys(path);
    std::set<Field> moved{place};
    for (auto& [holder, holdings] : holders_) {
        auto field = holdings.fields.lower_bound(place);
        while (field != holdings.fields.end() && isAtOrBelow(*field, place))
            moved.insert(holdings.fields.extract(field++));
    }
    return moved;
}

void FieldLedger::giveToApplier(const FieldPath& path, const std::string& manager) {
    holdingsOf(manager, true).fields.merge(take(path));
}

void FieldLedger::rename(const std::string& from, const std::string& to, bool toApplies) {
    std::set<Field> moved;
    for (auto& [holder, holdings] : holders_) {
        if (holder.manager == from && holder.subresource.empty()) {
            moved.merge(holdings.fields);
            holdings.fields.clear();
        }
    }
    holdingsOf(to, toApplies).fields.merge(moved);
}

void FieldLedger::copyFrom(const FieldLedger& other, const FieldPath& path) {
    forget(path);
    const Field place = fieldSetKeys(path);
    for (const auto& [holder, holdings] : other.holders_) {
        for (auto field = holdings.fields.lower_bound(place);
             field != holdings.fields.end() && isAtOrBelow(*field, place); ++field)
            holders_.try_emplace(holder, Holdings{holdings.apiVersion, holdings.time})
                .first->second.fields.insert(*field);
    }
}

void FieldLedger::copyHoldersOf(const FieldLedger& other, const FieldPath& path) {
    const Field place = fieldSetKeys(path);
    for (auto& [holder, holdings] : holders_)
        holdings.fields.erase(place);
    for (const auto& [holder, holdings] : other.holders_) {
        if (holdings.fields.contains(place))
            holders_.try_emplace(holder, Holdings{holdings.apiVersion, holdings.time})
                .first->second.fields.insert(place);
    }
}

void FieldLedger::revert(const FieldLedger& before, const FieldLedger& after, const FieldPaths& kept) {
    std::vector<Field> keptPlaces;
    std::ranges::transform(kept, std::back_inserter(keptPlaces), fieldSetKeys);
    const auto isKept = [&](const Field& field) {
        return std::ranges::any_of(keptPlaces, [&](const Field& place) { return isAtOrBelow(field, place); });
    };
    for (const auto& [holder, holdings] : after.holders_) {
        for (const Field& field : holdings.fields) {
            if (!before.holds(holder, field) && !isKept(field) && holders_.contains(holder))
                holders_.at(holder).fields.erase(field);
        }
    }
    for (const auto& [holder, holdings] : before.holders_) {
        const auto own = holders_.find(holder);
        if (own != holders_.end() && after.holders_.contains(holder) &&
            after.holders_.at(holder).time == own->second.time)
            own->second.time = holdings.time;
        for (const Field& field : holdings.fields) {
            if (!after.holds(holder, field) && !isKept(field))
                holders_.try_emplace(holder, Holdings{holdings.apiVersion, holdings.time})
                    .first->second.fields.insert(field);
        }
    }
}

Json FieldLedger::toJson() const {
    Json entries = Json::array();
    for (const auto& [holder, holdings] : holders_) {
        if (holdings.fields.empty())
            continue;
        Json& entry = entries.emplace_back(Json{{"manager", holder.manager},
                                                {"operation", holder.operation},
                                                {"apiVersion", holdings.apiVersion},
                                                {"fieldsType", "FieldsV1"},
                                                {"fieldsV1", nested(holdings.fields)}});
        if (!holdings.time.empty())
            entry["time"] = holdings.time;
        if (!holder.subresource.empty())
            entry["subresource"] = holder.subresource;
    }
    return entries;
}

bool FieldLedger::holdsSameAs(const FieldLedger& other) const {
    const auto isWithin = [](const FieldLedger& part, const FieldLedger& whole) {
        return std::ranges::all_of(part.holders_, [&](const auto& entry) {
            return std::ranges::all_of(entry.second.fields,
                                       [&](const Field& field) { return whole.holds(entry.first, field); });
        });
    };
    return isWithin(*this, other) && isWithin(other, *this);
}

} // namespace mainstay
