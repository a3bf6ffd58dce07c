flows:
  wifi_on:
    description: Turn Wi-Fi on
    requests: |
      turn on wifi
      Can you switch the Wi-Fi back on?
      put wi-fi on please, I'm home
      enable wireless networking
      Activate WLAN.
      fire up the wireless so I stop using data
      I left the wifi off since the train and now I need it.
      wifi on
  wifi_off:
    description: Turn Wi-Fi off
    requests: |
      turn off the wifi
      Switch Wi-Fi off for now, please.
      i need wifi off while I test something
      disable wireless networking
      Kill the WLAN.
      shut the wireless down and leave me on 5G
      This station's wifi is useless and I'd be better without it.
      wifi off
  pair_bluetooth:
    description: Pair a Bluetooth device
    requests: |
      pair my new earbuds
      Can you pair with the Logitech keyboard?
      add a bluetooth device
      link the phone to my Garmin
      Set up a connection with this game controller.
      hook up my hearing aids
      The headset is flashing blue and waiting to be found.
      pair headphones
  forget_bluetooth:
    description: Forget a Bluetooth device
    requests: |
      forget the JBL speaker
      Remove my old watch from Bluetooth.
      please forget the device called BT-500
      unpair my earbuds
      Delete the selfie stick from paired accessories.
      unlink that keyboard for good
      I sold the headset and it's still listed on here.
      unpair Fitbit
  set_brightness:
    description: Change the screen brightness
    requests: |
      set brightness to 40 percent
      Make the screen brighter.
      can you turn the brightness right down
      dim the display
      Backlight to maximum, please.
      a bit less glare from the screen
      I can't see a thing on here in this sunshine.
      brighter
  set_text_size:
    description: Change the text size
    requests: |
      make the text bigger
      Change text size to the smallest setting.
      can I have the text one size up
      increase the font
      Shrink the lettering a little.
      large print everywhere please
      The writing is too tiny without my glasses.
      bigger font
  set_wallpaper:
    description: Change the wallpaper
    requests: |
      change my wallpaper
      Set the beach photo as wallpaper.
      i want a plain black wallpaper
      put the picture of the dog on my home screen
      Can I get a new background?
      swap the image behind my apps for the mountains
      I'm tired of seeing my ex behind the icons.
      new background
  set_screen_timeout:
    description: Change how soon the screen sleeps
    requests: |
      make the screen sleep after 2 minutes
      Change the screen timeout to 30 seconds.
      stop the screen sleeping so soon
      set auto-lock to five minutes
      Keep the display awake for longer.
      have it go dark after 15 secs idle
      It blacks out before I've finished reading a page.
      screen timeout
  battery_level:
    description: Tell how much battery is left
    requests: |
      how much battery is left
      What's my battery at?
      tell me the battery percentage
      how much charge have I got
      Am I fully charged yet?
      is the phone nearly flat
      I'm heading out without a cable and need to know how much juice there is.
      battery?
  storage_left:
    description: Tell how much storage is left
    requests: |
      how much storage do I have left
      Is my storage nearly full?
      check free storage on this phone
      how many gigs of space are free
      Have I got room for a 6 GB game?
      what capacity remains on the SD card
      I'm about to shoot a long video and don't know if it'll fit.
      free space
  data_used:
    description: Tell how much mobile data was used
    requests: |
      how much data have I used this month
      Show mobile data use since the 14th.
      how much mobile data did Instagram use
      how many megabytes have I burned on 4G today
      What's my cellular consumption this week?
      gigs downloaded off wifi in June
      I tethered all weekend and dread to think what it came to.
      data usage
  screen_time:
    description: Tell how long the phone was used
    requests: |
      how long have I used my phone today
      How long was I on the phone's apps yesterday?
      tell me how long TikTok was in use this week
      what's my screen time
      How many hours a day do I spend scrolling?
      minutes spent in games since monday
      I feel like I've stared at this thing all day and want the number.
      screen time
  explain_setting:
    description: Explain what a setting does
    requests: |
      what does the NFC setting do
      Explain adaptive brightness.
      can you explain what data roaming is
      what's VoLTE for
      What happens when low power mode is on?
      what does private DNS mean
      There's a switch called "background refresh" and I don't understand it.
      what's HDR
  explain_icon:
    description: Explain what a status icon means
    requests: |
      what does the little moon icon mean
      Explain the icon with two arrows in a triangle.
      what's this N in the status bar
      why is there a green dot at the top
      What is the key symbol next to the clock?
      meaning of the circle with a line through it
      A tiny eye has appeared by my signal bars and I don't know what it is.
      padlock symbol?
  install_app:
    description: Install an app
    requests: |
      install Signal
      Can you install a QR scanner app?
      i need the Duolingo app on here
      download WhatsApp
      Get me Firefox from the store.
      put Strava on my phone
      School says I must have Teams and I haven't got it.
      get Zoom
  uninstall_app:
    description: Uninstall an app
    requests: |
      uninstall Candy Crush
      Please remove the Facebook app.
      can you uninstall that torch thing
      delete Snapchat
      Take Pinterest off my phone.
      get rid of solitaire
      I never open LinkedIn and don't want it on here.
      remove Temu
unserved: |
  turn on the flashlight
  Change my passcode.
  turn off location
  what's my IMEI number
  Switch the phone's language to Polish.
  take a screenshot
  how much is my phone worth
  don't turn the wifi off, I'm downloading
  The battery on this thing is great.
  leave the brightness as it is
