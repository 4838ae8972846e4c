#include "core/report/alignment.h"

#include "core/document/object.h"
#include "core/document/yaml_scalar.h"
#include "core/document/yaml_writer.h"
#include "core/patch/text_keys.h"
#include "core/report/line_diff.h"

#include <set>

namespace mainstay {
namespace {

using Triple = std::array<const Json*, kSideCount>;

/// Walks down only where changes lie. Everything else is written as plain YAML and aligned by its lines.
class Aligner {
public:
    explicit Aligner(const Changes& changes) {
        for (std::size_t index = 0; index < changes.size(); ++index) {
            const FieldPath& path = changes[index].path;
            (changes[index].isOrder ? orderChanges_ : changes_)[path.toString()] = static_cast<int>(index);
            for (std::size_t depth = 1; depth < path.size() + (changes[index].isOrder ? 1 : 0); ++depth)
                ancestors_.insert(path.first(depth).toString());
        }
    }

    void walkMap(const Triple& sides, const Schema& schema, std::size_t indent, const Strings& first = {}) {
        std::set<std::string_view> rest;
        for (const Json* side : sides) {
            for (const auto& entry : side ? mapAt(*side, {}) : mapAt(kNothing, {}))
                rest.insert(entry.first);
        }
        std::vector<std::string_view> names;
        std::ranges::copy_if(first, std::back_inserter(names),
                             [&](const std::string& name) { return rest.erase(name) > 0; });
        names.append_range(rest);
        for (const auto name : names) {
            path_.push(Segment::field(name));
            walkMember({member(sides[0], name), member(sides[1], name), member(sides[2], name)}, schema.field(name),
                       indent);
            path_.pop();
        }
    }

    std::vector<AlignedRow> rows;

private:
    static inline const Json kNothing;

    static int lookUp(const std::unordered_map<std::string, int>& changes, const std::string& path) {
        const auto found = changes.find(path);
        return found == changes.end() ? AlignedRow::kNoChange : found->second;
    }

    static bool allAre(const Triple& sides, Json::value_t type) {
        return std::ranges::all_of(
            sides, [type](const Json* side) { return !side || side->is_null() || side->type() == type; });
    }

    /// A text with carriage returns or escapes in it would otherwise be quoted, and compared as one line.
    static Json inLines(const Json& value) {
        const std::string& text = textAt(value, {});
        return contains(trimmed(text), '\n') ? Json(printable(qs(text)).toStdString()) : value;
    }

    std::string indented(std::size_t side, std::size_t indent, std::string_view line) {
        std::string text(indent, ' ');
        if (const auto dash = std::exchange(pendingDash_.at(side), std::nullopt))
            text.at(*dash) = '-';
        return text.append(line);
    }

    void addRow(const Triple& sides, std::size_t indent, const std::function<std::string(std::size_t)>& line,
                int change) {
        AlignedRow& row = rows.emplace_back(AlignedRow{{}, change});
        for (std::size_t side = 0; side < kSideCount; ++side) {
            if (sides.at(side))
                row.text.at(side) = indented(side, indent, line(side));
        }
    }

    void addWhole(const Triple& sides, std::size_t indent, int change) {
        const bool isItem = path_.last().type != Segment::Type::Field;
        std::array<std::string, kSideCount> texts;
        std::array<Lines, kSideCount> lines;
        for (std::size_t side = 0; side < kSideCount; ++side) {
            if (const Json* value = sides.at(side))
                texts.at(side) =
                    toYaml(isItem ? Json::array({*value}) : Json::object({{path_.last().text, inLines(*value)}}));
            lines.at(side) = linesOf(texts.at(side));
        }
        for (const auto& numbers : alignLines(lines[kOriginal], lines[kLive], lines[kDesired])) {
            AlignedRow& row = rows.emplace_back(AlignedRow{{}, change});
            for (std::size_t side = 0; side < kSideCount; ++side) {
                if (numbers.at(side) != kNoLine)
                    row.text.at(side) = indented(side, indent, lines.at(side)[numbers.at(side)]);
            }
        }
    }

    void walkMember(const Triple& sides, const Schema& schema, std::size_t indent) {
        const std::string path = path_.toString();
        const auto header = [&](std::size_t side) {
            const Json& value = *sides.at(side);
            return yamlScalar(path_.last().text) + (isEmptyContainer(value) ? ": " + toJsonText(value) : ":");
        };
        if (ancestors_.contains(path) && allAre(sides, Json::value_t::object)) {
            addRow(sides, indent, header, AlignedRow::kNoChange);
            walkMap(sides, schema, indent + 2);
        } else if (ancestors_.contains(path) && allAre(sides, Json::value_t::array)) {
            addRow(sides, indent, header, AlignedRow::kNoChange);
            walkList(sides, schema, indent, lookUp(orderChanges_, path));
        } else {
            addWhole(sides, indent, lookUp(changes_, path));
        }
    }

