#include "core/document/manifest.h"

#include "core/base/concurrency.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/document/tool_facts.h"
#include "core/document/yaml_reader.h"

#include <QDir>
#include <QSet>

namespace mainstay {
namespace {

Result<> requireStrings(const Json& map, const QString& field) {
    if (!map.is_null() && !map.is_object())
        return invalid(Tr::tr("%1 must be a map."), field);
    for (const auto& [key, value] : mapAt(map, {})) {
        if (!value.is_string() && !value.is_null())
            return invalid(Tr::tr("%1[\"%2\"] must be a string. Put its value in quotes."), field, key);
    }
    return {};
}

Result<> validateManifest(const Json& object) {
    if (!object.is_object())
        return invalid(Tr::tr("This is not a Kubernetes object."));
    for (const char* field : {"apiVersion", "kind"}) {
        if (textAt(object, {field}).empty())
            return invalid(Tr::tr("This object has no %1."), field);
    }
    for (const char* field : {"name", "namespace"}) {
        const Json& value = at(object, {"metadata", field});
        if (!value.is_null() && !value.is_string())
            return invalid(Tr::tr("metadata.%1 must be a string. Put it in quotes."), field);
        if (const auto problem = pathNameProblem(textAt(value, {})); problem && !textAt(value, {}).empty())
            return invalid(*problem);
    }

    if (nameOf(object).empty() && !contains(toolFacts().namelessKinds, textAt(object, {"kind"})))
        return invalid(Tr::tr("This object has no %1."), "metadata.name");
    TRY(requireStrings(at(object, {"metadata", "labels"}), "metadata.labels"));
    TRY(requireStrings(at(object, {"metadata", "annotations"}), "metadata.annotations"));
    if (isSecret(object)) {
        TRY(requireStrings(at(object, {"data"}), "data"));
        TRY(requireStrings(at(object, {"stringData"}), "stringData"));
    }
    return {};
}

Result<> addManifest(Manifests& manifests, Json object, const QString& origin) {
    const bool isList = member(&object, "items") && nameOf(object).empty();
    if (!isList && !object.is_array()) {
        TRY(about(origin, validateManifest(object)));
        if (isSecret(object) && isWithoutValues(object))
            addOnce(manifests.gaps, Tr::tr("Its Secrets were saved without their values."));
        manifests.items.push_back({std::move(object), origin});
        return {};
    }
    if (!isOneOf(textAt(object, {"metadata", "unread"}), {"", "[]"}))
        manifests.gaps << say(Tr::tr("%1 is a snapshot of a cluster that could not be read whole."), origin);
    std::string kind = textAt(object, {"kind"});
    kind.resize(kind.ends_with("List") ? kind.size() - 4 : 0);
    const std::string apiVersion = textAt(object, {"apiVersion"});
    int number = 0;
    for (Json& item : isList ? object["items"] : object) {
        if (item.is_object() && !item.contains("kind") && !item.contains("apiVersion"))
            item.update({{"kind", kind}, {"apiVersion", apiVersion}});
        TRY(addManifest(manifests, std::move(item), say(Tr::tr("%1, item %2"), origin, ++number)));
    }
    return {};
}

Result<> addFolder(const QString& path, const QString& root, QSet<QString>& seen, ManifestFiles& found) {
    const QFileInfo folder(path);
    // It may be no more than a cycle, and no wish to read the neighbours.
    if (const QString real = folder.canonicalFilePath();
        real != root && (real == "/" || root.startsWith(real + '/'))) {
        found.gaps << say(Tr::tr("The link %1 leads to a folder above, which was not read."), path);
        return {};
    }
    if (seen.contains(folder.canonicalFilePath()))
        return {};
    seen << folder.canonicalFilePath();
    if (!folder.isReadable() || !folder.isExecutable())
        return fail(ErrorKind::Io, Tr::tr("Cannot read the folder %1."), path);
    for (const QFileInfo& entry :
         QDir(path).entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)) {
        if (entry.isDir())
            TRY(addFolder(entry.filePath(), root, seen, found));
        else if (QDir::match({"*.yaml", "*.yml", "*.json"}, entry.fileName()))
            found.files << entry.filePath();
        else if (!entry.exists())
            found.gaps << say(Tr::tr("The link %1 leads nowhere."), entry.filePath());
    }
    return {};
}

} // namespace

void Manifests::append(Manifests other) {
    items.append_range(std::views::as_rvalue(other.items));
    warnings += other.warnings;
    for (const QString& gap : other.gaps)
        addOnce(gaps, gap);
}

Result<Manifests> parseManifests(std::string_view text, const QString& source, Provenance provenance) {
    auto parsed = TRY(parseDocuments(text, source));
    Manifests manifests{{}, parsed.warnings};
    // That is what a failed render leaves behind.
    if (parsed.documents.empty() && provenance != Provenance::Stored)
        manifests.gaps << say(Tr::tr("%1 holds no Kubernetes objects."), source);
    for (auto& document : parsed.documents) {
        const auto added = addManifest(manifests, std::move(document.value), source + ':' + qs(document.line));
        if (!added && provenance == Provenance::Stored)
            manifests.warnings << say(Tr::tr("Not compared: %1"), added.error().message);
        else
            TRY(added);
    }
    for (Manifest& each : manifests.items)
        each.provenance = provenance;
    return manifests;
}

Result<ManifestFiles> manifestFiles(const QString& path) {
    if (!QFileInfo(path).isDir())
        return ManifestFiles{{path}};
    QSet<QString> seen;
    ManifestFiles found;
    TRY(addFolder(path, QFileInfo(path).canonicalFilePath(), seen, found));
    if (found.files.isEmpty())
        return invalid(Tr::tr("The folder %1 holds no .yaml, .yml or .json file."), path);
    found.files.sort();
    return found;
}

Result<Manifests> readManifests(const QString& path) {
    const ManifestFiles found = TRY(manifestFiles(path));
    const QStringList& files = found.files;
    std::vector<Manifests> parts(static_cast<std::size_t>(files.size()));
    TRY(tryEachInParallel(parts.size(), std::thread::hardware_concurrency(), [&](std::size_t index) -> Result<> {
        const QString& file = files[static_cast<qsizetype>(index)];
        const std::string text = TRY(readFile(file, limits::kManifestBytes));
        parts[index] = TRY(parseManifests(text, displayName(file)));

        return {};
    }));
    Manifests all{{}, {}, found.gaps};
    for (auto& part : parts)
        all.append(std::move(part));
    return all;
}

std::optional<QString> pathNameProblem(std::string_view name) {
    if (!isOneOf(name, {"", ".", ".."}) && name.find_first_of("/%") == std::string_view::npos)
        return std::nullopt;
    return say(Tr::tr("\"%1\" is not a valid name."), name);
}

} // namespace mainstay
