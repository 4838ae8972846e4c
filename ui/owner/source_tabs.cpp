#include "ui/owner/source_tabs.h"

#include "core/document/yaml_writer.h"
#include "core/tasks/action.h"
#include "ui/owner/owner_header.h"
#include "ui/review/advice.h"

namespace mainstay::ui {

SourceTabs::SourceTabs(QWidget* parent) : QStackedWidget(parent), source_(createSourcePage()) {
    setObjectName("sourceTabs");
    changes_->steps->hideChoices();
    changes_->step->hideChoices();
    changes_->setContentsMargins(ems(0.5), ems(0.5), ems(0.5), 0);
    changes_->setFocusProxy(changes_->steps);
    for (QWidget* page : std::initializer_list<QWidget*>{placeholder_, changes_, source_})
        addWidget(page);
}

QWidget* SourceTabs::createSourcePage() {
    origin_->setWordWrap(true);
    origin_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QLineEdit* find = named(manifests_, "manifests", Tr::tr("Manifests"))->createFindField();
    find->setMaximumWidth(ems(14));
    QHBoxLayout* actions = rowOf({});
    for (const auto& [text, id] : {std::pair{Tr::tr("Desired State…"), "source"},
                                   {Tr::tr("Upgrade…"), "upgrade"},
                                   {Tr::tr("Roll Out…"), "rollOut"}})
        actions->addWidget(button(text, "", this, [this, id] { emit commandRequested(subject_.key(), id); }));
    actions->addStretch(1);
    actions->addWidget(find);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(origin_);
    column->addLayout(actions);
    column->addWidget(manifests_, 1);
    page->setFocusProxy(manifests_);
    return page;
}

void SourceTabs::setSubject(const Selection& subject, Tab tab) {
    const bool isSame = subject.isSameAs(subject_) || (subject.isEmpty() && subject_.isEmpty());
    subject_ = subject;
    tab_ = tab;
    if (!isSame) {
        job_.cancel();
        readAt_.reset();
        adopt(Reading());
        placeholder_->set(Tr::tr("Reading the cluster…"), {}, true);
        placeholder_->setAction({}, {});
    }
    const KeeperStatus* keeper = keeperOf(subject);
    const auto found = keeper ? std::tuple(keeper->drift, keeper->origin) : std::tuple<DriftReport, QString>();
    if (!subject.isEmpty() && !job_.isRunning() && std::exchange(readAt_, found) != found)
        read();
    showPage();
}

void SourceTabs::read() {
    job_.start(
        [session = subject_.context->session,
         owner = subject_.node().asOwner()](const Stop& stop) -> Result<Reading> {
            const Request request{
                .subjects = {{.owner = owner}}, .isAttended = true, .settings = session->settings()};
            const auto plan = std::make_shared<const Plan>(
                TRY(actionNamed("reconcile").plan(session->executor()->cluster(), request, stop)).plan);
            std::string manifests;
            for (const Step& step : plan->steps) {
                if (const JsonPtr& desired = step.comparison.sides.desired)
                    manifests += "---\n" + toYaml(*step.mask().object(desired));
            }
            return Reading{plan, PlanDigest::of(*plan), plainLines(manifests)};
        },
        [this](Result<Reading> reading) { adopt(std::move(reading)); });
}

void SourceTabs::adopt(Result<Reading> reading) {
    if (reading)
        placeholder_->set(reading->plan && reading->plan->partlyChecked
                              ? Tr::tr("Nothing found, but not all could be checked")
                              : Tr::tr("Nothing to change"),
                          reading->digest.notes.empty() ? QString() : reading->digest.notes.front().text);
    else
        placeholder_->set(Tr::tr("Nothing could be planned"), explain(reading.error()));
    placeholder_->setAction(Tr::tr("Desired State…"), [this] { emit commandRequested(subject_.key(), "source"); });
    Reading shown = std::move(reading).value_or(Reading());
    changes_->setPlan(shown.plan.get(), shown.digest.outline, false);
    plan_ = shown.plan;
    hasChanges_ = !shown.digest.outline.steps.empty() || !shown.digest.outline.shared.empty();
    origin_->setText(!plan_ ? QString()
                     : plan_->source.isEmpty()
                         ? Tr::tr("It has no source to be checked against.")
                         : oneLine(say(Tr::tr("Its desired state comes from: %1"), plan_->source), 600));
    manifests_->setLines(std::move(shown.manifests));
    showPage();
}

void SourceTabs::showPage() {
    const bool isEmpty = !plan_ || (tab_ == Tab::Changes && !hasChanges_);
    setCurrentWidget(isEmpty ? placeholder_ : tab_ == Tab::Source ? source_ : changes_);
    setFocusProxy(currentWidget());
}

} // namespace mainstay::ui
