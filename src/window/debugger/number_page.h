#pragma once

#include "services/jobs/worker.h"
#include "services/mistakes/diagnose.h"
#include "state/document/document.h"
#include "window/debugger/evidence.h"

#include <QWidget>

namespace Ui {
class NumberPage;
}

namespace glowgrid {

/// Names the known mistakes that give a user's wrong answer on the open grid.
class NumberPage : public QWidget {
    Q_OBJECT
public:
    NumberPage(const Document& document, ShowEvidence show);
    ~NumberPage() override;

private:
    void diagnose();
    void judge(debug::Answer got);
    void withdraw();
    void describe(const debug::Diagnosis& diagnosis);

    const Document& document_;
    ShowEvidence show_;
    std::unique_ptr<Ui::NumberPage> ui_;
    Worker worker_;
};

} // namespace glowgrid
