#include "ui/shell/notification.h"

#include "ui/common/job.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QSystemTrayIcon>

namespace mainstay::ui {

void notify(QWidget* window, const QString& title, const QString& text) {
    QApplication::alert(window);
    if (qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS")) {
        auto call =
            QDBusMessage::createMethodCall("org.freedesktop.Notifications", "/org/freedesktop/Notifications",
                                           "org.freedesktop.Notifications", "Notify");
        // The body may hold markup; the summary may not.
        call << "Mainstay" << 0U << "mainstay" << oneLine(title) << oneLine(text, 400).toHtmlEscaped()
             << QStringList() << QVariantMap() << -1;
        Job::under(window).start(
            [call](const Stop&) -> Result<bool> { return QDBusConnection::sessionBus().send(call); },
            [](const Result<bool>&) {});
    } else if (QSystemTrayIcon::isSystemTrayAvailable()) {
        auto* tray = window->findChild<QSystemTrayIcon*>();
        if (!tray)
            tray = new QSystemTrayIcon(window->windowIcon(), window);
        tray->show();
        tray->showMessage(oneLine(title), oneLine(text, 400));
    }
}

} // namespace mainstay::ui
