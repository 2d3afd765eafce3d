#pragma once

#include "models/inventory/ImportPlan.h"
#include "ui/import/MappingEditor.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"
#include "ui/widgets/Indicators.h"

#include <QDialog>

class QCheckBox;
class QTabWidget;

namespace fleet::ui {

/// Files on the left, with a mapping that can be corrected; what would change on the right.
class ImportDialog final : public QDialog {
public:
    ImportDialog(Shell &shell, const QStringList &paths, QString startFolder, QWidget *parent);

    /// True once the preview is that of the files and choices as they stand.
    [[nodiscard]] bool isPreviewCurrent() const {
        return m_shownPreview == m_previews && m_loading == 0 && !m_files.isEmpty();
    }

private:
    struct File {
        Sheet sheet;
        ColumnMapping mapping;
    };

    /// It copies what it needs, so that it can be called on another thread.
    [[nodiscard]] std::function<Result<ImportRequest>()> requestMaker() const;
    void browse();
    void addFile(const QString &path);
    void removeFile();
    void showFile();
    void startPreview();
    void showReport(const ImportReport &report);
    void showProblem(const QString &text);
    void commit();

    Shell &m_shell;
    QString m_startFolder;
    QList<File> m_files;
    int m_loading = 0;
    int m_previews = 0;
    int m_shownPreview = 0;

    QLineEdit *m_path;
    QComboBox *m_fileBox;
    QComboBox *m_kindBox;
    QPushButton *m_remove;
    MappingEditor *m_mapping;
    QLineEdit *m_site;
    QCheckBox *m_running;
    QTabWidget *m_tabs;
    std::array<CellsModel *, 3> m_lists;
    QLabel *m_summary;
    QPushButton *m_import;
};

} // namespace fleet::ui
