<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>triada::puzzle::BoardPage</name>
    <message numerus="yes">
        <source>You have made %n move(s). This cannot be undone.</source>
        <translation>
            <numerusform>You have made %n move. This cannot be undone.</numerusform>
            <numerusform>You have made %n moves. This cannot be undone.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::puzzle::PlayPage</name>
    <message numerus="yes">
        <source>The goal is %n move(s) away.</source>
        <translation>
            <numerusform>The goal is %n move away.</numerusform>
            <numerusform>The goal is %n moves away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way takes %n move(s), and may not be the shortest.</source>
        <translation>
            <numerusform>This way takes %n move, and may not be the shortest.</numerusform>
            <numerusform>This way takes %n moves, and may not be the shortest.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::puzzle::ResultPanel</name>
    <message numerus="yes">
        <source>%n move(s) to go</source>
        <translation>
            <numerusform>%n move to go</numerusform>
            <numerusform>%n moves to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n move(s) to go</source>
        <translation>
            <numerusform>About %n move to go</numerusform>
            <numerusform>About %n moves to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::puzzle::Review</name>
    <message numerus="yes">
        <source>Distance to the goal. ▲ %n move(s) lost ground.</source>
        <translation>
            <numerusform>Distance to the goal. ▲ %n move lost ground.</numerusform>
            <numerusform>Distance to the goal. ▲ %n moves lost ground.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest way: %n move(s).</source>
        <translation>
            <numerusform>The shortest way: %n move.</numerusform>
            <numerusform>The shortest way: %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A good way, maybe not the shortest: %n move(s).</source>
        <translation>
            <numerusform>A good way, maybe not the shortest: %n move.</numerusform>
            <numerusform>A good way, maybe not the shortest: %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::puzzle::Wording</name>
    <message numerus="yes">
        <source>Row %1 has %n number(s), but the first row has %2.</source>
        <translation>
            <numerusform>Row %1 has %n number, but the first row has %2.</numerusform>
            <numerusform>Row %1 has %n numbers, but the first row has %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n number(s) cannot fill a square board from 2×2 to 10×10. For another shape, put / between the rows.</source>
        <translation>
            <numerusform>%n number cannot fill a square board from 2×2 to 10×10. For another shape, put / between the rows.</numerusform>
            <numerusform>%n numbers cannot fill a square board from 2×2 to 10×10. For another shape, put / between the rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n number(s), but a %1 board needs %2.</source>
        <translation>
            <numerusform>Found %n number, but a %1 board needs %2.</numerusform>
            <numerusform>Found %n numbers, but a %1 board needs %2.</numerusform>
        </translation>
    </message>
</context>
</TS>
