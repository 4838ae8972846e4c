#include "ui/review/consent_boxes.h"

#include "ui/common/widgets.h"
#include "ui/review/advice.h"

#include <QGridLayout>

namespace mainstay::ui {

ConsentBoxes::ConsentBoxes(QWidget* parent) : QWidget(parent) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(ems(1.5));
}

void ConsentBoxes::setBlockers(const Findings& blockers) {
    constexpr int kColumns = 3;
    std::set<std::pair<Code, QString>> seen;
    for (const Finding& blocker : blockers_)
        seen.emplace(blocker.code, blocker.text);
    std::map<Code, bool> ticks;
    for (const Finding& blocker : blockers) {
        if (!isAllowable(blocker.code))
            continue;
        const bool ticked = boxes_.contains(blocker.code) && boxes_.at(blocker.code)->isChecked();
        ticks.try_emplace(blocker.code, ticked).first->second &= seen.contains({blocker.code, blocker.text});
    }
    blockers_ = blockers;
    for (const auto& [code, box] : std::exchange(boxes_, {}))
        delete box;
    auto* grid = static_cast<QGridLayout*>(layout());
    grid->setColumnStretch(kColumns, 1);
    for (const auto& [code, ticked] : ticks) {
        const int place = static_cast<int>(boxes_.size());
        QCheckBox* box = boxes_[code] = named(new QCheckBox(consentLabel(code)),
                                              ("allow-" + std::string(codeName(code))).c_str(), consentLabel(code));
        box->setChecked(ticked);
        connect(box, &QCheckBox::toggled, this, &ConsentBoxes::changed);
        grid->addWidget(box, place / kColumns, place % kColumns);
    }
}

Consent ConsentBoxes::consent() const {
    Consent given;
    for (const auto& [code, box] : boxes_) {
        if (box->isChecked())
            given.codes.insert(code);
    }
    return given;
}

bool ConsentBoxes::liftsAll() const {
    return std::ranges::all_of(blockers_,
                               [given = consent()](const Finding& each) { return given.lifts(each.code); });
}

} // namespace mainstay::ui
