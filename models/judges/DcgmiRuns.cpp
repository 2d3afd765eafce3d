#include "models/judges/DcgmiRuns.h"

#include "models/base/Text.h"
#include "models/judges/EmbeddedJson.h"
#include "models/judges/Reading.h"

namespace fleet::judging {
namespace {

using Status = DiagResult::Status;

Status statusOf(QStringView word) {
    static const QHash<QString, Status> kStatuses{{"pass", Status::Pass},    {"skip", Status::Skip},
                                                  {"notrun", Status::Skip},  {"warn", Status::Warn},
                                                  {"warning", Status::Warn}, {"fail", Status::Fail}};
    return kStatuses.value(foldedKey(word.left(20)), Status::Unknown);
}

/// From "0,1" or "0, 1".
QStringList partsOf(const QString &group, QStringView numbers) {
    static const QRegularExpression kNumber(R"(\d++)");
    QStringList parts;
    for (const auto &match : kNumber.globalMatch(numbers.left(4096))) {
        parts.append(group.toUpper() + u' ' + number(match.capturedView().toInt()));
    }
    return parts;
}

/// A string, or a list of strings or of objects.
QString warningsOf(const QJsonValue &warnings) {
    QStringList texts{warnings.toString()};
    for (const QJsonValue warning : warnings.toArray()) {
        texts.append(warning.isObject() ? warning[u"warning"].toString() : warning.toString());
    }
    return joinFilled(texts, " ");
}

DiagResult resultOf(const QJsonValue &json) {
    DiagResult result{statusOf(json[u"status"].toString()), {}, warningsOf(json[u"warnings"])};
    for (const char16_t *key : {u"gpu_ids", u"gpu_id", u"entity_id"}) {
        const QVariant ids = json[QStringView(key)].toVariant();
        result.parts += partsOf(json[u"entity_group"].toString("GPU"),
                                json[QStringView(key)].isArray() ? ids.toStringList().join(u',') : ids.toString());
    }
    return result;
}

DiagTest testOf(const QJsonValue &json, bool isDeployment) {
    DiagTest test{json[u"name"].toString().left(100), isDeployment};
    for (const QJsonValue result : json[u"results"].toArray()) {
        test.results.append(resultOf(result));
    }
    if (const QJsonValue summary = json[u"test_summary"]; summary.isObject()) {
        test.results.append(resultOf(summary));
        test.message = test.results.constLast().message;
    } else if (!json[u"results"].isArray()) { // DCGM 4 gives only the name of a test that it did not run.
        test.results.append({Status::Skip});
    }
    return test;
}

class TableReader {
public:
    QList<DiagRun> read(const QString &text) {
        static const QRegularExpression kNotRun(
            R"((?i)Error: (?:Unable to complete diag|Diagnostic c|unable to (?:connect to host engine|establish a conn)))"
            R"(|Detected unsupported Cuda version|dcgmi: (?:command )?not found)");
        static const QRegularExpression kIteration(R"(Running iteration (\d++) of (\d++))");
        bool hasMoreIterations = false;
        for (const QStringView whole : linesOf(text)) {
            const QStringView line = whole.trimmed();
            if (line.startsWith(u'|') || line.startsWith(u'+')) {
                readTableLine(line);
            } else if (line.contains(u"Successfully ran diagnostic")) {
                m_runs.append(DiagRun());
                m_place = Place::Announced;
            } else if (const auto iteration = kIteration.match(line); iteration.hasMatch()) {
                hasMoreIterations = iteration.capturedView(1) != iteration.capturedView(2);
            } else if (!line.contains(u"\"runtime_error\"") && kNotRun.match(line).hasMatch()) {
                m_refusals.append({.notRun = line.toString()});
            }
        }
        if (hasMoreIterations) {
            m_runs.append(DiagRun());
        }
        return m_runs + m_refusals;
    }

private:
    enum class Place { Outside, Announced, Inside, Fragment, JustClosed };

    void readTableLine(QStringView line) {
        static const QRegularExpression kBorder(R"(^\+-++\+-++\+)");
        static const QRegularExpression kSection(R"(^[|+]-++\s++(\w++)\s++-)");
        static const QRegularExpression kRow(R"(^\|([^|]*+)\|([^|]*+)(\|?)$)");
        if (kBorder.match(line).hasMatch() && line.count(u'+') == 3) {
            readBorder();
        } else if (const auto section = kSection.match(line); section.hasMatch()) {
            m_section = section.captured(1);
            if (m_place != Place::Inside && (m_section == u"Metadata" || m_section == u"Deployment")) {
                open();
            }
        } else if (const auto row = kRow.match(line); row.hasMatch()) {
            readRow(row.capturedView(1).trimmed(), row.capturedView(2), row.capturedLength(3) > 0);
        }
    }

