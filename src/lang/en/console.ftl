### What the program says around the story: help, hints, saves, reloading and the full screen.

help-commands =
    Moving    north (n), southwest (sw), up (u), in, out ...; go to ROOM
    Looking   look (l), examine THING (x), inventory (i), exits, map, quests
    Things    take, drop, put X in Y, take all, use X, use X on Y, give X to Y
    Doors     open, close, unlock, lock: 'open iron door', 'open east door'
    Switches  switch on, switch off
    Time      wait (z), again (g), undo
    The game  hint, save [NAME], load [NAME], saves, restart, help, quit
# Follows it in a pack of format 2.
help-more-commands =
    People    talk to PERSON, ask PERSON about TOPIC, tell PERSON about TOPIC
    Yourself  wear, take off, enter, sit on, get out, stand up, score
    Typing    take cap and jug. go north; go back; oops WORD; PERSON, hello
    More      topics, about, credits, brief, verbose, transcript
help-advice = A game may know other verbs, so try what comes to mind. 'it' is the last thing that you named.
quit-done = Goodbye.
recording-stopped = Recording has stopped: { $why }.
transcript-on = The game is being written to a transcript, from its beginning. 'transcript off' stops that.
transcript-place = It is in { $place }
transcript-already-on = A transcript is already being written.
transcript-failed = No transcript could be started: { $why }.
transcript-off = { $was_on ->
   *[yes] The transcript has ended.
    [no] No transcript is being written.
}

## Hints

# $command is in quotes, and has gone through `hint-answer` once for each question that it raises.
hint-try = Try { $command }.
hint-answer = { $command }, and answer { $answer }
hint-won = You have won. There is nothing left to do.
hint-slow = Thinking… Ctrl-C stops.
hint-timed-out = No hint could be found in time.
hint-stopped = Stopped looking for a hint.
hint-none = This game gives no hints.
hint-lost = The game can no longer be won.
hint-undo = { hint-lost } Undo { move-count }, to before '{ $line }'.
hint-undo-at-least = { hint-lost } Undo at least { move-count }, and ask again.
hint-lost-when-saved = { hint-lost } It was so when it was saved: load an earlier save, or restart.
hint-never-winnable = This game cannot be won, even from its start.
move-count = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}

## Saves

save-done = Saved as '{ $name }'.
save-failed = The game could not be saved as '{ $name }': { $why }.
save-bad-name = A save's name is up to { $longest } letters, digits, spaces, '-' and '_'.
save-device-name = Windows keeps the name '{ $name }' for itself. Choose another.
save-name-taken = Not saved, since the file '{ $name }' is not a saved game. Choose another name.
# The names of the saves that a player does not name.
save-name-quick = quicksave
save-name-auto = autosave
save-name-imported = imported
autosave-renamed = The autosave of your earlier game is now '{ $name }'.
saves-line = { $name }: { $room }, turn { $turn }
saves-none = There are no saves of this game.

load-done = Loaded '{ $name }'.
load-retitled = It was saved when the game was called "{ $title }".
load-changed = The game has changed since this was saved. It no longer has { $missing }.
load-missing = { $kind ->
    [room] room `{ $id }`
   *[item] item `{ $id }`
    [door] door `{ $id }`
    [flag] flag `{ $id }`
    [counter] counter `{ $id }`
    [event] event `{ $id }`
    [quest] quest `{ $id }`
    [ending] ending `{ $id }`
}
load-missing-more = { $count } more
load-unknown = { HAS($saves) ->
    [yes] There is no save called '{ $name }'. Try { $saves }.
   *[no] There is no save called '{ $name }'.
}
load-misspelt = There is no save called '{ $name }'. Did you mean '{ $near }'?
load-unreadable = The save '{ $name }' cannot be read: { $why }.
load-damaged = The save '{ $name }' is damaged: { $why }.
load-bad-yaml = The save '{ $name }' is damaged: on line { $line }, { $why }.
load-empty = The save '{ $name }' is damaged: it is empty.
load-cut-short = The save '{ $name }' is damaged: it is cut short.
load-no-format = The save '{ $name }' is damaged: it has no format number.
load-inside-itself = The save '{ $name }' is damaged: it has `{ $id }` inside itself.
load-not-a-save = The file '{ $name }' is not a saved game, or is damaged.
load-newer = The save '{ $name }' is in format { $format }, which needs a newer `world`.
load-other-game = The save '{ $name }' belongs to another game, "{ $title }".

## Reloading an edited pack

reload-done = { $commands ->
    [0] Reloaded the pack.
    [one] Reloaded the pack, and replayed 1 command.
   *[other] Reloaded the pack, and replayed { $commands } commands.
}
reload-broken = The pack has errors, so the game goes on as it was.
reload-left-out = '{ $line }' no longer works, and was left out.
reload-other-room = '{ $line }' now leaves you in `{ $is }`, not `{ $was }`.

## The full screen

menu-new-game = New game
menu-continue = Continue
menu-load = Load
menu-undo = Undo
menu-restart = Restart
menu-quit = Quit
menu-progress = { $room }, turn { $turn }

screen-status = { $light ->
   *[bright] light │ turn { $turn }
    [lamplit] lit by a lamp │ turn { $turn }
    [dark] dark │ turn { $turn }
}
# Goes before it, in a game that keeps a score.
screen-score = score { $score }/{ $max } │
screen-more = ▼ more: Enter or PgDn
screen-map = { HAS($floor) ->
    [yes] Map: { LOWER($floor) }
   *[no] Map
}
screen-inventory = Carrying
screen-inventory-thing = { $thing }{ thing-note }
screen-inventory-empty = nothing
screen-inventory-more = more: inventory
screen-quests = Quests
screen-quests-empty = none yet
screen-quests-more = more: quests
screen-won = You have won
screen-lost = Game over
# Follows the ending's title, in another colour.
screen-turns = { $turns ->
    [one] , after 1 turn
   *[other] , after { $turns } turns
}
screen-errors = The last edit has errors
screen-errors-more = { $lines ->
    [one] 1 more line: see `world validate`
   *[other] { $lines } more lines: see `world validate`
}

## The foot of the full screen. Each line is a key, two spaces or more, and what it does; or else a remark.

keys-play =
    F1    help
    F2    map
    Esc   menu
    Tab   complete
    ↑↓    history
    PgUp  read back
keys-thinking =
    Thinking…
    Ctrl-C  stop
keys-walking =
    Esc  skip
    Walking to { $room }…
keys-asking =
    Type an answer.
    Enter  alone cancels
keys-ending =
    ←→     move
    Enter  choose
    PgUp   read back
    Esc    menu
keys-map =
    Esc        back
    ←↑↓→       move
    PgUp PgDn  other floors
keys-first-menu =
    ↑↓      move
    Enter   choose
    Ctrl-C  quit
keys-menu =
    { keys-first-menu }
    Esc     back
