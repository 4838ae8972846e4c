#pragma once

#include "core/document/json.h"

namespace mainstay {

/// When the server merges lists, the two kinds of patch put new items and others' items in different places.
enum class MergeStyle { Strategic, Apply };

/// Sorts `items`, which go by the names in `ids`. Those in `wanted` take its order. The others keep the order of
/// `live`, interleaved as the server would.
void arrange(Json::array_t& items, const Strings& ids, const Strings& wanted, const Strings& live,
             MergeStyle style);

/// The live order that a strategic patch with $setElementOrder is arranged by. The server edits the list in place,
/// so for each item that the patch deletes, one that it adds seems to have stood last.
Strings afterEditingInPlace(const Strings& live, const Strings& ids, const Strings& wanted);

/// `wanted`, except that the items it shares with `live` stand in live's order.
Strings inLiveOrder(Strings wanted, const Strings& live);

} // namespace mainstay
