#pragma once

#include "core/base/result.h"

namespace mainstay {

/// What messages call a path, which may be "-".
QString displayName(const QString& path);

/// Reads a file, or standard input for "-". Refuses more than `limit` bytes.
Result<std::string> readFile(const QString& path, std::size_t limit);

/// Is it certain that there is nothing at this path? Not so behind a folder that cannot be entered.
bool isAbsent(const QString& path);

enum class Access { Usual, OwnerOnly };

/// Replaces a file in one step, so that a crash or a full disk leaves the old content.
Result<> writeFile(const QString& path, std::string_view content, Access access = Access::Usual);

/// Creates a folder that only its owner can enter.
Result<> makePrivateFolder(const QString& path);

QString configFolder();
QString dataFolder();
QString cacheFolder();

} // namespace mainstay
