#include "tests/support/fixtures.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/document/field_path.h"
#include "core/document/yaml_reader.h"

#include <QDir>
#include <QTemporaryDir>

#include <csignal>

namespace mainstay::test {
namespace {

void setVariable(const char* name, const QString& value) {
    value.isNull() ? qunsetenv(name) : qputenv(name, value.toUtf8());
}

} // namespace

void isolateFromUser() {
    const QString tools = cacheFolder() + "/tools";
    must(makePrivateFolder(tools));
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME",
                             "XDG_RUNTIME_DIR", "KUBECACHEDIR"}) {
        setVariable(name, scratchPath(name));
        must(makePrivateFolder(qEnvironmentVariable(name)));
    }
    must(makePrivateFolder(cacheFolder()));
    QFile::link(tools, cacheFolder() + "/tools");
    setVariable("KUBECONFIG", scratchPath("no-kubeconfig"));
    setVariable("KUBERC", "off");
    setVariable("LC_ALL", "C.UTF-8");
    for (const char* name : {"DBUS_SESSION_BUS_ADDRESS", "KUBERNETES_SERVICE_HOST", "LANGUAGE"})
        qunsetenv(name);
}

Json yaml(std::string_view text, const Here& here) {
    return must(parseOneDocument(text, "test"), here);
}

std::vector<Json> objectsIn(std::string_view text, const Here& here) {
    std::vector<Json> objects;
    for (Manifest& each : must(parseManifests(text, "test"), here).items)
        objects.push_back(std::move(each.object));
    return objects;
}

Json field(const Json& object, std::string_view path) {
    const Json* found = must(FieldPath::parse(path)).find(object);
    return found ? *found : Json();
}

QString scratchPath(const QString& name) {
    static const QTemporaryDir folder(QDir::tempPath() + "/mainstay-test");
    static std::atomic<int> count = 0;
    QString path = folder.filePath(qs(++count) + '/' + name);
    QDir().mkpath(QFileInfo(path).path());
    return path;
}

QString scratchFile(const QString& name, std::string_view content) {
    QString path = scratchPath(name);
    must(writeFile(path, content));
    return path;
}

QString scratchScript(const QString& name, const QString& body) {
    QString path = scratchFile(name, "#!/bin/sh\n" + body.toStdString() + "\n");
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path;
}

std::string contentOf(const QString& path) {
    return must(readFile(path, limits::kSnapshotBytes));
}

QString sourcePath(const QString& name) {
    return QDir::cleanPath(MAINSTAY_SOURCE_FOLDER "/" + name);
}

std::string fixture(const QString& name, const std::map<std::string, std::string>& values) {
    QString text = qs(contentOf(sourcePath("tests/fixtures/" + name)));
    for (const auto& [key, value] : values)
        text.replace("${" + qs(key) + "}", qs(value));
    return text.toStdString();
}

bool& hasSkipped() {
    static bool skipped = false;
    return skipped;
}

QString sharedPath(const QString& name) {
    return sourcePath("../shared/" + name);
}

ScopedVariable::ScopedVariable(const char* name, const QString& value)
    : name_(name), before_(qEnvironmentVariable(name)) {
    setVariable(name, value);
}

ScopedVariable::~ScopedVariable() {
    setVariable(name_, before_);
}

Json Dice::value(int depth) {
    const Strings texts{"",       "a",         "b",     "yes",   "null",     "0644",    "1e3",
                        "1:30",   "<<",        "- x",   "k: v",  " padded ", "a\nb",    "a\n\nb\n",
                        "\n x\n", "tab\there", "#note", "a/~b",  "größe",    "\x1b[1m", "2027-01-02",
                        "'",      "\"",        "---",   "a \nb", "\r\n",     "\u2028",  "{{ x }}"};
    switch (below(depth > 0 ? 8 : 5)) {
    case 0: return oneIn(2);
    case 1: return static_cast<std::int64_t>(below(200)) - 100;
    case 2: return static_cast<double>(below(100)) + 0.25;
    case 3:
    case 4: return word(texts);
    case 5: {
        Json list = Json::array();
        for (std::size_t left = below(4); left > 0; --left)
            list.push_back(value(depth - 1));
        return list;
    }
    default: {
        Json map = Json::object();
        for (std::size_t left = below(5); left > 0; --left) {
            const std::string key = oneIn(2) ? word({"a", "b", "c"}) : word(texts);
            map[key] = value(depth - 1);
        }
        return map;
    }
    }
}

Json Run::json(const Here& here) const {
    const auto parsed = parseJson(out);
    if (!parsed)
        abortTest("It printed no JSON:\n" + qs(all()).left(3000), here);
    return *parsed;
}

const Run& Run::exits(int expected, const Here& here) const {
    if (status != expected)
        abortTest(say("It exited %1, not %2:\n%3\n%4", status, expected, qs(err).right(2000), qs(out).left(4000)),
                  here);
    return *this;
}

Run run(const QString& program, const QString& arguments, std::string_view input) {
    QProcess process;
    process.start(program, QProcess::splitCommand(arguments));
    process.write(input.data(), static_cast<qint64>(input.size()));
    process.closeWriteChannel();
    if (!process.waitForFinished(600000) || process.exitStatus() != QProcess::NormalExit)
        abortTest(say("%1 %2: %3\n%4", program, arguments, process.errorString(),
                      process.readAllStandardError().toStdString()));
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

QString builtProgram(const QString& name) {
    return QCoreApplication::applicationDirPath() + '/' + name;
}

Run cli(const QString& arguments, std::string_view input) {
    return run(builtProgram("kubectl-mainstay"), arguments, input);
}

Background::Background(const QString& program, const QString& arguments) {
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, QProcess::splitCommand(arguments));
    if (!process.waitForStarted())
        abortTest(program + ": " + process.errorString());
}

Background::~Background() {
    end(SIGKILL);
}

const QString& Background::output() {
    process.waitForReadyRead(0);
    return output_ += QString::fromUtf8(process.readAll());
}

void Background::awaitOutput(const QString& part, const Here& here) {
    if (!QTest::qWaitFor([&] { return output().contains(part) || process.state() == QProcess::NotRunning; },
                         90000) ||
        !output().contains(part))
        abortTest(say("It did not print \"%1\":\n%2", part, output_.right(3000)), here);
}

int Background::end(int signal) {
    if (process.state() != QProcess::NotRunning) {
        kill(static_cast<pid_t>(process.processId()), signal);
        process.waitForFinished(60000);
    }
    return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
}

} // namespace mainstay::test
