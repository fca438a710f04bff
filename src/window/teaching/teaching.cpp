#include "window/teaching/teaching.h"

#include "window/teaching/details_dialog.h"
#include "window/teaching/note_panel.h"
#include "window/teaching/predict_panel.h"
#include "window/teaching/search_panel.h"

namespace glowgrid {
namespace {

class Classroom : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Classroom)
public:
    Classroom(Commands& commands, Workspace& workspace, Opener& opener, Saver& saver, Tasks& tasks)
        : QObject(&commands), workspace_(workspace), opener_(opener), saver_(saver), tasks_(tasks) {
        connect(&workspace, &Workspace::added, this, [this](Page& page) {
            greet(page);
            connect(&page.document(), &Document::reloaded, this, [this, &page] { greet(page); });
        });
        addPredicting(commands);
        addSearching(commands);
        addWriting(commands);
        for (const Example& lesson : lessons()) {
            commands.add(Menu::Explore,
                         {{"lesson." + lesson.file,
                           lesson.title,
                           {},
                           {[this, &lesson] { opener_.openExample(lesson); }},
                           {},
                           lesson.caption}},
                         tr("&Lessons"));
        }
    }

private:
    static bool teaches(const Page& page) { return page.puzzle().teaching != nullptr; }
    static bool hasQuestion(const Page& page) { return !page.document().details().question.isNull(); }

    void addPredicting(Commands& commands) {
        const auto predict = [this](Page& page) {
            PredictPanel::pose(page, Question::about(page.tab()), PredictPanel::Origin::User, services());
        };
        const auto waits = [](const Page& page) {
            const auto* panel = PassingPanel::of<PredictPanel>(page);
            return panel != nullptr && !panel->revealed();
        };
        commands.add(
            Menu::Explore,
            {{"predict",
              tr("&Predict, Then See"),
              "Ctrl+J",
              workspace_.onPage(predict, [=](const Page& page) { return teaches(page) && !waits(page); }),
              {},
              tr("Hides the outcome until you have marked or typed what you expect")},
             {.id = "askQuestion",
              .text = tr("Answer the &Question"),
              .keys = {},
              .effect = workspace_.onPage([this](Page& page) { ask(page); }),
              .shown = workspace_.ifPage(hasQuestion)},
             {.id = "reveal",
              .text = tr("Re&veal"),
              .keys = "Ctrl+Shift+J",
              .effect = workspace_.onPage([](Page& page) { PassingPanel::of<PredictPanel>(page)->reveal(); }),
              .glyph = "eye",
              .shown = workspace_.ifPage(waits)}});
    }

    void addSearching(Commands& commands) {
        commands.add(
            Menu::Explore,
            {{"showSearch",
              tr("Show the &Search"),
              "Ctrl+B",
              workspace_.onPage(SearchPanel::open,
                                [](const Page& page) { return teaches(page) && page.showsOutcome(); }),
              {},
              tr("Steps through the queue or stack and the visited set, as a solver would")},
             {.id = "nextRepeat",
              .text = tr("Next “Already Seen”"),
              .keys = "Ctrl+Shift+B",
              .effect =
                  workspace_.onPage([](Page& page) { PassingPanel::of<SearchPanel>(page)->goToRepeat(); }),
              .shown = workspace_.ifPage(
                  [](const Page& page) { return PassingPanel::of<SearchPanel>(page) != nullptr; })}});
    }

    void addWriting(Commands& commands) {
        const auto note = [](Page& page) { editNote(page, [&page] { NotePanel::open(page); }); };
        const auto remove = [](Page& page) {
            io::Details details = page.document().details();
            details.question = {};
            page.document().setDetails(tr("Remove Question"), details);
            if (auto* panel = PassingPanel::of<PredictPanel>(page)) {
                panel->dismiss();
            }
        };
        commands.add(Menu::Explore,
                     {{"writeQuestion",
                       tr("&Write a Question…"),
                       {},
                       workspace_.onPage([this](Page& page) { write(page, draft(page)); }, teaches),
                       {},
                       tr("Saves a file that opens with the outcome hidden, for a learner to predict")},
                      {.id = "removeQuestion",
                       .text = tr("Remove the Question"),
                       .keys = {},
                       .effect = workspace_.onPage(remove),
                       .shown = workspace_.ifPage(hasQuestion)},
                      {"editNote", tr("Edit &Title and Note…"), {}, workspace_.onPage(note)},
                      {.id = "showNote",
                       .text = tr("Show the &Note"),
                       .keys = {},
                       .effect = workspace_.onPage(NotePanel::open),
                       .shown = workspace_.ifPage(NotePanel::hasText)}});
    }

    PredictPanel::Services services() {
        const auto next = [this](const Page& page) -> std::function<void()> {
            auto lesson = std::ranges::find(lessons(), page.document().source().example, &Example::file);
            if (lesson == lessons().end() || ++lesson == lessons().end()) {
                return {};
            }
            return [this, lesson] { opener_.openExample(*lesson); };
        };
        return {&tasks_, std::bind_front(&Classroom::write, this), next};
    }

    /// Runs before the page is first shown.
    void greet(Page& page) {
        tasks_.notices().withdraw(Notice::Topic::Question, &page.document());
        if (!hasQuestion(page) || !ask(page)) {
            NotePanel::open(page);
        }
    }

    bool ask(Page& page) {
        Document& document = page.document();
        try {
            PredictPanel::pose(page, Question::read(document.details().question, document.grid()),
                               PredictPanel::Origin::File, services());
            return true;
        } catch (const io::Error& error) {
            tasks_.notices().post(
                {Notice::Topic::Question, Notice::Tone::Warning,
                 tr("This file's question was not understood, and is kept as it is. %1").arg(error.message()),
                 &document});
            return false;
        }
    }

    /// The file's question if there is one to change, or else a new one about what is on show.
    static Question draft(const Page& page) {
        if (const auto* panel = PassingPanel::of<PredictPanel>(page)) {
            return panel->question();
        }
        Question fresh = Question::about(page.tab());
        try {
            Question old = Question::read(page.document().details().question, page.document().grid());
            old.from = fresh.from;
            return old;
        } catch (const io::Error&) {
            return fresh;
        }
    }

    void write(Page& page, const Question& question) {
        editQuestion(page, question, [this, &page] {
            tasks_.notices().withdraw(Notice::Topic::Question, &page.document());
            if (auto* note = PassingPanel::of<NotePanel>(page)) {
                note->dismiss();
            }
            // The teacher sees what the learner will.
            ask(page);
            saver_.saveAs(page);
        });
    }

    Workspace& workspace_;
    Opener& opener_;
    Saver& saver_;
    Tasks& tasks_;
};

} // namespace

void addTeaching(Commands& commands, Workspace& workspace, Opener& opener, Saver& saver, Tasks& tasks) {
    new Classroom(commands, workspace, opener, saver, tasks);
}

} // namespace glowgrid
