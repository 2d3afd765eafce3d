#pragma once

#include <QCoreApplication>

namespace fleet {

/// The one translation context, so that classes and free functions alike write `Tr::tr("...")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Fleet)
};

} // namespace fleet
