#include "core/tools/applyset/applyset.h"

namespace mainstay {
namespace {

std::optional<Owner> applySet(std::string_view id) {
    if (id.empty())
        return std::nullopt;
    return Owner{viaNamed("applyset"), "applyset.kubernetes.io/v1", "ApplySet", "", std::string(id)};
}

class ApplySetWay : public Way {
public:
    [[nodiscard]] std::string_view name() const override { return "applyset"; }
    [[nodiscard]] QString label() const override { return Tr::tr("ApplySet label"); }

    [[nodiscard]] std::optional<Owner> claimOn(const Metadata& object) const override {
        return object.kind->is("", "Endpoints") ? std::nullopt
                                                : applySet(object.labels.get("applyset.kubernetes.io/part-of"));
    }

    [[nodiscard]] std::vector<Owner> embodiedBy(const Metadata& object) const override {
        const auto owner = applySet(object.labels.get("applyset.kubernetes.io/id"));
        return owner ? std::vector{*owner} : std::vector<Owner>();
    }

    [[nodiscard]] Selector memberSelector(const Owner& owner) const override {
        return Selector::equal("applyset.kubernetes.io/part-of", owner.name);
    }
};

} // namespace

Tool applySetTool() {
    return {.facts = {.annotations = {"applyset.kubernetes.io/"}}, .way = std::make_shared<ApplySetWay>()};
}

} // namespace mainstay
