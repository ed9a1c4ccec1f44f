# What people can be asked is under `topics`. Their `actions` come first: those on `give` take
# gifts, and those on `talk` and `ask` greet the player, or stand in for every topic.

- id: pounce
  name: Mr Pounce
  aliases: [clerk, man, mister pounce]
  gender: masculine
  tags: [public]
  appearance: Mr Pounce, the clerk, sits behind the counter in mittens.
  description: >-
    A narrow man who has been ruled in both directions. He believes in the regulations as some
    people believe in the sea, without expecting them to be kind.
  person:
    unknown_topic: &outstanding
      - when: [{quest_done: paperwork}]
        text: >-
          "I have done all I can," he says, "and it was a pleasure."
        else: He consults the form, and reads out what is outstanding.
      - {when: [{not: {flag: ink_given}}], text: '"Ink, liquid."'}
      - {when: [{not: {flag: stamp_given}}], text: '"Stamp, Great."'}
      - {when: [{not: {flag: duty_paid}}], text: '"Duty, one crown."'}
    topics:
      - id: pounce_ink
        say: Where is the ink?
        words: [ink]
        response: >-
          "There is a bottle in the post room. You could break a window with it. It wants standing
          on a warm stove, and the coal is in the cellar."
      - id: pounce_stamp
        say: What became of the Great Stamp?
        words: [stamp]
        response: >-
          "The Comptroller took it for a walk on the last night of ordinary February, and came back
          without it, with wet trousers. Next day he padlocked the tower. One can see a great deal
          from the tower. I draw no conclusion."
      - id: pounce_duty
        say: How am I to pay the duty?
        words: [duty, crown, money, coin, bruna, muleteer]
        response: >-
          "One silver crown. I do not suppose your village has one. The muleteer is said to have
          savings, from a career I have been careful not to hear about."
      - id: pounce_cellar
        say: How do I get into the cellar?
        words: [key, keys, cellar, cellars, coal, door, doors, mule]
        response: >-
          "I dropped the cellar key in the stable, and the mule put its foot on it. I have written
          to it twice. The steel key I may issue with a completed form."
      - id: pounce_comptroller
        say: What is keeping the Comptroller?
        words: [comptroller, signature, safe, combination, letter, year, winter]
        response: >-
          "Winter cannot leave until Spring is cleared, and Spring cannot be cleared until he signs.
          He has been later with it every year. I did once see him post a letter, and then run
          downstairs and confiscate it."
      - id: pounce_spring
        say: Is Spring all right?
        words: [spring, crate, item, card, season, steel door, steel key]
        response: >-
          "It is in Bay Nine and quite well. On no account open it unsigned. Two seasons on the same
          premises! It happened once at a post in the Carpathians, where there is now a lake."
  actions:
    - verbs: &give [give, show, hand, offer, pay, use]
      with: [petition]
      requires: [{counter: {name: serving, at_most: 3}}]
      effects: [{counter: {name: serving, set: 4}}]
      response: >-
        He reads it without appearing to. "Petitions take precedence. Regulation 12." The indicator
        rattles round. "Ticket number four?"
      fail_text: >-
        "Most affecting," he says. "Particularly the hen."
    - verbs: *give
      with: [ticket]
      response: >-
        "That is number four," he says. "We have not reached number four. There is a bell, if you
        feel that the persons ahead of you are dawdling."
    - verbs: *give
      with: [thawed_ink]
      requires: [{flag: served}]
      effects: [{remove: thawed_ink}, {set: ink_given}, {counter: {name: formalities, add: 1}}]
      response: >-
        He tilts the bottle, watches the ink move, and has to look away for a moment. "Blue-black,"
        he says huskily.
      fail_text: &your_turn >-
        "When your number is called," he says.
    - verbs: *give
      with: [stamp]
      requires: [{flag: served}]
      effects: [{remove: stamp}, {set: stamp_given}, {counter: {name: formalities, add: 1}}]
      response: >-
        "On the islet? In a bucket's worth of ice? How very mislaid." He dries it on his own scarf.
      fail_text: *your_turn
    - verbs: *give
      with: [crown]
      requires: [{flag: served}]
      effects: [{remove: crown}, {set: duty_paid}, {counter: {name: formalities, add: 1}}]
      response: >-
        He rings it on the counter. "This smells of brandy," he says, "but there is no box for
        that." The duty is paid.
      fail_text: *your_turn
    - verbs: *give
      with: [frozen_ink]
      response: >-
        He turns it upside down, and you both watch nothing happen. "*Liquid* ink. There is a stove
        in the kitchen."
    - verbs: *give
      with: [letter]
      requires: [{quest_done: paperwork}]
      once: true
      response: >-
        He knows the handwriting, and keeps his hands in his lap. "If that is evidence of a personal
        interest, I should have to relieve the Comptroller of his post, and sign your form myself.
        It would finish him. It is also not addressed to me. Offer it again, and I shall take it."
      fail_text: >-
        "That is not addressed to me," he says. "And we have a form to finish."
    - verbs: *give
      with: [letter]
      requires: [{quest_done: paperwork}]
      effects:
        - remove: letter
        - set: denounced
        - set: released
        - remove: comptroller
        - remove: photograph
        - switch_off: desk_lamp
      response: >-
        He slits it, reads it, and goes upstairs. There are no raised voices. After a time someone
        comes down slowly, carrying a photograph, and the front door opens and shuts.


        Mr Pounce returns and signs your form, Acting Comptroller. "You may open your crate," he
        says. He does not look as if he has won anything.
    - verbs: *give
      with: [form]
      response:
        - when: [{not: {flag: released}}]
          text: >-
            "I cannot sign while there is a Comptroller upstairs. Only he can."
          else: >-
            "All in order. Bay Nine, through the steel door."
    - verbs: &ask [ask, talk, tell]
      requires: [{not: {flag: served}}]
      response: >-
        "Tickets are in the waiting room," he tells his ledger, "and are called in order. Ring the
        bell for the next number."
    - verbs: [talk]
      response: *outstanding
      continue: true

