<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>MatchWording</name>
    <message numerus="yes">
        <source>%1: %n point(s)</source>
        <translation>
            <numerusform>%1: %n point</numerusform>
            <numerusform>%1: %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left out: the pictures are too large to send.</source>
        <translation>
            <numerusform>%n question is left out: its pictures are too large to send.</numerusform>
            <numerusform>%n questions are left out: their pictures are too large to send.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left out: %1 has an older Triada.</source>
        <translation>
            <numerusform>%n question is left out: %1 has an older Triada.</numerusform>
            <numerusform>%n questions are left out: %1 has an older Triada.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::CategoryPicker</name>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::MissedList</name>
    <message numerus="yes">
        <source>%n question(s) to learn from</source>
        <translation>
            <numerusform>%n question to learn from</numerusform>
            <numerusform>%n questions to learn from</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::ResultPanel</name>
    <message numerus="yes">
        <source>%n question(s) played.</source>
        <translation>
            <numerusform>%n question played.</numerusform>
            <numerusform>%n questions played.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::SlotPanel</name>
    <message numerus="yes">
        <source>%n still empty. Answer again to send it like this.</source>
        <translation>
            <numerusform>%n still empty. Answer again to send it like this.</numerusform>
            <numerusform>%n still empty. Answer again to send it like this.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::StartPage</name>
    <message numerus="yes">
        <source>%Ln missed question(s) to review today.</source>
        <translation>
            <numerusform>%Ln missed question to review today.</numerusform>
            <numerusform>%Ln missed questions to review today.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All done. The next review is in %Ln day(s).</source>
        <translation>
            <numerusform>All done. The next review is in %Ln day.</numerusform>
            <numerusform>All done. The next review is in %Ln days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) played</source>
        <translation>
            <numerusform>%Ln day played</numerusform>
            <numerusform>%Ln days played</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) to reinforce.</source>
        <translation>
            <numerusform>%Ln question to reinforce.</numerusform>
            <numerusform>%Ln questions to reinforce.</numerusform>
        </translation>
    </message>
</context>
</TS>
