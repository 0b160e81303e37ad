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
    <message numerus="yes">
        <source>Wrote %Ln page(s).</source>
        <translation>
            <numerusform>Wrote %Ln page.</numerusform>
            <numerusform>Wrote %Ln pages.</numerusform>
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
    <message numerus="yes">
        <source>GIFT has no duration, points, level, unit, exact spelling or fixed order: those of %n question(s) are kept in comments that only Triada reads.</source>
        <translation>
            <numerusform>GIFT has no duration, points, level, unit, exact spelling or fixed order: those of %n question are kept in comments that only Triada reads.</numerusform>
            <numerusform>GIFT has no duration, points, level, unit, exact spelling or fixed order: those of %n questions are kept in comments that only Triada reads.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The choices of %n question(s) depend on their order, and GIFT cannot stop Moodle shuffling them. Moodle XML can.</source>
        <translation>
            <numerusform>The choices of %n question depend on their order, and GIFT cannot stop Moodle shuffling them. Moodle XML can.</numerusform>
            <numerusform>The choices of %n questions depend on their order, and GIFT cannot stop Moodle shuffling them. Moodle XML can.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From GIFT, Moodle reads only the first gap of %n question(s). From Moodle XML it reads them all.</source>
        <translation>
            <numerusform>From GIFT, Moodle reads only the first gap of %n question. From Moodle XML it reads them all.</numerusform>
            <numerusform>From GIFT, Moodle reads only the first gap of %n questions. From Moodle XML it reads them all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moodle will want the accents in the answers of %n question(s), which Triada also accepts without them.</source>
        <translation>
            <numerusform>Moodle will want the accents in the answers of %n question, which Triada also accepts without them.</numerusform>
            <numerusform>Moodle will want the accents in the answers of %n questions, which Triada also accepts without them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moodle takes no fractions as numbers: the answers of %n question(s) are written as decimals.</source>
        <translation>
            <numerusform>Moodle takes no fractions as numbers: the answers of %n question are written as decimals.</numerusform>
            <numerusform>Moodle takes no fractions as numbers: the answers of %n questions are written as decimals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The credits of %n question(s) are not among Moodle&apos;s grades. When importing, choose “Nearest grade if not listed”.</source>
        <translation>
            <numerusform>The credits of %n question are not among Moodle&apos;s grades. When importing, choose “Nearest grade if not listed”.</numerusform>
            <numerusform>The credits of %n questions are not among Moodle&apos;s grades. When importing, choose “Nearest grade if not listed”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moodle shows the right-hand side of a pair as plain text: %n question(s) lost emphasis or formulas there.</source>
        <translation>
            <numerusform>Moodle shows the right-hand side of a pair as plain text: %n question lost emphasis or formulas there.</numerusform>
            <numerusform>Moodle shows the right-hand side of a pair as plain text: %n questions lost emphasis or formulas there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left out: this format cannot hold their type, or pictures among their answers.</source>
        <translation>
            <numerusform>%n question left out: this format cannot hold its type, or pictures among its answers.</numerusform>
            <numerusform>%n questions left out: this format cannot hold their type, or pictures among their answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level or the finer judging of %n question(s) is kept in tags that only Triada reads.</source>
        <translation>
            <numerusform>The level or the finer judging of %n question is kept in tags that only Triada reads.</numerusform>
            <numerusform>The level or the finer judging of %n questions is kept in tags that only Triada reads.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>CSV cannot hold %n question(s) with pictures as choices, or with parts that do not fit in a cell.</source>
        <translation>
            <numerusform>CSV cannot hold %n question with pictures as choices, or with parts that do not fit in a cell.</numerusform>
            <numerusform>CSV cannot hold %n questions with pictures as choices, or with parts that do not fit in a cell.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>CSV cannot hold passages: %n question(s) will play without one.</source>
        <translation>
            <numerusform>CSV cannot hold passages: %n question will play without one.</numerusform>
            <numerusform>CSV cannot hold passages: %n questions will play without one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>CSV cannot hold emphasis: %n question(s) will look plainer.</source>
        <translation>
            <numerusform>CSV cannot hold emphasis: %n question will look plainer.</numerusform>
            <numerusform>CSV cannot hold emphasis: %n questions will look plainer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>CSV cannot hold weights, answers listed as wrong, other units or a card&apos;s articles: %n question(s) will be judged more simply.</source>
        <translation>
            <numerusform>CSV cannot hold weights, answers listed as wrong, other units or a card&apos;s articles: %n question will be judged more simply.</numerusform>
            <numerusform>CSV cannot hold weights, answers listed as wrong, other units or a card&apos;s articles: %n questions will be judged more simply.</numerusform>
        </translation>
    </message>
</context>
</TS>
