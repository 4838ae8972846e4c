#pragma once

#include "core/document/object.h"

#include <QStringList>

namespace mainstay {

enum class Provenance : std::uint8_t {
    /// A person has given it as the desired state.
    Given,
    /// It stands beside an installer's input, and is no part of what that renders.
    Beside,
    /// An installer's program has rendered it.
    Rendered,
    /// A tool stored it when it applied it. Nobody can mend it, so what the server would refuse is passed over.
    Stored,
};

/// One object of a source.
struct Manifest {
    Json object;
    /// Where it stands there, such as "mesh.yaml:12".
    QString origin;
    Provenance provenance = Provenance::Given;
};

struct Manifests {
    std::vector<Manifest> items;
    QStringList warnings;
    /// Why there may be more to them than was read.
    QStringList gaps{};

    void append(Manifests other);
};

/// Splits text into objects, opening Lists. Refuses what is not a Kubernetes object, naming `source` and the line.
Result<Manifests> parseManifests(std::string_view text, const QString& source,
                                 Provenance provenance = Provenance::Given);

struct ManifestFiles {
    QStringList files;
    /// The links that were not followed, and why.
    QStringList gaps{};
};

/// The path itself, or for a folder each .yaml, .yml and .json file below it that is not hidden, in name order. It
/// follows links.
Result<ManifestFiles> manifestFiles(const QString& path);

/// Reads a file, a folder, or standard input for "-".
Result<Manifests> readManifests(const QString& path);

/// Why a name cannot stand in a URL path; nothing if it can.
std::optional<QString> pathNameProblem(std::string_view name);

} // namespace mainstay
