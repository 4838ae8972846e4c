#include "core/sources/source_files.h"

#include "core/base/files.h"
#include "core/ownership/way.h"
#include "core/sources/kustomize.h"

#include <QDateTime>
#include <QDir>

namespace mainstay {
namespace {

Result<Manifests> readManifestsOrKustomization(const QString& path, const Stop& stop) {
    const auto kustomization = kustomizationAt(path);
    Manifests manifests = TRY(kustomization ? buildKustomization(*kustomization, stop) : readManifests(path));
    if (manifests.items.empty())
        return invalid(Tr::tr("%1 holds no Kubernetes objects."), displayName(path));
    return manifests;
}

} // namespace

QStringList filesOf(const Source& source) {
    QStringList files;
    for (const QString& path : source.paths + QStringList{source.originalPath}) {
        if (const auto folder = path.isEmpty() ? std::nullopt : kustomizationAt(path))
            files += kustomizationInputs(*folder);
        else if (!path.isEmpty() && path != "-")
            files += manifestFiles(path).value_or(ManifestFiles{{path}}).files;
    }
    return files;
}

std::string stampOf(const Source& source) {
    QString stamp;
    for (const QString& path : filesOf(source)) {
        const QFileInfo file(path);
        stamp += say("%1 %2 %3 %4\n", path, file.size(), file.lastModified().toMSecsSinceEpoch(),
                     file.metadataChangeTime().toMSecsSinceEpoch());
    }
    return stamp.toStdString();
}

Result<SourceFiles> readSourceFiles(const Source& source, const Stop& stop) {
    SourceFiles files{source, stampOf(source)};
    for (const QString& path : source.paths) {
        files.manifests.append(TRY(readManifestsOrKustomization(path, stop)));
        files.areBuilt = files.areBuilt || kustomizationAt(path);
    }
    std::erase_if(files.manifests.items, [&](const Manifest& manifest) {
        const auto way = std::ranges::find_if(labelWays(), [&](const Way* each) {
            return each->renderer() && each->renderer()->isInput(manifest.object);
        });
        if (way == labelWays().end())
            return false;
        files.inputs.push_back(manifest.object);
        files.inputsOf = *way;
        return true;
    });
    if (!source.originalPath.isEmpty())
        files.original = TRY(readManifestsOrKustomization(source.originalPath, stop));
    return files;
}

SourceCache::Reading SourceCache::read(const Source& source, const Stop& stop) {
    const Source paths{source.paths, source.originalPath};
    const std::scoped_lock lock(mutex_);
    if (const auto known = std::ranges::find(readings_, paths, &std::pair<Source, Reading>::first);
        known != readings_.end())
        return known->second;
    const auto readFiles = [paths, stop]() -> Result<SourceFilesPtr> {
        return std::make_shared<const SourceFiles>(TRY(readSourceFiles(paths, stop)));
    };
    return readings_.emplace_back(paths, std::async(std::launch::async, readFiles).share()).second;
}

Result<> requirePaths(const Source& source) {
    for (const QString& path : source.paths + QStringList{source.originalPath}) {
        if (!path.isEmpty() && isAbsent(path))
            return invalid(Tr::tr("There is no file or folder %1."), path);
    }
    return {};
}

} // namespace mainstay
