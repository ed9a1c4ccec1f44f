//! Every verdict from the plain graph of states.

use super::Verdicts;
use crate::engine::{State, View};
use crate::prove::budget::Meter;
use crate::prove::game::Game;
use crate::prove::lower::Play;
use crate::prove::pursuit::Pursuit;
use crate::prove::search::exhaustive::StateGraph;

impl Verdicts<'_> {
    /// Careful play goes first, since it has far fewer states and its moves win whenever any can.
    pub(super) fn exhaust(&mut self, game: &Game<'_>, pursuit: Option<&Pursuit<'_>>, meter: &Meter<'_>) {
        let game = pursuit.map_or(game, |pursuit| &pursuit.game);
        let is_won = |state: &State| game.is_won(state);
        for play in [Play::Careful, Play::Any].into_iter().skip(pursuit.is_none().into()) {
            meter.work_on(if play == Play::Careful { "careful play" } else { "any play" });
            let graph = StateGraph::explore(game, play, &game.start, |_| false, meter);
            let is_whole = graph.halt.is_none();
            let covers_all = is_whole && play == Play::Any;
            if self.win.is_none() {
                let win = graph.shortest(is_won, |_| false);
                if win.is_some() || is_whole {
                    self.record_win(game, win);
                }
            }
            if is_whole && matches!(self.win, Some(Some(_))) {
                if self.careful.is_none() {
                    self.record_dead_ends(Play::Careful, graph.dead_ends(Play::Careful));
                }
                if self.any.is_none() && covers_all {
                    self.record_dead_ends(Play::Any, graph.dead_ends(Play::Any));
                }
            }
            // Going through a graph that outgrew its time would take as long again.
            if meter.is_stopped() {
                return;
            }
            for (bypass, need) in self.bypasses.iter_mut().zip(&game.world.needs).filter(|(it, _)| it.is_none()) {
                let win = graph.shortest(is_won, |state| View::new(game.world, state).holds(need));
                *bypass = (win.is_some() || covers_all).then_some(win);
            }
            (0..graph.len()).for_each(|number| self.reached.note(game, &graph.state(number)));
            for room in graph.visited.ids().filter(|&room| graph.visited[room]) {
                self.reached.rooms[room] = Some(true);
            }
            if covers_all {
                self.reached.open_goals().into_iter().for_each(|goal| self.reached.rule_out(goal));
            }
        }
    }
}
