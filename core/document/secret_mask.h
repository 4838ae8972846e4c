#pragma once

#include "core/document/field_path.h"

namespace mainstay {

/// Hides one Secret's values on all its sides together: equal values get equal masks, different values different
/// ones. Built from anything but Secrets, it changes nothing.
class SecretMask {
public:
    explicit SecretMask(std::initializer_list<const Json*> sides);

    [[nodiscard]] bool isActive() const { return active_; }

    /// Masks the whole object, or a patch that has its shape.
    [[nodiscard]] JsonPtr object(const JsonPtr& value) const { return valueAt({}, value); }
    /// Masks a value that stands at `path` in the object.
    [[nodiscard]] JsonPtr valueAt(const FieldPath& path, const JsonPtr& value) const;
    [[nodiscard]] JsonPtr jsonPatch(const JsonPtr& operations) const;
    /// Removes the values, plain and in base64, from words such as a server's error.
    [[nodiscard]] QString text(QString words) const;

private:
    void learn(const Json& side);
    void learnLogins(const std::string& config);
    void learnPasswords(const std::string& value);
    void maskBelow(Strings& path, Json& value) const;
    [[nodiscard]] std::string maskOf(const std::string& key, const std::string& value) const;
    [[nodiscard]] bool mayHoldValues(const std::string& annotation, const std::string& value) const;

    bool active_ = false;
    /// Where only the metadata was read, any annotation may repeat a value.
    bool knowsValues_ = false;
    /// The different values met under each key, in the order met.
    std::map<std::string, Strings> variants_;
    Strings secrets_;
};

/// The object with its values masked, if it is a Secret.
JsonPtr masked(const JsonPtr& object);

} // namespace mainstay
