documents:
  AX300_spec_sheet.txt: |
    NIMBUS AX300 WIRELESS ROUTER

    Specifications:
    - Wi-Fi 6, dual band, up to 3,000 Mbps
    >> how fast is the ax300 | does it do 5ghz
    - Four gigabit LAN ports and one USB 3.0 port
    >> how many ethernet sockets on the ax300
    - Covers up to 140 square metres
    - 12 V power adapter, 9 W typical
    >> how much electricity does the ax300 use

    In the box:
    - Router, adapter, one network cable, quick start card
    >> does it come with a cable | whats included
  Mesh_M2_spec_sheet.txt: |
    NIMBUS MESH M2

    Specifications:
    - Wi-Fi 6E, tri band, up to 5,400 Mbps
    - Two units cover 400 square metres, and up to six can be joined
    >> which one is best for a big house | how many mesh nodes can i add | m2 range
    - Works with Alexa and Google Home
    >> voice assistant support?
  troubleshooting.md: |
    # Troubleshooting

    ## What the lights mean
    | Light | Meaning |
    |---|---|
    | Solid white | Online |
    | Blinking blue | Ready to pair |
    >> its flashing blue
    | Solid amber | No signal from the modem |
    >> why is the led orange | what does the yellow light mean
    | Red | Overheated |

    ## Slow speeds
    Put the router high up and away from microwaves, mirrors and fish tanks. Move devices that are close to it to the 5 GHz band.
    >> internet is crawling upstairs | best place to put it | netflix keeps buffering

    ## Factory reset
    Hold the recessed button on the back with a paper clip for ten seconds. All settings are erased.
    >> how to wipe it and start over | will a reset delete my config

    ## Forgotten admin password
    The default is printed on the label underneath. If you changed it, use Recover on the login page at 192.168.8.1.
    >> cant get into the settings page | whats the default login | router ip address | where is the password written

    ## Firmware
    Updates install by themselves between 2 and 4 a.m. You can turn that off under System.
    >> why does it reboot at night | do i have to update the software myself
  features.md: |
    # Features

    ## Guest network
    Visitors get their own name and password, and cannot see your printers or computers.
    >> can friends use the wifi without reaching my devices | separate ssid for visitors | can it make a second network

    ## Parental controls
    Make a profile for each child, set bedtimes and block categories of sites.
    >> how do i kick my son offline at 9pm | can it filter adult content

    ## Port forwarding
    Under Advanced, choose NAT and add the device and the port. Game consoles usually need only UPnP.
    >> i want to host a minecraft server | xbox says strict nat

    ## VPN
    The router can act as a WireGuard or OpenVPN client for the whole home.
    >> can all my traffic go through nordvpn | wiregaurd support

    # Warranty
    Hardware is guaranteed for three years. Lightning and liquid damage are excluded. Keep your proof of purchase.
    >> how long is the guarantee | it got fried in a storm, is that covered | do i need the receipt for a repair | does the warranty cover spills | warranty period
unanswered: |
  does it have a sim slot
  can i mount it on the wall
  how much does the m2 cost
  does it support ipv6
  where can i buy one
  can i install openwrt
  is there a black version
  how do i fix my printer
  what is the meaning of life
  any good podcasts
flows:
  warranty_claim:
    description: Start a warranty claim for a faulty product.
    requests: |
      my router is dead and i want it replaced
      i'd like to claim on the warranty
  register_product:
    description: Register a product by its serial number.
    requests: |
      register my new router
      can i register this serial
  track_order:
    description: Check where an order is.
    requests: |
      where's my order
      has it shipped yet?
  help:
    description: Explain what the assistant can do.
    requests: |
      what can you do
      help
  find_retailer:
    description: Answer where products are sold and at what price.
    requests: |
      which shops stock your routers
      what does the ax300 sell for
