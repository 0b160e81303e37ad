<?xml version="1.0" encoding="UTF-8"?>
<!--
  Triada's English question bank.
  The questions and their levels are model-written.
  docs/dev/questions.md says what was checked, and against which data.
-->
<trivia version="2" lang="en" title="General knowledge">

  <!-- Geography -->
  <question type="single_choice" duration="15" category="Geography" level="3">
    <text>What is the capital of Australia?</text>
    <choice>Melbourne</choice>
    <choice>Sydney</choice>
    <choice correct="true">Canberra</choice>
    <choice>Brisbane</choice>
    <explanation>Canberra was purpose-built as a compromise between the rival cities of Sydney and Melbourne.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="3">
    <text>What is the capital of Canada?</text>
    <choice correct="true">Ottawa</choice>
    <choice>Montreal</choice>
    <choice>Vancouver</choice>
    <choice>Toronto</choice>
    <explanation>Ottawa lies in Ontario, just across a river from the province of Quebec.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="3">
    <text>What is the capital of New Zealand?</text>
    <choice>Hamilton</choice>
    <choice correct="true">Wellington</choice>
    <choice>Auckland</choice>
    <choice>Christchurch</choice>
    <explanation>The capital moved from Auckland in 1865 to be nearer the middle of the country.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="2">
    <text>In which country is Aconcagua, the highest peak in the Americas?</text>
    <choice>Colombia</choice>
    <choice>Chile</choice>
    <choice>Ecuador</choice>
    <choice correct="true">Argentina</choice>
    <explanation>It rises to almost 7,000 metres in the province of Mendoza.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="2">
    <text>Which mountain range separates France from Spain?</text>
    <choice correct="true">The Pyrenees</choice>
    <choice>The Carpathians</choice>
    <choice>The Alps</choice>
    <choice>The Apennines</choice>
    <explanation>The Pyrenees run from the Bay of Biscay to the Mediterranean, with Andorra tucked among them.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geography" level="3">
    <text>Which two countries share Lake Titicaca?</text>
    <choice>Bolivia and Paraguay</choice>
    <choice>Ecuador and Colombia</choice>
    <choice>Chile and Peru</choice>
    <choice correct="true">Peru and Bolivia</choice>
    <explanation>The lake lies on a high plateau, about 3,800 metres above sea level.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="2">
    <text>Which of these countries has no coastline?</text>
    <choice>Vietnam</choice>
    <choice correct="true">Mongolia</choice>
    <choice>Pakistan</choice>
    <choice>Iran</choice>
    <explanation>Mongolia is completely enclosed by just two neighbours, Russia and China.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="3">
    <text>In which country is the Atacama Desert?</text>
    <choice>Namibia</choice>
    <choice>Australia</choice>
    <choice correct="true">Chile</choice>
    <choice>Mexico</choice>
    <explanation>Its air is so dry and clear that astronomers have built giant telescopes there.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="2">
    <text>To which country do the Galápagos Islands belong?</text>
    <choice>Peru</choice>
    <choice correct="true">Ecuador</choice>
    <choice>Colombia</choice>
    <choice>Costa Rica</choice>
    <explanation>These volcanic islands lie in the Pacific, about 1,000 kilometres off the mainland.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="2">
    <text>Which strait links the Atlantic to the Mediterranean?</text>
    <choice>Bering</choice>
    <choice>Hormuz</choice>
    <choice correct="true">Gibraltar</choice>
    <choice>Magellan</choice>
    <explanation>At its narrowest, only about 14 kilometres of water separate Europe from Africa.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="2">
    <text>What is the currency of Japan?</text>
    <choice correct="true">Yen</choice>
    <choice>Yuan</choice>
    <choice>Baht</choice>
    <choice>Won</choice>
    <explanation>The yen was introduced in 1871, and its name comes from a word meaning “round”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="3">
    <text>Which country's currency is the rand?</text>
    <choice>Kenya</choice>
    <choice>New Zealand</choice>
    <choice>Nigeria</choice>
    <choice correct="true">South Africa</choice>
    <explanation>It is named after the Witwatersrand, the gold-bearing ridge on which Johannesburg stands.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="3">
    <text>In which country is Mount Kilimanjaro?</text>
    <choice>Ethiopia</choice>
    <choice correct="true">Tanzania</choice>
    <choice>Uganda</choice>
    <choice>Morocco</choice>
    <explanation>Kilimanjaro is a volcano almost 5,900 metres high, the tallest mountain in Africa.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="3">
    <text>Which of these cities is south of the equator?</text>
    <choice>Bangkok</choice>
    <choice>Bogotá</choice>
    <choice correct="true">Lima</choice>
    <choice>Manila</choice>
    <explanation>Lima lies about 12 degrees south, on the Pacific coast of Peru.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="3">
    <text>Which of these capitals is farthest north?</text>
    <choice correct="true">Reykjavík</choice>
    <choice>Helsinki</choice>
    <choice>Moscow</choice>
    <choice>Oslo</choice>
    <explanation>Iceland's capital lies at 64 degrees north, not far below the Arctic Circle.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="2">
    <text>Which city lies partly in Europe and partly in Asia?</text>
    <choice>Tehran</choice>
    <choice>Athens</choice>
    <choice>Bucharest</choice>
    <choice correct="true">Istanbul</choice>
    <explanation>A strait called the Bosporus runs through Istanbul, between its European and Asian shores.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="3">
    <text>Which river flows through both Vienna and Budapest?</text>
    <choice correct="true">Danube</choice>
    <choice>Elbe</choice>
    <choice>Rhine</choice>
    <choice>Volga</choice>
    <explanation>The Danube rises in Germany's Black Forest and ends in the Black Sea.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="2">
    <text>In which ocean is Madagascar?</text>
    <choice>Atlantic</choice>
    <choice>Southern</choice>
    <choice correct="true">Indian</choice>
    <choice>Pacific</choice>
    <explanation>The Mozambique Channel separates this huge island from the east coast of Africa.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="2">
    <text>Which river carved the Grand Canyon?</text>
    <choice>Missouri</choice>
    <choice>Rio Grande</choice>
    <choice>Columbia</choice>
    <choice correct="true">Colorado</choice>
    <explanation>Over millions of years it has cut down through more than 1,500 metres of rock.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="2">
    <text>Off which country's coast is the Great Barrier Reef?</text>
    <choice>Brazil</choice>
    <choice correct="true">Australia</choice>
    <choice>Mexico</choice>
    <choice>India</choice>
    <explanation>It stretches for some 2,300 kilometres and was built by tiny animals called coral polyps.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" level="3">
    <text>Which canal joins the Mediterranean to the Red Sea?</text>
    <choice>Kiel</choice>
    <choice>Corinth</choice>
    <choice correct="true">Suez</choice>
    <choice>Panama</choice>
    <explanation>Its opening in 1869 saved ships the long voyage around Africa.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" shuffle="false" level="2">
    <text>True or false? The equator passes through Brazil.</text>
    <choice correct="true">True</choice>
    <choice>False</choice>
    <explanation>It crosses the north of the country and runs through the city of Macapá.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geography" level="2">
    <text>What is the latitude of the North Pole, in degrees north?</text>
    <answer unit="degrees">90</answer>
    <explanation>Latitude is measured from 0 degrees at the equator to 90 at each pole.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geography" level="2">
    <text>What is the longitude of the Greenwich meridian, in degrees?</text>
    <answer unit="degrees">0</answer>
    <explanation>In 1884 a conference agreed to measure longitude from the observatory at Greenwich, in London.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geography" level="3">
    <text>How high is Mount Everest, in metres? (Within 200 m)</text>
    <answer tolerance="200" unit="m">8849</answer>
    <explanation>Its summit, on the border of Nepal and China, is about 8,849 metres above sea level.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geography" level="3">
    <text>How long is the equator, in kilometres? (Within 2,000 km)</text>
    <answer tolerance="2000" unit="km">40075</answer>
    <explanation>Earth bulges slightly at the equator, where it measures about 40,075 kilometres around.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geography" level="2">
    <text>How many countries share a land border with Portugal?</text>
    <answer>1</answer>
    <explanation>Portugal's only neighbour is Spain, which borders it to the north and east.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geography" level="2">
    <text>How many Great Lakes are there in North America?</text>
    <answer>5</answer>
    <explanation>The word HOMES recalls them: Huron, Ontario, Michigan, Erie and Superior.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geography" level="3">
    <text>Through how many degrees does Earth turn in one hour?</text>
    <answer tolerance="0.1" unit="degrees">15</answer>
    <explanation>A full 360 degrees in 24 hours makes 15 an hour, the ideal width of a time zone.</explanation>
  </question>
  <question type="textual" duration="25" category="Geography" level="1">
    <text>What is the capital of Italy?</text>
    <answer>Rome</answer>
    <answer>Roma</answer>
    <explanation>Rome grew up beside the Tiber and completely surrounds Vatican City.</explanation>
  </question>
  <question type="textual" duration="25" category="Geography" level="2">
    <text>What is the capital of Kenya?</text>
    <answer>Nairobi</answer>
    <explanation>Nairobi began in 1899 as a depot on the railway being built inland from Mombasa.</explanation>
  </question>
  <question type="textual" duration="25" category="Geography" level="2">
    <text>Which river flows through Cairo?</text>
    <answer>Nile</answer>
    <answer>Nile River</answer>
    <answer>River Nile</answer>
    <explanation>Just north of Cairo, the Nile fans out into a broad delta.</explanation>
  </question>
  <question type="textual" duration="25" category="Geography" level="1">
    <text>Which is the largest ocean?</text>
    <answer>Pacific</answer>
    <answer>Pacific Ocean</answer>
    <explanation>The Pacific covers more of the globe than all the land put together.</explanation>
  </question>
  <question type="textual" duration="25" category="Geography" level="1">
    <text>Which great desert covers most of North Africa?</text>
    <answer>Sahara</answer>
    <answer>Sahara Desert</answer>
    <explanation>The Sahara reaches from the Atlantic to the Red Sea, and its name comes from the Arabic for “desert”.</explanation>
  </question>
  <question type="textual" duration="25" category="Geography" level="2">
    <text>Which mountain range runs down the western side of South America?</text>
    <answer>Andes</answer>
    <answer>Andes Mountains</answer>
    <answer>Andes mountain range</answer>
    <answer>Andes range</answer>
    <explanation>The Andes were pushed up as the Nazca Plate slid beneath the South American Plate.</explanation>
  </question>
  <question type="textual" duration="25" category="Geography" level="2">
    <text>Which river flows past the Houses of Parliament in London?</text>
    <answer>Thames</answer>
    <answer>Thames River</answer>
    <answer>River Thames</answer>
    <explanation>The Thames is tidal in London, so its level rises and falls twice a day.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geography" level="1">
    <text>What do we call land with water all around it?</text>
    <choice correct="true">An island</choice>
    <choice>A valley</choice>
    <choice>A hill</choice>
    <choice>A peninsula</choice>
    <explanation>If one side is still joined to the mainland, it is a peninsula.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geography" level="1">
    <text>On which continent do zebras live in the wild?</text>
    <choice>Antarctica</choice>
    <choice correct="true">Africa</choice>
    <choice>Australia</choice>
    <choice>North America</choice>
    <explanation>Zebras graze on the grasslands of eastern and southern Africa.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geography" level="1">
    <text>Where does the Sun rise each morning?</text>
    <choice>In the west</choice>
    <choice>In the south</choice>
    <choice correct="true">In the east</choice>
    <choice>In the north</choice>
    <explanation>The Earth turns towards the east, so the Sun appears on that side.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geography" level="1">
    <text>In which country is the Eiffel Tower?</text>
    <choice>Italy</choice>
    <choice>Portugal</choice>
    <choice>Greece</choice>
    <choice correct="true">France</choice>
    <explanation>The Eiffel Tower stands in Paris, the capital of France.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geography" level="1">
    <text>Which tool has a needle that points north?</text>
    <choice correct="true">A compass</choice>
    <choice>A thermometer</choice>
    <choice>A ruler</choice>
    <choice>A telescope</choice>
    <explanation>Its needle is a small magnet that lines up with the Earth.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geography" level="1">
    <text>Which kind of mountain can pour out lava?</text>
    <choice>A glacier</choice>
    <choice correct="true">A volcano</choice>
    <choice>A dune</choice>
    <choice>A plateau</choice>
    <explanation>Lava is rock so hot that it has melted.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geography" level="1">
    <text>Which continent is almost all covered in ice?</text>
    <choice>Australia</choice>
    <choice>South America</choice>
    <choice correct="true">Antarctica</choice>
    <choice>Europe</choice>
    <explanation>Antarctica surrounds the South Pole and is the coldest place on Earth.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geography" level="1">
    <text>What colour are the seas on most maps?</text>
    <choice>Green</choice>
    <choice>Brown</choice>
    <choice>Yellow</choice>
    <choice correct="true">Blue</choice>
    <explanation>Green and brown are kept for the lowlands and the mountains.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geography" level="1">
    <text>Which country is shaped like a boot?</text>
    <choice correct="true">Italy</choice>
    <choice>Brazil</choice>
    <choice>Japan</choice>
    <choice>Mexico</choice>
    <explanation>The toe of the boot seems to be kicking the island of Sicily.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geography" level="1">
    <text>In which country do kangaroos live in the wild?</text>
    <choice>Canada</choice>
    <choice correct="true">Australia</choice>
    <choice>Egypt</choice>
    <choice>Argentina</choice>
    <explanation>Australia has many marsupials, which carry their babies in a pouch.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Geography" level="1">
    <text>Which of these are oceans?</text>
    <choice correct="true">Atlantic</choice>
    <choice>Amazon</choice>
    <choice correct="true">Pacific</choice>
    <choice>Sahara</choice>
    <explanation>The Amazon is a river, and the Sahara is a desert.</explanation>
  </question>
  <question type="ordering" duration="40" category="Geography" level="1">
    <text>Put these places in order, from smallest to largest.</text>
    <item>A house</item>
    <item>A street</item>
    <item>A country</item>
    <item>A continent</item>
    <explanation>Each one fits inside the next.</explanation>
  </question>
  <question type="matching" duration="40" category="Geography" level="2">
    <text>Match each country with its capital.</text>
    <pair><left>Japan</left><right>Tokyo</right></pair>
    <pair><left>Spain</left><right>Madrid</right></pair>
    <pair><left>Egypt</left><right>Cairo</right></pair>
    <pair><left>Germany</left><right>Berlin</right></pair>
    <spare>Lisbon</spare>
    <explanation>Lisbon, the spare one, is the capital of Portugal.</explanation>
  </question>
  <question type="gaps" duration="30" category="Geography" level="1">
    <text>Sea water is <gap><choice>fresh</choice><choice correct="true">salty</choice></gap>, and the water in most rivers is <gap><choice correct="true">fresh</choice><choice>salty</choice></gap>.</text>
    <explanation>That is why we drink water from rivers and wells, and not from the sea.</explanation>
  </question>
  <question type="matching" duration="40" category="Geography" level="1">
    <text>Match each place with what it has most of.</text>
    <pair><left>Desert</left><right>Sand</right></pair>
    <pair><left>Rainforest</left><right>Trees</right></pair>
    <pair><left>South Pole</left><right>Ice</right></pair>
    <explanation>A landscape depends on how wet and how cold the place is.</explanation>
  </question>

  <!-- History -->
  <question type="single_choice" duration="15" category="History" level="2">
    <text>Which people built Machu Picchu?</text>
    <choice>The Olmecs</choice>
    <choice correct="true">The Incas</choice>
    <choice>The Aztecs</choice>
    <choice>The Maya</choice>
    <explanation>They built it in the 1400s, with stone walls that fit together without mortar.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History" level="3">
    <text>What was the capital of the Aztec Empire?</text>
    <choice correct="true">Tenochtitlan</choice>
    <choice>Teotihuacan</choice>
    <choice>Palenque</choice>
    <choice>Cusco</choice>
    <explanation>It stood on an island in Lake Texcoco, where Mexico City later grew.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="2">
    <text>Who built Europe's first printing press with movable type?</text>
    <choice>Martin Luther</choice>
    <choice>Nicolaus Copernicus</choice>
    <choice>William Caxton</choice>
    <choice correct="true">Johannes Gutenberg</choice>
    <explanation>He finished printing his famous Bible in Mainz around 1455.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="3">
    <text>Who led the expedition of 1519 that became the first to sail around the world?</text>
    <choice>Amerigo Vespucci</choice>
    <choice>Vasco da Gama</choice>
    <choice correct="true">Ferdinand Magellan</choice>
    <choice>Francis Drake</choice>
    <explanation>Magellan was killed in the Philippines, and Juan Sebastián Elcano brought the last ship home.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History" level="2">
    <text>Which ancient Greek city is known as the birthplace of democracy?</text>
    <choice>Corinth</choice>
    <choice>Thebes</choice>
    <choice>Sparta</choice>
    <choice correct="true">Athens</choice>
    <explanation>Its citizens voted in an assembly, but women, foreigners and enslaved people had no say.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History" level="3">
    <text>Who was the first Roman emperor?</text>
    <choice correct="true">Augustus</choice>
    <choice>Hadrian</choice>
    <choice>Nero</choice>
    <choice>Julius Caesar</choice>
    <explanation>Octavian took the title Augustus in 27 BC, and the month of August is named after him.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History" level="2">
    <text>Which town was buried by Mount Vesuvius in AD 79?</text>
    <choice>Ravenna</choice>
    <choice correct="true">Pompeii</choice>
    <choice>Carthage</choice>
    <choice>Syracuse</choice>
    <explanation>The ash preserved streets, houses and paintings that show how Romans lived.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History" level="3">
    <text>Which English king agreed to Magna Carta in 1215?</text>
    <choice correct="true">John</choice>
    <choice>Richard I</choice>
    <choice>Edward III</choice>
    <choice>Henry V</choice>
    <explanation>Rebel barons forced the charter on him, and it came to stand for the idea that kings must obey the law.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="2">
    <text>Who was president of the United States during the Civil War?</text>
    <choice>Thomas Jefferson</choice>
    <choice>Andrew Jackson</choice>
    <choice correct="true">Abraham Lincoln</choice>
    <choice>Theodore Roosevelt</choice>
    <explanation>His Emancipation Proclamation of 1863 declared enslaved people in the rebel areas free.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History" level="3">
    <text>At which battle was Napoleon finally defeated?</text>
    <choice>Austerlitz</choice>
    <choice correct="true">Waterloo</choice>
    <choice>Trafalgar</choice>
    <choice>Agincourt</choice>
    <explanation>After his defeat in 1815 he was exiled to Saint Helena, in the South Atlantic.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History" level="2">
    <text>In which country did the Industrial Revolution begin?</text>
    <choice>Germany</choice>
    <choice>Belgium</choice>
    <choice>France</choice>
    <choice correct="true">Britain</choice>
    <explanation>In the 1700s, coal and new machines transformed its cloth-making industry.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History" level="3">
    <text>Which script was used in ancient Mesopotamia?</text>
    <choice>Ogham</choice>
    <choice>Cyrillic</choice>
    <choice correct="true">Cuneiform</choice>
    <choice>Runic</choice>
    <explanation>Its wedge-shaped marks were pressed into wet clay with a reed.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History" level="3">
    <text>Which Carthaginian general crossed the Alps with elephants?</text>
    <choice>Scipio</choice>
    <choice correct="true">Hannibal</choice>
    <choice>Attila</choice>
    <choice>Spartacus</choice>
    <explanation>He made the crossing in 218 BC to attack Rome from an unexpected direction.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="2">
    <text>Who was the first woman to fly solo across the Atlantic?</text>
    <choice correct="true">Amelia Earhart</choice>
    <choice>Amy Johnson</choice>
    <choice>Harriet Quimby</choice>
    <choice>Bessie Coleman</choice>
    <explanation>In 1932 she flew from Newfoundland to Northern Ireland in about 15 hours.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History" level="3">
    <text>Who led the Salt March in India in 1930?</text>
    <choice>Nehru</choice>
    <choice>Tagore</choice>
    <choice>Jinnah</choice>
    <choice correct="true">Gandhi</choice>
    <explanation>He walked to the sea in a peaceful protest against the British monopoly on salt.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History" level="2">
    <text>Of which country was Nelson Mandela president?</text>
    <choice correct="true">South Africa</choice>
    <choice>Nigeria</choice>
    <choice>Mozambique</choice>
    <choice>Zimbabwe</choice>
    <explanation>He was elected in 1994, having spent 27 years in prison for fighting apartheid.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History" level="3">
    <text>Who founded the Mongol Empire?</text>
    <choice>Saladin</choice>
    <choice correct="true">Genghis Khan</choice>
    <choice>Kublai Khan</choice>
    <choice>Tamerlane</choice>
    <explanation>Born Temüjin, he united the tribes of the steppe in 1206.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="3">
    <text>Whose expedition was the first to reach the South Pole?</text>
    <choice>Fridtjof Nansen</choice>
    <choice>Ernest Shackleton</choice>
    <choice correct="true">Roald Amundsen</choice>
    <choice>Robert Falcon Scott</choice>
    <explanation>The Norwegian party arrived in December 1911, using skis and dog sledges.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="3">
    <text>Which discovery gave scholars the key to Egyptian hieroglyphs?</text>
    <choice>The Code of Hammurabi</choice>
    <choice>The Bayeux Tapestry</choice>
    <choice>The Dead Sea Scrolls</choice>
    <choice correct="true">The Rosetta Stone</choice>
    <explanation>It carries the same decree in three scripts, one of them Greek, which scholars could read.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="2">
    <text>Whose arrest in 1955 sparked the Montgomery bus boycott?</text>
    <choice>Sojourner Truth</choice>
    <choice>Ruby Bridges</choice>
    <choice>Harriet Tubman</choice>
    <choice correct="true">Rosa Parks</choice>
    <explanation>She refused to give up her seat to a white passenger, and the boycott lasted over a year.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="2">
    <text>Which nurse became known as “the Lady with the Lamp”?</text>
    <choice>Mary Seacole</choice>
    <choice correct="true">Florence Nightingale</choice>
    <choice>Edith Cavell</choice>
    <choice>Clara Barton</choice>
    <explanation>After the Crimean War she used statistics and charts to campaign for cleaner hospitals.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History" shuffle="false" level="2">
    <text>True or false? Vikings reached North America before Columbus crossed the Atlantic.</text>
    <choice correct="true">True</choice>
    <choice>False</choice>
    <explanation>The remains of a Norse settlement from around the year 1000 survive in Newfoundland.</explanation>
  </question>
  <question type="numeric" duration="20" category="History" level="2">
    <text>In what year did Columbus first reach the Americas?</text>
    <answer>1492</answer>
    <explanation>He landed on 12 October on an island in the Bahamas, believing he was near Asia.</explanation>
  </question>
  <question type="numeric" duration="20" category="History" level="3">
    <text>In what year was the Bastille stormed, at the start of the French Revolution?</text>
    <answer>1789</answer>
    <explanation>France's national holiday falls on 14 July, the day the Paris prison was taken.</explanation>
  </question>
  <question type="numeric" duration="20" category="History" level="2">
    <text>In what year did the Second World War end?</text>
    <answer>1945</answer>
    <explanation>Germany surrendered in May, and Japan signed its surrender on 2 September.</explanation>
  </question>
  <question type="numeric" duration="20" category="History" level="3">
    <text>In what year did the Berlin Wall fall?</text>
    <answer>1989</answer>
    <explanation>The wall divided the city for 28 years, until the night of 9 November 1989.</explanation>
  </question>
  <question type="numeric" duration="20" category="History" level="3">
    <text>In what year was the Battle of Hastings?</text>
    <answer>1066</answer>
    <explanation>William of Normandy defeated King Harold and was crowned on Christmas Day.</explanation>
  </question>
  <question type="numeric" duration="20" category="History" level="2">
    <text>In what year was the US Declaration of Independence adopted?</text>
    <answer>1776</answer>
    <explanation>Drafted mainly by Thomas Jefferson, it was adopted by thirteen colonies on 4 July.</explanation>
  </question>
  <question type="numeric" duration="20" category="History" level="2">
    <text>How many wives did Henry VIII have?</text>
    <answer>6</answer>
    <explanation>A rhyme lists their fates: divorced, beheaded, died, divorced, beheaded, survived.</explanation>
  </question>
  <question type="textual" duration="25" category="History" level="2">
    <text>Which queen of Egypt was an ally of Julius Caesar and Mark Antony?</text>
    <answer>Cleopatra</answer>
    <answer>Cleopatra VII</answer>
    <answer>Queen Cleopatra</answer>
    <explanation>Her family came from Macedon, and after her death Egypt became a Roman province.</explanation>
  </question>
  <question type="textual" duration="25" category="History" level="1">
    <text>What title is given to the kings of ancient Egypt?</text>
    <answer>Pharaoh</answer>
    <answer>pharaohs</answer>
    <answer>a pharaoh</answer>
    <explanation>The word meant “great house” and at first referred to the royal palace.</explanation>
  </question>
  <question type="textual" duration="25" category="History" level="2">
    <text>Who was the first president of the United States?</text>
    <answer>George Washington</answer>
    <answer>Washington</answer>
    <explanation>He took office in 1789 and set an example by stepping down after two terms.</explanation>
  </question>
  <question type="textual" duration="25" category="History" level="2">
    <text>Which ocean liner hit an iceberg and sank on its first voyage in 1912?</text>
    <answer>Titanic</answer>
    <answer>RMS Titanic</answer>
    <explanation>After the disaster, ships had to carry enough lifeboats for everyone on board.</explanation>
  </question>
  <question type="textual" duration="25" category="History" level="2">
    <text>Which Venetian traveller described his years at the court of Kublai Khan?</text>
    <answer>Marco Polo</answer>
    <answer>Polo</answer>
    <explanation>He dictated his memories of Asia to a fellow prisoner in Genoa.</explanation>
  </question>
  <question type="textual" duration="25" category="History" level="2">
    <text>Which ship carried the Pilgrims to New England in 1620?</text>
    <answer>Mayflower</answer>
    <explanation>The crossing took 66 days, with about a hundred passengers crowded below deck.</explanation>
  </question>
  <question type="textual" duration="25" category="History" level="2">
    <text>Which king of Macedon, a pupil of Aristotle, conquered the Persian Empire?</text>
    <answer>Alexander the Great</answer>
    <answer>Alexander</answer>
    <answer>King Alexander</answer>
    <answer>Alexander III</answer>
    <answer>Alexander III of Macedon</answer>
    <answer>Alexander of Macedon</answer>
    <explanation>He marched as far as India and died in Babylon aged only 32.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="1">
    <text>Which ancient people built the pyramids of Giza?</text>
    <choice>Vikings</choice>
    <choice>Romans</choice>
    <choice correct="true">Egyptians</choice>
    <choice>Incas</choice>
    <explanation>The pyramids were tombs for their kings.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="1">
    <text>What did knights wear to protect themselves?</text>
    <choice>Raincoats</choice>
    <choice>Scarves</choice>
    <choice>Pyjamas</choice>
    <choice correct="true">Armour</choice>
    <explanation>A full suit of armour was made of many metal plates.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="1">
    <text>In which country is the Great Wall?</text>
    <choice correct="true">China</choice>
    <choice>Russia</choice>
    <choice>Mexico</choice>
    <choice>Brazil</choice>
    <explanation>It was built over many centuries to keep out invaders from the north.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="1">
    <text>How did people light their homes before electricity?</text>
    <choice>With bulbs</choice>
    <choice correct="true">With candles</choice>
    <choice>With neon</choice>
    <choice>With lasers</choice>
    <explanation>Oil lamps were used too.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="1">
    <text>How did Columbus cross the ocean?</text>
    <choice>By balloon</choice>
    <choice>By submarine</choice>
    <choice correct="true">By sailing ship</choice>
    <choice>By steamship</choice>
    <explanation>The wind pushed his three ships along for over a month.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="1">
    <text>What were many prehistoric tools made of?</text>
    <choice>Plastic</choice>
    <choice>Aluminium</choice>
    <choice>Rubber</choice>
    <choice correct="true">Stone</choice>
    <explanation>That is why we call that time the Stone Age.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="1">
    <text>What is a body that the Egyptians kept wrapped in bandages?</text>
    <choice correct="true">A mummy</choice>
    <choice>A sphinx</choice>
    <choice>A fossil</choice>
    <choice>A statue</choice>
    <explanation>They believed it would be needed in the next life.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="1">
    <text>What was the ditch of water around a castle called?</text>
    <choice>A tower</choice>
    <choice correct="true">A moat</choice>
    <choice>A dungeon</choice>
    <choice>A keep</choice>
    <explanation>It was crossed by a bridge that could be pulled up.</explanation>
  </question>
  <question type="numeric" duration="25" category="History" level="1">
    <text>How many years are in a century?</text>
    <answer>100</answer>
    <explanation>Ten years make a decade, and a thousand make a millennium.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History" level="1">
    <text>Who digs to find things left by ancient peoples?</text>
    <choice>An astronomer</choice>
    <choice>A vet</choice>
    <choice correct="true">An archaeologist</choice>
    <choice>A pilot</choice>
    <explanation>Pots, bones and ruins tell us how people used to live.</explanation>
  </question>
  <question type="ordering" duration="40" category="History" level="1">
    <text>Put these ways to travel in order, oldest first.</text>
    <item>Horse and cart</item>
    <item>Steam train</item>
    <item>Aeroplane</item>
    <item>Spaceship</item>
    <explanation>Trains came in the 1800s, and planes and spaceships in the 1900s.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="History" level="1">
    <text>Which of these did the ancient Romans already have?</text>
    <choice correct="true">Coins</choice>
    <choice>Telephones</choice>
    <choice correct="true">Bridges</choice>
    <choice>Bicycles</choice>
    <explanation>The telephone and the bicycle were invented in the 1800s.</explanation>
  </question>
  <question type="ordering" duration="40" category="History" level="2">
    <text>Put these ages in order, earliest first.</text>
    <item>Stone Age</item>
    <item>Bronze Age</item>
    <item>Iron Age</item>
    <item>Middle Ages</item>
    <explanation>The first three are named after what people made their tools from.</explanation>
  </question>
  <question type="matching" duration="40" category="History" level="2">
    <text>Match each people with something they built.</text>
    <pair><left>Romans</left><right>The Colosseum</right></pair>
    <pair><left>Maya</left><right>Chichén Itzá</right></pair>
    <pair><left>Egyptians</left><right>The Great Sphinx</right></pair>
    <pair><left>Greeks</left><right>The Parthenon</right></pair>
    <explanation>All four still stand, and can be visited.</explanation>
  </question>
  <question type="ordering" duration="40" category="History" level="3">
    <text>Put these inventions in order, earliest first.</text>
    <item>Writing</item>
    <item>The printing press</item>
    <item>The telephone</item>
    <item>The internet</item>
    <explanation>Writing is about five thousand years old, and the internet began in the 1900s.</explanation>
  </question>

  <!-- Science -->
  <question type="single_choice" duration="15" category="Science" level="2">
    <text>What is the chemical symbol for gold?</text>
    <choice>Ag</choice>
    <choice>Gd</choice>
    <choice correct="true">Au</choice>
    <choice>Go</choice>
    <explanation>The symbol comes from “aurum”, the Latin word for gold.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="2">
    <text>Which element has the symbol Na?</text>
    <choice correct="true">Sodium</choice>
    <choice>Nitrogen</choice>
    <choice>Nickel</choice>
    <choice>Neon</choice>
    <explanation>Na is short for “natrium”; combined with chlorine, sodium makes table salt.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="3">
    <text>Which element has the symbol K?</text>
    <choice>Calcium</choice>
    <choice>Phosphorus</choice>
    <choice correct="true">Potassium</choice>
    <choice>Krypton</choice>
    <explanation>K stands for “kalium”, while the English name comes from potash, made from plant ashes.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="2">
    <text>Which gas makes up most of the air?</text>
    <choice>Hydrogen</choice>
    <choice>Argon</choice>
    <choice>Oxygen</choice>
    <choice correct="true">Nitrogen</choice>
    <explanation>Dry air is about 78% nitrogen and 21% oxygen.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="2">
    <text>Which metal is liquid at 20 °C?</text>
    <choice>Tin</choice>
    <choice correct="true">Mercury</choice>
    <choice>Zinc</choice>
    <choice>Lead</choice>
    <explanation>Mercury does not freeze until it is cooled to about −39 °C.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="2">
    <text>Which particle has a negative electric charge?</text>
    <choice correct="true">Electron</choice>
    <choice>Neutron</choice>
    <choice>Positron</choice>
    <choice>Proton</choice>
    <explanation>The current in a copper wire is a flow of electrons.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="3">
    <text>What is the change from solid straight to gas called?</text>
    <choice>Melting</choice>
    <choice correct="true">Sublimation</choice>
    <choice>Condensation</choice>
    <choice>Evaporation</choice>
    <explanation>Dry ice, which is solid carbon dioxide, sublimes without leaving a puddle.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="3">
    <text>Which unit measures force?</text>
    <choice correct="true">Newton</choice>
    <choice>Joule</choice>
    <choice>Pascal</choice>
    <choice>Watt</choice>
    <explanation>One newton is roughly the weight of a 100-gram apple on Earth.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="3">
    <text>Which unit measures electrical resistance?</text>
    <choice>Ampere</choice>
    <choice>Watt</choice>
    <choice>Volt</choice>
    <choice correct="true">Ohm</choice>
    <explanation>By Ohm's law, resistance is voltage divided by current.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="2">
    <text>Who discovered penicillin?</text>
    <choice>Louis Pasteur</choice>
    <choice>Joseph Lister</choice>
    <choice correct="true">Alexander Fleming</choice>
    <choice>Edward Jenner</choice>
    <explanation>In 1928 he noticed that a mould had stopped bacteria growing in one of his dishes.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Science" level="3">
    <text>Who published a periodic table in 1869 with gaps for undiscovered elements?</text>
    <choice>Lavoisier</choice>
    <choice>Rutherford</choice>
    <choice correct="true">Mendeleev</choice>
    <choice>Dalton</choice>
    <explanation>Gallium and germanium were later found, with properties close to those he had predicted.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="2">
    <text>Which element are diamonds made of?</text>
    <choice correct="true">Carbon</choice>
    <choice>Silicon</choice>
    <choice>Titanium</choice>
    <choice>Calcium</choice>
    <explanation>The graphite in a pencil is carbon too, with its atoms arranged in slippery sheets.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="2">
    <text>What can sound not travel through?</text>
    <choice>Helium</choice>
    <choice>Seawater</choice>
    <choice>Steel</choice>
    <choice correct="true">A vacuum</choice>
    <explanation>Sound is a vibration, so it needs matter to carry it.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="3">
    <text>Which two metals make traditional bronze?</text>
    <choice>Copper and zinc</choice>
    <choice correct="true">Copper and tin</choice>
    <choice>Lead and silver</choice>
    <choice>Iron and nickel</choice>
    <explanation>Bronze is harder than pure copper, which made it valuable for tools.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="2">
    <text>Which instrument measures air pressure?</text>
    <choice correct="true">Barometer</choice>
    <choice>Thermometer</choice>
    <choice>Anemometer</choice>
    <choice>Hygrometer</choice>
    <explanation>Torricelli made the first one in the 1640s from a tube of mercury.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="3">
    <text>With which plants did Gregor Mendel work out the laws of heredity?</text>
    <choice>Potatoes</choice>
    <choice>Tulips</choice>
    <choice>Roses</choice>
    <choice correct="true">Peas</choice>
    <explanation>He bred thousands of plants and counted how traits such as seed colour were passed on.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="1">
    <text>Which of these energy sources is renewable?</text>
    <choice>Uranium</choice>
    <choice>Coal</choice>
    <choice correct="true">Wind</choice>
    <choice>Natural gas</choice>
    <explanation>Wind turbines turn moving air into electricity without burning any fuel.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="2">
    <text>Which of these metals is strongly attracted by a magnet?</text>
    <choice>Gold</choice>
    <choice correct="true">Iron</choice>
    <choice>Silver</choice>
    <choice>Copper</choice>
    <explanation>Iron, nickel and cobalt are ferromagnetic, unlike most metals.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Science" level="3">
    <text>What is the bending of light as it passes from air into water called?</text>
    <choice>Absorption</choice>
    <choice correct="true">Refraction</choice>
    <choice>Reflection</choice>
    <choice>Diffraction</choice>
    <explanation>Refraction makes a straw in a glass of water look bent.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="2">
    <text>What kind of energy does an object have because it is moving?</text>
    <choice>Chemical</choice>
    <choice>Nuclear</choice>
    <choice correct="true">Kinetic</choice>
    <choice>Potential</choice>
    <explanation>Doubling an object's speed gives it four times the kinetic energy.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" level="3">
    <text>Which of these colours of light has the longest wavelength?</text>
    <choice correct="true">Red</choice>
    <choice>Blue</choice>
    <choice>Green</choice>
    <choice>Violet</choice>
    <explanation>Just beyond red lies infrared, which our eyes cannot see.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" shuffle="false" level="2">
    <text>True or false? Water shrinks when it freezes into ice.</text>
    <choice>True</choice>
    <choice correct="true">False</choice>
    <explanation>Water expands by about 9% as it freezes, which is why ice floats.</explanation>
  </question>
  <question type="numeric" duration="20" category="Science" level="1">
    <text>At how many degrees Celsius does water boil at sea level?</text>
    <answer unit="°C">100</answer>
    <explanation>On a mountain it boils at a lower temperature, because the air pressure is lower.</explanation>
  </question>
  <question type="numeric" duration="20" category="Science" level="2">
    <text>How many atoms are there altogether in one molecule of water?</text>
    <answer>3</answer>
    <explanation>The formula H₂O stands for two atoms of hydrogen and one of oxygen.</explanation>
  </question>
  <question type="numeric" duration="20" category="Science" level="3">
    <text>What is the atomic number of carbon?</text>
    <answer>6</answer>
    <explanation>The atomic number counts the protons in the nucleus, and every carbon atom has six.</explanation>
  </question>
  <question type="numeric" duration="20" category="Science" level="3">
    <text>At how many degrees Fahrenheit does water freeze?</text>
    <answer unit="°F">32</answer>
    <explanation>Freezing and boiling are 180 degrees apart on this scale, at 32 and 212.</explanation>
  </question>
  <question type="numeric" duration="20" category="Science" level="2">
    <text>What is the pH of pure water at 25 °C?</text>
    <answer>7</answer>
    <explanation>A pH of 7 is neutral, with acids below it and alkalis above.</explanation>
  </question>
  <question type="numeric" duration="20" category="Science" level="3">
    <text>How many metres does sound travel in one second, in air at 20 °C? (Within 20 m)</text>
    <answer tolerance="20" unit="m">343</answer>
    <explanation>It covers about 343 metres, so three seconds between lightning and thunder mean about a kilometre.</explanation>
  </question>
  <question type="numeric" duration="25" category="Science" level="3">
    <text>What is the acceleration due to gravity at Earth's surface, in m/s²? (Within 0.2)</text>
    <answer tolerance="0.2" unit="m/s²">9.8</answer>
    <explanation>Without air resistance, anything falling gains about 9.8 metres per second every second.</explanation>
  </question>
  <question type="textual" duration="25" category="Science" level="2">
    <text>Which element has the symbol Fe?</text>
    <answer>Iron</answer>
    <explanation>The symbol comes from the Latin “ferrum”, as does the word “ferrous”.</explanation>
  </question>
  <question type="textual" duration="25" category="Science" level="2">
    <text>What is the lightest chemical element?</text>
    <answer>Hydrogen</answer>
    <answer>H</answer>
    <explanation>Its commonest atom is just one proton and one electron.</explanation>
  </question>
  <question type="textual" duration="25" category="Science" level="2">
    <text>Which physicist developed the general theory of relativity?</text>
    <answer>Albert Einstein</answer>
    <answer>Einstein</answer>
    <explanation>In 1915 he explained gravity as the curving of space and time.</explanation>
  </question>
  <question type="textual" duration="25" category="Science" level="2">
    <text>Which scientist discovered polonium and radium with her husband?</text>
    <answer>Marie Curie</answer>
    <answer>Curie</answer>
    <answer>Maria Curie</answer>
    <answer>Madame Curie</answer>
    <answer>Marie Sklodowska</answer>
    <answer>Marie Sklodowska Curie</answer>
    <answer>Marie Sklodowska-Curie</answer>
    <answer>Maria Skłodowska</answer>
    <answer>Maria Skłodowska-Curie</answer>
    <answer>Marie Skłodowska</answer>
    <answer>Marie Skłodowska-Curie</answer>
    <explanation>She won the Nobel Prize in Physics in 1903 and in Chemistry in 1911.</explanation>
  </question>
  <question type="textual" duration="25" category="Science" level="2">
    <text>Which naturalist wrote “On the Origin of Species”?</text>
    <answer>Charles Darwin</answer>
    <answer>Darwin</answer>
    <answer>Charles Robert Darwin</answer>
    <explanation>His book of 1859 explained evolution by natural selection.</explanation>
  </question>
  <question type="textual" duration="25" category="Science" level="2">
    <text>Which molecule, shaped like a double helix, stores genetic information?</text>
    <answer>DNA</answer>
    <answer>deoxyribonucleic acid</answer>
    <answer>D.N.A.</answer>
    <explanation>DNA spells out its instructions with four bases: adenine, thymine, cytosine and guanine.</explanation>
  </question>
  <question type="textual" duration="25" category="Science" level="3">
    <text>Which element has the symbol Pb?</text>
    <answer>Lead</answer>
    <explanation>The Romans made pipes from lead, and their word “plumbum” gave us “plumber”.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Science" level="1">
    <text>What does water become when it freezes?</text>
    <choice>Steam</choice>
    <choice>Salt</choice>
    <choice>Sand</choice>
    <choice correct="true">Ice</choice>
    <explanation>Pure water freezes at 0 degrees Celsius.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Science" level="1">
    <text>Which of these floats on water?</text>
    <choice correct="true">A cork</choice>
    <choice>A hammer</choice>
    <choice>A marble</choice>
    <choice>A horseshoe</choice>
    <explanation>Cork is full of air, so it is very light for its size.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Science" level="1">
    <text>What do we use to measure temperature?</text>
    <choice>A ruler</choice>
    <choice correct="true">A thermometer</choice>
    <choice>A magnet</choice>
    <choice>A stopwatch</choice>
    <explanation>Temperature is measured in degrees.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Science" level="1">
    <text>What does it take to make a rainbow?</text>
    <choice>Snow and wind</choice>
    <choice>Moon and frost</choice>
    <choice correct="true">Sun and rain</choice>
    <choice>Fog and ice</choice>
    <explanation>Raindrops split sunlight into its colours.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Science" level="1">
    <text>Which material can you see through?</text>
    <choice>Wood</choice>
    <choice>Cardboard</choice>
    <choice>Iron</choice>
    <choice correct="true">Glass</choice>
    <explanation>Materials that let light through are called transparent.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Science" level="1">
    <text>What forms on the ground when your body blocks the light?</text>
    <choice correct="true">A shadow</choice>
    <choice>An echo</choice>
    <choice>A puddle</choice>
    <choice>A spark</choice>
    <explanation>A shadow always falls on the side away from the light.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Science" level="1">
    <text>What do we use to see very tiny things?</text>
    <choice>A telescope</choice>
    <choice correct="true">A microscope</choice>
    <choice>A mirror</choice>
    <choice>A loudspeaker</choice>
    <explanation>It can even show the cells that living things are made of.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Science" level="1">
    <text>What is wind?</text>
    <choice>Falling water</choice>
    <choice>Fading light</choice>
    <choice correct="true">Moving air</choice>
    <choice>Cold smoke</choice>
    <explanation>We cannot see air, but we can see what it pushes.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Science" level="1">
    <text>What is most paper made from?</text>
    <choice>Stone</choice>
    <choice>Rubber</choice>
    <choice>Plastic</choice>
    <choice correct="true">Wood</choice>
    <explanation>Recycling paper means that fewer trees are cut down.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Science" level="1">
    <text>What is a sound that bounces back to you called?</text>
    <choice correct="true">An echo</choice>
    <choice>A rumble</choice>
    <choice>A whistle</choice>
    <choice>A beat</choice>
    <explanation>You can hear one well in caves and among mountains.</explanation>
  </question>
  <question type="matching" duration="40" category="Science" level="1">
    <text>Match each thing with its state.</text>
    <pair><left>Ice</left><right>Solid</right></pair>
    <pair><left>Milk</left><right>Liquid</right></pair>
    <pair><left>Air</left><right>Gas</right></pair>
    <explanation>A solid keeps its shape, a liquid pours and a gas spreads out.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Science" level="1">
    <text>Which of these make their own light?</text>
    <choice correct="true">The Sun</choice>
    <choice>A mirror</choice>
    <choice correct="true">A burning candle</choice>
    <choice>A window</choice>
    <explanation>A mirror only reflects light, and a window lets it through.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Science" level="1">
    <text>Which of these are living things?</text>
    <choice correct="true">A tree</choice>
    <choice>A rock</choice>
    <choice correct="true">An ant</choice>
    <choice>A cloud</choice>
    <explanation>Living things grow, and have young or make seeds.</explanation>
  </question>
  <question type="ordering" duration="40" category="Science" level="2">
    <text>Put the water cycle in order, starting at the sea.</text>
    <item>The Sun warms the sea</item>
    <item>Vapour rises</item>
    <item>Clouds form</item>
    <item>Rain falls</item>
    <explanation>Rivers then carry the water back to the sea.</explanation>
  </question>
  <question type="matching" duration="40" category="Science" level="3">
    <text>Match each substance with its formula.</text>
    <pair><left>Water</left><right>H<sub>2</sub>O</right></pair>
    <pair><left>Carbon dioxide</left><right>CO<sub>2</sub></right></pair>
    <pair><left>Table salt</left><right>NaCl</right></pair>
    <pair><left>Methane</left><right>CH<sub>4</sub></right></pair>
    <spare>O<sub>3</sub></spare>
    <explanation>The spare one is ozone.</explanation>
  </question>

  <!-- Nature -->
  <question type="single_choice" duration="15" category="Nature" level="1">
    <text>Which of these animals is a mammal?</text>
    <choice>Penguin</choice>
    <choice>Tuna</choice>
    <choice>Shark</choice>
    <choice correct="true">Dolphin</choice>
    <explanation>Dolphins breathe air with lungs and feed their young on milk.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="2">
    <text>Which of these mammals lays eggs?</text>
    <choice>Kangaroo</choice>
    <choice>Armadillo</choice>
    <choice correct="true">Platypus</choice>
    <choice>Wombat</choice>
    <explanation>The platypus and the echidnas make up the monotremes, the egg-laying mammals.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="1">
    <text>Which land animal is the fastest sprinter?</text>
    <choice>Greyhound</choice>
    <choice>Horse</choice>
    <choice>Lion</choice>
    <choice correct="true">Cheetah</choice>
    <explanation>A cheetah can reach about 100 km/h, but only for a few seconds.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="2">
    <text>Which of these animals is an amphibian?</text>
    <choice>Komodo dragon</choice>
    <choice correct="true">Salamander</choice>
    <choice>Turtle</choice>
    <choice>Crocodile</choice>
    <explanation>Like frogs, salamanders have moist skin with no scales.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="2">
    <text>Which gas do plants release during photosynthesis?</text>
    <choice correct="true">Oxygen</choice>
    <choice>Nitrogen</choice>
    <choice>Hydrogen</choice>
    <choice>Methane</choice>
    <explanation>Plants use light to turn water and carbon dioxide into sugar, giving off oxygen.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="2">
    <text>Which leaves make up most of a koala's diet?</text>
    <choice correct="true">Eucalyptus</choice>
    <choice>Bamboo</choice>
    <choice>Mulberry</choice>
    <choice>Palm</choice>
    <explanation>The leaves give so little energy that koalas sleep for most of the day.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="2">
    <text>What does a camel store in its hump?</text>
    <choice>Water</choice>
    <choice>Air</choice>
    <choice>Blood</choice>
    <choice correct="true">Fat</choice>
    <explanation>The fat is an energy reserve for times when food is scarce.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="2">
    <text>Which tree grows from an acorn?</text>
    <choice>Ash</choice>
    <choice>Beech</choice>
    <choice correct="true">Oak</choice>
    <choice>Elm</choice>
    <explanation>Jays and squirrels plant many oaks by burying acorns and never coming back for them.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="3">
    <text>To which kingdom does yeast belong?</text>
    <choice>Animals</choice>
    <choice correct="true">Fungi</choice>
    <choice>Plants</choice>
    <choice>Bacteria</choice>
    <explanation>Yeasts are single-celled fungi, and the gas they give off makes dough rise.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="2">
    <text>Which of these animals is a mollusc?</text>
    <choice>Jellyfish</choice>
    <choice correct="true">Octopus</choice>
    <choice>Sea urchin</choice>
    <choice>Crab</choice>
    <explanation>Although it has no shell, the octopus is related to snails and clams.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="2">
    <text>Which bird can easily fly backwards?</text>
    <choice>Peregrine falcon</choice>
    <choice>Kingfisher</choice>
    <choice correct="true">Hummingbird</choice>
    <choice>Albatross</choice>
    <explanation>Hummingbirds beat their wings dozens of times a second and can also hover on the spot.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="2">
    <text>Which island is the natural home of lemurs?</text>
    <choice>Sri Lanka</choice>
    <choice>New Guinea</choice>
    <choice>Tasmania</choice>
    <choice correct="true">Madagascar</choice>
    <explanation>These primates evolved there in isolation for millions of years.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="3">
    <text>Which part of a flower makes pollen?</text>
    <choice correct="true">Stamen</choice>
    <choice>Pistil</choice>
    <choice>Sepal</choice>
    <choice>Petal</choice>
    <explanation>Pollen forms in the anther, a little sac at the tip of the stamen.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="1">
    <text>Which part of the carrot plant do we usually eat?</text>
    <choice>Seed</choice>
    <choice>Fruit</choice>
    <choice correct="true">Root</choice>
    <choice>Stem</choice>
    <explanation>The plant stores sugar in its root so that it can flower the following year.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="3">
    <text>Which of these rocks is volcanic?</text>
    <choice correct="true">Basalt</choice>
    <choice>Limestone</choice>
    <choice>Marble</choice>
    <choice>Sandstone</choice>
    <explanation>Basalt forms as lava cools, sometimes in columns like those of the Giant's Causeway.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="3">
    <text>Which clouds bring thunder, lightning and hail?</text>
    <choice>Altostratus</choice>
    <choice correct="true">Cumulonimbus</choice>
    <choice>Cirrus</choice>
    <choice>Stratocumulus</choice>
    <explanation>They can tower more than ten kilometres high, often with a top shaped like an anvil.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="2">
    <text>Which of these animals is most closely related to the llama?</text>
    <choice>Deer</choice>
    <choice>Horse</choice>
    <choice>Sheep</choice>
    <choice correct="true">Camel</choice>
    <explanation>The camel family arose in North America and spread to both Asia and South America.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="2">
    <text>Which country is the home of the kiwi bird?</text>
    <choice>South Africa</choice>
    <choice correct="true">New Zealand</choice>
    <choice>Australia</choice>
    <choice>Indonesia</choice>
    <explanation>The flightless kiwi sniffs out worms with nostrils at the very tip of its beak.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="2">
    <text>In which animal does the male carry the eggs in a pouch?</text>
    <choice correct="true">Seahorse</choice>
    <choice>Starfish</choice>
    <choice>Sea turtle</choice>
    <choice>Clownfish</choice>
    <explanation>The female lays her eggs in the male's pouch, and he later gives birth to the young.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="2">
    <text>Which of these crops was first grown in South America?</text>
    <choice>Wheat</choice>
    <choice>Coffee</choice>
    <choice>Rice</choice>
    <choice correct="true">Potato</choice>
    <explanation>Potatoes were farmed in the Andes for thousands of years before the crop reached Europe.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" level="2">
    <text>What does an ornithologist study?</text>
    <choice>Reptiles</choice>
    <choice>Insects</choice>
    <choice correct="true">Birds</choice>
    <choice>Fish</choice>
    <explanation>The name comes from “ornis”, the ancient Greek word for a bird.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" shuffle="false" level="1">
    <text>True or false? Bats are blind.</text>
    <choice>True</choice>
    <choice correct="true">False</choice>
    <explanation>Bats can see, and many also find their way by the echoes of their own calls.</explanation>
  </question>
  <question type="numeric" duration="20" category="Nature" level="1">
    <text>How many legs does an adult insect have?</text>
    <answer>6</answer>
    <explanation>All three pairs grow from the thorax, between the head and the abdomen.</explanation>
  </question>
  <question type="numeric" duration="20" category="Nature" level="1">
    <text>How many legs does a spider have?</text>
    <answer>8</answer>
    <explanation>Spiders are not insects but arachnids, like scorpions and mites.</explanation>
  </question>
  <question type="numeric" duration="20" category="Nature" level="3">
    <text>How many hearts does an octopus have?</text>
    <answer>3</answer>
    <explanation>Two pump blood to the gills, and the third sends it round the rest of the body.</explanation>
  </question>
  <question type="numeric" duration="20" category="Nature" level="2">
    <text>How many wings does a honeybee have?</text>
    <answer>4</answer>
    <explanation>Tiny hooks join the two wings on each side so that they beat as one.</explanation>
  </question>
  <question type="numeric" duration="20" category="Nature" level="2">
    <text>How many sides does each cell of a honeycomb have?</text>
    <answer>6</answer>
    <explanation>Hexagons fit together with no gaps and hold a lot of honey for very little wax.</explanation>
  </question>
  <question type="numeric" duration="20" category="Nature" level="3">
    <text>How many toes does an ostrich have on each foot?</text>
    <answer>2</answer>
    <explanation>Having only two toes keeps its feet light and helps it run fast.</explanation>
  </question>
  <question type="numeric" duration="20" category="Nature" level="3">
    <text>How many days does a hen's egg usually take to hatch? (Within 1 day)</text>
    <answer tolerance="1" unit="days">21</answer>
    <explanation>For those three weeks the hen keeps her eggs warm and turns them often.</explanation>
  </question>
  <question type="textual" duration="25" category="Nature" level="2">
    <text>Which pigment makes leaves green?</text>
    <answer>Chlorophyll</answer>
    <answer>chlorophyl</answer>
    <explanation>Chlorophyll absorbs mostly red and blue light, so it looks green to us.</explanation>
  </question>
  <question type="textual" duration="25" category="Nature" level="1">
    <text>What is the swimming larva of a frog called?</text>
    <answer>Tadpole</answer>
    <answer>a tadpole</answer>
    <answer>tadpoles</answer>
    <answer>polliwog</answer>
    <answer>a polliwog</answer>
    <answer>pollywog</answer>
    <answer>a pollywog</answer>
    <explanation>A tadpole breathes with gills and loses its tail as it grows up.</explanation>
  </question>
  <question type="textual" duration="25" category="Nature" level="1">
    <text>Which African mammal is known for its very long neck and patched coat?</text>
    <answer>Giraffe</answer>
    <answer>a giraffe</answer>
    <answer>giraffes</answer>
    <explanation>Its neck has seven bones, just like ours, but each is far longer.</explanation>
  </question>
  <question type="textual" duration="25" category="Nature" level="1">
    <text>Which plant is the giant panda's main food?</text>
    <answer>Bamboo</answer>
    <answer>bamboo shoots</answer>
    <answer>bamboo leaves</answer>
    <explanation>Bamboo is so poor in nourishment that a panda spends about half the day eating.</explanation>
  </question>
  <question type="textual" duration="25" category="Nature" level="2">
    <text>What is a baby kangaroo called?</text>
    <answer>Joey</answer>
    <answer>a joey</answer>
    <answer>joeys</answer>
    <explanation>A joey is about the size of a bean at birth and goes on growing in its mother's pouch.</explanation>
  </question>
  <question type="textual" duration="25" category="Nature" level="2">
    <text>What is the name of the process by which a caterpillar turns into a butterfly?</text>
    <answer>Metamorphosis</answer>
    <answer>complete metamorphosis</answer>
    <answer>pupation</answer>
    <explanation>A butterfly passes through four stages: egg, caterpillar, chrysalis and adult.</explanation>
  </question>
  <question type="textual" duration="25" category="Nature" level="1">
    <text>Which organs do fish use to breathe under water?</text>
    <answer>Gills</answer>
    <answer>their gills</answer>
    <answer>gill</answer>
    <explanation>Gills take in the oxygen that is dissolved in the water.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Nature" level="1">
    <text>Which animal makes honey?</text>
    <choice>The spider</choice>
    <choice correct="true">The bee</choice>
    <choice>The beetle</choice>
    <choice>The moth</choice>
    <explanation>Bees make it from the nectar that they collect from flowers.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Nature" level="1">
    <text>Which animal has a long trunk?</text>
    <choice>The hippo</choice>
    <choice>The lion</choice>
    <choice correct="true">The elephant</choice>
    <choice>The zebra</choice>
    <explanation>It uses its trunk to smell, drink and pick up food.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Nature" level="1">
    <text>Which of these birds cannot fly?</text>
    <choice>Pigeon</choice>
    <choice>Eagle</choice>
    <choice>Swallow</choice>
    <choice correct="true">Penguin</choice>
    <explanation>Its wings work as flippers for swimming.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Nature" level="1">
    <text>Which animal gives us wool?</text>
    <choice correct="true">Sheep</choice>
    <choice>Cow</choice>
    <choice>Pig</choice>
    <choice>Chicken</choice>
    <explanation>Sheep are sheared once a year, and the wool grows back.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Nature" level="1">
    <text>What covers the body of most fish?</text>
    <choice>Feathers</choice>
    <choice correct="true">Scales</choice>
    <choice>Fur</choice>
    <choice>Spines</choice>
    <explanation>Scales protect them and help them glide through the water.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Nature" level="1">
    <text>What is the biggest animal alive?</text>
    <choice>African elephant</choice>
    <choice>Great white shark</choice>
    <choice correct="true">Blue whale</choice>
    <choice>Giraffe</choice>
    <explanation>It can be about thirty metres long, longer than two buses.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Nature" level="1">
    <text>Which spiny plant stores water to live in the desert?</text>
    <choice>Fern</choice>
    <choice>Pine</choice>
    <choice>Sunflower</choice>
    <choice correct="true">Cactus</choice>
    <explanation>Its spines are leaves that lose hardly any water.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Nature" level="1">
    <text>In which season do many trees lose their leaves?</text>
    <choice correct="true">Autumn</choice>
    <choice>Spring</choice>
    <choice>Summer</choice>
    <choice>None of them</choice>
    <explanation>That saves them water and energy through the winter.</explanation>
  </question>
  <question type="textual" duration="30" category="Nature" level="1">
    <text>Which pet meows and purrs?</text>
    <answer>Cat</answer>
    <answer>A cat</answer>
    <answer>Cats</answer>
    <answer>Kitten</answer>
    <answer>A kitten</answer>
    <explanation>Cats often purr when they feel content.</explanation>
  </question>
  <question type="numeric" duration="25" category="Nature" level="1">
    <text>How many arms does an octopus have?</text>
    <answer>8</answer>
    <explanation>Each arm is lined with suckers.</explanation>
  </question>
  <question type="matching" duration="40" category="Nature" level="1">
    <text>Match each animal with its baby.</text>
    <pair><left>Cow</left><right>Calf</right></pair>
    <pair><left>Horse</left><right>Foal</right></pair>
    <pair><left>Sheep</left><right>Lamb</right></pair>
    <pair><left>Hen</left><right>Chick</right></pair>
    <explanation>Many baby animals have a different name from their parents.</explanation>
  </question>
  <question type="ordering" duration="40" category="Nature" level="1">
    <text>Put a butterfly's life in order, from the start.</text>
    <item>Egg</item>
    <item>Caterpillar</item>
    <item>Chrysalis</item>
    <item>Butterfly</item>
    <explanation>Inside the chrysalis, the caterpillar changes and grows wings.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Nature" level="1">
    <text>Which of these animals lay eggs?</text>
    <choice correct="true">Turtle</choice>
    <choice>Dog</choice>
    <choice correct="true">Duck</choice>
    <choice>Cow</choice>
    <explanation>Dogs and cows are mammals, and give birth to their babies.</explanation>
  </question>
  <question type="gaps" duration="30" category="Nature" level="1">
    <text>A plant takes in water with its <gap><choice>flowers</choice><choice correct="true">roots</choice><choice>seeds</choice></gap> and light with its <gap><choice correct="true">leaves</choice><choice>roots</choice><choice>seeds</choice></gap>.</text>
    <explanation>With water, air and light, a plant makes its own food.</explanation>
  </question>
  <question type="ordering" duration="40" category="Nature" level="2">
    <text>Put this food chain in order, starting with the plant.</text>
    <item>Grass</item>
    <item>Grasshopper</item>
    <item>Frog</item>
    <item>Snake</item>
    <explanation>Each one is eaten by the next.</explanation>
  </question>

  <!-- Human body -->
  <question type="single_choice" duration="15" category="Human body" level="3">
    <text>Which organ makes insulin?</text>
    <choice>Stomach</choice>
    <choice>Liver</choice>
    <choice>Kidney</choice>
    <choice correct="true">Pancreas</choice>
    <explanation>Insulin helps glucose move out of the blood and into the body's cells.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="3">
    <text>Which organ makes bile?</text>
    <choice>Pancreas</choice>
    <choice>Gallbladder</choice>
    <choice correct="true">Liver</choice>
    <choice>Spleen</choice>
    <explanation>The liver makes bile to help digest fats, and the gallbladder only stores it.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="2">
    <text>Which parts of the blood carry oxygen?</text>
    <choice>Antibodies</choice>
    <choice correct="true">Red cells</choice>
    <choice>Platelets</choice>
    <choice>White cells</choice>
    <explanation>They are packed with haemoglobin, an iron-containing protein to which oxygen attaches.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="3">
    <text>Which parts of the blood plug a cut?</text>
    <choice correct="true">Platelets</choice>
    <choice>Antibodies</choice>
    <choice>Hormones</choice>
    <choice>Lymphocytes</choice>
    <explanation>Platelets stick to the damaged vessel and help a clot to form.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="2">
    <text>Where are the bones called the hammer, anvil and stirrup?</text>
    <choice>In the hand</choice>
    <choice correct="true">In the ear</choice>
    <choice>In the nose</choice>
    <choice>In the foot</choice>
    <explanation>These three tiny bones pass vibrations from the eardrum to the inner ear.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="2">
    <text>Which part of the eye may be blue, green or brown?</text>
    <choice>Cornea</choice>
    <choice>Retina</choice>
    <choice>Pupil</choice>
    <choice correct="true">Iris</choice>
    <explanation>Muscles in the iris widen or narrow the pupil to control how much light gets in.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="2">
    <text>What is the main muscle used for breathing?</text>
    <choice correct="true">Diaphragm</choice>
    <choice>Deltoid</choice>
    <choice>Trapezius</choice>
    <choice>Quadriceps</choice>
    <explanation>When the diaphragm tightens it moves down, drawing air into the lungs.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="2">
    <text>Which vitamin does skin make in sunlight?</text>
    <choice>Vitamin K</choice>
    <choice>Vitamin A</choice>
    <choice correct="true">Vitamin D</choice>
    <choice>Vitamin C</choice>
    <explanation>Vitamin D helps the gut to absorb calcium.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="3">
    <text>A lack of which vitamin causes scurvy?</text>
    <choice>Vitamin A</choice>
    <choice>Vitamin E</choice>
    <choice>Vitamin K</choice>
    <choice correct="true">Vitamin C</choice>
    <explanation>Sailors suffered from it after months at sea without fresh fruit or vegetables.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="2">
    <text>At which joint is the patella?</text>
    <choice correct="true">Knee</choice>
    <choice>Ankle</choice>
    <choice>Shoulder</choice>
    <choice>Elbow</choice>
    <explanation>The patella, or kneecap, shields the joint and acts like a pulley when you straighten your leg.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="3">
    <text>What joins muscles to bones?</text>
    <choice>Ligaments</choice>
    <choice correct="true">Tendons</choice>
    <choice>Capillaries</choice>
    <choice>Nerves</choice>
    <explanation>Tendons join muscle to bone, while ligaments join one bone to another.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="2">
    <text>Where are most nutrients from food absorbed?</text>
    <choice>Stomach</choice>
    <choice>Large intestine</choice>
    <choice correct="true">Small intestine</choice>
    <choice>Gallbladder</choice>
    <explanation>Its wall is lined with millions of tiny villi, which give it a huge surface.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="2">
    <text>Through which vessels does blood leave the heart?</text>
    <choice>Venules</choice>
    <choice correct="true">Arteries</choice>
    <choice>Capillaries</choice>
    <choice>Veins</choice>
    <explanation>Arteries have thick, stretchy walls, and they are where you can feel your pulse.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="3">
    <text>Which part of the brain fine-tunes balance and movement?</text>
    <choice correct="true">Cerebellum</choice>
    <choice>Hypothalamus</choice>
    <choice>Hippocampus</choice>
    <choice>Amygdala</choice>
    <explanation>The cerebellum, Latin for “little brain”, sits low at the back of the skull.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="2">
    <text>Which pigment gives skin and hair their colour?</text>
    <choice>Insulin</choice>
    <choice>Keratin</choice>
    <choice correct="true">Melanin</choice>
    <choice>Melatonin</choice>
    <explanation>Melanin absorbs some of the Sun's ultraviolet rays.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="3">
    <text>Which protein are fingernails mostly made of?</text>
    <choice>Collagen</choice>
    <choice>Elastin</choice>
    <choice>Myosin</choice>
    <choice correct="true">Keratin</choice>
    <explanation>Keratin also makes up hair, feathers and a rhino's horn.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="2">
    <text>Which teeth are mainly for cutting food?</text>
    <choice>Wisdom teeth</choice>
    <choice>Premolars</choice>
    <choice correct="true">Incisors</choice>
    <choice>Molars</choice>
    <explanation>They have a sharp edge, and their name is related to “incision”, meaning a cut.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="2">
    <text>What is the hardest tissue in the body?</text>
    <choice correct="true">Tooth enamel</choice>
    <choice>Cartilage</choice>
    <choice>Compact bone</choice>
    <choice>Dentine</choice>
    <explanation>Enamel is almost all mineral, but acids wear it away and it does not grow back.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="3">
    <text>Where does oxygen pass from the air into the blood?</text>
    <choice>Larynx</choice>
    <choice>Trachea</choice>
    <choice>Bronchi</choice>
    <choice correct="true">Alveoli</choice>
    <explanation>The lungs hold hundreds of millions of these tiny air sacs, each wrapped in capillaries.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="3">
    <text>Where in the body is the thyroid gland?</text>
    <choice>Armpit</choice>
    <choice correct="true">Neck</choice>
    <choice>Abdomen</choice>
    <choice>Skull</choice>
    <explanation>The thyroid needs iodine to make the hormones that set the pace of your metabolism.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" level="2">
    <text>Which of these bones is in the arm?</text>
    <choice>Sternum</choice>
    <choice correct="true">Humerus</choice>
    <choice>Fibula</choice>
    <choice>Tibia</choice>
    <explanation>The humerus runs from the shoulder to the elbow, where it meets the radius and ulna.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" shuffle="false" level="2">
    <text>True or false? Antibiotics kill the viruses that cause colds.</text>
    <choice>True</choice>
    <choice correct="true">False</choice>
    <explanation>Antibiotics work against bacteria and have no effect on viruses.</explanation>
  </question>
  <question type="numeric" duration="20" category="Human body" level="2">
    <text>By the usual count, how many bones are in an adult skeleton?</text>
    <answer>206</answer>
    <explanation>Babies are born with more pieces, which fuse together as they grow.</explanation>
  </question>
  <question type="numeric" duration="20" category="Human body" level="2">
    <text>How many teeth are in a full adult set, including wisdom teeth?</text>
    <answer>32</answer>
    <explanation>There are eight incisors, four canines, eight premolars and twelve molars.</explanation>
  </question>
  <question type="numeric" duration="20" category="Human body" level="2">
    <text>How many chambers does the human heart have?</text>
    <answer>4</answer>
    <explanation>Two atria receive blood, and two ventricles pump it out.</explanation>
  </question>
  <question type="numeric" duration="20" category="Human body" level="3">
    <text>How many pairs of chromosomes does a human skin cell normally have?</text>
    <answer unit="pairs">23</answer>
    <explanation>One chromosome in each pair comes from the mother and the other from the father.</explanation>
  </question>
  <question type="numeric" duration="20" category="Human body" level="3">
    <text>How many pairs of ribs do most people have?</text>
    <answer unit="pairs">12</answer>
    <explanation>The lowest two pairs are called floating ribs because they do not join the breastbone.</explanation>
  </question>
  <question type="numeric" duration="20" category="Human body" level="2">
    <text>What is normal body temperature in degrees Celsius? (Within 1 °C)</text>
    <answer tolerance="1" unit="°C">37</answer>
    <explanation>It stays near 37 degrees, usually a little lower before dawn than in the afternoon.</explanation>
  </question>
  <question type="numeric" duration="20" category="Human body" level="2">
    <text>How many baby teeth does a child normally grow?</text>
    <answer>20</answer>
    <explanation>They start to appear at about six months and to fall out at about six years.</explanation>
  </question>
  <question type="textual" duration="25" category="Human body" level="2">
    <text>What is the longest bone in the body?</text>
    <answer>Femur</answer>
    <answer>thigh bone</answer>
    <answer>thighbone</answer>
    <answer>thigh</answer>
    <explanation>The femur, or thigh bone, makes up about a quarter of a person's height.</explanation>
  </question>
  <question type="textual" duration="25" category="Human body" level="2">
    <text>Which pair of organs filters the blood and makes urine?</text>
    <answer>Kidneys</answer>
    <answer>kidney</answer>
    <explanation>Each kidney contains around a million tiny filters called nephrons.</explanation>
  </question>
  <question type="textual" duration="25" category="Human body" level="2">
    <text>What are the cells that carry electrical signals around the brain called?</text>
    <answer>Neurons</answer>
    <answer>neuron</answer>
    <answer>a neuron</answer>
    <answer>neurones</answer>
    <answer>neurone</answer>
    <answer>a neurone</answer>
    <answer>nerve cells</answer>
    <answer>nerve cell</answer>
    <answer>a nerve cell</answer>
    <explanation>Neurons pass messages to one another across tiny gaps called synapses.</explanation>
  </question>
  <question type="textual" duration="25" category="Human body" level="2">
    <text>Which large artery leaves the heart's left ventricle?</text>
    <answer>Aorta</answer>
    <explanation>Branches of the aorta carry oxygen-rich blood to the whole body.</explanation>
  </question>
  <question type="textual" duration="25" category="Human body" level="2">
    <text>Which tube carries food from the throat to the stomach?</text>
    <answer>Oesophagus</answer>
    <answer>esophagus</answer>
    <answer>gullet</answer>
    <answer>food pipe</answer>
    <explanation>Its muscles squeeze food along in waves, a movement called peristalsis.</explanation>
  </question>
  <question type="textual" duration="25" category="Human body" level="1">
    <text>Which sense do the olfactory nerves serve?</text>
    <answer>Smell</answer>
    <answer>sense of smell</answer>
    <answer>smelling</answer>
    <answer>olfaction</answer>
    <explanation>Much of flavour is really smell, which is why food seems bland when your nose is blocked.</explanation>
  </question>
  <question type="textual" duration="25" category="Human body" level="2">
    <text>Which layer at the back of the eye contains the rods and cones?</text>
    <answer>Retina</answer>
    <explanation>Cones tell colours apart, while rods let you see in dim light.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Human body" level="1">
    <text>Which organ pumps your blood?</text>
    <choice>Stomach</choice>
    <choice correct="true">Heart</choice>
    <choice>Brain</choice>
    <choice>Liver</choice>
    <explanation>It beats faster when you run.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Human body" level="1">
    <text>Which organ do we think with?</text>
    <choice>Heart</choice>
    <choice>Lungs</choice>
    <choice correct="true">Brain</choice>
    <choice>Stomach</choice>
    <explanation>The brain also sends orders to the muscles.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Human body" level="1">
    <text>Which organs fill with air when you breathe?</text>
    <choice>Kidneys</choice>
    <choice>Intestines</choice>
    <choice>Bones</choice>
    <choice correct="true">Lungs</choice>
    <explanation>They are in your chest, protected by your ribs.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Human body" level="1">
    <text>What are all your bones together called?</text>
    <choice correct="true">Skeleton</choice>
    <choice>Muscles</choice>
    <choice>Skull</choice>
    <choice>Backbone</choice>
    <explanation>It holds your body up and protects your organs.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Human body" level="1">
    <text>Which joint is in the middle of your arm?</text>
    <choice>Knuckle</choice>
    <choice correct="true">Elbow</choice>
    <choice>Kneecap</choice>
    <choice>Shoulder</choice>
    <explanation>A joint is a place where two bones meet.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Human body" level="1">
    <text>Who looks after the health of your teeth?</text>
    <choice>An optician</choice>
    <choice>A vet</choice>
    <choice correct="true">A dentist</choice>
    <choice>A plumber</choice>
    <explanation>Brushing twice a day helps to stop tooth decay.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Human body" level="1">
    <text>Where does food go after you swallow it?</text>
    <choice>To the lungs</choice>
    <choice>To the heart</choice>
    <choice>To the kidneys</choice>
    <choice correct="true">To the stomach</choice>
    <explanation>There it is mixed with juices that break it down.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Human body" level="1">
    <text>Why do we wash our hands before eating?</text>
    <choice correct="true">To remove germs</choice>
    <choice>To feel hungrier</choice>
    <choice>To grow taller</choice>
    <choice>To warm them up</choice>
    <explanation>Germs are too small to see, and some can make us ill.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Human body" level="1">
    <text>Which bone protects your brain?</text>
    <choice>Hip</choice>
    <choice correct="true">Skull</choice>
    <choice>Rib</choice>
    <choice>Shin</choice>
    <explanation>It is like a helmet, but on a bike you need a real one too.</explanation>
  </question>
  <question type="numeric" duration="25" category="Human body" level="1">
    <text>How many fingers, thumbs and toes do most people have in all?</text>
    <answer>20</answer>
    <explanation>There are five on each hand and five on each foot.</explanation>
  </question>
  <question type="matching" duration="40" category="Human body" level="1">
    <text>Match each sense with its body part.</text>
    <pair><left>Sight</left><right>Eyes</right></pair>
    <pair><left>Smell</left><right>Nose</right></pair>
    <pair><left>Taste</left><right>Tongue</right></pair>
    <pair><left>Touch</left><right>Skin</right></pair>
    <explanation>The fifth sense is hearing.</explanation>
  </question>
  <question type="ordering" duration="40" category="Human body" level="1">
    <text>Put these body parts in order, from top to bottom.</text>
    <item>Forehead</item>
    <item>Neck</item>
    <item>Belly button</item>
    <item>Knee</item>
    <item>Ankle</item>
    <explanation>Stand up and find them, from your head to your feet.</explanation>
  </question>
  <question type="ordering" duration="40" category="Human body" level="1">
    <text>Put the stages of life in order.</text>
    <item>Baby</item>
    <item>Child</item>
    <item>Teenager</item>
    <item>Adult</item>
    <item>Elderly person</item>
    <explanation>The body keeps changing all through life.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Human body" level="1">
    <text>Which of these foods are fruit?</text>
    <choice correct="true">Apple</choice>
    <choice correct="true">Mango</choice>
    <choice>Bread</choice>
    <choice correct="true">Pear</choice>
    <choice>Cheese</choice>
    <explanation>Fruit gives you vitamins, fibre and water.</explanation>
  </question>
  <question type="ordering" duration="40" category="Human body" level="3">
    <text>Put the path of food through the body in order.</text>
    <item>Mouth</item>
    <item>Oesophagus</item>
    <item>Stomach</item>
    <item>Small intestine</item>
    <item>Large intestine</item>
    <explanation>The whole journey takes more than a day.</explanation>
  </question>

  <!-- Space -->
  <question type="single_choice" duration="15" category="Space" level="1">
    <text>Which planet is closest to the Sun?</text>
    <choice correct="true">Mercury</choice>
    <choice>Mars</choice>
    <choice>Venus</choice>
    <choice>Earth</choice>
    <explanation>Mercury races round its orbit in just 88 Earth days.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="3">
    <text>Which planet in the solar system has the hottest surface?</text>
    <choice>Mercury</choice>
    <choice>Mars</choice>
    <choice>Earth</choice>
    <choice correct="true">Venus</choice>
    <explanation>Its thick carbon dioxide atmosphere traps heat and keeps it at about 465 °C.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="3">
    <text>Which planet in the solar system spins almost on its side?</text>
    <choice>Mars</choice>
    <choice>Saturn</choice>
    <choice correct="true">Uranus</choice>
    <choice>Jupiter</choice>
    <explanation>Its axis is tilted by about 98 degrees, so each pole spends decades in darkness.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="3">
    <text>Which planet does the moon Titan orbit?</text>
    <choice>Jupiter</choice>
    <choice correct="true">Saturn</choice>
    <choice>Uranus</choice>
    <choice>Neptune</choice>
    <explanation>Titan has a thick atmosphere and lakes of liquid methane and ethane.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="2">
    <text>Which planet has two moons called Phobos and Deimos?</text>
    <choice correct="true">Mars</choice>
    <choice>Uranus</choice>
    <choice>Venus</choice>
    <choice>Mercury</choice>
    <explanation>Their names mean “fear” and “dread”, after the sons of the Greek god of war.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="2">
    <text>Who was the first person to travel into space?</text>
    <choice>John Glenn</choice>
    <choice>Neil Armstrong</choice>
    <choice>Alan Shepard</choice>
    <choice correct="true">Yuri Gagarin</choice>
    <explanation>On 12 April 1961 he flew once around Earth aboard Vostok 1.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Space" level="3">
    <text>Who was the first woman to travel into space?</text>
    <choice>Sally Ride</choice>
    <choice>Svetlana Savitskaya</choice>
    <choice correct="true">Valentina Tereshkova</choice>
    <choice>Helen Sharman</choice>
    <explanation>In 1963 she spent almost three days in orbit, alone aboard Vostok 6.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="3">
    <text>What was the first artificial satellite to orbit Earth?</text>
    <choice>Vostok 1</choice>
    <choice>Voyager 1</choice>
    <choice>Explorer 1</choice>
    <choice correct="true">Sputnik 1</choice>
    <explanation>The Soviet Union launched this metal sphere, the size of a beach ball, in 1957.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="2">
    <text>What does a light-year measure?</text>
    <choice correct="true">Distance</choice>
    <choice>Speed</choice>
    <choice>Brightness</choice>
    <choice>Time</choice>
    <explanation>It is how far light travels in a year: nearly 9.5 trillion kilometres.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="2">
    <text>What is the most plentiful element in the Sun?</text>
    <choice>Oxygen</choice>
    <choice>Helium</choice>
    <choice correct="true">Hydrogen</choice>
    <choice>Carbon</choice>
    <explanation>The Sun shines because hydrogen fuses into helium in its core.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Space" level="2">
    <text>What causes Earth's seasons?</text>
    <choice>The pull of the Moon</choice>
    <choice correct="true">The tilt of its axis</choice>
    <choice>Its distance from the Sun</choice>
    <choice>Changes in the Sun's heat</choice>
    <explanation>The half of Earth tilted towards the Sun gets more direct light for more hours a day.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="3">
    <text>In which phase is the Moon during a solar eclipse?</text>
    <choice>First quarter</choice>
    <choice>Last quarter</choice>
    <choice correct="true">New moon</choice>
    <choice>Full moon</choice>
    <explanation>The Moon passes between Earth and the Sun, with its unlit side facing us.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="3">
    <text>Who argued in a book of 1543 that Earth goes around the Sun?</text>
    <choice>Kepler</choice>
    <choice>Aristotle</choice>
    <choice>Ptolemy</choice>
    <choice correct="true">Copernicus</choice>
    <explanation>His model is called heliocentric, from “helios”, the Greek word for the Sun.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="2">
    <text>Who discovered four moons of Jupiter in 1610?</text>
    <choice>William Herschel</choice>
    <choice correct="true">Galileo Galilei</choice>
    <choice>Isaac Newton</choice>
    <choice>Edmond Halley</choice>
    <explanation>Io, Europa, Ganymede and Callisto proved that not everything circles Earth.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="3">
    <text>Which is the brightest star in the night sky?</text>
    <choice correct="true">Sirius</choice>
    <choice>Betelgeuse</choice>
    <choice>Polaris</choice>
    <choice>Vega</choice>
    <explanation>Sirius, the Dog Star, is less than nine light-years away.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="2">
    <text>In which constellation is the North Star?</text>
    <choice correct="true">Ursa Minor</choice>
    <choice>Cassiopeia</choice>
    <choice>Ursa Major</choice>
    <choice>Orion</choice>
    <explanation>It seems to stand still because Earth's axis points almost straight at it.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Space" level="2">
    <text>Between which planets is the main asteroid belt?</text>
    <choice>Venus and Earth</choice>
    <choice>Jupiter and Saturn</choice>
    <choice>Uranus and Neptune</choice>
    <choice correct="true">Mars and Jupiter</choice>
    <explanation>Its largest body is Ceres, about 940 kilometres across.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="2">
    <text>What is a shooting star really?</text>
    <choice>A comet</choice>
    <choice correct="true">A meteor</choice>
    <choice>A pulsar</choice>
    <choice>A supernova</choice>
    <explanation>It is the streak of light made by a speck of rock hitting the atmosphere at great speed.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="3">
    <text>Which planet was found in 1846 after its position had been calculated?</text>
    <choice>Saturn</choice>
    <choice>Uranus</choice>
    <choice correct="true">Neptune</choice>
    <choice>Pluto</choice>
    <explanation>Le Verrier worked out where it must be from small oddities in the orbit of Uranus.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="3">
    <text>On which planet is the giant volcano Olympus Mons?</text>
    <choice>Jupiter</choice>
    <choice>Venus</choice>
    <choice correct="true">Mars</choice>
    <choice>Mercury</choice>
    <explanation>At about 22 kilometres, it is more than twice as high as Everest.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" level="2">
    <text>What is the explosion of a massive star at the end of its life called?</text>
    <choice>Aurora</choice>
    <choice>Quasar</choice>
    <choice>Protostar</choice>
    <choice correct="true">Supernova</choice>
    <explanation>Supernovas scatter elements that later become part of new stars and planets.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" shuffle="false" level="1">
    <text>True or false? The Moon shines with its own light.</text>
    <choice>True</choice>
    <choice correct="true">False</choice>
    <explanation>The Moon reflects sunlight, and its phases depend on how much of its lit half we can see.</explanation>
  </question>
  <question type="numeric" duration="20" category="Space" level="2">
    <text>How many planets orbit closer to the Sun than Earth does?</text>
    <answer>2</answer>
    <explanation>Because Mercury and Venus orbit inside Earth's path, they never stray far from the Sun in our sky.</explanation>
  </question>
  <question type="numeric" duration="20" category="Space" level="2">
    <text>In what year did people first walk on the Moon?</text>
    <answer>1969</answer>
    <explanation>Apollo 11 landed in the Sea of Tranquillity in July of that year.</explanation>
  </question>
  <question type="numeric" duration="20" category="Space" level="3">
    <text>How many minutes does sunlight take to reach Earth? (Within half a minute)</text>
    <answer tolerance="0.5" unit="minutes">8.3</answer>
    <explanation>It takes about 8 minutes 20 seconds, so we always see the Sun as it was a little while ago.</explanation>
  </question>
  <question type="numeric" duration="20" category="Space" level="2">
    <text>How many days are there in a leap year?</text>
    <answer unit="days">366</answer>
    <explanation>The extra day is needed because Earth takes about 365¼ days to orbit the Sun.</explanation>
  </question>
  <question type="numeric" duration="20" category="Space" level="3">
    <text>How many days pass from one full moon to the next? (Within 1 day)</text>
    <answer tolerance="1" unit="days">29.5</answer>
    <explanation>This cycle of about 29½ days gave us the month, a word related to “moon”.</explanation>
  </question>
  <question type="numeric" duration="20" category="Space" level="3">
    <text>About how many years pass between visits of Halley's Comet? (Within 3 years)</text>
    <answer tolerance="3" unit="years">76</answer>
    <explanation>It returns roughly every 76 years, and it passed the Sun in 1910 and 1986.</explanation>
  </question>
  <question type="numeric" duration="20" category="Space" level="3">
    <text>How many million kilometres is Earth from the Sun? (Within 10)</text>
    <answer tolerance="10" unit="million">150</answer>
    <explanation>This average distance, about 150 million kilometres, is called an astronomical unit.</explanation>
  </question>
  <question type="textual" duration="25" category="Space" level="1">
    <text>Which is the largest planet in the solar system?</text>
    <answer>Jupiter</answer>
    <explanation>Jupiter has more than twice the mass of all the other planets put together.</explanation>
  </question>
  <question type="textual" duration="25" category="Space" level="2">
    <text>What is our galaxy called?</text>
    <answer>Milky Way</answer>
    <answer>Milky Way galaxy</answer>
    <answer>Milkyway</answer>
    <explanation>It is a spiral galaxy, which from inside looks like a pale band across the sky.</explanation>
  </question>
  <question type="textual" duration="25" category="Space" level="2">
    <text>Which former ninth planet was reclassified as a dwarf planet in 2006?</text>
    <answer>Pluto</answer>
    <explanation>Pluto shares its region, the Kuiper Belt, with many other icy bodies.</explanation>
  </question>
  <question type="textual" duration="25" category="Space" level="2">
    <text>Who was the first person to walk on the Moon?</text>
    <answer>Neil Armstrong</answer>
    <answer>Armstrong</answer>
    <answer>Neil Alden Armstrong</answer>
    <explanation>Buzz Aldrin followed him down the ladder, while Michael Collins waited in orbit.</explanation>
  </question>
  <question type="textual" duration="25" category="Space" level="2">
    <text>Which space telescope, named after an American astronomer, was launched in 1990?</text>
    <answer>Hubble</answer>
    <answer>Hubble Space Telescope</answer>
    <answer>Hubble telescope</answer>
    <answer>Edwin Hubble</answer>
    <answer>HST</answer>
    <explanation>Above the blurring atmosphere, a telescope can take much sharper pictures.</explanation>
  </question>
  <question type="textual" duration="25" category="Space" level="1">
    <text>Which planet is famous for its broad, bright rings?</text>
    <answer>Saturn</answer>
    <explanation>Saturn's rings are made of countless pieces of ice.</explanation>
  </question>
  <question type="textual" duration="25" category="Space" level="1">
    <text>Which force keeps the planets in orbit around the Sun?</text>
    <answer>Gravity</answer>
    <answer>gravitation</answer>
    <answer>gravitational force</answer>
    <answer>gravitational pull</answer>
    <answer>force of gravity</answer>
    <answer>gravitational attraction</answer>
    <answer>Sun's gravity</answer>
    <explanation>Newton showed that the force that makes an apple fall also steers the planets.</explanation>
  </question>
  <question type="textual" duration="30" category="Space" level="1">
    <text>Which planet do we live on?</text>
    <answer>Earth</answer>
    <answer>Planet Earth</answer>
    <answer>On Earth</answer>
    <explanation>It is the only planet known to have life.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Space" level="1">
    <text>What is the Sun?</text>
    <choice>A planet</choice>
    <choice>A comet</choice>
    <choice correct="true">A star</choice>
    <choice>A moon</choice>
    <explanation>It looks bigger than other stars because it is much closer.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Space" level="1">
    <text>Which planet is called the Red Planet?</text>
    <choice>Venus</choice>
    <choice>Neptune</choice>
    <choice>Saturn</choice>
    <choice correct="true">Mars</choice>
    <explanation>Its ground is covered in rusty dust.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Space" level="1">
    <text>What do we call a person who travels into space?</text>
    <choice correct="true">Astronaut</choice>
    <choice>Author</choice>
    <choice>Athlete</choice>
    <choice>Diver</choice>
    <explanation>Outside the ship they need a suit that gives them air.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Space" level="1">
    <text>What do we use to get a closer look at the planets?</text>
    <choice>A microscope</choice>
    <choice correct="true">A telescope</choice>
    <choice>A periscope</choice>
    <choice>A kaleidoscope</choice>
    <explanation>Even a small one shows the rings of Saturn.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Space" level="1">
    <text>How long does the Earth take to go once round the Sun?</text>
    <choice>A day</choice>
    <choice>A month</choice>
    <choice correct="true">A year</choice>
    <choice>A week</choice>
    <explanation>On each birthday you have finished another trip.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Space" level="1">
    <text>What is the Moon called when it looks whole and round?</text>
    <choice>New moon</choice>
    <choice>Crescent moon</choice>
    <choice>Half moon</choice>
    <choice correct="true">Full moon</choice>
    <explanation>It happens about once a month.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Space" level="1">
    <text>What carries people into space?</text>
    <choice correct="true">A rocket</choice>
    <choice>A balloon</choice>
    <choice>A helicopter</choice>
    <choice>An airship</choice>
    <explanation>It goes up by pushing gases down very hard.</explanation>
  </question>
  <question type="numeric" duration="25" category="Space" level="1">
    <text>How many planets are in the solar system?</text>
    <answer>8</answer>
    <explanation>They run from Mercury out to Neptune.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Space" level="1">
    <text>What are the round hollows on the Moon called?</text>
    <choice>Caves</choice>
    <choice correct="true">Craters</choice>
    <choice>Tunnels</choice>
    <choice>Potholes</choice>
    <explanation>Most were made by rocks crashing into it.</explanation>
  </question>
  <question type="ordering" duration="40" category="Space" level="1">
    <text>Put these in order, from smallest to largest.</text>
    <item>The Moon</item>
    <item>The Earth</item>
    <item>Jupiter</item>
    <item>The Sun</item>
    <explanation>More than a million Earths would fit inside the Sun.</explanation>
  </question>
  <question type="gaps" duration="30" category="Space" level="1">
    <text>The Moon goes round <gap><choice>Mars</choice><choice>Venus</choice><choice correct="true">the Earth</choice></gap>, and the Earth goes round <gap><choice>Jupiter</choice><choice>the Moon</choice><choice correct="true">the Sun</choice></gap>.</text>
    <explanation>The path of one body round another is called an orbit.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Space" level="1">
    <text>Which of these are planets?</text>
    <choice correct="true">Venus</choice>
    <choice>The Moon</choice>
    <choice correct="true">Saturn</choice>
    <choice>The Sun</choice>
    <explanation>The Moon is a satellite, and the Sun is a star.</explanation>
  </question>
  <question type="ordering" duration="40" category="Space" level="2">
    <text>Put these planets in order, nearest to the Sun first.</text>
    <item>Mercury</item>
    <item>Earth</item>
    <item>Mars</item>
    <item>Saturn</item>
    <item>Neptune</item>
    <explanation>The four nearest planets are rocky, and the rest are giants.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Space" level="3">
    <text>Which of these planets have rings?</text>
    <choice correct="true">Jupiter</choice>
    <choice correct="true">Neptune</choice>
    <choice>Venus</choice>
    <choice correct="true">Uranus</choice>
    <choice>Mars</choice>
    <explanation>All four giants do, though Saturn's are by far the brightest.</explanation>
  </question>

  <!-- Mathematics -->
  <question type="single_choice" duration="25" category="Mathematics" level="2">
    <text>Which of these numbers is prime?</text>
    <choice correct="true">29</choice>
    <choice>21</choice>
    <choice>33</choice>
    <choice>27</choice>
    <explanation>A prime has just two factors, 1 and itself; the other three are multiples of 3.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Mathematics" level="2">
    <text>What is a triangle with three sides of different lengths called?</text>
    <choice>Equiangular</choice>
    <choice correct="true">Scalene</choice>
    <choice>Isosceles</choice>
    <choice>Equilateral</choice>
    <explanation>Because its sides all differ, so do its three angles.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics" level="2">
    <text>What kind of angle measures 120 degrees?</text>
    <choice>Reflex</choice>
    <choice correct="true">Obtuse</choice>
    <choice>Right</choice>
    <choice>Acute</choice>
    <explanation>An obtuse angle is more than 90 degrees but less than 180.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics" level="2">
    <text>Which of these fractions is the largest?</text>
    <choice>5/8</choice>
    <choice>3/5</choice>
    <choice>2/3</choice>
    <choice correct="true">3/4</choice>
    <explanation>Divide to compare them: 3/4 is 0.75, and none of the others reaches 0.7.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics" level="2">
    <text>Which Roman numeral stands for 40?</text>
    <choice correct="true">XL</choice>
    <choice>LX</choice>
    <choice>XC</choice>
    <choice>XIV</choice>
    <explanation>An X placed before an L takes ten away from fifty.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics" level="2">
    <text>What is 2 + 3 × 4?</text>
    <choice>9</choice>
    <choice>24</choice>
    <choice correct="true">14</choice>
    <choice>20</choice>
    <explanation>Multiplication comes before addition, so this is 2 + 12.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics" level="2">
    <text>What is 1/2 + 1/4?</text>
    <choice>1/6</choice>
    <choice correct="true">3/4</choice>
    <choice>2/6</choice>
    <choice>1/8</choice>
    <explanation>A half is two quarters, and one more quarter makes three.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics" level="3">
    <text>Which number comes next in the Fibonacci sequence 1, 1, 2, 3, 5, 8?</text>
    <choice>11</choice>
    <choice>16</choice>
    <choice>12</choice>
    <choice correct="true">13</choice>
    <explanation>Each term is the sum of the two before it: 5 + 8 = 13.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Mathematics" level="3">
    <text>Which formula gives the area of a circle of radius r?</text>
    <choice correct="true">πr²</choice>
    <choice>πr³</choice>
    <choice>4πr²</choice>
    <choice>2πr</choice>
    <explanation>Because the radius is squared, doubling it makes the area four times as big.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics" level="3">
    <text>What is the chance of two heads when you toss two fair coins?</text>
    <choice>3/4</choice>
    <choice>1/3</choice>
    <choice correct="true">1/4</choice>
    <choice>1/2</choice>
    <explanation>There are four equally likely outcomes, and only one of them is two heads.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics" level="2">
    <text>Which of these numbers is divisible by 9?</text>
    <choice>851</choice>
    <choice>629</choice>
    <choice>514</choice>
    <choice correct="true">738</choice>
    <explanation>A number divides by 9 whenever the sum of its digits does: 7 + 3 + 8 = 18.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics" level="2">
    <text>What is the lowest common multiple of 4 and 6?</text>
    <choice>24</choice>
    <choice correct="true">12</choice>
    <choice>2</choice>
    <choice>18</choice>
    <explanation>Twelve is the first number that appears in both the 4 and the 6 times tables.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics" level="2">
    <text>What is the highest common factor of 18 and 24?</text>
    <choice>3</choice>
    <choice>9</choice>
    <choice correct="true">6</choice>
    <choice>12</choice>
    <explanation>The factors that 18 and 24 share are 1, 2, 3 and 6.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Mathematics" level="2">
    <text>What is the most frequent value in a set of data called?</text>
    <choice correct="true">Mode</choice>
    <choice>Range</choice>
    <choice>Median</choice>
    <choice>Mean</choice>
    <explanation>The mode even works for data that are not numbers, such as favourite colours.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics" level="3">
    <text>How is the number five written in binary?</text>
    <choice>110</choice>
    <choice>100</choice>
    <choice>111</choice>
    <choice correct="true">101</choice>
    <explanation>The binary places are worth 4, 2 and 1, and five is 4 + 1.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics" level="2">
    <text>What is (−3) × (−4)?</text>
    <choice>−12</choice>
    <choice correct="true">12</choice>
    <choice>7</choice>
    <choice>−7</choice>
    <explanation>Multiplying two negative numbers gives a positive one.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Mathematics" level="2">
    <text>Which solid has two equal, parallel circular faces?</text>
    <choice correct="true">Cylinder</choice>
    <choice>Sphere</choice>
    <choice>Cone</choice>
    <choice>Pyramid</choice>
    <explanation>Unroll the curved side of an upright cylinder and you get a rectangle.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Mathematics" level="2">
    <text>What are two lines that cross at right angles called?</text>
    <choice>Oblique</choice>
    <choice>Collinear</choice>
    <choice correct="true">Perpendicular</choice>
    <choice>Parallel</choice>
    <explanation>Where they cross, they make four equal angles of 90 degrees.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Mathematics" level="3">
    <text>Which Greek mathematician wrote the “Elements”?</text>
    <choice correct="true">Euclid</choice>
    <choice>Thales</choice>
    <choice>Archimedes</choice>
    <choice>Pythagoras</choice>
    <explanation>Around 300 BC he built up geometry step by step from a few basic assumptions.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics" level="3">
    <text>How many square centimetres are in a square metre?</text>
    <choice>100,000</choice>
    <choice>1,000</choice>
    <choice>100</choice>
    <choice correct="true">10,000</choice>
    <explanation>A square metre is a square 100 centimetres long and 100 wide.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics" level="2">
    <text>If 3x + 2 = 20, what is x?</text>
    <choice>7</choice>
    <choice correct="true">6</choice>
    <choice>5</choice>
    <choice>4</choice>
    <explanation>Take 2 from both sides to get 3x = 18, then divide by 3.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Mathematics" shuffle="false" level="2">
    <text>True or false? Every prime number is odd.</text>
    <choice>True</choice>
    <choice correct="true">False</choice>
    <explanation>The number 2 is both prime and even, and it is the only such number.</explanation>
  </question>
  <question type="numeric" duration="20" category="Mathematics" level="2">
    <text>How many degrees do the angles of a flat triangle add up to?</text>
    <answer unit="degrees">180</answer>
    <explanation>Tear off the three corners and put them together, and they make a straight line.</explanation>
  </question>
  <question type="numeric" duration="30" category="Mathematics" level="2">
    <text>What is the positive square root of 144?</text>
    <answer>12</answer>
    <explanation>A square root undoes squaring, and 12 × 12 = 144.</explanation>
  </question>
  <question type="numeric" duration="20" category="Mathematics" level="2">
    <text>What is π to two decimal places?</text>
    <answer tolerance="0.005">3.14</answer>
    <explanation>Pi is a circle's circumference divided by its diameter, and its decimals never end.</explanation>
  </question>
  <question type="numeric" duration="30" category="Mathematics" level="2">
    <text>What is 25% of 80?</text>
    <answer>20</answer>
    <explanation>Finding 25% means finding a quarter, so just divide by four.</explanation>
  </question>
  <question type="numeric" duration="20" category="Mathematics" level="2">
    <text>How many edges does a cube have?</text>
    <answer>12</answer>
    <explanation>It has four round the top, four round the bottom and four joining them.</explanation>
  </question>
  <question type="numeric" duration="30" category="Mathematics" level="2">
    <text>What is 2 to the power of 6?</text>
    <answer>64</answer>
    <explanation>Multiply six twos together, doubling each time: 2, 4, 8, 16, 32, 64.</explanation>
  </question>
  <question type="numeric" duration="20" category="Mathematics" level="2">
    <text>How many seconds are in an hour?</text>
    <answer unit="seconds">3600</answer>
    <explanation>An hour is 60 minutes of 60 seconds, a way of counting that goes back to Babylon.</explanation>
  </question>
  <question type="textual" duration="25" category="Mathematics" level="3">
    <text>What is the longest side of a right-angled triangle called?</text>
    <answer>Hypotenuse</answer>
    <explanation>The hypotenuse always lies opposite the right angle.</explanation>
  </question>
  <question type="textual" duration="25" category="Mathematics" level="2">
    <text>What is a polygon with eight sides called?</text>
    <answer>Octagon</answer>
    <answer>an octagon</answer>
    <explanation>Each inside angle of a regular octagon measures 135 degrees.</explanation>
  </question>
  <question type="textual" duration="25" category="Mathematics" level="2">
    <text>What is the number below the line in a fraction called?</text>
    <answer>Denominator</answer>
    <answer>a denominator</answer>
    <explanation>The denominator tells you how many equal parts the whole is divided into.</explanation>
  </question>
  <question type="textual" duration="25" category="Mathematics" level="2">
    <text>After which Greek thinker is the theorem a² + b² = c² named?</text>
    <answer>Pythagoras</answer>
    <answer>Pythagoras of Samos</answer>
    <explanation>A triangle with sides of 3, 4 and 5 has a right angle, because 9 + 16 = 25.</explanation>
  </question>
  <question type="textual" duration="25" category="Mathematics" level="2">
    <text>What is the total length of a polygon's sides called?</text>
    <answer>Perimeter</answer>
    <answer>its perimeter</answer>
    <explanation>The word comes from the Greek for “measure around”.</explanation>
  </question>
  <question type="textual" duration="25" category="Mathematics" level="2">
    <text>What is a chord that passes through the centre of a circle called?</text>
    <answer>Diameter</answer>
    <answer>a diameter</answer>
    <explanation>A diameter is the longest possible chord, twice the length of the radius.</explanation>
  </question>
  <question type="textual" duration="25" category="Mathematics" level="2">
    <text>Which letter stands for five hundred in Roman numerals?</text>
    <answer>D</answer>
    <answer>letter D</answer>
    <explanation>From smallest to largest, the seven symbols are I, V, X, L, C, D and M.</explanation>
  </question>
  <question type="numeric" duration="25" category="Mathematics" level="1">
    <text>What is 7 + 8?</text>
    <answer>15</answer>
    <explanation>Seven and seven make fourteen, and one more makes fifteen.</explanation>
  </question>
  <question type="numeric" duration="25" category="Mathematics" level="1">
    <text>What is 20 − 6?</text>
    <answer>14</answer>
    <explanation>Check it by adding: 14 + 6 = 20.</explanation>
  </question>
  <question type="numeric" duration="25" category="Mathematics" level="1">
    <text>What is 3 × 4?</text>
    <answer>12</answer>
    <explanation>It is three lots of four: 4 + 4 + 4.</explanation>
  </question>
  <question type="numeric" duration="25" category="Mathematics" level="1">
    <text>What is half of 18?</text>
    <answer>9</answer>
    <explanation>Nine and nine make eighteen.</explanation>
  </question>
  <question type="numeric" duration="25" category="Mathematics" level="1">
    <text>How many sides does a triangle have?</text>
    <answer>3</answer>
    <explanation>It has three corners too.</explanation>
  </question>
  <question type="numeric" duration="25" category="Mathematics" level="1">
    <text>How many minutes are in an hour?</text>
    <answer>60</answer>
    <explanation>Half an hour is thirty minutes.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Mathematics" level="1">
    <text>Which of these numbers is even?</text>
    <choice>7</choice>
    <choice>21</choice>
    <choice correct="true">14</choice>
    <choice>35</choice>
    <explanation>Even numbers end in 0, 2, 4, 6 or 8.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Mathematics" level="1">
    <text>What shape is a ball?</text>
    <choice>Cube</choice>
    <choice>Cone</choice>
    <choice>Cylinder</choice>
    <choice correct="true">Sphere</choice>
    <explanation>A sphere has no corners and no flat faces.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Mathematics" level="1">
    <text>You share 12 biscuits equally among 3 friends. How many does each get?</text>
    <choice correct="true">4</choice>
    <choice>3</choice>
    <choice>6</choice>
    <choice>9</choice>
    <explanation>Twelve divided by three is four, because 3 × 4 = 12.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Mathematics" level="1">
    <text>Which number comes straight after 99?</text>
    <choice>98</choice>
    <choice correct="true">100</choice>
    <choice>90</choice>
    <choice>110</choice>
    <explanation>It is the first number with three digits.</explanation>
  </question>
  <question type="ordering" duration="40" category="Mathematics" level="1">
    <text>Put these numbers in order, smallest first.</text>
    <item>9</item>
    <item>19</item>
    <item>61</item>
    <item>91</item>
    <item>109</item>
    <explanation>Look first at how many digits they have, then at the digit on the left.</explanation>
  </question>
  <question type="gaps" duration="30" category="Mathematics" level="1">
    <text>Keep counting in fives: 5, 10, <gap>15</gap>, 20, <gap>25</gap>.</text>
    <explanation>When you count in fives, the numbers end in 5 or 0.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Mathematics" level="1">
    <text>Which of these sums make 10?</text>
    <choice correct="true">6 + 4</choice>
    <choice>5 + 4</choice>
    <choice correct="true">7 + 3</choice>
    <choice>8 + 3</choice>
    <explanation>Five and four make nine, and eight and three make eleven.</explanation>
  </question>
  <question type="matching" duration="40" category="Mathematics" level="1">
    <text>Match each number with its double.</text>
    <pair><left>3</left><right>6</right></pair>
    <pair><left>5</left><right>10</right></pair>
    <pair><left>8</left><right>16</right></pair>
    <pair><left>12</left><right>24</right></pair>
    <spare>13</spare>
    <explanation>To double a number, add it to itself.</explanation>
  </question>
  <question type="ordering" duration="40" category="Mathematics" level="3">
    <text>Put these fractions in order, smallest first.</text>
    <item>\(\frac{1}{4}\)</item>
    <item>\(\frac{1}{3}\)</item>
    <item>\(\frac{1}{2}\)</item>
    <item>\(\frac{2}{3}\)</item>
    <item>\(\frac{3}{4}\)</item>
    <explanation>In twelfths they are 3, 4, 6, 8 and 9.</explanation>
  </question>

  <!-- Language -->
  <question type="single_choice" duration="20" category="Language" level="2">
    <text>What part of speech is “slowly”?</text>
    <choice>Adjective</choice>
    <choice>Noun</choice>
    <choice correct="true">Adverb</choice>
    <choice>Preposition</choice>
    <explanation>Many adverbs are made by adding “-ly” to an adjective.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="3">
    <text>Which word means about the same as “ephemeral”?</text>
    <choice>Eternal</choice>
    <choice>Delicate</choice>
    <choice>Ghostly</choice>
    <choice correct="true">Fleeting</choice>
    <explanation>“Ephemeral” comes from a Greek word meaning “lasting a day”.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="2">
    <text>Which word is the opposite of “scarce”?</text>
    <choice correct="true">Plentiful</choice>
    <choice>Fearless</choice>
    <choice>Narrow</choice>
    <choice>Meagre</choice>
    <explanation>Words with opposite meanings, like these two, are called antonyms.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="2">
    <text>Which of these words is a palindrome?</text>
    <choice>Lever</choice>
    <choice correct="true">Level</choice>
    <choice>Local</choice>
    <choice>Label</choice>
    <explanation>A palindrome reads the same in both directions, as does “never odd or even”.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="3">
    <text>From which language does the word “algebra” come?</text>
    <choice>Sanskrit</choice>
    <choice>Greek</choice>
    <choice correct="true">Arabic</choice>
    <choice>Hebrew</choice>
    <explanation>It comes from “al-jabr”, a word in the title of a ninth-century book by al-Khwarizmi.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="2">
    <text>From which language did English borrow “kindergarten”?</text>
    <choice>Danish</choice>
    <choice>Dutch</choice>
    <choice correct="true">German</choice>
    <choice>Swedish</choice>
    <explanation>Friedrich Fröbel coined the word, which means “children's garden”, in 1840.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="2">
    <text>From which language did English borrow “tsunami”?</text>
    <choice correct="true">Japanese</choice>
    <choice>Korean</choice>
    <choice>Hawaiian</choice>
    <choice>Malay</choice>
    <explanation>It joins the words for “harbour” and “wave”.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="2">
    <text>Which figure of speech is “I've told you a million times”?</text>
    <choice>Euphemism</choice>
    <choice>Oxymoron</choice>
    <choice>Simile</choice>
    <choice correct="true">Hyperbole</choice>
    <explanation>Hyperbole exaggerates on purpose to make a point.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Language" level="2">
    <text>Which figure of speech is “the moon smiled down on us”?</text>
    <choice>Understatement</choice>
    <choice correct="true">Personification</choice>
    <choice>Onomatopoeia</choice>
    <choice>Alliteration</choice>
    <explanation>Personification gives human actions or feelings to something that is not human.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="2">
    <text>Which figure of speech is “as brave as a lion”?</text>
    <choice correct="true">Simile</choice>
    <choice>Paradox</choice>
    <choice>Pun</choice>
    <choice>Oxymoron</choice>
    <explanation>A simile compares two things using “like” or “as”.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="3">
    <text>Which of these phrases is an oxymoron?</text>
    <choice>Bitter cold</choice>
    <choice correct="true">Deafening silence</choice>
    <choice>Heavy rain</choice>
    <choice>Golden sunshine</choice>
    <explanation>An oxymoron puts together two words that seem to contradict each other.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="2">
    <text>Which is the right way to spell the word meaning “needed”?</text>
    <choice>Necesary</choice>
    <choice>Neccesary</choice>
    <choice correct="true">Necessary</choice>
    <choice>Neccessary</choice>
    <explanation>Think of a shirt with one collar and two sleeves: a single C and a double S.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="3">
    <text>Which is the right way to spell the word meaning “make room for”?</text>
    <choice>Acomodate</choice>
    <choice>Acommodate</choice>
    <choice>Accomodate</choice>
    <choice correct="true">Accommodate</choice>
    <explanation>The word is roomy enough for both a double C and a double M.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="2">
    <text>Fill the gap: “The dog wagged ___ tail.”</text>
    <choice>it's</choice>
    <choice correct="true">its</choice>
    <choice>its'</choice>
    <choice>it</choice>
    <explanation>“Its” shows belonging, while “it's” is short for “it is” or “it has”.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="2">
    <text>Fill the gap: “I hope ___ coming to the party.”</text>
    <choice correct="true">they're</choice>
    <choice>there</choice>
    <choice>their</choice>
    <choice>theirs</choice>
    <explanation>The apostrophe in “they're” marks the missing letter of “they are”.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="1">
    <text>Which word sounds exactly like “knight”?</text>
    <choice>Knit</choice>
    <choice>Nought</choice>
    <choice>Kite</choice>
    <choice correct="true">Night</choice>
    <explanation>Words that sound alike but differ in meaning are called homophones.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="2">
    <text>What does the prefix “hydro-” mean?</text>
    <choice>Fire</choice>
    <choice>Air</choice>
    <choice correct="true">Water</choice>
    <choice>Earth</choice>
    <explanation>It comes from Greek and appears in words such as “hydroelectric”.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="2">
    <text>What is a group of lions called?</text>
    <choice>A troop</choice>
    <choice>A pack</choice>
    <choice correct="true">A pride</choice>
    <choice>A herd</choice>
    <explanation>Words for groups, like “pride”, “flock” and “swarm”, are called collective nouns.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="2">
    <text>What does “once in a blue moon” mean?</text>
    <choice>Every month</choice>
    <choice correct="true">Very rarely</choice>
    <choice>Without warning</choice>
    <choice>Late at night</choice>
    <explanation>It is an idiom: a phrase whose meaning cannot be worked out from its separate words.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="2">
    <text>Which of these languages is not descended from Latin?</text>
    <choice correct="true">German</choice>
    <choice>French</choice>
    <choice>Romanian</choice>
    <choice>Portuguese</choice>
    <explanation>German belongs to the Germanic family, along with English and Dutch.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Language" level="3">
    <text>Which sentence is in the passive voice?</text>
    <choice>The cake smells good.</choice>
    <choice>We were eating cake.</choice>
    <choice>She has baked a cake.</choice>
    <choice correct="true">The cake was eaten.</choice>
    <explanation>In the passive voice, the subject has the action done to it.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Language" shuffle="false" level="2">
    <text>True or false? The words “listen” and “silent” use exactly the same letters.</text>
    <choice correct="true">True</choice>
    <choice>False</choice>
    <explanation>Words made by rearranging each other's letters are called anagrams.</explanation>
  </question>
  <question type="numeric" duration="25" category="Language" level="1">
    <text>How many letters are in the English alphabet?</text>
    <answer>26</answer>
    <explanation>The word “alphabet” comes from alpha and beta, the first two Greek letters.</explanation>
  </question>
  <question type="numeric" duration="25" category="Language" level="2">
    <text>How many syllables are in the word “hippopotamus”?</text>
    <answer>5</answer>
    <explanation>It splits into hip-po-pot-a-mus, from the Greek for “river horse”.</explanation>
  </question>
  <question type="numeric" duration="25" category="Language" level="2">
    <text>How many days are in a fortnight?</text>
    <answer unit="days">14</answer>
    <explanation>The word is a shortening of the Old English for “fourteen nights”.</explanation>
  </question>
  <question type="numeric" duration="25" category="Language" level="2">
    <text>How many are in a baker's dozen?</text>
    <answer>13</answer>
    <explanation>Bakers are said to have added an extra loaf to avoid being punished for short weight.</explanation>
  </question>
  <question type="numeric" duration="25" category="Language" level="3">
    <text>How many years are “four score and seven”?</text>
    <answer unit="years">87</answer>
    <explanation>A score is twenty, and Lincoln opened the Gettysburg Address with this number.</explanation>
  </question>
  <question type="numeric" duration="25" category="Language" level="2">
    <text>How many dots are in an ellipsis?</text>
    <answer>3</answer>
    <explanation>An ellipsis shows that words are missing or that a thought trails off.</explanation>
  </question>
  <question type="numeric" duration="25" category="Language" level="2">
    <text>How many years does a bicentenary celebrate?</text>
    <answer unit="years">200</answer>
    <explanation>The word joins the Latin roots “bi-”, for two, and “cent-”, for a hundred.</explanation>
  </question>
  <question type="textual" duration="25" category="Language" level="1">
    <text>What is the plural of “goose”?</text>
    <answer>Geese</answer>
    <explanation>A few very old plurals change their vowel, as “feet” and “teeth” do too.</explanation>
  </question>
  <question type="textual" duration="25" category="Language" level="3">
    <text>What is the plural of “criterion”?</text>
    <answer>Criteria</answer>
    <answer>criterions</answer>
    <explanation>Like “phenomena”, the usual plural keeps its Greek ending.</explanation>
  </question>
  <question type="textual" duration="25" category="Language" level="1">
    <text>What is the past tense of “teach”?</text>
    <answer>Taught</answer>
    <explanation>It is an irregular verb, with the same “-aught” ending as “caught”, from “catch”.</explanation>
  </question>
  <question type="textual" duration="25" category="Language" level="2">
    <text>What is the superlative of the adjective “bad”?</text>
    <answer>Worst</answer>
    <explanation>“Bad”, “worse” and “worst” are irregular, like “good”, “better” and “best”.</explanation>
  </question>
  <question type="textual" duration="25" category="Language" level="2">
    <text>Which punctuation mark stands for the missing letter in “don't”?</text>
    <answer>Apostrophe</answer>
    <answer>an apostrophe</answer>
    <explanation>An apostrophe can mark missing letters or show that something belongs to someone.</explanation>
  </question>
  <question type="textual" duration="25" category="Language" level="2">
    <text>What is the last letter of the Greek alphabet called?</text>
    <answer>Omega</answer>
    <answer>Ω</answer>
    <explanation>Its name means “big O”, in contrast to omicron, the “little O”.</explanation>
  </question>
  <question type="textual" duration="25" category="Language" level="2">
    <text>Which system of raised dots lets people read with their fingers?</text>
    <answer>Braille</answer>
    <answer>braille system</answer>
    <answer>braille alphabet</answer>
    <explanation>Louis Braille devised it as a teenager, using cells of six dots.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="1">
    <text>What is the opposite of “big”?</text>
    <choice>Tall</choice>
    <choice>Huge</choice>
    <choice correct="true">Small</choice>
    <choice>Round</choice>
    <explanation>Words with opposite meanings are called antonyms.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="1">
    <text>Which word rhymes with “mouse”?</text>
    <choice>Cheese</choice>
    <choice>Moose</choice>
    <choice>Mice</choice>
    <choice correct="true">House</choice>
    <explanation>Both words end with the same sound.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="1">
    <text>Which of these is a doing word?</text>
    <choice correct="true">Jump</choice>
    <choice>Pencil</choice>
    <choice>Green</choice>
    <choice>Kitten</choice>
    <explanation>Words that say what someone does are verbs.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="1">
    <text>Which word always starts with a capital letter?</text>
    <choice>Lemon</choice>
    <choice correct="true">London</choice>
    <choice>Ladder</choice>
    <choice>Lake</choice>
    <explanation>The names of places and people are proper nouns.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="1">
    <text>Which word means nearly the same as “happy”?</text>
    <choice>Tired</choice>
    <choice>Sad</choice>
    <choice correct="true">Glad</choice>
    <choice>Brave</choice>
    <explanation>Words that mean nearly the same are synonyms.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="1">
    <text>In which book do you look up what a word means?</text>
    <choice>An atlas</choice>
    <choice>A diary</choice>
    <choice>A comic</choice>
    <choice correct="true">A dictionary</choice>
    <explanation>Its words are in alphabetical order.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language" level="1">
    <text>Which mark goes at the end of a question?</text>
    <choice correct="true">?</choice>
    <choice>!</choice>
    <choice>.</choice>
    <choice>,</choice>
    <explanation>It is called a question mark.</explanation>
  </question>
  <question type="numeric" duration="25" category="Language" level="1">
    <text>How many letters are in the word “elephant”?</text>
    <answer>8</answer>
    <explanation>They are e, l, e, p, h, a, n and t.</explanation>
  </question>
  <question type="numeric" duration="25" category="Language" level="1">
    <text>How many syllables are in “banana”?</text>
    <answer>3</answer>
    <explanation>Clap once for each: ba-na-na.</explanation>
  </question>
  <question type="textual" duration="30" category="Language" level="1">
    <text>What is the plural of “child”?</text>
    <answer>Children</answer>
    <explanation>A few words, like this one, do not just add “-s”.</explanation>
  </question>
  <question type="ordering" duration="40" category="Language" level="1">
    <text>Put these words in alphabetical order.</text>
    <item>Apple</item>
    <item>Boat</item>
    <item>Cat</item>
    <item>Moon</item>
    <item>Sun</item>
    <explanation>You only need to look at the first letter of each.</explanation>
  </question>
  <question type="matching" duration="40" category="Language" level="1">
    <text>Match each word with its opposite.</text>
    <pair><left>Day</left><right>Night</right></pair>
    <pair><left>Cold</left><right>Hot</right></pair>
    <pair><left>Up</left><right>Down</right></pair>
    <pair><left>Full</left><right>Empty</right></pair>
    <explanation>Each pair is a pair of antonyms.</explanation>
  </question>
  <question type="gaps" duration="30" category="Language" level="1">
    <text>Yesterday I <gap><choice>play</choice><choice correct="true">played</choice><choice>will play</choice></gap> in the park, and tomorrow I <gap><choice>gone</choice><choice>went</choice><choice correct="true">will go</choice></gap> to school.</text>
    <explanation>“Yesterday” needs the past, and “tomorrow” needs the future.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Language" level="1">
    <text>Which of these words describe what something is like?</text>
    <choice correct="true">Soft</choice>
    <choice>Run</choice>
    <choice correct="true">Red</choice>
    <choice>Pencil</choice>
    <explanation>Describing words are called adjectives.</explanation>
  </question>
  <question type="matching" duration="40" category="Language" level="2">
    <text>Match each word with its part of speech.</text>
    <pair><left>Mountain</left><right>Noun</right></pair>
    <pair><left>Write</left><right>Verb</right></pair>
    <pair><left>Noisy</left><right>Adjective</right></pair>
    <pair><left>They</left><right>Pronoun</right></pair>
    <spare>Preposition</spare>
    <explanation>A preposition would be “with” or “from”.</explanation>
  </question>

  <!-- Literature -->
  <question type="single_choice" duration="15" category="Literature" level="3">
    <text>Who wrote “Pride and Prejudice”?</text>
    <choice>Emily Brontë</choice>
    <choice correct="true">Jane Austen</choice>
    <choice>George Eliot</choice>
    <choice>Virginia Woolf</choice>
    <explanation>Published in 1813, it follows Elizabeth Bennet as she changes her mind about Mr Darcy.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="2">
    <text>Who wrote “Oliver Twist”?</text>
    <choice>Thomas Hardy</choice>
    <choice>Mark Twain</choice>
    <choice>Oscar Wilde</choice>
    <choice correct="true">Charles Dickens</choice>
    <explanation>Dickens drew on his own childhood poverty to attack the cruelty of the workhouse.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="2">
    <text>What does Don Quixote mistake for giants?</text>
    <choice correct="true">Windmills</choice>
    <choice>Oak trees</choice>
    <choice>Haystacks</choice>
    <choice>Church towers</choice>
    <explanation>The scene gave us “tilting at windmills”, which means fighting imaginary enemies.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="2">
    <text>Who wrote “Alice's Adventures in Wonderland”?</text>
    <choice>Edward Lear</choice>
    <choice>J. M. Barrie</choice>
    <choice correct="true">Lewis Carroll</choice>
    <choice>Kenneth Grahame</choice>
    <explanation>Lewis Carroll was the pen name of Charles Dodgson, who taught mathematics at Oxford.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="3">
    <text>Which Shakespeare character says “To be, or not to be”?</text>
    <choice>Othello</choice>
    <choice correct="true">Hamlet</choice>
    <choice>King Lear</choice>
    <choice>Macbeth</choice>
    <explanation>The prince of Denmark speaks the line while wondering whether life's troubles are worth bearing.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="2">
    <text>In which city is most of “Romeo and Juliet” set?</text>
    <choice correct="true">Verona</choice>
    <choice>Venice</choice>
    <choice>Rome</choice>
    <choice>Florence</choice>
    <explanation>Shakespeare makes it the home of two feuding families, the Montagues and the Capulets.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="3">
    <text>Who wrote “Frankenstein”?</text>
    <choice>H. G. Wells</choice>
    <choice>Edgar Allan Poe</choice>
    <choice>Bram Stoker</choice>
    <choice correct="true">Mary Shelley</choice>
    <explanation>In the novel, Frankenstein is the scientist, and his creature has no name.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="2">
    <text>What is the name of Captain Nemo's submarine?</text>
    <choice>Hispaniola</choice>
    <choice>Argo</choice>
    <choice correct="true">Nautilus</choice>
    <choice>Pequod</choice>
    <explanation>Jules Verne imagined it running on electricity, in a novel finished in 1870.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="3">
    <text>Who wrote “The Ugly Duckling”?</text>
    <choice>Charles Perrault</choice>
    <choice>Beatrix Potter</choice>
    <choice correct="true">Hans Christian Andersen</choice>
    <choice>The Brothers Grimm</choice>
    <explanation>The Danish author also wrote “The Little Mermaid” and “The Snow Queen”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="3">
    <text>Which island is Odysseus trying to get home to?</text>
    <choice>Crete</choice>
    <choice correct="true">Ithaca</choice>
    <choice>Rhodes</choice>
    <choice>Sicily</choice>
    <explanation>His voyage back from Troy takes ten years, while his wife Penelope waits for him.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="3">
    <text>Who wrote “Animal Farm”?</text>
    <choice correct="true">George Orwell</choice>
    <choice>Aldous Huxley</choice>
    <choice>William Golding</choice>
    <choice>John Steinbeck</choice>
    <explanation>Its tale of pigs who seize power is an allegory of the Russian Revolution and what followed.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="3">
    <text>In which book does Long John Silver appear?</text>
    <choice>Peter Pan</choice>
    <choice>Robinson Crusoe</choice>
    <choice>Gulliver's Travels</choice>
    <choice correct="true">Treasure Island</choice>
    <explanation>Robert Louis Stevenson's story grew out of a map of an imaginary island.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="3">
    <text>Down which river does Huckleberry Finn travel by raft?</text>
    <choice>Colorado</choice>
    <choice>Rio Grande</choice>
    <choice correct="true">Mississippi</choice>
    <choice>Hudson</choice>
    <explanation>Mark Twain knew the river well, having worked on it as a steamboat pilot.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="2">
    <text>What kind of animal is Wilbur in “Charlotte's Web”?</text>
    <choice correct="true">A pig</choice>
    <choice>A sheep</choice>
    <choice>A rat</choice>
    <choice>A goose</choice>
    <explanation>In E. B. White's story, the spider Charlotte saves him by weaving words above his pen.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="2">
    <text>Who is the hero of “The Hobbit”?</text>
    <choice>Peregrin Took</choice>
    <choice correct="true">Bilbo Baggins</choice>
    <choice>Samwise Gamgee</choice>
    <choice>Frodo Baggins</choice>
    <explanation>Tolkien's reluctant hero joins thirteen dwarves to win back their treasure from a dragon.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="2">
    <text>Who wrote “Matilda” and “The BFG”?</text>
    <choice>Enid Blyton</choice>
    <choice>Dr. Seuss</choice>
    <choice>C. S. Lewis</choice>
    <choice correct="true">Roald Dahl</choice>
    <explanation>Dahl invented hundreds of playful words, such as “snozzcumber”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="2">
    <text>Who wrote the poem “The Raven”?</text>
    <choice>Robert Frost</choice>
    <choice>Walt Whitman</choice>
    <choice correct="true">Edgar Allan Poe</choice>
    <choice>Emily Dickinson</choice>
    <explanation>In this poem of 1845, the bird answers every question with “Nevermore”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="3">
    <text>Which detective did Agatha Christie create?</text>
    <choice correct="true">Hercule Poirot</choice>
    <choice>Jules Maigret</choice>
    <choice>Philip Marlowe</choice>
    <choice>Father Brown</choice>
    <explanation>The Belgian detective solves his cases with what he calls his “little grey cells”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="3">
    <text>Who wrote “Things Fall Apart”?</text>
    <choice>Nadine Gordimer</choice>
    <choice>Ben Okri</choice>
    <choice>Wole Soyinka</choice>
    <choice correct="true">Chinua Achebe</choice>
    <explanation>The novel of 1958 shows an Igbo community in Nigeria as colonial rule arrives.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="3">
    <text>Who wrote “To Kill a Mockingbird”?</text>
    <choice>Sylvia Plath</choice>
    <choice correct="true">Harper Lee</choice>
    <choice>Toni Morrison</choice>
    <choice>Maya Angelou</choice>
    <explanation>It tells of an unjust trial in Alabama through the eyes of a girl called Scout.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" level="2">
    <text>Who tells the tales in “One Thousand and One Nights”?</text>
    <choice>Aladdin</choice>
    <choice>Ali Baba</choice>
    <choice>Sinbad</choice>
    <choice correct="true">Scheherazade</choice>
    <explanation>Each dawn she leaves a story unfinished so that the king will spare her for another day.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" shuffle="false" level="3">
    <text>True or false? The novelist George Eliot was a woman.</text>
    <choice correct="true">True</choice>
    <choice>False</choice>
    <explanation>Mary Ann Evans used a man's name so that her books would be taken seriously.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literature" level="3">
    <text>How many lines does a traditional sonnet have?</text>
    <answer>14</answer>
    <explanation>Shakespeare arranged his as three groups of four lines and a closing couplet.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literature" level="2">
    <text>In how many days does Phileas Fogg bet he can go around the world?</text>
    <answer unit="days">80</answer>
    <explanation>He wins because, by travelling east, he gains a day without noticing.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literature" level="1">
    <text>How many dwarfs take in Snow White?</text>
    <answer>7</answer>
    <explanation>In the tale published by the Brothers Grimm in 1812, the dwarfs have no names.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literature" level="2">
    <text>How many thieves does Ali Baba face, according to the story's title?</text>
    <answer>40</answer>
    <explanation>They hide their treasure in a cave that opens to the words “Open, sesame”.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literature" level="2">
    <text>How many lines does a limerick have?</text>
    <answer>5</answer>
    <explanation>The first, second and fifth lines share one rhyme, and the two short lines share another.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literature" level="2">
    <text>How many March sisters are there in “Little Women”?</text>
    <answer>4</answer>
    <explanation>Louisa May Alcott based Meg, Jo, Beth and Amy on herself and her sisters.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literature" level="3">
    <text>How many syllables are in a traditional English-language haiku?</text>
    <answer>17</answer>
    <explanation>This form from Japan is usually set out in three lines of five, seven and five.</explanation>
  </question>
  <question type="textual" duration="25" category="Literature" level="2">
    <text>Who wrote “Macbeth”?</text>
    <answer>William Shakespeare</answer>
    <answer>Shakespeare</answer>
    <explanation>Superstitious actors avoid its name and call it “the Scottish play”.</explanation>
  </question>
  <question type="textual" duration="25" category="Literature" level="2">
    <text>Which miser is visited by ghosts in “A Christmas Carol”?</text>
    <answer>Ebenezer Scrooge</answer>
    <answer>Scrooge</answer>
    <answer>Mr Scrooge</answer>
    <answer>Mr. Scrooge</answer>
    <answer>Ebenezer</answer>
    <explanation>His surname has become an everyday word for a stingy person.</explanation>
  </question>
  <question type="textual" duration="25" category="Literature" level="2">
    <text>Which magical land lies beyond the wardrobe in the books of C. S. Lewis?</text>
    <answer>Narnia</answer>
    <explanation>The four Pevensie children find it frozen in a winter cast by the White Witch.</explanation>
  </question>
  <question type="textual" duration="25" category="Literature" level="2">
    <text>Which detective lives at 221B Baker Street?</text>
    <answer>Sherlock Holmes</answer>
    <answer>Holmes</answer>
    <answer>Sherlock</answer>
    <explanation>Arthur Conan Doyle based him on a sharp-eyed doctor who had taught him in Edinburgh.</explanation>
  </question>
  <question type="textual" duration="25" category="Literature" level="1">
    <text>Which wooden puppet has a nose that grows when he lies?</text>
    <answer>Pinocchio</answer>
    <explanation>The Italian writer Carlo Collodi began publishing his adventures in 1881.</explanation>
  </question>
  <question type="textual" duration="25" category="Literature" level="2">
    <text>What is the name of the boy raised by wolves in “The Jungle Book”?</text>
    <answer>Mowgli</answer>
    <explanation>In Rudyard Kipling's stories, the bear Baloo teaches him the Law of the Jungle.</explanation>
  </question>
  <question type="textual" duration="25" category="Literature" level="3">
    <text>Which Greek poet is traditionally credited with the “Iliad”?</text>
    <answer>Homer</answer>
    <explanation>The poem covers a few weeks in the last year of the Trojan War.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literature" level="1">
    <text>What does Cinderella lose as she leaves the ball?</text>
    <choice>A glove</choice>
    <choice correct="true">A slipper</choice>
    <choice>Her crown</choice>
    <choice>A ring</choice>
    <explanation>The prince looks for her by trying it on every girl in the kingdom.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literature" level="1">
    <text>Whom does Little Red Riding Hood go to visit?</text>
    <choice>Her teacher</choice>
    <choice>Her cousin</choice>
    <choice correct="true">Her grandmother</choice>
    <choice>The king</choice>
    <explanation>On the way she meets the wolf.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literature" level="1">
    <text>Who beats the hare in the fable's race?</text>
    <choice>The fox</choice>
    <choice>The snail</choice>
    <choice>The ant</choice>
    <choice correct="true">The tortoise</choice>
    <explanation>The hare is so sure of winning that it takes a nap.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literature" level="1">
    <text>What does the Ugly Duckling grow up to be?</text>
    <choice correct="true">A swan</choice>
    <choice>A peacock</choice>
    <choice>A goose</choice>
    <choice>A rooster</choice>
    <explanation>He was never a duck, which is why he looked different.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literature" level="1">
    <text>Who comes out of Aladdin's lamp?</text>
    <choice>A dragon</choice>
    <choice correct="true">A genie</choice>
    <choice>A fairy</choice>
    <choice>An elf</choice>
    <explanation>He appears when someone rubs the lamp.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literature" level="1">
    <text>Which pirate is Peter Pan's enemy?</text>
    <choice>Blackbeard</choice>
    <choice>Long John Silver</choice>
    <choice correct="true">Captain Hook</choice>
    <choice>Sinbad</choice>
    <explanation>He is terrified of a crocodile that ticks.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literature" level="1">
    <text>Which poisoned fruit does Snow White bite?</text>
    <choice>A pear</choice>
    <choice>A plum</choice>
    <choice>A strawberry</choice>
    <choice correct="true">An apple</choice>
    <explanation>The queen gives it to her, disguised as an old woman.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literature" level="1">
    <text>Where can you borrow books?</text>
    <choice correct="true">A library</choice>
    <choice>A chemist's</choice>
    <choice>A bakery</choice>
    <choice>A supermarket</choice>
    <explanation>You bring them back so that others can read them.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literature" level="1">
    <text>Who draws the pictures in a book?</text>
    <choice>The reader</choice>
    <choice correct="true">The illustrator</choice>
    <choice>The narrator</choice>
    <choice>The librarian</choice>
    <explanation>The person who writes the words is the author.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Literature" level="1">
    <text>What is very long about Rapunzel?</text>
    <choice>Her nose</choice>
    <choice>Her neck</choice>
    <choice correct="true">Her hair</choice>
    <choice>Her dress</choice>
    <explanation>She lets it down from her tower for others to climb.</explanation>
  </question>
  <question type="ordering" duration="40" category="Literature" level="1">
    <text>Put the three little pigs' houses in order, weakest first.</text>
    <item>Straw</item>
    <item>Sticks</item>
    <item>Bricks</item>
    <explanation>The wolf blows the first two down.</explanation>
  </question>
  <question type="matching" duration="40" category="Literature" level="1">
    <text>Match each character with what they are known for.</text>
    <pair><left>Puss</left><right>Boots</right></pair>
    <pair><left>Jack</left><right>A beanstalk</right></pair>
    <pair><left>The Little Mermaid</left><right>A fish's tail</right></pair>
    <pair><left>Goldilocks</left><right>Three bears</right></pair>
    <explanation>All four come from old European tales.</explanation>
  </question>
  <question type="gaps" duration="30" category="Literature" level="1">
    <text>Many tales begin “Once upon a <gap><choice>day</choice><choice>hill</choice><choice correct="true">time</choice></gap>” and end “happily ever <gap><choice correct="true">after</choice><choice>more</choice><choice>since</choice></gap>”.</text>
    <explanation>These set phrases tell you that a story is starting or ending.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Literature" level="1">
    <text>Which of these creatures exist only in stories?</text>
    <choice correct="true">Unicorn</choice>
    <choice>Chameleon</choice>
    <choice correct="true">Ogre</choice>
    <choice>Bat</choice>
    <explanation>Chameleons and bats are real animals.</explanation>
  </question>
  <question type="matching" duration="40" category="Literature" level="3">
    <text>Match each book with its author.</text>
    <pair><left>Jane Eyre</left><right>Charlotte Brontë</right></pair>
    <pair><left>Moby-Dick</left><right>Herman Melville</right></pair>
    <pair><left>Dracula</left><right>Bram Stoker</right></pair>
    <pair><left>The Time Machine</left><right>H. G. Wells</right></pair>
    <explanation>All four were published in the 1800s.</explanation>
  </question>

  <!-- Art -->
  <question type="single_choice" duration="15" category="Art" level="3">
    <text>Who painted “Las Meninas” in 1656?</text>
    <choice>El Greco</choice>
    <choice correct="true">Velázquez</choice>
    <choice>Murillo</choice>
    <choice>Goya</choice>
    <explanation>He included himself in the picture, at work beside the young princess Margarita.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" level="2">
    <text>Who painted “The Starry Night” in 1889?</text>
    <choice correct="true">Vincent van Gogh</choice>
    <choice>Camille Pissarro</choice>
    <choice>Paul Cézanne</choice>
    <choice>Claude Monet</choice>
    <explanation>It was inspired by the view from his window at Saint-Rémy, in the south of France.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" level="2">
    <text>Who painted the ceiling of the Sistine Chapel?</text>
    <choice>Botticelli</choice>
    <choice>Raphael</choice>
    <choice correct="true">Michelangelo</choice>
    <choice>Leonardo da Vinci</choice>
    <explanation>He worked on it from scaffolding for four years, from 1508 to 1512.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art" level="3">
    <text>Who painted the melting clocks of “The Persistence of Memory”?</text>
    <choice>Pablo Picasso</choice>
    <choice>Joan Miró</choice>
    <choice>René Magritte</choice>
    <choice correct="true">Salvador Dalí</choice>
    <explanation>Dalí said that the idea came to him from a runny Camembert cheese.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" level="3">
    <text>Who painted “The Scream”?</text>
    <choice correct="true">Edvard Munch</choice>
    <choice>Paul Klee</choice>
    <choice>Henri Matisse</choice>
    <choice>Gustav Klimt</choice>
    <explanation>The Norwegian artist made several versions of this image of anxiety, starting in 1893.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art" level="3">
    <text>Which artist is famous for pictures of Campbell's soup cans?</text>
    <choice>Jackson Pollock</choice>
    <choice correct="true">Andy Warhol</choice>
    <choice>Roy Lichtenstein</choice>
    <choice>Edward Hopper</choice>
    <explanation>Pop artists like Warhol took their subjects from advertising and everyday products.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" level="3">
    <text>To which movement did Claude Monet belong?</text>
    <choice>Expressionism</choice>
    <choice>Romanticism</choice>
    <choice correct="true">Impressionism</choice>
    <choice>Surrealism</choice>
    <explanation>The Impressionists often painted outdoors to catch the changing light.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" level="3">
    <text>Which movement did Picasso and Braque start?</text>
    <choice>Futurism</choice>
    <choice correct="true">Cubism</choice>
    <choice>Dadaism</choice>
    <choice>Fauvism</choice>
    <explanation>Cubism shows an object from several viewpoints at once.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" level="3">
    <text>Who sculpted “The Thinker”?</text>
    <choice>Donatello</choice>
    <choice>Bernini</choice>
    <choice>Canova</choice>
    <choice correct="true">Rodin</choice>
    <explanation>The figure began as part of a much larger work, “The Gates of Hell”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" level="2">
    <text>In which country is the Taj Mahal?</text>
    <choice correct="true">India</choice>
    <choice>Pakistan</choice>
    <choice>Iran</choice>
    <choice>Egypt</choice>
    <explanation>The emperor Shah Jahan had this marble tomb built for his wife.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" level="2">
    <text>In which Spanish city is the Alhambra?</text>
    <choice>Seville</choice>
    <choice>Córdoba</choice>
    <choice correct="true">Granada</choice>
    <choice>Toledo</choice>
    <explanation>The palace's name comes from the Arabic for “the red one”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" level="3">
    <text>What is a painting made on wet plaster called?</text>
    <choice correct="true">Fresco</choice>
    <choice>Mosaic</choice>
    <choice>Pastel</choice>
    <choice>Gouache</choice>
    <explanation>As the plaster sets, it locks in the pigments and makes them part of the wall.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art" level="3">
    <text>Which style of building is known for pointed arches and flying buttresses?</text>
    <choice>Neoclassical</choice>
    <choice>Baroque</choice>
    <choice>Romanesque</choice>
    <choice correct="true">Gothic</choice>
    <explanation>Flying buttresses prop up the walls from outside, leaving room for huge windows.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" level="3">
    <text>Which classical order has columns topped with carved acanthus leaves?</text>
    <choice>Tuscan</choice>
    <choice>Doric</choice>
    <choice correct="true">Corinthian</choice>
    <choice>Ionic</choice>
    <explanation>Doric capitals are plain, Ionic ones have scrolls, and Corinthian ones look like baskets of leaves.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art" level="3">
    <text>Which artist is known for huge close-up paintings of flowers?</text>
    <choice>Bridget Riley</choice>
    <choice correct="true">Georgia O'Keeffe</choice>
    <choice>Mary Cassatt</choice>
    <choice>Barbara Hepworth</choice>
    <explanation>She painted them large so that even busy people would stop and look.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" level="3">
    <text>Who painted “The Night Watch”?</text>
    <choice>Caravaggio</choice>
    <choice correct="true">Rembrandt</choice>
    <choice>Titian</choice>
    <choice>Rubens</choice>
    <explanation>It got its nickname after layers of varnish and dirt had darkened the scene.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" level="3">
    <text>Who painted “Girl with a Pearl Earring”?</text>
    <choice>Holbein</choice>
    <choice>Van Eyck</choice>
    <choice>Rembrandt</choice>
    <choice correct="true">Vermeer</choice>
    <explanation>Fewer than forty paintings by this artist from Delft are known to survive.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" level="2">
    <text>From which country does Hokusai's print “The Great Wave” come?</text>
    <choice>Korea</choice>
    <choice>China</choice>
    <choice correct="true">Japan</choice>
    <choice>Vietnam</choice>
    <explanation>It was printed from wooden blocks, and Mount Fuji appears in the distance.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" level="3">
    <text>In which country are the prehistoric cave paintings of Lascaux?</text>
    <choice correct="true">France</choice>
    <choice>Spain</choice>
    <choice>Italy</choice>
    <choice>Belgium</choice>
    <explanation>Four teenagers came upon its painted horses, bulls and stags in 1940.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" level="2">
    <text>What does a still life usually show?</text>
    <choice>Sleeping people</choice>
    <choice>Quiet landscapes</choice>
    <choice correct="true">Everyday objects</choice>
    <choice>Ships at sea</choice>
    <explanation>Fruit, flowers and jugs keep still, so the artist can study light and texture at leisure.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art" level="3">
    <text>Which architect designed Fallingwater, a house built over a waterfall?</text>
    <choice correct="true">Frank Lloyd Wright</choice>
    <choice>Walter Gropius</choice>
    <choice>Christopher Wren</choice>
    <choice>Le Corbusier</choice>
    <explanation>Built in Pennsylvania in the 1930s, its terraces jut out over the stream.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" shuffle="false" level="2">
    <text>True or false? Many ancient Greek marble statues were once brightly painted.</text>
    <choice correct="true">True</choice>
    <choice>False</choice>
    <explanation>The paint wore off over the centuries, but traces of pigment can still be detected.</explanation>
  </question>
  <question type="numeric" duration="20" category="Art" level="2">
    <text>How many panels make up a triptych?</text>
    <answer>3</answer>
    <explanation>The two side panels are often hinged so that they close over the middle one.</explanation>
  </question>
  <question type="numeric" duration="20" category="Art" level="3">
    <text>How many people appear in Leonardo's “The Last Supper”?</text>
    <answer>13</answer>
    <explanation>Jesus sits at the centre, with the twelve apostles arranged in groups of three.</explanation>
  </question>
  <question type="numeric" duration="20" category="Art" level="3">
    <text>In what year did the Eiffel Tower open? (Within 5 years)</text>
    <answer tolerance="5">1889</answer>
    <explanation>It was built for the World's Fair of 1889, a century after the French Revolution began.</explanation>
  </question>
  <question type="numeric" duration="20" category="Art" level="1">
    <text>How many sides does the base of the Great Pyramid of Giza have?</text>
    <answer>4</answer>
    <explanation>The base is an almost perfect square, with sides that face north, south, east and west.</explanation>
  </question>
  <question type="numeric" duration="20" category="Art" level="2">
    <text>How many complete arms does the “Venus de Milo” still have?</text>
    <answer>0</answer>
    <explanation>The statue, found on a Greek island in 1820, reached the Louvre without its arms.</explanation>
  </question>
  <question type="numeric" duration="20" category="Art" level="3">
    <text>How many inks does standard full-colour printing use, counting black?</text>
    <answer>4</answer>
    <explanation>Tiny dots of cyan, magenta, yellow and black blend to imitate other colours.</explanation>
  </question>
  <question type="numeric" duration="25" category="Art" level="3">
    <text>How many metres tall is Michelangelo's “David”, without its pedestal? (Within 1 m)</text>
    <answer tolerance="1" unit="m">5.17</answer>
    <explanation>It stands just over five metres tall and was carved from a single block of marble.</explanation>
  </question>
  <question type="textual" duration="25" category="Art" level="2">
    <text>Who painted “Guernica”?</text>
    <answer>Pablo Picasso</answer>
    <answer>Picasso</answer>
    <answer>Pablo Ruiz Picasso</answer>
    <explanation>He painted it in black, white and grey in 1937, after the Basque town was bombed.</explanation>
  </question>
  <question type="textual" duration="25" category="Art" level="2">
    <text>Who painted the “Mona Lisa”?</text>
    <answer>Leonardo da Vinci</answer>
    <answer>Leonardo</answer>
    <answer>da Vinci</answer>
    <answer>Davinci</answer>
    <answer>Leonardo Davinci</answer>
    <explanation>Leonardo softened the outlines of her face with a smoky technique called sfumato.</explanation>
  </question>
  <question type="textual" duration="25" category="Art" level="2">
    <text>Which Mexican painter, famous for her self-portraits, lived in the Blue House?</text>
    <answer>Frida Kahlo</answer>
    <answer>Kahlo</answer>
    <answer>Frida</answer>
    <explanation>She took up painting seriously while recovering from a terrible bus accident.</explanation>
  </question>
  <question type="textual" duration="25" category="Art" level="3">
    <text>Which architect devoted much of his life to Barcelona's Sagrada Família?</text>
    <answer>Antoni Gaudí</answer>
    <answer>Gaudí</answer>
    <answer>Antonio Gaudí</answer>
    <explanation>Gaudí took his ideas from nature, and his columns branch like trees.</explanation>
  </question>
  <question type="textual" duration="25" category="Art" level="1">
    <text>What colour do you get by mixing blue and yellow paint?</text>
    <answer>Green</answer>
    <explanation>Each pigment absorbs part of the light, and green is what they both reflect.</explanation>
  </question>
  <question type="textual" duration="25" category="Art" level="2">
    <text>What is the Japanese art of paper folding called?</text>
    <answer>Origami</answer>
    <explanation>The name joins the Japanese words for “fold” and “paper”.</explanation>
  </question>
  <question type="textual" duration="25" category="Art" level="3">
    <text>Which temple of Athena crowns the Acropolis in Athens?</text>
    <answer>Parthenon</answer>
    <explanation>It was built of marble in the fifth century BC, in the time of Pericles.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art" level="1">
    <text>What do you get by mixing red and yellow paint?</text>
    <choice>Green</choice>
    <choice>Purple</choice>
    <choice>Grey</choice>
    <choice correct="true">Orange</choice>
    <explanation>More yellow makes it lighter.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art" level="1">
    <text>What do you get by mixing red and white paint?</text>
    <choice correct="true">Pink</choice>
    <choice>Brown</choice>
    <choice>Blue</choice>
    <choice>Black</choice>
    <explanation>White makes any colour paler.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art" level="1">
    <text>What is a picture of a person's face called?</text>
    <choice>A landscape</choice>
    <choice correct="true">A portrait</choice>
    <choice>A map</choice>
    <choice>A still life</choice>
    <explanation>When artists paint themselves, it is a self-portrait.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art" level="1">
    <text>Where do we go to see paintings and sculptures?</text>
    <choice>A stadium</choice>
    <choice>A market</choice>
    <choice correct="true">A museum</choice>
    <choice>An airport</choice>
    <explanation>Museums look after works of art so that they last for centuries.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art" level="1">
    <text>Which soft material are pots shaped from?</text>
    <choice>Marble</choice>
    <choice>Chalk</choice>
    <choice>Cardboard</choice>
    <choice correct="true">Clay</choice>
    <explanation>It is then baked in a kiln, and turns hard.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art" level="1">
    <text>What does a painter mix colours on?</text>
    <choice correct="true">A palette</choice>
    <choice>A frame</choice>
    <choice>An easel</choice>
    <choice>A sketchbook</choice>
    <explanation>It often has a hole for the thumb.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art" level="1">
    <text>Who designs houses and other buildings?</text>
    <choice>A sculptor</choice>
    <choice correct="true">An architect</choice>
    <choice>A baker</choice>
    <choice>A dancer</choice>
    <explanation>They draw them first as plans.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art" level="1">
    <text>What is a picture made of many small coloured tiles?</text>
    <choice>A watercolour</choice>
    <choice>A sketch</choice>
    <choice correct="true">A mosaic</choice>
    <choice>A tapestry</choice>
    <explanation>The Romans decorated their floors with them.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art" level="1">
    <text>What is a painting of hills, fields or rivers called?</text>
    <choice>A portrait</choice>
    <choice>A cartoon</choice>
    <choice>A poster</choice>
    <choice correct="true">A landscape</choice>
    <explanation>Many painters go outdoors to paint them.</explanation>
  </question>
  <question type="textual" duration="30" category="Art" level="1">
    <text>What colour do you get by mixing black and white paint?</text>
    <answer>Grey</answer>
    <answer>Gray</answer>
    <explanation>The more white you add, the paler it gets.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Art" level="1">
    <text>Which of these are warm colours?</text>
    <choice correct="true">Red</choice>
    <choice correct="true">Yellow</choice>
    <choice>Green</choice>
    <choice correct="true">Orange</choice>
    <choice>Blue</choice>
    <explanation>They are called warm because they remind us of fire and sunshine.</explanation>
  </question>
  <question type="matching" duration="40" category="Art" level="1">
    <text>Match each artist with a tool.</text>
    <pair><left>Painter</left><right>Brush</right></pair>
    <pair><left>Photographer</left><right>Camera</right></pair>
    <pair><left>Sculptor</left><right>Chisel</right></pair>
    <pair><left>Cartoonist</left><right>Pencil</right></pair>
    <explanation>A chisel is struck with a mallet to carve stone.</explanation>
  </question>
  <question type="ordering" duration="40" category="Art" level="1">
    <text>Put these colours in rainbow order, starting with red.</text>
    <item>Red</item>
    <item>Orange</item>
    <item>Yellow</item>
    <item>Green</item>
    <item>Blue</item>
    <explanation>After blue come indigo and violet.</explanation>
  </question>
  <question type="gaps" duration="30" category="Art" level="1">
    <text>Red and blue paint make <gap><choice>green</choice><choice>orange</choice><choice correct="true">purple</choice></gap>; to make it paler, add <gap><choice>black</choice><choice>brown</choice><choice correct="true">white</choice></gap>.</text>
    <explanation>Purple, orange and green are secondary colours.</explanation>
  </question>
  <question type="ordering" duration="40" category="Art" level="3">
    <text>Put these styles in order, earliest first.</text>
    <item>Romanesque</item>
    <item>Gothic</item>
    <item>Renaissance</item>
    <item>Baroque</item>
    <item>Impressionism</item>
    <explanation>They run from the 11th century to the 19th.</explanation>
  </question>

  <!-- Music -->
  <question type="single_choice" duration="15" category="Music" level="3">
    <text>Who composed the violin concertos called “The Four Seasons”?</text>
    <choice>Bach</choice>
    <choice correct="true">Vivaldi</choice>
    <choice>Paganini</choice>
    <choice>Handel</choice>
    <explanation>The music imitates birdsong, thunderstorms and even chattering teeth.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="3">
    <text>Who composed the ballet “Swan Lake”?</text>
    <choice>Rachmaninoff</choice>
    <choice>Prokofiev</choice>
    <choice>Stravinsky</choice>
    <choice correct="true">Tchaikovsky</choice>
    <explanation>The Russian composer also wrote “The Nutcracker” and “The Sleeping Beauty”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="2">
    <text>Which of these string instruments plays the lowest notes?</text>
    <choice>Viola</choice>
    <choice>Mandolin</choice>
    <choice correct="true">Double bass</choice>
    <choice>Cello</choice>
    <explanation>A longer, heavier string vibrates more slowly and so sounds lower.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="2">
    <text>Which of these is a brass instrument?</text>
    <choice correct="true">Trombone</choice>
    <choice>Clarinet</choice>
    <choice>Bassoon</choice>
    <choice>Oboe</choice>
    <explanation>A trombonist changes note with a slide that makes the tube longer or shorter.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="2">
    <text>Which of these singing voices is the highest?</text>
    <choice>Contralto</choice>
    <choice>Tenor</choice>
    <choice>Baritone</choice>
    <choice correct="true">Soprano</choice>
    <explanation>The name comes from the Italian “sopra”, meaning “above”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="2">
    <text>What does “forte” tell a musician to do?</text>
    <choice>Play smoothly</choice>
    <choice correct="true">Play loudly</choice>
    <choice>Play quickly</choice>
    <choice>Play it again</choice>
    <explanation>It is written as “f”, and its opposite is “piano”, meaning soft.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="3">
    <text>Which of these tempo markings is the fastest?</text>
    <choice correct="true">Presto</choice>
    <choice>Adagio</choice>
    <choice>Largo</choice>
    <choice>Andante</choice>
    <explanation>From slowest to fastest, the order is largo, adagio, andante, presto.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="3">
    <text>Which sign raises a note by a semitone, or half step?</text>
    <choice>Fermata</choice>
    <choice correct="true">Sharp</choice>
    <choice>Flat</choice>
    <choice>Slur</choice>
    <explanation>A sharp (♯) raises a note by a semitone, and a flat (♭) lowers it.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="2">
    <text>Which country is the home of flamenco?</text>
    <choice>Portugal</choice>
    <choice>Italy</choice>
    <choice>Argentina</choice>
    <choice correct="true">Spain</choice>
    <explanation>This blend of song, guitar and dance grew up in Andalusia and owes much to the Roma.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="2">
    <text>In which country did reggae begin?</text>
    <choice>Cuba</choice>
    <choice>Brazil</choice>
    <choice correct="true">Jamaica</choice>
    <choice>Barbados</choice>
    <explanation>It emerged in the late 1960s, and Bob Marley carried it around the world.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="2">
    <text>Which country is the home of mariachi music?</text>
    <choice>Colombia</choice>
    <choice>Peru</choice>
    <choice correct="true">Mexico</choice>
    <choice>Spain</choice>
    <explanation>A typical band has violins, trumpets and a big bass guitar called a guitarrón.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="3">
    <text>From which country does the sitar come?</text>
    <choice>Greece</choice>
    <choice>Japan</choice>
    <choice>Egypt</choice>
    <choice correct="true">India</choice>
    <explanation>Beneath its played strings lie others that ring in sympathy, giving a shimmering sound.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="3">
    <text>Which city is known as the birthplace of jazz?</text>
    <choice>San Francisco</choice>
    <choice correct="true">New Orleans</choice>
    <choice>New York</choice>
    <choice>Nashville</choice>
    <explanation>African American musicians there blended blues, ragtime and marching-band music.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="2">
    <text>In which city were the Beatles formed?</text>
    <choice correct="true">Liverpool</choice>
    <choice>Glasgow</choice>
    <choice>London</choice>
    <choice>Manchester</choice>
    <explanation>Before they were famous, they often played in a cellar there called the Cavern Club.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="2">
    <text>Which instrument was Louis Armstrong famous for playing?</text>
    <choice>Piano</choice>
    <choice>Saxophone</choice>
    <choice>Clarinet</choice>
    <choice correct="true">Trumpet</choice>
    <explanation>His playing helped make the improvised solo the heart of jazz.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="2">
    <text>What kind of instruments are timpani?</text>
    <choice correct="true">Drums</choice>
    <choice>Flutes</choice>
    <choice>Bells</choice>
    <choice>Horns</choice>
    <explanation>Also called kettledrums, they can be tuned to particular notes, often with a pedal.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="3">
    <text>Who composed “Messiah”, with its “Hallelujah” chorus?</text>
    <choice>Haydn</choice>
    <choice correct="true">Handel</choice>
    <choice>Elgar</choice>
    <choice>Purcell</choice>
    <explanation>He wrote it in about three and a half weeks, and it was first performed in Dublin in 1742.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="3">
    <text>Who composed the opera “Carmen”?</text>
    <choice>Puccini</choice>
    <choice>Wagner</choice>
    <choice correct="true">Bizet</choice>
    <choice>Verdi</choice>
    <explanation>Although set in Seville, it is sung in French and opened in Paris in 1875.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="3">
    <text>For which instrument did Chopin write most of his music?</text>
    <choice correct="true">Piano</choice>
    <choice>Organ</choice>
    <choice>Harp</choice>
    <choice>Violin</choice>
    <explanation>His mazurkas and polonaises are based on dances from his native Poland.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" level="3">
    <text>Who composed “Rhapsody in Blue”?</text>
    <choice>Scott Joplin</choice>
    <choice>Duke Ellington</choice>
    <choice correct="true">George Gershwin</choice>
    <choice>Aaron Copland</choice>
    <explanation>This 1924 blend of jazz and concert music opens with a long clarinet slide.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Music" level="2">
    <text>What does it mean to sing “a cappella”?</text>
    <choice>Without sheet music</choice>
    <choice>Very quietly</choice>
    <choice>Without rehearsing</choice>
    <choice correct="true">Without instruments</choice>
    <explanation>The phrase is Italian for “in chapel style”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" shuffle="false" level="3">
    <text>True or false? The saxophone belongs to the woodwind family.</text>
    <choice correct="true">True</choice>
    <choice>False</choice>
    <explanation>Although it is made of metal, its sound comes from a reed, like a clarinet's.</explanation>
  </question>
  <question type="numeric" duration="20" category="Music" level="1">
    <text>How many lines does a standard musical staff, or stave, have?</text>
    <answer>5</answer>
    <explanation>Notes sit on the five lines and in the four spaces between them.</explanation>
  </question>
  <question type="numeric" duration="20" category="Music" level="1">
    <text>How many strings does a classical guitar have?</text>
    <answer>6</answer>
    <explanation>From lowest to highest, they are tuned to E, A, D, G, B and E.</explanation>
  </question>
  <question type="numeric" duration="20" category="Music" level="2">
    <text>How many strings does a violin have?</text>
    <answer>4</answer>
    <explanation>They are tuned to G, D, A and E, each a fifth above the one before.</explanation>
  </question>
  <question type="numeric" duration="20" category="Music" level="3">
    <text>How many keys does a standard piano have?</text>
    <answer>88</answer>
    <explanation>There are 52 white keys and 36 black ones, spanning just over seven octaves.</explanation>
  </question>
  <question type="numeric" duration="20" category="Music" level="2">
    <text>How many musicians play in a quintet?</text>
    <answer>5</answer>
    <explanation>The word comes from the Latin “quintus”, meaning “fifth”.</explanation>
  </question>
  <question type="numeric" duration="20" category="Music" level="3">
    <text>How many semitones, or half steps, are in an octave?</text>
    <answer>12</answer>
    <explanation>On a piano they match seven white keys and five black ones.</explanation>
  </question>
  <question type="numeric" duration="20" category="Music" level="2">
    <text>How many beats are in each bar of a waltz?</text>
    <answer>3</answer>
    <explanation>One strong beat followed by two weak ones gives the dance its lilt.</explanation>
  </question>
  <question type="textual" duration="25" category="Music" level="1">
    <text>Which note comes straight after “re” in the sol-fa scale?</text>
    <answer>Mi</answer>
    <answer>me</answer>
    <explanation>Most of these note names come from the syllables of a medieval Latin hymn.</explanation>
  </question>
  <question type="textual" duration="25" category="Music" level="2">
    <text>Which composer, by then almost deaf, put the “Ode to Joy” in his Ninth Symphony?</text>
    <answer>Ludwig van Beethoven</answer>
    <answer>Beethoven</answer>
    <answer>van Beethoven</answer>
    <answer>Ludwig Beethoven</answer>
    <explanation>The symphony was first heard in Vienna in 1824, with words by the poet Schiller.</explanation>
  </question>
  <question type="textual" duration="25" category="Music" level="2">
    <text>Which composer, born in Salzburg, wrote “The Magic Flute”?</text>
    <answer>Wolfgang Amadeus Mozart</answer>
    <answer>Mozart</answer>
    <answer>Amadeus Mozart</answer>
    <answer>Wolfgang Mozart</answer>
    <answer>W. A. Mozart</answer>
    <explanation>Mozart was composing by the age of five and finished this opera in 1791, the year he died.</explanation>
  </question>
  <question type="textual" duration="25" category="Music" level="2">
    <text>What is the stick used to conduct an orchestra called?</text>
    <answer>Baton</answer>
    <answer>a baton</answer>
    <answer>conductor's baton</answer>
    <answer>a conductor's baton</answer>
    <explanation>The word is French for “stick”, and the baton makes the beat easier to see.</explanation>
  </question>
  <question type="textual" duration="25" category="Music" level="2">
    <text>Which device ticks a steady beat to help musicians keep time?</text>
    <answer>Metronome</answer>
    <answer>a metronome</answer>
    <explanation>It is set in beats per minute, so at 60 it ticks once a second.</explanation>
  </question>
  <question type="textual" duration="25" category="Music" level="2">
    <text>Which singer was known as the King of Rock and Roll?</text>
    <answer>Elvis Presley</answer>
    <answer>Elvis</answer>
    <answer>Presley</answer>
    <answer>Elvis Aaron Presley</answer>
    <explanation>He began recording in Memphis in 1954, mixing blues, gospel and country.</explanation>
  </question>
  <question type="textual" duration="25" category="Music" level="2">
    <text>Which wind instrument with drones and a chanter is a symbol of Scotland?</text>
    <answer>Bagpipes</answer>
    <answer>bagpipe</answer>
    <answer>bag pipes</answer>
    <answer>Highland bagpipes</answer>
    <answer>Great Highland bagpipes</answer>
    <answer>Highland bagpipe</answer>
    <answer>Great Highland bagpipe</answer>
    <answer>pipes</answer>
    <explanation>The bag stores air, so the sound carries on while the piper takes a breath.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Music" level="1">
    <text>Which instrument has black and white keys?</text>
    <choice correct="true">Piano</choice>
    <choice>Violin</choice>
    <choice>Trumpet</choice>
    <choice>Guitar</choice>
    <explanation>Each key moves a little hammer that strikes strings.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Music" level="1">
    <text>Which instrument is played with sticks?</text>
    <choice>Flute</choice>
    <choice correct="true">Drum</choice>
    <choice>Guitar</choice>
    <choice>Accordion</choice>
    <explanation>It sounds because its skin shakes when it is hit.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Music" level="1">
    <text>What is a group of people who sing together called?</text>
    <choice>A team</choice>
    <choice>A herd</choice>
    <choice correct="true">A choir</choice>
    <choice>An audience</choice>
    <explanation>A choir mixes high and low voices.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Music" level="1">
    <text>Which instrument do you shake to play?</text>
    <choice>Clarinet</choice>
    <choice>Cello</choice>
    <choice>Tuba</choice>
    <choice correct="true">Maracas</choice>
    <explanation>They have seeds or beads inside.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Music" level="1">
    <text>What is a lullaby for?</text>
    <choice correct="true">Helping a baby sleep</choice>
    <choice>Marching</choice>
    <choice>Cheering on a team</choice>
    <choice>Waking up</choice>
    <explanation>That is why lullabies are slow and gentle.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Music" level="1">
    <text>Who leads the players in an orchestra?</text>
    <choice>The referee</choice>
    <choice correct="true">The conductor</choice>
    <choice>The captain</choice>
    <choice>The usher</choice>
    <explanation>Their movements show how fast and how loud to play.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Music" level="1">
    <text>What helps a singer's voice sound louder?</text>
    <choice>A music stand</choice>
    <choice>A tuning fork</choice>
    <choice correct="true">A microphone</choice>
    <choice>A curtain</choice>
    <explanation>It picks up the voice and sends it to loudspeakers.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Music" level="1">
    <text>Which metal instrument is named after a shape?</text>
    <choice>Cymbal</choice>
    <choice>Cowbell</choice>
    <choice>Saxophone</choice>
    <choice correct="true">Triangle</choice>
    <explanation>It hangs from a loop and is struck with a small rod.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Music" level="1">
    <text>What is the special song of a country called?</text>
    <choice correct="true">An anthem</choice>
    <choice>A carol</choice>
    <choice>A chorus</choice>
    <choice>A nursery rhyme</choice>
    <explanation>It is played, for example, before the national team's matches.</explanation>
  </question>
  <question type="numeric" duration="25" category="Music" level="1">
    <text>How many people sing in a duet?</text>
    <answer>2</answer>
    <explanation>Three singers make a trio.</explanation>
  </question>
  <question type="ordering" duration="40" category="Music" level="1">
    <text>Put these notes in order, going up from “do”.</text>
    <item>Do</item>
    <item>Re</item>
    <item>Mi</item>
    <item>Fa</item>
    <item>So</item>
    <explanation>The scale goes on with “la” and “ti”.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Music" level="1">
    <text>Which of these instruments have strings?</text>
    <choice correct="true">Guitar</choice>
    <choice correct="true">Violin</choice>
    <choice>Trumpet</choice>
    <choice correct="true">Harp</choice>
    <choice>Flute</choice>
    <explanation>You blow into a flute or a trumpet.</explanation>
  </question>
  <question type="matching" duration="40" category="Music" level="1">
    <text>Match each instrument with how it is played.</text>
    <pair><left>Recorder</left><right>Blowing</right></pair>
    <pair><left>Bass drum</left><right>Hitting</right></pair>
    <pair><left>Guitar</left><right>Plucking</right></pair>
    <explanation>These are the three families: wind, percussion and strings.</explanation>
  </question>
  <question type="gaps" duration="30" category="Music" level="1">
    <text>A small bird's song is <gap><choice correct="true">high</choice><choice>low</choice></gap>, and a lion's roar is <gap><choice>high</choice><choice correct="true">low</choice></gap>.</text>
    <explanation>Small things usually vibrate faster, so they sound higher.</explanation>
  </question>
  <question type="ordering" duration="40" category="Music" level="2">
    <text>Put these instruments in order, smallest first.</text>
    <item>Violin</item>
    <item>Viola</item>
    <item>Cello</item>
    <item>Double bass</item>
    <explanation>The bigger the instrument, the lower it sounds.</explanation>
  </question>

  <!-- Sport and games -->
  <question type="single_choice" duration="15" category="Sport and games" level="3">
    <text>Which country won the first football (soccer) World Cup, in 1930?</text>
    <choice>Italy</choice>
    <choice correct="true">Uruguay</choice>
    <choice>Brazil</choice>
    <choice>Argentina</choice>
    <explanation>The hosts beat Argentina 4–2 in the final in Montevideo.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="3">
    <text>Which city held the first modern Olympic Games?</text>
    <choice>Rome</choice>
    <choice correct="true">Athens</choice>
    <choice>Paris</choice>
    <choice>London</choice>
    <explanation>They took place in 1896, after a campaign led by Pierre de Coubertin.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="3">
    <text>In which sport do England and Australia compete for the Ashes?</text>
    <choice>Rowing</choice>
    <choice>Tennis</choice>
    <choice>Golf</choice>
    <choice correct="true">Cricket</choice>
    <explanation>The name comes from a joke obituary for English cricket, printed after a defeat in 1882.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="2">
    <text>Which chess piece moves only diagonally?</text>
    <choice>Rook</choice>
    <choice>Queen</choice>
    <choice correct="true">Bishop</choice>
    <choice>Knight</choice>
    <explanation>That is why each bishop spends the whole game on squares of one colour.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="2">
    <text>Which two chess pieces move in castling?</text>
    <choice correct="true">King and rook</choice>
    <choice>King and queen</choice>
    <choice>King and bishop</choice>
    <choice>Queen and rook</choice>
    <explanation>The king moves two squares towards the rook, which then hops to its other side.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="2">
    <text>On which surface is tennis played at Wimbledon?</text>
    <choice>Clay</choice>
    <choice correct="true">Grass</choice>
    <choice>Carpet</choice>
    <choice>Concrete</choice>
    <explanation>The tournament dates from 1877, and its lawns give a low, fast bounce.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="2">
    <text>What colour is the overall leader's jersey in the Tour de France?</text>
    <choice>White</choice>
    <choice>Pink</choice>
    <choice>Green</choice>
    <choice correct="true">Yellow</choice>
    <explanation>Introduced in 1919, it matched the paper of the newspaper that ran the race.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="2">
    <text>In which country was judo created?</text>
    <choice>Thailand</choice>
    <choice>Korea</choice>
    <choice correct="true">Japan</choice>
    <choice>China</choice>
    <explanation>Jigoro Kano founded it in 1882, and its name means “the gentle way”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="3">
    <text>In which sport is the Stanley Cup awarded?</text>
    <choice correct="true">Ice hockey</choice>
    <choice>Baseball</choice>
    <choice>Lacrosse</choice>
    <choice>Basketball</choice>
    <explanation>It was donated in 1892 by Lord Stanley, the governor general of Canada.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="2">
    <text>Which sport is played with a shuttlecock?</text>
    <choice correct="true">Badminton</choice>
    <choice>Lacrosse</choice>
    <choice>Squash</choice>
    <choice>Croquet</choice>
    <explanation>A traditional shuttlecock has sixteen feathers fixed in a cork base.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="3">
    <text>Which sport has a position called shortstop?</text>
    <choice>Rugby</choice>
    <choice>Volleyball</choice>
    <choice>Netball</choice>
    <choice correct="true">Baseball</choice>
    <explanation>The shortstop fields between second and third base, where many balls are hit.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="2">
    <text>In which sport can you score a birdie?</text>
    <choice>Archery</choice>
    <choice>Polo</choice>
    <choice correct="true">Golf</choice>
    <choice>Tennis</choice>
    <explanation>A birdie means finishing a hole in one stroke under par.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="3">
    <text>Which sport uses the foil, the épée and the sabre?</text>
    <choice>Biathlon</choice>
    <choice correct="true">Fencing</choice>
    <choice>Kendo</choice>
    <choice>Archery</choice>
    <explanation>Hits are detected electrically, because they are often too quick to see.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Sport and games" level="2">
    <text>Which three sports make up a triathlon?</text>
    <choice>Swimming, cycling, climbing</choice>
    <choice>Cycling, shooting, running</choice>
    <choice correct="true">Swimming, cycling, running</choice>
    <choice>Swimming, rowing, running</choice>
    <explanation>They come in that order, and the clock keeps going during the changeovers.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="2">
    <text>In which stroke do swimmers start a race already in the water?</text>
    <choice>Front crawl</choice>
    <choice correct="true">Backstroke</choice>
    <choice>Breaststroke</choice>
    <choice>Butterfly</choice>
    <explanation>They hold on to grips and push off from the wall with their feet.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Sport and games" level="3">
    <text>Which sport has a libero, who wears a different shirt from the rest of the team?</text>
    <choice>Basketball</choice>
    <choice>Handball</choice>
    <choice>Water polo</choice>
    <choice correct="true">Volleyball</choice>
    <explanation>The libero specialises in receiving and defending, and is not allowed to block.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="3">
    <text>Who invented basketball in 1891?</text>
    <choice correct="true">James Naismith</choice>
    <choice>Abner Doubleday</choice>
    <choice>William Morgan</choice>
    <choice>Walter Camp</choice>
    <explanation>He wanted an indoor game for winter and used peach baskets as goals.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="3">
    <text>In which sport do players sweep the ice in front of a sliding stone?</text>
    <choice>Bandy</choice>
    <choice correct="true">Curling</choice>
    <choice>Luge</choice>
    <choice>Skeleton</choice>
    <explanation>Sweeping reduces friction, so the stone travels farther and straighter.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="3">
    <text>In which country was the Rubik's Cube invented?</text>
    <choice>Germany</choice>
    <choice>Poland</choice>
    <choice>Sweden</choice>
    <choice correct="true">Hungary</choice>
    <explanation>Ernő Rubik, who taught architecture and design in Budapest, made it in 1974.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="3">
    <text>In which sport did Nadia Comăneci score a perfect ten in 1976?</text>
    <choice>Dressage</choice>
    <choice>Figure skating</choice>
    <choice correct="true">Gymnastics</choice>
    <choice>Diving</choice>
    <explanation>She was fourteen, and the scoreboard, not built to show a ten, displayed “1.00”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" level="3">
    <text>Which country's rugby team made the haka famous?</text>
    <choice correct="true">New Zealand</choice>
    <choice>Australia</choice>
    <choice>South Africa</choice>
    <choice>Scotland</choice>
    <explanation>The haka is a ceremonial dance of the Māori people.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" shuffle="false" level="2">
    <text>True or false? In chess, Black makes the first move.</text>
    <choice>True</choice>
    <choice correct="true">False</choice>
    <explanation>White always moves first, which gives a small advantage.</explanation>
  </question>
  <question type="numeric" duration="20" category="Sport and games" level="1">
    <text>How many players does a full football (soccer) team have on the pitch?</text>
    <answer>11</answer>
    <explanation>There are ten outfield players and a goalkeeper, who may handle the ball in the penalty area.</explanation>
  </question>
  <question type="numeric" duration="20" category="Sport and games" level="2">
    <text>How many small squares are on a chessboard?</text>
    <answer>64</answer>
    <explanation>It has eight rows of eight, and each player should have a light corner square on the right.</explanation>
  </question>
  <question type="numeric" duration="20" category="Sport and games" level="1">
    <text>How many rings are on the Olympic flag?</text>
    <answer>5</answer>
    <explanation>The linked rings stand for the coming together of athletes from all over the world.</explanation>
  </question>
  <question type="numeric" duration="20" category="Sport and games" level="3">
    <text>How long is a marathon, in kilometres? (Within 0.5 km)</text>
    <answer tolerance="0.5" unit="km">42.2</answer>
    <explanation>The exact distance, 26 miles and 385 yards, was first used at the London Games of 1908.</explanation>
  </question>
  <question type="numeric" duration="20" category="Sport and games" level="2">
    <text>How many cards are in a standard deck, without jokers?</text>
    <answer>52</answer>
    <explanation>There are four suits of thirteen cards each.</explanation>
  </question>
  <question type="numeric" duration="20" category="Sport and games" level="2">
    <text>What do the opposite faces of an ordinary die add up to?</text>
    <answer>7</answer>
    <explanation>The 1 is opposite the 6, the 2 opposite the 5, and the 3 opposite the 4.</explanation>
  </question>
  <question type="numeric" duration="20" category="Sport and games" level="2">
    <text>How many metres long is an Olympic swimming pool?</text>
    <answer unit="m">50</answer>
    <explanation>A 100-metre race is therefore one length out and one length back.</explanation>
  </question>
  <question type="textual" duration="25" category="Sport and games" level="2">
    <text>Which chess piece moves in an L shape?</text>
    <answer>Knight</answer>
    <answer>a knight</answer>
    <answer>knights</answer>
    <answer>horse</answer>
    <explanation>The knight can jump over other pieces, and it lands on the opposite colour every move.</explanation>
  </question>
  <question type="textual" duration="25" category="Sport and games" level="2">
    <text>By what name is the footballer Edson Arantes do Nascimento better known?</text>
    <answer>Pelé</answer>
    <explanation>Pelé won the World Cup with Brazil in 1958, 1962 and 1970.</explanation>
  </question>
  <question type="textual" duration="25" category="Sport and games" level="2">
    <text>What word is used for a score of zero in a game of tennis?</text>
    <answer>Love</answer>
    <explanation>Points in a game go love, fifteen, thirty, forty, and forty-all is called deuce.</explanation>
  </question>
  <question type="textual" duration="30" category="Sport and games" level="2">
    <text>Which puzzle asks you to fill a 9 × 9 grid with no digit repeated in any row, column or box?</text>
    <answer>Sudoku</answer>
    <answer>a sudoku</answer>
    <answer>su doku</answer>
    <explanation>It became popular in Japan and is solved by logic, with no arithmetic at all.</explanation>
  </question>
  <question type="textual" duration="25" category="Sport and games" level="2">
    <text>Which Jamaican sprinter won the Olympic 100 metres in 2008, 2012 and 2016?</text>
    <answer>Usain Bolt</answer>
    <answer>Bolt</answer>
    <explanation>Bolt also won the 200 metres at each of those three Games.</explanation>
  </question>
  <question type="textual" duration="25" category="Sport and games" level="2">
    <text>What is it called when a bowler knocks down all ten pins with the first ball?</text>
    <answer>Strike</answer>
    <answer>a strike</answer>
    <explanation>A strike scores ten, plus whatever the next two balls knock down.</explanation>
  </question>
  <question type="textual" duration="25" category="Sport and games" level="2">
    <text>In which Japanese sport do two large wrestlers meet in a ring called a dohyo?</text>
    <answer>Sumo</answer>
    <answer>sumo wrestling</answer>
    <explanation>A wrestler loses by leaving the ring or touching the ground with anything but the soles of his feet.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Sport and games" level="1">
    <text>Which football (soccer) player may stop the ball with their hands?</text>
    <choice>Striker</choice>
    <choice correct="true">Goalkeeper</choice>
    <choice>Defender</choice>
    <choice>Midfielder</choice>
    <explanation>They may do so only inside their own penalty area.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Sport and games" level="1">
    <text>In which sport do you throw the ball through a high hoop?</text>
    <choice>Rugby</choice>
    <choice>Tennis</choice>
    <choice correct="true">Basketball</choice>
    <choice>Hockey</choice>
    <explanation>The first hoops were peach baskets.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Sport and games" level="1">
    <text>Which medal does an Olympic winner get?</text>
    <choice>Silver</choice>
    <choice>Bronze</choice>
    <choice>Copper</choice>
    <choice correct="true">Gold</choice>
    <explanation>Silver is for second place, and bronze for third.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Sport and games" level="1">
    <text>What should you wear on your head to ride a bike?</text>
    <choice correct="true">A helmet</choice>
    <choice>A cap</choice>
    <choice>A hood</choice>
    <choice>A headband</choice>
    <explanation>It must be fastened well to protect you in a fall.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Sport and games" level="1">
    <text>Which of these sports is done on snow?</text>
    <choice>Surfing</choice>
    <choice correct="true">Skiing</choice>
    <choice>Rowing</choice>
    <choice>Golf</choice>
    <explanation>Skis spread your weight, so you slide and do not sink.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Sport and games" level="1">
    <text>Who makes sure that the rules are kept in a match?</text>
    <choice>The coach</choice>
    <choice>The crowd</choice>
    <choice correct="true">The referee</choice>
    <choice>The commentator</choice>
    <explanation>They blow a whistle to stop the game.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Sport and games" level="1">
    <text>Which game is won with three noughts or three crosses in a row?</text>
    <choice>Dominoes</choice>
    <choice>Snap</choice>
    <choice>Bingo</choice>
    <choice correct="true">Tic-tac-toe</choice>
    <explanation>It is played on a grid of nine squares.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Sport and games" level="1">
    <text>In which game does one player count, and then look for the others?</text>
    <choice correct="true">Hide-and-seek</choice>
    <choice>Hopscotch</choice>
    <choice>Leapfrog</choice>
    <choice>Marbles</choice>
    <explanation>Children play it all over the world.</explanation>
  </question>
  <question type="numeric" duration="25" category="Sport and games" level="1">
    <text>How many faces does an ordinary die have?</text>
    <answer>6</answer>
    <explanation>It is a cube, numbered from 1 to 6.</explanation>
  </question>
  <question type="numeric" duration="25" category="Sport and games" level="1">
    <text>How many wheels does a tricycle have?</text>
    <answer>3</answer>
    <explanation>“Tri-” means three, as in “triangle”.</explanation>
  </question>
  <question type="matching" duration="40" category="Sport and games" level="1">
    <text>Match each sport with what it uses.</text>
    <pair><left>Tennis</left><right>Racket</right></pair>
    <pair><left>Baseball</left><right>Bat</right></pair>
    <pair><left>Cycling</left><right>Bicycle</right></pair>
    <pair><left>Archery</left><right>Bow</right></pair>
    <explanation>Every sport has its own equipment.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Sport and games" level="1">
    <text>Which of these sports take place in water?</text>
    <choice correct="true">Swimming</choice>
    <choice correct="true">Water polo</choice>
    <choice>Cycling</choice>
    <choice correct="true">Surfing</choice>
    <choice>Judo</choice>
    <explanation>Judo is done on a mat, and cycling on a track or a road.</explanation>
  </question>
  <question type="ordering" duration="40" category="Sport and games" level="1">
    <text>Put these balls in order, smallest first.</text>
    <item>Table tennis ball</item>
    <item>Tennis ball</item>
    <item>Football (soccer ball)</item>
    <item>Basketball</item>
    <explanation>They are about 4, 7, 22 and 24 centimetres across.</explanation>
  </question>
  <question type="gaps" duration="30" category="Sport and games" level="1">
    <text>In football (soccer), a <gap><choice>blue</choice><choice>green</choice><choice correct="true">yellow</choice></gap> card is a warning, and you win by scoring more <gap><choice>baskets</choice><choice correct="true">goals</choice><choice>runs</choice></gap>.</text>
    <explanation>Two warnings in one match mean that you are sent off.</explanation>
  </question>
  <question type="multiple_choice" duration="30" category="Sport and games" level="2">
    <text>Which of these are chess pieces?</text>
    <choice correct="true">Rook</choice>
    <choice correct="true">Pawn</choice>
    <choice>Joker</choice>
    <choice correct="true">Bishop</choice>
    <choice>Ace</choice>
    <explanation>The ace and the joker are playing cards.</explanation>
  </question>
</trivia>
