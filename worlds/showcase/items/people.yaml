# A conversation is a list of actions. The first that matches and whose `requires` hold is the
# answer, so particular topics come first and small talk comes last.

- id: pounce
  name: Mr Pounce
  aliases: [clerk, man, mister pounce]
  portable: false
  appearance: Mr Pounce, the clerk, sits behind the counter in mittens.
  description: >-
    A narrow man who has been ruled in both directions. He believes in the regulations as some
    people believe in the sea, without expecting them to be kind.
  actions:
    - verbs: &give [give, show, hand, offer, pay, use]
      with: [petition]
      requires: [{counter: {name: queue, at_least: 1}}]
      effects: [{counter: {name: queue, set: 0}}]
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
        He turns it upside down, and you both watch nothing happen. "Liquid ink. There is a stove in
        the kitchen."
    - verbs: *give
      with: [letter]
      requires: [{quest_done: paperwork}, {flag: letter_warned}]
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
      with: [letter]
      requires: [{quest_done: paperwork}]
      effects: [{set: letter_warned}]
      response: >-
        He knows the handwriting, and keeps his hands in his lap. "If that is evidence of a personal
        interest, I should have to relieve the Comptroller of his post, and sign your form myself.
        It would finish him. It is also not addressed to me. Offer it again, and I shall take it."
      fail_text: >-
        "That is not addressed to me," he says. "And we have a form to finish."
    - verbs: *give
      with: [form]
      response:
        - when: [{not: {flag: released}}]
          text: >-
            "I cannot sign while there is a Comptroller upstairs. Only he can."
        - when: [{flag: released}]
          text: >-
            "All in order. Bay Nine, through the steel door."
    - verbs: &ask [ask, talk, speak, tell, question, greet]
      requires: [{not: {flag: served}}]
      response: >-
        "Tickets are in the waiting room," he tells his ledger, "and are called in order. Ring the
        bell for the next number."
    - verbs: *ask
      words: [ink, frozen ink, for ink]
      response: >-
        "There is a bottle in the post room. You could break a window with it. It wants standing on
        a warm stove, and the coal is in the cellar."
    - verbs: *ask
      words: [stamp, great stamp, for stamp]
      response: >-
        "The Comptroller took it for a walk on the last night of ordinary February, and came back
        without it, with wet trousers. Next day he padlocked the tower. One can see a great deal
        from the tower. I draw no conclusion."
    - verbs: *ask
      words: [duty, crown, silver crown, money, coin, bruna, muleteer]
      response: >-
        "One silver crown. I do not suppose your village has one. The muleteer is said to have
        savings, from a career I have been careful not to hear about."
    - verbs: *ask
      words: [key, keys, iron key, cellar key, for key, cellar, cellars, coal, iron door, door,
        doors, mule]
      response: >-
        "I dropped the cellar key in the stable, and the mule put its foot on it. I have written to
        it twice. The steel key I may issue with a completed form."
    - verbs: *ask
      words: [comptroller, signature, safe, combination, letter, year, winter]
      response: >-
        "Winter cannot leave until Spring is cleared, and Spring cannot be cleared until he signs.
        He has been later with it every year. I did once see him post a letter, and then run
        downstairs and confiscate it."
    - verbs: *ask
      words: [spring, crate, item, card, season, steel door, steel key]
      response: >-
        "It is in Bay Nine and quite well. On no account open it unsigned. Two seasons on the same
        premises! It happened once at a post in the Carpathians, where there is now a lake."
    - verbs: *ask
      response:
        - when: [{not: {quest_done: paperwork}}]
          text: He consults the form, and reads out what is outstanding.
        - when: [{not: {flag: ink_given}}]
          text: >-
            "Ink, liquid."
        - when: [{not: {flag: stamp_given}}]
          text: >-
            "Stamp, Great."
        - when: [{not: {flag: duty_paid}}]
          text: >-
            "Duty, one crown."
        - when: [{quest_done: paperwork}]
          text: >-
            "I have done all I can," he says, "and it was a pleasure."
        - >-
          (You could ask him about the INK, the STAMP, the DUTY, the CELLAR, the COMPTROLLER or
          SPRING.)
    - &not_a_parcel
      verbs: [take, push, pull, hit, kick, attack, kiss, hug]
      response: The Post Office Guide is very clear about handling the public.

