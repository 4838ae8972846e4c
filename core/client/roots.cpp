#include "core/client/roots.h"

#include "core/base/files.h"
#include "core/base/limits.h"

#include <QDir>

namespace mainstay {

Roots rootsFromEnvironment() {
    static std::mutex mutex;
    static std::map<std::pair<QString, QString>, Roots> known;
    const QString file = qEnvironmentVariable("SSL_CERT_FILE");
    const QString folders = qEnvironmentVariable("SSL_CERT_DIR");
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = known.try_emplace({file, folders}, Roots{"", file.isEmpty() || folders.isEmpty()});
    if (!isNew)
        return entry->second;
    // Go reads every file there, and not only those that are named by their hash.
    std::set<QString> paths{QFileInfo(file).canonicalFilePath()};
    for (const QString& folder : folders.split(':', Qt::SkipEmptyParts)) {
        for (const QFileInfo& each : QDir(folder).entryInfoList(QDir::Files | QDir::Hidden))
            paths.insert(each.canonicalFilePath());
    }
    paths.erase("");
    for (const QString& path : paths) {
        if (const std::string text = readFile(path, limits::kConfigBytes).value_or("");
            text.find("BEGIN CERTIFICATE") != std::string::npos)
            entry->second.pem += text + "\n";
    }
    return entry->second;
}

} // namespace mainstay
