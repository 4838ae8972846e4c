#include "core/document/yaml_reader.h"

#include "core/base/limits.h"
#include "core/document/yaml_scalar.h"

#include <yaml.h>

#include <cmath>
#include <set>

namespace mainstay {
namespace {

std::string_view yamlText(const yaml_char_t* text) {
    return text ? reinterpret_cast<const char*>(text) : "";
}

std::optional<QString> likelyMistakeIn(std::string_view line) {
    if (trimmed(line).starts_with("```"))
        return Tr::tr("This line is a Markdown fence; remove it.");
    if (trimmed(line).starts_with("//") || trimmed(line).starts_with("/*"))
        return Tr::tr("JSON has no comments, and those of YAML start with #.");
    if (line.contains(":\u00a0"))
        return Tr::tr("A no-break space follows this key; type a plain space.");
    if (line.substr(0, line.find_first_not_of(" \t")).contains('\t'))
        return Tr::tr("This line holds a tab; YAML is indented with spaces.");
    return std::nullopt;
}

/// Builds values straight from libyaml's events.
class YamlReader {
public:
    YamlReader(std::string_view text, const QString& source, const ScalarVisitor& visitor)
        : text_(text), source_(source), visitor_(visitor) {
        yaml_parser_initialize(&parser_);
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()), text.size());
    }
    ~YamlReader() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }
    Q_DISABLE_COPY_MOVE(YamlReader)

    Result<ParsedDocuments> read() {
        for (TRY(advance()); event_.type != YAML_STREAM_END_EVENT; TRY(advance())) {
            if (event_.type != YAML_DOCUMENT_START_EVENT)
                continue;
            anchors_.clear();
            TRY(advance());
            const std::size_t firstLine = line();
            Json value = TRY(readNode());
            if (!value.is_null())
                parsed_.documents.push_back({std::move(value), firstLine});
        }
        return std::move(parsed_);
    }

