#include "glowgrid/core/random_grid.h"
#include "services/io/reader.h"
#include "services/io/rules_text.h"
#include "services/io/safe_file.h"
#include "support/suite.h"

#include <QBuffer>
#include <QImage>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace glowgrid;

class GlowgridFileTest : public QObject {
    Q_OBJECT

    static QByteArray pngWith(const QString& text) {
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(0);
        image.setText(text.isEmpty() ? "Comment" : io::glowgridChunk, text.isEmpty() ? "12\n34" : text);
        QBuffer buffer;
        image.save(&buffer, "png");
        return buffer.data();
    }

    static QString failureOf(const std::function<void()>& work) {
        try {
            work();
            return "no error";
        } catch (const io::Error& error) {
            return error.message();
        }
    }

    static QString refusalOf(const QByteArray& bytes) {
        return failureOf([&] { io::readBytes(bytes); });
    }

private slots:
    void readsWhatPeopleWrite() {
        const QByteArray json = R"({"rows": ["99", "98"], "rules": {"edges": "wrap", "neighbours": 4},
                                    "step": 3, "title": "A torus", "note": null, "glowgrid" : 1})";
        for (const QByteArray& bytes :
             QByteArrayList{json, "\xef\xbb\xbf" + json + "\r\n", "Try this:\n```json\n" + json + "\n```\n",
                            QByteArray(json).replace("\"", "”")}) {
            const io::Reading reading = io::readBytes(bytes);
            QCOMPARE(reading.grid.text(), "99\n98\n");
            QCOMPARE(reading.grid.rules(), (Rules{Edges::Wrap, Neighbours::Four}));
            QCOMPARE(reading.details, (io::Details{.step = 3, .title = "A torus"}));
            QCOMPARE(reading.origin, io::Origin::GlowgridFile);
            QCOMPARE(reading.hasOtherContent, bytes.startsWith("Try"));
        }
        QCOMPARE(io::readBytes(R"({"rows": ["99", "98"]})").origin, io::Origin::Text);
    }

    void everythingSurvivesASaveAndAPicture() {
        Grid grid = randomGrid(Kind::Beam, {30, 7}, 1, 0.8);
        grid.setRules({Edges::Wrap});
        for (const char* note : {"two  spaces\n\n<b>café</b>\u00a0", "“curly” \u2028 光 🐙 \x01"}) {
            const io::Details details{Entry{Side::Bottom, 29},
                                      io::maxSavedStep,
                                      "A \"title\"",
                                      note,
                                      QJsonObject{{"ask", "tiles"}},
                                      {{"later", QJsonArray{1, qint64(1) << 60U, QJsonValue()}}}};
            const QTemporaryDir folder;
            io::SafeFile file(folder.filePath("a.txt"));
            io::writeGlowgrid(file, grid, details);
            file.commit();
            const io::Reading saved = io::readFile(folder.filePath("a.txt"));
            const io::Reading pictured = io::readBytes(pngWith(io::glowgridText(grid, details)));
            QVERIFY(saved.grid == grid && pictured.grid == grid);
            QVERIFY(saved.details == details && pictured.details == details);
            QCOMPARE(pictured.origin, io::Origin::Png);
        }
    }

    void writesOneRowALineAndOnlyWhatTheGridHas() {
        Grid grid = Grid::fromText(".\\\n|/");
        grid.setRules({.threshold = 5});
        QCOMPARE(io::glowgridText(grid, {.entry = Entry{Side::Left, 2}}),
                 "{\n  \"glowgrid\": 1,\n  \"rows\": [\n    \".\\\\\",\n    \"|/\"\n  ]\n}\n");
    }

    void aPictureHoldsMoreThanLibpngReads() {
        const Grid grid(Kind::Beam, {maxSide, 500}, Cell(Tile::Backslash));
        QVERIFY(io::readBytes(pngWith(io::glowgridText(grid, {}))).grid == grid);
    }

    void refusesOtherPictures() {
        QVERIFY(refusalOf(pngWith({})).contains("no \"glowgrid\" text chunk"));
        const QByteArray png = pngWith(R"({"glowgrid":1,"rows":["12"]})");
        QCOMPARE(io::readBytes(png).grid.text(), "12\n");
        QVERIFY(refusalOf(QByteArray(png).replace("\"12\"", "\"13\"")).contains("damaged"));
        QVERIFY(refusalOf(png.left(png.indexOf("rows"))).contains("cut off"));
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("words");
        const auto add = [](const QByteArray& json, const char* words) {
            QTest::newRow(json.left(90)) << json << words;
        };
        const auto rows = [add](const QByteArray& rest, const char* words) {
            add(R"({"glowgrid": 1, "rows": )" + rest + '}', words);
        };
        add(R"({"glowgrid": 2, "cells": 0})", "version 2");
        add(R"({"glowgrid": "1", "rows": ["1"]})", "\"glowgrid\" must be");
        add(R"({"rules": {"edges": "wrap"}, "rows": ["1"]})", "\"glowgrid\" must be");
        add(R"({"glowgrid": 1})", "\"rows\" must be");
        add("{\"glowgrid\": 1,\n\"rows\": [\"12\", \"34\"", "Line 2");
        rows("[]", "\"rows\" must be");
        rows("[12, 34]", "\"rows\" must be");
        rows(R"(["12", "3"])", "Row 2 of \"rows\" is too short");
        rows(R"(["12", "3."])", "Row 2 of \"rows\", column 2");
        rows("[\"" + QByteArray(maxSide + 1, '.') + "\"]", "8192");
        rows(R"(["."], "rules": {"neighbours": 8})", "other puzzle");
        rows(R"(["1"], "rules": {"threshold": 2.5})", "cannot be '2.5'");
        rows(R"(["1"], "rules": {"gravity": 1})", "no rule 'gravity'");
        rows(R"(["1"], "rules": "edges=wrap")", "\"rules\" must be");
        rows(R"(["1"], "entry": "left:0")", "only beam grids");
        rows(R"(["."], "entry": "left:1")", "no entry left:1");
        rows(R"(["."], "entry": 0)", "\"entry\" must be");
        for (const char* step : {"-1", "1.5", "\"3\"", "1000000000001"}) {
            rows(QByteArray(R"(["1"], "step": )") + step, "\"step\" must be");
        }
        rows(R"(["1"], "note": ["a"])", "\"note\" must be");
        rows(QByteArray(R"(["1"], "title": )") + '"' + QByteArray(io::maxTitleLength + 1, 'a') + '"',
             "at most 1000");
    }

    void namesWhatIsWrong() {
        QFETCH(QByteArray, json);
        QFETCH(QString, words);
        QVERIFY2(refusalOf(json).contains(words), qPrintable(refusalOf(json)));
    }

    void writingStops() {
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, io::glowgridText(Grid::fromText("1"), {}, {source.get_token()}));
    }

    void rulesAsText() {
        const Rules all{Edges::Wrap, Neighbours::Four, 3};
        QCOMPARE(io::rulesText(all, Kind::Octopus), "edges=wrap,neighbours=4,threshold=3");
        QCOMPARE(io::rulesText({}, Kind::Octopus), "");
        QCOMPARE(io::withRules({}, Kind::Octopus, "threshold=3, edges=wrap,neighbours=4"), all);
        QCOMPARE(io::withRules(all, Kind::Octopus, "edges=open"), (Rules{Edges::Open, Neighbours::Four, 3}));
        for (const char* bad :
             {"", "wrap", "edges=", "edges=wrap,", "threshold=0", "edges=wrap,edges=open"}) {
            QVERIFY_THROWS_EXCEPTION(io::Error, io::withRules({}, Kind::Octopus, bad));
        }
    }
};

GLOWGRID_TEST(GlowgridFileTest)
#include "glowgrid_file_test.moc"
