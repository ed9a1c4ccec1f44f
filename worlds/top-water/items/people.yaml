# Topics with a `say` line make the menu. The rest answer ASK and TELL.

- id: ibbotson_in_shop
  name: Mrs Ibbotson
  aliases: [shopkeeper, woman, edith]
  gender: feminine
  appearance: Mrs Ibbotson is behind the counter in her dressing gown, open for business.
  description: >-
    Seventy, and dry as a cream cracker. Besides the shop, she was who you sent for, at either end
    of life, while somebody else went for the doctor.
  person:
    unknown_topic:
      - cycle: ['"I don''t stock it," says Mrs Ibbotson.', '"You''ve not come out in this to ask me that."']
    topics:
      - id: ib_missing
        say: Have you seen Dad?
        words: [dad, father, tom, garth]
        requires: [{not: {flag: confided}}]
        response: >-
          "Not since dinner time." She looks at your shoes, and at the clock. "Why? Is he not at
          home?"
        topics:
          - id: ib_lie
            say: Oh, yes. Fast asleep.
            words: [asleep, "yes", lie]
            response: '"That''s good," she says. "Then you can pay full price, like anybody with no troubles."'
          - id: ib_truth
            say: He's gone back to the farm, and I daren't tell the police.
            words: [truth, farm, gone, "no"]
            effects: &confide [{set: confided}, {counter: {name: oilskin_price, set: 3}}]
            response: &confided >-
              "The ninth," she says. "Of course he has." She does not explain. "You'll want the
              Corporation's boat, so you'll want to look like the Corporation. A navvy left me that
              oilskin against his bill." She licks a pencil and alters the ticket to
              {oilskin_price}/-. "And you'll want a torch that works."
      - id: ib_prices
        say: What have you got for sale?
        words: [prices, price, sale, stock, shop, buy, battery, torch, humbugs, tobacco, money, credit]
        response:
          - '"What you see.'
          - {when: [{not: {flag: oilskin_paid}}], text: "Oilskin, {oilskin_price}/-."}
          - {when: [{not: {flag: battery_paid}}], text: "Battery, 1/-."}
          - {when: [{not: {flag: tobacco_paid}}], text: "Tobacco, 2/-."}
          - {when: [{not: {flag: humbugs_paid}}], text: "Humbugs, 1/-."}
          - No credit." You have {shillings}/-.
      - id: ib_him
        say: Who has he gone to fetch?
        words: [him, who, note, letter, ninth, birthday, secret, plates, dad, father, tom, baby, brother, twin, cradle, matthew]
        requires: [{flag: confided}]
        response:
          - sequence:
              - >-
                She straightens the scales, which were straight. "I promised your mother. I'll tell
                you this much. Everybody's been so busy knowing that he's confused, nobody's asked if
                he's right."
              - '"I promised Ellen, and she''s not here to let me off. He''d tell *her*."'
      - id: ib_boat
        say: How do I get the boat?
        words: [boat, oars, works, gate, gateman, watchman, kowal, oilskin, coat]
        requires: [{flag: confided}]
        response: >-
          "The gateman's nothing. It's Mr Kowal, the watchman, that has eyes. He's a Pole. He did
          the writing when they lifted the churchyard, and took his hat off for every one. You could
          do worse than fill his pipe."
      - id: ib_mother
        words: [mother, mum, ellen, photograph]
        response: '"She could keep a thing, your mother. Eggs, apples, her mouth shut."'
      - id: ib_warden
        words: [warden, wardens, pear, pears, jar, orchard]
        response: '"Wardens are pears. She gave me six jars a year, and I never knew where to look."'
      - id: ib_village
        words: [sleddon, village, corporation, water, reservoir, dam, valley]
        response: '"They tell me it''s for baths, in the city. I hope they''re very dirty."'
      - id: ib_police
        words: [police, launch, doctor, asylum, county]
        response: '"If anybody asks me, he''s in bed. I''ve been saying it of one man or another for fifty years."'
      - id: ib_self
        words: [herself, ibbotson, me, myself, nan, scales]
        response: '"I was the first that ever saw you, and you looked just as worried then."'
  actions:
    - verbs: &show [show, give, offer, hand]
      with: [note]
      requires: [{not: {flag: confided}}]
      effects: *confide
      response: *confided
    - verbs: *show
      with: [note, letter]
      response: She reads it at arm's length. "He always wrote a good plain hand," she says, and her own is not steady.
    - verbs: [pay]
      response: '"Say what you want to BUY, and I''ll take it off you fast enough."'
    - verbs: *show
      with: [anything]
      response: '"I sell, Nan. I don''t buy."'
    - verbs: &hug [hug, kiss, comfort]
      response: '"That''ll do," she says, before you have moved.'

