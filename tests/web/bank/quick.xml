<?xml version="1.0" encoding="UTF-8"?>
<trivia version="1" lang="es" title="Deprisa">
  <question type="textual" duration="8">
    <text>¿Quién escribió el Quijote?</text>
    <answer>Cervantes</answer>
  </question>
  <question type="single_choice" duration="600">
    <text>¿Cuál es un río?</text>
    <choice>Nilo</choice>
    <choice>Ebro</choice>
    <choice correct="true">A y B</choice>
  </question>
</trivia>
