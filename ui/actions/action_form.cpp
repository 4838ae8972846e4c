#include "ui/actions/action_form.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QRadioButton>
#include <QSpinBox>

namespace mainstay::ui {
namespace {

/// What stands in a field now; empty if nothing does.
using FieldReader = std::function<std::string()>;

FieldReader addChoices(FormDialog& dialog, const Field& field, const std::vector<Field::Choice>& choices) {
    if (!field.label.isEmpty()) {
        auto* box = dialog.add(field.label, new QComboBox, field.parameter.c_str());
        for (const auto& choice : choices)
            box->addItem(choice.label);
        return [=] { return choices.at(static_cast<std::size_t>(box->currentIndex())).value; };
    }
    auto* group = new QButtonGroup(&dialog);
    for (int id = 0; const auto& choice : choices)
        group->addButton(dialog.add("", new QRadioButton(choice.label), choice.value.c_str()), id++);
    group->button(0)->setChecked(true);
    return [=] { return choices.at(static_cast<std::size_t>(group->checkedId())).value; };
}

FieldReader addField(FormDialog& dialog, const Field& field, const Parameter& parameter, const Selected& selected) {
    const char* name = field.parameter.c_str();
    if (field.choices)
        return addChoices(dialog, field, field.choices(selected));
    if (parameter.type == Parameter::Type::Flag)
        return [box = dialog.add("", new QCheckBox(field.label), name)] { return box->isChecked() ? "true" : ""; };
    if (parameter.type == Parameter::Type::Number) {
        auto* number = dialog.add(field.label, new QSpinBox, name);
        number->setRange(parameter.least - 1, parameter.most);
        number->setSpecialValueText(field.placeholder);
        number->setValue(number->minimum());
        return [number] { return number->value() == number->minimum() ? "" : std::to_string(number->value()); };
    }
    auto* edit = dialog.add(field.label, new QLineEdit, name);
    edit->setPlaceholderText(field.placeholder);
    return [edit] { return edit->text().trimmed().toStdString(); };
}

const Parameter& parameterOf(const Action& action, const Field& field) {
    return *std::ranges::find(action.parameters, field.parameter, &Parameter::id);
}

} // namespace

void runEntry(const ActionHost& host, const Action& action, const MenuEntry& entry) {
    if (entry.fields.empty()) {
        host.review(action.plan, host.request(entry.subject, entry.preset));
        return;
    }
    const QString subject = entry.subject == MenuEntry::Subject::Manager
                                ? host.selection.manager().asOwner().label()
                                : describeSelection(host.selection);
    auto* dialog =
        new FormDialog(host.window, entry.id, say(entry.title, subject), entry.explanation, Tr::tr("Review"));
    std::vector<FieldReader> readers;
    for (const Field& field : entry.fields)
        readers.push_back(addField(*dialog, field, parameterOf(action, field), selectedIn(host.selection)));
    dialog->run([=, &action, &entry]() -> Result<> {
        Values values = entry.preset;
        for (std::size_t index = 0; const Field& field : entry.fields) {
            const std::string text = readers[index++]();
            if (text.empty() && !field.whenEmpty.isEmpty())
                return invalid(field.whenEmpty);
            if (text.empty())
                continue;
            if (field.check)
                TRY(field.check(text));
            values.set(field.parameter,
                       parameterOf(action, field).takesSeveral() ? splitList(text) : Strings{text});
        }
        host.review(action.plan, host.request(entry.subject, values));
        return {};
    });
}

} // namespace mainstay::ui
