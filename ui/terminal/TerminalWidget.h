#pragma once

#include "models/ports/Ssh.h"

#include <QWidget>

#include <deque>

// libvterm's.
namespace fleet::ui {

struct Screen;

/// A terminal emulator. It knows nothing of where its bytes come from.
class TerminalWidget final : public QWidget {
public:
    TerminalWidget();
    ~TerminalWidget() override;
    Q_DISABLE_COPY_MOVE(TerminalWidget)

    void feed(const QByteArray &output);
    void attach(std::shared_ptr<TerminalSession> session);
    [[nodiscard]] QSize grid() const { return m_grid; }
    /// With what has scrolled off.
    [[nodiscard]] QString text() const;

private:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    bool focusNextPrevChild(bool /*isNext*/) override { return false; }
    [[nodiscard]] QSizeF cellSize() const;
    void scrollBy(int lines);
    void paste();

    std::unique_ptr<Screen> m_screen;
    QSize m_grid{80, 24};
    int m_scrolled = 0;
};

} // namespace fleet::ui
