#pragma once

#include "glowgrid/core/control.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <rapidcheck.h>

/// What the engines' tests share.
namespace glowgrid::test {

/// The cases of answers.json for one kind of grid, as data rows with the columns `file` and `answers`.
inline void addAnswerRows(Kind kind) {
    QTest::addColumn<QString>("file");
    QTest::addColumn<QJsonObject>("answers");
    const QJsonObject cases = QJsonDocument::fromJson(contents(dataPath("answers.json"))).object();
    int rows = 0;
    for (const QString& file : cases.keys()) {
        if (sampleGrid(file).kind() == kind) {
            QTest::newRow(qPrintable(file)) << file << cases[file].toObject();
            ++rows;
        }
    }
    QVERIFY(rows > 0);
}

/// Inside a property: a number from `least` to `most`, from the whole range even in the first cases.
inline int pick(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

inline Size pickSize(int longestSide) {
    return {pick(1, longestSide), pick(1, longestSide)};
}

inline std::uint64_t pickSeed() {
    return std::uint64_t(pick(0, 1'000'000));
}

/// Asks to stop at its nth report of progress, and keeps what it was told.
class Interrupter {
public:
    explicit Interrupter(std::size_t reports) : reports_(reports) {}

    Control control() {
        if (reports_ == 0) {
            source_.request_stop();
        }
        return {source_.get_token(), [this](double fraction) {
                    fractions_.push_back(fraction);
                    if (fractions_.size() == reports_) {
                        source_.request_stop();
                    }
                }};
    }
    bool progressed() const {
        return !fractions_.empty() && std::ranges::is_sorted(fractions_) && fractions_.front() >= 0 &&
               fractions_.back() <= 1;
    }

private:
    std::size_t reports_;
    std::stop_source source_;
    std::vector<double> fractions_;
};

/// True if `work(control)` throws Cancelled both when stopped at once and when stopped under way.
template <typename Work>
bool cancels(Work work) {
    return std::ranges::all_of(std::array<std::size_t, 2>{0, 2}, [&](std::size_t reports) {
        Interrupter interrupter(reports);
        try {
            work(interrupter.control());
        } catch (const Cancelled&) {
            return reports == 0 || interrupter.progressed();
        }
        return false;
    });
}

} // namespace glowgrid::test
