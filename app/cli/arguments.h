#pragma once

#include "core/tasks/parameter.h"

#include <variant>

namespace mainstay::cli {

class Invocation;

struct Command {
    /// "tree", or "patch create".
    std::string name;
    QString help;
    std::vector<Parameter> parameters{};
    /// Returns the program's exit status. Null for one that only groups others.
    std::function<Result<int>(Invocation&)> run{};
};

/// What was typed.
struct Arguments {
    const Command* command = nullptr;
    /// Those of the command, and those that every command takes.
    Values values;
    /// Of the options context, snapshot and filename, the one that came first.
    std::string firstSide;

    [[nodiscard]] std::string output() const { return values.text("output"); }
    [[nodiscard]] bool wantsJson() const { return output() == "json"; }
    [[nodiscard]] bool wantsText() const { return isOneOf(output(), {"", "text"}); }
};

/// The arguments, or the exit status if there is nothing more to do, as after --help or a mistake.
std::variant<Arguments, int> parseArguments(int argc, char** argv);

struct OptionHelp {
    /// "-n", "--namespace"
    Strings names;
    /// Empty for a flag.
    std::string valueName;
    std::string description;
};
struct CommandHelp {
    /// Empty for the options that every command takes.
    std::string name;
    std::string operands;
    std::string description;
    std::vector<OptionHelp> options;
};
/// For the man page and shell completion, so that neither can fall behind.
std::vector<CommandHelp> describeCommands();

} // namespace mainstay::cli
