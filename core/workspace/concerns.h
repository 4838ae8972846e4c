#pragma once

#include "core/ownership/graph.h"

namespace mainstay {

struct Frame;

/// One thing that needs attention.
struct Concern {
    /// The worst first.
    enum class Type : std::uint8_t { Degraded, Unreachable, Deleting, Drifted, Progressing, Paused };

    Type type = Type::Degraded;
    std::string context;
    /// Nothing if it is about the context itself.
    std::optional<NodeId> node{};
    KindPtr kind{};
    QString name{};
    /// What is known without a diagnosis.
    QString summary{};

    /// Could a diagnosis say more?
    [[nodiscard]] bool hasCause() const {
        return type == Type::Degraded || type == Type::Deleting || type == Type::Progressing;
    }
};

/// One word.
QString concernLabel(Concern::Type type);
/// Those of all open contexts, the worst first.
std::vector<Concern> concernsIn(const Frame& frame);

} // namespace mainstay
