#include "ui/import/MappingEditor.h"

#include "ui/widgets/Elements.h"

#include <QGridLayout>

namespace fleet::ui {
namespace {

QString sampleOf(const Sheet &sheet, const ColumnMapping &mapping, int index) {
    if (mapping.columns[index] == Column::BmcPassword ||
        mapping.headers[index].contains(u"pass", Qt::CaseInsensitive)) {
        return "••••••";
    }
    for (const SheetRow &row : sheet.rows.mid(mapping.headerIndex + 1, 50)) {
        if (const QString cell = row.cells.value(index); !cell.isEmpty()) {
            return cell.section(u'\n', 0, 0);
        }
    }
    return "—";
}

QLabel *fitted(const QString &text, Type type, const char *look) {
    QLabel *widget = label(QFontMetrics(fontOf(type)).elidedText(text, Qt::ElideRight, scaled(124)), type, look);
    widget->setToolTip(plainTip(text));
    return widget;
}

} // namespace

MappingEditor::MappingEditor() : m_grid(new QGridLayout) {
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnMinimumWidth(0, scaled(124));
    m_grid->setColumnMinimumWidth(1, scaled(124));
    m_grid->setColumnStretch(2, 1);
    setLayout(column({scrolling(padded(column({m_grid, Item::spacer()}), 12, 4))}));
}

void MappingEditor::show(const Sheet &sheet, const ColumnMapping &mapping) {
    clearLayout(m_grid);
    if (mapping.headers.isEmpty()) {
        return;
    }
    int place = 0;
    for (const QString &title : {Tr::tr("Column"), Tr::tr("Sample", "an example of a value"), Tr::tr("Read as")}) {
        m_grid->addWidget(mutedLabel(title, Type::Caption), 0, place++);
    }
    const QList<Column> choices = columnsOf(mapping.kind);
    QStringList labels;
    for (const Column choice : choices) {
        labels.append(labelOf(choice));
    }
    for (int index = 0; index < mapping.headers.size(); ++index) {
        QComboBox *meaning = comboBox(QByteArray("column" + QByteArray::number(index)).constData(), labels);
        meaning->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        meaning->setAccessibleName(mapping.headers[index]);
        meaning->setCurrentIndex(static_cast<int>(choices.indexOf(mapping.columns[index])));
        connect(meaning, &QComboBox::activated, this,
                [this, index, choices](int choice) { emit columnAssigned(index, choices[choice]); });
        const char *look = mapping.columns[index] == Column::Ignored ? "muted" : "";
        m_grid->addWidget(fitted(mapping.headers[index], Type::Body, look), index + 1, 0);
        m_grid->addWidget(fitted(sampleOf(sheet, mapping, index), Type::Identifier, "muted"), index + 1, 1);
        m_grid->addWidget(meaning, index + 1, 2);
    }
}

} // namespace fleet::ui
