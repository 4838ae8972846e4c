#include "ui/details/overview_facts.h"

#include "core/document/object.h"
#include "core/document/status_words.h"
#include "core/report/diagnosis_report.h"
#include "core/tasks/why.h"
#include "ui/common/widgets.h"
#include "ui/diagnose/diagnosis_watch.h"

#include <QDateTime>
#include <QLocale>

namespace mainstay::ui {
namespace {

/// More would slow the pane down, and the YAML has them all.
constexpr int kMostItems = 12;

void addFirstFew(OverviewTable& table, const auto& items, const auto& add, int most = kMostItems) {
    for (const auto& item : items | std::views::take(most))
        add(item);
    if (const int rest = static_cast<int>(items.size()) - most; rest > 0)
        table.line(faint(Tr::tr("and %n more", nullptr, rest)));
}

QString agoOf(const Json& holder, const char* field) {
    const UnixTime time = parseTime(textAt(holder, {field}));
    return time == 0 ? QString() : " " + faint("· " + timeAgo(time));
}

void addContainer(OverviewTable& table, const ContainerInfo& container) {
    table.line("<b>" + escaped(container.name) + "</b>" + (container.isInit ? " " + faint(Tr::tr("init")) : ""));
    table.row(Tr::tr("Image"), escaped(container.image));
    if (container.pods > 0) {
        const QString count = container.pods > 1 ? say(Tr::tr("%1 of %2 ready"), container.ready, container.pods)
                              : container.ready == 0 && container.state == "Running" ? Tr::tr("not ready")
                                                                                     : QString();
        const QString state = escaped(container.state);
        table.row(Tr::tr("State"), (container.ready == container.pods ? state : toned(Tone::Bad, state)) + ' ' +
                                       faint(count) +
                                       (container.message.empty() ? "" : "<br>" + escaped(container.message)));
        table.row(Tr::tr("Restarts"), container.restarts == 0 ? "0" : toned(Tone::Warning, qs(container.restarts)));
    }
    if (const Json& end = container.lastEnd; end.is_object())
        table.row(Tr::tr("Last end"),
                  say(Tr::tr("%1, exit code %2"), escaped(textAt(end, {"reason"})), integerAt(end, {"exitCode"})) +
                      agoOf(end, "finishedAt"));
}

void addCondition(OverviewTable& table, const Json& condition) {
    const std::string& status = textAt(condition, {"status"});
    const Polarity polarity = polarityOf(textAt(condition, {"type"}));
    const bool isBad = polarity == Polarity::Bad
                           ? status == "True"
                           : polarity >= Polarity::Main && polarity <= Polarity::Good && status != "True";
    const QString words =
        escaped(textAt(condition, {textAt(condition, {"message"}).empty() ? "reason" : "message"}));
    table.line(escaped(textAt(condition, {"type"})) + ": " +
               (isBad ? toned(Tone::Bad, escaped(status)) : escaped(status)) +
               agoOf(condition, "lastTransitionTime") + (words.isEmpty() ? "" : "<br>" + faint(words)));
}

void addCertificate(OverviewTable& table, const CertificateInfo& certificate) {
    constexpr UnixTime kSoon = UnixTime{30} * 24 * 3600;
    const UnixTime left = certificate.expires - now();
    const QString date =
        QLocale().toString(QDateTime::fromSecsSinceEpoch(certificate.expires).date(), "d MMM yyyy");
    const QString expiry = say(left < 0 ? Tr::tr("Expired on %1") : Tr::tr("Expires on %1"), date);
    table.line(escaped(certificate.subject) + "<br>" +
               (left < kSoon ? toned(left < 0 ? Tone::Bad : Tone::Warning, expiry) : expiry) + ' ' +
               faint("· " + escaped(certificate.place)));
}

} // namespace

void addCauses(OverviewTable& table, const Diagnosis& diagnosis) {
    constexpr int kMostCauses = 3;
    if (diagnosis.causes.empty() && diagnosis.health <= Health::State::Suspended)
        return;
    table.section(Tr::tr("Why"));
    if (diagnosis.causes.empty())
        table.line(describeNoCause(diagnosis));
    addFirstFew(
        table, diagnosis.causes,
        [&](const Cause& cause) {
            const QString restore =
                " " + linked("revert:" + qs(&cause - diagnosis.causes.data()), Tr::tr("Restore…"));
            const bool addsWords = !cause.evidence.empty() && !cause.message.contains(qs(cause.evidence));
            table.line(htmlText(cause.sentence()) + (canBeReverted(cause) ? restore : "") +
                       (addsWords ? "<br>" + faint(escaped(cause.evidence)) : ""));
        },
        kMostCauses);
    if (!diagnosis.gaps.empty())
        table.line(faint(htmlText(describeGaps(diagnosis.gaps))));
}

void addStatus(OverviewTable& table, const Details& details) {
    if (!details.containers.empty())
        table.section(Tr::tr("Containers"));
    addFirstFew(table, details.containers, std::bind_front(addContainer, std::ref(table)));
    if (details.sampledFrom > 0)
        table.line(
            faint(say(Tr::tr("Counted in some of its %1 Pods, the unwell ones first."), details.sampledFrom)));
    if (!details.gaps.empty())
        table.line(toned(Tone::Warning, htmlText(describeGaps(details.gaps))));

    const auto& conditions = listAt(*details.object, {"status", "conditions"});
    if (!conditions.empty())
        table.section(Tr::tr("Conditions"));
    addFirstFew(table, conditions, std::bind_front(addCondition, std::ref(table)));
    if (!details.certificates.empty())
        table.section(Tr::tr("Certificates"));
    addFirstFew(table, details.certificates, std::bind_front(addCertificate, std::ref(table)));

    if (!details.columns.empty())
        table.section(Tr::tr("As the server lists it"));
    for (const auto& [heading, cell] : details.columns) {
        if (details.containers.empty() || (heading != "Containers" && heading != "Images"))
            table.row(htmlText(oneLine(heading, 20)), htmlText(cell));
    }
}

void addRelations(OverviewTable& table, const Graph& graph, const Result<Relations>& relations) {
    if (!relations) {
        table.section(Tr::tr("Relations"));
        table.line(toned(Tone::Warning, htmlText(relations.error().message)));
        return;
    }
    const auto add = [&](const Relation& relation) {
        const QString name = escaped(relation.ref.kind->name + " " + relation.ref.name);
        const auto index = relation.object ? graph.find(nodeIdOf(*relation.object)) : std::nullopt;
        const QString remark = remarkOn(relation);
        table.line((index ? linked("node:" + qs(graph[*index].id), name) : name) + ' ' +
                   faint("· " + escaped(relation.how)) +
                   (remark.isEmpty()
                        ? ""
                        : ' ' + toned(relation.missing == true && !relation.optional ? Tone::Bad : Tone::Warning,
                                      remark)));
    };
    for (const bool uses : {true, false}) {
        // What is missing, and then the workloads, matter more than their Pods.
        std::vector<Relation> listed = uses ? relations->uses : relations->usedBy;
        std::ranges::stable_sort(listed, {}, [](const Relation& each) {
            return std::pair(each.missing == false, each.ref.kind->is("", "Pod"));
        });
        if (!listed.empty() || (!uses && !relations->gaps.empty()))
            table.section(uses ? Tr::tr("Uses") : Tr::tr("Used by"));
        addFirstFew(table, listed, add);
    }
    if (!relations->gaps.empty())
        table.line(faint(htmlText(describeGaps(relations->gaps))));
}

void addAnnotations(OverviewTable& table, const Json& object) {
    std::vector<QString> lines;
    for (const auto& [key, value] : mapAt(object, {"metadata", "annotations"})) {
        if (key != kLastApplied)
            lines.push_back(faint(escaped(key) + "=") + escaped(textAt(value, {})));
    }
    if (!lines.empty())
        table.section(Tr::tr("Annotations"));
    addFirstFew(table, lines, [&](const QString& line) { table.line(line); }, 2 * kMostItems);
}

} // namespace mainstay::ui
