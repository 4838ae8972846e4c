#include "core/document/embedded_text.h"

#include "core/base/limits.h"
#include "core/document/yaml_reader.h"

#include <yaml.h>

namespace mainstay {
namespace {

/// A map that has lost its last key reads as null in block style.
Json withoutEmptyMaps(Json value) {
    for (auto entry = value.begin(); value.is_object() && entry != value.end();) {
        *entry = withoutEmptyMaps(std::move(*entry));
        entry = entry->is_null() || *entry == Json::object() ? value.erase(entry) : std::next(entry);
    }
    return value;
}

} // namespace

class EmbeddedText::Outliner {
public:
    Outliner(std::string_view bytes, const std::u32string& text) : text_(text) {
        yaml_parser_initialize(&parser_);
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    }
    ~Outliner() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }
    Q_DISABLE_COPY_MOVE(Outliner)

    std::optional<Entry> run() {
        while (advance() && event_.type != YAML_MAPPING_START_EVENT) {
        }
        Entry root;
        return read(root) ? std::optional(std::move(root)) : std::nullopt;
    }

private:
    bool advance() {
        yaml_event_delete(&event_);
        return yaml_parser_parse(&parser_, &event_) != 0 && event_.type != YAML_ALIAS_EVENT &&
               event_.type != YAML_STREAM_END_EVENT;
    }

    /// A block's end lies at whatever follows it, and a literal's after its blank lines.
    void noteEnd() {
        std::size_t end = std::min(event_.end_mark.index, text_.size());
        while (end > end_ && contains(std::u32string_view(U" \r\n"), text_[end - 1]))
            --end;
        end_ = std::max(end_, end);
    }

    /// From the current event to the end of its value.
    bool read(Entry& entry) {
        const bool isMap = event_.type == YAML_MAPPING_START_EVENT;
        const bool isList = event_.type == YAML_SEQUENCE_START_EVENT;
        entry.isFlow = isMap ? event_.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                             : isList && event_.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        while ((isMap || isList) && advance() && event_.type != YAML_MAPPING_END_EVENT &&
               event_.type != YAML_SEQUENCE_END_EVENT) {
            Entry inner{.begin = event_.start_mark.index};
            if (isMap && event_.type == YAML_SCALAR_EVENT)
                inner.key.assign(reinterpret_cast<const char*>(event_.data.scalar.value),
                                 event_.data.scalar.length);
            if ((isMap && !advance()) || !read(inner))
                return false;
            if (isMap)
                entry.entries.push_back(std::move(inner));
        }
        if (entry.isFlow || event_.type == YAML_SCALAR_EVENT)
            noteEnd();
        entry.end = end_;
        return event_.type == (isMap    ? YAML_MAPPING_END_EVENT
                               : isList ? YAML_SEQUENCE_END_EVENT
                                        : YAML_SCALAR_EVENT);
    }

    const std::u32string& text_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    std::size_t end_ = 0;
};

const EmbeddedText::Entry* EmbeddedText::Entry::find(const std::string& name) const {
    const auto found = std::ranges::find(entries, name, &Entry::key);
    return found == entries.end() ? nullptr : &*found;
}

std::optional<EmbeddedText> EmbeddedText::parse(std::string_view text) {
    if (text.size() > limits::kMiB || !text.contains(':') || (!text.contains('\n') && !text.starts_with('{')) ||
        text.contains("\xEF\xBB\xBF"))
        return std::nullopt;
    auto parsed = parseDocuments(text, {});
    if (!parsed || parsed->documents.size() != 1 || !parsed->warnings.isEmpty() ||
        !parsed->documents.front().value.is_object())
        return std::nullopt;
    EmbeddedText made;
    made.text_ = qs(text).toStdU32String();
    made.value_ = std::move(parsed->documents.front().value);
    auto root = Outliner(text, made.text_).run();
    if (!root || root->entries.empty())
        return std::nullopt;
    made.root_ = std::move(*root);
    return made;
}

void EmbeddedText::addDifferences(const Entry& own, const EmbeddedText& other, const Entry& theirs, FieldPath& path,
                                  FieldPaths& keys) const {
    const Json& ours = *path.find(value_);
    const Json& others = *path.find(other.value_);
    // A key such as `yes` or `0x10` is read as another text than it is written in.
    const auto isAsWritten = [](const Entry& map, const Json& value) {
        return !map.entries.empty() && map.entries.size() == value.size() &&
               std::ranges::all_of(map.entries, [&](const Entry& each) { return value.contains(each.key); });
    };
    if (own.isFlow != theirs.isFlow || !isAsWritten(own, ours) || !isAsWritten(theirs, others)) {
        keys.push_back(path);
        return;
    }
    for (const Entry* map : {&theirs, &own}) {
        for (const Entry& entry : map->entries) {
            const Json* a = member(&ours, entry.key);
            const Json* b = member(&others, entry.key);
            if (a && b && (map == &own || *a == *b))
                continue;
            path.push(Segment::field(entry.key));
            a&& b ? addDifferences(*own.find(entry.key), other, entry, path, keys) : keys.push_back(path);
            path.pop();
        }
    }
}

