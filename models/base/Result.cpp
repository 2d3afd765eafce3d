#include "models/base/Result.h"

#include "models/base/Tr.h"

namespace fleet {

Error cancelled() {
    return {ErrorKind::Cancelled, Tr::tr("It was interrupted."), {}};
}

} // namespace fleet
