#include "glowgrid/beam/font.h"
#include "glowgrid/beam/lettering.h"
#include "reference/plain_beam.h"
#include "support/suite.h"

using namespace glowgrid;

class LetteringTest : public QObject {
    Q_OBJECT
private slots:
    // A dot of the font is 4×4 tiles, and slopes fill in only parts of the dots beside them.
    void lightsEveryStrokeAndNoGap() {
        constexpr Point corner{7, 5};
        for (const char character : beam::writableCharacters) {
            const auto glyph = beam::glyphOf(character);
            QCOMPARE(glyph.has_value(), character != ' ');
            if (!glyph) {
                continue;
            }
            const auto light = plain::light(beam::lettering({&character, 1}), {}).headings;
            for (std::size_t i = 0; i < glyph->size().area(); ++i) {
                const Point dot{int(i) % glyph->width(), int(i) / glyph->width()};
                int lit = 0;
                for (int tile = 0; tile < 16; ++tile) {
                    lit += int(light[corner + Point{4 * dot.x + tile % 4, 4 * dot.y + tile / 4}] != 0);
                }
                QVERIFY2((*glyph)[dot] == beam::Ink::Stroke ? lit == 16 : lit <= 12,
                         std::string(1, character).c_str());
            }
        }
    }

    void oneBeamPassesEveryMirrorAndCrossesNothing() {
        const Grid grid = beam::lettering("Hello, day 16!");
        const plain::Light light = plain::light(grid, {});
        QCOMPARE(light.lastTick, plain::energized(grid, {}) + 1); // It leaves by the tile where it came in.
        for (std::size_t i = 0; i < grid.size().area(); ++i) {
            QVERIFY(grid.cells()[i] == 0 || light.headings.cells()[i] != 0);
        }
        QVERIFY(grid == beam::lettering("HELLO, DAY 16!"));
    }

    void refusesWhatItCannotWrite() {
        QVERIFY(beam::lettering(std::string(beam::maxLetters, 'W')).width() < 1000);
        for (const std::string& text :
             std::vector<std::string>{"", "  ", "a/b", "é", std::string(beam::maxLetters + 1, 'A')}) {
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, beam::lettering(text));
        }
    }
};

GLOWGRID_TEST(LetteringTest)
#include "lettering_test.moc"
