#include "core/common/random.h"
#include "tests/services/editing/open_file.h"
#include "tests/support/property.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTest>

namespace triada::editing {
namespace {

using trivia::Draft;

// Writes a bank as untidily as a person might, and then edits it at random.
class UntidyAuthor {
public:
    explicit UntidyAuthor(Seed seed) : random_(seed) {}

    QByteArray file() {
        QByteArray text = oneOf({"", "<?xml version='1.0'?>\n", "\n<!-- top -->"}) + "<trivia title='t'>";
        for (int count = random_.between(0, 5); count > 0; --count) {
            const bool grouped = random_.between(0, 3) == 0;
            text += filler("outer") + (grouped ? "<group>" + question() + filler("outer") + "</group>" : question());
        }
        return text + filler("outer") + "</trivia>" + oneOf({"", "\n"});
    }

    void change(trivia::EditedBank& bank, bool mayDelete) {
        const int index = random_.between(0, std::max(0, bank.size() - 1));
        switch (bank.size() == 0 ? 0 : random_.between(0, 8)) {
        case 0:
            return bank.add(random_.between(0, bank.size()));
        case 1:
            return bank.duplicate({index});
        case 2:
            return bank.move({index}, random_.between(0, bank.size() - 1));
        case 3:
            return mayDelete ? bank.remove({index}) : bank.setTitle(words());
        default:
            return bank.edit({index}, [this](Draft& draft) { draft = altered(draft); });
        }
    }

private:
    QByteArray oneOf(const QByteArrayList& options) {
        return options[random_.between(0, static_cast<int>(options.size()) - 1)];
    }

    std::string words() {
        return oneOf({"a", "b", "1", "2,5", "", "x < y & \"z\" 'w'", "]]> -->", "ñ 🙂", "one\n  two",
                      "one\n\ntwo\tthree"})
            .toStdString();
    }

    // Each comment and unknown element bears a mark of its own.
    QByteArray filler(const QByteArray& kind) {
        const QByteArray mark = kind + QByteArray::number(++marks_) + '_';
        const QByteArrayList spaces{"", " ", "\n", "\n  ", "\n\n\t"};
        const QByteArray before = oneOf(spaces);
        const QByteArray middle = oneOf({"", "", "<!-- " + mark + " <question> -->", "<" + mark + " a='>'/>",
                                         "<?" + mark + " ?>", "<x><![CDATA[</x><!--" + mark + "]]></x>"});
        return before + middle + oneOf(spaces);
    }

    QByteArray question() {
        QByteArrayList parts{
            oneOf({"<text>Q</text>", "<TEXT>\n  wrapped\n  text\n</TEXT>", "<text>10<sup>2</sup></text>", "<text/>"}),
            oneOf({"", "<explanation xml:space='preserve'>a\n b</explanation>"})};
        for (int count = random_.between(0, 4); count > 0; --count) {
            parts << oneOf({"<choice>a</choice>", "<choice correct = '1'>b</choice >",
                            "<choice k=''><![CDATA[<c>]]></choice>", "<answer unit='m' tolerance='1'>1</answer>",
                            "<answer exact='true'>2</answer>"});
        }
        random_.shuffle(parts);
        QByteArray text = "<question type=" + oneOf({"'single_choice'", "\"numeric\"", "'Textual'"});
        text += oneOf({"", " duration='9 s'", "\n category='a/>'", " shuffle='no' exact='yes'"}) + '>';
        for (const QByteArray& part : parts) {
            text += filler("inner") + part;
        }
        return text + filler("inner") + "</question>";
    }

    template <class Option>
    void alter(std::vector<Option>& options, const Option& other) {
        const auto place = options.begin() + random_.between(0, static_cast<int>(options.size()));
        const int action = place == options.end() ? 0 : random_.between(0, 2);
        if (action == 0) {
            options.insert(place, other);
        } else if (action == 1) {
            options.erase(place);
        } else {
            *place = other;
        }
    }

