#pragma once

#include "core/document/json.h"

#include <compare>

namespace mainstay {

/// One version of one kind, as discovery describes it.
struct Kind {
    std::string group;
    std::string version;
    std::string name;
    std::string resource;
    bool namespaced = true;
    std::string singular{};
    Strings shortNames{};
    Strings verbs{};
    bool hasStatus = false;
    Strings categories{};

    [[nodiscard]] std::string apiVersion() const;
    /// "deployments.apps"
    [[nodiscard]] std::string qualifiedResource() const;
    [[nodiscard]] bool is(std::string_view inGroup, std::string_view named) const {
        return name == named && group == inGroup;
    }
    /// As kubectl spells a type, in any letter case: NAME, NAME.GROUP or NAME.VERSION.GROUP.
    [[nodiscard]] bool isSpelled(std::string_view text, bool byShortName) const;
    [[nodiscard]] bool isSecret() const { return is("", "Secret"); }
    [[nodiscard]] bool isNamespace() const { return is("", "Namespace"); }
    [[nodiscard]] bool isCrd() const { return is("apiextensions.k8s.io", "CustomResourceDefinition"); }

    [[nodiscard]] bool isEvent() const { return is("", "Event") || is("events.k8s.io", "Event"); }

    bool operator==(const Kind&) const = default;
};
using KindPtr = std::shared_ptr<const Kind>;

std::string_view groupOf(std::string_view apiVersion);
/// Describes a kind that no server described, such as one met in a file.
KindPtr assumedKind(std::string_view apiVersion, std::string_view name, bool namespaced);
/// The kinds that a CustomResourceDefinition serves, the stored version first.
std::vector<KindPtr> kindsDefinedBy(const Json& crd);

/// What identifies an object, whichever version it is read in.
struct ObjectKey {
    std::string group;
    std::string kind;
    std::string ns;
    std::string name;

    auto operator<=>(const ObjectKey&) const = default;
};
ObjectKey keyOf(const Json& object);

/// Where an object lives on a server.
struct ObjectRef {
    KindPtr kind;
    std::string ns;
    std::string name;

    [[nodiscard]] ObjectKey key() const { return {kind->group, kind->name, ns, name}; }
    /// "Deployment istio-system/istiod"
    [[nodiscard]] QString label() const;
};

} // namespace mainstay
