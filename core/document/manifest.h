#pragma once

#include "core/document/object.h"

#include <QStringList>

namespace mainstay {

/// One object from a file, and where it stands there.
struct Manifest {
    Json object;
    QString origin;
    /// It stands beside an installer's input, and is no part of what that renders.
    bool isBeside = false;
};

struct Manifests {
    std::vector<Manifest> items;
    QStringList warnings;
    /// Why there may be more to them than was read.
    QStringList gaps{};

    void append(Manifests other);
};

/// Splits text into objects, opening Lists. Refuses what is not a Kubernetes object, naming `source` and the line.
Result<Manifests> parseManifests(std::string_view text, const QString& source);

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
