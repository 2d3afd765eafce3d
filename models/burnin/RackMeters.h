#pragma once

#include "models/engine/Executor.h"
#include "models/engine/Ledger.h"
#include "models/engine/Mailbox.h"
#include "models/engine/Step.h"

#include <map>

namespace fleet {

/// Reads the PDUs and power shelves of racks that are under a sustained load, over one login each.
/// The readings are kept beside the journal, and no verdict depends on them.
class RackMeters {
public:
    /// A rack, and the batch that has it under load.
    using Loads = QList<std::pair<QString, QString>>;

    RackMeters(Ledger &ledger, const Services &services, Executor &executor, std::function<void()> wake);

    /// Stores the readings that have come back, and starts those that are due.
    Result<> advance(const Loads &loads, const SettingsPointer &settings);
    /// Signs out of every meter. Wait for the executor first.
    void stop();
    void interrupt() { m_stop.request_stop(); }

private:
    struct Meter {
        std::shared_ptr<BmcConnection> bmc;
        Instant dueAt;
        bool isInFlight = false;
    };
    struct Reading {
        std::shared_ptr<StepContext> context;
        QStringList batchIds;
        Result<Readings> readings;
    };

    Result<> keep(const Reading &reading);
    void read(const Device &device, const QStringList &batchIds, const SettingsPointer &settings);

    Ledger &m_ledger;
    Services m_services;
    Executor &m_executor;
    Mailbox<Reading> m_returned;
    std::stop_source m_stop;
    std::map<QString, Meter> m_meters;
    /// By device, the password that it refused. Trying it again would lock the account.
    QHash<QString, Instant> m_refused;
};

} // namespace fleet
