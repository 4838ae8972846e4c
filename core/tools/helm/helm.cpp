#include "core/tools/helm/helm.h"

#include "core/actions/installer.h"
#include "core/ownership/graph.h"
#include "core/tools/helm/marks.h"
#include "core/tools/helm/release.h"
#include "core/tools/helm/release_source.h"

#include <QRegularExpression>

namespace mainstay {
namespace {

class HelmInstaller : public Installer {
public:
    /// Helm writes under the name of the program that embeds it, which so holds its marks.
    [[nodiscard]] Management managementOf(const Json* member, const DesiredState& state) const override {
        const Claims claims = member ? Claims(*member) : Claims();
        auto entry =
            claims.below({"metadata", "annotations", helm::kReleaseName}, Schema())
                .latest([](const FieldManager& each) { return !isPersonsTool(each) && !each.isControlPlane(); });
        if (!entry)
            entry = claims.latest([](const FieldManager& each) { return each.name() == helm::kManager; });
        return entry ? Management{entry->name(), entry->applies()}
                     : Management{std::string(helm::kManager), state.appliesOnServer};
    }

    void stamp(Json& manifest, const Owner& owner, const std::string& /*version*/,
               const Json* /*live*/) const override {
        helm::stamp(manifest, owner);
    }
    [[nodiscard]] bool keeps(const Json& manifest) const override { return !helm::isHook(manifest); }
    [[nodiscard]] std::optional<QString> whyUnlistedStay() const override {
        return Tr::tr("Helm's stored manifest does not list it.");
    }
    /// Only a plain helm that applies on the server leaves a conflict unforced.
    [[nodiscard]] Lasting fateOf(const Change& edit, const Management& management,
                                 const Metadata* /*anchor*/) const override {
        // What a chart gives as stringData has no manager, and so no conflict.
        return edit.desired && edit.live && !edit.manager.empty() && management.serverSide &&
                       management.manager == helm::kManager
                   ? Lasting::BlocksUpgrade
                   : Lasting::UntilNextChange;
    }
    [[nodiscard]] bool adoptsAhead() const override { return true; }
    [[nodiscard]] Json inputFor(const Json& /*workload*/, const Json& scheduling) const override {
        return scheduling;
    }
    [[nodiscard]] QString adviceToLast(const QString& input) const override {
        return say(Tr::tr("It belongs in the chart's values, like this:\n%1"), input);
    }
};

class HelmWay : public Way {
public:
    [[nodiscard]] std::string_view name() const override { return "helm"; }
    [[nodiscard]] QString label() const override { return Tr::tr("Helm annotations"); }

    [[nodiscard]] std::optional<Owner> claimOn(const Metadata& object) const override {
        if (helm::isReleaseRecord(object))
            return helm::owner(object.ns, object.labels.get("name"));
        // The label alone proves nothing: istioctl's installs carry it too.
        const auto name = object.annotations.get(helm::kReleaseName);
        const auto ns = object.annotations.get(helm::kReleaseNamespace);
        if (name.empty() || ns.empty() || object.labels.get(helm::kManagedBy) != "Helm")
            return std::nullopt;
        return helm::owner(ns, name);
    }

    [[nodiscard]] Selector memberSelector(const Owner& /*owner*/) const override {
        return Selector::equal(helm::kManagedBy, "Helm");
    }

    [[nodiscard]] std::string_view componentOf(const Metadata& member) const override {
        return helm::isReleaseRecord(member) ? "History" : "";
    }

    [[nodiscard]] Embodiment embodiment() const override { return Embodiment::Never; }
    [[nodiscard]] bool isRecord(const Metadata& member) const override { return helm::isReleaseRecord(member); }

    [[nodiscard]] bool isCurrent(const Metadata& record) const override {
        return !isOneOf(record.labels.get("status"), {"superseded", "uninstalled"});
    }

    [[nodiscard]] Health healthOf(const MetadataList& records) const override {
        const auto newest = std::ranges::max_element(
            records, {}, [](const MetadataPtr& each) { return parseInteger(each->labels.get("version")); });
        const std::string status(newest == records.end() ? "" : (*newest)->labels.get("status"));
        if (status == "failed")
            return {Health::State::Degraded, "Failed", false,
                    say(Tr::tr("Revision %1 has failed."), (*newest)->labels.get("version")).toStdString()};
        return status.starts_with("pending") || status == "uninstalling"
                   ? Health{Health::State::Progressing, status}
                   : Health();
    }

