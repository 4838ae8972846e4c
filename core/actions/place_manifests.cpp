#include "core/actions/place_manifests.h"

#include "core/execute/volumes.h"

namespace mainstay {

namespace {

bool hasNull(const Json& value) {
    return value.is_null() || (value.is_structured() && std::any_of(value.begin(), value.end(), hasNull));
}

} // namespace

Result<std::vector<Wanted>> placeManifests(Cluster& cluster, const Manifests& manifests, const std::string& ns,
                                           QStringList& warnings, const Stop& stop) {
    const CatalogPtr catalog = TRY(cluster.catalog(Freshness::Cached, stop));
    std::vector<KindPtr> definedKinds;
    for (const Manifest& manifest : manifests.items) {
        if (textAt(manifest.object, {"kind"}) == "CustomResourceDefinition")
            definedKinds.append_range(kindsDefinedBy(manifest.object));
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
        const bool isStored = manifest.provenance == Provenance::Stored;
        if (isStored && failedWith(kind, ErrorKind::NotFound)) {
            warnings << say(Tr::tr("Not compared: %1"),
                            qs(kindName + " " + nameOf(manifest.object) + ": ") + kind.error().message);
            continue;
        }
        Wanted wanted{{TRY(about(manifest.origin, kind)), "", nameOf(manifest.object)},
                      normalizedManifest(manifest.object),
                      unserved,
                      manifest.provenance,
                      manifest.origin,
                      isSecret(manifest.object) && isWithoutValues(manifest.object)};
        if (hasNull(manifest.object))
            wanted.withNulls = share(manifest.object);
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
        else if (isStored)
            placed[first->second.first] = std::move(wanted);
        else if (placed[first->second.first].object != wanted.object)
            return invalid(Tr::tr("%1 is given twice, differently: at %2 and at %3."), wanted.ref.label(),
                           first->second.second->origin, manifest.origin);
    }
    return placed;
}

Result<> dropUnknownFields(Cluster& cluster, Wanted& wanted, const JsonPtr& live, Schema& schema,
                           QStringList& warnings, const Stop& stop) {
    if (wanted.provenance != Provenance::Stored || !cluster.api())
        return {};
    const std::vector<const Json*> stored(live ? 1 : 0, live.get());
    if (Json trial = wanted.object; schema.dropUnknown(trial, stored).empty())
        return {};
    // The upgrade that brought the field may have brought its definition too.
    if (!schema.isBuiltin()) {
        TRY(cluster.catalog(Freshness::Current, stop));
        schema = TRY(cluster.schema(*wanted.ref.kind, stop));
    }
    if (const Strings dropped = schema.dropUnknown(wanted.object, stored); !dropped.empty())
        warnings << say(Tr::tr("%1: the server does not know these fields, so they are left out: %2"),
                        wanted.ref.label(), oneLine(qs(join(dropped, ", ")), 400));
    return {};
}

} // namespace mainstay
