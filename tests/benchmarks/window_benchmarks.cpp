#include "benchmarks/cases.h"
#include "glowgrid/core/random_grid.h"
#include "user/user.h"

#include <QElapsedTimer>

namespace glowgrid::bench {
namespace {

using test::User;

constexpr int largeSide = 4096;

void enlargeView(const User& user) {
    QCoreApplication::processEvents();
    user.window().resize(user.window().size() + QSize(1600, 1000) - user.view().size());
    QCoreApplication::processEvents();
}

/// A lit grid under an explanation, a selection, the cursor and, for a beam, the heat bars.
std::shared_ptr<User> busyWindow(Kind kind, int side) {
    auto user = std::make_shared<User>(randomGrid(kind, {side, side}, 1));
    enlargeView(*user);
    if (kind == Kind::Beam) {
        user->press("Ctrl+Return");
        user->settle();
    } else {
        user->simulation().cancel();
        user->simulation().seek(20);
    }
    const Point middle{side / 2, side / 2};
    user->view().setCursorCell(middle);
    user->view().select(Rect::of({side / 4, side / 4}, middle));
    // The nearest cell with a cause to draw.
    for (Point cell = middle;; ++cell.x) {
        user->simulation().inspect(cell);
        user->settle();
        if (!user->simulation().frame()->explanation->path.empty()) {
            return user;
        }
    }
}

void addRepaints(Cases& cases, Kind kind) {
    const auto nameOf = [kind](int side, double cell) {
        const QString zoom = cell > 0 ? QStringLiteral("%1 px").arg(cell) : "fitted";
        return QStringLiteral("window/repaint/%1 %2x%2/%3")
            .arg(name(kind).data())
            .arg(side)
            .arg(zoom)
            .toStdString();
    };
    for (const int side : {110, largeSide}) {
        const auto shared = std::make_shared<std::shared_ptr<User>>();
        const auto window = [=] { return *shared ? *shared : *shared = busyWindow(kind, side); };
        for (const double cell : {0.0, 0.6, 1.0, 3.0, 4.0, 16.0, 64.0}) {
            if (side != largeSide && cell > 0) {
                break;
            }
            cases.add(nameOf(side, cell), window, [cell](const std::shared_ptr<User>& user) {
                GridView& view = user->view();
                if (cell == 0) {
                    view.fit();
                } else if (std::abs(view.camera().scale() - cell) > 0.01) {
                    view.fit();
                    view.zoom((cell + 0.001) / view.camera().scale());
                    view.scrollTo(view.currentIndex(), GridView::PositionAtCenter);
                }
                view.forgetPicture();
                return view.viewport()->grab().width();
            });
            if (side == largeSide) {
                cases.compare(nameOf(side, cell), nameOf(110, 0));
            }
        }
    }
}

/// The longest that a 1 ms timer is kept waiting while `act` runs.
double longestStall(const std::function<void()>& act) {
    qint64 longest = 0;
    QElapsedTimer gap;
    QTimer pulse;
    const auto beat = [&] {
        longest = std::max(longest, gap.nsecsElapsed());
        gap.start();
    };
    pulse.setTimerType(Qt::PreciseTimer);
    pulse.callOnTimeout(beat);
    pulse.start(1);
    gap.start();
    act();
    beat();
    return double(longest) / 1e9;
}

/// Unlike Qt Test's waits, it never sleeps through a pulse.
void idle(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void draw(const User& user) {
    QWindow* const window = user.window().windowHandle();
    for (int stroke = 0; stroke < 4; ++stroke) {
        const QPoint start = user.at(Point{500, 500 + 700 * stroke});
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        for (int move = 0; move < 40; ++move) {
            idle(10);
            user.hover(start + QPoint(15, 2) * move);
        }
        QTest::mouseRelease(window, Qt::LeftButton, {}, start);
        idle(400);
    }
    user.press("Ctrl+Z");
    idle(500);
}

void zoom(const User& user) {
    user.press("Ctrl+Return");
    idle(1000);
    for (int notch = 0; notch < 32; ++notch) {
        user.scroll(user.at(user.view()), 1, Qt::ControlModifier);
        idle(30);
    }
}

void trace(const User& user) {
    for (int index = 0; index < largeSide; index += 700) {
        user.click(user.at(Entry{Side::Top, index}));
        idle(600);
    }
}

void play(const User& user) {
    user.press("Space");
    idle(1500);
    user.simulation().setSpeed(maximumSpeed);
    idle(1500);
}

void addStall(Cases& cases, Kind kind, const std::string& doing, void (*act)(const User&)) {
    cases.addOnce("window/longest stall/" + std::string(name(kind)) + ' ' + doing, [=] {
        const User user;
        enlargeView(user);
        const std::string text = randomGrid(kind, {largeSide, largeSide}, 1).text();
        const QString path = user.write("large.txt", QByteArray::fromStdString(text));
        const double loading = longestStall([&] {
            user.window().opener().openFiles({{path}});
            idle(1500);
        });
        return act != nullptr ? longestStall([&] { act(user); }) : loading;
    });
}

} // namespace

void addWindowCases(Cases& cases) {
    for (const Kind kind : {Kind::Beam, Kind::Octopus}) {
        addRepaints(cases, kind);
        addStall(cases, kind, "loading", nullptr);
        addStall(cases, kind, "zooming", zoom);
        addStall(cases, kind, "playing", play);
        addStall(cases, kind, "drawing", draw);
    }
    addStall(cases, Kind::Beam, "tracing", trace);

    cases.addCancellable(
        "window/read 4096x4096",
        [] {
            return QByteArray::fromStdString(randomGrid(Kind::Beam, {largeSide, largeSide}, 1).text());
        },
        [](const QByteArray& text, const Control& control) {
            return io::readBytes(text, control).grid.width();
        });
    cases.addOnce("window/close during a run", [] {
        auto user = std::make_unique<User>(randomGrid(Kind::Octopus, {largeSide, largeSide}, 1));
        play(*user);
        return longestStall([&] {
            user->press("Ctrl+Q");
            user.reset();
        });
    });
}

} // namespace glowgrid::bench
