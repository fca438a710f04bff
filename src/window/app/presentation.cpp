#include "window/app/presentation.h"

namespace glowgrid {

Presentation::Presentation(Commands& commands, Workspace& workspace, Toolbox& toolbox,
                           QWidgetList surroundings)
    : workspace_(workspace), toolbox_(toolbox), surroundings_(std::move(surroundings)),
      escape_(new QShortcut(Qt::Key_Escape, workspace.window())) {
    commands.add(Menu::View,
                 {{"presentation", tr("&Presentation Mode"), "F11", {[this] { toggle(); }}, {}, {}, [this] {
                       return toolBefore_.has_value();
                   }}});
    escape_->setEnabled(false);
    connect(escape_, &QShortcut::activated, &commands.action("presentation"), &QAction::trigger);
    connect(&workspace, &Workspace::changed, this, &Presentation::dressPage);
}

void Presentation::toggle() {
    const bool presenting = !toolBefore_;
    toolbox_.take(std::exchange(toolBefore_, presenting ? std::optional(toolbox_.tool()) : std::nullopt)
                      .value_or(ToolKind::Inspect));
    escape_->setEnabled(presenting);
    for (QWidget* widget : surroundings_) {
        widget->setVisible(!presenting);
    }
    dressPage();
    QWidget* const window = workspace_.window();
    window->setWindowState(window->windowState().setFlag(Qt::WindowFullScreen, presenting));
    if (Page* page = workspace_.current(); page != nullptr && presenting) {
        page->setFocus();
        QTimer::singleShot(std::chrono::milliseconds(400), page,
                           [page] { page->say(tr("Esc ends the presentation.")); });
    }
}

void Presentation::dressPage() {
    if (Page* page = workspace_.current()) {
        page->setPresenting(toolBefore_.has_value());
    }
}

} // namespace glowgrid
