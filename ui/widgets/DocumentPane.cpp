#include "ui/widgets/DocumentPane.h"

#include "ui/print/Bars.h"
#include "ui/print/Papers.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Indicators.h"
#include "ui/widgets/Question.h"
#include "ui/widgets/SectionTable.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace fleet::ui {

namespace {

constexpr int kMostRows = 12;

class BarChart final : public QWidget {
public:
    void show(const Section &section) {
        m_section = section;
        setAccessibleName(section.title);
        const int height = qRound(barsHeight(section, fontMetrics().height()));
        setFixedHeight(height + (2 * kMargin));
        setVisible(height > 0);
        update();
    }

private:
    static constexpr int kMargin = 10;

    void paintEvent(QPaintEvent * /*event*/) override {
        const Theme &colours = theme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(colours.line());
        painter.setBrush(colours.panel);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        drawBars(painter, rect().adjusted(kMargin, kMargin, -kMargin, -kMargin), m_section,
                 {colours.text, colours.muted, colours.tint(colours.outline, 0.7F), colours.line(), colours.accent,
                  colours.critical, font()});
    }

    Section m_section;
};

class FigureTile final : public QAbstractButton {
public:
    void show(const Figure &figure) {
        m_figure = figure;
        setObjectName(figure.key);
        setText(Tr::tr("%1: %2").arg(figure.title, figure.value.text));
        setToolTip(figure.definition.isEmpty() ? QString() : plainTip(figure.definition));
        setFocusPolicy(figure.definition.isEmpty() ? Qt::NoFocus : Qt::StrongFocus);
        setFixedHeight(scaled(66));
        update();
    }
    [[nodiscard]] QSize sizeHint() const override { return {scaled(120), scaled(66)}; }

private:
    void paintEvent(QPaintEvent * /*event*/) override {
        const Theme &colours = theme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(colours.accent, 2) : QPen(colours.line()));
        painter.setBrush(colours.panel);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
        const QRect inner = rect().adjusted(12, 8, -10, -6);
        const Tone tone = m_figure.value.tone;
        painter.setFont(fontOf(Type::Caption));
        painter.setPen(colours.muted);
        painter.drawText(inner, Qt::AlignTop,
                         painter.fontMetrics().elidedText(m_figure.title, Qt::ElideRight, inner.width() - 12));
        if (!m_figure.definition.isEmpty()) {
            painter.drawText(inner, Qt::AlignTop | Qt::AlignRight, "?");
        }
        if (tone >= Tone::Active) {
            drawShape(painter, tone, QPointF(inner.right() - 5, inner.bottom() - 15), 10, colours.colourOf(tone));
        }
        painter.setFont(fontOf(Type::Figure));
        painter.setPen(tone >= Tone::Active ? colours.colourOf(tone) : colours.text);
        painter.drawText(inner, Qt::AlignBottom, m_figure.value.text.isEmpty() ? QString("—") : m_figure.value.text);
    }

    Figure m_figure;
};

QStringList shapeOf(const Document &document) {
    QStringList keys{document.title};
    for (const Figure &figure : document.facts + document.figures) {
        keys.append(figure.key + (figure.value.text.isEmpty() ? "" : "+"));
    }
    for (const Section &section : document.sections) {
        keys.append(section.key + QString::number(section.headings.size()));
    }
    return keys;
}

} // namespace

DocumentPane::DocumentPane(Shell &shell, const char *name) : m_shell(shell), m_content(column({}, 8)) {
    setObjectName(name);
    m_content->setSizeConstraint(QLayout::SetMinimumSize); // Or a new document is squashed for a frame.
    setLayout(column({scrolling(m_content)}));
}

void DocumentPane::say(const QString &text) {
    m_document = {};
    m_updates.clear();
    clearLayout(m_content);
    QLabel *words = paragraph(text, "muted");
    words->setAlignment(Qt::AlignCenter);
    m_content->addWidget(words, 1);
}

void DocumentPane::show(const Document &document) {
    if (shapeOf(std::exchange(m_document, document)) != shapeOf(document) || m_updates.isEmpty()) {
        rebuild();
    }
    for (const auto &update : std::as_const(m_updates)) {
        update(m_document);
    }
}

QWidget *DocumentPane::figureTiles() {
    auto *grid = new QGridLayout;
    grid->setContentsMargins({});
    QLabel *definition = paragraph({}, "reading");
    definition->setObjectName("definition");
    const qsizetype count = m_document.figures.size();
    const qsizetype across = count <= 7 ? count : (count + ((count + 5) / 6) - 1) / ((count + 5) / 6);
    for (qsizetype index = 0; index < count; ++index) {
        auto *tile = new FigureTile;
        grid->addWidget(tile, static_cast<int>(index / across), static_cast<int>(index % across));
        m_updates.append([tile, index](const Document &shown) { tile->show(shown.figures[index]); });
        connect(tile, &QAbstractButton::clicked, this, [this, definition, index] {
            const Figure &figure = m_document.figures[index];
            definition->setText(Tr::tr("%1: %2").arg(figure.title, figure.definition));
            definition->setVisible(!figure.definition.isEmpty());
        });
    }
    QWidget *tiles = widgetOf(column({grid, definition}));
    definition->hide();
    return tiles;
}

