### Replies to a line that is no move. $verb, $preposition and $words are words that a player types.

## Lines that are not understood

line-empty = Type a command, or 'help' for the commands.
line-too-long = That is too long to be a command.
line-not-understood = I don't understand that. Type 'help' for the commands.
line-misspelt = I don't understand that. Did you mean '{ $verb }'?
line-partly-understood = I only understood you as far as '{ $words }'.

## Lines that lack something

needs-verb = What do you want to do with { THE($thing) }?
needs-thing = { CAP($verb) } what?
needs-person = { CAP($verb) } whom?
needs-listener = { CAP($verb) } to whom?
needs-second = { CAP($verb) } { THE($thing) } { $preposition } what?
needs-topic = { CAP($verb) } { THE($thing) } about what?
needs-seat = You aren't in or on anything.
needs-container = Put everything in what?
needs-direction = Go where? Try 'go north' or 'go to <room>'.

## Things and places that are not here

absent-thing = You don't see { THE($thing) } here.
absent-words = { ARTICLE($words) ->
    [some] You don't see any { $words } here.
   *[other] You don't see { ARTICLE($words) } { $words } here.
}
absent-tool = There is no '{ $words }' here or in your inventory.
absent-door = There is no door here.
absent-pronoun = I'm not sure what '{ $words }' means.
absent-place = You don't know any place called '{ $words }'.

## Lines that do nothing

cannot-do = You can't do that.
cannot-do-with = You can't do that with { THE($thing) }.
all-closed = { thing-is } closed.
all-nothing-here = There is nothing to take.
all-nothing-carried = You have nothing to { $verb }.
self-examined = You look much as usual.
self-named = You had better leave yourself out of it.
try-direction = Try '{ direction-name }'.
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
