#include "ui/shell/welcome_page.h"

#include <QGroupBox>

namespace mainstay::ui {
namespace {

QGroupBox* card(const QString& title, std::initializer_list<QWidget*> content, QPushButton* action,
                QPushButton* other = nullptr) {
    auto* box = new QGroupBox;
    auto* column = new QVBoxLayout(box);
    column->setSpacing(ems(0.5));
    column->addWidget(headingLabel(title, 1.15));
    for (QWidget* widget : content)
        column->addWidget(widget);
    column->addStretch();
    column->addLayout(rowOf({action, other, nullptr}));
    return box;
}

} // namespace

WelcomePage::WelcomePage(const Commands& commands, QWidget* parent)
    : QWidget(parent),
      none_(hintLabel(
          Tr::tr("No context was found in KUBECONFIG or ~/.kube/config. Once one is there, it appears here."))),
      open_(primary(button(Tr::tr("Open"), "openContext", this, [this] { openCurrent(); }))) {
    setObjectName("welcome");
    contexts_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(named(contexts_, "welcomeContexts", Tr::tr("Contexts")), &QListWidget::itemActivated, this,
            &WelcomePage::openCurrent);
    auto* icon = new QLabel;
    icon->setPixmap(QIcon(":/icons/mainstay.svg").pixmap(QSize(ems(4.5), ems(4.5)), devicePixelRatio()));
    auto* cards = new QGridLayout;
    cards->setSpacing(ems(0.8));
    cards->addWidget(card(Tr::tr("Your clusters"), {none_, contexts_, several_}, open_,
                          button(Tr::tr("Add Kubeconfig…"), "welcomeKubeconfig", this,
                                 [&commands] { commands.run("addKubeconfig"); })),
                     0, 0, 2, 1);
    cards->addWidget(
        card(Tr::tr("Try the sandbox"),
             {hintLabel(Tr::tr(
                 "A real control plane on this computer, with a sample mesh that has drifted. Nothing in it can do "
                 "harm. The first start downloads Kubernetes."))},
             button(Tr::tr("Start the Sandbox"), "startSandbox", this, [&commands] { commands.run("sandbox"); })),
        0, 1);
    cards->addWidget(card(Tr::tr("Open a snapshot"),
                          {hintLabel(Tr::tr("A dump from kubectl get -o json or yaml, or a folder of manifests."))},
                          button(Tr::tr("Open Snapshot…"), "welcomeSnapshot", this,
                                 [&commands] { commands.run("openSnapshot"); })),
                     1, 1);
    cards->setColumnStretch(0, 1);
    cards->setColumnStretch(1, 1);

    auto* content = new QWidget;
    content->setMaximumWidth(ems(48));
    QVBoxLayout* column = flushColumn(content);
    column->setSpacing(ems(0.5));
    column->addStretch(2);
    column->addWidget(icon, 0, Qt::AlignCenter);
    column->addWidget(headingLabel("Mainstay", 2), 0, Qt::AlignCenter);
    QLabel* motto =
        hintLabel(Tr::tr("Who owns what in a Kubernetes cluster, what will change, and how to take it back."));
    motto->setAlignment(Qt::AlignCenter);
    column->addWidget(motto);
    column->addSpacing(ems(1));
    column->addWidget(problem_);
    column->addLayout(cards);
    column->addStretch(3);
    auto* row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addWidget(content, 10);
    row->addStretch(1);
}

void WelcomePage::setFrame(const Frame& frame) {
    problem_->show(Tone::Bad, frame.problem);
    none_->setVisible(frame.contexts.empty());
    contexts_->setVisible(!frame.contexts.empty());
    several_->setVisible(frame.contexts.size() > 1);
    open_->setEnabled(!frame.contexts.empty());
    if (std::ranges::equal(names_, frame.contexts, {}, {}, &ContextInfo::name))
        return;
    names_.clear();
    contexts_->clear();
    for (const ContextInfo& context : frame.contexts) {
        names_.push_back(context.name);
        auto* item = new QListWidgetItem(swatch(contextColour(context.name, context.settings)),
                                         oneLine(qs(context.name)), contexts_);
        item->setToolTip(tooltipText(qs(context.address)));
    }
    contexts_->setCurrentRow(
        contains(names_, frame.currentContext)
            ? static_cast<int>(std::ranges::find(names_, frame.currentContext) - names_.begin())
            : 0);
    contexts_->setFocus();
}

void WelcomePage::openCurrent() {
    for (const QListWidgetItem* item : contexts_->selectedItems())
        emit openRequested(names_.at(static_cast<std::size_t>(contexts_->row(item))));
}

} // namespace mainstay::ui