- id: bruna
  name: Bruna
  aliases: [muleteer, woman, smuggler, blankets]
  gender: feminine
  tags: [public]
  appearance:
    - when: [{not: {flag: stove_lit}}]
      text: A heap of blankets by the stove turns out to be Bruna, the muleteer.
      else: Bruna has her boots on the stove, and is steaming gently.
  description: >-
    She has brought Spring over the pass for twenty years, and before that she brought other things,
    at night. She has a face like a good walnut.
  person:
    unknown_topic: &bruna_says
      - when: [{flag: stove_lit}]
        text: >-
          "I can feel my knees," she says. "Both of them."
        else: >-
          "S-sixty-two days I've waited for a receipt," say the blankets. "Coal's in the cellar.
          Cellar key's under my mule. You'll want a light. Get that stove going and I'll be good
          company."
    topics:
      - id: bruna_mule
        say: How do I shift your mule?
        words: [mule, bishop, apple, iron key, cellar, cellar key]
        response: >-
          "Bishop? You won't shift him by pushing. I hid an apple from him in the hayloft, for
          emergencies."
      - id: bruna_light
        say: Where can I get a light?
        words: [matches, match, light, torch, fire]
        response: >-
          "Torch in the stable. The sentry had matches, before he deserted to somewhere with a
          beach."
      - id: bruna_crown
        say: Where did you say that crown was?
        words: [crown, duty, money, savings, chest, key, password, vault, wall, saint, cave]
        requires: [{flag: stove_lit}]
        response: >-
          "LOOK UNDER the saint for the key. Then down to the vault, and SAY NOTHING TO DECLARE. Try
          to sound as if you had."
      - id: bruna_smuggling
        say: Is there another way to get Spring out?
        words: [spring, crate, smuggling, sledge, rope, form, stealing]
        requires: [{flag: stove_lit}]
        response: >-
          "If he won't sign, there's the old way. Push it out to the dock, tie it on the sledge, and
          ride. There's rope in the belfry. And light the tower lamp first, so they put something
          soft at the bottom."
      - id: bruna_comptroller
        say: What ails the Comptroller?
        words: [comptroller, winter, letter, signature]
        requires: [{flag: stove_lit}]
        response: >-
          "Those two. Every evening he walks up to her door, and every evening he remembers
          something he's left on his desk. I've seen glaciers with more dash."
  actions:
    - verbs: *give
      with: [coal, matches, torch, lit_torch, frozen_ink]
      response: >-
        "Not me," she says. "The stove."
    - verbs: *give
      with: [apple]
      response: >-
        "Not with my teeth. Bishop would sell his mother for it, though."
    - verbs: [talk]
      response: *bruna_says
      continue: true

