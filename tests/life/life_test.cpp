#include "life/life.h"
#include "support/suite.h"
#include "user/user.h"

#include <QImageReader>

using namespace glowgrid;
using test::User;

class LifeTest : public QObject {
    Q_OBJECT

    static constexpr auto across = "_____\n_____\n_ooo_\n_____\n_____\n";
    static constexpr auto upright = "_____\n__o__\n__o__\n__o__\n_____\n";

private slots:
    void initTestCase() { test::addLife(); }

    void isDrawnSteppedSavedAndExported() {
        User user;
        user.expectDialog([&] { user.press("Shift+Tab End Return"); });
        user.press("Ctrl+N");
        user.drag(Point{1, 2}, Point{3, 2});
        QCOMPARE(user.grid(), across);

        user.press("PgDown");
        QCOMPARE(user.figure("figure2"), "3");
        QCOMPARE(user.grid(), upright);
        const QImage screen = user.window().grab().toImage();
        QVERIFY(qGreen(screen.pixel(user.at(Point{2, 1}))) > qGreen(screen.pixel(user.at(Point{1, 2}))) + 50);

        user.expectFileDialog(user.path("blinker"));
        user.press("Ctrl+S");
        QCOMPARE(test::contents(user.path("blinker.txt")), across);

        user.expectDialog([&] { user.press("Down Down Return"); });
        user.expectFileDialog(user.path("blinker"));
        user.press("Ctrl+E");
        QImageReader film(user.path("blinker.gif"));
        QVERIFY(film.imageCount() > 1 && film.read() != film.read());

        user.press("Ctrl+W");
        user.dropFile(user.path("blinker.txt"));
        QCOMPARE(user.grid(), across);
    }

    void isRecoveredAfterACrash() {
        {
            const User user(Grid::fromText(across));
            user.press("Z");
            user.window().rescue();
        }
        const User user({}, User::Past::Kept);
        user.choose("Restore");
        QCOMPARE(user.grid(), upright);
    }
};

GLOWGRID_TEST(LifeTest)
#include "life_test.moc"
