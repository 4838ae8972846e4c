#include "core/document/status_words.h"

#include "core/document/pause_note.h"

#include <QRegularExpression>

namespace mainstay {
namespace {

bool isBad(std::string_view word) {
    return isOneOf(
        word, {"failed",      "failure",    "failing",  "fail",      "error",       "errors",   "errored",
               "err",         "degraded",   "stalled",  "invalid",   "unhealthy",   "rejected", "irreconcilable",
               "unreachable", "aborted",    "exceeded", "timeout",   "exception",   "blocked",  "broken",
               "crashed",     "lost",       "denied",   "forbidden", "conflicted",  "expired",  "fallback",
               "violation",   "violations", "offline",  "fatal",     "noncompliant"});
}

bool isBusy(std::string_view word) {
    return isOneOf(word,
                   {"progressing", "progress",     "pending",    "reconciling",   "creating",    "provisioning",
                    "installing",  "initializing", "starting",   "updating",      "upgrading",   "issuing",
                    "waiting",     "scaling",      "deploying",  "unpacking",     "applying",    "migrating",
                    "restarting",  "rolling",      "syncing",    "deleting",      "terminating", "promoting",
                    "finalising",  "finalizing",   "connecting", "configuring",   "preparing",   "cloning",
                    "restoring",   "replacing",    "setting",    "bootstrapping", "queued",      "submitted",
                    "processing",  "being"});
}

bool isWell(std::string_view word) {
    return isOneOf(word, {"ready",      "available",   "healthy",   "synced",     "reconciled", "accepted",
                          "programmed", "established", "succeeded", "successful", "success",    "valid",
                          "installed",  "deployed",    "applied",   "compliant",  "promoted",   "completed",
                          "complete",   "admitted",    "bound",     "released",   "connected",  "provisioned"});
}

bool isPaused(std::string_view word) {
    return isOneOf(word, {"paused", "suspended", "hibernated", "hibernation"});
}

/// Is there a word that passes the test, with or else without a "not" or the like just before it?
bool has(const Strings& words, bool (*test)(std::string_view), bool negated = false) {
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string_view before = index > 0 ? std::string_view(words[index - 1]) : "";
        if (test(words[index]) &&
            negated == (isOneOf(before, {"no", "not", "non"}) || (before == "partially" && !isBad(words[index]))))
            return true;
    }
    return false;
}

} // namespace

Strings wordsOf(std::string_view text) {
    static const QRegularExpression kWord("[A-Z]?[a-z]+|[A-Z]+(?![a-z])");
    // What follows is a message, whose words may be about anything.
    constexpr std::size_t kLongest = 64;
    Strings words;
    for (const QRegularExpressionMatch& each :
         kWord.globalMatch(qs(text.substr(0, std::min(kLongest, text.find_first_of(",:"))))))
        words.push_back(each.captured().toLower().toStdString());
    return words;
}

Health::State soundOf(std::string_view text) {
    using enum Health::State;
    const Strings words = wordsOf(text);
    const auto isSteady = [](std::string_view word) {
        return isWell(word) || isOneOf(word, {"running", "active", "green", "ok", "online"});
    };
    if (has(words, isBad) ||
        has(words, [](std::string_view word) { return isOneOf(word, {"red", "warn", "warning"}); }))
        return Degraded;
    if (has(words, isPaused))
        return Suspended;
    if (has(words, isBusy) || contains(words, "yellow"))
        return Progressing;
    if (has(words, isSteady, true))
        return contains(words, "compliant") ? Degraded : None;
    return has(words, isSteady) ? Healthy : None;
}

Polarity polarityOf(std::string_view conditionType) {
    const std::string_view type = split(conditionType, '/').back();
    const Strings words = wordsOf(type);
    if (isOneOf(type, {"Ready", "Available"}))
        return Polarity::Main;
    if (isOneOf(type, {"Reconciled", "Synced", "Healthy", "Accepted", "Programmed", "Valid", "ResolvedRefs"}))
        return Polarity::Essential;
    // A newer version that is on offer says nothing of this one.
    if (words.empty() ||
        (words.back() == "available" && isOneOf(words.front(), {"update", "updates", "upgrade", "new"})))
        return Polarity::Unknown;
    if (has(words, isBad) || has(words, isWell, true) || words.back() == "unavailable")
        return Polarity::Bad;
    if (has(words, isPaused))
        return Polarity::Paused;
    if (isBusy(words.back()))
        return Polarity::Busy;
    return isWell(words.back()) || type.ends_with("UpToDate") || has(words, isBad, true) ? Polarity::Good
                                                                                         : Polarity::Unknown;
}

} // namespace mainstay