- id: comptroller
  name: the Comptroller
  aliases: [controller, man, ambrose]
  gender: masculine
  tags: [public]
  appearance:
    - when: [{not: {flag: reconciled}}]
      text: The Comptroller sits with his back to you, looking out of the window.
      else: The Comptroller is smiling, and is out of practice.
  description: >-
    A large, shy, grey man in a great deal of braid. There is frostbite on the fingers of his right
    hand, quite old, in the pattern of somebody else's.
  person:
    unknown_topic: &attention >-
      "The matter is receiving my attention," he says, to the window.
    topics:
      - id: comptroller_winter
        say: Do you know Winter well?
        words: [winter, her, summerhouse, window, photograph, photo, skating]
        response: >-
          "A regular traveller. Her papers are always in order." A long pause. "She taught me to
          skate, my first year here. The tarn had frozen to the very bottom. I do not know why I
          mention it."
      - id: comptroller_stamp
        say: Where is the Great Stamp?
        words: [stamp, tower, tarn, trapdoor, padlock, key]
        response: >-
          "Mislaid. And there is nothing whatever to be seen from the tower."
      - id: comptroller_safe
        say: What is in the safe?
        words: [safe, combination, letter, year]
        response: >-
          "It contains one prohibited article. The combination is a year of no significance." He
          straightens the photograph.
  actions:
    - verbs: [give, show, hand, offer, use]
      with: [form]
      requires: [{flag: reconciled}, {not: {flag: released}}]
      effects: [{set: released}]
      response: &signs >-
        He signs without looking, right across the stamp. "Go and open it," he says. "We shall be
        leaving directly." He tries the word again, privately. "*We*."
      fail_text:
        - when: [{not: {flag: reconciled}}]
          text: >-
            He reads it through twice, hunting for a mistake, and there is none. "If I sign this,"
            he says, "she goes." Then, louder: "It will be dealt with in due course." He gives it
            back.
          else: >-
            "I have signed it. I could do it again, if you like. I feel equal to anything."
    - verbs: *give
      with: [letter]
      response: >-
        He goes the colour of sealing wax. "I have never seen it before. It is badly expressed. I
        suppose that if a postal officer were to deliver it, I should be powerless to prevent that."
        He waits. "Powerless," he repeats.
    - verbs: *give
      with: [petition, stamp]
      response: He looks at it, and is so plainly ashamed that you put it away.
    - verbs: *ask
      requires: [{flag: reconciled}, {has: form}, {not: {flag: released}}]
      effects: [{set: released}]
      response: *signs
    - verbs: *ask
      requires: [{flag: reconciled}]
      response: >-
        "She kept the skates," he tells you. "All this time. Bring me anything you like, and I shall
        sign it."
    - verbs: [talk]
      response: *attention
      continue: true