    /// Where the application's is not given, the chart's stands in.
    [[nodiscard]] std::string versionOf(const Graph& graph, NodeIndex owner) const override {
        // The label is NAME-VERSION, and both may hold dashes.
        static const QRegularExpression kVersion(R"(-(v?\d+\.\d+\.\d+.*)$)");
        const auto chart = kVersion.match(qs(commonestLabel(graph, owner, "helm.sh/chart")));
        return chart.hasMatch() ? chart.captured(1).toStdString() : Way::versionOf(graph, owner);
    }
    [[nodiscard]] std::string_view spelling() const override { return "helm/RELEASE"; }
    [[nodiscard]] bool isNamedBy(std::string_view type) const override { return type == "helm"; }

    [[nodiscard]] Result<FoundOwner> find(Cluster& cluster, const std::string& name, const Naming& naming,
                                          const Stop& stop) const override {
        const std::string& ns = naming.ns.empty() ? cluster.identity().defaultNamespace : naming.ns;
        FoundOwner found = TRY(findOwner(cluster, helm::owner(ns, name), stop));
        if (!std::ranges::all_of(found.members, helm::isReleaseRecord,
                                 [](const MetadataPtr& each) -> const Metadata& { return *each; }))
            return found;
        // helm list shows a release where it is stored.
        const auto stored = readHelmHistories(cluster, ns, name, stop);
        if (isDenied(stored) || TRY(stored).empty() || stored->front().current.ns == ns)
            return found;
        return findOwner(cluster, helm::owner(stored->front().current.ns, name), stop);
    }

    [[nodiscard]] const Renderer* renderer() const override { return &releaseSource(); }
    [[nodiscard]] const Installer* installer() const override { return &installer_; }

    [[nodiscard]] bool isWritable() const override { return true; }
    void adopt(Json& object, const FoundOwner& owner) const override { helm::stamp(object, owner.owner); }

    void release(Json& object, const FoundOwner& /*owner*/) const override {
        removeLabel(object, helm::kManagedBy);
        removeAnnotation(object, helm::kReleaseName);
        removeAnnotation(object, helm::kReleaseNamespace);
    }

    void vetAdoption(const Metadata& object, const FoundOwner& owner, Plan& plan) const override {
        plan.add(Code::InstallerOwnership,
                 say(Tr::tr("Helm manages %1 only once an install or upgrade of %2 includes it."),
                     object.ref().label(), owner.owner.name),
                 object.ref());
    }

    void vetRelease(const Metadata& object, const FoundOwner& owner, Plan& plan) const override {
        if (helm::isReleaseRecord(object))
            plan.add(Code::CannotBeMember,
                     say(Tr::tr("%1 is Helm's own record of the release."), object.ref().label()), object.ref());
        else
            plan.add(
                Code::InstallerOwnership,
                say(Tr::tr("While the stored manifest of %2 lists %1, helm uninstall deletes it anyway. To prevent "
                           "that, upgrade the release with helm.sh/resource-policy: keep on it first."),
                    object.ref().label(), owner.owner.name),
                object.ref());
    }

    [[nodiscard]] std::optional<QString> whyKept(const Metadata& object) const override {
        return helm::isKept(object.annotations.get(helm::kResourcePolicy))
                   ? std::optional(Tr::tr("It is marked helm.sh/resource-policy: keep."))
                   : std::nullopt;
    }

    [[nodiscard]] std::optional<Removal> removalOf(const Graph& graph, NodeIndex owner,
                                                   Cascade /*cascade*/) const override {
        Removal removal{std::string(helm::kManager)};
        for (const Edge& child : graph[owner].children) {
            if (!whyKept(*graph[child.node].object))
                removal.nodes.push_back(child.node);
        }
        return removal;
    }

private:
    HelmInstaller installer_;
};

} // namespace

Tool helmTool() {
    return {.facts = {.annotations = {"meta.helm.sh/", std::string(helm::kResourcePolicy)}},
            .way = std::make_shared<HelmWay>()};
}

} // namespace mainstay
