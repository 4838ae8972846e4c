#pragma once

#include <QString>

#include <functional>

namespace mainstay {

/// What both programs do first, once their QCoreApplication exists. An empty language follows the system's.
void prepareProgram(const QString& language = {});

/// Logs each request to standard error, without headers or bodies.
void logRequests();

/// Calls `onSignal`, on a thread of its own, at the first SIGINT or SIGTERM. A second one ends the program at once.
void onInterrupt(std::function<void()> onSignal);

} // namespace mainstay
