#include "models/judges/GpuReport.h"

#include "models/base/Text.h"
#include "models/judges/GpuFields.h"
#include "models/judges/PciAddress.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringTokenizer>

#include <algorithm>

namespace fleet {
namespace {

constexpr qsizetype kMaxLine = 400;

class ReportReader {
public:
    GpuReport read(QStringView text) {
        for (const QStringView untrimmed : qTokenize(text, u'\n', Qt::SkipEmptyParts)) {
            const QStringView line = untrimmed.trimmed();
            const QString start = line.left(kMaxLine).toString();
            if (readMessage(start)) {
                continue;
            }
            if (line.contains(u"<nvidia_smi_log") || line.startsWith(u"<gpu id=") || m_form == Form::Xml) {
                readXml(line);
            }
            if (line.startsWith(u'|') || line.startsWith(u"+--")) {
                readTable(start);
            } else if (!line.startsWith(u'<')) {
                readText(start);
            }
        }
        startRun(Form::None);
        return m_report;
    }

private:
    enum class Form { None, Text, Xml, Table };
    enum class TablePlace { Gpus, Sensors, ProcessHeadings, Processes };

    GpuState *gpu() { return m_current < 0 ? nullptr : &m_report.gpus[m_current]; }

    /// Text has no end mark. A full query ends each GPU with its processes; a partial one (-d) gives each the same
    /// fields.
    [[nodiscard]] bool isTextComplete() const {
        return m_isFullQuery ? m_hasEnd : m_fieldCount > 0 && m_fieldCount >= m_previousFieldCount;
    }

    void startRun(Form form) {
        const bool isComplete = m_form == Form::Text ? isTextComplete() : m_form == Form::None;
        m_report.isCutOff = m_report.isCutOff || !isComplete || m_seen.size() < m_attached;
        m_form = form;
        m_seen.clear();
        m_attached = 0;
        m_current = -1;
        m_fieldCount = 0;
        m_hasEnd = false;
        m_isFullQuery = false;
        m_place = TablePlace::Gpus;
    }

    void finishRun() {
        m_form = Form::None;
        startRun(Form::None);
    }

    void startGpu(const QString &address, std::optional<int> index = {}) {
        m_fields = {};
        m_hasEnd = false;
        m_previousFieldCount = std::exchange(m_fieldCount, 0);
        m_current = m_byAddress.value(address, -1);
        if (m_current < 0 || m_seen.contains(m_current)) {
            if (m_report.gpus.size() == kMaxGpusDescribed) {
                m_report.isCutOff = true;
                m_current = -1;
                return;
            }
            GpuState added;
            added.index = index ? *index : nextIndex();
            added.address = address;
            m_current = m_report.gpus.size();
            m_report.gpus.append(added);
            m_byAddress.insert(address, m_current);
        }
        m_seen.insert(m_current);
    }

    /// A query gives no index, and passes over a GPU that is lost.
    [[nodiscard]] int nextIndex() const {
        int index = m_report.gpus.isEmpty() ? 0 : m_report.gpus.last().index + 1;
        while (m_lostIndexes.contains(index)) {
            ++index;
        }
        return index;
    }

