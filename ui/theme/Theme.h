#pragma once

#include "models/views/Badge.h"

#include <QColor>
#include <QFont>

namespace fleet::ui {

/// Colours are roles. Grey is normal: colour means "look here".
struct Theme {
    QString name;
    QColor canvas, panel, raised, selected;
    QColor text, muted, outline;
    QColor accent, warning, critical, unknown;

    static const Theme &dark();
    static const Theme &light();

    [[nodiscard]] QColor colourOf(Tone tone) const;
    /// `colour` laid thinly over the panel.
    [[nodiscard]] QColor tint(const QColor &colour, float strength) const;
    /// Rules between things, where nothing depends on seeing them.
    [[nodiscard]] QColor line() const { return tint(outline, 0.24F); }
};

const Theme &theme();
/// Sets the application's palette, fonts and style sheet.
void applyTheme(const Theme &chosen);

enum class Type { Caption, Body, Strong, Section, Title, Figure, Identifier, SmallIdentifier };
QFont fontOf(Type type);

/// A length given for a 13 px font, at the size that the system's font has.
int scaled(int pixels);

} // namespace fleet::ui
