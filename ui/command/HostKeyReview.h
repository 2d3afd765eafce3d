#pragma once

#include "models/ports/Ssh.h"
#include "ui/shell/Shell.h"

namespace fleet::ui {

/// Reads the keys of the hosts and of their jump host, shows those that are not trusted, and pins them if the person
/// agrees. `onEnd` gets 0 when the question opens, and then, after a yes, how many were pinned.
void reviewHostKeys(Shell &shell, QList<Host> hosts, const std::stop_source &stop, QWidget *parent,
                    const std::function<void(const Result<int> &)> &onEnd);

} // namespace fleet::ui
