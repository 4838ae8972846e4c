#pragma once

#include "core/settings/settings.h"
#include "ui/common/widgets.h"

namespace mainstay::ui {

/// A row in a form for the path of each of these programs.
class ProgramFields {
public:
    ProgramFields(FormDialog& dialog, const Strings& names, const Programs& before);

    [[nodiscard]] Programs typed() const;

private:
    std::map<std::string, QLineEdit*> edits_;
};

} // namespace mainstay::ui
