#include "window/debugger/source_view.h"

#include "debugger/project/project.h"

#include <QDesktopServices>
#include <QDir>
#include <QFontDatabase>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTextBlock>

namespace glowgrid {
namespace {

struct SyntaxToken {
    int start = 0;
    int length = 0;
    QString type;
};

/// Pygments writes a line for each token: its type, a tab, and its text as a Python literal.
std::vector<SyntaxToken> syntaxOf(const QString& path, const Control& control) {
    QProcess pygments;
    pygments.start("pygmentize", {"-f", "raw", "-O", "stripnl=False", QFileInfo(path).absoluteFilePath()});
    const auto end = qScopeGuard([&] {
        pygments.kill();
        pygments.waitForFinished();
    });
    for (int waits = 0;
         pygments.state() != QProcess::NotRunning && !pygments.waitForFinished(50) && waits < 600; ++waits) {
        control.check();
    }
    static const QRegularExpression escape(R"(\\(x..|u....|U.{8}|.))");
    std::vector<SyntaxToken> tokens;
    int start = 0;
    for (const QString& line :
         QString::fromLatin1(pygments.readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts)) {
        QString literal = line.section(u'\t', 1).trimmed();
        // Qt counts two for a character beyond the first 65,536.
        const auto wide = int(literal.count("\\U000"));
        const auto length = int(literal.replace(escape, "?").size()) - 2 + wide;
        tokens.push_back({std::exchange(start, start + length), length, line.section(u'\t', 0, 0)});
    }
    return tokens;
}

std::optional<QColor> colourOf(const QString& type, bool dark) {
    struct Ink {
        const char* type;
        QRgb onDark;
        QRgb onLight;
    };
    constexpr std::array<Ink, 7> inks{{{"Token.Comment", 0x8b93a7, 0x5c6370},
                                       {"Token.Keyword", 0xc9a0ff, 0x7a2fbf},
                                       {"Token.Operator.Word", 0xc9a0ff, 0x7a2fbf},
                                       {"Token.Literal.String", 0x9fdc8f, 0x22701a},
                                       {"Token.Literal.Number", 0xffb86b, 0xa14d00},
                                       {"Token.Name.Function", 0x7cc4ff, 0x0b5cad},
                                       {"Token.Name.Builtin", 0x6fd8d0, 0x0a6b66}}};
    const auto* const ink =
        std::ranges::find_if(inks, [&](const Ink& one) { return type.startsWith(one.type); });
    return ink == inks.end() ? std::nullopt : std::optional(QColor(dark ? ink->onDark : ink->onLight));
}

} // namespace

SourceView::SourceView(const QString& path, int line) {
    constexpr int linesShown = 10;
    setAccessibleName(tr("Your source"));
    setReadOnly(true);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF() * 0.85);
    document()->setDefaultFont(fixed);
    setTabStopDistance(4 * QFontMetricsF(fixed).horizontalAdvance(u' '));
    setFixedHeight((linesShown + 2) * QFontMetrics(fixed).lineSpacing());
    worker_.start([this, path, line, fixed](const Job& job) {
        const QString text = QString::fromUtf8(debug::textOf(path)).replace("\r\n", "\n");
        job.deliver([this, text, line, fixed, tokens = syntaxOf(path, job.control)] {
            setPlainText(text);
            document()->setDefaultFont(fixed);
            const QTextBlock marked = document()->findBlockByNumber(line - 1);
            QTextCursor cursor(document());
            cursor.beginEditBlock();
            // What is far from the line is not worth a stall.
            constexpr int colouredCharacters = 8000;
            for (const SyntaxToken& token : tokens) {
                const std::optional<QColor> colour =
                    colourOf(token.type, palette().text().color().lightness() > 128);
                if (colour && std::abs(token.start - marked.position()) < colouredCharacters &&
                    token.start + token.length <= text.size()) {
                    QTextCharFormat format;
                    format.setForeground(*colour);
                    cursor.setPosition(token.start);
                    cursor.setPosition(token.start + token.length, QTextCursor::KeepAnchor);
                    cursor.mergeCharFormat(format);
                }
            }
            cursor.endEditBlock();
            QTextEdit::ExtraSelection mark{QTextCursor(marked), {}};
            // With its line break, so that each row of a wrapped line is marked to the edge.
            mark.cursor.movePosition(QTextCursor::EndOfBlock);
            mark.cursor.movePosition(QTextCursor::NextCharacter);
            mark.cursor.setPosition(marked.position(), QTextCursor::KeepAnchor);
            mark.format.setBackground(QColor(255, 90, 120, 70));
            mark.format.setProperty(QTextFormat::FullWidthSelection, true);
            setExtraSelections({mark});
            setTextCursor(QTextCursor(marked));
            centerCursor();
        });
    });
}

void openInEditor(const QString& path) {
#ifdef Q_OS_WIN
    // There, to open a script is to run it.
    QProcess::startDetached("notepad", {QDir::toNativeSeparators(path)});
#else
    QDesktopServices::openUrl(QUrl::fromLocalFile(path));
#endif
}

} // namespace glowgrid
