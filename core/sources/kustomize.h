#pragma once

#include "core/document/manifest.h"

namespace mainstay {

/// The folder to build, if the path is a kustomization.
std::optional<QString> kustomizationAt(const QString& path);
/// With kubectl.
Result<Manifests> buildKustomization(const QString& folder, const Stop& stop);
/// The local files that it and its bases name. Remote bases and charts are beyond knowing.
QStringList kustomizationInputs(const QString& folder);

} // namespace mainstay
