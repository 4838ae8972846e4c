#include "core/base/files.h"

#include "core/base/limits.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>
#include <QStandardPaths>
#include <filesystem>

namespace mainstay {
namespace {

QString ownFolder(QStandardPaths::StandardLocation location) {
    return QStandardPaths::writableLocation(location) + "/mainstay";
}

Failure tooLarge(const QString& path, std::size_t limit) {
    return invalid(Tr::tr("%1 is larger than the limit of %2 MiB."), displayName(path), limit / limits::kMiB);
}

} // namespace

QString displayName(const QString& path) {
    return path == "-" ? Tr::tr("standard input") : path;
}

Result<std::string> readFile(const QString& path, std::size_t limit) {
    QFile file(path);
    const auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (!(path == "-" ? file.open(stdin, mode) : file.open(mode)))
        return fail(ErrorKind::Io, Tr::tr("Cannot read %1: %2"), path, file.errorString());
    const auto expected = static_cast<std::size_t>(file.size());
    if (expected > limit)
        return tooLarge(path, limit);

    // The spare room finds the end of the file in one more read, and lets the JSON parser work in place.
    constexpr std::size_t kSpare = 4096;
    std::string content(expected + kSpare, '\0');
    std::size_t size = 0;
    for (;;) {
        const qint64 count = file.read(content.data() + size, static_cast<qint64>(content.size() - size));
        if (count < 0)
            return fail(ErrorKind::Io, Tr::tr("Cannot read %1: %2"), path, file.errorString());
        if (count == 0)
            break;
        size += static_cast<std::size_t>(count);
        if (size > limit)
            return tooLarge(path, limit);
        if (size == content.size())
            content.resize(std::min(2 * size, limit + kSpare));
    }
    content.resize(size);
    return content;
}

bool isAbsent(const QString& path) {
    std::error_code error;
    return std::filesystem::status(path.toStdString(), error).type() == std::filesystem::file_type::not_found;
}

Result<> writeFile(const QString& path, std::string_view content, Access access) {
    QSaveFile file(path);
    const auto bytes = QByteArray::fromRawData(content.data(), static_cast<qsizetype>(content.size()));
    const bool written = file.open(QIODevice::WriteOnly) &&
                         (access == Access::Usual || file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)) &&
                         file.write(bytes) == bytes.size() && file.flush() && file.commit();
    if (!written)
        return fail(ErrorKind::Io, Tr::tr("Cannot write %1: %2"), path, file.errorString());
    return {};
}

Result<> makePrivateFolder(const QString& path) {
    if (!QDir().mkpath(path) ||
        !QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return fail(ErrorKind::Io, Tr::tr("Cannot create the folder %1."), path);
    return {};
}

QString configFolder() {
    return ownFolder(QStandardPaths::GenericConfigLocation);
}

QString dataFolder() {
    return ownFolder(QStandardPaths::GenericDataLocation);
}

QString cacheFolder() {
    return ownFolder(QStandardPaths::GenericCacheLocation);
}

} // namespace mainstay