- id: gateman
  gender: masculine
  scenery: true
  description: A shape behind a newspaper.
  person:
    unknown_topic: '"Office opens at nine," says the newspaper.'
  actions:
    - verbs: [talk, bribe, pay, show, give]
      response: The less that he looks at you, the better.

# The patrol. He stands still for as long as you are with him, so that he can be talked to.
- id: kowal_on_duty
  name: Mr Kowal
  aliases: [watchman, guard, pole, man, lamp, pipe]
  gender: masculine
  appearance: Mr Kowal, the watchman, has stopped to look at you. He will go on when you do.
  description:
    - A straight grey man with a lamp, in the greatcoat of an army that has been wound up.
    - {when: [{flag: smoking}], text: His pipe is going., else: He is sucking an empty pipe.}
  person:
    route:
      rooms: [hut, hut, yard, dam, valve_tower, dam, yard]
      while:
        - not: {flag: oars_shipped}
        - any: [{in: yard}, {in: hut}, {in: store}, {in: dam}, {in: valve_tower}]
        - not: {here: kowal_on_duty}
    arrives: A lamp comes up, with Mr Kowal, the watchman, behind it. He stops when he sees you.
    unknown_topic:
      - cycle: ['"This I do not know. I am only here at night."', He turns it over, and hands it back with a shrug.]
    topics:
      - id: ko_evening
        say: (Gruffly.) Evening.
        words: [evening, hello]
        once: true
        requires: [{not: {flag: ally}}]
        response: >-
          "Good evening." The lamp goes down to your office shoes, and stays there a moment. "You
          are new. What is your job?"
        topics:
          - id: ko_gauges
            say: Reading the gauges.
            words: [gauges, gauge]
            response: '"So. They are getting a better class of man." He does not believe a word, and does not seem to mind.'
          - id: ko_silent
            say: (Say nothing.)
            words: [nothing]
            response: '"Yes," he says. "That was also my job, when I first came."'
      - id: ko_boat
        say: Could a man borrow the boat?
        words: [boat, oars, round, rounds, patrol, store, stove]
        requires: [{not: {flag: oars_shipped}}]
        response: >-
          "A man could not. If I see oars, I put them back. Hut, yard, dam, tower, and so home to my
          stove, where I see nothing for two minutes. It is a weakness in the system."
      - id: ko_pipe
        say: Your pipe's out.
        words: [pipe, tobacco, smoke]
        requires: [{not: {flag: smoking}}]
        response: '"Since Friday. The lady at the shop has my kind, but no credit. Without it I am not conversational."'
      - id: ko_home
        say: Where is home, Mr Kowal?
        words: [home, postcard, poland, himself, kowal, barge, river, war, bridge, arch, bung]
        requires: [{flag: smoking}]
        response: >-
          "It is still there, only it is in another country and has other people. Yours at least
          nobody else will have." He smokes. "My father had a barge. In the spring flood she would
          not go under the town bridge, so he pulled the plug and let the river in until she did. My
          mother screamed every year. Sometimes, to get through, you must sink a little."
      - id: ko_register
        say: You kept the register. Could they have missed one?
        words: [register, graves, grave, churchyard, dead, missed, letter, dad, father, garth, truth, me, myself]
        requires: [{flag: smoking}, {not: {flag: ally}}]
        response: >-
          "From the churchyard, no. But an old man came every day to watch, and when we finished he
          said, *That is not all.* So I have not ruled the line." He takes out the pipe. "Who is
          asking?"
        topics:
          - id: ko_nobody
            say: Nobody. I just wondered.
            words: [nobody]
            response: '"Then nobody has been told," he says, and waits, in case there is more.'
          - id: ko_daughter
            say: His daughter. He's out there now.
            words: [daughter, nan]
            effects: [{set: ally}]
            response: >-
              He looks towards the water for some time. "If I see oars, I must take them. But a person who
              had them ready, and started the very moment I go in to my stove, and went straight to
              the boat, I would not see." He touches his hat. "If there is another, Miss Garth,
              bring me the name. I finish at two."
            points: 5
      - id: ko_again
        words: [register, graves, grave, dad, father, garth, name, letter]
        requires: [{any: [{flag: ally}, {not: {flag: smoking}}]}]
        response:
          - when: [{flag: ally}]
            text: '"Go and get him. The book will stay open."'
            else: '"That is a long conversation," he says, and looks into his empty pipe.'
      - id: ko_police
        words: [police, launch, lead, thieves]
        response: '"They lie up behind the church and wait for a light. It is a big boat, and stupid in small places."'
      - id: ko_water
        words: [water, dam, reservoir, rain, corporation, sleddon, village, farm, valve, wheel]
        response: '"A foot in the hour. By morning there will be only the church."'
  actions:
    - verbs: *show
      with: [tobacco]
      effects: [{remove: tobacco}, {set: smoking}]
      response: >-
        He smells it with his eyes shut, fills the pipe, and gets it going under his hat. "Now," he
        says. "Now I am somebody you can talk to."
      points: 5
    - verbs: *show
      with: [note, letter]
      response: '"I know this old man," he says. "Ask me about my register."'
    - verbs: *show
      with: [anything]
      response: '"Thank you, no. I would have to write it down."'
    - verbs: [bribe, pay]
      response: '"Money I have been offered by experts." He taps the pipe against his teeth.'
    - verbs: *hug
      response: It is not usual on the night shift.

