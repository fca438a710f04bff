#include "services/render/palette.h"
#include "window/app/menus.h"

namespace glowgrid::menus {

void addPictureCommands(Commands& commands, Preferences& preferences) {
    for (const render::Palette& palette : render::palettes()) {
        commands.add(Menu::View,
                     {{.id = "palette." + palette.id,
                       .text = palette.name,
                       .keys = {},
                       .effect = {[&] { preferences.palette.set(palette.id); }},
                       .checked = [&] { return &render::paletteOf(preferences.palette()) == &palette; }}},
                     tr("P&alette"));
    }
    commands.add(Menu::View, {{.id = "reduceMotion",
                               .text = tr("Reduce &Motion"),
                               .keys = {},
                               .effect = {[&] { preferences.reduceMotion.set(!preferences.reduceMotion()); }},
                               .tip = tr("Shows each tick and step at once, with no trails or ripples"),
                               .checked = [&] { return preferences.reduceMotion(); }}});
}

} // namespace glowgrid::menus
