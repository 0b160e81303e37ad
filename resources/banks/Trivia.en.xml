<?xml version="1.0" encoding="UTF-8"?>
<!--
  Triada's English question bank.
  The questions are model-written and model-reviewed.
  docs/questions.md says what was checked, and against which data.
-->
<trivia version="1" lang="en" title="General knowledge">

  <!-- Geography -->
  <question type="single_choice" duration="15" category="Geography">
    <text>What is the capital of Australia?</text>
    <choice>Melbourne</choice>
    <choice>Sydney</choice>
    <choice correct="true">Canberra</choice>
    <choice>Brisbane</choice>
    <explanation>Canberra was purpose-built as a compromise between the rival cities of Sydney and Melbourne.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>What is the capital of Canada?</text>
    <choice correct="true">Ottawa</choice>
    <choice>Montreal</choice>
    <choice>Vancouver</choice>
    <choice>Toronto</choice>
    <explanation>Ottawa lies in Ontario, just across a river from the province of Quebec.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>What is the capital of New Zealand?</text>
    <choice>Hamilton</choice>
    <choice correct="true">Wellington</choice>
    <choice>Auckland</choice>
    <choice>Christchurch</choice>
    <explanation>The capital moved from Auckland in 1865 to be nearer the middle of the country.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>In which country is Aconcagua, the highest peak in the Americas?</text>
    <choice>Colombia</choice>
    <choice>Chile</choice>
    <choice>Ecuador</choice>
    <choice correct="true">Argentina</choice>
    <explanation>It rises to almost 7,000 metres in the province of Mendoza.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>Which mountain range separates France from Spain?</text>
    <choice correct="true">The Pyrenees</choice>
    <choice>The Carpathians</choice>
    <choice>The Alps</choice>
    <choice>The Apennines</choice>
    <explanation>The Pyrenees run from the Bay of Biscay to the Mediterranean, with Andorra tucked among them.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Geography">
    <text>Which two countries share Lake Titicaca?</text>
    <choice>Bolivia and Paraguay</choice>
    <choice>Ecuador and Colombia</choice>
    <choice>Chile and Peru</choice>
    <choice correct="true">Peru and Bolivia</choice>
    <explanation>The lake lies on a high plateau, about 3,800 metres above sea level.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>Which of these countries has no coastline?</text>
    <choice>Vietnam</choice>
    <choice correct="true">Mongolia</choice>
    <choice>Pakistan</choice>
    <choice>Iran</choice>
    <explanation>Mongolia is completely enclosed by just two neighbours, Russia and China.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>In which country is the Atacama Desert?</text>
    <choice>Namibia</choice>
    <choice>Australia</choice>
    <choice correct="true">Chile</choice>
    <choice>Mexico</choice>
    <explanation>Its air is so dry and clear that astronomers have built giant telescopes there.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>To which country do the Galápagos Islands belong?</text>
    <choice>Peru</choice>
    <choice correct="true">Ecuador</choice>
    <choice>Colombia</choice>
    <choice>Costa Rica</choice>
    <explanation>These volcanic islands lie in the Pacific, about 1,000 kilometres off the mainland.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>Which strait links the Atlantic to the Mediterranean?</text>
    <choice>Bering</choice>
    <choice>Hormuz</choice>
    <choice correct="true">Gibraltar</choice>
    <choice>Magellan</choice>
    <explanation>At its narrowest, only about 14 kilometres of water separate Europe from Africa.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>What is the currency of Japan?</text>
    <choice correct="true">Yen</choice>
    <choice>Yuan</choice>
    <choice>Baht</choice>
    <choice>Won</choice>
    <explanation>The yen was introduced in 1871, and its name comes from a word meaning “round”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>Which country's currency is the rand?</text>
    <choice>Kenya</choice>
    <choice>New Zealand</choice>
    <choice>Nigeria</choice>
    <choice correct="true">South Africa</choice>
    <explanation>It is named after the Witwatersrand, the gold-bearing ridge on which Johannesburg stands.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>In which country is Mount Kilimanjaro?</text>
    <choice>Ethiopia</choice>
    <choice correct="true">Tanzania</choice>
    <choice>Uganda</choice>
    <choice>Morocco</choice>
    <explanation>Kilimanjaro is a volcano almost 5,900 metres high, the tallest mountain in Africa.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>Which of these cities is south of the equator?</text>
    <choice>Bangkok</choice>
    <choice>Bogotá</choice>
    <choice correct="true">Lima</choice>
    <choice>Manila</choice>
    <explanation>Lima lies about 12 degrees south, on the Pacific coast of Peru.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>Which of these capitals is farthest north?</text>
    <choice correct="true">Reykjavík</choice>
    <choice>Helsinki</choice>
    <choice>Moscow</choice>
    <choice>Oslo</choice>
    <explanation>Iceland's capital lies at 64 degrees north, not far below the Arctic Circle.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>Which city lies partly in Europe and partly in Asia?</text>
    <choice>Tehran</choice>
    <choice>Athens</choice>
    <choice>Bucharest</choice>
    <choice correct="true">Istanbul</choice>
    <explanation>A strait called the Bosporus runs through Istanbul, between its European and Asian shores.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>Which river flows through both Vienna and Budapest?</text>
    <choice correct="true">Danube</choice>
    <choice>Elbe</choice>
    <choice>Rhine</choice>
    <choice>Volga</choice>
    <explanation>The Danube rises in Germany's Black Forest and ends in the Black Sea.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>In which ocean is Madagascar?</text>
    <choice>Atlantic</choice>
    <choice>Southern</choice>
    <choice correct="true">Indian</choice>
    <choice>Pacific</choice>
    <explanation>The Mozambique Channel separates this huge island from the east coast of Africa.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>Which river carved the Grand Canyon?</text>
    <choice>Missouri</choice>
    <choice>Rio Grande</choice>
    <choice>Columbia</choice>
    <choice correct="true">Colorado</choice>
    <explanation>Over millions of years it has cut down through more than 1,500 metres of rock.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>Off which country's coast is the Great Barrier Reef?</text>
    <choice>Brazil</choice>
    <choice correct="true">Australia</choice>
    <choice>Mexico</choice>
    <choice>India</choice>
    <explanation>It stretches for some 2,300 kilometres and was built by tiny animals called coral polyps.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography">
    <text>Which canal joins the Mediterranean to the Red Sea?</text>
    <choice>Kiel</choice>
    <choice>Corinth</choice>
    <choice correct="true">Suez</choice>
    <choice>Panama</choice>
    <explanation>Its opening in 1869 saved ships the long voyage around Africa.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Geography" shuffle="false">
    <text>True or false? The equator passes through Brazil.</text>
    <choice correct="true">True</choice>
    <choice>False</choice>
    <explanation>It crosses the north of the country and runs through the city of Macapá.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geography">
    <text>What is the latitude of the North Pole, in degrees north?</text>
    <answer unit="degrees">90</answer>
    <explanation>Latitude is measured from 0 degrees at the equator to 90 at each pole.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geography">
    <text>What is the longitude of the Greenwich meridian, in degrees?</text>
    <answer unit="degrees">0</answer>
    <explanation>In 1884 a conference agreed to measure longitude from the observatory at Greenwich, in London.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geography">
    <text>How high is Mount Everest, in metres? (Within 200 m)</text>
    <answer tolerance="200" unit="m">8849</answer>
    <explanation>Its summit, on the border of Nepal and China, is about 8,849 metres above sea level.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geography">
    <text>How long is the equator, in kilometres? (Within 2,000 km)</text>
    <answer tolerance="2000" unit="km">40075</answer>
    <explanation>Earth bulges slightly at the equator, where it measures about 40,075 kilometres around.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geography">
    <text>How many countries share a land border with Portugal?</text>
    <answer>1</answer>
    <explanation>Portugal's only neighbour is Spain, which borders it to the north and east.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geography">
    <text>How many Great Lakes are there in North America?</text>
    <answer>5</answer>
    <explanation>The word HOMES recalls them: Huron, Ontario, Michigan, Erie and Superior.</explanation>
  </question>
  <question type="numeric" duration="20" category="Geography">
    <text>Through how many degrees does Earth turn in one hour?</text>
    <answer tolerance="0.1" unit="degrees">15</answer>
    <explanation>A full 360 degrees in 24 hours makes 15 an hour, the ideal width of a time zone.</explanation>
  </question>
  <question type="textual" duration="25" category="Geography">
    <text>What is the capital of Italy?</text>
    <answer>Rome</answer>
    <answer>Roma</answer>
    <explanation>Rome grew up beside the Tiber and completely surrounds Vatican City.</explanation>
  </question>
  <question type="textual" duration="25" category="Geography">
    <text>What is the capital of Kenya?</text>
    <answer>Nairobi</answer>
    <explanation>Nairobi began in 1899 as a depot on the railway being built inland from Mombasa.</explanation>
  </question>
  <question type="textual" duration="25" category="Geography">
    <text>Which river flows through Cairo?</text>
    <answer>Nile</answer>
    <answer>Nile River</answer>
    <answer>River Nile</answer>
    <explanation>Just north of Cairo, the Nile fans out into a broad delta.</explanation>
  </question>
  <question type="textual" duration="25" category="Geography">
    <text>Which is the largest ocean?</text>
    <answer>Pacific</answer>
    <answer>Pacific Ocean</answer>
    <explanation>The Pacific covers more of the globe than all the land put together.</explanation>
  </question>
  <question type="textual" duration="25" category="Geography">
    <text>Which great desert covers most of North Africa?</text>
    <answer>Sahara</answer>
    <answer>Sahara Desert</answer>
    <explanation>The Sahara reaches from the Atlantic to the Red Sea, and its name comes from the Arabic for “desert”.</explanation>
  </question>
  <question type="textual" duration="25" category="Geography">
    <text>Which mountain range runs down the western side of South America?</text>
    <answer>Andes</answer>
    <answer>Andes Mountains</answer>
    <answer>Andes mountain range</answer>
    <answer>Andes range</answer>
    <explanation>The Andes were pushed up as the Nazca Plate slid beneath the South American Plate.</explanation>
  </question>
  <question type="textual" duration="25" category="Geography">
    <text>Which river flows past the Houses of Parliament in London?</text>
    <answer>Thames</answer>
    <answer>Thames River</answer>
    <answer>River Thames</answer>
    <explanation>The Thames is tidal in London, so its level rises and falls twice a day.</explanation>
  </question>

  <!-- History -->
  <question type="single_choice" duration="15" category="History">
    <text>Which people built Machu Picchu?</text>
    <choice>The Olmecs</choice>
    <choice correct="true">The Incas</choice>
    <choice>The Aztecs</choice>
    <choice>The Maya</choice>
    <explanation>They built it in the 1400s, with stone walls that fit together without mortar.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History">
    <text>What was the capital of the Aztec Empire?</text>
    <choice correct="true">Tenochtitlan</choice>
    <choice>Teotihuacan</choice>
    <choice>Palenque</choice>
    <choice>Cusco</choice>
    <explanation>It stood on an island in Lake Texcoco, where Mexico City later grew.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History">
    <text>Who built Europe's first printing press with movable type?</text>
    <choice>Martin Luther</choice>
    <choice>Nicolaus Copernicus</choice>
    <choice>William Caxton</choice>
    <choice correct="true">Johannes Gutenberg</choice>
    <explanation>He finished printing his famous Bible in Mainz around 1455.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History">
    <text>Who led the expedition of 1519 that became the first to sail around the world?</text>
    <choice>Amerigo Vespucci</choice>
    <choice>Vasco da Gama</choice>
    <choice correct="true">Ferdinand Magellan</choice>
    <choice>Francis Drake</choice>
    <explanation>Magellan was killed in the Philippines, and Juan Sebastián Elcano brought the last ship home.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History">
    <text>Which ancient Greek city is known as the birthplace of democracy?</text>
    <choice>Corinth</choice>
    <choice>Thebes</choice>
    <choice>Sparta</choice>
    <choice correct="true">Athens</choice>
    <explanation>Its citizens voted in an assembly, but women, foreigners and enslaved people had no say.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History">
    <text>Who was the first Roman emperor?</text>
    <choice correct="true">Augustus</choice>
    <choice>Hadrian</choice>
    <choice>Nero</choice>
    <choice>Julius Caesar</choice>
    <explanation>Octavian took the title Augustus in 27 BC, and the month of August is named after him.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History">
    <text>Which town was buried by Mount Vesuvius in AD 79?</text>
    <choice>Ravenna</choice>
    <choice correct="true">Pompeii</choice>
    <choice>Carthage</choice>
    <choice>Syracuse</choice>
    <explanation>The ash preserved streets, houses and paintings that show how Romans lived.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History">
    <text>Which English king agreed to Magna Carta in 1215?</text>
    <choice correct="true">John</choice>
    <choice>Richard I</choice>
    <choice>Edward III</choice>
    <choice>Henry V</choice>
    <explanation>Rebel barons forced the charter on him, and it came to stand for the idea that kings must obey the law.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History">
    <text>Who was president of the United States during the Civil War?</text>
    <choice>Thomas Jefferson</choice>
    <choice>Andrew Jackson</choice>
    <choice correct="true">Abraham Lincoln</choice>
    <choice>Theodore Roosevelt</choice>
    <explanation>His Emancipation Proclamation of 1863 declared enslaved people in the rebel areas free.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History">
    <text>At which battle was Napoleon finally defeated?</text>
    <choice>Austerlitz</choice>
    <choice correct="true">Waterloo</choice>
    <choice>Trafalgar</choice>
    <choice>Agincourt</choice>
    <explanation>After his defeat in 1815 he was exiled to Saint Helena, in the South Atlantic.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History">
    <text>In which country did the Industrial Revolution begin?</text>
    <choice>Germany</choice>
    <choice>Belgium</choice>
    <choice>France</choice>
    <choice correct="true">Britain</choice>
    <explanation>In the 1700s, coal and new machines transformed its cloth-making industry.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History">
    <text>Which script was used in ancient Mesopotamia?</text>
    <choice>Ogham</choice>
    <choice>Cyrillic</choice>
    <choice correct="true">Cuneiform</choice>
    <choice>Runic</choice>
    <explanation>Its wedge-shaped marks were pressed into wet clay with a reed.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History">
    <text>Which Carthaginian general crossed the Alps with elephants?</text>
    <choice>Scipio</choice>
    <choice correct="true">Hannibal</choice>
    <choice>Attila</choice>
    <choice>Spartacus</choice>
    <explanation>He made the crossing in 218 BC to attack Rome from an unexpected direction.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History">
    <text>Who was the first woman to fly solo across the Atlantic?</text>
    <choice correct="true">Amelia Earhart</choice>
    <choice>Amy Johnson</choice>
    <choice>Harriet Quimby</choice>
    <choice>Bessie Coleman</choice>
    <explanation>In 1932 she flew from Newfoundland to Northern Ireland in about 15 hours.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History">
    <text>Who led the Salt March in India in 1930?</text>
    <choice>Nehru</choice>
    <choice>Tagore</choice>
    <choice>Jinnah</choice>
    <choice correct="true">Gandhi</choice>
    <explanation>He walked to the sea in a peaceful protest against the British monopoly on salt.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History">
    <text>Of which country was Nelson Mandela president?</text>
    <choice correct="true">South Africa</choice>
    <choice>Nigeria</choice>
    <choice>Mozambique</choice>
    <choice>Zimbabwe</choice>
    <explanation>He was elected in 1994, having spent 27 years in prison for fighting apartheid.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History">
    <text>Who founded the Mongol Empire?</text>
    <choice>Saladin</choice>
    <choice correct="true">Genghis Khan</choice>
    <choice>Kublai Khan</choice>
    <choice>Tamerlane</choice>
    <explanation>Born Temüjin, he united the tribes of the steppe in 1206.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History">
    <text>Whose expedition was the first to reach the South Pole?</text>
    <choice>Fridtjof Nansen</choice>
    <choice>Ernest Shackleton</choice>
    <choice correct="true">Roald Amundsen</choice>
    <choice>Robert Falcon Scott</choice>
    <explanation>The Norwegian party arrived in December 1911, using skis and dog sledges.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History">
    <text>Which discovery gave scholars the key to Egyptian hieroglyphs?</text>
    <choice>The Code of Hammurabi</choice>
    <choice>The Bayeux Tapestry</choice>
    <choice>The Dead Sea Scrolls</choice>
    <choice correct="true">The Rosetta Stone</choice>
    <explanation>It carries the same decree in three scripts, one of them Greek, which scholars could read.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History">
    <text>Whose arrest in 1955 sparked the Montgomery bus boycott?</text>
    <choice>Sojourner Truth</choice>
    <choice>Ruby Bridges</choice>
    <choice>Harriet Tubman</choice>
    <choice correct="true">Rosa Parks</choice>
    <explanation>She refused to give up her seat to a white passenger, and the boycott lasted over a year.</explanation>
  </question>
  <question type="single_choice" duration="20" category="History">
    <text>Which nurse became known as “the Lady with the Lamp”?</text>
    <choice>Mary Seacole</choice>
    <choice correct="true">Florence Nightingale</choice>
    <choice>Edith Cavell</choice>
    <choice>Clara Barton</choice>
    <explanation>After the Crimean War she used statistics and charts to campaign for cleaner hospitals.</explanation>
  </question>
  <question type="single_choice" duration="15" category="History" shuffle="false">
    <text>True or false? Vikings reached North America before Columbus crossed the Atlantic.</text>
    <choice correct="true">True</choice>
    <choice>False</choice>
    <explanation>The remains of a Norse settlement from around the year 1000 survive in Newfoundland.</explanation>
  </question>
  <question type="numeric" duration="20" category="History">
    <text>In what year did Columbus first reach the Americas?</text>
    <answer>1492</answer>
    <explanation>He landed on 12 October on an island in the Bahamas, believing he was near Asia.</explanation>
  </question>
  <question type="numeric" duration="20" category="History">
    <text>In what year was the Bastille stormed, at the start of the French Revolution?</text>
    <answer>1789</answer>
    <explanation>France's national holiday falls on 14 July, the day the Paris prison was taken.</explanation>
  </question>
  <question type="numeric" duration="20" category="History">
    <text>In what year did the Second World War end?</text>
    <answer>1945</answer>
    <explanation>Germany surrendered in May, and Japan signed its surrender on 2 September.</explanation>
  </question>
  <question type="numeric" duration="20" category="History">
    <text>In what year did the Berlin Wall fall?</text>
    <answer>1989</answer>
    <explanation>The wall divided the city for 28 years, until the night of 9 November 1989.</explanation>
  </question>
  <question type="numeric" duration="20" category="History">
    <text>In what year was the Battle of Hastings?</text>
    <answer>1066</answer>
    <explanation>William of Normandy defeated King Harold and was crowned on Christmas Day.</explanation>
  </question>
  <question type="numeric" duration="20" category="History">
    <text>In what year was the US Declaration of Independence adopted?</text>
    <answer>1776</answer>
    <explanation>Drafted mainly by Thomas Jefferson, it was adopted by thirteen colonies on 4 July.</explanation>
  </question>
  <question type="numeric" duration="20" category="History">
    <text>How many wives did Henry VIII have?</text>
    <answer>6</answer>
    <explanation>A rhyme lists their fates: divorced, beheaded, died, divorced, beheaded, survived.</explanation>
  </question>
  <question type="textual" duration="25" category="History">
    <text>Which queen of Egypt was an ally of Julius Caesar and Mark Antony?</text>
    <answer>Cleopatra</answer>
    <answer>Cleopatra VII</answer>
    <answer>Queen Cleopatra</answer>
    <explanation>Her family came from Macedon, and after her death Egypt became a Roman province.</explanation>
  </question>
  <question type="textual" duration="25" category="History">
    <text>What title is given to the kings of ancient Egypt?</text>
    <answer>Pharaoh</answer>
    <answer>pharaohs</answer>
    <answer>a pharaoh</answer>
    <explanation>The word meant “great house” and at first referred to the royal palace.</explanation>
  </question>
  <question type="textual" duration="25" category="History">
    <text>Who was the first president of the United States?</text>
    <answer>George Washington</answer>
    <answer>Washington</answer>
    <explanation>He took office in 1789 and set an example by stepping down after two terms.</explanation>
  </question>
  <question type="textual" duration="25" category="History">
    <text>Which ocean liner hit an iceberg and sank on its first voyage in 1912?</text>
    <answer>Titanic</answer>
    <answer>RMS Titanic</answer>
    <explanation>After the disaster, ships had to carry enough lifeboats for everyone on board.</explanation>
  </question>
  <question type="textual" duration="25" category="History">
    <text>Which Venetian traveller described his years at the court of Kublai Khan?</text>
    <answer>Marco Polo</answer>
    <answer>Polo</answer>
    <explanation>He dictated his memories of Asia to a fellow prisoner in Genoa.</explanation>
  </question>
  <question type="textual" duration="25" category="History">
    <text>Which ship carried the Pilgrims to New England in 1620?</text>
    <answer>Mayflower</answer>
    <explanation>The crossing took 66 days, with about a hundred passengers crowded below deck.</explanation>
  </question>
  <question type="textual" duration="25" category="History">
    <text>Which king of Macedon, a pupil of Aristotle, conquered the Persian Empire?</text>
    <answer>Alexander the Great</answer>
    <answer>Alexander</answer>
    <answer>King Alexander</answer>
    <answer>Alexander III</answer>
    <answer>Alexander III of Macedon</answer>
    <answer>Alexander of Macedon</answer>
    <explanation>He marched as far as India and died in Babylon aged only 32.</explanation>
  </question>

  <!-- Science -->
  <question type="single_choice" duration="15" category="Science">
    <text>What is the chemical symbol for gold?</text>
    <choice>Ag</choice>
    <choice>Gd</choice>
    <choice correct="true">Au</choice>
    <choice>Go</choice>
    <explanation>The symbol comes from “aurum”, the Latin word for gold.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>Which element has the symbol Na?</text>
    <choice correct="true">Sodium</choice>
    <choice>Nitrogen</choice>
    <choice>Nickel</choice>
    <choice>Neon</choice>
    <explanation>Na is short for “natrium”; combined with chlorine, sodium makes table salt.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>Which element has the symbol K?</text>
    <choice>Calcium</choice>
    <choice>Phosphorus</choice>
    <choice correct="true">Potassium</choice>
    <choice>Krypton</choice>
    <explanation>K stands for “kalium”, while the English name comes from potash, made from plant ashes.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>Which gas makes up most of the air?</text>
    <choice>Hydrogen</choice>
    <choice>Argon</choice>
    <choice>Oxygen</choice>
    <choice correct="true">Nitrogen</choice>
    <explanation>Dry air is about 78% nitrogen and 21% oxygen.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>Which metal is liquid at 20 °C?</text>
    <choice>Tin</choice>
    <choice correct="true">Mercury</choice>
    <choice>Zinc</choice>
    <choice>Lead</choice>
    <explanation>Mercury does not freeze until it is cooled to about −39 °C.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>Which particle has a negative electric charge?</text>
    <choice correct="true">Electron</choice>
    <choice>Neutron</choice>
    <choice>Positron</choice>
    <choice>Proton</choice>
    <explanation>The current in a copper wire is a flow of electrons.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>What is the change from solid straight to gas called?</text>
    <choice>Melting</choice>
    <choice correct="true">Sublimation</choice>
    <choice>Condensation</choice>
    <choice>Evaporation</choice>
    <explanation>Dry ice, which is solid carbon dioxide, sublimes without leaving a puddle.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>Which unit measures force?</text>
    <choice correct="true">Newton</choice>
    <choice>Joule</choice>
    <choice>Pascal</choice>
    <choice>Watt</choice>
    <explanation>One newton is roughly the weight of a 100-gram apple on Earth.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>Which unit measures electrical resistance?</text>
    <choice>Ampere</choice>
    <choice>Watt</choice>
    <choice>Volt</choice>
    <choice correct="true">Ohm</choice>
    <explanation>By Ohm's law, resistance is voltage divided by current.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>Who discovered penicillin?</text>
    <choice>Louis Pasteur</choice>
    <choice>Joseph Lister</choice>
    <choice correct="true">Alexander Fleming</choice>
    <choice>Edward Jenner</choice>
    <explanation>In 1928 he noticed that a mould had stopped bacteria growing in one of his dishes.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Science">
    <text>Who published a periodic table in 1869 with gaps for undiscovered elements?</text>
    <choice>Lavoisier</choice>
    <choice>Rutherford</choice>
    <choice correct="true">Mendeleev</choice>
    <choice>Dalton</choice>
    <explanation>Gallium and germanium were later found, with properties close to those he had predicted.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>Which element are diamonds made of?</text>
    <choice correct="true">Carbon</choice>
    <choice>Silicon</choice>
    <choice>Titanium</choice>
    <choice>Calcium</choice>
    <explanation>The graphite in a pencil is carbon too, with its atoms arranged in slippery sheets.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>What can sound not travel through?</text>
    <choice>Helium</choice>
    <choice>Seawater</choice>
    <choice>Steel</choice>
    <choice correct="true">A vacuum</choice>
    <explanation>Sound is a vibration, so it needs matter to carry it.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>Which two metals make traditional bronze?</text>
    <choice>Copper and zinc</choice>
    <choice correct="true">Copper and tin</choice>
    <choice>Lead and silver</choice>
    <choice>Iron and nickel</choice>
    <explanation>Bronze is harder than pure copper, which made it valuable for tools.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>Which instrument measures air pressure?</text>
    <choice correct="true">Barometer</choice>
    <choice>Thermometer</choice>
    <choice>Anemometer</choice>
    <choice>Hygrometer</choice>
    <explanation>Torricelli made the first one in the 1640s from a tube of mercury.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>With which plants did Gregor Mendel work out the laws of heredity?</text>
    <choice>Potatoes</choice>
    <choice>Tulips</choice>
    <choice>Roses</choice>
    <choice correct="true">Peas</choice>
    <explanation>He bred thousands of plants and counted how traits such as seed colour were passed on.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>Which of these energy sources is renewable?</text>
    <choice>Uranium</choice>
    <choice>Coal</choice>
    <choice correct="true">Wind</choice>
    <choice>Natural gas</choice>
    <explanation>Wind turbines turn moving air into electricity without burning any fuel.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>Which of these metals is strongly attracted by a magnet?</text>
    <choice>Gold</choice>
    <choice correct="true">Iron</choice>
    <choice>Silver</choice>
    <choice>Copper</choice>
    <explanation>Iron, nickel and cobalt are ferromagnetic, unlike most metals.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Science">
    <text>What is the bending of light as it passes from air into water called?</text>
    <choice>Absorption</choice>
    <choice correct="true">Refraction</choice>
    <choice>Reflection</choice>
    <choice>Diffraction</choice>
    <explanation>Refraction makes a straw in a glass of water look bent.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>What kind of energy does an object have because it is moving?</text>
    <choice>Chemical</choice>
    <choice>Nuclear</choice>
    <choice correct="true">Kinetic</choice>
    <choice>Potential</choice>
    <explanation>Doubling an object's speed gives it four times the kinetic energy.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science">
    <text>Which of these colours of light has the longest wavelength?</text>
    <choice correct="true">Red</choice>
    <choice>Blue</choice>
    <choice>Green</choice>
    <choice>Violet</choice>
    <explanation>Just beyond red lies infrared, which our eyes cannot see.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Science" shuffle="false">
    <text>True or false? Water shrinks when it freezes into ice.</text>
    <choice>True</choice>
    <choice correct="true">False</choice>
    <explanation>Water expands by about 9% as it freezes, which is why ice floats.</explanation>
  </question>
  <question type="numeric" duration="20" category="Science">
    <text>At how many degrees Celsius does water boil at sea level?</text>
    <answer unit="°C">100</answer>
    <explanation>On a mountain it boils at a lower temperature, because the air pressure is lower.</explanation>
  </question>
  <question type="numeric" duration="20" category="Science">
    <text>How many atoms are there altogether in one molecule of water?</text>
    <answer>3</answer>
    <explanation>The formula H₂O stands for two atoms of hydrogen and one of oxygen.</explanation>
  </question>
  <question type="numeric" duration="20" category="Science">
    <text>What is the atomic number of carbon?</text>
    <answer>6</answer>
    <explanation>The atomic number counts the protons in the nucleus, and every carbon atom has six.</explanation>
  </question>
  <question type="numeric" duration="20" category="Science">
    <text>At how many degrees Fahrenheit does water freeze?</text>
    <answer unit="°F">32</answer>
    <explanation>Freezing and boiling are 180 degrees apart on this scale, at 32 and 212.</explanation>
  </question>
  <question type="numeric" duration="20" category="Science">
    <text>What is the pH of pure water at 25 °C?</text>
    <answer>7</answer>
    <explanation>A pH of 7 is neutral, with acids below it and alkalis above.</explanation>
  </question>
  <question type="numeric" duration="20" category="Science">
    <text>How many metres does sound travel in one second, in air at 20 °C? (Within 20 m)</text>
    <answer tolerance="20" unit="m">343</answer>
    <explanation>It covers about 343 metres, so three seconds between lightning and thunder mean about a kilometre.</explanation>
  </question>
  <question type="numeric" duration="25" category="Science">
    <text>What is the acceleration due to gravity at Earth's surface, in m/s²? (Within 0.2)</text>
    <answer tolerance="0.2" unit="m/s²">9.8</answer>
    <explanation>Without air resistance, anything falling gains about 9.8 metres per second every second.</explanation>
  </question>
  <question type="textual" duration="25" category="Science">
    <text>Which element has the symbol Fe?</text>
    <answer>Iron</answer>
    <explanation>The symbol comes from the Latin “ferrum”, as does the word “ferrous”.</explanation>
  </question>
  <question type="textual" duration="25" category="Science">
    <text>What is the lightest chemical element?</text>
    <answer>Hydrogen</answer>
    <answer>H</answer>
    <explanation>Its commonest atom is just one proton and one electron.</explanation>
  </question>
  <question type="textual" duration="25" category="Science">
    <text>Which physicist developed the general theory of relativity?</text>
    <answer>Albert Einstein</answer>
    <answer>Einstein</answer>
    <explanation>In 1915 he explained gravity as the curving of space and time.</explanation>
  </question>
  <question type="textual" duration="25" category="Science">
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
  <question type="textual" duration="25" category="Science">
    <text>Which naturalist wrote “On the Origin of Species”?</text>
    <answer>Charles Darwin</answer>
    <answer>Darwin</answer>
    <answer>Charles Robert Darwin</answer>
    <explanation>His book of 1859 explained evolution by natural selection.</explanation>
  </question>
  <question type="textual" duration="25" category="Science">
    <text>Which molecule, shaped like a double helix, stores genetic information?</text>
    <answer>DNA</answer>
    <answer>deoxyribonucleic acid</answer>
    <answer>D.N.A.</answer>
    <explanation>DNA spells out its instructions with four bases: adenine, thymine, cytosine and guanine.</explanation>
  </question>
  <question type="textual" duration="25" category="Science">
    <text>Which element has the symbol Pb?</text>
    <answer>Lead</answer>
    <explanation>The Romans made pipes from lead, and their word “plumbum” gave us “plumber”.</explanation>
  </question>

  <!-- Nature -->
  <question type="single_choice" duration="15" category="Nature">
    <text>Which of these animals is a mammal?</text>
    <choice>Penguin</choice>
    <choice>Tuna</choice>
    <choice>Shark</choice>
    <choice correct="true">Dolphin</choice>
    <explanation>Dolphins breathe air with lungs and feed their young on milk.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>Which of these mammals lays eggs?</text>
    <choice>Kangaroo</choice>
    <choice>Armadillo</choice>
    <choice correct="true">Platypus</choice>
    <choice>Wombat</choice>
    <explanation>The platypus and the echidnas make up the monotremes, the egg-laying mammals.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>Which land animal is the fastest sprinter?</text>
    <choice>Greyhound</choice>
    <choice>Horse</choice>
    <choice>Lion</choice>
    <choice correct="true">Cheetah</choice>
    <explanation>A cheetah can reach about 100 km/h, but only for a few seconds.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>Which of these animals is an amphibian?</text>
    <choice>Komodo dragon</choice>
    <choice correct="true">Salamander</choice>
    <choice>Turtle</choice>
    <choice>Crocodile</choice>
    <explanation>Like frogs, salamanders have moist skin with no scales.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>Which gas do plants release during photosynthesis?</text>
    <choice correct="true">Oxygen</choice>
    <choice>Nitrogen</choice>
    <choice>Hydrogen</choice>
    <choice>Methane</choice>
    <explanation>Plants use light to turn water and carbon dioxide into sugar, giving off oxygen.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>Which leaves make up most of a koala's diet?</text>
    <choice correct="true">Eucalyptus</choice>
    <choice>Bamboo</choice>
    <choice>Mulberry</choice>
    <choice>Palm</choice>
    <explanation>The leaves give so little energy that koalas sleep for most of the day.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>What does a camel store in its hump?</text>
    <choice>Water</choice>
    <choice>Air</choice>
    <choice>Blood</choice>
    <choice correct="true">Fat</choice>
    <explanation>The fat is an energy reserve for times when food is scarce.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>Which tree grows from an acorn?</text>
    <choice>Ash</choice>
    <choice>Beech</choice>
    <choice correct="true">Oak</choice>
    <choice>Elm</choice>
    <explanation>Jays and squirrels plant many oaks by burying acorns and never coming back for them.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>To which kingdom does yeast belong?</text>
    <choice>Animals</choice>
    <choice correct="true">Fungi</choice>
    <choice>Plants</choice>
    <choice>Bacteria</choice>
    <explanation>Yeasts are single-celled fungi, and the gas they give off makes dough rise.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>Which of these animals is a mollusc?</text>
    <choice>Jellyfish</choice>
    <choice correct="true">Octopus</choice>
    <choice>Sea urchin</choice>
    <choice>Crab</choice>
    <explanation>Although it has no shell, the octopus is related to snails and clams.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>Which bird can easily fly backwards?</text>
    <choice>Peregrine falcon</choice>
    <choice>Kingfisher</choice>
    <choice correct="true">Hummingbird</choice>
    <choice>Albatross</choice>
    <explanation>Hummingbirds beat their wings dozens of times a second and can also hover on the spot.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>Which island is the natural home of lemurs?</text>
    <choice>Sri Lanka</choice>
    <choice>New Guinea</choice>
    <choice>Tasmania</choice>
    <choice correct="true">Madagascar</choice>
    <explanation>These primates evolved there in isolation for millions of years.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>Which part of a flower makes pollen?</text>
    <choice correct="true">Stamen</choice>
    <choice>Pistil</choice>
    <choice>Sepal</choice>
    <choice>Petal</choice>
    <explanation>Pollen forms in the anther, a little sac at the tip of the stamen.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>Which part of the carrot plant do we usually eat?</text>
    <choice>Seed</choice>
    <choice>Fruit</choice>
    <choice correct="true">Root</choice>
    <choice>Stem</choice>
    <explanation>The plant stores sugar in its root so that it can flower the following year.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>Which of these rocks is volcanic?</text>
    <choice correct="true">Basalt</choice>
    <choice>Limestone</choice>
    <choice>Marble</choice>
    <choice>Sandstone</choice>
    <explanation>Basalt forms as lava cools, sometimes in columns like those of the Giant's Causeway.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>Which clouds bring thunder, lightning and hail?</text>
    <choice>Altostratus</choice>
    <choice correct="true">Cumulonimbus</choice>
    <choice>Cirrus</choice>
    <choice>Stratocumulus</choice>
    <explanation>They can tower more than ten kilometres high, often with a top shaped like an anvil.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>Which of these animals is most closely related to the llama?</text>
    <choice>Deer</choice>
    <choice>Horse</choice>
    <choice>Sheep</choice>
    <choice correct="true">Camel</choice>
    <explanation>The camel family arose in North America and spread to both Asia and South America.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>Which country is the home of the kiwi bird?</text>
    <choice>South Africa</choice>
    <choice correct="true">New Zealand</choice>
    <choice>Australia</choice>
    <choice>Indonesia</choice>
    <explanation>The flightless kiwi sniffs out worms with nostrils at the very tip of its beak.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>In which animal does the male carry the eggs in a pouch?</text>
    <choice correct="true">Seahorse</choice>
    <choice>Starfish</choice>
    <choice>Sea turtle</choice>
    <choice>Clownfish</choice>
    <explanation>The female lays her eggs in the male's pouch, and he later gives birth to the young.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>Which of these crops was first grown in South America?</text>
    <choice>Wheat</choice>
    <choice>Coffee</choice>
    <choice>Rice</choice>
    <choice correct="true">Potato</choice>
    <explanation>Potatoes were farmed in the Andes for thousands of years before the crop reached Europe.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature">
    <text>What does an ornithologist study?</text>
    <choice>Reptiles</choice>
    <choice>Insects</choice>
    <choice correct="true">Birds</choice>
    <choice>Fish</choice>
    <explanation>The name comes from “ornis”, the ancient Greek word for a bird.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Nature" shuffle="false">
    <text>True or false? Bats are blind.</text>
    <choice>True</choice>
    <choice correct="true">False</choice>
    <explanation>Bats can see, and many also find their way by the echoes of their own calls.</explanation>
  </question>
  <question type="numeric" duration="20" category="Nature">
    <text>How many legs does an adult insect have?</text>
    <answer>6</answer>
    <explanation>All three pairs grow from the thorax, between the head and the abdomen.</explanation>
  </question>
  <question type="numeric" duration="20" category="Nature">
    <text>How many legs does a spider have?</text>
    <answer>8</answer>
    <explanation>Spiders are not insects but arachnids, like scorpions and mites.</explanation>
  </question>
  <question type="numeric" duration="20" category="Nature">
    <text>How many hearts does an octopus have?</text>
    <answer>3</answer>
    <explanation>Two pump blood to the gills, and the third sends it round the rest of the body.</explanation>
  </question>
  <question type="numeric" duration="20" category="Nature">
    <text>How many wings does a honeybee have?</text>
    <answer>4</answer>
    <explanation>Tiny hooks join the two wings on each side so that they beat as one.</explanation>
  </question>
  <question type="numeric" duration="20" category="Nature">
    <text>How many sides does each cell of a honeycomb have?</text>
    <answer>6</answer>
    <explanation>Hexagons fit together with no gaps and hold a lot of honey for very little wax.</explanation>
  </question>
  <question type="numeric" duration="20" category="Nature">
    <text>How many toes does an ostrich have on each foot?</text>
    <answer>2</answer>
    <explanation>Having only two toes keeps its feet light and helps it run fast.</explanation>
  </question>
  <question type="numeric" duration="20" category="Nature">
    <text>How many days does a hen's egg usually take to hatch? (Within 1 day)</text>
    <answer tolerance="1" unit="days">21</answer>
    <explanation>For those three weeks the hen keeps her eggs warm and turns them often.</explanation>
  </question>
  <question type="textual" duration="25" category="Nature">
    <text>Which pigment makes leaves green?</text>
    <answer>Chlorophyll</answer>
    <answer>chlorophyl</answer>
    <explanation>Chlorophyll absorbs mostly red and blue light, so it looks green to us.</explanation>
  </question>
  <question type="textual" duration="25" category="Nature">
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
  <question type="textual" duration="25" category="Nature">
    <text>Which African mammal is known for its very long neck and patched coat?</text>
    <answer>Giraffe</answer>
    <answer>a giraffe</answer>
    <answer>giraffes</answer>
    <explanation>Its neck has seven bones, just like ours, but each is far longer.</explanation>
  </question>
  <question type="textual" duration="25" category="Nature">
    <text>Which plant is the giant panda's main food?</text>
    <answer>Bamboo</answer>
    <answer>bamboo shoots</answer>
    <answer>bamboo leaves</answer>
    <explanation>Bamboo is so poor in nourishment that a panda spends about half the day eating.</explanation>
  </question>
  <question type="textual" duration="25" category="Nature">
    <text>What is a baby kangaroo called?</text>
    <answer>Joey</answer>
    <answer>a joey</answer>
    <answer>joeys</answer>
    <explanation>A joey is about the size of a bean at birth and goes on growing in its mother's pouch.</explanation>
  </question>
  <question type="textual" duration="25" category="Nature">
    <text>What is the name of the process by which a caterpillar turns into a butterfly?</text>
    <answer>Metamorphosis</answer>
    <answer>complete metamorphosis</answer>
    <answer>pupation</answer>
    <explanation>A butterfly passes through four stages: egg, caterpillar, chrysalis and adult.</explanation>
  </question>
  <question type="textual" duration="25" category="Nature">
    <text>Which organs do fish use to breathe under water?</text>
    <answer>Gills</answer>
    <answer>their gills</answer>
    <answer>gill</answer>
    <explanation>Gills take in the oxygen that is dissolved in the water.</explanation>
  </question>

  <!-- Human body -->
  <question type="single_choice" duration="15" category="Human body">
    <text>Which organ makes insulin?</text>
    <choice>Stomach</choice>
    <choice>Liver</choice>
    <choice>Kidney</choice>
    <choice correct="true">Pancreas</choice>
    <explanation>Insulin helps glucose move out of the blood and into the body's cells.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>Which organ makes bile?</text>
    <choice>Pancreas</choice>
    <choice>Gallbladder</choice>
    <choice correct="true">Liver</choice>
    <choice>Spleen</choice>
    <explanation>The liver makes bile to help digest fats, and the gallbladder only stores it.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>Which parts of the blood carry oxygen?</text>
    <choice>Antibodies</choice>
    <choice correct="true">Red cells</choice>
    <choice>Platelets</choice>
    <choice>White cells</choice>
    <explanation>They are packed with haemoglobin, an iron-containing protein to which oxygen attaches.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>Which parts of the blood plug a cut?</text>
    <choice correct="true">Platelets</choice>
    <choice>Antibodies</choice>
    <choice>Hormones</choice>
    <choice>Lymphocytes</choice>
    <explanation>Platelets stick to the damaged vessel and help a clot to form.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>Where are the bones called the hammer, anvil and stirrup?</text>
    <choice>In the hand</choice>
    <choice correct="true">In the ear</choice>
    <choice>In the nose</choice>
    <choice>In the foot</choice>
    <explanation>These three tiny bones pass vibrations from the eardrum to the inner ear.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>Which part of the eye may be blue, green or brown?</text>
    <choice>Cornea</choice>
    <choice>Retina</choice>
    <choice>Pupil</choice>
    <choice correct="true">Iris</choice>
    <explanation>Muscles in the iris widen or narrow the pupil to control how much light gets in.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>What is the main muscle used for breathing?</text>
    <choice correct="true">Diaphragm</choice>
    <choice>Deltoid</choice>
    <choice>Trapezius</choice>
    <choice>Quadriceps</choice>
    <explanation>When the diaphragm tightens it moves down, drawing air into the lungs.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>Which vitamin does skin make in sunlight?</text>
    <choice>Vitamin K</choice>
    <choice>Vitamin A</choice>
    <choice correct="true">Vitamin D</choice>
    <choice>Vitamin C</choice>
    <explanation>Vitamin D helps the gut to absorb calcium.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>A lack of which vitamin causes scurvy?</text>
    <choice>Vitamin A</choice>
    <choice>Vitamin E</choice>
    <choice>Vitamin K</choice>
    <choice correct="true">Vitamin C</choice>
    <explanation>Sailors suffered from it after months at sea without fresh fruit or vegetables.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>At which joint is the patella?</text>
    <choice correct="true">Knee</choice>
    <choice>Ankle</choice>
    <choice>Shoulder</choice>
    <choice>Elbow</choice>
    <explanation>The patella, or kneecap, shields the joint and acts like a pulley when you straighten your leg.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>What joins muscles to bones?</text>
    <choice>Ligaments</choice>
    <choice correct="true">Tendons</choice>
    <choice>Capillaries</choice>
    <choice>Nerves</choice>
    <explanation>Tendons join muscle to bone, while ligaments join one bone to another.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>Where are most nutrients from food absorbed?</text>
    <choice>Stomach</choice>
    <choice>Large intestine</choice>
    <choice correct="true">Small intestine</choice>
    <choice>Gallbladder</choice>
    <explanation>Its wall is lined with millions of tiny villi, which give it a huge surface.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>Through which vessels does blood leave the heart?</text>
    <choice>Venules</choice>
    <choice correct="true">Arteries</choice>
    <choice>Capillaries</choice>
    <choice>Veins</choice>
    <explanation>Arteries have thick, stretchy walls, and they are where you can feel your pulse.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>Which part of the brain fine-tunes balance and movement?</text>
    <choice correct="true">Cerebellum</choice>
    <choice>Hypothalamus</choice>
    <choice>Hippocampus</choice>
    <choice>Amygdala</choice>
    <explanation>The cerebellum, Latin for “little brain”, sits low at the back of the skull.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>Which pigment gives skin and hair their colour?</text>
    <choice>Insulin</choice>
    <choice>Keratin</choice>
    <choice correct="true">Melanin</choice>
    <choice>Melatonin</choice>
    <explanation>Melanin absorbs some of the Sun's ultraviolet rays.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>Which protein are fingernails mostly made of?</text>
    <choice>Collagen</choice>
    <choice>Elastin</choice>
    <choice>Myosin</choice>
    <choice correct="true">Keratin</choice>
    <explanation>Keratin also makes up hair, feathers and a rhino's horn.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>Which teeth are mainly for cutting food?</text>
    <choice>Wisdom teeth</choice>
    <choice>Premolars</choice>
    <choice correct="true">Incisors</choice>
    <choice>Molars</choice>
    <explanation>They have a sharp edge, and their name is related to “incision”, meaning a cut.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>What is the hardest tissue in the body?</text>
    <choice correct="true">Tooth enamel</choice>
    <choice>Cartilage</choice>
    <choice>Compact bone</choice>
    <choice>Dentine</choice>
    <explanation>Enamel is almost all mineral, but acids wear it away and it does not grow back.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>Where does oxygen pass from the air into the blood?</text>
    <choice>Larynx</choice>
    <choice>Trachea</choice>
    <choice>Bronchi</choice>
    <choice correct="true">Alveoli</choice>
    <explanation>The lungs hold hundreds of millions of these tiny air sacs, each wrapped in capillaries.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>Where in the body is the thyroid gland?</text>
    <choice>Armpit</choice>
    <choice correct="true">Neck</choice>
    <choice>Abdomen</choice>
    <choice>Skull</choice>
    <explanation>The thyroid needs iodine to make the hormones that set the pace of your metabolism.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body">
    <text>Which of these bones is in the arm?</text>
    <choice>Sternum</choice>
    <choice correct="true">Humerus</choice>
    <choice>Fibula</choice>
    <choice>Tibia</choice>
    <explanation>The humerus runs from the shoulder to the elbow, where it meets the radius and ulna.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Human body" shuffle="false">
    <text>True or false? Antibiotics kill the viruses that cause colds.</text>
    <choice>True</choice>
    <choice correct="true">False</choice>
    <explanation>Antibiotics work against bacteria and have no effect on viruses.</explanation>
  </question>
  <question type="numeric" duration="20" category="Human body">
    <text>By the usual count, how many bones are in an adult skeleton?</text>
    <answer>206</answer>
    <explanation>Babies are born with more pieces, which fuse together as they grow.</explanation>
  </question>
  <question type="numeric" duration="20" category="Human body">
    <text>How many teeth are in a full adult set, including wisdom teeth?</text>
    <answer>32</answer>
    <explanation>There are eight incisors, four canines, eight premolars and twelve molars.</explanation>
  </question>
  <question type="numeric" duration="20" category="Human body">
    <text>How many chambers does the human heart have?</text>
    <answer>4</answer>
    <explanation>Two atria receive blood, and two ventricles pump it out.</explanation>
  </question>
  <question type="numeric" duration="20" category="Human body">
    <text>How many pairs of chromosomes does a human skin cell normally have?</text>
    <answer unit="pairs">23</answer>
    <explanation>One chromosome in each pair comes from the mother and the other from the father.</explanation>
  </question>
  <question type="numeric" duration="20" category="Human body">
    <text>How many pairs of ribs do most people have?</text>
    <answer unit="pairs">12</answer>
    <explanation>The lowest two pairs are called floating ribs because they do not join the breastbone.</explanation>
  </question>
  <question type="numeric" duration="20" category="Human body">
    <text>What is normal body temperature in degrees Celsius? (Within 1 °C)</text>
    <answer tolerance="1" unit="°C">37</answer>
    <explanation>It stays near 37 degrees, usually a little lower before dawn than in the afternoon.</explanation>
  </question>
  <question type="numeric" duration="20" category="Human body">
    <text>How many baby teeth does a child normally grow?</text>
    <answer>20</answer>
    <explanation>They start to appear at about six months and to fall out at about six years.</explanation>
  </question>
  <question type="textual" duration="25" category="Human body">
    <text>What is the longest bone in the body?</text>
    <answer>Femur</answer>
    <answer>thigh bone</answer>
    <answer>thighbone</answer>
    <answer>thigh</answer>
    <explanation>The femur, or thigh bone, makes up about a quarter of a person's height.</explanation>
  </question>
  <question type="textual" duration="25" category="Human body">
    <text>Which pair of organs filters the blood and makes urine?</text>
    <answer>Kidneys</answer>
    <answer>kidney</answer>
    <explanation>Each kidney contains around a million tiny filters called nephrons.</explanation>
  </question>
  <question type="textual" duration="25" category="Human body">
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
  <question type="textual" duration="25" category="Human body">
    <text>Which large artery leaves the heart's left ventricle?</text>
    <answer>Aorta</answer>
    <explanation>Branches of the aorta carry oxygen-rich blood to the whole body.</explanation>
  </question>
  <question type="textual" duration="25" category="Human body">
    <text>Which tube carries food from the throat to the stomach?</text>
    <answer>Oesophagus</answer>
    <answer>esophagus</answer>
    <answer>gullet</answer>
    <answer>food pipe</answer>
    <explanation>Its muscles squeeze food along in waves, a movement called peristalsis.</explanation>
  </question>
  <question type="textual" duration="25" category="Human body">
    <text>Which sense do the olfactory nerves serve?</text>
    <answer>Smell</answer>
    <answer>sense of smell</answer>
    <answer>smelling</answer>
    <answer>olfaction</answer>
    <explanation>Much of flavour is really smell, which is why food seems bland when your nose is blocked.</explanation>
  </question>
  <question type="textual" duration="25" category="Human body">
    <text>Which layer at the back of the eye contains the rods and cones?</text>
    <answer>Retina</answer>
    <explanation>Cones tell colours apart, while rods let you see in dim light.</explanation>
  </question>

  <!-- Space -->
  <question type="single_choice" duration="15" category="Space">
    <text>Which planet is closest to the Sun?</text>
    <choice correct="true">Mercury</choice>
    <choice>Mars</choice>
    <choice>Venus</choice>
    <choice>Earth</choice>
    <explanation>Mercury races round its orbit in just 88 Earth days.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>Which planet in the solar system has the hottest surface?</text>
    <choice>Mercury</choice>
    <choice>Mars</choice>
    <choice>Earth</choice>
    <choice correct="true">Venus</choice>
    <explanation>Its thick carbon dioxide atmosphere traps heat and keeps it at about 465 °C.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>Which planet in the solar system spins almost on its side?</text>
    <choice>Mars</choice>
    <choice>Saturn</choice>
    <choice correct="true">Uranus</choice>
    <choice>Jupiter</choice>
    <explanation>Its axis is tilted by about 98 degrees, so each pole spends decades in darkness.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>Which planet does the moon Titan orbit?</text>
    <choice>Jupiter</choice>
    <choice correct="true">Saturn</choice>
    <choice>Uranus</choice>
    <choice>Neptune</choice>
    <explanation>Titan has a thick atmosphere and lakes of liquid methane and ethane.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>Which planet has two moons called Phobos and Deimos?</text>
    <choice correct="true">Mars</choice>
    <choice>Uranus</choice>
    <choice>Venus</choice>
    <choice>Mercury</choice>
    <explanation>Their names mean “fear” and “dread”, after the sons of the Greek god of war.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>Who was the first person to travel into space?</text>
    <choice>John Glenn</choice>
    <choice>Neil Armstrong</choice>
    <choice>Alan Shepard</choice>
    <choice correct="true">Yuri Gagarin</choice>
    <explanation>On 12 April 1961 he flew once around Earth aboard Vostok 1.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Space">
    <text>Who was the first woman to travel into space?</text>
    <choice>Sally Ride</choice>
    <choice>Svetlana Savitskaya</choice>
    <choice correct="true">Valentina Tereshkova</choice>
    <choice>Helen Sharman</choice>
    <explanation>In 1963 she spent almost three days in orbit, alone aboard Vostok 6.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>What was the first artificial satellite to orbit Earth?</text>
    <choice>Vostok 1</choice>
    <choice>Voyager 1</choice>
    <choice>Explorer 1</choice>
    <choice correct="true">Sputnik 1</choice>
    <explanation>The Soviet Union launched this metal sphere, the size of a beach ball, in 1957.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>What does a light-year measure?</text>
    <choice correct="true">Distance</choice>
    <choice>Speed</choice>
    <choice>Brightness</choice>
    <choice>Time</choice>
    <explanation>It is how far light travels in a year: nearly 9.5 trillion kilometres.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>What is the most plentiful element in the Sun?</text>
    <choice>Oxygen</choice>
    <choice>Helium</choice>
    <choice correct="true">Hydrogen</choice>
    <choice>Carbon</choice>
    <explanation>The Sun shines because hydrogen fuses into helium in its core.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Space">
    <text>What causes Earth's seasons?</text>
    <choice>The pull of the Moon</choice>
    <choice correct="true">The tilt of its axis</choice>
    <choice>Its distance from the Sun</choice>
    <choice>Changes in the Sun's heat</choice>
    <explanation>The half of Earth tilted towards the Sun gets more direct light for more hours a day.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>In which phase is the Moon during a solar eclipse?</text>
    <choice>First quarter</choice>
    <choice>Last quarter</choice>
    <choice correct="true">New moon</choice>
    <choice>Full moon</choice>
    <explanation>The Moon passes between Earth and the Sun, with its unlit side facing us.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>Who argued in a book of 1543 that Earth goes around the Sun?</text>
    <choice>Kepler</choice>
    <choice>Aristotle</choice>
    <choice>Ptolemy</choice>
    <choice correct="true">Copernicus</choice>
    <explanation>His model is called heliocentric, from “helios”, the Greek word for the Sun.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>Who discovered four moons of Jupiter in 1610?</text>
    <choice>William Herschel</choice>
    <choice correct="true">Galileo Galilei</choice>
    <choice>Isaac Newton</choice>
    <choice>Edmond Halley</choice>
    <explanation>Io, Europa, Ganymede and Callisto proved that not everything circles Earth.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>Which is the brightest star in the night sky?</text>
    <choice correct="true">Sirius</choice>
    <choice>Betelgeuse</choice>
    <choice>Polaris</choice>
    <choice>Vega</choice>
    <explanation>Sirius, the Dog Star, is less than nine light-years away.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>In which constellation is the North Star?</text>
    <choice correct="true">Ursa Minor</choice>
    <choice>Cassiopeia</choice>
    <choice>Ursa Major</choice>
    <choice>Orion</choice>
    <explanation>It seems to stand still because Earth's axis points almost straight at it.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Space">
    <text>Between which planets is the main asteroid belt?</text>
    <choice>Venus and Earth</choice>
    <choice>Jupiter and Saturn</choice>
    <choice>Uranus and Neptune</choice>
    <choice correct="true">Mars and Jupiter</choice>
    <explanation>Its largest body is Ceres, about 940 kilometres across.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>What is a shooting star really?</text>
    <choice>A comet</choice>
    <choice correct="true">A meteor</choice>
    <choice>A pulsar</choice>
    <choice>A supernova</choice>
    <explanation>It is the streak of light made by a speck of rock hitting the atmosphere at great speed.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>Which planet was found in 1846 after its position had been calculated?</text>
    <choice>Saturn</choice>
    <choice>Uranus</choice>
    <choice correct="true">Neptune</choice>
    <choice>Pluto</choice>
    <explanation>Le Verrier worked out where it must be from small oddities in the orbit of Uranus.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>On which planet is the giant volcano Olympus Mons?</text>
    <choice>Jupiter</choice>
    <choice>Venus</choice>
    <choice correct="true">Mars</choice>
    <choice>Mercury</choice>
    <explanation>At about 22 kilometres, it is more than twice as high as Everest.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space">
    <text>What is the explosion of a massive star at the end of its life called?</text>
    <choice>Aurora</choice>
    <choice>Quasar</choice>
    <choice>Protostar</choice>
    <choice correct="true">Supernova</choice>
    <explanation>Supernovas scatter elements that later become part of new stars and planets.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Space" shuffle="false">
    <text>True or false? The Moon shines with its own light.</text>
    <choice>True</choice>
    <choice correct="true">False</choice>
    <explanation>The Moon reflects sunlight, and its phases depend on how much of its lit half we can see.</explanation>
  </question>
  <question type="numeric" duration="20" category="Space">
    <text>How many planets orbit closer to the Sun than Earth does?</text>
    <answer>2</answer>
    <explanation>Because Mercury and Venus orbit inside Earth's path, they never stray far from the Sun in our sky.</explanation>
  </question>
  <question type="numeric" duration="20" category="Space">
    <text>In what year did people first walk on the Moon?</text>
    <answer>1969</answer>
    <explanation>Apollo 11 landed in the Sea of Tranquillity in July of that year.</explanation>
  </question>
  <question type="numeric" duration="20" category="Space">
    <text>How many minutes does sunlight take to reach Earth? (Within half a minute)</text>
    <answer tolerance="0.5" unit="minutes">8.3</answer>
    <explanation>It takes about 8 minutes 20 seconds, so we always see the Sun as it was a little while ago.</explanation>
  </question>
  <question type="numeric" duration="20" category="Space">
    <text>How many days are there in a leap year?</text>
    <answer unit="days">366</answer>
    <explanation>The extra day is needed because Earth takes about 365¼ days to orbit the Sun.</explanation>
  </question>
  <question type="numeric" duration="20" category="Space">
    <text>How many days pass from one full moon to the next? (Within 1 day)</text>
    <answer tolerance="1" unit="days">29.5</answer>
    <explanation>This cycle of about 29½ days gave us the month, a word related to “moon”.</explanation>
  </question>
  <question type="numeric" duration="20" category="Space">
    <text>About how many years pass between visits of Halley's Comet? (Within 3 years)</text>
    <answer tolerance="3" unit="years">76</answer>
    <explanation>It returns roughly every 76 years, and it passed the Sun in 1910 and 1986.</explanation>
  </question>
  <question type="numeric" duration="20" category="Space">
    <text>How many million kilometres is Earth from the Sun? (Within 10)</text>
    <answer tolerance="10" unit="million">150</answer>
    <explanation>This average distance, about 150 million kilometres, is called an astronomical unit.</explanation>
  </question>
  <question type="textual" duration="25" category="Space">
    <text>Which is the largest planet in the solar system?</text>
    <answer>Jupiter</answer>
    <explanation>Jupiter has more than twice the mass of all the other planets put together.</explanation>
  </question>
  <question type="textual" duration="25" category="Space">
    <text>What is our galaxy called?</text>
    <answer>Milky Way</answer>
    <answer>Milky Way galaxy</answer>
    <answer>Milkyway</answer>
    <explanation>It is a spiral galaxy, which from inside looks like a pale band across the sky.</explanation>
  </question>
  <question type="textual" duration="25" category="Space">
    <text>Which former ninth planet was reclassified as a dwarf planet in 2006?</text>
    <answer>Pluto</answer>
    <explanation>Pluto shares its region, the Kuiper Belt, with many other icy bodies.</explanation>
  </question>
  <question type="textual" duration="25" category="Space">
    <text>Who was the first person to walk on the Moon?</text>
    <answer>Neil Armstrong</answer>
    <answer>Armstrong</answer>
    <answer>Neil Alden Armstrong</answer>
    <explanation>Buzz Aldrin followed him down the ladder, while Michael Collins waited in orbit.</explanation>
  </question>
  <question type="textual" duration="25" category="Space">
    <text>Which space telescope, named after an American astronomer, was launched in 1990?</text>
    <answer>Hubble</answer>
    <answer>Hubble Space Telescope</answer>
    <answer>Hubble telescope</answer>
    <answer>Edwin Hubble</answer>
    <answer>HST</answer>
    <explanation>Above the blurring atmosphere, a telescope can take much sharper pictures.</explanation>
  </question>
  <question type="textual" duration="25" category="Space">
    <text>Which planet is famous for its broad, bright rings?</text>
    <answer>Saturn</answer>
    <explanation>Saturn's rings are made of countless pieces of ice.</explanation>
  </question>
  <question type="textual" duration="25" category="Space">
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

  <!-- Mathematics -->
  <question type="single_choice" duration="25" category="Mathematics">
    <text>Which of these numbers is prime?</text>
    <choice correct="true">29</choice>
    <choice>21</choice>
    <choice>33</choice>
    <choice>27</choice>
    <explanation>A prime has just two factors, 1 and itself; the other three are multiples of 3.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Mathematics">
    <text>What is a triangle with three sides of different lengths called?</text>
    <choice>Equiangular</choice>
    <choice correct="true">Scalene</choice>
    <choice>Isosceles</choice>
    <choice>Equilateral</choice>
    <explanation>Because its sides all differ, so do its three angles.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics">
    <text>What kind of angle measures 120 degrees?</text>
    <choice>Reflex</choice>
    <choice correct="true">Obtuse</choice>
    <choice>Right</choice>
    <choice>Acute</choice>
    <explanation>An obtuse angle is more than 90 degrees but less than 180.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics">
    <text>Which of these fractions is the largest?</text>
    <choice>5/8</choice>
    <choice>3/5</choice>
    <choice>2/3</choice>
    <choice correct="true">3/4</choice>
    <explanation>Divide to compare them: 3/4 is 0.75, and none of the others reaches 0.7.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics">
    <text>Which Roman numeral stands for 40?</text>
    <choice correct="true">XL</choice>
    <choice>LX</choice>
    <choice>XC</choice>
    <choice>XIV</choice>
    <explanation>An X placed before an L takes ten away from fifty.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics">
    <text>What is 2 + 3 × 4?</text>
    <choice>9</choice>
    <choice>24</choice>
    <choice correct="true">14</choice>
    <choice>20</choice>
    <explanation>Multiplication comes before addition, so this is 2 + 12.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics">
    <text>What is 1/2 + 1/4?</text>
    <choice>1/6</choice>
    <choice correct="true">3/4</choice>
    <choice>2/6</choice>
    <choice>1/8</choice>
    <explanation>A half is two quarters, and one more quarter makes three.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics">
    <text>Which number comes next in the Fibonacci sequence 1, 1, 2, 3, 5, 8?</text>
    <choice>11</choice>
    <choice>16</choice>
    <choice>12</choice>
    <choice correct="true">13</choice>
    <explanation>Each term is the sum of the two before it: 5 + 8 = 13.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Mathematics">
    <text>Which formula gives the area of a circle of radius r?</text>
    <choice correct="true">πr²</choice>
    <choice>πr³</choice>
    <choice>4πr²</choice>
    <choice>2πr</choice>
    <explanation>Because the radius is squared, doubling it makes the area four times as big.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics">
    <text>What is the chance of two heads when you toss two fair coins?</text>
    <choice>3/4</choice>
    <choice>1/3</choice>
    <choice correct="true">1/4</choice>
    <choice>1/2</choice>
    <explanation>There are four equally likely outcomes, and only one of them is two heads.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics">
    <text>Which of these numbers is divisible by 9?</text>
    <choice>851</choice>
    <choice>629</choice>
    <choice>514</choice>
    <choice correct="true">738</choice>
    <explanation>A number divides by 9 whenever the sum of its digits does: 7 + 3 + 8 = 18.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics">
    <text>What is the lowest common multiple of 4 and 6?</text>
    <choice>24</choice>
    <choice correct="true">12</choice>
    <choice>2</choice>
    <choice>18</choice>
    <explanation>Twelve is the first number that appears in both the 4 and the 6 times tables.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics">
    <text>What is the highest common factor of 18 and 24?</text>
    <choice>3</choice>
    <choice>9</choice>
    <choice correct="true">6</choice>
    <choice>12</choice>
    <explanation>The factors that 18 and 24 share are 1, 2, 3 and 6.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Mathematics">
    <text>What is the most frequent value in a set of data called?</text>
    <choice correct="true">Mode</choice>
    <choice>Range</choice>
    <choice>Median</choice>
    <choice>Mean</choice>
    <explanation>The mode even works for data that are not numbers, such as favourite colours.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics">
    <text>How is the number five written in binary?</text>
    <choice>110</choice>
    <choice>100</choice>
    <choice>111</choice>
    <choice correct="true">101</choice>
    <explanation>The binary places are worth 4, 2 and 1, and five is 4 + 1.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics">
    <text>What is (−3) × (−4)?</text>
    <choice>−12</choice>
    <choice correct="true">12</choice>
    <choice>7</choice>
    <choice>−7</choice>
    <explanation>Multiplying two negative numbers gives a positive one.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Mathematics">
    <text>Which solid has two equal, parallel circular faces?</text>
    <choice correct="true">Cylinder</choice>
    <choice>Sphere</choice>
    <choice>Cone</choice>
    <choice>Pyramid</choice>
    <explanation>Unroll the curved side of an upright cylinder and you get a rectangle.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Mathematics">
    <text>What are two lines that cross at right angles called?</text>
    <choice>Oblique</choice>
    <choice>Collinear</choice>
    <choice correct="true">Perpendicular</choice>
    <choice>Parallel</choice>
    <explanation>Where they cross, they make four equal angles of 90 degrees.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Mathematics">
    <text>Which Greek mathematician wrote the “Elements”?</text>
    <choice correct="true">Euclid</choice>
    <choice>Thales</choice>
    <choice>Archimedes</choice>
    <choice>Pythagoras</choice>
    <explanation>Around 300 BC he built up geometry step by step from a few basic assumptions.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics">
    <text>How many square centimetres are in a square metre?</text>
    <choice>100,000</choice>
    <choice>1,000</choice>
    <choice>100</choice>
    <choice correct="true">10,000</choice>
    <explanation>A square metre is a square 100 centimetres long and 100 wide.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Mathematics">
    <text>If 3x + 2 = 20, what is x?</text>
    <choice>7</choice>
    <choice correct="true">6</choice>
    <choice>5</choice>
    <choice>4</choice>
    <explanation>Take 2 from both sides to get 3x = 18, then divide by 3.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Mathematics" shuffle="false">
    <text>True or false? Every prime number is odd.</text>
    <choice>True</choice>
    <choice correct="true">False</choice>
    <explanation>The number 2 is both prime and even, and it is the only such number.</explanation>
  </question>
  <question type="numeric" duration="20" category="Mathematics">
    <text>How many degrees do the angles of a flat triangle add up to?</text>
    <answer unit="degrees">180</answer>
    <explanation>Tear off the three corners and put them together, and they make a straight line.</explanation>
  </question>
  <question type="numeric" duration="30" category="Mathematics">
    <text>What is the positive square root of 144?</text>
    <answer>12</answer>
    <explanation>A square root undoes squaring, and 12 × 12 = 144.</explanation>
  </question>
  <question type="numeric" duration="20" category="Mathematics">
    <text>What is π to two decimal places?</text>
    <answer tolerance="0.005">3.14</answer>
    <explanation>Pi is a circle's circumference divided by its diameter, and its decimals never end.</explanation>
  </question>
  <question type="numeric" duration="30" category="Mathematics">
    <text>What is 25% of 80?</text>
    <answer>20</answer>
    <explanation>Finding 25% means finding a quarter, so just divide by four.</explanation>
  </question>
  <question type="numeric" duration="20" category="Mathematics">
    <text>How many edges does a cube have?</text>
    <answer>12</answer>
    <explanation>It has four round the top, four round the bottom and four joining them.</explanation>
  </question>
  <question type="numeric" duration="30" category="Mathematics">
    <text>What is 2 to the power of 6?</text>
    <answer>64</answer>
    <explanation>Multiply six twos together, doubling each time: 2, 4, 8, 16, 32, 64.</explanation>
  </question>
  <question type="numeric" duration="20" category="Mathematics">
    <text>How many seconds are in an hour?</text>
    <answer unit="seconds">3600</answer>
    <explanation>An hour is 60 minutes of 60 seconds, a way of counting that goes back to Babylon.</explanation>
  </question>
  <question type="textual" duration="25" category="Mathematics">
    <text>What is the longest side of a right-angled triangle called?</text>
    <answer>Hypotenuse</answer>
    <explanation>The hypotenuse always lies opposite the right angle.</explanation>
  </question>
  <question type="textual" duration="25" category="Mathematics">
    <text>What is a polygon with eight sides called?</text>
    <answer>Octagon</answer>
    <answer>an octagon</answer>
    <explanation>Each inside angle of a regular octagon measures 135 degrees.</explanation>
  </question>
  <question type="textual" duration="25" category="Mathematics">
    <text>What is the number below the line in a fraction called?</text>
    <answer>Denominator</answer>
    <answer>a denominator</answer>
    <explanation>The denominator tells you how many equal parts the whole is divided into.</explanation>
  </question>
  <question type="textual" duration="25" category="Mathematics">
    <text>After which Greek thinker is the theorem a² + b² = c² named?</text>
    <answer>Pythagoras</answer>
    <answer>Pythagoras of Samos</answer>
    <explanation>A triangle with sides of 3, 4 and 5 has a right angle, because 9 + 16 = 25.</explanation>
  </question>
  <question type="textual" duration="25" category="Mathematics">
    <text>What is the total length of a polygon's sides called?</text>
    <answer>Perimeter</answer>
    <answer>its perimeter</answer>
    <explanation>The word comes from the Greek for “measure around”.</explanation>
  </question>
  <question type="textual" duration="25" category="Mathematics">
    <text>What is a chord that passes through the centre of a circle called?</text>
    <answer>Diameter</answer>
    <answer>a diameter</answer>
    <explanation>A diameter is the longest possible chord, twice the length of the radius.</explanation>
  </question>
  <question type="textual" duration="25" category="Mathematics">
    <text>Which letter stands for five hundred in Roman numerals?</text>
    <answer>D</answer>
    <answer>letter D</answer>
    <explanation>From smallest to largest, the seven symbols are I, V, X, L, C, D and M.</explanation>
  </question>

  <!-- Language -->
  <question type="single_choice" duration="20" category="Language">
    <text>What part of speech is “slowly”?</text>
    <choice>Adjective</choice>
    <choice>Noun</choice>
    <choice correct="true">Adverb</choice>
    <choice>Preposition</choice>
    <explanation>Many adverbs are made by adding “-ly” to an adjective.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>Which word means about the same as “ephemeral”?</text>
    <choice>Eternal</choice>
    <choice>Delicate</choice>
    <choice>Ghostly</choice>
    <choice correct="true">Fleeting</choice>
    <explanation>“Ephemeral” comes from a Greek word meaning “lasting a day”.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>Which word is the opposite of “scarce”?</text>
    <choice correct="true">Plentiful</choice>
    <choice>Fearless</choice>
    <choice>Narrow</choice>
    <choice>Meagre</choice>
    <explanation>Words with opposite meanings, like these two, are called antonyms.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>Which of these words is a palindrome?</text>
    <choice>Lever</choice>
    <choice correct="true">Level</choice>
    <choice>Local</choice>
    <choice>Label</choice>
    <explanation>A palindrome reads the same in both directions, as does “never odd or even”.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>From which language does the word “algebra” come?</text>
    <choice>Sanskrit</choice>
    <choice>Greek</choice>
    <choice correct="true">Arabic</choice>
    <choice>Hebrew</choice>
    <explanation>It comes from “al-jabr”, a word in the title of a ninth-century book by al-Khwarizmi.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>From which language did English borrow “kindergarten”?</text>
    <choice>Danish</choice>
    <choice>Dutch</choice>
    <choice correct="true">German</choice>
    <choice>Swedish</choice>
    <explanation>Friedrich Fröbel coined the word, which means “children's garden”, in 1840.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>From which language did English borrow “tsunami”?</text>
    <choice correct="true">Japanese</choice>
    <choice>Korean</choice>
    <choice>Hawaiian</choice>
    <choice>Malay</choice>
    <explanation>It joins the words for “harbour” and “wave”.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>Which figure of speech is “I've told you a million times”?</text>
    <choice>Euphemism</choice>
    <choice>Oxymoron</choice>
    <choice>Simile</choice>
    <choice correct="true">Hyperbole</choice>
    <explanation>Hyperbole exaggerates on purpose to make a point.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Language">
    <text>Which figure of speech is “the moon smiled down on us”?</text>
    <choice>Understatement</choice>
    <choice correct="true">Personification</choice>
    <choice>Onomatopoeia</choice>
    <choice>Alliteration</choice>
    <explanation>Personification gives human actions or feelings to something that is not human.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>Which figure of speech is “as brave as a lion”?</text>
    <choice correct="true">Simile</choice>
    <choice>Paradox</choice>
    <choice>Pun</choice>
    <choice>Oxymoron</choice>
    <explanation>A simile compares two things using “like” or “as”.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>Which of these phrases is an oxymoron?</text>
    <choice>Bitter cold</choice>
    <choice correct="true">Deafening silence</choice>
    <choice>Heavy rain</choice>
    <choice>Golden sunshine</choice>
    <explanation>An oxymoron puts together two words that seem to contradict each other.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>Which is the right way to spell the word meaning “needed”?</text>
    <choice>Necesary</choice>
    <choice>Neccesary</choice>
    <choice correct="true">Necessary</choice>
    <choice>Neccessary</choice>
    <explanation>Think of a shirt with one collar and two sleeves: a single C and a double S.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>Which is the right way to spell the word meaning “make room for”?</text>
    <choice>Acomodate</choice>
    <choice>Acommodate</choice>
    <choice>Accomodate</choice>
    <choice correct="true">Accommodate</choice>
    <explanation>The word is roomy enough for both a double C and a double M.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>Fill the gap: “The dog wagged ___ tail.”</text>
    <choice>it's</choice>
    <choice correct="true">its</choice>
    <choice>its'</choice>
    <choice>it</choice>
    <explanation>“Its” shows belonging, while “it's” is short for “it is” or “it has”.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>Fill the gap: “I hope ___ coming to the party.”</text>
    <choice correct="true">they're</choice>
    <choice>there</choice>
    <choice>their</choice>
    <choice>theirs</choice>
    <explanation>The apostrophe in “they're” marks the missing letter of “they are”.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>Which word sounds exactly like “knight”?</text>
    <choice>Knit</choice>
    <choice>Nought</choice>
    <choice>Kite</choice>
    <choice correct="true">Night</choice>
    <explanation>Words that sound alike but differ in meaning are called homophones.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>What does the prefix “hydro-” mean?</text>
    <choice>Fire</choice>
    <choice>Air</choice>
    <choice correct="true">Water</choice>
    <choice>Earth</choice>
    <explanation>It comes from Greek and appears in words such as “hydroelectric”.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>What is a group of lions called?</text>
    <choice>A troop</choice>
    <choice>A pack</choice>
    <choice correct="true">A pride</choice>
    <choice>A herd</choice>
    <explanation>Words for groups, like “pride”, “flock” and “swarm”, are called collective nouns.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>What does “once in a blue moon” mean?</text>
    <choice>Every month</choice>
    <choice correct="true">Very rarely</choice>
    <choice>Without warning</choice>
    <choice>Late at night</choice>
    <explanation>It is an idiom: a phrase whose meaning cannot be worked out from its separate words.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Language">
    <text>Which of these languages is not descended from Latin?</text>
    <choice correct="true">German</choice>
    <choice>French</choice>
    <choice>Romanian</choice>
    <choice>Portuguese</choice>
    <explanation>German belongs to the Germanic family, along with English and Dutch.</explanation>
  </question>
  <question type="single_choice" duration="25" category="Language">
    <text>Which sentence is in the passive voice?</text>
    <choice>The cake smells good.</choice>
    <choice>We were eating cake.</choice>
    <choice>She has baked a cake.</choice>
    <choice correct="true">The cake was eaten.</choice>
    <explanation>In the passive voice, the subject has the action done to it.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Language" shuffle="false">
    <text>True or false? The words “listen” and “silent” use exactly the same letters.</text>
    <choice correct="true">True</choice>
    <choice>False</choice>
    <explanation>Words made by rearranging each other's letters are called anagrams.</explanation>
  </question>
  <question type="numeric" duration="25" category="Language">
    <text>How many letters are in the English alphabet?</text>
    <answer>26</answer>
    <explanation>The word “alphabet” comes from alpha and beta, the first two Greek letters.</explanation>
  </question>
  <question type="numeric" duration="25" category="Language">
    <text>How many syllables are in the word “hippopotamus”?</text>
    <answer>5</answer>
    <explanation>It splits into hip-po-pot-a-mus, from the Greek for “river horse”.</explanation>
  </question>
  <question type="numeric" duration="25" category="Language">
    <text>How many days are in a fortnight?</text>
    <answer unit="days">14</answer>
    <explanation>The word is a shortening of the Old English for “fourteen nights”.</explanation>
  </question>
  <question type="numeric" duration="25" category="Language">
    <text>How many are in a baker's dozen?</text>
    <answer>13</answer>
    <explanation>Bakers are said to have added an extra loaf to avoid being punished for short weight.</explanation>
  </question>
  <question type="numeric" duration="25" category="Language">
    <text>How many years are “four score and seven”?</text>
    <answer unit="years">87</answer>
    <explanation>A score is twenty, and Lincoln opened the Gettysburg Address with this number.</explanation>
  </question>
  <question type="numeric" duration="25" category="Language">
    <text>How many dots are in an ellipsis?</text>
    <answer>3</answer>
    <explanation>An ellipsis shows that words are missing or that a thought trails off.</explanation>
  </question>
  <question type="numeric" duration="25" category="Language">
    <text>How many years does a bicentenary celebrate?</text>
    <answer unit="years">200</answer>
    <explanation>The word joins the Latin roots “bi-”, for two, and “cent-”, for a hundred.</explanation>
  </question>
  <question type="textual" duration="25" category="Language">
    <text>What is the plural of “goose”?</text>
    <answer>Geese</answer>
    <explanation>A few very old plurals change their vowel, as “feet” and “teeth” do too.</explanation>
  </question>
  <question type="textual" duration="25" category="Language">
    <text>What is the plural of “criterion”?</text>
    <answer>Criteria</answer>
    <answer>criterions</answer>
    <explanation>Like “phenomena”, the usual plural keeps its Greek ending.</explanation>
  </question>
  <question type="textual" duration="25" category="Language">
    <text>What is the past tense of “teach”?</text>
    <answer>Taught</answer>
    <explanation>It is an irregular verb, with the same “-aught” ending as “caught”, from “catch”.</explanation>
  </question>
  <question type="textual" duration="25" category="Language">
    <text>What is the superlative of the adjective “bad”?</text>
    <answer>Worst</answer>
    <explanation>“Bad”, “worse” and “worst” are irregular, like “good”, “better” and “best”.</explanation>
  </question>
  <question type="textual" duration="25" category="Language">
    <text>Which punctuation mark stands for the missing letter in “don't”?</text>
    <answer>Apostrophe</answer>
    <answer>an apostrophe</answer>
    <explanation>An apostrophe can mark missing letters or show that something belongs to someone.</explanation>
  </question>
  <question type="textual" duration="25" category="Language">
    <text>What is the last letter of the Greek alphabet called?</text>
    <answer>Omega</answer>
    <answer>Ω</answer>
    <explanation>Its name means “big O”, in contrast to omicron, the “little O”.</explanation>
  </question>
  <question type="textual" duration="25" category="Language">
    <text>Which system of raised dots lets people read with their fingers?</text>
    <answer>Braille</answer>
    <answer>braille system</answer>
    <answer>braille alphabet</answer>
    <explanation>Louis Braille devised it as a teenager, using cells of six dots.</explanation>
  </question>

  <!-- Literature -->
  <question type="single_choice" duration="15" category="Literature">
    <text>Who wrote “Pride and Prejudice”?</text>
    <choice>Emily Brontë</choice>
    <choice correct="true">Jane Austen</choice>
    <choice>George Eliot</choice>
    <choice>Virginia Woolf</choice>
    <explanation>Published in 1813, it follows Elizabeth Bennet as she changes her mind about Mr Darcy.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>Who wrote “Oliver Twist”?</text>
    <choice>Thomas Hardy</choice>
    <choice>Mark Twain</choice>
    <choice>Oscar Wilde</choice>
    <choice correct="true">Charles Dickens</choice>
    <explanation>Dickens drew on his own childhood poverty to attack the cruelty of the workhouse.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>What does Don Quixote mistake for giants?</text>
    <choice correct="true">Windmills</choice>
    <choice>Oak trees</choice>
    <choice>Haystacks</choice>
    <choice>Church towers</choice>
    <explanation>The scene gave us “tilting at windmills”, which means fighting imaginary enemies.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>Who wrote “Alice's Adventures in Wonderland”?</text>
    <choice>Edward Lear</choice>
    <choice>J. M. Barrie</choice>
    <choice correct="true">Lewis Carroll</choice>
    <choice>Kenneth Grahame</choice>
    <explanation>Lewis Carroll was the pen name of Charles Dodgson, who taught mathematics at Oxford.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>Which Shakespeare character says “To be, or not to be”?</text>
    <choice>Othello</choice>
    <choice correct="true">Hamlet</choice>
    <choice>King Lear</choice>
    <choice>Macbeth</choice>
    <explanation>The prince of Denmark speaks the line while wondering whether life's troubles are worth bearing.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>In which city is most of “Romeo and Juliet” set?</text>
    <choice correct="true">Verona</choice>
    <choice>Venice</choice>
    <choice>Rome</choice>
    <choice>Florence</choice>
    <explanation>Shakespeare makes it the home of two feuding families, the Montagues and the Capulets.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>Who wrote “Frankenstein”?</text>
    <choice>H. G. Wells</choice>
    <choice>Edgar Allan Poe</choice>
    <choice>Bram Stoker</choice>
    <choice correct="true">Mary Shelley</choice>
    <explanation>In the novel, Frankenstein is the scientist, and his creature has no name.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>What is the name of Captain Nemo's submarine?</text>
    <choice>Hispaniola</choice>
    <choice>Argo</choice>
    <choice correct="true">Nautilus</choice>
    <choice>Pequod</choice>
    <explanation>Jules Verne imagined it running on electricity, in a novel finished in 1870.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>Who wrote “The Ugly Duckling”?</text>
    <choice>Charles Perrault</choice>
    <choice>Beatrix Potter</choice>
    <choice correct="true">Hans Christian Andersen</choice>
    <choice>The Brothers Grimm</choice>
    <explanation>The Danish author also wrote “The Little Mermaid” and “The Snow Queen”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>Which island is Odysseus trying to get home to?</text>
    <choice>Crete</choice>
    <choice correct="true">Ithaca</choice>
    <choice>Rhodes</choice>
    <choice>Sicily</choice>
    <explanation>His voyage back from Troy takes ten years, while his wife Penelope waits for him.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>Who wrote “Animal Farm”?</text>
    <choice correct="true">George Orwell</choice>
    <choice>Aldous Huxley</choice>
    <choice>William Golding</choice>
    <choice>John Steinbeck</choice>
    <explanation>Its tale of pigs who seize power is an allegory of the Russian Revolution and what followed.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>In which book does Long John Silver appear?</text>
    <choice>Peter Pan</choice>
    <choice>Robinson Crusoe</choice>
    <choice>Gulliver's Travels</choice>
    <choice correct="true">Treasure Island</choice>
    <explanation>Robert Louis Stevenson's story grew out of a map of an imaginary island.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>Down which river does Huckleberry Finn travel by raft?</text>
    <choice>Colorado</choice>
    <choice>Rio Grande</choice>
    <choice correct="true">Mississippi</choice>
    <choice>Hudson</choice>
    <explanation>Mark Twain knew the river well, having worked on it as a steamboat pilot.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>What kind of animal is Wilbur in “Charlotte's Web”?</text>
    <choice correct="true">A pig</choice>
    <choice>A sheep</choice>
    <choice>A rat</choice>
    <choice>A goose</choice>
    <explanation>In E. B. White's story, the spider Charlotte saves him by weaving words above his pen.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>Who is the hero of “The Hobbit”?</text>
    <choice>Peregrin Took</choice>
    <choice correct="true">Bilbo Baggins</choice>
    <choice>Samwise Gamgee</choice>
    <choice>Frodo Baggins</choice>
    <explanation>Tolkien's reluctant hero joins thirteen dwarves to win back their treasure from a dragon.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>Who wrote “Matilda” and “The BFG”?</text>
    <choice>Enid Blyton</choice>
    <choice>Dr. Seuss</choice>
    <choice>C. S. Lewis</choice>
    <choice correct="true">Roald Dahl</choice>
    <explanation>Dahl invented hundreds of playful words, such as “snozzcumber”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>Who wrote the poem “The Raven”?</text>
    <choice>Robert Frost</choice>
    <choice>Walt Whitman</choice>
    <choice correct="true">Edgar Allan Poe</choice>
    <choice>Emily Dickinson</choice>
    <explanation>In this poem of 1845, the bird answers every question with “Nevermore”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>Which detective did Agatha Christie create?</text>
    <choice correct="true">Hercule Poirot</choice>
    <choice>Jules Maigret</choice>
    <choice>Philip Marlowe</choice>
    <choice>Father Brown</choice>
    <explanation>The Belgian detective solves his cases with what he calls his “little grey cells”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>Who wrote “Things Fall Apart”?</text>
    <choice>Nadine Gordimer</choice>
    <choice>Ben Okri</choice>
    <choice>Wole Soyinka</choice>
    <choice correct="true">Chinua Achebe</choice>
    <explanation>The novel of 1958 shows an Igbo community in Nigeria as colonial rule arrives.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>Who wrote “To Kill a Mockingbird”?</text>
    <choice>Sylvia Plath</choice>
    <choice correct="true">Harper Lee</choice>
    <choice>Toni Morrison</choice>
    <choice>Maya Angelou</choice>
    <explanation>It tells of an unjust trial in Alabama through the eyes of a girl called Scout.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature">
    <text>Who tells the tales in “One Thousand and One Nights”?</text>
    <choice>Aladdin</choice>
    <choice>Ali Baba</choice>
    <choice>Sinbad</choice>
    <choice correct="true">Scheherazade</choice>
    <explanation>Each dawn she leaves a story unfinished so that the king will spare her for another day.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Literature" shuffle="false">
    <text>True or false? The novelist George Eliot was a woman.</text>
    <choice correct="true">True</choice>
    <choice>False</choice>
    <explanation>Mary Ann Evans used a man's name so that her books would be taken seriously.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literature">
    <text>How many lines does a traditional sonnet have?</text>
    <answer>14</answer>
    <explanation>Shakespeare arranged his as three groups of four lines and a closing couplet.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literature">
    <text>In how many days does Phileas Fogg bet he can go around the world?</text>
    <answer unit="days">80</answer>
    <explanation>He wins because, by travelling east, he gains a day without noticing.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literature">
    <text>How many dwarfs take in Snow White?</text>
    <answer>7</answer>
    <explanation>In the tale published by the Brothers Grimm in 1812, the dwarfs have no names.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literature">
    <text>How many thieves does Ali Baba face, according to the story's title?</text>
    <answer>40</answer>
    <explanation>They hide their treasure in a cave that opens to the words “Open, sesame”.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literature">
    <text>How many lines does a limerick have?</text>
    <answer>5</answer>
    <explanation>The first, second and fifth lines share one rhyme, and the two short lines share another.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literature">
    <text>How many March sisters are there in “Little Women”?</text>
    <answer>4</answer>
    <explanation>Louisa May Alcott based Meg, Jo, Beth and Amy on herself and her sisters.</explanation>
  </question>
  <question type="numeric" duration="20" category="Literature">
    <text>How many syllables are in a traditional English-language haiku?</text>
    <answer>17</answer>
    <explanation>This form from Japan is usually set out in three lines of five, seven and five.</explanation>
  </question>
  <question type="textual" duration="25" category="Literature">
    <text>Who wrote “Macbeth”?</text>
    <answer>William Shakespeare</answer>
    <answer>Shakespeare</answer>
    <explanation>Superstitious actors avoid its name and call it “the Scottish play”.</explanation>
  </question>
  <question type="textual" duration="25" category="Literature">
    <text>Which miser is visited by ghosts in “A Christmas Carol”?</text>
    <answer>Ebenezer Scrooge</answer>
    <answer>Scrooge</answer>
    <answer>Mr Scrooge</answer>
    <answer>Mr. Scrooge</answer>
    <answer>Ebenezer</answer>
    <explanation>His surname has become an everyday word for a stingy person.</explanation>
  </question>
  <question type="textual" duration="25" category="Literature">
    <text>Which magical land lies beyond the wardrobe in the books of C. S. Lewis?</text>
    <answer>Narnia</answer>
    <explanation>The four Pevensie children find it frozen in a winter cast by the White Witch.</explanation>
  </question>
  <question type="textual" duration="25" category="Literature">
    <text>Which detective lives at 221B Baker Street?</text>
    <answer>Sherlock Holmes</answer>
    <answer>Holmes</answer>
    <answer>Sherlock</answer>
    <explanation>Arthur Conan Doyle based him on a sharp-eyed doctor who had taught him in Edinburgh.</explanation>
  </question>
  <question type="textual" duration="25" category="Literature">
    <text>Which wooden puppet has a nose that grows when he lies?</text>
    <answer>Pinocchio</answer>
    <explanation>The Italian writer Carlo Collodi began publishing his adventures in 1881.</explanation>
  </question>
  <question type="textual" duration="25" category="Literature">
    <text>What is the name of the boy raised by wolves in “The Jungle Book”?</text>
    <answer>Mowgli</answer>
    <explanation>In Rudyard Kipling's stories, the bear Baloo teaches him the Law of the Jungle.</explanation>
  </question>
  <question type="textual" duration="25" category="Literature">
    <text>Which Greek poet is traditionally credited with the “Iliad”?</text>
    <answer>Homer</answer>
    <explanation>The poem covers a few weeks in the last year of the Trojan War.</explanation>
  </question>

  <!-- Art -->
  <question type="single_choice" duration="15" category="Art">
    <text>Who painted “Las Meninas” in 1656?</text>
    <choice>El Greco</choice>
    <choice correct="true">Velázquez</choice>
    <choice>Murillo</choice>
    <choice>Goya</choice>
    <explanation>He included himself in the picture, at work beside the young princess Margarita.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art">
    <text>Who painted “The Starry Night” in 1889?</text>
    <choice correct="true">Vincent van Gogh</choice>
    <choice>Camille Pissarro</choice>
    <choice>Paul Cézanne</choice>
    <choice>Claude Monet</choice>
    <explanation>It was inspired by the view from his window at Saint-Rémy, in the south of France.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art">
    <text>Who painted the ceiling of the Sistine Chapel?</text>
    <choice>Botticelli</choice>
    <choice>Raphael</choice>
    <choice correct="true">Michelangelo</choice>
    <choice>Leonardo da Vinci</choice>
    <explanation>He worked on it from scaffolding for four years, from 1508 to 1512.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art">
    <text>Who painted the melting clocks of “The Persistence of Memory”?</text>
    <choice>Pablo Picasso</choice>
    <choice>Joan Miró</choice>
    <choice>René Magritte</choice>
    <choice correct="true">Salvador Dalí</choice>
    <explanation>Dalí said that the idea came to him from a runny Camembert cheese.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art">
    <text>Who painted “The Scream”?</text>
    <choice correct="true">Edvard Munch</choice>
    <choice>Paul Klee</choice>
    <choice>Henri Matisse</choice>
    <choice>Gustav Klimt</choice>
    <explanation>The Norwegian artist made several versions of this image of anxiety, starting in 1893.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art">
    <text>Which artist is famous for pictures of Campbell's soup cans?</text>
    <choice>Jackson Pollock</choice>
    <choice correct="true">Andy Warhol</choice>
    <choice>Roy Lichtenstein</choice>
    <choice>Edward Hopper</choice>
    <explanation>Pop artists like Warhol took their subjects from advertising and everyday products.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art">
    <text>To which movement did Claude Monet belong?</text>
    <choice>Expressionism</choice>
    <choice>Romanticism</choice>
    <choice correct="true">Impressionism</choice>
    <choice>Surrealism</choice>
    <explanation>The Impressionists often painted outdoors to catch the changing light.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art">
    <text>Which movement did Picasso and Braque start?</text>
    <choice>Futurism</choice>
    <choice correct="true">Cubism</choice>
    <choice>Dadaism</choice>
    <choice>Fauvism</choice>
    <explanation>Cubism shows an object from several viewpoints at once.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art">
    <text>Who sculpted “The Thinker”?</text>
    <choice>Donatello</choice>
    <choice>Bernini</choice>
    <choice>Canova</choice>
    <choice correct="true">Rodin</choice>
    <explanation>The figure began as part of a much larger work, “The Gates of Hell”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art">
    <text>In which country is the Taj Mahal?</text>
    <choice correct="true">India</choice>
    <choice>Pakistan</choice>
    <choice>Iran</choice>
    <choice>Egypt</choice>
    <explanation>The emperor Shah Jahan had this marble tomb built for his wife.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art">
    <text>In which Spanish city is the Alhambra?</text>
    <choice>Seville</choice>
    <choice>Córdoba</choice>
    <choice correct="true">Granada</choice>
    <choice>Toledo</choice>
    <explanation>The palace's name comes from the Arabic for “the red one”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art">
    <text>What is a painting made on wet plaster called?</text>
    <choice correct="true">Fresco</choice>
    <choice>Mosaic</choice>
    <choice>Pastel</choice>
    <choice>Gouache</choice>
    <explanation>As the plaster sets, it locks in the pigments and makes them part of the wall.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art">
    <text>Which style of building is known for pointed arches and flying buttresses?</text>
    <choice>Neoclassical</choice>
    <choice>Baroque</choice>
    <choice>Romanesque</choice>
    <choice correct="true">Gothic</choice>
    <explanation>Flying buttresses prop up the walls from outside, leaving room for huge windows.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art">
    <text>Which classical order has columns topped with carved acanthus leaves?</text>
    <choice>Tuscan</choice>
    <choice>Doric</choice>
    <choice correct="true">Corinthian</choice>
    <choice>Ionic</choice>
    <explanation>Doric capitals are plain, Ionic ones have scrolls, and Corinthian ones look like baskets of leaves.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art">
    <text>Which artist is known for huge close-up paintings of flowers?</text>
    <choice>Bridget Riley</choice>
    <choice correct="true">Georgia O'Keeffe</choice>
    <choice>Mary Cassatt</choice>
    <choice>Barbara Hepworth</choice>
    <explanation>She painted them large so that even busy people would stop and look.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art">
    <text>Who painted “The Night Watch”?</text>
    <choice>Caravaggio</choice>
    <choice correct="true">Rembrandt</choice>
    <choice>Titian</choice>
    <choice>Rubens</choice>
    <explanation>It got its nickname after layers of varnish and dirt had darkened the scene.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art">
    <text>Who painted “Girl with a Pearl Earring”?</text>
    <choice>Holbein</choice>
    <choice>Van Eyck</choice>
    <choice>Rembrandt</choice>
    <choice correct="true">Vermeer</choice>
    <explanation>Fewer than forty paintings by this artist from Delft are known to survive.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art">
    <text>From which country does Hokusai's print “The Great Wave” come?</text>
    <choice>Korea</choice>
    <choice>China</choice>
    <choice correct="true">Japan</choice>
    <choice>Vietnam</choice>
    <explanation>It was printed from wooden blocks, and Mount Fuji appears in the distance.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art">
    <text>In which country are the prehistoric cave paintings of Lascaux?</text>
    <choice correct="true">France</choice>
    <choice>Spain</choice>
    <choice>Italy</choice>
    <choice>Belgium</choice>
    <explanation>Four teenagers came upon its painted horses, bulls and stags in 1940.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art">
    <text>What does a still life usually show?</text>
    <choice>Sleeping people</choice>
    <choice>Quiet landscapes</choice>
    <choice correct="true">Everyday objects</choice>
    <choice>Ships at sea</choice>
    <explanation>Fruit, flowers and jugs keep still, so the artist can study light and texture at leisure.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Art">
    <text>Which architect designed Fallingwater, a house built over a waterfall?</text>
    <choice correct="true">Frank Lloyd Wright</choice>
    <choice>Walter Gropius</choice>
    <choice>Christopher Wren</choice>
    <choice>Le Corbusier</choice>
    <explanation>Built in Pennsylvania in the 1930s, its terraces jut out over the stream.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Art" shuffle="false">
    <text>True or false? Many ancient Greek marble statues were once brightly painted.</text>
    <choice correct="true">True</choice>
    <choice>False</choice>
    <explanation>The paint wore off over the centuries, but traces of pigment can still be detected.</explanation>
  </question>
  <question type="numeric" duration="20" category="Art">
    <text>How many panels make up a triptych?</text>
    <answer>3</answer>
    <explanation>The two side panels are often hinged so that they close over the middle one.</explanation>
  </question>
  <question type="numeric" duration="20" category="Art">
    <text>How many people appear in Leonardo's “The Last Supper”?</text>
    <answer>13</answer>
    <explanation>Jesus sits at the centre, with the twelve apostles arranged in groups of three.</explanation>
  </question>
  <question type="numeric" duration="20" category="Art">
    <text>In what year did the Eiffel Tower open? (Within 5 years)</text>
    <answer tolerance="5">1889</answer>
    <explanation>It was built for the World's Fair of 1889, a century after the French Revolution began.</explanation>
  </question>
  <question type="numeric" duration="20" category="Art">
    <text>How many sides does the base of the Great Pyramid of Giza have?</text>
    <answer>4</answer>
    <explanation>The base is an almost perfect square, with sides that face north, south, east and west.</explanation>
  </question>
  <question type="numeric" duration="20" category="Art">
    <text>How many complete arms does the “Venus de Milo” still have?</text>
    <answer>0</answer>
    <explanation>The statue, found on a Greek island in 1820, reached the Louvre without its arms.</explanation>
  </question>
  <question type="numeric" duration="20" category="Art">
    <text>How many inks does standard full-colour printing use, counting black?</text>
    <answer>4</answer>
    <explanation>Tiny dots of cyan, magenta, yellow and black blend to imitate other colours.</explanation>
  </question>
  <question type="numeric" duration="25" category="Art">
    <text>How many metres tall is Michelangelo's “David”, without its pedestal? (Within 1 m)</text>
    <answer tolerance="1" unit="m">5.17</answer>
    <explanation>It stands just over five metres tall and was carved from a single block of marble.</explanation>
  </question>
  <question type="textual" duration="25" category="Art">
    <text>Who painted “Guernica”?</text>
    <answer>Pablo Picasso</answer>
    <answer>Picasso</answer>
    <answer>Pablo Ruiz Picasso</answer>
    <explanation>He painted it in black, white and grey in 1937, after the Basque town was bombed.</explanation>
  </question>
  <question type="textual" duration="25" category="Art">
    <text>Who painted the “Mona Lisa”?</text>
    <answer>Leonardo da Vinci</answer>
    <answer>Leonardo</answer>
    <answer>da Vinci</answer>
    <answer>Davinci</answer>
    <answer>Leonardo Davinci</answer>
    <explanation>Leonardo softened the outlines of her face with a smoky technique called sfumato.</explanation>
  </question>
  <question type="textual" duration="25" category="Art">
    <text>Which Mexican painter, famous for her self-portraits, lived in the Blue House?</text>
    <answer>Frida Kahlo</answer>
    <answer>Kahlo</answer>
    <answer>Frida</answer>
    <explanation>She took up painting seriously while recovering from a terrible bus accident.</explanation>
  </question>
  <question type="textual" duration="25" category="Art">
    <text>Which architect devoted much of his life to Barcelona's Sagrada Família?</text>
    <answer>Antoni Gaudí</answer>
    <answer>Gaudí</answer>
    <answer>Antonio Gaudí</answer>
    <explanation>Gaudí took his ideas from nature, and his columns branch like trees.</explanation>
  </question>
  <question type="textual" duration="25" category="Art">
    <text>What colour do you get by mixing blue and yellow paint?</text>
    <answer>Green</answer>
    <explanation>Each pigment absorbs part of the light, and green is what they both reflect.</explanation>
  </question>
  <question type="textual" duration="25" category="Art">
    <text>What is the Japanese art of paper folding called?</text>
    <answer>Origami</answer>
    <explanation>The name joins the Japanese words for “fold” and “paper”.</explanation>
  </question>
  <question type="textual" duration="25" category="Art">
    <text>Which temple of Athena crowns the Acropolis in Athens?</text>
    <answer>Parthenon</answer>
    <explanation>It was built of marble in the fifth century BC, in the time of Pericles.</explanation>
  </question>

  <!-- Music -->
  <question type="single_choice" duration="15" category="Music">
    <text>Who composed the violin concertos called “The Four Seasons”?</text>
    <choice>Bach</choice>
    <choice correct="true">Vivaldi</choice>
    <choice>Paganini</choice>
    <choice>Handel</choice>
    <explanation>The music imitates birdsong, thunderstorms and even chattering teeth.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>Who composed the ballet “Swan Lake”?</text>
    <choice>Rachmaninoff</choice>
    <choice>Prokofiev</choice>
    <choice>Stravinsky</choice>
    <choice correct="true">Tchaikovsky</choice>
    <explanation>The Russian composer also wrote “The Nutcracker” and “The Sleeping Beauty”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>Which of these string instruments plays the lowest notes?</text>
    <choice>Viola</choice>
    <choice>Mandolin</choice>
    <choice correct="true">Double bass</choice>
    <choice>Cello</choice>
    <explanation>A longer, heavier string vibrates more slowly and so sounds lower.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>Which of these is a brass instrument?</text>
    <choice correct="true">Trombone</choice>
    <choice>Clarinet</choice>
    <choice>Bassoon</choice>
    <choice>Oboe</choice>
    <explanation>A trombonist changes note with a slide that makes the tube longer or shorter.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>Which of these singing voices is the highest?</text>
    <choice>Contralto</choice>
    <choice>Tenor</choice>
    <choice>Baritone</choice>
    <choice correct="true">Soprano</choice>
    <explanation>The name comes from the Italian “sopra”, meaning “above”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>What does “forte” tell a musician to do?</text>
    <choice>Play smoothly</choice>
    <choice correct="true">Play loudly</choice>
    <choice>Play quickly</choice>
    <choice>Play it again</choice>
    <explanation>It is written as “f”, and its opposite is “piano”, meaning soft.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>Which of these tempo markings is the fastest?</text>
    <choice correct="true">Presto</choice>
    <choice>Adagio</choice>
    <choice>Largo</choice>
    <choice>Andante</choice>
    <explanation>From slowest to fastest, the order is largo, adagio, andante, presto.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>Which sign raises a note by a semitone, or half step?</text>
    <choice>Fermata</choice>
    <choice correct="true">Sharp</choice>
    <choice>Flat</choice>
    <choice>Slur</choice>
    <explanation>A sharp (♯) raises a note by a semitone, and a flat (♭) lowers it.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>Which country is the home of flamenco?</text>
    <choice>Portugal</choice>
    <choice>Italy</choice>
    <choice>Argentina</choice>
    <choice correct="true">Spain</choice>
    <explanation>This blend of song, guitar and dance grew up in Andalusia and owes much to the Roma.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>In which country did reggae begin?</text>
    <choice>Cuba</choice>
    <choice>Brazil</choice>
    <choice correct="true">Jamaica</choice>
    <choice>Barbados</choice>
    <explanation>It emerged in the late 1960s, and Bob Marley carried it around the world.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>Which country is the home of mariachi music?</text>
    <choice>Colombia</choice>
    <choice>Peru</choice>
    <choice correct="true">Mexico</choice>
    <choice>Spain</choice>
    <explanation>A typical band has violins, trumpets and a big bass guitar called a guitarrón.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>From which country does the sitar come?</text>
    <choice>Greece</choice>
    <choice>Japan</choice>
    <choice>Egypt</choice>
    <choice correct="true">India</choice>
    <explanation>Beneath its played strings lie others that ring in sympathy, giving a shimmering sound.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>Which city is known as the birthplace of jazz?</text>
    <choice>San Francisco</choice>
    <choice correct="true">New Orleans</choice>
    <choice>New York</choice>
    <choice>Nashville</choice>
    <explanation>African American musicians there blended blues, ragtime and marching-band music.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>In which city were the Beatles formed?</text>
    <choice correct="true">Liverpool</choice>
    <choice>Glasgow</choice>
    <choice>London</choice>
    <choice>Manchester</choice>
    <explanation>Before they were famous, they often played in a cellar there called the Cavern Club.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>Which instrument was Louis Armstrong famous for playing?</text>
    <choice>Piano</choice>
    <choice>Saxophone</choice>
    <choice>Clarinet</choice>
    <choice correct="true">Trumpet</choice>
    <explanation>His playing helped make the improvised solo the heart of jazz.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>What kind of instruments are timpani?</text>
    <choice correct="true">Drums</choice>
    <choice>Flutes</choice>
    <choice>Bells</choice>
    <choice>Horns</choice>
    <explanation>Also called kettledrums, they can be tuned to particular notes, often with a pedal.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>Who composed “Messiah”, with its “Hallelujah” chorus?</text>
    <choice>Haydn</choice>
    <choice correct="true">Handel</choice>
    <choice>Elgar</choice>
    <choice>Purcell</choice>
    <explanation>He wrote it in about three and a half weeks, and it was first performed in Dublin in 1742.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>Who composed the opera “Carmen”?</text>
    <choice>Puccini</choice>
    <choice>Wagner</choice>
    <choice correct="true">Bizet</choice>
    <choice>Verdi</choice>
    <explanation>Although set in Seville, it is sung in French and opened in Paris in 1875.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>For which instrument did Chopin write most of his music?</text>
    <choice correct="true">Piano</choice>
    <choice>Organ</choice>
    <choice>Harp</choice>
    <choice>Violin</choice>
    <explanation>His mazurkas and polonaises are based on dances from his native Poland.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music">
    <text>Who composed “Rhapsody in Blue”?</text>
    <choice>Scott Joplin</choice>
    <choice>Duke Ellington</choice>
    <choice correct="true">George Gershwin</choice>
    <choice>Aaron Copland</choice>
    <explanation>This 1924 blend of jazz and concert music opens with a long clarinet slide.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Music">
    <text>What does it mean to sing “a cappella”?</text>
    <choice>Without sheet music</choice>
    <choice>Very quietly</choice>
    <choice>Without rehearsing</choice>
    <choice correct="true">Without instruments</choice>
    <explanation>The phrase is Italian for “in chapel style”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Music" shuffle="false">
    <text>True or false? The saxophone belongs to the woodwind family.</text>
    <choice correct="true">True</choice>
    <choice>False</choice>
    <explanation>Although it is made of metal, its sound comes from a reed, like a clarinet's.</explanation>
  </question>
  <question type="numeric" duration="20" category="Music">
    <text>How many lines does a standard musical staff, or stave, have?</text>
    <answer>5</answer>
    <explanation>Notes sit on the five lines and in the four spaces between them.</explanation>
  </question>
  <question type="numeric" duration="20" category="Music">
    <text>How many strings does a classical guitar have?</text>
    <answer>6</answer>
    <explanation>From lowest to highest, they are tuned to E, A, D, G, B and E.</explanation>
  </question>
  <question type="numeric" duration="20" category="Music">
    <text>How many strings does a violin have?</text>
    <answer>4</answer>
    <explanation>They are tuned to G, D, A and E, each a fifth above the one before.</explanation>
  </question>
  <question type="numeric" duration="20" category="Music">
    <text>How many keys does a standard piano have?</text>
    <answer>88</answer>
    <explanation>There are 52 white keys and 36 black ones, spanning just over seven octaves.</explanation>
  </question>
  <question type="numeric" duration="20" category="Music">
    <text>How many musicians play in a quintet?</text>
    <answer>5</answer>
    <explanation>The word comes from the Latin “quintus”, meaning “fifth”.</explanation>
  </question>
  <question type="numeric" duration="20" category="Music">
    <text>How many semitones, or half steps, are in an octave?</text>
    <answer>12</answer>
    <explanation>On a piano they match seven white keys and five black ones.</explanation>
  </question>
  <question type="numeric" duration="20" category="Music">
    <text>How many beats are in each bar of a waltz?</text>
    <answer>3</answer>
    <explanation>One strong beat followed by two weak ones gives the dance its lilt.</explanation>
  </question>
  <question type="textual" duration="25" category="Music">
    <text>Which note comes straight after “re” in the sol-fa scale?</text>
    <answer>Mi</answer>
    <answer>me</answer>
    <explanation>Most of these note names come from the syllables of a medieval Latin hymn.</explanation>
  </question>
  <question type="textual" duration="25" category="Music">
    <text>Which composer, by then almost deaf, put the “Ode to Joy” in his Ninth Symphony?</text>
    <answer>Ludwig van Beethoven</answer>
    <answer>Beethoven</answer>
    <answer>van Beethoven</answer>
    <answer>Ludwig Beethoven</answer>
    <explanation>The symphony was first heard in Vienna in 1824, with words by the poet Schiller.</explanation>
  </question>
  <question type="textual" duration="25" category="Music">
    <text>Which composer, born in Salzburg, wrote “The Magic Flute”?</text>
    <answer>Wolfgang Amadeus Mozart</answer>
    <answer>Mozart</answer>
    <answer>Amadeus Mozart</answer>
    <answer>Wolfgang Mozart</answer>
    <answer>W. A. Mozart</answer>
    <explanation>Mozart was composing by the age of five and finished this opera in 1791, the year he died.</explanation>
  </question>
  <question type="textual" duration="25" category="Music">
    <text>What is the stick used to conduct an orchestra called?</text>
    <answer>Baton</answer>
    <answer>a baton</answer>
    <answer>conductor's baton</answer>
    <answer>a conductor's baton</answer>
    <explanation>The word is French for “stick”, and the baton makes the beat easier to see.</explanation>
  </question>
  <question type="textual" duration="25" category="Music">
    <text>Which device ticks a steady beat to help musicians keep time?</text>
    <answer>Metronome</answer>
    <answer>a metronome</answer>
    <explanation>It is set in beats per minute, so at 60 it ticks once a second.</explanation>
  </question>
  <question type="textual" duration="25" category="Music">
    <text>Which singer was known as the King of Rock and Roll?</text>
    <answer>Elvis Presley</answer>
    <answer>Elvis</answer>
    <answer>Presley</answer>
    <answer>Elvis Aaron Presley</answer>
    <explanation>He began recording in Memphis in 1954, mixing blues, gospel and country.</explanation>
  </question>
  <question type="textual" duration="25" category="Music">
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

  <!-- Sport and games -->
  <question type="single_choice" duration="15" category="Sport and games">
    <text>Which country won the first football (soccer) World Cup, in 1930?</text>
    <choice>Italy</choice>
    <choice correct="true">Uruguay</choice>
    <choice>Brazil</choice>
    <choice>Argentina</choice>
    <explanation>The hosts beat Argentina 4–2 in the final in Montevideo.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>Which city held the first modern Olympic Games?</text>
    <choice>Rome</choice>
    <choice correct="true">Athens</choice>
    <choice>Paris</choice>
    <choice>London</choice>
    <explanation>They took place in 1896, after a campaign led by Pierre de Coubertin.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>In which sport do England and Australia compete for the Ashes?</text>
    <choice>Rowing</choice>
    <choice>Tennis</choice>
    <choice>Golf</choice>
    <choice correct="true">Cricket</choice>
    <explanation>The name comes from a joke obituary for English cricket, printed after a defeat in 1882.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>Which chess piece moves only diagonally?</text>
    <choice>Rook</choice>
    <choice>Queen</choice>
    <choice correct="true">Bishop</choice>
    <choice>Knight</choice>
    <explanation>That is why each bishop spends the whole game on squares of one colour.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>Which two chess pieces move in castling?</text>
    <choice correct="true">King and rook</choice>
    <choice>King and queen</choice>
    <choice>King and bishop</choice>
    <choice>Queen and rook</choice>
    <explanation>The king moves two squares towards the rook, which then hops to its other side.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>On which surface is tennis played at Wimbledon?</text>
    <choice>Clay</choice>
    <choice correct="true">Grass</choice>
    <choice>Carpet</choice>
    <choice>Concrete</choice>
    <explanation>The tournament dates from 1877, and its lawns give a low, fast bounce.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>What colour is the overall leader's jersey in the Tour de France?</text>
    <choice>White</choice>
    <choice>Pink</choice>
    <choice>Green</choice>
    <choice correct="true">Yellow</choice>
    <explanation>Introduced in 1919, it matched the paper of the newspaper that ran the race.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>In which country was judo created?</text>
    <choice>Thailand</choice>
    <choice>Korea</choice>
    <choice correct="true">Japan</choice>
    <choice>China</choice>
    <explanation>Jigoro Kano founded it in 1882, and its name means “the gentle way”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>In which sport is the Stanley Cup awarded?</text>
    <choice correct="true">Ice hockey</choice>
    <choice>Baseball</choice>
    <choice>Lacrosse</choice>
    <choice>Basketball</choice>
    <explanation>It was donated in 1892 by Lord Stanley, the governor general of Canada.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>Which sport is played with a shuttlecock?</text>
    <choice correct="true">Badminton</choice>
    <choice>Lacrosse</choice>
    <choice>Squash</choice>
    <choice>Croquet</choice>
    <explanation>A traditional shuttlecock has sixteen feathers fixed in a cork base.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>Which sport has a position called shortstop?</text>
    <choice>Rugby</choice>
    <choice>Volleyball</choice>
    <choice>Netball</choice>
    <choice correct="true">Baseball</choice>
    <explanation>The shortstop fields between second and third base, where many balls are hit.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>In which sport can you score a birdie?</text>
    <choice>Archery</choice>
    <choice>Polo</choice>
    <choice correct="true">Golf</choice>
    <choice>Tennis</choice>
    <explanation>A birdie means finishing a hole in one stroke under par.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>Which sport uses the foil, the épée and the sabre?</text>
    <choice>Biathlon</choice>
    <choice correct="true">Fencing</choice>
    <choice>Kendo</choice>
    <choice>Archery</choice>
    <explanation>Hits are detected electrically, because they are often too quick to see.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Sport and games">
    <text>Which three sports make up a triathlon?</text>
    <choice>Swimming, cycling, climbing</choice>
    <choice>Cycling, shooting, running</choice>
    <choice correct="true">Swimming, cycling, running</choice>
    <choice>Swimming, rowing, running</choice>
    <explanation>They come in that order, and the clock keeps going during the changeovers.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>In which stroke do swimmers start a race already in the water?</text>
    <choice>Front crawl</choice>
    <choice correct="true">Backstroke</choice>
    <choice>Breaststroke</choice>
    <choice>Butterfly</choice>
    <explanation>They hold on to grips and push off from the wall with their feet.</explanation>
  </question>
  <question type="single_choice" duration="20" category="Sport and games">
    <text>Which sport has a libero, who wears a different shirt from the rest of the team?</text>
    <choice>Basketball</choice>
    <choice>Handball</choice>
    <choice>Water polo</choice>
    <choice correct="true">Volleyball</choice>
    <explanation>The libero specialises in receiving and defending, and is not allowed to block.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>Who invented basketball in 1891?</text>
    <choice correct="true">James Naismith</choice>
    <choice>Abner Doubleday</choice>
    <choice>William Morgan</choice>
    <choice>Walter Camp</choice>
    <explanation>He wanted an indoor game for winter and used peach baskets as goals.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>In which sport do players sweep the ice in front of a sliding stone?</text>
    <choice>Bandy</choice>
    <choice correct="true">Curling</choice>
    <choice>Luge</choice>
    <choice>Skeleton</choice>
    <explanation>Sweeping reduces friction, so the stone travels farther and straighter.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>In which country was the Rubik's Cube invented?</text>
    <choice>Germany</choice>
    <choice>Poland</choice>
    <choice>Sweden</choice>
    <choice correct="true">Hungary</choice>
    <explanation>Ernő Rubik, who taught architecture and design in Budapest, made it in 1974.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>In which sport did Nadia Comăneci score a perfect ten in 1976?</text>
    <choice>Dressage</choice>
    <choice>Figure skating</choice>
    <choice correct="true">Gymnastics</choice>
    <choice>Diving</choice>
    <explanation>She was fourteen, and the scoreboard, not built to show a ten, displayed “1.00”.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games">
    <text>Which country's rugby team made the haka famous?</text>
    <choice correct="true">New Zealand</choice>
    <choice>Australia</choice>
    <choice>South Africa</choice>
    <choice>Scotland</choice>
    <explanation>The haka is a ceremonial dance of the Māori people.</explanation>
  </question>
  <question type="single_choice" duration="15" category="Sport and games" shuffle="false">
    <text>True or false? In chess, Black makes the first move.</text>
    <choice>True</choice>
    <choice correct="true">False</choice>
    <explanation>White always moves first, which gives a small advantage.</explanation>
  </question>
  <question type="numeric" duration="20" category="Sport and games">
    <text>How many players does a full football (soccer) team have on the pitch?</text>
    <answer>11</answer>
    <explanation>There are ten outfield players and a goalkeeper, who may handle the ball in the penalty area.</explanation>
  </question>
  <question type="numeric" duration="20" category="Sport and games">
    <text>How many small squares are on a chessboard?</text>
    <answer>64</answer>
    <explanation>It has eight rows of eight, and each player should have a light corner square on the right.</explanation>
  </question>
  <question type="numeric" duration="20" category="Sport and games">
    <text>How many rings are on the Olympic flag?</text>
    <answer>5</answer>
    <explanation>The linked rings stand for the coming together of athletes from all over the world.</explanation>
  </question>
  <question type="numeric" duration="20" category="Sport and games">
    <text>How long is a marathon, in kilometres? (Within 0.5 km)</text>
    <answer tolerance="0.5" unit="km">42.2</answer>
    <explanation>The exact distance, 26 miles and 385 yards, was first used at the London Games of 1908.</explanation>
  </question>
  <question type="numeric" duration="20" category="Sport and games">
    <text>How many cards are in a standard deck, without jokers?</text>
    <answer>52</answer>
    <explanation>There are four suits of thirteen cards each.</explanation>
  </question>
  <question type="numeric" duration="20" category="Sport and games">
    <text>What do the opposite faces of an ordinary die add up to?</text>
    <answer>7</answer>
    <explanation>The 1 is opposite the 6, the 2 opposite the 5, and the 3 opposite the 4.</explanation>
  </question>
  <question type="numeric" duration="20" category="Sport and games">
    <text>How many metres long is an Olympic swimming pool?</text>
    <answer unit="m">50</answer>
    <explanation>A 100-metre race is therefore one length out and one length back.</explanation>
  </question>
  <question type="textual" duration="25" category="Sport and games">
    <text>Which chess piece moves in an L shape?</text>
    <answer>Knight</answer>
    <answer>a knight</answer>
    <answer>knights</answer>
    <answer>horse</answer>
    <explanation>The knight can jump over other pieces, and it lands on the opposite colour every move.</explanation>
  </question>
  <question type="textual" duration="25" category="Sport and games">
    <text>By what name is the footballer Edson Arantes do Nascimento better known?</text>
    <answer>Pelé</answer>
    <explanation>Pelé won the World Cup with Brazil in 1958, 1962 and 1970.</explanation>
  </question>
  <question type="textual" duration="25" category="Sport and games">
    <text>What word is used for a score of zero in a game of tennis?</text>
    <answer>Love</answer>
    <explanation>Points in a game go love, fifteen, thirty, forty, and forty-all is called deuce.</explanation>
  </question>
  <question type="textual" duration="30" category="Sport and games">
    <text>Which puzzle asks you to fill a 9 × 9 grid with no digit repeated in any row, column or box?</text>
    <answer>Sudoku</answer>
    <answer>a sudoku</answer>
    <answer>su doku</answer>
    <explanation>It became popular in Japan and is solved by logic, with no arithmetic at all.</explanation>
  </question>
  <question type="textual" duration="25" category="Sport and games">
    <text>Which Jamaican sprinter won the Olympic 100 metres in 2008, 2012 and 2016?</text>
    <answer>Usain Bolt</answer>
    <answer>Bolt</answer>
    <explanation>Bolt also won the 200 metres at each of those three Games.</explanation>
  </question>
  <question type="textual" duration="25" category="Sport and games">
    <text>What is it called when a bowler knocks down all ten pins with the first ball?</text>
    <answer>Strike</answer>
    <answer>a strike</answer>
    <explanation>A strike scores ten, plus whatever the next two balls knock down.</explanation>
  </question>
  <question type="textual" duration="25" category="Sport and games">
    <text>In which Japanese sport do two large wrestlers meet in a ring called a dohyo?</text>
    <answer>Sumo</answer>
    <answer>sumo wrestling</answer>
    <explanation>A wrestler loses by leaving the ring or touching the ground with anything but the soles of his feet.</explanation>
  </question>
</trivia>
