#include "debugger/judge/numbers.h"

#include "services/puzzle/debug_words.h"

#include <QRegularExpression>

#include <utility>

namespace glowgrid::debug {
namespace {

/// A word in lower case, or a number.
struct OutputToken {
    QByteArray word;
    std::optional<Answer> number = {};
    /// A colon or an equals sign stands before it.
    bool assigned = false;
    /// A word such as `None`, where a number might have been.
    bool null = false;

    bool isValue() const { return number || null; }
};

bool isAsciiDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isAsciiLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool isOneOf(const QByteArray& word, std::initializer_list<const char*> words) {
    return std::ranges::any_of(words, [&](const char* other) { return word == other; });
}

class LineReader {
public:
    explicit LineReader(const QByteArray& line) : line_(line) {}

    std::vector<OutputToken> tokens() {
        constexpr std::size_t most = 64;
        std::vector<OutputToken> all;
        for (bool assigned = false; at_ < line_.size() && all.size() < most;) {
            if (isAsciiLetter(peek(0))) {
                all.push_back(
                    {takeWhile(isAsciiLetter).toLower(), std::nullopt, std::exchange(assigned, false)});
            } else if (!isAsciiDigit(peek(0))) {
                assigned = assigned || peek(0) == ':' || peek(0) == '=';
                ++at_;
            } else if (const std::optional<Answer> number = takeNumber(); !takeUnit() && number) {
                all.push_back({{}, number, std::exchange(assigned, false)});
            }
        }
        if (!all.empty() &&
            isOneOf(all.back().word, {"none", "null", "nil", "undefined", "nan", "nothing"})) {
            all.back().null = true;
        }
        return all;
    }

private:
    char peek(qsizetype ahead) const {
        return at_ + ahead >= 0 && at_ + ahead < line_.size() ? line_[at_ + ahead] : ' ';
    }

    QByteArray takeWhile(bool (*belongs)(char)) {
        const qsizetype from = at_;
        while (belongs(peek(0))) {
            ++at_;
        }
        return line_.sliced(from, at_ - from);
    }

    bool groupFollows() const {
        return QByteArrayView(",._'").contains(peek(0)) && isAsciiDigit(peek(1)) && isAsciiDigit(peek(2)) &&
               isAsciiDigit(peek(3)) && !isAsciiDigit(peek(4));
    }

    std::optional<Answer> takeNumber() {
        constexpr qsizetype longest = 9;
        const bool negative = peek(-1) == '-' && QByteArrayView(" (=[\t").contains(peek(-2));
        QByteArray digits = takeWhile(isAsciiDigit);
        // No answer is as large as 412,903, so those are two numbers.
        const bool mayBeGrouped = digits.size() <= 2 && digits[0] != '0';
        while (mayBeGrouped && groupFollows()) {
            ++at_;
            digits += takeWhile(isAsciiDigit);
        }
        bool whole = true;
        if (peek(0) == '.' && isAsciiDigit(peek(1))) {
            ++at_;
            const QByteArray fraction = takeWhile(isAsciiDigit);
            whole = fraction.count('0') == fraction.size();
        }
        return whole && digits.size() <= longest ? std::optional(digits.toLongLong() * (negative ? -1 : 1))
                                                 : std::nullopt;
    }

    bool takeUnit() {
        const qsizetype from = at_;
        at_ += peek(0) == ' ' && at_ < line_.size() ? 1 : 0;
        // Either spelling of the µ in µs.
        at_ += line_.mid(at_, 3) == "\xC2\xB5s" || line_.mid(at_, 3) == "\xCE\xBCs" ? 2 : 0;
        const bool unit = isOneOf(takeWhile(isAsciiLetter).toLower(),
                                  {"s", "ms", "us", "ns", "sec", "secs", "seconds", "msec", "millis",
                                   "milliseconds", "micros", "microseconds", "nanos", "nanoseconds"});
        at_ = unit ? at_ : from;
        return unit;
    }

