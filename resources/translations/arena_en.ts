<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>Too far: a move is at most %n cell(s), counting across plus up or down.</source>
        <translation>
            <numerusform>Too far: a move is at most %n cell, counting across plus up or down.</numerusform>
            <numerusform>Too far: a move is at most %n cells, counting across plus up or down.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The way round the rocks is longer than %n cell(s).</source>
        <translation>
            <numerusform>The way round the rocks is longer than %n cell.</numerusform>
            <numerusform>The way round the rocks is longer than %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The storm closes in %n round(s) from now.</source>
        <translation>
            <numerusform>The storm closes in %n round from now.</numerusform>
            <numerusform>The storm closes in %n rounds from now.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::arena::ReviewPanel</name>
    <message numerus="yes">
        <source>Only %n turn(s) was clearly a mistake.</source>
        <translation>
            <numerusform>Only %n turn was clearly a mistake.</numerusform>
            <numerusform>Only %n turns were clearly mistakes.</numerusform>
        </translation>
    </message>
</context>
</TS>
