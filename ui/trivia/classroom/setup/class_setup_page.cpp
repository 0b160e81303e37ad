#include "ui/trivia/classroom/setup/class_setup_page.h"

#include "ui/common/magnifier.h"
#include "ui/common/scrolling_column.h"
#include "ui/common/segmented.h"
#include "ui/trivia/classroom/manual.h"
#include "ui/trivia/classroom/setup/class_list_page.h"
#include "ui/trivia/screens/category_picker.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QListView>
#include <QSpinBox>

#include <algorithm>
#include <utility>

namespace triada::trivia {

ClassSetupPage::ClassSetupPage(const Context& context, classroom::ClassArchive& archive, QuestionSource source)
    : Page(context, tr("A class: %1").arg(source.title)),
      archive_(archive),
      source_(std::move(source)),
      choices_(ClassChoices::recall(context.preferences, source_)),
      count_(makeNumberBox("questionsToAsk", 0, 0, 0)),
      bonus_(makeCheckBox("speedBonus", tr("Speed bonus"))),
      teams_(new QComboBox),
      lists_(new QComboBox) {
    setHelpTopic(HelpTopic::Class);
    setRules(ClassManual::rules());
    QHBoxLayout* halves = makeRow({{makeQuestions(), 1}, {makeRules(), 1}}, spacing::medium);
    // The button stays in view in a low window, and near the form in a tall one.
    QWidget* form = makeBox(
        makeColumn({new ScrollingColumn(halves, 1160), makeBox(makeRow({nullptr, open_, nullptr}))}, spacing::medium));
    form->setMaximumHeight(680);
    body().addLayout(makeColumn({nullptr, {form, 1000}, nullptr}, 0));
    open_->setFont(fontFor(TextRole::Title));
    connect(open_, &QPushButton::clicked, this, &ClassSetupPage::open);
    setFirstFocus(open_);
    magnifyOnLargeScreens(*this);
    showLists();
    showChoices();
}

bool ClassSetupPage::acceptsFile(const QString& path) const {
    return QFileInfo(path).isFile();
}

QWidget* ClassSetupPage::makeQuestions() {
    auto* categories = new CategoryPicker;
    auto* list = new QListView;
    list->setObjectName("questionChecklist");
    list->setAccessibleName(tr("Questions"));
    list->setModel(&checklist_);
    list->setItemDelegate(new PackedTextDelegate(list));
    list->setUniformItemSizes(true);
    list->setLayoutMode(QListView::Batched);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list->setMinimumHeight(4 * fontMetrics().height());
    count_->setAccessibleName(tr("How many questions"));
    outOf_->setWordWrap(false);
    auto* order = new Segmented("order", {tr("In order"), tr("Shuffled")}, choices_.shuffled ? 1 : 0);
    order->setAccessibleName(tr("Order"));

    connect(&checklist_, &QuestionChecklist::changed, this, &ClassSetupPage::showCount);
    connect(categories, &CategoryPicker::changed, this,
            [this, categories] { checklist_.setQuestions(categories->questions()); });
    connect(tickAll_, &QPushButton::clicked, this, [this] { checklist_.tickAll(checklist_.ticked().empty()); });
    connect(count_, &QSpinBox::valueChanged, this, [this](int count) { choices_.count = count; });
    connect(order, &Segmented::changed, this, [this](int index) { choices_.shuffled = index == 1; });
    categories->setPicked(source_.categories);
    categories->setBank(source_.bank);

    auto* card = new Card;
    card->column().addLayout(makeColumn({makeRow({new Label(tr("Questions"), TextRole::Heading), nullptr, tickAll_}),
                                         {list, 1},
                                         makeRow({count_, outOf_, nullptr, order})}));
    QWidget* box = makeBox(makeColumn({{categories, 2}, {card, 3}}, spacing::medium));
    categories->setVisible(categories->offersAChoice());
    return box;
}

QWidget* ClassSetupPage::makeRules() {
    const auto choice = [this]<class Option>(const QString& name, const QStringList& options, Option& chosen) {
        auto* control = new Segmented(name, options, static_cast<int>(chosen));
        connect(control, &Segmented::changed, this, [this, &chosen](int index) {
            chosen = static_cast<Option>(index);
            showChoices();
        });
        return control;
    };
    Segmented* kind = choice("kind", {tr("Game"), tr("Test"), tr("Show of hands")}, choices_.kind);
    kind->setAccessibleName(tr("Kind of class"));
    pace_ = choice("pace", {tr("Teacher-led"), tr("Automatic"), tr("Self-paced")}, choices_.pace);
    Segmented* timer = choice("timer", {tr("On"), tr("Twice as long"), tr("Off")}, choices_.timer);
    hint_->setObjectName("kindHint");
    hint_->setAlignment(Qt::AlignTop);

    connect(bonus_, &QCheckBox::clicked, this, [this](bool on) { choices_.speedBonus = on; });
    teams_->setObjectName("teams");
    teams_->setAccessibleName(tr("Teams"));
    teams_->addItem(tr("No teams"), 0);
    for (int teams = 2; teams <= quiz::maxTeams; ++teams) {
        teams_->addItem(tr("%n team(s)", nullptr, teams), teams);
    }
    connect(teams_, &QComboBox::activated, this, [this] { choices_.teams = teams_->currentData().toInt(); });

    auto* card = new Card;
    card->column().addLayout(makeColumn({kind,
                                         {hint_, 1},
                                         makeField(tr("Pace"), pace_),
                                         nullptr,
                                         makeField(tr("Timer"), timer),
                                         nullptr,
                                         makeRow({teams_, bonus_}, spacing::medium),
                                         nullptr,
                                         makeClassList(),
                                         nullptr}));
    return card;
}

QWidget* ClassSetupPage::makeClassList() {
    lists_->setObjectName("classList");
    lists_->setAccessibleName(tr("Class list"));
    lists_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    lists_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QPushButton* add = makeButton("newList", tr("Class list"), Icon::Plus);
    add->setAccessibleName(tr("Paste a new class list"));
    connect(lists_, &QComboBox::activated, this, [this] {
        choices_.listName = lists_->currentData().toString();
        showLists();
    });
    connect(editList_, &QPushButton::clicked, this, [this] { editList(choices_.listName); });
    connect(add, &QPushButton::clicked, this, [this] { editList({}); });
    listRow_ = makeBox(makeRow({lists_, editList_, add}));
    return listRow_;
}

void ClassSetupPage::showLists() {
    lists_->clear();
    lists_->addItem(tr("Pupils type a name"));
    for (const classroom::ClassList& list : archive_.classLists()) {
        lists_->addItem(QString("%1 (%2)").arg(list.name, QString::number(list.pupils.size())), list.name);
    }
    lists_->setCurrentIndex(std::max(0, lists_->findData(choices_.listName)));
    editList_->setVisible(lists_->currentIndex() > 0);
}

void ClassSetupPage::editList(const QString& name) {
    auto* page = new ClassListPage(context(), archive_, name);
    connect(page, &ClassListPage::changed, this, [this](const QString& kept) {
        choices_.listName = kept;
        showLists();
    });
    context().navigator.push(page);
}

// The number that the teacher asked for is kept while fewer questions are ticked.
void ClassSetupPage::showCount() {
    const int ticked = static_cast<int>(checklist_.ticked().size());
    const QSignalBlocker blocker(count_);
    count_->setRange(std::min(ticked, 1), std::min(ticked, classroom::maxQuestions));
    count_->setValue(choices_.count);
    outOf_->setText(tr("of %L1").arg(ticked));
    tickAll_->setText(ticked == 0 ? tr("Tick all") : tr("Untick all"));
    open_->setEnabled(ticked > 0);
}

void ClassSetupPage::showChoices() {
    const quiz::Settings settings = choices_.settings();
    const bool isGame = choices_.kind == ClassChoices::Kind::Game;
    const QSignalBlocker blocker(pace_);
    pace_->choose(static_cast<int>(settings.pace));
    pace_->setEnabled(isGame);
    bonus_->setChecked(settings.speedBonus);
    bonus_->setEnabled(isGame && settings.timed);
    teams_->setCurrentIndex(teams_->findData(settings.teams));
    teams_->setEnabled(isGame);
    listRow_->setEnabled(choices_.kind != ClassChoices::Kind::ShowOfHands);
    hint_->setText(describeKind());
    open_->setText(listRow_->isEnabled() ? tr("Open the class") : tr("Start"));
}

QString ClassSetupPage::describeKind() const {
    if (choices_.kind == ClassChoices::Kind::Test) {
        return tr("Each pupil gets an order of their own, and sees no answer until you end the test.");
    }
    if (choices_.kind == ClassChoices::Kind::ShowOfHands) {
        return tr("No phones: the class reads the projector and answers aloud or by hand.");
    }
    if (choices_.pace == quiz::Pace::Own) {
        return tr("Each pupil goes at their own pace, and the projector shows how far they are.");
    }
    return choices_.pace == quiz::Pace::Led
               ? tr("Everyone answers from a phone at once, and you decide when to go on.")
               : tr("Everyone answers from a phone at once, and the game goes on by itself.");
}

void ClassSetupPage::open() {
    choices_.remember(context().preferences, source_);
    emit planned(choices_.plan(source_.title, checklist_.ticked(), archive_, context().seeds.next()));
}

} // namespace triada::trivia