    Draft altered(Draft draft) {
        const std::array texts{&draft.prompt.text, &draft.prompt.category, &draft.prompt.explanation, &draft.unit};
        switch (random_.between(0, 6)) {
        case 0:
            trivia::changeType(draft, random_.pick(trivia::allQuestionTypes));
            break;
        case 1:
            draft.shuffle = !draft.shuffle;
            draft.exact = !draft.exact;
            draft.prompt.duration = std::chrono::seconds(random_.between(1, 600));
            break;
        case 3:
            draft.prompt.passage = trivia::Passage({words()});
            draft.prompt.level = random_.between(0, 3);
            break;
        case 4:
            alter(draft.pairs, {{words()}, {words()}});
            alter(draft.spares, {words()});
            break;
        case 2:
            texts[random_.between(0, 3)]->assign(words());
            break;
        default:
            // No choice is repeated, since opening would merge the two.
            alter(draft.choices, {"c" + std::to_string(++marks_) + words(), random_.between(0, 1) == 1});
            alter(draft.answers, {words(), words()});
        }
        return draft;
    }

    Random random_;
    int marks_ = 0;
};

std::vector<Draft> essenceOf(const trivia::BankContents& contents) {
    std::vector<Draft> drafts;
    for (const trivia::EntryPtr& entry : contents.entries) {
        drafts.push_back(trivia::withoutUnusedFields(entry->draft));
    }
    return drafts;
}

// Calls `check(file, original, saved)` after a few random changes.
template <class Check>
bool holdsAfterEditing(bool mayDelete, Check check) {
    constexpr int cases = 50; // Each writes to the disk, and waits for it.
    return testing::holds(
        [&](Seed seed) {
            UntidyAuthor author(seed);
            const QByteArray original = author.file();
            OpenFile file(original);
            for (int count = *rc::gen::inRange(0, 12); count > 0; --count) {
                author.change(file.bank, mayDelete);
            }
            const QByteArray saved = file.saved();
            RC_LOG() << original.toStdString() << "\n--- was saved as ---\n" << saved.toStdString();
            check(file, original, saved);
        },
        cases);
}

void checkMarks(const QString& pattern, const QByteArray& original, const QByteArray& saved) {
    for (const auto& mark : QRegularExpression(pattern).globalMatch(QString::fromUtf8(original))) {
        RC_ASSERT(saved.contains(mark.captured().toUtf8()));
    }
}

} // namespace

class EditingPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsSavedReadsBackAndSavesTheSame() {
        QVERIFY(holdsAfterEditing(true, [](OpenFile& file, const QByteArray& /*original*/, const QByteArray& saved) {
            const trivia::BankContents edited = file.bank.contents();
            RC_ASSERT(file.saved() == saved);
            file.reopen();
            RC_ASSERT(file.bank.contents().title == edited.title);
            RC_ASSERT(essenceOf(file.bank.contents()) == essenceOf(edited));
            RC_ASSERT(file.saved() == saved);
        }));
    }

    void undoingEverythingRestoresTheBytes() {
        QVERIFY(holdsAfterEditing(true, [](OpenFile& file, const QByteArray& original, const QByteArray& saved) {
            checkMarks("outer\\d+_", original, saved);
            file.bank.history().setIndex(0);
            RC_ASSERT(file.saved() == original);
            file.bank.history().setIndex(file.bank.history().count());
            RC_ASSERT(file.saved() == saved);
        }));
    }

    void noCommentOrUnknownElementIsLostByEditing() {
        QVERIFY(holdsAfterEditing(false, [](OpenFile& /*file*/, const QByteArray& original, const QByteArray& saved) {
            checkMarks("(inner|outer)\\d+_", original, saved);
        }));
    }
};

TRIADA_TEST(EditingPropertiesTest)

} // namespace triada::editing

#include "properties_test.moc"