- id: winter
  name: Winter
  aliases: [lady, old lady, woman]
  gender: feminine
  tags: [public]
  appearance:
    - when: [{at: {item: winter, room: summerhouse}}]
      text: Winter sits in the wicker chair with her hat on, knitting.
      else: Winter is sitting on the desk, swinging one boot.
  description: >-
    A tall, upright lady in grey, with very clear eyes. You have been calling her names for three
    months, and it is awkward to find that you like her.
  person:
    unknown_topic: &the_post >-
      "The post!" she says, and looks at your satchel, and then takes care not to. "No, I didn't
      expect so."
    topics:
      - id: winter_comptroller
        say: How did you meet the Comptroller?
        words: [comptroller, ambrose, him, path, skates, skating, photograph, photo, year, tarn]
        response: >-
          "I was showing off, the year we met. I froze the tarn right to the bottom, and he fell
          over on it so beautifully. I have no head for dates; it will be in their register. I did
          think he might say something, afterwards. He says, 'Anything to declare?' and I say, 'No.
          Have *you*?'"
      - id: winter_spring
        say: Were you thinking of leaving at all?
        words: [spring, crate, leaving, trunk, february, form]
        response: >-
          "I have been packed for nine weeks. I am due in Patagonia. But I can't go until that child
          is signed for, and you must not let her out while I am here. We don't get on."
      - id: winter_snow
        say: Must it keep snowing?
        words: [snow, knitting, weather, cold]
        response: >-
          "It's only something to do with my hands."
      - id: winter_post
        say: Were you expecting a letter?
        words: [letter, post, mail, safe]
        response: >-
          "I ask every year whether there is anything for me. He goes and looks, and he is gone such
          a long time, and there never is."
  actions:
    - verbs: [give, show, hand, offer, deliver, use]
      with: [letter]
      effects:
        - remove: letter
        - set: reconciled
        - remove: knitting
        - move: {item: winter, room: office}
        - goto: office
      response: >-
        "For me? I only ever get complaints." She reads it. It is one line long, and she reads it
        for some time. Outside, for the first time since November, it stops snowing.


        "Thirty-one years," she says, "the idiot," and takes your arm, and you cross the garden and
        the hall and the stairs without noticeably touching them.


        "Ambrose," she says. "You ask whether I could stay. I can't. Has it never once occurred to
        you that *you* could come?"


        You watch it occur to him.
    - verbs: *give
      with: [petition, form]
      response: >-
        "I know, my dear. I am sorry about the potatoes. But it isn't *my* signature you need."
    - verbs: *give
      with: [lit_torch]
      response: >-
        "Not so close, if you don't mind."
    - verbs: *ask
      requires: [{flag: reconciled}]
      response: >-
        "He will need a thicker vest," she says happily. "Run along and finish your form."
    - verbs: *ask
      requires: [{flag: denounced}]
      response: >-
        "His lamp has gone out," she says. "I suppose he was called away. Did he leave anything for
        me? No. Well, why should he."
    - verbs: [talk]
      response: *the_post
      continue: true

- id: mule
  aliases: [bishop, hoof, foot, animal]
  gender: masculine
  portable: false
  appearance:
    - when: [{flag: key_under_mule}]
      text: A mule stands in the middle of the floor with one hoof planted on an iron key.
      else: The mule is thinking about the apple.
  description: >-
    His collar says BISHOP. He has the calm of one who has never been made to do anything, and the
    look of one who is tired of hay.
  actions:
    - verbs: [give, show, offer, feed, use]
      with: [apple]
      effects: [{remove: apple}, {clear: key_under_mule}, {remove: trapped_key}, {drop: iron_key}]
      response: >-
        You hold the apple just out of reach. Bishop weighs his principles, and takes one step
        forward. The iron key is left lying on the floor.
    - verbs: [feed, bribe, lure, tempt]
      requires: [{has: apple}]
      effects: [{remove: apple}, {clear: key_under_mule}, {remove: trapped_key}, {drop: iron_key}]
      response: >-
        Bishop takes one step towards the apple, and abolishes it. The iron key is left lying on the
        floor.
      fail_text: You have nothing that he considers food.
    - verbs: [push, pull, move, lift, take, ride, kick, hit]
      response: You try. It is like trying to move a public holiday.
    - verbs: [talk, ask, tell, pat, pet, stroke]
      response: He turns one ear to you, and then glances meaningfully up at the hayloft.
