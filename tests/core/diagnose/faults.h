#pragma once

#include "tests/support/pods.h"

namespace mainstay::test {

/// One way to break something, in a namespace of its own, and what `why` must say first.
struct SeededFault {
    const char* name;
    void (*seed)(TestCluster&);
    /// "REASON Kind/name"
    std::string cause;
    /// A part of its sentence.
    std::string words;
    /// "PATH BEFORE > AFTER by MANAGER", with a question mark where it is not certain; empty for none.
    std::string change{};
    std::string subject = "deploy/web";
    /// It is asked of a snapshot in which deletions are years old.
    bool isAged = false;
};

const std::vector<SeededFault>& seededFaults();
/// Those among them that are easily taken for another.
std::vector<SeededFault> lookalikeFaults();

/// Gives "web" a Pod that is ready, then has `manager` change its Pod's spec. With a status, the new Pod gets that.
Strings breakByEdit(TestCluster& cluster, const std::string& podSpec, const std::string& status,
                    const std::string& manager = "kubectl-edit", const std::string& original = workload("web"));

} // namespace mainstay::test
