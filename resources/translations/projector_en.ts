<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ClassOpener</name>
    <message numerus="yes">
        <source>“%1”, with %Ln pupil(s). Every answer is kept, and the phones come back by themselves.</source>
        <translation>
            <numerusform>“%1”, with %Ln pupil. Every answer is kept, and the phones come back by themselves.</numerusform>
            <numerusform>“%1”, with %Ln pupils. Every answer is kept, and the phones come back by themselves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Placing</name>
    <message numerus="yes">
        <source>Place %1: %2, %Ln point(s)</source>
        <translation>
            <numerusform>Place %1: %2, %Ln point</numerusform>
            <numerusform>Place %1: %2, %Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::AnswerTiles</name>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln pupil</numerusform>
            <numerusform>%Ln pupils</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::ClassListPage</name>
    <message numerus="yes">
        <source>Pupils will pick from %Ln name(s)</source>
        <translation>
            <numerusform>Pupils will see %Ln name</numerusform>
            <numerusform>Pupils will pick from %Ln names</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::ClassPage</name>
    <message numerus="yes">
        <source>%Ln pupil(s) still working. What they have not answered earns nothing.</source>
        <translation>
            <numerusform>%Ln pupil is still working. What they have not answered earns nothing.</numerusform>
            <numerusform>%Ln pupils are still working. What they have not answered earns nothing.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::ClassSetupPage</name>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n team</numerusform>
            <numerusform>%n teams</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::LobbyScene</name>
    <message numerus="yes">
        <source>%1 of %Ln pupil(s)</source>
        <translation>
            <numerusform>%1 of %Ln pupil</numerusform>
            <numerusform>%1 of %Ln pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln pupil</numerusform>
            <numerusform>%Ln pupils</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::Podium</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::TeacherBar</name>
    <message numerus="yes">
        <source>Add %n second(s)</source>
        <translation>
            <numerusform>Add %n second</numerusform>
            <numerusform>Add %n seconds</numerusform>
        </translation>
    </message>
</context>
</TS>
