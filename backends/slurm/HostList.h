#pragma once

#include <QStringList>

namespace fleet::slurm {

/// Whether a list such as `gpu-[01-04,09],r[1-2]n[1-8]` names this node. The list is matched, never expanded, so its
/// ranges may be of any size. A malformed entry names nothing.
bool hostListHas(QStringView list, QStringView node);

/// The names of a list, in its order. An entry that is malformed, or would make more than kMaxHostNames, names nothing.
QStringList hostListNames(QStringView list);
inline constexpr qsizetype kMaxHostNames = 200'000;

/// False for text that Slurm would take for several nodes, or that is no name at all.
bool isNodeName(QStringView text);

} // namespace fleet::slurm