    void walkList(const Triple& sides, const Schema& schema, std::size_t indent, int orderChange) {
        std::map<std::string, std::pair<Segment, Triple>> items;
        std::array<Strings, kSideCount> orders;
        for (std::size_t side = 0; side < kSideCount; ++side) {
            const auto& list = listAt(sides.at(side) ? *sides.at(side) : kNothing, {});
            for (const Segment& segment : schema.identify(list).value_or(std::vector<Segment>())) {
                items.try_emplace(segment.toString(), segment, Triple{}).first->second.second.at(side) =
                    &list[orders.at(side).size()];
                orders.at(side).push_back(segment.toString());
            }
        }
        if (orderChange != AlignedRow::kNoChange)
            addRow(sides, indent, [&](std::size_t side) { return "# " + join(orders.at(side), " "); }, orderChange);
        // Each item stands once, near its place in live or else in desired.
        const auto asLines = [&](Side side) { return Lines(orders.at(side).begin(), orders.at(side).end()); };
        for (const auto& numbers : alignLines(asLines(kOriginal), asLines(kLive), asLines(kDesired))) {
            for (const Side side : {kLive, kDesired, kOriginal}) {
                const auto item =
                    numbers.at(side) == kNoLine ? items.end() : items.find(orders.at(side)[numbers.at(side)]);
                if (item == items.end() || (side != kLive && item->second.second[kLive]))
                    continue;
                walkItem(item->second.first, item->second.second, schema.item(), indent);
                items.erase(item);
            }
        }
    }

    void walkItem(const Segment& segment, const Triple& sides, const Schema& schema, std::size_t indent) {
        path_.push(segment);
        if (const std::string path = path_.toString(); ancestors_.contains(path)) {
            Strings keys;
            std::ranges::transform(segment.keys, std::back_inserter(keys), &Segment::Key::name);
            pendingDash_.fill(indent);
            walkMap(sides, schema, indent + 2, keys);
            pendingDash_.fill(std::nullopt);
        } else {
            addWhole(sides, indent, lookUp(changes_, path));
        }
        path_.pop();
    }

    std::unordered_map<std::string, int> changes_;
    std::unordered_map<std::string, int> orderChanges_;
    std::set<std::string> ancestors_;
    FieldPath path_;
    /// Where the dash goes, for each side whose list item has not yet had its first line.
    std::array<std::optional<std::size_t>, kSideCount> pendingDash_;
};

std::size_t depthOf(const AlignedRow& row) {
    const auto* text = std::ranges::find_if(row.text, [](const auto& each) { return each.has_value(); });
    const std::string_view line = text == row.text.end() ? std::string_view() : **text;
    const auto start = line.find_first_not_of(' ');
    // A list's items stand at their key's own indentation, and yet are below it.
    return start == std::string_view::npos ? start : start + (line.substr(start).starts_with("- ") ? 1 : 0);
}

} // namespace

Alignment Alignment::of(const Step& step, const Strings& revealed) {
    const Sides& sides = step.comparison.sides;
    const SecretMask mask = step.mask();
    const bool showsLastApplied = std::ranges::any_of(
        step.changes(), [](const Change& each) { return each.path.last().text == kLastApplied; });
    std::array<std::optional<Json>, kSideCount> shown;
    const std::array sources{sides.original, sides.live, sides.desired};
    Triple triple{};
    for (std::size_t side = 0; side < kSideCount; ++side) {
        if (!sources.at(side))
            continue;
        Json& object = shown.at(side).emplace(withoutServerFields(*mask.object(sources.at(side))));
        if (!showsLastApplied)
            removeAnnotation(object, kLastApplied);
        unfoldTexts(object, step.changes());
        for (const auto& key : revealed) {
            if (const Json* value = member(member(sources.at(side).get(), "data"), key))
                object["data"][key] = qs(fromBase64(textAt(*value, {})).value_or("")).toStdString();
        }
        triple.at(side) = &object;
    }
    const Changes changes = shownChanges(step.changes());
    Aligner aligner(changes);
    aligner.walkMap(triple, sides.schema, 0, {"apiVersion", "kind", "metadata"});

    Alignment alignment{std::move(aligner.rows), std::vector<std::size_t>(changes.size(), kNoLine)};
    for (std::size_t index = 0; index < alignment.rows.size(); ++index) {
        const AlignedRow& row = alignment.rows[index];
        if (row.change == AlignedRow::kNoChange)
            continue;
        std::size_t& lead = alignment.leadRows[static_cast<std::size_t>(row.change)];
        if (lead == kNoLine || (row.differs() && !alignment.rows[lead].differs()))
            lead = index;
    }
    return alignment;
}

std::vector<bool> Alignment::unfolded(const std::function<bool(int)>& isShown) const {
    constexpr std::size_t kContext = 2;
    std::vector<bool> open(rows.size(), leadRows.empty());
    std::size_t wantedDepth = 0;
    for (std::size_t index = rows.size(); index-- > 0;) {
        const AlignedRow& row = rows[index];
        const bool isChange = row.change != AlignedRow::kNoChange && isShown(row.change) &&
                              (row.differs() || leadRows[static_cast<std::size_t>(row.change)] == index);
        for (std::size_t near = index - std::min(index, kContext);
             isChange && near <= index + kContext && near < rows.size(); ++near)
            open[near] = true;
        if (isChange || (wantedDepth > 0 && depthOf(row) < wantedDepth)) {
            open[index] = true;
            wantedDepth = depthOf(row);
        }
    }
    // A fold of one line would hide nothing.
    for (std::size_t index = 1; index + 1 < open.size(); ++index)
        open[index] = open[index] || (open[index - 1] && open[index + 1]);
    return open;
}

} // namespace mainstay
