#include "ui/tools/istio/handover_guide.h"

#include <QApplication>
#include <QClipboard>

#include "ui/actions/action_host.h"

namespace mainstay::ui {
namespace {

/// Takes one chart after another through the review, and says what to run after each.
class HandoverGuide : public QDialog {
public:
    explicit HandoverGuide(const ActionHost& host)
        : QDialog(host.window), host_(host), owner_(host.selection.manager().asOwner()) {
        setObjectName("handover");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(say(Tr::tr("Hand %1 over to Helm"), owner_.label()));
        resize(ems(48), 0);
        auto* form = new QFormLayout;
        release_->setEditable(true);
        release_->addItems(
            {"istio-base", "istiod", "istio-ingressgateway", "istio-egressgateway", "istio-cni", "ztunnel"});
        namespace_->setText(qs(owner_.ns));
        path_->setPlaceholderText(Tr::tr("The output of helm template"));
        form->addRow(Tr::tr("&Release:"), named(release_, "releaseName", Tr::tr("Release")));
        form->addRow(Tr::tr("&Namespace:"), named(namespace_, "releaseNamespace", Tr::tr("Namespace")));
        form->addRow(Tr::tr("&Manifest:"), pathPicker(named(path_, "chartPath", Tr::tr("Manifest")), true));
        helm_->addItems({Tr::tr("As the helm on PATH"), Tr::tr("Helm 4, on the server"),
                         Tr::tr("Helm 3, or Helm 4 with --server-side=false")});
        form->addRow(Tr::tr("&Applied by:"), named(helm_, "helmApplies", Tr::tr("Applied by")));
        form->addRow("", named(retire_, "retire", retire_->text()));
        next_->setObjectName("nextStep");
        next_->addButton(
            button(Tr::tr("Copy"), "copyCommand", this, [this] { QApplication::clipboard()->setText(command_); }));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* start = button(Tr::tr("Review This Chart…"), "reviewChart", this, [this] { review(); });
        buttons->addButton(start, QDialogButtonBox::ActionRole);
        buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* column = new QVBoxLayout(this);
        column->setSpacing(ems(0.7));
        column->addWidget(headingLabel(windowTitle()));
        column->addWidget(hintLabel(Tr::tr(
            "For each chart in turn (base, istiod, then the gateways):\n"
            "1. Render it with helm template, using the release name and values that you will install with.\n"
            "2. Review it here. Mainstay pauses the operator, gives the chart's objects to Helm, and shows "
            "what Helm will change. It deletes none of them.\n"
            "3. Run helm install.\n"
            "After the last chart, the IstioOperator is retired.")));
        column->addLayout(form);
        column->addWidget(next_);
        column->addStretch();
        column->addWidget(buttons);
        start->setDefault(true);
    }

private:
    void review() {
        if (path_->text().trimmed().isEmpty()) {
            next_->show(Tone::Bad, Tr::tr("Choose the chart's rendered manifest."));
            return;
        }
        const std::string release = release_->currentText().trimmed().toStdString();
        const std::string ns = namespace_->text().trimmed().toStdString();
        Values values{{"release", {release}},
                      {"release-namespace", {ns}},
                      {"filename", {path_->text().trimmed().toStdString()}}};
        values.setFlag("retire", retire_->isChecked());
        if (helm_->currentIndex() > 0)
            values.set("server-side", {helm_->currentIndex() == 1 ? "true" : "false"});
        ReviewRequest review{
            {host_.target()}, actionNamed("handover").plan, host_.request(MenuEntry::Subject::Manager, values)};
        review.onApplied = [=, this](const Proposal& applied) {
            command_ = qs("helm install " + shellQuoted(release) + " CHART -n " + shellQuoted(ns) + " " +
                          shellQuoted("--kube-context=" + applied.plan.context));
            next_->show(Tone::Good, say(Tr::tr("Now install it, with the same values:\n%1"), command_));
            release_->setCurrentIndex(std::min(release_->findText(qs(release)) + 1, release_->count() - 1));
            path_->clear();
        };
        ActionHost over = host_;
        over.window = this;
        // Modal, since closing the guide would end the review, even in the middle of its writes.
        over.review(std::move(review), Qt::WindowModal);
    }

    ActionHost host_;
    Owner owner_;
    QString command_;
    QComboBox* release_ = new QComboBox;
    QLineEdit* namespace_ = new QLineEdit;
    QLineEdit* path_ = new QLineEdit;
    QComboBox* helm_ = new QComboBox;
    QCheckBox* retire_ = new QCheckBox(Tr::tr("Retire the IstioOperator although some members are in no chart"));
    Notice* next_ = new Notice;
};

} // namespace

void handOverToHelm(const ActionHost& host) {
    (new HandoverGuide(host))->show();
}

} // namespace mainstay::ui
