#pragma once

#include "core/ownership/forest.h"
#include "core/report/styled_text.h"

namespace mainstay {

/// What could not be read in one context.
struct Incomplete {
    std::string context;
    std::string resource;
    QString reason;
};

Json incompleteToJson(const std::vector<Incomplete>& incomplete);
/// The resources that share a reason are named together.
StyledText reportIncomplete(const std::vector<Incomplete>& incomplete);

std::string treeToJson(const Forest& forest, const std::vector<Incomplete>& incomplete);
std::string treeToText(const Forest& forest, bool coloured);
std::string treeToDot(const Forest& forest);

/// An object's name, or what a heading says.
QString nameOf(const Row& row);
/// What sets a row apart, such as "missing" or "in a cycle"; empty for most.
QString remarkOn(const Row& row);
/// "Degraded (ImagePullBackOff)"
QString healthText(const Row& row);

/// Its own controller's words, or who has paused it.
QString healthMessage(const Row& row);

} // namespace mainstay
