#include "core/patch/list_order.h"

#include <unordered_map>

namespace mainstay {
namespace {

constexpr std::size_t kUnranked = std::numeric_limits<std::size_t>::max();

class Ranks {
public:
    explicit Ranks(const Strings& order) {
        for (std::size_t rank = 0; rank < order.size(); ++rank)
            ranks_.emplace(order[rank], rank);
    }
    std::size_t operator()(const std::string& id) const {
        const auto found = ranks_.find(id);
        return found == ranks_.end() ? kUnranked : found->second;
    }

private:
    std::unordered_map<std::string_view, std::size_t> ranks_;
};

} // namespace

void arrange(Json::array_t& items, const Strings& ids, const Strings& wanted, const Strings& live,
             MergeStyle style) {
    const Ranks wantedRank(wanted);
    const Ranks liveRank(live);
    std::vector<std::size_t> named;
    std::vector<std::size_t> others;
    for (std::size_t index = 0; index < ids.size(); ++index)
        (wantedRank(ids[index]) == kUnranked ? others : named).push_back(index);
    std::ranges::stable_sort(named, {}, [&](std::size_t index) { return wantedRank(ids[index]); });
    std::ranges::stable_sort(others, {}, [&](std::size_t index) { return liveRank(ids[index]); });

    // Another's item goes ahead of a named one if it stood before it. A new item never stood anywhere: a strategic
    // patch puts it first, and an apply lets the others' items before the next known item pass.
    std::vector<std::size_t> passBelow(named.size());
    std::size_t nextKnown = kUnranked;
    for (std::size_t position = named.size(); position-- > 0;) {
        const std::size_t rank = liveRank(ids[named[position]]);
        if (rank != kUnranked)
            nextKnown = rank;
        passBelow[position] = rank != kUnranked || style == MergeStyle::Apply ? nextKnown : 0;
    }
    Json::array_t sorted;
    auto other = others.begin();
    std::size_t reached = 0;
    for (std::size_t position = 0; position < named.size(); ++position) {
        // An apply that looks for an item it has already passed runs through all that remain.
        const bool passed = style == MergeStyle::Apply && passBelow[position] < reached;
        reached = passed ? kUnranked : std::max(reached, passBelow[position]);
        for (; other != others.end() && liveRank(ids[*other]) < (passed ? kUnranked : passBelow[position]); ++other)
            sorted.push_back(std::move(items[*other]));
        sorted.push_back(std::move(items[named[position]]));
    }
    for (; other != others.end(); ++other)
        sorted.push_back(std::move(items[*other]));
    items = std::move(sorted);
}

Strings afterEditingInPlace(const Strings& live, const Strings& ids, const Strings& wanted) {
    const Ranks resultRank(ids);
    const Ranks liveRank(live);
    Strings order;
    std::ranges::copy_if(live, std::back_inserter(order),
                         [&](const auto& id) { return resultRank(id) != kUnranked; });
    std::ranges::copy_if(wanted, std::back_inserter(order),
                         [&](const auto& id) { return resultRank(id) != kUnranked && liveRank(id) == kUnranked; });
    order.resize(std::min(order.size(), live.size()));
    return order;
}

Strings inLiveOrder(Strings wanted, const Strings& live) {
    const Ranks liveRank(live);
    Strings shared;
    std::ranges::copy_if(wanted, std::back_inserter(shared),
                         [&](const auto& id) { return liveRank(id) != kUnranked; });
    std::ranges::sort(shared, {}, std::cref(liveRank));
    auto next = shared.begin();
    for (auto& id : wanted) {
        if (liveRank(id) != kUnranked)
            id = *next++;
    }
    return wanted;
}

} // namespace mainstay
