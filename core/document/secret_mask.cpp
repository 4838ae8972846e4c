#include "core/document/secret_mask.h"

#include "core/document/metadata.h"
#include "core/document/object.h"

#include <QRegularExpression>

namespace mainstay {
namespace {

/// Shorter values also occur by chance, inside words that hold no secret.
constexpr std::size_t kDistinctiveLength = 4;

bool isMisindented(const Strings& path) {
    if (path.size() < 2 || isServerMetadata(path[1]))
        return false;
    return path[1] == "labels" ? path.size() > 3
                               : !isOneOf(path[1], {"name", "namespace", "generateName", "annotations",
                                                    "finalizers", "ownerReferences"});
}

} // namespace

SecretMask::SecretMask(std::initializer_list<const Json*> sides)
    : active_(std::ranges::any_of(sides, [](const Json* side) { return side && isSecret(*side); })) {
    for (const Json* side : sides) {
        if (active_ && side)
            learn(*side);
    }
    std::ranges::sort(secrets_, std::greater(), &std::string::size);
}

void SecretMask::learn(const Json& side) {
    knowsValues_ = knowsValues_ || !isWithoutValues(side);
    for (const std::string field : {"data", "stringData"}) {
        for (const auto& [key, value] : mapAt(side, {field})) {
            const std::string text = scalarText(value);
            const std::string encoded = field == "data" ? text : toBase64(text);
            const std::string plain = field == "data" ? fromBase64(text).value_or("") : text;
            addOnce(variants_["data/" + key], encoded);
            for (const auto form : {std::string_view(encoded), trimmed(plain)}) {
                if (!form.empty())
                    secrets_.emplace_back(form);
            }
            learnLogins(plain);
            learnPasswords(plain);
        }
    }
    for (const auto& [key, value] : mapAt(side, {"metadata", "annotations"}))
        addOnce(variants_[key], scalarText(value));
    if (const auto applied = parseJson(annotationOf(side, kLastApplied)))
        learn(*applied);
}

/// A registry's login is USER:PASSWORD in base64 once more.
void SecretMask::learnLogins(const std::string& config) {
    const Json parsed = config.starts_with('{') ? parseJson(config).value_or(Json()) : Json();
    for (const auto& [registry, login] : mapAt(parsed.contains("auths") ? parsed["auths"] : parsed, {})) {
        const std::string pair = fromBase64(textAt(login, {"auth"})).value_or("");
        for (const std::string& form :
             {pair.substr(pair.find(':') + 1), textAt(login, {"auth"}), textAt(login, {"password"})}) {
            if (!form.empty())
                secrets_.push_back(form);
        }
    }
}

/// As in a URL, a connection string or a file of settings.
void SecretMask::learnPasswords(const std::string& value) {
    static const QRegularExpression kPassword(
        R"re((?:://[^/@:\s]*:|(?:passw(?:or)?d|pwd|token|secret)"?\s*[:=]\s*"?)([^@;&",\s]+))re",
        QRegularExpression::CaseInsensitiveOption);
    for (const QRegularExpressionMatch& match : kPassword.globalMatch(qs(value)))
        secrets_.push_back(match.captured(1).toStdString());
}

std::string SecretMask::maskOf(const std::string& key, const std::string& value) const {
    const auto known = variants_.find(key);
    if (known == variants_.end() || known->second == Strings{value})
        return "***";
    return "*** (" + std::to_string(std::ranges::find(known->second, value) - known->second.begin() + 1) + ")";
}

bool SecretMask::mayHoldValues(const std::string& annotation, const std::string& value) const {
    // Several tools keep a copy of the whole object in an annotation, some of them compressed.
    if (value.starts_with('{') || containsIgnoringCase(annotation, "applied") ||
        annotation.ends_with("secret.value"))
        return true;
    if (secrets_.empty() || isKeptAnnotation(annotation))
        return !knowsValues_ && !isKeptAnnotation(annotation);
    // A pull Secret holds its token among other things, and an annotation may repeat just that.
    constexpr std::size_t kTokenLength = 16;
    return std::ranges::any_of(secrets_, [&](const std::string& secret) {
        return secret == value || (secret.size() >= kDistinctiveLength && value.contains(secret)) ||
               (value.size() >= kTokenLength && secret.contains(trimmed(value)));
    });
}

void SecretMask::maskBelow(Strings& path, Json& value) const {
    if (value.is_null())
        return;
    // A misspelt "stringdata" holds values too, as does one that has slipped into the metadata.
    const bool inData =
        !path.empty() && (path[0] == "metadata" ? isMisindented(path)
                                                : !isOneOf(path[0], {"apiVersion", "kind", "type", "immutable"}));
    if (inData && (path.size() > 1 || !value.is_object())) {
        const std::string text = scalarText(value);
        value = maskOf("data/" + path.back(), path[0] == "data" ? text : toBase64(text));
    } else if (path.size() == 3 && path[1] == "annotations") {
        if (mayHoldValues(path[2], scalarText(value)))
            value = maskOf(path[2], scalarText(value));
    } else if (value.is_object()) {
        for (auto& [key, child] : value.get_ref<Json::object_t&>()) {
            path.push_back(key);
            maskBelow(path, child);
            path.pop_back();
        }
    }
}

JsonPtr SecretMask::valueAt(const FieldPath& path, const JsonPtr& value) const {
    if (!active_ || !value)
        return value;
    Strings names;
    for (const Segment& segment : path.segments())
        names.push_back(segment.text);
    Json copy = *value;
    maskBelow(names, copy);
    return share(std::move(copy));
}

JsonPtr SecretMask::jsonPatch(const JsonPtr& operations) const {
    if (!active_)
        return operations;
    Json copy = *operations;
    for (Json& operation : copy) {
        if (!member(&operation, "value"))
            continue;
        Strings names;
        for (const QString& token : qs(textAt(operation, {"path"})).split('/', Qt::SkipEmptyParts))
            names.push_back(QString(token).replace("~1", "/").replace("~0", "~").toStdString());
        maskBelow(names, operation["value"]);
    }
    return share(std::move(copy));
}

QString SecretMask::text(QString words) const {
    if (!active_)
        return words;
    // The server quotes the whole object in some errors, escaped in ways that no search would match.
    static const QRegularExpression kEchoedObject(R"((\{\\*"|map\[).*[}\]])",
                                                  QRegularExpression::DotMatchesEverythingOption);
    words.replace(kEchoedObject, "***");
    for (const auto& secret : secrets_) {
        if (secret.size() >= kDistinctiveLength)
            words.replace(qs(secret), "***");
        else
            words.replace('"' + qs(secret) + '"', "***");
    }
    return words;
}

JsonPtr masked(const JsonPtr& object) {
    return SecretMask({object.get()}).object(object);
}

} // namespace mainstay
