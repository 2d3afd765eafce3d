#pragma once

#include "backends/redfish/Collections.h"

namespace fleet::redfish {

/// Which of a BMC's systems, chassis and managers make up the one machine. No choice depends on member order.
struct Machine {
    Resource host; ///< The system that can be reset. None on a PDU or a cooling unit.
    bool isHostUnclear = false;
    Resources baseboards; ///< Systems that cannot be reset: GPU trays of the host.
    Resources chassis;    ///< The host's, those that it names first. With no host, all.
    Resources otherChassis;
    Resource manager;

    static Result<Machine> find(Session &session, Collections &collections, Stop stop);

    /// `chassis`, with whole enclosures before the boards and modules inside them.
    [[nodiscard]] Resources enclosuresFirst() const;
};

/// What the reader and the writer of one connection share.
class Explorer {
public:
    explicit Explorer(Session &session) : session(session), collections(session) {}

    /// Found once, and kept.
    Result<Machine> machine(Stop stop);
    /// Found again if the host may have booted since: a baseboard shows only while the host is on.
    Result<Machine> currentMachine(Stop stop);
    /// The host as it is now.
    Result<Resource> freshHost(Stop stop);
    void noteBoot() { m_mayHaveBooted = true; }
    /// Empty if the BMC does not list them.
    Result<QStringList> resetTypes(const Resource &host, Stop stop);

    Session &session;
    Collections collections;

private:
    std::optional<Machine> m_machine;
    bool m_mayHaveBooted = false;
};

inline constexpr QStringView kResetAction = u"Actions/#ComputerSystem.Reset";

} // namespace fleet::redfish
