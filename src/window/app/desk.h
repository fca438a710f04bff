#pragma once

#include "ui_main_window.h"
#include "window/app/exporter.h"
#include "window/app/saver.h"
#include "window/app/session.h"
#include "window/widgets/toast.h"

#include <QTabBar>

namespace glowgrid {

class SpeedBox;
class Timeline;

/// The long-lived parts of one window, in the order in which they depend on each other.
struct Desk {
    Desk(QMainWindow& mainWindow, Ui::MainWindow& form) : window(mainWindow), ui(form) {}

    QMainWindow& window;
    Ui::MainWindow& ui;
    Controller controller;
    GridModel model;
    /// The window's layout takes these two over.
    GridView* view = new GridView(model, controller);
    QTabBar* tabBar = new QTabBar;
    Toast* toast = new Toast(view);
    Tasks tasks{*ui.notices};
    Workspace workspace{*tabBar, *view, controller, *ui.notices};
    Editor editor{*view, controller, tasks};
    Opener opener{workspace, tasks};
    Saver saver{workspace, tasks};
    Session session{workspace, opener, tasks};
    Exporter exporter{workspace, editor, tasks};

    /// Runs `command` when the action is triggered.
    template <typename Command>
    void on(QAction* action, Command command) const {
        QObject::connect(action, &QAction::triggered, &editor, std::move(command));
    }
    /// Runs `update` whenever the current document, or its kind, may have changed.
    template <typename Update>
    void onDocument(const Update& update) const {
        QObject::connect(&model, &GridModel::modelReset, &editor, update);
    }
};

/// Puts the buttons, the view and the panels into the form.
void layOut(Desk& desk);

/// Each gives the actions of some menus their effects, and keeps their state true.
void wireFileCommands(Desk& desk);
void wireEditCommands(Desk& desk);
void wireRunCommands(Desk& desk, Timeline& timeline, SpeedBox& speed);
void wireAppearance(Desk& desk);

} // namespace glowgrid
