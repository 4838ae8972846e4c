#include "core/patch/field_filter.h"

#include "core/document/embedded_text.h"

namespace mainstay {
namespace {

/// Follows a pattern through one object.
class PatternWalk {
public:
    PatternWalk(const FieldPath& pattern, const Json& object, const Schema& schema) : pattern_(pattern) {
        follow(0, object, schema, false);
    }

    bool reachesAnything = false;
    /// The pattern as changes would spell it, wherever that differs.
    FieldPaths respelled;

private:
    void follow(std::size_t depth, const Json& value, const Schema& schema, bool differs) {
        if (depth == pattern_.size()) {
            reachesAnything = true;
            return;
        }
        if (const auto text = EmbeddedText::parse(textAt(value, {}))) {
            follow(depth, text->value(), Schema(), differs);
            return;
        }
        const Segment& segment = pattern_.segments()[depth];
        if (value.is_array()) {
            followItems(depth, listAt(value, {}), schema, differs);
            return;
        }
        for (const auto& [name, child] : mapAt(value, {})) {
            if (segment.covers(Segment::field(name)))
                enter(Segment::field(name), depth + 1, child, schema.field(name), differs);
        }
    }

    void followItems(std::size_t depth, const Json::array_t& items, const Schema& schema, bool differs) {
        using enum Segment::Type;
        const Segment& segment = pattern_.segments()[depth];
        const auto keys = schema.identify(items);
        for (std::size_t index = 0; index < items.size(); ++index) {
            const Segment position{.type = Index, .position = index};
            const Segment& item = keys ? (*keys)[index] : position;
            if (segment.type == Field)
                enter(item, depth, items[index], schema.item(), true);
            else if (segment.covers(position) || segment.selects(items[index]))
                enter(item, depth + 1, items[index], schema.item(),
                      differs || (keys && !segment.covers(item) && segment.position == item.position) ||
                          (keys && segment.type == Index));
        }
    }

    void enter(const Segment& segment, std::size_t depth, const Json& value, const Schema& schema, bool differs) {
        walked_.push(segment);
        if (differs && segment.type != Segment::Type::Field)
            respelled.push_back(walked_ / pattern_.after(depth));
        follow(depth, value, schema, differs);
        walked_.pop();
    }

    const FieldPath& pattern_;
    FieldPath walked_;
};

} // namespace

FieldPaths spelledOut(const FieldPaths& patterns, const Sides& sides) {
    FieldPaths paths = patterns;
    for (const FieldPath& pattern : patterns) {
        for (const JsonPtr& side : {sides.live, sides.desired}) {
            if (side)
                paths.append_range(std::views::as_rvalue(PatternWalk(pattern, *side, sides.schema).respelled));
        }
    }
    return paths;
}

bool namesAnyField(const FieldPath& pattern, const Sides& sides) {
    return std::ranges::any_of(std::array{sides.live, sides.desired}, [&](const JsonPtr& side) {
        return side && PatternWalk(pattern, *side, sides.schema).reachesAnything;
    });
}

} // namespace mainstay
