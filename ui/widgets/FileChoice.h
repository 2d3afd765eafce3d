#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// File choosers that return at once.

namespace fleet::ui {

/// Each filter is like "PDF (*.pdf)". A name without an ending gets the chosen filter's.
void chooseFileToSave(QWidget *parent, const QString &title, const QString &name, const QStringList &filters,
                      const std::function<void(const QString &path)> &onChosen);
void chooseFilesToOpen(QWidget *parent, const QString &title, const std::function<void(const QStringList &)> &onChosen);

} // namespace fleet::ui