    void readBorder() {
        if (m_place == Place::Inside) {
            m_runs.last().isWhole = true;
            m_place = Place::JustClosed;
        } else if (m_place != Place::Announced) {
            m_place = Place::Outside;
        }
    }

    void open() {
        if (m_place == Place::JustClosed) { // What seemed the foot of one table was the top of the next.
            m_runs.last().isWhole = false;
        }
        if (m_place != Place::Announced) {
            m_runs.append(DiagRun());
        }
        m_place = Place::Inside;
        m_note = Note::None;
    }

    DiagRun &run() {
        if (m_place != Place::Inside && m_place != Place::Fragment) {
            m_runs.append(DiagRun());
            m_place = Place::Fragment;
        }
        return m_runs.last();
    }

    DiagTest &test() {
        if (run().tests.isEmpty()) {
            run().tests.append({.name = "?"});
        }
        return run().tests.last();
    }

    void readRow(QStringView name, QStringView cell, bool isWhole) {
        static const QRegularExpression kResult(
            R"(^(?i)(Pass|Fail|Skip|Warn|Not Run)(?:\s++-\s*+(?:All|GPUs?:(.*))|$))");
        static const QRegularExpression kPartResult(R"(^([A-Z]\w*?)\s?(\d{1,6}): (Pass|Fail|Skip|Warn)$)");
        const QStringView value = cell.trimmed().left(1000);
        if (name == u"Diagnostic" && value == u"Result") {
            m_section.clear();
            open();
        } else if (name.startsWith(u"Warning") || name == u"Error" || name.startsWith(u"Error:") || name == u"Info" ||
                   name.startsWith(u"Info:")) {
            startNote(name);
            continueNote(cell);
        } else if (const auto result = kResult.match(value);
                   result.hasMatch() && (!name.isEmpty() || value.contains(u'-'))) {
            add(name, {statusOf(result.capturedView(1)), partsOf("GPU", result.capturedView(2))});
        } else if (const auto part = kPartResult.match(value); part.hasMatch()) {
            add(name, {statusOf(part.capturedView(3)), partsOf(part.captured(1), part.capturedView(2))});
        } else if (name.isEmpty()) {
            continueNote(cell);
        } else if (value.isEmpty() && isWhole && m_place == Place::Inside && m_section != u"Metadata") {
            add(name, {Status::Skip}); // DCGM 4 leaves "not run" blank.
        }
    }

    void add(QStringView name, const DiagResult &result) {
        if (!name.isEmpty()) {
            run().tests.append({name.left(100).toString(), m_section == u"Deployment"});
        }
        test().results.append(result);
        m_note = Note::None;
    }

    void startNote(QStringView name) {
        m_note = Note::None;
        if (name.startsWith(u"Error")) {
            run().errorRows.append(QString());
            m_note = Note::Error;
        } else if (name.startsWith(u"Warning") && !m_runs.isEmpty() && !m_runs.constLast().tests.isEmpty()) {
            m_note = name.contains(u':') ? Note::OfResult : Note::OfTest;
            continueNote(u"   ");
        }
    }

    /// Messages are cut into rows of 45 characters, in the middle of words.
    void continueNote(QStringView cell) {
        constexpr qsizetype kWidth = 45;
        if (m_note == Note::None) {
            return;
        }
        const QStringView piece = cell.mid(1, std::max(kWidth, cell.trimmed().size()));
        DiagRun &last = m_runs.last();
        if (m_note == Note::Error && !last.errorRows.isEmpty()) {
            last.errorRows.last() += piece;
        } else if (!last.tests.isEmpty()) {
            DiagTest &noted = last.tests.last();
            (m_note == Note::OfResult ? noted.results.last().message : noted.message) += piece;
        }
    }

    enum class Note { None, Error, OfTest, OfResult };

    QList<DiagRun> m_runs;
    QList<DiagRun> m_refusals;
    Place m_place = Place::Outside;
    Note m_note = Note::None;
    QString m_section;
};

} // namespace

QList<DiagRun> readDiagJson(const QString &text) {
    const QStringList roots{"DCGM GPU Diagnostic", "DCGM Diagnostic"};
    QList<DiagRun> runs;
    for (const auto &[object, isWhole] : findJson(text, roots)) {
        const QJsonValue report = object.value(roots[object.contains(roots[0]) ? 0 : 1]);
        DiagRun run{.notRun = report[u"runtime_error"].toString(object[u"runtime_error"].toString()),
                    .isWhole = isWhole};
        for (const QJsonValue category : report[u"test_categories"].toArray()) {
            for (const QJsonValue test : category[u"tests"].toArray()) {
                if (test[u"name"].isString()) {
                    run.tests.append(testOf(test, equalsIgnoringCase(category[u"category"].toString(), u"Deployment")));
                }
            }
        }
        runs.append(run);
    }
    return runs;
}

QList<DiagRun> readDiagTables(const QString &text) {
    return TableReader().read(text);
}

} // namespace fleet::judging
