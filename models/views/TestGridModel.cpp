#include "models/views/TestGridModel.h"

#include "models/base/TimeText.h"

#include <algorithm>

namespace fleet {

Badge badgeOf(TestVerdict verdict) {
    static constexpr Tone kTones[] = {Tone::Unknown, Tone::Done, Tone::Unknown, Tone::Warning, Tone::Critical};
    return {labelOf(verdict), kTones[static_cast<int>(verdict)]};
}

Badge badgeOf(const TestResult &result) {
    if (result.state == TestState::Judged) {
        return badgeOf(result.verdict());
    }
    if (result.state == TestState::Running) {
        return {labelOf(result.state), Tone::Active};
    }
    return {labelOf(result.state), result.findings.isEmpty() ? Tone::Quiet : badgeOf(result.verdict()).tone};
}

Badge badgeOf(const TestSheet &sheet, const Plan &plan, Instant now) {
    if (!sheet.isDecided() && !sheet.isOver()) {
        return {Tr::tr("%1 left").arg(roughDurationText(sheet.timeLeft(plan, now))), Tone::Active};
    }
    return sheet.isWithdrawn && sheet.verdict() != TestVerdict::Fail ? Badge{Tr::tr("Cancelled"), Tone::Quiet}
                                                                     : badgeOf(sheet.verdict());
}

void TestGridModel::show(const TestBatch &batch, const QList<TestSheet> &sheets, Instant now) {
    m_now = now;
    const bool isSameShape = m_plan.tests.size() == batch.plan.tests.size() &&
                             std::ranges::equal(m_sheets, sheets, {}, &TestSheet::id, &TestSheet::id);
    if (!isSameShape) {
        beginResetModel();
    }
    m_plan = batch.plan;
    m_sheets = sheets;
    if (!isSameShape) {
        endResetModel();
    } else if (!sheets.isEmpty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

const PlannedTest *TestGridModel::testAt(int column) const {
    return column >= 1 && column <= m_plan.tests.size() ? &m_plan.tests[column - 1] : nullptr;
}

const TestResult *TestGridModel::resultAt(const QModelIndex &index) const {
    const PlannedTest *test = testAt(index.column());
    return test != nullptr ? sheetAt(index.row()).result(test->name) : nullptr;
}

Badge TestGridModel::badgeAt(const QModelIndex &index) const {
    if (index.column() == 0) {
        return {sheetAt(index.row()).name};
    }
    const TestResult *result = resultAt(index);
    return result != nullptr ? badgeOf(*result) : badgeOf(sheetAt(index.row()), m_plan, m_now);
}

double TestGridModel::progressAt(const QModelIndex &index) const {
    const TestResult *result = resultAt(index);
    return result == nullptr
               ? 0
               : std::clamp((m_now - result->startedAt) * 1.0 / testAt(index.column())->duration, 0.0, 1.0);
}

int TestGridModel::rowOf(const QString &deviceId) const {
    const auto found = std::ranges::find(m_sheets, deviceId, &TestSheet::deviceId);
    return found == m_sheets.end() ? -1 : static_cast<int>(found - m_sheets.begin());
}

int TestGridModel::rowCount(const QModelIndex &parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_sheets.size());
}

int TestGridModel::columnCount(const QModelIndex &parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_plan.tests.size()) + 2;
}

QVariant TestGridModel::data(const QModelIndex &index, int role) const {
    return index.isValid() && (role == Qt::DisplayRole || role == Qt::AccessibleTextRole) ? badgeAt(index).text
                                                                                          : QVariant();
}

QVariant TestGridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    if (const PlannedTest *test = testAt(section)) {
        return test->name;
    }
    return section == 0 ? Tr::tr("Node") : Tr::tr("Verdict");
}

} // namespace fleet
