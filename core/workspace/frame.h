#pragma once

#include "core/ownership/forest.h"
#include "core/sandbox/sandbox.h"
#include "core/workspace/concerns.h"
#include "core/workspace/session.h"

namespace mainstay {

/// What the user has chosen to look at.
struct View {
    enum class Page : std::uint8_t { Objects, Home, Operators, History };

    /// Empty for all that are open.
    std::string context{};
    /// One owner's tree, in place of the whole context's.
    std::optional<NodeId> owner{};
    std::optional<Shortlist> shortlist{};
    std::string search{};
    std::string ns{};
    /// Only the objects of this operator.
    std::string operatorName{};
    /// The objects of this kind, such as "pods", as a table.
    std::string resource{};
    Page page = Page::Objects;

    [[nodiscard]] bool hasSameScope(const View& other) const {
        return context == other.context && owner == other.owner && shortlist == other.shortlist &&
               operatorName == other.operatorName && resource == other.resource && page == other.page;
    }
    bool operator==(const View&) const = default;
};

struct ContextInfo {
    enum class Origin { Kubeconfig, Snapshot, Sandbox };

    std::string name;
    /// The server, or a snapshot's path.
    std::string address{};
    Origin origin = Origin::Kubeconfig;
    ContextSettings settings{};
    /// Null unless it is open.
    SessionPtr session{};
    Session::State state{};

    [[nodiscard]] const Graph* graph() const { return state.survey ? state.survey->graph.get() : nullptr; }
};

QString statusLabel(const ContextStatus& status);

/// All that the window shows at one moment. It never changes, so the GUI thread only reads and paints it.
struct Frame {
    std::vector<ContextInfo> contexts{};
    std::vector<KeeperStatus> keepers{};
    /// Why the kubeconfig or the settings could not be read.
    QString problem{};
    QStringList ruleProblems{};
    /// False until the kubeconfig has been read once.
    bool ready = false;
    /// The kubeconfig's.
    std::string currentContext{};
    View view{};
    QString searchProblem{};
    Forest forest{};
    /// By row.
    std::vector<Drift> drift{};
    /// Of the contexts in view.
    Strings namespaces{};

    std::vector<Concern> concerns{};
    /// Only for Home.
    Fleet fleet{};

    /// Fills in the forest, its drift, the namespaces, the concerns and the fleet.
    void compose();

    [[nodiscard]] const ContextInfo* context(const std::string& name) const;
    [[nodiscard]] const KeeperStatus* keeper(const std::string& context, const Owner& owner) const;
    [[nodiscard]] bool isInView(const ContextInfo& context) const {
        return context.session && (view.context.empty() || view.context == context.name);
    }
};
using FramePtr = std::shared_ptr<const Frame>;

} // namespace mainstay
