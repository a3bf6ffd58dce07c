flows:
  live_score:
    description: Give the score of a match in progress
    requests: |
      what's the score in the Arsenal game right now
      Live score for Celtic v Hearts, please.
      give me the current score at Anfield
      are Leeds winning
      How are Spurs getting on at the moment?
      is it still nil nil in the derby
      I'm stuck at work while Villa are playing and can't watch.
      live scores
  past_result:
    description: Give the result of a finished match
    requests: |
      what was the result of Brighton v Fulham
      Final result from Napoli's match on Sunday?
      how did the Everton game finish
      did Wrexham win yesterday
      Who won the 2014 World Cup final?
      what did porto lose by last week
      I fell asleep at half time last night and missed how Chelsea ended up.
      Saturday's results
  next_fixture:
    description: Tell when a team plays next
    requests: |
      when do Newcastle play next
      What's the next match for Ajax?
      tell me when the Lionesses are playing again
      who have Burnley got this weekend
      What time is kick-off for Rangers on Saturday?
      upcoming fixtures for inter miami
      I need to keep the day of Sunderland's next game free.
      Wolves fixtures
  where_to_watch:
    description: Tell which channel shows a match
    requests: |
      what channel is the Liverpool match on
      Who's showing Barcelona v Sevilla?
      is there a channel with the cup draw replay between Luton and Stoke
      where can i watch the Milan derby
      Is the Scotland game on telly?
      can I stream Dortmund tonight
      I've only got Freeview and I'm hoping the final is on it.
      PSG broadcast
  league_table:
    description: Show a league table
    requests: |
      show the Premier League table
      Can I see the table for Serie A?
      where are Norwich in the league
      who's top of the Bundesliga
      Current standings in League Two, please.
      who is in the relegation zone in spain
      I've lost track of how many points we are off the play-offs at Hull.
      MLS standings
  top_scorers:
    description: List a competition's top scorers
    requests: |
      who's the top scorer in La Liga
      List the Championship's leading scorers.
      top five scorers at Euro 2016
      who leads the golden boot race
      Which player has the most goals in the Eredivisie?
      best marksmen in this year's champions league
      I want the most prolific strikers in Ligue 1 and their order.
      scoring charts
  player_goals:
    description: Tell how many goals a player has scored
    requests: |
      how many goals has Haaland scored this season
      Tell me Sam Kerr's goal total for Australia.
      career goals for thierry henry
      how often has Salah found the net since August
      What's Kane's tally at Bayern?
      has saka reached double figures yet
      My mate says Shearer got 300 in the league and I doubt it.
      Mbappe goals
  player_cards:
    description: Tell how many cards a player has had
    requests: |
      how many yellow cards has Casemiro had
      Red cards for Sergio Ramos in his career?
      tell me Xhaka's card count this year
      how many times has Rice been booked
      How often was Roy Keane sent off?
      what's pepe's disciplinary record
      I think Romero's on four cautions but I need to be sure.
      Rodri bookings
  player_age:
    description: Give a player's age
    requests: |
      what age is Modric
      Can you give me Bellingham's age?
      age of the brazil keeper Alisson
      how old is Lamine Yamal
      When was Marta born?
      is van dijk over thirty
      Pedri looks about twelve, he can't be much past school.
      Foden age
  injury_news:
    description: Report who is injured
    requests: |
      who's injured at Man United
      Any injury news on Neymar?
      give me the West Ham injury report
      is Odegaard fit again
      How long is Reece James out with his hamstring?
      who's in the treatment room at forest
      Isak limped off on Sunday and I'm worried.
      Palace injuries
  transfer_news:
    description: Report the latest transfers
    requests: |
      latest transfers at Brentford
      Any transfer news for Juventus?
      what transfers went through on deadline day
      have Southampton signed anyone
      Who did Benfica sell this summer?
      is osimhen moving clubs
      I've been away all January and missed our ins and outs at Derby.
      new signings
  lineup:
    description: Show a team's starting line-up
    requests: |
      show me the City line-up
      Who's starting for France tonight?
      is the lineup out for Bournemouth
      what's the Real Madrid eleven
      Is Grealish on the bench or in from the off?
      read me the team sheet for leicester
      It's an hour to kick-off and I don't know who Wales have picked.
      Roma XI
  team_manager:
    description: Say who manages a team
    requests: |
      who manages Atletico Madrid
      Who was the manager of Blackburn in 1995?
      tell me who's managing japan
      who's the head coach at Lyon
      Who is in charge at Watford these days?
      who's the gaffer at millwall
      I can't put a name to the man in the Feyenoord dugout.
      Lazio boss
  team_stadium:
    description: Name a team's stadium
    requests: |
      what's the name of Valencia's stadium
      Which stadium do Boca Juniors use?
      stadium for sheffield wednesday
      where do Aberdeen play their home games
      What's Marseille's ground called?
      home turf of galatasaray
      Seven across is Ipswich Town's home and I'm blank.
      Preston ground
  follow_team:
    description: Follow a team
    requests: |
      follow Crystal Palace
      I'd like to start following Bayer Leverkusen.
      can you add Hibs to the teams I follow
      make Torino one of my favourites
      Subscribe me to Portsmouth updates.
      keep me posted on everything Cardiff from now on
      I've just become a Girona fan and want them in my feed.
      follow Nigeria
  unfollow_team:
    description: Stop following a team
    requests: |
      stop following Reading
      Please unfollow Monaco.
      i don't want to follow Schalke any more
      take Bolton off my favourites
      Unsubscribe me from the Sporting updates.
      drop LA Galaxy from my teams
      I'm sick of Swansea turning up in my feed.
      unfollow QPR
unserved: |
  how much does Haaland earn
  Who's refereeing the Arsenal match?
  buy two tickets for Fulham away
  how tall is Courtois
  What are the odds on Spain winning?
  what's the score in the cricket
  when were Everton founded
  don't tell me the score, I've recorded it
  That was never a red card.
  no, keep following them, I was joking