private:
    struct Anchor {
        Json value;
        std::size_t weight = 0;
        std::size_t height = 0;
    };
    /// Roughly what one value costs in memory, besides its text.
    static constexpr std::size_t kNodeWeight = 64;

    [[nodiscard]] std::size_t line() const { return event_.start_mark.line + 1; }

    [[nodiscard]] QString located(std::size_t line, const QString& problem) const {
        return say("%1:%2: %3", source_, line, problem);
    }
    [[nodiscard]] Failure failHere(const QString& problem) const { return invalid(located(line(), problem)); }
    [[nodiscard]] Failure tooDeep() const {
        return failHere(say(Tr::tr("Nested deeper than the limit of %1 levels."), limits::kNesting));
    }

    Result<> advance() {
        yaml_event_delete(&event_);
        if (yaml_parser_parse(&parser_, &event_) != 0)
            return {};
        const QString problem = qs(parser_.problem ? parser_.problem : "out of memory");
        if (parser_.error == YAML_READER_ERROR) {
            const auto before = text_.substr(0, parser_.problem_offset);
            return invalid(located(static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
                                   say(Tr::tr("Not readable as text (%1). Save the file as UTF-8."), problem)));
        }
        QString message = say(Tr::tr("Not valid YAML: %1"), problem);
        if (parser_.context)
            message += say(Tr::tr(" (%1 at line %2)"), parser_.context, parser_.context_mark.line + 1);
        // A quote that is never closed is noticed only at the end of the text.
        if (parser_.context && std::string_view(parser_.context).contains("quoted scalar") &&
            problem.contains("end of stream"))
            return invalid(located(parser_.context_mark.line + 1, message));
        // The parser often stumbles only a line or two after the cause.
        const auto lines = split(text_, '\n');
        const std::size_t last = parser_.problem_mark.line;
        for (std::size_t back = 0; back <= std::min<std::size_t>(last, 2); ++back) {
            if (const auto cause = last - back < lines.size() ? likelyMistakeIn(lines[last - back]) : std::nullopt)
                return invalid(located(last - back + 1, *cause + ' ' + message));
        }
        return invalid(located(last + 1, message));
    }

    Result<Json> readNode() {
        if (event_.type == YAML_ALIAS_EVENT)
            return readAlias();
        if (path_.size() >= limits::kNesting)
            return tooDeep();
        const bool isScalar = event_.type == YAML_SCALAR_EVENT;
        const bool isList = event_.type == YAML_SEQUENCE_START_EVENT;
        const std::string anchor(yamlText(isScalar ? event_.data.scalar.anchor
                                          : isList ? event_.data.sequence_start.anchor
                                                   : event_.data.mapping_start.anchor));
        const std::size_t weightBefore = std::exchange(weight_, weight_ + kNodeWeight);
        const std::size_t deepestBefore = std::exchange(deepest_, path_.size());
        Json value = TRY(isScalar ? readScalar() : isList ? readList() : readMap());
        if (!anchor.empty()) {
            TRY(spend(weight_ - weightBefore));
            anchors_[anchor] = {value, weight_ - weightBefore, deepest_ - path_.size()};
        }
        deepest_ = std::max(deepest_, deepestBefore);
        return value;
    }

    Result<> spend(std::size_t weight) {
        copied_ += weight;
        if (copied_ > limits::kAliasBytes)
            return failHere(
                say(Tr::tr("Aliases expand past the limit of %1 MiB."), limits::kAliasBytes / limits::kMiB));
        return {};
    }

    Result<Json> readAlias() {
        const auto found = anchors_.find(std::string(yamlText(event_.data.alias.anchor)));
        if (found == anchors_.end())
            return failHere(
                Tr::tr("This alias has no finished anchor before it. Quote a value that starts with *."));
        const Anchor& anchor = found->second;
        TRY(spend(anchor.weight));
        weight_ += anchor.weight;
        deepest_ = std::max(deepest_, path_.size() + anchor.height);
        if (deepest_ >= limits::kNesting)
            return tooDeep();
        return anchor.value;
    }

    Result<Json> readScalar() {
        const auto& scalar = event_.data.scalar;
        const std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
        const std::string_view tag = yamlText(scalar.tag);
        weight_ += text.size();
        if (tag == "tag:yaml.org,2002:binary") {
            std::string compact(text);
            std::erase(compact, ' ');
            // As in kubectl, bytes that are not UTF-8 become U+FFFD, which is all that JSON can carry.
            if (const auto bytes = fromBase64(compact))
                return parseJson(toJsonText(*bytes));
            return failHere(Tr::tr("This value is not valid base64."));
        }
        const bool typed = tag.empty() ? scalar.style == YAML_PLAIN_SCALAR_STYLE
                                       : isOneOf(tag, {YAML_INT_TAG, YAML_BOOL_TAG, YAML_FLOAT_TAG, YAML_NULL_TAG});
        Json value = typed ? typePlainScalar(text) : Json(std::string(text));
        if (value.is_number_float() && std::isnan(value.get<double>()))
            return failHere(Tr::tr("JSON has no form for .inf or .nan. Quote the value."));
        return value;
    }

    Result<Json> readChild(std::string key) {
        path_.push_back(std::move(key));
        if (visitor_ && event_.type == YAML_SCALAR_EVENT)
            visitor_(path_, {event_.start_mark.index, event_.end_mark.index, event_.start_mark.column});
        auto value = readNode();
        path_.pop_back();
        return value;
    }

    Result<Json> readList() {
        Json::array_t list;
        for (TRY(advance()); event_.type != YAML_SEQUENCE_END_EVENT; TRY(advance()))
            list.push_back(TRY(readChild(visitor_ ? std::to_string(list.size()) : std::string())));
        return Json(std::move(list));
    }

    Result<Json> readMap() {
        Json::object_t map;
        std::set<std::string> merged;
        for (TRY(advance()); event_.type != YAML_MAPPING_END_EVENT; TRY(advance())) {
            const std::size_t keyLine = line();
            const bool plain =
                event_.type == YAML_SCALAR_EVENT && event_.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
            if (event_.type != YAML_SCALAR_EVENT && event_.type != YAML_ALIAS_EVENT)
                return failHere(Tr::tr("A key must be plain text. Is this a template that was not rendered?"));
            const Json keyValue = TRY(readNode());
            if (keyValue.is_null() || keyValue.is_structured())
                return failHere(Tr::tr("A key must be plain text. Is this a template that was not rendered?"));
            std::string key = scalarText(keyValue);
            // Pasted from a web page, these look like indentation but would become part of the key.
            if (plain && (key.starts_with("\u00A0") || key.starts_with("\uFEFF") || key.starts_with("\u200B")))
                return failHere(Tr::tr("This line starts with a no-break space or an invisible character."));
            TRY(advance());
            Json value = TRY(readChild(key));
            if (plain && key == "<<") {
                TRY(merge(map, value, merged));
                continue;
            }
            const auto [entry, added] = map.try_emplace(std::move(key));
            if (!added && merged.erase(entry->first) == 0 && entry->second != value)
                TRY(noteRepeatedKey(keyLine, entry->first));
            entry->second = std::move(value);
        }
        return Json(std::move(map));
    }

    Result<> noteRepeatedKey(std::size_t keyLine, const std::string& key) {
        // At the top, "the last wins" would silently drop a whole object.
        if (path_.empty())
            return invalid(
                located(keyLine, say(Tr::tr("The key \"%1\" appears twice. Is a --- line missing?"), key)));
        constexpr qsizetype kMostWarnings = 20;
        if (parsed_.warnings.size() < kMostWarnings)
            parsed_.warnings << located(
                keyLine, say(Tr::tr("The key \"%1\" appears twice. As with kubectl, the last one counts."), key));
        return {};
    }

    Result<> merge(Json::object_t& map, const Json& value, std::set<std::string>& merged) const {
        const Json sources = value.is_array() ? value : Json::array({value});
        for (auto source = sources.rbegin(); source != sources.rend(); ++source) {
            if (!source->is_object())
                return failHere(Tr::tr("<< needs a map or a list of maps."));
            for (const auto& [key, item] : mapAt(*source, {})) {
                map[key] = item;
                merged.insert(key);
            }
        }
        return {};
    }

    std::string_view text_;
    const QString& source_;
    const ScalarVisitor& visitor_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    ParsedDocuments parsed_;
    std::map<std::string, Anchor> anchors_;
    Strings path_;
    std::size_t weight_ = 0;
    std::size_t copied_ = 0;
    std::size_t deepest_ = 0;
};

} // namespace

