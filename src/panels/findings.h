#pragma once

#include "glowgrid/debug/diagnose.h"
#include "glowgrid/io/error.h"
#include "glowgrid/render/style.h"

#include <QWidget>

namespace glowgrid {

/// A column of plain-text results, written from the top down.
class Findings : public QWidget {
    Q_OBJECT
public:
    enum class Look : std::uint8_t { Plain, Quiet, Heading, Good, Bad };

    explicit Findings(QWidget* parent = nullptr);

    void clear();
    /// Empty text adds nothing.
    void addText(const QString& text, Look look = Look::Plain);
    /// Text in a fixed-width font, such as what a program printed.
    void addListing(const QString& title, const QString& text);
    void addLegend(const render::Style& style, render::Look look, const QString& text);
    void addRule();
    void addButton(const QString& text, const std::function<void()>& press);
    void addMistake(const debug::Mistake& mistake);
    /// In place of all else.
    void showError(const io::Error& error);

signals:
    /// `note` says what to look for in the grid.
    void gridOffered(const glowgrid::Grid& grid, const QString& name, const QString& note);

private:
    void add(QWidget* widget);
};

} // namespace glowgrid
