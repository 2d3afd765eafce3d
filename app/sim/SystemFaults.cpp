#include "app/sim/Systems.h"
#include "app/sim/tools/Exporters.h"

#include <QUrlQuery>

#include <csignal>

// The part of the systems that serves their exporters, and makes them fail.

namespace fleet::sim {
namespace {

Response textResponse(int status, const QByteArray &body) {
    return {status, body, {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"}}};
}

int slotsFor(const Unit &unit, LiveFault fault) {
    if (isShownByBmc(fault)) {
        return partsFor(unit, fault);
    }
    return unit.isServer() && fault == LiveFault::Dimm ? std::min(unit.model->dimms, 4) : unit.model->gpus;
}

} // namespace

Result<int> Systems::serveExporters(HttpServer &server, int port) {
    const auto answer = [this](const Request &request) {
        const QUrl url = QUrl::fromEncoded(request.target);
        const QStringList path = url.path().split(u'/', Qt::SkipEmptyParts);
        if (request.method == "POST" && path.value(0) == u"inbox") { // For a hub's pages and webhooks.
            return Response{202, R"({"status":"success"})", {{"Content-Type", "application/json"}}};
        }
        if (request.method == "POST" && path.size() == 1) {
            const auto done = control(path.first(), QUrlQuery(url));
            return textResponse(done ? 200 : 400, (done ? *done : done.error().text()).toUtf8() + '\n');
        }
        const std::scoped_lock lock(m_mutex);
        SimulatedHost *host = m_hosts.find(path.value(0));
        if (host == nullptr || path.value(2) != u"metrics" || (path[1] != u"gpu" && path[1] != u"node")) {
            return textResponse(404, "404 page not found\n");
        }
        const auto page = m_areExportersDown ? std::nullopt : host->exporterPage(path[1] == u"gpu", jobOn(path[0]));
        return page ? textResponse(200, *page) : Response{.isLost = true};
    };
    FLEET_ASSIGN(const int bound,
                 server.listen(port, std::make_shared<Endpoint>(Endpoint{.handler = answer, .isPlain = true})));
    m_access.exportersUrl = QString("http://127.0.0.1:%1").arg(bound);
    return bound;
}

int Systems::jobOn(const QString &node) {
    return m_slurm.node(node).value_or(SlurmNode()).job;
}

Surroundings Systems::surroundingsOf(const Unit &unit, bool withReadings) {
    const std::scoped_lock lock(m_mutex);
    const auto wattsOf = [this](const QString &node) {
        const Model &model = *m_units.value(node).model;
        const auto job = m_slurm.jobs().find(jobOn(node));
        const bool isTraining = job != m_slurm.jobs().end() && job->second.isCustomers();
        return isTraining ? model.gpus * model.gpuKind->limitWatts * 0.8 * effortOf(job->first, m_hosts.now())
                          : m_hosts.at(node).loadWatts();
    };
    Surroundings around{m_hosts.now(), m_chassisAilments.value(unit.name)};
    around.swaps = m_units.value(unit.name).swaps;
    if (withReadings && unit.isServer()) {
        around.ownWatts = wattsOf(unit.name);
    } else if (withReadings) {
        for (const QString &node : m_hosts.serversIn(unit.rack)) {
            around.rackWatts += wattsOf(node) + (m_units.value(node).model->gpus * 240);
        }
    }
    return around;
}

Result<> Systems::inject(const QString &node, LiveFault fault, std::optional<Cure> cure, int slot) {
    const auto unit = m_units.constFind(node);
    if (unit == m_units.cend()) {
        return Error{ErrorKind::Usage, Tr::tr("The hall has no device \"%1\".").arg(node),
                     Tr::tr("See inventory.csv.")};
    }
    if (slot < 0 || slot >= slotsFor(*unit, fault)) {
        return Error{ErrorKind::Usage, Tr::tr("%1 has no such part for \"%2\".").arg(node, labelOf(fault)),
                     Tr::tr("Choose another device.")};
    }
    change([&] {
        if (isShownByBmc(fault)) {
            m_chassisAilments[node].add(fault, slot, cure.value_or(traitsOf(fault).cure), m_hosts.now());
        } else {
            m_hosts.at(node).inject(fault, cure.value_or(traitsOf(fault).cure), slot);
        }
    });
    return {};
}

Result<QString> Systems::injectSomewhere(LiveFault fault) {
    QStringList able;
    QStringList best;
    change([&] {
        for (const Unit &unit : std::as_const(m_units)) {
            if (slotsFor(unit, fault) < 2 || unit.fault != Fault::None || (m_isLivedIn && !unit.isRunning) ||
                m_struck.contains(unit.name)) {
                continue;
            }
            able.append(unit.name);
            const bool isAtWork = unit.isServer() && jobOn(unit.name) != 0;
            if (fault == LiveFault::Leak ? !unit.isServer() : isAtWork) {
                best.append(unit.name);
            }
        }
        best = best.isEmpty() ? able : best;
        if (!best.isEmpty()) {
            best = {best[m_random.bounded(static_cast<int>(best.size()))]};
            m_struck = m_struck.mid(m_struck.size() > m_units.size() / 8 ? 1 : 0) << best.first();
        }
    });
    if (best.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("No device in service can have \"%1\" just now.").arg(labelOf(fault)),
                     Tr::tr("Name one.")};
    }
    FLEET_TRY(
        inject(best.first(), fault, {},
               static_cast<int>(m_units.value(best.first()).seed % slotsFor(m_units.value(best.first()), fault))));
    return best.first();
}

Result<QString> Systems::control(const QString &verb, const QUrlQuery &query) {
    QString node = query.queryItemValue("node", QUrl::FullyDecoded);
    if (verb == u"faults") {
        QStringList lines;
        for (const LiveFaultTraits &traits : entriesOf(LiveFault{})) {
            lines.append(nameOf(traits.value) + u' ' + labelOf(traits.value));
        }
        return lines.join(u'\n');
    }
    if (verb == u"timer") {
        isFaultTimerOn = query.queryItemValue("on") == u"yes";
        return QString(isFaultTimerOn ? "on" : "off");
    }
    if (verb == u"swap" && m_units.contains(node)) {
        swapPart(node, query.queryItemValue("old", QUrl::FullyDecoded),
                 query.queryItemValue("new", QUrl::FullyDecoded));
        return Tr::tr("%1 is well again.").arg(node);
    }
    if (verb == u"clear" && m_units.contains(node)) {
        clear(node);
        return Tr::tr("%1 is well again.").arg(node);
    }
    const auto fault = parseEnum<LiveFault>(query.queryItemValue("fault"));
    const auto cure = parseEnum<Cure>(query.queryItemValue("cure"));
    if (verb != u"inject" || !fault || (query.hasQueryItem("cure") && !cure)) {
        return Error{ErrorKind::Usage, Tr::tr("There is no such request, fault, cure or device."),
                     Tr::tr("See docs/simulator.md.")};
    }
    if (node.isEmpty()) {
        FLEET_ASSIGN(node, injectSomewhere(*fault));
    } else {
        FLEET_TRY(inject(node, *fault, cure, query.hasQueryItem("slot") ? query.queryItemValue("slot").toInt() : 1));
    }
    return Tr::tr("%1 now has this fault: %2.").arg(node, labelOf(*fault));
}

void Systems::clear(const QString &node) {
    change([&] {
        m_chassisAilments[node].apply(Cure::Never, m_hosts.now());
        if (SimulatedHost *host = m_hosts.find(node)) {
            host->cure(Cure::Never);
        }
    });
}

void Systems::swapPart(const QString &node, const QString &oldSerial, const QString &newSerial) {
    clear(node);
    change([&] {
        Unit &unit = m_units[node];
        unit.swaps.append({oldSerial, newSerial});
        unit.fault = unit.faultyPart().isEmpty() ? unit.fault : Fault::None;
        if (SimulatedHost *host = m_hosts.find(node)) {
            host->refit(unit);
        }
    });
}

void Systems::setSerial(const QString &node, const QString &serial) {
    change([&] {
        m_units[node].serial = serial;
        m_hosts.at(node).refit(m_units[node]);
    });
}

void Systems::noteBmcPassword(const QString &node, const QString &password) {
    const std::scoped_lock lock(m_mutex);
    m_bmcPasswords.insert(node, password);
}

void Systems::logKernel(const QString &node, const QString &message, qint64 count) {
    change([&] { m_hosts.at(node).logKernel(message, count); });
}

void Systems::setXidGauge(const QString &node, int slot, int code) {
    change([&] { m_hosts.at(node).setXidGauge(slot, code); });
}

void Systems::setRebootRefused(const QString &node, bool isRefused) {
    change([&] { m_hosts.at(node).isRebootRefused = isRefused; });
}

void Systems::setExportersDown(bool areDown) {
    change([&] { m_areExportersDown = areDown; });
}

void Systems::crashJob(int jobId) {
    change([&] {
        for (const QString &node : m_slurm.jobs().at(jobId).nodes) {
            m_hosts.at(node).logXid(0, 45, "pid=48213, name=python3, Ch 00000008");
        }
        m_slurm.signalJob(jobId, SIGTERM);
    });
}

} // namespace fleet::sim
