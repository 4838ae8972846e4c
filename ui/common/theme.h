#pragma once

#include "core/loop/drift_report.h"
#include "core/watch/mirror.h"
#include "core/workspace/concerns.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace mainstay::ui {

enum class Theme { System, Light, Dark };
void applyTheme(Theme theme);

/// What a colour means. Each has a shape too, so that no state is shown by colour alone.
enum class Tone { Neutral, Good, Busy, Warning, Bad, Info, Special };

/// For text and glyphs on the window's own background.
QColor inkOf(Tone tone);
/// A light wash of it, to put behind text.
QColor washOf(Tone tone, double strength = 0.14);
QIcon glyphOf(Tone tone);
void paintGlyph(QPainter& painter, const QRectF& box, Tone tone);

QIcon swatch(const QColor& colour);

Tone toneOf(Health::State state);
Tone toneOf(Drift drift);
Tone toneOf(Concern::Type type);
Tone toneOf(ChangeClass type);
Tone toneOf(Lasting lasting);
Tone toneOf(ContextStatus::State state);

/// The colour that the user gave a context, or one that follows from its name: a warning, if that suggests
/// production.
QColor contextColour(const std::string& name, const ContextSettings& settings);
QFont codeFont();

} // namespace mainstay::ui
