#include "ui/print/PreflightDocument.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "ui/print/PdfPages.h"

#include <algorithm>

namespace fleet::ui {
namespace {

using Text = PdfPages::Text;

const QColor kWarning(0x7D5200);

void drawSummary(PdfPages &pages, const Preflight &report) {
    const PlotStyle &style = pages.style();
    pages.paragraph({Tr::tr("PRE-FLIGHT REPORT"), style.accent}, pages.font(8.5, QFont::DemiBold));
    pages.paragraph(report.subject, pages.font(22, QFont::DemiBold));
    const qsizetype notReady = report.nodes.size() - report.readyNodes();
    pages.paragraph(
        report.isReady()
            ? Text(Tr::tr("Ready. Every node has passed its burn-in."))
            : Text(
                  Tr::tr("Not ready. %1 of %2 nodes cannot be handed over yet.").arg(notReady).arg(report.nodes.size()),
                  style.critical),
        pages.font(11.5, QFont::DemiBold));
    const auto warned = std::ranges::count_if(
        report.nodes, [](const Preflight::Node &node) { return node.obstacle.isEmpty() && !node.findings.isEmpty(); });
    const QList<std::pair<QString, QString>> tiles{
        {Tr::tr("Nodes ready"), Tr::tr("%1 of %2").arg(report.readyNodes()).arg(report.nodes.size())},
        {Tr::tr("GPUs ready"), number(report.readyGpus())},
        {Tr::tr("Ready with a warning"), number(warned)},
        {Tr::tr("Tests"), number(report.tests.size())}};
    const qreal gap = pages.lineHeight();
    const QRectF band = pages.take(gap * 6).adjusted(0, gap, 0, 0);
    const qreal width = (band.width() - (3 * gap)) / 4;
    QRectF tile(band.topLeft(), QSizeF(width, band.height()));
    QPainter &painter = pages.painter();
    for (const auto &[caption, value] : tiles) {
        const QRectF inside = tile.adjusted(gap, gap * 0.7, -gap / 2, -gap * 0.7);
        painter.setPen(QPen(style.rule, gap / 16));
        painter.drawRoundedRect(tile, gap / 3, gap / 3);
        painter.setPen(style.muted);
        painter.setFont(style.font);
        painter.drawText(inside, Qt::AlignTop, caption);
        painter.setPen(style.text);
        painter.setFont(pages.font(16, QFont::DemiBold));
        painter.drawText(inside, Qt::AlignBottom, value);
        tile.translate(width + gap, 0);
    }
}

void drawTests(PdfPages &pages, const Preflight &report) {
    const PlotStyle &style = pages.style();
    QList<QList<Text>> rows;
    for (const Preflight::Test &test : report.tests) {
        const auto count = [&test](const QStringList &outcomes, const QColor &colour = {}) {
            int total = 0;
            for (const QString &outcome : outcomes) {
                total += test.outcomes.value(outcome);
            }
            return total == 0 ? Text("—", QColor(Qt::gray)) : Text(number(total), colour);
        };
        rows.append({test.planned.label(),
                     {nameOf(test.planned.scope), style.muted},
                     {roughDurationText(test.planned.duration), style.muted},
                     count({"pass"}),
                     count({"warn"}, kWarning),
                     count({"fail"}, style.critical),
                     count({"incomplete", "application", "not-run"}, kWarning),
                     count({"not-needed"})});
    }
    pages.heading(Tr::tr("Tests, by number of nodes"));
    pages.table({{Tr::tr("Test"), 0.29},
                 {Tr::tr("Runs on"), 0.09},
                 {Tr::tr("Planned"), 0.09, Qt::AlignRight},
                 {Tr::tr("Passed"), 0.10, Qt::AlignRight},
                 {Tr::tr("Warned"), 0.10, Qt::AlignRight},
                 {Tr::tr("Failed"), 0.09, Qt::AlignRight},
                 {Tr::tr("Not proved"), 0.12, Qt::AlignRight},
                 {Tr::tr("Not needed"), 0.12, Qt::AlignRight}},
                rows);
}

void drawFindings(PdfPages &pages, const Preflight &report) {
    QList<QList<Text>> rows;
    for (const Preflight::Node &node : report.nodes) {
        for (const TestFinding &finding : node.findings) {
            rows.append(
                {node.name,
                 {labelOf(finding.verdict), finding.verdict == TestVerdict::Fail ? pages.style().critical : kWarning},
                 finding.text});
        }
    }
    if (!rows.isEmpty()) {
        pages.heading(Tr::tr("Findings"));
        pages.table({{Tr::tr("Node"), 0.17}, {Tr::tr("Verdict"), 0.11}, {Tr::tr("Finding"), 0.72}}, rows);
    }
}

void drawFigures(PdfPages &pages, const Preflight &report) {
    const qreal line = pages.lineHeight();
    for (const Preflight::Test &test : report.tests) {
        QList<Distribution> judged = test.distributions;
        judged.removeIf([](const Distribution &one) { return !one.isJudged; });
        if (!judged.isEmpty()) {
            pages.heading(test.planned.label());
        }
        for (qsizetype first = 0; first < judged.size(); first += 2) {
            const QList<Distribution> pair = judged.mid(first, 2);
            const QRectF band = pages.take(
                std::max(distributionHeight(pair.first(), line), distributionHeight(pair.last(), line)) + line);
            QRectF area(band.topLeft(), QSizeF((band.width() / 2) - (1.5 * line), band.height()));
            for (const Distribution &one : pair) {
                drawDistribution(pages.painter(), area, one, pages.style());
                area.moveRight(band.right());
            }
        }
    }
}

void drawNodes(PdfPages &pages, const Preflight &report) {
    const PlotStyle &style = pages.style();
    QList<QList<Text>> rows;
    for (const Preflight::Node &node : report.nodes) {
        const Text ready =
            node.findings.isEmpty() ? Text(Tr::tr("Ready")) : Text(Tr::tr("Ready, with a warning"), kWarning);
        rows.append(
            {node.name,
             node.serial,
             {node.model, style.muted},
             {node.place, style.muted},
             {node.sheet.isOver() ? Tr::tr("%1, %2").arg(node.plan, isoTimeText(node.sheet.endedAt).left(10)) : "—",
              style.muted},
             node.obstacle.isEmpty() ? ready : Text(node.obstacle, style.critical)});
    }
    pages.heading(Tr::tr("Nodes"));
    pages.table({{Tr::tr("Node"), 0.14},
                 {Tr::tr("Serial"), 0.16},
                 {Tr::tr("Model"), 0.22},
                 {Tr::tr("Place"), 0.10},
                 {Tr::tr("Plan and date (UTC)"), 0.20},
                 {Tr::tr("State"), 0.18}},
                rows);
}

} // namespace

QByteArray preflightDocument(const Preflight &report, const QString &path) {
    if (path.endsWith(u".json", Qt::CaseInsensitive)) {
        return QJsonDocument(report.json()).toJson();
    }
    const QString title = Tr::tr("Pre-flight report: %1").arg(report.subject);
    PdfPages pages(title, title + " · " + localTimeText(report.madeAt));
    drawSummary(pages, report);
    drawTests(pages, report);
    drawFindings(pages, report);
    drawFigures(pages, report);
    drawNodes(pages, report);
    pages.heading(Tr::tr("Method"));
    pages.paragraph(
        {Tr::tr("Each node's latest burn-in is shown. A node is ready if it passed, is in service, and has no hold. "
                "A test whose output was cut off, empty or skipped is not proved, and is never counted as passed. "
                "A floor is set by the nodes of the same kind that were tested together: the plan's tolerance, and "
                "at least three deviations (from the median absolute deviation), under their median. The JSON form "
                "of this report has every sample, and the SHA-256 of each test's raw output."),
         pages.style().muted},
        pages.font(8));
    return pages.finish();
}

} // namespace fleet::ui
