#include "app/cli/commands.h"

namespace mainstay::cli {
namespace {

Strings optionNames(const CommandHelp& command) {
    Strings names;
    for (const OptionHelp& option : command.options)
        names.append_range(option.names);
    return names;
}

/// The last word of each command that stands directly below `parent`.
Strings commandsBelow(const std::vector<CommandHelp>& all, const std::string& parent) {
    Strings names;
    for (const CommandHelp& command : all) {
        const auto space = command.name.rfind(' ');
        if (!command.name.empty() && command.name.substr(0, space == std::string::npos ? 0 : space) == parent)
            names.push_back(command.name.substr(space + 1));
    }
    return names;
}

/// For each command, a `case` arm that sets the shell's `commands` and `options`, as lists between the brackets.
std::string caseArms(const std::vector<CommandHelp>& all, const QString& open, const QString& close) {
    QString arms;
    for (const CommandHelp& command : std::span(all).subspan(1))
        arms += say("        %1) commands=%2 options=%3 ;;\n", split(command.name, ' ').back(),
                    open + qs(join(commandsBelow(all, command.name), " ")) + close,
                    open + qs(join(optionNames(command), " ")) + close);
    return arms.toStdString();
}

std::string bashCompletion(const std::vector<CommandHelp>& all) {
    return R"sh(_kubectl_mainstay() {
    local current=${COMP_WORDS[COMP_CWORD]} word commands options
    if [[ ${COMP_WORDS[COMP_CWORD-1]} == --context ]]; then
        COMPREPLY=()
        while IFS= read -r word; do
            [[ $word == "$current"* ]] && COMPREPLY+=("$(printf %q "$word")")
        done < <(kubectl config get-contexts -o name 2>/dev/null)
        return
    fi
    commands=')sh" +
           join(commandsBelow(all, ""), " ") +
           R"sh('
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in
)sh" + caseArms(all, "'", "'") +
           R"sh(        esac
    done
    [[ $current == -* ]] && commands="$options )sh" +
           join(optionNames(all.front()), " ") + R"sh("
    # shellcheck disable=SC2207
    COMPREPLY=($(compgen -W "$commands" -- "$current"))
}
complete -o default -F _kubectl_mainstay kubectl-mainstay
)sh";
}

std::string zshCompletion(const std::vector<CommandHelp>& all) {
    return "#compdef kubectl-mainstay\nlocal -a commands options\ncommands=(" + join(commandsBelow(all, ""), " ") +
           ")\nlocal word\nfor word in ${words[2,CURRENT-1]}; do\n    case $word in\n" + caseArms(all, "(", ")") +
           "    esac\ndone\nif [[ $PREFIX == -* ]]; then\n    compadd -- $options " +
           join(optionNames(all.front()), " ") + "\nelse\n    compadd -- $commands || _files\nfi\n";
}

std::string fishCompletion(const std::vector<CommandHelp>& all) {
    std::string script;
    for (const CommandHelp& command : all) {
        const auto words = split(command.name, ' ');
        if (!command.name.empty())
            script.append("complete -c kubectl-mainstay -f -n ")
                .append(words.size() == 1 ? "__fish_use_subcommand"
                                          : "'__fish_seen_subcommand_from " + std::string(words[0]) + "'")
                .append(" -a ")
                .append(words.back())
                .append(" -d ")
                .append(shellQuoted(command.description))
                .append("\n");
        for (const OptionHelp& option : command.options) {
            script += "complete -c kubectl-mainstay";
            if (!command.name.empty())
                script.append(" -n '__fish_seen_subcommand_from ").append(words.back()).append("'");
            for (const auto& name : option.names)
                script += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
            script.append(option.valueName.empty() ? "" : " -r")
                .append(" -d ")
                .append(shellQuoted(option.description))
                .append("\n");
        }
    }
    return script;
}

std::string manPage(const std::vector<CommandHelp>& all) {
    const auto roff = [](const std::string& text) { return qs(text).replace('-', "\\-").toStdString(); };
    std::string page =
        ".TH KUBECTL\\-MAINSTAY 1 \"\" \"Mainstay " MAINSTAY_VERSION "\"\n.SH NAME\n"
        "kubectl\\-mainstay \\- see who owns Kubernetes objects, review patches, and take them back\n"
        ".SH SYNOPSIS\n.B kubectl mainstay\n.I COMMAND\n[\\fIOPTIONS\\fR]\n.SH DESCRIPTION\n"
        "A command that writes shows its Plan and asks first.\nAn OBJECT is TYPE/NAME as kubectl spells it.\n"
        "An OWNER may also be helm/RELEASE or istiooperator/NAME.\n.SH OPTIONS\n";
    for (const CommandHelp& command : all) {
        if (!command.name.empty())
            page.append(&command == &all[1] ? ".SH COMMANDS\n" : "")
                .append(".SS \"")
                .append(trimmed(command.name + " " + command.operands))
                .append("\"\n")
                .append(roff(command.description))
                .append(".\n");
        for (const OptionHelp& option : command.options)
            page.append(".TP\n\\fB")
                .append(roff(join(option.names, ", ")))
                .append("\\fR \\fI")
                .append(option.valueName)
                .append("\\fR\n\\&")
                .append(roff(option.description))
                .append("\n");
    }
    return page +
           ".SH EXIT STATUS\n0 if done or there is nothing to do, 1 if diff or compare found something to change,\n"
           "2 on an error or a refusal.\n.SH SEE ALSO\n.BR mainstay (1)\n";
}

} // namespace

Result<int> runCompletion(Invocation& invocation) {
    const std::string shell = invocation.args.values.text("SHELL");
    print((shell == "bash"   ? bashCompletion
           : shell == "zsh"  ? zshCompletion
           : shell == "fish" ? fishCompletion
                             : manPage)(describeCommands()));
    return kDone;
}

} // namespace mainstay::cli
