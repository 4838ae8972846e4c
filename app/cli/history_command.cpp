#include "app/cli/commands.h"
#include "core/report/plan_json.h"

namespace mainstay::cli {

Result<int> runHistory(Invocation& invocation) {
    TRY(invocation.requireOutput());
    const Arguments& args = invocation.args;
    if (args.values.has("keep-days")) {
        Preferences preferences = TRY(invocation.settings.preferences());
        preferences.journalDays = static_cast<int>(args.values.number("keep-days"));
        TRY(invocation.settings.setPreferences(preferences));
    }
    TRY(invocation.journal->expire(TRY(invocation.settings.preferences()).journalDays));
    Json entries = Json::array();
    std::vector<QStringList> rows{
        {Tr::tr("ID"), Tr::tr("TIME"), Tr::tr("CONTEXT"), Tr::tr("USER"), Tr::tr("OUTCOME"), Tr::tr("PLAN")}};
    for (const JournalEntry& entry : TRY(invocation.journal->history())) {
        if (!args.values.list("context").empty() && !contains(args.values.list("context"), entry.context))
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

} // namespace mainstay::cli
