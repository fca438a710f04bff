#pragma once

#include "window/app/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTest>

#include <deque>

namespace glowgrid::test {

/// Long enough for a busy machine under the sanitizers. Nothing waits this long unless it has failed.
#ifdef Q_OS_WIN
// Wine is slow to start a solver.
inline constexpr int patience = 600'000;
#else
inline constexpr int patience = 120'000;
#endif

template <typename Condition>
bool eventually(Condition condition) {
    return QTest::qWaitFor(condition, patience);
}

/// Someone at the real window. Events go in at the window system's level, so that shortcuts, focus and
/// mouse grabs all take part. Each action waits for the tasks that it starts and deals with their dialogs. A
/// method throws where a person would be stuck.
class User {
public:
    enum class Past : std::uint8_t { Forgotten, Kept };

    explicit User(const QStringList& paths = {}, Past past = Past::Forgotten);
    /// With the grid open from `grid.txt` in folder(), and the brush in hand.
    explicit User(const Grid& grid);

    static void forgetThePast();

    MainWindow& window() const { return *window_; }
    Workspace& workspace() const { return window_->workspace(); }
    std::size_t tabCount() const { return workspace().pages().size(); }
    Page& page() const;
    GridView& view() const { return page().view(); }
    Document& document() const { return page().document(); }
    Simulation& simulation() const { return page().simulation(); }
    const Grid& shown() const { return page().tab().model.cells(); }
    QString path(const QString& name = "grid.txt") const { return folder_.filePath(name); }
    QString write(const QString& name, const QByteArray& bytes) const;

    template <typename Widget>
    Widget& find(const QString& name = {}) const {
        for (Widget* widget : window_->findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error("nothing in sight is named " + name.toStdString());
    }

    /// Shortcuts in Qt's notation, parted by spaces: "Ctrl+A Del".
    void press(const QString& keys) const;
    /// One shortcut, with no waiting for what it starts.
    void hit(const QString& key) const;
    /// For a command that has no key: picks it from its menu, or runs it as the search does.
    void pick(const QString& command) const;
    /// Goes to the entry with this text in the visible drop-down list of that name.
    void select(const QString& list, const QString& text) const;
    void drop(const QMimeData& data) const;
    void dropFile(const QString& path) const;
    void type(const QString& text) const;
    QPoint at(Point cell) const;
    QPoint at(Entry entry) const;
    QPoint at(const QWidget& widget, std::optional<QPoint> inside = {}) const;
    void hover(QPoint place) const;
    void click(QPoint place, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton) const;
    void click(Point cell) const { click(at(cell)); }
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton) const;
    void drag(Point from, Point to) const { drag(at(from), at(to)); }
    void scroll(QPoint place, int notches, Qt::KeyboardModifiers modifiers = {}) const;
    /// Presses the visible button with this text, in the dialog if there is one.
    void choose(const QString& text) const;
    /// Each deals with one of the next dialogs, in order. Any other dialog fails the test.
    void expectDialog(std::function<void()> deal) { answers_.push_back(std::move(deal)); }
    void expectQuestion(const QString& choice);
    void expectFileDialog(const QString& path);
    bool dialogsCame() const { return answers_.empty(); }

    /// Waits until no task runs and no dialog is left to deal with.
    void catchUp() const;
    /// Waits until the simulation has caught up.
    void settle() const;
    /// What one of the results panel's figures says, once settled.
    QString figure(const QString& name) const;
    QString grid() const { return QString::fromStdString(shown().text()); }
    /// The text of every label in sight.
    QString reads() const;
    bool comesToRead(const QString& text) const;

private:
    QWidget& front() const;
    void answerDialog() const;

    QTemporaryDir folder_;
    std::unique_ptr<MainWindow> window_;
    mutable std::deque<std::function<void()>> answers_;
    /// The dialog that an answer is working in.
    mutable QPointer<QWidget> dealing_;
    QTimer dialogWatch_;
};

} // namespace glowgrid::test
