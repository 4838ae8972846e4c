#pragma once

#include "core/ownership/way.h"

namespace mainstay {

/// Finds who would undo a change from a source of their own, asking the server about each kind of owner once.
class RevertingOwners {
public:
    RevertingOwners(Cluster& cluster, Stop stop) : cluster_(cluster), stop_(std::move(stop)) {}

    Result<std::optional<Owner>> of(const Metadata& object);

private:
    Result<bool> exists(const Owner& owner);

    Cluster& cluster_;
    Stop stop_;
    std::map<std::pair<Via, std::string>, std::set<Owner>> existing_;
};

} // namespace mainstay
