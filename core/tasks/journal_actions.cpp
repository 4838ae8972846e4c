#include "core/tasks/journal_actions.h"

#include "core/actions/finish.h"
#include "core/actions/undo.h"

namespace mainstay {
namespace {

/// 0 for the latest.
Result<EntryId> entryIn(const Request& request) {
    const EntryId id = request.values.number("ID");
    if (!request.values.text("ID").empty() && id <= 0)
        return invalid(Tr::tr("The journal has no entry %1."), request.values.text("ID"));
    return id;
}

Action journalAction(const std::string& id, const QString& help, const QString& byDefault,
                     Result<Plan> (*planner)(Cluster&, Journal&, EntryId, const Stop&)) {
    const auto plan = [planner](Cluster& cluster, const Request& request, const Stop& stop) -> Result<Proposal> {
        return proposing(planner(cluster, *request.journal, TRY(entryIn(request)), stop));
    };
    // The planner still checks that the name means the same cluster.
    const auto contextOf = [](const Request& request) -> Result<std::string> {
        const EntryId entry = TRY(entryIn(request));
        return entry == 0 ? "" : TRY(request.journal->entry(entry)).context;
    };
    return {.id = id,
            .help = help,
            .parameters = {{"ID", Parameter::Type::Text, "", byDefault}},
            .plan = plan,
            .contextOf = contextOf};
}

} // namespace

Action undoAction() {
    Action action = journalAction("undo", Tr::tr("Take back a journal entry"),
                                  Tr::tr("By default the latest that is not yet undone"), planUndo);
    action.entries = {{"undoLast", MenuEntry::Menu::Object, 22, Tr::tr("&Undo Last Plan…"), "Ctrl+Z", kWritable,
                       MenuEntry::Subject::None}};
    return action;
}

Action finishAction() {
    return journalAction("finish", Tr::tr("Write what an interrupted journal entry left unwritten"),
                         Tr::tr("By default the latest that is not finished"), planFinish);
}

} // namespace mainstay
