#pragma once

#include "ui/shell/TabbedView.h"

namespace fleet::ui {

class AuditSession;

/// The auditor's day, on a pack that needs no network. Without a pack, its questions go to the store's own journal.
class AuditView final : public TabbedView {
public:
    /// With `isAlone`, it offers nothing that reads or adds to the store's own fleet.
    AuditView(Shell &shell, bool isAlone);

    [[nodiscard]] QString title() const override { return Tr::tr("Audit"); }
    void refresh() override;
    [[nodiscard]] QStringList selectedDevices() const override { return {}; }

    void openPack(const QString &path);
    void takeSite(const QString &siteId);
    [[nodiscard]] AuditSession &session() const { return *m_session; }

private:
    void fillMenu(QMenu &menu);
    void askForSite(bool isToFile);
    void verify(const QString &path);
    void merge(const QStringList &paths);
    void handIn(const QStringList &paths);
    void announce(const Result<> &result, const QString &text);

    bool m_isAlone;
    AuditSession *m_session;
    QLabel *m_about;
};

} // namespace fleet::ui