# The follower.
- id: dad
  name: Dad
  aliases: [father, tom, old man, cap, suit]
  proper: true
  gender: masculine
  appearance:
    - when: [{not: {flag: trusted}}]
      text: Dad is sitting on the floor where his chair used to be, in his funeral suit.
    - when: [{flag: trusted}, {inside: boat}]
      text: Dad sits in the stern, with his hands on his knees.
    - when: [{flag: trusted}, {not: {inside: boat}}]
      text: Dad is at your elbow.
  description:
    - Seventy-eight, and wet to the thighs. He has shaved, and put on a collar.
    - when: [{not: {flag: trusted}}]
      text: He keeps looking past you, at the window.
  person:
    follows_when: [{flag: trusted}]
    arrives:
      - when: [{inside: boat}, {not: {running: launch}}]
        sequence:
          - Dad trims the boat without being told.
          - Dad touches his cap to somebody at the corner of the green.
          - Dad looks over the side for the road.
          - ""
      - when: [{inside: boat}, {running: launch}]
        cycle: ['"Pull, lass," says Dad.', '"Left hand down," says Dad. He is enjoying himself.']
    unknown_topic:
      - cycle:
          - He goes to the place where that used to be, and comes back without it.
          - '"Aye, well," he says, which is what he says now.'
    topics:
      - id: da_nan
        say: Dad, it's me. It's Nan.
        words: [nan, me, myself, daughter]
        requires: [{not: {wearing: blue_coat}}, {not: {flag: named}}]
        response: >-
          "I've a lass called Nan," he says, pleased. "She's six. Are you from the Welfare?"
      - id: da_come
        say: You must come away. The water's rising.
        words: [water, leave, leaving, home, come, boat, flood]
        requires: [{not: {flag: trusted}}]
        response: '"I know it is. That''s why I''ve come. I''m not going without him."'
      - id: da_who
        say: Who have you come to fetch?
        words: [him, who, fetch, note, letter, cradle, secret, baby, ellen, mother, mum, scarecrow, coat]
        requires: [{not: {wearing: blue_coat}}, {not: {flag: trusted}}]
        response: >-
          "That's between me and Ellen. I'll talk to Ellen and nobody else." He nods at the window.
          "She's been stood in that garden all night, in her blue coat, and she won't come in."
      - id: da_ellen
        say: I've come in, Tom. Tell me.
        words: [him, who, fetch, note, letter, cradle, secret, baby, ellen, mother, mum]
        requires: [{wearing: blue_coat}, {not: {flag: trusted}}]
        effects: [{set: trusted}]
        response: >-
          "Ellen. You're perished." He takes your hands and rubs them. "They've missed the lad.
          He's not in their book, with Prothero not letting him in the churchyard. Not christened,
          he says. Well, how could he be? Twenty minutes after our Nan, and never drew breath."


          You keep your hands still.


          "I put him in the orchard and set a tree on him. And they've cut the trees, and I can't
          tell which. And Ellen, I've lost his name. We gave him one. I've looked all over." He is
          crying, in a practical way, without stopping for it. "I wrote it down. I put him in the
          church after all, up where Prothero'd never climb. Will you take me?"


          He gets to his feet. He will go where you go, now.
        points: 10
      - id: da_why
        say: Why did we never tell Nan?
        words: [nan, why, daughter, me, myself]
        requires: [{wearing: blue_coat}, {flag: trusted}]
        response: >-
          "You said she'd think she'd taken his share." He considers. "She's a grand lass, you know.
          There's a woman comes in and does for me now, very like her. I hope somebody thanks her."
      - id: da_where
        say: Where did you write it?
        words: [name, church, where, belfry, tower, beam, him, baby, brother, twin, lad, chalk]
        requires: [{flag: trusted}, {not: {flag: beam_read}}]
        response: '"By the bell. I cut it shallow, so it''d not be noticed. It''ll want chalking, like an old stone."'
      - id: da_name
        say: His name was Matthew.
        words: [matthew, name, beam, inscription, him, baby, brother, twin, lad]
        requires: [{flag: beam_read}, {not: {flag: named}}]
        effects: [{set: named}]
        response: >-
          "Matthew," he says. He says it again, trying his weight on it. "That's it. That's who it
          is." His whole face comes to order. "And under the warden. Well, come on. We know where
          that is."
      - id: da_warden
        say: What is the warden?
        words: [warden, wardens, pear, pears, tree, orchard, stump, stumps, jar]
        requires: [{flag: beam_read}, {not: {flag: dug}}]
        response: '"Not the *church*warden. Give over. You bottled them every year, with cloves."'
      - id: da_trees
        words: [tree, trees, orchard, stump, stumps, pear, apple, damson]
        requires: [{not: {flag: beam_read}}]
        response: '"I knew them by their tops," he says. "They all look alike, cut."'
      - id: da_known
        say: Dad, it's Nan. I know about Matthew.
        words: [nan, me, myself, daughter]
        requires: [{flag: named}, {not: {wearing: blue_coat}}, {not: {flag: known}}, {not: {running: launch}}]
        effects: [{set: known}]
        response: >-
          He looks round for your mother, and then at you, and you see him come the whole way, all
          thirty-five years.


          "Nan," he says. "You've gone grey." And then: "It's your birthday. I never could do it
          right, your birthday. It wasn't that I wasn't glad."


          You say that you know. It lasts about a minute.
        points: 10
      - id: da_take
        say: We'll take him up with us.
        words: [take, bring]
        requires: &choosing [{in: orchard}, {flag: dug}, {not: {flag: chosen}}]
        effects: [{set: chosen}, {give: salt_box}]
        response: >-
          "Aye. He should be with his mother." He lifts the box out, wipes it with his sleeve, and
          gives it to you to hold. It weighs nothing at all. You have not been this close to him
          for forty-one years.


          Water is coming in under the orchard gate.
      - id: da_leave
        say: Let him lie. One of us should stay at Garth Fold.
        words: [leave, lie]
        requires: *choosing
        effects: [{set: chosen}, {remove: salt_box}, {give: shoot}]
        response: >-
          "He'd have had the farm," Dad says slowly. "Aye. Let him have it." He tells the box its
          name, and fills in, and lays the turf. Then he drives the spade down beside the stump, and
          hands you the young shoot with its roots on. "That's been fed on him. That can go to his
          mother."


          Water is coming in under the orchard gate.
      - id: da_matthew
        words: [matthew, him, baby, brother, twin, lad, name, box, shoot]
        requires: [{flag: named}]
        response: '"He''d a lot of hair," says Dad. "Black. I''ve not thought of that for years."'
      - id: da_cradle
        words: [cradle, loft]
        requires: [{flag: trusted}]
        response: '"Edith Ibbotson said it was two, from the shape. I was that proud, I dovetailed it."'
      - id: da_parson
        words: [prothero, parson, vicar, canon]
        response: '"No head for heights. I dug his grave, after. I did it right, but I didn''t do it *well*."'
      - id: da_bridge
        words: [bridge, arch, boat, bung, police, launch]
        requires: [{flag: trusted}]
        response: '"A boat''s like a cart. If it won''t go under, load it. There''s plenty of water handy."'
      - id: da_corporation
        words: [corporation, oilskin, dam, reservoir, water, bungalow]
        response: '"A man came and asked what it was worth," he says. "I thought he was being civil."'
      - id: da_farm
        words: [farm, cows, milking, house, sleddon, village, himself, spade]
        response: '"Forty acres, and every one of them on its side. I''d not swap."'
      - id: da_mother
        words: [ellen, mother, mum, wife, coat]
        requires: [{flag: trusted}]
        response:
          - when: [{wearing: blue_coat}]
            text: '"You''ve not altered," he says.'
            else: '"She was here just now," he says. "She''ll have gone on ahead."'
      - id: da_edith
        words: [ibbotson, edith, shop]
        response: '"Gives short weight on everything but babies."'
  actions:
    - verbs: *show
      with: [humbugs]
      effects: [{remove: humbugs}]
      response: >-
        He takes two. One goes in his cheek. The other he puts in his waistcoat pocket, and pats, as
        he did every market day of your life. You used to think that it was for the horse.
      points: 5
    - verbs: *show
      with: [note, letter]
      response: '"Somebody''s in trouble there," he says, and gives it back.'
    - verbs: *show
      with: [blue_coat]
      response: '"That''s Ellen''s. It looks nothing without her in it."'
    - verbs: *show
      with: [oilskin]
      response: '"Put that where I can''t see it."'
    - verbs: *show
      with: [spade]
      response: '"You carry it. I''ll take it when we know where."'
    - verbs: *show
      with: [salt_box, shoot]
      response: '"You keep hold," he says. "I put things down."'
    - verbs: *show
      with: [anything]
      response: He admires it politely, and hands it back.
    - verbs: *hug
      response: He is all coat. He pats your back, whoever you are.
    - verbs: [take, pull, push, carry, lift]
      response: You could no more shift him than the Corporation could. He will have to want to come.

