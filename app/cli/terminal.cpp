#include "app/cli/terminal.h"

#include <unistd.h>

namespace mainstay::cli {
namespace {

bool isColourTerminal(int descriptor) {
    return isatty(descriptor) != 0 && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb";
}

void writeTo(std::FILE* stream, std::string_view text) {
    std::ignore = std::fwrite(text.data(), 1, text.size(), stream);
    std::ignore = std::fflush(stream);
}

} // namespace

bool colouredOutput() {
    return isColourTerminal(STDOUT_FILENO);
}

bool hasTerminal() {
    return isatty(STDIN_FILENO) != 0;
}

void print(std::string_view text) {
    writeTo(stdout, text);
}

void printJson(const Json& value) {
    // JSON leaves some control and bidi characters raw, and reads their escapes as the same text.
    print(printable(qs(toJsonText(value, 2))).toStdString() + "\n");
}

bool outputFailed() {
    return std::ferror(stdout) != 0;
}

void inform(const QString& text, Style style) {
    writeTo(stderr, forTerminal(text, style, isColourTerminal(STDERR_FILENO)) + "\n");
}

void inform(const StyledText& text) {
    writeTo(stderr, text.toTerminal(isColourTerminal(STDERR_FILENO)));
}

void complain(const QString& error) {
    inform(say(Tr::tr("Error: %1"), error), Style::Danger);
}

void relay(const QString& text) {
    writeTo(stderr, forTerminal(QString(text).remove('\r'), Style::Plain, false));
}

bool confirm(const QString& question) {
    writeTo(stderr, forTerminal(question + " [y/N] ", Style::Strong, isColourTerminal(STDERR_FILENO)));
    std::array<char, 64> answer{};
    return std::fgets(answer.data(), answer.size(), stdin) &&
           isOneOf(lowerCase(trimmed(answer.data())), {"y", "yes"});
}

} // namespace mainstay::cli
