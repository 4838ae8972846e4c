#include "core/tasks/policy.h"

namespace mainstay {
namespace {

std::string_view keyOfValue(const std::string& value) {
    return std::string_view(value).substr(0, value.find('='));
}

Source overlaid(const Source& remembered, const Source& given) {
    Source source = remembered;
    if (!given.paths.isEmpty())
        source.paths = given.paths;
    if (!given.paths.isEmpty() || !given.originalPath.isEmpty())
        source.originalPath = given.originalPath;
    for (const auto& [name, path] : given.programs)
        source.programs[name] = path;
    std::erase_if(source.values, [&](const std::string& value) {
        return std::ranges::count(given.values, keyOfValue(value), keyOfValue) > 0;
    });
    source.values.append_range(given.values);
    return source;
}

} // namespace

Result<PolicyBook> PolicyBook::open(Cluster& cluster, const Settings& settings, Use use, const Stop& stop) {
    PolicyBook book;
    book.settings_ = settings;
    if (use == Use::Writing || TRY(settings.hasPolicies())) {
        book.key_ = {TRY(mainstay::clusterId(cluster, stop)), TRY(standInId(cluster)), cluster.identity().address};
        book.policies_ = TRY(settings.policies(book.key_));
    }
    return book;
}

Result<> PolicyBook::save(const Owner& owner, const Policy& policy) const {
    return settings_.setPolicy(key_, owner.id(), policy);
}

Result<ResolvedPolicy> resolvePolicy(const Owner& owner, const Policy& remembered, const Policy& given,
                                     SourceCache* files, const Stop& stop) {
    ResolvedPolicy resolved{{overlaid(remembered.source, given.source), given.ignore}};
    Source& source = resolved.policy.source;
    Source taken = remembered.source;
    // Files that are rendered already leave nothing for a program or a value to do. What was given decides.
    const auto areRendered = [&]() -> Result<bool> {
        return files && TRY(files->read(source, stop).get())->inputs.empty();
    };
    if (!given.source.paths.isEmpty()) {
        taken.paths.clear();
        if (!taken.values.empty() && TRY(areRendered())) {
            resolved.warnings << say(
                Tr::tr("The remembered values are not used, because these files are already rendered: %1"),
                Source{.values = std::exchange(taken.values, {})}.describe());
            source.values = given.source.values;
        }
    } else if (!source.paths.isEmpty() && given.source.isSet() && TRY(areRendered())) {
        resolved.warnings << say(Tr::tr("The remembered files are not used, because they are already rendered: %1"),
                                 std::exchange(taken.paths, {}).join(", "));
        source.paths.clear();
        source.originalPath = given.source.originalPath;
    }
    std::erase_if(taken.programs, [&](const auto& each) { return given.source.programs.contains(each.first); });
    std::erase_if(taken.values, [&](const std::string& value) { return !contains(source.values, value); });

    if (taken.isSet())
        resolved.notes << say(Tr::tr("Using the source remembered for %1: %2"), owner.label(), taken.describe());
    if (!remembered.ignore.empty())
        resolved.notes << say(Tr::tr("Ignoring, as remembered for %1: %2"), owner.label(),
                              join(remembered.ignore, ", "));
    for (const auto& rule : remembered.ignore)
        addOnce(resolved.policy.ignore, rule);
    return resolved;
}

PolicyLookup policyLookup(Cluster& cluster, const Request& request, const Stop& stop) {
    return [&cluster, &request, stop](const Owner& owner) -> Result<Policy> {
        const Policy remembered =
            TRY(PolicyBook::open(cluster, request.settings, PolicyBook::Use::Reading, stop)).of(owner);
        return TRY(resolvePolicy(owner, remembered, givenPolicy(request.values, cluster.name()), nullptr, stop))
            .policy;
    };
}

std::vector<Parameter> programParameters() {
    std::vector<Parameter> parameters;
    const Strings programs = renderingPrograms();
    for (const auto& name : programs)
        parameters.push_back(
            {"--" + name, Parameter::Type::Text, "PATH", say(Tr::tr("The %1 to render with"), name)});
    parameters.push_back(
        {.names = "--upgrade",
         .help = say(Tr::tr("Allow another version of %1 than the install's"), join(programs, ", "))});
    return parameters;
}

Policy givenPolicy(const Values& values, const std::string& context) {
    const auto pathFor = [&](const std::string& path) { return qs(path).replace("{context}", qs(context)); };
    Policy policy{{.originalPath = pathFor(values.text("original")), .values = values.list("set")},
                  values.list("ignore")};
    std::ranges::transform(values.list("filename"), std::back_inserter(policy.source.paths), pathFor);
    for (const auto& name : renderingPrograms()) {
        if (!values.text(name).empty())
            policy.source.programs[name] = qs(values.text(name));
    }
    return policy;
}

} // namespace mainstay
