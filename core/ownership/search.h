#pragma once

#include "core/document/selector.h"
#include "core/ownership/graph.h"

namespace mainstay {

/// What the search box holds: words, `kind:`, `ns:`, `health:` and `label:` terms, and last a label selector.
/// All of them must match.
class Search {
public:
    static Result<Search> parse(std::string_view text);

    [[nodiscard]] bool isEmpty() const {
        return words_.empty() && kind_.empty() && ns_.empty() && health_.empty() && selectors_.empty();
    }
    /// If `kind:` is the whole name of one of these kinds, it no longer stands for all that begin so.
    void preferExactKind(const Catalog& catalog);
    /// A word may also be the name of the node's context.
    [[nodiscard]] bool matches(const Node& node, std::string_view context = {}) const;

private:
    Strings words_;
    std::string kind_;
    bool isKindExact_ = false;
    std::string ns_;
    std::string health_;
    std::vector<Selector> selectors_;
};

} // namespace mainstay
