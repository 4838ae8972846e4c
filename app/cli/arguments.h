#pragma once

#include "core/base/text.h"

#include <variant>

namespace mainstay::cli {

/// Everything that any command can be given, as it was typed.
struct Arguments {
    /// "tree", or "patch create".
    std::string command;

    std::string kubeconfig;
    Strings contexts;
    /// Before any snapshot or file.
    bool contextCameFirst = true;
    Strings snapshots;
    std::string ns;
    std::string revision;
    std::string output;
    bool readOnly = false;
    bool verbose = false;

    /// The OWNER, OBJECT, ID, FILE or SHELL after the command.
    std::string subject;
    Strings objects;

    bool yes = false;
    bool dryRun = false;
    bool force = false;
    Strings allow;
    bool wait = false;
    int timeoutSeconds = 300;

    bool allNamespaces = false;
    bool health = false;

    Strings files;
    std::string original;
    std::string patchType = "auto";
    std::string istioctl;
    Strings values;
    Strings only;
    Strings ignore;
    bool prune = false;
    bool removeExtra = false;
    bool replace = false;
    bool upgrade = false;
    bool remember = false;
    bool watch = false;
    bool releaseOnDelete = false;

    std::string owner;
    std::string ownerNamespace;
    std::optional<std::string> selector;
    Strings kinds;
    std::string cascade = "background";
    std::string finalizer;
    std::string release;
    std::string releaseNamespace;
    bool retire = false;
    std::string reason;
    int holdMinutes = 0;
    bool lift = false;

    Strings select;
    Strings tolerate;
    Strings untolerate;
    std::string component;

    std::string current;
    std::string desired;
    std::string patch;
    bool showSecrets = false;

    std::optional<std::string> setMode;
    std::optional<std::string> setNamespaces;
    std::optional<std::string> setExcludedKinds;
    std::optional<int> keepDays;

    bool empty = false;
    std::string kubernetes;

    [[nodiscard]] bool wantsJson() const { return output == "json"; }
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
