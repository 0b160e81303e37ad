<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BankMessages</name>
    <message numerus="yes">
        <source>%Ln question(s) left out.</source>
        <translation>
            <numerusform>%Ln question was left out.</numerusform>
            <numerusform>%Ln questions were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) on this file.</source>
        <translation>
            <numerusform>There is %Ln note on this file.</numerusform>
            <numerusform>There are %Ln notes on this file.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorTexts</name>
    <message numerus="yes">
        <source>%Ln question(s) could not be brought in.</source>
        <translation>
            <numerusform>%Ln question could not be brought in.</numerusform>
            <numerusform>%Ln questions could not be brought in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) of %1 could not be brought in.</source>
        <translation>
            <numerusform>%Ln question of %1 could not be brought in.</numerusform>
            <numerusform>%Ln questions of %1 could not be brought in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) will not be played until mended.</source>
        <translation>
            <numerusform>%Ln question will not be played until it is mended.</numerusform>
            <numerusform>%Ln questions will not be played until they are mended.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) added.</source>
        <translation>
            <numerusform>%Ln question added.</numerusform>
            <numerusform>%Ln questions added.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::BankChooser</name>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::ExportPage</name>
    <message numerus="yes">
        <source>The copy will have %Ln question(s).</source>
        <translation>
            <numerusform>The copy will have %Ln question.</numerusform>
            <numerusform>The copy will have %Ln questions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will not have the %Ln question(s) left out.</source>
        <translation>
            <numerusform>It will not have the %Ln question that was left out.</numerusform>
            <numerusform>It will not have the %Ln questions that were left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::PassageField</name>
    <message numerus="yes">
        <source>Reading or instruction, shared by %Ln question(s)</source>
        <translation>
            <numerusform>Reading or instruction, shared by %Ln question</numerusform>
            <numerusform>Reading or instruction, shared by %Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::QuestionList</name>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) deleted.</source>
        <translation>
            <numerusform>%Ln question deleted.</numerusform>
            <numerusform>%Ln questions deleted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::QuestionPane</name>
    <message numerus="yes">
        <source>And %n more problem(s).</source>
        <translation>
            <numerusform>And %n more problem.</numerusform>
            <numerusform>And %n more problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) selected</source>
        <translation>
            <numerusform>%Ln question selected</numerusform>
            <numerusform>%Ln questions selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them could not be read whole, and will not be played.</source>
        <translation>
            <numerusform>%Ln of them could not be read whole, and will not be played.</numerusform>
            <numerusform>%Ln of them could not be read whole, and will not be played.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::QuestionPreview</name>
    <message numerus="yes">
        <source>Pick the right answer. %Ln question(s) to go.</source>
        <translation>
            <numerusform>Pick the right answer. %Ln question to go.</numerusform>
            <numerusform>Pick the right answer. %Ln questions to go.</numerusform>
        </translation>
    </message>
</context>
</TS>
