flows:
  settings_for_subject:
    description: Suggest camera settings for a subject
    requests: |
      what settings for fireworks
      Suggest camera settings for indoor basketball.
      best settings to shoot the Milky Way
      what shutter speed and ISO for a waterfall
      How should I expose for snow?
      which aperture for a group of twelve
      I'm shooting a candlelit christening and don't know what to dial in.
      moon settings
  lens_for_subject:
    description: Suggest a lens for a subject
    requests: |
      which lens for portraits
      Suggest a lens for a safari.
      is a 35mm lens good for street
      what focal length for interiors
      Wide or tele for mountains?
      what glass should I take to an air show
      I want to get close-ups of insects and don't know what to put on the body.
      wedding lens
  explain_term:
    description: Explain a photography term
    requests: |
      explain the term bokeh
      What does the term "dynamic range" mean?
      can you explain what ISO is
      what's a crop factor
      What is meant by bracketing?
      define chromatic aberration
      The video kept saying "stop down" and I was lost.
      what's RAW
  camera_specs:
    description: Give the specifications of a camera
    requests: |
      specs of the Nikon Z6
      Give me the specifications for a Fuji X-T5.
      what's the spec on the Canon R50
      how many megapixels has the Sony A7 IV
      Is the OM-1 weather sealed?
      burst rate and sensor size of the Lumix G9
      I need to know whether the D750 has two card slots.
      GR III specs
  used_value:
    description: Tell what used gear is worth
    requests: |
      what's a used Canon 5D Mark III worth
      How much is my old Pentax K1000 worth?
      used value of a Sigma 150-600
      what could I sell a Leica M6 for
      Going rate for a second-hand X100V?
      what would a dealer give me for a D90 with kit zoom
      Someone's offered 200 for my Sony A6000 and I don't know if that's fair.
      Rolleiflex resale
  golden_hour:
    description: Tell when golden hour is
    requests: |
      when is golden hour today
      Golden hour in Santorini on 9 June?
      what time does golden hour start in Oslo
      when's the warm low light this evening
      What time is magic hour tomorrow morning?
      when will the sun be soft and orange at Durdle Door
      I've a couple's shoot on Saturday and want that glow just before sunset.
      golden hour
  clean_sensor:
    description: Explain how to clean a sensor
    requests: |
      how do I clean my sensor
      Explain wet cleaning a full frame sensor.
      can i use a blower on the sensor
      how to get dust out from inside the camera body
      What's the way to swab the chip?
      how do you lock the mirror up and wipe behind it
      The same dark specks show in every sky whichever lens I use.
      sensor dust
  clean_lens:
    description: Explain how to clean a lens
    requests: |
      how do I clean a lens
      Explain cleaning salt spray off a lens.
      what should i clean my 50mm with
      how to get fingerprints off the front element
      Is alcohol OK for wiping coated glass?
      remove smears from my zoom
      My toddler has put a jammy thumb on the front glass.
      lens cleaning
  crop_photo:
    description: Crop a photo
    requests: |
      crop this photo to a square
      Can you crop in on her face?
      crop the beach shot to 16:9
      trim a bit off the left
      Cut the frame down to 5 by 7.
      tighten the framing round the boat
      There's far too much empty sky at the top.
      crop it
  rotate_photo:
    description: Rotate a photo
    requests: |
      rotate this photo 90 degrees
      Please rotate the last one anticlockwise.
      can you rotate it by two degrees
      turn the picture the right way up
      Level the horizon.
      spin it a quarter turn right
      This came out lying on its side.
      rotate left
  brighten_photo:
    description: Brighten a photo
    requests: |
      brighten this photo
      Make the church picture a little brighter.
      can you brighten up the faces
      lift the exposure by a stop
      Lighten the shadows.
      push the light up on IMG_2207
      It's so dark you can barely see Grandma.
      brighter
  black_and_white:
    description: Make a photo black and white
    requests: |
      make this black and white
      Can I see the pier photo in black and white?
      turn the last five into black & white
      convert it to monochrome
      Take all the colour out.
      greyscale the portrait please
      The colours are distracting and it'd be better with none.
      b&w
  remove_object:
    description: Remove something from a photo
    requests: |
      remove the bin from this photo
      Can you remove the man in the red coat?
      please remove the power lines
      erase the tourists behind us
      Clone out that road sign.
      make the lamp post disappear
      A stranger has photobombed our only good shot.
      erase seagull
  when_taken:
    description: Tell when a photo was taken
    requests: |
      when was this photo taken
      When did I take the one of the fox?
      tell me the date this was taken
      what year is this picture from
      What time of day did I shoot that?
      check the timestamp on DSC_0412
      I can't remember if this was the 2018 trip or 2019.
      photo date
  where_taken:
    description: Tell where a photo was taken
    requests: |
      where was this photo taken
      Where did I take the picture of the blue door?
      tell me the place this was taken
      which town is this shot from
      What's the geotag on that one?
      gps location of the waterfall image
      I'd love to go back to this beach but forget which it was.
      photo location
  find_photos:
    description: Find photos of something
    requests: |
      find photos of my dog
      Can you find the photos with snow in?
      search my photos for bridges
      show me all my shots of Ana
      Pull up any pictures with a birthday cake.
      have I got images of the old kitchen
      I know I snapped that receipt but it's buried among thousands.
      sunset pics
unserved: |
  delete this photo
  Order a canvas print of it.
  which tripod should I get
  add a watermark
  Who took the Afghan Girl photo?
  how do I develop a roll of Tri-X
  can i legally photograph strangers
  don't crop it, I like the space
  These came out really well.
  no, leave it in colour
