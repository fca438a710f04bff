#include "window/dialogs/questions.h"
#include "window/explore/comparison.h"
#include "window/explore/explore.h"
#include "window/explore/rules.h"

#include <QInputDialog>

namespace glowgrid::explore {
namespace {

/// The ways of putting something beside a page.
struct Pairing {
    Commands& commands;
    Workspace& workspace;
    Tasks& tasks;

    void with(Page& left, Page& right) const {
        tasks.notices().withdraw(Notice::Topic::Editing, &left.document());
        if (const QString obstacle = Comparison::obstacle(left, right); !obstacle.isEmpty()) {
            tasks.notices().post({Notice::Topic::Editing, Notice::Tone::Warning, obstacle, &left.document()});
            return;
        }
        // A bar over one side alone would move both boards at each change of sides.
        for (Page* page : {&left, &right}) {
            delete Comparison::of(*page);
            tasks.notices().withdraw(Notice::Topic::Hint, &page->document());
        }
        QObject::connect(new Comparison(left, right, workspace, commands), &QObject::destroyed, &commands,
                         &Commands::refresh, Qt::QueuedConnection);
        workspace.current()->setFocus();
        commands.refresh();
    }

    /// The copy is a tab like any other. It counts as saved until it is edited, as it can be had again.
    void withCopy(Page& page, const std::function<void(Grid&)>& change, const QString& remark = {}) const {
        tasks.run(
            {tr("Copying the grid…"), tr("The grid was not copied.")}, page,
            [change, grid = page.document().snapshot()](const Control&) {
                Grid copy = *grid;
                change(copy);
                return copy;
            },
            [*this, &page, remark](Grid copy) {
                const io::Details place = page.tab().details();
                const QString name =
                    workspace.unusedName(tr("Copy of %1").arg(page.document().source().name));
                Page& added = workspace.add(std::make_unique<Tab>(
                    std::move(copy), Source{name}, io::Details{.entry = place.entry, .step = place.step}));
                added.tab().model.hideAnswers(page.tab().model.hidesAnswers());
                added.simulation().colourBy(page.simulation().position().colouring);
                with(page, added);
                // Once its view has the size that it keeps.
                QTimer::singleShot(std::chrono::milliseconds(100), &added,
                                   [&added, remark] { added.say(remark); });
            });
    }

    void withPlainCopy(Page& page) const {
        // An edit of a later step would make that step one side's start.
        page.simulation().seek(page.puzzle().firstTime());
        withCopy(
            page, [](Grid&) {}, tr("Draw on either side."));
    }

    void withCellChanged(Page& page) const {
        const Point cell = page.view().cursor();
        const Puzzle& puzzle = page.puzzle();
        const Cell old = page.document().grid()[cell];
        const Cell value = puzzle.turned[old] != old ? puzzle.turned[old] : puzzle.firstBrush;
        withCopy(
            page, [cell, value](Grid& grid) { grid[cell] = value; },
            tr("Here %1 starts as %2.").arg(toText(cell), puzzle.words.cellNames[value]));
    }

    void withAnotherTab(Page& page) const {
        QList<QPointer<Page>> others;
        QStringList names;
        QString suggestion;
        for (const auto& other : workspace.pages()) {
            if (other.get() != &page) {
                others << other.get();
                names << QStringLiteral("%1. %2 (%3 %4)")
                             .arg(QString::number(others.size()), other->document().source().name,
                                  other->puzzle().words.title, toText(other->document().grid().size()));
                suggestion = Comparison::obstacle(page, *other).isEmpty() ? names.back() : suggestion;
            }
        }
        if (others.size() == 1) {
            with(page, *others.front());
            return;
        }
        auto* dialog = new QInputDialog(&page);
        dialog->setWindowTitle(tr("Side by Side"));
        dialog->setLabelText(tr("Which tab goes beside this one?"));
        dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
        dialog->setComboBoxItems(names);
        dialog->setTextValue(suggestion.isEmpty() ? names.front() : suggestion);
        openDialog(dialog, [*this, &page, dialog, others, names] {
            if (Page* other = others.value(names.indexOf(dialog->textValue()));
                other != nullptr && &page == workspace.current()) {
                with(page, *other);
            }
        });
    }
};

Command withVariant(const Pairing& pairing, const Puzzle& puzzle, const Variant& variant) {
    const auto isIts = [&puzzle](const Page& page) { return &page.puzzle() == &puzzle; };
    const auto compare = [pairing, &variant](Page& page) {
        pairing.withCopy(page, [&variant](Grid& grid) { grid.setRules(toggled(grid, variant)); });
    };
    return {.id = variantCommand("beside", puzzle, variant),
            .text = variant.text,
            .keys = {},
            .effect = pairing.workspace.onPage(
                compare, [isIts](const Page& page) { return isIts(page) && page.showsOutcome(); }),
            .tip = tr("Show this grid beside a copy in which that one rule is changed"),
            .shown = pairing.workspace.ifPage(isIts),
            .textNow = pairing.workspace.fromPage([isIts, &variant](const Page& page) {
                return isIts(page) && follows(page.document().grid(), variant) ? variant.ownText : QString();
            })};
}

} // namespace

void addSideBySide(Commands& commands, Workspace& workspace, Tasks& tasks) {
    const Pairing pairing{commands, workspace, tasks};
    const QString submenu = tr("&Side by Side With");
    commands.add(Menu::Explore,
                 {{"besideCopy",
                   tr("A &Copy"),
                   "Shift+D",
                   workspace.onPage(std::bind_front(&Pairing::withPlainCopy, pairing), &Page::showsOutcome),
                   {},
                   tr("Show this grid beside a copy, and draw on either")},
                  {"besideCell",
                   tr("&One Cell Changed"),
                   {},
                   workspace.onPage(std::bind_front(&Pairing::withCellChanged, pairing), &Page::showsOutcome),
                   {},
                   tr("Show this grid beside a copy in which the cell at the cursor is changed")},
                  {"besideTab",
                   tr("Another &Tab…"),
                   {},
                   workspace.onPage(std::bind_front(&Pairing::withAnotherTab, pairing),
                                    [&workspace](const Page&) { return workspace.pages().size() > 1; })}},
                 submenu);
    for (const Puzzle& puzzle : puzzles()) {
        for (const Variant& variant : whatIfOf(puzzle).variants) {
            commands.add(Menu::Explore, {withVariant(pairing, puzzle, variant)}, submenu);
        }
    }
    const auto paired = [](const Page& page) { return Comparison::of(page) != nullptr; };
    const auto canPart = [paired](const Page& page) {
        return paired(page) && whatIfOf(page.puzzle()).findParting != nullptr;
    };
    commands.add(Menu::Explore,
                 {{"firstDifference",
                   tr("Go to First &Difference"),
                   "D",
                   workspace.onPage([](Page& page) { Comparison::of(page)->goToParting(); }, canPart),
                   {},
                   tr("Go to the first tick or step in which the two sides part")},
                  {"alone", tr("&End Side by Side"), "Ctrl+Shift+D",
                   workspace.onPage([](Page& page) { delete Comparison::of(page); }, paired)}});
}

} // namespace glowgrid::explore
