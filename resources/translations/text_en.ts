<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>triada::trivia::WorksheetPage</name>
    <message numerus="yes">
        <source>Saved %Ln page(s) in %1.</source>
        <translation>
            <numerusform>Saved %Ln page in %1.</numerusform>
            <numerusform>Saved %Ln pages in %1.</numerusform>
        </translation>
    </message>
</context>
</TS>
