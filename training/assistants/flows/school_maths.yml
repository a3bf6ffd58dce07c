flows:
  solve_equation:
    description: Solve an equation
    requests: |
      solve 3x + 7 = 22
      Can you solve x^2 - 5x + 6 = 0 for me?
      help with this equation, 4(y-2) = 2y + 10
      what's x if 9x equals 81
      Find the value of n when n/4 + 1 = 6.
      what number makes 2a - 3 = 15 true
      I'm stuck on 5t = t + 28 and can't get t by itself
      solve 7k=49
  factorise:
    description: Factorise an expression
    requests: |
      factorise x^2 + 7x + 12
      How would you factor 6ab + 9a?
      please fully factorize 2y^2 - 50
      put 4x + 20 into brackets
      Write n^2 - 16 as a product of two binomials.
      take the common term out of 15p^2 - 5p
      I need x^2 - x - 6 in double brackets and can't see how
      factor 8m+12
  expand_brackets:
    description: Expand brackets
    requests: |
      expand (x+3)(x-4)
      Could you expand the brackets in 5(2a - 1)?
      get rid of the brackets in -3(y + 8)
      multiply out (2n+1)^2
      Use FOIL on (p - 6)(p - 2).
      distribute the 7 in 7(3k + 4)
      teacher wants (a+b)(a-b) written without parentheses
      expand 2(x+9)
  plot_graph:
    description: Draw the graph of a function
    requests: |
      draw the graph of y = 2x + 1
      Graph sin x from 0 to 360.
      can you draw the function 1/x
      plot y = x cubed
      What does the curve y = 4 - x^2 look like?
      sketch e^x on some axes
      I can't picture y = |x - 3| at all
      plot cos
  area:
    description: Work out the area of a shape
    requests: |
      what's the area of a circle with radius 6
      Area of a triangle, base 10 cm, height 7 cm.
      work out the area of a trapezium with sides 4 and 8 and height 5
      how many square metres is a 12 by 9 rectangle
      How much space does a square of side 14 cover?
      a parallelogram is 11 long and 3 high, how many cm2 is that
      I have to find the size of the region inside a semicircle 20 across.
      hexagon area
  perimeter:
    description: Work out the perimeter of a shape
    requests: |
      perimeter of a rectangle 15 by 4
      What is the perimeter of a regular octagon with 3 cm sides?
      i need the perimeter for a right triangle with legs 6 and 8
      circumference of a circle 18 inches across
      How far is it all the way round a square with side 25?
      total length of the edges of a rhombus, side 7
      The question asks how much fence goes around a 40 by 30 field.
      circumference, radius 2
  volume:
    description: Work out the volume of a solid
    requests: |
      volume of a cylinder radius 3 height 10
      Tell me the volume of a sphere with diameter 12.
      can you do the volume of a square pyramid, base 5, height 9
      how many cubic cm in a box 4 by 6 by 8
      How much does a cone 15 tall and 6 wide hold?
      capacity of a cube with 2 m edges
      I need to know how much water fills the prism, it's 20 long with an end of 14
      cuboid volume
  percentage_of:
    description: Calculate a percentage of a number
    requests: |
      what is 15 percent of 240
      Calculate 7.5% of 1,200.
      can you do the percentage, 35 of 80
      12% of 650 is what
      How many is sixty per cent of 45 pupils?
      give me 110% of 90
      Homework says 20% of the 365 days were wet and I need the number of days.
      8% of 50
  average:
    description: Find the average of some numbers
    requests: |
      find the average of 4, 9, 11 and 16
      What's my average if I scored 62, 71 and 88?
      average these please 1.5 2.25 3
      what is the mean of 10 20 20 45
      Add up 7, 8, 13 and divide by how many there are.
      arithmetic mean for 102, 98, 110
      I've got heights of 140, 152 and 147 and need the mean
      mean 3,5,10
  check_prime:
    description: Say whether a number is prime
    requests: |
      is 91 prime
      Would you know if 1009 is a prime number?
      check whether 2 counts as a prime
      is 221 only divisible by one and itself
      Is 57 composite?
      does anything at all go into 127 exactly, yes or no
      my friend says 51 is prime and I don't believe her
      143 prime?
  square_root:
    description: Give the square root of a number
    requests: |
      square root of 196
      What's the root of 50 to two decimal places?
      please give me the square root of 0.81
      what number times itself makes 729
      Which number squared is 2025?
      evaluate sqrt(300)
      my calculator has no root button and I need it for 84
      sqrt 17
  define_term:
    description: Explain what a maths term means
    requests: |
      what does hypotenuse mean
      Explain the term reciprocal.
      can you explain what an integer is
      What's a coefficient?
      define congruent
      what is meant by a prime number
      The worksheet says "quotient" and I've never heard that word.
      denominator meaning
  show_formula:
    description: Show a formula
    requests: |
      show me the quadratic formula
      What's the formula for compound interest?
      i need the formula for the nth term of a geometric sequence
      how does the cosine rule go
      Write out Pythagoras' theorem in symbols.
      what's the general rule linking speed distance and time
      I've forgotten the one with a half a b sine C
      sine rule
  start_practice:
    description: Start a practice quiz
    requests: |
      start a quiz on fractions
      I'd like to practise my 8 times table.
      give me some practice on negative numbers
      test me on angles
      Can you ask me ten long division questions?
      throw a few year 9 algebra problems at me
      I have a ratio test tomorrow and need something to drill
      quiz me
  practice_scores:
    description: Show past quiz scores
    requests: |
      show my quiz scores
      What score did I get on decimals last Tuesday?
      list my past results for times tables
      how did i do on yesterday's test
      Are my marks going up?
      how many did I get right in the geometry one
      Mum wants to see how I've been doing on these.
      my results
  reset_scores:
    description: Clear saved quiz scores
    requests: |
      clear my scores
      Please clear the saved quiz results from last term.
      can you reset my fractions score
      wipe my marks
      Delete my test history.
      put my progress back to zero
      My brother used my account and his awful marks need to go.
      erase results
unserved: |
  differentiate 3x^4
  What's the median of 2, 9, 4, 7, 7?
  write 1994 in roman numerals
  who invented algebra
  what is the probability of rolling two sixes
  Convert 45 to binary.
  email my homework to the teacher
  don't solve it, I want to try first
  I really hate percentages.
  no more quizzes today thanks
