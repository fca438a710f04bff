#pragma once

#include "window/commands/commands.h"
#include "window/editor/editor.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QTabWidget>

namespace glowgrid {

class StatusLine;
class Toast;

/// All that the window shows of one tab, and the Tab itself: its destructor ends everything about that grid.
class Page : public QWidget {
    Q_OBJECT
public:
    Page(std::unique_ptr<Tab> tab, const Commands& commands, Toolbox& toolbox, Tasks& tasks,
         Preferences& preferences);
    ~Page() override;

    Tab& tab() const { return *tab_; }
    Document& document() const { return tab_->document; }
    Simulation& simulation() const { return tab_->simulation; }
    const Puzzle& puzzle() const { return tab_->model.puzzle(); }
    /// The answers are hidden, and perhaps the outcome too.
    bool conceals() const { return tab_->model.concealment() != Concealment::None; }
    bool showsOutcome() const { return tab_->model.concealment() != Concealment::Outcome; }
    GridView& view() const { return *view_; }
    Editor& editor() const { return *editor_; }
    /// Holds the view, and has room for another beside it.
    QSplitter& boards() const { return *boards_; }

    /// Takes over a strip that lies above the boards, also while presenting.
    void addBanner(QWidget* banner);
    /// How much of the side panel a panel has while it is on show. One that has it all is not pushed aside
    /// by the Inspect tool.
    enum class Room : std::uint8_t { UnderFigures, Whole };
    /// Takes the panel over, in a scrolling page of the side panel. Deleting it takes that page away.
    void addPanel(QWidget* panel, const QString& title, Room room = Room::UnderFigures);
    /// Takes its page away at once, and deletes it later.
    void removePanel(QWidget& panel);
    /// Brings a panel, or anything in one, into sight.
    void raise(QWidget& panel);
    void showEntries();

    /// A passing message; an empty one takes the last away.
    void say(const QString& message);
    void showStatusTip(const QString& tip);
    /// The grid, the timeline and the figures alone, in large type.
    void setPresenting(bool presenting);
    bool presenting() const { return presenting_; }

signals:
    /// Anything on which a command's state may depend.
    void changed();
    /// From its destructor, while all its parts still stand.
    void closing();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { sizeSidePanel(); }

private:
    QWidget* makeStage(const Commands& commands);
    QWidget* makeTimeBar(const Commands& commands);
    QWidget* makeSidePanel(const Commands& commands);
    void sizeSidePanel();
    bool panelHasAllRoom() const;

    std::unique_ptr<Tab> tab_;
    Preferences& preferences_;
    bool presenting_ = false;
    GridView* view_;
    std::unique_ptr<Editor> editor_;
    Toast* toast_;
    StatusLine* status_;
    QVBoxLayout* banners_ = new QVBoxLayout;
    QSplitter* boards_ = new QSplitter;
    QSplitter* halves_ = new QSplitter;
    QTabWidget* panels_ = new QTabWidget;
    QWidget* tools_ = nullptr;
    QWidget* entries_ = nullptr;
};

/// The id of the command that shows one of a puzzle's colourings.
QString colouringCommand(const Puzzle& puzzle, const Colouring& colouring);

} // namespace glowgrid
