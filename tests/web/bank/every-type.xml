<?xml version="1.0" encoding="UTF-8"?>
<trivia version="2" lang="es" title="Un poco de todo">
  <question type="single_choice" duration="90">
    <text>¿Qué río pasa por El Cairo?</text>
    <choice correct="true">Nilo</choice>
    <choice>Tigris</choice>
    <choice>Níger</choice>
    <choice>&lt;img src=x onerror=alert(1)&gt;</choice>
    <explanation>El Cairo está junto al comienzo del <b>delta</b>.</explanation>
  </question>
  <question type="numeric" duration="600">
    <text>¿Cuánto mide \(x\)?</text>
    <picture src="triangle.png" alt="Un triángulo rectángulo de catetos 3 y 4"/>
    <answer unit="cm">5</answer>
    <explanation>Por Pitágoras: \[x = \sqrt{3^2 + 4^2} = \sqrt{9 + 16} = \sqrt{25} = \frac{10}{2} = \frac{15}{3} = \frac{20}{4} = 5\]</explanation>
  </question>
  <question type="textual" duration="600">
    <text>¿Quién escribió <i>el Quijote</i>?</text>
    <answer>Cervantes</answer>
  </question>
  <question type="multiple_choice" duration="600">
    <text>¿Cuáles valen lo mismo que \(\frac{1}{2}\)?</text>
    <choice correct="true">\(\frac{2}{4}\)</choice>
    <choice correct="true">La mitad</choice>
    <choice>\(\sqrt{2}\)</choice>
    <choice>El doble</choice>
  </question>
  <question type="ordering" duration="600">
    <text>Ordena los planetas, desde el más <b>cercano</b> al Sol.</text>
    <item>Mercurio</item>
    <item>Venus</item>
    <item>Tierra</item>
    <item>Marte</item>
  </question>
  <question type="matching" duration="600">
    <text>Une cada sustancia con su fórmula.</text>
    <pair><left>Agua</left><right>H<sub>2</sub>O</right></pair>
    <pair><left>Sal común</left><right>NaCl</right></pair>
    <pair><left>Dióxido de carbono</left><right>\(\ce{CO2}\)</right></pair>
    <spare>KOH</spare>
  </question>
  <question type="gaps" duration="600">
    <text>El agua hierve a <gap numeric="true">100</gap> grados y al hacerlo se vuelve <gap><choice correct="true">vapor</choice><choice>hielo</choice><choice>granizo</choice></gap>.</text>
  </question>
  <question type="single_choice" duration="600">
    <passage>Marta salió de casa con tres fichas en el bolsillo. Una rodaba y las otras dos no. Perdió en el parque la que tenía cuatro lados, y regaló a su hermano la que rodaba. Al volver puso sobre la mesa la única que le quedaba, y se sentó a merendar sin pensar más en ello.</passage>
    <text>¿Qué ficha le queda?</text>
    <choice><picture src="a.png" alt="Círculo"/></choice>
    <choice><picture src="b.png" alt="Cuadrado"/></choice>
    <choice correct="true"><picture src="c.png" alt="Triángulo"/></choice>
  </question>
</trivia>