Result<ParsedDocuments> parseDocuments(std::string_view text, const QString& source, const ScalarVisitor& visitor) {
    // Files that are joined keep their byte order marks. A visitor needs its positions unmoved.
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    QByteArray joined;
    if (!visitor && text.contains(kMark)) {
        joined = '\n' + QByteArray(text.data(), static_cast<qsizetype>(text.size()));
        joined.replace('\n' + QByteArray::fromStdString(std::string(kMark)), "\n").remove(0, 1);
        text = {joined.constData(), static_cast<std::size_t>(joined.size())};
    }
    if (trimmed(text).empty())
        return ParsedDocuments{};
    if (!visitor && (trimmed(text).starts_with('{') || trimmed(text).starts_with('['))) {
        if (auto values = parseJsonStream(text)) {
            ParsedDocuments parsed;
            for (Json& value : *values)
                parsed.documents.push_back({std::move(value)});
            return parsed;
        }
    }
    return YamlReader(text, source, visitor).read();
}

Result<Json> parseOneDocument(std::string_view text, const QString& source) {
    auto parsed = TRY(parseDocuments(text, source));
    if (parsed.documents.size() != 1)
        return invalid(Tr::tr("%1 must hold exactly one document, but holds %2."), source, parsed.documents.size());
    return std::move(parsed.documents.front().value);
}

} // namespace mainstay
