#include "ui/diagnose/cause_banner.h"

#include "core/report/diagnosis_report.h"
#include "core/tasks/why.h"

namespace mainstay::ui {

CauseBanner::CauseBanner(QWidget* parent) : Notice(parent) {
    setObjectName("cause");
    next_ = button({}, "nextCause", this, [this] {
        ++position_;
        refresh();
    });
    reveal_ = button(Tr::tr("Show"), "showCause", this, [this] {
        const Selection& subject = watch_.subject();
        const Cause& cause = *shownCause();
        if (const auto index = subject.graph().find((cause.pods.empty() ? cause.object : cause.pods.front()).key()))
            emit nodeRequested({subject.context->name, subject.graph()[*index].id});
    });
    revert_ = button(Tr::tr("Restore…"), "revertCause", this,
                     [this] { emit revertRequested(watch_.subject().context->name, *shownCause()->change); });
    for (QPushButton* each : {next_, reveal_, revert_})
        addButton(each);
    connect(&watch_, &DiagnosisWatch::changed, this, &CauseBanner::refresh);
}

const Cause* CauseBanner::shownCause() const {
    const auto& result = watch_.result();
    return result && *result && !(*result)->causes.empty()
               ? &(*result)->causes[position_ % (*result)->causes.size()]
               : nullptr;
}

void CauseBanner::refresh() {
    const auto& result = watch_.result();
    const Cause* cause = shownCause();
    const std::size_t count = cause ? (*result)->causes.size() : 0;
    position_ = cause ? position_ % count : 0;
    next_->setText(say(Tr::tr("Cause %1 of %2 ›"), position_ + 1, count));
    next_->setVisible(count > 1);
    reveal_->setVisible(cause && watch_.subject().graph().find(cause->object.key()));
    revert_->setVisible(cause && canBeReverted(*cause));
    if (!result || !*result) {
        show(Tone::Warning,
             result ? say(Tr::tr("The cause could not be looked for: %1"), result->error().message) : QString());
        return;
    }
    const Diagnosis& diagnosis = **result;
    if (!cause) {
        show(toneOf(diagnosis.health),
             diagnosis.health > Health::State::Suspended ? describeNoCause(diagnosis) : QString(),
             describeGaps(diagnosis.gaps));
        return;
    }
    const QString evidence = oneLine(qs(cause->evidence).simplified(), 200);
    QStringList details{cause->pods.size() > 1 ? describePods(*cause) : "",
                        cause->message.contains(evidence) ? "" : evidence, describeGaps(diagnosis.gaps)};
    details.removeAll("");
    show(diagnosis.health == Health::State::Degraded ? Tone::Bad : Tone::Warning, cause->sentence(),
         details.join(" · "));
}

} // namespace mainstay::ui
