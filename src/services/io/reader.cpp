// Reading has four stages: bytes become a Text (text.h), which is cut into pieces (pieces.h), of which
// some are the rows (rows.h), whose characters become the cells (cells.h). Whatever might be a row is
// kept as one, so doubt ends in an error with a place and never in a different grid.

#include "services/io/reader.h"

#include "services/io/cells.h"

namespace glowgrid::io {
namespace {

class Reader {
    Q_DECLARE_TR_FUNCTIONS(glowgrid::io::Reader)
public:
    Reader(const Text& text, const Control& control)
        : text_(text), control_(control), rows_(findRows(text, stageOf(control, 0, 0.5))) {}

    Reading read() const {
        // A lone line apart from the grid is better explained by its width, so that is checked first.
        const std::vector<std::size_t> starts = gridStarts(rows_);
        if (starts.size() > 1 && starts[1] > 1 && rows_.pieces.size() - starts[1] > 1) {
            throw severalGrids(starts[1]);
        }
        QStringList notices = skippedLines();
        Grid grid = readCells(text_, rows_, notices, stageOf(control_, 0.5, 1));
        if (starts.size() > 1) {
            throw severalGrids(starts[1]);
        }
        return {std::move(grid), notices, hasOtherContent()};
    }

private:
    Error severalGrids(std::size_t second) const {
        return text_.errorAt(rows_.pieces[second].text.data(),
                             tr("there are several grids: a second one starts here, after the one on line "
                                "%1. Keep one, or remove what stands between the rows.")
                                 .arg(text_.lineNumber(rows_.pieces.front().text.data())));
    }

    QStringList skippedLines() const {
        const std::string_view above(text_.view().begin(),
                                     text_.lineAround(rows_.pieces.front().text.data()).begin());
        const std::string_view below(text_.lineAround(rows_.pieces.back().text.data()).end(),
                                     text_.view().end());
        QStringList notices;
        for (const std::string_view part : {above, below}) {
            // The brackets and quotes of a literal are not worth a notice.
            if (part.find_first_not_of(" \t\n\v\f\x1a[]{}()\"',;") == part.npos) {
                continue;
            }
            const std::string_view skipped = trimmed(part);
            const qsizetype first = text_.lineNumber(skipped.begin());
            const qsizetype last = first + std::ranges::count(skipped, '\n');
            notices
                << (first == last
                        ? tr("Skipped line %1, which is not part of the grid.").arg(first)
                        : tr("Skipped lines %1 to %2, which are not part of the grid.").arg(first).arg(last));
        }
        return notices.isEmpty() ? notices : QStringList{notices.join(u' ')};
    }

    bool hasOtherContent() const {
        const char* from = text_.view().begin();
        for (const Piece& row : rows_.pieces) {
            if (row.census.separators > 0 || !trimmed({from, row.text.begin()}).empty()) {
                return true;
            }
            from = row.text.end();
        }
        return !trimmed({from, text_.view().end()}).empty();
    }

    const Text& text_;
    const Control& control_;
    Rows rows_;
};

/// Decoding takes the first half of the progress.
Reading decodeAndRead(const std::function<Text(const Control&)>& decode, const Control& control,
                      GridNumber number) {
    return readGrid(decode(stageOf(control, 0, 0.5)), stageOf(control, 0.5, 1), number);
}

} // namespace

Reading readGrid(const Text& text, const Control& control, GridNumber number) {
    if (number.value_or(1) != 1) {
        throw Error(SeveralGrids::tr("There is no grid %1.").arg(*number));
    }
    if (text.origin() != Origin::Text) {
        auto [grid, details] = parseGlowgrid(text, control);
        const std::string_view all = trimmed(text.view());
        const bool more = text.origin() == Origin::Png || !all.starts_with('{') || !all.ends_with('}');
        return {std::move(grid), {}, more, text.origin(), std::move(details)};
    }
    // Only beams and octopuses are known in all their forms. Any other kind is read as it was written.
    if (const std::string_view rows = trimmed(text.view());
        !rows.empty() && kindWith(rows[0]) > Kind::Octopus) {
        try {
            return {Grid::fromText(rows), {}};
        } catch (const std::invalid_argument&) {
            control.check();
        }
    }
    return Reader(text, control).read();
}

Reading readStandardInput(const Control& control, GridNumber number) {
    return decodeAndRead(Text::fromStandardInput, control, number);
}

Reading readFile(const QString& path, const Control& control, GridNumber number) {
    return decodeAndRead(std::bind_front(Text::fromFile, path), control, number);
}

Reading readBytes(const QByteArray& bytes, const Control& control, GridNumber number) {
    return decodeAndRead(std::bind_front(Text::fromBytes, bytes), control, number);
}

Reading readText(QStringView text, const Control& control, GridNumber number) {
    return decodeAndRead(std::bind_front(Text::fromString, text), control, number);
}

} // namespace glowgrid::io
