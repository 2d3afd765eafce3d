#pragma once

#include "models/audit/Walk.h"
#include "ui/widgets/SectionTable.h"

class QBoxLayout;
namespace fleet::ui {

class BadgeLabel;
class RackElevation;

/// A rack that fills in as it is scanned, with its counts and its list. The dock and the auditor share it.
class WalkPanel final : public QWidget {
public:
    WalkPanel(Shell &shell, const char *name);

    /// With `isBlind`, nothing that has yet to be scanned is shown.
    void show(const Snapshot &snapshot, const Walk &walk, const QString &rackId, bool isBlind);
    [[nodiscard]] SectionTable &list() const { return *m_list; }

private:
    QList<BadgeLabel *> m_counts;
    SectionTable *m_list;
    RackElevation *m_elevation;
};

} // namespace fleet::ui
