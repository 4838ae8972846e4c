#pragma once

#include "core/document/json.h"

#include <QStringList>

#include <functional>

namespace mainstay {

struct Document {
    Json value;
    std::size_t line = 1;
};

struct ParsedDocuments {
    std::vector<Document> documents;
    QStringList warnings;
};

/// Where a scalar stands in the source, in characters.
struct SourceSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t column = 0;
};
/// Gets each scalar value with the keys and indexes that lead to it.
using ScalarVisitor = std::function<void(const Strings& path, const SourceSpan& span)>;

/// Reads YAML or JSON as kubectl does, leaving out empty documents. Messages name `source` and the line, and
/// never quote a value.
Result<ParsedDocuments> parseDocuments(std::string_view text, const QString& source,
                                       const ScalarVisitor& visitor = {});

/// Reads text that must hold exactly one document.
Result<Json> parseOneDocument(std::string_view text, const QString& source);

} // namespace mainstay
