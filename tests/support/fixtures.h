#pragma once

#include "core/document/manifest.h"
#include "tests/support/check.h"

#include <QProcess>

#include <random>

namespace mainstay::test {

/// Gives this process, and all that it starts, settings, a journal and a kubeconfig path of its own.
/// Only the cache of installed tools stays shared.
void isolateFromUser();

Json yaml(std::string_view text, const Here& here = Here());
std::vector<Json> objectsIn(std::string_view text, const Here& here = Here());
/// The value at a field path; null if there is none.
Json field(const Json& object, std::string_view path);

/// A fresh path in this process's temporary folder, with its parent folders made.
QString scratchPath(const QString& name);
QString scratchFile(const QString& name, std::string_view content);
/// An executable shell script.
QString scratchScript(const QString& name, const QString& body);
std::string contentOf(const QString& path);

QString sourcePath(const QString& name);
QString sharedPath(const QString& name);
/// A file of tests/fixtures, with each ${NAME} filled in.
std::string fixture(const QString& name, const std::map<std::string, std::string>& values = {});

/// Ends a test as skipped. A suite with such a test, and no failure, exits with kSkipped, which ctest shows.
#define SKIP_UNLESS(condition, why)                                                                                \
    do {                                                                                                           \
        if (!(condition)) {                                                                                        \
            ::mainstay::test::hasSkipped() = true;                                                                 \
            QSKIP(why);                                                                                            \
        }                                                                                                          \
    } while (false)
#define SKIP_WITHOUT_SHARED()                                                                                      \
    SKIP_UNLESS(QFile::exists(::mainstay::test::sharedPath("istio")),                                              \
                "It needs the recordings in ../shared, which is not there.")
constexpr int kSkipped = 77;
bool& hasSkipped();

/// Sets an environment variable for as long as it lives. A null value unsets it.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const QString& value);
    ~ScopedVariable();
    Q_DISABLE_COPY_MOVE(ScopedVariable)

private:
    const char* name_;
    QString before_;
};

/// Seeded choices, the same with every standard library.
class Dice {
public:
    explicit Dice(std::size_t seed) : engine_(seed) {}
    std::size_t below(std::size_t limit) { return engine_() % limit; }
    bool oneIn(std::size_t odds) { return below(odds) == 0; }
    template <typename T>
    T pick(const std::vector<T>& choices) {
        return choices[below(choices.size())];
    }
    std::string word(const Strings& choices) { return pick(choices); }
    /// Any JSON value, with strings that YAML is apt to misread.
    Json value(int depth);

private:
    std::mt19937_64 engine_;
};

struct Run {
    int status = -1;
    std::string out;
    std::string err;

    [[nodiscard]] Json json(const Here& here = Here()) const;
    [[nodiscard]] std::string all() const { return out + err; }
    /// Ends the test unless the program exited with this status.
    const Run& exits(int expected, const Here& here = Here()) const;
};

/// `arguments` is split at spaces, except within double quotes.
Run run(const QString& program, const QString& arguments, std::string_view input = {});
QString builtProgram(const QString& name);
/// Runs kubectl-mainstay.
Run cli(const QString& arguments, std::string_view input = {});

/// A program that runs alongside the test, and is killed when this ends.
class Background {
public:
    Background(const QString& program, const QString& arguments);
    ~Background();
    Q_DISABLE_COPY_MOVE(Background)

    /// All that it has printed so far.
    const QString& output();
    void awaitOutput(const QString& part, const Here& here = Here());
    /// Sends a signal, and returns the exit status.
    int end(int signal);
    QProcess process;

private:
    QString output_;
};

} // namespace mainstay::test
