//! Lays a chart out in rows, with every arrow pointing down and few of them crossing (Sugiyama's method).

use super::chart::Edge;
use crate::sorting::Sorting;

const SWEEPS: usize = 16;
/// Past this many bends in all, long arrows are drawn straight.
const MOST_BENDS: usize = 50_000;
const BEND_WIDTH: f64 = 4.0;
const GAP: f64 = 16.0;

/// Slots are the chart's nodes, followed by a bend for each row that an arrow passes.
pub struct Layers {
    pub row_of: Vec<usize>,
    /// The middle of each slot, from a left edge at 0.
    pub x: Vec<i32>,
    /// For each edge, its slots from the top down.
    pub routes: Vec<Vec<usize>>,
}

impl Layers {
    /// `edges` are sorted, and point from lesser nodes to greater ones except in loops.
    pub fn new(nodes: usize, node_width: i32, edges: &[Edge]) -> Self {
        let mut row_of = rows(nodes, edges);
        let mut routes = Vec::new();
        for edge in edges {
            let (top, bottom) = (edge.from.min(edge.to), edge.from.max(edge.to));
            let passed = row_of[top] + 1..row_of[bottom];
            let first_bend = row_of.len();
            if first_bend - nodes + passed.len() <= MOST_BENDS {
                row_of.extend(passed);
            }
            routes.push(std::iter::once(top).chain(first_bend..row_of.len()).chain([bottom]).collect::<Vec<_>>());
        }
        let mut grid = Grid::new(&row_of, &routes);
        grid.untangle();
        let width = |slot| if slot < nodes { f64::from(node_width) } else { BEND_WIDTH };
        let mut x = grid.spread(width);
        for route in routes.iter().cycle().take(4 * routes.len()) {
            grid.straighten(&route[1..route.len() - 1], &row_of, &mut x, width);
        }
        let left = x.iter().enumerate().map(|(slot, x)| x - width(slot) / 2.0).fold(f64::INFINITY, f64::min);
        let x = x.into_iter().map(|x| (x - left).round() as i32).collect();
        Self { row_of, x, routes }
    }
}

/// Each node goes below all that lead to it, and then as near to what it leads to as shortens its arrows.
fn rows(nodes: usize, edges: &[Edge]) -> Vec<usize> {
    let (mut below, mut above) = (vec![Vec::new(); nodes], vec![0; nodes]);
    for edge in edges {
        below[edge.from.min(edge.to)].push(edge.from.max(edge.to));
        above[edge.from.max(edge.to)] += 1;
    }
    let mut rows = vec![0; nodes];
    for node in 0..nodes {
        below[node].iter().for_each(|&next| rows[next] = rows[next].max(rows[node] + 1));
    }
    for node in (0..nodes).rev().filter(|&node| below[node].len() >= above[node]) {
        rows[node] = below[node].iter().map(|&next| rows[next] - 1).min().unwrap_or(rows[node]);
    }
    rows
}

struct Grid {
    rows: Vec<Vec<usize>>,
    /// Each slot's position in its row.
    place: Vec<usize>,
    /// Each slot's neighbours above, and below.
    neighbours: [Vec<Vec<usize>>; 2],
}

impl Grid {
    /// Starts in depth-first order, which keeps separate puzzles apart.
    fn new(row_of: &[usize], routes: &[Vec<usize>]) -> Self {
        let mut neighbours = [vec![Vec::new(); row_of.len()], vec![Vec::new(); row_of.len()]];
        for pair in routes.iter().flat_map(|route| route.windows(2)) {
            neighbours[0][pair[1]].push(pair[0]);
            neighbours[1][pair[0]].push(pair[1]);
        }
        let mut rows = vec![Vec::new(); row_of.iter().max().map_or(0, |last| last + 1)];
        let mut place = vec![usize::MAX; row_of.len()];
        let mut pending: Vec<_> = (0..row_of.len()).rev().collect();
        while let Some(slot) = pending.pop() {
            if place[slot] == usize::MAX {
                place[slot] = rows[row_of[slot]].len();
                rows[row_of[slot]].push(slot);
                pending.extend(neighbours.iter().rev().flat_map(|side| side[slot].iter().rev()));
            }
        }
        Self { rows, place, neighbours }
    }

