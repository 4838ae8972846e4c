#include "ui/diagnose/diagnosis_watch.h"

#include "core/diagnose/diagnosis.h"
#include "core/tasks/why.h"

namespace mainstay::ui {

DiagnosisWatch::DiagnosisWatch(QObject* parent) : QObject(parent) {
    for (QTimer* timer : {&rest_, &expiry_})
        timer->setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &DiagnosisWatch::runIfDue);
    connect(&expiry_, &QTimer::timeout, this, [this] {
        stamp_.reset();
        examined_.reset();
        runIfDue();
    });
}

void DiagnosisWatch::setSubject(const Selection& subject) {
    const bool isSame = subject.isSameAs(subject_) || (subject.isEmpty() && subject_.isEmpty());
    subject_ = subject;
    if (isSame) {
        runIfDue();
        return;
    }
    job_.cancel();
    result_.reset();
    stamp_.reset();
    examined_.reset();
    expiry_.stop();
    // Holding an arrow key must not send requests for each row.
    rest_.start(Milliseconds(40));
    emit changed();
}

void DiagnosisWatch::runIfDue() {
    if (subject_.isEmpty() || !subject_.context->state.healthLoaded || rest_.isActive() || job_.isRunning())
        return;
    if (std::exchange(examined_, subject_.sharedGraph()).lock() == subject_.sharedGraph())
        return;
    using Answer = std::pair<std::size_t, std::optional<Diagnosis>>;
    job_.start(
        [session = subject_.context->session, graph = subject_.sharedGraph(), top = subject_.nodes.front(),
         known = stamp_](const Stop& stop) -> Result<Answer> {
            const std::size_t stamp = diagnosisStamp(*graph, top);
            if (stamp == known)
                return Answer(stamp, std::nullopt);
            return Answer(
                stamp, TRY(explainTrouble(session->executor()->cluster(), *graph, top, session->settings(), stop)));
        },
        [this](Result<Answer> answer) {
            rest_.start(Milliseconds(500));
            // If the diagnosis has expired meanwhile, the stamp must stay forgotten.
            if (answer && !answer->second)
                return;
            stamp_ = answer ? std::optional(answer->first) : std::nullopt;
            result_ = std::move(answer).transform([](Answer&& made) { return std::move(*made.second); });
            const bool isWell =
                *result_ && (*result_)->causes.empty() && (*result_)->health <= Health::State::Healthy;
            isWell ? expiry_.stop() : expiry_.start(std::chrono::seconds(15));
            emit changed();
        });
}

QString describeGaps(const std::vector<Gap>& gaps) {
    return gaps.empty() ? QString() : say(Tr::tr("Not fully readable: %1"), Inventory{.gaps = gaps}.gapNames());
}

} // namespace mainstay::ui
