### Replies to a line that is no move. $verb, $preposition and $words are words that a player types.

## Lines that are not understood

line-empty = Type a command, or 'help' for the commands.
line-too-long = That is too long to be a command.
line-not-understood = I don't understand that. Type 'help' for the commands.
line-misspelt = I don't understand that. Did you mean '{ $verb }'?
line-partly-understood = I only understood you as far as '{ $words }'.
line-abandoned = Not done: '{ $line }'.
oops-nothing = There is no word to put right.
oops-needs-word = Type 'oops' and then the word that you meant.

## Said before a reply

line-inferred = ({ $words })
line-taken-as = (Taking that as '{ $line }'.)

## Lines that lack something

needs-verb = What do you want to do with { THE($thing) }?
needs-thing = { CAP($verb) } what?
needs-person = { CAP($verb) } whom?
needs-listener = { CAP($verb) } to whom?
needs-second = { CAP($verb) } { THE($thing) } { $preposition } { $is_person ->
    [yes] whom
   *[no] what
}?
needs-second-for-several = { CAP($verb) } them { $preposition } what?
needs-anyone = There is no one here to talk to.
needs-topic = { CAP($verb) } { THE($thing) } about what?
needs-manner = { CAP($verb) } { THE($thing) } how?
needs-seat = You aren't in or on anything.
needs-container = Put everything in what?
needs-direction = Go where? Try 'go north' or 'go to <room>'.

## Things and places that are not here

absent-thing = You don't see { THE($thing) } here.
absent-words = { ARTICLE($words) ->
    [some] You don't see any { LOWER($words) } here.
   *[other] You don't see { ARTICLE($words) } { LOWER($words) } here.
}
absent-misspelt = { $problem } Did you mean '{ $near }'?
absent-person = You don't see anyone of that name here.
absent-group = You don't see them here.
absent-from = { CAP(THE($thing)) } { AGREE($thing, "is", "are") } not { $surface ->
    [yes] on
   *[no] in
} { THE($second) }.
absent-tool = There is no '{ $words }' here or in your inventory.
absent-door = There is no door here.
absent-pronoun = I'm not sure what '{ $words }' means.
absent-place = You don't know any place called '{ $words }'.

## Lines that do nothing

cannot-do = You can't do that.
cannot-do-with = You can't do that with { THE($thing) }.
cannot-put-there = You can only put things in or on others.
already-standing = You are already on your feet.
back-nowhere = You have not been anywhere else yet.
back-no-way = There is no plain way back from here. Try a direction.
tool-no-help = Nothing comes of trying that with { THE($second) }.
try-another-way = Not like that. There may be another way to use { THE($thing) } with { THE($second) }.
look-direction = You see nothing more that way. 'exits' lists the ways from here.
order-refused = { CAP(THE($thing)) } { AGREE($thing, "has", "have") } no wish to take orders.
order-no-person = { CAP(THE($thing)) } { AGREE($thing, "is", "are") } not listening.
all-one-at-a-time = Name the things that you mean.
list-one-at-a-time = You can name only one thing there.
all-nothing-suits = There is nothing here to { $verb }.
all-closed = { thing-is } closed.
all-nothing-here = There is nothing to take.
all-nothing-carried = You have nothing to { $verb }.
self-examined = You look much as usual.
self-named = You had better leave yourself out of it.
try-any-direction = Try a direction, such as 'in'. 'exits' lists the ways from here.
try-examine = You could examine { THE($thing) }.

## Asking which thing was meant

which-thing = Which { $words } do you want to { $verb }?
which-second = Which { $words } do you want to { $verb } { THE($thing) } { $preposition }?
which-container = Which { $words } do you want to { $verb } everything { $preposition }?
which-option = { $number }. { $line }
which-label = { $carried ->
    [yes] { $label } (carried)
   *[no] { $label }
}
which-door = { $door } ({ $directions })
answer-cancelled = Never mind.
answer-none = That is none of them. { answer-advice }
answer-several = That could be more than one of them. { answer-advice }
answer-advice = { $gives_up ->
    [yes] { answer-cancelled }
   *[no] Give a number, or 'cancel'.
}
