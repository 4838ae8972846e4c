#include "core/ownership/search.h"

#include "core/document/health.h"

namespace mainstay {

namespace {

bool isCalled(const Kind& kind, const std::string& word) {
    return word == kind.singular || word == kind.resource || contains(kind.shortNames, word);
}

} // namespace

Result<Search> Search::parse(std::string_view text) {
    Search search;
    for (const auto token : split(trimmed(text), ' ')) {
        const auto colon = token.find(':');
        const auto prefix = colon == std::string_view::npos ? "" : token.substr(0, colon);
        const auto value = token.substr(colon + 1);
        if (isOneOf(prefix, {"kind", "ns", "health"}))
            (prefix == "kind" ? search.kind_ : prefix == "ns" ? search.ns_ : search.health_) = lowerCase(value);
        else if (prefix == "label")
            search.selectors_.push_back(TRY(Selector::parse(value)));
        else if (!token.empty())
            search.words_.emplace_back(token);
    }

    // The selector is the longest tail that reads as one.
    Strings& words = search.words_;
    const auto firstOperator = std::ranges::find_if(
        words, [](const auto& word) { return word.find_first_of("=!(<>") != std::string::npos; });
    for (auto start = words.begin(); firstOperator != words.end(); ++start) {
        auto selector = Selector::parse(join({start, words.end()}, " "));
        if (selector || start == firstOperator) {
            search.selectors_.push_back(TRY(std::move(selector)));
            words.erase(start, words.end());
            break;
        }
    }
    std::ranges::transform(words, words.begin(), lowerCase);
    for (std::string& word : words) {
        if (const auto slash = word.find('/'); slash != std::string::npos) {
            search.kind_ = word.substr(0, word.find_first_of("./"));
            word.erase(0, slash + 1);
        }
    }
    return search;
}

void Search::preferExactKind(const Catalog& catalog) {
    isKindExact_ =
        isKindExact_ || (!kind_.empty() && std::ranges::any_of(catalog.watchable(), [this](const KindPtr& kind) {
            return isCalled(*kind, kind_);
        }));
}

bool Search::matches(const Node& node, std::string_view context) const {
    const Metadata& object = *node.object;
    const Kind& kind = *object.kind;
    const auto isNamed = [&](const std::string& word) {
        return containsIgnoringCase(object.name, word) || isCalled(kind, word) || word == object.ns ||
               (words_.size() > 1 && containsIgnoringCase(context, word));
    };
    return std::ranges::all_of(words_, isNamed) && object.ns.starts_with(ns_) &&
           (isCalled(kind, kind_) || (!isKindExact_ && kind.singular.starts_with(kind_))) &&
           (health_.empty() || healthName(node.health().state).starts_with(health_)) &&
           std::ranges::all_of(selectors_,
                               [&](const Selector& selector) { return selector.matches(object.labels); });
}

} // namespace mainstay
