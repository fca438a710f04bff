#pragma once

#include <QMainWindow>

#include <memory>

namespace Ui {
class MainWindow;
}

namespace glowgrid {

struct Desk;

/// Joins up the window's parts. Their work is done elsewhere.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// Restores the last session, then opens `paths`, where `-` is standard input.
    void start(const QStringList& paths);
    Desk& desk() const { return *desk_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;

private:
    void wireHelp();
    void followWorkspace();

    std::unique_ptr<Ui::MainWindow> ui_;
    std::unique_ptr<Desk> desk_;
};

} // namespace glowgrid
