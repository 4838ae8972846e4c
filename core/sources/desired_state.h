#pragma once

#include "core/ownership/way.h"
#include "core/sources/source_files.h"

namespace mainstay {

struct DesiredState {
    /// Nothing if there is no source for the whole; each member's last-applied then stands for it.
    std::optional<Manifests> desired{};
    std::optional<Manifests> original{};
    /// Where it came from, for people.
    QString origin{};
    /// The version that it would install; empty if it does not tell.
    std::string version{};
    /// The programs that rendered it.
    Programs renderedBy{};
    /// Whether the owner's tool last applied on the server, where it has a choice.
    bool appliesOnServer = false;
    /// If the owner's tool is at work or has failed at it: what it is doing.
    QString unsettled{};
    /// The tool's records that it rests on, as they must stay, and where to watch for new ones.
    std::vector<Precondition> preconditions{};
    std::vector<Query> records{};
    QStringList warnings{};
};

/// Which program may render when the source names none.
enum class ProgramChoice {
    /// Any on PATH. If it is of another version, writes are blocked.
    Any,
    /// Only one of the install's version, so that a badge never calls an upgrade drift.
    Matching,
};

/// A tool's own way to an owner's desired state: a program that renders it, or a record that holds it.
class Renderer {
public:
    Renderer() = default;
    virtual ~Renderer() = default;
    Q_DISABLE_COPY_MOVE(Renderer)

    /// The usual name of its program, which is also that of its option and its preference; empty if it runs none.
    [[nodiscard]] virtual std::string program() const { return {}; }
    /// What can be given as a source, and what is used without.
    [[nodiscard]] virtual QString explanation() const = 0;
    /// Does this object in a file stand for what the program renders from it?
    [[nodiscard]] virtual bool isInput(const Json& /*object*/) const { return false; }
    /// The owner that such inputs describe, in `revision` if that is not empty.
    [[nodiscard]] virtual Result<std::optional<FoundOwner>> findDescribed(Cluster& /*cluster*/,
                                                                          const SourceFiles& /*files*/,
                                                                          const std::string& /*revision*/,
                                                                          const Stop& /*stop*/) const {
        return std::nullopt;
    }
    /// `state` holds what the files give.
    virtual Result<> complete(Cluster& cluster, const FoundOwner& owner, const SourceFiles& files,
                              ProgramChoice choice, DesiredState& state, const Stop& stop) const = 0;
};

/// `owner` is null where files alone are compared.
Result<DesiredState> loadDesiredState(Cluster& cluster, const FoundOwner* owner, const SourceFiles& files,
                                      const Stop& stop, ProgramChoice choice = ProgramChoice::Any);

/// The usual names of the programs that render for this way, or for any.
Strings renderingPrograms(std::optional<Via> via = {});
/// The one that the source or the preferences name, or else the one on PATH; empty if there is none.
QString programFor(const Source& source, const std::string& name);

} // namespace mainstay
