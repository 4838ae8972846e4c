#include "core/settings/settings.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/document/yaml_reader.h"

#include <QFileInfo>
#include <QLockFile>

namespace mainstay {

Result<> requireRememberable(const Source& source) {
    if (source.paths.contains("-") || source.originalPath == "-")
        return invalid(Tr::tr("Standard input cannot be remembered as a source."));
    return {};
}

Settings::Settings() : path_(configFolder() + "/settings.json") {}

Result<Json> Settings::load() const {
    if (isAbsent(path_) && !QFileInfo(path_).isSymLink())
        return Json{{"version", kFormatVersion}};
    auto settings = parseOneDocument(TRY(readFile(path_, limits::kConfigBytes)), path_);
    const auto version = settings ? integerAt(*settings, {"version"}) : 0;
    if (version > kFormatVersion)
        return refused(Tr::tr("%1 was written by a newer Mainstay. Upgrade to read it."), path_);
    const auto hasClearLimits = [](const auto& entry) {
        const Json& flag = at(entry.second, {"readOnly"});
        const Json& excluded = at(entry.second, {"excludedKinds"});
        return (flag.is_null() || flag.is_boolean()) && (excluded.is_null() || excluded.is_array());
    };
    if (version < 1 || !std::ranges::all_of(mapAt(*settings, {"contexts"}), hasClearLimits))
        return invalid(
            Tr::tr("The settings in %1 are damaged. Repair the file, or move it away to start afresh. %2"), path_,
            settings ? QString() : settings.error().message);
    return settings;
}

Result<> Settings::change(const std::function<void(Json&)>& edit) const {
    TRY(makePrivateFolder(QFileInfo(path_).path()));
    QLockFile lock(path_ + ".lock");
    if (!lock.tryLock(std::chrono::seconds(5)))
        return fail(ErrorKind::Io, Tr::tr("Cannot lock %1. Is the disk full, or another Mainstay stuck?"), path_);
    Json settings = TRY(load());
    edit(settings);
    settings["version"] = kFormatVersion;
    return writeFile(path_, toJsonText(settings, 2) + "\n", Access::OwnerOnly);
}

Result<ContextSettings> Settings::context(const std::string& name) const {
    const Json entry = at(TRY(load()), {"contexts", name});
    return ContextSettings{textAt(entry, {"colour"}), flagAt(entry, {"readOnly"}), stringsAt(entry, {"namespaces"}),
                           stringsAt(entry, {"excludedKinds"})};
}

Result<> Settings::setContext(const std::string& name, const ContextSettings& settings) const {
    return change([&](Json& all) {
        ensure(all, {"contexts", name}) = {{"colour", settings.colour},
                                           {"readOnly", settings.readOnly},
                                           {"namespaces", settings.namespaces},
                                           {"excludedKinds", settings.excludedKinds}};
    });
}

Result<OwnerSettings> Settings::owner(const std::string& server, const std::string& ownerId) const {
    const Json entry = at(TRY(load()), {"owners", server, ownerId});
    OwnerSettings settings{
        {{}, qs(textAt(entry, {"original"})), qs(textAt(entry, {"istioctl"})), stringsAt(entry, {"set"})},
        stringsAt(entry, {"ignore"})};
    for (const auto& path : stringsAt(entry, {"paths"}))
        settings.source.paths << qs(path);
    return settings;
}

Result<> Settings::setOwner(const std::string& server, const std::string& ownerId,
                            const OwnerSettings& settings) const {
    const Source& source = settings.source;
    TRY(requireRememberable(source));
    const auto absolute = [](const QString& path) {
        return path.isEmpty() ? "" : QFileInfo(path).absoluteFilePath().toStdString();
    };
    Strings paths;
    std::ranges::transform(source.paths, std::back_inserter(paths), absolute);
    return change([&](Json& all) {
        if (settings == OwnerSettings()) {
            eraseAt(all, {"owners", server, ownerId});
            return;
        }
        ensure(all, {"owners", server, ownerId}) = {
            {"paths", paths},
            {"original", absolute(source.originalPath)},
            {"istioctl", source.istioctl.contains('/') ? absolute(source.istioctl) : source.istioctl.toStdString()},
            {"set", source.values},
            {"ignore", settings.ignore}};
    });
}

Result<Strings> Settings::rememberedOwners(const std::string& server) const {
    const Json all = TRY(load());
    Strings ids;
    for (const auto& [id, entry] : mapAt(all, {"owners", server}))
        ids.push_back(id);
    return ids;
}

Result<> Settings::forgetServer(const std::string& server) const {
    return change([&](Json& all) { eraseAt(all, {"owners", server}); });
}

Result<Preferences> Settings::preferences() const {
    const Json all = TRY(load());
    return Preferences{static_cast<int>(integerAt(all, {"journalDays"}, Preferences().journalDays)),
                       qs(textAt(all, {"istioctl"}))};
}

Result<> Settings::setPreferences(const Preferences& preferences) const {
    return change([&](Json& all) {
        all["journalDays"] = preferences.journalDays;
        all["istioctl"] = preferences.istioctl.toStdString();
    });
}

} // namespace mainstay
