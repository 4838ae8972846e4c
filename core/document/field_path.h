#pragma once

#include "core/document/json.h"

namespace mainstay {

/// One step of a FieldPath: a map's field, a list's item, or any of either.
struct Segment {
    enum class Type { Field, Item, Value, Index, Any };

    struct Key {
        std::string name;
        Json value;
        /// The item may leave this key out, as a port may leave out "protocol: TCP".
        bool isDefault = false;
    };

    Type type = Type::Field;
    /// A field's name, or the text of a set's value.
    std::string text{};
    std::vector<Key> keys{};
    /// A list index, or which of several items with the same keys is meant, from 0.
    std::size_t position = 0;
    /// Whether a set's value is a string, which its text does not tell.
    bool isString = true;

    static Segment field(std::string_view name) { return {Type::Field, std::string(name)}; }

    [[nodiscard]] bool selects(const Json& listItem) const;
    [[nodiscard]] const Json* find(const Json* container) const;
    /// As a pattern, does it name `other`? It may give fewer keys than `other` has.
    [[nodiscard]] bool covers(const Segment& other) const;
    [[nodiscard]] std::string toString() const;
};

/// A place in an object: `spec.containers[name=app].image` or `metadata.labels["istio.io/rev"]`.
class FieldPath {
public:
    FieldPath() = default;
    FieldPath(Keys fields);
    static Result<FieldPath> parse(std::string_view text);

    [[nodiscard]] const std::vector<Segment>& segments() const { return segments_; }
    [[nodiscard]] std::size_t size() const { return segments_.size(); }
    [[nodiscard]] const Segment& last() const { return segments_.back(); }
    [[nodiscard]] FieldPath first(std::size_t count) const;
    [[nodiscard]] FieldPath after(std::size_t count) const;
    [[nodiscard]] FieldPath parent() const { return first(size() - 1); }
    [[nodiscard]] FieldPath operator/(const FieldPath& below) const;
    void push(Segment segment) { segments_.push_back(std::move(segment)); }
    void pop() { segments_.pop_back(); }

    /// Is `other` this place, or below it?
    [[nodiscard]] bool covers(const FieldPath& other) const;
    /// Is either at or below the other?
    [[nodiscard]] bool overlaps(const FieldPath& other) const;
    [[nodiscard]] std::string toString() const;

    [[nodiscard]] const Json* find(const Json& root) const;
    [[nodiscard]] Json* find(Json& root) const;
    /// Creates what is missing on the way. A new list item goes last.
    void set(Json& root, Json value) const;
    void erase(Json& root) const;
    /// Makes `target` agree with `source` at every place that this path names, present or absent.
    void graft(Json& target, const Json& source) const;

private:
    std::vector<Segment> segments_;
};

using FieldPaths = std::vector<FieldPath>;

Result<FieldPaths> parseFieldPaths(const Strings& texts);
bool anyCovers(const FieldPaths& patterns, const FieldPath& path);

} // namespace mainstay
