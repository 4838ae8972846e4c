#include "ui/actions/source_dialog.h"

#include "core/settings/ignore_rule.h"
#include "ui/actions/program_fields.h"
#include "ui/common/job.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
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
    const Renderer* renderer = wayOf(via).renderer();
    return renderer ? renderer->explanation()
                    : Tr::tr("With no file, each object's last-applied configuration is used.");
}

/// Each keeps its own ignore rules.
Result<> shareSource(const std::vector<SessionPtr>& sessions, const Owner& owner, const Source& source,
                     const Stop& stop) {
    for (const SessionPtr& session : sessions) {
        const PolicyBook book =
            TRY(about(qs(session->name()), PolicyBook::open(session->executor()->cluster(), session->settings(),
                                                            PolicyBook::Use::Writing, stop)));
        if (book.of(owner).source == source)
            continue;
        TRY(book.save(owner, {source, book.of(owner).ignore}));
        session->keep(owner, std::nullopt);
    }
    return {};
}

void showSourceForm(QWidget* parent, const SessionPtr& session, const std::vector<SessionPtr>& others,
                    const Owner& owner, const PolicyBook& book, const std::function<void()>& onSaved) {
    const Policy before = book.of(owner);
    auto* dialog = new FormDialog(parent, "sourceDialog", say(Tr::tr("Desired state of %1"), owner.label()),
                                  explanationFor(owner.via), Tr::tr("Remember"));
    QLineEdit* path = dialog->addPath(Tr::tr("&Manifests:"), "sourcePath", true);
    path->setPlaceholderText(Tr::tr("A file, a folder or a kustomization"));
    path->setText(before.source.paths.join("; "));
    QLineEdit* original = dialog->addPath(Tr::tr("&Original:"), "originalPath", true);
    original->setPlaceholderText(Tr::tr("Optional: what was last asked for"));
    original->setText(before.source.originalPath);
    const ProgramFields programs(*dialog, renderingPrograms(owner.via), before.source.programs);
    QPlainTextEdit* values =
        renderingPrograms(owner.via).empty() ? nullptr : addLines(*dialog, "--&set:", "setValues", "KEY=VALUE");
    if (values)
        values->setPlainText(qs(join(before.source.values, "\n")));
    QPlainTextEdit* ignore =
        addLines(*dialog, Tr::tr("I&gnore:"), "ignoreRules", "spec.template.spec.containers[*].resources");
    ignore->setPlainText(qs(join(before.ignore, "\n")));
    QStringList names;
    for (const SessionPtr& each : others)
        names << oneLine(qs(each->name()), 30).replace('&', "&&");
    const QCheckBox* shares =
        others.empty()
            ? nullptr
            : dialog->add("",
                          new QCheckBox(say(Tr::tr("Use this source in %1 too"), firstFew(names, 3).join(", "))),
                          "shareSource");
    dialog->run([=]() -> Result<> {
        const QString paths = path->text().trimmed();
        const Policy chosen{{paths.isEmpty() ? QStringList() : paths.split("; "), original->text().trimmed(),
                             programs.typed(), typedLines(values)},
                            typedLines(ignore)};
        TRY(parseIgnoreRules(chosen.ignore));
        TRY(requirePaths(chosen.source));
        const auto sharing = shares && shares->isChecked() ? others : std::vector<SessionPtr>();
        Job::under(parent).start(
            [=](const Stop& stop) -> Result<> {
                TRY(shareSource(sharing, owner, chosen.source, stop));
                return book.save(owner, chosen);
            },
            [=](const Result<>& saved) {
                if (!saved) {
                    showError(parent, Tr::tr("The settings could not be saved"), saved.error().message);
                    return;
                }
                // A loop that repairs goes back to notifying: its approval was for the old
                // source.
                if (chosen != before)
                    session->keep(owner, std::nullopt);
                onSaved();
            });
        return {};
    });
}

} // namespace

void chooseSource(QWidget* parent, const Frame& frame, const SessionPtr& session, const Owner& owner,
                  const std::function<void()>& onSaved) {
    std::vector<SessionPtr> others;
    for (const ContextInfo& each : frame.contexts) {
        if (each.graph() && each.session != session && each.session->hub() && each.graph()->find(owner))
            others.push_back(each.session);
    }
    Job::under(parent).start(
        [=](const Stop& stop) {
            return PolicyBook::open(session->executor()->cluster(), session->settings(), PolicyBook::Use::Writing,
                                    stop);
        },
        [=](const Result<PolicyBook>& before) {
            if (before)
                showSourceForm(parent, session, others, owner, *before, onSaved);
            else
                showError(parent, Tr::tr("The settings could not be read"), before.error().message);
        });
}

} // namespace mainstay::ui
