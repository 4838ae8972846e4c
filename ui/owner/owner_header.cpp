#include "ui/owner/owner_header.h"

#include "core/document/health.h"
#include "core/document/pause_note.h"

#include <QToolButton>

namespace mainstay::ui {

const KeeperStatus* keeperOf(const Selection& owner) {
    return owner.isEmpty() ? nullptr : owner.frame->keeper(owner.context->name, owner.node().asOwner());
}

OwnerHeader::OwnerHeader(QWidget* parent)
    : QWidget(parent),
      action_(primary(button({}, "ownerAction", this, [this] { emit commandRequested(key_, command_); }))) {
    setObjectName("ownerHeader");
    name_->setObjectName("ownerName");
    kind_->setWordWrap(false);
    kind_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    state_->setWordWrap(true);
    named(more, "ownerMenu", Tr::tr("More actions"))->setText(Tr::tr("More"));
    auto* leave = named(new QToolButton, "leaveOwner", Tr::tr("Show the whole context"));
    leave->setIcon(lineIcon("close"));
    leave->setAutoRaise(true);
    leave->setToolTip(leave->accessibleName());
    connect(leave, &QToolButton::clicked, this, [this] { emit scopeChosen({key_.context}); });
    QHBoxLayout* top = rowOf({icon_, name_, kind_, badge_, leave});
    top->setStretch(2, 1);
    top->setAlignment(badge_, Qt::AlignVCenter);
    QHBoxLayout* below = rowOf({state_, action_, more});
    below->setStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(ems(0.75), ems(0.5), ems(0.5), ems(0.5));
    column->setSpacing(ems(0.35));
    column->addLayout(top);
    column->addLayout(below);
    hide();
}

void OwnerHeader::setSubject(const Selection& subject) {
    setVisible(!subject.isEmpty());
    if (subject.isEmpty())
        return;
    const Node& node = subject.node();
    const Owner owner = node.asOwner();
    if (std::exchange(key_, subject.key()) != key_)
        icon_->setPixmap(kindIcon(*node.object->kind).pixmap(QSize(ems(1.5), ems(1.5)), devicePixelRatio()));
    const auto& summaries = subject.context->state.survey->summaries;
    const auto summary = std::ranges::find(summaries, subject.nodes.front(), &OwnerSummary::node);
    name_->setText(name_->fontMetrics().elidedText(
        oneLine(qs(summary == summaries.end() ? node.object->name : summary->name)), Qt::ElideMiddle, ems(16)));
    QStringList facts{qs(node.object->kind->name), summary == summaries.end() ? "" : qs(summary->version),
                      isOneOf(owner.revision, {"", "default"}) ? "" : say(Tr::tr("revision %1"), owner.revision),
                      qs(node.object->ns)};
    facts.removeAll("");
    kind_->setText(oneLine(facts.join(" · ")));
    badge_->setContext(qs(subject.context->name), contextColour(subject.context->name, subject.context->settings));

    const KeeperStatus* keeper = keeperOf(subject);
    const bool paused = isPaused(*node.object);
    const QString health =
        paused && node.rolledUp <= Health::State::Suspended ? Tr::tr("Paused") : healthLabel(node.rolledUp);
    state_->setText(
        oneLine((health.isEmpty() ? "" : health + ". ") + (keeper ? keeper->drift.sentence() : ""), 300));
    const bool isDrifted = keeper && keeper->drift.overall > Drift::PartlyChecked;
    command_ = paused && !isDrifted ? "pause" : "review";
    action_->setText(isDrifted ? Tr::tr("Review Drift…") : paused ? Tr::tr("Resume…") : Tr::tr("Review…"));
}

} // namespace mainstay::ui
