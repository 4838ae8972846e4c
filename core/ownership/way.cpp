#include "core/ownership/way.h"

#include "core/ownership/graph.h"
#include "core/ownership/hold.h"
#include "core/ownership/reference_way.h"

namespace mainstay {

namespace {

class ServiceWay : public Way {
public:
    [[nodiscard]] std::string_view name() const override { return "service"; }
    [[nodiscard]] QString label() const override { return Tr::tr("same name (inferred)"); }
};

class MarksWay : public Way {
public:
    [[nodiscard]] std::string_view name() const override { return "marks"; }
    [[nodiscard]] QString label() const override { return Tr::tr("its operator's marks"); }
};

class NoWay : public Way {
public:
    [[nodiscard]] std::string_view name() const override { return {}; }
    [[nodiscard]] QString label() const override { return {}; }
};

constexpr auto kFirstTool = static_cast<std::size_t>(Via::FirstTool);

} // namespace

Result<FoundOwner> Way::find(Cluster& cluster, const std::string& /*name*/, const Naming& naming,
                             const Stop& /*stop*/) const {
    return fail(ErrorKind::NotFound, Tr::tr("%1 was not found in %2."), naming.text, cluster.name());
}

const Way& wayOf(Via via) {
    static const ReferenceWay kReference;
    static const ServiceWay kService;
    static const MarksWay kMarks;
    static const NoWay kNone;
    static const std::array<const Way*, kFirstTool> kOwnWays{&kNone, &kReference, &kService, &kMarks};
    const auto index = static_cast<std::size_t>(via);
    if (index < kFirstTool)
        return *kOwnWays.at(index);
    return *(index - kFirstTool < codedWays().size() ? codedWays() : labelWays()).at(index - kFirstTool);
}

Via viaNamed(std::string_view name) {
    const auto& ways = std::ranges::count(codedWays(), name, &Way::name) > 0 ? codedWays() : labelWays();
    const auto found = std::ranges::find(ways, name, &Way::name);
    return found == ways.end() ? Via::None
                               : static_cast<Via>(kFirstTool + static_cast<std::size_t>(found - ways.begin()));
}

std::string_view viaName(Via via) {
    return wayOf(via).name();
}

QString viaLabel(Via via) {
    return wayOf(via).label();
}

bool isInstaller(Via via) {
    return wayOf(via).installer() != nullptr;
}

bool isToolsRecord(const Metadata& object) {
    return std::ranges::any_of(labelWays(), [&](const Way* way) { return way->isRecord(object); });
}

std::vector<Owner> labelClaims(const Metadata& object) {
    std::vector<Owner> claims;
    if (!object.owners.empty() && isRemadeByController(object))
        return claims;
    for (const Way* way : labelWays()) {
        if (auto owner = way->claimOn(object))
            claims.push_back(std::move(*owner));
    }
    return claims;
}

std::vector<Owner> installersOf(const Metadata& object) {
    std::vector<Owner> claims = labelClaims(object);
    std::erase_if(claims, [](const Owner& claim) { return !isInstaller(claim.via); });
    return claims;
}

Result<> requireWritable(const Owner& owner) {
    if (!wayOf(owner.via).isWritable())
        return refused(Tr::tr("Mainstay only shows %1. Change it with its own tool."), owner.label());
    return {};
}

Owner ownerEmbodiedBy(const Metadata& object) {
    for (const Way* way : labelWays()) {
        if (auto owners = way->embodiedBy(object); !owners.empty())
            return std::move(owners.front());
    }
    return Owner::byReference(object.ref());
}

std::optional<QString> protectionFromPruning(const Metadata& member) {
    if (member.kind->isCrd() || member.kind->isNamespace())
        return Tr::tr("A CRD or a Namespace is never pruned.");
    for (const Way* way : labelWays()) {
        if (auto why = way->whyKept(member))
            return why;
    }
    if (const auto hold = Hold::on(member))
        return hold->describe();
    return std::nullopt;
}

std::string Way::versionOf(const Graph& graph, NodeIndex owner) const {
    return std::string(commonestLabel(graph, owner, "app.kubernetes.io/version"));
}

} // namespace mainstay
