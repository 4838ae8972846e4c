#pragma once

#include "core/document/object.h"

#include <QStringList>

namespace mainstay {

/// One object from a file, and where it stands there.
struct Manifest {
    Json object;
    QString origin;
};

struct Manifests {
    std::vector<Manifest> items;
    QStringList warnings;

    void append(Manifests other);
};

/// Splits text into objects, opening Lists. Refuses what is not a Kubernetes object, naming `source` and the line.
Result<Manifests> parseManifests(std::string_view text, const QString& source);

/// The path itself, or for a folder each .yaml, .yml and .json file below it that is not hidden, in name order.
Result<QStringList> manifestFiles(const QString& path);

/// Reads a file, a folder, or standard input for "-".
Result<Manifests> readManifests(const QString& path);

/// Why a name cannot stand in a URL path; nothing if it can.
std::optional<QString> pathNameProblem(std::string_view name);

} // namespace mainstay
