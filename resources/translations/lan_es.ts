<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>MatchFiles</name>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>No se puede abrir «%1». %2</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>“%1” cannot be saved. %2</source>
        <translation>No se puede guardar «%1». %2</translation>
    </message>
    <message>
        <source>Arena matches</source>
        <translation>Partidas de la arena</translation>
    </message>
</context>
</TS>
