//! Every verdict from the plain graph of states.

use super::Verdicts;
use crate::engine::{State, View};
use crate::prove::budget::Meter;
use crate::prove::game::Game;
use crate::prove::lower::Play;
use crate::prove::pursuit::Pursuit;
use crate::prove::search::exhaustive::StateGraph;
use crate::prove::task::Careless;

impl Verdicts<'_> {
    /// Careful play goes first, since it has far fewer states and its moves win whenever any can.
    pub(super) fn exhaust(&mut self, game: &Game<'_>, pursuit: Option<&Pursuit<'_>>, meter: &Meter<'_>) {
        let none = Careless::none(game.world);
        let careless = pursuit.map_or(&none, |pursuit| &pursuit.task.careless);
        let is_won = |state: &State| game.is_won(state);
        for play in [Play::Careful, Play::Any].into_iter().skip(pursuit.is_none().into()) {
            meter.work_on(if play == Play::Careful { "careful play" } else { "any play" });
            let graph = StateGraph::explore(game, careless, play, &game.start, |_| false, meter);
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
            graph
                .visited
                .iter()
                .filter(|(_, visited)| **visited)
                .for_each(|(room, _)| self.reached.rooms[room] = Some(true));
            if covers_all {
                self.reached.rule_out_the_rest();
            }
        }
    }
}
