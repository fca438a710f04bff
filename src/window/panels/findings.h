#pragma once

#include "services/io/error.h"
#include "services/mistakes/diagnose.h"
#include "services/render/style.h"

#include <QWidget>

namespace glowgrid {

/// A grid that shows a solver's fault.
struct Evidence {
    Grid grid;
    debug::Part part;
    QString name;
    /// What to look for in it.
    QString note;
    /// What the solver printed for it, if that is to be compared.
    QString output = {};

    /// The fault shows from the best entry, not from the first.
    bool needsBestEntry() const { return grid.kind() == Kind::Beam && part == debug::Part::Two; }
};

/// A column of plain-text results, written from the top down.
class Findings : public QWidget {
    Q_OBJECT
public:
    enum class Look : std::uint8_t { Plain, Quiet, Heading, Good, Bad };
    enum class Lines : std::uint8_t { Whole, Wrapped };

    explicit Findings(QWidget* parent = nullptr);

    void clear();
    /// Empty text adds nothing.
    void addText(const QString& text, Look look = Look::Plain);
    /// Text in a fixed-width font, such as what a program printed.
    void addListing(const QString& title, const QString& text, Lines lines = Lines::Whole);
    void addLegend(const render::Style& style, render::Look look, const QString& text);
    void addRule();
    void addButton(const QString& text, const std::function<void()>& press);
    void addMistake(const debug::Mistake& mistake);
    /// In place of all else.
    void showError(const io::Error& error);

signals:
    void offered(const glowgrid::Evidence& evidence);

private:
    void add(QWidget* widget);
};

} // namespace glowgrid
