#include "core/actions/owner_guess.h"

namespace mainstay {
namespace {

void findValue(const Json& value, const Json& wanted, FieldPath& path, FieldPaths& found) {
    if (value == wanted)
        found.push_back(path);
    for (std::size_t index = 0; value.is_array() && index < value.size(); ++index) {
        path.push({.type = Segment::Type::Index, .position = index});
        findValue(value[index], wanted, path, found);
        path.pop();
    }
    for (const auto& [name, below] : mapAt(value, {})) {
        path.push(Segment::field(name));
        findValue(below, wanted, path, found);
        path.pop();
    }
}

/// How many of their last names are the same.
std::ptrdiff_t likeness(const FieldPath& a, const FieldPath& b) {
    const auto isSame = [](const Segment& left, const Segment& right) { return left.text == right.text; };
    return std::mismatch(a.segments().rbegin(), a.segments().rend(), b.segments().rbegin(), b.segments().rend(),
                         isSame)
               .first -
           a.segments().rbegin();
}

} // namespace

std::optional<OwnerGuess> guessSourceOf(const Change& edit, const std::vector<Holder>& holders) {
    if (!edit.live || !edit.desired || edit.isOrder)
        return std::nullopt;
    for (const Holder& holder : holders) {
        FieldPaths found;
        FieldPath path{"spec"};
        if (holder.object && isCustomKind(*holder.kind()))
            findValue(at(*holder.object->object, {"spec"}), *edit.live, path, found);
        const auto rank = [&](const FieldPath& each) { return likeness(each, edit.path); };
        std::ranges::sort(found, std::greater(), rank);
        // A flag is the same as half of all flags, so it needs its name too.
        if (!found.empty() && (found.size() == 1 || rank(found[0]) > rank(found[1])) &&
            (rank(found[0]) > 0 || !edit.live->is_boolean()))
            return OwnerGuess{holder.object, found.front()};
    }
    return std::nullopt;
}

} // namespace mainstay
