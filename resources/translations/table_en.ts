<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>triada::trivia::SeatStrip</name>
    <message numerus="yes">
        <source>%Ln right answer(s)</source>
        <translation>
            <numerusform>%Ln right answer</numerusform>
            <numerusform>%Ln right answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln point(s)</source>
        <translation>
            <numerusform>%1: %Ln point</numerusform>
            <numerusform>%1: %Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::TableSetupPage</name>
    <message numerus="yes">
        <source>A player waits %n second(s) before buzzing for each level above the easiest player&apos;s.</source>
        <translation>
            <numerusform>A player waits %n second before buzzing for each level above the easiest player&apos;s.</numerusform>
            <numerusform>A player waits %n seconds before buzzing for each level above the easiest player&apos;s.</numerusform>
        </translation>
    </message>
</context>
</TS>
