#pragma once

#include <QString>

#include <optional>
#include <stdexcept>

namespace glowgrid::io {

/// Where in a text something went wrong.
struct Place {
    /// Both from 1.
    qsizetype line = 0;
    qsizetype column = 0;
    /// The line, cut to about 80 characters around the column, and the offset of the column in it.
    QString excerpt;
    qsizetype mark = 0;
};

/// A failure to tell the user about, in plain text.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message, std::optional<Place> place = {})
        : std::runtime_error(message.toStdString()), message_(message), place_(std::move(place)) {}

    /// One sentence or two, which start with the line and column if there is a place.
    const QString& message() const { return message_; }
    const std::optional<Place>& place() const { return place_; }
    /// The excerpt over a caret that marks the place, for a fixed-width font; empty without a place.
    QString markedLine() const {
        return place_ ? place_->excerpt + u'\n' + QString(place_->mark, u' ') + u'^' : QString();
    }

private:
    QString message_;
    std::optional<Place> place_;
};

/// As much of someone's text as fits in a message.
inline QString shortened(const QString& text) {
    constexpr qsizetype most = 40;
    return text.size() > most ? text.left(most) + u'…' : text;
}

/// `'x'`, or `U+0009` for one that does not show.
inline QString characterName(char32_t code) {
    return QChar::isPrint(code) && code != QChar::ReplacementCharacter
               ? u'\'' + QString::fromUcs4(&code, 1) + u'\''
               : "U+" + QString::number(code, 16).toUpper().rightJustified(4, u'0');
}

} // namespace glowgrid::io
