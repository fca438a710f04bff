#include "reference/plain_beam.h"
#include "support/suite.h"
#include "user/user.h"

#include <QSpinBox>

using namespace glowgrid;
using test::User;

class HuntPanelTest : public QObject {
    Q_OBJECT

    static void enter(const User& user, const QString& field, const QString& number) {
        user.find<QSpinBox>(field).setFocus();
        user.find<QSpinBox>(field).selectAll();
        user.type(number);
    }

    /// The record's value.
    static QString stop(const User& user) {
        user.choose("Stop");
        test::eventually([&] { return user.find<QSpinBox>("huntSeconds").isEnabled(); });
        return user.find<QLabel>("record").text().section(' ', -1).remove(QLocale().groupSeparator());
    }

private slots:
    void aSlowGridIsHuntedExportedAndReopenedFromThePicture() {
        User user(test::sampleGrid("octopus-example.txt"));
        user.pick("rule.octopus.edges=wrap");
        user.press("Ctrl+H");
        enter(user, "huntSeconds", "3600");
        user.choose("Start");
        QVERIFY(user.comesToRead("All flash first in step"));
        QVERIFY(!user.find<QLabel>("recordPicture").pixmap().isNull());
        const QString step = stop(user);
        user.choose("Open in a Tab");
        QCOMPARE(user.tabCount(), 2U);
        QCOMPARE(user.figure("part2"), step);
        const Grid found = user.document().grid();
        QCOMPARE(found.rules().edges, Edges::Wrap);

        user.expectDialog([&] { user.choose("Save…"); });
        user.expectFileDialog(user.path("slow"));
        user.press("Ctrl+E");
        user.dropFile(user.path("slow.png"));
        QCOMPARE(user.tabCount(), 3U);
        QVERIFY(user.document().grid() == found);
    }

    void enterPressesTheButtonThatHasTheFocus() {
        const User user(Grid(Kind::Octopus, {3, 3}));
        user.press("Ctrl+H Return");
        QVERIFY(user.comesToRead("All flash first in step"));
    }

    void aBeamHuntKeepsToItsOptics() {
        const User user(Grid(Kind::Beam, {3, 3}));
        user.press("Ctrl+H");
        enter(user, "huntAllowance", "3");
        enter(user, "huntSeconds", "3600");
        user.choose("Start");
        QVERIFY(user.comesToRead("Tiles lit from left:0"));
        const QString lit = stop(user);
        user.choose("Open in a Tab");
        const Grid& found = user.document().grid();
        QCOMPARE(QString::number(plain::energized(found, {})), lit);
        QVERIFY(std::ranges::count(found.cells(), 0) >= 20 * 20 - 3);
    }

    void statesItsLimitAndEndsWithItsTab() {
        const User user(Grid(Kind::Octopus, {3, 3}));
        user.press("Ctrl+H");
        enter(user, "huntColumns", "200");
        user.choose("Start");
        QVERIFY(user.reads().contains("This hunt takes up to"));
        enter(user, "huntColumns", "8");
        enter(user, "huntSeconds", "3600");
        user.choose("Start");
        QVERIFY(user.comesToRead("All flash"));
        user.press("Ctrl+W");
        QCOMPARE(user.tabCount(), 0U);
    }
};

GLOWGRID_TEST(HuntPanelTest)
#include "hunt_test.moc"