    const QByteArray& line_;
    qsizetype at_ = 0;
};

/// The part that the two tokens from `at` name: "part 2", "p1", "part two", "first star", "answer 1: 46".
std::optional<Part> labelAt(const std::vector<OutputToken>& tokens, std::size_t at) {
    const QByteArray& word = tokens[at].word;
    if (at + 1 < tokens.size() && isOneOf(word, {"first", "second"}) &&
        isOneOf(tokens[at + 1].word, {"part", "star", "task", "puzzle", "answer", "solution"})) {
        return word == "first" ? Part::One : Part::Two;
    }
    if (at + 1 == tokens.size() ||
        !isOneOf(word, {"part", "pt", "p", "star", "task", "puzzle", "problem", "answer", "ans", "solution",
                        "result", "teil", "partie"})) {
        return std::nullopt;
    }
    const OutputToken& next = tokens[at + 1];
    const bool numberFollows = std::any_of(tokens.begin() + std::ptrdiff_t(at) + 2, tokens.end(),
                                           std::mem_fn(&OutputToken::isValue));
    // In "Result: [1, 51]" and "answer 2 51" the small number is an answer itself.
    const bool isAValue = next.number && word != "part" && numberFollows &&
                          (next.assigned || (isOneOf(word, {"answer", "ans", "solution", "result"}) &&
                                             tokens[at + 2].isValue() && !tokens[at + 2].assigned));
    if (isAValue || (!numberFollows && (word != "part" || next.assigned))) {
        return std::nullopt;
    }
    return next.number == 1 || isOneOf(next.word, {"one", "a", "i"})    ? std::optional(Part::One)
           : next.number == 2 || isOneOf(next.word, {"two", "b", "ii"}) ? std::optional(Part::Two)
                                                                        : std::nullopt;
}

struct LineNumber {
    QByteArray words;
    PrintedNumber number;
};

struct ParsedLine {
    std::optional<Part> label;
    std::vector<LineNumber> numbers;
    QByteArray wordsAfter;
};

/// Many small numbers in a row are the levels of a printed grid, or a list. In an answer's place that is no
/// number.
std::vector<OutputToken> withoutRowsOfCells(std::vector<OutputToken> tokens) {
    constexpr int fewestInARow = 8;
    const auto isLevel = [](const OutputToken& token) {
        return token.number && std::abs(*token.number) < 20;
    };
    for (auto row = tokens.begin(); row != tokens.end();) {
        row = std::find_if(row, tokens.end(), isLevel);
        const auto labelStarts = [&](std::ptrdiff_t before) {
            const std::ptrdiff_t at = row - tokens.begin() - before;
            return at >= 0 && row != tokens.end() && labelAt(tokens, std::size_t(at));
        };
        row += labelStarts(1) ? 1 : 0;
        const auto end = std::find_if_not(row, tokens.end(), isLevel);
        if (end - row < fewestInARow) {
            row = end;
        } else if (labelStarts(2) && row->assigned && end == tokens.end()) {
            *row = {.word = {}, .assigned = true, .null = true};
            row = tokens.erase(row + 1, end);
        } else {
            row = tokens.erase(row, end);
        }
    }
    return tokens;
}

ParsedLine parsed(const QByteArray& line) {
    std::vector<OutputToken> tokens = withoutRowsOfCells(LineReader(line).tokens());
    ParsedLine found;
    // A sign in place of words, as in `> 54`, is all that sets some logs apart from the bare answer after
    // them.
    const char start = line.trimmed().append(' ').front();
    QByteArray words =
        tokens.size() == 1 && !isAsciiDigit(start) && !isAsciiLetter(start) && start != '-' ? ">" : "";
    bool time = false;
    bool aboutExample = false;
    bool declared = false;
    int assigned = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const OutputToken& token = tokens[i];
        if (const std::optional<Part> label = labelAt(tokens, i)) {
            const OutputToken& which = tokens[++i];
            words += token.word + ' ' + (which.number ? QByteArray::number(*which.number) : which.word) + ' ';
            found.label = label;
            declared = true;
        } else if (token.isValue()) {
            found.numbers.push_back({words.trimmed(),
                                     {.value = token.number,
                                      .label = found.label,
                                      .declared = std::exchange(declared, false) && !aboutExample,
                                      .looksLikeATime = std::exchange(time, false)}});
            words += "# ";
            assigned += int(token.assigned);
        } else {
            words += token.word + ' ';
            time = isOneOf(token.word, {"time", "took", "elapsed", "duration", "runtime", "ms"}) ||
                   (time && isOneOf(token.word, {"taken", "spent", "used", "is", "was", "in", "for"}));
            aboutExample =
                aboutExample || isOneOf(token.word, {"example", "sample", "test", "demo", "expected"});
            declared =
                declared && isOneOf(token.word, {"answer", "solution", "result", "is", "the", "some", "ok"});
        }
    }
    found.wordsAfter = words.sliced(words.lastIndexOf('#') + 1).trimmed();
    const auto labelled =
        std::ranges::count_if(found.numbers, [](const LineNumber& n) { return n.number.label.has_value(); });
    for (LineNumber& one : found.numbers) {
        // In "Day 16, part 1: 46" the day does not count, nor do the steps in "after 100 steps: 1656".
        const bool concludes = &one == &found.numbers.back() && tokens.size() > 2 && assigned == 1 &&
                               tokens.back().assigned && tokens.back().isValue() &&
                               !tokens.end()[-2].isValue();
        one.number.aloneOnItsLine = concludes || found.numbers.size() == 1 ||
                                    (one.number.label && labelled == 1) || one.number.declared;
        one.number.label = one.number.label || found.numbers.size() > 1 ? one.number.label : found.label;
    }
    return found;
}

/// A stack trace quotes lines such as `print("Part 2:", steps[1])`, which state no answer.
bool isQuotedSource(const QByteArray& line) {
    static const QRegularExpression call(R"(^[\s>]+[^"'\d:]*\w!?\(\w?["'`])");
    return line.contains('(') && QString::fromLatin1(line).contains(call);
}

class NumberCollector {
public:
    void read(const QByteArray& stream, const QByteArray& prefix) {
        constexpr qsizetype linesAtEachEnd = 20'000;
        QByteArray text =
            stream.contains('\x1b') ? withoutTerminalCodes(QString::fromUtf8(stream)).toUtf8() : stream;
        QByteArrayList lines = text.replace("\r\n", "\n").replace('\r', '\n').split('\n');
        if (lines.size() > 2 * linesAtEachEnd) {
            lines.remove(linesAtEachEnd, lines.size() - 2 * linesAtEachEnd);
        }
        std::optional<Part> heading;
        for (const QByteArray& line : lines) {
            ++line_;
            ParsedLine found = isQuotedSource(line) ? ParsedLine() : parsed(line);
            if (found.numbers.empty()) {
                heading = found.label ? found.label : heading;
                continue;
            }
            for (LineNumber& one : found.numbers) {
                one.number.line = line_;
                one.number.lineText = line;
                one.number.label = found.label ? one.number.label : heading;
            }
            heading.reset();
            add(found, prefix);
        }
    }

    Numbers numbers;

private:
    void add(const ParsedLine& found, const QByteArray& prefix) {
        constexpr std::size_t mostOfALine = 6;
        const std::vector<LineNumber>& line = found.numbers;
        for (const LineNumber& one : std::span(line).first(std::min(line.size(), mostOfALine))) {
            add(prefix + one.words, one.number);
        }
        // Words before the answer may vary, as in "best from the left: 51".
        const LineNumber& last = line.back();
        if (const qsizetype space = last.words.indexOf(' '); space > 0 && isAsciiLetter(last.words.front())) {
            add(prefix + last.words.first(space + 1) + anyWords, last.number);
        }
        // Only the words after it may set the answer apart from a log, as in "step 195 is the one".
        if (!found.wordsAfter.isEmpty()) {
            add(prefix + anyWords + ' ' + found.wordsAfter, last.number);
        }
        add(prefix + anyWords, last.number);
    }

    void add(const QByteArray& words, const PrintedNumber& number) {
        constexpr std::size_t mostSeries = 500;
        if (numbers.size() == mostSeries && !numbers.contains(words)) {
            // BothAnswers come late, so the oldest line gives way.
            numbers.erase(std::ranges::min_element(numbers, {},
                                                   [](const auto& item) { return item.second.back().line; }));
        }
        numbers[words].push_back(number);
    }

    int line_ = 0;
};

/// With or without a separator of thousands.
QRegularExpression patternOf(Answer number) {
    QString digits = QString::number(number);
    if (digits.size() > 3) {
        digits.insert(digits.size() - 3, "[,_']?");
    }
    return QRegularExpression(R"((?<![\d.]))" + digits + R"((?!\d))");
}

} // namespace

Numbers numbersIn(const QByteArray& output, const QByteArray& errors) {
    NumberCollector collector;
    collector.read(output, {});
    collector.read(errors, standardErrorPrefix);
    return std::move(collector.numbers);
}

QByteArray wordsBeforeNumber(const QByteArray& text) {
    const std::vector<LineNumber> numbers = parsed(QByteArray(text).replace('#', " 7 ") + " 7").numbers;
    return numbers.empty() ? QByteArray() : numbers.back().words;
}

bool mentions(const QByteArray& text, Answer number) {
    return QString::fromLatin1(text).contains(patternOf(number));
}

QByteArray withNumberReplaced(const QByteArray& text, Answer number, const QByteArray& replacement) {
    return QString::fromLatin1(text).replace(patternOf(number), QString::fromLatin1(replacement)).toLatin1();
}

} // namespace glowgrid::debug
