#include "app/sim/Simulator.h"

#include "app/sim/hall/HallFiles.h"
#include "app/sim/hall/VendorTrees.h"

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

Result<> Simulator::openEffects() {
    m_effects.setFileName(m_options.folder + "/effects.jsonl");
    if (!QDir().mkpath(m_options.folder) || !m_effects.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return Error{ErrorKind::Storage, Tr::tr("%1 cannot be written.").arg(m_effects.fileName()),
                     Tr::tr("Choose another --dir.")};
    }
    return {};
}

Result<int> Simulator::serve(const QString &name, std::function<Tree()> tree, Quirks quirks, bool isDead) {
    if (!m_effects.isOpen()) {
        FLEET_TRY(openEffects());
    }
    const qint64 wanted = m_options.firstPort == 0 ? 0 : m_options.firstPort + std::ssize(m_nodes);
    if (wanted > 65535) {
        return Error{ErrorKind::Usage,
                     Tr::tr("The hall needs more ports than there are above %1.").arg(m_options.firstPort),
                     Tr::tr("Choose a lower --port, or fewer --nodes.")};
    }
    quirks.latency += m_options.latency;
    quirks.bootTime = m_options.bootTime;

    Node &node = m_nodes[name];
    node.build = [this, name, tree = std::move(tree), quirks] {
        return std::make_unique<SimulatedBmc>(
            tree(), quirks, kFactoryUser, m_password, m_clock, [this, name](const QString &effect) {
                m_effects.write(
                    QJsonDocument(QJsonObject{{"node", name}, {"effect", effect}}).toJson(QJsonDocument::Compact) +
                    '\n');
            });
    };
    node.endpoint = std::make_shared<Endpoint>(Endpoint{TlsIdentity::make(name),
                                                        [&node](const Request &request) {
                                                            return node.intercept ? node.intercept(request, node.bmc())
                                                                                  : node.bmc().handle(request);
                                                        },
                                                        isDead});
    FLEET_ASSIGN(node.port, m_server.listen(static_cast<int>(wanted), node.endpoint));
    return node.port;
}

Result<> Simulator::serveHall(const HallOptions &options) {
    m_hall = Hall::plan(options);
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
        FLEET_ASSIGN(unit.port,
                     serve(unit.name, [unit] { return treeOf(unit); }, quirks, unit.fault == Fault::DeadBmc));
    }
    return writeHallFiles(m_options.folder, m_hall, m_password);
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

void Simulator::with(const QString &name, const std::function<void(Node &)> &work) {
    m_server.call([&] { work(m_nodes.at(name)); });
}

} // namespace fleet::sim
