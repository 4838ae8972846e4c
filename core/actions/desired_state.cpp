#include "core/actions/desired_state.h"

#include "core/desired/helm_release.h"
#include "core/execute/volumes.h"
#include "core/ownership/istio_way.h"

#include <QStandardPaths>

#include <future>

namespace mainstay {
namespace {

Result<> renderIstio(Cluster& cluster, const FoundOwner& install, const SourceFiles& files, FoundIstioctl found,
                     DesiredState& state, const Stop& stop) {
    const Source& source = files.source;
    const JsonPtr live = install.anchor ? install.anchor->object : nullptr;
    const bool asked = !files.operators.empty() || !source.istioctl.isEmpty() || !source.values.empty();
    if (!asked && (files.hasFiles() || !live || istioctlFor(source).isEmpty()))
        return {};
    const bool rendersDesired = !files.operators.empty() || !files.hasFiles();
    if (!rendersDesired && !source.values.empty())
        return invalid(
            Tr::tr("Values for istioctl need an IstioOperator to render, but the files are already rendered."));
    if (rendersDesired && files.operators.empty() && !live)
        return withRemedy(
            Remedy::ChooseSource,
            invalid(
                Tr::tr(
                    "The cluster holds no IstioOperator for %1, so the file that it was installed from is needed."),
                install.owner.label()));

    const auto istioctl = Istioctl::find(istioctlFor(source), stop);
    const bool matches = istioctl && isOneOf(istio::versionOf(install), {"", istioctl->version()});
    if (!asked && (!istioctl || (!matches && found == FoundIstioctl::Matching)))
        return {};
    TRY(istioctl);
    // Another version's render of the old spec is not what was last asked for.
    std::future<Result<Manifests>> original;
    const bool desiresLive = files.operators.empty() && source.values.empty() && rendersDesired;
    if (live && matches && !state.original && !desiresLive)
        original = std::async(std::launch::async, [&] { return istioctl->render({*live}, {}, cluster, stop); });
    if (rendersDesired) {
        Strings values = source.values;
        if (install.owner.revision != "default")
            values.insert(values.begin(), "revision=" + install.owner.revision);
        Manifests rendered = TRY(istioctl->render(files.operators.empty() ? std::vector{*live} : files.operators,
                                                  values, cluster, stop));
        if (rendered.items.empty())
            return invalid(Tr::tr("%1 holds no Kubernetes objects."), Tr::tr("istioctl's output"));
        if (desiresLive && matches && !state.original)
            state.original = rendered;
        Manifests beside = files.manifests;
        for (Manifest& each : beside.items)
            each.isBeside = true;
        rendered.append(std::move(beside));
        state.desired = std::move(rendered);
        state.origin = say(Tr::tr("istioctl %1 on %2"), istioctl->version(),
                           files.hasFiles() ? state.origin : install.anchor->ref().label());
        state.istioVersion = istioctl->version();
        state.renderedByIstioctl = true;
    }
    if (original.valid())
        state.original = TRY(original.get());
    return {};
}

Result<> readRelease(Cluster& cluster, const Owner& owner, DesiredState& state, const Stop& stop) {
    auto release = readHelmRelease(cluster, owner.ns, owner.name, stop);
    if (isDenied(release)) {
        state.warnings << say(Tr::tr("Helm's stored manifest cannot be read: %1"), release.error().message);
        return {};
    }
    auto stored = TRY(std::move(release));
    if (!stored)
        return {};
    state.helmAppliesOnServer = stored->serverSide;
    if (state.desired) {
        state.warnings << Tr::tr(
            "Helm's stored manifest stays as it is, so its next upgrade or rollback starts from that.");
    } else {
        state.desired = stored->manifests;
        state.origin = say(Tr::tr("Helm's revision %1"), stored->revision);
    }
    if (!state.original)
        state.original = std::move(stored->manifests);
    return {};
}

} // namespace

QString istioctlFor(const Source& source) {
    if (!source.istioctl.isEmpty())
        return source.istioctl;
    const QString preferred = Settings().preferences().value_or(Preferences()).istioctl;
    return preferred.isEmpty() ? QStandardPaths::findExecutable("istioctl") : preferred;
}

Result<DesiredState> loadDesiredState(Cluster& cluster, const FoundOwner* owner, const SourceFiles& files,
                                      const Stop& stop, FoundIstioctl found) {
    DesiredState state{.original = files.original, .origin = files.source.paths.join(", ")};
    if (files.hasFiles()) {
        state.desired = files.manifests;
        state.istioVersion = istioVersionOf(files.manifests);
    }
    const Via via = owner ? owner->owner.via : Via::None;
    if (via == Via::Istio)
        TRY(renderIstio(cluster, *owner, files, found, state, stop));
    else if (!files.operators.empty() || !files.source.values.empty())
        return invalid(Tr::tr("An IstioOperator file and values for istioctl are only for an Istio install."));
    if (via == Via::Helm)
        TRY(readRelease(cluster, owner->owner, state, stop));
    if (state.desired)
        state.warnings += state.desired->warnings;
    return state;
}

Result<std::vector<Wanted>> placeManifests(Cluster& cluster, const Manifests& manifests, const std::string& ns,
                                           QStringList& warnings, const Stop& stop) {
    const CatalogPtr catalog = TRY(cluster.catalog(Freshness::Cached, stop));
    std::vector<KindPtr> definedKinds;
    for (const Manifest& manifest : manifests.items) {
        if (textAt(manifest.object, {"kind"}) == "CustomResourceDefinition")
            std::ranges::copy(kindsDefinedBy(manifest.object), std::back_inserter(definedKinds));
    }
    const Catalog defined(definedKinds);

    std::vector<Wanted> placed;
    std::map<ObjectKey, std::pair<std::size_t, const Manifest*>> seen;
    for (const Manifest& manifest : manifests.items) {
        const auto& apiVersion = textAt(manifest.object, {"apiVersion"});
        const auto& kindName = textAt(manifest.object, {"kind"});
        auto kind = catalog->require(apiVersion, kindName);
        const bool unserved = failedWith(kind, ErrorKind::NotFound);
        if (unserved && defined.findFor(apiVersion, kindName))
            kind = defined.findFor(apiVersion, kindName);
        else if (unserved && !cluster.api())
            kind = assumedKind(apiVersion, kindName, !namespaceOf(manifest.object).empty());
        Wanted wanted{{TRY(about(manifest.origin, kind)), "", nameOf(manifest.object)},
                      normalizedManifest(manifest.object),
                      unserved,
                      manifest.isBeside,
                      isSecret(manifest.object) && isWithoutValues(manifest.object)};
        const Kind& served = *wanted.ref.kind;
        // With the uid of a claim that has since been made anew, a volume counts as released.
        if (served.is("", "PersistentVolume"))
            forgetClaimsUid(wanted.object);
        if (served.apiVersion() != apiVersion) {
            addOnce(warnings, say(Tr::tr("The server does not serve %1 in %2, so it is read as %3."), kindName,
                                  apiVersion, served.apiVersion()));
            wanted.object["apiVersion"] = served.apiVersion();
        }
        if (served.namespaced)
            wanted.object["metadata"]["namespace"] = wanted.ref.ns =
                namespaceOf(manifest.object).empty() ? ns : namespaceOf(manifest.object);
        else
            wanted.object["metadata"].erase("namespace");

        const auto [first, isNew] = seen.try_emplace(wanted.ref.key(), placed.size(), &manifest);
        if (isNew)
            placed.push_back(std::move(wanted));
        else if (placed[first->second.first].object != wanted.object)
            return invalid(Tr::tr("%1 is given twice, differently: at %2 and at %3."), wanted.ref.label(),
                           first->second.second->origin, manifest.origin);
    }
    return placed;
}

} // namespace mainstay
