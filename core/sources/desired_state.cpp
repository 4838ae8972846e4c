#include "core/sources/desired_state.h"

#include "core/document/operator_rules.h"

#include <QStandardPaths>

namespace mainstay {

namespace {

/// The manifests that some operators keep in the owner itself.
Result<> readFromOwner(const Metadata& owner, DesiredState& state) {
    const auto& field = rulesOf(*owner.kind).desiredField;
    const Json* stored = field && owner.object ? field->find(*owner.object) : nullptr;
    if (!stored || stored->empty() || (stored->is_string() && stored->get_ref<const std::string&>().empty()))
        return {};
    state.origin = owner.ref().label() + ' ' + qs(field->toString());
    state.desired = TRY(parseManifests(
        stored->is_string() ? textAt(*stored, {})
                            : toJsonText({{"apiVersion", "v1"}, {"kind", "List"}, {"items", *stored}}),
        state.origin, Provenance::Stored));
    return {};
}

} // namespace

Result<DesiredState> loadDesiredState(Cluster& cluster, const FoundOwner* owner, const SourceFiles& files,
                                      const Stop& stop, ProgramChoice choice) {
    DesiredState state{.original = files.original, .origin = files.source.paths.join(", ")};
    if (files.hasFiles())
        state.desired = files.manifests;
    const Via via = owner ? owner->owner.via : Via::None;
    if (files.inputsOf && files.inputsOf != &wayOf(via))
        return invalid(Tr::tr("The source holds a %1, which is only for an install of that kind."),
                       textAt(files.inputs.front(), {"kind"}));
    if (!files.source.values.empty() && renderingPrograms(via).empty())
        return invalid(Tr::tr("Values are only for an install that %1 renders."), join(renderingPrograms(), ", "));
    if (const Renderer* renderer = wayOf(via).renderer())
        TRY(renderer->complete(cluster, *owner, files, choice, state, stop));
    if (!state.desired && owner && owner->anchor)
        TRY(readFromOwner(*owner->anchor, state));
    if (state.desired)
        state.warnings += state.desired->warnings;
    return state;
}

Strings renderingPrograms(std::optional<Via> via) {
    Strings names;
    for (const Way* way : via ? std::vector{&wayOf(*via)} : codedWays()) {
        if (way->renderer() && !way->renderer()->program().empty())
            names.push_back(way->renderer()->program());
    }
    return names;
}

QString programFor(const Source& source, const std::string& name) {
    if (QString named = source.program(name); !named.isEmpty())
        return named;
    const Programs preferred = Settings().preferences().value_or(Preferences()).programs;
    return preferred.contains(name) ? preferred.at(name) : QStandardPaths::findExecutable(qs(name));
}

} // namespace mainstay
