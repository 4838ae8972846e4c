#include "ui/tools/istio/components_form.h"

#include "core/document/quantity.h"
#include "core/tools/istio/components.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QTableWidget>

namespace mainstay::ui {
namespace {

struct FormField {
    QString title;
    FieldPath path;
    bool isCount = false;
};

std::vector<FormField> componentFields() {
    return {{Tr::tr("Replicas"), {"k8s", "replicaCount"}, true},
            {Tr::tr("Autoscale from"), {"k8s", "hpaSpec", "minReplicas"}, true},
            {Tr::tr("Autoscale to"), {"k8s", "hpaSpec", "maxReplicas"}, true},
            {Tr::tr("CPU request"), {"k8s", "resources", "requests", "cpu"}},
            {Tr::tr("Memory request"), {"k8s", "resources", "requests", "memory"}},
            {Tr::tr("CPU limit"), {"k8s", "resources", "limits", "cpu"}},
            {Tr::tr("Memory limit"), {"k8s", "resources", "limits", "memory"}}};
}

/// Null for an empty field, which leaves the value to the profile.
Result<Json> typedValue(const FormField& field, const std::string& text) {
    if (text.empty())
        return nullptr;
    if (const auto count = parseInteger(text); field.isCount)
        return count && *count >= 0 ? Result<Json>(*count)
                                    : invalid(Tr::tr("%1 must be a whole number."), field.title);
    return Quantity::parse(text) ? Result<Json>(text)
                                 : invalid(Tr::tr("%1 must be a quantity, such as 500m or 2Gi."), field.title);
}

class ComponentsForm : public SpecForm {
public:
    ComponentsForm() {
        QStringList titles{Tr::tr("Enabled")};
        std::ranges::transform(componentFields(), std::back_inserter(titles), &FormField::title);
        named(table_, "components", Tr::tr("Components"))->setTabKeyNavigation(false);
        table_->setColumnCount(static_cast<int>(titles.size()));
        table_->setHorizontalHeaderLabels(titles);
        table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        flushColumn(this)->addWidget(table_);
        setFocusProxy(table_);
    }

    void setObject(const Json* object) override {
        problems_.clear();
        table_->setRowCount(0);
        for (const IstioComponent& component : object ? istioComponents(*object) : std::vector<IstioComponent>())
            addComponentRow(*object, component);
    }

private:
    void addComponentRow(const Json& istioOperator, const IstioComponent& component) {
        const int row = table_->rowCount();
        const QString name = oneLine(qs(component.name));
        table_->insertRow(row);
        table_->setVerticalHeaderItem(row, new QTableWidgetItem(name));
        auto* enabled = named(new QCheckBox, (component.name + "-enabled").c_str(), name + ' ' + Tr::tr("Enabled"));
        enabled->setChecked(component.enabled);
        connect(enabled, &QCheckBox::toggled, this,
                [this, component](bool on) { editComponent(component, {"enabled"}, on); });
        auto* centred = new QWidget;
        flushColumn(centred)->addWidget(enabled, 0, Qt::AlignCenter);
        table_->setCellWidget(row, 0, centred);
        for (int column = 0; const FormField& field : componentFields()) {
            const Json* value = (component.path / field.path).find(istioOperator);
            auto* input = named(new QLineEdit(value ? qs(scalarText(*value)) : ""),
                                (component.name + "-" + field.path.toString()).c_str(), name + ' ' + field.title);
            input->setFrame(false);
            connect(input, &QLineEdit::textEdited, this, [this, input, component, field](const QString& text) {
                const auto typed = typedValue(field, text.trimmed().toStdString());
                problems_.erase(input);
                if (!typed)
                    problems_[input] = typed.error().message;
                onProblem(problems_.empty() ? QString() : problems_.begin()->second);
                if (typed)
                    editComponent(component, field.path, *typed);
            });
            table_->setCellWidget(row, ++column, input);
        }
    }

    void editComponent(const IstioComponent& component, const FieldPath& path, const Json& value) {
        const auto change = [&](Json& entry) {
            if (!value.is_null())
                path.set(entry, value);
            for (FieldPath empty = path; value.is_null() && empty.size() > 0; empty.pop()) {
                if (const Json* found = empty.find(std::as_const(entry));
                    found && (empty.size() == path.size() || found->empty()))
                    empty.erase(entry);
            }
        };
        edit([&](Json& object) { editIstioComponent(object, component, change); });
    }

    std::map<const QWidget*, QString> problems_;
    QTableWidget* table_ = new QTableWidget;
};

} // namespace

SpecForm* makeComponentsForm() {
    return new ComponentsForm;
}

} // namespace mainstay::ui
