#include "core/tools/istio/istio_actions.h"

#include "core/tasks/policy.h"
#include "core/tools/istio/handover.h"
#include "core/tools/istio/labels.h"

namespace mainstay {
namespace {

QString lacksInstall(const Selected& selected) {
    return selected.manager->asOwner().via == istio::via() ? QString() : Tr::tr("Select an Istio install first.");
}

Parameter installOperand() {
    return {"OWNER", Parameter::Type::Text, "", qs(wayOf(istio::via()).spelling()), true};
}

Result<Proposal> proposeHandover(Cluster& cluster, const Request& request, const Stop& stop) {
    const Values& values = request.values;
    const auto chart = request.files->read(givenPolicy(values, cluster.name()).source, stop);
    const bool serverSide =
        values.has("server-side") ? values.text("server-side") == "true" : helmAppliesOnServer(stop);
    const HandoverRequest handover{values.text("release"), TRY(chart.get())->manifests,
                                   values.text("release-namespace"), values.has("retire"), serverSide};
    return proposing(planHandover(cluster, TRY(findOwner(cluster, request.subjects.at(0), stop)), handover, stop));
}

Action handoverAction() {
    using enum Parameter::Type;
    return {.id = "handover",
            .help = Tr::tr("Give one chart's objects from an Istio install to a Helm release"),
            .parameters =
                {installOperand(),
                 {"--release", Text, "NAME", Tr::tr("The name that helm install will be given"), true},
                 {"-f,--filename", Repeated, "PATH", Tr::tr("The output of helm template"), true},
                 {"--release-namespace", Text, "NAMESPACE",
                  Tr::tr("The release's namespace, if it is not the install's")},
                 {"--server-side",
                  Text,
                  "BOOL",
                  Tr::tr("false for Helm 3, or where helm install gets it too; by default as the helm on PATH"),
                  false,
                  {"true", "false"}},
                 {"--retire", Flag, "", Tr::tr("Retire the IstioOperator although some members are in no chart")}},
            .plan = proposeHandover,
            .entries = {{.id = "handOver",
                         .menu = MenuEntry::Menu::Owner,
                         .rank = 12,
                         .text = Tr::tr("&Hand Over to Helm…"),
                         .keys = "Ctrl+Shift+M",
                         .subject = MenuEntry::Subject::Manager,
                         .obstacle = lacksInstall}}};
}

} // namespace

QString lacksIstioOperator(const Selected& selected) {
    if (QString obstacle = lacksInstall(selected); !obstacle.isEmpty() || selected.manager->isPresent())
        return obstacle;
    return say(Tr::tr("%1 has no IstioOperator in the cluster."), selected.manager->asOwner().label());
}

std::vector<Action> istioActions() {
    return {handoverAction()};
}

} // namespace mainstay
