#pragma once

#include "core/workspace/frame.h"
#include "ui/common/widgets.h"
#include "ui/shell/commands.h"

#include <QListWidget>

namespace mainstay::ui {

/// What shows while no context is open: the kubeconfig's contexts, the sandbox, and snapshots.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(const Commands& commands, QWidget* parent = nullptr);
    void setFrame(const Frame& frame);

signals:
    void openRequested(const std::string& context);

private:
    void openCurrent();

    Strings names_;
    QListWidget* contexts_ = new QListWidget;
    QLabel* several_ = hintLabel(Tr::tr("Select several with Ctrl or Shift, or all with Ctrl+A."));
    QLabel* none_;
    QPushButton* open_;
    Notice* problem_ = new Notice;
};

} // namespace mainstay::ui
