#include "core/tasks/ownership_actions.h"

#include "core/actions/holds.h"
#include "core/actions/ownership_change.h"
#include "core/actions/removal.h"
#include "core/ownership/hold.h"

namespace mainstay {
namespace {

Result<std::vector<ObjectRef>> namedObjects(Cluster& cluster, const Request& request, const Stop& stop) {
    std::vector<ObjectRef> refs;
    for (const Naming& naming : request.subjects) {
        if (naming.object || !naming.owner)
            refs.push_back(TRY(resolveObject(cluster, naming, stop)));
    }
    return refs;
}

Naming ownerNaming(const Request& request) {
    const Values& values = request.values;
    return {values.text("owner"), values.text("owner-namespace", values.text("namespace")), values.text("revision"),
            request.pickedOwner};
}

/// Nothing if the subject is a plain object, whose members need not be looked for.
Result<std::optional<FoundOwner>> ownerOfOwnType(Cluster& cluster, const Naming& naming, const Stop& stop) {
    if (!wayNamedBy(naming))
        return std::nullopt;
    FoundOwner owner = TRY(findOwner(cluster, naming, stop));
    TRY(requireOwner(cluster, owner, stop));
    return owner;
}

std::vector<Parameter> objectsAndOwner(const QString& ownerHelp, bool needsOwner) {
    using enum Parameter::Type;
    return {{"OBJECT", Repeated, "", "TYPE/NAME", true},
            {"--owner", Text, "OWNER", ownerHelp, needsOwner},
            {"--owner-namespace", Text, "NAMESPACE", Tr::tr("The owner's namespace, if it is not the objects'")}};
}

Result<Proposal> proposeAdoption(Cluster& cluster, const Request& request, const Stop& stop) {
    const auto objects = TRY(namedObjects(cluster, request, stop));
    return proposing(planAdopt(cluster, objects, TRY(findOwner(cluster, ownerNaming(request), stop)), stop));
}

Result<Proposal> proposeRelease(Cluster& cluster, const Request& request, const Stop& stop) {
    const auto objects = TRY(namedObjects(cluster, request, stop));
    const Naming owner = ownerNaming(request);
    const OwnerChoice choice =
        owner.text.empty() && !owner.owner ? nullptr : TRY(chooseOwnerNamed(cluster, owner, stop));
    return proposing(planRelease(cluster, objects, choice, stop));
}

Result<Proposal> proposeClaim(Cluster& cluster, const Request& request, const Stop& stop) {
    ClaimRequest claim{.kinds = request.values.list("kinds")};
    if (request.values.has("selector"))
        claim.selector = TRY(Selector::parse(request.values.text("selector")));
    return proposing(planClaim(cluster, TRY(findOwner(cluster, request.subjects.at(0), stop)), claim, stop));
}

Result<Proposal> proposeDeletion(Cluster& cluster, const Request& request, const Stop& stop) {
    const std::string mode = request.values.text("cascade");
    const Cascade cascade = mode == "orphan"       ? Cascade::Orphan
                            : mode == "foreground" ? Cascade::Foreground
                                                   : Cascade::Background;
    const std::string finalizer = request.values.text("remove-finalizer");
    if (request.subjects.size() > 1) {
        const auto isOwner = [](const Naming& each) { return wayNamedBy(each) != nullptr; };
        if (!finalizer.empty() || std::ranges::any_of(request.subjects, isOwner))
            return invalid(
                finalizer.empty()
                    ? Tr::tr("An install or a release is deleted by itself, and not together with other objects.")
                    : Tr::tr("Select only one object."));
        return proposing(planDeleteEach(cluster, TRY(namedObjects(cluster, request, stop)), cascade, stop));
    }
    const auto owner = TRY(ownerOfOwnType(cluster, request.subjects.at(0), stop));
    if (owner && finalizer.empty())
        return proposing(planDeleteOwner(cluster, *owner, cascade, stop));
    const ObjectRef ref =
        owner && owner->anchor ? owner->anchor->ref() : TRY(resolveObject(cluster, request.subjects.at(0), stop));
    return proposing(finalizer.empty() ? planDelete(cluster, ref, cascade, stop)
                                       : planRemoveFinalizer(cluster, ref, finalizer, stop));
}

Result<Proposal> proposeHold(Cluster& cluster, const Request& request, const Stop& stop) {
    const Values& values = request.values;
    const Hold hold{values.text("reason"),
                    values.has("minutes") ? now() + UnixTime{60} * values.number("minutes") : 0};
    const auto owner = TRY(ownerOfOwnType(cluster, request.subjects.at(0), stop));
    return proposing(planHold(cluster, owner ? holdersFor(*owner) : TRY(namedObjects(cluster, request, stop)),
                              values.has("lift") ? std::nullopt : std::optional(hold), stop));
}

} // namespace

Action adoptAction() {
    return {.id = "adopt",
            .help = Tr::tr("Give objects to an owner"),
            .parameters = objectsAndOwner(ownerSpellings(), true),
            .plan = proposeAdoption,
            .entries = {
                {.id = "adopt", .rank = 10, .text = Tr::tr("&Adopt…"), .keys = "Ctrl+Shift+A", .needs = kChange}}};
}

Action releaseAction() {
    const auto obstacle = [](const Selected& selected) {
        return selected.node->owners.empty() ? Tr::tr("It has no owner.") : QString();
    };
    return {.id = "release",
            .help = Tr::tr("Take objects from their owner"),
            .parameters = objectsAndOwner(Tr::tr("Which owner, where an object has several"), false),
            .plan = proposeRelease,
            .entries = {{.id = "release",
                         .rank = 11,
                         .text = Tr::tr("&Release…"),
                         .keys = "Ctrl+Shift+L",
                         .needs = kChange,
                         .obstacle = obstacle}}};
}

Action claimAction() {
    using enum Parameter::Type;
    const QString help = Tr::tr("Adopt matching orphans, and release what no longer matches");
    const auto isSelector = [](const std::string& text) {
        return Selector::parse(text).transform([](const Selector&) {});
    };
    const MenuEntry entry{.id = "claim",
                          .rank = 12,
                          .text = Tr::tr("C&laim Matching Objects…"),
                          .keys = "Ctrl+Shift+I",
                          .title = Tr::tr("Claim for %1"),
                          .explanation = help,
                          .fields = {{.parameter = "selector",
                                      .label = Tr::tr("&Selector:"),
                                      .placeholder = Tr::tr("By default the owner's own"),
                                      .check = isSelector},
                                     {"kinds", Tr::tr("&Kinds:"),
                                      Tr::tr("By default ConfigMaps, Secrets, Services and seven more")}}};
    return {
        .id = "claim",
        .help = help,
        .parameters = {subjectOperand("OWNER"),
                       {"-l,--selector", Text, "SELECTOR", Tr::tr("A label selector, in place of the owner's own")},
                       {"--kinds", List, "A,B", Tr::tr("The kinds to consider")}},
        .plan = proposeClaim,
        .entries = {entry}};
}

Action deleteAction() {
    using enum Parameter::Type;
    const auto cascades = [](const Selected&) {
        return std::vector<Field::Choice>{
            {"background", Tr::tr("Delete it first, then what it owns (&background)")},
            {"foreground", Tr::tr("Delete what it owns first, then it (&foreground)")},
            {"orphan", Tr::tr("Delete only it, and keep what it owns (&orphan)")}};
    };
    const auto finalizers = [](const Selected& selected) {
        std::vector<Field::Choice> choices;
        for (const auto& name : selected.node->object->finalizers)
            choices.push_back({name, oneLine(qs(name))});
        return choices;
    };
    const MenuEntry finalizer{
        .id = "removeFinalizer",
        .rank = 13,
        .text = Tr::tr("Remove &Finalizer…"),
        .keys = "Ctrl+Shift+F",
        .needs = kChange,
        .obstacle =
            [](const Selected& selected) {
                return selected.node->object->finalizers.empty() ? Tr::tr("It has no finalizer.") : QString();
            },
        .title = Tr::tr("Remove a finalizer from %1"),
        .fields = {{.parameter = "remove-finalizer", .label = Tr::tr("&Finalizer:"), .choices = finalizers}}};
    const MenuEntry deletion{
        .id = "delete",
        .rank = 14,
        .text = Tr::tr("&Delete…"),
        .keys = "Ctrl+Del",
        .needs = kNode | kWritable | kDeleteRight,
        .title = Tr::tr("Delete %1"),
        .explanation =
            Tr::tr("The review lists all that will go with it, and all that will stay. Nothing is deleted yet."),
        .fields = {{.parameter = "cascade", .choices = cascades}}};
    return {.id = "delete",
            .help = Tr::tr("Delete objects or an owner, listing all that goes with them"),
            .parameters = {{"OBJECT", Repeated, "", ownerSpellings(), true},
                           {"--cascade",
                            Text,
                            "MODE",
                            Tr::tr("background, foreground or orphan"),
                            false,
                            {"background", "foreground", "orphan"}},
                           {"--remove-finalizer", Text, "NAME", Tr::tr("Only take this finalizer off the object")}},
            .plan = proposeDeletion,
            .entries = {finalizer, deletion}};
}

Action holdAction() {
    using enum Parameter::Type;
    constexpr int kMinutesInAYear = 525600;
    const QString help =
        Tr::tr("Keep Mainstay's reconciles and loops away from an object or an owner; other tools go on");
    const auto isFree = [](const Selected& selected) {
        const Node& node = *selected.node;
        return !(node.isPresent() ? Hold::on(*node.object) : holdOn(ownerIn(*selected.graph, node.asOwner())));
    };
    const MenuEntry hold{
        .id = "hold",
        .rank = 2,
        .text = Tr::tr("&Hold…"),
        .keys = "Ctrl+Shift+H",
        .needs = kNode | kWritable | kPatchRight,
        .applies = isFree,
        .title = Tr::tr("Hold %1"),
        .explanation = help,
        .fields = {
            {.parameter = "reason", .label = Tr::tr("&Reason:"), .whenEmpty = Tr::tr("A hold needs a reason.")},
            {"minutes", Tr::tr("&Minutes:"), Tr::tr("Until it is lifted")}}};
    return {.id = "hold",
            .help = help,
            .parameters =
                {subjectOperand("OBJECT"),
                 {"--reason", Text, "TEXT", Tr::tr("Why it is held")},
                 {"--minutes", Number, "N", Tr::tr("End the hold after this long"), false, {}, 1, kMinutesInAYear},
                 {"--lift", Flag, "", Tr::tr("End the hold now")}},
            .plan = proposeHold,
            .entries = {hold, {.id = "hold", .text = Tr::tr("Lift &Hold…"), .preset = {{"lift", {}}}}}};
}

} // namespace mainstay
