#pragma once

#include "core/document/kind.h"
#include "core/document/labels.h"

namespace mainstay {

struct Health {
    /// From best to worst, so that the larger one rolls up.
    enum class State : std::uint8_t { None, Healthy, Suspended, Progressing, Deleting, Degraded };

    State state = State::None;
    /// A short cause in the cluster's own words, such as "CrashLoopBackOff" or "1/3".
    std::string detail{};
    /// A Pod or a Job that has run to its end, well or badly.
    bool ended = false;

    bool operator==(const Health&) const = default;
};

struct OwnerReference {
    std::string apiVersion;
    std::string kind;
    std::string name;
    std::string uid;
    bool controller = false;
};

/// The slim form in which a whole cluster is held. It never holds a Secret's values unless `object` was asked for.
struct Metadata {
    KindPtr kind;
    std::string ns;
    std::string name;
    std::string uid{};
    std::string resourceVersion{};
    std::int64_t generation = 0;
    UnixTime created = 0;
    UnixTime deleted = 0;
    Labels labels{};
    /// Only those that isKeptAnnotation() names.
    Labels annotations{};
    /// Changes with any annotation, kept or not.
    std::size_t annotationsHash = 0;
    std::vector<OwnerReference> owners{};
    Strings finalizers{};
    Health health{};
    /// The whole object, for those who asked for it.
    JsonPtr object{};

    [[nodiscard]] ObjectRef ref() const { return {kind, ns, name}; }
    [[nodiscard]] ObjectKey key() const { return {kind->group, kind->name, ns, name}; }
    [[nodiscard]] const OwnerReference* controller() const;
    /// Takes all of an object's annotations, and keeps the few that matter.
    void setAnnotations(std::vector<Labels::Pair>& all);
};
using MetadataPtr = std::shared_ptr<const Metadata>;
using MetadataList = std::vector<MetadataPtr>;

/// Does a tool need it, to say who owns an object or how it may be treated?
bool isKeptAnnotation(std::string_view key);

Metadata metadataOf(const KindPtr& kind, const Json& object);
/// The reverse, as far as the slim form goes.
Json objectFrom(const Metadata& metadata);

} // namespace mainstay
