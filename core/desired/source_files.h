#pragma once

#include "core/document/manifest.h"
#include "core/settings/settings.h"

namespace mainstay {

/// What a Source's paths hold. They are read once, however many contexts they are used for.
struct SourceFiles {
    Source source;
    /// As it was just before they were read.
    std::string stamp{};
    Manifests manifests{};
    /// IstioOperators among the files, which stand for what istioctl renders from them.
    std::vector<Json> operators{};
    std::optional<Manifests> original{};

    [[nodiscard]] bool hasFiles() const { return !source.paths.isEmpty(); }
};

QStringList filesOf(const Source& source);
/// Changes whenever one of the files does. It looks at their sizes and times only.
std::string stampOf(const Source& source);

/// Refuses a path that holds no object: an empty file is far more often a failed render than a wish for nothing.
Result<SourceFiles> readSourceFiles(const Source& source, const Stop& stop = {});

/// Reads files or a folder, or builds a kustomization with kubectl.
Result<Manifests> readManifestsOrKustomization(const QString& path, const Stop& stop = {});

} // namespace mainstay
