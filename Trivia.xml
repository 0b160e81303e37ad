<?xml version="1.0" encoding="UTF-8"?>
<!--
  Banco de preguntas de Triada en español.
  Las preguntas y sus niveles son obra de un modelo de lenguaje (model-written).
  docs/dev/questions.md explica qué se comprobó y con qué datos.
-->
<trivia version="2" lang="es" title="Cultura general">

  <!-- Geografía -->
  <question type="single_choice" duration="15" category="Geografía" level="3">
    <text>¿Cuál es la capital de Australia?</text>
    <choice>Perth</choice>
    <choice>Sídney</choice>
    <choice correct="true">Canberra</choice>
    <choice>Darwin</choice>
    <explanation>Canberra se construyó para ser capital y zanjar así la rivalidad entre Sídney y Melbourne.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="3">
    <text>¿Cuál es la capital de Canadá?</text>
    <choice correct="true">Ottawa</choice>
    <choice>Montreal</choice>
    <choice>Vancouver</choice>
    <choice>Toronto</choice>
    <explanation>Ottawa está en la provincia de Ontario, y solo un río la separa de la de Quebec.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="2">
    <text>¿Qué río pasa por El Cairo?</text>
    <choice>Congo</choice>
    <choice correct="true">Nilo</choice>
    <choice>Tigris</choice>
    <choice>Níger</choice>
    <explanation>Al norte de El Cairo, el Nilo se abre en un gran delta antes de llegar al Mediterráneo.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="2">
    <text>¿En qué país está el Aconcagua?</text>
    <choice>Colombia</choice>
    <choice>Chile</choice>
    <choice>Bolivia</choice>
    <choice correct="true">Argentina</choice>
    <explanation>Se alza en la provincia de Mendoza y, con casi 7000 metros, es la cumbre más alta de América.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="2">
    <text>¿Qué cordillera separa España de Francia?</text>
    <choice correct="true">Los Pirineos</choice>
    <choice>Los Cárpatos</choice>
    <choice>Los Alpes</choice>
    <choice>Los Apeninos</choice>
    <explanation>Los Pirineos van del Cantábrico al Mediterráneo, y entre sus valles se encuentra Andorra.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="3">
    <text>¿Qué dos países comparten el lago Titicaca?</text>
    <choice>Bolivia y Paraguay</choice>
    <choice>Ecuador y Colombia</choice>
    <choice>Chile y Perú</choice>
    <choice correct="true">Perú y Bolivia</choice>
    <explanation>El Titicaca está en el altiplano andino, a unos 3800 metros sobre el nivel del mar.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="2">
    <text>¿Cuál de estos países no tiene costa?</text>
    <choice>Uruguay</choice>
    <choice correct="true">Paraguay</choice>
    <choice>Ecuador</choice>
    <choice>Honduras</choice>
    <explanation>Los barcos de Paraguay llegan al Atlántico bajando por los ríos Paraguay y Paraná.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="3">
    <text>¿En qué país está el desierto de Atacama?</text>
    <choice>Egipto</choice>
    <choice>Mongolia</choice>
    <choice correct="true">Chile</choice>
    <choice>México</choice>
    <explanation>Atacama es tan seco y despejado que alberga grandes observatorios astronómicos.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="2">
    <text>¿A qué país pertenecen las islas Galápagos?</text>
    <choice>Perú</choice>
    <choice correct="true">Ecuador</choice>
    <choice>Colombia</choice>
    <choice>Costa Rica</choice>
    <explanation>Son islas volcánicas del Pacífico, situadas a unos mil kilómetros de la costa ecuatoriana.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="2">
    <text>¿Qué estrecho une el Atlántico con el Mediterráneo?</text>
    <choice>El de Bering</choice>
    <choice>El de Ormuz</choice>
    <choice correct="true">El de Gibraltar</choice>
    <choice>El de Magallanes</choice>
    <explanation>En su parte más angosta, solo unos 14 kilómetros separan Europa de África.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="2">
    <text>¿Cuál es la moneda de Japón?</text>
    <choice correct="true">El yen</choice>
    <choice>El yuan</choice>
    <choice>La rupia</choice>
    <choice>El won</choice>
    <explanation>El yen se creó en 1871, y su nombre viene de una palabra que significa «redondo».</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="3">
    <text>¿Qué país tiene una moneda con nombre de ave, el quetzal?</text>
    <choice>Honduras</choice>
    <choice>Costa Rica</choice>
    <choice>Nicaragua</choice>
    <choice correct="true">Guatemala</choice>
    <explanation>Los antiguos mayas apreciaban mucho las largas plumas verdes del quetzal.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="3">
    <text>¿En qué país está el Kilimanjaro?</text>
    <choice>Etiopía</choice>
    <choice correct="true">Tanzania</choice>
    <choice>Nigeria</choice>
    <choice>Marruecos</choice>
    <explanation>El Kilimanjaro es un volcán de casi 5900 metros y la montaña más alta de África.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="3">
    <text>¿Cuál de estas ciudades está en el hemisferio sur?</text>
    <choice>Caracas</choice>
    <choice>Bogotá</choice>
    <choice correct="true">Lima</choice>
    <choice>Manila</choice>
    <explanation>Lima se encuentra a unos 12 grados al sur del ecuador, a orillas del Pacífico.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="3">
    <text>¿Cuál de estas capitales está más al norte?</text>
    <choice correct="true">Reikiavik</choice>
    <choice>Helsinki</choice>
    <choice>Moscú</choice>
    <choice>Oslo</choice>
    <explanation>La capital de Islandia está a 64 grados de latitud norte, cerca del círculo polar ártico.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="2">
    <text>¿Qué ciudad tiene una parte en Europa y otra en Asia?</text>
    <choice>Teherán</choice>
    <choice>Atenas</choice>
    <choice>Sofía</choice>
    <choice correct="true">Estambul</choice>
    <explanation>El estrecho del Bósforo atraviesa Estambul y separa su orilla europea de la asiática.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="3">
    <text>¿Qué río atraviesa Viena y Budapest?</text>
    <choice correct="true">Danubio</choice>
    <choice>Ródano</choice>
    <choice>Rin</choice>
    <choice>Vístula</choice>
    <explanation>El Danubio nace en la Selva Negra alemana y desemboca en el mar Negro.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="2">
    <text>¿En qué océano está Madagascar?</text>
    <choice>En el Atlántico</choice>
    <choice>En el Ártico</choice>
    <choice correct="true">En el Índico</choice>
    <choice>En el Pacífico</choice>
    <explanation>El canal de Mozambique separa esta gran isla de la costa oriental de África.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="3">
    <text>¿Qué país comparte la isla de La Española con la República Dominicana?</text>
    <choice>Bahamas</choice>
    <choice>Barbados</choice>
    <choice>Jamaica</choice>
    <choice correct="true">Haití</choice>
    <explanation>Haití ocupa el oeste de la isla, y allí se hablan el criollo haitiano y el francés.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="3">
    <text>¿En qué país está la catarata llamada Salto Ángel?</text>
    <choice>Colombia</choice>
    <choice correct="true">Venezuela</choice>
    <choice>Ecuador</choice>
    <choice>Brasil</choice>
    <explanation>Sus aguas caen desde el Auyantepuy, una montaña de cima plana del parque nacional Canaima.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" level="3">
    <text>¿Cuál es la capital de Marruecos?</text>
    <choice>Marrakech</choice>
    <choice>Tánger</choice>
    <choice correct="true">Rabat</choice>
    <choice>Casablanca</choice>
    <explanation>Rabat está en la costa atlántica, en la desembocadura del río Bu Regreg.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geografía" shuffle="false" level="2">
    <text>¿Verdadero o falso? La línea del ecuador atraviesa Brasil.</text>
    <choice correct="true">Verdadero</choice>
    <choice>Falso</choice>
    <explanation>El ecuador cruza el norte de Brasil y pasa por la ciudad de Macapá.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geografía" level="2">
    <text>¿A cuántos grados de latitud norte está el polo norte?</text>
    <answer unit="grados">90</answer>
    <explanation>La latitud se mide desde el ecuador, que está a 0 grados, hasta los polos.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geografía" level="2">
    <text>¿Cuántos grados de longitud le corresponden al meridiano de Greenwich?</text>
    <answer unit="grados">0</answer>
    <explanation>En 1884 se acordó medir las longitudes desde el observatorio de Greenwich, en Londres.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geografía" level="3">
    <text>¿Cuántos metros de altura tiene el Everest? (Margen: 200 m)</text>
    <answer tolerance="200" unit="m">8849</answer>
    <explanation>Su cumbre, en la frontera entre Nepal y China, está a unos 8849 metros sobre el nivel del mar.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geografía" level="3">
    <text>¿Cuántos kilómetros mide la línea del ecuador? (Margen: 2000 km)</text>
    <answer tolerance="2000" unit="km">40075</answer>
    <explanation>La Tierra es algo más ancha por el ecuador, donde su contorno ronda los 40 075 kilómetros.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geografía" level="2">
    <text>¿Con cuántos países tiene frontera terrestre Portugal?</text>
    <answer>1</answer>
    <explanation>Portugal solo limita con España, y a esa frontera se la conoce como la Raya.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geografía" level="2">
    <text>¿Cuántas estrellas tiene la bandera de China?</text>
    <answer>5</answer>
    <explanation>Son amarillas sobre fondo rojo: una grande y cuatro pequeñas que forman un arco.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geografía" level="3">
    <text>¿Cuántos grados gira la Tierra sobre su eje en una hora?</text>
    <answer tolerance="0.1" unit="grados">15</answer>
    <explanation>Una vuelta de 360 grados en 24 horas da 15 por hora, el ancho teórico de un huso horario.</explanation>
  </question>
  <question type="textual" duration="25" category="Geografía" level="1">
    <text>¿Cuál es la capital de Italia?</text>
    <answer>Roma</answer>
    <explanation>Roma creció junto al río Tíber y rodea por completo la Ciudad del Vaticano.</explanation>
  </question>
  <question type="textual" duration="25" category="Geografía" level="2">
    <text>¿Cuál es la capital de Uruguay?</text>
    <answer>Montevideo</answer>
    <explanation>Montevideo nació en el siglo XVIII junto a una bahía del Río de la Plata.</explanation>
  </question>
  <question type="textual" duration="25" category="Geografía" level="2">
    <text>¿Qué río atraviesa París?</text>
    <answer>Sena</answer>
    <answer>río Sena</answer>
    <answer>Seine</answer>
    <explanation>La catedral de Notre Dame se levanta en una isla en medio del Sena.</explanation>
  </question>
  <question type="textual" duration="25" category="Geografía" level="1">
    <text>¿Cuál es el océano más extenso?</text>
    <answer>Pacífico</answer>
    <answer>océano Pacífico</answer>
    <explanation>El Pacífico ocupa más superficie que todas las tierras emergidas juntas.</explanation>
  </question>
  <question type="textual" duration="25" category="Geografía" level="1">
    <text>¿Qué gran desierto ocupa la mayor parte del norte de África?</text>
    <answer>Sahara</answer>
    <answer>desierto del Sahara</answer>
    <answer>desierto de Sahara</answer>
    <explanation>El Sahara va del Atlántico al mar Rojo, y su nombre viene de la palabra árabe para «desierto».</explanation>
  </question>
  <question type="textual" duration="25" category="Geografía" level="2">
    <text>¿Qué cordillera recorre el oeste de América del Sur?</text>
    <answer>Andes</answer>
    <answer>de los Andes</answer>
    <answer>cordillera de los Andes</answer>
    <answer>andina</answer>
    <answer>cordillera andina</answer>
    <explanation>Los Andes se elevaron porque la placa de Nazca se hunde bajo la placa sudamericana.</explanation>
  </question>
  <question type="textual" duration="25" category="Geografía" level="2">
    <text>¿Cuál es la capital de Cuba?</text>
    <answer>La Habana</answer>
    <answer>Habana</answer>
    <answer>Ciudad de La Habana</answer>
    <explanation>Su bahía resguardada hizo de La Habana el punto de reunión de las flotas que volvían a España.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geografía" level="1">
    <text>¿Cómo se llama un trozo de tierra rodeado de agua por todas partes?</text>
    <choice correct="true">Isla</choice>
    <choice>Valle</choice>
    <choice>Colina</choice>
    <choice>Meseta</choice>
    <explanation>Si queda unido a tierra firme por un lado, es una península.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geografía" level="1">
    <text>¿En qué continente viven en libertad las cebras?</text>
    <choice>Antártida</choice>
    <choice correct="true">África</choice>
    <choice>Oceanía</choice>
    <choice>América</choice>
    <explanation>Las cebras pastan en las sabanas del este y del sur de África.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geografía" level="1">
    <text>¿Por dónde sale el Sol cada mañana?</text>
    <choice>Por el oeste</choice>
    <choice>Por el sur</choice>
    <choice correct="true">Por el este</choice>
    <choice>Por el norte</choice>
    <explanation>La Tierra gira hacia el este, y por eso el Sol aparece por ese lado.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geografía" level="1">
    <text>¿En qué país está la torre Eiffel?</text>
    <choice>Italia</choice>
    <choice>Portugal</choice>
    <choice>Grecia</choice>
    <choice correct="true">Francia</choice>
    <explanation>La torre Eiffel está en París, la capital de Francia.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geografía" level="1">
    <text>¿Qué instrumento tiene una aguja que señala el norte?</text>
    <choice correct="true">La brújula</choice>
    <choice>El termómetro</choice>
    <choice>La lupa</choice>
    <choice>La balanza</choice>
    <explanation>Su aguja es un pequeño imán que se orienta con la Tierra.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geografía" level="1">
    <text>¿Qué montaña puede echar lava?</text>
    <choice>Un glaciar</choice>
    <choice correct="true">Un volcán</choice>
    <choice>Una duna</choice>
    <choice>Una meseta</choice>
    <explanation>La lava es roca tan caliente que se ha derretido.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geografía" level="1">
    <text>¿Qué continente está casi todo cubierto de hielo?</text>
    <choice>Oceanía</choice>
    <choice>América del Sur</choice>
    <choice correct="true">La Antártida</choice>
    <choice>Europa</choice>
    <explanation>La Antártida rodea el polo sur y es el lugar más frío del planeta.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geografía" level="1">
    <text>¿De qué color se pintan los mares en casi todos los mapas?</text>
    <choice>Verde</choice>
    <choice>Marrón</choice>
    <choice>Amarillo</choice>
    <choice correct="true">Azul</choice>
    <explanation>El verde y el marrón se guardan para las llanuras y las montañas.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geografía" level="1">
    <text>¿Qué país tiene forma de bota?</text>
    <choice correct="true">Italia</choice>
    <choice>Brasil</choice>
    <choice>Japón</choice>
    <choice>México</choice>
    <explanation>La punta de la bota parece dar una patada a la isla de Sicilia.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geografía" level="1">
    <text>¿En qué país viven en libertad los canguros?</text>
    <choice>Canadá</choice>
    <choice correct="true">Australia</choice>
    <choice>Egipto</choice>
    <choice>Argentina</choice>
    <explanation>Australia tiene muchos marsupiales, que llevan a sus crías en una bolsa.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Geografía" level="1">
    <text>¿Cuáles de estos son océanos?</text>
    <choice correct="true">Atlántico</choice>
    <choice>Amazonas</choice>
    <choice correct="true">Pacífico</choice>
    <choice>Sahara</choice>
    <explanation>El Amazonas es un río, y el Sahara, un desierto.</explanation>
  </question>
  <question type="ordering" duration="40" category="Geografía" level="1">
    <text>Ordena estos lugares del más pequeño al más grande.</text>
    <item>Una casa</item>
    <item>Un barrio</item>
    <item>Un país</item>
    <item>Un continente</item>
    <explanation>Cada uno cabe dentro del siguiente.</explanation>
  </question>
  <question type="matching" duration="40" category="Geografía" level="2">
    <text>Une cada país con su capital.</text>
    <pair><left>Perú</left><right>Lima</right></pair>
    <pair><left>Colombia</left><right>Bogotá</right></pair>
    <pair><left>España</left><right>Madrid</right></pair>
    <pair><left>Argentina</left><right>Buenos Aires</right></pair>
    <spare>Quito</spare>
    <explanation>Quito, la que sobra, es la capital de Ecuador.</explanation>
  </question>
  <question type="gaps" duration="30" category="Geografía" level="1">
    <text>El agua del mar es <gap><choice>dulce</choice><choice correct="true">salada</choice></gap>, y la de casi todos los ríos es <gap><choice correct="true">dulce</choice><choice>salada</choice></gap>.</text>
    <explanation>Por eso bebemos agua de ríos y pozos, y no del mar.</explanation>
  </question>
  <question type="matching" duration="40" category="Geografía" level="1">
    <text>Une cada paisaje con lo que más abunda en él.</text>
    <pair><left>Desierto</left><right>Arena</right></pair>
    <pair><left>Selva</left><right>Árboles</right></pair>
    <pair><left>Polo sur</left><right>Hielo</right></pair>
    <explanation>Cada paisaje depende de cuánto llueve y de cuánto frío hace.</explanation>
  </question>

  <!-- Historia -->
  <question type="single_choice" duration="15" category="Historia" level="2">
    <text>¿Qué pueblo construyó Machu Picchu?</text>
    <choice>Los olmecas</choice>
    <choice correct="true">Los incas</choice>
    <choice>Los aztecas</choice>
    <choice>Los mayas</choice>
    <explanation>Los incas levantaron esta ciudadela en el siglo XV, con muros de piedra que encajan sin argamasa.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="3">
    <text>¿Cuál era la capital de los aztecas o mexicas?</text>
    <choice correct="true">Tenochtitlan</choice>
    <choice>Teotihuacán</choice>
    <choice>Chichén Itzá</choice>
    <choice>Palenque</choice>
    <explanation>Estaba en una isla del lago de Texcoco, donde después creció la Ciudad de México.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="2">
    <text>¿Quién desarrolló en Europa la imprenta de tipos móviles?</text>
    <choice>Copérnico</choice>
    <choice>Paracelso</choice>
    <choice>Lutero</choice>
    <choice correct="true">Gutenberg</choice>
    <explanation>Hacia 1455 terminó de imprimir en Maguncia su famosa Biblia.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Historia" level="3">
    <text>¿Quién completó en 1522 la primera vuelta al mundo al mando de la nao Victoria?</text>
    <choice>Américo Vespucio</choice>
    <choice>Vasco de Gama</choice>
    <choice correct="true">Juan Sebastián Elcano</choice>
    <choice>Fernando de Magallanes</choice>
    <explanation>Magallanes murió en Filipinas, y Elcano regresó a España con otros diecisiete hombres.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="2">
    <text>¿Qué ciudad griega se considera la cuna de la democracia?</text>
    <choice>Corinto</choice>
    <choice>Tebas</choice>
    <choice>Esparta</choice>
    <choice correct="true">Atenas</choice>
    <explanation>Sus ciudadanos votaban en asamblea, pero quedaban fuera mujeres, esclavos y extranjeros.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="3">
    <text>¿Quién fue el primer emperador romano?</text>
    <choice correct="true">Augusto</choice>
    <choice>Trajano</choice>
    <choice>Nerón</choice>
    <choice>Julio César</choice>
    <explanation>Octavio recibió el título de Augusto en el 27 a. C., y de él toma su nombre el mes de agosto.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="2">
    <text>¿Qué ciudad quedó sepultada por el Vesubio en el año 79?</text>
    <choice>Rávena</choice>
    <choice correct="true">Pompeya</choice>
    <choice>Cartago</choice>
    <choice>Siracusa</choice>
    <explanation>La ceniza conservó calles, casas y pinturas que muestran cómo vivían los romanos.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Historia" level="3">
    <text>¿Qué general cruzó los Andes en 1817 para liberar Chile?</text>
    <choice correct="true">José de San Martín</choice>
    <choice>Simón Bolívar</choice>
    <choice>Francisco de Miranda</choice>
    <choice>Antonio José de Sucre</choice>
    <explanation>Su ejército salió de Mendoza y venció a los realistas en la batalla de Chacabuco.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="3">
    <text>¿Quién dio en 1810 el Grito de Dolores?</text>
    <choice>Benito Juárez</choice>
    <choice>Emiliano Zapata</choice>
    <choice correct="true">Miguel Hidalgo</choice>
    <choice>Porfirio Díaz</choice>
    <explanation>La llamada de este sacerdote a la rebelión inició la guerra de independencia de México.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="3">
    <text>¿En qué batalla fue derrotado definitivamente Napoleón?</text>
    <choice>Austerlitz</choice>
    <choice correct="true">Waterloo</choice>
    <choice>Trafalgar</choice>
    <choice>Lepanto</choice>
    <explanation>Tras perder en 1815 fue desterrado a Santa Elena, una isla del Atlántico sur.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="2">
    <text>¿Dónde comenzó la Revolución Industrial?</text>
    <choice>Estados Unidos</choice>
    <choice>Alemania</choice>
    <choice>Francia</choice>
    <choice correct="true">Gran Bretaña</choice>
    <explanation>En el siglo XVIII, el carbón y las nuevas máquinas transformaron sus fábricas de tejidos.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="3">
    <text>¿Qué escritura se usaba en la antigua Mesopotamia?</text>
    <choice>Jeroglífica</choice>
    <choice>Cirílica</choice>
    <choice correct="true">Cuneiforme</choice>
    <choice>Rúnica</choice>
    <explanation>Sus signos en forma de cuña se marcaban con una caña sobre tablillas de arcilla húmeda.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="3">
    <text>¿Qué general cartaginés cruzó los Alpes con elefantes?</text>
    <choice>Escipión</choice>
    <choice correct="true">Aníbal</choice>
    <choice>Atila</choice>
    <choice>Pericles</choice>
    <explanation>Lo hizo en el 218 a. C. para atacar a Roma por el norte, donde nadie lo esperaba.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="3">
    <text>¿Qué ciudad tomaron los Reyes Católicos en enero de 1492?</text>
    <choice correct="true">Granada</choice>
    <choice>Sevilla</choice>
    <choice>Valencia</choice>
    <choice>Toledo</choice>
    <explanation>Era la capital del reino nazarí, el último Estado musulmán de la península ibérica.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="3">
    <text>¿Quién encabezó la Marcha de la Sal en la India?</text>
    <choice>Nehru</choice>
    <choice>Tagore</choice>
    <choice>Akbar</choice>
    <choice correct="true">Gandhi</choice>
    <explanation>En 1930 caminó hasta el mar para desafiar sin violencia el monopolio británico de la sal.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="2">
    <text>¿De qué país fue presidente Nelson Mandela?</text>
    <choice correct="true">Sudáfrica</choice>
    <choice>Nigeria</choice>
    <choice>Mozambique</choice>
    <choice>Kenia</choice>
    <explanation>Fue elegido en 1994, después de pasar 27 años preso por luchar contra el apartheid.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="3">
    <text>¿Quién fundó el Imperio mongol?</text>
    <choice>Saladino</choice>
    <choice correct="true">Gengis Kan</choice>
    <choice>Kublai Kan</choice>
    <choice>Tamerlán</choice>
    <explanation>Se llamaba Temuyín y en 1206 unió bajo su mando a las tribus de la estepa.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="3">
    <text>¿Qué expedición llegó primero al polo sur?</text>
    <choice>La de Nansen</choice>
    <choice>La de Shackleton</choice>
    <choice correct="true">La de Amundsen</choice>
    <choice>La de Scott</choice>
    <explanation>El grupo noruego llegó en diciembre de 1911 con esquís y trineos tirados por perros.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Historia" level="3">
    <text>¿Cómo se llama el instrumento de cuerdas y nudos con el que los incas llevaban sus cuentas?</text>
    <choice>El códice</choice>
    <choice>El tambo</choice>
    <choice>El ábaco</choice>
    <choice correct="true">El quipu</choice>
    <explanation>El tipo de nudo y su lugar en la cuerda indicaban unidades, decenas y centenas.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="2">
    <text>¿Qué gran cambio caracteriza al Neolítico?</text>
    <choice>La forja del hierro</choice>
    <choice>La moneda</choice>
    <choice>El uso del fuego</choice>
    <choice correct="true">La agricultura</choice>
    <explanation>Cultivar la tierra y criar animales permitió a muchos grupos vivir en aldeas estables.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" level="3">
    <text>¿De qué país se independizó Brasil en 1822?</text>
    <choice>España</choice>
    <choice correct="true">Portugal</choice>
    <choice>Países Bajos</choice>
    <choice>Francia</choice>
    <explanation>La independencia la proclamó Pedro, hijo del rey portugués, que pasó a ser emperador.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Historia" shuffle="false" level="2">
    <text>¿Verdadero o falso? Los vikingos llegaron a América antes que Colón.</text>
    <choice correct="true">Verdadero</choice>
    <choice>Falso</choice>
    <explanation>En Terranova, Canadá, se conservan restos de un asentamiento nórdico de hacia el año 1000.</explanation>
  </question>
  <question type="numeric" duration="20" category="Historia" level="2">
    <text>¿En qué año llegó Colón a América por primera vez?</text>
    <answer>1492</answer>
    <explanation>El 12 de octubre desembarcó en Guanahaní, una isla de las Bahamas.</explanation>
  </question>
  <question type="numeric" duration="20" category="Historia" level="3">
    <text>¿En qué año se tomó la Bastilla, al comienzo de la Revolución francesa?</text>
    <answer>1789</answer>
    <explanation>Francia celebra su fiesta nacional el 14 de julio, el día del asalto a aquella prisión.</explanation>
  </question>
  <question type="numeric" duration="20" category="Historia" level="2">
    <text>¿En qué año terminó la Segunda Guerra Mundial?</text>
    <answer>1945</answer>
    <explanation>Alemania se rindió en mayo, y Japón firmó su rendición el 2 de septiembre.</explanation>
  </question>
  <question type="numeric" duration="20" category="Historia" level="3">
    <text>¿En qué año cayó el Muro de Berlín?</text>
    <answer>1989</answer>
    <explanation>El muro dividió la ciudad durante 28 años, hasta la noche del 9 de noviembre de 1989.</explanation>
  </question>
  <question type="numeric" duration="20" category="Historia" level="3">
    <text>¿En qué año empezó la Primera Guerra Mundial?</text>
    <answer>1914</answer>
    <explanation>La desencadenó el asesinato en Sarajevo del heredero del Imperio austrohúngaro.</explanation>
  </question>
  <question type="numeric" duration="20" category="Historia" level="3">
    <text>¿A qué siglo pertenece el año 1650? (En cifras, sin números romanos)</text>
    <answer>17</answer>
    <explanation>Como el siglo I abarca los años 1 a 100, el XVII va de 1601 a 1700.</explanation>
  </question>
  <question type="numeric" duration="20" category="Historia" level="2">
    <text>¿En qué año se hundió el Titanic?</text>
    <answer>1912</answer>
    <explanation>Chocó con un iceberg en su primer viaje, que iba de Southampton a Nueva York.</explanation>
  </question>
  <question type="textual" duration="25" category="Historia" level="2">
    <text>¿Qué reina de Egipto fue aliada de Julio César y de Marco Antonio?</text>
    <answer>Cleopatra</answer>
    <answer>Cleopatra VII</answer>
    <answer>la reina Cleopatra</answer>
    <answer>la reina Cleopatra VII</answer>
    <explanation>Pertenecía a una dinastía de origen macedonio, y a su muerte Egipto pasó a manos de Roma.</explanation>
  </question>
  <question type="textual" duration="25" category="Historia" level="1">
    <text>¿Qué título se da a los reyes del antiguo Egipto?</text>
    <answer>Faraón</answer>
    <answer>faraones</answer>
    <explanation>La palabra significaba «casa grande» y al principio nombraba el palacio real.</explanation>
  </question>
  <question type="textual" duration="25" category="Historia" level="2">
    <text>¿Qué libertador nacido en Caracas fue presidente de la Gran Colombia?</text>
    <answer>Simón Bolívar</answer>
    <answer>Bolívar</answer>
    <explanation>Bolivia, independiente desde 1825, lleva ese nombre en su honor.</explanation>
  </question>
  <question type="textual" duration="25" category="Historia" level="2">
    <text>En el primer viaje de Colón iban la Santa María, la Niña y… ¿qué otra nave?</text>
    <answer>Pinta</answer>
    <answer>carabela Pinta</answer>
    <explanation>Desde la Pinta, que mandaba Martín Alonso Pinzón, se dio el aviso de tierra.</explanation>
  </question>
  <question type="textual" duration="25" category="Historia" level="2">
    <text>¿Qué viajero veneciano relató su estancia en la corte de Kublai Kan?</text>
    <answer>Marco Polo</answer>
    <answer>Polo</answer>
    <explanation>Dictó sus recuerdos de Asia a un compañero de celda mientras estaba preso en Génova.</explanation>
  </question>
  <question type="textual" duration="25" category="Historia" level="2">
    <text>¿Qué ciudad fue la capital del Imperio inca?</text>
    <answer>Cusco</answer>
    <answer>Cuzco</answer>
    <answer>Qosqo</answer>
    <explanation>De Cusco partían los caminos hacia las cuatro regiones del imperio, el Tahuantinsuyo.</explanation>
  </question>
  <question type="textual" duration="25" category="Historia" level="2">
    <text>¿Qué rey de Macedonia, discípulo de Aristóteles, conquistó el Imperio persa?</text>
    <answer>Alejandro Magno</answer>
    <answer>Alejandro</answer>
    <answer>Alejandro el Grande</answer>
    <answer>Alejandro III</answer>
    <answer>Alejandro III de Macedonia</answer>
    <answer>Alejandro de Macedonia</answer>
    <explanation>Llegó con su ejército hasta la India y murió en Babilonia con solo 32 años.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Historia" level="1">
    <text>¿Qué pueblo antiguo construyó las pirámides de Guiza?</text>
    <choice>Los vikingos</choice>
    <choice>Los romanos</choice>
    <choice correct="true">Los egipcios</choice>
    <choice>Los incas</choice>
    <explanation>Las pirámides eran las tumbas de sus reyes.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Historia" level="1">
    <text>¿Qué llevaban los caballeros medievales para protegerse?</text>
    <choice>Impermeable</choice>
    <choice>Bufanda</choice>
    <choice>Chaleco salvavidas</choice>
    <choice correct="true">Armadura</choice>
    <explanation>Una armadura completa estaba hecha de muchas piezas de metal.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Historia" level="1">
    <text>¿En qué país está la Gran Muralla?</text>
    <choice correct="true">China</choice>
    <choice>México</choice>
    <choice>Canadá</choice>
    <choice>Brasil</choice>
    <explanation>Se construyó durante siglos para frenar a los invasores del norte.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Historia" level="1">
    <text>¿Con qué se alumbraban las casas antes de la luz eléctrica?</text>
    <choice>Con linternas</choice>
    <choice correct="true">Con velas</choice>
    <choice>Con pantallas</choice>
    <choice>Con bombillas</choice>
    <explanation>También se usaban lámparas de aceite.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Historia" level="1">
    <text>¿En qué cruzó Colón el océano?</text>
    <choice>En globo</choice>
    <choice>En submarino</choice>
    <choice correct="true">En barcos de vela</choice>
    <choice>En canoas</choice>
    <explanation>El viento empujó sus tres naves durante más de un mes.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Historia" level="1">
    <text>¿De qué eran muchas herramientas de la prehistoria?</text>
    <choice>De plástico</choice>
    <choice>De acero</choice>
    <choice>De goma</choice>
    <choice correct="true">De piedra</choice>
    <explanation>Por eso a esa época se la llama Edad de Piedra.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Historia" level="1">
    <text>¿Cómo se llama un cuerpo que los egipcios conservaban envuelto en vendas?</text>
    <choice correct="true">Momia</choice>
    <choice>Esfinge</choice>
    <choice>Fósil</choice>
    <choice>Estatua</choice>
    <explanation>Creían que lo necesitarían en la otra vida.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Historia" level="1">
    <text>¿Qué zanja, a veces llena de agua, rodeaba muchos castillos?</text>
    <choice>La torre</choice>
    <choice correct="true">El foso</choice>
    <choice>La almena</choice>
    <choice>El patio</choice>
    <explanation>Se cruzaba por un puente que podía levantarse.</explanation>
  </question>
  <question type="numeric" duration="25" category="Historia" level="1">
    <text>¿Cuántos años tiene un siglo?</text>
    <answer>100</answer>
    <explanation>Diez años son una década, y mil, un milenio.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Historia" level="1">
    <text>¿Quién excava para encontrar objetos de pueblos antiguos?</text>
    <choice>Una astrónoma</choice>
    <choice>Una veterinaria</choice>
    <choice correct="true">Una arqueóloga</choice>
    <choice>Una jueza</choice>
    <explanation>Las vasijas, los huesos y las ruinas cuentan cómo se vivía antes.</explanation>
  </question>
  <question type="ordering" duration="40" category="Historia" level="1">
    <text>Ordena estos transportes del más antiguo al más nuevo.</text>
    <item>Carro de caballos</item>
    <item>Tren de vapor</item>
    <item>Avión</item>
    <item>Nave espacial</item>
    <explanation>El tren llegó en el siglo XIX, y el avión y las naves espaciales, en el XX.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Historia" level="1">
    <text>¿Cuáles de estas cosas había ya en la antigua Roma?</text>
    <choice correct="true">Monedas</choice>
    <choice>Teléfonos</choice>
    <choice correct="true">Puentes</choice>
    <choice>Bicicletas</choice>
    <explanation>El teléfono y la bicicleta se inventaron en el siglo XIX.</explanation>
  </question>
  <question type="ordering" duration="40" category="Historia" level="2">
    <text>Ordena estas épocas de la más antigua a la más reciente.</text>
    <item>Prehistoria</item>
    <item>Edad Antigua</item>
    <item>Edad Media</item>
    <item>Edad Moderna</item>
    <explanation>La prehistoria termina con la invención de la escritura.</explanation>
  </question>
  <question type="matching" duration="40" category="Historia" level="2">
    <text>Une cada pueblo con una obra suya.</text>
    <pair><left>Romanos</left><right>El Coliseo</right></pair>
    <pair><left>Mayas</left><right>Chichén Itzá</right></pair>
    <pair><left>Egipcios</left><right>La Esfinge de Guiza</right></pair>
    <pair><left>Griegos</left><right>El Partenón</right></pair>
    <explanation>Las cuatro siguen en pie y pueden visitarse.</explanation>
  </question>
  <question type="ordering" duration="40" category="Historia" level="3">
    <text>Ordena estos inventos del primero al último.</text>
    <item>La escritura</item>
    <item>La imprenta</item>
    <item>El teléfono</item>
    <item>Internet</item>
    <explanation>La escritura tiene unos cinco mil años, e internet nació en el siglo XX.</explanation>
  </question>

  <!-- Ciencia -->
  <question type="single_choice" duration="15" category="Ciencia" level="2">
    <text>¿Cuál es el símbolo químico del oro?</text>
    <choice>Ag</choice>
    <choice>Or</choice>
    <choice correct="true">Au</choice>
    <choice>Go</choice>
    <explanation>El símbolo viene de «aurum», el nombre del oro en latín.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="2">
    <text>¿Qué elemento tiene el símbolo Na?</text>
    <choice correct="true">Sodio</choice>
    <choice>Nitrógeno</choice>
    <choice>Níquel</choice>
    <choice>Neodimio</choice>
    <explanation>Na abrevia «natrium»; unido al cloro, el sodio forma la sal de mesa.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="3">
    <text>¿Qué elemento tiene el símbolo K?</text>
    <choice>Calcio</choice>
    <choice>Cobalto</choice>
    <choice correct="true">Potasio</choice>
    <choice>Kriptón</choice>
    <explanation>La K viene de «kalium», nombre relacionado con las cenizas de plantas de las que se obtenía.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="2">
    <text>¿Qué gas es el más abundante en el aire?</text>
    <choice>Helio</choice>
    <choice>Argón</choice>
    <choice>Oxígeno</choice>
    <choice correct="true">Nitrógeno</choice>
    <explanation>El aire seco tiene cerca de un 78 % de nitrógeno y un 21 % de oxígeno.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="2">
    <text>¿Qué metal es líquido a 20 °C?</text>
    <choice>Estaño</choice>
    <choice correct="true">Mercurio</choice>
    <choice>Aluminio</choice>
    <choice>Plomo</choice>
    <explanation>El mercurio no se vuelve sólido hasta unos 39 grados bajo cero.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="2">
    <text>¿Qué partícula tiene carga eléctrica negativa?</text>
    <choice correct="true">Electrón</choice>
    <choice>Neutrón</choice>
    <choice>Positrón</choice>
    <choice>Protón</choice>
    <explanation>La corriente de un cable de cobre es un movimiento de electrones.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="3">
    <text>¿Cómo se llama el paso directo de sólido a gas?</text>
    <choice>Fusión</choice>
    <choice correct="true">Sublimación</choice>
    <choice>Condensación</choice>
    <choice>Evaporación</choice>
    <explanation>El hielo seco, que es dióxido de carbono sólido, se sublima sin dejar charco.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="3">
    <text>¿En qué unidad se mide la fuerza?</text>
    <choice correct="true">Newton</choice>
    <choice>Julio</choice>
    <choice>Pascal</choice>
    <choice>Vatio</choice>
    <explanation>Un newton es más o menos lo que pesa en la Tierra una manzana de 100 gramos.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="3">
    <text>¿En qué unidad se mide la resistencia eléctrica?</text>
    <choice>Amperio</choice>
    <choice>Faradio</choice>
    <choice>Voltio</choice>
    <choice correct="true">Ohmio</choice>
    <explanation>Según la ley de Ohm, la resistencia es el voltaje dividido entre la intensidad.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="2">
    <text>¿Quién descubrió la penicilina?</text>
    <choice>Louis Pasteur</choice>
    <choice>Edward Jenner</choice>
    <choice correct="true">Alexander Fleming</choice>
    <choice>Robert Koch</choice>
    <explanation>En 1928 observó que un moho impedía crecer a las bacterias de uno de sus cultivos.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Ciencia" level="3">
    <text>¿Quién publicó en 1869 una tabla periódica con huecos para elementos aún desconocidos?</text>
    <choice>Lavoisier</choice>
    <choice>Rutherford</choice>
    <choice correct="true">Mendeléyev</choice>
    <choice>Dalton</choice>
    <explanation>El galio y el germanio, hallados después, tenían propiedades muy próximas a las que predijo.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="2">
    <text>¿De qué elemento están hechos los diamantes?</text>
    <choice correct="true">Carbono</choice>
    <choice>Silicio</choice>
    <choice>Titanio</choice>
    <choice>Calcio</choice>
    <explanation>El grafito de los lápices también es carbono, pero con los átomos ordenados en láminas.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="2">
    <text>¿Por dónde no puede viajar el sonido?</text>
    <choice>Por el helio</choice>
    <choice>Por el agua</choice>
    <choice>Por el acero</choice>
    <choice correct="true">Por el vacío</choice>
    <explanation>El sonido es una vibración y necesita materia que la transmita.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="3">
    <text>¿Qué dos metales forman el bronce tradicional?</text>
    <choice>Cobre y zinc</choice>
    <choice correct="true">Cobre y estaño</choice>
    <choice>Plomo y plata</choice>
    <choice>Hierro y níquel</choice>
    <explanation>El bronce es más duro que el cobre puro, y por eso sirvió para hacer herramientas.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="2">
    <text>¿Qué instrumento mide la presión atmosférica?</text>
    <choice correct="true">Barómetro</choice>
    <choice>Termómetro</choice>
    <choice>Anemómetro</choice>
    <choice>Higrómetro</choice>
    <explanation>Torricelli construyó el primero en el siglo XVII con un tubo lleno de mercurio.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Ciencia" level="3">
    <text>¿Con qué plantas descubrió Mendel las leyes de la herencia?</text>
    <choice>Papas o patatas</choice>
    <choice>Cacahuetes o maníes</choice>
    <choice>Frijoles o alubias</choice>
    <choice correct="true">Guisantes o arvejas</choice>
    <explanation>Cruzó miles de plantas y contó cómo se repartían rasgos como el color de la semilla.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="1">
    <text>¿Cuál de estas fuentes de energía es renovable?</text>
    <choice>El uranio</choice>
    <choice>El carbón</choice>
    <choice correct="true">El viento</choice>
    <choice>El gas natural</choice>
    <explanation>Los aerogeneradores convierten el movimiento del aire en electricidad sin quemar nada.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="2">
    <text>¿Cuál de estos metales es atraído con fuerza por un imán?</text>
    <choice>Aluminio</choice>
    <choice correct="true">Hierro</choice>
    <choice>Plata</choice>
    <choice>Cobre</choice>
    <explanation>El hierro, el níquel y el cobalto son ferromagnéticos, a diferencia de casi todos los metales.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Ciencia" level="3">
    <text>¿Cómo se llama el cambio de dirección de la luz al pasar del aire al agua?</text>
    <choice>Absorción</choice>
    <choice correct="true">Refracción</choice>
    <choice>Reflexión</choice>
    <choice>Difracción</choice>
    <explanation>La refracción hace que un lápiz metido en un vaso de agua parezca doblado.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="2">
    <text>¿Qué energía tiene un cuerpo por estar en movimiento?</text>
    <choice>Química</choice>
    <choice>Nuclear</choice>
    <choice correct="true">Cinética</choice>
    <choice>Potencial</choice>
    <explanation>Si un cuerpo duplica su velocidad, su energía cinética se multiplica por cuatro.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" level="3">
    <text>¿Qué color de la luz visible tiene la mayor longitud de onda?</text>
    <choice correct="true">Rojo</choice>
    <choice>Amarillo</choice>
    <choice>Verde</choice>
    <choice>Violeta</choice>
    <explanation>Más allá del rojo está el infrarrojo, que nuestros ojos ya no ven.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Ciencia" shuffle="false" level="2">
    <text>¿Verdadero o falso? El agua líquida ocupa menos espacio cuando se congela.</text>
    <choice>Verdadero</choice>
    <choice correct="true">Falso</choice>
    <explanation>Al congelarse aumenta su volumen cerca de un 9 %, y por eso el hielo flota.</explanation>
  </question>
  <question type="numeric" duration="20" category="Ciencia" level="1">
    <text>¿A cuántos grados Celsius hierve el agua al nivel del mar?</text>
    <answer unit="°C">100</answer>
    <explanation>En la montaña hierve a menor temperatura, porque la presión del aire es más baja.</explanation>
  </question>
  <question type="numeric" duration="20" category="Ciencia" level="2">
    <text>¿Cuántos átomos hay en total en una molécula de agua?</text>
    <answer>3</answer>
    <explanation>La fórmula H₂O indica dos átomos de hidrógeno y uno de oxígeno.</explanation>
  </question>
  <question type="numeric" duration="20" category="Ciencia" level="3">
    <text>¿Cuál es el número atómico del carbono?</text>
    <answer>6</answer>
    <explanation>El número atómico cuenta los protones del núcleo, y todo átomo de carbono tiene seis.</explanation>
  </question>
  <question type="numeric" duration="20" category="Ciencia" level="3">
    <text>¿Cuántos protones tiene un átomo de oxígeno?</text>
    <answer>8</answer>
    <explanation>Con ocho protones, el oxígeno va justo después del nitrógeno en la tabla periódica.</explanation>
  </question>
  <question type="numeric" duration="20" category="Ciencia" level="2">
    <text>¿Qué pH tiene el agua pura a 25 °C?</text>
    <answer>7</answer>
    <explanation>Un pH de 7 es neutro: por debajo están los ácidos y por encima, las bases.</explanation>
  </question>
  <question type="numeric" duration="20" category="Ciencia" level="3">
    <text>¿Cuántos metros recorre el sonido en un segundo, en aire a 20 °C? (Margen: 20 m)</text>
    <answer tolerance="20" unit="m">343</answer>
    <explanation>Recorre unos 343 metros, así que cada tres segundos entre rayo y trueno son un kilómetro.</explanation>
  </question>
  <question type="numeric" duration="25" category="Ciencia" level="3">
    <text>¿Cuál es la aceleración de la gravedad en la superficie terrestre, en m/s²? (Margen: 0,2)</text>
    <answer tolerance="0.2" unit="m/s²">9.8</answer>
    <explanation>Sin el roce del aire, todo lo que cae gana unos 9,8 metros por segundo cada segundo.</explanation>
  </question>
  <question type="textual" duration="25" category="Ciencia" level="2">
    <text>¿Qué elemento tiene el símbolo Fe?</text>
    <answer>Hierro</answer>
    <answer>fierro</answer>
    <explanation>El símbolo viene del latín «ferrum», igual que la palabra «ferretería».</explanation>
  </question>
  <question type="textual" duration="25" category="Ciencia" level="2">
    <text>¿Cuál es el elemento químico más ligero?</text>
    <answer>Hidrógeno</answer>
    <answer>H</answer>
    <explanation>Su átomo más común solo tiene un protón y un electrón.</explanation>
  </question>
  <question type="textual" duration="25" category="Ciencia" level="2">
    <text>¿Qué físico formuló la teoría de la relatividad general?</text>
    <answer>Albert Einstein</answer>
    <answer>Einstein</answer>
    <answer>Alberto Einstein</answer>
    <explanation>En 1915 explicó la gravedad como una curvatura del espacio y del tiempo.</explanation>
  </question>
  <question type="textual" duration="25" category="Ciencia" level="2">
    <text>¿Qué científica descubrió el polonio y el radio junto con su esposo?</text>
    <answer>Marie Curie</answer>
    <answer>Curie</answer>
    <answer>María Curie</answer>
    <answer>Madame Curie</answer>
    <answer>Marie Sklodowska</answer>
    <answer>Marie Sklodowska Curie</answer>
    <answer>Maria Sklodowska</answer>
    <answer>Maria Sklodowska Curie</answer>
    <answer>Marie Sklodowska-Curie</answer>
    <answer>Maria Skłodowska</answer>
    <answer>Maria Skłodowska-Curie</answer>
    <answer>Marie Skłodowska</answer>
    <answer>Marie Skłodowska-Curie</answer>
    <explanation>Ganó el Nobel de Física en 1903 y el de Química en 1911.</explanation>
  </question>
  <question type="textual" duration="25" category="Ciencia" level="2">
    <text>¿Qué naturalista escribió «El origen de las especies»?</text>
    <answer>Charles Darwin</answer>
    <answer>Darwin</answer>
    <answer>Carlos Darwin</answer>
    <answer>Charles Robert Darwin</answer>
    <explanation>En ese libro de 1859 explicó la evolución por medio de la selección natural.</explanation>
  </question>
  <question type="textual" duration="25" category="Ciencia" level="2">
    <text>¿Qué molécula con forma de doble hélice guarda la información genética?</text>
    <answer>ADN</answer>
    <answer>DNA</answer>
    <answer>ácido desoxirribonucleico</answer>
    <answer>A.D.N.</answer>
    <explanation>El ADN escribe sus instrucciones con cuatro bases: adenina, timina, citosina y guanina.</explanation>
  </question>
  <question type="textual" duration="25" category="Ciencia" level="2">
    <text>¿Qué elemento tiene el símbolo Ag?</text>
    <answer>Plata</answer>
    <explanation>Del latín «argentum» vienen tanto el símbolo de la plata como el nombre de Argentina.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Ciencia" level="1">
    <text>¿En qué se convierte el agua cuando se congela?</text>
    <choice>En vapor</choice>
    <choice>En sal</choice>
    <choice>En arena</choice>
    <choice correct="true">En hielo</choice>
    <explanation>El agua pura se congela a 0 grados Celsius.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Ciencia" level="1">
    <text>¿Cuál de estas cosas flota en el agua?</text>
    <choice correct="true">Un corcho</choice>
    <choice>Una llave</choice>
    <choice>Una moneda</choice>
    <choice>Un clavo</choice>
    <explanation>El corcho está lleno de aire y pesa muy poco para su tamaño.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Ciencia" level="1">
    <text>¿Con qué se mide la temperatura?</text>
    <choice>Con una regla</choice>
    <choice correct="true">Con un termómetro</choice>
    <choice>Con un reloj</choice>
    <choice>Con una balanza</choice>
    <explanation>La temperatura se mide en grados.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Ciencia" level="1">
    <text>¿Qué hace falta para que salga el arcoíris?</text>
    <choice>Nieve y viento</choice>
    <choice>Luna y frío</choice>
    <choice correct="true">Sol y lluvia</choice>
    <choice>Truenos y rayos</choice>
    <explanation>Las gotas de agua separan la luz del Sol en colores.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Ciencia" level="1">
    <text>¿Qué material deja ver a través de él?</text>
    <choice>La madera</choice>
    <choice>El cartón</choice>
    <choice>El hierro</choice>
    <choice correct="true">El vidrio</choice>
    <explanation>Los materiales que dejan pasar la luz se llaman transparentes.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Ciencia" level="1">
    <text>¿Qué se forma en el suelo cuando tu cuerpo tapa la luz?</text>
    <choice correct="true">Una sombra</choice>
    <choice>Un eco</choice>
    <choice>Un charco</choice>
    <choice>Una chispa</choice>
    <explanation>La sombra cae siempre al lado contrario de la luz.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Ciencia" level="1">
    <text>¿Qué sirve para ver cosas diminutas?</text>
    <choice>El telescopio</choice>
    <choice correct="true">El microscopio</choice>
    <choice>El espejo</choice>
    <choice>El altavoz</choice>
    <explanation>Con él pueden verse hasta las células.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Ciencia" level="1">
    <text>¿Qué es el viento?</text>
    <choice>Agua que cae</choice>
    <choice>Luz que se apaga</choice>
    <choice correct="true">Aire que se mueve</choice>
    <choice>Humo de nubes</choice>
    <explanation>No vemos el aire, pero sí lo que empuja.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Ciencia" level="1">
    <text>¿De qué se hace casi todo el papel?</text>
    <choice>De piedra</choice>
    <choice>De lana</choice>
    <choice>De plástico</choice>
    <choice correct="true">De madera</choice>
    <explanation>Reciclar papel ayuda a talar menos árboles.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Ciencia" level="1">
    <text>¿Cómo se llama el sonido que rebota y vuelve a ti?</text>
    <choice correct="true">Eco</choice>
    <choice>Trueno</choice>
    <choice>Silbido</choice>
    <choice>Ritmo</choice>
    <explanation>Se oye bien en cuevas y entre montañas.</explanation>
  </question>
  <question type="matching" duration="40" category="Ciencia" level="1">
    <text>Une cada cosa con su estado.</text>
    <pair><left>Hielo</left><right>Sólido</right></pair>
    <pair><left>Leche</left><right>Líquido</right></pair>
    <pair><left>Aire</left><right>Gas</right></pair>
    <explanation>Un sólido tiene forma propia, un líquido se derrama y un gas se escapa.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Ciencia" level="1">
    <text>¿Cuáles de estas cosas dan luz propia?</text>
    <choice correct="true">El Sol</choice>
    <choice>Un espejo</choice>
    <choice correct="true">Una vela encendida</choice>
    <choice>Una ventana</choice>
    <explanation>El espejo solo refleja la luz, y la ventana la deja pasar.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Ciencia" level="1">
    <text>¿Cuáles de estos son seres vivos?</text>
    <choice correct="true">Un árbol</choice>
    <choice>Una roca</choice>
    <choice correct="true">Una hormiga</choice>
    <choice>Una nube</choice>
    <explanation>Los seres vivos nacen, crecen y se reproducen.</explanation>
  </question>
  <question type="ordering" duration="40" category="Ciencia" level="2">
    <text>Ordena el ciclo del agua, empezando por el mar.</text>
    <item>El Sol calienta el mar</item>
    <item>El vapor sube</item>
    <item>Se forman nubes</item>
    <item>Llueve</item>
    <explanation>Después los ríos devuelven el agua al mar.</explanation>
  </question>
  <question type="matching" duration="40" category="Ciencia" level="3">
    <text>Une cada sustancia con su fórmula.</text>
    <pair><left>Agua</left><right>H<sub>2</sub>O</right></pair>
    <pair><left>Dióxido de carbono</left><right>CO<sub>2</sub></right></pair>
    <pair><left>Sal común</left><right>NaCl</right></pair>
    <pair><left>Metano</left><right>CH<sub>4</sub></right></pair>
    <spare>O<sub>3</sub></spare>
    <explanation>La que sobra es la del ozono.</explanation>
  </question>

  <!-- Naturaleza -->
  <question type="single_choice" duration="15" category="Naturaleza" level="1">
    <text>¿Cuál de estos animales es un mamífero?</text>
    <choice>Pingüino</choice>
    <choice>Atún</choice>
    <choice>Tiburón</choice>
    <choice correct="true">Delfín</choice>
    <explanation>Los delfines respiran aire con pulmones y amamantan a sus crías.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="2">
    <text>¿Cuál de estos mamíferos pone huevos?</text>
    <choice>Canguro</choice>
    <choice>Armadillo</choice>
    <choice correct="true">Ornitorrinco</choice>
    <choice>Perezoso</choice>
    <explanation>El ornitorrinco y los equidnas forman el grupo de los monotremas, que nacen de un huevo.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="1">
    <text>¿Qué animal terrestre alcanza más velocidad al correr?</text>
    <choice>Avestruz</choice>
    <choice>Caballo</choice>
    <choice>León</choice>
    <choice correct="true">Guepardo</choice>
    <explanation>El guepardo puede rondar los 100 km/h, aunque solo durante unos segundos.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="2">
    <text>¿Cuál de estos animales es un anfibio?</text>
    <choice>Lagartija</choice>
    <choice correct="true">Salamandra</choice>
    <choice>Tortuga</choice>
    <choice>Cocodrilo</choice>
    <explanation>Como las ranas, las salamandras tienen la piel húmeda y sin escamas.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="2">
    <text>¿Qué gas liberan las plantas en la fotosíntesis?</text>
    <choice correct="true">Oxígeno</choice>
    <choice>Nitrógeno</choice>
    <choice>Hidrógeno</choice>
    <choice>Metano</choice>
    <explanation>Con luz, agua y dióxido de carbono, las plantas fabrican azúcares y desprenden oxígeno.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="2">
    <text>¿De qué hojas se alimenta sobre todo el koala?</text>
    <choice correct="true">De eucalipto</choice>
    <choice>De bambú</choice>
    <choice>De morera</choice>
    <choice>De palmera</choice>
    <explanation>Esas hojas dan tan poca energía que el koala duerme la mayor parte del día.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="2">
    <text>¿Qué almacena el camello en sus jorobas?</text>
    <choice>Agua</choice>
    <choice>Aire</choice>
    <choice>Sangre</choice>
    <choice correct="true">Grasa</choice>
    <explanation>Esa grasa es una reserva de energía para cuando escasea el alimento.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="2">
    <text>¿De qué árbol son fruto las bellotas?</text>
    <choice>Del pino</choice>
    <choice>Del castaño</choice>
    <choice correct="true">Del roble</choice>
    <choice>Del nogal</choice>
    <explanation>Robles, encinas y alcornoques son parientes cercanos, y todos dan bellotas.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="3">
    <text>¿A qué reino pertenecen las levaduras?</text>
    <choice>Animales</choice>
    <choice correct="true">Hongos</choice>
    <choice>Plantas</choice>
    <choice>Bacterias</choice>
    <explanation>Son hongos de una sola célula, y el gas que producen hace crecer la masa del pan.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="2">
    <text>¿Cuál de estos animales es un molusco?</text>
    <choice>Medusa</choice>
    <choice correct="true">Pulpo</choice>
    <choice>Erizo de mar</choice>
    <choice>Cangrejo</choice>
    <explanation>Aunque no tiene concha, el pulpo es pariente de los caracoles y las almejas.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="2">
    <text>¿Qué ave puede volar hacia atrás con facilidad?</text>
    <choice>Golondrina</choice>
    <choice>Halcón</choice>
    <choice correct="true">Colibrí</choice>
    <choice>Gaviota</choice>
    <explanation>El colibrí bate las alas decenas de veces por segundo y también puede quedarse quieto en el aire.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="2">
    <text>¿En qué isla viven los lémures en estado natural?</text>
    <choice>Sumatra</choice>
    <choice>Borneo</choice>
    <choice>Tasmania</choice>
    <choice correct="true">Madagascar</choice>
    <explanation>Estos primates evolucionaron aislados allí durante millones de años.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="3">
    <text>¿Qué parte de la flor produce el polen?</text>
    <choice correct="true">El estambre</choice>
    <choice>El pistilo</choice>
    <choice>El sépalo</choice>
    <choice>El pétalo</choice>
    <explanation>El polen se forma en la antera, una bolsita situada en la punta del estambre.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="1">
    <text>¿Qué parte de la planta es la zanahoria que comemos?</text>
    <choice>La semilla</choice>
    <choice>El fruto</choice>
    <choice correct="true">La raíz</choice>
    <choice>El tallo</choice>
    <explanation>La planta guarda azúcares en su raíz para florecer al año siguiente.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="3">
    <text>¿Cuál de estas rocas es de origen volcánico?</text>
    <choice correct="true">Basalto</choice>
    <choice>Caliza</choice>
    <choice>Mármol</choice>
    <choice>Arenisca</choice>
    <explanation>El basalto se forma al enfriarse la lava, a veces en columnas de seis lados.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="3">
    <text>¿Qué nubes producen las tormentas con rayos y granizo?</text>
    <choice>Estratos</choice>
    <choice correct="true">Cumulonimbos</choice>
    <choice>Cirros</choice>
    <choice>Altocúmulos</choice>
    <explanation>Pueden superar los diez kilómetros de altura, y su cima suele tener forma de yunque.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="2">
    <text>¿Cuál de estos animales es pariente cercano de la llama?</text>
    <choice>Ciervo</choice>
    <choice>Capibara</choice>
    <choice>Tapir</choice>
    <choice correct="true">Vicuña</choice>
    <explanation>La llama, la alpaca, el guanaco y la vicuña son los cuatro camélidos sudamericanos.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="2">
    <text>¿De qué país es originario el ajolote?</text>
    <choice>Australia</choice>
    <choice correct="true">México</choice>
    <choice>Perú</choice>
    <choice>España</choice>
    <explanation>Este anfibio de los canales de Xochimilco puede regenerar una pata perdida.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Naturaleza" level="2">
    <text>¿En qué animal es el macho quien incuba los huevos en una bolsa?</text>
    <choice correct="true">Caballito de mar</choice>
    <choice>Estrella de mar</choice>
    <choice>Tortuga marina</choice>
    <choice>Pez payaso</choice>
    <explanation>La hembra deja los huevos en la bolsa del macho, que los lleva hasta que nacen las crías.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="2">
    <text>¿Cuál de estos cultivos procede de América?</text>
    <choice>Trigo</choice>
    <choice>Cebada</choice>
    <choice>Arroz</choice>
    <choice correct="true">Maíz</choice>
    <explanation>El maíz se domesticó en México hace unos 9000 años a partir de una hierba, el teocintle.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" level="2">
    <text>¿Qué estudia la ornitología?</text>
    <choice>Los reptiles</choice>
    <choice>Los insectos</choice>
    <choice correct="true">Las aves</choice>
    <choice>Los peces</choice>
    <explanation>El nombre viene de «órnis», que en griego significa «ave».</explanation>
  </question>
  <question type="single_choice" duration="15" category="Naturaleza" shuffle="false" level="1">
    <text>¿Verdadero o falso? Los murciélagos son ciegos.</text>
    <choice>Verdadero</choice>
    <choice correct="true">Falso</choice>
    <explanation>Los murciélagos ven, y muchos se orientan además con el eco de sus propios chillidos.</explanation>
  </question>
  <question type="numeric" duration="20" category="Naturaleza" level="1">
    <text>¿Cuántas patas tiene un insecto adulto?</text>
    <answer>6</answer>
    <explanation>Los tres pares de patas salen del tórax, entre la cabeza y el abdomen.</explanation>
  </question>
  <question type="numeric" duration="20" category="Naturaleza" level="1">
    <text>¿Cuántas patas tiene una araña?</text>
    <answer>8</answer>
    <explanation>Las arañas no son insectos, sino arácnidos, como los escorpiones y los ácaros.</explanation>
  </question>
  <question type="numeric" duration="20" category="Naturaleza" level="3">
    <text>¿Cuántos corazones tiene un pulpo?</text>
    <answer>3</answer>
    <explanation>Dos bombean la sangre a las branquias y el tercero la envía al resto del cuerpo.</explanation>
  </question>
  <question type="numeric" duration="20" category="Naturaleza" level="2">
    <text>¿Cuántas alas tiene una abeja?</text>
    <answer>4</answer>
    <explanation>Las dos alas de cada lado se unen con ganchos diminutos y baten como una sola.</explanation>
  </question>
  <question type="numeric" duration="20" category="Naturaleza" level="2">
    <text>¿Cuántos lados tiene cada celda de un panal de abejas?</text>
    <answer>6</answer>
    <explanation>Los hexágonos encajan sin dejar huecos y permiten guardar mucha miel con poca cera.</explanation>
  </question>
  <question type="numeric" duration="20" category="Naturaleza" level="3">
    <text>¿Cuántos dedos tiene un avestruz en cada pata?</text>
    <answer>2</answer>
    <explanation>Tener solo dos dedos aligera sus patas y le ayuda a correr a gran velocidad.</explanation>
  </question>
  <question type="numeric" duration="25" category="Naturaleza" level="3">
    <text>¿Cuántos días tarda normalmente en nacer un pollito desde que empieza la incubación? (Margen: 1 día)</text>
    <answer tolerance="1" unit="días">21</answer>
    <explanation>Durante esas tres semanas, la gallina calienta los huevos y les da la vuelta a menudo.</explanation>
  </question>
  <question type="textual" duration="25" category="Naturaleza" level="2">
    <text>¿Qué pigmento da el color verde a las hojas?</text>
    <answer>Clorofila</answer>
    <answer>clorofilas</answer>
    <explanation>La clorofila absorbe sobre todo la luz roja y la azul, y por eso la vemos verde.</explanation>
  </question>
  <question type="textual" duration="25" category="Naturaleza" level="1">
    <text>¿Cómo se llama la larva de la rana?</text>
    <answer>Renacuajo</answer>
    <answer>renacuajos</answer>
    <answer>guarisapo</answer>
    <answer>gusarapo</answer>
    <answer>pirigüín</answer>
    <explanation>El renacuajo respira por branquias y pierde la cola al hacerse adulto.</explanation>
  </question>
  <question type="textual" duration="25" category="Naturaleza" level="1">
    <text>¿Qué mamífero africano destaca por su larguísimo cuello y su piel con manchas?</text>
    <answer>Jirafa</answer>
    <answer>jirafas</answer>
    <explanation>Su cuello tiene siete vértebras, igual que el nuestro, pero mucho más largas.</explanation>
  </question>
  <question type="textual" duration="25" category="Naturaleza" level="1">
    <text>¿Qué planta es el alimento principal del panda gigante?</text>
    <answer>Bambú</answer>
    <answer>caña de bambú</answer>
    <answer>bambúes</answer>
    <explanation>El bambú alimenta tan poco que el panda pasa cerca de la mitad del día comiendo.</explanation>
  </question>
  <question type="textual" duration="25" category="Naturaleza" level="2">
    <text>¿De las semillas de qué árbol se hace el chocolate?</text>
    <answer>Cacao</answer>
    <answer>del cacao</answer>
    <answer>árbol del cacao</answer>
    <answer>árbol de cacao</answer>
    <answer>cacaotero</answer>
    <answer>árbol cacaotero</answer>
    <answer>Theobroma cacao</answer>
    <explanation>Mayas y aztecas preparaban una bebida con sus semillas y las usaban como moneda.</explanation>
  </question>
  <question type="textual" duration="25" category="Naturaleza" level="2">
    <text>¿Cómo se llama la transformación de una oruga en mariposa?</text>
    <answer>Metamorfosis</answer>
    <answer>metamorfosis completa</answer>
    <explanation>La mariposa pasa por cuatro etapas: huevo, oruga, crisálida y adulto.</explanation>
  </question>
  <question type="textual" duration="25" category="Naturaleza" level="1">
    <text>¿Con qué órganos respiran los peces bajo el agua?</text>
    <answer>Branquias</answer>
    <answer>con branquias</answer>
    <answer>con las branquias</answer>
    <answer>agallas</answer>
    <answer>con agallas</answer>
    <answer>con las agallas</answer>
    <answer>branquia</answer>
    <answer>agalla</answer>
    <explanation>Las branquias toman el oxígeno que está disuelto en el agua.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Naturaleza" level="1">
    <text>¿Qué animal fabrica la miel?</text>
    <choice>La avispa</choice>
    <choice correct="true">La abeja</choice>
    <choice>La hormiga</choice>
    <choice>El grillo</choice>
    <explanation>La hace con el néctar que recoge de las flores.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Naturaleza" level="1">
    <text>¿Qué animal tiene una larga trompa?</text>
    <choice>El oso</choice>
    <choice>El león</choice>
    <choice correct="true">El elefante</choice>
    <choice>La cebra</choice>
    <explanation>Con la trompa huele, bebe y agarra la comida.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Naturaleza" level="1">
    <text>¿Cuál de estas aves no puede volar?</text>
    <choice>La paloma</choice>
    <choice>El águila</choice>
    <choice>La golondrina</choice>
    <choice correct="true">El pingüino</choice>
    <explanation>Sus alas le sirven de aletas para nadar.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Naturaleza" level="1">
    <text>¿Qué animal nos da la lana?</text>
    <choice correct="true">La oveja</choice>
    <choice>La vaca</choice>
    <choice>El cerdo</choice>
    <choice>La gallina</choice>
    <explanation>Se la esquila una vez al año, y la lana vuelve a crecer.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Naturaleza" level="1">
    <text>¿Qué cubre el cuerpo de casi todos los peces?</text>
    <choice>Plumas</choice>
    <choice correct="true">Escamas</choice>
    <choice>Pelos</choice>
    <choice>Púas</choice>
    <explanation>Las escamas los protegen y los ayudan a deslizarse por el agua.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Naturaleza" level="1">
    <text>¿Cuál es el animal más grande que existe?</text>
    <choice>El elefante africano</choice>
    <choice>El tiburón blanco</choice>
    <choice correct="true">La ballena azul</choice>
    <choice>La jirafa</choice>
    <explanation>Puede medir unos treinta metros, más que dos autobuses.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Naturaleza" level="1">
    <text>¿Qué planta con espinas guarda agua para vivir en el desierto?</text>
    <choice>El helecho</choice>
    <choice>El manzano</choice>
    <choice>El girasol</choice>
    <choice correct="true">El cactus</choice>
    <explanation>Sus espinas son hojas que casi no pierden agua.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Naturaleza" level="1">
    <text>¿En qué estación pierden las hojas muchos árboles?</text>
    <choice correct="true">En otoño</choice>
    <choice>En primavera</choice>
    <choice>En verano</choice>
    <choice>En ninguna</choice>
    <explanation>Así ahorran agua y energía durante el invierno.</explanation>
  </question>
  <question type="textual" duration="30" category="Naturaleza" level="1">
    <text>¿Qué animal maúlla y ronronea?</text>
    <answer>Gato</answer>
    <answer>Gata</answer>
    <answer>Gatito</answer>
    <answer>Gatos</answer>
    <explanation>Los gatos suelen ronronear cuando están a gusto.</explanation>
  </question>
  <question type="numeric" duration="25" category="Naturaleza" level="1">
    <text>¿Cuántos brazos tiene un pulpo?</text>
    <answer>8</answer>
    <explanation>Cada brazo está lleno de ventosas.</explanation>
  </question>
  <question type="matching" duration="40" category="Naturaleza" level="1">
    <text>Une cada animal con su cría.</text>
    <pair><left>Vaca</left><right>Ternero</right></pair>
    <pair><left>Caballo</left><right>Potro</right></pair>
    <pair><left>Oveja</left><right>Cordero</right></pair>
    <pair><left>Gallina</left><right>Pollito</right></pair>
    <explanation>Muchas crías tienen un nombre distinto del de sus padres.</explanation>
  </question>
  <question type="ordering" duration="40" category="Naturaleza" level="1">
    <text>Ordena la vida de una mariposa, desde el principio.</text>
    <item>Huevo</item>
    <item>Oruga</item>
    <item>Crisálida</item>
    <item>Mariposa</item>
    <explanation>Dentro de la crisálida, la oruga se transforma y le salen alas.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Naturaleza" level="1">
    <text>¿Cuáles de estos animales ponen huevos?</text>
    <choice correct="true">La tortuga</choice>
    <choice>El perro</choice>
    <choice correct="true">El pato</choice>
    <choice>La vaca</choice>
    <explanation>Los perros y las vacas son mamíferos: sus crías nacen del vientre de la madre.</explanation>
  </question>
  <question type="gaps" duration="30" category="Naturaleza" level="1">
    <text>Una planta toma el agua con las <gap><choice>flores</choice><choice correct="true">raíces</choice><choice>semillas</choice></gap> y la luz con las <gap><choice correct="true">hojas</choice><choice>raíces</choice><choice>semillas</choice></gap>.</text>
    <explanation>Con agua, aire y luz, la planta fabrica su propio alimento.</explanation>
  </question>
  <question type="ordering" duration="40" category="Naturaleza" level="2">
    <text>Ordena esta cadena alimentaria, empezando por la planta.</text>
    <item>Hierba</item>
    <item>Saltamontes</item>
    <item>Rana</item>
    <item>Serpiente</item>
    <explanation>Cada uno sirve de alimento al siguiente.</explanation>
  </question>

  <!-- Cuerpo humano -->
  <question type="single_choice" duration="15" category="Cuerpo humano" level="3">
    <text>¿Qué órgano produce la insulina?</text>
    <choice>Estómago</choice>
    <choice>Hígado</choice>
    <choice>Riñón</choice>
    <choice correct="true">Páncreas</choice>
    <explanation>La insulina ayuda a que la glucosa de la sangre entre en las células.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="3">
    <text>¿Qué órgano produce la bilis?</text>
    <choice>Páncreas</choice>
    <choice>Vesícula</choice>
    <choice correct="true">Hígado</choice>
    <choice>Estómago</choice>
    <explanation>El hígado fabrica la bilis, que ayuda a digerir las grasas, y la vesícula solo la almacena.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Cuerpo humano" level="2">
    <text>¿Qué componentes de la sangre transportan el oxígeno?</text>
    <choice>Los anticuerpos</choice>
    <choice correct="true">Los glóbulos rojos</choice>
    <choice>Las plaquetas</choice>
    <choice>Los glóbulos blancos</choice>
    <explanation>Están llenos de hemoglobina, una proteína con hierro a la que se une el oxígeno.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="3">
    <text>¿Qué componentes de la sangre forman un tapón en las heridas?</text>
    <choice correct="true">Plaquetas</choice>
    <choice>Anticuerpos</choice>
    <choice>Hormonas</choice>
    <choice>Linfocitos</choice>
    <explanation>Las plaquetas se pegan al vaso dañado y ayudan a formar el coágulo.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="2">
    <text>¿Dónde están el martillo, el yunque y el estribo?</text>
    <choice>En la mano</choice>
    <choice correct="true">En el oído</choice>
    <choice>En la nariz</choice>
    <choice>En el pie</choice>
    <explanation>Estos tres huesecillos transmiten las vibraciones del tímpano al oído interno.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="2">
    <text>¿Qué parte del ojo es azul, verde o marrón según la persona?</text>
    <choice>La córnea</choice>
    <choice>La retina</choice>
    <choice>La pupila</choice>
    <choice correct="true">El iris</choice>
    <explanation>Los músculos del iris agrandan o achican la pupila para regular la luz que entra.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="2">
    <text>¿Cuál es el músculo principal de la respiración?</text>
    <choice correct="true">Diafragma</choice>
    <choice>Deltoides</choice>
    <choice>Trapecio</choice>
    <choice>Cuádriceps</choice>
    <explanation>Cuando el diafragma se contrae, baja y hace que entre aire en los pulmones.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="2">
    <text>¿Qué vitamina fabrica la piel con la luz del sol?</text>
    <choice>Vitamina K</choice>
    <choice>Vitamina A</choice>
    <choice correct="true">Vitamina D</choice>
    <choice>Vitamina C</choice>
    <explanation>La vitamina D ayuda al intestino a absorber el calcio.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="3">
    <text>¿La falta de qué vitamina causa el escorbuto?</text>
    <choice>Vitamina A</choice>
    <choice>Vitamina E</choice>
    <choice>Vitamina K</choice>
    <choice correct="true">Vitamina C</choice>
    <explanation>Lo sufrían los marineros que pasaban meses sin comer frutas ni verduras frescas.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="2">
    <text>¿En qué articulación está la rótula?</text>
    <choice correct="true">Rodilla</choice>
    <choice>Tobillo</choice>
    <choice>Hombro</choice>
    <choice>Codo</choice>
    <explanation>La rótula protege la rodilla y actúa como una polea al estirar la pierna.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="3">
    <text>¿Qué une los músculos a los huesos?</text>
    <choice>Los ligamentos</choice>
    <choice correct="true">Los tendones</choice>
    <choice>Los cartílagos</choice>
    <choice>Los nervios</choice>
    <explanation>Los tendones unen músculo con hueso, mientras que los ligamentos unen un hueso con otro.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Cuerpo humano" level="2">
    <text>¿Dónde se absorbe la mayor parte de los nutrientes?</text>
    <choice>En el estómago</choice>
    <choice>En el intestino grueso</choice>
    <choice correct="true">En el intestino delgado</choice>
    <choice>En el esófago</choice>
    <explanation>Su pared tiene millones de vellosidades que multiplican la superficie de absorción.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="2">
    <text>¿Por qué vasos sale la sangre del corazón?</text>
    <choice>Vénulas</choice>
    <choice correct="true">Arterias</choice>
    <choice>Capilares</choice>
    <choice>Venas</choice>
    <explanation>Las arterias tienen paredes gruesas y elásticas, y en ellas se nota el pulso.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Cuerpo humano" level="3">
    <text>¿Qué parte del encéfalo coordina el equilibrio y la precisión de los movimientos?</text>
    <choice correct="true">Cerebelo</choice>
    <choice>Hipotálamo</choice>
    <choice>Hipófisis</choice>
    <choice>Amígdala</choice>
    <explanation>El cerebelo, cuyo nombre significa «cerebro pequeño», está en la parte posterior del cráneo.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="2">
    <text>¿Qué pigmento da color a la piel y al cabello?</text>
    <choice>Insulina</choice>
    <choice>Queratina</choice>
    <choice correct="true">Melanina</choice>
    <choice>Melatonina</choice>
    <explanation>La melanina absorbe parte de la radiación ultravioleta del sol.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="3">
    <text>¿De qué proteína están hechas sobre todo las uñas?</text>
    <choice>Colágeno</choice>
    <choice>Elastina</choice>
    <choice>Hemoglobina</choice>
    <choice correct="true">Queratina</choice>
    <explanation>La queratina forma también el pelo, las plumas y el cuerno del rinoceronte.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="2">
    <text>¿Qué dientes sirven sobre todo para cortar la comida?</text>
    <choice>Caninos</choice>
    <choice>Premolares</choice>
    <choice correct="true">Incisivos</choice>
    <choice>Molares</choice>
    <explanation>Tienen el borde afilado, y su nombre es pariente de «incisión», que significa «corte».</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="2">
    <text>¿Cuál es el tejido más duro del cuerpo?</text>
    <choice correct="true">El esmalte dental</choice>
    <choice>El cartílago</choice>
    <choice>El hueso compacto</choice>
    <choice>La dentina</choice>
    <explanation>El esmalte es casi todo mineral, pero los ácidos lo desgastan y no vuelve a crecer.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="3">
    <text>¿Dónde pasa el oxígeno del aire a la sangre?</text>
    <choice>En la laringe</choice>
    <choice>En la tráquea</choice>
    <choice>En los bronquios</choice>
    <choice correct="true">En los alvéolos</choice>
    <explanation>Los pulmones tienen cientos de millones de estos saquitos rodeados de capilares.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="3">
    <text>¿En qué parte del cuerpo está la glándula tiroides?</text>
    <choice>Axila</choice>
    <choice correct="true">Cuello</choice>
    <choice>Abdomen</choice>
    <choice>Cráneo</choice>
    <explanation>La tiroides necesita yodo para fabricar las hormonas que regulan el metabolismo.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" level="2">
    <text>¿Cuál de estos huesos está en el brazo?</text>
    <choice>Esternón</choice>
    <choice correct="true">Húmero</choice>
    <choice>Peroné</choice>
    <choice>Tibia</choice>
    <explanation>El húmero va del hombro al codo, donde se articula con los dos huesos del antebrazo.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Cuerpo humano" shuffle="false" level="2">
    <text>¿Verdadero o falso? Los antibióticos matan los virus del resfriado.</text>
    <choice>Verdadero</choice>
    <choice correct="true">Falso</choice>
    <explanation>Los antibióticos actúan contra las bacterias y no sirven contra los virus.</explanation>
  </question>
  <question type="numeric" duration="20" category="Cuerpo humano" level="2">
    <text>¿Cuántos huesos tiene, según el recuento habitual, el esqueleto adulto?</text>
    <answer>206</answer>
    <explanation>Los bebés nacen con más piezas, que se van soldando durante el crecimiento.</explanation>
  </question>
  <question type="numeric" duration="20" category="Cuerpo humano" level="2">
    <text>¿Cuántos dientes tiene una dentadura adulta completa, con las muelas del juicio?</text>
    <answer>32</answer>
    <explanation>Son ocho incisivos, cuatro caninos, ocho premolares y doce molares.</explanation>
  </question>
  <question type="numeric" duration="20" category="Cuerpo humano" level="2">
    <text>¿Cuántas cavidades tiene el corazón humano?</text>
    <answer>4</answer>
    <explanation>Dos aurículas reciben la sangre y dos ventrículos la impulsan.</explanation>
  </question>
  <question type="numeric" duration="20" category="Cuerpo humano" level="3">
    <text>¿Cuántos pares de cromosomas tiene normalmente una célula de la piel?</text>
    <answer unit="pares">23</answer>
    <explanation>En cada par, un cromosoma procede de la madre y el otro, del padre.</explanation>
  </question>
  <question type="numeric" duration="20" category="Cuerpo humano" level="3">
    <text>¿Cuántos pares de costillas tiene normalmente una persona?</text>
    <answer unit="pares">12</answer>
    <explanation>Los dos últimos pares se llaman flotantes porque no se unen al esternón.</explanation>
  </question>
  <question type="numeric" duration="20" category="Cuerpo humano" level="2">
    <text>¿Cuál es la temperatura normal del cuerpo, en grados Celsius? (Margen: 1 °C)</text>
    <answer tolerance="1" unit="°C">37</answer>
    <explanation>Ronda los 37 grados y suele ser algo más baja de madrugada que por la tarde.</explanation>
  </question>
  <question type="numeric" duration="20" category="Cuerpo humano" level="2">
    <text>¿Cuántos dientes de leche llega a tener normalmente un niño?</text>
    <answer>20</answer>
    <explanation>Empiezan a salir hacia los seis meses y a caerse hacia los seis años.</explanation>
  </question>
  <question type="textual" duration="25" category="Cuerpo humano" level="2">
    <text>¿Cuál es el hueso más largo del cuerpo?</text>
    <answer>Fémur</answer>
    <explanation>El fémur, el hueso del muslo, mide cerca de una cuarta parte de la estatura.</explanation>
  </question>
  <question type="textual" duration="25" category="Cuerpo humano" level="2">
    <text>¿Qué par de órganos filtra la sangre y produce la orina?</text>
    <answer>Riñones</answer>
    <answer>riñón</answer>
    <explanation>Cada riñón contiene alrededor de un millón de filtros diminutos llamados nefronas.</explanation>
  </question>
  <question type="textual" duration="25" category="Cuerpo humano" level="2">
    <text>¿Cómo se llaman las células que transmiten los impulsos nerviosos?</text>
    <answer>Neuronas</answer>
    <answer>neurona</answer>
    <answer>células nerviosas</answer>
    <explanation>Ramón y Cajal mostró que las neuronas son células separadas, y no una red continua.</explanation>
  </question>
  <question type="textual" duration="25" category="Cuerpo humano" level="2">
    <text>¿Qué gran arteria sale del ventrículo izquierdo del corazón?</text>
    <answer>Aorta</answer>
    <answer>arteria aorta</answer>
    <explanation>De la aorta nacen las ramas que llevan sangre con oxígeno a todo el cuerpo.</explanation>
  </question>
  <question type="textual" duration="25" category="Cuerpo humano" level="2">
    <text>¿Qué tubo lleva la comida de la garganta al estómago?</text>
    <answer>Esófago</answer>
    <explanation>Sus músculos empujan la comida con un movimiento en ondas llamado peristaltismo.</explanation>
  </question>
  <question type="textual" duration="25" category="Cuerpo humano" level="1">
    <text>¿Con qué sentido percibimos los aromas?</text>
    <answer>Olfato</answer>
    <answer>con olfato</answer>
    <answer>con el olfato</answer>
    <answer>sentido del olfato</answer>
    <answer>olfativo</answer>
    <explanation>Gran parte del sabor es en realidad olor, y por eso la comida sabe a poco con la nariz tapada.</explanation>
  </question>
  <question type="textual" duration="25" category="Cuerpo humano" level="2">
    <text>¿Qué capa del fondo del ojo contiene los conos y los bastones?</text>
    <answer>Retina</answer>
    <explanation>Los conos distinguen los colores y los bastones permiten ver con poca luz.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Cuerpo humano" level="1">
    <text>¿Qué órgano bombea la sangre?</text>
    <choice>El estómago</choice>
    <choice correct="true">El corazón</choice>
    <choice>El cerebro</choice>
    <choice>El hígado</choice>
    <explanation>Late más deprisa cuando corres.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Cuerpo humano" level="1">
    <text>¿Con qué órgano pensamos?</text>
    <choice>Con el corazón</choice>
    <choice>Con los pulmones</choice>
    <choice correct="true">Con el cerebro</choice>
    <choice>Con el hígado</choice>
    <explanation>El cerebro también manda las órdenes a los músculos.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Cuerpo humano" level="1">
    <text>¿Qué órganos se llenan de aire al respirar?</text>
    <choice>Los riñones</choice>
    <choice>Los intestinos</choice>
    <choice>Los huesos</choice>
    <choice correct="true">Los pulmones</choice>
    <explanation>Están en el pecho, protegidos por las costillas.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Cuerpo humano" level="1">
    <text>¿Cómo se llama el conjunto de todos tus huesos?</text>
    <choice correct="true">Esqueleto</choice>
    <choice>Musculatura</choice>
    <choice>Cráneo</choice>
    <choice>Columna</choice>
    <explanation>Sostiene el cuerpo y protege los órganos.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Cuerpo humano" level="1">
    <text>¿Qué parte del cuerpo se dobla en la mitad del brazo?</text>
    <choice>La rodilla</choice>
    <choice correct="true">El codo</choice>
    <choice>El tobillo</choice>
    <choice>El hombro</choice>
    <explanation>Los lugares donde se unen dos huesos se llaman articulaciones.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Cuerpo humano" level="1">
    <text>¿Quién cuida la salud de tus dientes?</text>
    <choice>El oculista</choice>
    <choice>El veterinario</choice>
    <choice correct="true">El dentista</choice>
    <choice>El cartero</choice>
    <explanation>Cepillarse dos veces al día ayuda a evitar las caries.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Cuerpo humano" level="1">
    <text>¿Adónde llega la comida después de tragarla?</text>
    <choice>A los pulmones</choice>
    <choice>Al corazón</choice>
    <choice>A los riñones</choice>
    <choice correct="true">Al estómago</choice>
    <explanation>Allí se mezcla con jugos que la deshacen.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Cuerpo humano" level="1">
    <text>¿Para qué nos lavamos las manos antes de comer?</text>
    <choice correct="true">Para quitar microbios</choice>
    <choice>Para dar hambre</choice>
    <choice>Para crecer</choice>
    <choice>Para calentarlas</choice>
    <explanation>Los microbios no se ven, y algunos causan enfermedades.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Cuerpo humano" level="1">
    <text>¿Qué hueso protege el cerebro?</text>
    <choice>La cadera</choice>
    <choice correct="true">El cráneo</choice>
    <choice>La costilla</choice>
    <choice>El talón</choice>
    <explanation>Es como un casco, pero en bicicleta hace falta otro de verdad.</explanation>
  </question>
  <question type="numeric" duration="25" category="Cuerpo humano" level="1">
    <text>¿Cuántos dedos suman normalmente las dos manos y los dos pies?</text>
    <answer>20</answer>
    <explanation>Son cinco en cada mano y cinco en cada pie.</explanation>
  </question>
  <question type="matching" duration="40" category="Cuerpo humano" level="1">
    <text>Une cada sentido con su órgano.</text>
    <pair><left>Vista</left><right>Ojos</right></pair>
    <pair><left>Olfato</left><right>Nariz</right></pair>
    <pair><left>Gusto</left><right>Lengua</right></pair>
    <pair><left>Tacto</left><right>Piel</right></pair>
    <explanation>El quinto sentido es el oído.</explanation>
  </question>
  <question type="ordering" duration="40" category="Cuerpo humano" level="1">
    <text>Ordena estas partes del cuerpo de arriba abajo.</text>
    <item>Frente</item>
    <item>Cuello</item>
    <item>Ombligo</item>
    <item>Rodilla</item>
    <item>Tobillo</item>
    <explanation>Recórrelas en tu cuerpo, de pie, de la cabeza a los pies.</explanation>
  </question>
  <question type="ordering" duration="40" category="Cuerpo humano" level="1">
    <text>Ordena las etapas de la vida.</text>
    <item>Bebé</item>
    <item>Niño</item>
    <item>Adolescente</item>
    <item>Adulto</item>
    <item>Anciano</item>
    <explanation>El cuerpo cambia durante toda la vida.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Cuerpo humano" level="1">
    <text>¿Cuáles de estos alimentos son frutas?</text>
    <choice correct="true">Manzana</choice>
    <choice correct="true">Mango</choice>
    <choice>Pan</choice>
    <choice correct="true">Pera</choice>
    <choice>Queso</choice>
    <explanation>La fruta da vitaminas, fibra y agua.</explanation>
  </question>
  <question type="ordering" duration="40" category="Cuerpo humano" level="3">
    <text>Ordena el camino de la comida por el cuerpo.</text>
    <item>Boca</item>
    <item>Esófago</item>
    <item>Estómago</item>
    <item>Intestino delgado</item>
    <item>Intestino grueso</item>
    <explanation>El viaje completo dura más de un día.</explanation>
  </question>

  <!-- Espacio -->
  <question type="single_choice" duration="15" category="Espacio" level="1">
    <text>¿Qué planeta está más cerca del Sol?</text>
    <choice correct="true">Mercurio</choice>
    <choice>Marte</choice>
    <choice>Venus</choice>
    <choice>Tierra</choice>
    <explanation>Mercurio completa su órbita en solo 88 días terrestres.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Espacio" level="3">
    <text>¿Qué planeta del sistema solar tiene la superficie más caliente?</text>
    <choice>Mercurio</choice>
    <choice>Marte</choice>
    <choice>Tierra</choice>
    <choice correct="true">Venus</choice>
    <explanation>Su densa atmósfera de dióxido de carbono atrapa el calor y mantiene el suelo a unos 465 °C.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Espacio" level="3">
    <text>¿Qué planeta del sistema solar gira casi tumbado de lado?</text>
    <choice>Neptuno</choice>
    <choice>Saturno</choice>
    <choice correct="true">Urano</choice>
    <choice>Júpiter</choice>
    <explanation>Su eje está inclinado unos 98 grados, así que cada polo pasa décadas sin ver el Sol.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Espacio" level="3">
    <text>¿Alrededor de qué planeta gira Titán?</text>
    <choice>Júpiter</choice>
    <choice correct="true">Saturno</choice>
    <choice>Urano</choice>
    <choice>Neptuno</choice>
    <explanation>Titán tiene una atmósfera espesa y lagos de metano y etano líquidos.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Espacio" level="2">
    <text>¿Qué planeta tiene dos lunas llamadas Fobos y Deimos?</text>
    <choice correct="true">Marte</choice>
    <choice>Urano</choice>
    <choice>Venus</choice>
    <choice>Mercurio</choice>
    <explanation>Sus nombres, «miedo» y «terror», son los de dos hijos del dios griego de la guerra.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Espacio" level="2">
    <text>¿Quién fue la primera persona que viajó al espacio?</text>
    <choice>John Glenn</choice>
    <choice>Neil Armstrong</choice>
    <choice>Alexéi Leónov</choice>
    <choice correct="true">Yuri Gagarin</choice>
    <explanation>El 12 de abril de 1961 dio una vuelta a la Tierra en la nave Vostok 1.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Espacio" level="3">
    <text>¿Quién fue la primera mujer que viajó al espacio?</text>
    <choice>Sally Ride</choice>
    <choice>Svetlana Savítskaya</choice>
    <choice correct="true">Valentina Tereshkova</choice>
    <choice>Mae Jemison</choice>
    <explanation>En 1963 pasó casi tres días en órbita, sola a bordo de la Vostok 6.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Espacio" level="3">
    <text>¿Cómo se llamó el primer satélite artificial puesto en órbita?</text>
    <choice>Vostok 1</choice>
    <choice>Voyager 1</choice>
    <choice>Explorer 1</choice>
    <choice correct="true">Sputnik 1</choice>
    <explanation>La Unión Soviética lanzó en 1957 esta esfera de metal de 58 centímetros.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Espacio" level="2">
    <text>¿Qué mide un año luz?</text>
    <choice correct="true">Distancia</choice>
    <choice>Velocidad</choice>
    <choice>Brillo</choice>
    <choice>Tiempo</choice>
    <explanation>Es lo que recorre la luz en un año: casi nueve billones y medio de kilómetros.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Espacio" level="2">
    <text>¿Cuál es el elemento más abundante en el Sol?</text>
    <choice>Oxígeno</choice>
    <choice>Helio</choice>
    <choice correct="true">Hidrógeno</choice>
    <choice>Carbono</choice>
    <explanation>El Sol brilla porque en su núcleo el hidrógeno se fusiona y se convierte en helio.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Espacio" level="2">
    <text>¿Cuál es la causa de las estaciones del año?</text>
    <choice>La atracción de la Luna</choice>
    <choice correct="true">La inclinación del eje terrestre</choice>
    <choice>Los cambios de distancia al Sol</choice>
    <choice>Las variaciones del brillo del Sol</choice>
    <explanation>El hemisferio inclinado hacia el Sol recibe luz más directa y durante más horas.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Espacio" level="3">
    <text>¿En qué fase está la Luna durante un eclipse de Sol?</text>
    <choice>Cuarto creciente</choice>
    <choice>Cuarto menguante</choice>
    <choice correct="true">Luna nueva</choice>
    <choice>Luna llena</choice>
    <explanation>La Luna se coloca entre el Sol y la Tierra y nos muestra su lado sin iluminar.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Espacio" level="3">
    <text>¿Quién defendió en un libro de 1543 que la Tierra gira alrededor del Sol?</text>
    <choice>Kepler</choice>
    <choice>Aristóteles</choice>
    <choice>Ptolomeo</choice>
    <choice correct="true">Copérnico</choice>
    <explanation>Su modelo se llama heliocéntrico, de «hélios», que en griego significa «sol».</explanation>
  </question>
  <question type="single_choice" duration="15" category="Espacio" level="2">
    <text>¿Quién descubrió en 1610 cuatro lunas de Júpiter?</text>
    <choice>William Herschel</choice>
    <choice correct="true">Galileo Galilei</choice>
    <choice>Isaac Newton</choice>
    <choice>Edmond Halley</choice>
    <explanation>Ío, Europa, Ganímedes y Calisto demostraron que no todo gira alrededor de la Tierra.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Espacio" level="3">
    <text>¿Cuál es la estrella más brillante del cielo nocturno?</text>
    <choice correct="true">Sirio</choice>
    <choice>Antares</choice>
    <choice>Betelgeuse</choice>
    <choice>Canopo</choice>
    <explanation>Sirio pertenece a la constelación del Can Mayor y está a menos de nueve años luz.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Espacio" level="2">
    <text>¿En qué constelación está la estrella Polar?</text>
    <choice correct="true">Osa Menor</choice>
    <choice>Cruz del Sur</choice>
    <choice>Osa Mayor</choice>
    <choice>Orión</choice>
    <explanation>Parece inmóvil porque el eje de la Tierra apunta casi exactamente hacia ella.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Espacio" level="2">
    <text>¿Entre qué planetas está el cinturón principal de asteroides?</text>
    <choice>Venus y Tierra</choice>
    <choice>Júpiter y Saturno</choice>
    <choice>Urano y Neptuno</choice>
    <choice correct="true">Marte y Júpiter</choice>
    <explanation>Su mayor cuerpo es Ceres, que mide unos 940 kilómetros de diámetro.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Espacio" level="2">
    <text>¿Qué es en realidad una estrella fugaz?</text>
    <choice>Un cometa</choice>
    <choice correct="true">Un meteoro</choice>
    <choice>Un púlsar</choice>
    <choice>Una supernova</choice>
    <explanation>Es el rastro luminoso de un pequeño fragmento de roca que entra en la atmósfera a enorme velocidad.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Espacio" level="3">
    <text>¿Qué planeta se descubrió en 1846 gracias a cálculos matemáticos?</text>
    <choice>Saturno</choice>
    <choice>Urano</choice>
    <choice correct="true">Neptuno</choice>
    <choice>Mercurio</choice>
    <explanation>Le Verrier dedujo su posición a partir de pequeñas desviaciones en la órbita de Urano.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Espacio" level="3">
    <text>¿En qué planeta está el enorme volcán llamado monte Olimpo?</text>
    <choice>Júpiter</choice>
    <choice>Saturno</choice>
    <choice correct="true">Marte</choice>
    <choice>Mercurio</choice>
    <explanation>Con unos 22 kilómetros, tiene más del doble de la altura del Everest.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Espacio" level="2">
    <text>¿Cómo se llama la gran explosión de una estrella muy masiva al final de su vida?</text>
    <choice>Aurora</choice>
    <choice>Cuásar</choice>
    <choice>Protoestrella</choice>
    <choice correct="true">Supernova</choice>
    <explanation>Las supernovas esparcen elementos que después forman nuevas estrellas y planetas.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Espacio" shuffle="false" level="1">
    <text>¿Verdadero o falso? La Luna brilla con luz propia.</text>
    <choice>Verdadero</choice>
    <choice correct="true">Falso</choice>
    <explanation>La Luna refleja la luz del Sol, y sus fases dependen de cuánto vemos de su mitad iluminada.</explanation>
  </question>
  <question type="numeric" duration="25" category="Espacio" level="1">
    <text>¿Qué lugar ocupa la Tierra entre los planetas, contando desde el Sol? (En cifras)</text>
    <answer>3</answer>
    <explanation>A esa distancia, y con nuestra atmósfera, el agua puede mantenerse líquida.</explanation>
  </question>
  <question type="numeric" duration="20" category="Espacio" level="2">
    <text>¿En qué año pisó la Luna un ser humano por primera vez?</text>
    <answer>1969</answer>
    <explanation>El Apolo 11 se posó en julio de ese año en el mar de la Tranquilidad.</explanation>
  </question>
  <question type="numeric" duration="25" category="Espacio" level="3">
    <text>¿Cuántos minutos tarda la luz del Sol en llegar a la Tierra? (Margen: medio minuto)</text>
    <answer tolerance="0.5" unit="minutos">8.3</answer>
    <explanation>Tarda unos 8 minutos y 20 segundos, así que siempre vemos el Sol con algo de retraso.</explanation>
  </question>
  <question type="numeric" duration="20" category="Espacio" level="2">
    <text>¿Cuántos días tiene un año bisiesto?</text>
    <answer unit="días">366</answer>
    <explanation>El día extra compensa que la Tierra tarda unos 365 días y cuarto en rodear el Sol.</explanation>
  </question>
  <question type="numeric" duration="20" category="Espacio" level="3">
    <text>¿Cuántos días pasan entre una luna llena y la siguiente? (Margen: 1 día)</text>
    <answer tolerance="1" unit="días">29.5</answer>
    <explanation>Este ciclo de unos 29 días y medio es el origen de los meses del calendario.</explanation>
  </question>
  <question type="numeric" duration="20" category="Espacio" level="3">
    <text>¿Cada cuántos años vuelve el cometa Halley? (Margen: 3 años)</text>
    <answer tolerance="3" unit="años">76</answer>
    <explanation>Vuelve cada 76 años más o menos, y pasó cerca del Sol en 1910 y en 1986.</explanation>
  </question>
  <question type="numeric" duration="20" category="Espacio" level="3">
    <text>¿A cuántos millones de kilómetros del Sol está la Tierra? (Margen: 10)</text>
    <answer tolerance="10" unit="millones">150</answer>
    <explanation>Esa distancia media, de unos 150 millones de kilómetros, se llama unidad astronómica.</explanation>
  </question>
  <question type="textual" duration="25" category="Espacio" level="1">
    <text>¿Cuál es el planeta más grande del sistema solar?</text>
    <answer>Júpiter</answer>
    <answer>el planeta Júpiter</answer>
    <explanation>Júpiter tiene más del doble de masa que los demás planetas juntos.</explanation>
  </question>
  <question type="textual" duration="25" category="Espacio" level="2">
    <text>¿Cómo se llama nuestra galaxia?</text>
    <answer>Vía Láctea</answer>
    <explanation>Es una galaxia espiral, y desde dentro la vemos como una franja blanquecina en el cielo.</explanation>
  </question>
  <question type="textual" duration="25" category="Espacio" level="2">
    <text>¿Qué astro pasó en 2006 de ser el noveno planeta a considerarse planeta enano?</text>
    <answer>Plutón</answer>
    <explanation>Plutón comparte su región, el cinturón de Kuiper, con muchos otros cuerpos helados.</explanation>
  </question>
  <question type="textual" duration="25" category="Espacio" level="2">
    <text>¿Quién fue la primera persona que caminó sobre la Luna?</text>
    <answer>Neil Armstrong</answer>
    <answer>Armstrong</answer>
    <answer>Neil Alden Armstrong</answer>
    <explanation>Buzz Aldrin bajó poco después, mientras Michael Collins los esperaba en órbita.</explanation>
  </question>
  <question type="textual" duration="25" category="Espacio" level="2">
    <text>¿Cómo se llamaba la perra que viajó en el Sputnik 2?</text>
    <answer>Laika</answer>
    <answer>la perra Laika</answer>
    <answer>Laica</answer>
    <answer>Layka</answer>
    <explanation>Laika, una perra callejera de Moscú, orbitó la Tierra en noviembre de 1957.</explanation>
  </question>
  <question type="textual" duration="25" category="Espacio" level="1">
    <text>¿Qué planeta es famoso por sus anchos y brillantes anillos?</text>
    <answer>Saturno</answer>
    <answer>el planeta Saturno</answer>
    <explanation>Los anillos de Saturno están formados por incontables trozos de hielo.</explanation>
  </question>
  <question type="textual" duration="30" category="Espacio" level="2">
    <text>¿Cómo se llama el movimiento de la Tierra sobre su eje, que causa el día y la noche?</text>
    <answer>Rotación</answer>
    <answer>rotación terrestre</answer>
    <answer>movimiento de rotación</answer>
    <answer>de rotación</answer>
    <explanation>La Tierra gira de oeste a este, y por eso vemos salir el Sol por el este.</explanation>
  </question>
  <question type="textual" duration="30" category="Espacio" level="1">
    <text>¿En qué planeta vivimos?</text>
    <answer>Tierra</answer>
    <answer>La Tierra</answer>
    <answer>Planeta Tierra</answer>
    <answer>En la Tierra</answer>
    <explanation>Es el único planeta en el que se conoce vida.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Espacio" level="1">
    <text>¿Qué es el Sol?</text>
    <choice>Un planeta</choice>
    <choice>Un cometa</choice>
    <choice correct="true">Una estrella</choice>
    <choice>Una luna</choice>
    <explanation>Parece mayor que las otras estrellas porque está mucho más cerca.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Espacio" level="1">
    <text>¿A qué planeta se lo llama el planeta rojo?</text>
    <choice>Mercurio</choice>
    <choice>Neptuno</choice>
    <choice>Saturno</choice>
    <choice correct="true">Marte</choice>
    <explanation>Su suelo está cubierto de polvo de hierro oxidado.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Espacio" level="1">
    <text>¿Cómo se llama la persona que viaja al espacio?</text>
    <choice correct="true">Astronauta</choice>
    <choice>Artista</choice>
    <choice>Atleta</choice>
    <choice>Buzo</choice>
    <explanation>Fuera de la nave necesita un traje que le dé aire.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Espacio" level="1">
    <text>¿Qué instrumento sirve para ver de cerca los planetas?</text>
    <choice>El microscopio</choice>
    <choice correct="true">El telescopio</choice>
    <choice>El periscopio</choice>
    <choice>El caleidoscopio</choice>
    <explanation>Con uno pequeño ya se ven los anillos de Saturno.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Espacio" level="1">
    <text>¿Cuánto tarda la Tierra en dar una vuelta al Sol?</text>
    <choice>Una hora</choice>
    <choice>Un siglo</choice>
    <choice correct="true">Un año</choice>
    <choice>Una semana</choice>
    <explanation>En cada cumpleaños has completado otra vuelta.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Espacio" level="1">
    <text>¿Cómo se llama la Luna cuando se ve redonda y entera?</text>
    <choice>Luna nueva</choice>
    <choice>Cuarto creciente</choice>
    <choice>Media luna</choice>
    <choice correct="true">Luna llena</choice>
    <explanation>Ocurre más o menos una vez al mes.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Espacio" level="1">
    <text>¿Qué vehículo lleva a las personas al espacio?</text>
    <choice correct="true">El cohete</choice>
    <choice>El globo</choice>
    <choice>El helicóptero</choice>
    <choice>El dirigible</choice>
    <explanation>Sube porque lanza gases hacia abajo con mucha fuerza.</explanation>
  </question>
  <question type="numeric" duration="25" category="Espacio" level="1">
    <text>¿Cuántos planetas tiene el sistema solar?</text>
    <answer>8</answer>
    <explanation>Van desde Mercurio hasta Neptuno.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Espacio" level="1">
    <text>¿Cómo se llaman los hoyos redondos de la Luna?</text>
    <choice>Cuevas</choice>
    <choice correct="true">Cráteres</choice>
    <choice>Túneles</choice>
    <choice>Madrigueras</choice>
    <explanation>Casi todos los hicieron rocas que chocaron contra ella.</explanation>
  </question>
  <question type="ordering" duration="40" category="Espacio" level="1">
    <text>Ordena estos astros del más pequeño al más grande.</text>
    <item>La Luna</item>
    <item>La Tierra</item>
    <item>Júpiter</item>
    <item>El Sol</item>
    <explanation>Dentro del Sol cabría más de un millón de Tierras.</explanation>
  </question>
  <question type="gaps" duration="30" category="Espacio" level="1">
    <text>La Luna gira alrededor de <gap><choice>Marte</choice><choice>Venus</choice><choice correct="true">la Tierra</choice></gap>, y la Tierra gira alrededor <gap><choice>de Júpiter</choice><choice>de la Luna</choice><choice correct="true">del Sol</choice></gap>.</text>
    <explanation>El camino que sigue un astro alrededor de otro se llama órbita.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Espacio" level="1">
    <text>¿Cuáles de estos son planetas?</text>
    <choice correct="true">Venus</choice>
    <choice>La Luna</choice>
    <choice correct="true">Saturno</choice>
    <choice>El Sol</choice>
    <explanation>La Luna es un satélite, y el Sol, una estrella.</explanation>
  </question>
  <question type="ordering" duration="40" category="Espacio" level="2">
    <text>Ordena estos planetas del más cercano al Sol al más lejano.</text>
    <item>Mercurio</item>
    <item>Tierra</item>
    <item>Marte</item>
    <item>Saturno</item>
    <item>Neptuno</item>
    <explanation>Los cuatro planetas más cercanos son de roca, y los demás, gigantes.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Espacio" level="3">
    <text>¿Cuáles de estos planetas tienen anillos?</text>
    <choice correct="true">Júpiter</choice>
    <choice correct="true">Neptuno</choice>
    <choice>Venus</choice>
    <choice correct="true">Urano</choice>
    <choice>Marte</choice>
    <explanation>Los cuatro gigantes los tienen, aunque los de Saturno son los más vistosos.</explanation>
  </question>

  <!-- Matemáticas -->
  <question type="single_choice" duration="25" category="Matemáticas" level="2">
    <text>¿Cuál de estos números es primo?</text>
    <choice correct="true">29</choice>
    <choice>21</choice>
    <choice>33</choice>
    <choice>27</choice>
    <explanation>Un primo solo tiene dos divisores, el 1 y él mismo; los otros tres son múltiplos de 3.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Matemáticas" level="2">
    <text>¿Cómo se llama el triángulo con los tres lados distintos?</text>
    <choice>Equiángulo</choice>
    <choice correct="true">Escaleno</choice>
    <choice>Isósceles</choice>
    <choice>Equilátero</choice>
    <explanation>Como sus lados son distintos, sus tres ángulos también lo son.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Matemáticas" level="2">
    <text>¿Cómo se llama un ángulo de 120 grados?</text>
    <choice>Llano</choice>
    <choice correct="true">Obtuso</choice>
    <choice>Recto</choice>
    <choice>Agudo</choice>
    <explanation>Un ángulo obtuso mide más de 90 grados y menos de 180.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Matemáticas" level="2">
    <text>¿Cuál de estas fracciones es la mayor?</text>
    <choice>5/8</choice>
    <choice>3/5</choice>
    <choice>2/3</choice>
    <choice correct="true">3/4</choice>
    <explanation>Para comparar fracciones basta dividir: 3/4 es 0,75 y las demás no llegan a 0,7.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Matemáticas" level="2">
    <text>¿Qué número romano equivale a 40?</text>
    <choice correct="true">XL</choice>
    <choice>LX</choice>
    <choice>XC</choice>
    <choice>XIV</choice>
    <explanation>Una X delante de la L le resta diez a cincuenta.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Matemáticas" level="2">
    <text>¿Cuánto es 2 + 3 × 4?</text>
    <choice>9</choice>
    <choice>24</choice>
    <choice correct="true">14</choice>
    <choice>20</choice>
    <explanation>La multiplicación se hace antes que la suma: 2 + 12 = 14.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Matemáticas" level="2">
    <text>¿Cuánto es 1/2 + 1/4?</text>
    <choice>1/6</choice>
    <choice correct="true">3/4</choice>
    <choice>2/6</choice>
    <choice>1/8</choice>
    <explanation>Un medio equivale a dos cuartos, y con un cuarto más se llega a tres cuartos.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Matemáticas" level="3">
    <text>¿Qué número sigue en la sucesión de Fibonacci 1, 1, 2, 3, 5, 8?</text>
    <choice>11</choice>
    <choice>16</choice>
    <choice>12</choice>
    <choice correct="true">13</choice>
    <explanation>Cada término es la suma de los dos anteriores: 5 + 8 = 13.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Matemáticas" level="3">
    <text>¿Qué fórmula da el área de un círculo de radio r?</text>
    <choice correct="true">πr²</choice>
    <choice>πr³</choice>
    <choice>4πr²</choice>
    <choice>2πr</choice>
    <explanation>Como el radio va al cuadrado, un círculo de radio doble tiene cuatro veces más área.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Matemáticas" level="3">
    <text>¿Qué probabilidad hay de sacar dos caras al lanzar dos monedas?</text>
    <choice>3/4</choice>
    <choice>1/3</choice>
    <choice correct="true">1/4</choice>
    <choice>1/2</choice>
    <explanation>Hay cuatro resultados igual de probables, y solo en uno salen dos caras.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Matemáticas" level="2">
    <text>¿Cuál de estos números es divisible entre 9?</text>
    <choice>851</choice>
    <choice>629</choice>
    <choice>514</choice>
    <choice correct="true">738</choice>
    <explanation>Un número es múltiplo de 9 si lo es la suma de sus cifras: 7 + 3 + 8 = 18.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Matemáticas" level="2">
    <text>¿Cuál es el mínimo común múltiplo de 4 y 6?</text>
    <choice>24</choice>
    <choice correct="true">12</choice>
    <choice>2</choice>
    <choice>18</choice>
    <explanation>El 12 es el primer número que aparece tanto en la tabla del 4 como en la del 6.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Matemáticas" level="2">
    <text>¿Cuál es el máximo común divisor de 18 y 24?</text>
    <choice>3</choice>
    <choice>9</choice>
    <choice correct="true">6</choice>
    <choice>12</choice>
    <explanation>Los divisores que comparten 18 y 24 son 1, 2, 3 y 6.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Matemáticas" level="2">
    <text>¿Cómo se llama el valor que más se repite en un conjunto de datos?</text>
    <choice correct="true">Moda</choice>
    <choice>Rango</choice>
    <choice>Mediana</choice>
    <choice>Media</choice>
    <explanation>La moda sirve incluso con datos que no son números, como el color favorito de una clase.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Matemáticas" level="3">
    <text>¿Cómo se escribe el número cinco en binario?</text>
    <choice>110</choice>
    <choice>100</choice>
    <choice>111</choice>
    <choice correct="true">101</choice>
    <explanation>En binario las posiciones valen 4, 2 y 1, y cinco es 4 + 1.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Matemáticas" level="2">
    <text>¿Cuánto es (−3) × (−4)?</text>
    <choice>−12</choice>
    <choice correct="true">12</choice>
    <choice>7</choice>
    <choice>−7</choice>
    <explanation>El producto de dos números negativos es positivo.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Matemáticas" level="2">
    <text>¿Qué cuerpo tiene dos bases circulares iguales y paralelas?</text>
    <choice correct="true">Cilindro</choice>
    <choice>Esfera</choice>
    <choice>Cono</choice>
    <choice>Pirámide</choice>
    <explanation>Si se desenrolla la pared de un cilindro recto, se obtiene un rectángulo.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Matemáticas" level="2">
    <text>¿Cómo se llaman dos rectas que se cortan en ángulo recto?</text>
    <choice>Oblicuas</choice>
    <choice>Coincidentes</choice>
    <choice correct="true">Perpendiculares</choice>
    <choice>Paralelas</choice>
    <explanation>Al cortarse forman cuatro ángulos iguales de 90 grados.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Matemáticas" level="3">
    <text>¿Qué matemático griego escribió los «Elementos»?</text>
    <choice correct="true">Euclides</choice>
    <choice>Tales</choice>
    <choice>Arquímedes</choice>
    <choice>Pitágoras</choice>
    <explanation>Hacia el 300 a. C. dedujo la geometría paso a paso a partir de unos pocos postulados.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Matemáticas" level="3">
    <text>¿Cuántos centímetros cuadrados hay en un metro cuadrado?</text>
    <choice>100 000</choice>
    <choice>1000</choice>
    <choice>100</choice>
    <choice correct="true">10 000</choice>
    <explanation>Un metro cuadrado es un cuadrado de 100 por 100 centímetros.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Matemáticas" level="2">
    <text>Si 3x + 2 = 20, ¿cuánto vale x?</text>
    <choice>7</choice>
    <choice correct="true">6</choice>
    <choice>5</choice>
    <choice>4</choice>
    <explanation>Se resta 2 a ambos lados y queda 3x = 18; luego se divide entre 3.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Matemáticas" shuffle="false" level="2">
    <text>¿Verdadero o falso? Todos los números primos son impares.</text>
    <choice>Verdadero</choice>
    <choice correct="true">Falso</choice>
    <explanation>El 2 es primo y par, el único con las dos propiedades.</explanation>
  </question>
  <question type="numeric" duration="20" category="Matemáticas" level="2">
    <text>¿Cuántos grados suman los ángulos interiores de un triángulo plano?</text>
    <answer unit="grados">180</answer>
    <explanation>Si recortas las tres esquinas y las juntas, forman un ángulo llano.</explanation>
  </question>
  <question type="numeric" duration="30" category="Matemáticas" level="2">
    <text>¿Cuál es la raíz cuadrada positiva de 144?</text>
    <answer>12</answer>
    <explanation>La raíz cuadrada deshace el cuadrado: 12 × 12 = 144.</explanation>
  </question>
  <question type="numeric" duration="20" category="Matemáticas" level="2">
    <text>¿Cuánto vale π con dos decimales?</text>
    <answer tolerance="0.005">3.14</answer>
    <explanation>Pi indica cuántas veces cabe el diámetro en la circunferencia, y sus decimales no terminan.</explanation>
  </question>
  <question type="numeric" duration="30" category="Matemáticas" level="2">
    <text>¿Cuánto es el 25 % de 80?</text>
    <answer>20</answer>
    <explanation>El 25 % es la cuarta parte, así que basta dividir entre cuatro.</explanation>
  </question>
  <question type="numeric" duration="20" category="Matemáticas" level="2">
    <text>¿Cuántas aristas tiene un cubo?</text>
    <answer>12</answer>
    <explanation>Tiene cuatro arriba, cuatro abajo y cuatro verticales que las unen.</explanation>
  </question>
  <question type="numeric" duration="30" category="Matemáticas" level="2">
    <text>¿Cuánto es 2 elevado a 6?</text>
    <answer>64</answer>
    <explanation>Se multiplican seis doses, duplicando cada vez: 2, 4, 8, 16, 32, 64.</explanation>
  </question>
  <question type="numeric" duration="20" category="Matemáticas" level="2">
    <text>¿Cuántos segundos tiene una hora?</text>
    <answer unit="segundos">3600</answer>
    <explanation>Son 60 minutos de 60 segundos, una forma de contar que viene de Babilonia.</explanation>
  </question>
  <question type="textual" duration="25" category="Matemáticas" level="3">
    <text>¿Cómo se llama el lado más largo de un triángulo rectángulo?</text>
    <answer>Hipotenusa</answer>
    <explanation>La hipotenusa está enfrente del ángulo recto, y los otros dos lados son los catetos.</explanation>
  </question>
  <question type="textual" duration="25" category="Matemáticas" level="2">
    <text>¿Cómo se llama el polígono de ocho lados?</text>
    <answer>Octágono</answer>
    <answer>octógono</answer>
    <explanation>Un octágono regular tiene ángulos interiores de 135 grados.</explanation>
  </question>
  <question type="textual" duration="25" category="Matemáticas" level="2">
    <text>¿Cómo se llama el número que va debajo de la raya en una fracción?</text>
    <answer>Denominador</answer>
    <explanation>El denominador indica en cuántas partes iguales se divide la unidad.</explanation>
  </question>
  <question type="textual" duration="25" category="Matemáticas" level="2">
    <text>¿Qué sabio griego da nombre al teorema a² + b² = c²?</text>
    <answer>Pitágoras</answer>
    <answer>Pitágoras de Samos</answer>
    <answer>teorema de Pitágoras</answer>
    <explanation>Según su teorema, un triángulo de lados 3, 4 y 5 es rectángulo, porque 9 + 16 = 25.</explanation>
  </question>
  <question type="textual" duration="25" category="Matemáticas" level="2">
    <text>¿Cómo se llama la suma de las longitudes de los lados de un polígono?</text>
    <answer>Perímetro</answer>
    <explanation>La palabra viene del griego y significa «medida alrededor».</explanation>
  </question>
  <question type="textual" duration="25" category="Matemáticas" level="2">
    <text>¿Cómo se llama la cuerda que pasa por el centro de una circunferencia?</text>
    <answer>Diámetro</answer>
    <explanation>El diámetro es la cuerda más larga y mide el doble que el radio.</explanation>
  </question>
  <question type="textual" duration="25" category="Matemáticas" level="2">
    <text>¿Qué letra vale quinientos en los números romanos?</text>
    <answer>D</answer>
    <answer>letra D</answer>
    <explanation>Los siete símbolos, de menor a mayor, son I, V, X, L, C, D y M.</explanation>
  </question>
  <question type="numeric" duration="25" category="Matemáticas" level="1">
    <text>¿Cuánto es 7 + 8?</text>
    <answer>15</answer>
    <explanation>Siete más siete son catorce, y uno más, quince.</explanation>
  </question>
  <question type="numeric" duration="25" category="Matemáticas" level="1">
    <text>¿Cuánto es 20 − 6?</text>
    <answer>14</answer>
    <explanation>Compruébalo sumando: 14 + 6 = 20.</explanation>
  </question>
  <question type="numeric" duration="25" category="Matemáticas" level="1">
    <text>¿Cuánto es 3 × 4?</text>
    <answer>12</answer>
    <explanation>Es sumar el cuatro tres veces: 4 + 4 + 4.</explanation>
  </question>
  <question type="numeric" duration="25" category="Matemáticas" level="1">
    <text>¿Cuál es la mitad de 18?</text>
    <answer>9</answer>
    <explanation>Nueve más nueve son dieciocho.</explanation>
  </question>
  <question type="numeric" duration="25" category="Matemáticas" level="1">
    <text>¿Cuántos lados tiene un triángulo?</text>
    <answer>3</answer>
    <explanation>También tiene tres esquinas, llamadas vértices.</explanation>
  </question>
  <question type="numeric" duration="25" category="Matemáticas" level="1">
    <text>¿Cuántos minutos tiene una hora?</text>
    <answer>60</answer>
    <explanation>Media hora son treinta minutos.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Matemáticas" level="1">
    <text>¿Cuál de estos números es par?</text>
    <choice>7</choice>
    <choice>21</choice>
    <choice correct="true">14</choice>
    <choice>35</choice>
    <explanation>Los pares terminan en 0, 2, 4, 6 u 8.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Matemáticas" level="1">
    <text>¿Qué forma tiene una pelota?</text>
    <choice>Cubo</choice>
    <choice>Cono</choice>
    <choice>Cilindro</choice>
    <choice correct="true">Esfera</choice>
    <explanation>Una esfera no tiene esquinas ni caras planas.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Matemáticas" level="1">
    <text>Repartes 12 galletas entre 3 amigos, a partes iguales. ¿Cuántas recibe cada uno?</text>
    <choice correct="true">4</choice>
    <choice>3</choice>
    <choice>6</choice>
    <choice>9</choice>
    <explanation>Doce entre tres son cuatro, porque 3 × 4 = 12.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Matemáticas" level="1">
    <text>¿Qué número va justo después del 99?</text>
    <choice>98</choice>
    <choice correct="true">100</choice>
    <choice>90</choice>
    <choice>110</choice>
    <explanation>Es el primer número de tres cifras.</explanation>
  </question>
  <question type="ordering" duration="40" category="Matemáticas" level="1">
    <text>Ordena estos números de menor a mayor.</text>
    <item>9</item>
    <item>19</item>
    <item>61</item>
    <item>91</item>
    <item>109</item>
    <explanation>Mira primero cuántas cifras tienen, y luego la cifra de la izquierda.</explanation>
  </question>
  <question type="gaps" duration="30" category="Matemáticas" level="1">
    <text>Sigue contando de cinco en cinco: 5, 10, <gap>15</gap>, 20, <gap>25</gap>.</text>
    <explanation>Al contar de cinco en cinco, los números terminan en 5 o en 0.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Matemáticas" level="1">
    <text>¿Cuáles de estas sumas dan 10?</text>
    <choice correct="true">6 + 4</choice>
    <choice>5 + 4</choice>
    <choice correct="true">7 + 3</choice>
    <choice>8 + 3</choice>
    <explanation>Cinco más cuatro son nueve, y ocho más tres, once.</explanation>
  </question>
  <question type="matching" duration="40" category="Matemáticas" level="1">
    <text>Une cada número con su doble.</text>
    <pair><left>3</left><right>6</right></pair>
    <pair><left>5</left><right>10</right></pair>
    <pair><left>8</left><right>16</right></pair>
    <pair><left>12</left><right>24</right></pair>
    <spare>13</spare>
    <explanation>El doble de un número es ese número sumado dos veces.</explanation>
  </question>
  <question type="ordering" duration="40" category="Matemáticas" level="3">
    <text>Ordena estas fracciones de menor a mayor.</text>
    <item>\(\frac{1}{4}\)</item>
    <item>\(\frac{1}{3}\)</item>
    <item>\(\frac{1}{2}\)</item>
    <item>\(\frac{2}{3}\)</item>
    <item>\(\frac{3}{4}\)</item>
    <explanation>En doceavos son 3, 4, 6, 8 y 9.</explanation>
  </question>

  <!-- Lengua -->
  <question type="single_choice" duration="20" category="Lengua" level="2">
    <text>¿Cuál de estas palabras es esdrújula?</text>
    <choice>Camión</choice>
    <choice>Árbol</choice>
    <choice correct="true">Brújula</choice>
    <choice>Carretera</choice>
    <explanation>Las esdrújulas se acentúan en la antepenúltima sílaba y siempre llevan tilde.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="2">
    <text>¿Cuál de estas palabras es aguda?</text>
    <choice>Ventana</choice>
    <choice>Césped</choice>
    <choice>Examen</choice>
    <choice correct="true">Reloj</choice>
    <explanation>En las agudas la sílaba fuerte es la última, lleven tilde o no.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="2">
    <text>¿Qué clase de palabra es «lentamente»?</text>
    <choice correct="true">Adverbio</choice>
    <choice>Conjunción</choice>
    <choice>Sustantivo</choice>
    <choice>Adjetivo</choice>
    <explanation>Muchos adverbios se forman añadiendo «-mente» a un adjetivo en femenino.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="3">
    <text>¿Cuál es un sinónimo de «efímero»?</text>
    <choice>Enfermizo</choice>
    <choice correct="true">Pasajero</choice>
    <choice>Elegante</choice>
    <choice>Eterno</choice>
    <explanation>«Efímero» viene de una palabra griega que significa «que dura un día».</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="2">
    <text>¿Cuál es un antónimo de «escaso»?</text>
    <choice>Barato</choice>
    <choice>Insuficiente</choice>
    <choice correct="true">Abundante</choice>
    <choice>Estrecho</choice>
    <explanation>Los antónimos tienen significados opuestos: lo escaso falta y lo abundante sobra.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="2">
    <text>¿Cuál de estas palabras se lee igual al derecho y al revés?</text>
    <choice>Remover</choice>
    <choice>Recorrer</choice>
    <choice correct="true">Reconocer</choice>
    <choice>Retener</choice>
    <explanation>Las palabras y frases así se llaman palíndromos, como «Anita lava la tina».</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="3">
    <text>¿De qué lengua tomó el español la palabra «almohada»?</text>
    <choice correct="true">Árabe</choice>
    <choice>Francés</choice>
    <choice>Griego</choice>
    <choice>Quechua</choice>
    <explanation>Muchos arabismos empiezan por «al-», que es el artículo en árabe.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="3">
    <text>¿De qué lengua procede la palabra «tomate»?</text>
    <choice>Taíno</choice>
    <choice>Guaraní</choice>
    <choice>Quechua</choice>
    <choice correct="true">Náhuatl</choice>
    <explanation>Viene de «tomatl», y del náhuatl proceden también «aguacate» y «chicle».</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="3">
    <text>¿De qué lengua procede la palabra «cóndor»?</text>
    <choice>Guaraní</choice>
    <choice correct="true">Quechua</choice>
    <choice>Maya</choice>
    <choice>Náhuatl</choice>
    <explanation>Viene de «kuntur», y del quechua proceden también «puma» y «cancha».</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="2">
    <text>¿Qué figura hay en «te lo he dicho un millón de veces»?</text>
    <choice correct="true">Hipérbole</choice>
    <choice>Aliteración</choice>
    <choice>Símil</choice>
    <choice>Anáfora</choice>
    <explanation>La hipérbole exagera a propósito para dar más fuerza a una idea.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="2">
    <text>¿Qué figura hay en «el viento cantaba y la luna sonreía»?</text>
    <choice>Onomatopeya</choice>
    <choice correct="true">Personificación</choice>
    <choice>Antítesis</choice>
    <choice>Comparación</choice>
    <explanation>La personificación, o prosopopeya, atribuye acciones humanas a cosas o animales.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="2">
    <text>¿Cuál es el participio del verbo «romper»?</text>
    <choice>Rompiendo</choice>
    <choice>Rompió</choice>
    <choice correct="true">Roto</choice>
    <choice>Rompido</choice>
    <explanation>Es un participio irregular, como «escrito», «visto» y «puesto».</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="3">
    <text>Completa: «Ojalá ___ llegado bien».</text>
    <choice>allá</choice>
    <choice>halla</choice>
    <choice>aya</choice>
    <choice correct="true">haya</choice>
    <explanation>«Haya» es del verbo «haber», mientras que «halla» significa «encuentra».</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="3">
    <text>Completa: «No entiendo el ___ de su decisión».</text>
    <choice>porque</choice>
    <choice correct="true">porqué</choice>
    <choice>por qué</choice>
    <choice>por que</choice>
    <explanation>«Porqué», junto y con tilde, es un sustantivo que significa «motivo».</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="2">
    <text>¿Qué palabra completa el refrán «A caballo regalado no le mires el…»?</text>
    <choice correct="true">Diente</choice>
    <choice>Lomo</choice>
    <choice>Rabo</choice>
    <choice>Casco</choice>
    <explanation>La edad de un caballo se calcula por su dentadura, y el refrán aconseja no buscarle defectos a un regalo.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="3">
    <text>¿Cuál de estas palabras tiene un hiato?</text>
    <choice>Causa</choice>
    <choice>Puerta</choice>
    <choice>Ciudad</choice>
    <choice correct="true">País</choice>
    <explanation>En un hiato, dos vocales seguidas van en sílabas distintas: pa-ís.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="2">
    <text>¿Qué significa el elemento «hidro-»?</text>
    <choice>Fuego</choice>
    <choice>Viento</choice>
    <choice correct="true">Agua</choice>
    <choice>Tierra</choice>
    <explanation>Procede del griego y aparece en palabras como «hidroavión» e «hidroeléctrico».</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="2">
    <text>¿Cuál de estos sustantivos es colectivo?</text>
    <choice>Apicultor</choice>
    <choice>Abeja</choice>
    <choice correct="true">Enjambre</choice>
    <choice>Aguijón</choice>
    <explanation>Un sustantivo colectivo nombra en singular a un conjunto, como «rebaño» o «arboleda».</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="3">
    <text>¿En qué tiempo está la forma verbal «cantaríamos»?</text>
    <choice>Presente</choice>
    <choice correct="true">Condicional</choice>
    <choice>Pretérito imperfecto</choice>
    <choice>Futuro</choice>
    <explanation>El condicional expresa lo que ocurriría en cierto caso: «Si supiéramos la letra, cantaríamos».</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="2">
    <text>¿Cuál de estas lenguas no procede del latín?</text>
    <choice correct="true">Alemán</choice>
    <choice>Francés</choice>
    <choice>Rumano</choice>
    <choice>Catalán</choice>
    <explanation>El alemán es una lengua germánica, como el inglés y el neerlandés.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Lengua" level="3">
    <text>¿Quién publicó en 1492 la «Gramática castellana»?</text>
    <choice>Andrés Bello</choice>
    <choice>Gonzalo de Berceo</choice>
    <choice>Francisco de Quevedo</choice>
    <choice correct="true">Antonio de Nebrija</choice>
    <explanation>Hasta entonces, en Europa las gramáticas se dedicaban casi siempre al latín y al griego.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Lengua" shuffle="false" level="2">
    <text>¿Verdadero o falso? La palabra «examen» lleva tilde en plural.</text>
    <choice correct="true">Verdadero</choice>
    <choice>Falso</choice>
    <explanation>«Examen» es llana y acaba en «n», pero «exámenes» es esdrújula y por eso lleva tilde.</explanation>
  </question>
  <question type="numeric" duration="25" category="Lengua" level="2">
    <text>¿Cuántas letras tiene el abecedario español, sin contar «ch» ni «ll»?</text>
    <answer>27</answer>
    <explanation>«Ch» y «ll» son dígrafos: parejas de letras que representan un solo sonido.</explanation>
  </question>
  <question type="numeric" duration="25" category="Lengua" level="1">
    <text>¿Cuántas sílabas tiene la palabra «murciélago»?</text>
    <answer>4</answer>
    <explanation>Se divide en mur-cié-la-go, y además contiene las cinco vocales.</explanation>
  </question>
  <question type="numeric" duration="25" category="Lengua" level="3">
    <text>¿Cuántas sílabas tiene la palabra «aéreo»?</text>
    <answer>4</answer>
    <explanation>Dos vocales abiertas seguidas se separan en sílabas distintas: a-é-re-o.</explanation>
  </question>
  <question type="numeric" duration="25" category="Lengua" level="2">
    <text>¿Cuántos años tiene un lustro?</text>
    <answer unit="años">5</answer>
    <explanation>En la antigua Roma, el «lustrum» era una ceremonia que se celebraba cada cinco años.</explanation>
  </question>
  <question type="numeric" duration="25" category="Lengua" level="2">
    <text>¿Cuántas conjugaciones tienen los verbos en español?</text>
    <answer>3</answer>
    <explanation>Se distinguen por la terminación del infinitivo: «-ar», «-er» e «-ir».</explanation>
  </question>
  <question type="numeric" duration="25" category="Lengua" level="3">
    <text>¿A qué número corresponde el ordinal «quincuagésimo»?</text>
    <answer>50</answer>
    <explanation>Va después de «cuadragésimo noveno» y no debe confundirse con «decimoquinto».</explanation>
  </question>
  <question type="numeric" duration="25" category="Lengua" level="2">
    <text>¿Cuántas tildes faltan en «El musico toco una cancion»?</text>
    <answer>3</answer>
    <explanation>Las llevan «músico» por ser esdrújula, y «tocó» y «canción» por ser agudas acabadas en vocal y en «n».</explanation>
  </question>
  <question type="textual" duration="25" category="Lengua" level="2">
    <text>¿Cómo se llaman los dos puntos sobre la «u» de «pingüino»?</text>
    <answer>Diéresis</answer>
    <answer>crema</answer>
    <answer>cremillas</answer>
    <explanation>La diéresis indica que la «u» se pronuncia en «güe» y «güi».</explanation>
  </question>
  <question type="textual" duration="25" category="Lengua" level="1">
    <text>¿Cuál es el plural de «lápiz»?</text>
    <answer>Lápices</answer>
    <explanation>Las palabras que acaban en «z» la cambian por «c» al formar el plural.</explanation>
  </question>
  <question type="textual" duration="25" category="Lengua" level="3">
    <text>¿Cuál es el gerundio del verbo «ir»?</text>
    <answer>Yendo</answer>
    <explanation>Se escribe con «y», igual que «oyendo», «leyendo» y «cayendo».</explanation>
  </question>
  <question type="textual" duration="25" category="Lengua" level="2">
    <text>¿Cómo se llama una palabra que imita un sonido, como «tictac»?</text>
    <answer>Onomatopeya</answer>
    <answer>onomatopéyica</answer>
    <answer>palabra onomatopéyica</answer>
    <explanation>Cambian con el idioma: el perro hace «guau» en español y «woof» en inglés.</explanation>
  </question>
  <question type="textual" duration="25" category="Lengua" level="2">
    <text>¿De qué lengua de la antigua Roma procede el español?</text>
    <answer>Latín</answer>
    <answer>latín vulgar</answer>
    <answer>del latín</answer>
    <answer>del latín vulgar</answer>
    <explanation>El español nació del latín vulgar, el que hablaba la gente en su vida diaria.</explanation>
  </question>
  <question type="textual" duration="25" category="Lengua" level="3">
    <text>¿Cuál es el infinitivo de la forma verbal «quepo»?</text>
    <answer>Caber</answer>
    <answer>el verbo caber</answer>
    <explanation>«Caber» es muy irregular: yo quepo, yo cupe, yo cabré.</explanation>
  </question>
  <question type="textual" duration="25" category="Lengua" level="2">
    <text>¿Qué sistema de puntos en relieve permite leer con los dedos?</text>
    <answer>Braille</answer>
    <answer>sistema braille</answer>
    <answer>alfabeto braille</answer>
    <answer>código braille</answer>
    <answer>método braille</answer>
    <answer>escritura braille</answer>
    <explanation>Louis Braille lo ideó de adolescente, con celdas de seis puntos.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="1">
    <text>¿Qué es lo contrario de «grande»?</text>
    <choice>Alto</choice>
    <choice>Enorme</choice>
    <choice correct="true">Pequeño</choice>
    <choice>Redondo</choice>
    <explanation>Las palabras que significan lo contrario se llaman antónimos.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="1">
    <text>¿Qué palabra rima con «ratón»?</text>
    <choice>Queso</choice>
    <choice>Rata</choice>
    <choice>Camino</choice>
    <choice correct="true">Botón</choice>
    <explanation>Las dos terminan con el mismo sonido: «-ón».</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="1">
    <text>¿Cuál de estas palabras es una acción?</text>
    <choice correct="true">Saltar</choice>
    <choice>Mesa</choice>
    <choice>Verde</choice>
    <choice>Zapato</choice>
    <explanation>Las palabras que dicen lo que alguien hace son verbos.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="1">
    <text>¿Qué palabra se escribe siempre con mayúscula inicial?</text>
    <choice>Manzana</choice>
    <choice correct="true">México</choice>
    <choice>Lunes</choice>
    <choice>Montaña</choice>
    <explanation>Los nombres de países y de personas son nombres propios.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="1">
    <text>¿Qué palabra significa casi lo mismo que «contento»?</text>
    <choice>Cansado</choice>
    <choice>Triste</choice>
    <choice correct="true">Alegre</choice>
    <choice>Valiente</choice>
    <explanation>Las palabras que significan casi lo mismo son sinónimos.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="1">
    <text>¿En qué libro se busca qué significa una palabra?</text>
    <choice>En el atlas</choice>
    <choice>En la agenda</choice>
    <choice>En un cómic</choice>
    <choice correct="true">En el diccionario</choice>
    <explanation>Sus palabras van en orden alfabético.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Lengua" level="1">
    <text>¿Qué signo cierra una pregunta?</text>
    <choice correct="true">?</choice>
    <choice>!</choice>
    <choice>.</choice>
    <choice>,</choice>
    <explanation>En español, además, la pregunta se abre con «¿».</explanation>
  </question>
  <question type="numeric" duration="25" category="Lengua" level="1">
    <text>¿Cuántas vocales tiene el español?</text>
    <answer>5</answer>
    <explanation>Son a, e, i, o, u.</explanation>
  </question>
  <question type="numeric" duration="25" category="Lengua" level="1">
    <text>¿Cuántas sílabas tiene «pelota»?</text>
    <answer>3</answer>
    <explanation>Da una palmada por cada una: pe-lo-ta.</explanation>
  </question>
  <question type="textual" duration="30" category="Lengua" level="1">
    <text>¿Cuál es el plural de «flor»?</text>
    <answer>Flores</answer>
    <explanation>Muchas palabras que terminan en consonante añaden «-es».</explanation>
  </question>
  <question type="ordering" duration="40" category="Lengua" level="1">
    <text>Pon estas palabras en orden alfabético.</text>
    <item>Árbol</item>
    <item>Barco</item>
    <item>Casa</item>
    <item>Luna</item>
    <item>Sol</item>
    <explanation>Basta con mirar la primera letra de cada una.</explanation>
  </question>
  <question type="matching" duration="40" category="Lengua" level="1">
    <text>Une cada palabra con su contraria.</text>
    <pair><left>Día</left><right>Noche</right></pair>
    <pair><left>Frío</left><right>Caliente</right></pair>
    <pair><left>Subir</left><right>Bajar</right></pair>
    <pair><left>Lleno</left><right>Vacío</right></pair>
    <explanation>Cada pareja es un par de antónimos.</explanation>
  </question>
  <question type="gaps" duration="30" category="Lengua" level="1">
    <text>Ayer <gap><choice>juego</choice><choice>jugaré</choice><choice correct="true">jugué</choice></gap> en el parque, y mañana <gap><choice>fui</choice><choice>iba</choice><choice correct="true">iré</choice></gap> al colegio.</text>
    <explanation>«Ayer» pide el pasado, y «mañana», el futuro.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Lengua" level="1">
    <text>¿Cuáles de estas palabras dicen cómo es algo?</text>
    <choice correct="true">Suave</choice>
    <choice>Correr</choice>
    <choice correct="true">Rojo</choice>
    <choice>Lápiz</choice>
    <explanation>Las palabras que describen se llaman adjetivos.</explanation>
  </question>
  <question type="matching" duration="40" category="Lengua" level="2">
    <text>Une cada palabra con su clase.</text>
    <pair><left>Montaña</left><right>Sustantivo</right></pair>
    <pair><left>Escribir</left><right>Verbo</right></pair>
    <pair><left>Ruidoso</left><right>Adjetivo</right></pair>
    <pair><left>Nosotros</left><right>Pronombre</right></pair>
    <spare>Preposición</spare>
    <explanation>Una preposición sería «con» o «desde».</explanation>
  </question>

  <!-- Literatura -->
  <question type="single_choice" duration="20" category="Literatura" level="3">
    <text>¿Quién escribió «Cien años de soledad»?</text>
    <choice>Mario Vargas Llosa</choice>
    <choice correct="true">Gabriel García Márquez</choice>
    <choice>Miguel Ángel Asturias</choice>
    <choice>Adolfo Bioy Casares</choice>
    <explanation>La novela, de 1967, sigue a siete generaciones de la familia Buendía.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literatura" level="2">
    <text>¿Cómo se llama el caballo de don Quijote?</text>
    <choice>Babieca</choice>
    <choice>Bucéfalo</choice>
    <choice>Pegaso</choice>
    <choice correct="true">Rocinante</choice>
    <explanation>El hidalgo tardó cuatro días en elegir el nombre, que viene de «rocín» y «antes».</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literatura" level="2">
    <text>¿Con qué confunde don Quijote los molinos de viento?</text>
    <choice correct="true">Con gigantes</choice>
    <choice>Con dragones</choice>
    <choice>Con castillos</choice>
    <choice>Con fantasmas</choice>
    <explanation>De esa aventura viene «luchar contra molinos de viento», pelear con enemigos imaginarios.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literatura" level="2">
    <text>¿Quién escribió «El principito»?</text>
    <choice>Hans Christian Andersen</choice>
    <choice>Charles Perrault</choice>
    <choice correct="true">Antoine de Saint-Exupéry</choice>
    <choice>Alejandro Dumas</choice>
    <explanation>Su autor era aviador y, como el narrador, sufrió un accidente en el desierto.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literatura" level="3">
    <text>¿Qué poeta chilena ganó el Nobel de Literatura en 1945?</text>
    <choice>Violeta Parra</choice>
    <choice correct="true">Gabriela Mistral</choice>
    <choice>Juana de Ibarbourou</choice>
    <choice>Alfonsina Storni</choice>
    <explanation>Se llamaba Lucila Godoy y trabajó muchos años como maestra.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literatura" level="3">
    <text>¿Quién escribió «Veinte poemas de amor y una canción desesperada»?</text>
    <choice correct="true">Pablo Neruda</choice>
    <choice>Octavio Paz</choice>
    <choice>Mario Benedetti</choice>
    <choice>César Vallejo</choice>
    <explanation>El poeta chileno publicó el libro en 1924, con diecinueve años.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literatura" level="3">
    <text>¿Quién escribió «Bodas de sangre»?</text>
    <choice>Ramón del Valle-Inclán</choice>
    <choice>Miguel Hernández</choice>
    <choice>Antonio Machado</choice>
    <choice correct="true">Federico García Lorca</choice>
    <explanation>Esta tragedia, estrenada en 1933, se inspira en un suceso real ocurrido en Almería.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literatura" level="2">
    <text>¿Qué animal es Platero en el libro de Juan Ramón Jiménez?</text>
    <choice>Un gato</choice>
    <choice>Un caballo</choice>
    <choice correct="true">Un burro</choice>
    <choice>Un perro</choice>
    <explanation>«Platero y yo» retrata en prosa poética la vida de Moguer, el pueblo del autor.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literatura" level="3">
    <text>¿Qué novela de Julio Cortázar se puede leer saltando entre capítulos?</text>
    <choice>El túnel</choice>
    <choice>La tregua</choice>
    <choice correct="true">Rayuela</choice>
    <choice>Ficciones</choice>
    <explanation>El libro empieza con un «tablero de dirección» que propone un orden de lectura distinto.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literatura" level="3">
    <text>¿En qué país nació el poeta Rubén Darío?</text>
    <choice>Cuba</choice>
    <choice correct="true">Nicaragua</choice>
    <choice>Guatemala</choice>
    <choice>Venezuela</choice>
    <explanation>Su libro «Azul…», de 1888, es una de las obras clave del modernismo.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literatura" level="3">
    <text>¿Quién escribió «La vida es sueño»?</text>
    <choice correct="true">Calderón de la Barca</choice>
    <choice>Lope de Vega</choice>
    <choice>Tirso de Molina</choice>
    <choice>Luis de Góngora</choice>
    <explanation>Su protagonista, el príncipe Segismundo, crece encerrado en una torre.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literatura" level="3">
    <text>¿Quién escribió los versos «Hombres necios que acusáis / a la mujer sin razón»?</text>
    <choice>Rosalía de Castro</choice>
    <choice>Santa Teresa de Jesús</choice>
    <choice>Alfonsina Storni</choice>
    <choice correct="true">Sor Juana Inés de la Cruz</choice>
    <explanation>Esta monja del México del siglo XVII defendió el derecho de las mujeres a estudiar.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literatura" level="3">
    <text>¿A qué isla intenta regresar Ulises en la «Odisea»?</text>
    <choice>Lesbos</choice>
    <choice>Sicilia</choice>
    <choice correct="true">Ítaca</choice>
    <choice>Chipre</choice>
    <explanation>Tarda diez años en volver de Troya, mientras su esposa Penélope lo espera.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literatura" level="2">
    <text>¿En qué ciudad transcurre casi todo «Romeo y Julieta»?</text>
    <choice correct="true">Verona</choice>
    <choice>Venecia</choice>
    <choice>Roma</choice>
    <choice>Florencia</choice>
    <explanation>Shakespeare sitúa allí la enemistad entre los Montesco y los Capuleto.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literatura" level="2">
    <text>¿Quién escribió «Frankenstein»?</text>
    <choice>Edgar Allan Poe</choice>
    <choice correct="true">Mary Shelley</choice>
    <choice>Jane Austen</choice>
    <choice>Bram Stoker</choice>
    <explanation>En la novela, Frankenstein es el científico, y su criatura no tiene nombre.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literatura" level="2">
    <text>¿Cómo se llama el submarino del capitán Nemo?</text>
    <choice>Pequod</choice>
    <choice>Argo</choice>
    <choice>Hispaniola</choice>
    <choice correct="true">Nautilus</choice>
    <explanation>Julio Verne lo imaginó movido por electricidad en «Veinte mil leguas de viaje submarino».</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literatura" level="2">
    <text>¿Quién escribió «El patito feo»?</text>
    <choice>Los Grimm</choice>
    <choice>Perrault</choice>
    <choice correct="true">Andersen</choice>
    <choice>Esopo</choice>
    <explanation>Este autor danés escribió también «La sirenita» y «El soldadito de plomo».</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literatura" level="3">
    <text>¿Quién guía a Dante por el Infierno en la «Divina comedia»?</text>
    <choice correct="true">Virgilio</choice>
    <choice>Sócrates</choice>
    <choice>Homero</choice>
    <choice>Beatriz</choice>
    <explanation>El poeta romano, autor de la «Eneida», lo acompaña también por el Purgatorio.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literatura" level="3">
    <text>¿Quién escribió «Pedro Páramo»?</text>
    <choice>Horacio Quiroga</choice>
    <choice>Octavio Paz</choice>
    <choice>Carlos Fuentes</choice>
    <choice correct="true">Juan Rulfo</choice>
    <explanation>Su narrador llega a Comala buscando a su padre y encuentra un pueblo de ánimas.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literatura" level="3">
    <text>¿A qué género pertenece el «Lazarillo de Tormes»?</text>
    <choice>Libro de caballerías</choice>
    <choice correct="true">Novela picaresca</choice>
    <choice>Novela pastoril</choice>
    <choice>Cantar de gesta</choice>
    <explanation>Lázaro cuenta cómo sobrevive con ingenio sirviendo a un amo tras otro.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literatura" level="2">
    <text>¿Quién narra los cuentos de «Las mil y una noches»?</text>
    <choice>Aladino</choice>
    <choice>Alí Babá</choice>
    <choice>Simbad</choice>
    <choice correct="true">Sherezade</choice>
    <explanation>Cada amanecer deja una historia a medias para que el rey le perdone la vida un día más.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literatura" shuffle="false" level="3">
    <text>¿Verdadero o falso? Jorge Luis Borges ganó el Premio Nobel de Literatura.</text>
    <choice>Verdadero</choice>
    <choice correct="true">Falso</choice>
    <explanation>El autor de «El Aleph» nunca lo recibió, aunque sí obtuvo el Premio Cervantes.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literatura" level="3">
    <text>¿Cuántos versos tiene un soneto clásico?</text>
    <answer>14</answer>
    <explanation>Se reparten en dos cuartetos y dos tercetos.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literatura" level="2">
    <text>¿En cuántos días apuesta Phileas Fogg que dará la vuelta al mundo?</text>
    <answer unit="días">80</answer>
    <explanation>Vence porque, al viajar hacia el este, gana un día sin darse cuenta.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literatura" level="1">
    <text>¿Cuántos enanitos acogen a Blancanieves?</text>
    <answer>7</answer>
    <explanation>En el cuento que publicaron los hermanos Grimm en 1812, los enanitos no tienen nombre.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literatura" level="2">
    <text>¿A cuántos ladrones se enfrenta Alí Babá, según el título del cuento?</text>
    <answer>40</answer>
    <explanation>Escondían su tesoro en una cueva que se abría al decir «¡Ábrete, sésamo!».</explanation>
  </question>
  <question type="numeric" duration="20" category="Literatura" level="3">
    <text>¿Cuántas sílabas métricas tiene un verso endecasílabo?</text>
    <answer>11</answer>
    <explanation>Garcilaso y Boscán popularizaron en español este verso de origen italiano.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literatura" level="3">
    <text>¿En qué año se publicó la primera parte del «Quijote»? (Margen: 5 años)</text>
    <answer tolerance="5">1605</answer>
    <explanation>La primera parte salió en Madrid en 1605, y la segunda, diez años después.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literatura" level="3">
    <text>¿Cuántos versos tiene un haiku en su forma habitual en español?</text>
    <answer>3</answer>
    <explanation>Este poema de origen japonés suele repartirse en cinco, siete y cinco sílabas.</explanation>
  </question>
  <question type="textual" duration="25" category="Literatura" level="2">
    <text>¿Quién escribió «Don Quijote de la Mancha»?</text>
    <answer>Miguel de Cervantes</answer>
    <answer>Cervantes</answer>
    <answer>Cervantes Saavedra</answer>
    <answer>Miguel de Cervantes Saavedra</answer>
    <answer>Miguel Cervantes</answer>
    <answer>Miguel Cervantes Saavedra</answer>
    <explanation>Antes de publicarlo, Cervantes combatió en Lepanto y pasó cinco años cautivo en Argel.</explanation>
  </question>
  <question type="textual" duration="25" category="Literatura" level="2">
    <text>¿Cómo se llama el escudero de don Quijote?</text>
    <answer>Sancho Panza</answer>
    <answer>Sancho</answer>
    <explanation>Sancho, un labrador aficionado a los refranes, lo sigue por la promesa de gobernar una ínsula.</explanation>
  </question>
  <question type="textual" duration="25" category="Literatura" level="3">
    <text>¿En qué pueblo imaginario vive la familia Buendía?</text>
    <answer>Macondo</answer>
    <answer>en Macondo</answer>
    <explanation>García Márquez se inspiró en Aracataca, su pueblo natal en el Caribe colombiano.</explanation>
  </question>
  <question type="textual" duration="25" category="Literatura" level="2">
    <text>¿Qué detective vive en el 221B de Baker Street?</text>
    <answer>Sherlock Holmes</answer>
    <answer>Holmes</answer>
    <answer>Sherlock</answer>
    <explanation>Arthur Conan Doyle se inspiró en un profesor suyo de Medicina, muy buen observador.</explanation>
  </question>
  <question type="textual" duration="25" category="Literatura" level="1">
    <text>¿A qué muñeco de madera le crece la nariz cuando miente?</text>
    <answer>Pinocho</answer>
    <answer>a Pinocho</answer>
    <answer>Pinocchio</answer>
    <explanation>El italiano Carlo Collodi publicó sus aventuras por entregas desde 1881.</explanation>
  </question>
  <question type="textual" duration="25" category="Literatura" level="1">
    <text>¿Qué niña de historieta, creada por Quino, odia la sopa?</text>
    <answer>Mafalda</answer>
    <explanation>Mafalda apareció en la prensa argentina en 1964, siempre preocupada por la paz mundial.</explanation>
  </question>
  <question type="textual" duration="25" category="Literatura" level="3">
    <text>¿A qué poeta griego se atribuye la «Ilíada»?</text>
    <answer>Homero</answer>
    <answer>a Homero</answer>
    <explanation>El poema narra unas semanas del último año de la guerra de Troya.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literatura" level="1">
    <text>¿Qué pierde Cenicienta al salir del baile?</text>
    <choice>Un guante</choice>
    <choice correct="true">Un zapato</choice>
    <choice>La corona</choice>
    <choice>Un anillo</choice>
    <explanation>El príncipe la busca probándoselo a todas las jóvenes del reino.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literatura" level="1">
    <text>¿A quién va a visitar Caperucita Roja?</text>
    <choice>A su maestra</choice>
    <choice>A su primo</choice>
    <choice correct="true">A su abuela</choice>
    <choice>Al rey</choice>
    <explanation>Por el camino se encuentra con el lobo.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literatura" level="1">
    <text>¿Quién gana la carrera a la liebre en la fábula?</text>
    <choice>El zorro</choice>
    <choice>El caracol</choice>
    <choice>La hormiga</choice>
    <choice correct="true">La tortuga</choice>
    <explanation>La liebre, muy confiada, se echa a dormir.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literatura" level="1">
    <text>¿En qué se convierte el patito feo?</text>
    <choice correct="true">En un cisne</choice>
    <choice>En un pavo real</choice>
    <choice>En un ganso</choice>
    <choice>En un gallo</choice>
    <explanation>Nunca fue un pato: por eso era distinto.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literatura" level="1">
    <text>¿Quién sale de la lámpara de Aladino?</text>
    <choice>Un dragón</choice>
    <choice correct="true">Un genio</choice>
    <choice>Un hada</choice>
    <choice>Un duende</choice>
    <explanation>Aparece cuando alguien frota la lámpara.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literatura" level="1">
    <text>¿Qué pirata es el enemigo de Peter Pan?</text>
    <choice>Barbanegra</choice>
    <choice>El capitán Nemo</choice>
    <choice correct="true">El capitán Garfio</choice>
    <choice>Simbad</choice>
    <explanation>Le tiene pánico a un cocodrilo que hace tictac.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literatura" level="1">
    <text>¿Qué fruta envenenada muerde Blancanieves?</text>
    <choice>Una pera</choice>
    <choice>Una ciruela</choice>
    <choice>Una mandarina</choice>
    <choice correct="true">Una manzana</choice>
    <explanation>Se la da la reina, disfrazada de anciana.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literatura" level="1">
    <text>¿Dónde se pueden pedir libros prestados?</text>
    <choice correct="true">En la biblioteca</choice>
    <choice>En la farmacia</choice>
    <choice>En la panadería</choice>
    <choice>En el mercado</choice>
    <explanation>Después se devuelven para que otros los lean.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literatura" level="1">
    <text>¿Cómo se llama quien hace los dibujos de un libro?</text>
    <choice>Lector</choice>
    <choice correct="true">Ilustrador</choice>
    <choice>Narrador</choice>
    <choice>Librero</choice>
    <explanation>Quien escribe el texto es el autor.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literatura" level="1">
    <text>¿Qué tiene larguísimo Rapunzel?</text>
    <choice>La nariz</choice>
    <choice>El cuello</choice>
    <choice correct="true">El pelo</choice>
    <choice>El vestido</choice>
    <explanation>Lo deja caer desde su torre para que trepen por él.</explanation>
  </question>
  <question type="ordering" duration="40" category="Literatura" level="1">
    <text>Ordena las casas de los tres cerditos, de la más débil a la más fuerte.</text>
    <item>De paja</item>
    <item>De madera</item>
    <item>De ladrillo</item>
    <explanation>El lobo derriba soplando las dos primeras.</explanation>
  </question>
  <question type="matching" duration="40" category="Literatura" level="1">
    <text>Une cada personaje con lo que lo distingue.</text>
    <pair><left>El Gato</left><right>Unas botas</right></pair>
    <pair><left>Caperucita</left><right>Una capa roja</right></pair>
    <pair><left>La Sirenita</left><right>Una cola de pez</right></pair>
    <pair><left>El flautista de Hamelín</left><right>Una flauta</right></pair>
    <explanation>Los cuatro vienen de cuentos muy antiguos de Europa.</explanation>
  </question>
  <question type="gaps" duration="30" category="Literatura" level="1">
    <text>Muchos cuentos empiezan con «Había una <gap><choice>casa</choice><choice>tarde</choice><choice correct="true">vez</choice></gap>» y terminan con «colorín <gap><choice correct="true">colorado</choice><choice>dorado</choice><choice>morado</choice></gap>».</text>
    <explanation>Son fórmulas que avisan de que el cuento empieza o se acaba.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Literatura" level="1">
    <text>¿Cuáles de estos seres solo existen en los cuentos?</text>
    <choice correct="true">El unicornio</choice>
    <choice>El camaleón</choice>
    <choice correct="true">El ogro</choice>
    <choice>El murciélago</choice>
    <explanation>El camaleón y el murciélago son animales de verdad.</explanation>
  </question>
  <question type="matching" duration="40" category="Literatura" level="3">
    <text>Une cada obra con quien la escribió.</text>
    <pair><left>La casa de los espíritus</left><right>Isabel Allende</right></pair>
    <pair><left>El Aleph</left><right>Jorge Luis Borges</right></pair>
    <pair><left>La ciudad y los perros</left><right>Mario Vargas Llosa</right></pair>
    <pair><left>Nada</left><right>Carmen Laforet</right></pair>
    <explanation>Son obras del siglo XX de Chile, Argentina, Perú y España.</explanation>
  </question>

  <!-- Arte -->
  <question type="single_choice" duration="15" category="Arte" level="3">
    <text>¿Quién pintó «Las meninas»?</text>
    <choice>El Greco</choice>
    <choice correct="true">Velázquez</choice>
    <choice>Murillo</choice>
    <choice>Goya</choice>
    <explanation>En este cuadro de 1656, el pintor se retrató trabajando junto a la infanta Margarita.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" level="2">
    <text>¿Quién pintó «La noche estrellada» en 1889?</text>
    <choice correct="true">Van Gogh</choice>
    <choice>Gauguin</choice>
    <choice>Cézanne</choice>
    <choice>Monet</choice>
    <explanation>Se inspiró en la vista desde su ventana en Saint-Rémy, al sur de Francia.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" level="2">
    <text>¿Quién pintó la bóveda de la Capilla Sixtina?</text>
    <choice>Botticelli</choice>
    <choice>Rafael</choice>
    <choice correct="true">Miguel Ángel</choice>
    <choice>Leonardo</choice>
    <explanation>Trabajó en ella sobre andamios durante cuatro años, de 1508 a 1512.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Arte" level="3">
    <text>¿Quién pintó los relojes blandos de «La persistencia de la memoria»?</text>
    <choice>Pablo Picasso</choice>
    <choice>Joan Miró</choice>
    <choice>René Magritte</choice>
    <choice correct="true">Salvador Dalí</choice>
    <explanation>Dalí contó que la idea le vino al pensar en un queso camembert derretido.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" level="3">
    <text>¿Quién pintó «El grito»?</text>
    <choice correct="true">Edvard Munch</choice>
    <choice>Paul Klee</choice>
    <choice>Henri Matisse</choice>
    <choice>Gustav Klimt</choice>
    <explanation>El artista noruego hizo varias versiones de esta imagen de la angustia a partir de 1893.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Arte" level="3">
    <text>¿Qué artista colombiano es famoso por sus figuras de gran volumen?</text>
    <choice>Alejandro Obregón</choice>
    <choice correct="true">Fernando Botero</choice>
    <choice>Enrique Grau</choice>
    <choice>Omar Rayo</choice>
    <explanation>Una plaza de Medellín, su ciudad natal, reúne más de veinte esculturas suyas.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" level="3">
    <text>¿A qué movimiento pertenece Claude Monet?</text>
    <choice>Cubismo</choice>
    <choice>Romanticismo</choice>
    <choice correct="true">Impresionismo</choice>
    <choice>Surrealismo</choice>
    <explanation>Los impresionistas pintaban al aire libre para captar los cambios de la luz.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" level="3">
    <text>¿Qué movimiento iniciaron Picasso y Braque?</text>
    <choice>Futurismo</choice>
    <choice correct="true">Cubismo</choice>
    <choice>Dadaísmo</choice>
    <choice>Fovismo</choice>
    <explanation>El cubismo muestra un objeto desde varios puntos de vista a la vez.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" level="3">
    <text>¿Quién esculpió «El pensador»?</text>
    <choice>Donatello</choice>
    <choice>Bernini</choice>
    <choice>Canova</choice>
    <choice correct="true">Rodin</choice>
    <explanation>La figura nació como parte de una obra mayor, «La puerta del Infierno».</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" level="2">
    <text>¿En qué país está el Taj Mahal?</text>
    <choice correct="true">India</choice>
    <choice>Turquía</choice>
    <choice>Pakistán</choice>
    <choice>Egipto</choice>
    <explanation>El emperador Shah Jahan mandó construir este mausoleo de mármol para su esposa.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" level="2">
    <text>¿En qué ciudad está la Alhambra?</text>
    <choice>Sevilla</choice>
    <choice>Córdoba</choice>
    <choice correct="true">Granada</choice>
    <choice>Toledo</choice>
    <explanation>Su nombre viene del árabe y significa «la roja».</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" level="3">
    <text>¿Qué técnica consiste en pintar sobre un muro con el revoque aún húmedo?</text>
    <choice correct="true">Fresco</choice>
    <choice>Acuarela</choice>
    <choice>Pastel</choice>
    <choice>Óleo</choice>
    <explanation>Al secarse, la cal fija los pigmentos y los convierte en parte de la pared.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Arte" level="3">
    <text>¿Qué estilo se reconoce por sus arcos apuntados, arbotantes y grandes vidrieras?</text>
    <choice>Neoclásico</choice>
    <choice>Barroco</choice>
    <choice>Románico</choice>
    <choice correct="true">Gótico</choice>
    <explanation>Los arbotantes sostienen el edificio desde fuera y permiten abrir enormes ventanas.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" level="3">
    <text>¿Qué orden griego tiene capiteles decorados con hojas de acanto?</text>
    <choice>Toscano</choice>
    <choice>Dórico</choice>
    <choice correct="true">Corintio</choice>
    <choice>Jónico</choice>
    <explanation>El capitel dórico es liso, el jónico lleva volutas y el corintio parece un cesto de hojas.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" level="3">
    <text>¿Por qué tipo de obras es conocido sobre todo Diego Rivera?</text>
    <choice>Fotografías</choice>
    <choice correct="true">Murales</choice>
    <choice>Esculturas</choice>
    <choice>Tapices</choice>
    <explanation>Pintó la historia de México en edificios públicos para que todo el mundo pudiera verla.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" level="3">
    <text>¿Quién pintó «El 3 de mayo en Madrid», o «Los fusilamientos»?</text>
    <choice>Ribera</choice>
    <choice correct="true">Goya</choice>
    <choice>Zurbarán</choice>
    <choice>Sorolla</choice>
    <explanation>El cuadro recuerda la represión del levantamiento de 1808 contra las tropas de Napoleón.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" level="3">
    <text>¿Quién pintó «La joven de la perla»?</text>
    <choice>Rubens</choice>
    <choice>Durero</choice>
    <choice>Rembrandt</choice>
    <choice correct="true">Vermeer</choice>
    <explanation>De este pintor de Delft se conservan menos de cuarenta cuadros.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" level="2">
    <text>¿De qué país es la estampa «La gran ola», de Hokusai?</text>
    <choice>Corea</choice>
    <choice>China</choice>
    <choice correct="true">Japón</choice>
    <choice>Vietnam</choice>
    <explanation>Se imprimió con planchas de madera, y al fondo de la escena asoma el monte Fuji.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" level="3">
    <text>¿Qué animales destacan en el techo pintado de la cueva de Altamira?</text>
    <choice correct="true">Bisontes</choice>
    <choice>Mamuts</choice>
    <choice>Leones</choice>
    <choice>Rinocerontes</choice>
    <explanation>Sus autores aprovecharon los bultos de la roca para dar volumen a los cuerpos.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" level="2">
    <text>¿Qué representa un bodegón?</text>
    <choice>Escenas de batalla</choice>
    <choice>Paisajes de montaña</choice>
    <choice correct="true">Objetos y alimentos</choice>
    <choice>Barcos en el mar</choice>
    <explanation>También se llama naturaleza muerta, y permite estudiar con calma luces y texturas.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Arte" level="3">
    <text>¿Qué arquitecto diseñó los principales edificios de Brasilia?</text>
    <choice correct="true">Oscar Niemeyer</choice>
    <choice>Frank Lloyd Wright</choice>
    <choice>Luis Barragán</choice>
    <choice>Le Corbusier</choice>
    <explanation>La ciudad, inaugurada en 1960, es famosa por las curvas de sus edificios de hormigón.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Arte" shuffle="false" level="2">
    <text>¿Verdadero o falso? Muchas estatuas de mármol de la antigua Grecia estaban pintadas de colores.</text>
    <choice correct="true">Verdadero</choice>
    <choice>Falso</choice>
    <explanation>La pintura se perdió con los siglos, pero aún se detectan restos de pigmento.</explanation>
  </question>
  <question type="numeric" duration="20" category="Arte" level="2">
    <text>¿Cuántos paneles forman un tríptico?</text>
    <answer>3</answer>
    <explanation>Los dos laterales suelen cerrarse sobre el central, como en «El jardín de las delicias».</explanation>
  </question>
  <question type="numeric" duration="20" category="Arte" level="3">
    <text>¿Cuántas personas aparecen en «La última cena» de Leonardo?</text>
    <answer>13</answer>
    <explanation>Jesús ocupa el centro, y los doce apóstoles se reparten en grupos de tres.</explanation>
  </question>
  <question type="numeric" duration="20" category="Arte" level="3">
    <text>¿En qué año se inauguró la torre Eiffel? (Margen: 5 años)</text>
    <answer tolerance="5">1889</answer>
    <explanation>Se construyó para la Exposición Universal de 1889, en el centenario de la Revolución francesa.</explanation>
  </question>
  <question type="numeric" duration="20" category="Arte" level="1">
    <text>¿Cuántos lados tiene la base de la Gran Pirámide de Guiza?</text>
    <answer>4</answer>
    <explanation>Su base es un cuadrado casi perfecto, con los lados orientados hacia los puntos cardinales.</explanation>
  </question>
  <question type="numeric" duration="20" category="Arte" level="2">
    <text>¿Cuántos brazos completos conserva la «Venus de Milo»?</text>
    <answer>0</answer>
    <explanation>La estatua, hallada en 1820 en una isla griega, llegó sin brazos al Louvre.</explanation>
  </question>
  <question type="numeric" duration="20" category="Arte" level="3">
    <text>¿Cuántas tintas básicas usa la impresión a todo color, contando la negra?</text>
    <answer>4</answer>
    <explanation>Con puntos diminutos de cian, magenta, amarillo y negro se imitan los demás colores.</explanation>
  </question>
  <question type="numeric" duration="20" category="Arte" level="3">
    <text>¿Cuántos metros mide el «David» de Miguel Ángel, sin el pedestal? (Margen: 1 m)</text>
    <answer tolerance="1" unit="m">5.17</answer>
    <explanation>Mide algo más de cinco metros y se talló en un solo bloque de mármol de Carrara.</explanation>
  </question>
  <question type="textual" duration="25" category="Arte" level="2">
    <text>¿Quién pintó el «Guernica»?</text>
    <answer>Pablo Picasso</answer>
    <answer>Picasso</answer>
    <answer>Pablo Ruiz Picasso</answer>
    <explanation>Lo pintó en 1937, en blanco, negro y grises, tras el bombardeo de esa villa vasca.</explanation>
  </question>
  <question type="textual" duration="25" category="Arte" level="2">
    <text>¿Quién pintó la «Mona Lisa»?</text>
    <answer>Leonardo da Vinci</answer>
    <answer>Leonardo</answer>
    <answer>da Vinci</answer>
    <answer>Leonardo de Vinci</answer>
    <answer>Davinci</answer>
    <answer>Leonardo Davinci</answer>
    <explanation>Leonardo suavizó los contornos del rostro con una técnica llamada esfumado.</explanation>
  </question>
  <question type="textual" duration="25" category="Arte" level="2">
    <text>¿Qué pintora mexicana, famosa por sus autorretratos, vivió en la Casa Azul?</text>
    <answer>Frida Kahlo</answer>
    <answer>Kahlo</answer>
    <answer>Frida</answer>
    <explanation>Empezó a dedicarse a la pintura mientras se recuperaba de un grave accidente de autobús.</explanation>
  </question>
  <question type="textual" duration="25" category="Arte" level="3">
    <text>¿Qué arquitecto dedicó gran parte de su vida a la Sagrada Familia de Barcelona?</text>
    <answer>Antoni Gaudí</answer>
    <answer>Gaudí</answer>
    <answer>Antonio Gaudí</answer>
    <answer>Antoni Gaudí i Cornet</answer>
    <explanation>Gaudí se inspiraba en la naturaleza, y sus columnas se ramifican como árboles.</explanation>
  </question>
  <question type="textual" duration="25" category="Arte" level="1">
    <text>¿Qué color se obtiene al mezclar pintura azul y amarilla?</text>
    <answer>Verde</answer>
    <answer>color verde</answer>
    <explanation>Cada pigmento absorbe una parte de la luz, y el verde es lo que ambos reflejan.</explanation>
  </question>
  <question type="textual" duration="25" category="Arte" level="2">
    <text>¿Cómo se llama el arte japonés de plegar papel?</text>
    <answer>Origami</answer>
    <answer>papiroflexia</answer>
    <explanation>«Origami» une las palabras japonesas para «doblar» y «papel».</explanation>
  </question>
  <question type="textual" duration="25" category="Arte" level="3">
    <text>¿Qué templo dedicado a Atenea corona la Acrópolis de Atenas?</text>
    <answer>Partenón</answer>
    <explanation>Se construyó en mármol en el siglo V a. C., en tiempos de Pericles.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Arte" level="1">
    <text>¿Qué color sale al mezclar pintura roja y amarilla?</text>
    <choice>Verde</choice>
    <choice>Morado</choice>
    <choice>Gris</choice>
    <choice correct="true">Naranja</choice>
    <explanation>Con más amarillo queda más claro.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Arte" level="1">
    <text>¿Qué color sale al mezclar pintura roja y blanca?</text>
    <choice correct="true">Rosa</choice>
    <choice>Marrón</choice>
    <choice>Celeste</choice>
    <choice>Negro</choice>
    <explanation>El blanco aclara cualquier color.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Arte" level="1">
    <text>¿Cómo se llama un cuadro que muestra la cara de una persona?</text>
    <choice>Paisaje</choice>
    <choice correct="true">Retrato</choice>
    <choice>Mapa</choice>
    <choice>Bodegón</choice>
    <explanation>Si el artista se pinta a sí mismo, es un autorretrato.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Arte" level="1">
    <text>¿A qué lugar vamos a ver cuadros y esculturas?</text>
    <choice>Al estadio</choice>
    <choice>Al mercado</choice>
    <choice correct="true">Al museo</choice>
    <choice>Al aeropuerto</choice>
    <explanation>Los museos cuidan las obras para que duren siglos.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Arte" level="1">
    <text>¿Con qué material blando se modelan las vasijas?</text>
    <choice>Con mármol</choice>
    <choice>Con tiza</choice>
    <choice>Con cartón</choice>
    <choice correct="true">Con barro</choice>
    <explanation>Después se cuece en un horno y se vuelve duro.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Arte" level="1">
    <text>¿Dónde mezcla los colores un pintor?</text>
    <choice correct="true">En la paleta</choice>
    <choice>En el marco</choice>
    <choice>En el caballete</choice>
    <choice>En el lienzo en blanco</choice>
    <explanation>Suele tener un agujero para sujetarla con el pulgar.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Arte" level="1">
    <text>¿Quién diseña las casas y los edificios?</text>
    <choice>Una escultora</choice>
    <choice correct="true">Una arquitecta</choice>
    <choice>Una fotógrafa</choice>
    <choice>Una bailarina</choice>
    <explanation>Primero los dibuja en planos.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Arte" level="1">
    <text>¿Cómo se llama un dibujo hecho con muchas piedrecitas de colores?</text>
    <choice>Acuarela</choice>
    <choice>Boceto</choice>
    <choice correct="true">Mosaico</choice>
    <choice>Tapiz</choice>
    <explanation>Los romanos decoraban así sus suelos.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Arte" level="1">
    <text>¿Cómo se llama un cuadro de montañas, campos o ríos?</text>
    <choice>Retrato</choice>
    <choice>Caricatura</choice>
    <choice>Cartel</choice>
    <choice correct="true">Paisaje</choice>
    <explanation>Muchos pintores salen al aire libre para pintarlos.</explanation>
  </question>
  <question type="textual" duration="30" category="Arte" level="1">
    <text>¿Qué color sale al mezclar pintura blanca y negra?</text>
    <answer>Gris</answer>
    <answer>Color gris</answer>
    <explanation>Cuanto más blanco lleve, más claro será.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Arte" level="1">
    <text>¿Cuáles de estos colores son cálidos?</text>
    <choice correct="true">Rojo</choice>
    <choice correct="true">Amarillo</choice>
    <choice>Verde</choice>
    <choice correct="true">Naranja</choice>
    <choice>Azul</choice>
    <explanation>Se llaman cálidos porque recuerdan al fuego y al sol.</explanation>
  </question>
  <question type="matching" duration="40" category="Arte" level="1">
    <text>Une cada artista con su herramienta.</text>
    <pair><left>Pintora</left><right>Pincel</right></pair>
    <pair><left>Fotógrafo</left><right>Cámara</right></pair>
    <pair><left>Escultora</left><right>Cincel</right></pair>
    <pair><left>Dibujante</left><right>Lápiz</right></pair>
    <explanation>El cincel se golpea con un mazo para tallar la piedra.</explanation>
  </question>
  <question type="ordering" duration="40" category="Arte" level="1">
    <text>Ordena estos colores como en el arcoíris, empezando por el rojo.</text>
    <item>Rojo</item>
    <item>Naranja</item>
    <item>Amarillo</item>
    <item>Verde</item>
    <item>Azul</item>
    <explanation>Después del azul vienen el añil y el violeta.</explanation>
  </question>
  <question type="gaps" duration="30" category="Arte" level="1">
    <text>Con pintura roja y azul se consigue el <gap><choice correct="true">morado</choice><choice>naranja</choice><choice>verde</choice></gap>; para aclararlo se añade <gap><choice correct="true">blanco</choice><choice>marrón</choice><choice>negro</choice></gap>.</text>
    <explanation>El morado, el naranja y el verde son colores secundarios.</explanation>
  </question>
  <question type="ordering" duration="40" category="Arte" level="3">
    <text>Ordena estos estilos del más antiguo al más reciente.</text>
    <item>Románico</item>
    <item>Gótico</item>
    <item>Renacimiento</item>
    <item>Barroco</item>
    <item>Impresionismo</item>
    <explanation>Van desde el siglo XI hasta el XIX.</explanation>
  </question>

  <!-- Música -->
  <question type="single_choice" duration="15" category="Música" level="3">
    <text>¿Quién compuso «Las cuatro estaciones», para violín y orquesta?</text>
    <choice>Bach</choice>
    <choice correct="true">Vivaldi</choice>
    <choice>Paganini</choice>
    <choice>Mozart</choice>
    <explanation>Son cuatro conciertos que imitan pájaros, tormentas y hasta el castañeteo de los dientes.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="3">
    <text>¿Quién compuso el ballet «El lago de los cisnes»?</text>
    <choice>Rajmáninov</choice>
    <choice>Prokófiev</choice>
    <choice>Stravinski</choice>
    <choice correct="true">Chaikovski</choice>
    <explanation>Este compositor ruso escribió también «El cascanueces» y «La bella durmiente».</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="2">
    <text>¿Cuál de estos instrumentos de cuerda suena más grave?</text>
    <choice>Viola</choice>
    <choice>Violín</choice>
    <choice correct="true">Contrabajo</choice>
    <choice>Violonchelo</choice>
    <explanation>Cuanto más larga y gruesa es una cuerda, más despacio vibra y más grave suena.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="2">
    <text>¿Cuál de estos instrumentos es de viento metal?</text>
    <choice correct="true">Trombón</choice>
    <choice>Clarinete</choice>
    <choice>Fagot</choice>
    <choice>Oboe</choice>
    <explanation>El trombón cambia de nota con una vara que alarga o acorta el tubo.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="2">
    <text>¿Cuál de estas voces es la más aguda?</text>
    <choice>Contralto</choice>
    <choice>Mezzosoprano</choice>
    <choice>Barítono</choice>
    <choice correct="true">Soprano</choice>
    <explanation>El nombre viene del italiano «sopra», que significa «encima».</explanation>
  </question>
  <question type="single_choice" duration="20" category="Música" level="2">
    <text>¿Qué indica la palabra «forte» en una partitura?</text>
    <choice>Repetir desde el principio</choice>
    <choice correct="true">Tocar con mucho volumen</choice>
    <choice>Tocar cada vez más rápido</choice>
    <choice>Tocar muy despacio</choice>
    <explanation>Se abrevia con una «f», y su contrario es «piano», que pide tocar suave.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="3">
    <text>¿Cuál de estos tempos es el más rápido?</text>
    <choice correct="true">Presto</choice>
    <choice>Adagio</choice>
    <choice>Largo</choice>
    <choice>Andante</choice>
    <explanation>De más lento a más rápido, el orden es largo, adagio, andante y presto.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="3">
    <text>¿Qué signo sube una nota un semitono?</text>
    <choice>Calderón</choice>
    <choice correct="true">Sostenido</choice>
    <choice>Bemol</choice>
    <choice>Puntillo</choice>
    <explanation>El sostenido (♯) sube la nota un semitono, y el bemol (♭) la baja.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="2">
    <text>¿De qué región española es originario el flamenco?</text>
    <choice>Cataluña</choice>
    <choice>Galicia</choice>
    <choice>Asturias</choice>
    <choice correct="true">Andalucía</choice>
    <explanation>El flamenco une cante, toque y baile, y debe mucho al pueblo gitano.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="2">
    <text>¿En qué país nació el reggae?</text>
    <choice>Cuba</choice>
    <choice>Brasil</choice>
    <choice correct="true">Jamaica</choice>
    <choice>Panamá</choice>
    <explanation>Surgió a finales de los años sesenta, y Bob Marley lo dio a conocer en todo el mundo.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="2">
    <text>¿De qué país es originario el mariachi?</text>
    <choice>Colombia</choice>
    <choice>Perú</choice>
    <choice correct="true">México</choice>
    <choice>España</choice>
    <explanation>Un conjunto típico reúne violines, trompetas, vihuela y guitarrón.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="3">
    <text>¿En qué país nació la bossa nova?</text>
    <choice>Italia</choice>
    <choice>Portugal</choice>
    <choice>Argentina</choice>
    <choice correct="true">Brasil</choice>
    <explanation>Apareció en Río de Janeiro a finales de los años cincuenta, como una samba más íntima.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="3">
    <text>¿Qué ciudad se considera la cuna del jazz?</text>
    <choice>San Francisco</choice>
    <choice correct="true">Nueva Orleans</choice>
    <choice>Nueva York</choice>
    <choice>Los Ángeles</choice>
    <explanation>Allí los músicos afroamericanos mezclaron blues, ragtime y música de bandas.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="2">
    <text>¿En qué ciudad se formaron los Beatles?</text>
    <choice correct="true">Liverpool</choice>
    <choice>Dublín</choice>
    <choice>Londres</choice>
    <choice>Mánchester</choice>
    <explanation>Antes de hacerse famosos tocaron muchas veces en un sótano de la ciudad, el Cavern Club.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="3">
    <text>¿Qué instrumento de fuelle es típico del tango?</text>
    <choice>Charango</choice>
    <choice>Gaita</choice>
    <choice>Armonio</choice>
    <choice correct="true">Bandoneón</choice>
    <explanation>El bandoneón se inventó en Alemania y llegó al Río de la Plata con los inmigrantes.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="3">
    <text>¿Qué tipo de instrumento es la quena andina?</text>
    <choice correct="true">Una flauta</choice>
    <choice>Un tambor</choice>
    <choice>Una guitarra</choice>
    <choice>Un arpa</choice>
    <explanation>Suele ser de caña o de madera y se toca soplando sobre una muesca del borde.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="3">
    <text>¿Quién compuso el «Concierto de Aranjuez»?</text>
    <choice>Manuel de Falla</choice>
    <choice correct="true">Joaquín Rodrigo</choice>
    <choice>Enrique Granados</choice>
    <choice>Isaac Albéniz</choice>
    <explanation>Rodrigo, casi ciego desde niño, escribió en braille esta obra para guitarra y orquesta.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="3">
    <text>¿Quién compuso la ópera «Carmen»?</text>
    <choice>Puccini</choice>
    <choice>Wagner</choice>
    <choice correct="true">Bizet</choice>
    <choice>Rossini</choice>
    <explanation>Aunque transcurre en Sevilla, se canta en francés y se estrenó en París en 1875.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="3">
    <text>¿Para qué instrumento escribió Chopin casi toda su música?</text>
    <choice correct="true">Piano</choice>
    <choice>Órgano</choice>
    <choice>Guitarra</choice>
    <choice>Violín</choice>
    <explanation>Sus mazurcas y polonesas se basan en danzas de Polonia, su país natal.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="3">
    <text>¿Quién compuso la canción «Gracias a la vida»?</text>
    <choice>Chabuca Granda</choice>
    <choice>Mercedes Sosa</choice>
    <choice correct="true">Violeta Parra</choice>
    <choice>Chavela Vargas</choice>
    <explanation>La artista chilena la incluyó en su último disco, de 1966.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" level="2">
    <text>¿Qué significa cantar «a capela»?</text>
    <choice>Sin partitura</choice>
    <choice>En voz muy baja</choice>
    <choice>Sin haber ensayado</choice>
    <choice correct="true">Sin instrumentos</choice>
    <explanation>La expresión viene del italiano y alude al modo de cantar de los coros de capilla.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Música" shuffle="false" level="3">
    <text>¿Verdadero o falso? El saxofón pertenece a la familia de viento madera.</text>
    <choice correct="true">Verdadero</choice>
    <choice>Falso</choice>
    <explanation>Aunque es de metal, su sonido nace de una lengüeta de caña, como el del clarinete.</explanation>
  </question>
  <question type="numeric" duration="20" category="Música" level="1">
    <text>¿Cuántas líneas tiene un pentagrama?</text>
    <answer>5</answer>
    <explanation>Las notas se escriben sobre las cinco líneas y en los cuatro espacios que dejan.</explanation>
  </question>
  <question type="numeric" duration="20" category="Música" level="1">
    <text>¿Cuántas cuerdas tiene una guitarra clásica?</text>
    <answer>6</answer>
    <explanation>De la más grave a la más aguda se afinan en mi, la, re, sol, si y mi.</explanation>
  </question>
  <question type="numeric" duration="20" category="Música" level="2">
    <text>¿Cuántas cuerdas tiene un violín?</text>
    <answer>4</answer>
    <explanation>Se afinan en sol, re, la y mi, con una quinta de distancia entre cada una y la siguiente.</explanation>
  </question>
  <question type="numeric" duration="20" category="Música" level="3">
    <text>¿Cuántas teclas tiene un piano estándar?</text>
    <answer>88</answer>
    <explanation>Son 52 blancas y 36 negras, que abarcan algo más de siete octavas.</explanation>
  </question>
  <question type="numeric" duration="20" category="Música" level="2">
    <text>¿Cuántas negras duran lo mismo que una redonda?</text>
    <answer>4</answer>
    <explanation>Una redonda equivale a dos blancas, y cada blanca, a dos negras.</explanation>
  </question>
  <question type="numeric" duration="20" category="Música" level="3">
    <text>¿Cuántos semitonos hay en una octava?</text>
    <answer>12</answer>
    <explanation>En el piano corresponden a siete teclas blancas y cinco negras.</explanation>
  </question>
  <question type="numeric" duration="20" category="Música" level="2">
    <text>¿Cuántos tiempos tiene un compás de vals?</text>
    <answer>3</answer>
    <explanation>El primero es fuerte y los otros dos son débiles, lo que da al baile su balanceo.</explanation>
  </question>
  <question type="textual" duration="25" category="Música" level="1">
    <text>¿Qué nota sigue a «fa» al subir por la escala de do mayor?</text>
    <answer>Sol</answer>
    <answer>nota sol</answer>
    <explanation>La mayoría de los nombres de las notas salen de las sílabas de un himno medieval en latín.</explanation>
  </question>
  <question type="textual" duration="30" category="Música" level="2">
    <text>¿Qué compositor, ya casi sordo, incluyó la «Oda a la alegría» en su novena sinfonía?</text>
    <answer>Ludwig van Beethoven</answer>
    <answer>Beethoven</answer>
    <answer>van Beethoven</answer>
    <answer>Ludwig Beethoven</answer>
    <explanation>La sinfonía se estrenó en Viena en 1824, con versos del poeta Schiller.</explanation>
  </question>
  <question type="textual" duration="25" category="Música" level="2">
    <text>¿Qué compositor nacido en Salzburgo escribió «La flauta mágica»?</text>
    <answer>Wolfgang Amadeus Mozart</answer>
    <answer>Mozart</answer>
    <answer>Amadeus Mozart</answer>
    <answer>Wolfgang Mozart</answer>
    <answer>W. A. Mozart</answer>
    <explanation>Mozart componía desde los cinco años y estrenó esta ópera en 1791, el año de su muerte.</explanation>
  </question>
  <question type="textual" duration="25" category="Música" level="2">
    <text>¿Cómo se llama la varita con la que se dirige una orquesta?</text>
    <answer>Batuta</answer>
    <explanation>De ella viene la expresión «llevar la batuta», que significa mandar.</explanation>
  </question>
  <question type="textual" duration="25" category="Música" level="2">
    <text>¿Qué aparato marca un pulso regular para practicar música?</text>
    <answer>Metrónomo</answer>
    <explanation>Se ajusta en pulsos por minuto: a 60, suena una vez cada segundo.</explanation>
  </question>
  <question type="textual" duration="25" category="Música" level="2">
    <text>¿Qué género musical rioplatense hizo famoso a Carlos Gardel?</text>
    <answer>Tango</answer>
    <answer>tangos</answer>
    <answer>tango argentino</answer>
    <explanation>El tango nació a finales del siglo XIX en los barrios de Buenos Aires y Montevideo.</explanation>
  </question>
  <question type="textual" duration="25" category="Música" level="2">
    <text>¿Con qué vara provista de crines se frotan las cuerdas del violín?</text>
    <answer>Arco</answer>
    <answer>con arco</answer>
    <answer>con el arco</answer>
    <answer>con un arco</answer>
    <explanation>Las crines se untan con resina para que agarren la cuerda y la hagan vibrar.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Música" level="1">
    <text>¿Qué instrumento tiene teclas blancas y negras?</text>
    <choice correct="true">El piano</choice>
    <choice>El violín</choice>
    <choice>La trompeta</choice>
    <choice>La guitarra</choice>
    <explanation>Cada tecla mueve un martillito que golpea unas cuerdas.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Música" level="1">
    <text>¿Qué instrumento se toca con baquetas?</text>
    <choice>La flauta</choice>
    <choice correct="true">El tambor</choice>
    <choice>La guitarra</choice>
    <choice>El acordeón</choice>
    <explanation>Suena porque su parche vibra al golpearlo.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Música" level="1">
    <text>¿Cómo se llama un grupo de personas que cantan juntas?</text>
    <choice>Equipo</choice>
    <choice>Rebaño</choice>
    <choice correct="true">Coro</choice>
    <choice>Público</choice>
    <explanation>En un coro se mezclan voces agudas y graves.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Música" level="1">
    <text>¿Qué instrumento suena al agitarlo?</text>
    <choice>El clarinete</choice>
    <choice>El violonchelo</choice>
    <choice>La tuba</choice>
    <choice correct="true">Las maracas</choice>
    <explanation>Llevan dentro semillas o piedrecitas.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Música" level="1">
    <text>¿Para qué se canta una canción de cuna?</text>
    <choice correct="true">Para dormir a un bebé</choice>
    <choice>Para marchar</choice>
    <choice>Para celebrar</choice>
    <choice>Para bailar</choice>
    <explanation>Por eso son lentas y suaves.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Música" level="1">
    <text>¿Quién guía a los músicos de una orquesta?</text>
    <choice>El árbitro</choice>
    <choice correct="true">El director</choice>
    <choice>El portero</choice>
    <choice>El acomodador</choice>
    <explanation>Con sus gestos marca la velocidad y la fuerza de la música.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Música" level="1">
    <text>¿Qué aparato hace que la voz de un cantante se oiga más fuerte?</text>
    <choice>El atril</choice>
    <choice>El diapasón</choice>
    <choice correct="true">El micrófono</choice>
    <choice>El telón</choice>
    <explanation>Recoge la voz y la envía a los altavoces.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Música" level="1">
    <text>¿Qué instrumento de metal tiene el nombre de una figura geométrica?</text>
    <choice>El platillo</choice>
    <choice>La campana</choice>
    <choice>El saxofón</choice>
    <choice correct="true">El triángulo</choice>
    <explanation>Se cuelga de un hilo y se golpea con una varilla.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Música" level="1">
    <text>¿Cómo se llama la canción que representa a un país?</text>
    <choice correct="true">Himno</choice>
    <choice>Villancico</choice>
    <choice>Estribillo</choice>
    <choice>Serenata</choice>
    <explanation>Suena, por ejemplo, antes de los partidos de su selección.</explanation>
  </question>
  <question type="numeric" duration="25" category="Música" level="1">
    <text>¿Cuántas personas cantan en un dúo?</text>
    <answer>2</answer>
    <explanation>Si son tres, forman un trío.</explanation>
  </question>
  <question type="ordering" duration="40" category="Música" level="1">
    <text>Ordena estas notas, subiendo desde «do».</text>
    <item>Do</item>
    <item>Re</item>
    <item>Mi</item>
    <item>Fa</item>
    <item>Sol</item>
    <explanation>La escala sigue con «la» y «si».</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Música" level="1">
    <text>¿Cuáles de estos instrumentos tienen cuerdas?</text>
    <choice correct="true">Guitarra</choice>
    <choice correct="true">Violín</choice>
    <choice>Trompeta</choice>
    <choice correct="true">Arpa</choice>
    <choice>Flauta</choice>
    <explanation>La flauta y la trompeta suenan al soplar.</explanation>
  </question>
  <question type="matching" duration="40" category="Música" level="1">
    <text>Une cada instrumento con la forma de tocarlo.</text>
    <pair><left>Flauta</left><right>Soplando</right></pair>
    <pair><left>Bombo</left><right>Golpeando</right></pair>
    <pair><left>Guitarra</left><right>Pulsando cuerdas</right></pair>
    <explanation>Son las tres familias: viento, percusión y cuerda.</explanation>
  </question>
  <question type="gaps" duration="30" category="Música" level="1">
    <text>El canto de un pajarito es <gap><choice correct="true">agudo</choice><choice>grave</choice></gap>, y el rugido de un león es <gap><choice>agudo</choice><choice correct="true">grave</choice></gap>.</text>
    <explanation>Las cosas pequeñas suelen vibrar más deprisa, y suenan más agudas.</explanation>
  </question>
  <question type="ordering" duration="40" category="Música" level="2">
    <text>Ordena estos instrumentos del más pequeño al más grande.</text>
    <item>Violín</item>
    <item>Viola</item>
    <item>Violonchelo</item>
    <item>Contrabajo</item>
    <explanation>Cuanto mayor es el instrumento, más grave suena.</explanation>
  </question>

  <!-- Deportes y juegos -->
  <question type="single_choice" duration="15" category="Deportes y juegos" level="3">
    <text>¿Qué país ganó el primer Mundial de fútbol, en 1930?</text>
    <choice>Italia</choice>
    <choice correct="true">Uruguay</choice>
    <choice>Brasil</choice>
    <choice>Argentina</choice>
    <explanation>Uruguay, el anfitrión, venció a Argentina por 4 a 2 en la final de Montevideo.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Deportes y juegos" level="3">
    <text>¿En qué ciudad se celebraron los primeros Juegos Olímpicos modernos?</text>
    <choice>Roma</choice>
    <choice correct="true">Atenas</choice>
    <choice>París</choice>
    <choice>Londres</choice>
    <explanation>Tuvieron lugar en 1896, impulsados por el francés Pierre de Coubertin.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Deportes y juegos" level="2">
    <text>¿Qué ciudad acogió los Juegos Olímpicos de verano de 1992?</text>
    <choice>Atlanta</choice>
    <choice>Los Ángeles</choice>
    <choice>Seúl</choice>
    <choice correct="true">Barcelona</choice>
    <explanation>Un arquero, Antonio Rebollo, lanzó una flecha en llamas en el encendido del pebetero.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Deportes y juegos" level="2">
    <text>¿Qué pieza de ajedrez se mueve solo en diagonal?</text>
    <choice>Torre</choice>
    <choice>Dama</choice>
    <choice correct="true">Alfil</choice>
    <choice>Caballo</choice>
    <explanation>Por eso cada alfil pasa toda la partida en casillas del mismo color.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Deportes y juegos" level="2">
    <text>¿Qué dos piezas de ajedrez se mueven en el enroque?</text>
    <choice correct="true">Rey y torre</choice>
    <choice>Rey y dama</choice>
    <choice>Rey y alfil</choice>
    <choice>Dama y torre</choice>
    <explanation>El rey avanza dos casillas hacia la torre, y esta salta a su otro lado.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Deportes y juegos" level="2">
    <text>¿Sobre qué superficie se juega el torneo de Wimbledon?</text>
    <choice>Arcilla</choice>
    <choice correct="true">Césped</choice>
    <choice>Madera</choice>
    <choice>Cemento</choice>
    <explanation>El torneo se celebra desde 1877, y en su hierba la pelota rebota baja y rápida.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Deportes y juegos" level="2">
    <text>¿De qué color es la camiseta del líder de la clasificación general del Tour de Francia?</text>
    <choice>Blanca</choice>
    <choice>Rosa</choice>
    <choice>Verde</choice>
    <choice correct="true">Amarilla</choice>
    <explanation>Se introdujo en 1919, y era del color del papel del periódico que organizaba la carrera.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Deportes y juegos" level="2">
    <text>¿En qué país nació el judo?</text>
    <choice>Tailandia</choice>
    <choice>Corea</choice>
    <choice correct="true">Japón</choice>
    <choice>China</choice>
    <explanation>Jigoro Kano lo creó en 1882, y su nombre significa «camino de la suavidad».</explanation>
  </question>
  <question type="single_choice" duration="15" category="Deportes y juegos" level="2">
    <text>¿De qué país procede la capoeira?</text>
    <choice correct="true">Brasil</choice>
    <choice>Cuba</choice>
    <choice>Portugal</choice>
    <choice>México</choice>
    <explanation>Esta mezcla de lucha, danza y música surgió entre africanos esclavizados y sus descendientes.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Deportes y juegos" level="2">
    <text>¿En qué deporte se golpea un volante, o gallito, en vez de una pelota?</text>
    <choice correct="true">Bádminton</choice>
    <choice>Pádel</choice>
    <choice>Squash</choice>
    <choice>Tenis de mesa</choice>
    <explanation>El volante tradicional lleva dieciséis plumas sujetas a una base de corcho.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Deportes y juegos" level="2">
    <text>¿En qué deporte se anota un jonrón?</text>
    <choice>Rugby</choice>
    <choice>Voleibol</choice>
    <choice>Críquet</choice>
    <choice correct="true">Béisbol</choice>
    <explanation>La palabra adapta el inglés «home run»: el bateador recorre todas las bases de una vez.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Deportes y juegos" level="2">
    <text>¿En qué deporte se consigue un «birdie»?</text>
    <choice>Esgrima</choice>
    <choice>Béisbol</choice>
    <choice correct="true">Golf</choice>
    <choice>Tenis</choice>
    <explanation>Un «birdie» es completar un hoyo con un golpe menos que el par.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Deportes y juegos" level="3">
    <text>¿En qué deporte se compite con florete, espada o sable?</text>
    <choice>Biatlón</choice>
    <choice correct="true">Esgrima</choice>
    <choice>Kendo</choice>
    <choice>Halterofilia</choice>
    <explanation>Un sistema eléctrico detecta los toques, a menudo demasiado rápidos para la vista.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Deportes y juegos" level="2">
    <text>¿Qué tres deportes forman el triatlón?</text>
    <choice>Natación, ciclismo y escalada</choice>
    <choice>Ciclismo, tiro y carrera</choice>
    <choice correct="true">Natación, ciclismo y carrera</choice>
    <choice>Natación, remo y carrera</choice>
    <explanation>Se disputan en ese orden, y el reloj no se detiene durante los cambios.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Deportes y juegos" level="2">
    <text>¿En qué estilo de natación se sale desde dentro del agua?</text>
    <choice>Crol</choice>
    <choice correct="true">Espalda</choice>
    <choice>Braza o pecho</choice>
    <choice>Mariposa</choice>
    <explanation>Los nadadores se sujetan a unas asas y se impulsan con los pies contra la pared.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Deportes y juegos" level="3">
    <text>¿En qué deporte juega un líbero con camiseta distinta a la de su equipo?</text>
    <choice>Baloncesto</choice>
    <choice>Balonmano</choice>
    <choice>Waterpolo</choice>
    <choice correct="true">Voleibol</choice>
    <explanation>El líbero se especializa en recibir y defender, y no puede bloquear.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Deportes y juegos" level="3">
    <text>¿Quién inventó el baloncesto en 1891?</text>
    <choice correct="true">James Naismith</choice>
    <choice>Pierre de Coubertin</choice>
    <choice>William Morgan</choice>
    <choice>Walter Camp</choice>
    <explanation>Buscaba un juego para el invierno y usó cestas de fruta como canastas.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Deportes y juegos" level="3">
    <text>¿En qué deporte se barre el hielo delante de una piedra?</text>
    <choice>Hockey</choice>
    <choice correct="true">Curling</choice>
    <choice>Bobsleigh</choice>
    <choice>Skeleton</choice>
    <explanation>Barrer reduce el rozamiento, y la piedra llega más lejos y más recta.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Deportes y juegos" level="3">
    <text>¿De qué país era el inventor del cubo de Rubik?</text>
    <choice>Alemania</choice>
    <choice>Polonia</choice>
    <choice>Suecia</choice>
    <choice correct="true">Hungría</choice>
    <explanation>Ernő Rubik, profesor de arquitectura y diseño en Budapest, lo creó en 1974.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Deportes y juegos" level="3">
    <text>¿En qué deporte logró Nadia Comaneci un diez perfecto en 1976?</text>
    <choice>Equitación</choice>
    <choice>Patinaje</choice>
    <choice correct="true">Gimnasia</choice>
    <choice>Saltos de trampolín</choice>
    <explanation>Tenía catorce años, y el marcador, que no estaba preparado para un diez, mostró «1.00».</explanation>
  </question>
  <question type="single_choice" duration="20" category="Deportes y juegos" level="3">
    <text>¿Qué selección hizo famosa la haka antes de sus partidos de rugby?</text>
    <choice correct="true">Nueva Zelanda</choice>
    <choice>Australia</choice>
    <choice>Sudáfrica</choice>
    <choice>Inglaterra</choice>
    <explanation>La haka es una danza ceremonial del pueblo maorí.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Deportes y juegos" shuffle="false" level="2">
    <text>¿Verdadero o falso? En el ajedrez empiezan jugando las piezas negras.</text>
    <choice>Verdadero</choice>
    <choice correct="true">Falso</choice>
    <explanation>Siempre empiezan las blancas, lo que les da una pequeña ventaja.</explanation>
  </question>
  <question type="numeric" duration="20" category="Deportes y juegos" level="1">
    <text>¿Cuántos jugadores tiene en el campo un equipo de fútbol completo?</text>
    <answer>11</answer>
    <explanation>Son diez jugadores de campo y un guardameta, el único que puede usar las manos en su área.</explanation>
  </question>
  <question type="numeric" duration="20" category="Deportes y juegos" level="2">
    <text>¿Cuántas casillas tiene un tablero de ajedrez?</text>
    <answer>64</answer>
    <explanation>Tiene ocho filas y ocho columnas, y cada jugador debe tener una esquina clara a su derecha.</explanation>
  </question>
  <question type="numeric" duration="20" category="Deportes y juegos" level="1">
    <text>¿Cuántos aros tiene la bandera olímpica?</text>
    <answer>5</answer>
    <explanation>Los aros entrelazados simbolizan la unión de los deportistas de todo el mundo.</explanation>
  </question>
  <question type="numeric" duration="20" category="Deportes y juegos" level="3">
    <text>¿Cuántos kilómetros mide una maratón? (Margen: 0,5 km)</text>
    <answer tolerance="0.5" unit="km">42.2</answer>
    <explanation>La distancia exacta, 42 kilómetros y 195 metros, viene de los Juegos de Londres de 1908.</explanation>
  </question>
  <question type="numeric" duration="20" category="Deportes y juegos" level="3">
    <text>¿Cuántas fichas tiene un dominó de doble seis?</text>
    <answer>28</answer>
    <explanation>Hay siete fichas dobles y veintiuna que combinan dos números distintos.</explanation>
  </question>
  <question type="numeric" duration="20" category="Deportes y juegos" level="2">
    <text>¿Cuánto suman dos caras opuestas de un dado común?</text>
    <answer>7</answer>
    <explanation>El 1 está frente al 6, el 2 frente al 5 y el 3 frente al 4.</explanation>
  </question>
  <question type="numeric" duration="20" category="Deportes y juegos" level="2">
    <text>¿Cuántos metros de largo tiene una piscina olímpica?</text>
    <answer unit="m">50</answer>
    <explanation>Por eso la prueba de 100 metros es una ida y una vuelta.</explanation>
  </question>
  <question type="textual" duration="25" category="Deportes y juegos" level="2">
    <text>¿Qué pieza de ajedrez se mueve en forma de L?</text>
    <answer>Caballo</answer>
    <answer>caballos</answer>
    <explanation>El caballo salta sobre otras piezas y cambia de color de casilla en cada jugada.</explanation>
  </question>
  <question type="textual" duration="25" category="Deportes y juegos" level="2">
    <text>¿Con qué apodo se conoce al futbolista Edson Arantes do Nascimento?</text>
    <answer>Pelé</answer>
    <answer>Rey Pelé</answer>
    <answer>O Rei</answer>
    <answer>O Rei Pelé</answer>
    <explanation>Pelé ganó con Brasil los mundiales de 1958, 1962 y 1970.</explanation>
  </question>
  <question type="textual" duration="25" category="Deportes y juegos" level="1">
    <text>¿De qué color es la tarjeta que expulsa directamente a un futbolista?</text>
    <answer>Roja</answer>
    <answer>tarjeta roja</answer>
    <answer>rojo</answer>
    <answer>color rojo</answer>
    <answer>de color rojo</answer>
    <explanation>El árbitro Ken Aston ideó las tarjetas al fijarse en los colores de un semáforo.</explanation>
  </question>
  <question type="textual" duration="30" category="Deportes y juegos" level="2">
    <text>¿Qué pasatiempo consiste en llenar una cuadrícula de 9 × 9 sin repetir cifras en filas, columnas ni bloques?</text>
    <answer>Sudoku</answer>
    <explanation>Se popularizó en Japón y se resuelve con lógica, sin hacer cuentas.</explanation>
  </question>
  <question type="textual" duration="25" category="Deportes y juegos" level="2">
    <text>¿Qué velocista jamaicano ganó los 100 metros olímpicos en 2008, 2012 y 2016?</text>
    <answer>Usain Bolt</answer>
    <answer>Bolt</answer>
    <explanation>En esos mismos tres Juegos, Bolt ganó también los 200 metros.</explanation>
  </question>
  <question type="textual" duration="25" category="Deportes y juegos" level="2">
    <text>¿Qué rompecabezas chino forma figuras con siete piezas planas?</text>
    <answer>Tangram</answer>
    <answer>tangrama</answer>
    <explanation>Sus piezas son cinco triángulos, un cuadrado y un romboide.</explanation>
  </question>
  <question type="textual" duration="30" category="Deportes y juegos" level="2">
    <text>¿Qué deporte japonés enfrenta a dos luchadores corpulentos en un círculo llamado «dohyo»?</text>
    <answer>Sumo</answer>
    <answer>lucha sumo</answer>
    <explanation>Pierde quien sale del círculo o toca el suelo con algo que no sea la planta de los pies.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Deportes y juegos" level="1">
    <text>¿Qué jugador de fútbol puede parar el balón con las manos?</text>
    <choice>El delantero</choice>
    <choice correct="true">El portero</choice>
    <choice>El defensa</choice>
    <choice>El capitán</choice>
    <explanation>También se le llama arquero o guardameta, y solo puede hacerlo en su área.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Deportes y juegos" level="1">
    <text>¿En qué deporte se mete el balón por un aro alto?</text>
    <choice>Voleibol</choice>
    <choice>Tenis</choice>
    <choice correct="true">Baloncesto</choice>
    <choice>Balonmano</choice>
    <explanation>También se lo llama básquetbol.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Deportes y juegos" level="1">
    <text>¿Qué medalla recibe quien gana en los Juegos Olímpicos?</text>
    <choice>La de plata</choice>
    <choice>La de bronce</choice>
    <choice>La de cobre</choice>
    <choice correct="true">La de oro</choice>
    <explanation>La de plata es para el segundo puesto, y la de bronce, para el tercero.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Deportes y juegos" level="1">
    <text>¿Qué hay que ponerse en la cabeza para ir en bicicleta?</text>
    <choice correct="true">Un casco</choice>
    <choice>Una gorra</choice>
    <choice>Una capucha</choice>
    <choice>Un pañuelo</choice>
    <explanation>Debe ir bien abrochado para proteger en una caída.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Deportes y juegos" level="1">
    <text>¿Cuál de estos deportes se practica en la nieve?</text>
    <choice>El surf</choice>
    <choice correct="true">El esquí</choice>
    <choice>El remo</choice>
    <choice>El golf</choice>
    <explanation>Los esquís reparten el peso para deslizarse sin hundirse.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Deportes y juegos" level="1">
    <text>¿Quién hace que se cumplan las reglas en un partido?</text>
    <choice>El entrenador</choice>
    <choice>El público</choice>
    <choice correct="true">El árbitro</choice>
    <choice>El locutor</choice>
    <explanation>Usa un silbato para detener el juego.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Deportes y juegos" level="1">
    <text>¿Qué juego se gana alineando tres cruces o tres círculos?</text>
    <choice>Dominó</choice>
    <choice>Parchís</choice>
    <choice>Bingo</choice>
    <choice correct="true">Tres en raya</choice>
    <explanation>También se lo llama gato, triqui o tatetí.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Deportes y juegos" level="1">
    <text>¿En qué juego uno cuenta con los ojos cerrados y luego busca a los demás?</text>
    <choice correct="true">El escondite</choice>
    <choice>La rayuela</choice>
    <choice>El dominó</choice>
    <choice>Las canicas</choice>
    <explanation>En muchos países se llama «las escondidas».</explanation>
  </question>
  <question type="numeric" duration="25" category="Deportes y juegos" level="1">
    <text>¿Cuántas caras tiene un dado común?</text>
    <answer>6</answer>
    <explanation>Tiene forma de cubo, con los números del 1 al 6.</explanation>
  </question>
  <question type="numeric" duration="25" category="Deportes y juegos" level="1">
    <text>¿Cuántas ruedas tiene un triciclo?</text>
    <answer>3</answer>
    <explanation>«Tri-» significa tres, como en «triángulo».</explanation>
  </question>
  <question type="matching" duration="40" category="Deportes y juegos" level="1">
    <text>Une cada deporte con lo que se usa en él.</text>
    <pair><left>Tenis</left><right>Raqueta</right></pair>
    <pair><left>Béisbol</left><right>Bate</right></pair>
    <pair><left>Ciclismo</left><right>Bicicleta</right></pair>
    <pair><left>Boxeo</left><right>Guantes</right></pair>
    <explanation>Cada deporte tiene su propio equipo.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Deportes y juegos" level="1">
    <text>¿Cuáles de estos deportes se practican en el agua?</text>
    <choice correct="true">Natación</choice>
    <choice correct="true">Waterpolo</choice>
    <choice>Ciclismo</choice>
    <choice correct="true">Surf</choice>
    <choice>Judo</choice>
    <explanation>El judo se practica sobre un tatami, y el ciclismo, en pista o carretera.</explanation>
  </question>
  <question type="ordering" duration="40" category="Deportes y juegos" level="1">
    <text>Ordena estas pelotas de la más pequeña a la más grande.</text>
    <item>De ping-pong</item>
    <item>De tenis</item>
    <item>De fútbol</item>
    <item>De baloncesto</item>
    <explanation>Miden unos 4, 7, 22 y 24 centímetros de ancho.</explanation>
  </question>
  <question type="gaps" duration="30" category="Deportes y juegos" level="1">
    <text>En el fútbol, la tarjeta <gap><choice correct="true">amarilla</choice><choice>azul</choice><choice>verde</choice></gap> es un aviso, y se gana marcando más <gap><choice>canastas</choice><choice>carreras</choice><choice correct="true">goles</choice></gap>.</text>
    <explanation>Dos avisos en un mismo partido suponen la expulsión.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Deportes y juegos" level="2">
    <text>¿Cuáles de estas son piezas de ajedrez?</text>
    <choice correct="true">Torre</choice>
    <choice correct="true">Peón</choice>
    <choice>Comodín</choice>
    <choice correct="true">Alfil</choice>
    <choice>As</choice>
    <explanation>El as y el comodín son cartas de la baraja.</explanation>
  </question>
</trivia>
