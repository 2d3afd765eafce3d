#pragma once

#include "models/base/Fields.h"

#include <QJsonObject>

#include <optional>

namespace fleet {

/// What one command of resources/burnin/sweep.sh printed.
struct SweepSection {
    QString text;
    QString missingTool;
    int status = 0; ///< The tool's exit status.

    /// Lines of `name: value` or `path:value`, split at the first colon.
    [[nodiscard]] TextMap values() const;
    /// The JSON object among its lines. Empty if there is none.
    [[nodiscard]] QJsonObject json() const;
    /// Why it could not be read, as a clause.
    [[nodiscard]] QString trouble() const;
};

class Sections {
public:
    static constexpr qsizetype kMaxBytes = qsizetype{32} << 20;
    static constexpr qsizetype kMaxSections = 4096;

    /// Output beyond either limit is not complete. Of several sweeps, the last is read.
    explicit Sections(const QByteArray &output);

    [[nodiscard]] bool isComplete() const { return m_sections.contains("end"); }
    /// "gpus", or "smart nvme0n1". Empty if it is not there.
    [[nodiscard]] SweepSection operator[](const QString &name) const { return m_sections.value(name); }

private:
    QMap<QString, SweepSection> m_sections;
};

/// A whole number, 0 or more.
std::optional<qint64> readCount(const QString &text);
/// The number that the text starts with.
std::optional<double> readLeadingNumber(const QString &text);

} // namespace fleet
