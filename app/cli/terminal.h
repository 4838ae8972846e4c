#pragma once

#include "core/document/json.h"
#include "core/report/styled_text.h"

namespace mainstay::cli {

constexpr int kDone = 0;
constexpr int kDiffers = 1;
constexpr int kFailed = 2;

bool colouredOutput();
/// Can a person answer a question?
bool hasTerminal();

/// To standard output, as it is.
void print(std::string_view text);
void printJson(const Json& value);
/// Did any output fail to be written, as on a full disk?
bool outputFailed();

/// These go to standard error, and cannot steer the terminal.
void inform(const QString& text, Style style = Style::Plain);
void inform(const StyledText& text);
void complain(const QString& error);
/// Passes on what a login plugin prints.
void relay(const QString& text);

bool confirm(const QString& question);

} // namespace mainstay::cli
