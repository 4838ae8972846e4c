#include "ui/shell/window_state.h"

#include "core/base/files.h"

#include <QSettings>

namespace mainstay::ui {
namespace {

QSettings windowFile() {
    return {configFolder() + "/window.ini", QSettings::IniFormat};
}

const QStringList& themeNames() {
    static const QStringList kNames{"system", "light", "dark"};
    return kNames;
}

} // namespace

WindowState WindowState::load() {
    const QSettings file = windowFile();
    return {static_cast<Theme>(std::max<qsizetype>(0, themeNames().indexOf(file.value("theme").toString()))),
            file.value("language").toString(),
            file.value("notifies", true).toBool(),
            file.value("geometry").toByteArray(),
            file.value("columns").toByteArray(),
            file.value("rows").toByteArray(),
            file.value("showsActivity").toBool(),
            file.value("openContexts").toStringList(),
            file.value("kubeconfigs").toStringList()};
}

void WindowState::save() const {
    QSettings file = windowFile();
    const QVariantMap values{{"version", kFormatVersion},
                             {"theme", themeNames()[static_cast<int>(theme)]},
                             {"language", language},
                             {"notifies", notifies},
                             {"geometry", geometry},
                             {"columns", columns},
                             {"rows", rows},
                             {"showsActivity", showsActivity},
                             {"openContexts", openContexts},
                             {"kubeconfigs", kubeconfigs}};
    for (auto value = values.begin(); value != values.end(); ++value)
        file.setValue(value.key(), value.value());
}

} // namespace mainstay::ui
