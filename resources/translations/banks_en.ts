<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BankCommands</name>
    <message numerus="yes">
        <source>Wrote %n question(s) as %1.</source>
        <translation>
            <numerusform>Wrote %n question as %1.</numerusform>
            <numerusform>Wrote %n questions as %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message numerus="yes">
        <source>This format cannot hold pictures: %n question(s) lost theirs. Trivia.xml and Moodle XML can.</source>
        <translation>
            <numerusform>This format cannot hold pictures: %n question lost its picture. Trivia.xml and Moodle XML can.</numerusform>
            <numerusform>This format cannot hold pictures: %n questions lost theirs. Trivia.xml and Moodle XML can.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GIFT has no duration, unit, exact spelling or fixed order: those of %n question(s) are kept in comments that only Triada reads.</source>
        <translation>
            <numerusform>GIFT has no duration, unit, exact spelling or fixed order: those of %n question are kept in comments that only Triada reads.</numerusform>
            <numerusform>GIFT has no duration, unit, exact spelling or fixed order: those of %n questions are kept in comments that only Triada reads.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moodle will mistake the “-&gt;” in the answers of %n question(s) for matching pairs.</source>
        <translation>
            <numerusform>Moodle will mistake the “-&gt;” in the answers of %n question for matching pairs.</numerusform>
            <numerusform>Moodle will mistake the “-&gt;” in the answers of %n questions for matching pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moodle has no time limit for a question: the duration of %n question(s) is kept in a tag that only Triada reads.</source>
        <translation>
            <numerusform>Moodle has no time limit for a question: the duration of %n question is kept in a tag that only Triada reads.</numerusform>
            <numerusform>Moodle has no time limit for a question: the duration of %n questions is kept in a tag that only Triada reads.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message numerus="yes">
        <source>Wrote %Ln page(s).</source>
        <translation>
            <numerusform>Wrote %Ln page.</numerusform>
            <numerusform>Wrote %Ln pages.</numerusform>
        </translation>
    </message>
</context>
</TS>
