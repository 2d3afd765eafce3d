#pragma once

#include "models/reports/Document.h"
#include "ui/shell/Shell.h"

class QBoxLayout;
namespace fleet::ui {

/// A document from the top down: its scope, its figures, each of which gives its definition, and its charts and tables.
class DocumentPane final : public QWidget {
public:
    DocumentPane(Shell &shell, const char *name);

    /// It keeps its place and its selections while only the rows change.
    void show(const Document &document);
    void say(const QString &text);
    [[nodiscard]] const Document &document() const { return m_document; }

private:
    void rebuild();
    QWidget *figureTiles();

    Shell &m_shell;
    Document m_document;
    QBoxLayout *m_content;
    QList<std::function<void(const Document &)>> m_updates;
};

/// Offers PDF, XLSX, CSV and JSON.
QWidget *exportButton(Shell &shell, const char *name, const std::function<Document()> &document);
/// In a dialog of its own, with `buttons` beside Export.
void showDocument(Shell &shell, QWidget *parent, const Document &document, const QList<QWidget *> &buttons = {});
/// Asks where, writes off the GUI thread, and says so.
void saveAs(Shell &shell, QWidget *parent, const QString &title, const QString &name, const QStringList &filters,
            const std::function<Result<>(Workspace &, const QString &path)> &write);

} // namespace fleet::ui
