#pragma once

#include "window/teaching/guess.h"
#include "window/teaching/passing_panel.h"
#include "window/teaching/question.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace glowgrid {

/// Hides the outcome, takes a prediction, and then shows how it has fared.
class PredictPanel : public PassingPanel {
    Q_OBJECT
public:
    enum class Origin : std::uint8_t { User, File };
    /// What it needs of the window.
    struct Services {
        Tasks* tasks;
        std::function<void(Page&, const Question&)> saveQuestion;
        /// Opens the lesson after the page's; empty if there is none.
        std::function<std::function<void()>(const Page&)> nextLesson;
    };

    /// In place of any earlier one. Nothing is painted before the outcome is hidden.
    static void pose(Page& page, const Question& question, Origin origin, const Services& services);

    const Question& question() const { return question_; }
    bool revealed() const { return revealed_; }
    void reveal();

protected:
    /// A verdict leaves the board while another panel is in front.
    void showEvent(QShowEvent* /*event*/) override;
    void hideEvent(QHideEvent* /*event*/) override;

private:
    PredictPanel(Page& page, Question question, Origin origin, Services services);

    void layOut();
    QPushButton* makeButton(const QString& text, const std::function<void()>& press);
    void release() override;
    void conceal(bool hidden);
    void begin();
    void showQuestion();
    void showHint();
    /// What was typed, as Figure::text() would spell it; nothing if it is no answer.
    std::optional<QString> typed() const;
    void judge(const Truth& truth);
    void judgeCells(const Truth& truth);
    void judgeNumber(const Truth& truth);
    void explain(Point cell);
    void showWhy();

    Question question_;
    Origin origin_;
    Services services_;
    const Teaching& teaching_;
    Guess guess_;
    bool revealed_ = false;

    Findings* words_ = new Findings;
    Findings* why_ = new Findings;
    QLineEdit* number_ = new QLineEdit;
    QLabel* hint_;
    QComboBox* subject_;
    QPushButton* clear_ = nullptr;
    QPushButton* save_ = nullptr;
    QPushButton* next_ = nullptr;
    QWidget* before_ = nullptr;
    QWidget* after_ = nullptr;
    /// What why_ says, so that it is not written again for every frame.
    QStringList told_;
};

} // namespace glowgrid
