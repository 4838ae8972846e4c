#pragma once

#include "core/document/field_path.h"

namespace mainstay {

/// YAML or JSON that stands inside a string, such as a ConfigMap's file, and that can be edited key by key.
class EmbeddedText {
public:
    /// Nothing unless it is one map, without aliases or repeated keys.
    static std::optional<EmbeddedText> parse(std::string_view text);

    [[nodiscard]] const Json& value() const { return value_; }

    /// The deepest keys in which the two differ. A list is one value. Nothing if they cannot be edited alike, as a
    /// JSON and a YAML text cannot.
    [[nodiscard]] std::optional<FieldPaths> keysDifferingFrom(const EmbeddedText& other) const;
    /// This text with those of these keys as `source` has or lacks them, and all else as it is. Nothing if the
    /// result would not read back as meant.
    [[nodiscard]] std::optional<std::string> withKeysOf(const EmbeddedText& source, const FieldPaths& keys) const;

private:
    /// A key and its value. Positions are in characters.
    struct Entry {
        std::string key{};
        std::size_t begin = 0;
        std::size_t end = 0;
        bool isFlow = false;
        std::vector<Entry> entries{};

        [[nodiscard]] const Entry* find(const std::string& name) const;
    };
    class Outliner;

    void addDifferences(const Entry& own, const EmbeddedText& other, const Entry& theirs, FieldPath& path,
                        FieldPaths& keys) const;
    [[nodiscard]] const Entry* entryAt(const FieldPath& path) const;
    [[nodiscard]] std::size_t lineStart(std::size_t position) const;
    [[nodiscard]] std::size_t lineEnd(std::size_t position) const;
    [[nodiscard]] std::u32string textOf(const Entry& entry, std::size_t column) const;
    [[nodiscard]] std::u32string withKeyOf(const EmbeddedText& source, const FieldPath& key) const;
    [[nodiscard]] std::u32string withoutKey(const Entry& map, const Entry& entry) const;

    std::u32string text_;
    Json value_;
    Entry root_;
};

} // namespace mainstay
