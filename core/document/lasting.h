#pragma once

#include <QString>
#include <string_view>

namespace mainstay {

/// What becomes of an edit. Where several owners have a say, the largest counts.
enum class Lasting : std::uint8_t { Kept, UntilNextChange, Unknown, BlocksUpgrade, Reverted };

/// The name used in JSON and in rule files, such as "until-next-change".
std::string_view lastingName(Lasting lasting);
QString lastingLabel(Lasting lasting);

} // namespace mainstay