    bool readMessage(const QString &line) {
        static const QRegularExpression kMessage(
            R"((Unable to determine the (?:device handle|PCI bus id)|Unable to get device handle)|(infoROM is corrupted)|)"
            R"((No devices were found)|(NVIDIA-SMI has failed|Failed to initialize NVML|NVIDIA-SMI couldn't find|)"
            R"(nvidia-smi: (?:command )?not found|Command 'nvidia-smi' not found))",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression kIndex(R"(for GPU ?(\d{1,3})(?:: |$))");
        const auto match = kMessage.match(line);
        if (!match.hasMatch()) {
            return false;
        }
        GpuMention mention{{}, findPciAddress(line)};
        if (const auto index = kIndex.match(line); index.hasMatch()) {
            mention.index = index.captured(1).toInt();
            m_lostIndexes.insert(*mention.index);
        }
        if (match.lastCapturedIndex() <= 2) {
            QList<GpuMention> &list = match.lastCapturedIndex() == 1 ? m_report.lost : m_report.corruptInfoRoms;
            if (list.size() < kMaxGpusDescribed) {
                list.append(mention);
            }
        } else if (match.lastCapturedIndex() == 3) {
            m_report.foundNoDevices = true;
        } else {
            m_report.driverError = line;
        }
        return !line.startsWith(u'<');
    }

    void readField(const QString &name, const QString &value) {
        if (name == u"driverversion" || name == u"kmdversion") {
            if (m_report.driver.isEmpty() && !value.isEmpty() && value.front().isDigit()) {
                m_report.driver = value.section(u' ', 0, 0);
            }
        } else if (name == u"attachedgpus") {
            m_attached = value.toInt();
            m_report.attached = std::max(m_attached, m_report.attached.value_or(0));
        } else if (GpuState *current = gpu()) {
            ++m_fieldCount;
            m_isFullQuery = m_isFullQuery || name == u"productname";
            m_fields.readField(name, value, *current, m_report);
        }
    }

    /// Tag by tag, since an XML parser would give up at another program's line or at a cut.
    void readXml(QStringView line) {
        for (const QStringView piece : qTokenize(line, u'<', Qt::SkipEmptyParts)) {
            const qsizetype end = piece.indexOf(u'>');
            if (end <= 0 || end > kMaxLine) {
                continue;
            }
            const QStringView tag = piece.first(end);
            const QStringView value = piece.sliced(end + 1).trimmed().left(kMaxLine);
            if (tag == u"nvidia_smi_log") {
                startRun(Form::Xml);
            } else if (tag == u"/nvidia_smi_log") {
                finishRun();
            } else if (tag.startsWith(u"gpu id=")) {
                m_form = Form::Xml;
                startGpu(findPciAddress(tag));
            } else if (tag.startsWith(u'/') || tag.startsWith(u"supported_")) {
                continue;
            } else if (value.isEmpty()) {
                m_fields.readHeading(foldedKey(tag));
            } else {
                readField(foldedKey(tag), value.toString());
            }
        }
    }

    void readText(const QString &line) {
        static const QRegularExpression kGpu(R"(^GPU [[:xdigit:]]{4,8}:[[:xdigit:]]{2}:[[:xdigit:]]{2}\.\d$)");
        if (line.contains(u"=NVSMI LOG=")) {
            startRun(Form::Text);
            return;
        }
        const qsizetype colon = line.indexOf(u':');
        const QString name = foldedKey(QStringView(line).left(colon < 0 ? line.size() : colon));
        if (m_form == Form::None && (name == u"attachedgpus" || line.contains(kGpu))) {
            startRun(Form::Text);
        }
        if (m_form != Form::Text && (m_form != Form::None || name != u"driverversion")) {
            return;
        }
        if (line.contains(kGpu)) {
            startGpu(findPciAddress(line));
        } else if (colon < 0) {
            m_fields.readHeading(name);
        } else {
            readField(name, line.sliced(colon + 1).trimmed());
        }
        m_hasEnd = m_hasEnd || name == u"processes" || name == u"computeprocesses";
    }

    void readTable(const QString &line) {
        static const QRegularExpression kDriver(R"((?:Driver|KMD) Version: (\d[\d.]{1,20}) )");
        static const QRegularExpression kGpu(R"(^\| {1,4}(\d{1,3}) ([^|]{1,80})\|([^|]{1,40})\|([^|]{1,40})\|)");
        if (line.contains(u"NVIDIA-SMI ")) {
            startRun(Form::Table);
            readField("driverversion", kDriver.match(line).captured(1));
        }
        if (m_form != Form::Table) {
            return;
        }
        const auto row = kGpu.match(line);
        if (const QString address = findPciAddress(row.captured(3)); !address.isEmpty()) {
            startGpu(address, row.captured(1).toInt());
            readTableGpu(row.captured(2), row.captured(4).trimmed());
            m_place = TablePlace::Sensors;
        } else if (m_place == TablePlace::Sensors) {
            readTableSensors(line.section(u'|', 1, 1).simplified());
            m_place = TablePlace::Gpus;
        } else if (line.contains(u"processes:", Qt::CaseInsensitive)) {
            m_place = TablePlace::ProcessHeadings;
        } else if (m_place == TablePlace::ProcessHeadings && line.startsWith(u"|==")) {
            m_place = TablePlace::Processes;
        } else if (m_place == TablePlace::Processes && line.endsWith(u"-+")) {
            finishRun();
        }
    }

    void readTableGpu(const QString &nameAndMode, const QString &ecc) {
        if (GpuState *current = gpu()) {
            current->model = nameAndMode.simplified().section(u' ', 0, -2);
            current->uncorrectedErrors = std::max(current->uncorrectedErrors, ecc.toLongLong());
            current->isEccOff = ecc == u"Off";
            current->isLost = current->isLost || ecc == u"ERR!" || current->model == u"ERR!";
        }
    }

    /// Fan, temperature, performance state and power.
    void readTableSensors(const QString &cell) {
        if (GpuState *current = gpu()) {
            const QString temperature = cell.section(u' ', 1, 1);
            if (temperature.endsWith(u'C')) {
                current->celsius = std::max(current->celsius, std::optional(temperature.chopped(1).toInt()));
            }
            current->isLost = current->isLost || temperature == u"ERR!";
            current->hasUnreadableSensor = current->hasUnreadableSensor || cell.contains(u"ERR!");
        }
    }

    GpuReport m_report;
    QHash<QString, qsizetype> m_byAddress;
    QSet<int> m_lostIndexes;

    // The run being read.
    Form m_form = Form::None;
    TablePlace m_place = TablePlace::Gpus;
    QSet<qsizetype> m_seen;
    int m_attached = 0;
    bool m_isFullQuery = false;

    // The GPU being read.
    qsizetype m_current = -1;
    GpuFields m_fields;
    int m_fieldCount = 0;
    int m_previousFieldCount = 0;
    bool m_hasEnd = false;
};

} // namespace

QString GpuReport::partOf(const GpuMention &mention) const {
    if (mention.index) {
        return gpuPart(*mention.index);
    }
    const auto gpu = std::ranges::find(gpus, mention.address, &GpuState::address);
    return gpu == gpus.end() ? mention.address : gpuPart(gpu->index);
}

GpuReport readGpuReport(QStringView text) {
    return ReportReader().read(text);
}

} // namespace fleet
