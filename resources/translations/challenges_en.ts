<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ChallengeWording</name>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>Win in %n turn</numerusform>
            <numerusform>Win in %n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::arena::ChallengePage</name>
    <message numerus="yes">
        <source>Win in %n turn(s) for more stars.</source>
        <translation>
            <numerusform>Win in %n turn for more stars.</numerusform>
            <numerusform>Win in %n turns for more stars.</numerusform>
        </translation>
    </message>
</context>
</TS>
