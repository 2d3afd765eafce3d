#pragma once

#include <QString>

namespace fleet {

/// A figure's name taken apart for people: `host_to_device_gbps` is "host to device" in "GB/s".
struct FigureName {
    QString words;
    QString unit;

    static FigureName of(const QString &figure);
    [[nodiscard]] QString title() const;
};

/// With as many decimals as its size calls for.
QString figureText(double value);

} // namespace fleet
