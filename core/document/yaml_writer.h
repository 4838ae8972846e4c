#pragma once

#include "core/document/json.h"

namespace mainstay {

/// A multi-line string as a literal block: its header, such as "|-", and its lines.
struct YamlBlock {
    std::string header;
    std::vector<std::string_view> lines;
};

/// Nothing if the value is not a string that a literal block holds exactly.
std::optional<YamlBlock> asYamlBlock(const Json& value);

/// Called for each map entry and list item as it is written, with its first line, counted from 0.
using YamlLineVisitor = std::function<void(const Json& value, std::size_t line)>;

/// Block-style YAML with sorted keys, laid out as kubectl does. Reading it gives the same value back.
std::string toYaml(const Json& value, const YamlLineVisitor& visitor = {});

} // namespace mainstay
