#include "models/judges/RdmaPorts.h"

#include "models/base/Text.h"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <algorithm>

namespace fleet {
namespace {

constexpr qsizetype kMaxPorts = 100'000;

class PortReader {
public:
    RdmaPorts read(QStringView text) {
        QString line;
        for (const QStringView untrimmed : qTokenize(text.trimmed(), u'\n', Qt::SkipEmptyParts)) {
            line = untrimmed.trimmed().left(400).toString();
            readLine(line);
            if (m_list.ports.size() + m_list.unreadableAdapters.size() > kMaxPorts) {
                m_list.isCutOff = true;
                break;
            }
        }
        startAdapter({});
        // The link layer is a port's last line.
        static const QStringList kLayers{"InfiniBand", "Ethernet", "IB", "Unknown", "Unspecified"};
        const auto isWhole = [](const RdmaPort &port) { return kLayers.contains(port.linkLayer, Qt::CaseInsensitive); };
        const auto endsInHeader = [&line](const QString &header) {
            return !line.isEmpty() && (header.startsWith(line) || line.startsWith(header));
        };
        m_list.isCutOff = m_list.isCutOff || !std::ranges::all_of(m_list.ports, isWhole) || endsInHeader("CA '") ||
                          endsInHeader("Infiniband device '");
        return m_list;
    }

private:
    void readLine(const QString &line) {
        static const QRegularExpression kAdapter(R"(^(?:CA|Switch|Router|iWARP RNIC|RNIC):? '([^']{1,64})')");
        static const QRegularExpression kPort(R"(^Port (\d{1,3}):$)");
        static const QRegularExpression kStatus(R"(^Infiniband device '([^']{1,64})' port (\d{1,3}) status)");
        static const QRegularExpression kUnreadable(
            R"((?|stat of IB device '([^']{1,64})' failed|'([^']{1,64})' IB device can't be found|)"
            R"(Fatal error: {1,2}device '([^'*]{1,64})'))");
        if (const auto adapter = kAdapter.match(line); adapter.hasMatch()) {
            startAdapter(adapter.captured(1));
        } else if (const auto port = kPort.match(line); port.hasMatch()) {
            startPort(port.captured(1).toInt());
        } else if (const auto status = kStatus.match(line); status.hasMatch()) {
            startAdapter(status.captured(1));
            startPort(status.captured(2).toInt());
        } else if (const auto unreadable = kUnreadable.match(line); unreadable.hasMatch()) {
            m_list.unreadableAdapters.append(unreadable.captured(1));
        } else if (const qsizetype colon = line.indexOf(u':'); colon > 0) {
            readField(foldedKey(QStringView(line).first(colon)), line.sliced(colon + 1).trimmed());
        }
    }

    void startAdapter(const QString &name) {
        m_list.isCutOff = m_list.isCutOff || m_portsDue > 0;
        m_blank = {};
        m_blank.adapter = name;
        m_portsDue = name.isEmpty() ? 0 : 1;
        m_isInPort = false;
    }

    void startPort(int number) {
        m_blank.number = number;
        m_list.ports.append(m_blank);
        m_portsDue = std::max(m_portsDue - 1, 0);
        m_isInPort = true;
    }

    void readField(const QString &name, const QString &value) {
        if (name == u"numberofports" && !value.isEmpty()) {
            m_portsDue = std::max(value.toInt(), 0);
        } else if (name == u"firmwareversion") {
            m_blank.firmware = value;
        }
        if (!m_isInPort) {
            return;
        }
        RdmaPort &port = m_list.ports.last();
        const QString word = value.section(u':', -1).trimmed(); // ibstatus writes "4: ACTIVE".
        if (name == u"state") {
            port.state = word;
        } else if (name == u"physicalstate" || name == u"physstate") {
            port.physicalState = word;
        } else if (name == u"rate") {
            port.gbit = parseDecimal(value.section(u' ', 0, 0));
        } else if (name == u"portguid" || name == u"defaultgid") {
            port.guid = value;
        } else if (name == u"linklayer") {
            port.linkLayer = value;
            m_isInPort = false;
        }
    }

    RdmaPorts m_list;
    RdmaPort m_blank; ///< What the adapter's ports have in common.
    int m_portsDue = 0;
    bool m_isInPort = false;
};

} // namespace

bool RdmaPort::isActive() const {
    return equalsIgnoringCase(state, u"Active");
}

bool RdmaPort::isDisabled() const {
    return equalsIgnoringCase(physicalState, u"Disabled");
}

QString RdmaPort::part() const {
    return number <= 1 ? adapter : adapter + " port " + QString::number(number);
}

RdmaPorts readRdmaPorts(QStringView text) {
    return PortReader().read(text);
}

} // namespace fleet
