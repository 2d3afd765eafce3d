#include "models/burnin/Payload.h"

#include "models/base/ShellWords.h"
#include "models/base/Text.h"
#include "models/burnin/Scripts.h"

#include <QUrl>

#include <algorithm>

namespace fleet {

QString payloadFor(const PlannedTest &test, const QList<TestSheet> &nodes, qsizetype index) {
    QStringList names;
    QStringList hosts;
    QStringList seats;
    const int gpus = nodes[index].facts.gpus;
    const int ranksEach = std::max(gpus, 1);
    for (const TestSheet &node : nodes) {
        names.append(node.name);
        hosts.append(QUrl("ssh://" + node.hostAddress).host(QUrl::FullyEncoded));
        seats.append(hosts.last() + u':' + number(ranksEach));
    }
    const QString command = test.isSweep() ? sweepScript() : test.command;
    QList<std::pair<const char *, QString>> variables{{"NODE", names[index]},
                                                      {"NODES", names.join(u',')},
                                                      {"HOSTS", hosts.join(u',')},
                                                      {"SLOTS", seats.join(u',')},
                                                      {"PEER", hosts.value(index == 0 ? 1 : 0)},
                                                      {"ROLE", index == 0 ? "main" : "partner"},
                                                      {"GPUS", number(gpus)},
                                                      {"RANKS", number(ranksEach * nodes.size())},
                                                      {"SECONDS", number(test.duration / 1s)},
                                                      // A partner starts first, and must outlast the command.
                                                      {"TIMEOUT", number(test.timeLimit() * (index == 0 ? 1 : 2) / 1s)},
                                                      {"COMMAND", index == 0 ? command : test.partner}};
    if (test.thermal) {
        variables.append({"SAMPLE_SECONDS", number(std::clamp<qint64>(test.duration / 120s, 1, 60))});
    }
    QString script;
    for (const auto &[name, value] : std::as_const(variables)) {
        script += "export FLEET_" + QString(name) + u'=' + shellWord(value) + u'\n';
    }
    return script + payloadScript();
}

PayloadOutput splitPayloadOutput(const QByteArray &output) {
    static const QByteArray kExit = "\n@@fleet exit ";
    static const QByteArray kSamples = "\n@@fleet samples\n";
    PayloadOutput parts{output};
    const qsizetype exit = output.lastIndexOf(kExit);
    bool isWhole = false;
    const int status =
        exit < 0 || !output.endsWith('\n') ? 0 : output.sliced(exit + kExit.size()).trimmed().toInt(&isWhole);
    if (isWhole) {
        parts.exitStatus = status;
        parts.tool.truncate(exit);
    }
    if (const qsizetype samples = parts.tool.lastIndexOf(kSamples); samples >= 0) {
        parts.samples = parts.tool.sliced(samples + kSamples.size());
        parts.tool.truncate(samples);
    }
    return parts;
}

} // namespace fleet
