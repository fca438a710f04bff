#include "user/user.h"

#include "support/save_file.h"
#include "window/editor/gutter.h"

#include <QLineEdit>
#include <QProgressDialog>
#include <QSettings>

namespace glowgrid::test {

User::User(const QStringList& paths, Past past) {
    if (past == Past::Forgotten) {
        forgetThePast();
    }
    dialogWatch_.callOnTimeout([this] { answerDialog(); });
    dialogWatch_.start(10);
    window_ = std::make_unique<MainWindow>();
    window_->resize(1100, 760);
    window_->show();
    front();
    window_->start(paths);
    QCoreApplication::processEvents();
}

User::User(const Grid& grid) : User() {
    desk().workspace.remove(*desk().workspace.current());
    desk().opener.openFiles({{write("grid.txt", QByteArray::fromStdString(grid.text()))}});
    QCoreApplication::processEvents();
}

void User::forgetThePast() {
    QSettings().clear();
    QDir(RecoveryFile::folder()).removeRecursively();
}

QString User::write(const QString& name, const QByteArray& bytes) const {
    test::saveFile(path(name), bytes.toStdString());
    return path(name);
}

QWidget& User::front() const {
    QWidget* const dialog = QApplication::activeModalWidget();
    QWidget& top = dialog != nullptr ? *dialog : *window_;
    // With no window manager, nothing hands the focus back when a dialog closes.
    if (!top.isActiveWindow()) {
        top.activateWindow();
        eventually([&top] { return top.isActiveWindow(); });
    }
    return top;
}

void User::press(const QString& keys) const {
    for (const QString& name : keys.split(' ')) {
        const QKeyCombination key = QKeySequence(name)[0];
        if (key.key() == Qt::Key_unknown) {
            throw std::runtime_error("no key is named " + name.toStdString());
        }
        QTest::keyClick(front().windowHandle(), key.key(), key.keyboardModifiers());
    }
}

void User::type(const QString& text) const {
    for (const QChar symbol : text) {
        QTest::sendKeyEvent(QTest::Click, front().windowHandle(), Qt::Key(symbol.toUpper().unicode()),
                            QString(symbol), {});
    }
}

QPoint User::at(const QWidget& widget, std::optional<QPoint> inside) const {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    return widget.mapTo(widget.window(), inside.value_or(widget.rect().center()));
}

QPoint User::at(Point cell) const {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    return at(*view().viewport(), view().camera().centreOf(cell).toPoint());
}

QPoint User::at(Entry entry) const {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    return at(*view().viewport(), Gutter(view().camera()).rectOf(entry).center().toPoint());
}

void User::hover(QPoint place) const {
    QTest::mouseMove(front().windowHandle(), place);
}

void User::click(QPoint place, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) const {
    hover(place);
    QTest::mouseClick(front().windowHandle(), button, modifiers, place);
}

void User::drag(QPoint from, QPoint to, Qt::MouseButton button) const {
    hover(from);
    QTest::mousePress(front().windowHandle(), button, {}, from);
    hover((from + to) / 2);
    hover(to);
    QTest::mouseRelease(front().windowHandle(), button, {}, to);
}

void User::scroll(QPoint place, int notches, Qt::KeyboardModifiers modifiers) const {
    // Qt Test has no wheel before 6.8.
    QWheelEvent event(place, window_->mapToGlobal(place), {},
                      {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, modifiers, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(front().windowHandle(), &event);
}

void User::choose(const QString& text) const {
    QCoreApplication::processEvents();
    for (const auto* button : front().findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove('&') == text) {
            click(at(*button));
            QCoreApplication::processEvents();
            return;
        }
    }
    throw std::runtime_error("no button in sight says " + text.toStdString());
}

void User::expectQuestion(const QString& choice) {
    expectDialog([this, choice] { choose(choice); });
}

void User::expectFileDialog(const QString& path) {
    expectDialog([this, path] {
        // Set at once: typing would open the list of completions, which takes the first Return.
        front().findChild<QLineEdit*>("fileNameEdit")->setText(path);
        press("Return");
    });
}

void User::answerDialog() {
    auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || qobject_cast<QProgressDialog*>(dialog) != nullptr) {
        return;
    }
    if (answers_.empty()) {
        dialog->reject();
        return;
    }
    const std::function<void()> deal = answers_.front();
    answers_.pop_front();
    deal();
}

void User::settle() const {
    if (!eventually([this] { return controller().settled() && !controller().busy(); })) {
        throw std::runtime_error("the simulation never settled");
    }
}

QString User::figure(const QString& name) const {
    settle();
    return find<QAbstractButton>(name).text();
}

QString User::reads() const {
    QStringList texts;
    for (const QLabel* label : front().findChildren<QLabel*>()) {
        if (label->isVisible()) {
            texts << label->text().replace(QChar::Nbsp, ' ');
        }
    }
    return texts.join('\n');
}

bool User::comesToRead(const QString& text) const {
    return eventually([&] { return reads().contains(text); });
}

} // namespace glowgrid::test
