#include "core/watch/predicate.h"

namespace mainstay::predicate {
namespace {

template <typename Field>
Predicate changed(Field Metadata::* field) {
    return [field](const Event& event) { return !event.old || (*event.old).*field != (*event.object).*field; };
}

} // namespace

Predicate generationChanged() {
    return changed(&Metadata::generation);
}

Predicate labelsChanged() {
    return changed(&Metadata::labels);
}

Predicate annotationsChanged() {
    return changed(&Metadata::annotationsHash);
}

Predicate object(std::function<bool(const Metadata&)> test) {
    return [test = std::move(test)](const Event& event) {
        return test(*event.object) || (event.old && test(*event.old));
    };
}

Predicate matches(Selector selector) {
    return object([selector = std::move(selector)](const Metadata& each) { return selector.matches(each.labels); });
}

Predicate allOf(std::vector<Predicate> predicates) {
    return [predicates = std::move(predicates)](const Event& event) {
        return std::ranges::all_of(predicates, [&](const Predicate& each) { return each(event); });
    };
}

Predicate anyOf(std::vector<Predicate> predicates) {
    return [predicates = std::move(predicates)](const Event& event) {
        return std::ranges::any_of(predicates, [&](const Predicate& each) { return each(event); });
    };
}

Predicate negated(Predicate inner) {
    return std::not_fn(std::move(inner));
}

} // namespace mainstay::predicate
