#include "puzzles/shipped.h"
#include "window/app/main_window.h"
#include "window/widgets/notices.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

namespace {

/// Big work reports its own lack of memory. This catches what is left, such as an edit's copy of a large
/// grid.
class Application : public QApplication {
    Q_DECLARE_TR_FUNCTIONS(Application)
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        try {
            return QApplication::notify(receiver, event);
        } catch (const std::bad_alloc&) {
            for (const QWidget* window : topLevelWidgets()) {
                if (auto* notices = window->findChild<glowgrid::Notices*>()) {
                    notices->post({.tone = glowgrid::Notice::Tone::Warning,
                                   .text = tr("There was not enough memory for that.")});
                }
            }
            return false;
        }
    }
};

} // namespace

int main(int argc, char** argv) {
    QApplication::setApplicationName("glowgrid");
    QApplication::setOrganizationName("glowgrid");
    QApplication::setApplicationDisplayName("Glowgrid");
    QApplication::setApplicationVersion(GLOWGRID_VERSION);
    QApplication::setDesktopFileName("glowgrid");

    QCommandLineParser parser;
    parser.setApplicationDescription(Application::tr("Beams and flashing octopuses on a grid."));
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    parser.addPositionalArgument("FILE", Application::tr("A grid to open, or - for standard input."),
                                 "[FILE...]");
    {
        // Help and the version need no display.
        const QCoreApplication plain(argc, argv);
        parser.parse(QCoreApplication::arguments());
        if (parser.isSet(help) || parser.isSet(version)) {
            parser.process(plain);
        }
    }
    const Application application(argc, argv);
    if (!parser.parse(QApplication::arguments())) {
        qCritical().noquote() << parser.errorText();
        return 2;
    }
    glowgrid::addShippedPuzzles();
    glowgrid::MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] { window.start(parser.positionalArguments()); });
    return QApplication::exec();
}
