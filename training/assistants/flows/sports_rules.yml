flows:
  team_size:
    description: Tell how many players a team has
    requests: |
      how many players in a netball team
      Team size for water polo?
      does a rugby league team have 13 or 15 players
      how many a side is handball
      How many are on the ice at once in hockey?
      number on the field for lacrosse
      There are nine of us and I don't know if that makes a softball side.
      volleyball players
  match_length:
    description: Tell how long a match lasts
    requests: |
      how long does a rugby match last
      Length of a field hockey match?
      tell me how long a futsal match is
      how many minutes in an NBA quarter
      What's the duration of a boxing round?
      how many days can a Test go on
      The hurling starts at three and I need to know when it'll be over.
      handball duration
  scoring:
    description: Explain how scoring works in a sport
    requests: |
      how does scoring work in tennis
      Explain the scoring in curling.
      how do you score in Aussie rules
      how many points is a try
      What's a safety worth in the NFL?
      what do you play up to in badminton
      The board says 40-15 and it means nothing to me.
      bowling scoring
  tie_break:
    description: Explain how a tie is settled
    requests: |
      how is a tie settled in the World Cup
      What happens if an ODI is tied?
      explain how ties are broken in golf
      how does NFL overtime work
      What if it's level after nine innings?
      who wins when the judges have it even in judo
      It's 3-3 at the final buzzer and I don't know what comes next.
      shootout rules
  substitutions:
    description: Explain a sport's substitution rules
    requests: |
      how many substitutions are allowed in football
      Explain substitutions in volleyball.
      can a substitute bowl in cricket
      can a player come back on after being replaced in rugby
      When may you swap players in basketball?
      how do line changes work in ice hockey
      I coach netball and don't know when I'm allowed to bring the bench on.
      rolling subs?
  pitch_size:
    description: Give the size of a pitch or court
    requests: |
      what size is a padel court
      Dimensions of a five-a-side pitch?
      give me the court size for pickleball
      how long is an American football field
      How wide is a badminton doubles area?
      how many metres is an Olympic pool
      I'm marking out the garden for croquet and need the measurements.
      squash court size
  net_height:
    description: Give the height of a net or goal
    requests: |
      what's the net height in volleyball
      Height of a hockey goal?
      how high is a tennis net in the middle
      how far off the ground is a basketball rim
      How tall are netball posts?
      how many feet up is a rugby crossbar
      We're putting up a hoop on the garage and want it regulation.
      badminton net height
  ball_weight:
    description: Give the weight of a ball
    requests: |
      what's the weight of a cricket ball
      How much does a size 5 football weigh?
      official ball weight in women's shot put
      how heavy is a baseball
      How many grams is a ping pong ball?
      how many ounces should a softball be
      My bowling ball is 17 pounds and I need the regulation figure.
      golf ball weight
  explain_foul:
    description: Explain what counts as a foul
    requests: |
      what counts as a foul in snooker
      Explain a flagrant foul.
      is a shoulder barge a foul in soccer
      is it illegal to touch the net in volleyball
      When is a tackle too high in rugby?
      are you allowed to use your feet in field hockey
      I got whistled for brushing her arm at netball and don't see why.
      basketball fouls
  referee_signal:
    description: Explain a referee's signal
    requests: |
      what's the referee signalling with both arms up
      Explain the umpire's signal of tapping a knee.
      which signal is it when the ref rolls his fists
      why is the official drawing a box in the air
      What does one raised finger mean in cricket?
      what's the T shape with the hands
      The line judge crossed her flags and I've no idea what she meant.
      umpire gestures
  position_role:
    description: Explain what a position does
    requests: |
      what does the libero position do
      Explain the role of a scrum half.
      what's the job of that position, tight end
      what is a shortstop responsible for
      What's a point guard meant to do?
      what are a wicketkeeper's duties
      They've put me at wing attack and I don't know what's expected.
      sweeper role
  equipment_needed:
    description: Tell what equipment a sport needs
    requests: |
      what equipment do you need for fencing
      Equipment required for junior ice hockey?
      is a helmet required equipment in lacrosse
      what kit must I have for squash
      Are shin pads compulsory in hockey?
      what gear does archery take
      My son starts cricket on Saturday and owns nothing for it.
      boxing kit
  sport_origin:
    description: Tell where a sport began
    requests: |
      where did badminton begin
      What's the origin of the sport of polo?
      tell me where basketball began
      which country does kabaddi come from
      Was golf invented in Scotland?
      where was curling first played
      My friend insists baseball is English by birth and I doubt it.
      judo origins
  governing_body:
    description: Name a sport's governing body
    requests: |
      what's the governing body for swimming
      Which body governs cycling?
      name the governing body of English netball
      who runs world athletics
      Which federation writes the laws of rugby?
      who's in charge of table tennis internationally
      Our dodgeball club needs to affiliate and I don't know to whom.
      fencing federation
  is_olympic:
    description: Say whether a sport is in the Olympics
    requests: |
      is squash in the Olympics
      Is karate an Olympic sport?
      was tug of war ever in the olympics
      will cricket be at the LA Games
      Can you win a gold at the Games for netball?
      does the IOC programme include darts
      My daughter dreams of the Games but her sport is cheerleading.
      surfing Olympic?
  rule_changes:
    description: Tell which rules changed recently
    requests: |
      which rules changed in Formula 1 this year
      Any recent rule changes in rugby union?
      what changed in the baseball rules in 2023
      what's new in the laws of cricket
      Have they amended anything in netball lately?
      latest updates to the golf rulebook
      I'm refereeing again after five years away and I'm out of date.
      new NFL rules
unserved: |
  who won Wimbledon last year
  How do I improve my backhand?
  where can I play padel near me
  how much does a referee earn
  When is the Super Bowl?
  what's the 100m world record
  how many calories does squash burn
  I know how the scoring works, thanks
  That referee was hopeless.
  don't explain it, I'll pick it up as I watch
