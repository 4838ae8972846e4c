#include "core/sandbox/tools.h"

#include "core/base/files.h"
#include "core/base/program.h"
#include "core/client/http.h"
#include "core/client/proxy.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QSysInfo>
#include <QTemporaryDir>

namespace mainstay {

struct Tools::Package {
    /// Its name on conda-forge, with the version if that matters.
    std::string conda;
    std::string url;
    std::string checksumUrl;
    /// The program's place in the archive; empty if the download is the program itself.
    std::string member{};
};

namespace {

Result<std::string> fetchRelease(HttpClient& http, const std::string& url, const Stop& stop) {
    HttpResponse response =
        TRY(http.fetch({.url = url, .route = {.proxy = proxyFromEnvironment(url)}, .followRedirects = true}, stop));
    if (!response.succeeded())
        return fail(ErrorKind::Io, Tr::tr("Cannot download %1: the server answered %2."), url, response.status);
    return std::move(response.body);
}

/// A checksum file holds one bare hash, or lines of a hash and a file name.
bool listsChecksum(std::string_view list, const std::string& hash, std::string_view fileName) {
    return std::ranges::any_of(split(list, '\n'), [&](std::string_view line) {
        return trimmed(line) == hash || (line.starts_with(hash + " ") && trimmed(line).ends_with(fileName));
    });
}

} // namespace

Tools::Tools(Options options) : options_(std::move(options)) {
    if (options_.folder.isEmpty())
        options_.folder = cacheFolder() + "/tools";
}

Tools::Package Tools::packageOf(const std::string& program) const {
    const std::string system = QSysInfo::kernelType().toStdString();
    const std::string cpu =
        QSysInfo::currentCpuArchitecture() == "x86_64" ? "amd64" : QSysInfo::currentCpuArchitecture().toStdString();
    const std::string platform = system + "-" + cpu;
    if (program == "etcd") {
        const std::string release = options_.sites.etcd + "/v3.5.21/";
        return {"etcd", release + "etcd-v3.5.21-" + platform + ".tar.gz", release + "SHA256SUMS",
                "etcd-v3.5.21-" + platform + "/etcd"};
    }
    if (program == "helm") {
        const std::string url = options_.sites.helm + "/helm-v4.2.0-" + platform + ".tar.gz";
        return {"kubernetes-helm=4.2.0", url, url + ".sha256sum", platform + "/helm"};
    }
    const std::string version = options_.kubernetes.empty() ? std::string(kSandboxKubernetes) : options_.kubernetes;
    const std::string url =
        options_.sites.kubernetes + "/v" + version + "/bin/" + system + "/" + cpu + "/" + program;
    return {(program == "kubectl" ? "kubernetes-client=" : "kubernetes-server=") + version, url, url + ".sha256"};
}

Result<> Tools::installWithConda(const QString& conda, const Package& package, const QString& prefix,
                                 const Stop& stop) const {
    if (options_.onProgress)
        options_.onProgress(say(Tr::tr("Installing %1 from conda-forge…"), package.conda));
    QDir(prefix).removeRecursively();
    TRY(runProgram({.program = conda,
                    .arguments = {"create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge",
                                  qs(package.conda)}},
                   stop));
    return writeFile(prefix + "/complete", "");
}

Result<> Tools::download(const std::string& program, const Package& package, const QString& target,
                         const Stop& stop) const {
    if (options_.onProgress)
        options_.onProgress(say(Tr::tr("Downloading %1…"), package.url));
    HttpClient http;
    const std::string checksums = TRY(fetchRelease(http, package.checksumUrl, stop));
    std::string content = TRY(fetchRelease(http, package.url, stop));
    if (!listsChecksum(checksums, sha256Hex(content), split(package.url, '/').back()))
        return fail(ErrorKind::Io,
                    Tr::tr("The download of %1 does not match its published SHA-256, and was discarded."), program);
    if (!package.member.empty()) {
        const QTemporaryDir folder(options_.folder + "/unpack");
        TRY(writeFile(folder.filePath("archive"), content));
        content = TRY(runProgram({.program = "tar",
                                  .arguments = {"-xzOf", folder.filePath("archive"), qs(package.member)},
                                  .outputLimit = limits::kResponseBytes},
                                 stop));
    }
    TRY(writeFile(target, content));
    QFile::setPermissions(target, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {};
}

Result<QString> Tools::find(const std::string& program, const Stop& stop) const {
    const QString name = qs(program);
    if (options_.kubernetes.empty() || !program.starts_with("kube")) {
        const QStringList folders =
            (qEnvironmentVariable("KUBEBUILDER_ASSETS") + ':' + qEnvironmentVariable("PATH"))
                .split(':', Qt::SkipEmptyParts);
        if (QString found = QStandardPaths::findExecutable(name, folders); !found.isEmpty())
            return found;
    }
    const Package package = packageOf(program);
    const QString prefix = options_.folder + '/' + qs(package.conda).replace('=', '-');
    QString downloaded = prefix + '-' + name + "-release";
    TRY(makePrivateFolder(options_.folder));
    QLockFile lock(prefix + ".lock");
    lock.setStaleLockTime(0);
    while (!lock.tryLock(std::chrono::seconds(1)) && lock.error() == QLockFile::LockFailedError) {
        if (stop.stop_requested())
            return cancelled();
    }
    if (QFileInfo(downloaded).isExecutable())
        return downloaded;
    if (QFile::exists(prefix + "/complete"))
        return prefix + "/bin/" + name;
    for (const char* installer : {"micromamba", "mamba", "conda"}) {
        if (const QString conda = QStandardPaths::findExecutable(installer); !conda.isEmpty()) {
            TRY(installWithConda(conda, package, prefix, stop));
            return prefix + "/bin/" + name;
        }
    }
    TRY(download(program, package, downloaded, stop));
    return downloaded;
}

} // namespace mainstay
