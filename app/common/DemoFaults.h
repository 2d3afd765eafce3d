#pragma once

#include "models/base/Result.h"

namespace fleet {

/// Asks the simulator that serves a hall to make faults. Every call blocks, and may come from any thread.
class DemoFaults {
public:
    explicit DemoFaults(QString hallFolder) : m_hallFolder(std::move(hallFolder)) {}

    /// Each fault's name and title.
    [[nodiscard]] Result<QList<std::pair<QString, QString>>> kinds() const;
    /// With no node, the simulator picks one. Returns a sentence that says what was done.
    [[nodiscard]] Result<QString> inject(const QString &fault, const QString &node = {}) const;
    [[nodiscard]] Result<> setTimer(bool isOn) const;
    /// Does to the simulated machine what a technician has recorded doing.
    [[nodiscard]] Result<> swapPart(const QString &node, const QString &oldSerial, const QString &newSerial) const;

private:
    [[nodiscard]] Result<QString> post(const QString &path) const;

    QString m_hallFolder;
};

} // namespace fleet
