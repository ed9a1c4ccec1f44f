- id: return_of_post
  title: By return of post
  outcome: win
  when: [{quest_done: fetch_spring}, {flag: reconciled}]
  text:
    - >-
      It goes down the mountain ahead of you at a walking pace, turning things green. The waterfall
      clears its throat. At the bridge you look back, and two small figures are passing under the
      barrier, one of them carrying both pairs of skates. The Comptroller has thirty-one years of
      leave saved up, and means to spend it wherever it is cold.


      By the time you reach Nether Sallow it is the first of March and somebody is already
      complaining about the mud. Every year after that, on the morning of the first frost, you find
      two words written on the inside of your window, very small, among the ferns. It is more thanks
      than the post usually gets.
    - when: [{flag: franked}]
      text: The postmark wears off your forehead in June.

- id: by_the_book
  title: By the book
  outcome: win
  when: [{quest_done: fetch_spring}, {flag: denounced}]
  text: >-
    It is a correct Spring. The buds open in order of seniority. Winter leaves by the barrier with
    her own bag in her own hand, and stops once, as if she had been called, and has not been.


    Acting Comptroller Pounce clears the seasons on the stroke of midnight from then on, and the
    village gives you a clock. The old Comptroller keeps bees somewhere. Only now and then, sorting
    the morning's post, you think of an envelope with one word on it, and how it is the only one you
    ever took to the wrong address.

- id: contraband
  title: Contraband
  outcome: win
  text:
    - >-
      You take the garden wall at a height of nine feet and the bridge without touching it. The
      crate is leaking by the milestone, and you come down the last mile at the head of a long green
      stripe, with larks going off behind you like corks. The hay is just where they said it would
      be.


      So Nether Sallow has its Spring, duty paid but never signed for, and it is the sweeter for
      being stolen.
    - when: [{not: {flag: reconciled}}]
      text: >-
        Up at the pass it is still February. On clear nights you can see one lit window there, and
        one in the summerhouse, and the short white distance between them that nobody crosses.
      else: >-
        In April a card comes from somewhere with penguins. "I would have signed it, you know," it
        says.

- id: two_seasons
  title: Unsettled conditions
  outcome: lose
  text: >-
    Spring gets up out of the crate and finds Winter still on the premises. There is a short, polite
    silence. Then ninety days of snow turn to water in the time it takes to sneeze, and the customs
    house sets off down the valley with all its lamps burning.


    Nobody drowns, quite. But Nether Sallow is now a lake, and all its post has to be redirected.

- id: avalanche
  title: Delayed by weather
  outcome: lose
  text: >-
    It is a lovely note. The mountain listens to the end, and then comes down to see who rang.


    They dig you out on the hundred and fortieth of February. You are given a blanket, and a ticket
    for the queue.
