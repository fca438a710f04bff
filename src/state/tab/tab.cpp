#include "state/tab/tab.h"

namespace glowgrid {

Tab::Tab(Grid grid, Source source, const io::Details& details, std::shared_ptr<RecoveryFile> recovery)
    : document(std::move(grid), std::move(source), details),
      simulation(document, {.time = details.step.value_or(theEnd), .entry = details.entry.value_or(Entry())}),
      autosave(
          document, [this] { return this->details(); }, std::move(recovery)) {
    watch.watch(document.source().path);
    QObject::connect(&simulation, &Simulation::frameChanged, &autosave, [this, saved = details]() mutable {
        if (document.modified() && !simulation.playing() && this->details() != saved) {
            saved = this->details();
            autosave.schedule();
        }
    });
}

io::Details Tab::details() const {
    const Position& position = simulation.position();
    io::Details all = document.details();
    all.entry = simulation.puzzle().hasEntries ? std::optional(position.entry) : std::nullopt;
    all.step = position.time != simulation.puzzle().firstTime() ? std::optional(position.time) : std::nullopt;
    return all;
}

} // namespace glowgrid
