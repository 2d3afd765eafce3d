#pragma once

#include "models/judges/Judgement.h"

class QBoxLayout;
class QPlainTextEdit;

namespace fleet::ui {

/// Fills `layout` with a notice for each of the first few findings, worst first.
void showFindings(QBoxLayout *layout, QList<TestFinding> findings, int most);

/// A read-only view for a tool's output.
QPlainTextEdit *makeOutputView();
/// Without control codes; and if it is very long, without its middle. It may be called on any thread.
QString readableOutput(const QByteArray &output);

} // namespace fleet::ui
