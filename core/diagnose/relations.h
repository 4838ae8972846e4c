#pragma once

#include "core/diagnose/references.h"

#include <set>

namespace mainstay {

struct Relation {
    /// A selector that fits nothing is shown as one, with its text for a name.
    ObjectRef ref;
    std::string how;
    /// Nothing if it could not be read.
    std::optional<bool> missing = false;
    /// Its user does without it.
    bool optional = false;
    /// Null if it is missing or unread.
    MetadataPtr object{};
};

struct Relations {
    std::vector<Relation> uses;
    std::vector<Relation> usedBy;
    std::vector<Gap> gaps;
};

/// What an object refers to, and what refers to it. A workload also counts as each of its Pods does.
Result<Relations> readRelations(Cluster& cluster, const ObjectRef& ref, const Stop& stop);

/// Finds who names an object. It reads each list once, however many objects it is asked about.
class UserIndex {
public:
    explicit UserIndex(Evidence& evidence) : evidence_(evidence) {}

    /// With a Pod, also who selects that.
    std::vector<Relation> usersOf(const ObjectRef& used, const MetadataPtr& pod = nullptr);

private:
    void add(const MetadataList& users);

    Evidence& evidence_;
    std::set<std::string> listed_;
    std::set<ObjectKey> indexed_;
    std::multimap<ObjectKey, Relation> byName_;
    std::vector<std::pair<Reference, Relation>> bySelector_;
};

/// The workload that has made a Pod, as far as the Pod tells; else the object itself.
ObjectKey makerOf(const Metadata& object);

} // namespace mainstay
