#include "app/sim/Simulator.h"

#include "app/sim/Systems.h"
#include "app/sim/hall/VendorTrees.h"
#include "app/sim/plant/Plant.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

namespace fleet::sim {
namespace {

constexpr Duration kSlowBmcLatency = 100ms;
constexpr qint64 kMaxCaptureBytes = 256 << 20;
constexpr Model kCaptured{"Capture", "Replayed BMC", "server", 2, Style::Equipment};

} // namespace

SimulatedBmc &Simulator::Node::bmc() {
    if (!built) {
        built = build();
    }
    return *built;
}

Simulator::Simulator(SimulatorOptions options, const Clock &clock)
    : m_options(std::move(options)), m_clock(clock),
      m_password("Sim-" + QUuid::createUuid().toString(QUuid::Id128).right(12)) {}

Simulator::~Simulator() = default;

Result<> Simulator::openEffects() {
    if (m_effects.isOpen()) {
        return {};
    }
    m_effects.setFileName(m_options.folder + "/effects.jsonl");
    if (!QDir().mkpath(m_options.folder) || !m_effects.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return Error{ErrorKind::Storage, Tr::tr("%1 cannot be written.").arg(m_effects.fileName()),
                     Tr::tr("Choose another --dir.")};
    }
    return {};
}

void Simulator::record(const QString &node, const QString &effect) {
    const std::scoped_lock lock(m_effectsMutex);
    m_effects.write(QJsonDocument(QJsonObject{{"node", node}, {"effect", effect}}).toJson(QJsonDocument::Compact) +
                    '\n');
}

void Simulator::onBmcEffect(const QString &node, const QString &effect) {
    record(node, effect);
    if (m_systems && effect == u"power-off") {
        m_systems->powerOff(node);
    } else if (m_systems && (effect == u"power-on" || effect == u"power-cycle")) {
        m_systems->restart(node, m_nodes.at(node).bmc().quirks.bootTime);
    }
}

Result<int> Simulator::serve(const QString &name, std::function<Tree()> tree, Quirks quirks, bool isDead,
                             Refresh refresh) {
    FLEET_TRY(openEffects());
    quirks.latency += m_options.latency;
    quirks.bootTime = m_options.bootTime;

    Node &node = m_nodes[name];
    node.build = [this, name, tree = std::move(tree), quirks] {
        return std::make_unique<SimulatedBmc>(tree(), quirks, kFactoryUser, m_password, m_clock,
                                              [this, name](const QString &effect) { onBmcEffect(name, effect); });
    };
    node.refresh = std::move(refresh);
    const auto answer = [this, name, &node](const Request &request) {
        if (node.refresh) {
            node.refresh(node.bmc().tree, request.target.contains("/Chassis"));
        }
        Response response = node.intercept ? node.intercept(request, node.bmc()) : node.bmc().handle(request);
        if (m_systems && request.method != "GET") {
            m_systems->noteBmcPassword(name, node.bmc().password());
        }
        if (response.stream && node.refresh) {
            response.stream = [&node, next = response.stream] {
                node.refresh(node.bmc().tree, false);
                return next();
            };
        }
        return response;
    };
    node.endpoint = std::make_shared<Endpoint>(Endpoint{.handler = answer, .isDead = isDead, .commonName = name});
    FLEET_ASSIGN(node.port, m_ports.take([&](int port) { return m_server.listen(port, node.endpoint); }));
    return node.port;
}

Simulator::Refresh Simulator::refreshOf(const Unit &unit) const {
    return [this, unit, live = LiveTree(unit)](Tree &tree, bool withReadings) mutable {
        live.refresh(tree, m_systems->surroundingsOf(unit, withReadings), withReadings);
    };
}

Result<> Simulator::serveHall(const HallOptions &options) {
    FLEET_TRY(openEffects());
    m_hall = Hall::plan(options);
    const bool isWatched = options.isLivedIn && !m_options.testTime;
    const Pace pace{m_options.bootTime, m_options.testTime.value_or(isWatched ? 2500ms : 200ms),
                    isWatched ? 500ms : 0ms};
    m_systems = std::make_unique<Systems>(m_hall, m_options.folder, pace, m_password, m_clock,
                                          [this](const QString &node, const QString &effect) { record(node, effect); });
    for (Unit &unit : m_hall.units) {
        if (unit.model->style == Style::None) {
            continue;
        }
        Quirks quirks = quirksOf(unit);
        if (unit.fault == Fault::SlowBmc) {
            quirks.latency = kSlowBmcLatency;
        } else if (options.isLivedIn && unit.rack == m_hall.units.last().rack) { // Slow enough for a person to watch.
            quirks.latency = Duration(25 + (unit.seed % 50));
        }
        FLEET_ASSIGN(unit.port, serve(
                                    unit.name, [this, name = unit.name] { return treeOf(unitNamed(name)); }, quirks,
                                    unit.fault == Fault::DeadBmc, refreshOf(unit)));
    }
    FLEET_TRY(serveSystems());
    HostAccess access = m_systems->access();
    if (options.hasSystems) {
        FLEET_TRY(servePlant());
        FLEET_ASSIGN(access.systemSettings, m_plant->writeSettings(m_options.folder));
    }
    return writeHallFiles(m_options.folder, m_hall, m_password, &access);
}

Result<> Simulator::servePlant() {
    m_plant = std::make_unique<Plant>(m_hall, m_password, m_clock,
                                      [this](const QString &node, const QString &effect) { record(node, effect); });
    const auto answer = [this](const Request &request) { return m_plant->handle(request); };
    const auto plain = std::make_shared<Endpoint>(Endpoint{.handler = answer, .isPlain = true});
    const auto secure = std::make_shared<Endpoint>(Endpoint{.handler = answer, .commonName = "switch"});
    FLEET_ASSIGN(m_plant->plainPort, m_ports.take([&](int port) { return m_server.listen(port, plain); }));
    FLEET_ASSIGN(m_plant->switchPort, m_ports.take([&](int port) { return m_server.listen(port, secure); }));
    for (const auto &[name, address] : m_plant->leasedAddresses()) {
        FLEET_TRY(listenAlso(name, address, m_plant->plainPort));
    }
    return {};
}

Result<> Simulator::listenAlso(const QString &name, const QString &address, int port) {
    FLEET_TRY(m_server.listen(port, m_nodes.at(name).endpoint, address));
    return {};
}

Result<> Simulator::serveSystems() {
    for (Unit &unit : m_hall.units) {
        if (unit.isServer()) {
            FLEET_ASSIGN(unit.hostPort, m_ports.take([&](int port) { return m_systems->serveHost(unit.name, port); }));
        }
    }
    FLEET_TRY(m_ports.take([this](int port) { return m_systems->serveControlHost(port); }));
    FLEET_TRY(m_ports.take([this](int port) { return m_systems->serveSlurm(m_server, port); }));
    FLEET_TRY(m_ports.take([this](int port) { return m_systems->serveExporters(m_server, port); }));
    return {};
}

Result<> Simulator::serveTree(const QString &name, const Tree &tree, const Quirks &quirks) {
    FLEET_TRY(serve(name, [tree] { return tree; }, quirks, false));
    return {};
}

Result<> Simulator::serveCapture(const QString &path) {
    QFile file(path);
    const QByteArray bytes =
        file.open(QIODevice::ReadOnly) && file.size() <= kMaxCaptureBytes ? file.readAll() : QByteArray();
    const Tree tree = Tree::fromCapture(QJsonDocument::fromJson(bytes).object());
    if (!tree.contains(kRoot)) {
        return Error{ErrorKind::Input, Tr::tr("%1 is not a readable capture of at most 256 MiB.").arg(path),
                     Tr::tr("Give a JSON object that maps each URI, /redfish/v1 among them, to its body.")};
    }
    const QString name = QFileInfo(path).completeBaseName().remove(u',');
    if (m_nodes.contains(name)) {
        return Error{ErrorKind::Usage, Tr::tr("Two captures are called \"%1\".").arg(name), Tr::tr("Rename one.")};
    }
    FLEET_TRY(serveTree(name, tree));
    const int count = static_cast<int>(m_hall.units.size());
    m_hall.units.append({.model = &kCaptured,
                         .name = name,
                         .row = "Captures",
                         .rack = QString("R%1").arg((count / 20) + 1),
                         .position = 1 + ((count % 20) * 2),
                         .seed = static_cast<quint32>(count + 1),
                         .port = m_nodes.at(name).port});
    return writeHallFiles(m_options.folder, m_hall, m_password);
}

QString Simulator::addressOf(const QString &name) const {
    return QString("https://127.0.0.1:%1").arg(m_nodes.at(name).port);
}

QString Simulator::fingerprintOf(const QString &name) {
    QString fingerprint;
    with(name, [&fingerprint](Node &node) { fingerprint = node.endpoint->identity.fingerprint(); });
    return fingerprint;
}

const Unit &Simulator::unitNamed(const QString &name) const {
    return *std::ranges::find(m_hall.units, name, &Unit::name);
}

Result<> Simulator::replaceBoard(const QString &name, const QString &serial) {
    Unit unit = unitNamed(name);
    unit.serial = serial;
    unit.isOff = true;
    m_systems->powerOff(name);
    m_systems->setSerial(name, serial);
    with(name, [](Node &old) {
        old.endpoint->isDead = true;
        old.built.reset();
    });
    FLEET_TRY(serve(name, [unit] { return treeOf(unit); }, quirksOf(unit), false, refreshOf(unit)));
    return {};
}

void Simulator::with(const QString &name, const std::function<void(Node &)> &work) {
    m_server.call([&] {
        Node &node = m_nodes.at(name);
        node.endpoint->ensureIdentity();
        work(node);
    });
}

} // namespace fleet::sim
