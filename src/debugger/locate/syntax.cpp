#include "debugger/locate/syntax.h"

#include <QFileInfo>

namespace glowgrid::debug::locate {
namespace {

constexpr auto hashComments = R"((?<!\$)#[^\n]*)";
constexpr auto slashComments =
    R"((?://|\A#!)[^\n]*|/\*.*?\*/|#\s*(?:include|pragma|if|endif|else|region)[^\n]*)";
constexpr auto eitherQuote =
    R"re((?:\b[rbfRBF]{1,2})?(?:""".*?"""|'''.*?'''|"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\\n])*+')|`[^`]*+`)re";
/// A lone `'` is a lifetime, a prime or a transpose.
constexpr auto charactersAndStrings =
    R"re(\bR"(\w*)\(.*?\)\g{-1}"|\bb?r(#*)".*?"\g{-1}|""".*?"""|(?:\bb)?(?:"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])')|`[^`]*+`)re";

// It also prints the small values that a crashing line names.
constexpr Instruments inPython{.probe = "glowgrid_ran(@F, @N);", .before = R"(
def glowgrid_ran(file, n, counts={}, sys=__import__("sys")):
    count = counts[file, n] = counts.get((file, n), 0) + 1
    if not count & (count - 1): sys.__stderr__.write("\nglowgrid-ran %d %d %d\n" % (file, n, count))
def glowgrid_crashed(kind, error, trace, sys=__import__("sys")):
    while trace:
        if "glowgrid_ran" in trace.tb_frame.f_globals: frame = trace.tb_frame
        trace = trace.tb_next
    for name, value in {**frame.f_globals, **frame.f_locals}.items():
        sys.__stderr__.write("\nglowgrid-value %s %.41r\n" % (name, value))
__import__("sys").excepthook = glowgrid_crashed
)"};

constexpr auto javaScriptCounter = R"(
function glowgridRan@F(n) {
  const count = glowgridRan@F[n] = (glowgridRan@F[n] || 0) + 1;
  if (!(count & (count - 1))) console.error("\nglowgrid-ran @F " + n + " " + count);
}
)";

constexpr Instruments inRuby{.probe = "glowgrid_ran(@F, @N);", .before = R"(
def glowgrid_ran(file, n)
  count = (($glowgrid_counts ||= Hash.new(0))[file * 100000 + n] += 1)
  STDERR.write("\nglowgrid-ran #{file} #{n} #{count}\n") if count & (count - 1) == 0
end
)"};

// These leave no stack trace, so a crash prints the last statement that was begun. The headers come last,
// where they cannot change what the user's own declare.
constexpr Instruments inC{.probe = "glowgridRan@F(@N);",
                          .condition = "(glowgridEdit@F() == @N)",
                          .before = R"(
static signed glowgridEdit@F(void);
static void glowgridRan@F(signed n);
)",
                          .after = R"(
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#ifndef GLOWGRID_LAST
#define GLOWGRID_LAST
__attribute__((weak)) volatile signed glowgridLast[2];
static void glowgridCrashed(signed number) {
    fprintf(stderr, "\nglowgrid-last %d %d\n", glowgridLast[0], glowgridLast[1]);
    _Exit(128 + number);
}
#endif
#ifndef GLOWGRID_@F
#define GLOWGRID_@F
static signed glowgridEdit@F(void) {
    static signed n = -1;
    return n < 0 ? n = atoi(getenv("GLOWGRID_EDIT")) : n;
}
static void glowgridRan@F(signed n) {
    static unsigned counts[100000];
    const unsigned count = ++counts[n];
    glowgridLast[0] = @F, glowgridLast[1] = n;
    if (count & (count - 1)) return;
    signal(SIGSEGV, glowgridCrashed), signal(SIGABRT, glowgridCrashed), signal(SIGFPE, glowgridCrashed);
    fprintf(stderr, "\nglowgrid-ran @F %d %u\n", n, count);
}
#endif
)"};

constexpr Instruments inJava{
    .probe = "Glowgrid@F.ran(@N);", .condition = "(Glowgrid@F.EDIT == @N)", .after = R"(
class Glowgrid@F {
    static final int EDIT = Integer.parseInt(System.getenv("GLOWGRID_EDIT"));
    static final long[] COUNTS = new long[100000];
    static void ran(int n) {
        if (Long.bitCount(++COUNTS[n]) == 1) System.err.println("\nglowgrid-ran @F " + n + " " + COUNTS[n]);
    }
}
)"};

constexpr Instruments inGo{.probe = "glowgridRan@F(@N);",
                           .condition = R"(glowgridEdit@F == "@N")",
                           .before = "import glowgridOs \"os\"\n",
                           .after = R"(
var glowgridEdit@F = glowgridOs.Getenv("GLOWGRID_EDIT")
var glowgridCounts@F [100000]int
func glowgridRan@F(n int) {
    glowgridCounts@F[n]++
    if count := glowgridCounts@F[n]; count&(count-1) == 0 { println("\nglowgrid-ran @F", n, count) }
}
)"};

constexpr Instruments inRust{.probe = "glowgrid_ran(@N);", .condition = "glowgrid_edit() == @N", .after = R"(
#[allow(warnings)] #[inline(never)] fn glowgrid_edit() -> u32 {
    static mut EDIT: u32 = 0;
    unsafe { if EDIT == 0 { EDIT = std::env::var("GLOWGRID_EDIT").unwrap().parse().unwrap(); } EDIT }
}
#[allow(warnings)] #[inline(never)] fn glowgrid_ran(n: usize) {
    static mut COUNTS: [u64; 100000] = [0; 100000];
    let count = unsafe { COUNTS[n] += 1; COUNTS[n] };
    if count.is_power_of_two() { eprintln!("\nglowgrid-ran @F {} {}", n, count); }
}
)"};

// Node and Ruby fix their stack as they start, so the program starts itself again.
constexpr auto deeperStackInJavaScript =
    "if (!process.execArgv.length) process.exit(require('child_process').spawnSync(process.execPath, "
    "['--stack-size=7000', ...process.argv.slice(1)], {stdio: 'inherit'}).status ?? 1);\f"
    "if (!process.execArgv.length) process.exit((await import('child_process')).spawnSync(process.execPath, "
    "['--stack-size=7000', ...process.argv.slice(1)], {stdio: 'inherit'}).status ?? 1);";
constexpr auto deeperStackInRuby =
    "exec({'RUBY_THREAD_VM_STACK_SIZE' => '100000000'}, RbConfig.ruby, $0, *ARGV) "
    "unless ENV['RUBY_THREAD_VM_STACK_SIZE']";
constexpr auto deeperStackInJava = "if (Thread.currentThread().getName().equals(\"main\")) { new "
                                   "Thread(null, () -> { try { main(%1); } catch "
                                   "(Exception error) { throw new RuntimeException(error); } }, \"larger "
                                   "stack size\", 1 << 28).start(); return; }";

constexpr Syntax javaScript(const char* endings, const char* condition) {
    return {.endings = endings,
            .comments = slashComments,
            .strings = eitherQuote,
            .deepCopy = "structuredClone(%1)",
            .length = "%1.length",
            .trim = ".trim()",
            .contains = "%1.has(%2)",
            .visited = {"const handled = new Set();", "const handled = new Set();", "handled.clear();",
                        "if (handled.has(JSON.stringify([%1]))) { %2; }\nhandled.add(JSON.stringify([%1]));"},
            .deeperStack = deeperStackInJavaScript,
            .instruments = {"glowgridRan@F(@N);", condition, "// @ts-nocheck\n", javaScriptCounter}};
}

constexpr Syntax syntaxes[] = {
    {.endings = "py",
     .comments = hashComments,
     .strings = eitherQuote,
     .blocks = Blocks::Indented,
     .deepCopy = "deepcopy(%1)",
     .deepCopyImport = "from copy import deepcopy",
     .guard = "if %1: %2",
     .length = "len(%1)",
     .trim = ".strip()",
     .contains = "%2 in %1",
     // Python hashes no list, and an object by its address.
     .visited =
         {"handled = set()", "handled = set()", "handled.clear()",
          "if (%1) in handled: %2\nhandled.add((%1))\fif str([%1]) in handled: %2\nhandled.add(str([%1]))"},
     .deeperStack = "from sys import setrecursionlimit; setrecursionlimit(100000)",
     .innermostLast = true,
     .instruments = inPython},
    // All of a notebook's JSON but the code in its cells is passed over like a comment.
    {.endings = "ipynb",
     .comments =
         R"re((?:\A|").*?(?:"cell_type":\s*"code".*?"source":\s*\[?\s*"|\z)|\\n(?:",\s*"(?!\w+":))?|#(?:\\[^n]|[^\\"])*)re",
     .strings = R"re(\\".*?\\"|'[^'\n]*')re",
     .blocks = Blocks::Indented},
    javaScript("js mjs cjs", ""),
    // Each change would take a run of the compiler.
    javaScript("ts mts", "(process.env.GLOWGRID_EDIT == @N)"),
    {.endings = "rb cr",
     .comments = hashComments,
     .strings = eitherQuote,
     .sigils = "@{0,2}",
     .blocks = Blocks::Indented,
     .deepCopy = "Marshal.load(Marshal.dump(%1))",
     .guard = "%2 if %1",
     .length = "%1.size",
     .trim = ".strip",
     .contains = "%1.include?(%2)",
     .visited = {"$handled = {}", "$handled = {}", "$handled.clear",
                 "if $handled[[%1].inspect] then %2 end\n$handled[[%1].inspect] = true", "%1", "next"},
     .deeperStack = deeperStackInRuby,
     .instruments = inRuby},
    {.endings = "c",
     .comments = slashComments,
     .strings = charactersAndStrings,
     .blocks = Blocks::BracesInFunctions,
     .semicolons = true,
     .instruments = inC},
    {.endings = "cpp cc cxx h hpp hh",
     .comments = slashComments,
     .strings = charactersAndStrings,
     .blocks = Blocks::BracesInFunctions,
     .semicolons = true,
     .contains = "%1.count(%2)",
     .visited = {.create = "std::set<std::vector<long>> handled = {};",
                 .createShared = "static std::set<std::vector<long>> handled = {};",
                 .clear = "handled.clear();",
                 .leaveIfKnown = "if (!handled.insert(std::vector<long>{%1}).second) { %2; }",
                 .part = "long(%1)",
                 .imports = "#include <set>\n#include <vector>\n"},
     .instruments = inC},
    {.endings = "java",
     .comments = slashComments,
     .strings = charactersAndStrings,
     .blocks = Blocks::BracesInFunctions,
     .semicolons = true,
     .deepCopy = "java.util.Arrays.stream(%1).map(int[]::clone).toArray(int[][]::new)",
     .length = "%1.length",
     .visited = {"java.util.Set<String> handled = new java.util.HashSet<>();",
                 "static java.util.Set<String> handled = new java.util.HashSet<>();", "handled.clear();",
                 "if (!handled.add(java.util.Arrays.deepToString(new Object[] {%1}))) { %2; }"},
     .deeperStack = deeperStackInJava,
     .instruments = inJava},
    {.endings = "go",
     .comments = slashComments,
     .strings = charactersAndStrings,
     .blocks = Blocks::BracesInFunctions,
     .deepCopy = "func(rows [][]int) (all [][]int) { for _, row := range rows { all = append(all, "
                 "append([]int{}, row...)) }; return }(%1)",
     .guard = "if %1 { %2 }",
     .length = "len(%1)",
     .visited = {"handled := map[string]bool{}", "var handled = map[string]bool{}",
                 "handled = map[string]bool{}",
                 "if handled[fmt.Sprintln(%1)] { %2 }\nhandled[fmt.Sprintln(%1)] = true"},
     .instruments = inGo},
    {.endings = "rs",
     .comments = slashComments,
     .strings = charactersAndStrings,
     .blocks = Blocks::BracesInFunctions,
     .semicolons = true,
     .deepCopy = "%1.clone()",
     .guard = "if %1 { %2 }",
     .length = "%1.len()",
     .trim = ".trim()",
     .contains = "%1.contains(&%2)",
     // A type may lack either Hash or Debug.
     .visited = {.create = "let mut handled = std::collections::HashSet::new();",
                 .leaveIfKnown =
                     "if !handled.insert((%1)) { %2; }\fif !handled.insert(format!(\"{:?}\", (%1))) { %2; }",
                 .part = "%1.clone()"},
     .instruments = inRust},
    {.endings = "pl pm raku",
     .comments = hashComments,
     .strings = eitherQuote,
     .sigils = "@?",
     .semicolons = true,
     .deepCopy = "dclone(%1)",
     .deepCopyImport = "use Storable 'dclone';",
     .guard = "if (%1) { %2 }",
     .innermostLast = true},
    {.endings = "php",
     .comments = R"((?://|#)[^\n]*|/\*.*?\*/|<\?php)",
     .strings = eitherQuote,
     .semicolons = true},
    {.endings = "r awk tcl", .comments = hashComments, .strings = eitherQuote},
    {.endings = "jl",
     .comments = R"(#=.*?=#|#[^\n]*)",
     .strings = charactersAndStrings,
     .blocks = Blocks::Indented,
     .deepCopy = "deepcopy(%1)",
     .guard = "if %1 %2 end"},
    {.endings = "sh ex exs nim",
     .comments = R"((?<![${])#[^\n]*)",
     .strings = eitherQuote,
     .blocks = Blocks::Indented},
    {.endings = "lua",
     .comments = R"(--\[\[.*?\]\]|--[^\n]*)",
     .strings = eitherQuote,
     .blocks = Blocks::Indented,
     .guard = "if %1 then %2 end"},
    {.endings = "hs",
     .comments = R"(\{-.*?-\}|--[^\n]*)",
     .strings = charactersAndStrings,
     .blocks = Blocks::Indented},
    {.endings = "cs kt kts scala sc swift dart zig d groovy odin v gleam",
     .comments = slashComments,
     .strings = charactersAndStrings}};

} // namespace

const Syntax* syntaxOf(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    const auto* found = std::ranges::find_if(
        syntaxes, [&](const Syntax& syntax) { return QString(syntax.endings).split(u' ').contains(ending); });
    return found == std::end(syntaxes) ? nullptr : found;
}

} // namespace glowgrid::debug::locate
