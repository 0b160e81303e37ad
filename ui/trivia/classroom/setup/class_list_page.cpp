#include "ui/trivia/classroom/setup/class_list_page.h"

#include "services/classroom/roster.h"
#include "ui/common/magnifier.h"
#include "ui/common/scrolling_column.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>

#include <algorithm>
#include <utility>

namespace triada::trivia {
namespace {

// Qt 6.4's own crashes on a clipboard or a selection that holds nothing.
class PastedNamesField final : public QPlainTextEdit {
protected:
    void insertFromMimeData(const QMimeData* source) override {
        if (source != nullptr && source->hasText()) {
            insertPlainText(source->text());
        }
    }
};

} // namespace

ClassListPage::ClassListPage(const Context& context, classroom::ClassArchive& archive, QString name)
    : Page(context, tr("Class list")),
      archive_(archive),
      savedName_(std::move(name)),
      name_(new QLineEdit(savedName_)),
      pasted_(new PastedNamesField),
      names_(new QListWidget) {
    name_->setObjectName("listName");
    name_->setMaxLength(60);
    name_->setPlaceholderText(tr("Year 5 B"));
    pasted_->setObjectName("pastedNames");
    pasted_->setTabChangesFocus(true);
    names_->setObjectName("listedNames");
    names_->setAccessibleName(tr("The names that pupils will pick from"));
    for (const classroom::ClassList& list : archive.classLists()) {
        if (list.name == savedName_) {
            pasted_->setPlainText(list.pupils.join('\n'));
        }
    }
    QPushButton* remove = makeButton("deleteList", tr("Delete"), Icon::Trash, ButtonRole::Danger);
    QPushButton* save = makeButton("saveList", tr("Save"), Icon::Check, ButtonRole::Primary);
    connect(pasted_, &QPlainTextEdit::textChanged, this, &ClassListPage::showNames);
    connect(remove, &QPushButton::clicked, this, &ClassListPage::askToDelete);
    connect(save, &QPushButton::clicked, this, &ClassListPage::save);

    QHBoxLayout* halves = makeRow({{makeField(tr("Paste the names, one on each line"), pasted_), 1},
                                   {makeColumn({count_, names_}, spacing::tiny), 1}},
                                  spacing::medium);
    QVBoxLayout* column =
        makeColumn({makeField(tr("Name of the class"), name_), {halves, 1}, notice_, makeRow({remove, nullptr, save})},
                   spacing::medium);
    body().addWidget(new ScrollingColumn(column, 860));
    magnifyOnLargeScreens(*this);
    remove->setHidden(savedName_.isEmpty());
    setFirstFocus(savedName_.isEmpty() ? static_cast<QWidget*>(name_) : pasted_);
    showNames();
}

void ClassListPage::showNames() {
    constexpr int mostRemarks = 3;
    const classroom::PastedRoster roster = classroom::readRoster(pasted_->toPlainText());
    names_->clear();
    names_->addItems(roster.names);
    count_->setText(tr("Pupils will pick from %Ln name(s)", nullptr, static_cast<int>(roster.names.size())));
    notice_->say(Notice::Kind::Info,
                 roster.remarks.mid(0, mostRemarks).join('\n') + (roster.remarks.size() > mostRemarks ? " …" : ""));
}

void ClassListPage::save() {
    const classroom::ClassList list{name_->text().simplified(), classroom::readRoster(pasted_->toPlainText()).names};
    if (list.name.isEmpty()) {
        notice_->say(Notice::Kind::Warning, tr("Give the class a name first."));
        name_->setFocus();
    } else if (list.pupils.isEmpty()) {
        notice_->say(Notice::Kind::Warning, tr("Paste the pupils' names first."));
        pasted_->setFocus();
    } else if (list.name != savedName_ &&
               std::ranges::count(archive_.classLists(), list.name, &classroom::ClassList::name) > 0) {
        notice_->say(Notice::Kind::Warning, tr("Another class list has that name."));
        name_->setFocus();
    } else if (!archive_.keepClassList(list)) {
        notice_->say(Notice::Kind::Error, tr("The list could not be saved."));
    } else {
        if (!savedName_.isEmpty() && savedName_ != list.name) {
            archive_.removeClassList(savedName_);
        }
        emit changed(list.name);
        context().navigator.pop();
    }
}

void ClassListPage::askToDelete() {
    const auto remove = [this] {
        if (archive_.removeClassList(savedName_)) {
            emit changed({});
            context().navigator.pop();
        } else {
            notice_->say(
                Notice::Kind::Error,
                tr("The list could not be wiped from the database, which is in use elsewhere or on a full disk."));
        }
    };
    context().navigator.ask({tr("Delete the list “%1”?").arg(savedName_),
                             tr("The reports of past classes are kept."),
                             {{"confirmDelete", tr("Delete"), ButtonRole::Danger, remove}}});
}

void ClassListPage::goBack() {
    if (!pasted_->document()->isModified() && name_->text() == savedName_) {
        Page::goBack();
        return;
    }
    context().navigator.ask({tr("Save the list?"),
                             tr("Otherwise your changes will be lost."),
                             {{"discard", tr("Discard"), ButtonRole::Danger, [this] { Page::goBack(); }},
                              {"confirmSave", tr("Save"), ButtonRole::Primary, [this] { save(); }}}});
}

} // namespace triada::trivia
