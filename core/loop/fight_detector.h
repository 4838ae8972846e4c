#pragma once

#include "core/loop/work_queue.h"
#include "core/plan/plan.h"

namespace mainstay {

/// Notices a field that another manager keeps changing back, so that a loop stops on it rather than fights.
class FightDetector {
public:
    /// It is a fight once one manager has set one value this many times within kLongWindow...
    static constexpr std::size_t kSameValueRepairs = 5;
    static constexpr std::chrono::minutes kLongWindow{15};
    /// ...or any values this many times.
    static constexpr std::size_t kRapidRepairs = 60;
    /// After this long, the field is tried again.
    static constexpr std::chrono::hours kTruce{1};

    explicit FightDetector(Now now = Clock::now) : now_(std::move(now)) {}

    /// Takes the fields that are being fought over out of the Plan, and names each with its manager.
    QStringList yield(Plan& plan);
    void noteRepaired(const Plan& plan);

private:
    /// An object and a field's path; the path is empty for an object that keeps being deleted.
    using Field = std::pair<ObjectKey, std::string>;
    struct Repair {
        Clock::time_point time;
        /// Of the manager and the value that it had set.
        std::size_t signature = 0;
    };

    bool isFoughtOver(const Field& field, std::size_t signature);

    Now now_;
    std::map<Field, std::deque<Repair>> repairs_;
    std::map<std::pair<Field, std::size_t>, Clock::time_point> truces_;
};

} // namespace mainstay
