#pragma once

#include "models/base/Result.h"

#include <cerrno>

namespace fleet::sim {

/// `cause` is an errno.
inline Error portError(int port, int cause) {
    return {ErrorKind::Usage, Tr::tr("Port %1 cannot be used: %2.").arg(QString::number(port), qt_error_string(cause)),
            cause == EMFILE ? Tr::tr("Raise the limit on open files (ulimit -n), or choose fewer --nodes.")
                            : Tr::tr("Choose another --port, or 0 for any free ones.")};
}

} // namespace fleet::sim
