#pragma once

#include "ui/common/theme.h"

namespace mainstay::ui {

/// What the window remembers of itself, in window.ini. None of it bears on safety, so a bad value is just ignored.
struct WindowState {
    static constexpr int kFormatVersion = 1;

    Theme theme = Theme::System;
    QString language;
    bool notifies = true;
    QByteArray geometry;
    QByteArray columns;
    QByteArray rows;
    bool showsActivity = false;
    QStringList openContexts;
    /// Files that were added in the window.
    QStringList kubeconfigs;

    static WindowState load();
    void save() const;
};

} // namespace mainstay::ui
