#include "core/tools/istio/istioctl_source.h"

#include "core/tools/istio/find_install.h"
#include "core/tools/istio/istioctl.h"
#include "core/tools/istio/labels.h"

#include <QVersionNumber>

namespace mainstay {
namespace {

Result<> renderIstio(Cluster& cluster, const FoundOwner& install, const SourceFiles& files, ProgramChoice choice,
                     DesiredState& state, const Stop& stop) {
    const Source& source = files.source;
    const JsonPtr live = install.anchor ? install.anchor->object : nullptr;
    const bool asked = !files.inputs.empty() || !source.program(kIstioctl).isEmpty() || !source.values.empty();
    if (!asked && (files.hasFiles() || !live || programFor(source, kIstioctl).isEmpty()))
        return {};
    const bool rendersDesired = !files.inputs.empty() || !files.hasFiles();
    if (!rendersDesired && !source.values.empty())
        return invalid(
            Tr::tr("Values for istioctl need an IstioOperator to render, but the files are already rendered."));
    if (rendersDesired && files.inputs.empty() && !live)
        return withRemedy(
            Remedy::ChooseSource,
            invalid(
                Tr::tr(
                    "The cluster holds no IstioOperator for %1, so the file that it was installed from is needed."),
                install.owner.label()));

    const auto istioctl = Istioctl::find(programFor(source, kIstioctl), stop);
    const bool matches = istioctl && isOneOf(istio::versionOf(install), {"", istioctl->version()});
    if (!asked && (!istioctl || (!matches && choice == ProgramChoice::Matching)))
        return {};
    TRY(istioctl);
    // Another version's render of the old spec is not what was last asked for.
    std::future<Result<Manifests>> original;
    const bool desiresLive = files.inputs.empty() && source.values.empty() && rendersDesired;
    if (live && matches && !state.original && !desiresLive)
        original = std::async(std::launch::async, [&] { return istioctl->render({*live}, {}, cluster, stop); });
    if (rendersDesired) {
        Strings values = source.values;
        if (install.owner.revision != "default")
            values.insert(values.begin(), "revision=" + install.owner.revision);
        Manifests rendered =
            TRY(istioctl->render(files.inputs.empty() ? std::vector{*live} : files.inputs, values, cluster, stop));
        if (rendered.items.empty())
            return invalid(Tr::tr("%1 holds no Kubernetes objects."), Tr::tr("istioctl's output"));
        if (desiresLive && matches && !state.original)
            state.original = rendered;
        Manifests beside = files.manifests;
        for (Manifest& each : beside.items)
            each.provenance = Provenance::Beside;
        rendered.append(std::move(beside));
        state.desired = std::move(rendered);
        state.origin = say(Tr::tr("istioctl %1 on %2"), istioctl->version(),
                           files.hasFiles() ? state.origin : install.anchor->ref().label());
        state.version = istioctl->version();
        state.renderedBy = {{kIstioctl, istioctl->path()}};
    }
    if (original.valid())
        state.original = TRY(original.get());
    return {};
}

/// The versions of the images that the installer has given its workloads, as far as no one has replaced them.
Result<std::set<std::string>> installedTags(Cluster& cluster, const FoundOwner& install, const std::string& version,
                                            const Stop& stop) {
    std::vector<ObjectRef> workloads;
    for (const MetadataPtr& member : install.members) {
        if (member->kind->group == "apps" && member->labels.get(istio::kVersion) == version)
            workloads.push_back(member->ref());
    }
    const auto isInstallers = [](const FieldManager& each) { return each.name() == istio::kManager; };
    std::set<std::string> tags;
    for (const auto& read : cluster.getEach(workloads, stop)) {
        const JsonPtr live = isDenied(read) ? nullptr : TRY(read);
        if (!live)
            continue;
        const Claims claims(*live);
        const Json held = claims.all().empty()
                              ? *live
                              : claims.project(*live, Schema::builtinFor(*live), isInstallers).value_or(Json());
        for (const Json& container : listAt(held, {"spec", "template", "spec", "containers"}))
            tags.insert(imageVersionOf(container));
    }
    tags.erase("");
    return tags;
}

/// Rendered files tell their images' tag, which need not be the version of the installer that the labels name.
Result<std::string> installerVersionFor(Cluster& cluster, const FoundOwner& install, const Manifests& rendered,
                                        const Stop& stop) {
    std::string tag = istioVersionOf(rendered);
    std::string installed = istio::versionOf(install);
    const auto numberOf = [](const std::string& version) { return QVersionNumber::fromString(qs(version)); };
    const auto isOfTagsMinor = [&](const std::string& version) {
        return numberOf(version).minorVersion() == numberOf(tag).minorVersion();
    };
    if (tag.empty())
        return tag;
    const Metadata* anchor = install.anchor.get();
    // An operator ignores all that bears another version than its own.
    if (anchor && istio::hasOperator(*anchor) && isOfTagsMinor(installed))
        return installed;
    // Recent charts give their own version.
    for (const Manifest& each : rendered.items) {
        if (const auto& chart = labelOf(each.object, "app.kubernetes.io/version");
            nameOf(each.object).starts_with("istiod") && isOfTagsMinor(chart))
            return chart;
    }
    if (isOneOf(installed, {"", tag}))
        return tag;
    auto tags = TRY(installedTags(cluster, install, installed, stop));
    if (tags.empty() && anchor)
        tags.insert(findIstioVersion(scalarText(at(*anchor->object, {"spec", "tag"}))));
    // Only a later tag for an install that has followed its installer's so far suggests a later installer.
    const bool followsInstaller = tags.contains(installed) || tags.empty() || tags.contains("");
    return tags.contains(tag) ||
                   (isOfTagsMinor(installed) && (!followsInstaller || numberOf(tag) < numberOf(installed)))
               ? installed
               : tag;
}

class IstioctlSource : public Renderer {
public:
    [[nodiscard]] std::string program() const override { return kIstioctl; }
    [[nodiscard]] QString explanation() const override {
        return Tr::tr(
            "Give rendered manifests, or the IstioOperator file that istioctl is to render. With no file, "
            "istioctl renders the IstioOperator in the cluster.");
    }

    [[nodiscard]] bool isInput(const Json& object) const override {
        return textAt(object, {"kind"}) == "IstioOperator" &&
               groupOf(textAt(object, {"apiVersion"})) == "install.istio.io";
    }

    [[nodiscard]] Result<std::optional<FoundOwner>> findDescribed(Cluster& cluster, const SourceFiles& files,
                                                                  const std::string& revision,
                                                                  const Stop& stop) const override {
        Json combined = Json::object();
        for (const Json& each : files.inputs)
            combined.merge_patch(each);
        for (const auto& value : files.source.values) {
            const auto parts = split(value, '=');
            if (isOneOf(parts.front(), {"revision", "namespace", "values.global.istioNamespace"}))
                FieldPath::parse("spec." + std::string(parts.front())).value().set(combined, parts.back());
        }
        if (!revision.empty())
            ensure(combined, {"spec", "revision"}) = revision;
        return TRY(findInstallOf(cluster, combined, stop));
    }

    Result<> complete(Cluster& cluster, const FoundOwner& owner, const SourceFiles& files, ProgramChoice choice,
                      DesiredState& state, const Stop& stop) const override {
        TRY(renderIstio(cluster, owner, files, choice, state, stop));
        if (state.renderedBy.empty())
            state.version = TRY(installerVersionFor(cluster, owner, files.manifests, stop));
        return {};
    }
};

} // namespace

const Renderer& istioctlSource() {
    static const IstioctlSource kSource;
    return kSource;
}

} // namespace mainstay
