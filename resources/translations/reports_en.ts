<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ClassReport</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::classroom::SummaryTab</name>
    <message numerus="yes">
        <source>Play the %n most missed again</source>
        <translation>
            <numerusform>Play the most missed again</numerusform>
            <numerusform>Play the %n most missed again</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 came %n question(s) late.</source>
        <translation>
            <numerusform>%1 came %n question late.</numerusform>
            <numerusform>%1 came %n questions late.</numerusform>
        </translation>
    </message>
</context>
</TS>
