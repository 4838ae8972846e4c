#pragma once

#include "core/document/metadata.h"

namespace mainstay {

/// A way of owning. `Service` is not declared anywhere: Endpoints belong to the Service of their name.
enum class Via : std::uint8_t { None, OwnerReference, Istio, Helm, ArgoCd, Flux, ApplySet, Service };

/// The name used in JSON, such as "ownerReference".
std::string_view viaName(Via via);
QString viaLabel(Via via);

/// Who owns something. It need not exist as an object.
struct Owner {
    Via via = Via::None;
    std::string apiVersion;
    std::string kind;
    std::string ns;
    std::string name;
    /// For Istio only.
    std::string revision{};

    /// An object, as the owner of what refers to it.
    static Owner byReference(const ObjectRef& ref);

    /// Stable, and unique within a cluster.
    [[nodiscard]] std::string id() const;
    [[nodiscard]] QString label() const;

    auto operator<=>(const Owner&) const = default;
};

constexpr std::string_view kHoldAnnotation = "mainstay.internal/hold";

/// A request to keep every reconcile away from an object or an owner.
struct Hold {
    std::string reason;
    /// 0 for no end.
    UnixTime until = 0;

    /// The annotation reads `REASON` or `REASON; until=2027-01-31T12:00:00Z`. A time that cannot be read never
    /// ends.
    static Hold parse(std::string_view annotation);
    /// Nothing if there is no hold, or it has expired.
    static std::optional<Hold> on(const Metadata& object);

    [[nodiscard]] std::string toAnnotation() const;
    [[nodiscard]] QString describe() const;
};

/// Would a built-in controller make this object again by itself?
bool isRemadeByController(const Metadata& object);

/// The ServiceAccount that a controller puts into every namespace.
bool isDefaultAccount(const ObjectRef& ref);

} // namespace mainstay