- id: police
  name: police launch
  aliases: [searchlight, engine, constable, sergeant]
  scenery: true
  description: Thirty feet long, with a wheelhouse. You cannot spare the time to look at it.
  person:
    follows_when: [{running: launch}]
    arrives:
      - when: [{in: green}]
        text: The launch comes round the church and after you, pushing a wave full of desks.
        else: The launch shoulders past the war memorial, and gains twenty yards.
    unknown_topic: They would like nothing better than a talk.

# At the end, the two of them have other things to say, and no shop or patrol to see to.

- id: ibbotson_later
  name: Mrs Ibbotson
  aliases: [shopkeeper, woman, edith, flask, umbrella]
  gender: feminine
  appearance: Mrs Ibbotson has seen the searchlight, and is waiting under an umbrella, with a flask.
  description: She has put her chapel hat on, over the dressing gown.
  person:
    unknown_topic: '"Tomorrow," she says. "Come to the back door, and I''ll tell you all of it."'
    topics:
      - id: ib_knew
        say: You knew.
        words: [him, matthew, baby, brother, twin, secret, box, shoot, cradle, dad, father, knew]
        response: >-
          "I weighed him. Four pounds two. I'd no call to, but I thought he should have something
          done that everybody has." She unscrews the flask. "You had hold of his foot. I had to undo
          your fingers."
  actions:
    - verbs: *show
      with: [salt_box, shoot]
      response: She touches it with one finger. "There you are," she says.

- id: kowal_later
  name: Mr Kowal
  aliases: [watchman, guard]
  gender: masculine
  appearance: Mr Kowal stands by the wall, with the register under his coat.
  description: He has brought the register, a pen and a ruler, and kept all three dry.
  person:
    unknown_topic: '"A boat is missing," he says. "I shall notice it on Friday."'
    topics:
      - id: ko_entry
        say: I have a name for your register.
        words: [register, name, matthew, brother, baby, twin, box]
        once: true
        effects: [{set: entered}]
        response:
          - >-
            He opens it on the wall and uncaps his pen. He asks Dad, not you, and Dad gives it
            straight off, with the date. *212. Garth, Matthew. Son.*
          - when: [{has: shoot}]
            text: Under *Removed to*, he thinks, and writes *Remains at home*.
          - Then he takes out a ruler, and draws the line.
        points: 5
  actions:
    - verbs: *show
      with: [salt_box, shoot]
      response: He takes off his hat.
