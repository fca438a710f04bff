#pragma once

#include "window/commands/commands.h"
#include "window/editor/editor.h"
#include "window/tabs/panel.h"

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
    Page(QWidget* parent, std::unique_ptr<Tab> tab, const Commands& commands, Tasks& tasks,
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
    /// Its open panel of that class, or null.
    template <typename Class>
    Class* panel() const {
        for (int i = 0; i < panels_->count(); ++i) {
            if (auto* found = qobject_cast<Class*>(panels_->widget(i))) {
                return found;
            }
        }
        return nullptr;
    }
    /// Brings that panel to the front, after making it from the page and `arguments` if there is none.
    template <typename Class, typename... Arguments>
    Class& open(Arguments&&... arguments) {
        Class* found = panel<Class>();
        found = found != nullptr ? found : new Class(*this, std::forward<Arguments>(arguments)...);
        raise(*found);
        return *found;
    }
    /// Null while the side panel is hidden.
    Panel* frontPanel() const;
    /// Brings a panel, or anything in one, into sight.
    void raise(QWidget& widget);
    void showEntries();

    /// Each goes to the panel in front if that takes it, and else to the simulation.
    void step(Move move);
    void togglePlaying();
    bool playing() const;

    /// A passing message; an empty one takes the last away.
    void say(const QString& message);
    void showStatusTip(const QString& tip);
    /// The board as large as the screen allows, beside words that can be read from the back of a room.
    void setPresenting(bool presenting);
    bool presenting() const { return presenting_; }
    /// While presenting: sets the largest type in which the front panel needs no scrolling.
    void fitType();

signals:
    /// Anything on which a command's state may depend.
    void changed();
    /// From its destructor, while all its parts still stand.
    void closing();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    friend class Panel;

    void makeTimeBar(const Commands& commands);
    void makeStage(const Commands& commands);
    void makeSidePanel(const Commands& commands);
    void addPermanentPanels();
    void arrange();
    void fitTypeNow();
    bool frontPanelIsLarge() const;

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
    /// The time bar stands at the foot of one of these two.
    QVBoxLayout* boardColumn_ = nullptr;
    QVBoxLayout* sideColumn_ = nullptr;
    QWidget* timeBar_ = nullptr;
    QWidget* tools_ = nullptr;
    QWidget* results_ = nullptr;
    QWidget* colourings_ = nullptr;
    Panel* entries_ = nullptr;
    /// Lets the front panel be laid out before its type is fitted.
    QTimer fitting_;
};

/// The id of the command that shows one of a puzzle's colourings.
QString colouringCommand(const Puzzle& puzzle, const Colouring& colouring);

} // namespace glowgrid
