#pragma once

#include "core/document/operator_rules.h"

namespace mainstay {

/// An error names `file` and the line.
Result<OperatorRules> parseRuleFile(const std::string& text, const QString& file);

/// The files in the user's folder, and then the shipped ones whose names those do not have.
RuleBook readRuleBook(const QString& usersFolder);

} // namespace mainstay
