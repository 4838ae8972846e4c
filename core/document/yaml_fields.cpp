#include "core/document/yaml_fields.h"

#include "core/document/yaml_reader.h"

#include <QRegularExpression>

namespace mainstay {

namespace {

bool isMistyped(const Schema& schema, const QString& value) {
    const std::string type = schema.typeLabel();
    const auto read =
        isOneOf(type, {"integer", "boolean"}) ? parseOneDocument("value: " + value.toStdString(), {}) : cancelled();
    const Json parsed = read ? at(*read, {"value"}) : Json();
    return !parsed.is_null() && !(type == "integer" ? parsed.is_number() : parsed.is_boolean());
}

} // namespace

std::vector<LineField> fieldsByLine(std::string_view yaml, const Schema& schema) {
    struct Level {
        qsizetype indent = -1;
        LineField field;
        /// Its value began on its own line, so all below it is that value.
        bool isLeaf = false;
    };
    static const QRegularExpression kLine(
        R"re(^( *+)((?:- +|-$)*+)(?:"?([^\s"#{\[][^\s"]*?)"?:(?: +|$))?([^#]?))re");
    std::vector<Level> open{{.field = {.schema = schema}}};
    std::vector<LineField> fields;
    for (const std::string_view text : split(yaml, '\n')) {
        const QString start = qs(text.substr(0, 1000));
        const auto line = kLine.match(start);
        const bool isItem = line.capturedLength(2) > 0;
        const bool isBlank = !isItem && line.capturedLength(3) + line.capturedLength(4) == 0;
        // A list may stand as far in as its key. So a key counts twice its column, and a dash one more.
        const qsizetype indent = 2 * line.capturedLength(1) + (isItem ? 1 : 0);
        while (!isBlank && open.back().indent >= indent)
            open.pop_back();
        if (isBlank || open.back().isLeaf) {
            fields.push_back({open.back().field.name, open.back().field.schema});
            continue;
        }
        const bool hasValue = line.capturedLength(4) > 0;
        const std::string name = line.captured(3).toStdString();
        if (isItem)
            open.push_back(
                {indent, {open.back().field.name, open.back().field.schema.item()}, hasValue && name.empty()});
        if (const Schema above = open.back().field.schema; !name.empty())
            open.push_back({2 * line.capturedEnd(2),
                            {name, above.field(name), above.lacksField(name),
                             hasValue && isMistyped(above.field(name), start.mid(line.capturedStart(4)))},
                            hasValue});
        fields.push_back(open.back().field);
    }
    return fields;
}

} // namespace mainstay
