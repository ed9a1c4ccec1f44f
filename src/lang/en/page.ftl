### The labels of a published web page. It also shows some of the `menu-`, `screen-` and `legend-` messages.

page-needs-browser = This game needs JavaScript and WebAssembly, in a browser from 2023 or later.
page-broken = The game has stopped because of a fault. Reload the page to go on.
page-unkept = This browser will not keep your saves once the page is closed. To keep one, export it from the menu.
page-resumed = Your game goes on from where you left it.
page-cover = Cover picture

## Around the story

page-story = Story
page-turn = Turn { $turn }
page-turn-and-score = Turn { $turn } · Score { $score } of { $max }
page-prompt = What do you do?
page-send = Send
page-suggestions = Suggestions
page-exits = Exits
page-things = Things
page-back = Back
page-hint = Hint
page-thinking = Thinking…
page-stop = Stop
page-quest-done = done

## The map

page-map = Map
page-panes = Map and belongings
page-enlarge = Enlarge the map
page-floor = Floor
page-places = Go to

## The menu

page-menu = Menu
page-close = Close
page-help = Help
page-transcript = Download transcript
page-transcript-place = To get it, choose '{ page-transcript }' in the menu.
page-saves = Saved games
page-save-name = Name for a new save
page-save = Save
page-export = Export
page-import = Import a save
page-theme = Theme
page-theme-auto = Automatic
page-theme-light = Light
page-theme-dark = Dark
page-text-size = Text size
