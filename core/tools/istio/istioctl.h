#pragma once

#include "core/client/cluster.h"
#include "core/document/manifest.h"

namespace mainstay {

constexpr const char* kIstioctl = "istioctl";

/// An istioctl program, of a known version.
class Istioctl {
public:
    /// `program` is a path or a name on PATH.
    static Result<Istioctl> find(const QString& program, const Stop& stop);

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const std::string& version() const { return version_; }

    /// `istioctl manifest generate` on these IstioOperators, each laid over the one before, and `--set` values.
    [[nodiscard]] Result<Manifests> render(const std::vector<Json>& operators, const Strings& values,
                                           Cluster& cluster, const Stop& stop) const;

private:
    QString path_;
    std::string version_;
};

/// The first "1.2.3" in a text, with a suffix such as "-rc.1" or "-asm.1"; empty if there is none.
std::string findIstioVersion(std::string_view text);
std::string imageVersionOf(const Json& container);
bool isIstioBefore(std::string_view version, int minor);
/// By the image of istiod; empty if these objects do not tell.
std::string istioVersionOf(const Manifests& manifests);

} // namespace mainstay
