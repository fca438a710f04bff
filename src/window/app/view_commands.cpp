#include "services/render/palette.h"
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
        commands.addWithoutMenu(tr("Colour By"), {{.id = colouringCommand(puzzle, colouring),
                                                   .text = colouring.text,
                                                   .keys = colouring.keys,
                                                   .effect = workspace.onPage(choose),
                                                   .tip = colouring.tip,
                                                   .checked = workspace.ifPage(chosen),
                                                   .shown = workspace.ifPage(isItsPuzzle),
                                                   .keywords = tr("color highlight show view")}});
    }
}

void addPalettes(Commands& commands, Preferences& preferences) {
    for (const render::Palette& palette : render::palettes()) {
        commands.add(Menu::View,
                     {{.id = "palette." + palette.id,
                       .text = palette.name,
                       .effect = {[&] { preferences.palette.set(palette.id); }},
                       .checked = [&] { return &render::paletteOf(preferences.palette()) == &palette; },
                       .keywords = tr("colours colors")}},
                     tr("P&alette"));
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
    commands.add(Menu::View, {{.id = "hideAnswers",
                               .text = tr("&Hide Answers"),
                               .keys = "Ctrl+Shift+H",
                               .effect = toggle,
                               .tip = tr("Hides this tab's answers, and every number that gives them away"),
                               .checked = workspace.ifPage(&Page::conceals),
                               .keywords = tr("spoilers")}});
    commands.addWithoutMenu(
        tr("View"),
        {{.id = "showAnswers",
          .text = tr("Show Answers"),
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
    const auto goToCell = [](Page& page) {
        askCell(&page, page.document().grid().size(), page.view().cursor(), [&page](Point cell) {
            page.view().jumpTo(cell);
            page.view().setFocus();
        });
    };
    commands.addWithoutMenu(
        tr("View"), {{"zoomIn", tr("Zoom In"), standardKeys(QKeySequence::ZoomIn, "Ctrl++; Ctrl+="),
                      workspace.onPage([](Page& page) { page.view().zoom(zoomStep); }), "zoom-in"},
                     {"zoomOut", tr("Zoom Out"), standardKeys(QKeySequence::ZoomOut, "Ctrl+-"),
                      workspace.onPage([](Page& page) { page.view().zoom(1 / zoomStep); }), "zoom-out"},
                     {"fit", tr("Fit to Window"), "Ctrl+0",
                      workspace.onPage([](Page& page) { page.view().fit(); }), "fit"},
                     switchFor(preferences.sidePanel,
                               {"sidePanel", tr("Side Panel"), "F9", {{}, workspace.ifPage()}, "side-panel"}),
                     {.id = "entries",
                      .text = tr("Entry Scores"),
                      .keys = "F5",
                      .effect = workspace.onPage(&Page::showEntries),
                      .shown = workspace.ifPage(
                          [](const Page& page) { return page.puzzle().hasEntries && !page.conceals(); })},
                     {"focusGrid", tr("Focus the Grid"), "F6",
                      workspace.onPage([](Page& page) { page.view().setFocus(); })},
                     {"focusPanel", tr("Focus the Side Panel"), "Shift+F6",
                      workspace.onPage([](Page& page) { page.frontPanel()->enter(); }, &Page::frontPanel)},
                     {"closePanel", tr("Close the Panel"), "Ctrl+Shift+W",
                      workspace.onPage([](Page& page) { page.frontPanel()->dismiss(); },
                                       [](const Page& page) {
                                           return page.frontPanel() != nullptr &&
                                                  page.frontPanel()->role() != Panel::Role::Permanent;
                                       })}});
    commands.add(Menu::View, {{"goToCell", tr("&Go to Cell…"), "Ctrl+G", workspace.onPage(goToCell)}});
    addConcealment(commands, workspace);
    commands.add(Menu::View,
                 {switchFor(preferences.softenFlashes,
                            {.id = "soften",
                             .text = tr("&Soften Large Flashes"),
                             .tip = tr("Keeps playback and animations to three large flashes a second")}),
                  switchFor(preferences.reduceMotion,
                            {.id = "reduceMotion",
                             .text = tr("Reduce &Motion"),
                             .tip = tr("Shows each tick and step at once, with no trails or ripples")})});
    for (const Puzzle& puzzle : puzzles()) {
        addColourings(commands, workspace, puzzle);
    }
    addPalettes(commands, preferences);
    addThemes(commands, preferences);
}

} // namespace glowgrid::menus
