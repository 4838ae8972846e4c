#include "core/journal/withheld_values.h"

#include "core/document/object.h"

namespace mainstay {
namespace {

const FieldPath& lastAppliedPath() {
    static const FieldPath kPath{"metadata", "annotations", kLastApplied};
    return kPath;
}

/// What `object` stores for a place in a manifest, in that place's encoding.
std::optional<Json> storedValue(const Json* object, const FieldPath& path) {
    const bool isPlain = path.size() == 2 && path.segments().front().text == "stringData";
    const Json* value = !object ? nullptr : (isPlain ? FieldPath{"data", path.last().text} : path).find(*object);
    if (!value)
        return std::nullopt;
    return isPlain ? Json(fromBase64(textAt(*value, {})).value_or("")) : *value;
}

class Withholder {
public:
    explicit Withholder(const Step& step) : mask_(step.mask()), before_(step.before()), after_(step.after) {}

    /// For an object, or a patch that has its shape.
    [[nodiscard]] JsonPtr from(const JsonPtr& object) const {
        if (!object)
            return nullptr;
        Json open = *object;
        FieldPath path;
        replace(open, *mask_.object(object), path);
        // A change of labels also changes last-applied, so that is kept apart from the values in it.
        auto applied = parseJson(annotationOf(*object, kLastApplied));
        if (Json* copy = lastAppliedPath().find(open); copy && *copy == false && applied && applied->is_object())
            *copy = *from(share(std::move(*applied)));
        return share(std::move(open));
    }

private:
    void replace(Json& value, const Json& shown, FieldPath& path) const {
        if (value == shown)
            return;
        if (!value.is_object() || !shown.is_object()) {
            value = storedValue(before_.get(), path) == value && storedValue(after_.get(), path) == value;
            return;
        }
        for (auto& [key, child] : value.get_ref<Json::object_t&>()) {
            path.push(Segment::field(key));
            replace(child, shown.at(key), path);
            path.pop();
        }
    }

    SecretMask mask_;
    JsonPtr before_;
    JsonPtr after_;
};

/// Notes in `unknown` each value that the live one is not known to equal.
Json filled(Json object, const Json* live, Strings& unknown) {
    for (const FieldPath& holder :
         {FieldPath{"data"}, FieldPath{"stringData"}, FieldPath{"metadata", "annotations"}}) {
        const Json* values = holder.find(std::as_const(object));
        for (const auto& [key, token] : Json::object_t(values ? mapAt(*values, {}) : Json::object_t())) {
            const FieldPath path = holder / FieldPath{key};
            if (Strings repeated; token.is_object())
                path.set(object, toJsonText(filled(token, live, repeated)) + "\n");
            if (!token.is_boolean())
                continue;
            auto value = storedValue(live, path);
            if (token == false || !value)
                unknown.push_back(path.toString());
            if (value)
                path.set(object, std::move(*value));
            else
                path.erase(object);
        }
    }
    return object;
}

} // namespace

bool holdsSecretValues(const Step& step) {
    return step.ref.kind->isSecret() && !step.isMetadataOnly();
}

Step withValuesWithheld(Step step) {
    const Withholder withhold(step);
    step.comparison = {{nullptr, withhold.from(step.before())}};
    step.after = withhold.from(step.after);
    for (Patch& patch : step.patches) {
        if (!isManagedFieldsPatch(patch))
            patch.body = patch.type == PatchType::JsonPatch ? share(nullptr) : withhold.from(patch.body);
    }
    return step;
}

Strings valuesAtStake(const Step& step) {
    if (!holdsSecretValues(step) || !step.before())
        return {};
    Strings unknown;
    filled(*Withholder(step).from(step.before()), step.after.get(), unknown);
    return unknown;
}

bool needsKey(const Step& step) {
    if (!holdsSecretValues(step))
        return false;
    const Refilled refilled = refill(withValuesWithheld(step), step.before());
    return step.action != Verb::Update || !refilled.unknown.empty() || !refilled.canBeSent;
}

Refilled refill(Step withheld, const JsonPtr& live) {
    Refilled result{std::move(withheld)};
    Step& step = result.step;
    const auto fill = [&](const JsonPtr& object, Strings& unknown) {
        return object ? share(filled(*object, live.get(), unknown)) : nullptr;
    };
    Strings unsent;
    step.comparison.sides.live = fill(step.before(), result.unknown);
    step.after = fill(step.after, unsent);
    for (Patch& patch : step.patches)
        patch.body = fill(patch.body, unsent);
    result.canBeSent = unsent.empty() &&
                       std::ranges::none_of(step.patches, [](const Patch& patch) { return patch.body->is_null(); });
    return result;
}

} // namespace mainstay
