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
    /// The cause in full, as its controller words it.
    std::string message{};
    /// Whether its own switch is on, and its operator has said that it knows.
    enum class Pause : std::uint8_t { Unread, None, Asked, Confirmed };
    Pause pause = Pause::Unread;
    /// Its operator says that its members differ from their source.
    bool outOfSync = false;
    /// It has no status, and no rule says whether it should.
    bool unreported = false;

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
    /// A program has written most of it, and a person some.
    bool handEdited = false;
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

/// Is this field manager kubectl in any of its modes, or Mainstay? What they write, a person has asked for.
bool isPersonsManager(std::string_view manager);

/// Tells from the entries of managedFields whether an object counts as edited by hand.
class WriterTally {
public:
    void add(std::string_view manager, std::string_view subresource, std::size_t bytesOfFields);
    [[nodiscard]] bool isHandEdited() const { return byPerson_ > 0 && byProgram_ > byPerson_; }

private:
    std::size_t byPerson_ = 0;
    std::size_t byProgram_ = 0;
};

/// Does a tool need it, to say who owns an object or how it may be treated?
bool isKeptAnnotation(std::string_view key);

Metadata metadataOf(const KindPtr& kind, const Json& object);
/// The reverse, as far as the slim form goes.
Json objectFrom(const Metadata& metadata);

} // namespace mainstay
