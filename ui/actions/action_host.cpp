#include "ui/actions/action_host.h"

namespace mainstay::ui {

ReviewDialog* ActionHost::review(ReviewRequest request, Qt::WindowModality modality) const {
    auto* dialog = new ReviewDialog(std::move(request), window);
    QObject::connect(dialog, &QDialog::finished, window, onReviewClosed);
    dialog->setWindowModality(modality);
    dialog->show();
    return dialog;
}

void ActionHost::review(const std::function<Result<Plan>(Cluster&, const Stop&)>& planner) const {
    review({{target()}, [planner](Cluster& cluster, const ReconcileOptions&, const Stop& stop) {
                return planner(cluster, stop);
            }});
}

} // namespace mainstay::ui
