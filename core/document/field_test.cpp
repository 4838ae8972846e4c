#include "core/document/field_test.h"

#include "core/document/pattern.h"

namespace mainstay {
namespace {

double numberIn(const Json* value) {
    return value && value->is_primitive() ? qs(scalarText(*value)).toDouble() : 0;
}

bool fits(const FieldTest& test, const Json* value, const Json& object) {
    if (test.type == FieldTest::Type::Absent)
        return !value;
    if (test.type == FieldTest::Type::OneOf)
        return value && (contains(test.patterns, "*") || matchesAny(test.patterns, scalarText(*value)));
    const auto* field = std::get_if<FieldPath>(&test.bound);
    const double bound = field ? numberIn(field->find(object)) : std::get<double>(test.bound);
    return test.type == FieldTest::Type::Below ? numberIn(value) < bound : numberIn(value) > bound;
}

std::optional<FieldValue> passing(const FieldTest& test, const Json& object) {
    std::vector<FieldValue> values = valuesAt(test.path, object);
    if (values.empty())
        values.emplace_back();
    const auto found = std::ranges::find_if(
        values, [&](const FieldValue& each) { return fits(test, each.value, object) != test.negated; });
    return found == values.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::vector<FieldValue> valuesAt(const FieldPath& path, const Json& object) {
    std::vector<FieldValue> reached{{&object}};
    for (const Segment& segment : path.segments()) {
        const bool takesAll = segment.type == Segment::Type::Any;
        for (const FieldValue& above : std::exchange(reached, {})) {
            if (!takesAll && segment.type != Segment::Type::Item) {
                reached.push_back({segment.find(above.value), above.value});
                continue;
            }
            for (auto each = above.value->begin(); above.value->is_structured() && each != above.value->end();
                 ++each) {
                if (takesAll || segment.selects(*each))
                    reached.push_back({&*each, above.value});
            }
        }
        std::erase_if(reached, [](const FieldValue& each) { return !each.value || each.value->is_null(); });
    }
    return reached;
}

std::optional<FieldValue> passing(const FieldTests& tests, const Json& object) {
    std::optional<FieldValue> first;
    for (const FieldTest& test : tests) {
        const auto passed = passing(test, object);
        if (!passed)
            return std::nullopt;
        if (!first)
            first = passed;
    }
    return first.value_or(FieldValue());
}

} // namespace mainstay
