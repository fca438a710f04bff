#include "engines/beam/generators.h"
#include "puzzles/beam/scene.h"
#include "puzzles/octopus/scene.h"
#include "services/render/board_painter.h"
#include "services/render/colours.h"
#include "services/render/mark_scene.h"

#include <QPainter>

using namespace glowgrid;

class BoardTest : public QObject {
    Q_OBJECT

    static render::Scene lit(const Grid& grid, Entry entry) {
        beam::Tracer tracer(grid, entry);
        tracer.finish({});
        return render::beamScene(grid, tracer, {});
    }
    static QImage painted(const render::Scene& scene, double cell, QRect part) {
        QImage image(part.size(), QImage::Format_RGB32);
        render::BoardPainter().paint(image, scene, cell, part.topLeft());
        return image;
    }
    static double luminance(const render::Style& style, render::Look look) {
        return render::colours::luminance(style.colour(style.shade(look)));
    }

private slots:
    void anyPartMatchesPaintingCellByCell() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickBeamGrid(6);
            const render::Scene scene = lit(grid, test::pickEntry(grid));
            const int side = test::pick(render::smallestSprite, 12);
            QImage whole(grid.width() * side, grid.height() * side, QImage::Format_RGB32);
            for (int i = 0; i < std::ssize(grid.cells()); ++i) {
                const Point cell{i % grid.width(), i / grid.width()};
                QPainter(&whole).drawImage(
                    cell.x * side, cell.y * side,
                    spriteImage(*scene.style, render::Sprite::of(scene, cell, side), side));
            }
            const auto pixel = [&] {
                return QPoint(test::pick(0, whole.width() - 1), test::pick(0, whole.height() - 1));
            };
            const QRect part = QRect::span(pixel(), pixel());
            RC_ASSERT(painted(scene, side, part) == whole.copy(part));
        }));
    }

    void oneBeamShowsAtAnyZoom() {
        QVERIFY(rc::check([] {
            constexpr int side = 400;
            const Grid grid(Kind::Beam, {side, side});
            const double cell = test::pick(8, 390) / 100.0;
            const QRect column(0, 0, 1, int(std::ceil(side * cell)));
            const QImage image = painted(lit(grid, {Side::Left, test::pick(0, side - 1)}), cell, column);
            double brightest = 0;
            for (int y = 0; y < image.height(); ++y) {
                brightest = std::max(brightest, render::colours::luminance(image.pixelColor(0, y)));
            }
            RC_ASSERT(brightest > 8 * render::colours::luminance(render::colours::board));
        }));
    }

    void levelsRiseInLightnessAndAFlashOutshinesThem() {
        const render::Style& style = render::octopusStyle();
        for (render::Look level = 1; level <= 9; ++level) {
            QVERIFY(luminance(style, level) > luminance(style, level - 1));
        }
        const render::Scene flash = render::levelScene({1, Grid::fromText("0\n")}, {});
        QVERIFY(luminance(style, (*flash.looks)[{0, 0}]) > 2 * luminance(style, 9));
    }

    void softenedLooksAreTooCloseToFlicker() {
        const render::Style& soft = render::octopusStyle().softened();
        std::vector<double> all(256);
        for (std::size_t look = 0; look < all.size(); ++look) {
            all[look] = luminance(soft, look);
        }
        const auto [darkest, brightest] = std::ranges::minmax(all);
        QVERIFY(brightest - darkest < 0.1);
    }

    void marksDifferInShapeAndNotOnlyInColour() {
        QList<QImage> shapes;
        for (const auto look :
             {render::MarkLook::Missing, render::MarkLook::Extra, render::MarkLook::Different}) {
            QImage shape =
                spriteImage(render::markStyle(render::Veil::Missing), {render::Look(look), {}}, 20);
            for (int i = 0; i < 20 * 20; ++i) {
                shape.setPixelColor(i % 20, i / 20,
                                    shape.pixelColor(i % 20, i / 20).value() > 250 ? Qt::white : Qt::black);
            }
            QVERIFY(!shapes.contains(shape));
            shapes << shape;
        }
    }
};

GLOWGRID_TEST(BoardTest)
#include "board_test.moc"
