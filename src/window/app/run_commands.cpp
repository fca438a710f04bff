#include "services/puzzle/puzzle.h"
#include "window/app/desk.h"
#include "window/panels/speed_box.h"
#include "window/panels/timeline.h"
#include "window/widgets/action_button.h"
#include "window/widgets/icons.h"

namespace glowgrid {
namespace {

void nameAnswerCommand(const Desk& desk) {
    const Controller& controller = desk.controller;
    if (const Document* document = controller.document()) {
        const Results* const answers = controller.answers().get();
        const QString usual = puzzleOf(document->grid().kind()).words.answerCommand;
        nameAction(*desk.ui.answerAction, controller.stalled() ? Controller::tr("Find the &Answers")
                                          : answers != nullptr && !answers->command.isEmpty()
                                              ? answers->command
                                              : usual);
    }
}

void updateRunCommands(const Desk& desk) {
    const Ui::MainWindow& ui = desk.ui;
    const Document* const document = desk.model.document();
    for (QAction* action : ui.runMenu->actions() + QList{ui.flashCountsAction}) {
        action->setEnabled(document != nullptr);
    }
    if (document == nullptr) {
        return;
    }
    const Puzzle& traits = puzzleOf(document->grid().kind());
    for (QAction* action : {ui.nextWaveAction, ui.previousWaveAction, ui.longerAction, ui.shorterAction,
                            ui.flashCountsAction}) {
        action->setVisible(!traits.hasEntries);
    }
    ui.endAction->setVisible(traits.hasEntries);
    ui.flashCountsAction->setChecked(desk.controller.position().colouring == "flashes");
    nameAction(*ui.goToTimeAction, Controller::tr("&Go to %1…").arg(traits.words.timeName));
    nameAnswerCommand(desk);
}

void askForTime(Desk& desk) {
    Controller& controller = desk.controller;
    controller.setPlaying(false);
    const auto frame = controller.frame();
    const QString& unit = puzzleOf(controller.document()->grid().kind()).words.timeName;
    const Time last =
        frame && !puzzleOf(controller.document()->grid()).evolves ? frame->chart->last : latestTime;
    if (const auto time = askCount(&desk.window, Controller::tr("Go to %1").arg(unit),
                                   Controller::tr("%1, from 0 to %L2").arg(unit).arg(last),
                                   frame ? frame->time : 0, last)) {
        controller.seek(*time);
    }
}

} // namespace

void wireRunCommands(Desk& desk, Timeline& timeline, SpeedBox& speed) {
    const Ui::MainWindow& ui = desk.ui;
    Controller& controller = desk.controller;
    desk.on(ui.playAction, [&controller] { controller.setPlaying(!controller.playing()); });
    desk.on(ui.stepAction, [&controller] { controller.move(Move::Forward); });
    desk.on(ui.backAction, [&controller] { controller.move(Move::Back); });
    desk.on(ui.nextWaveAction, [&controller] { controller.move(Move::NextWave); });
    desk.on(ui.previousWaveAction, [&controller] { controller.move(Move::PreviousWave); });
    desk.on(ui.resetAction, [&controller] { controller.reset(); });
    desk.on(ui.endAction, [&controller] { controller.seek(theEnd); });
    desk.on(ui.goToTimeAction, [&desk] { askForTime(desk); });
    desk.on(ui.answerAction, [&controller] { controller.goToAnswer(); });
    desk.on(ui.fasterAction, [&speed] { speed.shift(1); });
    desk.on(ui.slowerAction, [&speed] { speed.shift(-1); });
    desk.on(ui.longerAction, [&timeline] { timeline.stretch(2); });
    desk.on(ui.shorterAction, [&timeline] { timeline.stretch(0.5); });
    desk.on(ui.flashCountsAction, [&controller](bool show) { controller.showFlashCounts(show); });
    ui.playAction->setAutoRepeat(false);

    desk.onDocument([&desk] { updateRunCommands(desk); });
    QObject::connect(&controller, &Controller::answersChanged, &desk.editor,
                     [&desk] { nameAnswerCommand(desk); });
    QObject::connect(
        &controller, &Controller::playbackChanged, &desk.editor, [&controller, play = ui.playAction] {
            nameAction(*play, controller.playing() ? Controller::tr("&Pause") : Controller::tr("&Play"));
            play->setIcon(icon(controller.playing() ? "pause" : "play"));
        });
    QObject::connect(&controller, &Controller::rebased, desk.toast, [toast = desk.toast](Time step) {
        toast->say(Controller::tr("Step %L1 with your edit is now the starting grid. Undo takes you back.")
                       .arg(step));
    });
    QObject::connect(&controller, &Controller::failed, ui.notices,
                     [notices = ui.notices](const io::Error& error) {
                         notices->report(Controller::tr("The simulation has stopped."), error);
                     });
}

} // namespace glowgrid
