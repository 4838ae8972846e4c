#include "core/tools/istio/istioctl.h"

#include "core/base/files.h"
#include "core/base/program.h"
#include "core/client/api_cluster.h"
#include "core/document/yaml_writer.h"
#include "core/sources/renderer_messages.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QVersionNumber>

namespace mainstay {
namespace {

constexpr std::chrono::seconds kIstioctlTimeout{120};

} // namespace

Result<Istioctl> Istioctl::find(const QString& program, const Stop& stop) {
    auto found = findProgram(program.isEmpty() ? "istioctl" : program, stop);
    if (!found)
        return withRemedy(
            Remedy::ChooseProgram,
            fail(ErrorKind::NotFound,
                 Tr::tr("%1\nThe istioctl of your Istio version is at https://istio.io/downloadIstio."),
                 found.error().message));
    Istioctl istioctl;
    istioctl.path_ = found->path;
    istioctl.version_ = findIstioVersion(TRY(runProgram({.program = found->path,
                                                         .arguments = {"version", "--remote=false"},
                                                         .outputLimit = limits::kManifestBytes,
                                                         .timeout = kIstioctlTimeout},
                                                        stop)));
    if (istioctl.version_.empty())
        return invalid(Tr::tr("%1 did not print its version. Is it istioctl?"), found->path);
    return istioctl;
}

Result<Manifests> Istioctl::render(const std::vector<Json>& operators, const Strings& values, Cluster& cluster,
                                   const Stop& stop) const {
    const QTemporaryDir folder;
    if (!folder.isValid())
        return fail(ErrorKind::Io, Tr::tr("Cannot create a temporary folder: %1"), folder.errorString());
    Command command{.program = path_, .arguments = {"manifest", "generate"}, .timeout = kIstioctlTimeout};
    command.conceal = [&](const QString& message) {
        InputSecrets secrets;
        secrets.addManifests(qs(join(values, "\n")));
        for (const Json& each : operators)
            secrets.addManifests(qs(toYaml(each)));
        return secrets.conceal(message);
    };
    for (const Json& each : operators) {
        const QString file = folder.filePath(say("operator-%1.yaml", command.arguments.size()));
        TRY(writeFile(file, toYaml(normalizedManifest(each)), Access::OwnerOnly));
        command.arguments << "-f" << file;
    }
    for (const auto& value : values)
        command.arguments << "--set" << qs(value);
    // The installer adapts to the cluster's version and platform, so a faithful render must too.
    if (const ApiCluster* api = cluster.api();
        api && !api->config().files.isEmpty() && !isIstioBefore(version_, 16)) {
        command.arguments << "--cluster-specific"
                          << "--context=" + qs(cluster.name());
        command.environment["KUBECONFIG"] = api->config().files;
    }
    return parseManifests(TRY(runProgram(command, stop)), Tr::tr("istioctl's output"), Provenance::Rendered);
}

std::string findIstioVersion(std::string_view text) {
    static const QRegularExpression kVersion(R"(\d+\.\d+\.\d+(-[0-9A-Za-z][\w.]*)*)");
    // An image's tag may also name its variant.
    static const QRegularExpression kVariant("-(distroless|debug)$");
    return kVersion.match(qs(text)).captured().remove(kVariant).toStdString();
}

std::string imageVersionOf(const Json& container) {
    return findIstioVersion(split(split(textAt(container, {"image"}), '@').front(), '/').back());
}

bool isIstioBefore(std::string_view version, int minor) {
    const auto number = QVersionNumber::fromString(qs(version));
    return !number.isNull() && number < QVersionNumber(1, minor);
}

std::string istioVersionOf(const Manifests& manifests) {
    for (const Manifest& manifest : manifests.items) {
        for (const Json& container : listAt(manifest.object, {"spec", "template", "spec", "containers"})) {
            if (textAt(container, {"name"}) == "discovery" && nameOf(manifest.object).starts_with("istiod"))
                return imageVersionOf(container);
        }
    }
    return {};
}

} // namespace mainstay
