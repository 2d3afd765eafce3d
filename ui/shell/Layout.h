#pragma once

#include <QByteArray>

class QWidget;
namespace fleet::ui {

/// Where a store keeps it.
inline constexpr auto kLayoutKey = "preferences/layout";

/// What a person has arranged in the window: its size, columns and their order of sorting, splitters, tabs and filters.
QByteArray layoutOf(const QWidget &window, const QString &viewName);
/// Returns the name of the view that was on show. What no longer fits the window is passed over.
QString applyLayout(QWidget &window, const QByteArray &layout);

} // namespace fleet::ui
