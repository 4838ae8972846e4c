#include "ui/common/icons.h"

#include "core/document/schema.h"
#include "ui/common/drawn_icon.h"

#include <QApplication>
#include <QPalette>
#include <QSvgRenderer>

namespace mainstay::ui {
namespace {

/// SVG paths on a grid of 16, to be stroked. Those in capitals are kinds.
const std::map<std::string_view, const char*>& drawings() {
    static const std::map<std::string_view, const char*> kDrawings{
        {"Pod", "M8 1.8l5.5 3v6.4L8 14.2l-5.5-3V4.8zM2.5 4.8L8 7.8l5.5-3M8 7.8v6.4"},
        {"Deployment", "M13.6 8A5.6 5.6 0 1 1 11.6 3.7M12.2 1.3v2.9H9.3M6.2 6.2h3.6v3.6H6.2z"},
        {"ReplicaSet", "M2 5.5h8.5V14H2zM5.5 5.5V2H14v8.5h-3.5"},
        {"StatefulSet", "M3 4c0-2.7 10-2.7 10 0s-10 2.7-10 0v8c0 2.7 10 2.7 10 0V4M3 8c0 2.7 10 2.7 10 0"},
        {"DaemonSet", "M2 2.5h4.5v7H2zM9.5 2.5H14v7H9.5zM1.5 13.5h13M4.2 9.5v4M11.8 9.5v4"},
        {"Job", "M2.5 2.5h11v11h-11zM6.5 5.5l4 2.5-4 2.5z"},
        {"CronJob", "M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8M8 4.5V8l2.5 1.5"},
        {"Service", "M6 1.8h4v3.7H6zM8 5.5v8.5M2.8 14V9.3h10.4V14"},
        {"Endpoints", "M1.8 8h6.7M6 5.5L8.5 8 6 10.5M10.8 8a1.7 1.7 0 1 0 3.4 0a1.7 1.7 0 1 0-3.4 0"},
        {"Ingress", "M1.5 8H10M7.5 5.3L10.2 8l-2.7 2.7M8 2h5.5v12H8"},
        {"VirtualService", "M1.8 8h3.5l3.5-4H14M5.3 8l3.5 4H14M12 2l2 2-2 2M12 10l2 2-2 2"},
        {"NetworkPolicy", "M2 3h12v10H2zM2 8h12M8 3v5M5 8v5M11 8v5"},
        {"EnvoyFilter", "M2 2.5h12L9.5 8v4.5l-3 1.5V8z"},
        {"ConfigMap", "M3 1.8h6.5L13 5.3v8.9H3zM5.5 8h5M5.5 11h5"},
        {"Secret", "M3.2 7h9.6v7H3.2zM5.3 7V4.7a2.7 2.7 0 0 1 5.4 0V7M8 9.7v1.6"},
        {"PersistentVolumeClaim", "M2 9l2-6h8l2 6v4H2zM2 9h12M4.5 11h.5"},
        {"ServiceAccount", "M5.3 5a2.7 2.7 0 1 0 5.4 0a2.7 2.7 0 1 0-5.4 0M2.8 14c0-5.3 10.4-5.3 10.4 0"},
        {"Role", "M2 11a3 3 0 1 0 6 0a3 3 0 1 0-6 0M7.2 8.8L13.5 2.5M11.5 4.5l2 2"},
        {"RoleBinding",
         "M6 10l4-4M7 4.3l1.3-1.3a3.2 3.2 0 0 1 4.7 4.7L11.7 9M9 11.7L7.7 13A3.2 3.2 0 0 1 3 8.3L4.3 7"},
        {"Namespace", "M2 5V2h3M11 2h3v3M14 11v3h-3M5 14H2v-3"},
        {"Node", "M2 2.5h12V7H2zM2 9h12v4.5H2zM4.5 4.8h.3M4.5 11.3h.3"},
        {"HorizontalPodAutoscaler", "M1.5 8h13M4 5.5L1.5 8 4 10.5M12 5.5L14.5 8 12 10.5M8 3v10"},
        {"PodDisruptionBudget", "M8 1.7l5.3 2V8c0 3.3-2.8 5.3-5.3 6.3C5.5 13.3 2.7 11.3 2.7 8V3.7z"},
        {"CustomResourceDefinition", "M6 2C2.5 2 5.5 8 2 8c3.5 0 .5 6 4 6M10 2c3.5 0 .5 6 4 6-3.5 0-.5 6-4 6"},
        {"ValidatingWebhookConfiguration", "M10 2v8.5a3.5 3.5 0 0 1-7 0V8l2.3 2M8 2h4"},
        {"IstioOperator",
         "M3 3.5h10v9H3zM3 3.5l10 9M13 3.5l-10 9M2.4 2.9h1.2v1.2H2.4zM12.4 2.9h1.2v1.2h-1.2zM2.4 11.9h1.2v1.2H2.4zM12.4 11.9h1.2v1.2h-1.2z"},
        {"HelmRelease", "M2.5 5.5l1.5-3h8l1.5 3v8h-11zM2.5 5.5h11M6.3 8.3h3.4"},
        {"Application", "M2 3h12v10H2zM2 6h12M4.2 4.5h.2"},
        {"custom", "M8 1.8L14.2 8 8 14.2 1.8 8zM7.3 8h1.4"},
        {"other", "M3 3h10v10H3z"},
        {"folder", "M2 3.5h4.3L8 5.3h6V13H2z"},
        {"home", "M1.8 8L8 2.2 14.2 8M3.5 6.8V14h3.2v-3.8h2.6V14h3.2V6.8"},
        {"operators", "M2 4.5h7M12 4.5h2M2 11.5h2M7 11.5h7M9 3h3v3H9zM4 10h3v3H4z"},
        {"objects", "M2.5 2h5v3h-5zM4.5 5v7.5H8M4.5 8.3H8M9.5 8.3H14M9.5 12.5H14"},
        {"showHistory", "M2.4 8A5.7 5.7 0 1 0 4.3 3.7M3.7 1.3v2.9h2.9M8.2 5.5v2.8l2 1.2"},
        {"back", "M10 3L5 8l5 5"},
        {"forward", "M6 3l5 5-5 5"},
        {"close", "M4 4l8 8M12 4l-8 8"},
        {"up", "M3 10l5-5 5 5"},
        {"down", "M3 6l5 5 5-5"},
        {"find", "M2 6.8a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0M10.3 10.3L14 14"},
        {"palette", "M2 3h12v10H2zM4.5 6l2 2-2 2M8.5 10H11"},
        {"showRelations",
         "M1.8 6.3h3.4v3.4H1.8zM10.8 1.8h3.4v3.4h-3.4zM10.8 10.8h3.4v3.4h-3.4zM5.2 7l5.6-3M5.2 9l5.6 3"},
        {"showChanges", "M1.5 8.5h3L6.5 3l3 10 2-4.5h3"},
        {"review", "M8 2v7M4.5 5.5h7M4.5 13h7"},
        {"adopt", "M8 1.8V10M5 7l3 3 3-3M2.5 10v3.5h11V10"},
        {"release", "M8 10.2V2M5 5l3-3 3 3M2.5 10v3.5h11V10"},
        {"edit", "M2.5 13.5l.7-3.2L11 2.5 13.5 5l-7.8 7.8zM9.5 4l2.5 2.5"},
        {"delete", "M2.5 4h11M6 4V2h4v2M4 4l.7 10h6.6L12 4"},
    };
    return kDrawings;
}

std::string_view drawingOf(const Kind& kind) {
    static const std::map<std::string_view, std::string_view> kAlike{
        {"ControllerRevision", "ReplicaSet"},
        {"EndpointSlice", "Endpoints"},
        {"Gateway", "Ingress"},
        {"HTTPRoute", "VirtualService"},
        {"DestinationRule", "VirtualService"},
        {"AuthorizationPolicy", "NetworkPolicy"},
        {"PersistentVolume", "PersistentVolumeClaim"},
        {"StorageClass", "PersistentVolumeClaim"},
        {"ClusterRole", "Role"},
        {"ClusterRoleBinding", "RoleBinding"},
        {"ScaledObject", "HorizontalPodAutoscaler"},
        {"MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"},
        {"Kustomization", "Application"},
        {"ApplySet", "Application"}};
    if (const auto alike = kAlike.find(kind.name); alike != kAlike.end())
        return alike->second;
    if (const auto own = drawings().find(kind.name); own != drawings().end())
        return own->first;
    return isCustomKind(kind) ? "custom" : "other";
}

QIcon strokedIcon(std::string_view name, QPalette::ColorRole role) {
    static std::map<std::pair<const char*, QPalette::ColorRole>, QIcon> icons;
    const char* path = drawings().at(name);
    QIcon& icon = icons[{path, role}];
    if (!icon.isNull())
        return icon;
    const auto renderers = std::make_shared<std::map<QRgb, QSvgRenderer>>();
    return icon = QIcon(new DrawnIcon([=](QPainter& painter, const QRectF& box) {
               const QColor ink = QApplication::palette().color(role);
               QSvgRenderer& renderer = (*renderers)[ink.rgb()];
               if (!renderer.isValid())
                   renderer.load(
                       say("<svg viewBox='0 0 16 16'><path fill='none' stroke='%1' stroke-width='1.25' stroke-linecap='round' stroke-linejoin='round' d='%2'/></svg>",
                           ink.name(), path)
                           .toUtf8());
               renderer.render(&painter, box);
           }));
}

} // namespace

QIcon lineIcon(std::string_view name) {
    return strokedIcon(name, QPalette::WindowText);
}

QIcon kindIcon(const Kind& kind) {
    return strokedIcon(drawingOf(kind), QPalette::PlaceholderText);
}

} // namespace mainstay::ui
