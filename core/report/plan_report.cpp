#include "core/report/plan_report.h"

#include "core/document/yaml_writer.h"
#include "core/patch/text_keys.h"
#include "core/report/line_diff.h"
#include "core/report/plan_outline.h"

#include <numeric>

namespace mainstay {
namespace {

using Role = StyledText::Role;

std::string valueText(const JsonPtr& value) {
    if (!value)
        return {};
    return contains(trimmed(textAt(*value, {})), '\n') ? textAt(*value, {}) : toYaml(*value);
}

void addValueDiff(StyledText& text, const std::string& live, const std::string& desired, bool written) {
    constexpr std::size_t kContext = 2;
    const Lines before = linesOf(live);
    const Lines after = linesOf(desired);
    const auto rows = alignLines(before, after);
    const auto differs = [&](const LinePair& row) {
        return row[0] == kNoLine || row[1] == kNoLine || before[row[0]] != after[row[1]];
    };
    bool skipping = false;
    for (std::size_t index = 0; index < rows.size();) {
        const auto near = std::span(rows)
                              .subspan(index - std::min(index, kContext))
                              .first(std::min(index, kContext) + std::min(kContext + 1, rows.size() - index));
        if (!differs(rows[index])) {
            const bool shown = std::ranges::any_of(near, differs);
            if (shown || !skipping)
                text.add(Role::Code, Style::Faint, shown ? "  " + qs(before[rows[index][0]]) : "  ...", 2);
            skipping = !shown;
            ++index;
            continue;
        }
        const std::size_t first = index;
        for (; index < rows.size() && differs(rows[index]); ++index) {
            if (rows[index][0] != kNoLine)
                text.add(Role::Code, written ? Style::Removed : Style::Plain,
                         (written ? "- " : "= ") + qs(before[rows[index][0]]), 2);
        }
        for (std::size_t each = first; each < index; ++each) {
            if (rows[each][1] != kNoLine)
                text.add(Role::Code, written ? Style::Added : Style::Faint,
                         (written ? "+ " : "x ") + qs(after[rows[each][1]]), 2);
        }
    }
}

void addChange(StyledText& text, const Change& change, const SecretMask& mask, bool comparesOnly) {
    QStringList remarks;
    if (const QString who = attribution(change); !who.isEmpty())
        remarks << who;
    if (change.isOrder)
        remarks << Tr::tr("order of the items");
    if (change.immutable && !comparesOnly)
        remarks << Tr::tr("immutable");
    if (!change.chosen)
        remarks << Tr::tr("kept");
    const Style style = change.type == ChangeClass::Conflict ? Style::Danger
                        : change.type == ChangeClass::Drift  ? Style::Warning
                                                             : Style::Plain;
    text.add(Role::Sentence, style,
             (comparesOnly ? "" : classLabel(change.type) + "  ") + oneLine(qs(change.path.toString()), 1000) +
                 (remarks.isEmpty() ? "" : "  (" + remarks.join("; ") + ")"),
             1);
    const auto shown = [&](const JsonPtr& value) { return valueText(mask.valueAt(change.path, value)); };
    if (change.type == ChangeClass::Conflict && change.original && !change.original->is_structured())
        text.add(Role::Code, Style::Faint,
                 "  " + say(Tr::tr("originally: %1"), oneLine(qs(trimmed(shown(change.original))))), 2);
    std::string live = shown(change.live);
    std::string desired = shown(change.desired);
    // Two texts that differ only in their last line feed must not look alike.
    if (linesOf(live) == linesOf(desired) && change.live && change.desired) {
        live = toYaml(*mask.valueAt(change.path, change.live));
        desired = toYaml(*mask.valueAt(change.path, change.desired));
    }
    addValueDiff(text, live, desired, change.chosen);
}

void addStep(StyledText& text, const Plan& plan, const PlanOutline& outline, std::size_t index) {
    const Step& step = stepAt(plan, index);
    const bool comparesOnly = plan.comparedSides.has_value();
    constexpr std::array kSigns{"=", "+", "~", "!", "-"};
    constexpr std::array kStyles{Style::Strong, Style::Added, Style::Strong, Style::Danger, Style::Removed};
    QStringList remarks;
    if (step.isStale())
        remarks << Tr::tr("stale: not in the desired state");
    if (!step.by.empty())
        remarks << say(Tr::tr("%1, by %2"), verbLabel(step.action), step.by);
    else if (step.action != Verb::None && !comparesOnly)
        remarks << verbLabel(step.action) + (step.patches.empty() ? "" : ": " + describePatches(step));
    const auto action = static_cast<std::size_t>(step.action);
    text.add(Role::Heading, kStyles.at(action),
             kSigns.at(action) + (' ' + step.ref.label()) +
                 (remarks.isEmpty() ? "" : "  (" + remarks.join("; ") + ")"));
    for (const QString& note : step.notes)
        text.add(Role::Sentence, Style::Faint, note, 1);
    const SecretMask mask = step.mask();
    if (const JsonPtr& manifest = step.comparison.sides.desired;
        manifest && step.action == Verb::Create && step.by.empty() && !comparesOnly) {
        constexpr qsizetype kMostLines = 60;
        for (const QString& line : firstFew(qs(trimmed(toYaml(*mask.object(manifest)))).split('\n'), kMostLines))
            text.add(Role::Code, Style::Added, "+ " + line, 2);
    }
    const Changes changes = shownChanges(step.changes());
    for (std::size_t change = 0; change < changes.size(); ++change) {
        if (!outline.isShared(index, change))
            addChange(text, changes[change], mask, comparesOnly);
    }
    for (const Change& change : step.changes()) {
        if (changesLayout(change))
            text.add(Role::Sentence, Style::Faint, describeLayoutChange(change), 1);
    }
}

void addShared(StyledText& text, const Plan& plan, const PlanOutline::Shared& shared) {
    // A review may have taken it in some of the objects only.
    for (const bool taken : {true, false}) {
        QStringList objects;
        for (const auto& [index, change] : shared.places) {
            const Step& step = plan.steps[index];
            if ((step.selected && shownChanges(step.changes())[change].chosen) == taken)
                objects << step.ref.label();
        }
        if (objects.isEmpty())
            continue;
        Change change = shared.change;
        change.chosen = taken;
        text.add(Role::Heading, Style::Strong,
                 "~ " + Tr::tr("The same in %n object(s)", nullptr, static_cast<int>(objects.size())));
        addChange(text, change, SecretMask({}), plan.comparedSides.has_value());
        text.add(Role::Sentence, Style::Faint, objects.join(", "), 1);
    }
}

/// The blockers come last, next to the question that follows.
void addFindings(StyledText& text, const Plan& plan, const Advisor& advisor) {
    Findings findings = plan.allFindings();
    std::stable_partition(findings.begin(), findings.end(), std::not_fn(&Finding::blocks));
    for (const Finding& finding : findings)
        text.add(Role::Sentence, finding.blocks() ? Style::Danger : Style::Warning,
                 describeFinding(finding, advisor));
}

void addPlan(StyledText& text, const Plan& plan, bool namesSource, const Advisor& advisor) {
    const bool comparesOnly = plan.comparedSides.has_value();
    text.add(Role::Title, Style::Strong,
             comparesOnly ? plan.title : say(Tr::tr("%1 in %2"), plan.title, plan.context));
    if (namesSource && !plan.source.isEmpty())
        text.add(Role::Sentence, Style::Faint,
                 say(Tr::tr("Source: %1"), plan.version.empty()
                                               ? plan.source
                                               : say(Tr::tr("%1, version %2"), plan.source, plan.version)));
    const PlanOutline outline = PlanOutline::of(plan);
    // A short Plan is its own summary, and each ends with one.
    constexpr std::size_t kLongestShort = 3;
    if (outline.steps.size() + outline.shared.size() > kLongestShort)
        text.add(Role::Sentence, Style::Plain, summarize(plan));
    const auto forecast =
        std::ranges::find_if(outline.steps, [&](std::size_t index) { return index >= plan.steps.size(); });
    for (const std::size_t index : std::span(outline.steps.begin(), forecast))
        addStep(text, plan, outline, index);
    for (const PlanOutline::Shared& shared : outline.shared)
        addShared(text, plan, shared);
    if (forecast != outline.steps.end())
        text.add(Role::Title, Style::Strong, Tr::tr("What will follow"));
    for (const std::size_t index : std::span(forecast, outline.steps.end()))
        addStep(text, plan, outline, index);
    addFindings(text, plan, advisor);
    text.add(Role::Sentence, Style::Strong, summarize(plan));
    if (plan.writeCount() > 0 && !comparesOnly)
        text.add(Role::Sentence, Style::Plain, summarizeVerdicts(plan));
}

} // namespace

bool isWorthShowing(const Step& step) {
    return step.action != Verb::None || step.isStale() || !step.notes.isEmpty() || !step.changes().empty();
}

QString describeFinding(const Finding& finding, const Advisor& advisor) {
    return say(finding.blocks() ? Tr::tr("Blocker: %1") : Tr::tr("Warning: %1"), withAdvice(finding, advisor));
}

QString attribution(const Change& change) {
    if (change.lasts)
        return lastingLabel(*change.lasts);
    if (!change.controller.empty())
        return say(Tr::tr("set by %1"), oneLine(qs(change.controller)));
    if (change.manager.empty() || change.time == 0)
        return oneLine(qs(change.manager));
    return say(Tr::tr("%1, %2 ago"), oneLine(qs(change.manager)), formatAge(now() - change.time));
}

QString describePatches(const Step& step) {
    const auto main = std::ranges::find_if_not(step.patches, isManagedFieldsPatch);
    if (main == step.patches.end())
        return step.patches.empty() ? QString() : Tr::tr("field managers only");
    const QString manager = oneLine(qs(main->manager));
    return main->type == PatchType::Apply    ? say(Tr::tr("server-side apply by %1"), manager)
           : main->type == PatchType::Create ? say(Tr::tr("plain creation by %1"), manager)
                                             : say(Tr::tr("%2 patch by %1"), manager, patchTypeName(main->type));
}

QString describeLayoutChange(const Change& change) {
    return say(Tr::tr("The comments or the layout of %1 change too."), oneLine(qs(change.path.toString())));
}

QString summarize(const Plan& plan) {
    const auto count = [&](const std::function<bool(const Step&)>& test) {
        return static_cast<int>(std::ranges::count_if(plan.steps, test));
    };
    // An object that comes back before its owner is written twice.
    std::set<ObjectKey> written;
    for (const Step& step : plan.steps) {
        if (step.writes() && !step.links)
            written.insert(step.ref.key());
    }
    const auto doing = [&](Verb action) {
        return count([&](const Step& step) {
            return step.writes() && step.action == action && !(step.links && written.contains(step.ref.key()));
        });
    };
    if (plan.comparedSides)
        return plan.differs() ? Tr::tr("%n object(s) differ.", nullptr, static_cast<int>(plan.writeCount()))
                              : Tr::tr("No differences.");
    QStringList parts;
    if (const int n = doing(Verb::Create))
        parts << Tr::tr("%n to create", nullptr, n);
    if (const int n = doing(Verb::Update))
        parts << Tr::tr("%n to change", nullptr, n);
    if (const int n = doing(Verb::Replace))
        parts << Tr::tr("%n to replace", nullptr, n);
    if (const int n = doing(Verb::Delete))
        parts << Tr::tr("%n to delete", nullptr, n);
    if (const int n = count(
            [](const Step& step) { return step.selected && step.action == Verb::Delete && !step.by.empty(); }))
        parts << Tr::tr("%n deleted in consequence", nullptr, n);
    if (parts.isEmpty())
        parts << (plan.partlyChecked ? Tr::tr("Partly checked; nothing to write") : Tr::tr("Nothing to change"));
    if (const int n = count([](const Step& step) { return step.action == Verb::None && step.isStale(); }))
        parts << Tr::tr("%n stale", nullptr, n);
    if (const int n = count(
            [](const Step& step) { return (step.action == Verb::None || !step.selected) && !step.isStale(); }))
        parts << Tr::tr("%n left unchanged", nullptr, n);
    if (const int n = std::transform_reduce(plan.steps.begin(), plan.steps.end(), 0, std::plus(),
                                            std::mem_fn(&Step::ignoredCount)))
        parts << Tr::tr("%n differing field(s) ignored", nullptr, n);
    return parts.join(", ") + '.';
}

QString summarizeVerdicts(const Plan& plan) {
    std::map<Verdict::State, int> counts;
    QString refusal;
    for (const Step& step : plan.steps) {
        if (!step.writes())
            continue;
        ++counts[step.verdict.state];
        if (step.verdict.state == Verdict::State::NotPermitted)
            refusal = step.verdict.message;
    }
    if (!refusal.isEmpty())
        return say(Tr::tr("Not checked by the server, and not permitted: %1"), refusal);
    if (counts.size() == 1 && counts.contains(Verdict::State::Unchecked))
        return Tr::tr("Not checked by the server.");
    QStringList parts;
    for (const auto& [state, count] : counts)
        parts << qs(count) + ' ' + verdictLabel(state);
    return parts.isEmpty() ? QString() : say(Tr::tr("Server dry run: %1."), parts.join(", "));
}

StyledText reportPlans(std::span<const Plan> plans, const Advisor& advisor) {
    StyledText text;
    for (const Plan& plan : plans)
        addPlan(text, plan, plans.size() > 1, advisor);
    return text;
}

StyledText reportOutcome(const Outcome& outcome, const Advisor& advisor) {
    StyledText text;
    for (const QString& warning : outcome.warnings)
        text.add(Role::Sentence, Style::Warning, say(Tr::tr("Warning: %1"), warning));
    // An object that comes back before its owner is written twice.
    std::set<ObjectKey> objects;
    for (const Outcome::Write& write : outcome.writes) {
        if (write.state == StepState::Written)
            objects.insert(write.ref.key());
    }
    const auto written = static_cast<int>(objects.size());
    if (outcome.entry == 0) {
        text.add(Role::Sentence, Style::Plain, Tr::tr("Nothing was written."));
    } else if (!outcome.stopped && written == 0) {
        text.add(Role::Sentence, Style::Plain,
                 say(Tr::tr("There was nothing to write. Journal entry %1 records that."), outcome.entry));
    } else if (!outcome.stopped && outcome.losses.empty() && outcome.missed.empty()) {
        text.add(Role::Sentence, Style::Added,
                 say(Tr::tr("Wrote %n object(s). Journal entry %1 can undo it.", nullptr, written), outcome.entry));
    } else if (!outcome.stopped) {
        text.add(Role::Sentence, Style::Plain,
                 say(Tr::tr("Wrote %n object(s), as journal entry %1.", nullptr, written), outcome.entry));
    } else {
        text.add(Role::Sentence, Style::Danger,
                 say(Tr::tr("Stopped after writing %1 of %2. Run it again to finish, or undo journal entry %3."),
                     outcome.count(StepState::Written), outcome.writes.size(), outcome.entry));
        std::vector<Outcome::Write> writes = outcome.writes;
        std::stable_partition(writes.begin(), writes.end(),
                              [](const auto& each) { return each.state != StepState::Written; });
        for (const Outcome::Write& write : writes)
            text.add(Role::Sentence, write.state == StepState::Written ? Style::Plain : Style::Warning,
                     stepStateLabel(write.state) + ": " + verbLabel(write.action) + ' ' + write.ref.label(), 1);
    }
    for (const Outcome::Confirmed& each : outcome.confirmations)
        text.add(Role::Sentence, each.state == false ? Style::Warning : Style::Plain, each.text);
    if (!outcome.losses.empty())
        text.add(Role::Sentence, Style::Warning, Tr::tr("Not all of it can be undone:"));
    for (const Finding& loss : outcome.losses)
        text.add(Role::Sentence, Style::Warning, loss.text, 1);
    if (!outcome.missed.empty())
        text.add(Role::Sentence, Style::Warning, Tr::tr("Not taken back:"));
    for (const Finding& miss : outcome.missed)
        text.add(Role::Sentence, Style::Warning,
                 miss.code == Code::UndoRefused ? withAdvice(miss, advisor) : miss.text, 1);
    return text;
}

} // namespace mainstay
