- id: fetched_up
  title: Two hundred and twelve
  outcome: win
  text:
    - >-
      Dad digs it, and will not be helped. It is square and plumb and takes him a quarter of an
      hour. Nobody has a prayer book, so Mrs Ibbotson says the weight, four pounds two ounces, and
      you say the name.
    - &entered
      when: [{flag: entered}]
      text: Mr Kowal holds his hat over the register until the ink is dry.
    - >-


      When the constable calls at seven, Mr Garth is in bed, and three people have been with him all
      night. By Christmas the water is up to the white posts.


      He lives two more years, at home, and never walks out again. He loses the farm, and the
      cows, and at last your mother. But when the doctor asks him, to test him, how many children he
      has, he says "Two," and the doctor looks at you, and you say, "That's right."
    - &known
      when: [{flag: known}]
      text: He did not know you again after that night. You find that once was enough to go on with.

- id: let_lie
  title: Pears for your heirs
  outcome: win
  text:
    - >-
      Dad makes the hole, and you hold the shoot straight while he treads it in. Mrs Ibbotson says
      that it will never take, up here, and gives it the rest of the flask.
    - *entered
    - >-


      When the constable calls at seven, Mr Garth is in bed, and has been all night. By Christmas the
      water is up to the white posts. He lives two more years, at home, and walks out every day, as
      far as the cemetery, with a can.
    - *known
    - >-


      In the drought of 1976 Sleddon comes up again, and people drive out to walk in the streets.
      You do not go down. You are busy that week; it is a heavy crop. You bottle them, and write the
      labels, and keep one back, and eat it.

- id: third_time
  title: The third time
  outcome: lose
  text: >-
    The boathook comes down on the gunwale. They are very decent. They put a blanket round him, and
    the sergeant asks him his name and what year it is, and he gets one of them right.


    The County Asylum has visiting on Sundays. He is no trouble, they say, except that he will keep
    telling people there is a child in the reservoir.


    (You can UNDO.)
