#include "core/client/catalog.h"

namespace mainstay {

namespace {

Failure unknown(std::string_view type, const Gap& gap) {
    return fail(ErrorKind::Server, Tr::tr("Whether the server has %1 is unknown, because %2 cannot be read: %3"),
                type, gap.resource, gap.error.message);
}

} // namespace

QString Gap::reason() const {
    if (readIn.empty())
        return error.message;
    return say(Tr::tr("Read only in %1, since it cannot be listed across the cluster."),
               oneLine(qs(join(readIn, ", "))));
}

Catalog::Catalog(std::vector<KindPtr> kinds, std::vector<Gap> gaps)
    : kinds_(std::move(kinds)), gaps_(std::move(gaps)) {
    for (const KindPtr& kind : kinds_)
        byName_.emplace(kind->name, kind);
}

KindPtr Catalog::find(std::string_view group, std::string_view kind, std::string_view version) const {
    KindPtr preferred;
    for (auto [entry, end] = byName_.equal_range(kind); entry != end; ++entry) {
        if (entry->second->group != group)
            continue;
        if (entry->second->version == version)
            return entry->second;
        if (!preferred)
            preferred = entry->second;
    }
    return preferred;
}

KindPtr Catalog::findFor(std::string_view apiVersion, std::string_view kind) const {
    return find(groupOf(apiVersion), kind, split(apiVersion, '/').back());
}

Result<KindPtr> Catalog::require(std::string_view apiVersion, std::string_view kind) const {
    if (KindPtr found = findFor(apiVersion, kind))
        return found;
    if (const Gap* gap = gapIn(groupOf(apiVersion)))
        return unknown(kind, *gap);
    if (const auto similar = resolve(trimmed(kind)); similar && (*similar)->group == groupOf(apiVersion))
        return fail(ErrorKind::NotFound, Tr::tr("The server has no kind \"%1\". It is spelled %2."), kind,
                    (*similar)->name);
    return fail(ErrorKind::NotFound, Tr::tr("The server has no kind %1 in %2. Is its CRD installed?"), kind,
                apiVersion);
}

Result<KindPtr> Catalog::resolve(std::string_view text) const {
    for (const bool byShortName : {false, true}) {
        for (const KindPtr& kind : kinds_) {
            if (kind->isSpelled(text, byShortName))
                return kind;
        }
    }
    const auto dot = text.find('.');
    if (const Gap* gap = dot == std::string_view::npos ? nullptr : gapIn(lowerCase(text.substr(dot + 1))))
        return unknown(text, *gap);
    return fail(ErrorKind::NotFound, Tr::tr("The server has no resource type \"%1\"."), text);
}

std::vector<KindPtr> Catalog::watchable() const {
    std::vector<KindPtr> kinds;
    std::ranges::copy_if(kinds_, std::back_inserter(kinds), [this](const KindPtr& kind) {
        return contains(kind->verbs, "list") && contains(kind->verbs, "watch") && !kind->isEvent() &&
               find(kind->group, kind->name) == kind;
    });
    return kinds;
}

const Gap* Catalog::gapIn(std::string_view group) const {
    const auto found =
        std::ranges::find_if(gaps_, [group](const Gap& gap) { return groupOf(gap.resource) == group; });
    return found == gaps_.end() ? nullptr : &*found;
}

} // namespace mainstay
