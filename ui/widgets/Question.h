#pragma once

#include <QDialog>

#include <functional>

namespace fleet::ui {

struct Question {
    QString title;
    QString text;
    QString verb;
    /// If given, a line that must be filled in.
    QString inputLabel;
    bool isSecret = false;
    /// Shown under the text, and taken over.
    QWidget *detail = nullptr;
};

/// Opens the question and returns at once. Without an input, Enter cancels.
void ask(QWidget *parent, const Question &question, const std::function<void(const QString &input)> &onYes);

/// What all our dialogs share: they are modal to their window and delete themselves.
void prepareDialog(QDialog &dialog, const char *name, const QString &title);

} // namespace fleet::ui
