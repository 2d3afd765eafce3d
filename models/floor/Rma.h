#pragma once

#include "models/ports/Workspace.h"
#include "models/reports/Document.h"

namespace fleet {

/// All that is known of one part's faults, for its vendor. No tenant's, job's or person's name is in it.
struct RmaBundle {
    Document page;
    QMap<QString, QByteArray> files; ///< The evidence, by name.

    /// It blocks, and needs no network: what cannot be had is listed on the page.
    static Result<RmaBundle> gather(Workspace &workspace, const FleetState &fleet, const QString &serial);
    /// With the page as JSON and as `pdf`, and the checksums of all.
    [[nodiscard]] QMap<QString, QByteArray> archive(const QByteArray &pdf) const;
};

/// Takes names out of text that leaves the company.
class Redactor {
public:
    explicit Redactor(QStringList names);
    [[nodiscard]] QString operator()(QString text) const;

private:
    QStringList m_names;
};

/// As `sha256sum` prints them.
QByteArray checksumsOf(const QMap<QString, QByteArray> &files);

} // namespace fleet
