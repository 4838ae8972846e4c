#pragma once

#include "core/document/manifest.h"
#include "core/settings/settings.h"

#include <future>

namespace mainstay {

class Way;

/// What a Source's paths hold. They are read once, however many contexts they are used for.
struct SourceFiles {
    Source source;
    /// As it was just before they were read.
    std::string stamp{};
    Manifests manifests{};
    /// Those of the objects that stand for what a program renders from them, and whose way that is.
    std::vector<Json> inputs{};
    const Way* inputsOf = nullptr;
    std::optional<Manifests> original{};
    /// A program made them, and may have read more than the stamp covers.
    bool areBuilt = false;

    [[nodiscard]] bool hasFiles() const { return !source.paths.isEmpty(); }
};

using SourceFilesPtr = std::shared_ptr<const SourceFiles>;

/// Reads each source once and in the background, for any number of threads. Standard input allows no more.
class SourceCache {
public:
    using Reading = std::shared_future<Result<SourceFilesPtr>>;
    Reading read(const Source& source, const Stop& stop);

private:
    std::mutex mutex_;
    std::vector<std::pair<Source, Reading>> readings_;
};

/// All that are known to be read for it, a kustomization's bases included.
QStringList filesOf(const Source& source);
/// Changes whenever one of the files does. It looks at their sizes and times only.
std::string stampOf(const Source& source);

/// Refuses a path that holds no object: an empty file is far more often a failed render than a wish for nothing.
Result<SourceFiles> readSourceFiles(const Source& source, const Stop& stop = {});

/// Fails, naming it, for a path at which there is nothing.
Result<> requirePaths(const Source& source);

} // namespace mainstay
