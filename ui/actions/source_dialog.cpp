#include "ui/actions/source_dialog.h"

#include "core/base/files.h"
#include "core/settings/ignore_rule.h"
#include "ui/common/job.h"
#include "ui/common/widgets.h"

#include <QPlainTextEdit>

namespace mainstay::ui {
namespace {

QPlainTextEdit* addLines(FormDialog& dialog, const QString& label, const char* name, const QString& example) {
    auto* edit = dialog.add(label, new QPlainTextEdit, name);
    edit->setPlaceholderText(example);
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(ems(4));
    return edit;
}

Strings typedLines(const QPlainTextEdit* edit) {
    Strings lines;
    for (const QString& line : edit ? edit->toPlainText().split('\n') : QStringList()) {
        if (!line.trimmed().isEmpty())
            lines.push_back(line.trimmed().toStdString());
    }
    return lines;
}

QString explanationFor(Via via) {
    if (via == Via::Istio)
        return Tr::tr(
            "Give rendered manifests, or the IstioOperator file that istioctl is to render. With no file, "
            "istioctl renders the IstioOperator in the cluster.");
    return via == Via::Helm ? Tr::tr("With no file, the manifest that Helm stored for the release is used.")
                            : Tr::tr("With no file, each object's last-applied configuration is used.");
}

void showSourceForm(QWidget* parent, const SessionPtr& session, const Owner& owner, const OwnerSettings& before,
                    const std::function<void()>& onSaved) {
    auto* dialog = new FormDialog(parent, "sourceDialog", say(Tr::tr("Desired state of %1"), owner.label()),
                                  explanationFor(owner.via), Tr::tr("Remember"));
    QLineEdit* path = dialog->addPath(Tr::tr("&Manifests:"), "sourcePath", true);
    path->setPlaceholderText(Tr::tr("A file, a folder or a kustomization"));
    path->setText(before.source.paths.join("; "));
    QLineEdit* original = dialog->addPath(Tr::tr("&Original:"), "originalPath", true);
    original->setPlaceholderText(Tr::tr("Optional: what was last asked for"));
    original->setText(before.source.originalPath);
    QLineEdit* istioctl = owner.via == Via::Istio ? dialog->addPath("&istioctl:", "istioctlPath", false) : nullptr;
    QPlainTextEdit* values =
        istioctl ? addLines(*dialog, "--&set:", "setValues", "meshConfig.accessLogFile=/dev/stdout") : nullptr;
    if (istioctl) {
        istioctl->setPlaceholderText(Tr::tr("By default the one on PATH"));
        istioctl->setText(before.source.istioctl);
        values->setPlainText(qs(join(before.source.values, "\n")));
    }
    QPlainTextEdit* ignore =
        addLines(*dialog, Tr::tr("I&gnore:"), "ignoreRules", "spec.template.spec.containers[*].resources");
    ignore->setPlainText(qs(join(before.ignore, "\n")));
    dialog->run([=]() -> Result<> {
        const QString paths = path->text().trimmed();
        const OwnerSettings chosen{{paths.isEmpty() ? QStringList() : paths.split("; "), original->text().trimmed(),
                                    istioctl ? istioctl->text().trimmed() : QString(), typedLines(values)},
                                   typedLines(ignore)};
        TRY(parseIgnoreRules(chosen.ignore));
        TRY(requirePaths(chosen.source));
        Job::under(parent).start(
            [=](const Stop&) {
                return session->settings().setOwner(session->executor()->cluster().identity().address, owner.id(),
                                                    chosen);
            },
            [=](const Result<>& saved) {
                if (!saved) {
                    showError(parent, Tr::tr("The settings could not be saved"), saved.error().message);
                    return;
                }
                // A loop that repairs goes back to notifying: its approval was for the old source.
                if (chosen != before)
                    session->keep(owner, std::nullopt);
                onSaved();
            });
        return {};
    });
}

} // namespace

Result<> requirePaths(const Source& source) {
    for (const QString& path : source.paths + QStringList{source.originalPath}) {
        if (!path.isEmpty() && isAbsent(path))
            return invalid(Tr::tr("There is no file or folder %1."), path);
    }
    return {};
}

void chooseSource(QWidget* parent, const SessionPtr& session, const Owner& owner,
                  const std::function<void()>& onSaved) {
    Job::under(parent).start(
        [=](const Stop&) {
            return session->settings().owner(session->executor()->cluster().identity().address, owner.id());
        },
        [=](const Result<OwnerSettings>& before) {
            if (before)
                showSourceForm(parent, session, owner, *before, onSaved);
            else
                showError(parent, Tr::tr("The settings could not be read"), before.error().message);
        });
}

} // namespace mainstay::ui
