#include "models/burnin/FigureText.h"

#include <QLocale>

#include <cmath>

namespace fleet {

FigureName FigureName::of(const QString &figure) {
    static constexpr std::pair<const char *, const char *> kUnits[] = {
        {"gflops", "GFLOPS"}, {"gbps", "GB/s"},   {"gbit", "Gbit/s"}, {"mib_s", "MiB/s"}, {"mb_s", "MB/s"},
        {"iops", "IOPS"},     {"ops_s", "ops/s"}, {"mhz", "MHz"},     {"watts", "W"},     {"c", "°C"}};
    const QString padded = u'_' + figure;
    for (const auto &[ending, unit] : kUnits) {
        if (const QString suffix = u'_' + QString(ending); padded.endsWith(suffix)) {
            return {padded.chopped(suffix.size()).replace(u'_', u' ').trimmed(), unit};
        }
    }
    return {QString(figure).replace(u'_', u' ')};
}

QString FigureName::title() const {
    const QString capitalised = words.left(1).toUpper() + words.mid(1);
    return words.isEmpty() || unit.isEmpty() ? capitalised + unit : QString("%1 (%2)").arg(capitalised, unit);
}

QString figureText(double value) {
    // The C locale does not group digits. In German, "354,672" would read as a thousandth of the figure.
    const QLocale locale = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
    return std::abs(value) >= 1000 ? locale.toString(value, 'f', 0) : locale.toString(value, 'g', 4);
}

} // namespace fleet
