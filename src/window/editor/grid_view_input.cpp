#include "window/editor/grid_view.h"
#include "window/editor/gutter.h"

#include <QApplication>
#include <QKeyEvent>

#include <cmath>

namespace glowgrid {
namespace {

constexpr double zoomPerNotch = 1.25;
constexpr double panPerNotch = 90;
constexpr int longStep = 10;

std::optional<Direction> directionOf(int key) {
    switch (key) {
    case Qt::Key_Right:
    case Qt::Key_End: return Direction::East;
    case Qt::Key_Down: return Direction::South;
    case Qt::Key_Left:
    case Qt::Key_Home: return Direction::West;
    case Qt::Key_Up: return Direction::North;
    default: return std::nullopt;
    }
}

Entry entryBeside(Point cell, Side side) {
    return {side, side == Side::Left || side == Side::Right ? cell.y : cell.x};
}

} // namespace

std::vector<Gesture> GridView::gestures() {
    // As this system names the key: on macOS it is Cmd.
    const QString control = QKeySequence(Qt::CTRL | Qt::Key_0).toString(QKeySequence::NativeText).chopped(1);
    return {{tr("Move the cursor"), tr("Arrows; %1arrows for 10 cells; Home, End").arg(control)},
            {tr("Select"), tr("Shift+arrows")},
            {tr("Write a cell"), tr("Type its symbol")},
            {tr("Erase the cell before the cursor"), tr("Backspace")},
            {tr("Use the tool; put down a paste"), tr("Click, or Enter")},
            {tr("Draw a line"), tr("Shift-click, or Shift+Enter")},
            {tr("Pick the brush, while drawing"), tr("Right-click")},
            {tr("Fire a beam"), tr("Click an arrow; or move off the edge, then Enter")},
            {tr("Cancel a paste, deselect, or stop a long calculation"), tr("Esc")},
            {tr("Zoom"), tr("%1wheel, or pinch").arg(control)},
            {tr("Pan"), tr("Wheel, Shift+wheel, or middle-drag")}};
}

void GridView::pressCell(Point cell, Qt::KeyboardModifiers modifiers) {
    // A copy, as an overlay may remove itself.
    const std::vector<Overlay*> overlays = overlays_;
    if (std::none_of(overlays.rbegin(), overlays.rend(), [this, cell](Overlay* overlay) {
            pressed_ = overlay;
            return overlay->press(cell);
        })) {
        pressed_ = nullptr;
        emit cellPressed(cell, modifiers);
    }
}

bool GridView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            camera_.zoom(1 + gesture->value(), gesture->position());
            cameraMoved();
            return true;
        }
    } else if (event->type() == QEvent::Leave && drag_ == Drag::None) {
        follow({-1, -1});
        mouse_.reset();
    }
    return QAbstractItemView::viewportEvent(event);
}

double GridView::arrowReach() const {
    constexpr double usual = 6;
    const QRectF board = camera_.visible();
    // Whoever edits or marks cells must still be able to hit the outermost ones.
    const bool needsCells = editing_ || floating_ || !overlays_.empty();
    return std::min(usual, (needsCells ? camera_.scale() : std::min(board.width(), board.height())) / 5);
}

void GridView::follow(QPointF position) {
    mouse_ = position;
    const auto entry = hasEntries() && drag_ == Drag::None && rect().contains(position.toPoint())
                           ? Gutter(camera_).entryAt(position, arrowReach())
                           : std::nullopt;
    const bool onCell =
        !entry && camera_.visible().contains(position) && camera_.grid().contains(camera_.cellAt(position));
    const std::optional<Point> cell = onCell ? std::optional(camera_.cellAt(position)) : std::nullopt;
    if (drag_ == Drag::None) {
        inGutter_ = inGutter_ && !entry;
        if (!inGutter_) {
            aim(entry);
        }
        viewport()->setCursor(entry ? Qt::PointingHandCursor : (onCell ? Qt::CrossCursor : Qt::ArrowCursor));
    }
    if (std::exchange(pointer_, cell) != cell) {
        viewport()->update();
        emit pointerMoved();
    }
}

void GridView::mouseDoubleClickEvent(QMouseEvent* event) {
    // Its first click may have gone to what lay here before, such as a card of the gallery.
    if (lastPress_ &&
        (*lastPress_ - event->position()).manhattanLength() < 2 * QApplication::startDragDistance()) {
        mousePressEvent(event);
    }
}

void GridView::mousePressEvent(QMouseEvent* event) {
    lastPress_ = event->position();
    if (drag_ != Drag::None) {
        return;
    }
    inGutter_ = false;
    follow(event->position());
    if (event->button() == Qt::MiddleButton) {
        drag_ = Drag::Pan;
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::RightButton && pointer_) {
        emit cellPicked(*pointer_);
    } else if (event->button() != Qt::LeftButton) {
        return;
    } else if (aimed_) {
        simulation_.fire(*aimed_);
    } else if (const std::optional<Point> cell = pointer_) {
        drag_ = Drag::Cells;
        setCursorCell(*cell);
        pressCell(*cell, event->modifiers());
    }
}

