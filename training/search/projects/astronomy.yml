documents:
  faq.txt: |
    Q: What is a planet?
    A: A planet orbits a star, is round under its own gravity and has cleared its orbit of other bodies.
    >> definition of a planet | what makes something count as a planet

    Q: Why is Pluto no longer a planet?
    A: It shares its region with many other icy bodies, so in 2006 it was reclassified as a dwarf planet.
    >> what happened to pluto | when was pluto demoted

    Q: Which planet is the largest?
    A: Jupiter. More than 1,300 Earths would fit inside it.
    >> biggest planet | how huge is jupiter | tell me about jupiter

    Q: Which planet is the hottest?
    A: Venus, at about 465 °C, because its thick atmosphere traps heat.
    >> whats the temperature on venus | is mercury the warmest one

    Q: Why is Mars red?
    A: Its dust is rich in iron oxide, which is rust.
    >> what gives mars its colour | is the red planet rusty | why does mars look orange tonight

    Q: What are Saturn's rings made of?
    A: Billions of pieces of ice and rock, from grains to boulders.
    >> are the rings solid | what's in the bands round saturn

    Q: How old is the Sun?
    A: About 4.6 billion years. It has fuel for five billion more.
    >> when will the sun burn out | age of our star

    Q: How does the Sun produce energy?
    A: It fuses hydrogen into helium in its core.
    >> why does the sun shine | is the sun on fire

    Q: Why does the Moon have phases?
    A: We see different amounts of its sunlit half as it goes round the Earth.
    >> why is it sometimes a crescent | how come the moon changes shape

    Q: How did the Moon form?
    A: Probably from the debris of a collision between the young Earth and a body the size of Mars.
    >> where did the moon come from | lunar origin

    Q: What causes tides?
    A: The gravity of the Moon, and less so of the Sun, pulls on the oceans.
    >> why does the sea go in and out

    Q: What is an eclipse?
    A: In a solar eclipse the Moon hides the Sun. In a lunar one the Earth's shadow falls on the Moon. Never look at the Sun without a filter.
    >> solar vs lunar eclipse | is it safe to watch an eclipse | how do eclipses happen | can i look at the eclipse with sunglasses

    Q: What is a light year?
    A: The distance that light travels in a year, about 9.5 trillion kilometres.
    >> is a lightyear time or distance | how far does light go in 12 months

    Q: What is a black hole?
    A: A region whose gravity is so strong that not even light escapes. Many form when massive stars collapse.
    >> can anything get out of a blackhole | what happens when a giant star dies

    Q: Why do stars twinkle?
    A: Moving air bends their light. Planets look steadier.
    >> what makes starlight flicker | how can i tell a planet from a star in the sky

    Q: What is a shooting star?
    A: A grain of dust that burns up in the atmosphere.
    >> what are meteors | i saw a streak across the sky last night what was it | what causes a meteor shower

    Q: What is a comet?
    A: A ball of ice and dust that grows a tail when it nears the Sun.
    >> why do comets have tails

    Q: Which telescope should a beginner buy?
    A: Start with 10x50 binoculars, and then a six-inch Dobsonian.
    >> what gear do i need to start stargazing | good first scope for my kid | what do i need to see the planets
unanswered: |
  how many moons does neptune have
  who was the first man on the moon
  what is dark matter
  is there life on mars
  how far away is the sun
  what is a quasar
  how do rockets work
  how big is the milky way
  how do i file my taxes
  what should i have for dinner
flows:
  picture_of_the_day:
    description: Show the astronomy picture of the day
    requests: |
      show me today's picture
      got a nice space photo?
  planet_position:
    description: Tell where a planet is in the sky tonight
    requests: |
      where is jupiter tonight
      can i see mars this evening
  subscribe_alerts:
    description: Subscribe to alerts about eclipses and meteor showers
    requests: |
      notify me of the next eclipse
      sign me up for alerts
  greet:
    description: Greet the user
    requests: |
      hello
      hi there
  moon_tonight:
    description: Tell when the Moon and the Sun rise and set
    requests: |
      when is sunset today
      what time does the moon come up
