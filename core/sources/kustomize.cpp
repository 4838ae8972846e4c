#include "core/sources/kustomize.h"

#include "core/base/files.h"
#include "core/base/program.h"
#include "core/document/yaml_reader.h"
#include "core/sources/renderer_messages.h"

#include <QDir>

namespace mainstay {
namespace {

constexpr std::array kKustomizationNames{"kustomization.yaml", "kustomization.yml", "Kustomization"};

void addInputs(const QDir& folder, QStringList& inputs) {
    for (const char* name : kKustomizationNames) {
        const QString path = QFileInfo(folder, name).canonicalFilePath();
        if (path.isEmpty() || inputs.contains(path))
            continue;
        inputs << path;
        const Json kustomization =
            parseOneDocument(readFile(path, limits::kConfigBytes).value_or(""), {}).value_or(Json());
        // Paths stand under many keys, and in generators as KEY=PATH.
        for (const Json& value : kustomization.flatten()) {
            const QString text = qs(textAt(value, {})).section('=', -1);
            const QFileInfo named(folder, text);
            if (named.isFile())
                inputs << named.absoluteFilePath();
            else if (!text.isEmpty() && named.isDir())
                addInputs(named.absoluteFilePath(), inputs);
        }
    }
}

} // namespace

std::optional<QString> kustomizationAt(const QString& path) {
    const QFileInfo file(path);
    for (const char* name : kKustomizationNames) {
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

QStringList kustomizationInputs(const QString& folder) {
    QStringList inputs;
    addInputs(folder, inputs);
    return inputs;
}

} // namespace mainstay
