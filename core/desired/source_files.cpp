#include "core/desired/source_files.h"

#include "core/base/files.h"
#include "core/base/program.h"
#include "core/desired/renderer_messages.h"

#include <QDateTime>
#include <QDir>

namespace mainstay {
namespace {

/// The folder to build, if the path is a kustomization.
std::optional<QString> kustomizationAt(const QString& path) {
    const QFileInfo file(path);
    for (const char* name : {"kustomization.yaml", "kustomization.yml", "Kustomization"}) {
        if (file.isDir() && QDir(path).exists(name))
            return file.absoluteFilePath();
        if (file.isFile() && file.fileName() == name)
            return file.absolutePath();
    }
    return std::nullopt;
}

Result<Manifests> buildKustomization(const QString& folder, const Stop& stop) {
    const FoundProgram kubectl = TRY(about(folder, findProgram("kubectl", stop)));
    const auto conceal = [&](const QString& message) {
        InputSecrets secrets;
        secrets.addKustomization(folder);
        return secrets.conceal(message);
    };
    return parseManifests(
        TRY(runProgram({.program = kubectl.path, .arguments = {"kustomize", folder}, .conceal = conceal}, stop)),
        folder);
}

} // namespace

Result<Manifests> readManifestsOrKustomization(const QString& path, const Stop& stop) {
    const auto kustomization = kustomizationAt(path);
    Manifests manifests = TRY(kustomization ? buildKustomization(*kustomization, stop) : readManifests(path));
    if (manifests.items.empty())
        return invalid(Tr::tr("%1 holds no Kubernetes objects."), displayName(path));
    return manifests;
}

QStringList filesOf(const Source& source) {
    QStringList files;
    for (const QString& path : source.paths + QStringList{source.originalPath}) {
        if (!path.isEmpty() && path != "-")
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
    for (const QString& path : source.paths)
        files.manifests.append(TRY(readManifestsOrKustomization(path, stop)));
    std::erase_if(files.manifests.items, [&](const Manifest& manifest) {
        const ObjectKey key = keyOf(manifest.object);
        const bool isOperator = key.group == "install.istio.io" && key.kind == "IstioOperator";
        if (isOperator)
            files.operators.push_back(manifest.object);
        return isOperator;
    });
    if (!source.originalPath.isEmpty())
        files.original = TRY(readManifestsOrKustomization(source.originalPath, stop));
    return files;
}

} // namespace mainstay
