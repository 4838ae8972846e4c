#pragma once

#include "core/document/selector.h"
#include "core/watch/event.h"

namespace mainstay {

/// Decides which events reach a handler. Any function of an Event is one.
using Predicate = std::function<bool(const Event&)>;

namespace predicate {

/// These three filter updates only. The generation does not move when labels or owners do.
Predicate generationChanged();
Predicate labelsChanged();
Predicate annotationsChanged();

/// An update passes if either its old or its new state does, so that an object is seen to leave.
Predicate object(std::function<bool(const Metadata&)> test);
Predicate matches(Selector selector);

Predicate allOf(std::vector<Predicate> predicates);
Predicate anyOf(std::vector<Predicate> predicates);
Predicate negated(Predicate inner);

} // namespace predicate
} // namespace mainstay
