#pragma once

#include "core/document/metadata.h"

namespace mainstay {

/// A way of owning. `Service` is not declared anywhere: Endpoints belong to the Service of their name. `Marks`
/// are an operator's, and tie a member to a plain object. The tools' ways follow `FirstTool`, in their order of
/// precedence.
enum class Via : std::uint16_t { None, OwnerReference, Service, Marks, FirstTool };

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
    /// Where several installs can share a name.
    std::string revision{};

    /// An object, as the owner of what refers to it.
    static Owner byReference(const ObjectRef& ref);

    /// Stable, and unique within a cluster.
    [[nodiscard]] std::string id() const;
    [[nodiscard]] QString label() const;

    auto operator<=>(const Owner&) const = default;
};

/// Would a built-in controller make this object again by itself?
bool isRemadeByController(const Metadata& object);

/// The ServiceAccount that a controller puts into every namespace.
bool isDefaultAccount(const ObjectRef& ref);

} // namespace mainstay
