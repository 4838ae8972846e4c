#include "core/settings/settings.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/document/yaml_reader.h"

#include <QFileInfo>
#include <QLockFile>
#include <QRegularExpression>

namespace mainstay {

namespace {

/// A program stands under its own name, beside the texts that are listed.
Programs programsIn(const Json& entry, Keys otherTexts) {
    Programs programs;
    for (const auto& [name, path] : mapAt(entry, {})) {
        if (!isOneOf(name, otherTexts) && !textAt(path, {}).empty())
            programs[name] = qs(textAt(path, {}));
    }
    return programs;
}

std::string absolute(const QString& path) {
    return path.isEmpty() ? "" : QFileInfo(path).absoluteFilePath().toStdString();
}

void writePrograms(Json& entry, const Programs& programs) {
    for (const auto& [name, path] : programs)
        entry[name] = path.contains('/') ? absolute(path) : path.toStdString();
}

/// Brings together what is filed for one cluster under any of its names, and returns the id that it is then under.
std::string gatherPolicies(Json& all, const ClusterKey& cluster) {
    const auto& known = textAt(all, {"standIns", cluster.id});
    std::string id = known.empty() ? cluster.id : known;
    const auto takeFrom = [&](Keys place) {
        for (const auto& [owner, entry] : Json::object_t(mapAt(all, place)))
            ensure(all, {"clusters", id}).emplace(owner, entry);
        eraseAt(all, place);
    };
    takeFrom({"owners", cluster.address});
    if (!isOneOf(cluster.standIn, {"", cluster.id})) {
        takeFrom({"clusters", cluster.standIn});
        if (mapAt(all, {"clusters", id}).empty())
            eraseAt(all, {"standIns", cluster.standIn});
        else
            ensure(all, {"standIns", cluster.standIn}) = id;
    }
    return id;
}

Policy policyFrom(const Json& entry) {
    Policy policy{{{}, qs(textAt(entry, {"original"})), programsIn(entry, {"original"}), stringsAt(entry, {"set"})},
                  stringsAt(entry, {"ignore"})};
    for (const auto& path : stringsAt(entry, {"paths"}))
        policy.source.paths << qs(path);
    return policy;
}

} // namespace

QString Source::program(std::string_view name) const {
    const auto found = programs.find(std::string(name));
    return found == programs.end() ? QString() : found->second;
}

QString Source::describe() const {
    QStringList parts = paths;
    for (const auto& [name, path] : programs)
        parts << path;
    // A value may be a password.
    for (const auto& value : values)
        parts << qs(split(value, '=').front()) + "=…";
    return parts.join(' ');
}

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

Result<std::map<std::string, Policy>> Settings::policies(const ClusterKey& cluster) const {
    Json all = TRY(load());
    const Json before = all;
    const std::string clusterId = gatherPolicies(all, cluster);
    // Settings that cannot be written, as in a container, are still read.
    if (all != before)
        std::ignore = change([&](Json& stored) { gatherPolicies(stored, cluster); });
    std::map<std::string, Policy> policies;
    for (const auto& [id, entry] : mapAt(all, {"clusters", clusterId}))
        policies[id] = policyFrom(entry);
    return policies;
}

Result<bool> Settings::hasPolicies() const {
    const Json all = TRY(load());
    return !mapAt(all, {"clusters"}).empty() || !mapAt(all, {"owners"}).empty();
}

Result<> Settings::setPolicy(const ClusterKey& cluster, const std::string& ownerId, const Policy& policy) const {
    const Source& source = policy.source;
    TRY(requireRememberable(source));
    Strings paths;
    std::ranges::transform(source.paths, std::back_inserter(paths), absolute);
    Json entry{{"paths", paths},
               {"original", absolute(source.originalPath)},
               {"set", source.values},
               {"ignore", policy.ignore}};
    writePrograms(entry, source.programs);
    return change([&](Json& all) {
        const std::string clusterId = gatherPolicies(all, cluster);
        if (policy == Policy())
            eraseAt(all, {"clusters", clusterId, ownerId});
        else
            ensure(all, {"clusters", clusterId, ownerId}) = entry;
        gatherPolicies(all, cluster);
    });
}

Result<> Settings::forgetCluster(const std::string& clusterId) const {
    return change([&](Json& all) {
        eraseAt(all, {"clusters", clusterId});
        for (const auto& [standIn, id] : Json::object_t(mapAt(all, {"standIns"}))) {
            if (id == clusterId)
                eraseAt(all, {"standIns", standIn});
        }
    });
}

Result<Preferences> Settings::preferences() const {
    const Json all = TRY(load());
    return Preferences{static_cast<int>(integerAt(all, {"journalDays"}, Preferences().journalDays)),
                       programsIn(all, {})};
}

Result<> Settings::setPreferences(const Preferences& preferences) const {
    return change([&](Json& all) {
        all["journalDays"] = preferences.journalDays;
        for (const auto& [name, path] : programsIn(all, {}))
            all.erase(name);
        writePrograms(all, preferences.programs);
    });
}

bool suggestsProduction(std::string_view context) {
    static const QRegularExpression kWord("(?<![a-z])(?<!non[-_.]|pre[-_.])(prod|prd|production|live)(?![a-z])",
                                          QRegularExpression::CaseInsensitiveOption);
    return qs(context).contains(kWord);
}

} // namespace mainstay
