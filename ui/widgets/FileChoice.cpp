#include "ui/widgets/FileChoice.h"

#include "ui/widgets/Question.h"

#include <QFileDialog>

namespace fleet::ui {

void chooseFileToSave(QWidget *parent, const QString &title, const QString &name, const QStringList &filters,
                      const std::function<void(const QString &)> &onChosen) {
    auto *dialog = new QFileDialog(parent->window());
    const auto useEnding = [dialog](const QString &filter) {
        dialog->setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    prepareDialog(*dialog, "fileChooser", title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(QString(name).replace(u'/', u'-'));
    useEnding(filters.first());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEnding);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen);
    dialog->show();
}

void chooseFilesToOpen(QWidget *parent, const QString &title,
                       const std::function<void(const QStringList &)> &onChosen) {
    auto *dialog = new QFileDialog(parent->window());
    prepareDialog(*dialog, "fileChooser", title);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, onChosen);
    dialog->show();
}

} // namespace fleet::ui
