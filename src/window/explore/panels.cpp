#include "window/explore/best_edit_panel.h"
#include "window/explore/explore.h"
#include "window/explore/hunt_panel.h"

namespace glowgrid::explore {
namespace {

/// A page has no such panel until it is asked for.
template <typename Panel, typename... Arguments>
Panel& raisePanel(Page& page, Arguments&... arguments) {
    auto* panel = page.findChild<Panel*>();
    if (panel == nullptr) {
        panel = new Panel(page, arguments...);
        page.addPanel(panel, Panel::title());
    }
    page.raise(*panel);
    return *panel;
}

} // namespace

void addPanels(Commands& commands, Workspace& workspace, Opener& opener) {
    const auto hunts = [](const Puzzle& puzzle) { return !whatIfOf(puzzle).goals.empty(); };
    commands.add(Menu::Explore,
                 {{"bestEdit",
                   tr("&Best Single Edit"),
                   "Ctrl+I",
                   workspace.onPage([](Page& page) { raisePanel<BestEditPanel>(page); },
                                    [](const Page& page) {
                                        return whatIfOf(page.puzzle()).mapEdits != nullptr &&
                                               !page.conceals();
                                    }),
                   {},
                   tr("Mark every cell with what changing it would gain or lose")},
                  {"hunt",
                   tr("&Hunt for a Record"),
                   "Ctrl+H",
                   workspace.onPage([&opener](Page& page) { raisePanel<HuntPanel>(page, opener).setFocus(); },
                                    [hunts](const Page&) { return std::ranges::any_of(puzzles(), hunts); }),
                   {},
                   tr("Search for the grid that lights most, synchronises last or has the longest cycle")}});
}

} // namespace glowgrid::explore
