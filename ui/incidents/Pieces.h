#pragma once

#include "ui/widgets/Elements.h"

// The small things that an incident's columns share.

namespace fleet::ui {

/// The title of a part of a column.
inline QLabel *heading(const QString &text) {
    return label(text, Type::Strong);
}

/// A small paragraph, muted.
inline QLabel *aside(const QString &text = {}) {
    QLabel *widget = paragraph(text, "muted");
    widget->setFont(fontOf(Type::Caption));
    return widget;
}

/// A button that sits in a line of text.
inline QPushButton *inlineButton(const char *name, const QString &text, const std::function<void()> &onClick) {
    QPushButton *widget = button(name, text, onClick, "inline");
    widget->setFont(fontOf(Type::Caption));
    return widget;
}

/// Hides a label that has nothing to say. It must have a parent.
inline void setTextOrHide(QLabel *widget, const QString &text) {
    widget->setText(text);
    widget->setVisible(!text.isEmpty());
}

/// A sample's labels are one long word, which a label would cut off. This lets it wrap.
inline QString wrappable(const QString &text) {
    constexpr int kLongestWord = 32;
    QString result;
    int run = 0;
    for (const QChar character : text.left(2000)) {
        run = character.isSpace() ? 0 : run + 1;
        if (run > kLongestWord && run % 4 == 0 && !character.isLowSurrogate()) {
            result += QChar(0x200B);
        }
        result += character;
    }
    return result;
}

} // namespace fleet::ui
