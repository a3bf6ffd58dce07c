flows:
  distance_to_object:
    description: Tell how far away a celestial object is
    requests: |
      how far away is the Andromeda galaxy
      What's the distance from Earth to Neptune?
      can you tell me how far Sirius is from us
      how many light years to Betelgeuse
      Is Proxima Centauri close to us or a long way off?
      miles between here and the moon
      I'm drawing a scale map and need to know how remote Pluto is.
      Vega distance
  object_size:
    description: Tell the size of a planet or star
    requests: |
      what size is Mercury
      Give me the size of Arcturus compared with the sun.
      tell me titan's size in km
      How big is Jupiter?
      whats the diameter of ceres
      how many earths would fit inside saturn
      My son keeps asking how wide Mars is and I have no idea.
      Rigel radius
  object_temperature:
    description: Give the temperature of a planet or star
    requests: |
      What is the surface temperature of Venus?
      temperature on europa in fahrenheit please
      would you know the temperature of the sun's core
      how hot is Antares
      How cold does it get on Mars at night?
      is it freezing on uranus
      I need a figure in kelvin for Polaris for my worksheet
      Mercury how hot
  rise_time:
    description: Say when something rises
    requests: |
      when does Jupiter rise tonight
      What time is the moon rising in Aberdeen on Friday?
      rise time for the pleiades on 12 october
      When will Venus come up?
      how late do i have to wait till orion clears the horizon
      what time's sun up tomorrow in Tucson
      I want to be on the beach just as the moon first appears in the east.
      moonrise
  set_time:
    description: Say when something sets
    requests: |
      What time does Saturn set?
      tell me when the sun sets in Lisbon on the 21st
      when is mars setting tonight
      How long until the moon goes down?
      when does scorpius drop below the horizon
      at what hour will Venus sink out of sight this evening
      the moon's washing everything out, i need to know when it'll be gone tonight
      sundown today
  moon_phase:
    description: Tell the phase of the moon
    requests: |
      what phase is the moon in
      Can you give me the moon phase for 3 June 1987?
      lunar phase this saturday
      Is it a full moon tonight?
      are we waxing or waning at the moment
      will it be a crescent on halloween
      I can't tell through the cloud if it's half or gibbous.
      new moon?
  next_eclipse:
    description: Find the date of the next eclipse
    requests: |
      When is the next solar eclipse in Spain?
      any lunar eclipses coming up
      please look up the next total eclipse visible from Ohio
      when will the moon next cover the sun
      Is there a blood moon this year?
      when do we get totality in australia again
      I missed the last eclipse and I don't want to miss another.
      eclipse dates
  next_meteor_shower:
    description: Find the date of the next meteor shower
    requests: |
      when's the next meteor shower
      Are there any meteor showers in April?
      i need the date of the Geminid meteors
      When do the Perseids peak?
      best night for shooting stars this autumn
      are the leonids soon
      The kids want to stay up for falling stars and I have to pick a night.
      Orionids when
  who_discovered:
    description: Tell who discovered an object
    requests: |
      who discovered Uranus
      Do you know the discoverer of comet Hale-Bopp?
      ganymede was discovered by whom
      Who first spotted the Crab Nebula?
      which astronomer found pluto
      who gets the credit for finding the first pulsar
      Quiz question wants the person who first saw Phobos.
      Eris discoverer
  name_origin:
    description: Explain where an object's name comes from
    requests: |
      where does the name Aldebaran come from
      What is Cassiopeia named after?
      explain how triton got its name
      Why is it called the Milky Way?
      what does Deneb mean in arabic
      why do they call sirius the dog star
      Makemake is such an odd thing to call a planet, there must be a story.
      Fomalhaut etymology
  point_telescope:
    description: Point the telescope at a target
    requests: |
      point the telescope at Saturn
      Can you point it towards the Ring Nebula?
      make M31 the target and move the scope there
      slew to Albireo
      Swing round to the moon, please.
      aim at the double cluster
      I've had enough of Mars, I want Jupiter in the eyepiece now.
      goto M42
  park_telescope:
    description: Park the telescope
    requests: |
      park the telescope
      Please park the mount, it's starting to drizzle.
      can you put the scope in its parked position
      send the scope home
      Stow it for the night.
      return the tube to its resting position
      I'm done observing and the telescope needs putting away
      park
  focus_telescope:
    description: Focus the telescope
    requests: |
      focus the telescope please
      Could you redo the focus? I swapped to the 9mm eyepiece.
      run autofocus on the scope
      sharpen up the view
      Make the image crisper.
      get the stars down to pinpoints
      everything through the eyepiece is a blur
      refocus
  log_observation:
    description: Add an observation to the log
    requests: |
      log an observation of M13 at 11.20pm
      Add the Whirlpool Galaxy to my log.
      new observation, Io transit, good seeing
      note down that I saw Neptune tonight
      Can you record that we split Castor at 150x?
      mark the owl nebula as seen
      Finally caught the Veil and I want it written down.
      log Mars
  view_log:
    description: Show past observations
    requests: |
      show my observations from August
      Can I see my past entries for Saturn?
      open the observation history
      what did i look at last weekend
      When did I last see the Dumbbell Nebula?
      how many messier objects have I bagged so far
      I can't remember whether I've ever viewed Uranus.
      my log
  delete_observation:
    description: Delete an observation
    requests: |
      delete the observation from 4 March
      Please delete my M81 entry.
      i need to remove last night's observation
      scrub that comet from my records
      Take Mercury out of the log.
      erase the last thing i logged
      The Titan entry is in there twice and one has to go.
      remove entry
unserved: |
  how old is Betelgeuse
  What is Neptune made of?
  when does the space station pass over Leeds
  how many moons does saturn have
  Who was the first woman in space?
  order a new eyepiece for the telescope
  when's the next aurora
  don't park the telescope, I'm still looking
  That eclipse was the best thing I've ever seen.
  no need to log that one