    /// Sorts each row by where its neighbours lie, down and up in turn, and keeps the order that crosses least.
    fn untangle(&mut self) {
        let mut best = (self.crossings(), self.rows.clone(), self.place.clone());
        for sweep in 0..SWEEPS {
            let side = sweep % 2;
            for step in 0..self.rows.len() {
                let row = if side == 0 { step } else { self.rows.len() - 1 - step };
                let wish =
                    |slot: usize| mean(self.neighbours[side][slot].iter().map(|&other| self.place[other] as f64));
                // A slot with no neighbour on that side stays where it is.
                let mut movers: Vec<_> = self.rows[row].iter().filter_map(|&slot| Some((wish(slot)?, slot))).collect();
                let places: Vec<_> = movers.iter().map(|&(_, slot)| self.place[slot]).collect();
                movers.order_by(|a, b| a.0.total_cmp(&b.0));
                for (place, (_, slot)) in places.into_iter().zip(movers) {
                    (self.rows[row][place], self.place[slot]) = (slot, place);
                }
            }
            (0..4).for_each(|_| self.swap_neighbours());
            let crossings = self.crossings();
            if crossings < best.0 {
                best = (crossings, self.rows.clone(), self.place.clone());
            }
        }
        (_, self.rows, self.place) = best;
    }

    fn swap_neighbours(&mut self) {
        for row in 0..self.rows.len() {
            for right in 1..self.rows[row].len() {
                let (a, b) = (self.rows[row][right - 1], self.rows[row][right]);
                if self.crossings_of(b, a) < self.crossings_of(a, b) {
                    self.rows[row].swap(right - 1, right);
                    self.place.swap(a, b);
                }
            }
        }
    }

    /// Between the first few arrows of two slots, if they lay in this order.
    fn crossings_of(&self, left: usize, right: usize) -> usize {
        let on_side = |side: &Vec<Vec<usize>>| {
            let crossed = |&ours: &usize| {
                side[right].iter().take(16).filter(|&&theirs| self.place[theirs] < self.place[ours]).count()
            };
            side[left].iter().take(16).map(crossed).sum::<usize>()
        };
        self.neighbours.iter().map(on_side).sum()
    }

    fn crossings(&self) -> usize {
        let mut crossings = 0;
        for row in &self.rows {
            let mut ends: Vec<usize> = Vec::new();
            for &slot in row {
                let mut ours: Vec<_> = self.neighbours[1][slot].iter().map(|&other| self.place[other]).collect();
                ours.sort_unstable();
                for end in ours {
                    let at = ends.partition_point(|&other| other <= end);
                    crossings += ends.len() - at;
                    ends.insert(at, end);
                }
            }
        }
        crossings
    }

    /// Moves each slot towards its neighbours, keeping the order of its row.
    fn spread(&self, width: impl Fn(usize) -> f64) -> Vec<f64> {
        let mut x = vec![0.0; self.place.len()];
        for sweep in 0..3 * SWEEPS {
            for step in 0..self.rows.len() {
                let row = &self.rows[if sweep % 2 == 0 { step } else { self.rows.len() - 1 - step }];
                // Runs of slots that touch, as their count and the sum of where each wants the row to start.
                let mut runs: Vec<(usize, f64)> = Vec::new();
                let mut offsets = Vec::with_capacity(row.len());
                let mut edge = 0.0;
                for &slot in row {
                    offsets.push(edge + width(slot) / 2.0);
                    let wish = mean(self.neighbours.iter().flat_map(|side| &side[slot]).map(|&other| x[other]));
                    let mut run = (1, wish.unwrap_or(x[slot]) - edge - width(slot) / 2.0);
                    while let Some(last) = runs.pop_if(|last| last.1 / last.0 as f64 >= run.1 / run.0 as f64) {
                        run = (run.0 + last.0, run.1 + last.1);
                    }
                    runs.push(run);
                    edge += width(slot) + GAP;
                }
                let starts = runs.into_iter().flat_map(|(count, sum)| std::iter::repeat_n(sum / count as f64, count));
                row.iter().zip(offsets).zip(starts).for_each(|((&slot, offset), start)| x[slot] = start + offset);
            }
        }
        x
    }

    /// Lines up an arrow's bends, in runs as long as their neighbours allow.
    fn straighten(&self, mut bends: &[usize], row_of: &[usize], x: &mut [f64], width: impl Fn(usize) -> f64) {
        while !bends.is_empty() {
            let (mut least, mut most, mut length) = (f64::NEG_INFINITY, f64::INFINITY, 0);
            for &bend in bends {
                let beside = |step| self.rows[row_of[bend]].get(self.place[bend].checked_add_signed(step)?).copied();
                let clearance = |other| (width(other) + BEND_WIDTH + GAP) / 2.0;
                let from = beside(-1).map_or(least, |other| least.max(x[other] + clearance(other)));
                let to = beside(1).map_or(most, |other| most.min(x[other] - clearance(other)));
                if from > to && length > 0 {
                    break;
                }
                (least, most, length) = (from, to, length + 1);
            }
            let (run, rest) = bends.split_at(length);
            let line = mean(run.iter().map(|&bend| x[bend])).unwrap_or_default().max(least).min(most);
            run.iter().for_each(|&bend| x[bend] = line);
            bends = rest;
        }
    }
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    (count > 0.0).then(|| sum / count)
}
