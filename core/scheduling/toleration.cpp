#include "core/scheduling/toleration.h"

#include "core/document/labels.h"

namespace mainstay {

std::string Taint::toString() const {
    return key + (value.empty() ? "" : "=" + value) + ":" + effect;
}

Toleration Toleration::parse(std::string_view text) {
    const auto colon = text.find(':');
    const auto head = text.substr(0, colon);
    const auto equals = head.find('=');
    const bool hasValue = equals != std::string_view::npos;
    return {std::string(head.substr(0, equals)), hasValue ? "Equal" : "Exists",
            std::string(hasValue ? head.substr(equals + 1) : ""),
            std::string(colon == std::string_view::npos ? "" : text.substr(colon + 1))};
}

Toleration Toleration::of(const Taint& taint) {
    return parse(taint.toString());
}

Toleration Toleration::fromJson(const Json& json) {
    const Json& value = at(json, {"value"});
    Toleration toleration{textAt(json, {"key"}), textAt(json, {"operator"}),
                          value.is_null() ? "" : scalarText(value), textAt(json, {"effect"})};
    if (at(json, {"tolerationSeconds"}).is_number())
        toleration.seconds = integerAt(json, {"tolerationSeconds"});
    return toleration;
}

Json Toleration::toJson() const {
    Json json = Json::object();
    for (const auto& [name, text] :
         {std::pair{"key", &key}, {"operator", &op}, {"value", &value}, {"effect", &effect}}) {
        if (!text->empty())
            json[name] = *text;
    }
    if (seconds)
        json["tolerationSeconds"] = *seconds;
    return json;
}

bool Toleration::tolerates(const Taint& taint) const {
    return (effect.empty() || effect == taint.effect) && (key.empty() || key == taint.key) &&
           (op == "Exists" || (isOneOf(op, {"", "Equal"}) && value == taint.value));
}

bool Toleration::matches(const Toleration& other) const {
    return key == other.key && value == other.value && effect == other.effect &&
           (op == "Exists") == (other.op == "Exists");
}

std::optional<QString> Toleration::problem() const {
    if (!isOneOf(op, {"", "Equal", "Exists"}))
        return Tr::tr("The operator must be Equal or Exists.");
    if (key.empty() && op != "Exists")
        return Tr::tr("Without a key, the operator must be Exists.");
    if (auto invalidKey = key.empty() ? std::nullopt : labelKeyProblem(key))
        return invalidKey;
    if (op == "Exists" && !value.empty())
        return Tr::tr("Exists takes no value.");
    if (!isOneOf(effect, {"", "NoSchedule", "PreferNoSchedule", "NoExecute"}))
        return Tr::tr("The effect must be NoSchedule, PreferNoSchedule or NoExecute.");
    if (seconds && effect != "NoExecute")
        return Tr::tr("Seconds need the effect NoExecute.");
    return labelValueProblem(value);
}

} // namespace mainstay
