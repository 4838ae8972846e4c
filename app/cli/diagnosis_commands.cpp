#include "app/cli/commands.h"
#include "core/diagnose/logs.h"
#include "core/ownership/find_owner.h"
#include "core/ownership/read_graph.h"
#include "core/report/diagnosis_report.h"
#include "core/report/tree_report.h"
#include "core/tasks/why.h"

namespace mainstay::cli {
namespace {

/// Asks in all contexts at once.
template <typename Answer>
Result<std::vector<std::pair<std::string, Answer>>>
askEach(const Invocation& invocation, const std::function<Result<Answer>(Cluster&, const Naming&)>& ask) {
    TRY(invocation.requireOutput());
    const auto clusters = TRY(invocation.openAll());
    std::vector<std::pair<std::string, Answer>> answers(clusters.size());
    TRY(tryEachInParallel(clusters.size(), clusters.size(), [&](std::size_t index) -> Result<> {
        Cluster& cluster = *clusters[index];
        auto answer = ask(cluster, invocation.request().subjects.at(0));
        answers[index] = {cluster.name(), TRY(clusters.size() > 1 ? about(qs(cluster.name()), std::move(answer))
                                                                  : std::move(answer))};
        return {};
    }));
    invocation.reportTraffic(clusters);
    return answers;
}

void addGaps(std::vector<Incomplete>& incomplete, const std::string& context, const std::vector<Gap>& gaps) {
    for (const Gap& gap : gaps)
        incomplete.push_back({context, gap.resource, gap.reason()});
}

/// A limited account is denied most kinds, of which few matter. Those that the diagnosis asked for come first.
void reportGaps(const std::string& context, const std::vector<Gap>& gaps) {
    std::vector<Incomplete> failed;
    QStringList denied;
    for (const Gap& gap : gaps) {
        if (isDenial(gap.error))
            denied.insert(gap.resource == "pods" ? 0 : denied.size(), qs(gap.resource));
        else
            failed.push_back({context, gap.resource, gap.reason()});
    }
    if (!denied.isEmpty())
        inform(say(Tr::tr("Not fully readable: %1"), firstFew(denied, 5).join(", ")), Style::Warning);
    inform(reportIncomplete(failed));
}

void printCauses(const Invocation& invocation, const Diagnosis& diagnosis) {
    print(reportCauses(diagnosis.causes).toTerminal(colouredOutput()));
    if (diagnosis.causes.empty())
        print((describeNoCause(diagnosis) + '\n').toStdString());
    const Naming subject = invocation.request().subjects.at(0);
    if (std::ranges::any_of(diagnosis.causes, canBeReverted))
        inform(
            say(Tr::tr("To review the way back, run revert %1 with the same options."), shellQuoted(subject.text)));
}

Result<LogOptions> logOptions(const Values& values) {
    LogOptions options{.ofOperator = values.has("operator"),
                       .follows = values.has("follow"),
                       .previous = values.has("previous"),
                       .container = values.text("container")};
    if (options.follows && options.previous)
        return invalid(Tr::tr("A previous run has ended, and cannot be followed."));
    if (values.number("tail", -1) >= 0)
        options.tail = values.number("tail");
    const auto since = values.has("since") ? parseMoment(values.text("since")) : 0;
    if (!since)
        return invalid(
            Tr::tr(
                "\"%1\" is no time. Give one such as 2027-01-31T12:00:00Z, or how long ago, such as 90m or 12h."),
            values.text("since"));
    options.since = std::max<UnixTime>(*since, 0);
    return options;
}

std::string formatLine(const LogLine& line, bool asJson, bool coloured) {
    const LogSource& source = *line.source;
    if (asJson)
        return printable(qs(toJsonText({{"time", line.timestamp()},
                                        {"namespace", source.ns},
                                        {"pod", source.pod},
                                        {"container", source.container},
                                        {"text", line.text}})))
            .toStdString();
    return forTerminal(line.clockTime() + ' ' + qs(source.pod + " " + source.container), Style::Faint, coloured) +
           ' ' + line.shown().toStdString();
}

} // namespace

Result<int> runWhy(Invocation& invocation) {
    const auto answers = TRY(askEach<Diagnosis>(invocation, [&](Cluster& cluster, const Naming& naming) {
        return explainTrouble(cluster, naming, invocation.settings, invocation.stop);
    }));
    Json causes = Json::array();
    std::vector<Incomplete> incomplete;
    for (const auto& [context, diagnosis] : answers) {
        addGaps(incomplete, context, diagnosis.gaps);
        for (const Cause& cause : diagnosis.causes)
            causes.push_back(causeToJson(context, cause));
        if (invocation.args.wantsText() && answers.size() > 1)
            print(forTerminal(qs(context) + ":\n", Style::Strong, colouredOutput()));
        if (invocation.args.wantsText()) {
            printCauses(invocation, diagnosis);
            reportGaps(context, diagnosis.gaps);
        }
    }
    if (invocation.args.wantsJson())
        printJson({{"causes", causes}, {"incomplete", incompleteToJson(incomplete)}});
    return causes.empty() ? kDone : kDiffers;
}

Result<int> runRelated(Invocation& invocation) {
    const auto answers =
        TRY(askEach<Relations>(invocation, [&](Cluster& cluster, const Naming& naming) -> Result<Relations> {
            const Way* way = wayNamedBy(naming);
            if (way && way->embodiment() == Way::Embodiment::Never)
                return invalid(Tr::tr("%1 is no object. Name one of its members."), naming.text);
            return readRelations(cluster, TRY(resolveObject(cluster, naming, invocation.stop)), invocation.stop);
        }));
    Json json{{"uses", Json::array()}, {"usedBy", Json::array()}};
    std::vector<QStringList> rows{{Tr::tr("RELATION"), Tr::tr("OBJECT"), Tr::tr("HOW"), ""}};
    std::vector<Incomplete> incomplete;
    for (const auto& [context, relations] : answers) {
        addGaps(incomplete, context, relations.gaps);
        for (const bool uses : {true, false}) {
            for (const Relation& each : uses ? relations.uses : relations.usedBy) {
                json[uses ? "uses" : "usedBy"].push_back(relationToJson(context, each));
                rows.push_back(
                    {(answers.size() > 1 ? qs(context) + ": " : "") + (uses ? Tr::tr("Uses") : Tr::tr("Used by")),
                     each.ref.label(), oneLine(qs(each.how)), remarkOn(each)});
            }
        }
    }
    json["incomplete"] = incompleteToJson(incomplete);
    if (invocation.args.wantsJson()) {
        printJson(json);
        return kDone;
    }
    print(rows.size() > 1 ? formatTable(rows, colouredOutput())
                          : (Tr::tr("No relations were found.") + '\n').toStdString());
    inform(reportIncomplete(incomplete));
    return kDone;
}

Result<int> runLogs(Invocation& invocation) {
    TRY(invocation.requireOutput());
    const LogOptions options = TRY(logOptions(invocation.args.values));
    const auto clusters = TRY(invocation.openAll());
    if (clusters.size() != 1)
        return invalid(Tr::tr("%1 works on one context at a time."), invocation.args.command->name);
    if (!clusters.front()->api())
        return invalid(Tr::tr("A snapshot has no logs."));
    const Naming naming = invocation.request().subjects.at(0);
    const Forest::Part part = TRY(options.ofOperator ? readSurroundings(*clusters.front(), naming, invocation.stop)
                                                     : readGraph(*clusters.front(), {naming}, invocation.stop));

    std::stop_source ended;
    const std::stop_callback interrupted(invocation.stop, [&] { ended.request_stop(); });
    const auto printLines = [&, asJson = invocation.args.wantsJson(),
                             coloured = colouredOutput()](const LogLines& lines) {
        constexpr std::size_t kLinesAtOnce = 1000;
        for (const auto batch : std::views::chunk(lines, kLinesAtOnce)) {
            std::string text;
            for (const LogLine& line : batch)
                text.append(formatLine(line, asJson, coloured)).append("\n");
            print(text);
        }
        if (outputFailed())
            ended.request_stop();
    };
    WatchHub hub(std::static_pointer_cast<ApiCluster>(clusters.front()));
    TRY(readLogs(hub, part.graph, part.roots.front(), options,
                 {printLines, [](const QString& text) { inform(text, Style::Warning); }}, ended.get_token()));
    return kDone;
}

} // namespace mainstay::cli
