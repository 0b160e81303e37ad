<trivia version="2" lang="es">
  <passage id="nilo">El <b>Nilo</b> crece
    cada verano.</passage>
  <question type="multiple_choice" points="2,5" level="2" passage="nilo">
    <text>¿Cuáles son <u>primos</u>, si \(x^2&gt;1\)?</text>
    <choice correct="true">2</choice><choice correct="true">7</choice><choice>9</choice>
  </question>
  <question type="ordering"><text>Ordena</text><item>a</item><item>b</item><item>a</item></question>
  <question type="matching">
    <text>Une</text>
    <pair><left>Perú</left><right>Lima</right></pair>
    <pair><left>Chile</left><right>Santiago</right></pair>
    <spare>Quito</spare>
  </question>
  <question type="gaps">
    <text>El Ebro nace en <gap>Cantabria</gap>, mide <gap tolerance="30">930</gap> km y pasa por
      <gap><choice>Toledo</choice><choice correct="true">Zaragoza</choice></gap>.</text>
  </question>
  <question type="numeric">
    <text>Pista</text><answer unit="m">400</answer><answer credit="50%" tolerance="10">400</answer>
    <unit multiplier="0.001">km</unit>
  </question>
  <question type="textual" card="true"><text>cantar</text><answer>cantó</answer><answer correct="false">canto</answer></question>
</trivia>
