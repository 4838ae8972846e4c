#include "core/tasks/edit_actions.h"

#include "core/base/files.h"
#include "core/document/embedded_text.h"
#include "core/tasks/policy.h"

namespace mainstay {
namespace {

Result<Scheduling> withEdits(const Scheduling& current, const Values& values) {
    SchedulingBuilder builder(current);
    for (const auto& term : values.list("select")) {
        if (const auto equals = term.find('='); equals != std::string::npos)
            builder.select(term.substr(0, equals), term.substr(equals + 1));
        else if (term.ends_with('-'))
            builder.unselect(term.substr(0, term.size() - 1));
        else
            return invalid(Tr::tr("--select takes KEY=VALUE, or KEY- to remove, not \"%1\"."), term);
    }
    for (const auto& key : values.list("untolerate"))
        builder.removeMatching([&](const Toleration& each) { return each.key == key; });
    for (const auto& term : values.list("tolerate")) {
        if (const Toleration toleration = Toleration::parse(term); !builder.current().has(toleration))
            builder.append(toleration);
    }
    return builder.build();
}

ReconcileOptions editOptions(const Values& values) {
    return {.replace = values.has("replace"), .upgrade = values.has("upgrade"), .onOwner = values.has("on-owner")};
}

Result<ObjectRef> scheduledObject(Cluster& cluster, const Naming& naming, const Stop& stop) {
    if (!wayNamedBy(naming))
        return resolveObject(cluster, naming, stop);
    const FoundOwner owner = TRY(findOwner(cluster, naming, stop));
    if (!owner.anchor)
        return invalid(Tr::tr("%1 has no object of its own in the cluster. Name one of its workloads."),
                       owner.owner.label());
    return owner.anchor->ref();
}

void addFits(Proposal& proposal, const std::string& context, const std::vector<NodeFit>& fits) {
    proposal.table = {{Tr::tr("NODE"), Tr::tr("FITS"), Tr::tr("REASONS")}};
    proposal.tableNote = whatIsNotJudged();
    proposal.json = {{"nodes", Json::array()}, {"notJudged", whatIsNotJudged().toStdString()}};
    for (const NodeFit& fit : fits) {
        const QStringList reasons = fit.reasonTexts();
        Strings texts;
        std::ranges::transform(reasons, std::back_inserter(texts), &QString::toStdString);
        proposal.json["nodes"].push_back(
            {{"context", context}, {"name", fit.node->name}, {"fits", fit.fits()}, {"reasons", texts}});
        proposal.table.push_back(
            {qs(fit.node->name), fit.fits() ? Tr::tr("yes") : Tr::tr("no"), reasons.join("; ")});
    }
}

Result<Proposal> proposeSchedule(Cluster& cluster, const Request& request, const Stop& stop) {
    const Values& values = request.values;
    const auto subject = std::make_shared<const SchedulingSubject>(TRY(readSchedulingSubject(
        cluster, TRY(scheduledObject(cluster, request.subjects.at(0), stop)), values.text("component"), stop)));
    const bool edits = values.has("select") || values.has("tolerate") || values.has("untolerate");
    if (!edits && !subject->nodesUnknown.isEmpty())
        return fail(ErrorKind::Forbidden, subject->nodesUnknown);
    const Scheduling wanted = edits ? TRY(withEdits(subject->current, values)) : subject->current;
    Proposal proposal = edits ? TRY(schedulePlanner(subject, wanted)(cluster, request, stop))
                              : Proposal{.plan = {cluster.name()}, .isReport = true};
    addFits(proposal, cluster.name(), subject->fits(wanted));
    return proposal;
}

/// Has someone else changed the object since the file was saved from it? The edit would take that back.
bool isOutdated(const Json& edited, const Json& live) {
    const bool hasGeneration = at(edited, {"metadata"}).contains("generation");
    return hasGeneration ? at(edited, {"metadata", "generation"}) != at(live, {"metadata", "generation"})
                         : !isOneOf(versionOf(edited), {"", versionOf(live)});
}

Result<Proposal> proposeEdit(Cluster& cluster, const Request& request, const Stop& stop) {
    ObjectRef ref = TRY(scheduledObject(cluster, request.subjects.at(0), stop));
    const QString path = qs(request.values.text("filename"));
    const SourceFilesPtr files = TRY(request.files->read({.paths = {path}}, stop).get());
    std::vector<Json> objects = files->inputs;
    std::ranges::transform(files->manifests.items, std::back_inserter(objects), &Manifest::object);
    if (objects.size() == 1 && ref.kind->namespaced && namespaceOf(objects.front()).empty())
        objects.front()["metadata"]["namespace"] = ref.ns;
    if (objects.size() != 1 || keyOf(objects.front()) != ref.key())
        return invalid(Tr::tr("%1 must hold %2, and nothing else."), displayName(path), ref.label());
    const Json& edited = objects.front();
    ref.kind =
        TRY(TRY(cluster.catalog(Freshness::Cached, stop))->require(textAt(edited, {"apiVersion"}), ref.kind->name));
    const JsonPtr live = TRY(cluster.require(ref, stop));
    if (isSecret(edited) && isWithoutValues(edited))
        return invalid(Tr::tr("%1 lacks the Secret's values."), displayName(path));
    // Elsewhere -f gives the owner's source, which this file is not.
    Request withoutFile = request;
    withoutFile.values.set("filename", {});
    Proposal proposal = TRY(editPlanner(ref, live, edited)(cluster, withoutFile, stop));
    if (!isOutdated(edited, *live) || !proposal.plan.hasWork())
        return proposal;
    // Without a generation, a new status cannot be told from another's edit.
    if (!at(edited, {"metadata"}).contains("generation") && live->contains("status"))
        proposal.plan.add(
            Code::Conflict,
            say(Tr::tr("%1 or its status has changed since %2 was saved from it. Check that each change is yours."),
                ref.label(), displayName(path)),
            ref);
    else
        proposal.plan.add(Code::ChangedSince,
                          say(Tr::tr("%1 has changed since %2 was saved from it. The edit takes that back."),
                              ref.label(), displayName(path)),
                          ref);
    return proposal;
}

Result<> takeField(Json& target, const Json& source, const FieldPath& path) {
    const auto changed = [&] {
        return fail(ErrorKind::Conflict, Tr::tr("%1 has been changed since the comparison. Compare again."),
                    path.toString());
    };
    for (std::size_t depth = 1; depth < path.size(); ++depth) {
        Json* own = path.first(depth).find(target);
        if (!own && path.segments()[depth - 1].type != Segment::Type::Field)
            return changed();
        if (!own || !own->is_string())
            continue;
        const Json* other = path.first(depth).find(source);
        const auto into = EmbeddedText::parse(textAt(*own, {}));
        const auto from = other ? EmbeddedText::parse(textAt(*other, {})) : std::nullopt;
        const auto text = into && from ? into->withKeysOf(*from, {path.after(depth)}) : std::nullopt;
        if (!text)
            return changed();
        *own = *text;
        return {};
    }
    path.find(source) ? path.set(target, *path.find(source)) : path.erase(target);
    return {};
}

} // namespace

Action editAction() {
    using enum Parameter::Type;
    Action action{
        .id = "edit",
        .help = Tr::tr("Change an object, saying of each field whether the edit will last"),
        .parameters = {{"OBJECT", Text, "", "TYPE/NAME", true},
                       {"-f,--filename", Text, "FILE", Tr::tr("The edited object, or - for standard input"), true},
                       {"--on-owner", Flag, "",
                        Tr::tr("Make the edit where the same value stands in the owner's spec")},
                       {"--replace", Flag, "", Tr::tr("Delete and create anew where an immutable field changes")}},
        .plan = proposeEdit,
        .waitsFor = Action::Wait::Rollout};
    action.parameters.append_range(programParameters());
    return action;
}

Planner editPlanner(const ObjectRef& ref, const JsonPtr& opened, const Json& edited) {
    return [=](Cluster& cluster, const Request& request, const Stop& stop) {
        return proposing(planEdit(cluster, ref, opened, edited, policyLookup(cluster, request, stop),
                                  editOptions(request.values), stop));
    };
}

Planner takeFieldPlanner(const ObjectRef& ref, const FieldPath& path, const JsonPtr& source,
                         const QString& sourceName) {
    return [=](Cluster& cluster, const Request& request, const Stop& stop) -> Result<Proposal> {
        const JsonPtr live = TRY(cluster.require(ref, stop));
        Json edited = *live;
        TRY(takeField(edited, *source, path));
        Proposal proposal = TRY(editPlanner(ref, live, edited)(cluster, request, stop));
        proposal.plan.title = say(Tr::tr("Take %1 from %2"), oneLine(qs(path.toString())), sourceName);
        return proposal;
    };
}

Planner schedulePlanner(std::shared_ptr<const SchedulingSubject> subject, const Scheduling& wanted) {
    return [subject = std::move(subject), wanted](Cluster& cluster, const Request& request, const Stop& stop) {
        return proposing(planSchedule(cluster, *subject, wanted, policyLookup(cluster, request, stop),
                                      editOptions(request.values), stop));
    };
}

Action scheduleAction() {
    using enum Parameter::Type;
    Action action{.id = "schedule",
                  .help = Tr::tr("Show where a workload fits, or change where it runs"),
                  .parameters = {{"OBJECT", Text, "", "TYPE/NAME", true},
                                 {"--select", Repeated, "KEY=VALUE",
                                  Tr::tr("Add to the node selector; KEY- removes from it")},
                                 {"--tolerate", Repeated, "KEY[=VALUE][:EFFECT]", Tr::tr("Add a toleration")},
                                 {"--untolerate", Repeated, "KEY", Tr::tr("Remove the tolerations of this key")},
                                 {"--component", Text, "NAME",
                                  Tr::tr("Which part of an install, such as pilot or a gateway's name")}},
                  .plan = proposeSchedule,
                  .waitsFor = Action::Wait::Rollout};
    action.parameters.append_range(programParameters());
    return action;
}

} // namespace mainstay
