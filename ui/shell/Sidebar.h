#pragma once

#include "models/views/Badge.h"

#include <QFrame>
#include <QMap>

class QBoxLayout;
class QPushButton;

namespace fleet::ui {

/// The way to each view, and under them the window's own commands.
class Sidebar final : public QFrame {
public:
    Sidebar();

    /// `name` is also that of its icon.
    void addPlace(const QString &name, const QString &title, const QString &keys, const std::function<void()> &go);
    void addGap();
    void addTool(const char *name, const QString &iconName, const QString &title, const std::function<void()> &run);
    void markCurrent(const QString &name);
    /// A figure beside the place's title. `meaning` says it in words; with a count of 0 there is none.
    void setCount(const QString &name, int count, Tone tone, const QString &meaning);

private:
    QBoxLayout *m_places;
    QBoxLayout *m_tools;
    QMap<QString, QPushButton *> m_buttons;
};

} // namespace fleet::ui
