#pragma once

#include "core/diagnose/evidence.h"
#include "core/document/field_path.h"

namespace mainstay {

/// One object's mention of another, or of all that a selector fits.
struct Reference {
    /// With a selector, its name is empty.
    ObjectRef target;
    /// Such as "volume" or "backend".
    std::string how;
    /// Where it stands, with wildcards.
    FieldPath path{};
    std::optional<Selector> selector{};
    /// The keys of a ConfigMap or Secret that must be there.
    Strings keys{};
    bool optional = false;

    [[nodiscard]] bool leadsTo(const Metadata& object) const;
};

/// What a whole object refers to, through a Pod's spec and where the rule files say.
std::vector<Reference> referencesOf(const Evidence& evidence, const Kind& kind, const Json& object);

/// The lists that hold every object which may refer to this one.
std::vector<Query> possibleUsers(const Evidence& evidence, const ObjectRef& used, bool bySelector);

} // namespace mainstay
