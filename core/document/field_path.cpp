#include "core/document/field_path.h"

#include "core/base/limits.h"

namespace mainstay {
namespace {

using Type = Segment::Type;

std::string quotedIfNeeded(const std::string& text) {
    const bool plain = !text.empty() && std::ranges::none_of(text, [](unsigned char c) {
        return c <= ' ' || contains(std::string_view("[],=\"#*\x7F"), c);
    });
    return plain ? text : toJsonText(text);
}

bool isPlainField(std::string_view name) {
    return !name.empty() &&
           std::ranges::all_of(name, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '-'; });
}

bool sameScalar(const Json& a, const Json& b) {
    // A typed path has only text for "80".
    return a.is_string() == b.is_string() ? a == b : scalarText(a) == scalarText(b);
}

std::optional<std::size_t> indexIn(const Segment& segment, const Json& list) {
    if (!list.is_array())
        return std::nullopt;
    if (segment.type == Type::Index)
        return segment.position < list.size() ? std::optional(segment.position) : std::nullopt;
    std::size_t skip = segment.position;
    for (std::size_t index = 0; index < list.size(); ++index) {
        if (segment.selects(list[index]) && skip-- == 0)
            return index;
    }
    return std::nullopt;
}

/// What "*" stands for in a container. List items go by name where they have one.
std::vector<Segment> childrenOf(const Json* container) {
    std::vector<Segment> children;
    if (!container)
        return children;
    for (const auto& [name, value] : mapAt(*container, {}))
        children.push_back(Segment::field(name));
    for (const Json& item : listAt(*container, {})) {
        if (const Json* name = member(&item, "name"))
            children.push_back({.type = Type::Item, .keys = {{"name", *name}}});
        else
            children.push_back({.type = Type::Index, .position = children.size()});
    }
    return children;
}

class PathParser {
public:
    explicit PathParser(std::string_view text) : whole_(text), rest_(trimmed(text)) {}

    Result<FieldPath> parse() {
        FieldPath path;
        accept('.');
        do {
            if (!rest_.starts_with('[') || path.size() > 0) {
                const std::string name = take(".[] \"");
                if (name.empty())
                    return malformed();
                path.push(name == "*" ? Segment{Type::Any} : Segment::field(name));
            }
            while (accept('[')) {
                path.push(TRY(bracketed()));
                if (!accept(']'))
                    return malformed();
            }
        } while (accept('.'));
        if (!rest_.empty() || path.size() > limits::kNesting)
            return malformed();
        return path;
    }

private:
    [[nodiscard]] Failure malformed() const {
        return invalid(Tr::tr("\"%1\" is not a field path. Write it like spec.containers[name=app].image or "
                              "metadata.labels[\"app.kubernetes.io/name\"]."),
                       whole_);
    }

