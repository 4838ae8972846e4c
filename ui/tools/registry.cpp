#include "ui/tools/registry.h"

#include "core/tools/istio/istio_actions.h"
#include "core/tools/istio/labels.h"
#include "ui/details/edit_dialog.h"
#include "ui/tools/istio/components_form.h"
#include "ui/tools/istio/handover_guide.h"
#include "ui/tools/istio/install_overview.h"

namespace mainstay::ui {

const ToolPages* toolPagesOf(Via via) {
    static const ToolPages kIstio{addIstioOverview, makeComponentsForm};
    return via == istio::via() ? &kIstio : nullptr;
}

std::vector<CustomForm> toolForms() {
    const auto editComponents = [](const ActionHost& host) {
        host.openEditor(new EditDialog(host.target(), host.selection.manager().object->ref(),
                                       EditDialog::Start::Components, host.window));
    };
    return {{{.id = "editSpec",
              .menu = MenuEntry::Menu::Owner,
              .rank = 10,
              .text = Tr::tr("&Edit Components…"),
              .keys = "Ctrl+Shift+E",
              .obstacle = lacksIstioOperator},
             editComponents},
            {{"handOver"}, handOverToHelm}};
}

} // namespace mainstay::ui
