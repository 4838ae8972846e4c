#include "core/document/yaml_writer.h"

#include "core/document/yaml_scalar.h"

namespace mainstay {
namespace {

class YamlWriter {
public:
    explicit YamlWriter(const YamlLineVisitor& visitor) : visitor_(visitor) {}

    std::string write(const Json& value) {
        if (value.is_structured() && !value.empty())
            writeMembers(value, 0, false);
        else
            writeLeaf(value, 2);
        return std::move(text_);
    }

private:
    void endLine() {
        text_ += '\n';
        ++line_;
    }

    void writeLeaf(const Json& value, std::size_t indent) {
        const auto block = asYamlBlock(value);
        text_ += block ? block->header : yamlScalar(value);
        endLine();
        if (!block)
            return;
        for (const auto line : block->lines) {
            text_.append(line.empty() ? 0 : indent, ' ').append(line);
            endLine();
        }
    }

    void writeKey(const std::string& key, std::size_t indent) {
        // YAML wants a longer one announced, with its colon on the next line.
        constexpr std::size_t kLongestPlainKey = 1000;
        if (key.size() > kLongestPlainKey) {
            text_.append("? ").append(key);
            endLine();
            text_.append(indent, ' ');
        } else {
            text_ += key;
        }
        text_ += ':';
    }

    /// `continued` is set where a list's dash has already started the first line.
    void writeMembers(const Json& container, std::size_t indent, bool continued) {
        for (auto entry = container.begin(); entry != container.end(); ++entry) {
            text_.append(std::exchange(continued, false) ? 0 : indent, ' ');
            if (visitor_)
                visitor_(*entry, line_);
            if (container.is_array())
                text_ += '-';
            else
                writeKey(yamlScalar(entry.key()), indent);
            if (!entry->is_structured() || entry->empty()) {
                text_ += ' ';
                writeLeaf(*entry, indent + 2);
            } else if (container.is_array()) {
                text_ += ' ';
                writeMembers(*entry, indent + 2, true);
            } else {
                endLine();
                writeMembers(*entry, entry->is_array() ? indent : indent + 2, false);
            }
        }
    }

    const YamlLineVisitor& visitor_;
    std::string text_;
    std::size_t line_ = 0;
};

bool fitsInBlock(const std::string& text) {
    const auto plainAscii = [](unsigned char c) { return (c >= ' ' && c < 0x7F) || c == '\n' || c == '\t'; };
    if (std::ranges::all_of(text, plainAscii))
        return true;
    const QString decoded = qs(text);
    return printable(decoded) == decoded && std::ranges::none_of(decoded, [](QChar c) {
               return c == QChar::ByteOrderMark || c.unicode() >= 0xFFFE;
           });
}

} // namespace

std::optional<YamlBlock> asYamlBlock(const Json& value) {
    const std::string& text = textAt(value, {});
    if (!text.contains('\n') || trimmed(text).empty() || !fitsInBlock(text))
        return std::nullopt;
    YamlBlock block{"|", split(text, '\n')};
    if (contains(std::string_view(" \t\n"), text[0]))
        block.header += '2';
    if (!text.ends_with('\n')) {
        block.header += '-';
        return block;
    }
    block.lines.pop_back();
    if (text.ends_with("\n\n"))
        block.header += '+';
    return block;
}

std::string toYaml(const Json& value, const YamlLineVisitor& visitor) {
    return YamlWriter(visitor).write(value);
}

} // namespace mainstay
