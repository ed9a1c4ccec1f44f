//! Every verdict from the plain graph of states.

use super::rounds::Verdicts;
use crate::engine::{State, View};
use crate::prove::budget::Meter;
use crate::prove::exhaustive::StateGraph;
use crate::prove::game::Game;
use crate::prove::task::Play;

impl Verdicts<'_> {
    /// Careful play goes first, since it has far fewer states and its moves win whenever any can.
    pub(super) fn exhaust(&mut self, game: &Game<'_>, assumed: Option<&Game<'_>>, meter: &Meter<'_>) {
        let is_won = |state: &State| game.is_won(state);
        for play in [Play::Careful, Play::Any] {
            meter.work_on(if play == Play::Careful { "careful play" } else { "any play" });
            let graph = StateGraph::explore(game, play, &game.start, |_| false, meter);
            let covers_all = graph.halt.is_none() && play == Play::Any;
            match self.win.is_none().then(|| graph.shortest(is_won, |_| false)) {
                Some(Some(win)) => self.take_in(game, &win),
                Some(None) if graph.halt.is_none() => self.record_defeat(game),
                _ => {}
            }
            if matches!(self.win, Some(Some(_))) && (play == Play::Any || game.world.grace == 0) {
                let held = assumed.map(|game| StateGraph::explore(game, play, &game.start, |_| false, meter));
                self.record_dead_ends(held.as_ref().unwrap_or(&graph), play);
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

    /// Careful play is a part of any play, so its dead ends settle both.
    fn record_dead_ends(&mut self, graph: &StateGraph<'_>, play: Play) {
        if graph.halt.is_none() {
            let careful = self.careful.get_or_insert_with(|| graph.dead_ends(Play::Careful));
            if play == Play::Any {
                self.any = Some(graph.dead_ends(Play::Any));
            } else if !careful.is_empty() {
                self.any = Some(careful.clone());
            }
        }
    }
}
