#pragma once

#include "core/document/kind.h"

#include <QIcon>

namespace mainstay::ui {

/// A drawing by its name in icons.cpp, in the colour of text.
QIcon lineIcon(std::string_view name);
/// Kinds without a drawing of their own share one.
QIcon kindIcon(const Kind& kind);

} // namespace mainstay::ui
