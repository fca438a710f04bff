#include "glowgrid/beam/lettering.h"
#include "support/suite.h"
#include "user/user.h"

using namespace glowgrid;
using test::User;

class StartsTest : public QObject {
    Q_OBJECT

    /// Black, grey, white, and a white that cannot be seen.
    static QString stripes(const User& user, const QString& name) {
        QImage picture(4, 1, QImage::Format_ARGB32);
        for (int x = 0; const QRgb colour : {0xff000000U, 0xff909090U, 0xffffffffU, 0x00ffffffU}) {
            picture.setPixel(x++, 0, colour);
        }
        picture.save(user.path(name));
        return user.path(name);
    }

private slots:
    void brightnessBecomesEnergy() {
        User user;
        user.expectFileDialog(stripes(user, "stripes.png"));
        user.expectQuestion("Create");
        user.pick("newFromPicture");
        QCOMPARE(user.grid(), "0590\n");
        QVERIFY(user.document().modified());
    }

    void aDroppedPictureIsOffered() {
        User user;
        user.dropFile(stripes(user, "stripes.png"));
        QCOMPARE(user.tabCount(), 1U);
        user.expectDialog([&] { user.press("Tab Space Return"); });
        user.choose("Make a Grid from Its Brightness…");
        QVERIFY(test::eventually([&] { return user.tabCount() == 2; }));
        QCOMPARE(user.grid(), "9400\n");
    }

    void aLargePictureKeepsItsShape() {
        User user;
        QImage picture(3000, 1000, QImage::Format_RGB32);
        picture.fill(Qt::white);
        picture.save(user.path("wide.bmp"));
        user.expectFileDialog(user.path("wide.bmp"));
        user.expectDialog([&] {
            user.type("6");
            user.press("Return");
        });
        user.pick("newFromPicture");
        QCOMPARE(user.grid(), "999999\n999999\n");
    }

    void whatIsNoPictureOrTooLargeIsRefused() {
        User user;
        user.expectFileDialog(user.write("notes.png", "hello"));
        user.pick("newFromPicture");
        QVERIFY(user.reads().contains("cannot be read as a picture"));
        user.expectFileDialog(user.write("huge.pgm", "P5 20000 20000 255 "));
        user.pick("newFromPicture");
        QVERIFY(user.reads().contains("20000×20000 pixels, and the limit is"));
        QCOMPARE(user.tabCount(), 1U);
    }

    void theBeamWritesAWord() {
        User user;
        bool refused = false;
        user.expectDialog([&] {
            user.type("hi#");
            refused = user.comesToRead("can write only");
            user.press("Backspace Return");
        });
        user.pick("newFromWord");
        QVERIFY(refused);
        QVERIFY(user.document().grid() == beam::lettering("HI"));
    }
};

GLOWGRID_TEST(StartsTest)
#include "starts_test.moc"
