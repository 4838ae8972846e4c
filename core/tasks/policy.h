#pragma once

#include "core/actions/installer.h"
#include "core/client/access.h"
#include "core/tasks/request.h"

namespace mainstay {

/// What is remembered for the owners of one cluster.
class PolicyBook {
public:
    enum class Use { Reading, Writing };

    /// For reading, it asks the cluster who it is only if anything is remembered at all.
    static Result<PolicyBook> open(Cluster& cluster, const Settings& settings, Use use, const Stop& stop);

    /// Empty if it was not asked for.
    [[nodiscard]] const std::string& clusterId() const { return key_.id; }
    [[nodiscard]] bool has(const Owner& owner) const { return policies_.contains(owner.id()); }
    [[nodiscard]] bool isEmpty() const { return policies_.empty(); }
    [[nodiscard]] Policy of(const Owner& owner) const { return has(owner) ? policies_.at(owner.id()) : Policy(); }
    Result<> save(const Owner& owner, const Policy& policy) const;

private:
    Settings settings_;
    ClusterKey key_;
    std::map<std::string, Policy> policies_;
};

/// An owner's policy for one task.
struct ResolvedPolicy {
    Policy policy;
    /// What was taken from the remembered one, and what of that could not be used.
    QStringList notes{};
    QStringList warnings{};
};

/// Lays what was given over what is remembered, field by field: the files with their original, each program, each
/// value by its key, and the ignore rules. `files` is null for an edit, which renders the live object whatever the
/// files are.
Result<ResolvedPolicy> resolvePolicy(const Owner& owner, const Policy& remembered, const Policy& given,
                                     SourceCache* files, const Stop& stop);
/// The same for whichever owner an edit turns out to concern.
PolicyLookup policyLookup(Cluster& cluster, const Request& request, const Stop& stop);

/// The options that name each rendering program, and --upgrade.
std::vector<Parameter> programParameters();
/// What the options give. {context} in a path stands for the context's name.
Policy givenPolicy(const Values& values, const std::string& context);

} // namespace mainstay