- id: bruna
  name: Bruna
  aliases: [muleteer, woman, smuggler, blankets]
  portable: false
  appearance:
    - when: [{not: {flag: stove_lit}}]
      text: A heap of blankets by the stove turns out to be Bruna, the muleteer.
    - when: [{flag: stove_lit}]
      text: Bruna has her boots on the stove, and is steaming gently.
  description: >-
    She has brought Spring over the pass for twenty years, and before that she brought other things,
    at night. She has a face like a good walnut.
  actions:
    - verbs: *give
      with: [coal, matches, torch, lit_torch, frozen_ink]
      response: >-
        "Not me," she says. "The stove."
    - verbs: *give
      with: [apple]
      response: >-
        "Not with my teeth. Bishop would sell his mother for it, though."
    - verbs: *ask
      words: [mule, bishop, apple, iron key, cellar, cellar key]
      response: >-
        "Bishop? You won't shift him by pushing. I hid an apple from him in the hayloft, for
        emergencies."
    - verbs: *ask
      words: [matches, match, for matches, light, torch, fire]
      response: >-
        "Torch in the stable. The sentry had matches, before he deserted to somewhere with a beach."
    - verbs: *ask
      requires: [{not: {flag: stove_lit}}]
      response: >-
        "S-sixty-two days I've waited for a receipt," say the blankets. "Coal's in the cellar.
        Cellar key's under my MULE. You'll want a LIGHT. Get that stove going and I'll be good
        company."
    - verbs: *ask
      words: [crown, duty, money, savings, chest, key, brass key, password, vault, wall, saint,
        cave]
      response: >-
        "LOOK UNDER the saint for the key. Then down to the vault, and SAY NOTHING TO DECLARE. Try
        to sound as if you had."
    - verbs: *ask
      words: [spring, crate, smuggling, sledge, rope, form, stealing]
      response: >-
        "If he won't sign, there's the old way. Push it out to the dock, tie it on the sledge, and
        ride. There's rope in the belfry. And light the tower lamp first, so they put something soft
        at the bottom."
    - verbs: *ask
      words: [comptroller, winter, letter, signature]
      response: >-
        "Those two. Every evening he walks up to her door, and every evening he remembers something
        he's left on his desk. I've seen glaciers with more dash."
    - verbs: *ask
      response: >-
        "I can feel my knees," she says. "Both of them." (You could ask her about the CROWN,
        SMUGGLING, the COMPTROLLER or the MULE.)
    - *not_a_parcel

- id: comptroller
  name: Comptroller
  aliases: [controller, man, ambrose]
  portable: false
  appearance:
    - when: [{not: {flag: reconciled}}]
      text: The Comptroller sits with his back to you, looking out of the window.
    - when: [{flag: reconciled}]
      text: The Comptroller is smiling, and is out of practice.
  description: >-
    A large, shy, grey man in a great deal of braid. There is frostbite on the fingers of his right
    hand, quite old, in the pattern of somebody else's.
  actions:
    - verbs: [give, show, hand, offer, use]
      with: [form]
      requires: [{flag: reconciled}, {not: {flag: released}}]
      effects: [{set: released}]
      response: &signs >-
        He signs without looking, right across the stamp. "Go and open it," he says. "We shall be
        leaving directly." He tries the word again, privately. "We."
      fail_text:
        - when: [{not: {flag: reconciled}}]
          text: >-
            He reads it through twice, hunting for a mistake, and there is none. "If I sign this,"
            he says, "she goes." Then, louder: "It will be dealt with in due course." He gives it
            back.
        - when: [{flag: released}]
          text: >-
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
    - verbs: *ask
      words: [winter, her, summerhouse, window, photograph, photo, skating]
      response: >-
        "A regular traveller. Her papers are always in order." A long pause. "She taught me to
        skate, my first year here. The tarn had frozen to the very bottom. I do not know why I
        mention it."
    - verbs: *ask
      words: [stamp, great stamp, tower, tarn, trapdoor, padlock, key]
      response: >-
        "Mislaid. And there is nothing whatever to be seen from the tower."
    - verbs: *ask
      words: [safe, combination, letter, year]
      response: >-
        "It contains one prohibited article. The combination is a year of no significance." He
        straightens the photograph.
    - verbs: *ask
      response: >-
        "The matter is receiving my attention," he says, to the window. (You could ask him about
        WINTER, the STAMP or the SAFE.)
    - *not_a_parcel

- id: winter
  name: Winter
  aliases: [lady, old lady, woman]
  portable: false
  appearance:
    - when: [{at: {item: winter, room: summerhouse}}]
      text: Winter sits in the wicker chair with her hat on, knitting.
    - when: [{at: {item: winter, room: office}}]
      text: Winter is sitting on the desk, swinging one boot.
  description: >-
    A tall, upright lady in grey, with very clear eyes. You have been calling her names for three
    months, and it is awkward to find that you like her.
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
        you that you could come?"


        You watch it occur to him.
    - verbs: *give
      with: [petition, form]
      response: >-
        "I know, my dear. I am sorry about the potatoes. But it isn't my signature you need."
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
    - verbs: *ask
      words: [comptroller, ambrose, him, path, skates, skating, photograph, photo, year, tarn]
      response: >-
        "I was showing off, the year we met. I froze the tarn right to the bottom, and he fell over
        on it so beautifully. I have no head for dates; it will be in their register. I did think he
        might say something, afterwards. He says, 'Anything to declare?' and I say, 'No. Have you?'"
    - verbs: *ask
      words: [spring, crate, leaving, trunk, february, form]
      response: >-
        "I have been packed for nine weeks. I am due in Patagonia. But I can't go until that child
        is signed for, and you must not let her out while I am here. We don't get on."
    - verbs: *ask
      words: [snow, knitting, weather, cold]
      response: >-
        "It's only something to do with my hands."
    - verbs: *ask
      words: [letter, post, mail, safe]
      response: >-
        "I ask every year whether there is anything for me. He goes and looks, and he is gone such a
        long time, and there never is."
    - verbs: *ask
      response: >-
        "The post!" she says, and looks at your satchel, and then takes care not to. "No, I didn't
        expect so." (You could ask her about SPRING, the COMPTROLLER, the SNOW or the POST.)
    - *not_a_parcel

- id: mule
  aliases: [bishop, hoof, foot, animal]
  portable: false
  appearance:
    - when: [{flag: key_under_mule}]
      text: A mule stands in the middle of the floor with one hoof planted on an iron key.
    - when: [{not: {flag: key_under_mule}}]
      text: The mule is thinking about the apple.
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
    - verbs: [talk, ask, speak, pat, pet, stroke]
      response: He turns one ear to you, and then glances meaningfully up at the hayloft.
