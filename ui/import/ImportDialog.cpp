#include "ui/import/ImportDialog.h"

#include "models/base/Text.h"
#include "models/operations/Importing.h"
#include "ui/widgets/Question.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QTabWidget>

namespace fleet::ui {
namespace {

CellsModel *notesModel() {
    return new CellsModel({{Tr::tr("File"), 130}, {Tr::tr("Row"), 56, TableColumn::Style::Number}, {Tr::tr("Cause")}});
}

QList<QList<Cell>> noteRows(const QList<RowNote> &notes) {
    QList<QList<Cell>> rows;
    for (const RowNote &note : notes) {
        rows.append({Cell::muted(note.file.section(u'/', -1)), Cell::figure(note.row), note.cause});
    }
    return rows;
}

} // namespace

ImportDialog::ImportDialog(Shell &shell, const QStringList &paths, QString startFolder, QWidget *parent)
    : QDialog(parent), m_shell(shell), m_startFolder(std::move(startFolder)),
      m_path(lineEdit("importPath", Tr::tr("The path of a CSV, XLSX, JSON or YAML file, then Enter"))),
      m_fileBox(comboBox("importFile")), m_kindBox(comboBox("importKind", labelsOf<TableKind>())),
      m_remove(withIcon(button(
                            "removeFile", {}, [this] { removeFile(); }, "quiet"),
                        "close")),
      m_mapping(new MappingEditor), m_site(lineEdit("importSite", Tr::tr("For rows that name none"))),
      m_running(new QCheckBox(Tr::tr("These devices are already in service: adopt, never enrol"))),
      m_tabs(new QTabWidget),
      m_lists{new CellsModel({{Tr::tr("Change"), 92}, {Tr::tr("Kind"), 96}, {Tr::tr("Name"), 150}, {Tr::tr("Detail")}}),
              notesModel(), notesModel()},
      m_summary(paragraph()), m_import(button("confirm", Tr::tr("Import"), [this] { commit(); }, "primary")) {
    prepareDialog(*this, "importDialog", Tr::tr("Import inventory"));
    m_summary->setObjectName("importSummary");
    m_remove->setAccessibleName(Tr::tr("Leave this file out"));
    m_fileBox->setPlaceholderText(Tr::tr("No file yet"));
    m_tabs->addTab(
        new DataTable(
            "changes", m_lists[0],
            Tr::tr("Choose NetBox's export of devices, racks, device types, interfaces or cables, or a vendor's "
                   "delivery sheet. What it would change shows here, and nothing is changed until you import.")),
        {});
    m_tabs->addTab(new DataTable("rejected", m_lists[1], Tr::tr("No row is rejected.")), {});
    m_tabs->addTab(new DataTable("warnings", m_lists[2], Tr::tr("No warnings.")), {});

    QFrame *left = panel(column({padded(row({{m_fileBox, 1}, m_kindBox, m_remove}), 12, 10),
                                 {m_mapping, 1},
                                 padded(column({form({{Tr::tr("Site"), m_site}}), m_running}), 12, 10)},
                                0));
    left->setFixedWidth(scaled(456));
    setLayout(padded(
        column({label(windowTitle(), Type::Title),
                row({{m_path, 1}, withIcon(button("browse", Tr::tr("Choose files…"), [this] { browse(); }), "import")}),
                {row({left, {m_tabs, 1}}, 12), 1},
                row({{m_summary, 1}, button("cancel", Tr::tr("Cancel"), [this] { reject(); }), m_import})},
               12),
        20, 16));
    resize(scaled(1200), scaled(640));

    connect(m_path, &QLineEdit::returnPressed, this, [this] {
        if (const QString path = m_path->text().trimmed(); !path.isEmpty()) {
            addFile(path);
        }
    });
    connect(m_fileBox, &QComboBox::activated, this, &ImportDialog::showFile);
    connect(m_kindBox, &QComboBox::activated, this, [this](int kind) {
        ColumnMapping &mapping = m_files[m_fileBox->currentIndex()].mapping;
        mapping.kind = static_cast<TableKind>(kind);
        mapping.columns = guessColumns(mapping.kind, mapping.headers);
        showFile();
        startPreview();
    });
    connect(m_mapping, &MappingEditor::columnAssigned, this, [this](int index, Column column) {
        m_files[m_fileBox->currentIndex()].mapping.assign(index, column);
        showFile();
        startPreview();
    });
    connect(m_site, &QLineEdit::textChanged, this, &ImportDialog::startPreview);
    connect(m_running, &QCheckBox::toggled, this, &ImportDialog::startPreview);
    showFile();
    startPreview();
    for (const QString &path : paths) {
        addFile(path);
    }
    m_path->setFocus();
}

void ImportDialog::browse() {
    auto *chooser =
        new QFileDialog(this, {}, m_startFolder,
                        Tr::tr("Inventory files (*.csv *.tsv *.txt *.xlsx *.json *.yaml *.yml);;All files (*)"));
    prepareDialog(*chooser, "importChooser", Tr::tr("Choose files"));
    chooser->setFileMode(QFileDialog::ExistingFiles);
    connect(chooser, &QFileDialog::filesSelected, this, [this](const QStringList &paths) {
        for (const QString &path : paths) {
            addFile(path);
        }
    });
    chooser->show();
}

void ImportDialog::addFile(const QString &path) {
    ++m_loading;
    m_import->setEnabled(false);
    m_shell.live().run(
        this,
        [path](Workspace &workspace, Stop) -> Result<File> {
            FLEET_ASSIGN(const Sheet sheet, workspace.readSheet(path));
            FLEET_ASSIGN(const ColumnMapping mapping, ColumnMapping::guess(sheet));
            return File{sheet, mapping};
        },
        [this, path](const Result<File> &file) {
            --m_loading;
            if (!file) {
                showProblem(file.error().text());
                m_import->setEnabled(isPreviewCurrent() && m_lists[0]->rowCount() > 0);
                return;
            }
            const auto index = static_cast<int>(
                std::ranges::find(m_files, path, [](const File &known) { return known.sheet.file; }) - m_files.begin());
            if (index == m_files.size()) {
                m_files.append(File{});
                m_fileBox->addItem(path.section(u'/', -1));
            }
            m_files[index] = *file;
            m_fileBox->setCurrentIndex(index);
            m_path->clear();
            showFile();
            startPreview();
        });
}

void ImportDialog::removeFile() {
    m_files.removeAt(m_fileBox->currentIndex());
    m_fileBox->removeItem(m_fileBox->currentIndex());
    m_fileBox->setCurrentIndex(m_files.isEmpty() ? -1 : 0);
    showFile();
    startPreview();
}

void ImportDialog::showFile() {
    const File file = m_files.value(m_fileBox->currentIndex());
    m_kindBox->setCurrentIndex(static_cast<int>(file.mapping.kind));
    for (QWidget *control : std::initializer_list<QWidget *>{m_fileBox, m_kindBox, m_remove}) {
        control->setEnabled(!m_files.isEmpty());
    }
    m_mapping->show(file.sheet, file.mapping);
}

std::function<Result<ImportRequest>()> ImportDialog::requestMaker() const {
    return [files = m_files, site = m_site->text().trimmed(),
            areRunning = m_running->isChecked()]() -> Result<ImportRequest> {
        ImportRequest request{.defaultSite = site, .areRunning = areRunning};
        for (const File &file : files) {
            FLEET_ASSIGN(request.tables.emplace_back(), ImportTable::from(file.sheet, file.mapping));
        }
        return request;
    };
}

void ImportDialog::startPreview() {
    m_import->setEnabled(false);
    m_shell.live().run(
        this,
        [makeRequest = requestMaker(), state = m_shell.fleet()](Workspace &, Stop) -> Result<ImportReport> {
            FLEET_ASSIGN(const ImportRequest request, makeRequest());
            return previewImport(state, request);
        },
        [this, preview = ++m_previews](const Result<ImportReport> &report) {
            if (preview != m_previews) {
                return;
            }
            m_shownPreview = preview;
            showReport(report ? *report : ImportReport{});
            if (!report) {
                showProblem(report.error().text());
            }
        });
}

void ImportDialog::showReport(const ImportReport &report) {
    QList<ImportChange> changes = report.changes;
    std::ranges::stable_partition(changes,
                                  [](const ImportChange &change) { return change.kind == TableKind::Devices; });
    QList<QList<Cell>> rows;
    for (const ImportChange &change : std::as_const(changes)) {
        rows.append({change.isNew ? Badge{Tr::tr("New"), Tone::Quiet} : Badge{Tr::tr("Update"), Tone::Active},
                     Cell::muted(labelOf(change.kind)), change.name, change.detail});
    }
    m_lists[0]->setRows(rows);
    m_lists[1]->setRows(noteRows(report.rejected));
    m_lists[2]->setRows(noteRows(report.warnings));
    m_tabs->setTabText(0, Tr::tr("Changes  %1")
                              .arg(report.created + report.updated +
                                   std::accumulate(report.otherChanges.begin(), report.otherChanges.end(), 0)));
    m_tabs->setTabText(1, Tr::tr("Rejected  %1").arg(report.rejected.size()));
    m_tabs->setTabText(2, Tr::tr("Warnings  %1").arg(report.warnings.size()));
    if (!m_files.isEmpty()) {
        dynamic_cast<DataTable *>(m_tabs->widget(0))->setEmptyText(Tr::tr("Nothing would change."));
    }
    m_summary->setText(m_files.isEmpty() ? QString() : report.summary());
    setLook(m_summary, report.rejected.isEmpty() ? "" : "error");
    const bool bringsPasswords = std::ranges::any_of(
        m_files, [](const File &file) { return file.mapping.columns.contains(Column::BmcPassword); });
    m_import->setEnabled((report.changesAnything() || bringsPasswords) && m_loading == 0);
    m_import->setText(report.rejected.isEmpty() ? Tr::tr("Import") : Tr::tr("Import the other rows"));
}

void ImportDialog::showProblem(const QString &text) {
    m_summary->setText(text);
    setLook(m_summary, "error");
}

void ImportDialog::commit() {
    setEnabled(false);
    m_summary->setText(Tr::tr("Importing…"));
    m_shell.live().run(
        this,
        [makeRequest = requestMaker()](Workspace &workspace, Stop) -> Result<ImportReport> {
            FLEET_ASSIGN(const ImportRequest request, makeRequest());
            return runImport(workspace, request);
        },
        [this](const Result<ImportReport> &report) {
            setEnabled(true);
            if (!report) {
                showProblem(report.error().text());
                return;
            }
            m_shell.tell(
                report->rejected.isEmpty() ? Tone::Done : Tone::Warning, Tr::tr("Imported. %1").arg(report->summary()),
                report->rejected.isEmpty()
                    ? QString()
                    : Tr::tr("Correct those rows and import the file again; the others will show as unchanged."));
            accept();
        });
}

} // namespace fleet::ui
