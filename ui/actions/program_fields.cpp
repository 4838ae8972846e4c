#include "ui/actions/program_fields.h"

namespace mainstay::ui {

ProgramFields::ProgramFields(FormDialog& dialog, const Strings& names, const Programs& before) {
    for (const auto& name : names) {
        QLineEdit* edit = edits_[name] = dialog.addPath('&' + qs(name) + ':', name.c_str(), false);
        edit->setPlaceholderText(Tr::tr("By default the one on PATH"));
        edit->setText(before.contains(name) ? before.at(name) : QString());
    }
}

Programs ProgramFields::typed() const {
    Programs programs;
    for (const auto& [name, edit] : edits_) {
        if (const QString path = edit->text().trimmed(); !path.isEmpty())
            programs[name] = path;
    }
    return programs;
}

} // namespace mainstay::ui
