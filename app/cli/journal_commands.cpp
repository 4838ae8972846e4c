#include "app/cli/commands.h"
#include "app/cli/plan_flow.h"
#include "core/actions/finish.h"
#include "core/actions/undo.h"
#include "core/report/plan_json.h"

namespace mainstay::cli {

Result<int> runHistory(Invocation& invocation) {
    TRY(invocation.requireOutput());
    const Arguments& args = invocation.args;
    if (args.keepDays) {
        Preferences preferences = TRY(invocation.settings.preferences());
        preferences.journalDays = *args.keepDays;
        TRY(invocation.settings.setPreferences(preferences));
    }
    TRY(invocation.journal->expire(TRY(invocation.settings.preferences()).journalDays));
    Json entries = Json::array();
    std::vector<QStringList> rows{
        {Tr::tr("ID"), Tr::tr("TIME"), Tr::tr("CONTEXT"), Tr::tr("USER"), Tr::tr("OUTCOME"), Tr::tr("PLAN")}};
    for (const JournalEntry& entry : TRY(invocation.journal->history())) {
        if (!args.contexts.empty() && !contains(args.contexts, entry.context))
            continue;
        entries.push_back(entryToJson(entry));
        rows.push_back({qs(entry.id), qs(formatTime(entry.time)), qs(entry.context), qs(entry.user),
                        outcomeLabel(entry), entry.title});
    }
    if (args.wantsJson())
        printJson({{"entries", entries}});
    else
        print(formatTable(rows, colouredOutput()));
    return kDone;
}

/// Also runs `finish`.
Result<int> runUndo(Invocation& invocation) {
    Arguments& args = invocation.args;
    const bool finishes = args.command == "finish";
    EntryId id = parseInteger(args.subject).value_or(0);
    if (!args.subject.empty() && id <= 0)
        return invalid(Tr::tr("The journal has no entry %1."), args.subject);
    if (args.contexts.size() > 1)
        return invalid(Tr::tr("%1 works on one context at a time."), args.command);

    // An entry knows its context. The planner still checks that the name means the same cluster.
    if (id != 0 && args.contexts.empty()) {
        const std::string context = TRY(invocation.journal->entry(id)).context;
        if (TRY(Kubeconfig::load(qs(args.kubeconfig))).context(context))
            args.contexts = {context};
    }
    return planAndWrite(invocation, [&](Cluster& cluster) {
        return (finishes ? planFinish : planUndo)(cluster, *invocation.journal, id, invocation.stop);
    });
}

} // namespace mainstay::cli
