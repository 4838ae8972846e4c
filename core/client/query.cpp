#include "core/client/query.h"

#include "core/document/manifest.h"
#include "core/document/operator_rules.h"
#include "core/document/tool_facts.h"

namespace mainstay {
namespace {

Result<std::string> pathSegment(const std::string& name) {
    if (const auto problem = pathNameProblem(name))
        return invalid(*problem);
    return "/" + percentEncoded(name);
}

} // namespace

Detail leastDetail(const Kind& kind) {
    return describesAnInstall(kind) || listsItsMembers(kind) ? Detail::Whole : Detail::Metadata;
}

Result<WatchEvent::Type> watchEventType(std::string_view name) {
    constexpr std::array<std::string_view, 4> kNames{"ADDED", "MODIFIED", "DELETED", "BOOKMARK"};
    const auto* found = std::ranges::find(kNames, name);
    if (found == kNames.end())
        return fail(ErrorKind::Server, Tr::tr("The server sent a watch event of an unknown type."));
    return static_cast<WatchEvent::Type>(found - kNames.begin());
}

Result<std::string> collectionPath(const Kind& kind, const std::string& ns) {
    std::string path = kind.group.empty() ? "/api" : "/apis" + TRY(pathSegment(kind.group));
    path += TRY(pathSegment(kind.version));
    if (kind.namespaced && !ns.empty())
        path += "/namespaces" + TRY(pathSegment(ns));
    return path + TRY(pathSegment(kind.resource));
}

Result<std::string> objectPath(const ObjectRef& ref) {
    if (ref.kind->namespaced && ref.ns.empty())
        return invalid(Tr::tr("%1 needs a namespace."), ref.label());
    const std::string collection = TRY(collectionPath(*ref.kind, ref.ns));
    return collection + TRY(pathSegment(ref.name));
}

std::string withParameters(std::string path, const Parameters& parameters) {
    char separator = !path.contains('?') ? '?' : '&';
    for (const auto& [name, value] : parameters) {
        if (!value.empty())
            path.append(1, std::exchange(separator, '&')).append(name).append("=").append(percentEncoded(value));
    }
    return path;
}

} // namespace mainstay