void DocumentPane::rebuild() {
    m_updates.clear();
    clearLayout(m_content);
    auto *facts = new QGridLayout;
    facts->setHorizontalSpacing(12);
    facts->setVerticalSpacing(4);
    int cell = 0;
    for (qsizetype index = 0; index < m_document.facts.size(); ++index) {
        const Figure &fact = m_document.facts[index];
        if (fact.title.isEmpty() || fact.value.text.isEmpty()) {
            continue;
        }
        const bool isLong = fact.value.text.size() > 40;
        cell += isLong ? (3 - (cell % 3)) % 3 : 0;
        QLabel *value = paragraph({}, fact.value.tone == Tone::Critical ? "error" : "");
        facts->addWidget(mutedLabel(fact.title), cell / 3, 2 * (cell % 3), Qt::AlignTop);
        facts->addWidget(value, cell / 3, (2 * (cell % 3)) + 1, 1, isLong ? 5 : 1, Qt::AlignTop);
        facts->setColumnStretch((2 * (cell % 3)) + 1, 1);
        cell += isLong ? 3 : 1;
        m_updates.append([value, index](const Document &shown) { value->setText(shown.facts[index].value.text); });
    }
    m_content->addWidget(widgetOf(facts));
    if (!m_document.figures.isEmpty()) {
        m_content->addWidget(figureTiles());
    }
    for (qsizetype index = 0; index < m_document.sections.size(); ++index) {
        const Section &section = m_document.sections[index];
        auto *chart = new BarChart;
        auto *table = new SectionTable(m_shell, section.key.toUtf8().constData(), section);
        QLabel *definition = paragraph({}, "muted");
        QLabel *nothing = mutedLabel();
        m_content->addWidget(widgetOf(padded(
            column({row({label(section.title, Type::Strong), {nothing, 1}}, 12), definition, chart, table}, 6), 0, 3)));
        m_updates.append([=](const Document &shown) {
            const Section &own = shown.sections[index];
            definition->setText(own.definition);
            definition->setVisible(!own.definition.isEmpty() && !own.rows.isEmpty());
            nothing->setText(own.rows.isEmpty() ? own.emptyText : QString());
            chart->show(own);
            table->show(own);
            table->fit(kMostRows);
            table->setVisible(!own.rows.isEmpty() && own.key != u"over_time"); // Its chart says it all.
        });
    }
    m_content->addStretch(1);
}

void saveAs(Shell &shell, QWidget *parent, const QString &title, const QString &name, const QStringList &filters,
            const std::function<Result<>(Workspace &, const QString &)> &write) {
    chooseFileToSave(parent, title, name, filters, [&shell, parent, write](const QString &path) {
        shell.change(
            parent, [write, path](Workspace &workspace, Stop) { return write(workspace, path); },
            [&shell, path] { shell.tell(Tone::Done, Tr::tr("Saved %1.").arg(path), {}); });
    });
}

QWidget *exportButton(Shell &shell, const char *name, const std::function<Document()> &document) {
    QPushButton *made = withIcon(button(name, Tr::tr("Export…"), {}), "export");
    QObject::connect(made, &QPushButton::clicked, made, [&shell, made, document] {
        const Document shown = document();
        saveAs(shell, made, shown.title, shown.title, {"PDF (*.pdf)", "Excel (*.xlsx)", "CSV (*.csv)", "JSON (*.json)"},
               [shown](Workspace &workspace, const QString &path) { return saveDocument(workspace, shown, path); });
    });
    return made;
}

void showDocument(Shell &shell, QWidget *parent, const Document &document, const QList<QWidget *> &buttons) {
    auto *dialog = new QDialog(parent->window());
    prepareDialog(*dialog, "documentDialog", document.title);
    auto *pane = new DocumentPane(shell, "document");
    QPushButton *close = button("cancel", Tr::tr("Close"), [dialog] { dialog->reject(); });
    QBoxLayout *bar = row({Item::spacer()});
    for (QWidget *one :
         buttons + QList<QWidget *>{exportButton(shell, "exportDocument", [document] { return document; }), close}) {
        bar->addWidget(one);
    }
    dialog->setLayout(padded(column({label(document.title, Type::Title), {pane, 1}, bar}, 12), 20, 16));
    pane->show(document);
    close->setDefault(true);
    const bool isLong = document.sections.size() > 1 || (!document.figures.isEmpty() && !document.facts.isEmpty());
    dialog->resize(scaled(1040), std::min(scaled(isLong ? 680 : 460), parent->window()->height() - scaled(60)));
    dialog->show();
}

} // namespace fleet::ui
