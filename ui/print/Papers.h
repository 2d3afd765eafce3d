#pragma once

#include "models/ports/Workspace.h"
#include "models/reports/Document.h"

// What the console and fleetctl both put into files. These block, and a PDF needs a QGuiApplication.
namespace fleet::ui {

QByteArray pdfOf(const Document &document);
/// As PDF, XLSX, CSV or JSON, by the ending of the path.
Result<> saveDocument(Workspace &workspace, const Document &document, const QString &path);
Result<> saveRmaBundle(Workspace &workspace, const FleetState &fleet, const QString &serial, const QString &path);
/// A JPEG of at most 1,600 pixels a side, without the place and camera that a phone writes into it.
Result<QByteArray> readPhoto(Workspace &workspace, const QString &path);

struct Sticker {
    QString code;
    QString title;
    QString detail;
};
/// The rack's own, and one for each device in it.
QList<Sticker> stickersOf(const FleetState &fleet, const Rack &rack);
Sticker stickerOf(const FleetState &fleet, const Device &device);
/// QR labels on A4, three across and eight down.
QByteArray stickerSheets(const QList<Sticker> &stickers);

} // namespace fleet::ui
