#include "core/tools/helm/release_source.h"

#include "core/tools/helm/release.h"

namespace mainstay {
namespace {

class ReleaseSource : public Renderer {
public:
    [[nodiscard]] QString explanation() const override {
        return Tr::tr("With no file, the manifest that Helm stored for the release is used.");
    }

    Result<> complete(Cluster& cluster, const FoundOwner& owner, const SourceFiles& /*files*/,
                      ProgramChoice /*choice*/, DesiredState& state, const Stop& stop) const override {
        auto read = readHelmHistory(cluster, owner.owner, stop);
        if (isDenied(read)) {
            state.warnings << say(Tr::tr("Helm's stored manifest cannot be read: %1"), read.error().message);
            return {};
        }
        auto history = TRY(std::move(read));
        state.records = helmRecordQueries(history ? history->newest->ns : owner.owner.ns, owner.owner.name);
        if (!history)
            return {};
        const Metadata& newest = *history->newest;
        std::erase_if(state.records, [&](const Query& each) { return each.kind->name != newest.kind->name; });
        state.preconditions = {{history->nextRecord(), nullptr}, {newest.ref(), share(objectFrom(newest))}};
        if (!isOneOf(history->status(), {"deployed", "superseded"}))
            state.unsettled =
                say(Tr::tr("Revision %1 of %2 is %3, so what runs may differ from any stored manifest."),
                    history->newestRevision(), owner.owner.label(), history->status());
        HelmRelease& stored = history->current;
        state.appliesOnServer = stored.serverSide;
        if (state.desired) {
            state.warnings << Tr::tr(
                "Helm's stored manifest stays as it is, so its next upgrade or rollback starts from that.");
        } else {
            state.desired = stored.manifests;
            state.origin = say(Tr::tr("Helm's revision %1"), stored.revision);
        }
        if (!state.original)
            state.original = std::move(stored.manifests);
        return {};
    }
};

} // namespace

const Renderer& releaseSource() {
    static const ReleaseSource kSource;
    return kSource;
}

} // namespace mainstay
