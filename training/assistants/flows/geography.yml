flows:
  capital:
    description: Name the capital of a country
    requests: |
      what's the capital of Mongolia
      Name Burkina Faso's capital city.
      is sydney the capital of australia
      where is the seat of government in Bolivia
      Which city is Nigeria governed from?
      where does the parliament of Slovenia sit
      Pub quiz, I've got Canada and I'm torn between Toronto and Ottawa.
      Peru capital
  population:
    description: Tell the population of a place
    requests: |
      population of Jakarta
      What's the current population of Iceland?
      can you tell me how populous Ethiopia is
      how many people live in Glasgow
      How many inhabitants has Uruguay?
      number of residents in wyoming
      I need a head count for Malta for my slides.
      Lagos population
  land_area:
    description: Tell the area of a place
    requests: |
      what is the area of Kazakhstan
      Land area of Texas in square miles, please.
      tell me the total area of sicily
      how many square km is Wales
      How much land does the Sahara cover?
      what's the size of Greenland in hectares
      I'm trying to get a sense of how much territory Monaco takes up.
      Chad area
  language_spoken:
    description: Say which languages a country speaks
    requests: |
      what language do they speak in Suriname
      Official languages of Switzerland?
      is french spoken in Madagascar
      what do people talk in Andorra
      What's the mother tongue of most Iranians?
      would i get by with spanish in brazil
      I'm off to Mozambique and don't know which phrasebook to buy.
      Belize language
  currency_used:
    description: Say which currency a country uses
    requests: |
      what currency does Hungary use
      Tell me the currency of Vietnam.
      which currency is used in ecuador
      what money do they have in Ghana
      Is Croatia on the euro?
      what do you pay with in Laos, baht or something else
      Going to Georgia and I've no clue what their cash is called.
      Morocco currency
  flag:
    description: Describe a country's flag
    requests: |
      describe the flag of Bhutan
      What does Jamaica's flag look like?
      what colours are on the estonian flag
      which way do the stripes go for Belgium
      How many stars are on New Zealand's ensign?
      what's on the national banner of kenya
      My daughter has to paint the one Portugal flies and we don't know the colours.
      Nepal flag
  neighbours:
    description: List the countries that border a country
    requests: |
      which countries border Austria
      Does Finland share a border with Norway?
      list everything bordering paraguay
      who are Zambia's neighbours
      What's next door to Cambodia?
      which nations touch Afghanistan
      I want to leave Serbia overland and need to know what countries I could cross into.
      Mali borders
  locate_place:
    description: Say where a place is
    requests: |
      where is Timbuktu
      Where exactly are the Faroe Islands?
      can you say where lake titicaca is
      what country is Samarkand in
      Which continent is Guyana on?
      whereabouts would i find Tuvalu
      My cousin's moving to Tromso and I couldn't find it on a globe.
      locate Djibouti
  river_length:
    description: Tell the length of a river
    requests: |
      what's the length of the Danube
      How long is the river Severn?
      length of the mekong in miles
      how far does the Nile run
      How many kilometres is the Volga from end to end?
      how long's the missouri
      We plan to paddle the entire Loire and need the total mileage.
      Ganges length
  river_source:
    description: Tell where a river starts
    requests: |
      where does the Thames start
      What's the source of the Amazon river?
      tell me the starting point of the rhine
      where does the Zambezi rise
      Where are the headwaters of the Colorado?
      which mountains does the Indus flow out of
      I'd like to visit the spring that the Seine comes from.
      Tigris source
  mountain_height:
    description: Tell the height of a mountain
    requests: |
      what's the height of Kilimanjaro
      How high is Mount Fuji?
      ben nevis height in feet please
      how tall is K2
      What's the elevation of Denali?
      how far above sea level is the top of Aconcagua
      We've a bet on whether the Matterhorn is over 4,000 metres.
      Etna altitude
  lake_depth:
    description: Tell how deep a lake or sea is
    requests: |
      how deep is Lake Baikal
      What's the maximum depth of the Baltic Sea?
      would you know how deep loch ness goes
      how far down is the bottom of Crater Lake
      How many metres to the bed of the Red Sea?
      is lake erie shallow
      Someone told me you could sink the Eiffel Tower in Lake Como and I want the real figure.
      Caspian depth
  time_zone:
    description: Give the time zone of a place
    requests: |
      what time zone is Denver in
      Which zone does Kathmandu keep?
      give me the timezone for the azores
      how many hours ahead of GMT is Perth
      What's Tehran's UTC offset?
      is indiana on eastern or central
      The form wants UTC plus or minus something and I'm in Nairobi.
      Lima timezone
  climate:
    description: Describe the climate of a region
    requests: |
      what's the climate like in Patagonia
      Describe Namibia's climate.
      does tasmania have a temperate climate
      is Oman dry all year round
      What are winters usually like in Manitoba?
      does kerala get a monsoon
      I might emigrate to Costa Rica but I don't cope with year-round humidity.
      Siberia climate
  flag_quiz:
    description: Start a flag quiz
    requests: |
      start a flag quiz
      Quiz me on the flags of Africa.
      can we do the flags game
      show me some flags and I'll guess the country
      Test how many European flags I know.
      ten rounds of guess the flag
      I keep mixing up the tricolours and need practice.
      flag quiz
  capitals_quiz:
    description: Start a quiz on capitals
    requests: |
      quiz me on capitals
      Start the US state capitals quiz.
      i'd like a capitals quiz, asia only
      you name a country and I'll name its main city
      Test me on South American capital cities.
      let's play guess the capital
      I've an exam on world capitals on Monday and need drilling.
      capitals game
unserved: |
  who is the president of Chile
  What's the main religion in Thailand?
  do i need a visa for Egypt
  what's the GDP of Poland
  When did Vesuvius last erupt?
  start a quiz on rivers
  which side of the road do they drive on in Japan
  no quiz for me, thanks
  I never knew Canberra was so small.
  don't bother with the population, I've got it