    bool accept(char c) {
        const bool found = rest_.starts_with(c);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    std::string take(std::string_view terminators) {
        std::string text(rest_.substr(0, rest_.find_first_of(terminators)));
        rest_.remove_prefix(text.size());
        return text;
    }

    Result<std::string> word() {
        if (!rest_.starts_with('"'))
            return take("[],=#\"");
        std::size_t end = 1;
        while (end < rest_.size() && rest_[end] != '"')
            end += rest_[end] == '\\' ? 2 : 1;
        const auto text = parseJson(rest_.substr(0, end + 1));
        if (!text || end >= rest_.size())
            return malformed();
        rest_.remove_prefix(end + 1);
        return scalarText(*text);
    }

    Result<Segment> bracketed() {
        if (accept('*'))
            return Segment{Type::Any};
        Segment segment{Type::Item};
        if (accept('=')) {
            segment.type = Type::Value;
            segment.text = TRY(word());
        } else {
            const bool quoted = rest_.starts_with('"');
            std::string name = TRY(word());
            if (!rest_.starts_with('=')) {
                const auto index = parseInteger(name);
                if (!quoted && name.empty())
                    return malformed();
                if (quoted || !index || *index < 0)
                    return Segment::field(name);
                return Segment{.type = Type::Index, .position = static_cast<std::size_t>(*index)};
            }
            for (;; name = TRY(word())) {
                if (!accept('='))
                    return malformed();
                const std::string value = TRY(word());
                segment.keys.push_back({name, value, name == "protocol" && value == "TCP"});
                if (!accept(','))
                    break;
            }
        }
        if (accept('#')) {
            const auto nth = parseInteger(take("]"));
            if (!nth || *nth < 1)
                return malformed();
            segment.position = static_cast<std::size_t>(*nth - 1);
        }
        return segment;
    }

    std::string_view whole_;
    std::string_view rest_;
};

} // namespace

bool Segment::selects(const Json& listItem) const {
    if (type == Type::Value)
        return scalarText(listItem) == text;
    return type == Type::Item && std::ranges::all_of(keys, [&](const Key& key) {
               const Json* value = member(&listItem, key.name);
               return value && !value->is_null() ? sameScalar(*value, key.value) : key.isDefault;
           });
}

const Json* Segment::find(const Json* container) const {
    if (type == Type::Field || !container)
        return member(container, text);
    const auto index = indexIn(*this, *container);
    return index ? &(*container)[*index] : nullptr;
}

bool Segment::covers(const Segment& other) const {
    if (type == Type::Any)
        return true;
    return type == other.type && text == other.text && position == other.position &&
           std::ranges::all_of(keys, [&](const Key& key) {
               return std::ranges::any_of(other.keys, [&](const Key& candidate) {
                   return candidate.name == key.name && sameScalar(candidate.value, key.value);
               });
           });
}

std::string Segment::toString() const {
    const std::string nth = position > 0 ? "#" + std::to_string(position + 1) : "";
    switch (type) {
    case Type::Field: return isPlainField(text) ? "." + text : "[" + toJsonText(text) + "]";
    case Type::Value: return "[=" + quotedIfNeeded(text) + nth + "]";
    case Type::Index: return "[" + std::to_string(position) + "]";
    case Type::Any: return "[*]";
    case Type::Item: break;
    }
    Strings parts;
    for (const Key& key : keys)
        parts.push_back(quotedIfNeeded(key.name) + "=" + quotedIfNeeded(scalarText(key.value)));
    return "[" + join(parts, ",") + nth + "]";
}

FieldPath::FieldPath(Keys fields) {
    for (const auto name : fields)
        push(Segment::field(name));
}

Result<FieldPath> FieldPath::parse(std::string_view text) {
    return PathParser(text).parse();
}

FieldPath FieldPath::first(std::size_t count) const {
    FieldPath path;
    path.segments_.assign(segments_.begin(), segments_.begin() + static_cast<std::ptrdiff_t>(count));
    return path;
}

FieldPath FieldPath::after(std::size_t count) const {
    FieldPath path;
    path.segments_.assign(segments_.begin() + static_cast<std::ptrdiff_t>(count), segments_.end());
    return path;
}

FieldPath FieldPath::operator/(const FieldPath& below) const {
    FieldPath path = *this;
    path.segments_.append_range(below.segments_);
    return path;
}

bool FieldPath::covers(const FieldPath& other) const {
    return size() <= other.size() && overlaps(other);
}

bool FieldPath::overlaps(const FieldPath& other) const {
    for (std::size_t index = 0; index < std::min(size(), other.size()); ++index) {
        if (!segments_[index].covers(other.segments_[index]))
            return false;
    }
    return true;
}

std::string FieldPath::toString() const {
    std::string text;
    for (const Segment& segment : segments_)
        text += segment.toString();
    return text.starts_with('.') ? text.substr(1) : text;
}

const Json* FieldPath::find(const Json& root) const {
    const Json* current = &root;
    for (const Segment& segment : segments_)
        current = segment.find(current);
    return current;
}

Json* FieldPath::find(Json& root) const {
    return const_cast<Json*>(find(std::as_const(root)));
}

void FieldPath::set(Json& root, Json value) const {
    Json* current = &root;
    for (const Segment& segment : segments_) {
        if (segment.type == Type::Field) {
            current = &ensure(*current, {segment.text});
        } else if (const auto index = indexIn(segment, *current)) {
            current = &(*current)[*index];
        } else {
            if (!current->is_array())
                *current = Json::array();
            current = &current->emplace_back();
            for (const auto& key : segment.keys)
                (*current)[key.name] = key.value;
        }
    }
    *current = std::move(value);
}

void FieldPath::erase(Json& root) const {
    Json* container = segments_.empty() ? nullptr : parent().find(root);
    if (!container)
        return;
    if (last().type == Type::Field && container->is_object())
        container->erase(last().text);
    else if (const auto index = indexIn(last(), *container))
        container->erase(*index);
}

void FieldPath::graft(Json& target, const Json& source) const {
    const auto wildcard = std::ranges::find(segments_, Type::Any, &Segment::type);
    if (wildcard == segments_.end()) {
        const Json* value = find(source);
        if (!value) {
            erase(target);
            return;
        }
        // Never conjure a list item up from one of its fields.
        for (std::size_t count = 1; count < size(); ++count) {
            if (segments_[count - 1].type != Type::Field && !first(count).find(target))
                return;
        }
        set(target, *value);
        return;
    }
    const auto depth = static_cast<std::size_t>(wildcard - segments_.begin());
    for (const Json* side : {&std::as_const(target), &source}) {
        std::vector<Segment> children = childrenOf(first(depth).find(*side));
        // Removing an item renumbers those after it.
        if (side == &target)
            std::ranges::reverse(children);
        for (const Segment& child : children) {
            FieldPath concrete = *this;
            concrete.segments_[depth] = child;
            concrete.graft(target, source);
        }
    }
}

Result<FieldPaths> parseFieldPaths(const Strings& texts) {
    FieldPaths paths;
    for (const auto& text : texts)
        paths.push_back(TRY(FieldPath::parse(text)));
    return paths;
}

bool anyCovers(const FieldPaths& patterns, const FieldPath& path) {
    return std::ranges::any_of(patterns, [&](const FieldPath& pattern) { return pattern.covers(path); });
}

} // namespace mainstay
