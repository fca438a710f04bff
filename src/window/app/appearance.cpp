#include "state/settings/settings.h"
#include "window/app/desk.h"
#include "window/widgets/theme.h"

#include <QActionGroup>
#include <QShortcut>

namespace glowgrid {
namespace {

void wireTheme(Desk& desk) {
    static constexpr auto key = "theme";
    const QStringList names{"system", "light", "dark"};
    const qsizetype stored = std::max<qsizetype>(0, names.indexOf(QSettings().value(key).toString()));
    auto* themes = new QActionGroup(&desk.window);
    for (QAction* action : desk.ui.themeMenu->actions()) {
        const qsizetype index = themes->actions().size();
        themes->addAction(action)->setChecked(index == stored);
        desk.on(action, [index, name = names[index]] {
            applyTheme(Theme(index));
            storeSetting(key, name);
        });
    }
    applyTheme(Theme(stored));
}

void wireSoftening(Desk& desk) {
    static constexpr auto key = "softenFlashes";
    desk.controller.setSoftening(QSettings().value(key, true).toBool());
    desk.ui.softenAction->setChecked(desk.controller.softening());
    desk.on(desk.ui.softenAction, [&desk](bool soften) {
        desk.controller.setSoftening(soften);
        storeSetting(key, soften);
    });
    QObject::connect(
        &desk.controller, &Controller::frameChanged, desk.toast, [&desk, told = false]() mutable {
            if (desk.controller.softened() && !std::exchange(told, true)) {
                desk.toast->say(
                    Toast::tr("Large flashes are softened at this speed. The View menu turns that off."));
            }
        });
}

/// The grid, the timeline and the figures alone, on the whole screen and in large type.
void present(Desk& desk, bool presenting) {
    constexpr double enlargement = 1.4;
    const Ui::MainWindow& ui = desk.ui;
    for (QWidget* widget : QWidgetList{ui.menuBar, ui.topBar, ui.toolBox, ui.statusBar}) {
        widget->setVisible(!presenting);
    }
    ui.panels->tabBar()->setVisible(!presenting);
    // The size is set both ways, as some widgets keep a style sheet's font after it has gone.
    const double scale = presenting ? enlargement : 1;
    ui.workPage->setStyleSheet(
        QStringLiteral("* { font-size: %1pt; }").arg(desk.window.font().pointSizeF() * scale));
    const int sidebar = qRound(ui.sidebar->minimumWidth() * scale);
    ui.workPage->setSizes({ui.workPage->width() - sidebar, sidebar});
    desk.window.setWindowState(desk.window.windowState().setFlag(Qt::WindowFullScreen, presenting));
    if (presenting && desk.model.document() != nullptr) {
        ui.inspectAction->trigger();
        desk.view->setFocus();
        QTimer::singleShot(std::chrono::milliseconds(400), desk.toast,
                           [toast = desk.toast] { toast->say(Toast::tr("Esc ends the presentation.")); });
    }
}

void wirePresentation(Desk& desk) {
    QAction* const action = desk.ui.presentationAction;
    auto* escape = new QShortcut(Qt::Key_Escape, &desk.window, action, &QAction::trigger);
    escape->setEnabled(false);
    desk.on(action, [&desk, escape, tool = ToolKind(), panel = 0](bool presenting) mutable {
        if (presenting) {
            tool = desk.editor.tool();
            panel = desk.ui.panels->currentIndex();
        } else {
            desk.editor.setTool(tool);
            if (desk.ui.panels->isTabVisible(panel)) {
                desk.ui.panels->setCurrentIndex(panel);
            }
        }
        escape->setEnabled(presenting);
        present(desk, presenting);
    });
}

} // namespace

void wireAppearance(Desk& desk) {
    constexpr double zoomStep = 1.5;
    const Ui::MainWindow& ui = desk.ui;
    GridView& view = *desk.view;
    wireTheme(desk);
    wireSoftening(desk);
    wirePresentation(desk);
    ui.zoomInAction->setShortcuts({ui.zoomInAction->shortcut(), Qt::CTRL | Qt::Key_Equal});
    desk.on(ui.zoomInAction, [&view] { view.zoom(zoomStep); });
    desk.on(ui.zoomOutAction, [&view] { view.zoom(1 / zoomStep); });
    desk.on(ui.fitAction, [&view] { view.fit(); });
    desk.on(ui.focusGridAction, [&view] { view.setFocus(); });
    desk.onDocument([&desk, &ui] {
        for (QAction* action : {ui.zoomInAction, ui.zoomOutAction, ui.fitAction, ui.focusGridAction}) {
            action->setEnabled(desk.model.document() != nullptr);
        }
    });
}

} // namespace glowgrid
