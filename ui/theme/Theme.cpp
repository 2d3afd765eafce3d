#include "ui/theme/Theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QFontInfo>
#include <QPalette>

namespace fleet::ui {
namespace {

const Theme *current = nullptr;

int basePixels() {
    static const int kPixels = std::max(13, QFontInfo(QApplication::font()).pixelSize());
    return kPixels;
}

QPalette paletteOf(const Theme &colours) {
    QPalette palette(colours.raised, colours.canvas);
    for (const auto &[role, colour] : {std::pair(QPalette::WindowText, colours.text),
                                       {QPalette::Text, colours.text},
                                       {QPalette::ButtonText, colours.text},
                                       {QPalette::Base, colours.panel},
                                       {QPalette::AlternateBase, colours.raised},
                                       {QPalette::Highlight, colours.selected},
                                       {QPalette::HighlightedText, colours.text},
                                       {QPalette::PlaceholderText, colours.muted},
                                       {QPalette::Link, colours.accent}}) {
        palette.setColor(role, colour);
    }
    palette.setColor(QPalette::Disabled, QPalette::WindowText, colours.outline);
    return palette;
}

QString styleSheetOf(const Theme &colours) {
    QFile file(":/themes/console.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto &[role, colour] : {std::pair("{canvas}", colours.canvas),
                                       {"{panel}", colours.panel},
                                       {"{raised}", colours.raised},
                                       {"{selected}", colours.selected},
                                       {"{text}", colours.text},
                                       {"{muted}", colours.muted},
                                       {"{outline}", colours.outline},
                                       {"{accent}", colours.accent},
                                       {"{warning}", colours.warning},
                                       {"{critical}", colours.critical},
                                       {"{line}", colours.line()},
                                       {"{edge}", colours.tint(colours.outline, 0.6F)}}) {
        sheet.replace(role, colour.name());
    }
    return sheet.replace("{name}", colours.name);
}

} // namespace

const Theme &Theme::dark() {
    static const Theme kTheme{"dark",   0x15171A, 0x1D2024, 0x272B30, 0x26374D, 0xE4E7EB,
                              0xA6ADB7, 0x808893, 0x7DB4FF, 0xF0B849, 0xFF8A80, 0xC9A6F5};
    return kTheme;
}

const Theme &Theme::light() {
    static const Theme kTheme{"light",  0xE9EBEE, 0xF7F8F9, 0xFFFFFF, 0xD3E2F7, 0x1B1F24,
                              0x515964, 0x727A85, 0x1558B0, 0x7D5200, 0xB01E1E, 0x6B3FB0};
    return kTheme;
}

QColor Theme::colourOf(Tone tone) const {
    switch (tone) {
    case Tone::Active:
        return accent;
    case Tone::Unknown:
        return unknown;
    case Tone::Warning:
        return warning;
    case Tone::Critical:
        return critical;
    default:
        return muted;
    }
}

QColor Theme::tint(const QColor &colour, float strength) const {
    const auto mix = [strength](float under, float over) { return under + ((over - under) * strength); };
    return QColor::fromRgbF(mix(panel.redF(), colour.redF()), mix(panel.greenF(), colour.greenF()),
                            mix(panel.blueF(), colour.blueF()));
}

const Theme &theme() {
    return current != nullptr ? *current : Theme::dark();
}

void applyTheme(const Theme &chosen) {
    if (current == nullptr) {
        QApplication::setStyle("Fusion");
        QApplication::setFont(fontOf(Type::Body));
    }
    current = &chosen;
    QApplication::setPalette(paletteOf(chosen));
    qApp->setStyleSheet(styleSheetOf(chosen));
}

QFont fontOf(Type type) {
    static const QList<QFont> kFonts = [] {
        const auto make = [](int pixels, QFont::Weight weight, bool isFixed = false) {
            const QFont system =
                QFontDatabase::systemFont(isFixed ? QFontDatabase::FixedFont : QFontDatabase::GeneralFont);
            const QString preferred = isFixed ? "JetBrains Mono" : "Inter";
            QFont font = QFontDatabase::hasFamily(preferred) ? QFont(preferred) : system;
            // Named, so that kanji get their Japanese forms whatever the system prefers.
            font.setFamilies({font.family(), isFixed ? "Noto Sans Mono CJK JP" : "Noto Sans CJK JP"});
            font.setPixelSize(scaled(pixels));
            font.setWeight(weight);
            font.setHintingPreference(QFont::PreferVerticalHinting);
            return font;
        };
        return QList{make(11, QFont::Normal),       make(13, QFont::Normal),      make(13, QFont::DemiBold),
                     make(15, QFont::DemiBold),     make(18, QFont::DemiBold),    make(24, QFont::DemiBold),
                     make(12, QFont::Normal, true), make(10, QFont::Normal, true)};
    }();
    return kFonts[static_cast<int>(type)];
}

int scaled(int pixels) {
    return qRound(pixels * basePixels() / 13.0);
}

} // namespace fleet::ui
