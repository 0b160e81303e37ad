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
        <source>The lowest level gets a head start: each level above it waits %n second(s) longer to buzz.</source>
        <translation>
            <numerusform>The lowest level gets a head start: each level above it waits %n second longer to buzz.</numerusform>
            <numerusform>The lowest level gets a head start: each level above it waits %n seconds longer to buzz.</numerusform>
        </translation>
    </message>
</context>
</TS>