std::optional<FieldPaths> EmbeddedText::keysDifferingFrom(const EmbeddedText& other) const {
    FieldPath path;
    FieldPaths keys;
    addDifferences(root_, other, other.root_, path, keys);
    return keys.size() == 1 && keys.front().size() == 0 ? std::nullopt : std::optional(keys);
}

const EmbeddedText::Entry* EmbeddedText::entryAt(const FieldPath& path) const {
    const Entry* entry = &root_;
    for (const Segment& segment : path.segments())
        entry = entry ? entry->find(segment.text) : nullptr;
    return entry;
}

std::size_t EmbeddedText::lineStart(std::size_t position) const {
    return position == 0 ? 0 : text_.rfind(U'\n', position - 1) + 1;
}

std::size_t EmbeddedText::lineEnd(std::size_t position) const {
    return std::min(text_.find_first_of(U"\r\n", position), text_.size());
}

/// As it would be written where its first line is indented by `column`.
std::u32string EmbeddedText::textOf(const Entry& entry, std::size_t column) const {
    const std::size_t own = text_.find_first_not_of(U' ', lineStart(entry.begin)) - lineStart(entry.begin);
    return QString::fromStdU32String(text_.substr(entry.begin, entry.end - entry.begin))
        .replace('\n' + QString(static_cast<qsizetype>(own), ' '),
                 '\n' + QString(static_cast<qsizetype>(column), ' '))
        .toStdU32String();
}

std::u32string EmbeddedText::withoutKey(const Entry& map, const Entry& entry) const {
    std::u32string text = text_;
    if (!map.isFlow)
        return text.erase(lineStart(entry.begin),
                          std::min(text_.find(U'\n', entry.end), text_.size() - 1) + 1 - lineStart(entry.begin));
    // One comma goes with it.
    const bool isLast = &entry == &map.entries.back();
    const std::size_t begin = isLast && map.entries.size() > 1 ? std::prev(&entry)->end : entry.begin;
    return text.erase(begin, (isLast ? entry.end : std::next(&entry)->begin) - begin);
}

std::u32string EmbeddedText::withKeyOf(const EmbeddedText& source, const FieldPath& key) const {
    const Entry& map = *entryAt(key.parent());
    const Entry* own = map.find(key.last().text);
    const Entry* theirs = source.entryAt(key);
    if (!theirs)
        return withoutKey(map, *own);
    const Entry& first = map.entries.front();
    const std::size_t start = lineStart(first.begin);
    const std::size_t column = text_.find_first_not_of(U' ', start) - start;
    const std::u32string written = source.textOf(*theirs, column);
    std::u32string text = text_;
    if (own)
        return text.replace(own->begin, own->end - own->begin, written);

    // It goes after the nearest key that it follows in the source.
    const Entry* before = nullptr;
    for (const Entry& each : source.entryAt(key.parent())->entries) {
        if (&each == theirs)
            break;
        before = map.find(each.key) ? map.find(each.key) : before;
    }
    const std::u32string newline = text_.contains(U"\r\n") ? U"\r\n" : U"\n";
    const std::u32string gap = std::u32string(map.isFlow ? U"," : U"") +
                               (start + column == first.begin ? newline + std::u32string(column, U' ') : U"");
    return before ? text.insert(map.isFlow ? before->end : lineEnd(before->end), gap + written)
                  : text.insert(first.begin, written + gap);
}

std::optional<std::string> EmbeddedText::withKeysOf(const EmbeddedText& source, const FieldPaths& keys) const {
    // Removals come last, so that each map still has a key to go by.
    FieldPaths ordered = keys;
    std::ranges::stable_partition(ordered, [&](const FieldPath& key) { return source.entryAt(key) != nullptr; });
    std::optional<EmbeddedText> edited = *this;
    std::string text = QString::fromStdU32String(text_).toStdString();
    Json meant = value_;
    for (const FieldPath& key : ordered) {
        if (!edited || !edited->entryAt(key.parent()) || edited->entryAt(key.parent())->entries.empty() ||
            (!edited->entryAt(key) && !source.entryAt(key)))
            return std::nullopt;
        text = QString::fromStdU32String(edited->withKeyOf(source, key)).toStdString();
        edited = parse(text + "\n");
        if (edited)
            edited->text_.pop_back();
        key.graft(meant, source.value_);
    }
    const auto read = parseDocuments(text, {});
    const Json result = !read || read->documents.size() != 1 ? Json::object() : read->documents.front().value;
    return read && withoutEmptyMaps(result) == withoutEmptyMaps(meant) ? std::optional(text) : std::nullopt;
}

} // namespace mainstay
