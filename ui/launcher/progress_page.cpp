#include "ui/launcher/progress_page.h"

#include "services/common/atomic_file.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/magnifier.h"
#include "ui/common/scrolling_column.h"
#include "ui/launcher/progress_csv.h"

#include <QDir>

namespace triada {

ProgressPage::ProgressPage(const Context& context) : Page(context, tr("Progress")) {
    setHelpTopic(HelpTopic::Settings);
    magnifyOnLargeScreens(*this);
    nickname_->setObjectName("nickname");
    nickname_->setAccessibleName(tr("Player"));
    nickname_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    nickname_->setMinimumContentsLength(14);
    QPushButton* save = makeButton("exportProgress", tr("Export as CSV"), Icon::Export);
    QPushButton* forget = makeButton("forgetProgress", tr("Delete"), Icon::Trash, ButtonRole::Danger);
    tools_ = makeBox(makeRow({nickname_, save, forget}));
    addHeaderTool(tools_);
    body().addWidget(notice_);

    listNicknames();
    connect(nickname_, &QComboBox::activated, this, &ProgressPage::showHistory);
    connect(&context.store.summary(), &store::AnswerSummary::caughtUp, this, &ProgressPage::listNicknames);
    connect(save, &QPushButton::clicked, this, &ProgressPage::chooseExportFile);
    connect(forget, &QPushButton::clicked, this, &ProgressPage::askToForget);
    setFirstFocus(nickname_->count() > 0 ? nickname_ : nullptr);
}

void ProgressPage::listNicknames() {
    nickname_->clear();
    nickname_->addItems(context().store.nicknames());
    nickname_->setCurrentIndex(
        std::max(0, nickname_->findText(context().preferences.nickname(), Qt::MatchFixedString)));
    tools_->setVisible(nickname_->count() > 0);
    showHistory();
}

void ProgressPage::showHistory() {
    delete content_;
    notice_->clear();
    if (nickname_->count() == 0) {
        auto* heading = new Label(tr("Nothing here yet"), TextRole::Title);
        auto* hint =
            new Label(tr("Finish any game, and its result will be kept under your nickname."), TextRole::Muted);
        heading->setAlignment(Qt::AlignHCenter);
        hint->setAlignment(Qt::AlignHCenter);
        content_ = makeBox(makeColumn({nullptr, heading, hint, nullptr}));
    } else {
        history_ = {context().store.results(nickname_->currentText()),
                    context().store.summary().tallies(nickname_->currentText())};
        content_ = new ScrollingColumn(makeColumn({ProgressCards::arena(history_), ProgressCards::trivia(history_),
                                                   ProgressCards::puzzle(history_), nullptr},
                                                  spacing::medium),
                                       900);
        content_->setFocusPolicy(Qt::TabFocus); // So that the keyboard can scroll it.
        content_->setAccessibleName(tr("Progress of %1").arg(nickname_->currentText()));
    }
    body().addWidget(content_, 1);
}

void ProgressPage::chooseExportFile() {
    askFileToSave(*this, tr("Export as CSV"), {tr("Spreadsheet"), {"*.csv"}},
                  QDir(documentsFolder()).filePath(tr("progress.csv")),
                  [this](const QString& path) { exportTo(path); });
}

void ProgressPage::exportTo(const QString& path) {
    const QString shownPath = QDir::toNativeSeparators(path);
    const QByteArray table =
        progressAsCsv(history_.results, context().store.answers(nickname_->currentText()), QLocale());
    if (const auto written = writeFileAtomically(path, table)) {
        notice_->say(Notice::Kind::Success, tr("Saved as %1").arg(shownPath));
    } else {
        notice_->say(Notice::Kind::Error, tr("%1 could not be saved: %2").arg(shownPath, written.error()));
    }
}

void ProgressPage::askToForget() {
    const QString nickname = nickname_->currentText();
    const auto forget = [this, nickname] {
        if (context().store.forget(nickname)) {
            listNicknames();
            notice_->say(Notice::Kind::Success, tr("The progress of %1 has been deleted.").arg(nickname));
        } else {
            notice_->say(Notice::Kind::Error, tr("The progress of %1 could not be deleted.").arg(nickname));
        }
    };
    context().navigator.ask({tr("Delete the progress of %1?").arg(nickname),
                             tr("The results, personal bests and questions to review will be gone for good."),
                             {{"confirmForget", tr("Delete"), ButtonRole::Danger, forget}}});
}

} // namespace triada
