#include "core/tasks/why.h"

#include "core/diagnose/culprits.h"
#include "core/diagnose/diagnosis.h"
#include "core/document/operator_rules.h"
#include "core/document/schema.h"
#include "core/ownership/find_owner.h"
#include "core/ownership/read_graph.h"
#include "core/tasks/edit_actions.h"
#include "core/tasks/policy.h"
#include "core/tasks/why_owner_spec.h"

namespace mainstay {
namespace {

using Amendment = std::function<void(Json& manifest)>;

/// What a reconcile of the owner would do to these objects; nothing if it has no desired state.
Result<std::optional<Plan>> planFromSource(Cluster& cluster, FoundOwner owner, const Policy& policy,
                                           const std::set<ObjectKey>& objects, const FieldPaths& only,
                                           const Stop& stop, const Amendment& amend = {}) {
    if (owner.anchor && !owner.anchor->object)
        owner.anchor = TRY(ownerByReference(cluster, owner.anchor->ref(), stop)).anchor;
    const SourceFiles files = TRY(readSourceFiles(policy.source, stop));
    DesiredState state = TRY(loadDesiredState(cluster, &owner, files, stop, ProgramChoice::Matching));
    if (!state.desired)
        return std::nullopt;
    for (Manifest& each : amend ? state.desired->items : std::span<Manifest>())
        amend(each.object);
    const ReconcileOptions options{
        .only = only,
        .ignore = TRY(parseIgnoreRules(policy.ignore)),
        .removeExtra = !only.empty(),
        .checksLease = false,
        .includes = [&](const ObjectRef& ref, bool stale) { return !stale && objects.contains(ref.key()); }};
    return TRY(planReconcile(cluster, &owner, state, options, stop));
}

/// The objects on which a desired state could tell more than is known.
std::set<ObjectKey> openQuestions(const Cause& cause) {
    std::set<ObjectKey> objects;
    if (cause.change && cause.change->knowsBefore && cause.change->certain)
        return objects;
    if (cause.lacking)
        objects.insert(cause.lacking->key());
    if (cause.change && !cause.change->knowsBefore)
        objects.insert(cause.change->object.key());
    if (!cause.change && !cause.outdated)
        objects.insert(cause.object.key());
    for (const Cause::Clue& clue :
         cause.reason == Reason::MissingKey ? cause.clues : std::span<const Cause::Clue>())
        objects.insert(clue.object.key());
    return objects;
}

void tieToStep(Cause& cause, const Step& step, const Owner& owner) {
    const ObjectKey key = step.ref.key();
    if (step.action == Verb::Create && cause.lacking && cause.lacking->key() == key)
        cause.change = {.object = step.ref, .certain = true, .knowsBefore = true, .wantedBy = owner};
    if (!step.before() || step.ref.kind->isSecret() || !openQuestions(cause).contains(key))
        return;
    // Where only the source has moved, the cluster has had no change.
    Changes edits = step.changes();
    std::erase_if(edits, [](const Change& each) { return each.type == ChangeClass::Update && each.live; });
    Cause about = cause;
    const bool isKnownEdit = cause.change && cause.change->object.key() == key;
    if (isKnownEdit || key != cause.object.key())
        about = {.object = step.ref,
                 .fields = {isKnownEdit ? cause.change->fields.front().path : cause.clues.front().path}};
    auto culprit = culpritAmong(about, edits);
    if (!culprit || (!isKnownEdit && !isTimely(cause, *culprit)))
        return;
    if (isKnownEdit)
        std::tie(culprit->certain, culprit->manager, culprit->time) =
            std::tie(cause.change->certain, cause.change->manager, cause.change->time);
    cause.change = std::move(culprit);
}

/// The nearest owner of the object, or the object itself, that may have a desired state.
std::optional<Owner> ownerWithSource(const Graph& graph, const ObjectKey& object, const PolicyBook& book) {
    for (auto index = graph.find(object); index;) {
        const Node& node = graph[*index];
        const KindRules& rules = rulesOf(*node.object->kind);
        if (book.has(node.asOwner()) || (node.owner && isInstaller(node.owner->via)) ||
            (rules.desiredField && isCustomKind(*node.object->kind) && node.object->key() != object))
            return node.asOwner();
        index = node.owners.empty() || node.inCycle ? std::nullopt : std::optional(node.owners.front().node);
    }
    return std::nullopt;
}

void tieToSources(Cluster& cluster, const Graph& graph, Diagnosis& diagnosis, const Settings& settings,
                  const Stop& stop) {
    if (diagnosis.causes.empty())
        return;
    const auto book = PolicyBook::open(cluster, settings, PolicyBook::Use::Reading, stop);
    if (!book) {
        diagnosis.gaps.push_back({"desired state", book.error()});
        return;
    }
    std::map<Owner, std::set<ObjectKey>> questions;
    for (const Cause& cause : diagnosis.causes) {
        const auto owner =
            openQuestions(cause).empty() ? std::nullopt : ownerWithSource(graph, cause.object.key(), *book);
        if (owner)
            questions[*owner].merge(openQuestions(cause));
    }
    for (const auto& [owner, objects] : questions) {
        const auto plan = planFromSource(cluster, ownerIn(graph, owner), book->of(owner), objects, {}, stop);
        if (!plan)
            diagnosis.gaps.push_back({"desired state", plan.error()});
        for (Cause& cause : plan && *plan ? diagnosis.causes : std::span<Cause>()) {
            for (const Step& step : (*plan)->steps)
                tieToStep(cause, step, owner);
        }
    }
    for (Cause& cause : diagnosis.causes) {
        if (cause.change && !cause.change->wantedBy)
            cause.change->wantedBy = ownerWithSource(graph, cause.change->object.key(), *book);
    }
}

bool isSameValue(const Json* a, const JsonPtr& b) {
    return a && b ? *a == *b : a == b.get();
}

std::vector<Culprit::Field> allFields(const Culprit& change) {
    std::vector<Culprit::Field> fields = change.fields;
    fields.append_range(change.companions);
    return fields;
}

void takeBack(Json& object, const Culprit& change) {
    const auto put = [&](const FieldPath& path, const JsonPtr& value) {
        value ? path.set(object, *value) : path.erase(object);
    };
    for (const auto& [path, before, after] : allFields(change)) {
        put(path, before);
        // The server would refill the field from its alias, of which a manifest tells nothing.
        if (const FieldPath alias = path.parent() / FieldPath{"serviceAccount"};
            path.last().text == "serviceAccountName" && isSameValue(alias.find(object), after))
            put(alias, after ? before : nullptr);
    }
}

/// The way back as the owner would write it, so that the fields are the owner's again. There is none if its
/// desired state holds other values.
Result<std::optional<Plan>> planAsOwner(Cluster& cluster, const Culprit& change, const Request& request,
                                        const Stop& stop, const Amendment& amend = {}) {
    const FoundOwner owner = TRY(findOwner(cluster, change.wantedBy.value(), stop));
    const Policy policy = TRY(policyLookup(cluster, request, stop)(owner.owner));
    const auto fields = allFields(change);
    const FieldPaths only(std::from_range, fields | std::views::transform(&Culprit::Field::path));
    auto plan = TRY(planFromSource(cluster, owner, policy, {change.object.key()}, only, stop, amend));
    const auto restores = [&](const Step& step) {
        return step.writes() && step.after && std::ranges::all_of(fields, [&](const Culprit::Field& field) {
                   return step.before() && isSameValue(field.path.find(*step.before()), field.after) &&
                          isSameValue(field.path.find(*step.after), field.before);
               });
    };
    return plan && plan->writeCount() == 1 && std::ranges::any_of(plan->steps, restores) ? plan : std::nullopt;
}

bool blocksUpgrade(const Step& step) {
    return contains(step.changes(), std::optional(Lasting::BlocksUpgrade), &Change::lasts);
}

/// For a change that the owner's own tool has made. Under any other name than the tool's, the way back would
/// conflict with its next run.
Result<Proposal> proposeAgainstSource(Cluster& cluster, const Culprit& change, const Request& request,
                                      const Stop& stop) {
    const auto amend = [&](Json& manifest) {
        const ObjectKey key = keyOf(manifest);
        if (key.name == change.object.name && change.object.kind->is(key.group, key.kind) &&
            isOneOf(key.ns, {"", change.object.ns}))
            takeBack(manifest, change);
    };
    auto plan = change.wantedBy ? TRY(planAsOwner(cluster, change, request, stop, amend)) : std::nullopt;
    if (!plan)
        return refused(
            Tr::tr(
                "Taking this back in %1 would make its next upgrade fail. Roll back with the tool that installed it."),
            change.object.label());
    plan->add(Code::MayBeReverted,
              say(Tr::tr("%1: the next change to %2 will revert %3."), change.object.label(),
                  change.wantedBy->label(), change.fields.front().path.toString()),
              change.object);
    return Proposal{std::move(*plan)};
}

Result<Proposal> proposeRevert(Cluster& cluster, const Culprit& change, const Request& request, const Stop& stop) {
    const auto owners = change.wantedBy && !request.values.has("on-owner")
                            ? planAsOwner(cluster, change, request, stop)
                            : std::nullopt;
    if (owners && *owners)
        return Proposal{**owners};
    // A source that cannot be read is no reason to leave a field as it is.
    if (change.fields.empty())
        return owners ? invalid(Tr::tr("There is no desired state to restore these fields from."))
                      : Failure(owners.error());
    const JsonPtr live = TRY(cluster.require(change.object, stop));
    for (const auto& [path, before, after] : allFields(change)) {
        if (!isSameValue(path.find(*live), after))
            return fail(ErrorKind::Conflict, Tr::tr("%1 of %2 has been changed again since."), path.toString(),
                        change.object.label());
    }
    Json edited = *live;
    takeBack(edited, change);
    Proposal proposal = TRY(editPlanner(change.object, live, edited)(cluster, request, stop));
    if (std::ranges::any_of(proposal.plan.steps, blocksUpgrade))
        return proposeAgainstSource(cluster, change, request, stop);
    if (!proposal.plan.hasWork())
        return invalid(Tr::tr("Taking back %1 would change nothing in %2. Edit it instead."),
                       change.fields.front().path.toString(), change.object.label());
    return proposal;
}

} // namespace

Result<Diagnosis> explainTrouble(Cluster& cluster, const Graph& graph, NodeIndex top, const Settings& settings,
                                 const Stop& stop) {
    Diagnosis diagnosis = TRY(diagnose(cluster, graph, top, stop));
    Evidence evidence(cluster, graph.inventory().catalog, stop);
    for (Cause& cause : diagnosis.causes)
        tieToOwnersSpec(evidence, graph, cause);
    tieToSources(cluster, graph, diagnosis, settings, stop);
    // An owner that is well may keep a Service for Pods that it does not need now, such as read replicas.
    std::erase_if(diagnosis.causes, [&](const Cause& each) {
        return each.reason == Reason::SelectsNothing && !each.change &&
               diagnosis.health <= Health::State::Healthy && each.object.key() != graph[top].object->key();
    });
    return stop.stop_requested() ? Result<Diagnosis>(cancelled()) : diagnosis;
}

Result<Diagnosis> explainTrouble(Cluster& cluster, const Naming& naming, const Settings& settings,
                                 const Stop& stop) {
    const Forest::Part part = TRY(readSurroundings(cluster, naming, stop));
    return explainTrouble(cluster, *part.graph, part.roots.front(), settings, stop);
}

bool canBeReverted(const Cause& cause) {
    return cause.change && cause.change->knowsBefore && !cause.outdated && cause.reason != Reason::OperatorPaused;
}

Planner revertPlanner(Culprit change) {
    return [change = std::move(change)](Cluster& cluster, const Request& request, const Stop& stop) {
        Request asked = request;
        if (change.isInOwnersSpec)
            asked.values.setFlag("on-owner", false);
        return proposeRevert(cluster, change, asked, stop).transform([&](Proposal&& proposal) {
            proposal.plan.title = say(Tr::tr("Restore %1"), change.object.label());
            return std::move(proposal);
        });
    };
}

Action revertAction() {
    const auto plan = [](Cluster& cluster, const Request& request, const Stop& stop) -> Result<Proposal> {
        const Causes causes = TRY(explainTrouble(cluster, request.subjects.at(0), request.settings, stop)).causes;
        const auto cause = std::ranges::find_if(causes, canBeReverted);
        const auto pause = std::ranges::find(causes, Reason::OperatorPaused, &Cause::reason);
        if (pause != causes.end() && pause <= cause)
            return invalid("%1", pause->sentence() + ' ' + Tr::tr("To end the pause, run resume."));
        if (cause == causes.end())
            return invalid("%1", causes.empty() ? Tr::tr("No cause was found, so there is nothing to revert.")
                                                : causes.front().sentence() + ' ' +
                                                      Tr::tr("No earlier value is known to go back to."));
        Proposal proposal = TRY(revertPlanner(*cause->change)(cluster, request, stop));
        proposal.notes << cause->sentence();
        return proposal;
    };
    return {.id = "revert",
            .help = Tr::tr("Take back the change that has made an object unwell, as why names it"),
            .parameters = {subjectOperand("OBJECT"),
                           {"--on-owner", Parameter::Type::Flag, "",
                            Tr::tr("Make the edit where the same value stands in the owner's spec")}},
            .plan = plan,
            .waitsFor = Action::Wait::Rollout,
            .entries = {{.id = "revert",
                         .menu = MenuEntry::Menu::Owner,
                         .rank = 6,
                         .text = Tr::tr("Re&vert the Cause…"),
                         .keys = "Ctrl+Alt+Z",
                         .needs = kNode | kSingle | kWritable}}};
}

} // namespace mainstay
