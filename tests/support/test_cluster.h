#pragma once

#include "core/execute/executor.h"
#include "core/ownership/find_owner.h"
#include "core/sandbox/control_plane.h"
#include "tests/support/fixtures.h"

namespace mainstay::test {

/// A real control plane, and short ways to set its scene. Objects are named TYPE/NAME, in the namespace `ns`.
class TestCluster {
public:
    explicit TestCluster(ControlPlane::Options options = {});

    [[nodiscard]] ControlPlane& plane() const { return *plane_; }
    [[nodiscard]] ApiCluster& api() const { return *plane_->cluster(); }
    [[nodiscard]] QString kubeconfig() const { return plane_->kubeconfig(); }

    /// Creates a namespace, by default under a fresh name, and makes it `ns`.
    void enter(const std::string& name = {});
    std::string ns = "default";

    /// Server-side apply, of one or more YAML documents. Returns the last as stored.
    Json apply(std::string_view text, std::string_view manager = "installer", const Here& here = Here());
    Json applyObject(Json object, std::string_view manager = "installer", const Here& here = Here());
    [[nodiscard]] Result<Json> create(Json object, const std::string& query = {});
    /// A strategic patch, or for a custom kind a merge patch.
    Json patch(const std::string& name, std::string_view body, const std::string& manager = "hand",
               const Here& here = Here());
    /// As an autoscaler does.
    void scale(const std::string& name, std::int64_t replicas);
    void remove(const std::string& name, const Here& here = Here());
    /// Null if there is none.
    [[nodiscard]] Json get(const std::string& name);
    [[nodiscard]] ObjectRef ref(const std::string& name);
    [[nodiscard]] FoundOwner owner(const std::string& name);

    /// Defines a kind of the group test.example that takes any fields.
    void defineKind(const std::string& kind, bool namespaced = true, const std::string& group = "test.example");
    /// A claim, and a volume with this reclaim policy that it is bound to. `more` has further metadata of the
    /// claim.
    void bindClaim(const std::string& name, const std::string& policy, const std::string& more = {});
    /// A volume that only this claim can get. It is named after both.
    void reserveVolume(const std::string& claim, const std::string& policy);
    void awaitGone(const std::string& name, const Here& here = Here());
    /// `ownerReferences: [...]`, naming this object as the controller.
    std::string controlledBy(const std::string& name);
    /// Installs a recording from ../shared/istio as its installer does, and enters istio-system.
    void install(const QString& recording);
    /// A kubeconfig for a user who has only these RBAC rules, in `ns`.
    QString restrictedKubeconfig(std::string_view rules);

    Run cli(const QString& arguments, std::string_view input = {}) const;
    /// The command line with a keychain.
    Run keyed(const QString& arguments, std::string_view input = {}) const;
    /// Runs a command that writes, and kills it once the server has been sent this many writes. The last reaches
    /// the server only if `lands`. Returns false if the command ended first.
    bool killAfter(std::size_t writes, bool lands, const QString& arguments,
                   const QString& program = "kubectl-mainstay");
    Run kubectl(const QString& arguments, std::string_view input = {}) const;
    Run helm(const QString& arguments) const;
    /// The options that point any of those three here.
    [[nodiscard]] QString flags() const;

    [[nodiscard]] Executor& executor() const { return *executor_; }
    /// Checks, approves and applies.
    Result<Outcome> write(Plan plan, const Consent& consent = {}) const;

private:
    Json placed(Json object);

    std::unique_ptr<ControlPlane> plane_;
    std::unique_ptr<Executor> executor_;
};

/// The one cluster that the tests of a process share, started on first use.
TestCluster& server();
void stopServer();

/// kubectl, helm or kube-scheduler, installed if need be.
QString tool(const std::string& program);
/// A program that answers as istioctl of this version would, printing `rendered` as its manifest.
/// Each IstioOperator that it is given is copied to the file beside it, named "input".
QString standInIstioctl(const QString& version, const QString& rendered);

/// An object without what differs between two that were written alike: server metadata, status, addresses.
Json comparable(Json object);
/// The step of a printed Plan for this Kind/name; null if there is none.
Json stepOf(const Json& plan, const std::string& kindAndName);
/// "Kind/name path class" for each change in a printed Plan.
Strings changesOf(const Json& plan);
/// "Kind/name" for each step of a printed Plan with this action.
Strings objectsTo(const std::string& action, const Json& plan);

/// Reconciles these manifests on the shared server, without asking, and prints JSON.
Run reconcile(const std::string& desired, const QString& more = {});
/// Runs a command that writes on the shared server, without asking, and returns the Plan that it prints.
Json planned(const QString& command, int status = 0, const Here& here = Here());
/// Is the object on the shared server, and not terminating?
bool stands(const std::string& name);
std::string ownerUid(const std::string& name);
/// The codes of a printed Plan's findings of this severity, each once.
Strings codesOf(const Json& plan, std::string_view severity = "blocker");
/// Gives the programs that the test starts a journal, a keychain and settings of their own.
struct FreshUser {
    ScopedVariable data{"XDG_DATA_HOME", scratchPath("data")};
    ScopedVariable config{"XDG_CONFIG_HOME", scratchPath("config")};
};

/// A StatefulSet with one claim for each Pod. `spec` has further fields.
std::string statefulSet(const std::string& name, const std::string& spec, const std::string& size = "1Gi");
std::string secretOf(const std::string& name, const std::string& values, const std::string& metadata = {});
/// An unbound claim.
std::string claimOf(const std::string& name, const std::string& metadata = {}, const std::string& spec = {});
/// A small Deployment. `container` holds further fields of its container, in YAML's flow style.
std::string deployment(const std::string& name, const std::string& container = "image: app:1");
std::string configMap(const std::string& name, const std::string& data = "a: '1'",
                      const std::string& metadata = {});

} // namespace mainstay::test
