<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.triada.Triada</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Triada</name>
  <summary>Three games to think with</summary>
  <summary xml:lang="es">Tres juegos para pensar</summary>
  <description>
    <p>Three games for families and classrooms, in Spanish and English. None of them needs the internet.</p>
    <p xml:lang="es">Tres juegos para la familia y el aula, en español y en inglés. Ninguno necesita internet.</p>
    <ul>
      <li>A turn-based arena for two to ten players, people or computer</li>
      <li xml:lang="es">Una arena por turnos para entre dos y diez jugadores, personas o bots</li>
      <li>Timed trivia, alone, as a family, in a duel or with a whole class on its phones, which opens Word and Moodle files and spreadsheets</li>
      <li xml:lang="es">Una trivia contrarreloj, en solitario, en familia, en duelo o con toda una clase desde sus teléfonos, que abre archivos de Word y de Moodle y hojas de cálculo</li>
      <li>A sliding number puzzle with a coach that knows the shortest way</li>
      <li xml:lang="es">Un puzle numérico con un entrenador que conoce el camino más corto</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.triada.Triada.desktop</launchable>
  <provides>
    <binary>triada</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
