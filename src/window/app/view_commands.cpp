#include "window/app/menus.h"
#include "window/widgets/theme.h"

namespace glowgrid::menus {
namespace {

void addColourings(Commands& commands, const Workspace& workspace, const Puzzle& puzzle) {
    const auto isItsPuzzle = [&puzzle](const Page& page) { return &page.puzzle() == &puzzle; };
    for (const Colouring& colouring : puzzle.colourings) {
        const auto chosen = [&](const Page& page) {
            const auto found =
                std::ranges::find(puzzle.colourings, page.simulation().position().colouring, &Colouring::id);
            return &colouring == (found != puzzle.colourings.end() ? &*found : puzzle.colourings.data());
        };
        // Chosen again, it gives way to the usual one, so that its key and its button switch it on and off.
        const auto choose = [chosen, &colouring](Page& page) {
            page.simulation().colourBy(chosen(page) ? QString() : colouring.id);
        };
        commands.add(
            Menu::View,
            {{colouringCommand(puzzle, colouring), colouring.text, colouring.keys, workspace.onPage(choose),
              colouring.glyph, colouring.tip, workspace.ifPage(chosen), workspace.ifPage(isItsPuzzle)}},
            tr("&Colour By"));
    }
}

void addThemes(Commands& commands, Preferences& preferences) {
    struct Named {
        Theme theme;
        QString id;
        QString text;
    };
    const std::array themes{Named{Theme::System, "system", tr("&System")},
                            Named{Theme::Light, "light", tr("&Light")},
                            Named{Theme::Dark, "dark", tr("&Dark")}};
    const auto stored = std::ranges::find(themes, preferences.theme(), &Named::id);
    applyTheme(stored != themes.end() ? stored->theme : Theme::System);
    for (const Named& named : themes) {
        const auto choose = [&preferences, named] {
            applyTheme(named.theme);
            preferences.theme.set(named.id);
        };
        commands.add(Menu::View,
                     {{"theme." + named.id,
                       named.text,
                       {},
                       {choose},
                       {},
                       {},
                       [&preferences, named] { return preferences.theme() == named.id; }}},
                     tr("&Theme"));
    }
}

void addConcealment(Commands& commands, const Workspace& workspace) {
    const auto hides = [](const Page& page) { return page.tab().model.hidesAnswers(); };
    const Effect toggle = workspace.onPage([=](Page& page) { page.tab().model.hideAnswers(!hides(page)); },
                                           &Page::showsOutcome);
    commands.add(
        Menu::View,
        {{.id = "hideAnswers",
          .text = tr("&Hide Answers"),
          .keys = "Ctrl+Shift+H",
          .effect = toggle,
          .tip = tr("Keeps both answers of this tab, and all that gives them away, out of sight"),
          .checked = workspace.ifPage(&Page::conceals)},
         {.id = "showAnswers",
          .text = tr("Show &Answers"),
          .keys = {},
          .effect = toggle,
          .glyph = "eye",
          .shown = workspace.ifPage([=](const Page& page) { return hides(page) && page.showsOutcome(); })}});
}

Command switchFor(Preferences::Setting<bool>& setting, Command command) {
    command.effect.run = [&setting] { setting.set(!setting()); };
    command.checked = [&setting] { return setting(); };
    return command;
}

} // namespace

void addViewCommands(Commands& commands, Workspace& workspace, Preferences& preferences) {
    constexpr double zoomStep = 1.5;
    commands.add(Menu::View,
                 {
                     {"zoomIn", tr("Zoom &In"), "Ctrl++; Ctrl+=",
                      workspace.onPage([](Page& page) { page.view().zoom(zoomStep); }), "zoom-in"},
                     {"zoomOut", tr("Zoom &Out"), "Ctrl+-",
                      workspace.onPage([](Page& page) { page.view().zoom(1 / zoomStep); }), "zoom-out"},
                     {"fit", tr("&Fit to Window"), "Ctrl+0",
                      workspace.onPage([](Page& page) { page.view().fit(); }), "fit"},
                 });
    commands.add(
        Menu::View,
        {
            switchFor(preferences.sidePanel,
                      {"sidePanel", tr("Si&de Panel"), "F9", {{}, workspace.ifPage()}, "side-panel"}),
            {"entries",
             tr("&Entry Scores"),
             "F5",
             workspace.onPage(&Page::showEntries),
             {},
             {},
             {},
             workspace.ifPage([](const Page& page) { return page.puzzle().hasEntries && !page.conceals(); })},
            {"focusGrid", tr("Focus the &Grid"), "F6",
             workspace.onPage([](Page& page) { page.view().setFocus(); })},
            {"nextTab", tr("&Next Tab"), "Ctrl+Tab", {[&] { workspace.cycle(1); }}},
            {"previousTab", tr("Pre&vious Tab"), "Ctrl+Shift+Tab", {[&] { workspace.cycle(-1); }}},
        });
    addConcealment(commands, workspace);
    commands.add(Menu::View,
                 {switchFor(preferences.softenFlashes,
                            {"soften",
                             tr("&Soften Large Flashes"),
                             {},
                             {},
                             {},
                             tr("Keeps playback and animations to three large flashes a second")})});
    for (const Puzzle& puzzle : puzzles()) {
        addColourings(commands, workspace, puzzle);
    }
    addPictureCommands(commands, preferences);
    addThemes(commands, preferences);
}

} // namespace glowgrid::menus
