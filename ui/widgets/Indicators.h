#pragma once

#include "ui/widgets/Elements.h"

namespace fleet::ui {

/// A shape, a word and a colour. It shrinks by eliding.
class BadgeLabel final : public QWidget {
public:
    explicit BadgeLabel(const Badge &badge = {}, Type type = Type::Body);
    void setBadge(const Badge &badge);
    [[nodiscard]] const Badge &badge() const { return m_badge; }
    [[nodiscard]] QSize sizeHint() const override;

private:
    void paintEvent(QPaintEvent *event) override;

    Badge m_badge;
};

/// A key figure that opens the list behind it. It has colour only while there is something to look at.
class StatTile final : public QAbstractButton {
public:
    StatTile(const char *name, const QString &caption, Tone tone, const std::function<void()> &onClick);
    void setFigure(int value, const QString &note);
    [[nodiscard]] QSize sizeHint() const override;

private:
    void paintEvent(QPaintEvent *event) override;

    Tone m_tone;
    int m_value = 0;
    QString m_note;
};

/// A boxed message: what is the matter, what to do, and buttons for doing it.
QFrame *notice(Tone tone, const QString &text, const QString &remedy, std::initializer_list<Item> buttons = {});

} // namespace fleet::ui
