<?xml version="1.0" encoding="UTF-8"?>
<trivia version="1" lang="es" title="Deprisa">
  <question type="textual" duration="8">
    <text>¿Quién escribió el Quijote?</text>
    <answer>Cervantes</answer>
  </question>
</trivia>
