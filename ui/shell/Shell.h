#pragma once

#include "models/views/Badge.h"
#include "models/views/LiveFleet.h"

#include <QWidget>

class QMenu;

namespace fleet::ui {

enum class Sound { Match, Mismatch, Alarm };

/// What a view may ask of the window around it.
class Shell {
public:
    virtual ~Shell() = default;

    [[nodiscard]] virtual LiveFleet &live() const = 0;
    [[nodiscard]] const Snapshot &snapshot() const { return live().snapshot(); }
    [[nodiscard]] const FleetState &fleet() const { return snapshot().fleet; }

    virtual void openNode(const QString &deviceId) = 0;
    virtual void openRack(const QString &rackId) = 0;
    /// With no id, the list as it stands.
    virtual void openAction(const QString &actionId) = 0;
    virtual void openNodes(const QString &query) = 0;
    /// The burn-in view, on the batch of a device's sheet.
    virtual void openTests(const QString &sheetId) = 0;
    /// With no id, the queue as it stands.
    virtual void openIncident(const QString &incidentId) = 0;
    /// The charts of these devices, around `at` or else live. With a job's id, as that job's.
    virtual void openCharts(const QStringList &deviceIds, std::optional<Instant> at, const QString &jobId) = 0;
    virtual void openRule(const QString &ruleName) = 0;
    virtual void openSettings() = 0;
    /// A view, and one of its tabs by the name of its page.
    virtual void openTab(const QString &view, const QString &page) = 0;
    virtual void openTerminal(const QString &deviceId, bool isSerial) = 0;
    virtual void play(Sound sound) = 0;
    virtual void goBack() = 0;

    /// Previews the action for these devices, and submits it if the person confirms.
    virtual void request(const ActionRequest &request, const QStringList &deviceIds) = 0;
    /// Says how these submitted intents end.
    virtual void follow(const QList<Action> &intents) = 0;
    virtual void importFiles(const QStringList &paths) = 0;
    virtual void addBmc() = 0;

    /// A line at the top of the window. Good news goes by itself; the rest stays until it is closed.
    virtual void tell(Tone tone, const QString &text, const QString &remedy) = 0;
    void complain(const Error &error) { tell(Tone::Critical, error.cause, error.remedy); }
    /// Does `work` off the GUI thread, and complains if it fails.
    void change(QObject *receiver, const std::function<Result<>(Workspace &, Stop)> &work,
                const std::function<void()> &onSuccess = {});
};

/// One page of the console.
class View : public QWidget {
public:
    using Keys = QList<std::pair<QString, QString>>;

    View(Shell &shell, const char *name) : m_shell(shell) { setObjectName(name); }

    [[nodiscard]] virtual QString title() const = 0;
    /// Shows the shell's snapshot. It is called only while the view is on screen.
    virtual void refresh() = 0;
    /// The keys that work here, and what each does.
    [[nodiscard]] virtual Keys keys() const { return {}; }
    /// The devices that a command from Ctrl+K would act on.
    [[nodiscard]] virtual QStringList selectedDevices() const { return {}; }
    /// What `/` does.
    virtual void focusFilter() {}
    /// While it does, a barcode scanner's keys go to takeScan() and nowhere else.
    [[nodiscard]] virtual bool wantsScans() const { return false; }
    virtual void takeScan(const QString & /*text*/) {}

protected:
    [[nodiscard]] Shell &shell() const { return m_shell; }

private:
    Shell &m_shell;
};

/// Adds every action that people submit, for the devices that `deviceIds` gives when one is chosen.
void fillActionMenu(QMenu &menu, Shell &shell, const std::function<QStringList()> &deviceIds);

} // namespace fleet::ui
