#include "app/cli/arguments.h"

#include "app/cli/commands.h"
#include "app/cli/terminal.h"

#include <CLI/CLI.hpp>

namespace mainstay::cli {
namespace {

void declare(CLI::App& app, const Parameter& parameter, Values& values) {
    using enum Parameter::Type;
    const std::string id = parameter.id();
    const std::string help = parameter.help.toStdString();
    if (parameter.type == Flag) {
        app.add_flag_function(
               parameter.names, [&values, id](std::int64_t count) { values.setFlag(id, count > 0); }, help)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
        return;
    }
    CLI::Option* option = nullptr;
    if (parameter.takesSeveral()) {
        option = app.add_option_function<Strings>(
            parameter.names, [&values, id](const Strings& all) { values.set(id, all); }, help);
        // One value at a time, or "-f a.yaml OWNER" would take the owner for a file.
        option->allow_extra_args(parameter.isOperand());
    } else if (parameter.type == Text) {
        option = app.add_option_function<std::string>(
            parameter.names, [&values, id](const std::string& text) { values.set(id, {text}); }, help);
    } else {
        option = app.add_option_function<int>(
            parameter.names, [&values, id](const int& number) { values.set(id, {std::to_string(number)}); }, help);
    }
    option->type_name(parameter.valueName)->required(parameter.required);
    if (!parameter.takesSeveral() && !parameter.isOperand())
        option->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    if (parameter.type == List)
        option->delimiter(',');
    if (parameter.type == Number)
        option->check(CLI::Range(parameter.least, parameter.most).description(""));
    if (parameter.type == Duration)
        option->transform(
            CLI::AsNumberWithUnit(std::map<std::string, int>{{"s", 1}, {"m", 60}, {"h", 3600}}).description(""));
    if (!parameter.choices.empty())
        option->check(CLI::IsMember(parameter.choices).description(""));
}

std::unique_ptr<CLI::App> declareAll(Values& values) {
    auto app = std::make_unique<CLI::App>(
        Tr::tr("Who owns what in a Kubernetes cluster, what will change, and how to take it back.").toStdString(),
        "kubectl-mainstay");
    app->set_version_flag("--version", "kubectl-mainstay " MAINSTAY_VERSION);
    app->get_formatter()->column_width(36);
    app->require_subcommand(0, 1);
    for (const Parameter& parameter : globalParameters())
        declare(*app, parameter, values);
    for (const Command& command : allCommands()) {
        const auto words = split(command.name, ' ');
        CLI::App* parent =
            words.size() == 1 ? app.get() : app->get_subcommand(std::string(words.front()))->require_subcommand(1);
        CLI::App* declared =
            parent->add_subcommand(std::string(words.back()), command.help.toStdString())->fallthrough();
        declared->footer(
            Tr::tr("Every command also takes the options that kubectl-mainstay --help lists.").toStdString());
        for (const Parameter& parameter : command.parameters)
            declare(*declared, parameter, values);
    }
    return app;
}

void describeInto(const CLI::App& app, const std::string& name, std::vector<CommandHelp>& all) {
    CommandHelp help{name, "", app.get_description()};
    for (const CLI::Option* option : app.get_options()) {
        if (option->get_positional()) {
            const std::string operand = option->get_name() + (option->get_allow_extra_args() ? "..." : "");
            help.operands += option->get_required() ? operand : "[" + operand + "]";
        } else if (name.empty() || option != app.get_help_ptr()) {
            OptionHelp& each = help.options.emplace_back(OptionHelp{
                {}, option->get_expected_min() > 0 ? option->get_type_name() : "", option->get_description()});
            std::ranges::transform(option->get_snames(), std::back_inserter(each.names),
                                   [](const auto& letter) { return "-" + letter; });
            std::ranges::transform(option->get_lnames(), std::back_inserter(each.names),
                                   [](const auto& word) { return "--" + word; });
        }
    }
    all.push_back(std::move(help));
    for (const CLI::App* command : app.get_subcommands({}))
        describeInto(*command, name.empty() ? command->get_name() : name + " " + command->get_name(), all);
}

} // namespace

std::variant<Arguments, int> parseArguments(int argc, char** argv) {
    Arguments arguments;
    const auto app = declareAll(arguments.values);
    Strings words(argv + 1, argv + argc);
    // kubectl's users also write -n=NAME.
    for (std::string& word : words) {
        if (word.size() > 3 && word[0] == '-' && word[1] != '-' && word[2] == '=')
            word.erase(2, 1);
    }
    const auto side = std::ranges::find_if(words, [](const std::string& word) {
        return word.starts_with("-f") ||
               isOneOf(split(word, '=').front(), {"--context", "--snapshot", "--filename"});
    });
    if (side != words.end())
        arguments.firstSide = side->starts_with("--") ? split(*side, '=').front().substr(2) : "filename";
    std::ranges::reverse(words);
    try {
        app->parse(words);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0)
            return app->exit(error);
        complain(qs(error.what()) + '\n' + Tr::tr("Run with --help for more information."));
        return kFailed;
    }
    std::string name;
    for (const CLI::App* level = app.get(); !level->get_subcommands().empty();) {
        level = level->get_subcommands().front();
        name += (name.empty() ? "" : " ") + level->get_name();
    }
    if (!name.empty()) {
        arguments.command = &*std::ranges::find(allCommands(), name, &Command::name);
        return arguments;
    }
    inform(qs(app->help()));
    return kFailed;
}

std::vector<CommandHelp> describeCommands() {
    Values unused;
    std::vector<CommandHelp> all;
    describeInto(*declareAll(unused), "", all);
    return all;
}

} // namespace mainstay::cli
