#include "ui/print/Papers.h"

#include "models/base/Text.h"
#include "models/floor/FloorRules.h"
#include "models/floor/Rma.h"
#include "models/floor/Scans.h"
#include "ui/print/Bars.h"
#include "ui/print/PdfPages.h"
#include <QPainterPath>
#include <numeric>

#include <QFileInfo>
#include <QImageReader>

#include <qrencode.h>

namespace fleet::ui {

namespace {

constexpr qsizetype kMaxPdfRows = 5000;
constexpr int kPhotoSide = 1600;

PdfPages::Text inked(const PdfPages &pages, const Value &value) {
    return {value.text.isEmpty() ? QString("—") : value.text,
            value.tone >= Tone::Warning ? pages.style().critical : QColor()};
}

void printSection(PdfPages &pages, const Section &section) {
    pages.heading(section.title);
    if (!section.definition.isEmpty()) {
        pages.paragraph({section.definition, pages.style().muted}, pages.font(8));
    }
    if (section.rows.isEmpty()) {
        pages.paragraph({section.emptyText, pages.style().muted}, pages.font(9));
        return;
    }
    if (const qreal height = barsHeight(section, pages.lineHeight()); height > 0) {
        drawBars(pages.painter(), pages.take(height + pages.lineHeight()).adjusted(0, 0, 0, -pages.lineHeight()),
                 section, pages.style());
    }
    QList<PdfPages::Column> columns;
    for (const Heading &heading : section.headings) {
        columns.append({heading.title, heading.width == 0 ? 230.0 : heading.width + 30.0,
                        heading.style == TableColumn::Style::Number ? Qt::AlignRight : Qt::AlignLeft});
    }
    const qreal sum = std::accumulate(columns.begin(), columns.end(), 0.0,
                                      [](qreal total, const PdfPages::Column &column) { return total + column.share; });
    for (PdfPages::Column &column : columns) {
        column.share /= sum;
    }
    QList<QList<PdfPages::Text>> rows;
    for (const Row &row : section.rows.mid(0, kMaxPdfRows)) {
        QList<PdfPages::Text> &cells = rows.emplace_back();
        for (qsizetype column = 0; column < columns.size(); ++column) {
            cells.append(inked(pages, row.values.value(column)));
        }
    }
    pages.table(columns, rows);
    if (section.rows.size() > kMaxPdfRows) {
        pages.paragraph({Tr::tr("%1 more rows are left out here. XLSX and JSON have them all.")
                             .arg(section.rows.size() - kMaxPdfRows),
                         pages.style().critical},
                        pages.font(9));
    }
}

void drawCode(QPainter &painter, const QRectF &square, const QString &text) {
    const std::unique_ptr<QRcode, void (*)(QRcode *)> code(
        QRcode_encodeString(text.toUtf8().constData(), 0, QR_ECLEVEL_Q, QR_MODE_8, 1), QRcode_free);
    if (!code) {
        return;
    }
    constexpr int kQuietModules = 4;
    const qreal module = square.width() / (code->width + (2 * kQuietModules));
    const std::span modules(code->data, static_cast<size_t>(code->width) * code->width);
    QPainterPath dark;
    dark.setFillRule(Qt::WindingFill);
    for (int index = 0; std::cmp_less(index, modules.size()); ++index) {
        if ((modules[index] & 1U) != 0) {
            const int line = index / code->width;
            dark.addRect(square.left() + (module * (kQuietModules + (index % code->width))),
                         square.top() + (module * (kQuietModules + line)), module, module);
        }
    }
    painter.fillPath(dark, Qt::black);
}

} // namespace

QByteArray pdfOf(const Document &document) {
    PdfPages pages(document.title, document.title);
    pages.paragraph({document.title}, pages.font(18, QFont::DemiBold));
    QList<QList<PdfPages::Text>> facts;
    for (const Figure &fact : document.facts) {
        if (!fact.title.isEmpty()) {
            facts.append({{fact.title, pages.style().muted}, inked(pages, fact.value)});
        }
    }
    pages.table({{{}, 0.18}, {{}, 0.82}}, facts);
    QList<QList<PdfPages::Text>> figures;
    for (const Figure &figure : document.figures) {
        figures.append({figure.title, inked(pages, figure.value), {figure.definition, pages.style().muted}});
    }
    if (!figures.isEmpty()) {
        pages.heading(Tr::tr("Figures"));
        pages.table({{{}, 0.22}, {{}, 0.13, Qt::AlignRight}, {{}, 0.65}}, figures);
    }
    for (const Section &section : document.sections) {
        printSection(pages, section);
    }
    return pages.finish();
}

Result<> saveDocument(Workspace &workspace, const Document &document, const QString &path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == u"csv") {
        return workspace.writeTable(document.flatTable(), ExportFormat::Csv, path);
    }
    if (ending == u"xlsx") {
        FLEET_ASSIGN(const QByteArray workbook, workspace.workbookOf(document));
        return workspace.writeBytes(workbook, path);
    }
    if (ending != u"pdf" && ending != u"json") {
        return Error{ErrorKind::Usage, Tr::tr("The name %1 does not say which format is wanted.").arg(path),
                     Tr::tr("End it with .pdf, .xlsx, .csv or .json.")};
    }
    return workspace.writeBytes(ending == u"pdf" ? pdfOf(document) : QJsonDocument(document.json()).toJson(), path);
}