void GridView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    const QPointF before = mouse_.value_or(position);
    if (drag_ == Drag::Pan) {
        camera_.pan(position - before);
    } else if (drag_ == Drag::Cells) {
        if (pressed_ != nullptr) {
            pressed_->drag(camera_.cellAt(position));
        }
        emit cellDragged(camera_.cellAt(position));
        if (!edgeScroll_.isActive()) {
            edgeScroll_.start();
        }
    }
    if (drag_ != Drag::None) {
        viewport()->update();
        emit zoomed();
    }
    follow(position);
}

void GridView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != (drag_ == Drag::Pan ? Qt::MiddleButton : Qt::LeftButton)) {
        return;
    }
    if (std::exchange(drag_, Drag::None) == Drag::Cells) {
        emit cellDragged(camera_.cellAt(event->position()));
        emit cellReleased();
    }
    follow(event->position());
    viewport()->update();
}

void GridView::scrollTowardsPointer() {
    if (drag_ != Drag::Cells || !mouse_) {
        edgeScroll_.stop();
        return;
    }
    const QRectF shown = camera_.visible();
    const QPointF inside(std::clamp(mouse_->x(), shown.left(), shown.right()),
                         std::clamp(mouse_->y(), shown.top(), shown.bottom()));
    if (inside != *mouse_ && !camera_.showsAll()) {
        camera_.pan((inside - *mouse_) / 2);
        viewport()->update();
        emit cellDragged(camera_.cellAt(*mouse_));
    }
}

void GridView::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        camera_.zoom(std::pow(zoomPerNotch, notches.y()), event->position());
    } else {
        const QPointF distance =
            event->pixelDelta().isNull() ? notches * panPerNotch : QPointF(event->pixelDelta());
        camera_.pan(event->modifiers().testFlag(Qt::ShiftModifier) ? distance.transposed() : distance);
    }
    cameraMoved();
}

void GridView::keyPressEvent(QKeyEvent* event) {
    const Qt::KeyboardModifiers modifiers = event->modifiers();
    const bool control = modifiers.testFlag(Qt::ControlModifier);
    const int key = event->key();
    if (drag_ == Drag::Cells && key != Qt::Key_Escape) {
        return;
    }
    if (const auto direction = directionOf(key)) {
        const int distance = key == Qt::Key_Home || key == Qt::Key_End ? maxSide : (control ? longStep : 1);
        step(*direction, distance, modifiers.testFlag(Qt::ShiftModifier));
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !control) {
        if (inGutter_ && aimed_) {
            simulation_.fire(*aimed_);
        } else {
            pressCell(cursor(), modifiers);
            emit cellReleased();
        }
    } else if (key == Qt::Key_Escape) {
        emit escaped();
    } else if (key == Qt::Key_Backspace && !inGutter_) {
        step(Direction::West, cursor().x > 0 ? 1 : 0, false);
        model_.setCell(tr("Erase"), cursor(), 0);
    } else if (!control || modifiers.testFlag(Qt::AltModifier)) { // Some keyboards send AltGr as Ctrl+Alt.
        type(event->text());
    }
}

void GridView::inputMethodEvent(QInputMethodEvent* event) {
    type(event->commitString());
}

void GridView::type(const QString& text) {
    for (const QChar symbol : text) {
        if (!inGutter_ && !floating_ && cellOf(model_.cells().kind(), symbol.unicode())) {
            model_.setData(model_.indexOf(cursor()), QString(symbol));
            // On to the next row, so that a whole grid can be typed straight in.
            const Point next = cursor() + Point{1, 0};
            const bool wraps = next.x == model_.columnCount() && next.y + 1 < model_.rowCount();
            setCursorCell(wraps ? Point{0, next.y + 1} : next);
            scrollTo(currentIndex());
        }
    }
}

void GridView::step(Direction direction, int distance, bool selecting) {
    const Point from = cursor();
    const Point to =
        nearestCell(from + Point{offset(direction).x * distance, offset(direction).y * distance});
    if (inGutter_ && aimed_) {
        inGutter_ = direction != aimed_->heading();
        setCursorCell(inGutter_ ? to : from);
        aim(inGutter_ ? std::optional(entryBeside(cursor(), aimed_->side)) : std::nullopt);
    } else if (to == from && distance == 1 && !selecting && !floating_ && hasEntries()) {
        inGutter_ = true;
        aim(entryBeside(from, Side(opposite(direction))));
    } else {
        if (selecting) {
            // The anchor is the selection's corner that lies opposite the cursor.
            const Rect old = selection().contains(from) ? selection() : Rect::of({1, 1}, from);
            select(Rect::spanning(
                {from.x == old.x ? old.right() - 1 : old.x, from.y == old.y ? old.bottom() - 1 : old.y}, to));
        }
        setCursorCell(to);
    }
    pointer_.reset();
    emit pointerMoved();
    announce(QAccessible::NameChanged);
    scrollTo(currentIndex());
}

void GridView::focusOutEvent(QFocusEvent* event) {
    if (std::exchange(inGutter_, false)) {
        aim({});
    }
    // The release will go to whatever has taken the focus, such as a progress dialog.
    if (std::exchange(drag_, Drag::None) == Drag::Cells) {
        emit cellReleased();
    }
    QAbstractItemView::focusOutEvent(event);
}

} // namespace glowgrid
