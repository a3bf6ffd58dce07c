flows:
  piece_moves:
    description: Explain how a chess piece moves
    requests: |
      how does the knight move
      Explain how a bishop moves.
      which ways can the queen piece go
      can pawns go backwards
      How many squares may the king travel?
      is a rook allowed to go diagonally
      I'm new and the horse-shaped one baffles me.
      pawn movement
  piece_value:
    description: Tell what a chess piece is worth
    requests: |
      what's a rook worth
      How many points is the queen worth?
      tell me the value of each piece
      is a bishop more valuable than a knight
      How many pawns equal a rook?
      do two minors count for more than a queen
      I'm adding up material and don't know what to count for a knight.
      bishop points
  explain_opening:
    description: Explain a chess opening
    requests: |
      explain the Sicilian opening
      What's the idea of the Queen's Gambit opening?
      teach me the London opening
      how does the Caro-Kann go
      What are the first moves of the Ruy Lopez?
      main line of the king's indian
      Everyone at my club plays the French and I don't know it.
      Italian Game
  player_rating:
    description: Look up a chess player's rating
    requests: |
      what's Magnus Carlsen's rating
      Look up Hou Yifan's FIDE rating.
      how highly was Kasparov rated at his peak
      what Elo is Gukesh
      Is Nakamura over 2800?
      Judit Polgar's best ever Elo
      I'm arguing about how strong Fischer was in numbers.
      Caruana Elo
  start_chess:
    description: Start a game of chess
    requests: |
      start a game of chess
      Let's play chess, I'll take black.
      new chess game on easy please
      fancy a round of blitz
      Set up the board, me as white, ten minutes each.
      play me at level 5
      I need an opponent to practise against before the club night.
      new game
  hint:
    description: Suggest the next move
    requests: |
      suggest a move
      What should my next move be?
      can you suggest something for white here
      give me a hint
      What would you play in my position?
      best continuation after Nf6
      I've stared at this for five minutes and can't see what to do.
      hint
  undo_move:
    description: Take back a move
    requests: |
      take back my last move
      Can I take that back?
      please take back Qh5
      undo that
      Put my bishop back where it was.
      rewind two turns
      My finger slipped, I never meant to go to e4.
      undo
  resign:
    description: Resign the game
    requests: |
      I resign
      I'd like to resign this game.
      resign for me please, it's hopeless
      i give up, you win
      Let me concede.
      tip my king over
      I'm a queen down and don't want to play on, count it as a loss.
      forfeit
  offer_draw:
    description: Offer a draw
    requests: |
      offer a draw
      Would you accept a draw?
      i'd like to propose a draw here
      shall we call it a tie
      Let's split the point.
      half a point each and shake hands
      Neither of us can win this ending so we may as well agree it.
      draw?
  game_setup:
    description: Explain how to set up a board game
    requests: |
      how do you set up Catan
      Explain the setup for backgammon.
      setting up Risk for four, what goes where
      how many cards does each person start with in Ticket to Ride
      What's the starting layout in draughts?
      how much cash is dealt out at the beginning of Monopoly
      We've opened Pandemic and there are bits everywhere and no leaflet.
      Cluedo setup
  game_scoring:
    description: Explain how a board game is scored
    requests: |
      how is Carcassonne scored
      Explain end-game scoring in Wingspan.
      how do you score a full house in Yahtzee
      how many points for using all seven tiles in Scrabble
      How do we count territory in Go?
      what do completed columns earn in Azul
      We've finished 7 Wonders and can't work out the totals.
      cribbage scoring
  player_count:
    description: Tell how many can play a game
    requests: |
      how many can play Codenames
      What's the player count for Dixit?
      can six people play Splendor
      does Dominion work with two
      Is there a solo mode in Scythe?
      max number of people for Uno
      There'll be nine of us and I'm not sure Taboo takes that many.
      Jaipur players
  game_length:
    description: Tell how long a game takes
    requests: |
      how long does Twilight Imperium take
      How long is a game of Agricola?
      tell me how long Root takes with three
      what's the playing time for Gloomhaven
      Can we finish Terraforming Mars in two hours?
      is Love Letter a quick one
      Bedtime's in forty minutes and I don't know if Ludo will be over by then.
      Risk duration
  game_designer:
    description: Tell who designed a game
    requests: |
      who designed Catan
      Who's the designer of Spirit Island?
      tell me who Patchwork was designed by
      who invented Scrabble
      Who came up with Trivial Pursuit?
      whose creation is Hive
      I love Brass and want the name of the person behind it.
      Cascadia creator
  roll_dice:
    description: Roll dice
    requests: |
      roll two dice
      Can you roll a d20?
      roll 3d6 plus 2
      throw a die for Sam
      Give me a throw of five six-siders.
      chuck a d8 for damage
      The dog ate our dice and it's my turn.
      roll
  flip_coin:
    description: Flip a coin
    requests: |
      flip a coin
      Could you flip a coin three times?
      coin flip to see who starts
      heads or tails
      Toss for it, I call heads.
      spin a penny for us
      We need a toss and nobody has any change.
      coin toss
unserved: |
  how much does Wingspan cost
  Is "qi" a valid Scrabble word?
  find a chess club near me
  who won the world championship in 1972
  What age is Catan suitable for?
  give me a mate in two puzzle
  change the board to green
  I'm not resigning yet
  no hints, let me think
  That was a good game.
