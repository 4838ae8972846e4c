#pragma once

#include "core/client/query.h"

namespace mainstay {

/// One item of a JSON list, skimmed: its metadata, and where its text stands.
struct SkimmedItem {
    std::string_view apiVersion;
    std::string_view kind;
    /// Without a kind yet.
    Metadata metadata;
    /// What assessHealth() needs of a built-in kind, if that was asked for.
    Json healthFields;
    std::string_view text;

    /// Once its kind is set.
    Result<> assess();
};

/// Skims a List without building its objects, and returns a Page without items. Only `text` outlives the call to
/// `visit`. The string may be moved to make room for the parser.
Result<Page> skimJsonList(std::string& json, bool withHealth, const std::function<Result<>(SkimmedItem&)>& visit);

Result<Page> decodeJsonList(std::string json, const KindPtr& kind, Detail detail);
/// Decodes one line of a watch.
Result<WatchEvent> decodeJsonEvent(std::string_view line, const KindPtr& kind, Detail detail);

/// Keeps as much of an object as `detail` asks for.
MetadataPtr slimmed(const KindPtr& kind, Json object, Detail detail);

} // namespace mainstay
