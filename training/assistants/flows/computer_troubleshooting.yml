flows:
  error_code:
    description: Explain what an error code means
    requests: |
      what does error 0x80070005 mean
      Explain the code DNS_PROBE_FINISHED_NXDOMAIN.
      can you look up error -36 on a Mac
      what's a 502 bad gateway
      What is IRQL_NOT_LESS_OR_EQUAL?
      decode 0xc000007b for me
      A box popped up saying 1603 and I don't understand it.
      error 43
  process_info:
    description: Explain what a running process is
    requests: |
      what is the process svchost.exe
      Explain what kernel_task is.
      there's a process running called dwm, what is it
      what does Runtime Broker do
      What's mds_stores for?
      which program does ctfmon belong to
      Task Manager lists something called lsass and I don't recognise it.
      conhost.exe?
  fix_no_sound:
    description: Troubleshoot missing sound
    requests: |
      there's no sound on my laptop
      Can you troubleshoot the sound on my Dell?
      sound has been missing since the update
      how do I get my audio back
      Why are my speakers silent?
      headphones are plugged in but nothing comes out
      Videos play but I can't hear a thing.
      no audio
  fix_no_picture:
    description: Troubleshoot a blank screen
    requests: |
      my screen is blank but the fans are running
      Help me troubleshoot a black screen on my ThinkPad.
      second screen stays blank over HDMI
      why does the monitor say no signal
      How do I get the display to come back?
      laptop chimes but shows no picture
      I can hear Windows start and all I see is darkness.
      black monitor
  fix_internet:
    description: Troubleshoot the internet connection
    requests: |
      my internet isn't working on the PC
      Troubleshoot a connection that keeps dropping.
      it says connected, no internet
      why can't my MacBook get online
      How do I fix wifi that cuts out every ten minutes?
      ethernet shows unidentified network
      No website will load, though my phone's fine.
      can't get online
  fix_printer:
    description: Troubleshoot a printer
    requests: |
      my printer says offline
      Can you troubleshoot an Epson printer that does nothing?
      the computer can't see the printer
      why won't my document print
      How do I unstick the print queue?
      the LaserJet keeps spitting out blank pages
      I've sent my boarding pass five times and no paper has come out.
      won't print
  fix_slow:
    description: Troubleshoot a slow computer
    requests: |
      why is my computer so slow
      My Acer is slow to do anything, please help.
      troubleshoot a laptop that's got slower since Christmas
      how can I speed this thing up
      What's making everything lag?
      cure for a sluggish iMac
      It takes four minutes just to open Word.
      slow PC
  system_specs:
    description: Tell this computer's specifications
    requests: |
      what are my computer's specs
      Show the specifications of this laptop.
      tell me the spec of the graphics card in here
      how much RAM have I got
      Which processor is in this machine?
      is my CPU 32 or 64 bit
      The shop asked what hardware I have and I couldn't say.
      my specs
  os_version:
    description: Tell which system version is installed
    requests: |
      which version of Windows is installed
      What system version am I on?
      tell me my macOS version
      is this Windows 10 or 11
      What's the OS build number?
      which Ubuntu release am i running
      The installer needs Ventura or later and I don't know what I have.
      OS version
  cpu_temperature:
    description: Tell the processor's temperature
    requests: |
      what's my processor temperature
      Check the CPU temperature, please.
      temperature of the cores right now
      how hot is the chip running
      Is my Ryzen over 90 degrees?
      give me a thermal reading
      The case feels like a radiator and I want to see the number.
      CPU temp
  requirements:
    description: Give a program's system requirements
    requests: |
      system requirements for Photoshop
      What does AutoCAD require to run?
      give me the minimum requirements for Windows 11
      how much memory does Blender need
      What hardware is recommended for DaVinci Resolve?
      does Zoom need a particular processor
      My course uses SolidWorks and I don't know what machine it calls for.
      MATLAB requirements
  virus_scan:
    description: Scan for viruses
    requests: |
      scan for viruses
      Please run a full virus scan.
      can you scan my Downloads folder
      check this PC for malware
      Sweep the drive for spyware.
      see if I've picked up a trojan
      I opened a dodgy attachment and fear I'm infected.
      antivirus check
  update_driver:
    description: Update a driver
    requests: |
      update my graphics driver
      Can you update the Realtek drivers?
      install the newest driver for the touchpad
      get the latest Nvidia software on here
      Bring the chipset package up to date.
      refresh all my device drivers
      The game says my Radeon driver is too old.
      driver update
  restart:
    description: Restart the computer
    requests: |
      restart the computer
      Please restart in five minutes.
      can you restart my laptop now
      reboot it
      Turn it off and on again.
      power cycle this machine
      The installer says it can't finish until a reboot, so go ahead.
      reboot
  shut_down:
    description: Shut down the computer
    requests: |
      shut down the computer
      Could you shut down when the download ends?
      shut my PC down please
      power off
      Switch the laptop off completely.
      turn this machine off for the night
      I'm leaving for the weekend and it shouldn't stay on.
      shutdown
  back_up:
    description: Back up the computer
    requests: |
      back up my computer
      Run a backup to the Seagate drive.
      i need to back everything up before the repair
      make a safety copy of the whole disk
      Take a system image.
      kick off Time Machine
      If this drive dies I lose ten years of work and I have no copy.
      backup now
unserved: |
  my webcam isn't working
  What's my IP address?
  is my laptop still under warranty
  I've forgotten my login password, reset it
  Which laptop should I buy for uni?
  the space bar is stuck
  uninstall McAfee
  don't restart, I haven't saved
  It's working again now.
  no need for a scan thanks
