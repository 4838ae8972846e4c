#pragma once

#include "core/execute/consequences.h"
#include "core/ownership/graph.h"
#include "core/patch/target.h"
#include "core/tasks/request.h"

namespace mainstay {

/// The first selected node in the window, and the owner that it belongs to.
struct Selected {
    const Graph* graph;
    const Node* node;
    const Node* manager;
};

/// What an entry of a menu needs. The first that fails is the reason why it is disabled.
enum Need : std::uint8_t {
    kContext = 0,
    kNode = 1U << 0U,
    kObject = 1U << 1U,
    kWritable = 1U << 2U,
    kPatchRight = 1U << 3U,
    kDeleteRight = 1U << 4U,
    kSingle = 1U << 5U,
};
constexpr unsigned kChange = kObject | kWritable | kPatchRight;

/// One row of an action's form. Its parameter's type decides the widget.
struct Field {
    struct Choice {
        std::string value;
        QString label;
    };

    std::string parameter;
    /// With none, the choices are radio buttons.
    QString label{};
    /// What an empty field means.
    QString placeholder{};
    /// Set where it must not be empty: the complaint.
    QString whenEmpty{};
    std::function<std::vector<Choice>(const Selected&)> choices{};
    std::function<Result<>(const std::string&)> check{};
};

/// An action as the window offers it, in the menus and the palette.
struct MenuEntry {
    enum class Menu { Owner, Object };
    enum class Subject { None, Selection, Manager };

    /// Of several entries with one id, the first that applies is shown.
    const char* id = "";
    Menu menu = Menu::Object;
    /// Its place in the menu. A separator stands between the tens.
    int rank = 0;
    QString text{};
    const char* keys = "";
    unsigned needs = kNode | kWritable;
    Subject subject = Subject::Selection;
    std::function<bool(const Selected&)> applies{};
    /// Why it cannot run although its needs are met; empty if it can.
    std::function<QString(const Selected&)> obstacle{};
    Values preset{};
    /// With fields, a form comes before the review. %1 in the title is the subject.
    QString title{};
    QString explanation{};
    std::vector<Field> fields{};
};

/// Something that a person can ask for. Its subcommand, completions, menu entries and form all come from here.
struct Action {
    enum class Effect { Compares, Writes };
    enum class Wait { Never, Rollout, Confirmation };

    std::string id;
    QString help;
    /// Without those that the effect brings, such as --yes.
    std::vector<Parameter> parameters;
    Planner plan;
    Effect effect = Effect::Writes;
    /// What it offers to wait for.
    Wait waitsFor = Wait::Never;
    std::vector<MenuEntry> entries{};
    /// If set, it works on one context at a time, and this may know which: empty for the current one.
    std::function<Result<std::string>(const Request&)> contextOf{};
};

/// core/tools/registry.cpp defines it.
const std::vector<Action>& allActions();
const Action& actionNamed(std::string_view id);

/// An operand that names an object or an owner.
Parameter subjectOperand(const std::string& name, bool required = true);
/// "TYPE/NAME", and each way's own spelling.
QString ownerSpellings();

} // namespace mainstay