Result<> saveRmaBundle(Workspace &workspace, const FleetState &fleet, const QString &serial, const QString &path) {
    FLEET_ASSIGN(const RmaBundle bundle, RmaBundle::gather(workspace, fleet, serial));
    return workspace.writeArchive(bundle.archive(pdfOf(bundle.page)), path);
}

Result<QByteArray> readPhoto(Workspace &workspace, const QString &path) {
    FLEET_ASSIGN(QByteArray file, workspace.readBytes(path, 64 << 20));
    QBuffer source(&file);
    QImageReader reader(&source);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > kPhotoSide) {
        reader.setScaledSize(size.scaled(kPhotoSide, kPhotoSide, Qt::KeepAspectRatio));
    }
    const QImage picture = reader.read();
    QImage bare(picture.size(), QImage::Format_RGB32); // A copy would carry the file's texts along.
    QBuffer jpeg;
    if (!picture.isNull()) {
        bare.fill(Qt::white);
        QPainter(&bare).drawImage(bare.rect(), picture);
    }
    if (picture.isNull() || !bare.save(&jpeg, "JPEG", 80) || jpeg.size() > Photo::kMaxBytes) {
        return Error{ErrorKind::Input, Tr::tr("%1 cannot be read as a picture.").arg(path),
                     Tr::tr("Save it as JPEG or PNG.")};
    }
    return jpeg.data();
}

Sticker stickerOf(const FleetState &fleet, const Device &device) {
    return {labelCodeOf(device), device.label(), joinFilled({device.serial, fleet.whereIs(device)}, "\n")};
}

QList<Sticker> stickersOf(const FleetState &fleet, const Rack &rack) {
    QList<Sticker> stickers{
        {labelCodeOf(rack), rack.name, joinFilled({fleet.sites.value(rack.siteId).name, rack.location}, "\n")}};
    for (const Device *device : fleet.devicesIn(rack.id)) {
        stickers.append(stickerOf(fleet, *device));
    }
    return stickers;
}

QByteArray stickerSheets(const QList<Sticker> &stickers) {
    constexpr int kAcross = 3;
    constexpr int kDown = 8;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({});
    QPainter painter(&writer);
    const QSizeF size(writer.width() / static_cast<qreal>(kAcross), writer.height() / static_cast<qreal>(kDown));
    for (int index = 0; index < stickers.size(); ++index) {
        if (index > 0 && index % (kAcross * kDown) == 0) {
            writer.newPage();
        }
        const int line = (index / kAcross) % kDown;
        const qreal edge = size.height() / 8;
        const QRectF cell = QRectF(QPointF(size.width() * (index % kAcross), size.height() * line), size)
                                .adjusted(edge, edge, -edge, -edge);
        const QRectF words = cell.adjusted(cell.height(), edge / 2, 0, 0);
        drawCode(painter, {cell.topLeft(), QSizeF(cell.height(), cell.height())}, stickers[index].code);
        QRectF used;
        painter.setFont(QFont("Inter", 11, QFont::DemiBold));
        painter.drawText(words, Qt::TextWrapAnywhere, stickers[index].title, &used);
        painter.setFont(QFont("Inter", 7));
        painter.drawText(words.adjusted(0, used.height(), 0, 0), Qt::TextWordWrap, stickers[index].detail);
    }
    painter.end();
    return buffer.data();
}

} // namespace fleet::ui
